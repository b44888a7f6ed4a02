//! The board as a sitting of Today uses it: it deals only when told to, and the sitting keeps the hand that is left.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::schedule::Source;
use super::session::Session;
use super::{Board, Kind};
use crate::math::HouseRules;
use crate::play::{DealRequest, Effect, Play, Turn};
use crate::puzzle::Puzzle;
use crate::records::{Challenge, Mode, Moment, Outcome, Records};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::play) struct LeftHand(Session);

impl LeftHand {
    pub fn is_begun(&self) -> bool {
        self.0.is_touched
    }

    pub fn was_missed(&self) -> bool {
        self.0.occasion.was_missed
    }
}

impl Board {
    pub(in crate::play) fn for_sitting(
        (house, level): (HouseRules, Challenge),
        records: &Records,
        now: Moment,
    ) -> Board {
        let mut board = Board { left: None, is_in_sitting: true, ..Board::new(Mode::Practice, records, now) };
        (board.schedule.house, board.schedule.level) = (house, level);
        board
    }

    /// A lesson has shown her how to merge cards.
    pub(in crate::play) fn skip_how_to_play(records: &mut Records) {
        records.remember(Kind::Single.taught_key(), "yes");
    }

    /// Parallel worlds and Time rewind are games of their own, and wait in the book of mistakes.
    fn missed_hands(&self) -> impl Iterator<Item = Puzzle> {
        self.schedule
            .missed()
            .filter(|&puzzle| self.schedule.could_deal(puzzle) && !self.schedule.met.contains(&puzzle))
    }

    pub(in crate::play) fn mistakes_due(&self) -> usize {
        self.missed_hands().count()
    }

    /// Says whether it did. A hand that was left under other rules is put away instead.
    pub(in crate::play) fn take_up(&mut self, LeftHand(mut left): LeftHand, turn: &mut Turn) -> bool {
        let fits = left.occasion.house == self.schedule.house;
        if fits {
            left.is_resumed = true;
            self.lay_out(left, turn);
        } else {
            turn.effects.extend(left.finish(Outcome::Abandoned, turn.now).map(Effect::Save));
        }
        fits
    }

    pub(in crate::play) fn serve(&mut self, wants_missed: bool, turn: &mut Turn) {
        self.deal(self.source_to_serve(wants_missed), turn);
    }

    /// What [`Board::serve`] would ask for.
    pub(in crate::play) fn request_to_serve(&self, wants_missed: bool) -> DealRequest {
        self.schedule.request(self.source_to_serve(wants_missed))
    }

    fn source_to_serve(&self, wants_missed: bool) -> Source {
        self.missed_hands().next().filter(|_| wants_missed).map_or(Source::Dealer, Source::Missed)
    }

    pub(in crate::play) fn is_unwinnable(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.line.is_none())
    }

    /// Its hand is recorded, or it has none that could be.
    pub(in crate::play) fn is_ready_for_next(&self) -> bool {
        !self.is_saving && (self.is_unwinnable() || self.session.as_ref().is_none_or(|session| session.is_recorded))
    }

    pub(in crate::play) fn left_hand(&self, now: Duration) -> Option<LeftHand> {
        self.session.as_ref().filter(|session| !session.is_recorded)?.unfinished(now).map(LeftHand)
    }
}
