//! What a win has brought the player.

use serde::Serialize;

use crate::i18n::{Message, Say, msg};
use crate::play::Turn;
use crate::puzzle::Puzzle;
use crate::records::CLASSIC_HANDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Earned {
    /// The streak is now so long.
    StreakDay(usize),
    /// A hand that was missed and had come back is won with no help.
    Mended,
    RatingPoints(u32),
    /// So many of the classic hands are now solved.
    NewHand(u32),
}

/// What the player has, as far as a win of one puzzle can add to it.
#[derive(Clone, Copy, Debug)]
pub struct Possessions {
    streak: usize,
    is_due: bool,
    rating: Option<u32>,
    hands: u32,
}

impl Possessions {
    pub fn now(puzzle: Puzzle, turn: &Turn) -> Possessions {
        let account = turn.records.account();
        Possessions {
            streak: account.days().streak(turn.today),
            is_due: account.due(turn.unix_ms).iter().any(|missed| missed.puzzle.in_order() == puzzle.in_order()),
            rating: account.skill().pace.rating(),
            hands: account.hands_solved(),
        }
    }

    /// From before a win was saved to after.
    pub fn earned_by(self, after: Possessions, is_unaided: bool) -> Vec<Earned> {
        let points = self.rating.zip(after.rating).and_then(|(before, after)| after.checked_sub(before));
        let earned = [
            (after.streak > self.streak).then_some(Earned::StreakDay(after.streak)),
            (self.is_due && is_unaided).then_some(Earned::Mended),
            points.filter(|&points| points > 0).map(Earned::RatingPoints),
            (after.hands > self.hands).then_some(Earned::NewHand(after.hands)),
        ];
        earned.into_iter().flatten().collect()
    }
}

impl Say for Earned {
    fn message(&self) -> Message {
        match *self {
            Earned::StreakDay(count) => msg!("board-streak-days", count),
            Earned::Mended => msg!("earned-mended"),
            Earned::RatingPoints(points) => msg!("earned-rating", points),
            Earned::NewHand(count) => msg!("earned-new-hand", count, all = CLASSIC_HANDS),
        }
    }
}
