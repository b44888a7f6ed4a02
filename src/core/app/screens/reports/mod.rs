//! Reports: how each pupil of a hosted match did on each hand.

mod rows;

use std::mem;

use serde::{Deserialize, Serialize};

pub(super) use rows::listed;
pub use rows::{HandRow, ListedMatch, Mark, PupilRow};

use crate::app::documents::{Document, SavedDocument};
use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, Page, Question, Reply, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::{Erasure, MatchReport, Moment};
use crate::worksheet::{Hands, Worksheet};

const MATCHES_ON_A_PAGE: usize = 8;
const HARDEST_SHOWN: usize = 3;
const SAVING: &str = "saving";

/// A match as it was read back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FoundReport {
    pub report: MatchReport,
    pub damaged_rounds: usize,
    /// Those that the disk has refused, and that are in memory alone.
    pub unsaved_rounds: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// Opens or closes the list of matches.
    ToggleList,
    Older,
    Newer,
    /// The match with this ID.
    Choose(String),
    /// Shows the answers of the pupil at this place, or of none.
    OpenPupil(Option<usize>),
    TypeFolder(String),
    Browse,
    SaveTable,
    SaveWorksheet,
    /// Takes the hands of the worksheet that was just saved to Worksheets.
    EditWorksheet,
    /// Asks whether to delete the match that is shown, which `Confirm` does.
    Forget,
    Confirm,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub is_loaded: bool,
    /// `None` if there is no match.
    pub shown: Option<MatchView>,
    pub is_listing: bool,
    pub matches: Vec<ListedMatch>,
    pub has_newer: bool,
    pub has_older: bool,
    pub opened: Option<usize>,
    /// Of the pupil who is opened: their totals, and then a line for each hand.
    pub answers: Vec<Message>,
    pub folder: String,
    pub outcome: Note,
    /// Of the file that was just saved.
    pub url: Option<String>,
    pub may_edit_worksheet: bool,
    /// Not on a glance from an open room, which passes no door, and would save its match again.
    pub may_forget: bool,
    pub question: Option<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct MatchView {
    pub heading: ListedMatch,
    pub warning: Note,
    pub hands: Vec<HandRow>,
    pub hardest: Vec<HandRow>,
    pub pupils: Vec<PupilRow>,
}

#[derive(Default)]
pub(super) struct Reports {
    page: usize,
    report: Option<MatchReport>,
    /// The one that was just saved.
    worksheet: Option<Worksheet>,
    view: View,
}

