use std::rc::Rc;

use slint::SharedString;

use crate::app::screens::roster::{Input, Row, Step, View};
use crate::gui::App;
use crate::gui::show::{self, changed};
use crate::gui::view::{Namesake, RosterRow, RosterView};
use crate::gui::wording::IntoPhrase;
use crate::i18n::msg;
use crate::records::PlayerId;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<RosterView>();
    screen.on_open(app.takes(|player| Input::Open(id(player))));
    screen.on_name_edited(app.takes(|name: SharedString| Input::Name(name.into())));
    screen.on_rename(app.sends(Input::Rename));
    let this = Rc::clone(app);
    screen.on_join(move |other, into| this.input(Input::Ask(Step::Join { other: id(other), into: id(into) })));
    screen.on_part(app.sends(Input::Part));
    screen.on_remove(app.sends(Input::Remove));
    screen.on_bring_back(app.takes(|player| Input::BringBack(id(player))));
    screen.on_erase(app.takes(|player| Input::Ask(Step::Erase(id(player)))));
    screen.on_confirm(app.sends(Input::Confirm));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let (screen, opened) = (app.global::<RosterView>(), view.opened.clone().unwrap_or_default());
    let layout = |view: &View| (view.opened.is_some(), view.question.is_some(), view.removed.len());
    if drawn.is_some_and(|drawn| layout(drawn) != layout(view)) {
        app.release_focus();
    }
    if let Some(listed) = changed(view, drawn, |view| &view.listed) {
        screen.set_listed(show::model(listed.iter().map(row)));
    }
    if let Some(removed) = changed(view, drawn, |view| &view.removed) {
        screen.set_removed(show::model(removed.iter().map(row)));
    }
    screen.set_namesakes(show::model(view.namesakes.iter().map(|namesake| Namesake {
        other: namesake.other.0.as_str().into(),
        into: namesake.into.0.as_str().into(),
        advice: namesake.advice.phrase(),
    })));
    screen.set_question(show::question(view.question.as_ref()));
    screen.set_outcome(show::note(&view.outcome));
    screen.set_is_open(view.opened.is_some());
    screen.set_opened(row(&opened.player));
    screen.set_name(opened.name.into());
    screen.set_others(show::model(opened.others.iter().map(row)));
    screen.set_can_part(opened.can_part);
    screen.set_can_remove(opened.can_remove);
}

fn id(text: SharedString) -> PlayerId {
    PlayerId(text.into())
}

fn row(row: &Row) -> RosterRow {
    let played = match row.last_played_ms {
        Some(ms) => msg!("roster-played", count = row.rounds, date = show::local_time(ms, "%Y-%m-%d").as_str()),
        None => msg!("history-no-rounds-yet"),
    };
    RosterRow { id: row.id.0.as_str().into(), face: show::player(&row.face), played: played.phrase() }
}
