use std::rc::Rc;

use crate::app::screens::home::{BigButton, Input, STARTING_RULES, View};
use crate::gui::App;
use crate::gui::show::{self, changed, model};
use crate::gui::view::{HomeView, StartingPoint, TodayFace};
use crate::gui::wording::IntoPhrase;
use crate::puzzle::Preset;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<HomeView>();
    screen.on_answer(app.takes(|at| Input::StartWith(show::chosen(&STARTING_RULES, at).unwrap_or(Preset::Classic))));
    screen.on_start_today(app.sends(Input::Today));
    screen.on_resume(app.sends(Input::Continue));
    screen.on_show_more(app.sends(Input::More));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<HomeView>();
    if let Some(answers) = changed(view, drawn, |view| &view.answers) {
        screen.set_answers(model(answers.iter().map(|answer| StartingPoint {
            words: answer.words.phrase(),
            cards: model(answer.cards.iter().map(show::card)),
            signs: model(answer.signs.iter().map(Into::into)),
        })));
    }
    let BigButton { title, line, streak, is_done } = &view.today;
    screen.set_today(TodayFace { title: title.phrase(), line: line.phrase(), streak: streak.phrase(), done: *is_done });
    screen.set_task(view.task.phrase());
    screen.set_resume_label(view.resume.phrase());
    screen.set_solved(view.hands_solved as i32);
    screen.set_solvable(view.hands as i32);
    screen.set_daily(show::tiles(&view.every_day));
    screen.set_games(show::tiles(&view.games));
    screen.set_has_more(view.has_more);
}
