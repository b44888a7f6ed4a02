//! Files that users bring and take away: hand lists, answer lists, data sets and worksheets.
//! It goes from bytes to bytes: callers open the files.
//!
//! A hand file goes through `input`, `lines`, `json_file` or `workbook`, `layout` (titles and header) and then, line by line,
//! through `table`, `plain_line`, `answer_key` or `json_record`. What their columns and keys say comes together in `fields`.
//! `title` reads the target that a title states, and `doubt` finds a number that looks like one.

mod answer_key;
mod batch;
mod cells;
mod check;
mod class_answers;
mod csv;
mod document;
mod doubt;
mod error;
mod export;
mod fields;
mod hand_file;
mod hand_list;
mod input;
mod json_file;
mod json_record;
mod known;
mod layout;
mod lines;
mod listed;
mod marking;
mod match_report;
mod on_screen;
mod plain_line;
mod reading;
mod report;
mod table;
mod term;
mod text;
mod title;
mod week;
mod workbook;
pub mod worksheet;

pub use batch::{Batch, Summary, Watcher};
pub use check::{CheckFile, Tally};
pub use csv::{Cell, Csv, EXCEL_MARK, spreadsheet_safe};
pub use document::DocumentFile;
pub use error::{Doubt, FileError, Foreign, Holds, LineError, Notice};
pub use export::{ExportFormat, export, hand_line};
pub use hand_file::{HandFile, Progress};
pub use hand_list::{Flaw, HandList, LeftOut};
pub use input::Input;
pub use known::{Outcome, SolveMany};
pub use marking::{Mark, Marking, Marks};
pub use match_report::{report_csv, report_lines, unmarked_report_csv};
pub use on_screen::{read_as_chosen, visible};
pub use reading::{Keys, Reading, Size, TargetFrom};
pub use report::Format;
pub use term::term_workbook;
pub use text::plain_text;
pub use week::week_pdf;
