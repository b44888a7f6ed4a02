//! Versus: everyone gets the same hands. A few friends race for each; in a class, every right answer scores.

pub mod contender;
mod contest;
mod desk;
mod played;
mod request;
mod result;
mod rounds;
mod rules;
mod seen;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use played::{Part, Played, Way, Win};
pub use request::{Action, MatchError, Member, Novelty, Request, Told};
pub use result::MatchResult;
pub use result::{Finished, RoomState};
pub use rules::{Rules, Scoring, Skill};
pub use view::{List, Phase, Progress, Seat, Standing, Table, View, You};

use super::stopwatch::Stopwatch;
use super::{Dealt, Effect, Play, Reply};
use crate::puzzle::Deal;
use crate::records::{Name, RoundReport};
use contest::Contest;
use desk::Desk;

pub const COUNTDOWN: Duration = Duration::from_secs(3);
pub const REVEAL: Duration = Duration::from_secs(6);
pub const COMPUTER: Seat = Seat(0);
const COMPUTER_NAME: &str = "Computer";

#[derive(Clone, Debug)]
pub struct Match {
    rules: Rules,
    /// The host's own hands. If there are any, none are dealt.
    list: Vec<Deal>,
    phase: Phase,
    step: u32,
    /// Of the phase.
    clock: Stopwatch,
    paused: bool,
    players: Vec<Standing>,
    seats_given: u32,
    /// When a player last dropped out.
    last_drop: Option<Duration>,
    matches_started: u32,
    hands: Vec<Contest>,
    /// At own pace, one for each player in the race.
    desks: BTreeMap<Seat, Desk>,
    /// One for each of the first hands, which are over.
    played: Vec<Played>,
    /// The computer's luck.
    rng: ChaCha8Rng,
}

impl Match {
    pub fn new(rules: Rules, seed: u64) -> Result<Match, MatchError> {
        let mut game = Match {
            rules,
            list: Vec::new(),
            phase: Phase::Lobby,
            step: 0,
            clock: Stopwatch::default(),
            paused: false,
            players: Vec::new(),
            seats_given: 0,
            last_drop: None,
            matches_started: 0,
            hands: Vec::new(),
            desks: BTreeMap::new(),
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

    pub fn rules(&self) -> Rules {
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

    /// Anyone may join at any time, with no points.
    pub fn join(&mut self, name: Name, now: Duration) -> Result<Seat, MatchError> {
        if self.people().any(|player| player.name.is_like(&name)) {
            return Err(MatchError::NameTaken);
        }
        self.seats_given += 1;
        let seat = Seat(self.seats_given);
        self.players.push(Standing { missed: self.played.len(), late: self.is_over(), ..Standing::new(seat, name) });
        if self.is_at_desks() {
            self.desks.insert(seat, Desk::new(self.hands.len(), self.clock.read(now)));
        }
        Ok(seat)
    }

    /// Someone who is away keeps their seat and score until the next match starts.
    pub fn set_present(&mut self, seat: Seat, present: bool, now: Duration) {
        self.players.iter_mut().filter(|player| player.seat == seat).for_each(|player| player.present = present);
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
        self.players.retain(|player| player.seat != seat);
        self.desks.remove(&seat);
        Ok(())
    }

    fn people(&self) -> impl Iterator<Item = &Standing> {
        self.players.iter().filter(|player| !player.computer)
    }

    fn take(&mut self, Request { from, action }: Request, now: Duration) -> Result<Option<Effect>, MatchError> {
        match action {
            Action::Answer { step, text } => {
                let (verdict, way) = self.answer(from, step, &text, now)?;
                return Ok(Some(Effect::Tell(Told::Verdict { step, answer: text, verdict, way })));
            }
            Action::Skip { step } => self.skip(from, step, now)?,
            _ if !from.host => return Err(MatchError::HostOnly),
            Action::Start if self.list.is_empty() => {
                return self.between_matches().map(|()| Some(Effect::Deal(self.rules.order())));
            }
            Action::Start => self.start(self.list.clone(), now)?,
            Action::Configure { rules } => self.configure(rules)?,
            Action::Next { step } if step == self.step_of(from.seat) => self.advance(now),
            Action::Next { .. } => {}
            Action::Pause => self.set_paused(true, now)?,
            Action::Resume => self.set_paused(false, now)?,
            Action::Finish => self.finish(now)?,
            Action::Remove { seat } if Some(seat) == from.seat => return Err(MatchError::NotNow),
            Action::Remove { seat } => self.remove(seat)?,
        }
        Ok(None)
    }

    /// Sets the rules together with the host's own hands, or with none.
    pub fn configure_with(&mut self, rules: Rules, list: Vec<Deal>) -> Result<(), MatchError> {
        self.between_matches()?;
        let rules = Rules { rounds: if list.is_empty() { rules.rounds } else { list.len() as u32 }, ..rules };
        if !rules.is_valid() {
            return Err(MatchError::BadRules);
        }
        (self.rules, self.list) = (rules, list);
        self.players.retain(|player| !player.computer);
        if rules.computer.is_some() && !rules.own_pace {
            self.players.push(Standing::new(COMPUTER, COMPUTER_NAME.parse().unwrap_or_default()));
        }
        self.clear_scores();
        self.enter(Phase::Lobby, Duration::ZERO);
        Ok(())
    }

    fn configure(&mut self, rules: Rules) -> Result<(), MatchError> {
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
        self.players.retain(|player| player.present);
        self.players.iter_mut().for_each(|player| *player = Standing::new(player.seat, player.name.clone()));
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

impl Play for Match {
    type Input = Request;
    type View = View;

    fn act(&mut self, action: super::Action<Request>, now: Duration) -> Vec<Effect> {
        self.tick(now);
        let outcome = match action {
            super::Action::Input(request) => self.take(request, now),
            super::Action::Reply(Reply::Dealt(order, dealt)) if order == self.rules.order() && self.list.is_empty() => {
                match dealt {
                    Ok(Dealt::Hands(deals)) => self.start(deals, now).map(|()| None),
                    _ => Err(MatchError::NoHands),
                }
            }
            _ => Ok(None),
        };
        self.tick(now);
        Vec::from_iter(outcome.unwrap_or_else(|error| Some(Effect::Tell(Told::Refused(error)))))
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.phase_ends_at(now)
    }

    /// As a guest with no seat would see it.
    fn view(&self, now: Duration) -> View {
        self.view_for(Member::default(), now)
    }
}
