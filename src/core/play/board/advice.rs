//! Finding a way on from a position, for a hint or to show a solution.

use serde::{Deserialize, Serialize};

use crate::play::coach::{DeadEnd, Way, as_written};
use crate::puzzle::{BoardRound, Collection, Discovery, Lesson, Line, Move};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// A way to a solution that the player hasn't met. The line is a win from the deal, if there is one.
    Board(BoardRound, Collection, Option<Line>),
    /// The same from the deal, to be shown just as the solution is written.
    Solution(BoardRound, Collection, Option<Line>),
    /// A way by the lesson's idea.
    Lesson(BoardRound, Lesson),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Play(Vec<Move>),
    GoBack(DeadEnd),
    /// Not even from the deal.
    Unwinnable,
    /// Every win from here is a solution that the player has met already.
    OnlyRepeats,
}

impl Question {
    /// This searches, so it belongs on a worker.
    pub fn advise(&self) -> Advice {
        match self {
            Question::Lesson(round, lesson) => {
                Advice::or_any(Way::in_lesson(round, *lesson).map(|way| way.moves), round)
            }
            Question::Solution(round, collection, line) => {
                let easiest = collection.iter().min_by_key(|&(_, how)| how != Discovery::Hidden);
                let moves = easiest.and_then(|(solution, _)| as_written(solution, round));
                moves.map_or_else(|| Question::Board(round.clone(), collection.clone(), *line).advise(), Advice::Play)
            }
            Question::Board(_, _, None) => Advice::Unwinnable,
            Question::Board(round, collection, _) if collection.iter().len() > 0 => {
                Advice::to_collect(round, collection)
            }
            Question::Board(round, _, Some(dealt_line)) => {
                let played = Vec::from_iter(round.played().iter().map(|played| played.made));
                Advice::or_any(Vec::from_iter(dealt_line.moves()).strip_prefix(&played[..]).map(Vec::from), round)
            }
        }
    }
}

impl Advice {
    /// For an ordinary hand that has solutions.
    pub(in crate::play) fn to_collect(round: &BoardRound, collection: &Collection) -> Advice {
        match Way::to_collect(round, collection) {
            Some((_, false)) if collection.count(Discovery::Hidden) > 0 => Advice::OnlyRepeats,
            found => Advice::or_any(found.map(|(way, _)| way.moves), round),
        }
    }

    /// These moves, or else any that win, or else the way back.
    fn or_any(moves: Option<Vec<Move>>, round: &BoardRound) -> Advice {
        let moves = moves.or_else(|| Some(round.position().best_win()?.line.moves().collect()));
        moves.map(Advice::Play).or_else(|| DeadEnd::of(round).map(Advice::GoBack)).unwrap_or(Advice::Unwinnable)
    }

    pub fn moves(&self) -> Option<&[Move]> {
        if let Advice::Play(moves) = self { Some(moves) } else { None }
    }

    pub fn dead_end(&self) -> Option<&DeadEnd> {
        if let Advice::GoBack(dead_end) = self { Some(dead_end) } else { None }
    }
}
