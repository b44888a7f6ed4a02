//! The term as a workbook. Shares are numbers that can be sorted and charted, and whatever was typed is text.

use math24_core::i18n::{Language, msg};
use math24_core::records::term::{Column, Term};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::worksheet::PdfError;

pub fn term_workbook(term: &Term, language: Language) -> Result<Vec<u8>, PdfError> {
    write(term, language).map_err(|error| PdfError::Workbook(error.to_string()))
}

fn write(term: &Term, language: Language) -> Result<Vec<u8>, XlsxError> {
    let (bold, text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    let (share, change) = (Format::new().set_num_format("0%"), Format::new().set_num_format("+0%;-0%;0%"));
    let columns = Vec::from_iter(Column::FIRST.into_iter().chain((0..term.days.len()).map(Column::Day)));
    // The counts of hands follow the name.
    let place_of = |place: u16| if place < 2 { place } else { place + 2 };
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(msg!("title-term").text(language))?;
    sheet.write_string_with_format(0, 2, msg!("term-hands").text(language), &bold)?;
    sheet.write_string_with_format(0, 3, msg!("term-solved").text(language), &bold)?;
    for (&column, place) in columns.iter().zip((0..).map(place_of)) {
        let heading = match column {
            Column::Day(day) => term.days[day].to_string(),
            _ => term.heading(column).text(language),
        };
        sheet.write_string_with_format(0, place, heading, &bold)?;
        sheet.set_column_width(place, if matches!(column, Column::Name | Column::Weakest) { 24 } else { 14 })?;
    }
    for (pupil, row) in term.pupils.iter().zip(1..) {
        sheet.write_number(row, 2, pupil.total().hands)?.write_number(row, 3, pupil.total().solved)?;
        for (&column, place) in columns.iter().zip((0..).map(place_of)) {
            let (number, format) = match column {
                Column::Share => (pupil.total().share(), &share),
                Column::Day(day) => (pupil.days[day].share(), &share),
                Column::Trend => (pupil.trend().map(|trend| trend.change() as f64 / 100.0), &change),
                Column::Number | Column::Name | Column::Weakest | Column::Help => (None, &text),
            };
            match number {
                Some(number) => sheet.write_number_with_format(row, place, number, format)?,
                None => sheet.write_string_with_format(row, place, pupil.cell(column).text(language), format)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 2)?.autofilter(0, 0, term.pupils.len() as u32, columns.len() as u16 + 1)?;
    workbook.save_to_buffer()
}
