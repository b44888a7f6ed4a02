//! The file that each document becomes.

use chrono::{DateTime, Datelike, TimeZone};
use math24_core::app::documents::{Document, WORKSHEET_FILE};
use math24_core::puzzle::Lookup;
use math24_core::records::MatchReport;
use math24_core::worksheet::{Pages, Worksheet};

use crate::worksheet::{PdfError, pdf, pdf_of_all};
use crate::{report_csv, week_pdf};

pub struct DocumentFile {
    /// What it is called unless the teacher has named it, with its extension.
    pub name: String,
    pub bytes: Vec<u8>,
    /// What it holds, if it is a worksheet.
    pub printed: Option<(Worksheet, Pages)>,
}

impl DocumentFile {
    /// The files of a match are named after its start, in this time zone.
    pub fn of(document: &Document, zone: &impl TimeZone, lookup: &dyn Lookup) -> Result<DocumentFile, PdfError> {
        let start = |report: &MatchReport| {
            let start = DateTime::from_timestamp_millis(report.started_ms).unwrap_or_default();
            start.with_timezone(zone).naive_local().format("%Y-%m-%d-%H%M")
        };
        let (name, worksheet) = match document {
            Document::Worksheet { worksheet, .. } => (WORKSHEET_FILE.into(), worksheet.clone()),
            Document::MissedHands { report, language, .. } => {
                let name = format!("math24-missed-{}.pdf", start(report));
                (name, Worksheet::of_missed_hands(report, *language, lookup)?)
            }
            Document::Mistakes { puzzles, language, day } => {
                let seed = u64::from(day.num_days_from_ce().unsigned_abs()) * 100;
                let worksheets = Worksheet::of_mistakes(puzzles, *language, seed, lookup);
                let (bytes, pages) = pdf_of_all(&worksheets, lookup)?;
                let printed = worksheets.into_iter().next().map(|first| (first, pages));
                return Ok(DocumentFile { name: format!("math24-mistakes-{day}.pdf"), bytes, printed });
            }
            Document::ReportTable { report, .. } => {
                let name = format!("math24-report-{}.csv", start(report));
                return Ok(DocumentFile { name, bytes: report_csv(report), printed: None });
            }
            Document::Term { term, file, language, paper, .. } => {
                return crate::term::file(term, *file, *language, *paper);
            }
            Document::Week { page, paper, .. } => {
                let child = page.name.text(page.language);
                let words = child.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
                let name =
                    format!("math24-week-{}{}.pdf", String::from_iter(words.flat_map(|it| [it, "-"])), page.last_day);
                return Ok(DocumentFile { name, bytes: week_pdf(std::slice::from_ref(page), *paper)?, printed: None });
            }
        };
        let (bytes, pages) = pdf(&worksheet, lookup)?;
        Ok(DocumentFile { name, bytes, printed: Some((worksheet, pages)) })
    }
}
