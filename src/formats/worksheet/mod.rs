//! Prints a worksheet and its answer key as a PDF.

pub(crate) mod canvas;
mod key;
mod objects;
mod sheet;
mod typeface;
mod words;

use canvas::Pdf;
use math24_core::i18n::{Language, Say, escaped, msg, with_messages};
use math24_core::puzzle::{Lookup, Puzzle, Rated};
use math24_core::records::MatchReport;
use math24_core::worksheet::{Arranged, Pages, Worksheet, WorksheetError};
use words::Words;

with_messages! {
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum PdfError {
        #[error(transparent)]
        Worksheet(#[from] cause: WorksheetError) => cause.message(),
        /// The font lacks this letter of the title.
        Unprintable(missing: char) => msg!("worksheet-unprintable", missing = escaped(missing)),
        Font(cause: String) => msg!("worksheet-pdf", cause),
    }
}

pub fn pdf(worksheet: &Worksheet, lookup: &dyn Lookup) -> Result<(Vec<u8>, Pages), PdfError> {
    pdf_of_all(std::slice::from_ref(worksheet), lookup)
}

/// All their sheets, and then all their keys. The paper, the title and the language are those of the first.
pub(crate) fn pdf_of_all(worksheets: &[Worksheet], lookup: &dyn Lookup) -> Result<(Vec<u8>, Pages), PdfError> {
    let (mut parts, mut pages) = (Vec::new(), Pages { sheets: 0, key: 0, repeats: 0, hands: Vec::new() });
    for worksheet in worksheets {
        let Arranged { sheets, repeats } = worksheet.problems(lookup)?;
        let (hands, rules) = (Vec::from_iter(sheets.iter().flatten().map(|it| it.hand)), worksheet.house.rules);
        let puzzle = |hand: &Rated| Puzzle::Classic { hand: hand.cards.into(), target: hand.target, rules };
        pages.hands.extend(hands.iter().map(puzzle));
        pages.repeats += repeats;
        parts.push((Words::of(worksheet, &hands), sheets));
    }
    let (first, _) = parts.first().ok_or(WorksheetError::ShortList { available: 0 })?;
    let mut pdf = Pdf::new(first.worksheet.paper, &first.title, first.worksheet.language)?;
    for (words, sheets) in &parts {
        for (problems, number) in sheets.iter().zip(1..) {
            pages.sheets += sheet::draw(&mut pdf, words, number, problems);
        }
    }
    for (words, sheets) in &parts {
        pages.key += key::draw(&mut pdf, words, sheets);
    }
    Ok((pdf.finish()?, pages))
}

pub fn missed_hands_pdf(report: &MatchReport, language: Language, lookup: &dyn Lookup) -> Result<Vec<u8>, PdfError> {
    Ok(pdf(&Worksheet::of_missed_hands(report, language, lookup)?, lookup)?.0)
}
