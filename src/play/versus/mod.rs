//! Versus: everyone gets the same hand, and the first correct answer takes the round.

pub mod contender;
mod rules;
mod view;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub use rules::{Rules, Skill};
pub use view::{Finished, Phase, RoomState, Seat, Standing, Table, View};
pub(crate) use view::{MatchResult, Played, Win};

use super::{Dealt, Effect, Order, Play, Reply};
use crate::game::{Deal, Name, Verdict};
use crate::math::Cards;
use crate::words::{Message, Say, msg};

pub const COUNTDOWN: Duration = Duration::from_secs(3);
pub const REVEAL: Duration = Duration::from_secs(6);
pub const COMPUTER: Seat = Seat(0);

/// What a participant asks for. All but `Answer` are for the host alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Answer {
        step: u32,
        text: String,
    },
    /// Sets the rules, and returns from the podium to the lobby.
    Configure {
        rules: Rules,
    },
    /// Starts a match or a rematch.
    Start,
    /// Ends the countdown, the round or the reveal early.
    Next {
        step: u32,
    },
    Remove {
        seat: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[error("{}", self.message())]
pub enum MatchError {
    NameTaken,
    BadRules,
    NoPlayers,
    NotNow,
    TooLate,
    NotPlaying,
    HostOnly,
    NoHands,
}

impl Say for MatchError {
    fn message(&self) -> Message {
        match self {
            MatchError::NameTaken => msg!("refusal-name-taken"),
            MatchError::BadRules => msg!("refusal-bad-rules"),
            MatchError::NoPlayers => msg!("refusal-no-players"),
            MatchError::NotNow => msg!("refusal-not-now"),
            MatchError::TooLate => msg!("refusal-too-late"),
            MatchError::HostOnly => msg!("refusal-host-only"),
            MatchError::NoHands => msg!("refusal-no-hands"),
            MatchError::NotPlaying => msg!("refusal-not-playing"),
        }
    }
}

/// Someone in a room. A host with no seat only presents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Member {
    pub seat: Option<Seat>,
    pub host: bool,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub from: Member,
    pub action: Action,
}

/// Only an answer and a refusal have a reply of their own; all else shows in the next view.
#[derive(Clone, Debug)]
pub enum Told {
    Verdict { step: u32, answer: String, verdict: Verdict },
    Refused(MatchError),
}

#[derive(Clone, Debug)]
pub struct Match {
    rules: Rules,
    phase: Phase,
    step: u32,
    since: Duration,
    players: Vec<Standing>,
    seats_given: u32,
    /// The hand on the table comes first, each with the time that the computer will take.
    deals: VecDeque<(Deal, Option<Duration>)>,
    played: Vec<Played>,
    /// The computer's luck.
    rng: ChaCha8Rng,
}

impl Match {
    pub fn new(rules: Rules, seed: u64) -> Result<Match, MatchError> {
        let (players, deals, played) = Default::default();
        let mut game = Match {
            rules,
            phase: Phase::Lobby,
            step: 0,
            since: Duration::ZERO,
            players,
            seats_given: 0,
            deals,
            played,
            rng: ChaCha8Rng::seed_from_u64(seed),
        };
        game.configure(rules)?;
        Ok(game)
    }

    /// Rises with each change of phase.
    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The cards that are being raced for.
    pub fn racing_for(&self) -> Option<Cards> {
        self.deals.front().filter(|_| self.phase == Phase::Race).and_then(|(deal, _)| deal.cards.four())
    }

    pub fn player(&self, seat: Seat) -> Option<&Standing> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Anyone may join at any time, with no points.
    pub fn join(&mut self, name: Name) -> Result<Seat, MatchError> {
        let wanted = name.as_str().to_lowercase();
        if self.players.iter().any(|player| !player.computer && player.name.as_str().to_lowercase() == wanted) {
            return Err(MatchError::NameTaken);
        }
        self.seats_given += 1;
        Ok(self.seat(Seat(self.seats_given), name))
    }

    fn seat(&mut self, seat: Seat, name: Name) -> Seat {
        let (computer, missed) = (seat == COMPUTER, self.played.len());
        self.players.push(Standing { seat, name, score: 0, place: 1, present: true, computer, missed });
        seat
    }

