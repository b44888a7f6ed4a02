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
    let Arranged { sheets, repeats } = worksheet.problems(lookup)?;
    let words = Words::of(worksheet, &Vec::from_iter(sheets.iter().flatten().map(|problem| problem.hand)));
    let mut pdf = Pdf::new(worksheet.paper, &words.title, worksheet.language)?;
    let sheet_pages = sheets.iter().zip(1..).map(|(problems, number)| sheet::draw(&mut pdf, &words, number, problems));
    let puzzle =
        |hand: Rated| Puzzle::Classic { hand: hand.cards.into(), target: hand.target, rules: worksheet.house.rules };
    let hands = sheets.iter().flatten().map(|problem| puzzle(problem.hand)).collect();
    let pages = Pages { sheets: sheet_pages.sum(), key: key::draw(&mut pdf, &words, &sheets), repeats, hands };
    Ok((pdf.finish()?, pages))
}

pub fn missed_hands_pdf(report: &MatchReport, language: Language, lookup: &dyn Lookup) -> Result<Vec<u8>, PdfError> {
    Ok(pdf(&Worksheet::of_missed_hands(report, language, lookup)?, lookup)?.0)
}
