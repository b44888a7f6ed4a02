use std::rc::Rc;

use crate::app::screens::mistakes::{Input, View};
use crate::gui::show::{self, changed, model};
use crate::gui::view::{MistakeRow, MistakesView};
use crate::gui::{App, wording::IntoPhrase};
use crate::play::display;
use crate::records::Mistake;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<MistakesView>();
    screen.on_drill(app.takes(|place| Input::Drill(place as usize)));
    screen.on_drill_all(app.sends(Input::DrillAll));
    screen.on_print(app.sends(Input::Print));
    screen.on_turn(app.takes(|forward| if forward { Input::NextPage } else { Input::PreviousPage }));
    screen.set_wins_to_learn(Mistake::WINS_TO_LEARN as i32);
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<MistakesView>();
    if let Some(rows) = changed(view, drawn, |view| &view.rows) {
        screen.set_rows(model(rows.iter().map(|row| MistakeRow {
            name: display::puzzle(row.puzzle).into(),
            worlds: model(row.cards.iter().map(|cards| model(cards.iter().map(show::card)))),
            task: row.task.phrase(),
            returns: row.returns.phrase(),
            due: row.is_due,
            wins: row.wins as i32,
        })));
    }
    screen.set_summary(view.summary.phrase());
    screen.set_page(view.page as i32);
    screen.set_pages(view.pages as i32);
    screen.set_can_print(view.can_print);
    screen.set_outcome(show::note(&view.outcome));
    screen.set_url(view.url.as_deref().unwrap_or_default().into());
}