    /// Someone who is away keeps their seat and score until the next match starts.
    pub fn set_present(&mut self, seat: Seat, present: bool) {
        self.players.iter_mut().filter(|player| player.seat == seat).for_each(|player| player.present = present);
    }

    /// Takes a person out of the match. Once the last round is played, the standings stay as they are.
    pub fn remove(&mut self, seat: Seat) -> Result<(), MatchError> {
        if self.played.len() == self.rules.rounds as usize || seat == COMPUTER {
            return Err(MatchError::NotNow);
        }
        self.players.retain(|player| player.seat != seat);
        Ok(())
    }

    fn take(&mut self, Request { from, action }: Request, now: Duration) -> Result<Option<Effect>, MatchError> {
        match action {
            Action::Answer { step, text } => {
                let verdict = self.answer(from.seat.ok_or(MatchError::NotPlaying)?, step, &text, now)?;
                return Ok(Some(Effect::Tell(Told::Verdict { step, answer: text, verdict })));
            }
            _ if !from.host => return Err(MatchError::HostOnly),
            Action::Start => return self.between_matches().map(|()| Some(Effect::Deal(self.order()))),
            Action::Configure { rules } => self.configure(rules)?,
            Action::Next { step } => self.skip(step, now),
            Action::Remove { seat } if Some(seat) == from.seat => return Err(MatchError::NotNow),
            Action::Remove { seat } => self.remove(seat)?,
        }
        Ok(None)
    }

    fn order(&self) -> Order {
        Order::Match { max_card: self.rules.max_card, level: self.rules.level, count: self.rules.rounds }
    }

    fn configure(&mut self, rules: Rules) -> Result<(), MatchError> {
        self.between_matches()?;
        if !rules.is_valid() {
            return Err(MatchError::BadRules);
        }
        self.rules = rules;
        self.players.retain(|player| !player.computer);
        if rules.computer.is_some() {
            self.seat(COMPUTER, "Computer".parse().unwrap_or_default());
        }
        self.clear_scores();
        self.enter(Phase::Lobby, self.since);
        Ok(())
    }

    /// Starts a match or a rematch, with a hand for each round.
    fn start(&mut self, deals: Vec<Deal>, now: Duration) -> Result<(), MatchError> {
        self.between_matches()?;
        let is_classic = |deal: &Deal| deal.cards.four().is_some() && deal.difficulty.is_some();
        if deals.len() != self.rules.rounds as usize || !deals.iter().all(is_classic) {
            return Err(MatchError::BadRules);
        }
        if !self.players.iter().any(|player| player.present && !player.computer) {
            return Err(MatchError::NoPlayers);
        }
        self.clear_scores();
        let mut computer_time = |deal: &Deal| Some(self.rules.computer?.time(deal.difficulty?, &mut self.rng));
        let times = Vec::from_iter(deals.iter().map(&mut computer_time));
        self.deals = deals.into_iter().zip(times).collect();
        self.enter(Phase::Countdown, now);
        Ok(())
    }

    fn between_matches(&self) -> Result<(), MatchError> {
        if matches!(self.phase, Phase::Lobby | Phase::Podium) { Ok(()) } else { Err(MatchError::NotNow) }
    }

    fn clear_scores(&mut self) {
        self.played.clear();
        self.players.retain(|player| player.present);
        self.players.iter_mut().for_each(|player| (player.score, player.missed) = (0, 0));
    }

    fn enter(&mut self, phase: Phase, now: Duration) {
        (self.phase, self.since) = (phase, now);
        self.step = self.step.wrapping_add(1);
    }

    /// How long the phase lasts, as far as the players know.
    fn length(&self) -> Option<Duration> {
        match self.phase {
            Phase::Countdown => Some(COUNTDOWN),
            Phase::Race => Some(self.rules.limit()),
            Phase::Reveal => Some(REVEAL),
            Phase::Lobby | Phase::Podium => None,
        }
    }

    /// The computer's answer and its time, if it will come within the round.
    fn computer_answer(&self) -> Option<(&Deal, Duration)> {
        let (deal, time) = self.deals.front().filter(|_| self.phase == Phase::Race)?;
        time.filter(|&time| time < self.rules.limit()).map(|time| (deal, time))
    }

