//! Files that users bring and take away: hand lists, answer lists, data sets and worksheets.

mod cell;

pub use cell::spreadsheet_safe;
