//! The one thing to tap next, on the way to a move.

use super::Card;
use crate::math::Op;
use crate::puzzle::{BoardAction, BoardRound, Move, Puzzle, Selection, World};

/// Whatever is picked already, tapping this again and again makes the move, or one that comes to the same.
pub fn next_tap(round: &BoardRound, made: Move) -> BoardAction {
    let card = |slot| BoardAction::Card(World::First, slot);
    match (made, round.selection()) {
        (Move::Rewind(_), _) => BoardAction::Play(made),
        (Move::Swap(..), Selection::Merging { .. }) | (Move::Merge(_), Selection::Swapping { .. }) => BoardAction::Swap,
        (Move::Swap(world, one, other), Selection::Swapping { first }) => match first {
            Some((within, picked)) if within == world && picked == one => BoardAction::Card(world, other),
            // A third card has to be put down first.
            Some((within, picked)) if within == world && picked != other => BoardAction::Card(world, picked),
            _ => BoardAction::Card(world, one),
        },
        (Move::Merge(merge), Selection::Merging { first: None, .. }) => card(merge.left),
        (Move::Merge(merge), Selection::Merging { first: Some(picked), op }) => {
            // Only on an ordinary hand is it all the same where a result lands. A 4 that was made leads to another
            // solution than a 4 that was dealt.
            let dealt = |slot| Card::at(round, World::First, slot).and_then(|card| card.rank.and(Some(card.value)));
            let is_like = |slot| {
                matches!(round.puzzle(), Puzzle::Classic { .. })
                    && (slot == picked || (dealt(slot).is_some() && dealt(slot) == dealt(picked)))
            };
            let second = match picked {
                _ if picked == merge.left => merge.right,
                _ if is_like(merge.left) => {
                    if picked == merge.right {
                        merge.left
                    } else {
                        merge.right
                    }
                }
                _ if is_like(merge.right) && matches!(merge.op, Op::Add | Op::Mul) => merge.left,
                // With a sign picked too, a tap on any other card would merge them.
                _ => return card(if op.is_some() { picked } else { merge.left }),
            };
            if op == Some(merge.op) { card(second) } else { BoardAction::Op(merge.op) }
        }
    }
}
