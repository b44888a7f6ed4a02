//! Which puzzles fit.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::survey::Survey;
use super::{Row, Side, Split};
use crate::math::{HouseRules, Rank, Ranks, Rules, Size, Target};
use crate::puzzle::Lookup;
use crate::solver::printer::Printer;
use crate::solver::{Difficulty, Level, Profiles, Summary, Technique, Why};

/// About how many puzzles are solved before any is handed over.
const PUZZLES_PER_WAVE: usize = 8192;
const SLOW_PUZZLES_PER_WAVE: usize = 256;
/// Fewer puzzles are solved sooner than all the stored answers are read.
const WORTH_READING: usize = 5000;

/// A puzzle fits if it passes every filter. An empty list is no filter.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub size: Size,
    pub max_card: Rank,
    pub rules: Rules,
    /// In any order.
    pub targets: Vec<Target>,
    pub solvability: Solvability,
    /// This and the next four speak only of solvable puzzles.
    pub levels: Vec<Level>,
    pub solutions: Option<RangeInclusive<u32>>,
    pub needs: Option<Need>,
    pub kinds: Vec<Why>,
    /// The earliest technique that solves it is one of these.
    pub techniques: Vec<Technique>,
    /// The hand holds these cards, each as often as it is listed.
    pub with: Vec<Rank>,
    pub split: Option<Split>,
    /// Without one, and among equals, the order is by hand and then by target.
    pub sort: Option<Sort>,
    /// Reverses the `sort`.
    pub reverse: bool,
    pub limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solvability {
    #[default]
    Solvable,
    Unsolvable,
    Either,
}

/// What a puzzle can't be solved without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// `×` or `÷`.
    Multiplication,
    Division,
    Fraction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The hardest first.
    Seconds,
    /// The most first.
    Solutions,
}

/// A puzzle that fits, without its solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// Sorted.
    pub cards: Ranks,
    pub target: Target,
    pub summary: Summary,
    pub side: Option<Side>,
}

/// A sorted hand, and its side of the split if there is one.
pub(super) type Candidate = (Ranks, Option<Side>);

impl Query {
    /// Every solvable puzzle of these rules.
    pub fn new(house: HouseRules) -> Query {
        let HouseRules { size, max_card, targets, rules } = house;
        Query {
            size,
            max_card,
            rules,
            targets: targets.iter().collect(),
            solvability: Solvability::Solvable,
            levels: Vec::new(),
            solutions: None,
            needs: None,
            kinds: Vec::new(),
            techniques: Vec::new(),
            with: Vec::new(),
            split: None,
            sort: None,
            reverse: false,
            limit: None,
        }
    }

    /// A value for `solutions`: `1` or `2-5`.
    pub fn read_counts(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        let counts = least.parse().ok().zip(most.parse().ok()).map(|(least, most)| least..=most);
        counts.filter(|counts| !counts.is_empty()).ok_or("write a number, or a range such as 2-5")
    }

    /// The puzzles that fit. Four cards with targets from 1 to 100 come by lookup.
    pub fn find(&self, lookup: &dyn Lookup) -> Vec<Found> {
        let (profiles, limit) = (self.profiles(lookup), self.limit.unwrap_or(usize::MAX));
        let mut found = Vec::new();
        for wave in self.hands().chunks(self.hands_per_wave()) {
            found.extend(self.survey(wave, profiles, Survey::find));
            if self.sort.is_none() && found.len() >= limit {
                break;
            }
        }
        if let Some(sort) = self.sort {
            let key = |found: &Found| match sort {
                Sort::Seconds => found.summary.difficulty.map_or(0, Difficulty::hundredths),
                Sort::Solutions => found.summary.solution_count,
            };
            if self.reverse { found.sort_by_key(key) } else { found.sort_by_key(|found| Reverse(key(found))) }
        }
        found.truncate(limit);
        found
    }

