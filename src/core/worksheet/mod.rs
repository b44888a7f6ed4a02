//! Sheets of hands for a class: what a teacher can choose, and which hands go on each sheet.

mod arrange;
mod missed;
mod plan;

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub use arrange::Arranged;

use crate::i18n::{Language, Message, Say, msg, with_messages};
use crate::math::{Expr, HouseRules, Size, Suits};
use crate::puzzle::{Dealer, Lookup, Puzzle, Rated, deal_suits};
use crate::records::{PrintedPaper, PrintedSet, Records};
use crate::solver::{Level, Method, Technique, Want, which_solution};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    pub hands: Hands,
    /// Hands on each sheet.
    pub count: usize,
    /// Different sheets of equal difficulty.
    pub copies: usize,
    /// Dealt hands come at three levels, each with its own sheets.
    pub has_three_levels: bool,
    /// Plain numbers and a line for a whole expression, in place of cards and a line for each step.
    pub is_contest: bool,
    pub house: HouseRules,
    pub key: Key,
    /// On the pupil's pages. The key always names it.
    pub shows_level: bool,
    pub paper: Paper,
    pub language: Language,
    /// In place of "Make 24".
    pub title: Option<String>,
    /// It is printed on every page, so that a key can be matched with its sheets.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hands {
    /// Under the house rules. Without a level, the levels are mixed.
    Dealt { level: Option<Level>, technique: Option<Technique> },
    /// They must differ, and be solvable under the sheet's rules.
    Listed(Vec<Rated>),
}

/// What the answer key gives for each hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    /// The easiest solution on one line: in steps, or for a contest as an expression.
    Short,
    /// That, and then every solution as an expression.
    Full,
    FullInSteps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Paper; 2] = [Paper::A4, Paper::Letter];
}

/// A hand as it lies on a sheet, with what the key says of it.
#[derive(Clone, Debug)]
pub struct Problem {
    pub hand: Rated,
    pub suits: Suits,
    /// The solution to teach: the easiest, or one by the sheet's technique.
    pub model: Option<Expr>,
    pub solutions: Vec<Expr>,
}

/// What a printed worksheet came to. The sheets come first, and the key starts on a page of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pages {
    pub sheets: usize,
    pub key: usize,
    /// See [`Arranged::repeats`].
    pub repeats: usize,
    /// Those that the key solves.
    pub hands: Vec<Puzzle>,
    /// The same hands, sheet by sheet.
    pub papers: Vec<PrintedPaper>,
    /// How many of three levels the rules have too few hands for.
    pub lacking_levels: usize,
}

/// One page of a worksheet, as it would be saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub svg: String,
    /// From 0.
    pub page: usize,
    pub pages: Pages,
}

with_messages! {
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum WorksheetError {
        Count => msg!("worksheet-count", most = Worksheet::MAX_COUNT),
        Copies => msg!("worksheet-copies", most = Worksheet::MAX_COPIES),
        LongTitle => msg!("worksheet-long-title", most = Worksheet::MAX_TITLE_CHARS),
        TooFewHands { available: usize } => msg!("worksheet-too-few-hands", available),
        TooFewSheets { available: usize } => msg!("worksheet-too-few-sheets", available),
        ShortList { available: usize } => msg!("worksheet-short-list", available),
        NothingMissed => msg!("worksheet-nothing-missed"),
    }
}

impl Pages {
    /// What to tell the teacher, if anything.
    pub fn warning(&self) -> Option<Message> {
        let repeats = (self.repeats > 0).then(|| msg!("worksheet-repeats", repeats = self.repeats));
        let levels = Worksheet::LEVELS.saturating_sub(self.lacking_levels);
        let lacking = (self.lacking_levels > 0).then(|| msg!("worksheet-fewer-levels", levels));
        match (lacking, repeats) {
            (Some(lacking), Some(repeats)) => Some(Message::joined([lacking, repeats])),
            (lacking, repeats) => lacking.or(repeats),
        }
    }
}

impl Worksheet {
    pub const USUAL_COUNT: usize = 10;
    /// So many fill a page.
    pub const CONTEST_COUNT: usize = 20;
    pub const LEVELS: usize = 3;
    pub const MAX_COUNT: usize = 120;
    const MAX_COPIES: usize = 200;
    const MAX_TITLE_CHARS: usize = 60;

    /// Five cards can have a page of solutions.
    pub const LISTED_FOR_FIVE: usize = 8;
    /// Where there are too many puzzles to rate them all, the sheets are chosen from at least this many.
    const POOL: usize = 2000;

    /// One sheet on A4, with a short key.
    pub fn new(hands: Hands, count: usize, house: HouseRules, language: Language, seed: u64) -> Worksheet {
        let (copies, key, shows_level, paper, title) = (1, Key::Short, true, Paper::A4, None);
        let (has_three_levels, is_contest) = (false, false);
        Worksheet {
            hands,
            count,
            copies,
            has_three_levels,
            is_contest,
            house,
            key,
            shows_level,
            paper,
            language,
            title,
            seed,
        }
    }

