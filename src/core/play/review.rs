//! A hand that was played, as History and the end of a run show it.

use serde::Serialize;

use super::board::told;
use super::{Tone, display, with_technique};
use crate::i18n::{Message, msg};
use crate::math::Expr;
use crate::puzzle::{BoardAction, BoardRound, Line, Puzzle};
use crate::records::{Attempt, Outcome};
use crate::solver::Level;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReviewRow {
    /// The puzzle, if it can be played again.
    pub replay: Option<Puzzle>,
    pub tone: Tone,
    pub cards: String,
    pub lines: Vec<Message>,
    pub level: Option<Level>,
    pub time: String,
    pub hints: u32,
}

impl From<Outcome> for Tone {
    fn from(outcome: Outcome) -> Tone {
        match outcome {
            Outcome::Won => Tone::Good,
            Outcome::Lost => Tone::Bad,
            Outcome::Abandoned => Tone::Info,
        }
    }
}

impl From<&Attempt> for ReviewRow {
    fn from(hand: &Attempt) -> ReviewRow {
        ReviewRow {
            replay: (!hand.solution.is_empty()).then_some(hand.puzzle),
            tone: hand.outcome.into(),
            cards: display::puzzle(hand.puzzle),
            lines: lines(hand).into_iter().flatten().chain(hand.looked_up.then(|| msg!("looked-up-review"))).collect(),
            level: hand.level,
            time: display::stopwatch(hand.time),
            hints: hand.hints,
        }
    }
}

fn lines(hand: &Attempt) -> [Option<Message>; 2] {
    if hand.solution.is_empty() {
        return [Some(msg!("no-solution")), None];
    }
    let written = |text: &str| match hand.puzzle {
        puzzle if puzzle.is_countdown() => Some(Message::plain(display::worked_out(&text.parse().ok()?))),
        Puzzle::Classic { .. } => Some(Message::plain(display::expression(text))),
        puzzle => moves_in_words(puzzle, text),
    };
    // The moves of an ordinary hand that was left half played are no answer, and the player may come back to it.
    let is_answer = hand.outcome == Outcome::Won || hand.puzzle.is_countdown() || hand.answer.parse::<Line>().is_err();
    let answer = written(&hand.answer).filter(|_| is_answer && !hand.answer.is_empty());
    let solution = written(&hand.solution).filter(|_| hand.outcome == Outcome::Lost);
    let solution = solution.map(|answer| match (hand.puzzle, hand.solution.parse::<Expr>()) {
        (Puzzle::Classic { target, .. }, Ok(way)) if way.value().is_ok_and(|value| value != target.into()) => {
            msg!("countdown-review-closest", answer)
        }
        (Puzzle::Classic { .. }, Ok(way)) if !hand.puzzle.is_countdown() => {
            with_technique(msg!("review-solution", answer), &way)
        }
        _ => msg!("review-solution", answer),
    });
    [answer.map(|answer| msg!("review-answer", answer)), solution]
}

fn moves_in_words(puzzle: Puzzle, moves: &str) -> Option<Message> {
    let mut board = BoardRound::new(puzzle)?;
    for made in moves.split(',') {
        board.act(BoardAction::Play(made.parse().ok()?)).ok()?;
    }
    board.played().iter().map(told).reduce(|before, next| msg!("review-then", before, next))
}
