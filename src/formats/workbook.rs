//! The sheets of a workbook, as the lines that saving each as tab-separated text would give.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets};

use super::input::Input;
use super::lines::Line;
use super::reading::{Reading, Role, Size};
use super::{FileError, LineError};

/// The cells that are filled, by row and column: each with its stored value and its formula, either of which may be empty.
type Filled = BTreeMap<u32, BTreeMap<u32, (String, String)>>;

/// The sheets that have cells, or the one that is wanted, by name. Hidden ones come last.
pub fn sheets(mut input: Input, reading: &Reading) -> Result<Vec<(String, Vec<Line>)>, FileError> {
    let bytes = input.read_whole()?.ok_or(FileError::WorkbookTooLarge)?;
    match (without_panic(|| read_sheets(&bytes, reading)).unwrap_or(Err("damaged".into())), &reading.sheet) {
        (Err(cause), _) => Err(FileError::Workbook(input.name, cause.to_string())),
        (Ok(sheets), Some(name)) if sheets.is_empty() => Err(FileError::NoSheet(name.clone())),
        (Ok(sheets), _) => Ok(sheets.into_iter().filter(|(_, rows)| !rows.is_empty()).collect()),
    }
}

/// `calamine` panics on some damaged `.xls` files. That is bad input, of which no panic handler need hear.
fn without_panic<T>(read: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static IS_READING: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_READING.get() {
                report(panic)
            }
        }));
    });
    IS_READING.set(true);
    let read = panic::catch_unwind(AssertUnwindSafe(read));
    IS_READING.set(false);
    read.ok()
}

fn read_sheets(bytes: &[u8], reading: &Reading) -> Result<Vec<(String, Vec<Line>)>, calamine::Error> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let is_wanted = |name: &str| reading.sheet.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(name));
    let (mut sheets, hides_merges) = (workbook.sheets_metadata().to_vec(), matches!(workbook, Sheets::Ods(_)));
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet && is_wanted(&sheet.name));
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let mut read = |name: &str| Ok((name.into(), rows(filled(&mut workbook, name)?, hides_merges, reading)));
    sheets.iter().map(|sheet| read(&sheet.name)).collect()
}

fn filled(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Filled, calamine::Error> {
    let mut filled = Filled::new();
    let mut add = |(row, column): (u32, u32), value: &Data, formula: &str| {
        let (value, formula) = (shown(value), formula.trim_start_matches("of:").trim_start_matches('='));
        if !value.is_empty() || !formula.is_empty() {
            let cell = filled.entry(row).or_default().entry(column).or_insert((value, String::new()));
            cell.1 = formula.into();
        }
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // A range would hold every empty cell up to the farthest filled one.
        let mut cells = workbook.worksheet_cells_reader(name)?;
        while let Some(cell) = cells.next_cell_with_formula()? {
            add(cell.pos, &cell.value.into(), &cell.formula.unwrap_or_default());
        }
    } else {
        let (values, formulas) = (workbook.worksheet_range(name)?, workbook.worksheet_formula(name)?);
        let place = |(top, left): (u32, u32), row, column| (top + row as u32, left + column as u32);
        for (row, column, value) in values.used_cells() {
            add(place(values.start().unwrap_or_default(), row, column), value, "");
        }
        for (row, column, text) in formulas.used_cells() {
            add(place(formulas.start().unwrap_or_default(), row, column), &Data::Empty, text);
        }
    }
    let merged = match workbook {
        Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(name)?,
        Sheets::Xlsb(workbook) => workbook.merge_cells_by_sheet_name(name)?,
        Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(name)?,
        Sheets::Ods(_) => Vec::new(),
    };
    for Dimensions { start: (top, column), end: (bottom, _) } in merged {
        let Some(cell) = filled.get(&top).and_then(|row| row.get(&column)).cloned() else { continue };
        for (_, row) in filled.range_mut(top..=bottom.max(top)) {
            row.insert(column, cell.clone());
        }
    }
    Ok(filled)
}

fn rows(filled: Filled, hides_merges: bool, reading: &Reading) -> Vec<Line> {
    let left = filled.values().filter_map(|row| row.keys().next().copied()).min().unwrap_or(0);
    let (mut lines, mut roles, mut target_above) = (Vec::new(), BTreeMap::new(), None);
    for (row, cells) in filled {
        let (number, mut texts, mut suspect) = (u64::from(row) + 1, BTreeMap::new(), None);
        // Where merged cells can't be told from empty ones, an empty target below another is in doubt.
        if let Some((_, column)) =
            target_above.filter(|&(above, column)| hides_merges && above + 1 == row && !cells.contains_key(&column))
        {
            (suspect, target_above) = (Some(LineError::MaybeMerged(cell_name(column, number))), Some((row, column)));
            texts.insert(column, "?".to_owned());
        }
        for (column, (value, formula)) in cells {
            let (role, named) = (roles.get(&column).copied(), reading.role(&value));
            if matches!(named, Role::Hand | Role::Card | Role::Target) {
                roles.insert(column, named);
            } else if matches!(named, Role::Answer | Role::Index) {
                roles.remove(&column);
            } else if role == Some(Role::Target) && value.parse().is_ok_and(|target: i64| target != 24) {
                target_above = Some((row, column));
            }
            // An answer that was typed with a leading `=` is its formula, whatever that came to.
            let is_answer = reading.size == Size::Answered && role.is_none() && !formula.contains(char::is_alphabetic);
            let shows_formula =
                !formula.is_empty() && (is_answer || value.is_empty() || role.is_none() && value == "#NAME?");
            if shows_formula && !is_answer && (suspect.is_none() || role.is_some()) {
                suspect = Some(LineError::Formula(cell_name(column, number)));
            }
            texts.insert(column, if shows_formula { format!("={formula}") } else { value });
        }
        lines.push((number, texts, suspect));
    }
    // Rows have the cells of the table, but a stray cell far to the right widens only its own.
    let right = lines.iter().filter_map(|(_, texts, _)| texts.range(..left + 32).next_back()).map(|(&at, _)| at).max();
    let line = |(number, texts, suspect): (u64, BTreeMap<u32, String>, _)| {
        let columns = left..=texts.keys().copied().chain(right).max().unwrap_or(left);
        let text = Vec::from_iter(columns.map(|column| texts.get(&column).map_or(String::new(), |text| quoted(text))))
            .join("\t");
        Line { number, text, too_long: false, suspect }
    };
    lines.into_iter().map(line).collect()
}

/// Such as `AZ7`.
fn cell_name(column: u32, row: u64) -> String {
    let places = Vec::from_iter(std::iter::successors(Some(column), |column| (column / 26).checked_sub(1)));
    String::from_iter(places.iter().rev().map(|place| char::from(b'A' + (place % 26) as u8))) + &row.to_string()
}

fn quoted(text: &str) -> String {
    if !text.contains(['"', '\t', '\r', '\n']) {
        return text.into();
    }
    format!("\"{}\"", text.replace('"', "\"\"").replace("\r\n", "\n").replace('\r', "\n"))
}

fn shown(data: &Data) -> String {
    // A date is kept as a count of days, which would pass for a card or a target.
    let Data::DateTime(date) = data else { return data.to_string() };
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    match (date.as_f64() * 86_400.0).round() as i64 {
        // A spreadsheet takes a paper's time, typed as 4:35, for hours and minutes.
        seconds @ 3600..216_000 if seconds % 60 == 0 => format!("{}m{}s", seconds / 3600, seconds / 60 % 60),
        seconds @ 0..216_000 => format!("{}m{}s", seconds / 60, seconds % 60),
        _ => format!("{year}/{month}/{day}"),
    }
}
