//! Who is playing: switching, their name field, and the question that a newcomer is asked.

use std::cell::RefCell;
use std::rc::Rc;

use super::players::{self, typed_name};
use super::tasks::Latest;
use super::view::{Phrase, PlayerFace, Playing, Screen, SettingsView};
use super::wording::IntoPhrase;
use super::{App, settings, show};
use crate::i18n::Say;
use crate::puzzle::Preset;
use crate::records::{Picture, Profile, Roster};
use crate::store::player::Player;

const QUESTION_SKIPPED: &str = "first-question-skipped";
/// In the order of `FirstQuestion`'s answers.
const ANSWERS: [Preset; 3] = [Preset::FirstSums, Preset::TimesTables, Preset::Classic];

#[derive(Default)]
pub struct Players {
    roster: RefCell<Roster>,
    reading: Latest,
    asking: Latest,
    /// The player as they were before their name was typed on this screen: half a name is no former name.
    before_typing: RefCell<Option<Profile>>,
}

pub fn connect(app: &Rc<App>) {
    app.view::<SettingsView>().on_name_edited(call!(app.name_typed(typed)));
    app.view::<Playing>().on_answer(call!(app.answer_question(index)));
    app.on_open(Screen::Home, call!(app.drop_answered_question()));
}

pub fn face(profile: &Profile) -> PlayerFace {
    PlayerFace { name: show::name(&profile.name).phrase(), picture: show::place(&Picture::ALL, profile.picture) }
}

impl App {
    pub(super) fn roster(&self) -> Roster {
        let mut roster = self.players.roster.borrow().clone();
        roster.put(self.profile());
        roster
    }

    /// Another program may have added players.
    pub(super) fn read_roster(self: &Rc<App>) {
        let app = Rc::clone(self);
        let read = self.players.reading.only(move |roster: Option<Roster>| {
            roster.into_iter().for_each(|roster| *app.players.roster.borrow_mut() = roster);
            players::show_players(&app);
        });
        self.with_player(Player::roster, read);
    }

    pub(super) fn put_profile(self: &Rc<App>, profile: Profile) {
        self.note_profile(&profile);
        if profile.is(&self.profile()) {
            self.stored.borrow_mut().profile = profile.clone();
            self.show_name();
        }
        self.write(move |player| player.put_profile(&profile));
    }

    /// Call it while no mode is in play.
    pub(super) fn switch_to(self: &Rc<App>, profile: Profile) {
        self.note_profile(&profile);
        settings::follow_player(self, || self.stored.borrow_mut().profile = profile.clone());
        self.write(move |player| player.choose(&profile));
        self.greet();
    }

    fn note_profile(&self, profile: &Profile) {
        self.players.reading.cancel();
        let mut roster = self.roster();
        roster.put(profile.clone());
        self.players.roster.replace(roster);
    }

    /// Shows who is playing, and asks them the first question if they are new.
    pub(super) fn greet(self: &Rc<App>) {
        self.show_name();
        self.view::<Playing>().set_asks(false);
        let app = Rc::clone(self);
        let ask = self.players.asking.only(move |is_old_hand: Option<bool>| {
            app.view::<Playing>().set_asks(is_old_hand == Some(false));
            app.drop_answered_question();
            app.read_roster();
        });
        // The first read of an older release's records indexes them, which no screen should wait for.
        self.with_own(|own| own.played_an_older_release(), ask);
    }

    /// Choosing rules anywhere answers it.
    fn drop_answered_question(&self) {
        if self.has_chosen_house() || self.setting(QUESTION_SKIPPED).is_some() {
            self.view::<Playing>().set_asks(false);
        }
    }

    fn answer_question(self: &Rc<App>, index: i32) {
        match show::chosen(&ANSWERS, index) {
            Some(preset) => self.set_house(preset.house()),
            None => self.remember(QUESTION_SKIPPED, "yes"),
        }
        self.release_focus();
        self.open(Screen::Home);
    }

    pub(super) fn show_name(&self) {
        let (profile, field) = (self.profile(), self.view::<SettingsView>());
        self.view::<Playing>().set_face(face(&profile));
        if self.players.before_typing.borrow().is_none() {
            self.view::<Playing>().set_named(!profile.name.is_nameless());
            field.set_name(show::label_if(!profile.name.is_nameless(), &profile.name));
            field.set_name_problem(Phrase::default());
        }
    }

    /// While what is typed can't be had, the player has the name that they had before.
    fn name_typed(self: &Rc<App>, typed: impl AsRef<str>) {
        if self.players.before_typing.borrow().is_none() {
            let app = Rc::clone(self);
            self.when_leaving(move || {
                app.players.before_typing.take();
                app.show_name();
            });
        }
        let before = self.players.before_typing.borrow_mut().get_or_insert_with(|| self.profile()).clone();
        let renamed = typed_name(typed.as_ref())
            .and_then(|name| self.roster().renamed(&before, name).map_err(|refusal| refusal.message()));
        self.view::<SettingsView>().set_name_problem(renamed.clone().err().unwrap_or_default().phrase());
        self.put_profile(renamed.unwrap_or(before));
    }
}
