//! A lesson or a review under way. One that is left is stored as this.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::coach;
use crate::i18n::{Message, msg};
use crate::play::board::{Advice, Question, prompt_to_merge};
use crate::play::coach::{Approach, Depth, Hint};
use crate::play::note::equation;
use crate::play::stopwatch::Stopwatch;
use crate::play::{Note, TableView, Tone};
use crate::puzzle::{BoardAction, BoardRound, Deal, Lesson, Move, Status};
use crate::records::{Attempt, Course, Outcome, Round};

/// What a lesson's first hands are given without asking: every move, then only the thought.
const HELP: [Depth; 2] = [Depth::Move, Depth::Thought];
pub(super) const HANDS_IN_A_LESSON: usize = HELP.len() + Course::HANDS_ALONE;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct CurrentCourse {
    pub course: Course,
    hands: Vec<(Lesson, Deal)>,
    /// The place of the hand on the table.
    place: usize,
    won: Vec<Attempt>,
    board: BoardRound,
    pub clock: Stopwatch,
    hints: u32,
    /// How much has been asked for in this position.
    #[serde(skip)]
    asked: Option<Depth>,
    #[serde(skip)]
    refusal: Option<Note>,
    /// For this position, once the search has ended.
    #[serde(skip)]
    pub advice: Option<Advice>,
}

impl CurrentCourse {
    pub fn new(course: Course, hands: Vec<(Lesson, Deal)>) -> Option<CurrentCourse> {
        let board = BoardRound::new(hands.first()?.1.puzzle())?;
        let (place, won, clock, hints, asked, refusal, advice) = Default::default();
        Some(CurrentCourse { course, hands, place, won, board, clock, hints, asked, refusal, advice })
    }

    /// A stored game may have been tampered with.
    pub fn is_sound(&self) -> bool {
        self.deal().is_some_and(|deal| deal.puzzle() == self.board.puzzle())
            && self.won.len() == self.place + usize::from(self.is_won())
            && !self.is_over()
    }

    fn deal(&self) -> Option<&Deal> {
        self.hands.get(self.place).map(|(_, deal)| deal)
    }

    /// Whether the child has done anything in it.
    pub fn is_begun(&self) -> bool {
        !self.won.is_empty() || !self.board.played().is_empty() || self.hints > 0
    }

    pub fn is_won(&self) -> bool {
        self.board.position().status() == Status::Won
    }

    pub fn is_over(&self) -> bool {
        self.won.len() >= self.hands.len()
    }

    /// The hands won, and all of them.
    pub fn count(&self) -> (usize, usize) {
        (self.won.len(), self.hands.len())
    }

    fn given(&self) -> Option<Depth> {
        let help = HELP.get(self.place).copied().filter(|_| self.course != Course::Review)?;
        // The very first lesson teaches where to tap, to a child who may not read.
        Some(if self.course == Course::Lesson(Lesson::LittleSums) { Depth::Move } else { help })
    }

    fn depth(&self) -> Option<Depth> {
        self.given().max(self.asked)
    }

    pub fn is_alone(&self) -> bool {
        self.given().is_none()
    }

    pub fn can_hint(&self) -> bool {
        self.board.position().status() == Status::Playing
            && self
                .depth()
                .is_none_or(|depth| depth < Depth::Move && self.advice.as_ref().is_none_or(|it| it.moves().is_some()))
    }

    /// The search to ask for, if help is to be given and the way on isn't known yet.
    pub fn question(&self) -> Option<Question> {
        let &(lesson, _) = self.hands.get(self.place).filter(|_| self.awaits_advice())?;
        Some(Question::Lesson(self.board.clone(), lesson))
    }

    fn awaits_advice(&self) -> bool {
        let is_wanted = self.depth().is_some() || self.board.position().status() == Status::Lost;
        is_wanted && self.advice.is_none() && !self.is_won()
    }

    fn approach(&self) -> Approach {
        self.hands.get(self.place).map(|&(lesson, _)| Approach::of(lesson)).unwrap_or_default()
    }

    fn way(&self) -> Option<&[Move]> {
        self.advice.as_ref()?.moves()
    }

    pub fn click(&mut self, action: BoardAction, now: Duration) {
        if self.is_won() {
            return;
        }
        let merges = self.board.played().len();
        self.refusal = self.board.act(action).err().map(|refusal| Note::warning(&refusal));
        if merges != self.board.played().len() {
            (self.asked, self.advice) = (None, None);
        }
        if let Some((deal, answer)) = self.deal().zip(self.board.expression()).filter(|_| self.is_won()) {
            let hints = self.hints.saturating_add(self.given().is_some().into());
            let attempt = deal.attempt(Outcome::Won, &answer.to_string(), self.clock.read(now), hints);
            // Whoever knows the technique in advance is quicker than predicted.
            self.won.push(Attempt { predicted_seconds: None, ..attempt });
        }
    }

    pub fn hint(&mut self) {
        if self.can_hint() {
            let hint = self.way().and_then(|moves| Hint::new(&self.board, moves, self.approach()));
            self.asked = Some(hint.zip(self.depth()).map_or(Depth::Thought, |(hint, depth)| hint.deeper(depth)));
            (self.hints, self.refusal) = (self.hints.saturating_add(1), None);
        }
    }

    /// Says whether there was a hand to go on to.
    pub fn next_hand(&mut self, now: Duration) -> bool {
        let next = self.hands.get(self.place + 1).filter(|_| self.is_won());
        let Some(board) = next.and_then(|(_, deal)| BoardRound::new(deal.puzzle())) else { return false };
        (self.place, self.board, self.clock, self.hints) = (self.place + 1, board, Stopwatch::started(now), 0);
        true
    }

    pub fn round(&self) -> Round {
        self.course.round(self.hands.iter().map(|&(lesson, _)| lesson), self.won.clone())
    }

    pub fn table(&self, number: usize) -> Option<TableView> {
        let depth = self.depth().filter(|&depth| depth >= Depth::Cards);
        let hint = depth.and_then(|depth| Some((*self.way()?.first()?, depth)));
        let table = TableView::new(number, &self.board, &[self.deal()?.suits], !self.is_won(), hint);
        Some(table.at_dead_end(self.advice.as_ref().and_then(Advice::dead_end)))
    }

    pub fn note(&self) -> Note {
        match (self.board.expression().filter(|_| self.is_won()), &self.refusal) {
            (Some(answer), _) => {
                let equation = equation(&answer, self.board.puzzle().target());
                Note::new(Tone::Good, msg!("verdict-correct"), Message::plain(equation))
            }
            (None, Some(refusal)) => refusal.clone(),
            (None, None) => match &self.advice {
                Some(advice) => coach::advise(&self.board, advice, self.approach(), self.depth()),
                None if self.awaits_advice() => Note::default(),
                None => Note::plain(prompt_to_merge(self.board.selection())),
            },
        }
    }
}
