//! The boards of a round so far, and what a rewind makes of them.

use arrayvec::ArrayVec;

use super::{Board, BoardRefusal, Merge, Number, Slots};
use crate::math::Value;

/// The current board and those that led to it. Step `k` is the board after `k` merges.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Timeline<N = Value, const ROOM: usize = 6> {
    /// Step `k` has at most `4 - k` cards, since no rewind refills a protected slot. So three steps can be past.
    past: ArrayVec<Board<N, ROOM>, 3>,
    now: Board<N, ROOM>,
}

impl<N: Number, const ROOM: usize> Timeline<N, ROOM> {
    pub fn new(dealt: Board<N, ROOM>) -> Self {
        Timeline { past: ArrayVec::new(), now: dealt }
    }

    pub fn now(&self) -> &Board<N, ROOM> {
        &self.now
    }

    /// The steps that a rewind can go to, earliest first.
    pub fn past(&self) -> &[Board<N, ROOM>] {
        &self.past
    }

    pub fn merge(&mut self, merge: Merge) -> Result<(), BoardRefusal> {
        let next = self.now.merged(merge)?;
        self.past.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }

    /// The board that a rewind would give: that of `step`, with what the protected slots hold now.
    /// It is never empty: a slot that is filled now was filled at every earlier step.
    pub fn preview(&self, step: u8, protected: Slots) -> Result<Board<N, ROOM>, BoardRefusal> {
        let earlier = *self.past.get(usize::from(step)).ok_or(BoardRefusal::NoSuchStep(step))?;
        Ok(protected.iter().fold(earlier, |board, slot| board.with(slot, self.now.get(slot))))
    }

    /// The later steps are gone, and the new board takes the place of `step`.
    pub fn rewound(&self, step: u8, protected: Slots) -> Result<Self, BoardRefusal> {
        let now = self.preview(step, protected)?;
        Ok(Timeline { past: self.past.iter().take(step.into()).copied().collect(), now })
    }

    /// Lets a search try the next merge without copying the timeline.
    pub(in crate::puzzle) fn take_back_merge(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.now = earlier;
        }
    }

    pub(in crate::puzzle) fn map<M>(&self, convert: impl Fn(N) -> M) -> Timeline<M, 4> {
        Timeline { past: self.past.iter().map(|board| board.map(&convert)).collect(), now: self.now.map(&convert) }
    }
}
