//! The Reports screen: how each pupil of a hosted match did on each hand.

mod rows;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use slint::{SharedString, ToSharedString};

use super::paths::{file_url, free_name, typed_path};
use super::tasks::Latest;
use super::view::{Lang, Note, ReportView, Screen, Tone};
use super::{App, show, wording};
use crate::formats::worksheet::{Hands, Worksheet, WorksheetError};
use crate::formats::{Destination, report_csv};
use crate::i18n::{Message, msg};
use crate::records::MatchReport;
use crate::store::Library;
use crate::store::player::{Player, SavedReport};

const MATCHES_ON_A_PAGE: usize = 8;
const HARDEST_SHOWN: usize = 3;

struct Reports {
    app: Rc<App>,
    page: Cell<usize>,
    shown: RefCell<Option<MatchReport>>,
    /// The one that was just saved.
    worksheet: RefCell<Option<Worksheet>>,
    listing: Latest,
    loading: Latest,
    saving: Latest,
}

pub fn connect(app: &Rc<App>) {
    let (page, shown, worksheet, listing, loading, saving) = Default::default();
    let screen = Rc::new(Reports { app: Rc::clone(app), page, shown, worksheet, listing, loading, saving });
    let view = screen.view();
    view.on_choose(call!(screen.choose(id)));
    view.on_turn(call!(screen.turn(older)));
    view.on_open_pupil(call!(screen.open_pupil(index)));
    view.on_browse(call!(screen.browse()));
    view.on_save_csv(call!(screen.save_csv()));
    view.on_save_worksheet(call!(screen.save_worksheet()));
    view.on_edit_worksheet(call!(screen.edit_worksheet()));
    app.on_open(Screen::Report, call!(screen.open()));
}

