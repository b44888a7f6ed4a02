//! Saves worksheets and the tables of matches.

use std::path::{Path, PathBuf};

use crate::app::documents::{Document, SavedDocument, WORKSHEET_FILE};
use crate::formats::report_csv;
use crate::formats::worksheet::pdf;
use crate::gui::show;
use crate::i18n::{Message, Say};
use crate::records::MatchReport;
use crate::store::Library;
use crate::store::files::{Destination, free_name, typed_path};
use math24_core::worksheet::Worksheet;

/// `usual_folder` stands in for a blank path.
pub fn save(document: Document, usual_folder: &Path, library: &Library) -> Result<SavedDocument, Message> {
    let resolve = |typed: &str| Some(typed_path(typed)).filter(|path| *path != *"").unwrap_or(usual_folder.into());
    let dated = |folder: &str, kind: &str, report: &MatchReport, extension: &str| {
        let time = show::local_time(report.started_ms, "%Y-%m-%d-%H%M");
        free_name(&resolve(folder).join(format!("math24-{kind}-{time}")), extension)
    };
    match document {
        Document::Worksheet { worksheet, path, may_replace } => {
            let path = resolve(&path);
            let path = if path.is_dir() { path.join(WORKSHEET_FILE) } else { path };
            print(worksheet, if may_replace { path } else { free_name(&path, "pdf") }, library)
        }
        Document::MissedHands { report, language, folder } => {
            let worksheet = Worksheet::of_missed_hands(&report, language, library).map_err(|error| error.message())?;
            print(worksheet, dated(&folder, "missed", &report, "pdf"), library)
        }
        Document::ReportTable { report, folder } => {
            write(&report_csv(&report), dated(&folder, "report", &report, "csv"))
        }
    }
}

fn print(worksheet: Worksheet, path: PathBuf, library: &Library) -> Result<SavedDocument, Message> {
    let (bytes, pages) = pdf(&worksheet, library).map_err(|error| error.message())?;
    let saved = write(&bytes, path)?;
    log::info!("Wrote the worksheet {}: set {}", saved.path, worksheet.seed);
    Ok(SavedDocument { printed: Some((worksheet, pages)), ..saved })
}

fn write(bytes: &[u8], path: PathBuf) -> Result<SavedDocument, Message> {
    Destination::File(path.clone()).save(bytes).map_err(|error| error.message())?;
    let url = url::Url::from_file_path(&path).map(String::from).unwrap_or_default();
    Ok(SavedDocument { path: path.display().to_string(), url, printed: None })
}
