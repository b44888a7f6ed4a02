//! What can be wrong with a whole file, and with one line of it.

use std::io;
use std::path::PathBuf;

use crate::math::{HandTextError, Target, TargetError};

/// Why a file gave no result at all.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    /// Keeps the error as its source, so that a closed pipe can be told from a failure.
    #[error("cannot write to standard output")]
    StandardOutput(#[source] io::Error),
    #[error("{} is {kind}", path.display())]
    NotText { path: PathBuf, kind: Foreign },
    #[error("{} is the input itself; write the result to another file", .0.display())]
    OverInput(PathBuf),
    #[error("{} is a database; write the result to another file", .0.display())]
    OverDatabase(PathBuf),
    #[error("a JSON array of hands is limited to 64 MiB; use JSON Lines, one hand a line, which has no limit")]
    ArrayTooLarge,
    #[error("line {line}: the JSON array is broken or cut short")]
    BrokenArray { line: u64 },
    #[error("line {line}: a JSON value is spread over several lines; write each record on one line (JSON Lines)")]
    SpreadJson { line: u64 },
    #[error("stopped before the end; nothing was saved")]
    Cancelled,
}

/// A kind of file that people mistake for a text file, with what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    #[error("a workbook, not a text file; open it and use Save As with the type CSV")]
    Workbook,
    #[error("a document, not a text file; copy its text into a plain .txt file")]
    Document,
    #[error("a compressed archive, not a text file; unpack it first")]
    Archive,
    #[error("a binary table (Parquet, Arrow or SQLite), not a text file; convert it to JSON Lines or CSV")]
    DataSet,
    #[error("a picture, not a text file; type its hands into a plain .txt file")]
    Picture,
    #[error("UTF-32 text; save it as UTF-8")]
    Utf32,
    #[error("a binary file, not a text file; save its content as plain text or CSV")]
    Binary,
}

/// Why one line can't be used. The lines round it are unaffected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Hand(#[from] HandTextError),
    #[error(transparent)]
    Target(#[from] TargetError),
    #[error("expected {expected} numbers, found {found}")]
    WrongSize { expected: usize, found: usize },
    #[error("the line is longer than 1 MiB")]
    TooLong,
    #[error("the quotes round a cell don't match")]
    Quotes,
    #[error("the row has {found} cells, but the header has {expected}")]
    CellCount { expected: usize, found: usize },
    #[error("a card's cell is empty")]
    EmptyCell,
    #[error("can't tell which columns hold the hand; add a header that names them")]
    UnnamedColumns,
    #[error("it gives two different hands")]
    TwoHands,
    #[error("it gives two different targets, {0} and {1}")]
    TwoTargets(Target, Target),
    #[error("not valid JSON at column {column}")]
    Json { column: usize },
    #[error("not a JSON object")]
    NotAnObject,
    #[error("no key holds the hand; name it cards, nums, numbers, hand, puzzle or input")]
    NoHand,
    #[error("the key \"answer\" is missing or does not hold a string")]
    NoAnswer,
}
