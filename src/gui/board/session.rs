//! One puzzle, from its deal until it is put away: the round, its hints, and its solution being shown.

use std::collections::VecDeque;
use std::time::Duration;

use chrono::NaiveDate;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::game::{
    Attempt, BoardAction, BoardDeal, BoardRefusal, BoardRound, Collection, Discovery, Mode, Move, Outcome, Puzzle,
    Rewinds, Round, Status, World, deal_suits,
};
use crate::math::{Cards, Rank, Suits};
use crate::solver::{Difficulty, Want};
use crate::store::Library;

/// Why this puzzle is on the table.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub mode: Mode,
    pub max_card: Rank,
    /// The day of a daily puzzle.
    pub date: Option<NaiveDate>,
    pub missed_in: Option<Mode>,
}

#[derive(Clone)]
pub enum Advice {
    Play(Vec<Move>),
    Unwinnable,
    /// Every win from here is a solution that the player has met already.
    OnlyRepeats,
}

/// How much of the advice is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    LastStep,
    Cards,
    Move,
}

#[derive(Clone)]
pub struct Session {
    pub occasion: Occasion,
    pub deal: BoardDeal,
    /// The cards of each world, as dealt.
    pub dealt: Vec<(Cards, Suits)>,
    pub round: BoardRound,
    /// Empty unless the puzzle is a classic one.
    pub collection: Collection,
    pub hint: Option<(Advice, Depth)>,
    /// Whether the moves on the board are the program's.
    pub was_shown: bool,
    /// How long the latest win took, and whether it was a new solution.
    pub win: Option<(Duration, bool)>,
    pub started: Duration,
    /// The clicks still to be shown, each with the move that it is part of.
    to_show: VecDeque<(Move, BoardAction)>,
    difficulty: Option<Difficulty>,
    hints: u32,
    is_touched: bool,
    is_recorded: bool,
}

impl Session {
    /// `None` for a classic puzzle that isn't four cards.
    pub fn new(library: &Library, deal: BoardDeal, occasion: Occasion, seed: u64) -> Option<Session> {
        let (worlds, solved) = match deal.puzzle {
            Puzzle::Classic { hand, target, rules } => {
                (vec![Cards::from_hand(hand)?], library.solve_under(hand, target, rules, Want::All).solved)
            }
            Puzzle::Parallel(puzzle) => (puzzle.worlds.to_vec(), Default::default()),
            Puzzle::Rewind(puzzle) => (vec![puzzle.cards], Default::default()),
        };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Some(Session {
            occasion,
            deal,
            dealt: worlds.into_iter().map(|cards| (cards, deal_suits(cards, &mut rng))).collect(),
            round: BoardRound::new(deal.puzzle)?,
            collection: Collection::new(solved.solutions),
            hint: None,
            was_shown: false,
            win: None,
            started: Duration::ZERO,
            to_show: VecDeque::new(),
            difficulty: solved.difficulty,
            hints: 0,
            is_touched: false,
            is_recorded: false,
        })
    }

    pub fn act(&mut self, action: BoardAction, now: Duration) -> Result<(), BoardRefusal> {
        let made = self.round.act(action)?;
        if made.is_some() || matches!(action, BoardAction::Undo | BoardAction::Reset) {
            self.hint = None;
            self.is_touched = true;
        }
        if action == BoardAction::Reset {
            self.to_show.clear();
            // After a win or a solution shown, another try is timed on its own.
            if self.win.take().is_some() | std::mem::take(&mut self.was_shown) {
                self.started = now;
            }
        }
        if self.round.position().status() == Status::Won {
            let how = if self.was_shown { Discovery::Shown } else { Discovery::Found };
            let is_new = self.round.expression().is_some_and(|answer| self.collection.meet(&answer, how));
            self.win = Some((now.saturating_sub(self.started), is_new));
        }
        Ok(())
    }

    /// Only a search with two rewinds can take long enough to be noticed.
    pub fn may_search_long(&self) -> bool {
        self.round.position().rewinds_left() == Rewinds::TWO
    }

