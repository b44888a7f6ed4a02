//! The term: one table of a class's pupils by dates, and what is saved and printed from it.

use std::cmp::Ordering;
use std::mem;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::reports::{ListedMatch, listed};
use crate::app::documents::{Document, TermFile};
use crate::app::screen::Screen;
use crate::app::{Brings, Context, Reply, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::term::{Column, PupilTerm, Term};
use crate::records::{Class, MatchReport, Moment};
use crate::worksheet::Paper;

const DAYS_SHOWN: usize = 7;

/// The term as it was read back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FoundTerm {
    pub term: Term,
    pub damaged_rounds: usize,
}

/// A number is a place in one of the view's lists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// By this column, or the other way round if it is sorted by it already.
    Sort(usize),
    Older,
    Newer,
    AllTerms(bool),
    /// Asks who this stranger is, which `Join` answers.
    AskWho(usize),
    Join(usize),
    Part(usize),
    /// Opens or closes the list of matches that may be added.
    ToggleMatches,
    /// Adds this match to the class, or takes it out.
    ToggleMatch(usize),
    Paper(Paper),
    TypeFolder(String),
    Browse,
    Save(TermFile),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub heading: Message,
    /// Why there is no table, or what it lacks.
    pub remark: Message,
    pub has_all_terms: bool,
    pub columns: Vec<Message>,
    pub sorted_by: Option<usize>,
    pub is_reversed: bool,
    pub rows: Vec<Vec<Cell>>,
    pub has_older: bool,
    pub has_newer: bool,
    pub strangers: Vec<Message>,
    pub asked: Option<usize>,
    /// Whom the stranger who is asked about may be.
    pub pupils: Vec<Message>,
    pub joined: Vec<Message>,
    /// Those of no other class, each with whether it is this one's. `None` while the list is closed.
    pub matches: Option<Vec<(ListedMatch, bool)>>,
    pub has_missed: bool,
    pub paper: Paper,
    pub folder: String,
    pub outcome: Note,
    /// Of the file that was just saved.
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cell {
    pub text: Message,
    pub tone: Tone,
}

#[derive(Default)]
pub(super) struct TermScreen {
    class: Class,
    found: Option<FoundTerm>,
    has_all_terms: bool,
    /// With whether it is reversed.
    order: Option<(Column, bool)>,
    /// How many of the latest days are turned past.
    later_days: usize,
    asked: Option<usize>,
    /// Each with whether it was played in this term.
    matches: Option<Vec<(ListedMatch, bool)>>,
    paper: Option<Paper>,
    folder: String,
    outcome: Note,
    url: Option<String>,
}

