//! The log, newest first, a page at a time.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Brings, Context, Reply, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::{DailySecret, Moment};

const ENTRIES_ON_A_PAGE: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    #[default]
    Debug,
    Info,
    Warning,
    Error,
}

impl Severity {
    pub const ALL: [Severity; 4] = [Severity::Debug, Severity::Info, Severity::Warning, Severity::Error];

    /// As the file has it.
    pub fn name(self) -> &'static str {
        ["DEBUG", "INFO", "WARNING", "ERROR"][self as usize]
    }
}

/// Up to `size` entries that are at least this severe, and start before the byte `end`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LogRequest {
    pub least: Severity,
    pub end: Option<u64>,
    pub size: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LogPage {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// The `end` of the next page, if there is one.
    pub older: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub time: String,
    pub severity: Severity,
    pub message: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    ShowFrom(Severity),
    Older,
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub is_loaded: bool,
    pub least: Severity,
    pub entries: Vec<Entry>,
    pub has_newer: bool,
    pub has_older: bool,
    pub problem: Note,
    pub path: String,
}

#[derive(Default)]
pub(super) struct Log {
    /// Where each page after the first ends, up to the one that is shown.
    ends: Vec<u64>,
    older: Option<u64>,
    view: View,
}

impl Log {
    fn load(&mut self, context: &mut Context) {
        let request = LogRequest { least: self.view.least, end: self.ends.last().copied(), size: ENTRIES_ON_A_PAGE };
        self.older = None;
        context.ask("page", Task::ReadLog(request));
    }
}

impl Screen for Log {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        *self = Log { view: View { least: self.view.least, ..View::default() }, ..Log::default() };
        self.load(context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::ShowFrom(least) => (self.view.least, self.ends) = (least, Vec::new()),
            Input::Older => self.ends.extend(self.older),
            Input::Newer => _ = self.ends.pop(),
        }
        self.load(context);
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        let Reply::Log { page, path, write_failure } = reply else { return };
        let problem = match (&page, write_failure) {
            (Err(cause), _) => Note::warning(cause),
            (_, Some(cause)) => Note::new(Tone::Warning, msg!("log-some-entries-are-missing"), Message::plain(cause)),
            _ => Note::default(),
        };
        let LogPage { mut entries, older } = page.unwrap_or_default();
        let secret = DailySecret::of(context.now.today, &context.records.account().days());
        let hidden = msg!("players-daily-secret").text(context.language());
        for Entry { message, .. } in &mut entries {
            if let Some(start) = secret.and_then(|secret| secret.harmless_start(message)) {
                *message = format!("{start} [{hidden}]").trim_start().into();
            }
        }
        let (has_newer, has_older) = (!self.ends.is_empty(), older.is_some());
        self.view = View { is_loaded: true, least: self.view.least, entries, has_newer, has_older, problem, path };
        self.older = older;
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        self.view.clone()
    }
}
