//! What is saved and printed from a class's term.

mod missed;
mod parents;
mod workbook;

use math24_core::app::documents::TermFile;
use math24_core::i18n::{Language, Message};
use math24_core::records::term::{PupilTerm, Term};
use math24_core::worksheet::Paper;

pub use workbook::term_workbook;

use crate::DocumentFile;
use crate::worksheet::PdfError;

/// It is named after the class and its last sitting.
pub(crate) fn file(term: &Term, file: TermFile, language: Language, paper: Paper) -> Result<DocumentFile, PdfError> {
    let (kind, extension, bytes) = match file {
        TermFile::Workbook => ("term", "xlsx", term_workbook(term, language)?),
        TermFile::Parents => ("parents", "pdf", parents::pdf(term, language, paper)?),
        TermFile::MissedHands => ("missed", "pdf", missed::pdf(term, language, paper)?),
    };
    let words = term.class.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.map(String::from).chain(term.days.last().map(ToString::to_string)));
    Ok(DocumentFile { name: format!("math24-{kind}-{}.{extension}", words.join("-")), bytes, printed: None })
}

/// What tops a pupil's page. Her name is last, so that a letter which the font lacks can be added by hand.
fn addressee(term: &Term, pupil: &PupilTerm) -> Message {
    let parts = [term.class.as_str(), &pupil.pupil.number, pupil.pupil.name.as_str()];
    Message::joined(parts.into_iter().filter(|part| !part.is_empty()).map(Message::plain))
}
