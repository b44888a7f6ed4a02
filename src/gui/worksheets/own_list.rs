//! The teacher's own list, typed in or loaded from a file, and what is wrong with it.

use std::path::PathBuf;
use std::rc::Rc;

use super::{OWN_LIST, Worksheets};
use crate::formats::{HandList, Unread};
use crate::gui::hand_list::{self, Listing, Origin};
use crate::gui::show;
use crate::gui::view::{ListReport, Note, Screen, Tone};
use crate::gui::wording::IntoPhrase;
use crate::i18n::Message;
use crate::store::Library;

impl Worksheets {
    pub(super) fn takes_own_list(&self) -> bool {
        self.list.borrow().is_none() && self.view().get_source() == OWN_LIST
    }

    /// What was chosen for the list as it was may not hold for what it has become.
    pub(super) fn edit_own_hands(self: &Rc<Self>) {
        self.own.replace(self.typed_hands());
        self.check_own_hands();
    }

    fn typed_hands(&self) -> Listing {
        Listing::of(Origin::Typed(self.view().get_own_hands().into()))
    }

    pub(super) fn answer(self: &Rc<Self>, found: bool) {
        self.own.borrow_mut().choice = hand_list::choice(found);
        self.view().set_outcome(Note::default());
        self.check_own_hands();
    }

    pub(super) fn check_own_hands(self: &Rc<Self>) {
        let Some(house) = self.house().ok().filter(|_| self.takes_own_list()) else { return };
        let (screen, listing) = (Rc::clone(self), self.own.borrow().clone());
        let read = move |library: &Library| (listing.read(house, library), listing);
        self.app
            .with_library_in_turn(&self.checking, read, move |(list, listing)| screen.show_own_hands(&list, &listing));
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
        if let Err(error) = self.house() {
            let note = show::said(Tone::Warning, &error);
            return self.view().set_own_report(ListReport { note, ..ListReport::default() });
        }
        self.own.replace(Listing::of(Origin::File(path)));
        self.check_own_hands();
    }

    /// Once a file is read, the box is the list. The wrong file, with no hand in it, doesn't wipe out what was typed.
    fn show_own_hands(&self, read: &Result<HandList, Unread>, listing: &Listing) {
        if listing.is_file() && !matches!(read, Err(Unread::Asks(_))) {
            if let Some(list) = read.as_ref().ok().filter(|list| !list.hands.is_empty()) {
                self.view().set_own_hands(list.text_after(listing.choice).into());
            }
            self.own.replace(self.typed_hands());
        }
        self.view().set_own_report(hand_list::report(read));
    }
}
