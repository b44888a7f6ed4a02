//! A run under way: the hands behind, on the table and ahead. A run that is left is stored as this.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Race, variant};
use crate::i18n::{Message, msg};
use crate::math::{HouseRules, Style};
use crate::play::note::{equation, with_technique};
use crate::play::stopwatch::Stopwatch;
use crate::play::timed_hand::TimedHand;
use crate::play::typing::DraftView;
use crate::play::{Answering, DealRequest, Note, TableView, Tone, Turn};
use crate::puzzle::Deal;
use crate::records::{Attempt, Challenge, Outcome, Round};

/// Nobody gives a hand up sooner than this: it would be the second half of a double click.
const FIRST_LOOK: Duration = Duration::from_millis(400);
/// With no more hands ahead than this, the next are asked for.
const LOW_STOCK: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct CurrentRun<R, Hand = TimedHand, Dealt = Deal> {
    pub race: R,
    pub house: HouseRules,
    behind: Vec<Attempt>,
    /// `None` while the next hand is on its way, and then the clock stands.
    table: Option<Hand>,
    ahead: VecDeque<Dealt>,
    /// These two are of the hand on the table.
    clock: Stopwatch,
    pub hints: u32,
    is_resumed: bool,
    #[serde(skip)]
    pub note: Note,
}

impl<R: Race> CurrentRun<R> {
    pub fn new(race: R, house: HouseRules) -> CurrentRun<R> {
        let (behind, table, ahead, clock, hints, is_resumed, note) = Default::default();
        CurrentRun { race, house, behind, table, ahead, clock, hints, is_resumed, note }
    }

    pub fn paused(&self, now: Duration) -> CurrentRun<R> {
        let mut paused = self.clone();
        paused.clock.stop(now);
        paused
    }

    pub fn resume(&mut self, now: Duration) {
        self.is_resumed = true;
        if let Some(table) = &mut self.table {
            self.clock.start(now);
            if self.hints > 0 {
                table.seek_advice();
            }
        }
        self.receive(Vec::new(), now);
    }

    pub fn receive(&mut self, hands: Vec<Deal>, now: Duration) {
        self.ahead.extend(hands);
        if self.table.is_none() {
            self.table = self.ahead.pop_front().and_then(TimedHand::new);
            self.clock = self.table.as_ref().map_or_else(Stopwatch::default, |_| Stopwatch::started(now));
            if let Some(Note { detail, .. }) = self.stand_in() {
                let before = std::mem::take(&mut self.note.detail);
                let is_first = before == Message::default();
                self.note.detail = if is_first { detail } else { msg!("run-then-stand-in", before, detail) };
            }
        }
    }

    /// It is said once, at the first hand of a level that the rules lack.
    fn stand_in(&self) -> Option<Note> {
        let place = self.behind.len();
        let before = place.checked_sub(1).and_then(|before| self.race.level(before));
        let wanted = self.race.level(place).filter(|&level| Some(level) != before)?;
        Note::stand_in(Challenge::Fixed(wanted), self.table.as_ref()?.deal.level())
    }

    pub fn next_deal(&self) -> Option<DealRequest> {
        let dealt = self.behind.len() + self.table.iter().count() + self.ahead.len();
        self.race.next_deal(self.house, dealt).filter(|_| self.ahead.len() <= LOW_STOCK)
    }

    fn time_behind(&self) -> Duration {
        self.behind.iter().map(|hand| hand.time).sum()
    }

    fn time_on_hand(&self, now: Duration) -> Duration {
        let time = self.clock.read(now) + R::SOLUTION_COSTS.filter(|_| self.hints > 1).unwrap_or_default();
        R::allowance(&self.behind).map_or(time, |allowed| time.min(allowed.saturating_sub(self.time_behind())))
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.time_behind() + self.time_on_hand(now)
    }

    pub fn left(&self, now: Duration) -> Option<Duration> {
        R::allowance(&self.behind).map(|allowed| allowed.saturating_sub(self.elapsed(now)))
    }

