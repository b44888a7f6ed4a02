//! The hand of a match as one player works on it, which the match knows nothing of.

use super::DealtHand;
use crate::play::typing::{Draft, DraftView};
use crate::play::{Answering, TableView};
use crate::puzzle::{BoardRefusal, BoardRound, Puzzle};

pub struct MyHand {
    /// The match's step, with what lay on the table at it.
    dealt: (u32, DealtHand),
    board: BoardRound,
    draft: Draft,
}

impl MyHand {
    pub fn new(step: u32, hand: DealtHand) -> Option<MyHand> {
        let board =
            BoardRound::new(Puzzle::Classic { hand: hand.cards.into(), target: hand.target, rules: hand.rules })?;
        Some(MyHand { dealt: (step, hand), board, draft: Draft::default() })
    }

    pub fn is(&self, step: u32, hand: DealtHand) -> bool {
        self.dealt == (step, hand)
    }

    /// Gives the answer to send: what is typed, or the board once a merge leaves one card.
    pub fn work(&mut self, answering: Answering) -> Result<Option<String>, BoardRefusal> {
        Ok(match answering {
            Answering::Typed(text) => Some(text),
            Answering::Key(key) => self.draft.press(key, &self.table()),
            Answering::Board(action) => self.board.act(action)?.and(self.board.expression()).map(|it| it.to_string()),
        })
    }

    pub fn table(&self) -> TableView {
        let (step, hand) = self.dealt;
        TableView::new(step as usize, &self.board, &[hand.suits], true, None)
    }

    pub fn draft(&self) -> DraftView {
        self.draft.view(&self.table())
    }
}
