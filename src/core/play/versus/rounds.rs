//! How a match moves from its countdown to its podium.

use std::time::Duration;

use super::{COMPUTER, Match, MatchError, Member, Novelty, Phase, Seat, SelfPaced, Standing};
use crate::play::stopwatch::Stopwatch;
use crate::puzzle::Verdict;

/// A player who drops out is waited for this long, so that reloading a page ends nobody's round.
/// At own pace the round is the whole match, so they are waited for until its time is up.
const GRACE: Duration = Duration::from_secs(5);

impl Match {
    pub(super) fn is_self_paced_race(&self) -> bool {
        self.phase == Phase::Race && self.rules.self_paced
    }

    /// At own pace it also rises with each hand that this player gets.
    pub(super) fn step_of(&self, seat: Option<Seat>) -> u32 {
        self.step.wrapping_add(seat.and_then(|seat| self.self_paced.get(&seat)).map_or(0, |pace| pace.turns))
    }

    /// The place of the hand that this member is to solve.
    pub(super) fn hand_of(&self, seat: Option<Seat>) -> Option<usize> {
        match self.phase {
            Phase::Race if self.rules.self_paced => self.self_paced.get(&seat?)?.hand(),
            Phase::Race => Some(self.played.len()),
            _ => None,
        }
    }

    /// Whether this race has nothing left for the player to do.
    pub(super) fn is_done(&self, seat: Seat) -> bool {
        self.phase == Phase::Race
            && self.hand_of(Some(seat)).is_none_or(|hand| self.hands[hand].solved_by(seat).is_some())
    }

    pub(super) fn enter(&mut self, phase: Phase, now: Duration) {
        let furthest = self.self_paced.values().map(|pace| pace.turns).max().unwrap_or(0);
        self.step = self.step.wrapping_add(furthest + 1);
        (self.phase, self.clock, self.paused) = (phase, Stopwatch::started(now), false);
        let racers = self.players.iter().filter(|_| self.is_self_paced_race());
        self.self_paced =
            racers.map(|player| (player.seat, SelfPaced::new(self.hands.len(), Duration::ZERO))).collect();
    }

    /// When the computer will take the round, in a race where it can.
    fn computer_wins_after(&self) -> Option<Duration> {
        self.hands[self.hand_of(None).filter(|_| self.rules.is_race())?].computer
    }