    /// The same puzzles with their solutions, worked out a wave at a time as they are asked for. Each task of a wave
    /// puts its rows on a page, and each wave comes with the share of the work that is then done.
    pub fn pages<'a, Page: Default + Send + 'a>(
        &'a self,
        lookup: &'a dyn Lookup,
        print: &'a (impl Fn(&mut Page, Row<'_>) + Sync),
    ) -> Box<dyn Iterator<Item = (Vec<Page>, f64)> + 'a> {
        let answers = self.is_worth_reading().then(|| lookup.stored_answers()).flatten();
        if self.sort.is_some() || self.limit.is_some() {
            return Box::new(waves(self.find(lookup), PUZZLES_PER_WAVE, move |wave| {
                self.in_tasks(wave, None, |survey, found, page| {
                    survey.row(found, answers.as_ref(), |row| print(page, row));
                })
            }));
        }
        let profiles = (answers.is_some() || self.needs.is_some()).then(|| self.profiles(lookup)).flatten();
        Box::new(waves(self.hands(), self.hands_per_wave(), move |wave| {
            self.in_tasks(wave, profiles, |survey, hand, page| {
                if answers.is_none() {
                    return survey.rows(hand, |row| print(page, row));
                }
                for found in survey.find(hand) {
                    survey.row(found, answers.as_ref(), |row| print(page, row));
                }
            })
        }))
    }

    fn is_worth_reading(&self) -> bool {
        let most_rows = || self.limit.unwrap_or(usize::MAX).min(self.hands().len() * self.targets.len());
        self.is_stored() && self.rules.allows_every_step() && most_rows() >= WORTH_READING
    }

    /// A part of the rows as a JSON array, without `sort` and `limit`; `None` past the last. It starts no thread and
    /// waits for none, so it also serves a forked process, where the threads of the pool are gone.
    pub fn json_page(&self, number: usize) -> Option<String> {
        let puzzles = if self.size == Size::Five { SLOW_PUZZLES_PER_WAVE } else { PUZZLES_PER_WAVE };
        let (hands, mut survey) = (self.hands(), Survey::new(self, None));
        let (mut out, mut comma) = (Printer::default(), "");
        for &hand in hands.chunks(puzzles.div_ceil(self.targets.len().max(1))).nth(number)? {
            survey.rows(hand, |row| row.print_json(out.text(std::mem::replace(&mut comma, ","))));
        }
        Some(format!("[{}]", String::from_utf8_lossy(&out.bytes)))
    }

    pub(super) fn profiles<'a>(&self, lookup: &'a dyn Lookup) -> Option<&'a Profiles> {
        self.is_stored().then(|| lookup.profiles()).flatten()
    }

    fn is_stored(&self) -> bool {
        self.size == Size::Four && !self.rules.some && self.targets.iter().all(|target| target.is_stored())
    }

    pub(super) fn hands(&self) -> Vec<Candidate> {
        let side_of = self.split.map(|split| split.sides(self.size, self.rules));
        let count = |cards: &[Rank], card: &Rank| cards.iter().filter(|&other| other == card).count();
        let holds_all = |cards: &Ranks| self.with.iter().all(|card| count(cards, card) >= count(&self.with, card));
        let hands = Ranks::all(self.size, self.max_card).into_iter().filter(holds_all);
        let hands = hands.map(|cards| (cards, side_of.as_ref().map(|side_of| side_of(cards))));
        let only = self.split.and_then(|split| split.only);
        hands.filter(|&(_, side)| only.is_none() || side == only).collect()
    }

    fn hands_per_wave(&self) -> usize {
        // Five cards take long enough for a short list to be worth stopping early for.
        let puzzles =
            if self.size == Size::Five && self.limit.is_some() { SLOW_PUZZLES_PER_WAVE } else { PUZZLES_PER_WAVE };
        puzzles.div_ceil(self.targets.len().max(1))
    }

    /// Works through the hands in parallel, and keeps their order.
    pub(super) fn survey<'a, T: Send>(
        &'a self,
        hands: &[Candidate],
        profiles: Option<&'a Profiles>,
        work: impl Fn(&mut Survey<'a>, Candidate) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let parts = self.in_tasks(hands, profiles, |survey, hand, part: &mut Vec<T>| part.extend(work(survey, hand)));
        parts.into_iter().flatten().collect()
    }

    fn in_tasks<'a, T: Copy + Sync, Part: Default + Send>(
        &'a self,
        items: &[T],
        profiles: Option<&'a Profiles>,
        work: impl Fn(&mut Survey<'a>, T, &mut Part) + Sync,
    ) -> Vec<Part> {
        let tasks = items.par_chunks(items.len().div_ceil(4 * rayon::current_num_threads()).max(1));
        let parts = tasks.map(|items| {
            let (mut survey, mut part) = (Survey::new(self, profiles), Part::default());
            for &item in items {
                work(&mut survey, item, &mut part);
            }
            part
        });
        parts.collect()
    }
}

fn waves<T, Done>(items: Vec<T>, length: usize, work: impl Fn(&[T]) -> Done) -> impl Iterator<Item = (Done, f64)> {
    (0..items.len()).step_by(length).map(move |start| {
        let end = items.len().min(start + length);
        (work(&items[start..end]), end as f64 / items.len() as f64)
    })
}
