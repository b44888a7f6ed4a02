//! What can be wrong with a whole file or with one line of it, and what is passed over.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use math24_core::i18n::{Message, Say, escaped, msg};
use math24_core::math::{HandTextError, Target, TargetError};

/// Why a file gave no result at all.
/// `Output` is that of a writer with no path. It keeps its source, so that a closed pipe can be told from a failure.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum FileError {
    Read { path: PathBuf, cause: io::Error },
    Write { path: PathBuf, cause: io::Error },
    Output(#[from] io::Error),
    NotText { path: PathBuf, kind: Foreign },
    OverInput(PathBuf),
    OverDatabase(PathBuf),
    OverLog(PathBuf),
    Workbook(PathBuf, String),
    WorkbookTooLarge,
    NoSheet(String),
    NoColumn(String),
    ArrayTooLarge,
    BrokenArray { line: u64 },
    TargetInDoubt(Doubt),
    Cancelled,
}

impl Say for FileError {
    fn message(&self) -> Message {
        match self {
            FileError::Read { path, cause } => msg!("cannot-read", path, cause),
            FileError::Write { path, cause } => msg!("cannot-write", path, cause),
            FileError::Output(_) => msg!("file-standard-output"),
            FileError::NotText { path, kind } => msg!("file-not-text", path, kind),
            FileError::OverInput(path) => msg!("file-over-input", path),
            FileError::OverDatabase(path) => msg!("file-over-database", path),
            FileError::OverLog(path) => msg!("file-over-log", path),
            FileError::Workbook(path, cause) => msg!("file-workbook", path, cause = cause.as_str()),
            FileError::WorkbookTooLarge => msg!("file-workbook-too-large"),
            FileError::NoSheet(name) => msg!("file-no-sheet", name = escaped(name)),
            FileError::NoColumn(name) => msg!("file-no-column", name = escaped(name)),
            FileError::ArrayTooLarge => msg!("file-array-too-large"),
            FileError::BrokenArray { line } => msg!("file-broken-array", line),
            FileError::TargetInDoubt(doubt) => doubt.message(),
            FileError::Cancelled => msg!("file-cancelled"),
        }
    }
}

/// The place of a number that looks like each hand's target, though the file doesn't call it so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    Column(String),
    Key(String),
    LastNumber,
}

impl Say for Doubt {
    fn message(&self) -> Message {
        match self {
            Doubt::Column(name) => msg!("doubt-column", name = escaped(name)),
            Doubt::Key(name) => msg!("doubt-key", name = escaped(name)),
            Doubt::LastNumber => msg!("doubt-last-number"),
        }
    }
}

/// A kind of file that people mistake for a text file, with what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Foreign {
    Document,
    Archive,
    DataSet,
    Picture,
    Utf32,
    Binary,
}

impl Say for Foreign {
    fn message(&self) -> Message {
        match self {
            Foreign::Document => msg!("foreign-document"),
            Foreign::Archive => msg!("foreign-archive"),
            Foreign::DataSet => msg!("foreign-data-set"),
            Foreign::Picture => msg!("foreign-picture"),
            Foreign::Utf32 => msg!("foreign-utf32"),
            Foreign::Binary => msg!("foreign-binary"),
        }
    }
}

type EncodingName = &'static str;
type CellName = String;

/// Why one line can't be used. The lines round it are unaffected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LineError {
    Hand(#[from] HandTextError),
    Target(#[from] TargetError),
    WrongSize { expected: usize, found: usize },
    TooLong,
    Quotes,
    CellCount { expected: usize, found: usize },
    EmptyCell,
    UnnamedColumns,
    TwoHands,
    TwoTargets(Target, Target),
    Json { column: usize },
    NotAnObject,
    NoHand,
    NoAnswer,
    NoKey(String),
    OtherMode,
    Encoding(EncodingName),
    TitleEncoding(u64, EncodingName),
    Formula(CellName),
    MaybeMerged(CellName),
    Date(String),
}

impl Say for LineError {
    fn message(&self) -> Message {
        match self {
            LineError::Hand(cause) => cause.message(),
            LineError::Target(cause) => cause.message(),
            LineError::WrongSize { expected, found } => msg!("line-wrong-size", expected, found),
            LineError::TooLong => msg!("line-too-long"),
            LineError::Quotes => msg!("line-quotes"),
            LineError::CellCount { expected, found } => msg!("line-cell-count", expected, found),
            LineError::EmptyCell => msg!("line-empty-cell"),
            LineError::UnnamedColumns => msg!("line-unnamed-columns"),
            LineError::TwoHands => msg!("line-two-hands"),
            LineError::TwoTargets(one, other) => msg!("line-two-targets", one = one.get(), other = other.get()),
            LineError::Json { column } => msg!("line-json", column),
            LineError::NotAnObject => msg!("line-not-an-object"),
            LineError::NoHand => msg!("line-no-hand"),
            LineError::NoAnswer => msg!("line-no-answer"),
            LineError::NoKey(name) => msg!("line-no-key", name = escaped(name)),
            LineError::OtherMode => msg!("line-other-mode"),
            LineError::Encoding(encoding) => msg!("line-encoding", encoding = *encoding),
            LineError::TitleEncoding(line, encoding) => msg!("line-title-encoding", line, encoding = *encoding),
            LineError::Formula(cell) => msg!("line-formula", cell = cell.as_str()),
            LineError::MaybeMerged(cell) => msg!("line-maybe-merged", cell = cell.as_str()),
            LineError::Date(text) => msg!("line-date", text = escaped(text)),
        }
    }
}

/// What was not read as a hand, and is named so that nobody takes it for one.
/// `Target` is a title, or a sheet's name, that gave the hands below it their target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Title { line: u64, text: String },
    Target { text: String, target: Target },
    OverruledTarget { text: String, target: Target },
    EndMark { line: u64 },
    Column(String, Holds),
    Key(String, Holds),
    Sheet(String),
}

/// What a column or a key may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Targets,
    Hands,
}

impl Say for Notice {
    fn message(&self) -> Message {
        let short = |text: &str| format!("{:.60}", text.trim_end());
        match self {
            Notice::Title { line, text } => msg!("passed-title", line, text = short(text)),
            Notice::Target { text, target } => msg!("title-gives-target", text = short(text), target = target.get()),
            Notice::OverruledTarget { text, target } => {
                msg!("title-overruled", text = short(text), target = target.get())
            }
            Notice::EndMark { line } => msg!("passed-end-mark", line),
            Notice::Column(name, Holds::Targets) => msg!("passed-target-column", name = short(name)),
            Notice::Column(name, Holds::Hands) => msg!("passed-hand-column", name = short(name)),
            Notice::Key(name, Holds::Targets) => msg!("passed-target-key", name = short(name)),
            Notice::Key(name, Holds::Hands) => msg!("passed-hand-key", name = short(name)),
            Notice::Sheet(name) => msg!("passed-sheet", name = short(name)),
        }
    }
}
