//! Files that users bring and take away: hand lists, answer lists, data sets and worksheets.
//!
//! A hand file goes through `input`, `lines` or `workbook`, `layout` (titles and header) and then, line by line,
//! through `table`, `loose` or `record`. What their columns and keys say comes together in `fields`.

mod batch;
mod check;
mod csv;
mod error;
mod export;
mod extract;
mod fields;
mod hand_file;
mod input;
mod json_array;
mod known;
mod latex;
mod layout;
mod lines;
mod listed;
mod loose;
mod output;
mod reading;
mod record;
mod report;
mod table;
mod workbook;
pub mod worksheet;

pub use batch::{Batch, Summary, Watcher};
pub use check::{CheckFile, Tally};
pub use csv::{Cell, Csv, spreadsheet_safe};
pub use error::{FileError, Foreign, Holds, LineError, Notice};
pub use export::{ExportFormat, export, hand_line};
pub use extract::extract_answer;
pub use hand_file::{HandFile, Progress};
pub use input::{Input, Source};
pub use known::Outcome;
pub use output::{Destination, Output};
pub use reading::{Keys, Reading, Size};
pub use report::Format;
