//! Marking a pile of papers, one pupil after another. Every tap is saved.

use std::ops::Range;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::app::{Context, Question, Task};
use crate::i18n::{Message, Say, msg};
use crate::play::{Note, Tone, display};
use crate::puzzle::{Invalid, Puzzle, Verdict, check_under};
use crate::records::{AnsweredPaper, Class, ClassMember, MarkedPapers, PaperTime, Placing};

/// The second click of a double one must not pass the next pupil's paper unseen.
const A_DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// A number is a place in one of the view's lists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MarkingInput {
    Pupil(usize),
    /// By number or name, since papers come in any order.
    Find(String),
    ShiftSheet(i8),
    Toggle(usize),
    /// For a paper on which the right hands are the fewer.
    AllWrong,
    Time(String),
    Check(String),
    /// Her paper counts as it stands.
    Next,
    Absent,
    /// Yes, replace the marks that her paper has.
    Confirm,
    CopyRanking,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct MarkingView {
    pub title: Message,
    /// A file's date is chosen before it is loaded.
    pub has_own_date: bool,
    pub progress: Message,
    pub pupils: Vec<PupilMark>,
    /// Whose paper is open, if anyone's is.
    pub current: Option<usize>,
    /// Which of several papers she had.
    pub sheet: Message,
    pub hands: Vec<HandMark>,
    pub time: String,
    pub sought: String,
    pub expression: String,
    pub note: Note,
    pub question: Option<Question>,
    pub ranking: Vec<RankedRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PupilMark {
    pub name: String,
    /// Empty until she has a paper.
    pub score: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandMark {
    pub text: String,
    pub is_wrong: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RankedRow {
    /// Above the first of each of several levels.
    pub level: Message,
    pub place: usize,
    pub name: String,
    pub score: String,
    pub time: String,
}

pub(super) struct Marking {
    title: Message,
    papers: MarkedPapers,
    current: Option<usize>,
    /// The one that a pupil with no marks yet is taken to have had.
    sheet: usize,
    time: String,
    sought: String,
    expression: String,
    note: Note,
    /// What waits for a yes.
    asked: Option<MarkingInput>,
    /// Only so that she sees whom she has passed over.
    absent: Vec<usize>,
    clicked_at: Option<Duration>,
}

impl Marking {
    pub fn open(
        title: Message,
        papers: MarkedPapers,
        answered: &[AnsweredPaper],
        class: &Class,
        context: &mut Context,
    ) -> Marking {
        let (time, sought, expression, note, asked, absent) = Default::default();
        let mut marking = Marking {
            title,
            papers,
            current: None,
            sheet: 0,
            time,
            sought,
            expression,
            note,
            asked,
            absent,
            clicked_at: None,
        };
        for paper in answered {
            marking.papers.take_in(class, paper);
        }
        if !answered.is_empty() {
            marking.save(class, context);
        }
        if !marking.papers.sheets().is_empty() {
            let seats = marking.papers.seats(class);
            let after_last = seats.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
            marking.turn_to(Some(after_last), class);
        }
        marking
    }

    /// Says whether there was a question to take back.
    pub fn cancel(&mut self) -> bool {
        self.asked.take().is_some()
    }

    pub fn day(&self) -> NaiveDate {
        self.papers.day()
    }

    pub fn move_to(&mut self, day: NaiveDate, class: &Class, context: &mut Context) {
        if !self.papers.sheets().is_empty() {
            self.papers.move_to(day);
            self.save(class, context);
        }
    }

    pub fn act(&mut self, input: MarkingInput, class: &Class, context: &mut Context) {
        let before = self.papers.clone();
        let is_second_click = self.clicked_at.is_some_and(|at| context.now.uptime < at + A_DOUBLE_CLICK);
        let input = match (input, self.asked.take()) {
            (MarkingInput::Next | MarkingInput::Absent | MarkingInput::Confirm, asked) if is_second_click => {
                return self.asked = asked;
            }
            (MarkingInput::Confirm, Some(asked)) => asked,
            (input @ (MarkingInput::AllWrong | MarkingInput::Absent), _) if self.seat(class).is_some() => {
                return (self.asked, self.clicked_at) = (Some(input), Some(context.now.uptime));
            }
            (input, _) => input,
        };
        match input {
            MarkingInput::Confirm => {}
            MarkingInput::CopyRanking => {
                let line = |row: RankedRow| {
                    let level = Some(row.level.text(context.language()) + "\n").filter(|_| !row.level.is_empty());
                    format!("{}{}. {}  {}  {}\n", level.unwrap_or_default(), row.place, row.name, row.score, row.time)
                };
                context.tell(Task::Copy(self.view(class).ranking.into_iter().map(line).collect()));
            }
            MarkingInput::Pupil(place) => self.turn_to(Some(place), class),
            MarkingInput::Find(text) => {
                let found = class.find(&text).and_then(|found| class.pupils.iter().position(|pupil| pupil == found));
                self.turn_to(found.or(self.current), class);
                self.sought = text;
            }
            MarkingInput::Check(text) => (self.note, self.expression) = (self.check(&text, class), text),
            MarkingInput::ShiftSheet(by) => self.shift_sheet(by, class),
            MarkingInput::Toggle(place) => {
                if let Some(&(hand, is_right)) = self.marks(class).get(place)
                    && let Some(seat) = self.hand_in(class)
                {
                    self.papers.mark(seat, hand, !is_right);
                }
            }
            MarkingInput::AllWrong => {
                let Some(seat) = self.hand_in(class) else { return };
                for (hand, _) in self.papers.marks(seat) {
                    self.papers.mark(seat, hand, false);
                }
            }
            MarkingInput::Time(text) => {
                self.time = text;
                let time = self.typed_time();
                if let Some(seat) = if time.is_some() { self.hand_in(class) } else { self.seat(class) } {
                    self.papers.set_time(seat, time);
                }
            }
            MarkingInput::Next if self.typed_time().is_none() && !self.time.trim().is_empty() => {
                self.note = Note::warning(&msg!("marks-time-form"));
            }
            MarkingInput::Next => {
                self.hand_in(class);
                self.move_on(class, context);
            }
            MarkingInput::Absent => {
                self.take_back(class);
                self.absent.extend(self.current);
                self.move_on(class, context);
            }
        }
        if self.papers != before {
            self.save(class, context);
        }
    }

    pub fn view(&self, class: &Class) -> MarkingView {
        let seats = self.papers.seats(class);
        let score =
            |marks: Vec<(usize, bool)>| format!("{}/{}", marks.iter().filter(|mark| mark.1).count(), marks.len());
        let pupil = |(place, (pupil, seat)): (usize, (&ClassMember, &Option<u32>))| PupilMark {
            name: numbered(&pupil.number, pupil.name.as_str()),
            score: match seat {
                Some(seat) => score(self.papers.marks(*seat)),
                None if self.absent.contains(&place) => "–".into(),
                None => String::new(),
            },
        };
        let hand = |((hand, is_right), number): ((usize, bool), usize)| HandMark {
            text: format!("({number})  {}", display::puzzle(self.papers.report().rounds[hand].puzzle)),
            is_wrong: !is_right,
        };
        let sheets = self.papers.sheets();
        let has_levels = sheets.iter().any(|sheet| sheet.level != sheets[0].level);
        let mut level_above = None;
        let row = |Placing { place, level, number, name, solved, hands, time }| RankedRow {
            level: level
                .filter(|&it| has_levels && level_above.replace(it) != Some(it))
                .map(|it| it.message().title())
                .unwrap_or_default(),
            place,
            name: numbered(&number, name.as_str()),
            score: format!("{solved}/{hands}"),
            time: time.map(|time| time.to_string()).unwrap_or_default(),
        };
        MarkingView {
            title: self.title.clone(),
            has_own_date: !sheets.is_empty(),
            progress: msg!("marks-progress", marked = seats.iter().flatten().count(), pupils = seats.len()),
            pupils: class.pupils.iter().zip(&seats).enumerate().map(pupil).collect(),
            current: self.current.filter(|&place| place < seats.len()),
            sheet: match sheets.get(self.sheet).and_then(|sheet| sheet.level) {
                _ if sheets.len() < 2 => Message::default(),
                Some(level) if has_levels => msg!("marks-sheet", sheet = level.message().title()),
                _ => msg!("sheet-number", number = self.sheet + 1),
            },
            question: self.asked.as_ref().zip(self.current.and_then(|place| class.pupils.get(place))).map(
                |(asked, pupil)| Question {
                    title: msg!("marks-ask-replace", name = pupil.name.as_str()),
                    detail: msg!("marks-ask-replace-detail"),
                    yes: if matches!(asked, MarkingInput::Absent) {
                        msg!("marks-absent")
                    } else {
                        msg!("marks-all-wrong")
                    },
                },
            ),
            hands: self.marks(class).into_iter().zip(1..).map(hand).collect(),
            time: self.time.clone(),
            sought: self.sought.clone(),
            expression: self.expression.clone(),
            note: self.note.clone(),
            ranking: self.papers.ranking(class).into_iter().map(row).collect(),
        }
    }

    fn save(&mut self, class: &Class, context: &mut Context) {
        context.records.keep_marks(&class.id, &mut self.papers);
    }

    fn turn_to(&mut self, place: Option<usize>, class: &Class) {
        self.current = place.filter(|&place| place < class.pupils.len());
        let seat = self.seat(class);
        self.sheet = seat.and_then(|seat| self.papers.sheet_of(seat)).unwrap_or(self.sheet);
        self.time = seat.and_then(|seat| self.papers.time(seat)).map(|time| time.to_string()).unwrap_or_default();
        (self.sought, self.expression, self.note) = Default::default();
        if self.current.is_some() && self.marks(class).is_empty() {
            self.note = Note::plain(msg!("marks-not-in-file"));
        }
    }

    /// To the next on the list who has no paper yet. After the last, the ranking is left to look at.
    fn move_on(&mut self, class: &Class, context: &Context) {
        let (seats, after) = (self.papers.seats(class), self.current.map_or(usize::MAX, |place| place + 1));
        let next = (after..seats.len()).find(|&place| seats[place].is_none() && !self.papers.sheets().is_empty());
        self.turn_to(next, class);
        self.clicked_at = Some(context.now.uptime);
    }

    fn seat(&self, class: &Class) -> Option<u32> {
        *self.papers.seats(class).get(self.current?)?
    }

    fn blank_paper(&self) -> Range<usize> {
        let sheet = self.papers.sheets().get(self.sheet).filter(|_| self.current.is_some());
        sheet.map_or(0..0, |sheet| sheet.hands.start..sheet.hands.end.min(self.papers.report().rounds.len()))
    }

    fn marks(&self, class: &Class) -> Vec<(usize, bool)> {
        match self.seat(class) {
            Some(seat) => self.papers.marks(seat),
            None => self.blank_paper().map(|hand| (hand, true)).collect(),
        }
    }

    fn hand_in(&mut self, class: &Class) -> Option<u32> {
        let (pupil, hands) = (class.pupils.get(self.current?)?, self.blank_paper());
        self.seat(class).or_else(|| (!hands.is_empty()).then(|| self.papers.hand_in(pupil, hands)))
    }

    /// Says whether she had a paper.
    fn take_back(&mut self, class: &Class) -> bool {
        self.seat(class).inspect(|&seat| self.papers.take_back(seat)).is_some()
    }

    /// The crosses keep their places, since she may notice the wrong sheet only after a few.
    fn shift_sheet(&mut self, by: i8, class: &Class) {
        let (marks, count) = (self.marks(class), self.papers.sheets().len() as isize);
        if count < 2 {
            return;
        }
        let (time, had_paper) = (self.typed_time(), self.take_back(class));
        self.sheet = (self.sheet as isize + isize::from(by)).rem_euclid(count) as usize;
        if had_paper && let Some(seat) = self.hand_in(class) {
            self.papers.set_time(seat, time);
            for (hand, (_, is_right)) in self.blank_paper().zip(marks) {
                self.papers.mark(seat, hand, is_right);
            }
        }
    }

    /// A number alone could be minutes or seconds.
    fn typed_time(&self) -> Option<PaperTime> {
        PaperTime::read(&self.time, None)
    }

    /// Its numbers say which hand it is for.
    fn check(&self, text: &str, class: &Class) -> Note {
        let mut verdicts = Vec::new();
        for ((hand, _), number) in self.marks(class).into_iter().zip(1_usize..).filter(|_| !text.trim().is_empty()) {
            if let Puzzle::Classic { hand, target, rules } = self.papers.report().rounds[hand].puzzle {
                verdicts.push((check_under(hand.numbers(), target, rules, text), target, number));
            }
        }
        let distance = |verdict: &Verdict| match verdict {
            Verdict::Correct(_) => 0,
            Verdict::Incorrect(_) => 1,
            Verdict::Invalid(Invalid::Rule(_)) => 2,
            Verdict::Invalid(_) => 3,
        };
        match verdicts.iter().min_by_key(|(verdict, ..)| distance(verdict)) {
            None => Note::default(),
            Some((verdict, target, number)) if distance(verdict) < 3 => {
                Note { title: msg!("marks-verdict", number, verdict), ..Note::verdict(verdict, *target) }
            }
            Some((verdict @ Verdict::Invalid(Invalid::Unreadable(_)), target, _)) => Note::verdict(verdict, *target),
            Some(_) => Note::new(Tone::Bad, Message::default(), msg!("marks-no-such-hand")),
        }
    }
}

fn numbered(number: &str, name: &str) -> String {
    format!("{number} {name}").trim().into()
}
