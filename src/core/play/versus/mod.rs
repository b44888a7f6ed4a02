//! Versus: everyone gets the same hands. A few friends race for each; in a class, every right answer scores.

mod contest;
mod my_hand;
mod played;
mod request;
mod result;
mod returning;
mod rounds;
mod rules;
mod seen;
mod self_paced;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use my_hand::MyHand;
pub use played::{Part, Played, Way, Win};
pub use request::{Action, MatchError, Member, Novelty, Response};
pub use result::{Finished, MatchResult, MoveRequest, RoomState};
pub use rules::{ComputerSkill, MatchRules, Scoring};
pub use view::{ClassProgress, DealtHand, List, MatchView, Phase, Seat, Standing, You};

use super::stopwatch::Stopwatch;
use super::{DealRequest, Dealt};
use crate::i18n::Message;
use crate::puzzle::Deal;
use crate::records::{Name, RoundReport};
use contest::Contest;
use self_paced::SelfPaced;

pub const COUNTDOWN: Duration = Duration::from_secs(3);
pub const REVEAL: Duration = Duration::from_secs(6);
pub const COMPUTER: Seat = Seat(0);
const COMPUTER_NAME: &str = "Computer";

#[derive(Clone, Debug)]
pub struct Match {
    rules: MatchRules,
    /// The host's own hands. If there are any, none are dealt.
    list: Vec<Deal>,
    phase: Phase,
    step: u32,
    /// Of the phase.
    clock: Stopwatch,
    paused: bool,
    players: Vec<Standing>,
    /// Who has left this match or was removed from it, with how far they were at own pace.
    departed: Vec<(Standing, Option<SelfPaced>)>,
    seats_given: u32,
    /// When a player last dropped out.
    last_drop: Option<Duration>,
    matches_started: u32,
    hands: Vec<Contest>,
    /// At own pace, one for each player in the race.
    self_paced: BTreeMap<Seat, SelfPaced>,
    /// One for each of the first hands, which are over.
    played: Vec<Played>,
    /// The computer's luck.
    rng: ChaCha8Rng,
}

