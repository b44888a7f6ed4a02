//! What each member may see of a match.

use std::cmp::Reverse;
use std::time::Duration;

use super::{ClassProgress, List, Match, MatchView, Member, Phase, Played, Seat, Standing, You};
use crate::puzzle::Deal;
use crate::records::Outcome;
use crate::sorting::Arrange;

impl Match {
    pub fn view_for(&self, member: Member, now: Duration) -> MatchView {
        self.view_without_players(member, now).with_players(self.standings())
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut players = self.players.clone();
        players.arrange_by(|player| (Reverse(player.score), player.late, player.computer, player.seat));
        let mut place = 1;
        for tied in players.chunk_by_mut(|a, b| (a.score, a.late) == (b.score, b.late)) {
            for player in &mut *tied {
                (player.place, player.done) = (place, !self.rules.self_paced && self.is_done(player.seat));
            }
            place += tied.len() as u32;
        }
        players
    }

    pub fn view_without_players(&self, Member { seat, host }: Member, now: Duration) -> MatchView {
        let revealed = self.played.len().checked_sub(1).filter(|_| self.phase == Phase::Reveal);
        let hand = self.hand_of(seat).or(revealed);
        let is_hidden = self.paused && self.phase == Phase::Race;
        let length = self.phase.length(self.rules);
        let best = self.players.iter().map(|player| player.score).max().filter(|&best| best > 0);
        MatchView {
            rules: self.rules,
            phase: self.phase,
            step: self.step_of(seat),
            left: length.map_or(Duration::ZERO, |length| length.saturating_sub(self.clock.read(now))),
            table: hand.filter(|_| !is_hidden).map(|hand| self.hands[hand].table()),
            players: Vec::new(),
            entrants: self.players.iter().filter(|player| !player.late).count(),
            leaders: self.players.iter().filter(|player| Some(player.score) == best).count(),
            played: (0..self.played.len()).map(|hand| self.played_by(seat, hand)).collect(),
            over: self.is_over(),
            paused: self.paused,
            waiting: self.phase == Phase::Reveal && length.is_none(),
            you: seat.and_then(|seat| self.you(seat, hand)),
            progress: self.progress(),
            list: (!self.list.is_empty()).then(|| List {
                count: self.list.len(),
                hands: self.list.iter().filter(|_| host).map(Deal::puzzle).collect(),
            }),
        }
    }

    fn played_by(&self, seat: Option<Seat>, hand: usize) -> Played {
        let played = self.played[hand].clone();
        match seat.and_then(|seat| self.hands[hand].part_of(seat)) {
            Some((Outcome::Won, part)) => Played { yours: Some(part), ..played },
            part => Played { missed: part.map(|(_, part)| part), ..played },
        }
    }

    fn you(&self, seat: Seat, hand: Option<usize>) -> Option<You> {
        let (player, contest) = (self.player(seat)?, hand.map(|hand| &self.hands[hand]));
        let solved = contest.and_then(|contest| contest.solved_by(seat));
        let unscored = self.self_paced.get(&seat).map_or(usize::from(self.is_done(seat)), |pace| pace.solved);
        Some(You {
            solved: solved.is_some(),
            points: solved.map_or(0, |row| row.points),
            ways: contest.map_or(0, |contest| contest.ways_found_by(seat)),
            hand: hand.map_or(self.hands.len(), |hand| hand + 1),
            hands_solved: player.solved + unscored,
            done: self.is_done(seat),
        })
    }

    fn progress(&self) -> ClassProgress {
        let counted = || self.people().filter(|player| player.present || self.is_self_paced_race());
        let (players, done) = (counted().count(), counted().filter(|player| self.is_done(player.seat)).count());
        if !self.is_self_paced_race() {
            return ClassProgress { players, done, solved: done, of: players };
        }
        let solved = self.self_paced.values().map(|pace| pace.solved).sum();
        ClassProgress { players, done, solved, of: self.self_paced.len() * self.hands.len() }
    }
}
