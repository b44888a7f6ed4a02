//! What surrounds every screen: the header, notices, the language, the theme and who is playing.

use std::rc::Rc;

use slint::language::ColorScheme;

use super::show::{self, changed};
use super::view::{Cards, Lang, Playing, RulesInForce, Shell, Sitting};
use super::wording::IntoPhrase;
use super::{App, wording};
use crate::app::{Command, Page, Theme, View};

pub fn connect(app: &Rc<App>) {
    wording::connect(app);
    let shell = app.global::<Shell>();
    shell.on_open(commands(app, |name: slint::SharedString| page_named(&name).map(Command::Open)));
    shell.on_visit(commands(app, |name: slint::SharedString| page_named(&name).map(Command::Visit)));
    shell.on_play(commands(app, |id: slint::SharedString| id.parse().ok().map(Command::Play)));
    shell.on_mute(commands(app, |is_muted| Some(Command::Mute(is_muted))));
    shell.on_read_aloud(commands(app, |reads| Some(Command::ReadAloud(reads))));
    shell.on_dismiss(commands(app, |place: i32| Some(Command::Dismiss(place as usize))));
    app.global::<Playing>().on_name_edited(commands(app, |it: slint::SharedString| Some(Command::TypeName(it.into()))));
    app.global::<Cards>().on_merging_chosen(commands(app, |merging| Some(Command::AnswerByMerging(merging))));
    let this = Rc::clone(app);
    shell.on_back(move || this.command(Command::Back));
    let this = Rc::clone(app);
    shell.on_repeat(move || this.command(Command::Repeat));
    let this = Rc::clone(app);
    shell.on_escape(move || this.command(Command::Escape));
    let this = Rc::clone(app);
    shell.on_copy(move |text| this.copy(&text));
    let this = Rc::clone(app);
    shell.on_wake(move || this.tasks.deliver());
}

fn commands<T, F: Fn(T) -> Option<Command>>(app: &Rc<App>, command: F) -> impl Fn(T) + use<T, F> {
    let app = Rc::clone(app);
    move |value| command(value).into_iter().for_each(|command| app.command(command))
}

fn page_named(name: &str) -> Option<Page> {
    serde_json::from_value(name.into()).ok()
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let shell = app.global::<Shell>();
    if changed(view, drawn, |view| &view.page).is_some() && drawn.is_some() {
        app.release_focus();
    }
    app.global::<Lang>().set_current(view.language.index() as i32);
    shell.set_page(show::page(view.page));
    shell.set_title(view.title.phrase());
    shell.set_has_back(view.has_back);
    shell.set_is_muted(view.audio.is_muted);
    shell.set_reading(view.audio.reads_aloud.into());
    shell.set_lacks_voice(view.audio.lacks_voice);
    shell.set_can_repeat(view.audio.can_repeat);
    if let Some(notices) = changed(view, drawn, |view| &view.notices) {
        shell.set_notices(show::model(notices.iter().map(show::note)));
    }
    if let Some(theme) = changed(view, drawn, |view| &view.theme) {
        app.ui.set_chosen_scheme(match theme {
            Theme::System => ColorScheme::Unknown,
            Theme::Light => ColorScheme::Light,
            Theme::Dark => ColorScheme::Dark,
        });
        app.ui.invoke_update_theme();
    }
    if let Some(strip) = changed(view, drawn, |view| &view.strip) {
        let sitting = app.global::<Sitting>();
        sitting.set_parts(show::model(strip.iter().flat_map(|strip| &strip.parts).map(|&part| part as i32)));
        sitting.set_done(strip.as_ref().map_or(0, |strip| strip.done as i32));
        sitting.set_next(strip.as_ref().map(|strip| strip.next.phrase()).unwrap_or_default());
    }
    let badge = view.badge.clone().unwrap_or_default();
    app.global::<RulesInForce>().set_name(badge.name.phrase());
    app.global::<RulesInForce>().set_summary(badge.summary.phrase());
    app.global::<Playing>().set_face(show::player(&view.player));
    app.global::<Playing>().set_named(!view.name_box.is_shown);
    app.global::<Playing>().set_typed_name(view.name_box.text.as_str().into());
    app.global::<Playing>().set_name_problem(view.name_box.problem.phrase());
    app.global::<Cards>().set_merging(view.is_merging);
}