    /// When it next wants a [`Match::tick`].
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let length = self.computer_wins_after().or(self.phase.length(self.rules)).filter(|_| !self.paused)?;
        let time_up = now + length.saturating_sub(self.clock.read(now));
        let mut present = self.people().filter(|player| player.present).peekable();
        if present.peek().is_none() || !present.all(|player| self.is_done(player.seat)) {
            return Some(time_up);
        }
        let is_awaited = self.people().any(|player| !self.is_done(player.seat));
        if is_awaited && self.is_self_paced_race() {
            return Some(time_up);
        }
        Some(time_up.min(self.last_drop.filter(|_| is_awaited).map_or(now, |dropped| dropped + GRACE)))
    }

    /// Moves on if the time is up, or everyone is done.
    pub fn tick(&mut self, now: Duration) {
        match self.phase {
            _ if self.deadline(now).is_none_or(|end| now < end) => {}
            // Had the round gone on, the computer would have answered in its own time.
            Phase::Race => self.end_race(self.rules.limit(), now),
            _ => self.advance(now),
        }
    }

    /// Ends the phase, whatever its clock says.
    pub(super) fn advance(&mut self, now: Duration) {
        match self.phase {
            Phase::Reveal if self.is_over() => self.enter(Phase::Podium, now),
            Phase::Countdown | Phase::Reveal => self.enter(Phase::Race, now),
            Phase::Race => self.end_race(self.clock.read(now), now),
            Phase::Lobby | Phase::Podium => {}
        }
    }

    /// A round in play counts if anyone has solved it, but not against those who are still working.
    pub(super) fn finish(&mut self, now: Duration) -> Result<(), MatchError> {
        if self.phase == Phase::Lobby {
            return Err(MatchError::NotNow);
        }
        if self.is_self_paced_race() || self.hand_of(None).is_some_and(|hand| self.hands[hand].has_solvers()) {
            self.score_race(self.clock.read(now), now);
        }
        self.hands.truncate(self.played.len());
        if self.phase != Phase::Podium {
            self.enter(Phase::Podium, now);
        }
        Ok(())
    }

    /// The player who asks, the place of their hand, and how long they have spent on it.
    fn turn(&self, from: Member, step: u32, now: Duration) -> Result<(Standing, usize, Duration), MatchError> {
        let player = from.seat.and_then(|seat| self.player(seat)).ok_or(MatchError::NotPlaying)?;
        let hand = self.hand_of(from.seat).filter(|_| step == self.step_of(from.seat)).ok_or(MatchError::TooLate)?;
        if self.paused {
            return Err(MatchError::NotNow);
        }
        Ok((player.clone(), hand, self.time_on(hand, player.seat, now)))
    }

    fn time_on(&self, hand: usize, seat: Seat, now: Duration) -> Duration {
        let elapsed = self.clock.read(now).min(self.rules.limit());
        let so_far = |pace: &SelfPaced| self.hands[hand].time_spent_by(seat) + elapsed.saturating_sub(pace.since);
        self.self_paced.get(&seat).map_or(elapsed, so_far)
    }

    pub(super) fn answer(
        &mut self,
        from: Member,
        step: u32,
        text: &str,
        now: Duration,
    ) -> Result<(Verdict, Option<Novelty>), MatchError> {
        let (player, hand, time) = self.turn(from, step, now)?;
        let was_done = self.is_done(player.seat);
        let (verdict, way) = self.hands[hand].answer(&player, text, time, self.rules);
        // The report has all that would count if the match were finished now.
        let counts = self.rules.self_paced || self.hands[hand].has_solvers();
        self.hands[hand].is_unreported |= counts && !was_done;
        match self.self_paced.get_mut(&player.seat) {
            _ if way.is_none() => {}
            Some(pace) => pace.solve(self.clock.read(now)),
            None if self.rules.is_race() => self.end_race(time, now),
            None => {}
        }
        Ok((verdict, way))
    }

    pub(super) fn skip(&mut self, from: Member, step: u32, now: Duration) -> Result<(), MatchError> {
        let (player, hand, time) = self.turn(from, step, now)?;
        self.self_paced.get_mut(&player.seat).ok_or(MatchError::NotNow)?.skip(self.clock.read(now));
        self.hands[hand].miss(&player, time);
        self.hands[hand].is_unreported = true;
        Ok(())
    }

    /// Whoever is still working has missed the hand.
    fn end_race(&mut self, computer_had: Duration, now: Duration) {
        for player in self.players.iter().filter(|player| !player.computer) {
            if let Some(hand) = self.hand_of(Some(player.seat)) {
                let time = self.time_on(hand, player.seat, now);
                self.hands[hand].miss(player, time);
            }
        }
        self.score_race(computer_had, now);
    }

    /// The computer has solved the hand if it takes no longer than `computer_had`.
    fn score_race(&mut self, computer_had: Duration, now: Duration) {
        let first = self.played.len();
        let (end, next) =
            if self.rules.self_paced { (self.hands.len(), Phase::Podium) } else { (first + 1, Phase::Reveal) };
        let (computer, time) = (self.player(COMPUTER).cloned(), self.clock.read(now).min(self.rules.limit()));
        for hand in &mut self.hands[first..end] {
            if let Some((computer, time)) = computer.as_ref().zip(hand.computer.filter(|&time| time <= computer_had)) {
                hand.credit(computer, hand.solution(), time, self.rules);
            }
            for player in &mut self.players {
                hand.enrol(player);
                if let Some(row) = hand.solved_by(player.seat) {
                    (player.score, player.solved) = (player.score + row.points, player.solved + 1);
                }
            }
            hand.is_unreported = true;
            self.played.push(hand.played(time));
        }
        self.enter(next, now);
    }
}
