//! Files that users bring and take away: hand lists, answer lists, data sets and worksheets.
//!
//! A hand file goes through `input` (encoding), `lines`, `layout` (titles and header) and then, line by line,
//! through `table`, `loose` or `record`.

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
mod loose;
mod output;
mod record;
mod report;
mod table;
mod usual_record;
pub mod worksheet;

pub use batch::{Answered, Batch, Outcome, Progress, Summary, Watcher};
pub use check::{CheckFile, Tally};
pub use csv::{Cell, Csv, spreadsheet_safe};
pub use error::{FileError, Foreign, LineError};
pub use export::{Export, ExportFormat, Side, Split};
pub use extract::extract_answer;
pub use fields::Size;
pub use hand_file::HandFile;
pub use input::{Input, Source};
pub use layout::PassedOver;
pub use output::{Destination, Output};
pub use report::Format;