    pub fn is_over(&self, now: Duration) -> bool {
        self.left(now) == Some(Duration::ZERO) || (self.table.is_none() && self.next_deal().is_none())
    }

    pub fn solved(&self) -> usize {
        self.behind.iter().filter(|hand| hand.outcome == Outcome::Won).count()
    }

    pub fn table(&self) -> Option<TableView> {
        self.table.as_ref().map(|table| table.view(self.behind.len(), true))
    }

    pub fn draft(&self) -> Option<DraftView> {
        self.table.as_ref().map(TimedHand::draft)
    }

    /// A correct answer moves to the next hand. Any other stays, but for a wrong call where a call may be right.
    pub fn answer(&mut self, answering: Answering, turn: &mut Turn) {
        let Some(table) = &mut self.table else { return };
        let verdict = table.answer(answering, turn);
        self.note = table.note.clone();
        match verdict {
            Some(verdict) if verdict.is_correct() => self.close_hand(Outcome::Won, turn.now),
            Some(verdict) if verdict.claims_no_solution() && self.race.deals_unsolvable() => {
                self.lose_hand(Tone::Bad, msg!("verdict-incorrect"), turn.now);
            }
            _ => {}
        }
    }

    pub fn call_unsolvable(&mut self, turn: &mut Turn) {
        if self.race.deals_unsolvable() && self.clock.read(turn.now) >= FIRST_LOOK {
            self.answer(Answering::Typed(msg!("no-solution").to_string()), turn);
        }
    }

    pub fn skip(&mut self, now: Duration) {
        if R::SKIPS && self.clock.read(now) >= FIRST_LOOK {
            self.lose_hand(Tone::Info, msg!("run-skipped"), now);
        }
    }

    fn lose_hand(&mut self, tone: Tone, title: Message, now: Duration) {
        let Some(TimedHand { deal, .. }) = &self.table else { return };
        let detail = match deal.solution() {
            Some(solution) => {
                with_technique(msg!("run-solution-was", answer = equation(solution, deal.target)), solution)
            }
            None => msg!("run-had-no-solution"),
        };
        self.note = Note::new(tone, title, detail);
        self.close_hand(Outcome::Lost, now);
    }

    fn close_hand(&mut self, outcome: Outcome, now: Duration) {
        let time = self.time_on_hand(now);
        self.behind.extend(self.table.take().map(|table| table.attempt(outcome, time, self.hints)));
        self.hints = 0;
        self.receive(Vec::new(), now);
    }

    /// Asking a third time costs nothing more.
    pub fn take_hint(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|_| R::SOLUTION_COSTS.is_some()) {
            table.seek_advice();
            self.hints = self.hints.saturating_add(1).min(2);
            self.note = Note::default();
        }
    }

    pub fn hint(&self) -> Option<Message> {
        let solution = self.table.as_ref()?.deal.solution()?;
        match self.hints {
            0 => None,
            1 => self.table.as_ref()?.hint(),
            _ => Some(with_technique(
                msg!("run-hint-solution", answer = solution.print(Style::School).to_string()),
                solution,
            )),
        }
    }

    /// Stops the clock, and gives the record. A hand that had no time on the table is no part of it.
    pub fn finish(&mut self, given_up: bool, now: Duration) -> Round {
        self.clock.stop(now);
        let time = self.time_on_hand(now);
        let in_play = self.table.as_ref().filter(|_| !time.is_zero() || self.behind.is_empty());
        let in_play = in_play.map(|table| table.attempt(Outcome::Abandoned, time, self.hints));
        let outcome = match (given_up, self.solved()) {
            (true, _) => Outcome::Abandoned,
            (false, 0) => Outcome::Lost,
            (false, _) => Outcome::Won,
        };
        let attempts = self.behind.iter().cloned().chain(in_play).collect();
        let round = Round::new(R::MODE, outcome, self.house.max_card, attempts);
        Round { variant: variant(self.race, self.house), resumed: self.is_resumed, ..round }
    }
}
