//! The Speed run screen, with its ranking and review.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use slint::{ModelRc, Timer, TimerMode, ToSharedString};

use super::tasks::Latest;
use super::view::{Note, RankingRow, ReviewRow, Screen, SpeedRunView, Tone};
use super::{App, show};
use crate::game::{Attempt, NoSuchHand, Outcome, Round, RunHint, SpeedRun};
use crate::store::player::{Player, Record};
use crate::words::msg;

const GLANCE: Duration = Duration::from_millis(100);
const PLACES_SHOWN: u32 = 10;

struct SpeedRunScreen {
    app: Rc<App>,
    run: RefCell<Option<SpeedRun>>,
    /// The run is dealt on another thread, so its clock counts from here.
    started: Cell<Duration>,
    dealing: Latest,
    timer: Timer,
}

pub fn connect(app: &Rc<App>) {
    let (run, started, dealing, timer) = Default::default();
    let screen = Rc::new(SpeedRunScreen { app: Rc::clone(app), run, started, dealing, timer });
    let view = screen.view();
    view.on_start(call!(screen.deal()));
    view.on_check(call!(screen.check()));
    view.on_take_hint(call!(screen.hint()));
    view.on_give_up(call!(screen.give_up()));
    app.on_open(Screen::SpeedRun, call!(screen.open()));
    app.on_leave(Screen::SpeedRun, call!(screen.give_up()));
}

impl SpeedRunScreen {
    fn view(&self) -> SpeedRunView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        self.clear_table();
        self.rank(None);
    }

    fn deal(self: &Rc<Self>) {
        let screen = Rc::clone(self);
        let started = self.dealing.only(move |run: Result<SpeedRun, NoSuchHand>| match run {
            Ok(run) => screen.start(run),
            Err(error) => screen.view().set_note(show::said(Tone::Warning, &error)),
        });
        self.app.with_dealer(
            |library, dealer| SpeedRun::start(|level| dealer.deal(library, Some(level)), Duration::ZERO),
            started,
        );
    }

    fn start(self: &Rc<Self>, run: SpeedRun) {
        self.clear_table();
        self.show_hand(&run);
        self.view().set_playing(true);
        self.started.set(self.app.now());
        self.run.replace(Some(run));
        self.timer.start(TimerMode::Repeated, GLANCE, call!(self.tick()));
    }

    fn tick(self: &Rc<Self>) {
        self.act(|_, _| ());
    }

    fn check(self: &Rc<Self>) {
        let answer = self.view().get_answer();
        self.act(|run, now| {
            let Ok(verdict) = run.answer(&answer, now) else { return };
            if verdict.is_correct() {
                self.show_hand(run);
            }
            self.view().set_note(self.app.judged(&answer, verdict));
        });
    }

    fn hint(self: &Rc<Self>) {
        self.act(|run, _| {
            let (taken, text) = match run.hint() {
                Ok(RunHint::LastStep(step)) => (1, step),
                Ok(RunHint::Solution(solution)) => (2, solution.to_string()),
                Err(_) => return,
            };
            self.view().set_note(Note::default());
            self.view().set_hints(taken);
            self.view().set_hint(text.into());
        });
    }

    fn give_up(self: &Rc<Self>) {
        self.dealing.cancel();
        self.act(SpeedRun::abandon);
    }

    /// Does something to the run in play, and shows what came of it.
    fn act(self: &Rc<Self>, action: impl FnOnce(&mut SpeedRun, Duration)) {
        let Some(mut run) = self.run.take() else { return };
        let now = self.app.now() - self.started.get();
        action(&mut run, now);
        let seconds = run.elapsed(now).as_secs();
        self.view().set_clock(slint::format!("{}:{:02}", seconds / 60, seconds % 60));
        match run.take_round() {
            Some(round) => self.finish(round),
            None => drop(self.run.replace(Some(run))),
        }
    }

    fn show_hand(&self, run: &SpeedRun) {
        let view = self.view();
        view.set_solved(run.splits().len() as i32);
        view.set_hints(0);
        if let Some(deal) = run.deal() {
            view.set_answer("".into());
            view.set_cards(show::cards(deal.cards, deal.suits));
            view.set_deal(view.get_deal() + 1);
        }
    }

    fn finish(self: &Rc<Self>, round: Round) {
        self.timer.stop();
        self.app.release_focus();
        let (view, time) = (self.view(), show::stopwatch(round.time()));
        view.set_playing(false);
        view.set_hints(0);
        view.set_review(show::model(round.attempts.iter().map(review_row)));
        view.set_note(if round.outcome == Outcome::Won {
            self.app.celebrate();
            let detail = msg!("speed-run-ten-hands-in", time = time.to_string());
            show::note(Tone::Good, msg!("speed-run-finished"), detail)
        } else {
            let detail = msg!("speed-run-only-finished-run-ranked");
            show::note(Tone::Info, msg!("speed-run-run-ended"), detail)
        });
        view.set_clock(time);
        self.rank(Some(round));
    }

    /// Saves the run that has just ended, if any, and shows the ranking with its place.
    fn rank(self: &Rc<Self>, ended: Option<Round>) {
        let (screen, max_card) = (Rc::clone(self), self.app.max_card());
        let read = move |player: &Player| {
            let latest = ended.map(|round| player.record(round)).transpose()?;
            let best = player.ranking(max_card, PLACES_SHOWN)?;
            let is_latest = |run: &Record| latest.as_ref().is_some_and(|latest| latest.id == run.id);
            let mut rows =
                Vec::from_iter(best.iter().zip(1..).map(|(run, place)| ranking_row(run, place, is_latest(run))));
            if let Some(latest) = &latest
                && let Some(place) = player.place(latest)?.filter(|&place| place > PLACES_SHOWN)
            {
                rows.push(ranking_row(latest, place, true));
            }
            Ok(rows)
        };
        self.app.with_player(read, move |rows| screen.view().set_ranking(show::model(rows.unwrap_or_default())));
    }

    fn clear_table(&self) {
        let view = self.view();
        view.set_cards(ModelRc::default());
        view.set_review(ModelRc::default());
        view.set_note(Note::default());
        view.set_solved(0);
        view.set_clock("0:00".into());
    }
}

fn ranking_row(run: &Record, place: u32, latest: bool) -> RankingRow {
    RankingRow {
        place: place as i32,
        name: show::name(&run.player).into(),
        time: show::stopwatch(run.round.time()),
        hints: run.round.hints() as i32,
        date: run.finished().format("%Y-%m-%d").to_shared_string(),
        latest,
    }
}

fn review_row(hand: &Attempt) -> ReviewRow {
    ReviewRow {
        cards: show::puzzle(hand.puzzle),
        answer: show::expression(if hand.outcome == Outcome::Won { &hand.answer } else { &hand.solution }),
        level: hand.level.map_or(0, show::level_index),
        time: show::stopwatch(hand.time),
        hints: hand.hints as i32,
    }
}
