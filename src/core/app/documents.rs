//! The files that are saved: worksheets, the table of a match, a child's week, and her mistakes.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::screens::week::WeekPage;
use crate::i18n::Language;
use crate::puzzle::Puzzle;
use crate::records::MatchReport;
use crate::records::term::Term;
use crate::worksheet::{Pages, Paper, Worksheet};

/// What a worksheet is called unless the teacher names it.
pub const WORKSHEET_FILE: &str = "worksheet.pdf";

/// Paths are as they were typed, and a blank one is the folder for documents.
/// A file that is there already is kept, and the new one gets a number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Document {
    /// The path may be a folder. A file is replaced only if the teacher has agreed to that in a dialog.
    Worksheet {
        worksheet: Worksheet,
        path: String,
        may_replace: bool,
    },
    /// This and the table are named after the start of their match.
    MissedHands {
        report: MatchReport,
        language: Language,
        folder: String,
    },
    ReportTable {
        report: MatchReport,
        folder: String,
    },
    /// It is named after the day, and goes to the folder for documents.
    Mistakes {
        puzzles: Vec<Puzzle>,
        language: Language,
        day: NaiveDate,
    },
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Term {
        term: Box<Term>,
        file: TermFile,
        language: Language,
        paper: Paper,
        folder: String,
    },
    /// It is named after the child and the last of the days.
    Week {
        page: Box<WeekPage>,
        paper: Paper,
        folder: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedDocument {
    pub path: String,
    pub url: String,
    /// What it holds, if it is a worksheet. Of several in one file, this is the first, with the pages of all.
    pub printed: Option<(Worksheet, Pages)>,
}

/// What a class's term is saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TermFile {
    Workbook,
    Parents,
    MissedHands,
}
