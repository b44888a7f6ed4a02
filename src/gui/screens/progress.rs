use std::rc::Rc;

use slint::ToSharedString;

use crate::app::screens::progress::{Input, View};
use crate::gui::view::{ProgressView, TechniqueRow};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};
use crate::solver::Technique;

pub fn connect(app: &Rc<App>) {
    app.global::<ProgressView>().on_practise(app.takes(|place| Input::Practise(Technique::ALL[place as usize])));
}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<ProgressView>();
    screen.set_rating(view.rating.map_or("–".into(), |rating| rating.to_shared_string()));
    screen.set_trend(view.trend.phrase());
    screen.set_chart(show::bars(&view.chart));
    screen.set_played(view.played as i32);
    screen.set_solved(view.solved as i32);
    screen.set_classic_hands(view.classic_hands_solved as i32);
    screen.set_all_hands(view.classic_hands as i32);
    screen.set_techniques(show::model(view.techniques.iter().map(|row| TechniqueRow {
        name: row.name.phrase(),
        idea: row.idea.phrase(),
        story: row.story.phrase(),
        share: row.strength,
        weak: row.is_weak,
        allowed: row.is_allowed,
    })));
}
