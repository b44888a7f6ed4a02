//! What can be wrong with a whole file or with one line of it, and what is passed over.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use math24_core::i18n::{Message, Say, escaped, msg, with_messages};
use math24_core::math::{HandTextError, Target, TargetError};

with_messages! {
    /// Why a file gave no result at all.
    /// `Output` is that of a writer with no path. Its source tells a closed pipe from a failure.
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum FileError {
        Read { path: PathBuf, cause: io::Error } => msg!("cannot-read", path, cause),
        Write { path: PathBuf, cause: io::Error } => msg!("cannot-write", path, cause),
        Output(#[from] _cause: io::Error) => msg!("file-standard-output"),
        NotText { path: PathBuf, kind: Foreign } => msg!("file-not-text", path, kind),
        OverInput(path: PathBuf) => msg!("file-over-input", path),
        OverDatabase(path: PathBuf) => msg!("file-over-database", path),
        OverLog(path: PathBuf) => msg!("file-over-log", path),
        Workbook(path: PathBuf, cause: String) => msg!("file-workbook", path, cause = cause.as_str()),
        WorkbookTooLarge => msg!("file-workbook-too-large"),
        NoSheet(name: String) => msg!("file-no-sheet", name = escaped(name)),
        NoColumn(name: String) => msg!("file-no-column", name = escaped(name)),
        NoPupils => msg!("marks-no-pupils"),
        ArrayTooLarge => msg!("file-array-too-large"),
        BrokenArray { line: u64 } => msg!("file-broken-array", line),
        TargetInDoubt(doubt: Doubt) => doubt.message(),
        Cancelled => msg!("file-cancelled"),
    }
}

with_messages! {
    /// The place of a number that looks like each hand's target, though the file doesn't call it so.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Doubt {
        Column(name: String) => msg!("doubt-column", name = escaped(name)),
        Key(name: String) => msg!("doubt-key", name = escaped(name)),
        LastNumber => msg!("doubt-last-number"),
    }
}

with_messages! {
    /// A kind of file that people mistake for a text file, with what to do about it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum Foreign {
        Document => msg!("foreign-document"),
        Archive => msg!("foreign-archive"),
        DataSet => msg!("foreign-data-set"),
        Picture => msg!("foreign-picture"),
        Utf32 => msg!("foreign-utf32"),
        Binary => msg!("foreign-binary"),
    }
}

type EncodingName = &'static str;
type CellName = String;

with_messages! {
    /// Why one line can't be used. The lines round it are unaffected.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum LineError {
        Hand(#[from] cause: HandTextError) => cause.message(),
        Target(#[from] cause: TargetError) => cause.message(),
        WrongSize { expected: usize, found: usize } => msg!("line-wrong-size", expected, found),
        TooLong => msg!("line-too-long"),
        Quotes => msg!("line-quotes"),
        CellCount { expected: usize, found: usize } => msg!("line-cell-count", expected, found),
        EmptyCell => msg!("line-empty-cell"),
        UnnamedColumns => msg!("line-unnamed-columns"),
        TwoHands => msg!("line-two-hands"),
        TwoTargets(one: Target, other: Target) => msg!("line-two-targets", one = one.get(), other = other.get()),
        Json { column: usize } => msg!("line-json", column),
        NotAnObject => msg!("line-not-an-object"),
        NoHand => msg!("line-no-hand"),
        NoAnswer => msg!("line-no-answer"),
        NoKey(name: String) => msg!("line-no-key", name = escaped(name)),
        OtherMode => msg!("line-other-mode"),
        Encoding(encoding: EncodingName) => msg!("line-encoding", encoding = *encoding),
        TitleEncoding(line: u64, encoding: EncodingName) => msg!("line-title-encoding", line, encoding = *encoding),
        Formula(cell: CellName) => msg!("line-formula", cell = cell.as_str()),
        MaybeMerged(cell: CellName) => msg!("line-maybe-merged", cell = cell.as_str()),
        Date(text: String) => msg!("line-date", text = escaped(text)),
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
