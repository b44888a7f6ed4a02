//! Finding a way on from a position, for a hint or to show a solution.

use serde::{Deserialize, Serialize};

use crate::play::learn::way_on;
use crate::puzzle::{BoardRound, Collection, Discovery, Line, Move, Puzzle};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// A way to a solution that the player hasn't met. The line is a win from the deal, if there is one.
    Board(BoardRound, Collection, Option<Line>),
    /// A way by the technique that the hand teaches.
    Lesson(BoardRound),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Play(Vec<Move>),
    Unwinnable,
    /// Every win from here is a solution that the player has met already.
    OnlyRepeats,
}

/// How much of the advice is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Thought,
    LastStep,
    Cards,
    Move,
}

impl Depth {
    /// An ordinary hand gives its secret away in as many steps as have something new to tell.
    pub(in crate::play) fn deeper(self, round: &BoardRound) -> Depth {
        let cards = round.position().boards()[0].count();
        match (self, round.puzzle()) {
            (Depth::Thought, Puzzle::Classic { .. }) if cards > 3 => Depth::LastStep,
            (Depth::Thought | Depth::LastStep, Puzzle::Classic { .. }) if cards > 2 => Depth::Cards,
            _ => Depth::Move,
        }
    }
}

impl Question {
    /// This searches, so it belongs on a worker.
    pub fn advise(&self) -> Advice {
        let (round, collection, dealt_line) = match self {
            Question::Board(round, collection, line) => (round, collection, line),
            Question::Lesson(round) => return way_on(round).map_or(Advice::Unwinnable, Advice::Play),
        };
        let wants_new = collection.count(Discovery::Hidden) > 0;
        if wants_new && let Some(line) = collection.way_to_hidden(round) {
            return Advice::Play(line.moves().collect());
        }
        let Some(dealt_line) = dealt_line else { return Advice::Unwinnable };
        let played: Vec<Move> = round.played().iter().map(|played| played.made).collect();
        let on_dealt_line = Vec::from_iter(dealt_line.moves()).strip_prefix(played.as_slice()).map(<[Move]>::to_vec);
        match on_dealt_line.or_else(|| Some(round.position().best_win()?.line.moves().collect())) {
            None => Advice::Unwinnable,
            Some(_) if wants_new => Advice::OnlyRepeats,
            Some(moves) => Advice::Play(moves),
        }
    }
}
