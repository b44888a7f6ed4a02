//! Hands that were played, for `ui/components/review.slint`.

use slint::{ModelRc, SharedString, ToSharedString};

use super::show::{self, model};
use super::view::ReviewRow;
use super::wording::IntoPhrase;
use crate::i18n::{Message, msg};
use crate::play::board::told;
use crate::play::run::stopwatch;
use crate::play::with_technique;
use crate::puzzle::{BoardAction, BoardRound, Line, Puzzle};
use crate::records::{Attempt, Outcome};

pub fn rows(hands: &[Attempt]) -> ModelRc<ReviewRow> {
    model(hands.iter().map(|hand| ReviewRow {
        id: if hand.solution.is_empty() { SharedString::new() } else { hand.puzzle.to_shared_string() },
        tone: show::tone(hand.outcome),
        cards: show::puzzle(hand.puzzle),
        lines: model(lines(hand).into_iter().flatten().map(IntoPhrase::phrase)),
        level: hand.level.map_or(-1, show::level_index),
        time: stopwatch(hand.time).into(),
        hints: hand.hints as i32,
    }))
}

fn lines(hand: &Attempt) -> [Option<Message>; 2] {
    if hand.solution.is_empty() {
        return [Some(msg!("no-solution")), None];
    }
    let written = |text: &str| match hand.puzzle {
        Puzzle::Classic { .. } => Some(Message::plain(show::expression(text))),
        puzzle => moves_in_words(puzzle, text),
    };
    // The moves of an ordinary hand that was left half played are no answer, and the player may come back to it.
    let is_answer = hand.outcome == Outcome::Won || hand.answer.parse::<Line>().is_err();
    let answer = written(&hand.answer).filter(|_| is_answer && !hand.answer.is_empty());
    let solution = written(&hand.solution).filter(|_| hand.outcome == Outcome::Lost);
    let solution = solution.map(|answer| msg!("review-solution", answer)).map(|said| match hand.solution.parse() {
        Ok(solution) if matches!(hand.puzzle, Puzzle::Classic { .. }) => with_technique(said, &solution),
        _ => said,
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
