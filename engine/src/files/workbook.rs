//! The sheets of a workbook, as the lines that saving each as tab-separated text would give.

use std::borrow::Cow;
use std::cell::Cell;
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use calamine::{Data, Range, Reader, SheetType, SheetVisible};

use super::FileError;
use super::input::Input;
use super::lines::Line;

/// The sheets that have cells, or the one that is wanted, by name. Hidden ones come last.
pub fn sheets(mut input: Input, wanted: Option<&str>) -> Result<Vec<(String, Vec<Line>)>, FileError> {
    let read = without_panic(|| read_sheets(&mut input, wanted));
    read.unwrap_or_else(|| Err(FileError::Workbook(input.name, "damaged".into())))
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

fn read_sheets(input: &mut Input, wanted: Option<&str>) -> Result<Vec<(String, Vec<Line>)>, FileError> {
    let bytes = input.read_whole()?.ok_or(FileError::WorkbookTooLarge)?;
    let failed = |cause: calamine::Error| FileError::Workbook(input.name.clone(), cause.to_string());
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(failed)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && wanted.is_none_or(|name| name.eq_ignore_ascii_case(&sheet.name))
    });
    if let (Some(name), []) = (wanted, &sheets[..]) {
        return Err(FileError::NoSheet(name.into()));
    }
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let read = sheets.into_iter().map(|sheet| Ok((rows(&workbook.worksheet_range(&sheet.name)?), sheet.name)));
    let read: Vec<_> = read.collect::<Result<_, _>>().map_err(failed)?;
    Ok(read.into_iter().filter(|(rows, _)| !rows.is_empty()).map(|(rows, name)| (name, rows)).collect())
}

fn rows(range: &Range<Data>) -> Vec<Line> {
    let first = range.start().map_or(0, |(row, _)| u64::from(row)) + 1;
    let text = |row: &[Data]| Vec::from_iter(row.iter().map(cell)).join("\t");
    range.rows().zip(first..).map(|(row, number)| Line { number, text: text(row), too_long: false }).collect()
}

fn cell(data: &Data) -> Cow<'_, str> {
    match data {
        Data::String(text) if text.contains(['"', '\t', '\r', '\n']) => {
            format!("\"{}\"", text.replace('"', "\"\"").replace("\r\n", "\n").replace('\r', "\n")).into()
        }
        // A date is kept as a count of days, which would pass for a card or a target.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}/{month}/{day}").into()
        }
        other => other.to_string().into(),
    }
}
