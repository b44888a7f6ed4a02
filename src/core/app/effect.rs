//! What a game asks of its driver, and what comes back.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Job;
use super::audio::{Sound, Speech};
use super::documents::{Document, SavedDocument};
use super::lists::{List, ListSource, TargetChoice, Unread};
use super::screens::log::{LogPage, LogRequest};
use super::screens::marks::{AnswersRequest, ClassAnswers};
use super::screens::reports::FoundReport;
use super::screens::solve::file::{FileRequest, FileResults};
use super::screens::solve::solutions::Solutions;
use super::screens::statistics::{charts::Counted, list::Listed};
use super::screens::tablets::NewCode;
use super::screens::term::FoundTerm;
use super::{Address, RoomEvent, RoomRequest};
use crate::i18n::Message;
use crate::math::HouseRules;
use crate::play::Dealt;
use crate::play::board::Advice;
use crate::play::versus::MatchRules;
use crate::records::{Change, Class, Cursor, Mastery, MatchReport, Name, PlayerId, Record, Stored};
use crate::worksheet::{Preview, Worksheet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EffectId(pub u32);

/// What comes of it goes back to the game in an action with its ID.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub id: EffectId,
    pub task: Task,
}

/// Saves and log entries must be carried out in the order given, and a read must start after those before it.
/// The rest may run side by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    /// Gives what [`super::Worker::run`] does, which may take seconds.
    Work(Job),

    /// Gives `Loaded`: all that is stored, or what was added since the cursor.
    Load(Option<Cursor>),
    /// Gives `Saved`, once the change is durable or has failed.
    Save(Change),
    /// Gives `History`: these places among the rounds with these IDs, newest first.
    History(Vec<PlayerId>, Range<u32>),

    /// These three show the system's dialog, and give `Picked`.
    PickFile,
    PickFolder,
    /// The name is offered, and its extension says what kind of file is saved.
    PickSavePath {
        name: String,
    },
    /// Gives `Text`.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    ReadText {
        path: String,
    },
    /// Gives `Answers`.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    ReadAnswers(Box<AnswersRequest>),
    /// Gives `List`.
    ReadList {
        source: ListSource,
        house: HouseRules,
        choice: Option<TargetChoice>,
    },
    /// Gives `FileProgress` while it works, then `FileSolved`. If it is cancelled, nothing is saved.
    SolveFile(FileRequest),
    /// Gives `Preview`: this page, from 0.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Preview(Box<Worksheet>, usize),
    /// Gives `DocumentSaved`. It is saved even if it is cancelled.
    SaveDocument(Box<Document>),
    /// Gives `Reports`: these places among the hosted matches, latest first.
    Reports(Range<usize>),
    /// Gives `Report`: the match with this ID, or else the latest.
    Report(Option<String>),
    /// Gives `Term`, from the reports of this class's sittings alone.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Term {
        class: Box<Class>,
        has_all_terms: bool,
    },
    /// Gives `BackedUp`. The path is a folder, as it was typed. No file in it is replaced.
    BackUp {
        path: String,
    },
    /// Gives `Restored`. The path is as it was typed.
    Restore {
        path: String,
    },
    /// Gives `Log`, once the earlier entries are written.
    ReadLog(LogRequest),

    /// These two give `Room` as progress, until they are cancelled. A host with no name only presents.
    Host {
        rules: MatchRules,
        name: Option<Name>,
        /// No driver that is spoken to in JSON hosts a room.
        #[serde(skip)]
        class: Option<crate::records::Class>,
    },
    Join {
        address: Address,
        code: String,
        name: Name,
        token: Option<String>,
    },
    /// Gives `Code`, for a tablet. The port is that of the other pairings, if there are any.
    MakeCode {
        port: Option<u16>,
    },
    /// Gives `Syncing` as progress, and then `Synced`.
    Sync {
        address: Address,
        token: String,
    },

    /// Gives `Spoken`, when the voice has ended. Cancelling cuts it off.
    Speak(Speech),

    // The rest have no reply.
    /// Nobody waits for this effect any more, so it may be stopped.
    Cancel(EffectId),
    /// An entry for `app.log`.
    Log(String),
    /// A word that shows for a moment.
    Toast(Message),
    Copy(String),
    Cheer,
    Play(Sound),
    FillScreen(bool),
    /// To the room that is open, if any is.
    Send(RoomRequest),
    /// Lets other games sync with a hosting one by this token, or stops that.
    AllowSync(Option<String>),
}

/// What a browser never hears is skipped there, which makes its download smaller.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Loaded(Result<Box<Stored>, Message>),
    Saved(Result<(), Message>),
    History(Result<Vec<Record>, Message>),
    /// Why some rules leave no hand to deal, if they don't.
    RulesTried(Option<Message>),
    Mastery(Mastery),
    Dealt(Result<Dealt, Message>),
    Advised(Advice),
    /// A path, unless the player cancelled or the system has no dialog.
    Picked(Option<String>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Text(Result<String, Message>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    List(Result<List, Unread>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Answers(Result<ClassAnswers, Unread>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Preview(Result<Box<Preview>, Message>),
    /// From 0 to 1.
    FileProgress(f32),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    FileSolved(Result<Box<FileResults>, Unread>),
    Solutions(Solutions),
    CountsByTarget(Vec<usize>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Counted(Box<Counted>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Listed(Vec<Listed>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    DocumentSaved(Result<Box<SavedDocument>, Message>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Reports(Result<Vec<MatchReport>, Message>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Report(Result<Option<FoundReport>, Message>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Term(Result<Box<FoundTerm>, Message>),
    /// The file's path, and what it holds.
    BackedUp(Result<(String, Message), Message>),
    /// What was added.
    Restored(Result<Message, Message>),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Log {
        page: Result<LogPage, Message>,
        path: String,
        /// Why an entry could not be written, if one could not.
        write_failure: Option<String>,
    },
    Spoken {
        /// Whether the system has one for the language.
        had_voice: bool,
    },
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Room(RoomEvent),
    Code(Result<NewCode, Message>),
    /// These two say what has been sent and received.
    Syncing(Message),
    Synced(Result<Message, Message>),
}