impl Reports {
    fn view(&self) -> ReportView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        if self.view().get_folder().is_empty() {
            self.view().set_folder(self.app.documents_folder().display().to_shared_string());
        }
        self.list(0);
        self.load(None);
    }

    fn turn(self: &Rc<Self>, older: bool) {
        self.list(self.page.get().saturating_add_signed(if older { 1 } else { -1 }));
    }

    fn list(self: &Rc<Self>, page: usize) {
        self.page.set(page);
        // One more than a page tells whether there is another.
        let read = move |player: &Player| {
            Ok(Vec::from_iter(player.reports()?.skip(page * MATCHES_ON_A_PAGE).take(MATCHES_ON_A_PAGE + 1)))
        };
        self.app.with_player(read, self.listing.only(call!(self.show_list(saved))));
    }

    fn show_list(&self, saved: Option<Vec<SavedReport>>) {
        let (view, saved) = (self.view(), saved.unwrap_or_default());
        view.set_has_newer(self.page.get() > 0);
        view.set_has_older(saved.len() > MATCHES_ON_A_PAGE);
        view.set_matches(show::model(saved.iter().take(MATCHES_ON_A_PAGE).map(|saved| rows::listed(&saved.report))));
    }

    fn choose(self: &Rc<Self>, id: SharedString) {
        self.app.release_focus();
        self.load(Some(id.into()));
    }

    fn load(self: &Rc<Self>, id: Option<String>) {
        let read = move |player: &Player| {
            Ok(player.reports()?.find(|saved| id.as_ref().is_none_or(|id| *id == saved.report.id)))
        };
        self.app.with_player(read, self.loading.only(call!(self.show(saved))));
    }

    fn show(&self, saved: Option<Option<SavedReport>>) {
        let view = self.view();
        view.set_loaded(true);
        view.set_choosing(false);
        view.set_first_hand(0);
        view.set_opened(-1);
        self.saving.cancel();
        self.show_outcome(Note::default(), SharedString::new(), None);
        let Some(SavedReport { report, unreadable }) = saved.flatten() else {
            return view.set_shown(Default::default());
        };
        let warning = (unreadable > 0).then(|| show::said(Tone::Warning, &msg!("report-damaged", unreadable)));
        let is_unsaved = self.app.library.player().unsaved_rounds(Some(&report.id)) > 0;
        let unsaved = is_unsaved.then(|| show::note(Tone::Warning, Message::default(), msg!("report-not-saved")));
        view.set_warning(unsaved.or(warning).unwrap_or_default());
        view.set_shown(rows::listed(&report));
        view.set_hands(show::model(report.rounds.iter().map(rows::hand)));
        view.set_hardest(show::model(report.hardest().into_iter().take(HARDEST_SHOWN).map(rows::hand)));
        view.set_pupils(show::model(report.pupils().iter().map(|pupil| rows::pupil(&report, pupil))));
        self.shown.replace(Some(report));
    }

    /// Any index but that of a pupil closes the one that is open.
    fn open_pupil(&self, index: i32) {
        let answers = |report: &MatchReport| Some(rows::answers(report, report.pupils().get(index as usize)?));
        self.view().set_answers(self.shown.borrow().as_ref().and_then(answers).unwrap_or_default());
        self.view().set_opened(index);
    }

    fn browse(self: &Rc<Self>) {
        let screen = Rc::clone(self);
        let chosen = move |folder: PathBuf| screen.view().set_folder(folder.display().to_shared_string());
        self.app.ask(rfd::AsyncFileDialog::pick_folder, chosen);
    }

    fn save_csv(self: &Rc<Self>) {
        self.save("report", "csv", |report, file, _| {
            file.save(&report_csv(report))?;
            Ok(None)
        });
    }

    fn save_worksheet(self: &Rc<Self>) {
        let language = wording::language_at(self.app.view::<Lang>().get_current());
        self.save("missed", "pdf", move |report, file, library| {
            let worksheet = Worksheet::of_missed_hands(report, language, library)?;
            worksheet.write(file, library)?;
            Ok(Some(worksheet))
        });
    }

    fn save(
        self: &Rc<Self>,
        kind: &str,
        extension: &'static str,
        write: impl FnOnce(&MatchReport, &Destination, &Library) -> Result<Option<Worksheet>, WorksheetError>
        + Send
        + 'static,
    ) {
        let Some(report) = self.shown.borrow().clone() else { return };
        let folder = typed_path(&self.view().get_folder()).unwrap_or_else(|| self.app.documents_folder());
        let wanted = folder.join(format!("math24-{kind}-{}", rows::started(&report).format("%Y-%m-%d-%H%M")));
        let work = move |library: &Library| {
            let path = free_name(&wanted, extension);
            write(&report, &Destination::File(path.clone()), library).map(|worksheet| (path, worksheet))
        };
        self.app.with_library(work, self.saving.only(call!(self.show_saved(outcome))));
    }

    fn show_saved(&self, outcome: Result<(PathBuf, Option<Worksheet>), WorksheetError>) {
        match outcome {
            Ok((path, worksheet)) => {
                let saved = show::note(Tone::Good, Message::default(), msg!("saved-as", path = &path));
                self.show_outcome(saved, file_url(&path).into(), worksheet);
            }
            Err(error) => self.show_outcome(show::said(Tone::Warning, &error), SharedString::new(), None),
        }
    }

    fn show_outcome(&self, note: Note, url: SharedString, worksheet: Option<Worksheet>) {
        let view = self.view();
        view.set_outcome(note);
        view.set_url(url);
        view.set_saved_worksheet(worksheet.is_some());
        self.worksheet.replace(worksheet);
    }

    fn edit_worksheet(&self) {
        let Some(Worksheet { hands: Hands::Listed(hands), house, .. }) = self.worksheet.borrow().clone() else {
            return;
        };
        self.app.to_print.replace(Some((house, hands)));
        // The room may still be open behind the report.
        self.app.look_aside_at(Screen::Worksheets);
    }
}