impl Screen for Reports {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        let folder = Some(mem::take(&mut self.view.folder)).filter(|folder| !folder.is_empty());
        *self = Reports::default();
        self.view.folder = folder.unwrap_or_else(|| context.options.documents_folder.clone());
        self.list(0, context);
        load(if let Brings::Match(id) = brings { Some(id) } else { None }, context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::ToggleList => self.view.is_listing = !self.view.is_listing,
            Input::Older => self.list(self.page + usize::from(self.view.has_older), context),
            Input::Newer => self.list(self.page.saturating_sub(1), context),
            Input::Choose(id) => load(Some(id), context),
            Input::OpenPupil(place) => {
                let answers = self.report.as_ref().zip(place).and_then(|(report, place)| rows::answers(report, place));
                (self.view.opened, self.view.answers) = (answers.as_ref().and(place), answers.unwrap_or_default());
            }
            Input::TypeFolder(folder) => self.view.folder = folder,
            Input::Browse => context.ask("folder", Task::PickFolder),
            Input::SaveTable | Input::SaveWorksheet => {
                let (Some(report), folder) = (self.report.clone(), self.view.folder.clone()) else { return };
                let document = match input {
                    Input::SaveTable => Document::ReportTable { report, folder },
                    _ => Document::MissedHands { report, language: context.language(), folder },
                };
                context.ask(SAVING, Task::SaveDocument(Box::new(document)));
            }
            Input::EditWorksheet => {
                if let Some(Worksheet { hands: Hands::Listed(hands), house, .. }) = self.worksheet.clone() {
                    // A room may still be open behind the report.
                    context.look_aside_at(Page::Worksheets.with(Brings::Hands(house, hands)));
                }
            }
            Input::Forget => {
                self.view.question = self.report.as_ref().filter(|_| context.is_door_open).map(|_| Question {
                    title: msg!("report-forget-question"),
                    detail: msg!("report-forget-detail"),
                    yes: msg!("report-forget-yes"),
                });
            }
            Input::Confirm => {
                let Some(report) = self.view.question.take().and_then(|_| self.report.take()) else { return };
                context.records.erase(Erasure::Match(report.id));
                self.enter(Brings::Nothing, context);
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Reports(listed) => {
                let listed = listed.inspect_err(|problem| context.notify(Note::warning(problem))).unwrap_or_default();
                self.view.matches = listed.iter().take(MATCHES_ON_A_PAGE).map(rows::listed).collect();
                (self.view.has_newer, self.view.has_older) = (self.page > 0, listed.len() > MATCHES_ON_A_PAGE);
            }
            Reply::Report(found) => {
                let found = found.inspect_err(|problem| context.notify(Note::warning(problem))).unwrap_or_default();
                context.cancel(SAVING);
                self.show_outcome(Note::default(), None);
                let view = &mut self.view;
                (view.is_loaded, view.is_listing, view.opened, view.question) = (true, false, None, None);
                view.shown = found.as_ref().map(match_view);
                self.report = found.map(|found| found.report);
            }
            Reply::Picked(Some(folder)) => self.view.folder = folder,
            Reply::DocumentSaved(Ok(saved)) => {
                if let Some((worksheet, pages)) = &saved.printed {
                    worksheet.note_saved(pages, context.now.unix_ms, &mut context.records);
                }
                let note = Note::new(Tone::Good, Message::default(), msg!("saved-as", path = &saved.path));
                self.show_outcome(note, Some(*saved));
            }
            Reply::DocumentSaved(Err(problem)) => self.show_outcome(Note::warning(&problem), None),
            _ => {}
        }
    }

    fn back(&mut self, _: &mut Context) {
        self.view.question = None;
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        View { may_edit_worksheet: self.worksheet.is_some(), may_forget: context.is_door_open, ..self.view.clone() }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.view.question.is_some(), ..Frame::default() }
    }
}

impl Reports {
    fn list(&mut self, page: usize, context: &mut Context) {
        self.page = page;
        // One more than a page tells whether there is another.
        context.ask("list", Task::Reports(page * MATCHES_ON_A_PAGE..(page + 1) * MATCHES_ON_A_PAGE + 1));
    }

    fn show_outcome(&mut self, note: Note, saved: Option<SavedDocument>) {
        (self.view.outcome, self.view.url) = (note, saved.as_ref().map(|saved| saved.url.clone()));
        self.worksheet = saved.and_then(|saved| Some(saved.printed?.0));
    }
}

fn load(id: Option<String>, context: &mut Context) {
    context.ask("match", Task::Report(id));
}

fn match_view(FoundReport { report, damaged_rounds, unsaved_rounds }: &FoundReport) -> MatchView {
    MatchView {
        heading: rows::listed(report),
        warning: match (unsaved_rounds, damaged_rounds) {
            (0, 0) => Note::default(),
            (0, unreadable) => Note::warning(&msg!("report-damaged", unreadable)),
            _ => Note::new(Tone::Warning, Message::default(), msg!("report-not-saved")),
        },
        hands: report.rounds.iter().map(rows::hand).collect(),
        hardest: report.hardest().into_iter().take(HARDEST_SHOWN).map(rows::hand).collect(),
        pupils: report.pupils().iter().map(|pupil| rows::pupil(report, pupil)).collect(),
    }
}
