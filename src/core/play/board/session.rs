//! One puzzle, from its deal until it is put away: the round, its hints, and its solution being shown.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Question};
use crate::math::{HouseRules, Suits};
use crate::play::DealtBoard;
use crate::play::coach::{Approach, DeadEnd, Depth, Earned, Hint};
use crate::play::stopwatch::Stopwatch;
use crate::puzzle::{
    BoardAction, BoardRefusal, BoardRound, Collection, Discovery, Line, Move, Puzzle, Rewinds, Status, World,
};
use crate::records::{A_REAL_TRY, Attempt, Mode, Outcome, Round};
use crate::solver::Level;

/// Why this puzzle is on the table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Occasion {
    pub mode: Mode,
    /// The player's rules at the time.
    pub house: HouseRules,
    /// The day of a daily puzzle, as its record names it.
    pub date: Option<String>,
    pub was_missed: bool,
}

/// What is stored of it is an unfinished game, with no hint on show.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Session {
    pub occasion: Occasion,
    /// The rules that it was dealt under.
    pub house: HouseRules,
    pub level: Option<Level>,
    /// A win from the deal. A puzzle opened by its ID may have none.
    pub line: Option<Line>,
    pub suits: Vec<Suits>,
    pub round: BoardRound,
    /// Empty unless the puzzle is an ordinary hand.
    pub collection: Collection,
    pub clock: Stopwatch,
    /// Without it the round isn't rated.
    pub predicted_seconds: Option<f64>,
    pub hints: u32,
    pub is_touched: bool,
    pub is_recorded: bool,
    pub is_resumed: bool,
    /// Its solution was on show elsewhere before it was won.
    #[serde(default)]
    pub is_looked_up: bool,
    /// The player asked for another in its place, and that counts even if it was never touched.
    #[serde(skip)]
    pub is_skipped: bool,
    #[serde(skip)]
    pub hint: Option<(Advice, Depth)>,
    /// Whether the moves on the board are the program's.
    #[serde(skip)]
    pub was_shown: bool,
    /// How long the latest win took, and whether it was a new solution.
    #[serde(skip)]
    pub win: Option<(Duration, bool)>,
    /// By the win that was recorded, while that is on show.
    #[serde(skip)]
    pub earned: Vec<Earned>,
    /// The clicks still to be shown, each with the move that it is part of.
    #[serde(skip)]
    to_show: VecDeque<(Move, BoardAction)>,
}

impl Session {
    pub fn new(occasion: Occasion, dealt: DealtBoard) -> Option<Session> {
        let DealtBoard { puzzle, house, level, line, suits, hand, .. } = dealt;
        Some(Session {
            occasion,
            house,
            level,
            line,
            suits,
            round: BoardRound::new(puzzle)?,
            predicted_seconds: hand.as_ref().and_then(|hand| Some(hand.difficulty?.seconds())),
            collection: Collection::new(hand.map(|hand| hand.solutions).unwrap_or_default()),
            clock: Stopwatch::default(),
            hints: 0,
            is_touched: false,
            is_recorded: false,
            is_resumed: false,
            is_looked_up: false,
            is_skipped: false,
            hint: None,
            was_shown: false,
            win: None,
            earned: Vec::new(),
            to_show: VecDeque::new(),
        })
    }

    /// Takes in how the same puzzle went before, so that it isn't recorded again.
    pub fn recall(&mut self, earlier: &[Attempt]) {
        for attempt in earlier {
            let (text, how) = match attempt.outcome {
                Outcome::Won => (&attempt.answer, Discovery::Found),
                Outcome::Lost => (&attempt.solution, Discovery::Shown),
                Outcome::Abandoned => continue,
            };
            self.is_recorded = true;
            if let Ok(answer) = text.parse() {
                self.collection.meet(&answer, how);
            }
        }
    }

    /// Whether it is this puzzle, with its round still to be played.
    pub fn is_at(&self, puzzle: Puzzle) -> bool {
        self.round.puzzle() == puzzle && !self.is_recorded
    }

    pub fn is_won(&self) -> bool {
        self.round.position().status() == Status::Won
    }

    pub fn act(&mut self, action: BoardAction, now: Duration) -> Result<(), BoardRefusal> {
        let made = self.round.act(action)?;
        if made.is_some() || matches!(action, BoardAction::Undo | BoardAction::BackTo(_) | BoardAction::Reset) {
            self.hint = None;
            self.is_touched = true;
        }
        if action == BoardAction::Reset {
            self.to_show.clear();
            self.earned.clear();
            // After a win or a solution shown, another try is timed on its own.
            if self.win.take().is_some() | std::mem::take(&mut self.was_shown) {
                self.clock = Stopwatch::started(now);
            }
        }
        if self.is_won() {
            let how = if self.was_shown { Discovery::Shown } else { Discovery::Found };
            let is_new = self.round.expression().is_some_and(|answer| self.collection.meet(&answer, how));
            self.win = Some((self.clock.read(now), is_new));
        }
        Ok(())
    }

