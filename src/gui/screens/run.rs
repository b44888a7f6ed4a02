use std::rc::Rc;

use crate::gui::show::{self, changed};
use crate::gui::view::{RankingRow, RunStage, RunView};
use crate::gui::{App, cards, wording::IntoPhrase};
use crate::play::run::{Input, Stage, View};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<RunView>();
    screen.on_choose(app.takes(|place| Input::Choose(place as usize)));
    screen.on_start(app.sends(Input::Start));
    screen.on_take_hint(app.sends(Input::Hint));
    screen.on_skip(app.sends(Input::Skip));
    screen.on_call_unsolvable(app.sends(Input::NoSolution));
    screen.on_give_up(app.sends(Input::GiveUp));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    if view.stage != Stage::Playing && drawn.is_some_and(|drawn| drawn.stage == Stage::Playing) {
        app.release_focus();
    }
    cards::draw(app, view.table.as_ref(), drawn.and_then(|drawn| drawn.table.as_ref()));
    let screen = app.global::<RunView>();
    screen.set_stage(match view.stage {
        Stage::Ready => RunStage::Ready,
        Stage::Playing => RunStage::Playing,
        Stage::Paused => RunStage::Paused,
        Stage::Over => RunStage::Over,
    });
    screen.set_chosen(view.chosen as i32);
    screen.set_introduction(view.introduction.phrase());
    screen.set_can_skip(view.can_skip);
    screen.set_can_call(view.can_call_unsolvable);
    screen.set_has_hints(view.has_hints);
    screen.set_size(view.size as i32);
    screen.set_solved(view.solved as i32);
    screen.set_counts_down(view.countdown.is_some());
    screen.set_countdown(view.countdown.map(show::clock).unwrap_or_default());
    screen.set_elapsed(view.elapsed.as_str().into());
    screen.set_hints(view.hints as i32);
    screen.set_hint(view.hint.phrase());
    screen.set_note(show::note(&view.note));
    screen.set_ranking_title(view.ranking_title.phrase());
    if let Some(choices) = changed(view, drawn, |view| &view.choices) {
        screen.set_choices(show::model(choices.iter().map(IntoPhrase::phrase)));
    }
    if let Some(ranking) = changed(view, drawn, |view| &view.ranking) {
        screen.set_ranking(show::model(ranking.iter().map(|run| RankingRow {
            place: run.place as i32,
            name: run.player.phrase(),
            score: run.score.as_str().into(),
            hints: run.hints as i32,
            date: show::local_time(run.finished_ms, "%Y-%m-%d"),
            latest: run.is_latest,
        })));
    }
    if let Some(hands) = changed(view, drawn, |view| &view.review) {
        screen.set_review(show::review(hands));
    }
}
