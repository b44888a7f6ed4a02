//! The host's choices on the page of hands, on their way to the room.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use slint::SharedString;

use super::room::Link;
use crate::formats::{HandList, Unread};
use crate::gui::hand_list::{self, Listing, Origin};
use crate::gui::paths::typed_path;
use crate::gui::rules::read_choices;
use crate::gui::show;
use crate::gui::tasks::Latest;
use crate::gui::view::{ListReport, RuleChoices, Tone, VersusHands};
use crate::i18n::msg;
use crate::math::Targets;
use crate::play::versus::Rules;
use crate::play::versus::contender::{Change, Input};
use crate::store::Library;

struct OwnList {
    link: Rc<Link>,
    /// The list that was read last, which a question is about.
    latest: RefCell<Option<Listing>>,
    reading: Latest,
}

pub fn connect(link: &Rc<Link>) {
    let own = Rc::new(OwnList { link: Rc::clone(link), latest: RefCell::default(), reading: Latest::default() });
    own.view().set_report(ListReport::default());
    own.view().on_use_list(call!(own.use_typed(text)));
    own.view().on_load(call!(own.load(path)));
    own.view().on_answer(call!(own.answer(found)));
    link.app.view::<RuleChoices>().on_edited(call!(link.customise()));
}

impl Link {
    fn customise(&self) {
        match self.app.view::<VersusHands>().get_targets().parse::<Targets>() {
            Ok(targets) => (self.send)(Input::Change(Change::House(Some(read_choices(&self.app, targets))))),
            Err(error) => self.warn(&error),
        }
    }
}

impl OwnList {
    fn view(&self) -> VersusHands<'_> {
        self.link.app.view()
    }

    fn use_typed(self: &Rc<Self>, text: SharedString) {
        self.view().set_unsent(false);
        if text.trim().is_empty() {
            self.reading.cancel();
            self.view().set_report(ListReport::default());
            return self.link.with_client(|client| client.list(String::new()));
        }
        self.read(Listing::of(Origin::Typed(text.into())));
    }

    fn load(self: &Rc<Self>, path: SharedString) {
        match typed_path(&path) {
            Some(path) => self.use_file(path),
            None => self.link.app.ask(rfd::AsyncFileDialog::pick_file, call!(self.use_file(path))),
        }
    }

    fn use_file(self: &Rc<Self>, path: PathBuf) {
        self.read(Listing::of(Origin::File(path)));
    }

    fn answer(self: &Rc<Self>, found: bool) {
        if let Some(listing) = self.latest.take() {
            self.read(Listing { choice: hand_list::choice(found), ..listing });
        }
    }

    fn read(self: &Rc<Self>, listing: Listing) {
        let (own, house) = (Rc::clone(self), self.link.house.get());
        let read = move |library: &Library| (listing.read(house, library), listing);
        self.link.app.with_library(read, self.reading.only(move |(list, listing)| own.take(&list, listing)));
    }

    /// The room gets a list only when every line can be played. A file's usable hands go to the box all the same.
    fn take(&self, read: &Result<HandList, Unread>, listing: Listing) {
        let (view, mut report) = (self.view(), hand_list::report(read));
        let mut has_more_to_say = true;
        if let Ok(list) = read {
            let (count, text) = (list.hands.len(), list.text_after(listing.choice));
            if listing.is_file() && count > 0 {
                view.set_text(text.as_str().into());
                view.set_unsent(true);
            }
            if list.left_out.is_empty() && (1..=Rules::MAX_ROUNDS as usize).contains(&count) {
                view.set_unsent(false);
                has_more_to_say = !list.notices.is_empty();
                self.link.with_client(|client| client.list(text));
            } else if list.left_out.is_empty() {
                report.note = show::said(Tone::Warning, &msg!("refusal-list-length", most = Rules::MAX_ROUNDS, count));
            } else {
                let count = list.left_out.len();
                let is_in_box = listing.is_file() && !list.hands.is_empty();
                let next = if is_in_box { msg!("hand-list-rest-in-box") } else { msg!("hand-list-mend-lines", count) };
                report.note = show::note(Tone::Warning, msg!("hand-list-not-in-use"), next);
            }
        }
        view.set_report(report);
        // Done may have closed the page.
        view.set_shown(view.get_shown() || has_more_to_say);
        self.latest.replace(Some(listing));
    }
}
