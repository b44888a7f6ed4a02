use std::rc::Rc;

use crate::app::screens::teams::{Input, Key, Stage, View};
use crate::gui::show::{self, changed, model};
use crate::gui::view::{TeamChoice, TeamKey, TeamScore, TeamsView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, cards};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<TeamsView>();
    let this = Rc::clone(app);
    screen.on_choose(move |choice, place| this.input(Input::Choose(choice as usize, place as usize)));
    screen.on_press(app.takes(|key| Input::Press(show::chosen(&Key::ALL, key).unwrap_or(Key::StopClock))));
    screen.on_tap(app.takes(|team: i32| Input::Team(team as usize)));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    cards::draw(app, view.table.as_ref(), drawn.and_then(|drawn| drawn.table.as_ref()));
    let screen = app.global::<TeamsView>();
    screen.set_playing(view.stage == Stage::Play);
    screen.set_ranked(view.stage == Stage::Standings);
    screen.set_clock(show::clock(view.clock));
    screen.set_note(show::note(&view.note));
    if let Some(choices) = changed(view, drawn, |view| &view.choices) {
        screen.set_choices(model(choices.iter().map(|choice| TeamChoice {
            label: choice.label.phrase(),
            options: model(choice.options.iter().map(IntoPhrase::phrase)),
            chosen: choice.chosen as i32,
        })));
    }
    screen.set_teams(model(view.teams.iter().map(|team| TeamScore {
        name: team.name.phrase(),
        points: team.points.as_str().into(),
        place: team.place as i32,
        answering: team.is_answering,
        enabled: team.may_answer,
    })));
    screen.set_keys(model(view.keys.iter().map(|key| TeamKey {
        key: show::place(&Key::ALL, key.key),
        label: key.label.phrase(),
        enabled: key.is_enabled,
        primary: key.is_primary,
    })));
}
