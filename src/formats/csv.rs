//! The writer of every CSV that holds users' text. What it is given as text stays text in a spreadsheet.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use math24_core::i18n::spellings;
use math24_core::math::as_it_looks;

/// Without it at the start, Excel reads a file in the system's own encoding.
pub const EXCEL_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    /// A name, an answer, a score, an ID: whatever must not be taken for a formula, a date or another number.
    Text(&'a str),
    /// A number, or a word of our own.
    Value(&'a dyn Display),
    Empty,
}

/// Rows in memory. A long table is written as one of these after another.
pub struct Csv {
    writer: csv::Writer<Vec<u8>>,
    value: String,
}

impl Default for Csv {
    fn default() -> Csv {
        Csv { writer: csv::WriterBuilder::new().flexible(true).from_writer(Vec::new()), value: String::new() }
    }
}

impl Csv {
    /// Starts with a row of these names, which commas set apart.
    pub fn with_header(names: &str) -> Csv {
        let mut table = Csv::default();
        table.row(names.split(',').map(Cell::Text));
        table
    }

    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) {
        let written = cells.into_iter().try_for_each(|cell| match cell {
            Cell::Text(text) => self.writer.write_field(&*spreadsheet_safe(text)),
            Cell::Value(value) => {
                self.value.clear();
                write!(self.value, "{value}").expect("a string takes any text");
                self.writer.write_field(&self.value)
            }
            Cell::Empty => self.writer.write_field(""),
        });
        written.and_then(|()| self.writer.write_record(None::<&str>)).expect("memory takes any row");
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().expect("memory takes any row")
    }
}

impl<'a> Cell<'a> {
    pub fn optional(value: &'a Option<impl Display>) -> Cell<'a> {
        value.as_ref().map_or(Cell::Empty, |value| Cell::Value(value))
    }
}

/// The text, with an apostrophe before it if a spreadsheet would run it as a formula or show something else.
pub fn spreadsheet_safe(text: &str) -> Cow<'_, str> {
    // Spreadsheets skip leading blanks, and East Asian editions take the full-width signs too.
    let seen = as_it_looks(text);
    let seen = seen.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    let is_formula = seen.starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_changed =
        is_formula || resembles_date(seen) || is_constant(seen) || (resembles_number(seen) && !is_plain_number(text));
    if is_changed { format!("'{text}").into() } else { text.into() }
}

fn is_constant(text: &str) -> bool {
    let constants = ["TRUE", "FALSE", "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    constants.iter().any(|constant| text.eq_ignore_ascii_case(constant))
}

/// As in `007`, `1e5`, `1,000`, `50%`, `$5`, and `(5)`, which is an accountant's −5.
fn resembles_number(text: &str) -> bool {
    let number = text.trim_matches(['(', ')', ' ', '%', '$', '¥', '￥', '€', '£', '-']);
    let is_thousands = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() >= 3;
    number.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        && number.bytes().all(|byte| byte.is_ascii_digit() || b".,eE+-".contains(&byte))
        && number.split(',').skip(1).all(is_thousands)
        && number.replace(',', "").parse::<f64>().is_ok()
}

/// A number that a spreadsheet shows and saves just as it is written. Excel rounds one of more than 11 characters.
fn is_plain_number(text: &str) -> bool {
    text.len() <= 11 && text.parse::<f64>().is_ok_and(|number| number.to_string() == text)
}

/// Two or three parts, as in `3/5`, `3-9-2`, `1:30`, `1.2.3`, `May 5`, `May5` and `5 pm`.
pub(super) fn resembles_date(text: &str) -> bool {
    let is_unit = |c: char| !c.is_ascii() && spellings!("date-units").iter().any(|unit| unit.starts_with(c));
    let is_sign = |c: char| matches!(c, '/' | '-' | ':') || is_unit(c);
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| {
        part.len() >= 3 && spellings!("date-months").iter().any(|name| name.starts_with(&part.to_lowercase()))
    };
    let is_half_day = |part: &str| ["a", "am", "p", "pm"].iter().any(|half| part.eq_ignore_ascii_case(half));
    let is_time = |time: &str| time.trim_end().split(':').all(is_number);
    let without_digits = text.trim_matches(|c: char| c.is_ascii_digit());
    if without_digits.len() < text.len() && without_digits.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return is_month(without_digits);
    }
    let parts = text.split(|c| is_sign(c) || matches!(c, ' ' | '.' | ',')).filter(|part| !part.is_empty());
    (2..=3).contains(&parts.clone().take(4).count())
        && match parts.clone().filter(|part| !is_number(part)).collect::<Vec<_>>()[..] {
            [] => text.contains(is_sign) || text.matches('.').count() == 2,
            [word] => is_month(word) || (is_half_day(word) && is_time(text.trim_end_matches(word))),
            _ => false,
        }
}
