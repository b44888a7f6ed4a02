//! The hands that pass the filters: to open, to play and to print.

use serde::{Deserialize, Serialize};

use super::filters::Search;
use crate::app::{Brings, Page, Route};
use crate::i18n::{Message, msg};
use crate::math::Ranks;
use crate::play::display;
use crate::puzzle::{Lookup, Puzzle, Rated};
use crate::records::Mode;
use crate::solver::{Difficulty, Level};
use crate::study::{Found, RewindFound};

const HANDS_ON_A_PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub count: usize,
    pub rows: Vec<HandRow>,
    /// Which of the hands the rows are.
    pub place: Message,
    pub has_previous: bool,
    pub has_next: bool,
    pub can_play: bool,
    pub can_print: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandRow {
    pub text: String,
    pub about: Message,
    pub level: Option<Level>,
}

/// A list can have a hundred thousand of these, so only those of the open page are put into words.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Listed {
    puzzle: Puzzle,
    solutions: u32,
    difficulty: Option<Difficulty>,
    level: Option<Level>,
}

pub fn find(search: &Search, lookup: &dyn Lookup) -> Vec<Listed> {
    let Ok(query) = search.query() else { return Vec::new() };
    let hand = |Found { cards, target, summary, .. }| Listed {
        puzzle: Puzzle::Classic { hand: cards.into(), target, rules: query.rules },
        solutions: summary.solution_count,
        difficulty: summary.difficulty,
        level: summary.difficulty.map(Difficulty::level),
    };
    let rewind = |RewindFound { puzzle, level }| Listed {
        puzzle: Puzzle::Rewind(puzzle),
        solutions: 1,
        difficulty: None,
        level: Some(level),
    };
    match search.filters.merges() {
        Some(merges) => query.find_rewinds(lookup, merges).into_iter().map(rewind).collect(),
        None => query.find(lookup).into_iter().map(hand).collect(),
    }
}

impl Listed {
    fn rated(&self) -> Option<Rated> {
        let Puzzle::Classic { hand, target, .. } = self.puzzle else { return None };
        Some(Rated { difficulty: self.difficulty?, cards: Ranks::from_hand(hand)?, target })
    }

    fn row(&self) -> HandRow {
        let about = match (self.puzzle, self.solutions) {
            (Puzzle::Rewind(puzzle), _) => msg!("list-protected", card = puzzle.cards.numbers()[0]),
            (_, 0) => msg!("list-unsolvable"),
            (_, count) => {
                let time = self.difficulty.map(|it| msg!("list-seconds", seconds = format!("{:.1}", it.seconds())));
                Message::joined([msg!("list-solutions", count)].into_iter().chain(time))
            }
        };
        HandRow { text: display::puzzle(self.puzzle), about, level: self.level }
    }
}

#[derive(Default)]
pub(super) struct HandList {
    hands: Vec<Listed>,
    /// The place of the open page's first hand.
    first: usize,
}

impl HandList {
    pub fn new(hands: Vec<Listed>) -> HandList {
        HandList { hands, first: 0 }
    }

    pub fn turn_back(&mut self) {
        self.first = self.first.saturating_sub(HANDS_ON_A_PAGE);
    }

    pub fn turn_forward(&mut self) {
        if self.first + HANDS_ON_A_PAGE < self.hands.len() {
            self.first += HANDS_ON_A_PAGE;
        }
    }

    pub fn route_to(&self, row: usize) -> Option<Route> {
        Some(match self.hands[self.first..].get(row)?.puzzle {
            puzzle @ Puzzle::Classic { .. } => Page::Solve.with(Brings::Puzzle(puzzle)),
            puzzle => Route::to_board(puzzle),
        })
    }

    /// From the page that is open, so that a long list can be taken up again.
    pub fn route_to_play(&self) -> Option<Route> {
        let (before, from_here) = self.hands.split_at(self.first);
        let puzzles = Vec::from_iter(from_here.iter().chain(before).filter(|it| it.solutions > 0).map(|it| it.puzzle));
        let mode = if matches!(puzzles.first()?, Puzzle::Rewind(_)) { Mode::Rewind } else { Mode::Practice };
        Some(Page::Mode(mode).with(Brings::Playlist(puzzles)))
    }

    pub fn printable(&self) -> impl Iterator<Item = Rated> {
        self.hands.iter().filter_map(Listed::rated)
    }

    pub fn view(&self) -> View {
        let rows = Vec::from_iter(self.hands[self.first..].iter().take(HANDS_ON_A_PAGE).map(Listed::row));
        let (last, count) = (self.first + rows.len(), self.hands.len());
        View {
            count,
            rows,
            place: msg!("list-place", first = self.first + 1, last, count),
            has_previous: self.first > 0,
            has_next: last < count,
            can_play: self.hands.iter().any(|hand| hand.solutions > 0),
            can_print: self.printable().next().is_some(),
        }
    }
}
