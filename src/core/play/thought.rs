//! The question that a good player would ask next: a hint gives it before any move.

use super::number;
use crate::i18n::{Message, msg};
use crate::math::{Expr, Rank, Value};
use crate::puzzle::{Move, Played, Position, Puzzle, Slot};
use crate::solver::Technique;

/// One side of a last step: what it comes to, and how many of the cards on the table go into it.
#[derive(Clone, Copy)]
struct Side {
    value: Value,
    cards: usize,
}

/// For a hand as it was dealt.
pub(super) fn toward(solution: &Expr) -> Option<Message> {
    let Expr::Operation(top) = solution else { return None };
    let side = |expr: &Expr| Some(Side { value: expr.value().ok()?, cards: expr.numbers().len() });
    Some(about_sides(side(&top.left)?, side(&top.right)?, solution.value().ok()?))
}

/// For any puzzle, from a position and the moves that win it.
pub(super) fn along(puzzle: Puzzle, position: &Position, moves: &[Move]) -> Option<Message> {
    let mut ahead = Vec::new();
    let mut before = position.clone();
    for &made in moves {
        let after = before.after(made).ok()?;
        ahead.push(Played { before: std::mem::replace(&mut before, after), made });
    }
    match (puzzle, ahead.iter().position(|played| matches!(played.made, Move::Rewind(_)))) {
        (Puzzle::Parallel(_), _) => in_both_worlds(&ahead),
        (_, Some(0)) => Some(msg!("thought-rewind-now")),
        (Puzzle::Rewind(puzzle), Some(rewind)) => {
            let shielded = |position: &Position| {
                Vec::from_iter(puzzle.protected.iter().map(|slot| position.boards()[0].get(slot)))
            };
            let (now, then) = (shielded(position), shielded(&ahead[rewind].before));
            Some(match then.into_iter().zip(now).find_map(|(then, now)| then.filter(|_| then != now)) {
                Some(value) => msg!("thought-shield", value = number(value)),
                None => msg!("thought-empty-shield"),
            })
        }
        _ => in_one_world(&ahead),
    }
}

fn in_one_world(ahead: &[Played]) -> Option<Message> {
    let (last, earlier) = ahead.split_last()?;
    let mut cards = Slot::ALL.map(|_| 1);
    for played in earlier {
        let Move::Merge(merge) = played.made else { return None };
        cards[merge.right.index()] += cards[merge.left.index()];
    }
    let (Move::Merge(merge), step) = (last.made, last.steps().pop()?) else { return None };
    let side = |value, slot: Slot| Side { value, cards: cards[slot.index()] };
    Some(about_sides(side(step.left, merge.left), side(step.right, merge.right), step.result))
}

fn about_sides(left: Side, right: Side, target: Value) -> Message {
    let (few, many) = if left.cards <= right.cards { (left, right) } else { (right, left) };
    let (one, other, others) = (number(few.value), number(many.value), many.cards);
    let is_card = few.value.is_whole() && u32::try_from(few.value.numerator()).ok().and_then(Rank::new).is_some();
    let question = msg!("thought-can-the-others", others, other = other.clone());
    match (few.cards, others) {
        (_, 1) => msg!("thought-which-sign", one, other, target = number(target)),
        (1, _) if is_card => msg!("thought-keep-card", card = one, question),
        (1, _) => msg!("thought-keep-value", one, question),
        _ => msg!("thought-two-groups", one, others, other),
    }
}

fn in_both_worlds(ahead: &[Played]) -> Option<Message> {
    let [one, other] = ahead.last()?.steps().try_into().ok()?;
    let thought = match ahead.iter().filter(|played| matches!(played.made, Move::Merge(_))).count() {
        1 => msg!("thought-sign-for-both"),
        _ => msg!("thought-both-endings", one = number(one.school_question()), other = number(other.school_question())),
    };
    let swaps = ahead.iter().any(|played| matches!(played.made, Move::Swap(..)));
    Some(if swaps { msg!("thought-with-swap", thought) } else { thought })
}

/// Something said about a solution, followed by the name of its technique.
pub fn with_technique(said: Message, solution: &Expr) -> Message {
    msg!("technique-named", said, technique = &Technique::of(solution))
}

/// The name and the idea, for a player who has time to read.
pub(super) fn explained(technique: Technique) -> Message {
    msg!("technique-explained", technique = &technique, idea = technique.idea())
}
