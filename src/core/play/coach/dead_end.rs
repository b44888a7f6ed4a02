//! Where a hand was lost, and the way back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{listed, sentences};
use crate::i18n::{Message, msg};
use crate::math::{Op, Rules, Value};
use crate::play::board::told;
use crate::play::table_view::faces;
use crate::play::{Note, Tone, number};
use crate::puzzle::{BoardAction, BoardRound, Move, Position, Puzzle, Status};
use crate::sorting::Arrange;

const NEAREST: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeadEnd {
    /// After so many moves the puzzle could still be won. The next one lost it.
    pub good_moves: u8,
    /// The whole numbers nearest to the target that the cards could make after it, in order. Only for an ordinary hand.
    pub nearest: Vec<i64>,
}

impl DeadEnd {
    /// For a round that can't be won any more, though its deal can. This searches.
    pub fn of(round: &BoardRound) -> Option<DeadEnd> {
        let played = round.played();
        let lost_at = (0..played.len()).rfind(|&place| place == 0 || played[place].before.best_win().is_some())?;
        let after = played.get(lost_at + 1).map_or(round.position(), |next| &next.before);
        let mut made = BTreeSet::new();
        if let Puzzle::Classic { rules, .. } = round.puzzle() {
            each_result(&Vec::from_iter(after.boards()[0].filled().map(|(_, value)| value)), rules, &mut made);
        }
        let mut nearest = Vec::from_iter(made);
        nearest.arrange_by(|value| value.abs_diff(after.target().get().into()));
        nearest.truncate(NEAREST);
        nearest.arrange();
        Some(DeadEnd { good_moves: lost_at.try_into().ok()?, nearest })
    }

    pub fn way_back(&self) -> BoardAction {
        BoardAction::BackTo(self.good_moves)
    }

    pub fn note(&self, round: &BoardRound, tone: Tone) -> Note {
        let (position, target) = (round.position(), number(round.position().target()));
        let Some(lost_by) = round.played().get(usize::from(self.good_moves)) else { return Note::default() };
        let questions = lost_by.steps().into_iter().map(|step| Message::plain(number(step.school_question())));
        let name = questions.reduce(|one, other| msg!("board-both-sums", one, other)).unwrap_or_default();
        let mut then = round.clone();
        let _ = then.act(BoardAction::BackTo(self.good_moves.saturating_add(1)));
        let faces = faces(&then).swap_remove(0).into_iter().filter(|face| !face.text.is_empty());
        let cards = Vec::from_iter(faces.map(|face| face.card.map_or(face.text, |(rank, _)| rank.face().into())));
        let cause = match lost_by.made {
            Move::Merge(_) if cards.len() == 1 => msg!("coach-only-last-step", name),
            Move::Merge(_) => msg!("coach-lost-at", name, target = target.clone()),
            _ => msg!("coach-lost-by", name = told(lost_by), target = target.clone()),
        };
        let can_make = match self.nearest.split_last().filter(|_| cards.len() > 1) {
            Some((&last, earlier)) => {
                let earlier = earlier.iter().map(Message::plain).reduce(|list, item| msg!("list-middle", list, item));
                let values = earlier.map_or(Message::plain(last), |list| msg!("coach-or", list, last));
                msg!("coach-can-make", cards = listed(cards), values, target)
            }
            None => Message::default(),
        };
        match position.status() {
            Status::Lost => {
                Note::new(tone, missed_target(position), sentences([cause.sentence(), can_make, msg!("coach-go-back")]))
            }
            _ => Note::new(tone, cause, sentences([can_make, msg!("coach-go-back")])),
        }
    }
}

/// Those that a child would count: whole, and not below 0.
fn each_result(values: &[Value], rules: Rules, made: &mut BTreeSet<i64>) {
    if let [only] = values {
        made.extend(i64::try_from(only.numerator()).ok().filter(|&whole| only.is_whole() && whole >= 0));
    }
    for (one, &left) in values.iter().enumerate() {
        for (other, &right) in values.iter().enumerate().filter(|&(other, _)| other != one) {
            let ops = Op::ALL.into_iter().filter(|op| one < other || matches!(op, Op::Sub | Op::Div));
            let allowed = ops.filter(|&op| rules.allow(left, op, right).is_ok());
            for result in allowed.filter_map(|op| left.apply(op, right).ok()) {
                let rest = (0..values.len()).filter(|&place| place != one && place != other).map(|place| values[place]);
                each_result(&Vec::from_iter(rest.chain([result])), rules, made);
            }
        }
    }
}

/// For a position with one card left.
pub fn missed_target(position: &Position) -> Message {
    let values: Vec<String> =
        position.boards().iter().flat_map(|board| board.filled()).map(|(_, value)| number(value)).collect();
    let target = position.target();
    match values.as_slice() {
        [one, other] => msg!("board-makes-in-both", one, other, target = target.get()),
        _ => msg!("board-makes", value = values.concat(), target = target.get()),
    }
}
