//! Finding a way on from a position, for a hint or to show a solution.

use crate::puzzle::{BoardRound, Collection, Discovery, Line, Move, Puzzle, Rewinds};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub(super) round: BoardRound,
    pub(super) collection: Collection,
    /// A win from the deal, if there is one.
    pub(super) line: Option<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
        let wants_new = self.collection.count(Discovery::Hidden) > 0;
        if wants_new && let Some(line) = self.collection.way_to_hidden(&self.round) {
            return Advice::Play(line.moves().collect());
        }
        let Some(dealt_line) = self.line else { return Advice::Unwinnable };
        let played: Vec<Move> = self.round.played().iter().map(|played| played.made).collect();
        let on_dealt_line = Vec::from_iter(dealt_line.moves()).strip_prefix(played.as_slice()).map(<[Move]>::to_vec);
        match on_dealt_line.or_else(|| Some(self.round.position().best_win()?.line.moves().collect())) {
            None => Advice::Unwinnable,
            Some(_) if wants_new => Advice::OnlyRepeats,
            Some(moves) => Advice::Play(moves),
        }
    }

    /// Whether the search can take long enough to be noticed.
    pub(super) fn is_slow(&self) -> bool {
        let position = self.round.position();
        position.rewinds_left() == Rewinds::TWO || position.boards()[0].count() > 4
    }
}
