//! Reads the reports of hosted matches, and the log.

use std::ops::Range;
use std::path::Path;

use crate::app::Reply;
use crate::app::screens::log::LogRequest;
use crate::app::screens::reports::FoundReport;
use crate::i18n::Say;
use crate::records::Class;
use crate::store::player_db::SavedReport;
use crate::store::{self, Library, log_page};

pub fn reports(places: Range<usize>, library: &Library) -> Reply {
    let reports = library.player_db().reports_at(places).map_err(|error| error.message());
    Reply::Reports(reports.map(|all| all.into_iter().map(|saved| saved.report).collect()))
}

pub fn report(id: Option<String>, library: &Library) -> Reply {
    let found = |SavedReport { report, unreadable }| {
        let unsaved_rounds = library.player_db().unsaved_rounds(Some(&report.id));
        FoundReport { report, damaged_rounds: unreadable, unsaved_rounds }
    };
    let saved = match id {
        Some(id) => library.player_db().report(&id),
        None => library.player_db().reports_at(0..1).map(|mut latest| latest.pop()),
    };
    Reply::Report(saved.map(|saved| saved.map(found)).map_err(|error| error.message()))
}

pub fn term(class: &Class, has_all_terms: bool, library: &Library) -> Reply {
    Reply::Term(library.player_db().term(class, has_all_terms).map(Box::new).map_err(|error| error.message()))
}

pub fn log(request: LogRequest, path: &Path) -> Reply {
    Reply::Log {
        page: log_page::read(path, request).map_err(|error| error.message()),
        path: path.display().to_string(),
        write_failure: store::log::failure().map(String::from),
    }
}