    pub fn question(&self, is_to_show: bool) -> Question {
        let mut round = self.round.clone();
        // What is selected makes no difference to the advice.
        let _ = round.act(BoardAction::Deselect);
        let ask = if is_to_show { Question::Solution } else { Question::Board };
        ask(round, self.collection.clone(), self.line)
    }

    /// Whether a search from here can take long enough to be noticed.
    pub fn is_slow_to_search(&self) -> bool {
        let position = self.round.position();
        position.rewinds_left() == Rewinds::TWO || position.boards()[0].count() > 4
    }

    /// Tells more of the advice that is on show. Says `false` if there is none, and one is wanted.
    pub fn deepen_hint(&mut self) -> bool {
        if let Some((Advice::Play(moves), depth)) = &mut self.hint
            && *depth < Depth::Move
            && let Some(hint) = Hint::new(&self.round, moves, Approach::default())
        {
            *depth = hint.deeper(*depth);
            self.hints = self.hints.saturating_add(1);
        }
        self.hint.is_some() || self.round.position().status() != Status::Playing
    }

    pub fn take_hint(&mut self, advice: Advice) {
        self.hint = Some((advice, Depth::Thought));
        self.hints = self.hints.saturating_add(1);
        self.is_touched = true;
    }

    pub fn dead_end(&self) -> Option<&DeadEnd> {
        self.hint.as_ref()?.0.dead_end()
    }

    /// The move to point at, and how much of it.
    pub fn pointed_move(&self) -> Option<(Move, Depth)> {
        match (&self.hint, self.upcoming()) {
            (_, Some(rewind @ Move::Rewind(_))) => Some((rewind, Depth::Move)),
            (Some((Advice::Play(moves), depth)), _) if *depth > Depth::Goal => Some((*moves.first()?, *depth)),
            _ => None,
        }
    }

    pub fn start_showing(&mut self, advice: Advice) {
        let Advice::Play(moves) = advice else { return };
        let card = |slot| BoardAction::Card(World::First, slot);
        let clicks = moves.into_iter().flat_map(|made| {
            let lead_in = match made {
                Move::Merge(merge) => [card(merge.left), BoardAction::Op(merge.op)],
                Move::Swap(world, one, _) => [BoardAction::Swap, BoardAction::Card(world, one)],
                Move::Rewind(_) => [BoardAction::Deselect; 2],
            };
            lead_in.into_iter().chain([BoardAction::Play(made)]).map(move |click| (made, click))
        });
        self.to_show = clicks.collect();
        self.was_shown = true;
        // The player may have picked a card during the search.
        let _ = self.round.act(BoardAction::Deselect);
    }

    /// The move that a solution being shown makes next.
    pub fn upcoming(&self) -> Option<Move> {
        self.to_show.front().map(|&(made, _)| made)
    }

    pub fn next_click(&mut self) -> Option<BoardAction> {
        self.to_show.pop_front().map(|(_, click)| click)
    }

    /// What to come back to. A daily puzzle stays, with the solutions found, even once it is over.
    pub fn unfinished(&self, now: Duration) -> Option<Session> {
        let (mut stored, is_over) = (self.clone(), self.is_won() || self.was_shown);
        if is_over {
            stored.act(BoardAction::Reset, now).ok()?;
        }
        stored.clock.stop(now);
        (self.line.is_some() && (!is_over || self.occasion.date.is_some())).then_some(stored)
    }

    /// The record of the round, once. A puzzle that has no solution, or was only glanced at, leaves none.
    pub fn finish(&mut self, outcome: Outcome, now: Duration) -> Option<Round> {
        let line = self.line?;
        let is_tried = self.is_touched || self.is_skipped || self.clock.read(now) >= A_REAL_TRY;
        if (outcome == Outcome::Abandoned && !is_tried) || std::mem::replace(&mut self.is_recorded, true) {
            return None;
        }
        let easiest = self.collection.iter().next().map(|(easiest, _)| easiest.to_string());
        let attempt = Attempt {
            puzzle: self.round.puzzle(),
            outcome,
            level: self.level,
            answer: self.round.expression().map_or_else(|| self.round.moves_text(), |answer| answer.to_string()),
            solution: easiest.unwrap_or_else(|| line.to_string()),
            time: self.clock.read(now),
            predicted_seconds: self.predicted_seconds,
            hints: self.hints,
            looked_up: self.is_looked_up && outcome == Outcome::Won,
        };
        let note = self.occasion.date.clone().unwrap_or_default();
        let round = Round::single(self.occasion.mode, self.house.max_card, attempt);
        Some(Round { note, resumed: self.is_resumed, ..round })
    }
}
