//! The screen of every run: Speed run and Rush.

use std::rc::Rc;

use slint::ToSharedString;

use super::driver::{Driver, changed};
use super::view::{RankingRow, RunStage, RunView};
use super::wording::IntoPhrase;
use super::{App, hand, review, show};
use crate::i18n::{Message, msg};
use crate::math::{HouseRules, Rank};
use crate::play::Ranked;
use crate::play::run::{Input, Race, Run, Stage, View, stopwatch};

pub fn connect<R: Race>(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.on_open(show::screen(R::MODE), move || open::<R>(&shared));
}

fn open<R: Race>(app: &Rc<App>) {
    let (screen, driver) = (app.view::<RunView>(), Driver::enter(app, Run::<R>::new(&app.setup(R::MODE)), draw));
    screen.on_choose(driver.takes(|index| Input::Choose(index as usize)));
    screen.on_start(driver.sends(Input::Start));
    screen.on_take_hint(driver.sends(Input::Hint));
    screen.on_skip(driver.sends(Input::Skip));
    screen.on_call_unsolvable(driver.sends(Input::NoSolution));
    screen.on_give_up(driver.sends(Input::GiveUp));
    hand::route(app, driver.takes(Input::Answer));
}

fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let is_playing = |view: &View| view.stage == Stage::Playing;
    hand::draw(
        app,
        (view.table.as_ref(), is_playing(view)),
        drawn.map(|drawn| (drawn.table.as_ref(), is_playing(drawn))),
    );
    let (screen, seconds) = (app.view::<RunView>(), view.elapsed.as_secs());
    screen.set_stage(match view.stage {
        Stage::Ready => RunStage::Ready,
        Stage::Playing => RunStage::Playing,
        Stage::Paused => RunStage::Paused,
        Stage::Over => RunStage::Over,
    });
    screen.set_chosen(view.chosen as i32);
    screen.set_introduction(view.introduction.clone().phrase());
    screen.set_can_skip(view.can_skip);
    screen.set_can_call(view.can_call_unsolvable);
    screen.set_has_hints(view.has_hints);
    screen.set_size(view.house.size.get() as i32);
    screen.set_solved(view.solved as i32);
    screen.set_counts_down(view.countdown.is_some());
    screen.set_countdown(view.countdown.map(show::clock).unwrap_or_default());
    screen.set_elapsed(match view.stage {
        Stage::Over => stopwatch(view.elapsed).into(),
        _ => slint::format!("{}:{:02}", seconds / 60, seconds % 60),
    });
    screen.set_hints(view.hints as i32);
    screen.set_hint(view.hint.clone().phrase());
    screen.set_note(show::told(&view.note));
    changed(view, drawn, |view| &view.house).into_iter().for_each(|&house| app.show_rules(house));
    screen.set_ranking_title(ranking_title(view.house).phrase());
    if let Some(choices) = changed(view, drawn, |view| &view.choices) {
        screen.set_choices(show::model(choices.iter().cloned().map(IntoPhrase::phrase)));
    }
    if let Some(ranking) = changed(view, drawn, |view| &view.ranking) {
        screen.set_ranking(show::model(ranking.iter().map(|run| ranking_row(run, view.countdown.is_some()))));
    }
    changed(view, drawn, |view| &view.review).into_iter().for_each(|hands| screen.set_review(review::rows(hands)));
}

fn ranking_title(house: HouseRules) -> Message {
    match house {
        HouseRules::CLASSIC => msg!("speed-run-ranking-to-king"),
        _ if house == HouseRules::up_to(Rank::TEN) => msg!("speed-run-ranking-to-ten"),
        _ => msg!("run-ranking-under-these-rules"),
    }
}

/// Against a countdown the score is the hands solved, and else the time.
fn ranking_row(run: &Ranked, counts_down: bool) -> RankingRow {
    RankingRow {
        place: run.place as i32,
        name: show::name(&run.player).phrase(),
        score: if counts_down { run.round.solved().to_shared_string() } else { stopwatch(run.round.time()).into() },
        hints: run.round.hints() as i32,
        date: run.date.to_shared_string(),
        latest: run.is_latest,
    }
}
