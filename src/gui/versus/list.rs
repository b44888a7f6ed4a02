//! The host's choices on the page of hands, on their way to the room.

use std::path::PathBuf;
use std::rc::Rc;

use slint::SharedString;

use super::room::Link;
use crate::files::{FileError, HandList, Source};
use crate::gui::paths::typed_path;
use crate::gui::rules::read_choices;
use crate::gui::view::{RuleChoices, VersusHands};
use crate::math::Targets;
use crate::net::server::Limits;
use crate::play::versus::Rules;
use crate::play::versus::contender::{Change, Input};
use crate::store::Library;
use crate::words::msg;

pub fn connect(link: &Rc<Link>) {
    let hands = link.app.view::<VersusHands>();
    hands.on_use_list(call!(link.use_list(text)));
    hands.on_load(call!(link.load(path)));
    link.app.view::<RuleChoices>().on_edited(call!(link.customise()));
}

impl Link {
    fn customise(&self) {
        match self.app.view::<VersusHands>().get_targets().parse::<Targets>() {
            Ok(targets) => (self.send)(Input::Change(Change::House(Some(read_choices(&self.app, targets))))),
            Err(error) => self.warn(&error),
        }
    }

    fn use_list(&self, text: SharedString) {
        self.app.view::<VersusHands>().set_unsent(false);
        // A longer message would end the connection. JSON may double its length.
        if text.len() > Limits::default().message_bytes / 4 {
            let count = text.lines().count();
            return self.warn(&msg!("refusal-list-length", most = Rules::MAX_ROUNDS, count));
        }
        self.with_client(|client| client.list(text.into()));
    }

    fn load(self: &Rc<Self>, path: SharedString) {
        match typed_path(&path) {
            Some(path) => self.read(path),
            None => self.app.ask(rfd::AsyncFileDialog::pick_file, call!(self.read(path))),
        }
    }

    fn read(self: &Rc<Self>, path: PathBuf) {
        let house = self.house.get();
        let read = move |library: &Library| HandList::of_file(&Source::File(path), house, library);
        self.app.with_library(read, call!(self.take_file(list)));
    }

    /// The usable hands go to the box, where a list that is too long can be cut down.
    fn take_file(&self, read: Result<HandList, FileError>) {
        let list = match read {
            Ok(list) => list,
            Err(why) => return self.warn(&why),
        };
        self.app.view::<VersusHands>().set_text(list.to_text().into());
        self.app.view::<VersusHands>().set_unsent(true);
        match list.left_out.first() {
            Some(line) => self.warn(&msg!("class-left-out", count = list.left_out.len(), first = line)),
            None if list.hands.is_empty() => {
                self.warn(&msg!("refusal-list-length", most = Rules::MAX_ROUNDS, count = 0))
            }
            None => self.use_list(list.to_text().into()),
        }
    }
}
