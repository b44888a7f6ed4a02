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
use crate::game::{Dealer, Lookup, Rated, deal_suits};
use crate::math::{Expr, HouseRules, Ranks, Size, Suits, Target};
use crate::solver::{Level, Want};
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
    pub house: HouseRules,
    /// The key gives each solution in steps.
    pub steps: bool,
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
    cards: Ranks,
    suits: Suits,
    target: Target,
    solutions: Vec<Expr>,
}

impl Worksheet {
    pub const MAX_COUNT: usize = 120;
    const MAX_COPIES: usize = 200;
    const MAX_TITLE_CHARS: usize = 60;

    /// Five cards can have a page of solutions.
    const LISTED_FOR_FIVE: usize = 8;
    /// Where there are too many puzzles to rate them all, the sheets are chosen from at least this many.
    const POOL: usize = 2000;

    /// A seed that is short enough to copy from a page.
    pub fn short_seed(random: u64) -> u64 {
        10_000 + random % 90_000
    }

    /// The sorted hands of each sheet.
    pub fn plan(&self, lookup: &impl Lookup, rng: &mut ChaCha8Rng) -> Result<Vec<Vec<Rated>>, WorksheetError> {
        self.plan_from(self.pool(lookup), rng)
    }

    fn pool(&self, lookup: &impl Lookup) -> Vec<Rated> {
        Dealer::new(self.house, self.seed).sample(lookup, self.level, Worksheet::POOL)
    }

    fn plan_from(&self, pool: Vec<Rated>, rng: &mut ChaCha8Rng) -> Result<Vec<Vec<Rated>>, WorksheetError> {
        if !(1..=Worksheet::MAX_COUNT).contains(&self.count) {
            return Err(WorksheetError::Count);
        }
        if !(1..=Worksheet::MAX_COPIES).contains(&self.copies) {
            return Err(WorksheetError::Copies);
        }
        plan::equal_sheets(pool, self.count, self.copies, rng)
    }

    pub fn write(&self, destination: &Destination, lookup: &impl Lookup) -> Result<Pages, WorksheetError> {
        self.write_from(self.pool(lookup), destination, lookup)
    }

    /// Chooses among these hands, which must be solvable under the sheet's rules, and deals none.
    pub fn write_from(
        &self,
        pool: Vec<Rated>,
        destination: &Destination,
        lookup: &impl Lookup,
    ) -> Result<Pages, WorksheetError> {
        let mut pdf = Pdf::new(self.paper, &self.heading()?, self.language)?;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let plan = self.plan_from(pool, &mut rng)?;
        let mut lay = |Rated { mut cards, target, .. }| {
            let mut solutions = lookup.solved(cards.into(), target, self.house.rules, Want::All).solutions;
            if self.house.size == Size::Five {
                solutions.truncate(Worksheet::LISTED_FOR_FIVE);
            }
            cards.shuffle(&mut rng);
            Problem { cards, suits: deal_suits(cards, &mut rng), target, solutions }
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
