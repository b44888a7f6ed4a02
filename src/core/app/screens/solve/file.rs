//! Load File: a file of hands or of answers, by dialog, typed path or drop.

use serde::{Deserialize, Serialize};

use crate::app::lists::{TargetChoice, TargetQuestion, Unread};
use crate::app::{Context, Reply, Task};
use crate::i18n::{Language, Message, msg};
use crate::math::{HouseRules, Target, TargetError};
use crate::play::{Note, Tone};
use crate::puzzle::Puzzle;

const DIALOG: &str = "dialog";
const FILE: &str = "file";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    EditPath(String),
    Browse,
    Load,
    Stop,
    Answer(TargetChoice),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// It takes the place of the cards and their solutions.
    pub is_shown: bool,
    pub path: String,
    /// From 0 to 1, while a file is being solved.
    pub progress: Option<f32>,
    pub question: Option<TargetQuestion>,
    pub results: FileResults,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileRequest {
    /// As it was typed, picked or dropped.
    pub path: String,
    /// For hands that give none.
    pub target: Target,
    pub choice: Option<TargetChoice>,
    /// Their size and rules hold for every hand.
    pub house: HouseRules,
    pub is_in_steps: bool,
    /// Of the marks.
    pub language: Language,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileResults {
    pub outcome: Note,
    pub rows: Vec<FileRow>,
    /// The hands whose solutions are in the rows.
    pub solved: Vec<Puzzle>,
    /// The saved file has more rows than these.
    pub has_more: bool,
    pub log_entry: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRow {
    /// `None` for a solved hand: only an answer gets a tick or a cross.
    pub tone: Option<Tone>,
    pub line: String,
    pub result: Message,
}

#[derive(Default)]
pub(super) struct FilePanel {
    pub view: View,
    /// What a question is about.
    latest: Option<FileRequest>,
}

impl FilePanel {
    /// The panel opens too, since a system with no file dialog answers as if the player had cancelled.
    pub fn browse(&mut self, context: &mut Context) {
        self.view.is_shown = true;
        context.ask(DIALOG, Task::PickFile);
    }

    pub fn load(&mut self, path: String, request: Result<FileRequest, TargetError>, context: &mut Context) {
        self.view = View { is_shown: true, path, ..View::default() };
        match request {
            Ok(request) => {
                self.view.progress = Some(0.0);
                self.latest = Some(request.clone());
                context.ask(FILE, Task::SolveFile(request));
            }
            Err(error) => {
                context.cancel(FILE);
                self.view.results.outcome = Note::warning(&error);
            }
        }
    }

    pub fn answer(&mut self, choice: TargetChoice, context: &mut Context) {
        if let Some(request) = self.latest.take_if(|_| self.view.question.is_some()) {
            self.load(request.path.clone(), Ok(FileRequest { choice: Some(choice), ..request }), context);
        }
    }

    pub fn stop(&mut self, context: &mut Context) {
        if context.is_waiting(FILE) {
            context.cancel(FILE);
            self.hear(Reply::FileSolved(Err(Unread::Failed(msg!("file-cancelled")))), context);
        }
    }

    pub fn hear(&mut self, reply: Reply, context: &mut Context) {
        self.view.progress = None;
        match reply {
            Reply::FileProgress(share) => self.view.progress = Some(share),
            Reply::FileSolved(Ok(results)) => {
                context.tell(Task::Log(results.log_entry.clone()));
                self.view.results = *results;
            }
            Reply::FileSolved(Err(Unread::Asks(question))) => self.view.question = Some(*question),
            Reply::FileSolved(Err(Unread::Failed(cause))) => self.view.results.outcome = Note::warning(&cause),
            _ => {}
        }
    }
}
