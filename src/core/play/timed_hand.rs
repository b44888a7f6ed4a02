//! One hand against a clock, answered by typing or by merging its cards.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Effect, Note, TableView, Turn};
use crate::puzzle::{BoardAction, BoardRound, Deal, Verdict};
use crate::records::{Attempt, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answering {
    Typed(String),
    Board(BoardAction),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TimedHand {
    pub deal: Deal,
    board: BoardRound,
    last_answer: String,
    /// On the latest answer or click.
    #[serde(skip)]
    pub note: Note,
}

impl TimedHand {
    pub fn new(deal: Deal) -> Option<TimedHand> {
        let board = BoardRound::new(deal.puzzle())?;
        Some(TimedHand { board, deal, last_answer: String::new(), note: Note::default() })
    }

    /// Gives a verdict on whatever is typed, and on the board once a merge leaves one card.
    pub fn answer(&mut self, answering: Answering, turn: &mut Turn) -> Option<Verdict> {
        self.last_answer = match answering {
            Answering::Typed(text) => text,
            Answering::Board(action) => {
                let acted = self.board.act(action);
                self.note = acted.as_ref().map_or_else(Note::warning, |_| Note::default());
                acted.ok()?.and(self.board.expression())?.to_string()
            }
        };
        let verdict = self.deal.check(&self.last_answer);
        self.note = Note::verdict(&verdict, self.deal.target);
        turn.ask(Effect::Log(format!("{} {verdict}", self.last_answer.trim())));
        Some(verdict)
    }

    pub fn attempt(&self, outcome: Outcome, time: Duration, hints: u32) -> Attempt {
        self.deal.attempt(outcome, &self.last_answer, time, hints)
    }

    pub fn view(&self, number: usize, is_live: bool) -> TableView {
        TableView::new(number, &self.board, &[self.deal.suits], is_live, None)
    }
}
