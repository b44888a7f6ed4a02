//! Marks: a teacher picks a printed set or loads a file of answers, and gets a ranking.

mod marking;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use marking::{HandMark, MarkingInput, MarkingView, PupilMark, RankedRow};

use crate::app::lists::{ListReport, TargetChoice, Unread};
use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, Page, Reply, Task};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Target};
use crate::play::{Note, Tone, display};
use crate::puzzle::Preset;
use crate::records::{AnsweredPaper, Class, MarkedPapers, Moment, PrintedSet};
use marking::Marking;

const REMARKS_SHOWN: usize = 20;

/// What a file of answers holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassAnswers {
    pub papers: Vec<AnsweredPaper>,
    /// Each row that can't be used, and why.
    pub left_out: Vec<Message>,
    pub remarks: Vec<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnswersRequest {
    /// As it was typed, picked or dropped.
    pub path: String,
    pub class: Class,
    /// They judge the answers.
    pub house: HouseRules,
    pub choice: Option<TargetChoice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// A place among the view's sittings.
    Open(usize),
    Print,
    EditPath(String),
    Browse,
    Load,
    Answer(TargetChoice),
    /// Moves the date of the open papers, or else that of the next file, by so many days.
    ShiftDay(i8),
    Mark(MarkingInput),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub class: String,
    pub day: NaiveDate,
    pub is_today: bool,
    pub sittings: Vec<ListedSitting>,
    pub path: String,
    /// The rules that a file is judged by.
    pub judged_by: Message,
    pub file: ListReport,
    pub marking: Option<MarkingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ListedSitting {
    pub title: Message,
    pub about: Message,
    /// Since 1970.
    pub printed_ms: Option<i64>,
    pub has_marks: bool,
}

/// What there is to mark.
#[derive(Clone)]
enum Source {
    Set(PrintedSet),
    Answers(NaiveDate),
}

#[derive(Default)]
pub(super) struct Marks {
    class: Class,
    /// Of the next file, if it isn't today.
    day: Option<NaiveDate>,
    path: String,
    file: ListReport,
    /// While its earlier marks are being read, with the papers to add to them.
    opening: Option<(Source, Vec<AnsweredPaper>)>,
    marking: Option<Marking>,
}

impl Screen for Marks {
    type Input = Input;
    type View = View;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        match brings {
            Brings::File(path) => {
                (self.path, self.marking) = (path, None);
                self.load(None, context);
            }
            Brings::Class(id) => {
                *self = Marks { class: context.records.class(&id).unwrap_or_default(), ..Marks::default() }
            }
            _ => self.class = context.records.class(&self.class.id).unwrap_or_default(),
        }
        if self.class.name.is_empty() {
            self.marking = None;
            context.open(Page::Classes);
        }
    }

    const REMEMBERS: bool = true;

    fn act(&mut self, input: Input, context: &mut Context) {
        let today = context.now.today;
        let shifted = |day: NaiveDate, by: i8| {
            day.checked_add_signed(chrono::TimeDelta::days(by.into())).unwrap_or(day).min(today)
        };
        match (input, &mut self.marking) {
            (Input::Mark(input), Some(marking)) => marking.act(input, &self.class, context),
            (Input::ShiftDay(by), Some(marking)) => marking.move_to(shifted(marking.day(), by), &self.class, context),
            (Input::Mark(_), None) | (_, Some(_)) => {}
            (Input::ShiftDay(by), None) => self.day = Some(shifted(self.day.unwrap_or(today), by)),
            (Input::Open(place), None) => {
                if let Some(source) = self.sources(context).into_iter().nth(place) {
                    self.file = ListReport::default();
                    self.open(source, Vec::new(), context);
                }
            }
            (Input::Print, None) => context.visit(Page::Worksheets),
            (Input::EditPath(path), None) => self.path = path,
            (Input::Browse, None) => context.ask("dialog", Task::PickFile),
            (Input::Load, None) if self.path.trim().is_empty() => context.ask("dialog", Task::PickFile),
            (Input::Load, None) => self.load(None, context),
            (Input::Answer(choice), None) => self.load(Some(choice), context),
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Picked(Some(path)) if self.marking.is_none() => {
                self.path = path;
                self.load(None, context);
            }
            Reply::Answers(Ok(answers)) => {
                self.file = report_on(&answers);
                if !answers.papers.is_empty() {
                    self.open(Source::Answers(self.day.unwrap_or(context.now.today)), answers.papers, context);
                }
            }
            Reply::Answers(Err(unread)) => self.file = ListReport::of(&Err(unread)),
            Reply::Report(Err(problem)) => self.file = ListReport::of(&Err(Unread::Failed(problem))),
            Reply::Report(Ok(found)) => {
                let Some((source, answered)) = self.opening.take() else { return };
                let (id, now) = (&self.class.id, context.now);
                let papers =
                    found.and_then(|found| MarkedPapers::stored(found.report)).unwrap_or_else(|| match &source {
                        Source::Set(set) => MarkedPapers::of_set(id, set, now),
                        Source::Answers(day) => MarkedPapers::new(id.id_of_answers(*day), *day, now),
                    });
                self.marking = Some(Marking::open(title(&source), papers, &answered, &self.class, context));
            }
            _ => {}
        }
    }

    fn back(&mut self, _: &mut Context) {
        if !self.marking.as_mut().is_some_and(Marking::cancel) {
            (self.marking, self.file) = (None, ListReport::default());
        }
    }

    fn view(&self, context: &Context, now: Moment) -> View {
        let marked = context.records.class(&self.class.id).unwrap_or_default().sittings;
        let listed = |source: &Source| {
            let (about, printed_ms) = match source {
                Source::Set(set) => (about(set), Some(set.printed_ms)),
                Source::Answers(day) => (Message::plain(day), None),
            };
            ListedSitting { title: title(source), about, printed_ms, has_marks: marked.contains(&self.id_of(source)) }
        };
        let sources = if self.marking.is_none() { self.sources(context) } else { Vec::new() };
        let day = self.marking.as_ref().map(Marking::day).or(self.day).unwrap_or(now.today);
        let house = context.records.house();
        let rules = Preset::of(house).map_or_else(|| house.message(), |preset| preset.message());
        View {
            class: self.class.name.clone(),
            day,
            is_today: day >= now.today,
            sittings: sources.iter().map(listed).collect(),
            path: self.path.clone(),
            judged_by: msg!("marks-judged-by", rules),
            file: self.file.clone(),
            marking: self.marking.as_ref().map(|marking| marking.view(&self.class)),
        }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.marking.is_some(), ..Frame::default() }
    }
}