    /// Moves on if the phase's time is up.
    fn tick(&mut self, now: Duration) {
        match self.computer_answer() {
            _ if self.deadline(now).is_none_or(|deadline| now < deadline) => {}
            Some((deal, time)) => self.reveal(deal.solution().map(|expr| (COMPUTER, expr.to_string())), time, now),
            None => self.advance(now),
        }
    }

    /// Ends the phase early, unless it is over already. Whoever faces the computer alone gives it the round.
    fn skip(&mut self, step: u32, now: Duration) {
        if step != self.step {
            return;
        }
        match self.computer_answer().filter(|_| self.players.len() == 2) {
            Some((deal, _)) => {
                self.reveal(
                    deal.solution().map(|expr| (COMPUTER, expr.to_string())),
                    now.saturating_sub(self.since),
                    now,
                );
            }
            None => self.advance(now),
        }
    }

    fn advance(&mut self, now: Duration) {
        match self.phase {
            Phase::Countdown => self.enter(Phase::Race, now),
            Phase::Race => self.reveal(None, now.saturating_sub(self.since).min(self.rules.limit()), now),
            Phase::Reveal => {
                self.deals.pop_front();
                self.enter(if self.deals.is_empty() { Phase::Podium } else { Phase::Race }, now);
            }
            Phase::Lobby | Phase::Podium => {}
        }
    }

    /// The first correct answer takes the round; after any other it goes on.
    fn answer(&mut self, seat: Seat, step: u32, text: &str, now: Duration) -> Result<Verdict, MatchError> {
        self.player(seat).ok_or(MatchError::NotPlaying)?;
        let racing = self.phase == Phase::Race && step == self.step;
        let (deal, _) = self.deals.front().filter(|_| racing).ok_or(MatchError::TooLate)?;
        let verdict = deal.check(text);
        if let Verdict::Correct(expr) = &verdict {
            self.reveal(Some((seat, expr.to_string())), now.saturating_sub(self.since), now);
        }
        Ok(verdict)
    }

    fn reveal(&mut self, winner: Option<(Seat, String)>, time: Duration, now: Duration) {
        let winner = winner.and_then(|(seat, answer)| {
            let player = self.players.iter_mut().find(|player| player.seat == seat)?;
            player.score += 1;
            Some(Win { seat, name: player.name.clone(), answer })
        });
        self.played.extend(self.deals.front().and_then(|(deal, _)| {
            Some(Played {
                cards: deal.cards.four()?,
                level: deal.level()?,
                predicted_seconds: deal.difficulty?.seconds(),
                solution: deal.solution()?.to_string(),
                time,
                winner,
            })
        }));
        self.enter(Phase::Reveal, now);
    }
}

impl Play for Match {
    type Input = Request;
    type View = View;

    fn act(&mut self, action: super::Action<Request>, now: Duration) -> Vec<Effect> {
        self.tick(now);
        let outcome = match action {
            super::Action::Input(request) => self.take(request, now),
            super::Action::Reply(Reply::Dealt(order, dealt)) if order == self.order() => match dealt {
                Ok(Dealt::Hands(deals)) => self.start(deals, now).map(|()| None),
                _ => Err(MatchError::NoHands),
            },
            _ => Ok(None),
        };
        Vec::from_iter(outcome.unwrap_or_else(|error| Some(Effect::Tell(Told::Refused(error)))))
    }

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        self.computer_answer().map(|(_, time)| time).or(self.length()).map(|length| self.since + length)
    }

    fn view(&self, now: Duration) -> View {
        let mut players = self.players.clone();
        players.sort_by_key(|player| (Reverse(player.score), player.computer, player.seat));
        let mut place = 1;
        for tied in players.chunk_by_mut(|a, b| a.score == b.score) {
            tied.iter_mut().for_each(|player| player.place = place);
            place += tied.len() as u32;
        }
        let shown = self.deals.front().filter(|_| matches!(self.phase, Phase::Race | Phase::Reveal));
        View {
            rules: self.rules,
            phase: self.phase,
            step: self.step,
            left: self.length().map_or(Duration::ZERO, |length| (self.since + length).saturating_sub(now)),
            table: shown.and_then(|(deal, _)| {
                Some(Table { cards: deal.cards.four()?, suits: deal.suits[..].try_into().ok()? })
            }),
            players,
            played: self.played.clone(),
        }
    }
}
