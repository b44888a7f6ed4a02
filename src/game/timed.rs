//! Timed: one hand against the computer's countdown. `now` is any monotonic clock.

use std::time::Duration;

use super::{Deal, Mode, Outcome, Round, Verdict};

#[derive(Clone, Debug)]
pub struct Timed {
    deal: Deal,
    started: Duration,
    last_answer: String,
    /// How it ended, and after how long.
    end: Option<(Outcome, Duration)>,
    recorded: bool,
}

/// How the clock looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Calm,
    Red,
    RedAndLarge,
}

impl Urgency {
    pub fn at(seconds_left: u32) -> Urgency {
        match seconds_left {
            ..=8 => Urgency::RedAndLarge,
            9..=12 => Urgency::Red,
            _ => Urgency::Calm,
        }
    }
}

/// What a countdown shows: 0 only once the time is up.
pub fn whole_seconds_left(remaining: Duration) -> u32 {
    remaining.as_secs_f64().ceil() as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the round is over")]
pub struct RoundOver;

impl Timed {
    pub const LIMIT: Duration = Duration::from_secs(30);

    pub fn start(deal: Deal, now: Duration) -> Timed {
        Timed { deal, started: now, last_answer: String::new(), end: None, recorded: false }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// `None` while the round goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }

    /// Stands still once the round is over.
    pub fn elapsed(&self, now: Duration) -> Duration {
        self.end.map_or(now.saturating_sub(self.started).min(Timed::LIMIT), |(_, time)| time)
    }

    pub fn seconds_left(&self, now: Duration) -> u32 {
        whole_seconds_left(Timed::LIMIT - self.elapsed(now))
    }

    /// Lets the computer win if the time is up.
    pub fn tick(&mut self, now: Duration) {
        if self.elapsed(now) == Timed::LIMIT {
            self.end.get_or_insert((Outcome::Lost, Timed::LIMIT));
        }
    }

    /// A correct answer wins; after any other the round goes on.
    pub fn answer(&mut self, text: &str, now: Duration) -> Result<Verdict, RoundOver> {
        self.tick(now);
        if self.end.is_some() {
            return Err(RoundOver);
        }
        text.clone_into(&mut self.last_answer);
        let verdict = self.deal.check(text);
        if verdict.is_correct() {
            self.stop(Outcome::Won, now);
        }
        Ok(verdict)
    }

    /// The computer wins.
    pub fn give_up(&mut self, now: Duration) {
        self.stop(Outcome::Lost, now);
    }

    /// Nobody wins.
    pub fn abandon(&mut self, now: Duration) {
        self.stop(Outcome::Abandoned, now);
    }

    fn stop(&mut self, outcome: Outcome, now: Duration) {
        self.tick(now);
        self.end = self.end.or(Some((outcome, self.elapsed(now))));
    }

    /// The finished round, handed over once, to be recorded.
    pub fn take_round(&mut self) -> Option<Round> {
        let (outcome, time) = self.end.filter(|_| !self.recorded)?;
        self.recorded = true;
        Some(Round::single(
            Mode::Timed,
            self.deal.house.max_card,
            self.deal.attempt(outcome, &self.last_answer, time, 0),
        ))
    }
}
