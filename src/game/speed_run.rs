//! Speed run: ten hands against a clock that counts up. `now` is any monotonic clock.

use std::mem;
use std::time::Duration;

use super::{Attempt, Deal, Mode, Outcome, Round, RoundOver, Verdict};
use crate::math::Expr;
use crate::solver::{self, Level};

#[derive(Clone, Debug)]
pub struct SpeedRun {
    deals: Vec<Deal>,
    splits: Vec<Attempt>,
    current: Current,
    outcome: Option<Outcome>,
    recorded: bool,
}

#[derive(Clone, Debug, Default)]
struct Current {
    dealt_at: Duration,
    hints: u32,
    last_answer: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunHint {
    /// Free: `72/3`.
    LastStep(String),
    /// Costs [`SpeedRun::PENALTY`].
    Solution(Expr),
}

impl Current {
    fn time(&self, now: Duration) -> Duration {
        let penalty = if self.hints > 1 { SpeedRun::PENALTY } else { Duration::ZERO };
        now.saturating_sub(self.dealt_at) + penalty
    }
}

impl SpeedRun {
    /// Every run has the same mix, so that times compare.
    pub const LEVELS: [Level; 10] = {
        use Level::{Easy, Hard, Medium};
        [Easy, Easy, Easy, Easy, Medium, Medium, Medium, Medium, Hard, Hard]
    };
    pub const PENALTY: Duration = Duration::from_secs(30);

    /// Deals a hand for each of [`SpeedRun::LEVELS`], and puts them in rising order.
    pub fn start<E>(deal: impl FnMut(Level) -> Result<Deal, E>, now: Duration) -> Result<SpeedRun, E> {
        let mut deals = SpeedRun::LEVELS.into_iter().map(deal).collect::<Result<Vec<_>, E>>()?;
        deals.sort_by_key(|deal| deal.difficulty);
        let current = Current { dealt_at: now, ..Current::default() };
        Ok(SpeedRun { deals, splits: Vec::new(), current, outcome: None, recorded: false })
    }

    /// The hand on the table; `None` once the run is over.
    pub fn deal(&self) -> Option<&Deal> {
        self.deals.get(self.splits.len()).filter(|_| self.outcome.is_none())
    }

    /// The hands that are behind the player, for the progress and the review.
    pub fn splits(&self) -> &[Attempt] {
        &self.splits
    }

    /// `None` while the run goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// With penalties. Stands still once the run is over.
    pub fn elapsed(&self, now: Duration) -> Duration {
        let running = self.deal().map(|_| self.current.time(now));
        self.splits.iter().map(|split| split.time).chain(running).sum()
    }

    /// A correct answer moves to the next hand; any other stays.
    pub fn answer(&mut self, text: &str, now: Duration) -> Result<Verdict, RoundOver> {
        let verdict = self.deal().ok_or(RoundOver)?.check(text);
        text.clone_into(&mut self.current.last_answer);
        if verdict.is_correct() {
            self.close_hand(Outcome::Won, now);
            self.outcome = (self.splits.len() == self.deals.len()).then_some(Outcome::Won);
        }
        Ok(verdict)
    }

    /// Takes the next hint for this hand. Asking a third time costs nothing more.
    pub fn hint(&mut self) -> Result<RunHint, RoundOver> {
        self.deal().ok_or(RoundOver)?;
        self.current.hints = (self.current.hints + 1).min(2);
        self.shown_hint().ok_or(RoundOver)
    }

    /// The latest hint taken for this hand.
    pub fn shown_hint(&self) -> Option<RunHint> {
        let solution = self.deal()?.solution()?;
        match self.current.hints {
            0 => None,
            1 => Some(RunHint::LastStep(solver::last_working_step(solution)?.question())),
            _ => Some(RunHint::Solution(solution.clone())),
        }
    }

    /// Ends the run unranked.
    pub fn abandon(&mut self, now: Duration) {
        self.close_hand(Outcome::Abandoned, now);
        self.outcome.get_or_insert(Outcome::Abandoned);
    }

    fn close_hand(&mut self, outcome: Outcome, now: Duration) {
        let played = mem::replace(&mut self.current, Current { dealt_at: now, ..Current::default() });
        let split = self.deal().map(|deal| deal.attempt(outcome, &played.last_answer, played.time(now), played.hints));
        self.splits.extend(split);
    }

    /// The finished run, handed over once, to be recorded.
    pub fn take_round(&mut self) -> Option<Round> {
        let outcome = self.outcome.filter(|_| !self.recorded)?;
        self.recorded = true;
        let max_card = self.deals.first()?.house.max_card;
        Some(Round::new(Mode::SpeedRun, outcome, max_card, self.splits.clone()))
    }
}
