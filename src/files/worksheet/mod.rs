//! Printable sheets of hands with an answer key, as a PDF.

mod canvas;
mod key;
mod plan;
mod sheet;
mod words;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Destination, FileError};
use crate::game::deal_suits;
use crate::math::{Cards, Expr, Rank, Suits, Target};
use crate::solver::{Difficulty, Level};
use canvas::Pdf;

use crate::words::{Language, Message, Say, escaped, msg};

#[derive(Clone, Debug)]
pub struct Worksheet {
    /// None mixes the levels.
    pub level: Option<Level>,
    /// Hands on each sheet.
    pub count: usize,
    /// Different sheets of equal difficulty.
    pub copies: usize,
    pub target: Target,
    pub max_card: Rank,
    pub paper: Paper,
    pub language: Language,
    /// In place of "Make 24".
    pub title: Option<String>,
    /// It is printed on every page, so that a key can be matched with its sheets.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

/// The sheets come first, and the key starts on a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pages {
    pub sheets: usize,
    pub key: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum WorksheetError {
    Count,
    Copies,
    LongTitle,
    Unprintable(char),
    TooFewHands {
        available: usize,
    },
    TooFewSheets {
        available: usize,
    },
    Pdf(String),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Say for WorksheetError {
    fn message(&self) -> Message {
        match self {
            WorksheetError::Count => msg!("worksheet-count", most = Worksheet::MAX_COUNT),
            WorksheetError::Copies => msg!("worksheet-copies", most = Worksheet::MAX_COPIES),
            WorksheetError::LongTitle => msg!("worksheet-long-title", most = Worksheet::MAX_TITLE_CHARS),
            WorksheetError::Unprintable(missing) => msg!("worksheet-unprintable", missing = escaped(missing)),
            WorksheetError::TooFewHands { available } => msg!("worksheet-too-few-hands", available),
            WorksheetError::TooFewSheets { available } => msg!("worksheet-too-few-sheets", available),
            WorksheetError::Pdf(cause) => msg!("worksheet-pdf", cause),
            WorksheetError::File(cause) => cause.message(),
        }
    }
}

/// A hand as it is laid on a sheet.
struct Problem {
    cards: Cards,
    suits: Suits,
    solutions: Vec<Expr>,
}

impl Worksheet {
    pub const MAX_COUNT: usize = 120;
    pub const MAX_COPIES: usize = 200;
    pub const MAX_TITLE_CHARS: usize = 60;

    /// A seed that is short enough to copy from a page.
    pub fn short_seed(random: u64) -> u64 {
        10_000 + random % 90_000
    }

    /// `pool` holds the solvable hands for the target and the highest card, and `solve` gives a hand's distinct solutions.
    pub fn write(
        &self,
        destination: &Destination,
        mut pool: Vec<(Cards, Difficulty)>,
        solve: impl Fn(Cards) -> Vec<Expr>,
    ) -> Result<Pages, WorksheetError> {
        if !(1..=Worksheet::MAX_COUNT).contains(&self.count) {
            return Err(WorksheetError::Count);
        }
        if !(1..=Worksheet::MAX_COPIES).contains(&self.copies) {
            return Err(WorksheetError::Copies);
        }
        let mut pdf = Pdf::new(self.paper, &self.heading()?, self.language)?;
        pool.retain(|(_, difficulty)| self.level.is_none_or(|level| level == difficulty.level()));
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let plan = plan::equal_sheets(pool, self.count, self.copies, &mut rng)?;
        let mut lay = |sorted: Cards| {
            let mut cards = sorted;
            cards.0.shuffle(&mut rng);
            Problem { cards, suits: deal_suits(cards, &mut rng), solutions: solve(sorted) }
        };
        let sheets: Vec<Vec<Problem>> =
            plan.into_iter().map(|hands| hands.into_iter().map(&mut lay).collect()).collect();
        let sheet_pages =
            sheets.iter().zip(1..).map(|(problems, number)| sheet::draw(&mut pdf, self, number, problems));
        let pages = Pages { sheets: sheet_pages.sum(), key: key::draw(&mut pdf, self, &sheets) };
        destination.save(&pdf.finish()?)?;
        Ok(pages)
    }

    fn heading(&self) -> Result<String, WorksheetError> {
        match self.title.as_deref().map(str::trim).filter(|title| !title.is_empty()) {
            Some(title) if title.chars().count() > Worksheet::MAX_TITLE_CHARS => Err(WorksheetError::LongTitle),
            Some(title) => Ok(title.to_owned()),
            None => Ok(self.usual_title()),
        }
    }
}
