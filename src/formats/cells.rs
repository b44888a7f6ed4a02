//! The cells of one row. Rows are split one by one, so that a stray quote can't swallow those after it.

use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use rustc_hash::FxHashMap;

/// In order of preference: a header with tabs may well have commas and spaces in its names.
pub const DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '，', '；', ' '];
/// All but the space, which divides a title and a hand too.
pub const SIGNS: &[char] = DELIMITERS.split_last().unwrap().1;

thread_local! {
    /// One for each delimiter, since a reader takes far longer to build than a row to split.
    static READERS: RefCell<FxHashMap<u8, Reader<Cursor<String>>>> = RefCell::default();
}

/// None if the row ends inside a quoted cell.
pub fn cells(row: &str, delimiter: char) -> Option<StringRecord> {
    if delimiter == ' ' {
        return Some(row.split_whitespace().map(|word| word.trim_matches('"')).collect());
    }
    // The one delimiter more makes an empty last cell, unless a quote is open.
    let mut row = format!("{}{delimiter}", row.trim_start_matches(' '));
    if row.contains(" \"") {
        row = row.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    }
    let (row, byte) = if delimiter.is_ascii() { (row, delimiter as u8) } else { (row.replace(delimiter, "\t"), b'\t') };
    let mut cells = StringRecord::with_capacity(row.len(), 8);
    READERS.with_borrow_mut(|readers| {
        let new =
            || ReaderBuilder::new().delimiter(byte).has_headers(false).flexible(true).from_reader(Cursor::default());
        let reader = readers.entry(byte).or_insert_with(new);
        *reader.get_mut().get_mut() = row;
        reader.seek_raw(SeekFrom::Start(0), Position::new()).and_then(|()| reader.read_record(&mut cells)).ok()
    })?;
    let count = cells.len().checked_sub(1).filter(|&last| cells[last].is_empty())?;
    cells.truncate(count);
    Some(if delimiter == ',' && cells.as_slice().contains('[') { with_whole_lists(&cells) } else { cells })
}

/// A list in brackets is one cell even where its writer forgot the quotes.
fn with_whole_lists(cells: &StringRecord) -> StringRecord {
    let is_open = |cell: &str| {
        let list = cell.trim_start().strip_prefix('[').filter(|list| list.len() < 80);
        list.is_some_and(|list| list.bytes().all(|byte| byte.is_ascii_digit() || b", 'ATJQK".contains(&byte)))
    };
    let mut whole: Vec<String> = Vec::new();
    for cell in cells {
        match whole.last_mut() {
            Some(list) if is_open(list) => list.extend([",", cell]),
            _ => whole.push(cell.into()),
        }
    }
    whole.into()
}
