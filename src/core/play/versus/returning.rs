//! A player who leaves a match, or is removed from it, and comes back.

use std::time::Duration;

use super::{Match, Seat, SelfPaced};
use crate::records::Name;

impl Match {
    /// Gives whoever had this name their seat and their points again, so that they have one row in the report.
    pub(super) fn take_back(&mut self, name: &Name, now: Duration) -> Option<Seat> {
        let place = self.departed.iter().position(|(player, _)| player.name.is_like(name))?;
        let (mut player, pace) = self.departed.remove(place);
        let seat = player.seat;
        // A hand that they solved may have ended without them.
        let solved = Vec::from_iter(self.hands[..self.played.len()].iter().filter_map(|hand| hand.solved_by(seat)));
        (player.score, player.solved) = (solved.iter().map(|row| row.points).sum(), solved.len());
        player.present = true;
        self.players.push(player);
        if self.is_self_paced_race() {
            let since = self.clock.read(now);
            let mut pace = pace.unwrap_or_else(|| SelfPaced::new(self.hands.len(), since));
            pace.since = since;
            self.self_paced.insert(seat, pace);
        }
        self.mark_removed(seat, false);
        Some(seat)
    }

    pub(super) fn mark_removed(&mut self, seat: Seat, removed: bool) {
        for (place, hand) in self.hands.iter_mut().enumerate() {
            let counts = place < self.played.len() || self.rules.self_paced || hand.has_solvers();
            let has_changed = hand.mark_removed(seat, removed);
            hand.is_unreported |= has_changed && counts;
        }
    }
}
