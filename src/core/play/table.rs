//! One hand against a clock, answered by typing or by merging its cards.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::Depth;
use super::{Effect, Note};
use crate::math::Suits;
use crate::puzzle::{BoardAction, BoardRound, Deal, Move, Verdict};
use crate::records::{Attempt, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answering {
    Typed(String),
    Board(BoardAction),
}

/// The cards of any mode, as they lie.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    /// Counts the deals, so that a screen can tell a new one of the same cards.
    pub number: usize,
    pub board: BoardRound,
    /// Of each world's cards, as dealt.
    pub suits: Vec<Suits>,
    /// Whether it takes clicks.
    pub is_live: bool,
    /// The move that a hint points at, and how much of it.
    pub pointed: Option<(Move, Depth)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Table {
    pub deal: Deal,
    board: BoardRound,
    last_answer: String,
    /// On the latest answer or click.
    #[serde(skip)]
    pub note: Note,
}

impl Table {
    pub fn new(deal: Deal) -> Option<Table> {
        Some(Table { board: BoardRound::new(deal.puzzle())?, deal, last_answer: String::new(), note: Note::default() })
    }

    /// Gives a verdict on whatever is typed, and on the board once a merge leaves one card.
    pub fn answer(&mut self, answering: Answering, effects: &mut Vec<Effect>) -> Option<Verdict> {
        let answer = match answering {
            Answering::Typed(text) => text,
            Answering::Board(action) => {
                let acted = self.board.act(action);
                self.note = acted.as_ref().map_or_else(Note::warning, |_| Note::default());
                acted.ok()?.and(self.board.expression())?.to_string()
            }
        };
        let verdict = self.deal.check(&answer);
        self.note = Note::verdict(&verdict, self.deal.target);
        self.last_answer.clone_from(&answer);
        effects.push(Effect::Log { answer, verdict: verdict.clone() });
        Some(verdict)
    }

    pub fn attempt(&self, outcome: Outcome, time: Duration, hints: u32) -> Attempt {
        self.deal.attempt(outcome, &self.last_answer, time, hints)
    }

    pub fn view(&self, number: usize, is_live: bool) -> TableView {
        TableView { number, board: self.board.clone(), suits: vec![self.deal.suits], is_live, pointed: None }
    }
}