    /// This searches, so it belongs on a worker.
    pub fn advise(&self) -> Advice {
        let wants_new = self.collection.count(Discovery::Hidden) > 0;
        if wants_new && let Some(line) = self.collection.way_to_hidden(&self.round) {
            return Advice::Play(line.moves().collect());
        }
        let Some(dealt_line) = self.deal.line else { return Advice::Unwinnable };
        let played: Vec<Move> = self.round.played().iter().map(|played| played.made).collect();
        let on_dealt_line = Vec::from_iter(dealt_line.moves()).strip_prefix(played.as_slice()).map(<[Move]>::to_vec);
        match on_dealt_line.or_else(|| Some(self.round.position().best_win()?.line.moves().collect())) {
            None => Advice::Unwinnable,
            Some(_) if wants_new => Advice::OnlyRepeats,
            Some(moves) => Advice::Play(moves),
        }
    }

    /// Tells more of the advice that is on show. Says `false` if there is none, and one is wanted.
    pub fn deepen_hint(&mut self) -> bool {
        if let Some((Advice::Play(_), depth @ (Depth::LastStep | Depth::Cards))) = &mut self.hint {
            *depth = if *depth == Depth::LastStep { Depth::Cards } else { Depth::Move };
            self.hints += 1;
        }
        self.hint.is_some() || self.round.position().status() != Status::Playing
    }

    /// A classic hand gives its secret away in steps.
    pub fn take_hint(&mut self, advice: Advice) {
        let depth = match (self.deal.puzzle, self.round.played()) {
            (Puzzle::Classic { .. }, []) => Depth::LastStep,
            (Puzzle::Classic { .. }, [_]) => Depth::Cards,
            _ => Depth::Move,
        };
        self.hint = Some((advice, depth));
        self.hints += 1;
        self.is_touched = true;
    }

    /// The move to point at, and how much of it.
    pub fn pointed_move(&self) -> Option<(Move, Depth)> {
        match (&self.hint, self.upcoming()) {
            (_, Some(rewind @ Move::Rewind(_))) => Some((rewind, Depth::Move)),
            (Some((Advice::Play(moves), depth)), _) if *depth > Depth::LastStep => Some((*moves.first()?, *depth)),
            _ => None,
        }
    }

    /// Says whether there is a solution to show.
    pub fn start_showing(&mut self, advice: Advice) -> bool {
        let Advice::Play(moves) = advice else { return false };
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
        self.round.act(BoardAction::Deselect).is_ok()
    }

    /// The move that a solution being shown makes next.
    pub fn upcoming(&self) -> Option<Move> {
        self.to_show.front().map(|&(made, _)| made)
    }

    pub fn next_click(&mut self) -> Option<BoardAction> {
        self.to_show.pop_front().map(|(_, click)| click)
    }

    /// The record of the round, once. A puzzle that has no solution, or was never touched, leaves none.
    pub fn finish(&mut self, outcome: Outcome, now: Duration) -> Option<Round> {
        let line = self.deal.line?;
        if (outcome == Outcome::Abandoned && !self.is_touched) || std::mem::replace(&mut self.is_recorded, true) {
            return None;
        }
        let attempt = Attempt {
            puzzle: self.deal.puzzle,
            outcome,
            level: self.deal.level,
            answer: self.round.expression().map_or_else(|| self.round.moves_text(), |answer| answer.to_string()),
            solution: self
                .collection
                .iter()
                .next()
                .map_or_else(|| line.to_string(), |(easiest, _)| easiest.to_string()),
            time: now.saturating_sub(self.started),
            predicted_seconds: self.difficulty.map(Difficulty::seconds),
            hints: self.hints,
        };
        let note = self.occasion.date.map(|date| date.to_string()).unwrap_or_default();
        Some(Round { note, ..Round::single(self.occasion.mode, self.occasion.max_card, attempt) })
    }
}
