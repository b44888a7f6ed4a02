use std::rc::Rc;

use crate::gui::show::{self, changed};
use crate::gui::view::{DeedRow, SunDay, TodayView};
use crate::gui::{App, wording::IntoPhrase};
use crate::play::today::{Input, View};

pub fn connect(app: &Rc<App>) {
    app.global::<TodayView>().on_play_on(app.sends(Input::PlayOn));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<TodayView>();
    screen.set_over(view.ending.is_some());
    let Some(Some(ending)) = changed(view, drawn, |view| &view.ending) else { return };
    screen.set_title(ending.title.phrase());
    screen.set_has_sun(ending.has_sun);
    screen.set_suns(ending.suns.phrase());
    screen.set_week(show::model(ending.week.iter().map(|&(day, has_sun)| SunDay { number: day as i32, has_sun })));
    let deeds = ending.deeds.iter().map(|(deed, words)| DeedRow { kind: *deed as i32, words: words.phrase() });
    screen.set_deeds(show::model(deeds));
}
