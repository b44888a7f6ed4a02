//! The filters of `find`, as fields and menus.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Rank, Rules, Size, Targets, as_it_looks, hand_words, read_card};
use crate::solver::{Level, Why};
use crate::study::{Need, Query, Solvability, Sort};

/// Each number is a place among its options. The default lets every solvable hand pass.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filters {
    /// Solvable, unsolvable or either.
    pub solvability: usize,
    pub levels: Vec<Level>,
    pub solutions: String,
    pub cards: String,
    pub need: usize,
    pub kind: usize,
    pub order: usize,
    pub limit: String,
}

/// The options for `need`, `kind` and `order`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Menus {
    pub needs: Vec<Message>,
    pub kinds: Vec<Message>,
    pub orders: Vec<Message>,
}

/// What a list is of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub house: HouseRules,
    pub filters: Filters,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needed {
    Anything,
    Step(Need),
    /// With so many merges.
    Rewind(usize),
}

const SOLVABILITIES: [Solvability; 3] = [Solvability::Solvable, Solvability::Unsolvable, Solvability::Either];
const NEEDS: [Needed; 8] = [
    Needed::Anything,
    Needed::Step(Need::Multiplication),
    Needed::Step(Need::Division),
    Needed::Step(Need::Fraction),
    Needed::Rewind(3),
    Needed::Rewind(4),
    Needed::Rewind(5),
    Needed::Rewind(6),
];
/// Each says whether it is reversed.
const ORDERS: [(Option<Sort>, bool); 5] = [
    (None, false),
    (Some(Sort::Seconds), false),
    (Some(Sort::Seconds), true),
    (Some(Sort::Solutions), false),
    (Some(Sort::Solutions), true),
];

impl Say for Needed {
    fn message(&self) -> Message {
        match *self {
            Needed::Anything => msg!("filter-any"),
            Needed::Step(Need::Multiplication) => msg!("filter-needs-multiplication"),
            Needed::Step(Need::Division) => msg!("filter-needs-division"),
            Needed::Step(Need::Fraction) => Why::NeedsFraction.message(),
            Needed::Rewind(merges) => msg!("filter-needs-rewind", merges),
        }
    }
}

fn order_name(order: (Option<Sort>, bool)) -> Message {
    match order {
        (None, _) => msg!("filter-by-cards"),
        (Some(Sort::Seconds), false) => msg!("filter-hardest-first"),
        (Some(Sort::Seconds), true) => msg!("filter-easiest-first"),
        (Some(Sort::Solutions), false) => msg!("filter-most-solutions-first"),
        (Some(Sort::Solutions), true) => msg!("filter-fewest-solutions-first"),
    }
}

pub(super) fn menus() -> Menus {
    let kinds = [msg!("filter-any")].into_iter().chain(Why::ALL.map(|why| why.message()));
    Menus {
        needs: NEEDS.map(|need| need.message().title()).into(),
        kinds: kinds.map(Message::title).collect(),
        orders: ORDERS.map(|order| order_name(order).title()).into(),
    }
}

impl Filters {
    pub(super) fn needing(needed: Needed) -> Filters {
        Filters { need: NEEDS.iter().position(|&need| need == needed).unwrap_or(0), ..Filters::default() }
    }

    fn needed(&self) -> Needed {
        NEEDS.get(self.need).copied().unwrap_or(Needed::Anything)
    }

    /// `Some` asks for the puzzles of Time rewind that take so many merges.
    pub(super) fn merges(&self) -> Option<usize> {
        if let Needed::Rewind(merges) = self.needed() { Some(merges) } else { None }
    }
}

impl Search {
    pub(super) fn query(&self) -> Result<Query, Message> {
        let Search { house, filters } = self;
        let (sort, reverse) = ORDERS.get(filters.order).copied().unwrap_or_default();
        let solutions = unless_blank(&filters.solutions, counts, msg!("filter-bad-solutions"))?;
        let asks_for_none = solutions.as_ref().is_some_and(|counts| counts.contains(&0));
        let query = Query {
            solvability: match SOLVABILITIES.get(filters.solvability).copied().unwrap_or_default() {
                Solvability::Solvable if asks_for_none => Solvability::Either,
                chosen => chosen,
            },
            levels: filters.levels.clone(),
            solutions,
            needs: if let Needed::Step(need) = filters.needed() { Some(need) } else { None },
            kinds: filters.kind.checked_sub(1).and_then(|place| Why::ALL.get(place)).into_iter().copied().collect(),
            with: unless_blank(&filters.cards, cards, msg!("filter-bad-cards"))?.unwrap_or_default(),
            sort,
            reverse,
            limit: unless_blank(&filters.limit, |text| text.parse().ok(), msg!("filter-bad-limit"))?,
            ..Query::new(*house)
        };
        let has_rewind = house.size == Size::Four && house.rules == Rules::CLASSIC;
        if filters.merges().is_some() && !(has_rewind && house.targets.iter().all(|target| target.is_stored())) {
            return Err(msg!("filter-rewind-is-classic"));
        }
        Ok(query)
    }

    /// The filters that count, on one line.
    pub(super) fn summary(&self) -> Result<Message, Message> {
        let Query { solvability, levels, solutions, needs, kinds, with, sort, reverse, limit, .. } = self.query()?;
        let levels = levels.iter().map(Say::message);
        let mut parts = match (self.filters.merges(), solvability) {
            (Some(merges), _) => [Needed::Rewind(merges).message()].into_iter().chain(levels).collect(),
            (None, Solvability::Unsolvable) => vec![msg!("list-unsolvable")],
            (None, _) => levels
                .chain(solutions.map(|counts| match counts.into_inner() {
                    (count, most) if count == most => msg!("list-solutions", count),
                    (least, most) => msg!("filter-solutions-between", least, most),
                }))
                .chain(needs.map(|need| Needed::Step(need).message()))
                .chain(kinds.iter().map(Say::message))
                .chain(sort.map(|sort| order_name((Some(sort), reverse))))
                .collect(),
        };
        let cards = Vec::from_iter(with.iter().map(|card| card.face())).join(" ");
        parts.extend((!with.is_empty()).then(|| msg!("filter-holding", cards)));
        parts.extend(limit.map(|limit| msg!("filter-limited", limit)));
        Ok(if parts.is_empty() { Message::default() } else { Message::joined(parts).title() })
    }
}

fn unless_blank<T>(typed: &str, read: impl Fn(&str) -> Option<T>, problem: Message) -> Result<Option<T>, Message> {
    match as_it_looks(typed).trim() {
        "" => Ok(None),
        text => read(text).map(Some).ok_or(problem),
    }
}

/// A number, or a range written as one of targets is.
fn counts(text: &str) -> Option<RangeInclusive<u32>> {
    let range: Targets = text.parse().ok()?;
    Some(range.first().get().try_into().ok()?..=range.last().get().try_into().ok()?)
}

fn cards(text: &str) -> Option<Vec<Rank>> {
    hand_words(text).map(|word| Rank::new(read_card(word).ok()?)).collect()
}
