//! Prints a worksheet and its answer key as a PDF.

pub(crate) mod canvas;
mod contest;
mod key;
mod objects;
mod picture;
mod sheet;
mod typeface;
mod words;

use canvas::Pdf;
use math24_core::i18n::{Language, Say, escaped, msg, with_messages};
use math24_core::puzzle::{Lookup, Puzzle, Rated};
use math24_core::records::{MatchReport, PrintedPaper};
use math24_core::worksheet::{Pages, Preview, Problem, Worksheet, WorksheetError};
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
        Workbook(cause: String) => msg!("term-workbook-failed", cause),
    }
}

pub fn pdf(worksheet: &Worksheet, lookup: &dyn Lookup) -> Result<(Vec<u8>, Pages), PdfError> {
    pdf_of_all(std::slice::from_ref(worksheet), lookup)
}

/// A page of that PDF, counted from 0. Past the end, it is the first.
pub fn preview(worksheet: &Worksheet, page: usize, lookup: &dyn Lookup) -> Result<Preview, PdfError> {
    let (pdf, pages) = lay_out(std::slice::from_ref(worksheet), Some(page), lookup)?;
    match pdf.svg {
        Some(svg) => Ok(Preview { svg, page, pages }),
        None => preview(worksheet, 0, lookup),
    }
}

/// All their sheets, and then all their keys. The paper, the title and the language are those of the first.
pub(crate) fn pdf_of_all(worksheets: &[Worksheet], lookup: &dyn Lookup) -> Result<(Vec<u8>, Pages), PdfError> {
    let (pdf, pages) = lay_out(worksheets, None, lookup)?;
    Ok((pdf.finish()?, pages))
}

fn lay_out(worksheets: &[Worksheet], pictured: Option<usize>, lookup: &dyn Lookup) -> Result<(Pdf, Pages), PdfError> {
    let hands_of = |problems: &[Problem]| Vec::from_iter(problems.iter().map(|problem| problem.hand));
    let mut sets = Vec::new();
    for worksheet in worksheets {
        let parts = worksheet.parts(lookup)?;
        let hands = Vec::from_iter(parts.iter().flat_map(|(_, part)| &part.sheets).flat_map(|sheet| hands_of(sheet)));
        sets.push((Words::of(worksheet, &hands), hands, parts));
    }
    let (first, ..) = sets.first().ok_or(WorksheetError::ShortList { available: 0 })?;
    let mut pdf = Pdf::new(first.worksheet.paper, &first.title, first.worksheet.language)?;
    pdf.pictured = pictured;
    let (mut pages, mut keys) = (Pages::default(), Vec::new());
    for (set, hands, parts) in &sets {
        let (mut sheets, rules) = (Vec::new(), set.worksheet.house.rules);
        let puzzle = |hand: &Rated| Puzzle::Classic { hand: hand.cards.into(), target: hand.target, rules };
        let draw = if set.worksheet.is_contest { contest::draw } else { sheet::draw };
        for (part, arranged) in parts {
            let words = Words::of(part, hands);
            for problems in &arranged.sheets {
                let number = sheets.len() + 1;
                pages.sheets += draw(&mut pdf, &words, number, problems);
                let hands = Vec::from_iter(hands_of(problems).iter().map(puzzle));
                pages.papers.push(PrintedPaper { level: words.level, hands });
                sheets.push((words.key_heading(number), problems.as_slice()));
            }
            pages.repeats += arranged.repeats;
        }
        pages.hands.extend(hands.iter().map(puzzle));
        if set.worksheet.has_three_levels {
            pages.lacking_levels += Worksheet::LEVELS - parts.len();
        }
        keys.push((set, sheets));
    }
    for (words, sheets) in keys {
        pages.key += key::draw(&mut pdf, words, &sheets);
    }
    Ok((pdf, pages))
}

pub fn missed_hands_pdf(report: &MatchReport, language: Language, lookup: &dyn Lookup) -> Result<Vec<u8>, PdfError> {
    Ok(pdf(&Worksheet::of_missed_hands(report, language, lookup)?, lookup)?.0)
}
