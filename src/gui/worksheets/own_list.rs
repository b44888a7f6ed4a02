//! The teacher's own list, typed in or loaded from a file, and what is wrong with it.

use std::path::PathBuf;
use std::rc::Rc;

use slint::ModelRc;

use super::{OWN_LIST, Worksheets};
use crate::files::{FileError, HandList, Source};
use crate::gui::show;
use crate::gui::view::{Note, Screen, Tone};
use crate::gui::wording::IntoPhrase;
use crate::store::Library;
use crate::words::{Message, Say, msg};

const NAMED_LINES: usize = 20;

impl Worksheets {
    pub(super) fn takes_own_list(&self) -> bool {
        self.list.borrow().is_none() && self.view().get_source() == OWN_LIST
    }

    pub(super) fn check_own_hands(self: &Rc<Self>) {
        let Some(house) = self.house().ok().filter(|_| self.takes_own_list()) else { return };
        let text = String::from(self.view().get_own_hands());
        let read = move |library: &Library| HandList::typed(&text, house, library);
        self.app.with_library_in_turn(&self.checking, read, call!(self.show_own_hands(list)));
    }

    pub(super) fn pick_hands(self: &Rc<Self>) {
        self.app.ask(rfd::AsyncFileDialog::pick_file, call!(self.load_hands(path)));
    }

    pub(super) fn take_dropped(self: &Rc<Self>, path: PathBuf) {
        if self.app.is_at(Screen::Worksheets) {
            self.list.take();
            self.view().set_list(Message::default().phrase());
            self.view().set_source(OWN_LIST);
            self.show_rules();
            self.load_hands(path);
        }
    }

    fn load_hands(self: &Rc<Self>, path: PathBuf) {
        let house = match self.house() {
            Ok(house) => house,
            Err(error) => return self.view().set_own_note(show::said(Tone::Warning, &error)),
        };
        let read = move |library: &Library| HandList::of_file(&Source::File(path), house, library);
        self.app.with_library_in_turn(&self.checking, read, call!(self.show_loaded(list)));
    }

    /// The wrong file, with no hand in it, doesn't wipe out what was typed.
    fn show_loaded(&self, list: Result<HandList, FileError>) {
        if let Some(list) = list.as_ref().ok().filter(|list| !list.hands.is_empty()) {
            self.view().set_own_hands(list.to_text().into());
        }
        self.show_own_hands(list);
    }

    fn show_own_hands(&self, list: Result<HandList, FileError>) {
        let view = self.view();
        let HandList { hands, left_out, notices, .. } = match list {
            Ok(list) => list,
            Err(error) => {
                view.set_left_out(ModelRc::default());
                return view.set_own_note(show::said(Tone::Warning, &error));
            }
        };
        let usable = msg!("worksheets-usable-hands", count = hands.len());
        view.set_own_note(match left_out.len() {
            0 if hands.is_empty() => Note::default(),
            0 => show::note(Tone::Good, Message::default(), usable),
            count => show::note(Tone::Warning, usable, msg!("worksheets-left-out", count)),
        });
        let lines = left_out.iter().map(|line| line.message().sentence());
        let passed_over = notices
            .iter()
            .map(crate::gui::load_file::passed_over)
            .map(|(text, why)| show::joined([Message::plain(text), why]));
        view.set_left_out(show::model(passed_over.chain(lines).take(NAMED_LINES).map(IntoPhrase::phrase)));
    }
}
