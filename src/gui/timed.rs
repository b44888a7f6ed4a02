//! The Timed screen.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ModelRc, Timer, TimerMode, ToSharedString};

use super::tasks::Latest;
use super::view::{Note, Screen, TimedView, Tone};
use super::{App, show};
use crate::game::{Deal, Mode, NoSuchHand, Outcome, Puzzle, Timed, Urgency, Verdict};
use crate::math::{Expr, Style};
use crate::solver::which_solution;

/// How often the clock is read. It only redraws when its second changes.
const GLANCE: Duration = Duration::from_millis(100);

struct TimedScreen {
    app: Rc<App>,
    round: RefCell<Option<Timed>>,
    dealing: Latest,
    timer: Timer,
}

pub fn connect(app: &Rc<App>) {
    let (round, dealing, timer) = Default::default();
    let screen = Rc::new(TimedScreen { app: Rc::clone(app), round, dealing, timer });
    let view = screen.view();
    view.on_start(call!(screen.deal()));
    view.on_check(call!(screen.check()));
    view.on_give_up(call!(screen.give_up()));
    app.on_open(Screen::Timed, call!(screen.open()));
    app.on_leave(Screen::Timed, call!(screen.leave()));
}

impl TimedScreen {
    fn view(&self) -> TimedView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        self.load_tally();
        let Some(puzzle @ Puzzle::Classic { .. }) = self.app.take_puzzle() else { return };
        let (screen, seed) = (Rc::clone(self), self.app.seed());
        let started = self.dealing.only(move |deal| match deal {
            Some(deal) => screen.start(deal),
            // There is nothing to win, and Solve says why.
            None => screen.app.open_with(Screen::Solve, puzzle),
        });
        self.app.with_library(
            move |library| Deal::of(library, puzzle, seed).filter(|deal| deal.difficulty.is_some()),
            started,
        );
    }

    fn load_tally(self: &Rc<Self>) {
        let screen = Rc::clone(self);
        self.app.with_player(
            |player| player.tally(Mode::Timed),
            move |tally| {
                let Some(tally) = tally else { return };
                screen.view().set_won(tally.won as i32);
                screen.view().set_lost(tally.lost as i32);
            },
        );
    }

    fn deal(self: &Rc<Self>) {
        let (screen, level) = (Rc::clone(self), show::level_at(self.view().get_level()));
        let started = self.dealing.only(move |deal: Result<Deal, NoSuchHand>| match deal {
            Ok(deal) => screen.start(deal),
            Err(error) => screen.view().set_note(Note::of(Tone::Warning, &error)),
        });
        self.app.with_dealer(move |library, dealer| dealer.deal(library, Some(level)), started);
    }

    fn start(self: &Rc<Self>, deal: Deal) {
        self.clear_table();
        let view = self.view();
        view.set_cards(show::cards(deal.cards, deal.suits));
        view.set_target(deal.target.to_shared_string());
        view.set_level(deal.level().map_or(0, show::level_index));
        view.set_deal(view.get_deal() + 1);
        view.set_playing(true);
        self.round.replace(Some(Timed::start(deal, self.app.now())));
        self.timer.start(TimerMode::Repeated, GLANCE, call!(self.tick()));
    }

    fn tick(self: &Rc<Self>) {
        self.act(|round, now| round.tick(now));
    }

    fn give_up(self: &Rc<Self>) {
        self.act(Timed::give_up);
    }

    fn check(self: &Rc<Self>) {
        let answer = self.view().get_answer();
        self.act(|round, now| {
            let Ok(verdict) = round.answer(&answer, now) else { return };
            if let Verdict::Correct(found) = &verdict {
                self.view().set_solutions(show::solutions(other_solutions(round.deal(), found)));
            }
            self.view().set_note(self.app.judged(&answer, verdict));
        });
    }

    fn leave(self: &Rc<Self>) {
        self.dealing.cancel();
        self.act(Timed::abandon);
        self.clear_table();
    }

    /// Does something to the round in play, and shows what came of it.
    fn act(self: &Rc<Self>, action: impl FnOnce(&mut Timed, Duration)) {
        let Some(mut round) = self.round.take() else { return };
        let now = self.app.now();
        action(&mut round, now);
        self.show_clock(round.seconds_left(now));
        match round.take_round() {
            Some(finished) => {
                self.finish(round.deal(), finished.outcome, finished.time());
                self.app.record(finished);
            }
            None => drop(self.round.replace(Some(round))),
        }
    }

    fn finish(&self, deal: &Deal, outcome: Outcome, time: Duration) {
        self.timer.stop();
        self.app.release_focus();
        let view = self.view();
        view.set_playing(false);
        match outcome {
            Outcome::Won => {
                let (note, seconds) = (view.get_note(), time.as_secs_f64());
                let answer = &note.detail.en;
                let detail = phrase!("You win in {seconds:.1} s: {answer}", "你赢了，用时 {seconds:.1} 秒：{answer}");
                view.set_note(Note { detail, ..note });
                view.set_won(view.get_won() + 1);
                self.app.celebrate();
            }
            Outcome::Lost => {
                let Some(solution) = deal.solution() else { return };
                let (solution, target) = (solution.print(Style::School), deal.target);
                let title = match time {
                    Timed::LIMIT => phrase!("Time's up! The computer wins.", "时间到！电脑赢了。"),
                    _ => phrase!("The computer wins.", "电脑赢了。"),
                };
                let detail = phrase!("Its solution: {solution} = {target}", "电脑的解法：{solution} = {target}");
                view.set_note(Note::new(Tone::Bad, title, detail));
                view.set_solutions(show::solutions(deal.solutions.iter().skip(1)));
                view.set_lost(view.get_lost() + 1);
            }
            Outcome::Abandoned => {}
        }
    }

    fn show_clock(&self, seconds: u32) {
        let (view, urgency) = (self.view(), Urgency::at(seconds));
        view.set_seconds(seconds as i32);
        view.set_red(urgency >= Urgency::Red);
        view.set_large(urgency == Urgency::RedAndLarge);
    }

    fn clear_table(&self) {
        let view = self.view();
        view.set_answer("".into());
        view.set_cards(ModelRc::default());
        view.set_note(Note::default());
        view.set_solutions(ModelRc::default());
        self.show_clock(Timed::LIMIT.as_secs() as u32);
    }
}

fn other_solutions<'a>(deal: &'a Deal, found: &Expr) -> impl Iterator<Item = &'a Expr> + use<'a> {
    let same = which_solution(found, &deal.solutions);
    deal.solutions.iter().enumerate().filter(move |&(index, _)| Some(index) != same).map(|(_, other)| other)
}
