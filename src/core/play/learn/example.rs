//! A lesson's example, played click by click for the child to watch.

use std::collections::VecDeque;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::i18n::{Message, msg};
use crate::math::{Expr, Hand, Ranks, Suits};
use crate::play::board::told;
use crate::play::coach::{Approach, Thought, as_written};
use crate::play::{Note, TableView, Tone};
use crate::puzzle::{BoardAction, BoardRound, Lesson, Move, World, deal_suits};

const BETWEEN_CLICKS: Duration = Duration::from_millis(800);
/// Time to read the sum.
const AFTER_A_MERGE: Duration = Duration::from_millis(1800);

#[derive(Clone, Debug)]
pub(super) struct Example {
    solution: Expr,
    question: Message,
    board: BoardRound,
    suits: Suits,
    to_show: VecDeque<BoardAction>,
    next_click: Duration,
}

impl Example {
    pub fn new(lesson: Lesson) -> Option<Example> {
        let (puzzle, solution) = lesson.example()?;
        let cards = Ranks::from_hand(Hand::new(&solution.numbers()).ok()?)?;
        let (board, suits) =
            (BoardRound::new(puzzle)?, deal_suits(cards, &mut ChaCha8Rng::seed_from_u64(lesson as u64)));
        let question = Thought::along(&board, &as_written(&solution, &board)?, Approach::of(lesson))?.question();
        Some(Example { solution, question, board, suits, to_show: VecDeque::new(), next_click: Duration::ZERO })
    }

    /// From the start, however far it had got.
    pub fn play(&mut self, now: Duration) {
        let _ = self.board.act(BoardAction::Reset);
        let clicks = |made| match made {
            Move::Merge(merge) => {
                vec![BoardAction::Card(World::First, merge.left), BoardAction::Op(merge.op), BoardAction::Play(made)]
            }
            _ => Vec::new(),
        };
        self.to_show = as_written(&self.solution, &self.board).into_iter().flatten().flat_map(clicks).collect();
        self.next_click = now + BETWEEN_CLICKS;
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.to_show.is_empty()).then_some(self.next_click)
    }

    pub fn tick(&mut self, now: Duration) {
        if let Some(click) = self.to_show.pop_front_if(|_| self.next_click <= now) {
            let has_merged = matches!(self.board.act(click), Ok(Some(_)));
            self.next_click = now + if has_merged { AFTER_A_MERGE } else { BETWEEN_CLICKS };
        }
    }

    pub fn was_watched(&self) -> bool {
        self.to_show.is_empty() && !self.board.played().is_empty()
    }

    pub fn table(&self, number: usize) -> TableView {
        TableView::new(number, &self.board, &[self.suits], false, None)
    }

    /// The thought, and under it the sums so far.
    pub fn note(&self) -> Note {
        let sums = self.board.played().iter().map(told).reduce(|before, next| msg!("learn-then", before, next));
        let tone = if self.was_watched() { Tone::Good } else { Tone::Info };
        Note::new(tone, self.question.clone(), sums.unwrap_or_else(|| msg!("learn-watch")))
    }
}
