//! One hand against a clock, answered by typing or by merging its cards.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::Advice;
use super::coach::{Approach, Slip, Thought, sentences};
use super::typing::{Draft, DraftView, Key};
use super::{Effect, Note, TableView, Tone, Turn};
use crate::i18n::{Message, Say};
use crate::puzzle::{BoardAction, BoardRound, Collection, Deal, Verdict};
use crate::records::{Attempt, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answering {
    Typed(String),
    Key(Key),
    Board(BoardAction),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TimedHand {
    pub deal: Deal,
    board: BoardRound,
    last_answer: String,
    #[serde(skip)]
    draft: Draft,
    /// On the latest answer or click.
    #[serde(skip)]
    pub note: Note,
    /// For the cards as they lie, once a hint has been taken.
    #[serde(skip)]
    advice: Option<Advice>,
}

impl TimedHand {
    pub fn new(deal: Deal) -> Option<TimedHand> {
        let board = BoardRound::new(deal.puzzle())?;
        Some(TimedHand {
            board,
            deal,
            last_answer: String::new(),
            draft: Draft::default(),
            note: Note::default(),
            advice: None,
        })
    }

    /// Gives a verdict on whatever is typed, and on the board once a merge leaves one card.
    pub fn answer(&mut self, answering: Answering, turn: &mut Turn) -> Option<Verdict> {
        let is_typed = !matches!(answering, Answering::Board(_));
        self.last_answer = match answering {
            Answering::Typed(text) => text,
            Answering::Key(key) => self.draft.press(key, &self.view(0, true))?,
            Answering::Board(action) => {
                let moves = self.board.played().len();
                let acted = self.board.act(action);
                if self.advice.is_some() && self.board.played().len() != moves {
                    self.seek_advice();
                }
                self.note = acted.as_ref().map_or_else(Note::warning, |_| Note::default());
                acted.ok()?.and(self.board.expression())?.to_string()
            }
        };
        let verdict = self.deal.check(&self.last_answer);
        self.note = Note::verdict(&verdict, self.deal.target);
        if is_typed && !verdict.is_correct() {
            let slip = Slip::in_answer(&self.last_answer, &self.deal).map(|slip| slip.message());
            self.note.detail = sentences([self.note.detail.clone()].into_iter().chain(slip));
        }
        turn.ask(Effect::Log(format!("{} {verdict}", self.last_answer.trim())));
        Some(verdict)
    }

    /// One ordinary hand is searched too quickly to need a worker.
    pub fn seek_advice(&mut self) {
        self.advice = Some(Advice::to_collect(&self.board, &Collection::new(self.deal.solutions.clone())));
    }

    /// There is no time for a question, so this is its answer.
    pub fn hint(&self) -> Option<Message> {
        match self.advice.as_ref()? {
            Advice::GoBack(dead_end) => {
                let Note { title, detail, .. } = dead_end.note(&self.board, Tone::Warning);
                Some(sentences([title.sentence(), detail]))
            }
            advice => Some(Thought::along(&self.board, advice.moves()?, Approach::default())?.answer()),
        }
    }

    pub fn attempt(&self, outcome: Outcome, time: Duration, hints: u32) -> Attempt {
        self.deal.attempt(outcome, &self.last_answer, time, hints)
    }

    pub fn draft(&self) -> DraftView {
        self.draft.view(&self.view(0, true))
    }

    pub fn view(&self, number: usize, is_live: bool) -> TableView {
        TableView::new(number, &self.board, &[self.deal.suits], is_live, None)
            .at_dead_end(self.advice.as_ref().and_then(Advice::dead_end))
    }
}