impl Marks {
    /// The printed sets, and then the days of files, each latest first.
    fn sources(&self, context: &Context) -> Vec<Source> {
        let sittings = context.records.class(&self.class.id).unwrap_or_default().sittings;
        let days = sittings.iter().rev().filter_map(|id| self.class.id.day_of_answers(id));
        context.records.printed().into_iter().map(Source::Set).chain(days.map(Source::Answers)).collect()
    }

    fn id_of(&self, source: &Source) -> String {
        match source {
            Source::Set(set) => self.class.id.id_of_set(set),
            Source::Answers(day) => self.class.id.id_of_answers(*day),
        }
    }

    fn open(&mut self, source: Source, answered: Vec<AnsweredPaper>, context: &mut Context) {
        context.cancel("file");
        context.ask("marks", Task::Report(Some(self.id_of(&source))));
        self.opening = Some((source, answered));
    }

    fn load(&mut self, choice: Option<TargetChoice>, context: &mut Context) {
        let (path, class, house) = (self.path.clone(), self.class.clone(), context.records.house());
        self.file = ListReport::default();
        context.ask("file", Task::ReadAnswers(Box::new(AnswersRequest { path, class, house, choice })));
    }
}

impl AnswersRequest {
    /// For rows that give none.
    pub fn target(&self) -> Target {
        self.house.targets.only().unwrap_or_default()
    }
}

fn title(source: &Source) -> Message {
    match source {
        Source::Set(set) if set.title.is_empty() => msg!("marks-set", number = set.number.to_string()),
        Source::Set(set) => {
            Message::joined([Message::plain(&set.title), msg!("marks-set", number = set.number.to_string())])
        }
        Source::Answers(_) => msg!("marks-from-file"),
    }
}

/// Its first hand tells it from others at a glance.
fn about(set: &PrintedSet) -> Message {
    let hands = set.papers.first().map_or(&[][..], |paper| &paper.hands);
    let first = hands.first().map(|&hand| display::puzzle(hand)).unwrap_or_default();
    msg!("marks-about-set", hands = hands.len(), first)
}

fn report_on(answers: &ClassAnswers) -> ListReport {
    let read = msg!("marks-papers-read", count = answers.papers.len());
    let note = match answers.left_out.len() {
        0 => Note::new(Tone::Info, Message::default(), read),
        count => Note::new(Tone::Warning, read, msg!("marks-left-out", count)),
    };
    let left_out = answers.left_out.iter().take(REMARKS_SHOWN).map(|line| line.clone().sentence());
    ListReport { note, remarks: answers.remarks.iter().cloned().chain(left_out).collect(), question: None }
}
