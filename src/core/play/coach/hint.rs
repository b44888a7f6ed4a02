//! A hint, told a little at a time.

use super::{Approach, Card, Thought, next_tap, sentences};
use crate::i18n::{Message, msg};
use crate::play::board::told;
use crate::puzzle::{BoardAction, BoardRound, Move, Played, Puzzle, Selection, World};
use crate::sorting::Arrange;

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// A question.
    Thought,
    /// Its answer.
    Goal,
    Cards,
    Move,
}

#[derive(Clone, Debug)]
pub struct Hint<'a> {
    round: &'a BoardRound,
    pub thought: Thought,
    pub next: Move,
}

impl<'a> Hint<'a> {
    /// For the moves that win from here.
    pub fn new(round: &'a BoardRound, moves: &[Move], approach: Approach) -> Option<Hint<'a>> {
        Some(Hint { round, thought: Thought::along(round, moves, approach)?, next: *moves.first()? })
    }

    /// An ordinary hand gives its secret away in as many steps as have something new to tell.
    pub fn deeper(&self, depth: Depth) -> Depth {
        let cards = self.round.position().boards()[0].count();
        let is_ordinary = matches!(self.round.puzzle(), Puzzle::Classic { .. });
        match depth {
            Depth::Thought if cards > 2 && matches!(self.thought, Thought::Gap(_) | Thought::Goal(_)) => Depth::Goal,
            Depth::Goal if cards > 3 && is_ordinary && !self.thought.tells_next_sum() => Depth::Cards,
            _ => Depth::Move,
        }
    }

    /// What is new at this depth.
    pub fn words(&self, depth: Depth) -> Message {
        match (depth, self.next) {
            (Depth::Thought, _) => self.thought.question(),
            (Depth::Goal, _) => self.thought.answer(),
            (Depth::Cards, Move::Merge(merge)) => {
                let mut cards = [merge.left, merge.right];
                cards.arrange_by(|slot| slot.index());
                let [one, other] = cards.map(|slot| self.name(World::First, slot));
                msg!("coach-use-cards", one, other)
            }
            (_, Move::Swap(world, one, other)) => {
                let [one, other] = [one, other].map(|slot| self.name(world, slot));
                sentences([
                    msg!("board-swap-cards", one, other, world = world.index() + 1).sentence(),
                    self.tap_words(),
                ])
            }
            (_, made) => {
                sentences([told(&Played { before: self.round.position().clone(), made }).sentence(), self.tap_words()])
            }
        }
    }

    /// Names what [`next_tap`] lights.
    pub fn tap_words(&self) -> Message {
        let (tap, selection) = (next_tap(self.round, self.next), self.round.selection());
        let picked = match selection {
            Selection::Merging { first, .. } => first.map(|slot| (World::First, slot)),
            Selection::Swapping { first } => first,
        };
        match tap {
            BoardAction::Card(world, slot) => {
                let card = self.name(world, slot);
                match picked {
                    Some(picked) if picked == (world, slot) => msg!("coach-put-down", card),
                    Some((world, slot)) if self.name(world, slot) == card => msg!("coach-tap-other", card),
                    _ => msg!("coach-tap-card", card),
                }
            }
            BoardAction::Op(op) => msg!("coach-tap-sign", sign = op.symbol()),
            BoardAction::Swap => msg!("coach-tap-swap"),
            _ => msg!("coach-tap-step"),
        }
    }

    fn name(&self, world: World, slot: crate::puzzle::Slot) -> String {
        Card::at(self.round, world, slot).map(|card| card.name()).unwrap_or_default()
    }
}
