//! The Players screen: picking, adding and editing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::playing::face;
use super::view::{Phrase, PlayersView, Playing, Screen, Shell};
use super::wording::IntoPhrase;
use super::{App, show};
use crate::i18n::{Message, Say};
use crate::records::{Name, NameError, Picture, Profile};
use crate::store::player::new_player_id;

struct PlayersScreen {
    app: Rc<App>,
    /// The screen that asked for a change.
    origin: Cell<Screen>,
    /// `None` while a player is being added.
    edited: RefCell<Option<Profile>>,
}

pub fn connect(app: &Rc<App>) {
    let screen = Rc::new(PlayersScreen { app: Rc::clone(app), origin: Cell::new(Screen::Home), edited: None.into() });
    let view = screen.view();
    view.on_pick(call!(screen.pick(index)));
    view.on_add(call!(screen.add()));
    view.on_edit(call!(screen.edit(index)));
    view.on_save(call!(screen.save()));
    view.on_remove(call!(screen.remove()));
    app.view::<Playing>().on_change(call!(screen.visit()));
    app.on_open(Screen::Players, call!(screen.open()));
}

/// What was typed for a name. Nothing stands for no name, which the roster may refuse.
pub fn typed_name(typed: &str) -> Result<Name, Message> {
    match typed.parse::<Name>() {
        Err(NameError::Empty) => Ok(Name::default()),
        name => name.map_err(|error| error.message().sentence()),
    }
}

pub fn show_players(app: &App) {
    let (view, roster, playing) = (app.view::<PlayersView>(), app.roster(), app.profile());
    view.set_players(show::model(roster.listed().map(face)));
    view.set_current(roster.listed().position(|profile| profile.is(&playing)).map_or(-1, |at| at as i32));
}

impl PlayersScreen {
    fn view(&self) -> PlayersView<'_> {
        self.app.view()
    }

    fn listed(&self, index: i32) -> Option<Profile> {
        self.app.roster().listed().nth(usize::try_from(index).ok()?).cloned()
    }

    fn visit(&self) {
        self.origin.set(self.app.view::<Shell>().get_screen());
        self.app.open(Screen::Players);
    }

    fn open(&self) {
        self.show_picker();
        self.app.read_roster();
    }

    fn show_picker(&self) {
        self.app.release_focus();
        self.app.lead_back_to(self.origin.get());
        self.view().set_editing(false);
        show_players(&self.app);
    }

    fn pick(&self, index: i32) {
        let Some(profile) = self.listed(index) else { return };
        self.app.switch_to(profile);
        self.app.open(self.origin.get());
    }

    fn add(self: &Rc<Self>) {
        self.show_editor(None, self.app.roster().rarest_picture());
    }

    fn edit(self: &Rc<Self>, index: i32) {
        let Some(profile) = self.listed(index) else { return };
        self.show_editor(Some(&profile), profile.picture);
    }

    fn show_editor(self: &Rc<Self>, profile: Option<&Profile>, picture: Picture) {
        let (view, named) = (self.view(), profile.filter(|profile| !profile.name.is_nameless()));
        self.edited.replace(profile.cloned());
        self.app.release_focus();
        self.app.lead_back(Some(Rc::new(call!(self.show_picker()))));
        view.set_name(named.map_or("", |profile| profile.name.as_str()).into());
        view.set_picture(show::place(&Picture::ALL, picture));
        view.set_problem(Phrase::default());
        // A player is brought back by name.
        view.set_removable(named.is_some_and(|profile| !profile.is(&self.app.profile())));
        view.set_editing(true);
    }

    fn save(&self) {
        let (view, roster, edited) = (self.view(), self.app.roster(), self.edited.borrow().clone());
        let named = typed_name(&view.get_name()).and_then(|name| {
            let named = match &edited {
                Some(profile) => roster.renamed(profile, name),
                None => roster.admit(new_player_id(), name),
            };
            named.map_err(|refusal| refusal.message())
        });
        let mut profile = match named {
            Ok(profile) => profile,
            Err(problem) => return view.set_problem(problem.phrase()),
        };
        profile.picture = show::chosen(&Picture::ALL, view.get_picture()).unwrap_or_default();
        if edited.is_some() {
            self.app.put_profile(profile);
            self.show_picker();
        } else {
            self.app.switch_to(profile);
            self.app.open(self.origin.get());
        }
    }

    fn remove(&self) {
        self.edited.take().into_iter().for_each(|profile| self.app.put_profile(profile.removed()));
        self.show_picker();
    }
}