impl Match {
    pub fn new(rules: MatchRules, seed: u64) -> Result<Match, MatchError> {
        let mut game = Match {
            rules,
            list: Vec::new(),
            phase: Phase::Lobby,
            step: 0,
            clock: Stopwatch::default(),
            paused: false,
            players: Vec::new(),
            departed: Vec::new(),
            seats_given: 0,
            last_drop: None,
            matches_started: 0,
            hands: Vec::new(),
            self_paced: BTreeMap::new(),
            played: Vec::new(),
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

    pub fn rules(&self) -> MatchRules {
        self.rules
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn matches_started(&self) -> u32 {
        self.matches_started
    }

    /// Whether no round is left to play.
    pub fn is_over(&self) -> bool {
        self.phase != Phase::Lobby && self.played.len() == self.hands.len()
    }

    /// Whether anyone has solved any hand of this match.
    pub fn has_solvers(&self) -> bool {
        self.hands.iter().any(Contest::has_solvers)
    }

    pub fn player(&self, seat: Seat) -> Option<&Standing> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// The rounds that have ended or been answered since this was last called.
    pub fn take_reports(&mut self) -> Vec<RoundReport> {
        let hands = self.hands.iter_mut().zip(1..);
        let reports = hands.filter_map(|(hand, number)| {
            std::mem::take(&mut hand.is_unreported).then(|| hand.report(number, self.rules))
        });
        reports.collect()
    }

    /// Anyone may join at any time, with no points but those they have already won in this match.
    pub fn join(&mut self, name: Name, now: Duration) -> Result<Seat, MatchError> {
        if self.people().any(|player| player.name.is_like(&name)) {
            return Err(MatchError::NameTaken);
        }
        if let Some(seat) = self.take_back(&name, now) {
            return Ok(seat);
        }
        self.seats_given += 1;
        let seat = Seat(self.seats_given);
        self.players.push(Standing { missed: self.played.len(), late: self.is_over(), ..Standing::new(seat, name) });
        if self.is_self_paced_race() {
            self.self_paced.insert(seat, SelfPaced::new(self.hands.len(), self.clock.read(now)));
        }
        Ok(seat)
    }

    /// Someone who is away keeps their seat and score until the next match starts.
    pub fn set_present(&mut self, seat: Seat, present: bool, now: Duration) {
        if let Some(player) = self.players.iter_mut().find(|player| player.seat == seat) {
            player.present = present;
        }
        self.last_drop = if present { self.last_drop } else { Some(now) };
    }

    /// A person gives up their seat. Once the last round is played, the standings stay as they are.
    pub fn leave(&mut self, seat: Seat) -> Result<(), MatchError> {
        if self.is_over() && self.player(seat).is_some_and(|player| !player.late) {
            return Err(MatchError::NotNow);
        }
        self.remove(seat)
    }

    fn remove(&mut self, seat: Seat) -> Result<(), MatchError> {
        if seat == COMPUTER {
            return Err(MatchError::NotNow);
        }
        let pace = self.self_paced.remove(&seat);
        let player = self.player(seat).filter(|_| self.phase != Phase::Lobby).cloned();
        self.departed.extend(player.map(|player| (player, pace)));
        self.players.retain(|player| player.seat != seat);
        Ok(())
    }

    fn people(&self) -> impl Iterator<Item = &Standing> {
        self.players.iter().filter(|player| !player.computer)
    }

    /// Any action is safe at any time. `now` is any monotonic clock.
    pub fn act(&mut self, from: Member, action: Action, now: Duration) -> Result<Response, MatchError> {
        self.tick(now);
        let response = self.obey(from, action, now);
        self.tick(now);
        response
    }

    /// Starts with the hands that [`Response::NeedsHands`] asked for, unless the host has chosen others since.
    pub fn take_hands(
        &mut self,
        asked: &DealRequest,
        dealt: Result<Dealt, Message>,
        now: Duration,
    ) -> Result<(), MatchError> {
        match dealt {
            _ if *asked != self.rules.deal_request() || !self.list.is_empty() => Ok(()),
            Ok(Dealt::Hands(deals)) => self.start(deals, now),
            _ => Err(MatchError::NoHands),
        }
    }

    fn obey(&mut self, from: Member, action: Action, now: Duration) -> Result<Response, MatchError> {
        match action {
            Action::Answer { step, text } => {
                let (verdict, way) = self.answer(from, step, &text, now)?;
                return Ok(Response::Verdict { step, answer: text, verdict, way });
            }
            Action::Skip { step } => self.skip(from, step, now)?,
            _ if !from.host => return Err(MatchError::HostOnly),
            Action::Start if self.list.is_empty() => {
                return self.between_matches().map(|()| Response::NeedsHands(self.rules.deal_request()));
            }
            Action::Start => self.start(self.list.clone(), now)?,
            Action::Configure { rules } => self.configure(rules)?,
            Action::Next { step } if step == self.step_of(from.seat) => self.advance(now),
            Action::Next { .. } => {}
            Action::Pause => self.set_paused(true, now)?,
            Action::Resume => self.set_paused(false, now)?,
            Action::Finish => self.finish(now)?,
            Action::Remove { seat } if Some(seat) == from.seat => return Err(MatchError::NotNow),
            Action::Remove { seat } => {
                self.remove(seat)?;
                self.mark_removed(seat, true);
            }
        }
        Ok(Response::Done)
    }

    /// Sets the rules together with the host's own hands, or with none.
    pub fn configure_with(&mut self, rules: MatchRules, list: Vec<Deal>) -> Result<(), MatchError> {
        self.between_matches()?;
        let rules = MatchRules { rounds: if list.is_empty() { rules.rounds } else { list.len() as u32 }, ..rules };
        if !rules.is_valid() {
            return Err(MatchError::BadRules);
        }
        (self.rules, self.list) = (rules, list);
        self.players.retain(|player| !player.computer);
        if rules.computer.is_some() && !rules.self_paced {
            self.players.push(Standing::new(COMPUTER, COMPUTER_NAME.parse().unwrap_or_default()));
        }
        self.clear_scores();
        self.enter(Phase::Lobby, Duration::ZERO);
        Ok(())
    }

    fn configure(&mut self, rules: MatchRules) -> Result<(), MatchError> {
        self.configure_with(rules, self.list.clone())
    }

    /// Starts a match or a rematch, with a hand for each round.
    fn start(&mut self, deals: Vec<Deal>, now: Duration) -> Result<(), MatchError> {
        self.between_matches()?;
        if deals.len() != self.rules.rounds as usize || deals.iter().any(|deal| deal.solution().is_none()) {
            return Err(MatchError::BadRules);
        }
        if !self.people().any(|player| player.present) {
            return Err(MatchError::NoPlayers);
        }
        self.clear_scores();
        let skill = self.rules.computer.filter(|_| self.player(COMPUTER).is_some());
        for deal in deals {
            let time = skill.zip(deal.difficulty).map(|(skill, difficulty)| skill.time(difficulty, &mut self.rng));
            self.hands.push(Contest::new(deal, time.filter(|&time| time < self.rules.limit())));
        }
        self.matches_started += 1;
        self.enter(Phase::Countdown, now);
        Ok(())
    }

    fn between_matches(&self) -> Result<(), MatchError> {
        if matches!(self.phase, Phase::Lobby | Phase::Podium) { Ok(()) } else { Err(MatchError::NotNow) }
    }

    fn clear_scores(&mut self) {
        self.hands.clear();
        self.played.clear();
        self.departed.clear();
        self.players.retain(|player| player.present);
        for player in &mut self.players {
            *player = Standing::new(player.seat, player.name.clone());
        }
    }

    fn set_paused(&mut self, paused: bool, now: Duration) -> Result<(), MatchError> {
        if self.between_matches().is_ok() {
            return Err(MatchError::NotNow);
        }
        self.paused = paused;
        if paused {
            self.clock.stop(now)
        } else {
            self.clock.start(now)
        }
        Ok(())
    }
}
