//! What a lesson says and points at, from wherever the child has got to.

use crate::i18n::{Message, msg};
use crate::math::{Expr, Op, Step};
use crate::play::board::{Depth, hinted, missed_target, prompt_to_merge};
use crate::play::{Note, Tone, number, thought};
use crate::puzzle::{BoardRound, Merge, Move, Played, Position, Puzzle, Status};
use crate::solver::Method;

/// The moves that win from here: by the lesson's own solution while that is still open, and else by any. It searches.
pub fn way_on(board: &BoardRound) -> Option<Vec<Move>> {
    let Puzzle::Classic { hand, target, rules } = board.puzzle() else { return None };
    let by_solution = Method::of(hand, target, rules).and_then(|method| rest_of(&method.solution, board));
    by_solution.or_else(|| Some(board.position().best_win()?.line.moves().collect()))
}

/// Steps are matched by their values, since 1 + 2 and 2 + 1 leave the 3 in different slots.
pub(super) fn rest_of(solution: &Expr, board: &BoardRound) -> Option<Vec<Move>> {
    let mut steps = solution.steps().ok()?;
    for made in board.played().iter().flat_map(Played::steps) {
        let turned = Step { left: made.right, right: made.left, ..made };
        let commutes = matches!(made.op, Op::Add | Op::Mul);
        steps.remove(steps.iter().position(|&step| step == made || (commutes && step == turned))?);
    }
    let (mut position, mut moves) = (board.position().clone(), Vec::new());
    for step in steps {
        let cards = position.boards()[0];
        let (left, _) = cards.filled().find(|&(_, value)| value == step.left)?;
        let (right, _) = cards.filled().find(|&(slot, value)| slot != left && value == step.right)?;
        let made = Move::Merge(Merge { left, op: step.op, right });
        position = position.after(made).ok()?;
        moves.push(made);
    }
    (position.status() == Status::Won).then_some(moves)
}

/// For a hand that isn't won yet.
pub(super) fn advise(board: &BoardRound, way: Option<&[Move]>, depth: Option<Depth>) -> Note {
    let position = board.position();
    match (depth, way) {
        _ if position.status() == Status::Lost => {
            Note::new(Tone::Warning, missed_target(position), msg!("learn-go-back"))
        }
        (None, _) => Note::plain(prompt_to_merge(board.selection())),
        (Some(_), None) => Note::new(Tone::Warning, msg!("learn-dead-end"), msg!("learn-go-back")),
        (Some(depth), Some(moves)) => {
            let detail = match depth {
                Depth::Thought => Some(prompt_to_merge(board.selection())),
                Depth::LastStep | Depth::Cards => hinted(board, moves, depth),
                Depth::Move => moves.first().and_then(|&made| clicks_of(position, made)),
            };
            let thought = thought::along(board.puzzle(), position, moves);
            Note::new(Tone::Info, thought.unwrap_or_default(), detail.unwrap_or_default())
        }
    }
}

fn clicks_of(position: &Position, made: Move) -> Option<Message> {
    let Step { left, op, right, .. } = Played { before: position.clone(), made }.steps().pop()?;
    Some(msg!("learn-clicks", left = number(left), sign = op.symbol(), right = number(right)))
}
