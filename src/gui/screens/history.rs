use std::rc::Rc;

use crate::app::screens::history::{Input, View};
use crate::gui::show::{self, changed};
use crate::gui::view::{HistoryView, RoundRow};
use crate::gui::{App, wording::IntoPhrase};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<HistoryView>();
    screen.on_open(app.takes(|place| Input::Open(usize::try_from(place).ok())));
    screen.on_turn(app.takes(|older| if older { Input::Older } else { Input::Newer }));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<HistoryView>();
    if let Some(rounds) = changed(view, drawn, |view| &view.rounds) {
        screen.set_rounds(show::model(rounds.iter().map(|round| RoundRow {
            mode: round.mode.phrase(),
            tone: show::tone(round.tone),
            outcome: round.outcome.phrase(),
            puzzle: round.puzzle.phrase(),
            answer: round.answer.as_str().into(),
            time: round.time.as_str().into(),
            date: show::local_time(round.finished_ms, "%Y-%m-%d %H:%M"),
            hands: show::review(&round.hands),
        })));
    }
    screen.set_loaded(view.is_loaded);
    screen.set_opened(show::index(view.opened));
    screen.set_has_newer(view.has_newer);
    screen.set_has_older(view.has_older);
}