    pub fn usual_count(is_contest: bool) -> usize {
        if is_contest { Worksheet::CONTEST_COUNT } else { Worksheet::USUAL_COUNT }
    }

    /// Keeps the set that was saved, so that it can be marked.
    pub fn note_saved(&self, pages: &Pages, printed_ms: i64, records: &mut Records) {
        // A browser saves no worksheet, and its download is smaller without this.
        if cfg!(not(target_family = "wasm")) && !pages.papers.is_empty() {
            let (title, papers) = (self.title().unwrap_or_default().into(), pages.papers.clone());
            records.keep_printed(&PrintedSet { number: self.seed, title, printed_ms, papers });
        }
    }

    /// A worksheet for each level, with its problems. Three levels are the easiest that the rules have hands enough for.
    pub fn parts(&self, lookup: &dyn Lookup) -> Result<Vec<(Worksheet, Arranged<Problem>)>, WorksheetError> {
        if !self.has_three_levels || matches!(self.hands, Hands::Listed(_)) {
            return Ok(vec![(self.clone(), self.problems(lookup)?)]);
        }
        let (mut parts, mut most) = (Vec::new(), 0);
        for level in Level::ALL {
            let hands = Hands::Dealt { level: Some(level), technique: self.technique() };
            let part = Worksheet { hands, ..self.clone() };
            match part.problems(lookup) {
                Ok(problems) => parts.push((part, problems)),
                Err(WorksheetError::TooFewHands { available }) => most = most.max(available),
                Err(error) => return Err(error),
            }
            if parts.len() == Worksheet::LEVELS {
                break;
            }
        }
        if parts.is_empty() { Err(WorksheetError::TooFewHands { available: most }) } else { Ok(parts) }
    }

    /// A seed that is short enough to copy from a page.
    pub fn short_seed(random: u64) -> u64 {
        10_000 + random % 90_000
    }

    /// The teacher's, unless it is blank.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref().map(str::trim).filter(|title| !title.is_empty())
    }

    /// The hands of each sheet, in the order in which they are printed.
    pub fn plan(&self, lookup: &dyn Lookup, rng: &mut ChaCha8Rng) -> Result<Arranged, WorksheetError> {
        let Worksheet { count, copies, .. } = *self;
        let title_chars = self.title().map_or(0, |title| title.chars().count());
        match &self.hands {
            Hands::Listed(list) if list.is_empty() => Err(WorksheetError::ShortList { available: 0 }),
            _ if !(1..=Worksheet::MAX_COUNT).contains(&count) => Err(WorksheetError::Count),
            _ if !(1..=Worksheet::MAX_COPIES).contains(&copies) => Err(WorksheetError::Copies),
            _ if title_chars > Worksheet::MAX_TITLE_CHARS => Err(WorksheetError::LongTitle),
            Hands::Listed(list) => plan::from_list(list, count, copies, rng),
            &Hands::Dealt { level, technique } => {
                let mut pool =
                    Dealer::new(self.house, self.seed).needing(technique).sample(lookup, level, Worksheet::POOL);
                if self.is_contest {
                    // Where J, Q and K count alike, different cards can be the same numbers.
                    let (mut seen, rules) = (HashSet::new(), self.house.rules);
                    pool.sort_unstable();
                    pool.retain(|hand| seen.insert((rules.values_of(hand.cards.into()).sorted(), hand.target)));
                }
                plan::from_pool(pool, count, copies, rng)
            }
        }
    }

    /// All that is to be printed. The same worksheet always gives the same.
    pub fn problems(&self, lookup: &dyn Lookup) -> Result<Arranged<Problem>, WorksheetError> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let Arranged { sheets, repeats } = self.plan(lookup, &mut rng)?;
        let mut problem = |hand: Rated| {
            let mut solutions = self.solutions(hand, lookup);
            let method = self.technique().and_then(|_| Method::of(hand.cards.into(), hand.target, self.house.rules));
            let model = method.map(|method| method.solution).or_else(|| solutions.first().cloned());
            // A full key has the model among the others, and in the same spelling.
            if let Some(model) = &model
                && let Some(place) = which_solution(model, &solutions)
            {
                solutions[place].clone_from(model);
            }
            Problem { hand, suits: deal_suits(hand.cards, &mut rng), model, solutions }
        };
        let sheets = sheets.into_iter().map(|hands| hands.into_iter().map(&mut problem).collect()).collect();
        Ok(Arranged { sheets, repeats })
    }

    pub fn technique(&self) -> Option<Technique> {
        match self.hands {
            Hands::Dealt { technique, .. } => technique,
            Hands::Listed(_) => None,
        }
    }

    fn solutions(&self, Rated { cards, target, .. }: Rated, lookup: &dyn Lookup) -> Vec<Expr> {
        let mut solutions = lookup.solved(cards.sorted().into(), target, self.house.rules, Want::All).solutions;
        if cards.size() == Size::Five {
            solutions.truncate(Worksheet::LISTED_FOR_FIVE);
        }
        solutions
    }
}