impl Screen for TermScreen {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        let wanted = if let Brings::Class(id) = brings { id } else { self.class.id.clone() };
        let class = context.records.class(&wanted).or_else(|| context.records.classes().into_iter().next());
        let folder = Some(mem::take(&mut self.folder)).filter(|folder| !folder.is_empty());
        let folder = folder.unwrap_or_else(|| context.options.documents_folder.clone());
        *self = TermScreen { class: class.unwrap_or_default(), folder, paper: self.paper, ..TermScreen::default() };
        self.load(context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        let id = self.class.id.clone();
        match input {
            Input::Sort(place) => {
                let column = self.columns().get(place).copied();
                self.order = column.map(|column| (column, self.order == Some((column, false))));
                self.sort();
            }
            Input::Older if self.days_shown().start > 0 => self.later_days += DAYS_SHOWN,
            Input::Older => {}
            Input::Newer => self.later_days = self.later_days.saturating_sub(DAYS_SHOWN),
            Input::AllTerms(has_all_terms) => {
                self.has_all_terms = has_all_terms;
                self.load(context);
            }
            Input::AskWho(place) => self.asked = Some(place).filter(|&place| self.asked != Some(place)),
            Input::Join(place) => {
                let stranger = self.asked.take().and_then(|asked| self.found.as_ref()?.term.strangers.get(asked));
                let Some((stranger, pupil)) = stranger.zip(self.class.pupils.get(place)) else { return };
                context.records.join_spelling(&id, stranger.as_str(), Some(&pupil.id));
                self.load(context);
            }
            Input::Part(place) => {
                let Some((spelling, _)) = self.joined().nth(place) else { return };
                context.records.join_spelling(&id, spelling, None);
                self.load(context);
            }
            Input::ToggleMatches if self.matches.is_some() => self.matches = None,
            Input::ToggleMatches => context.ask("matches", Task::Reports(0..usize::MAX)),
            Input::ToggleMatch(place) => {
                let Some((chosen, is_in_term)) = self.matches.iter().flatten().nth(place) else { return };
                if self.class.sittings.contains(&chosen.id) {
                    context.records.remove_sitting(&id, &chosen.id);
                } else {
                    context.records.add_sitting(&id, &chosen.id);
                    self.has_all_terms |= !is_in_term;
                }
                self.load(context);
            }
            Input::Paper(paper) => self.paper = Some(paper),
            Input::TypeFolder(folder) => self.folder = folder,
            Input::Browse => context.ask("folder", Task::PickFolder),
            Input::Save(file) => {
                let Some(found) = self.found.as_ref().filter(|_| !context.is_waiting("saving")) else { return };
                let (term, folder) = (Box::new(found.term.clone()), self.folder.clone());
                let document = Document::Term { term, file, language: context.language(), paper: self.paper(), folder };
                context.ask("saving", Task::SaveDocument(Box::new(document)));
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Term(Ok(found)) => {
                let days_before = self.found.take().map(|found| found.term.days);
                if days_before.as_ref() != Some(&found.term.days) {
                    self.later_days = 0;
                    self.order.take_if(|(column, _)| matches!(column, Column::Day(_)));
                }
                (self.found, self.asked) = (Some(*found), None);
                self.sort();
            }
            Reply::Reports(Ok(reports)) => {
                let others = Vec::from_iter(context.records.classes().into_iter().filter(|it| it.id != self.class.id));
                let is_free = |report: &&MatchReport| !others.iter().any(|class| class.sittings.contains(&report.id));
                let free = reports.iter().filter(is_free);
                self.matches = Some(free.map(|report| (listed(report), self.class.is_in_term(report))).collect());
            }
            Reply::Term(Err(problem)) | Reply::Reports(Err(problem)) => context.notify(Note::warning(&problem)),
            Reply::Picked(Some(folder)) => self.folder = folder,
            Reply::DocumentSaved(Ok(saved)) => {
                self.outcome = Note::new(Tone::Good, Message::default(), msg!("saved-as", path = &saved.path));
                self.url = Some(saved.url);
            }
            Reply::DocumentSaved(Err(problem)) => (self.outcome, self.url) = (Note::warning(&problem), None),
            _ => {}
        }
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        let (nothing, columns) = (FoundTerm::default(), self.columns());
        let FoundTerm { term, damaged_rounds } = self.found.as_ref().unwrap_or(&nothing);
        let row = |pupil| Vec::from_iter(columns.iter().map(|&column| cell(pupil, column)));
        let asked = self.asked.filter(|&place| place < term.strangers.len());
        let pupils = self.class.pupils.iter().filter(|_| asked.is_some());
        let with_tick = |(it, _): &(ListedMatch, bool)| (it.clone(), self.class.sittings.contains(&it.id));
        View {
            heading: Message::joined(
                [Message::plain(&self.class.name), term.dates()].into_iter().filter(|it| !it.is_empty()),
            ),
            remark: match *damaged_rounds {
                0 if self.found.is_some() && term.days.is_empty() => msg!("term-no-sittings"),
                0 => Message::default(),
                unreadable => msg!("report-damaged", unreadable),
            },
            has_all_terms: self.has_all_terms,
            columns: columns.iter().map(|&column| term.heading(column)).collect(),
            sorted_by: self.order.and_then(|(sorted, _)| columns.iter().position(|&column| column == sorted)),
            is_reversed: self.order.is_some_and(|(_, is_reversed)| is_reversed),
            rows: term.pupils.iter().filter(|_| !term.days.is_empty()).map(row).collect(),
            has_older: self.days_shown().start > 0,
            has_newer: self.later_days > 0,
            strangers: term.strangers.iter().map(Message::plain).collect(),
            asked,
            pupils: pupils.map(|it| Message::plain(format!("{} {}", it.number, it.name).trim())).collect(),
            joined: self.joined().map(|(spelling, name)| msg!("term-part", spelling, name)).collect(),
            matches: self.matches.as_ref().map(|matches| matches.iter().map(with_tick).collect()),
            has_missed: term.pupils.iter().any(|pupil| !pupil.missed.is_empty()),
            paper: self.paper(),
            folder: self.folder.clone(),
            outcome: self.outcome.clone(),
            url: self.url.clone(),
        }
    }
}

impl TermScreen {
    fn load(&mut self, context: &mut Context) {
        self.class = context.records.class(&self.class.id).unwrap_or_default();
        (self.outcome, self.url) = (Note::default(), None);
        context.ask("term", Task::Term { class: Box::new(self.class.clone()), has_all_terms: self.has_all_terms });
    }

    fn sort(&mut self) {
        if let Some((found, (column, is_reversed))) = self.found.as_mut().zip(self.order) {
            found.term.sort(column, is_reversed);
        }
    }

    fn paper(&self) -> Paper {
        self.paper.unwrap_or(Paper::A4)
    }

    fn days_shown(&self) -> Range<usize> {
        let end = self.found.as_ref().map_or(0, |found| found.term.days.len()).saturating_sub(self.later_days);
        end.saturating_sub(DAYS_SHOWN)..end
    }

    fn columns(&self) -> Vec<Column> {
        Column::FIRST.into_iter().chain(self.days_shown().map(Column::Day)).collect()
    }

    /// Each spelling, with its pupil's name.
    fn joined(&self) -> impl Iterator<Item = (&str, &str)> {
        let spellings = self.class.spellings.iter();
        spellings.filter_map(|(spelling, id)| Some((spelling.as_str(), self.class.pupil(id)?.name.as_str())))
    }
}

fn cell(pupil: &PupilTerm, column: Column) -> Cell {
    let tone = match column {
        Column::Help => Tone::Bad,
        Column::Trend => match pupil.trend().map(|trend| trend.direction()) {
            Some(Ordering::Greater) => Tone::Good,
            Some(Ordering::Less) => Tone::Bad,
            _ => Tone::Info,
        },
        _ => Tone::Info,
    };
    Cell { text: pupil.cell(column), tone }
}
