//! The filters of `find`, as the window's fields and menus.

use std::ops::RangeInclusive;

use slint::{Model, SharedString, ToSharedString};

use super::house_of;
use crate::gui::view::{Chart, Filters};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Rank, Rules, Size, Targets, as_it_looks, hand_words, read_card};
use crate::solver::{Level, Why};
use crate::study::{Need, Query, Solvability, Sort, Statistics};

#[derive(Clone, Copy, PartialEq)]
enum Needed {
    Anything,
    Step(Need),
    /// With so many merges.
    Rewind(usize),
}

/// These three are in the order of their options.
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
/// Each says whether it is turned round.
const ORDERS: [(Option<Sort>, bool); 5] = [
    (None, false),
    (Some(Sort::Seconds), false),
    (Some(Sort::Seconds), true),
    (Some(Sort::Solutions), false),
    (Some(Sort::Solutions), true),
];

#[derive(Clone, PartialEq)]
pub struct Question {
    pub house: HouseRules,
    pub query: Query,
    /// Asks for the puzzles of Time rewind that take so many merges.
    pub merges: Option<usize>,
}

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

pub fn connect(app: &App) {
    let filters = app.view::<Filters>();
    let options = |names: Vec<Message>| show::model(names.into_iter().map(|name| name.title().phrase()));
    filters.set_needs(options(NEEDS.map(|need| need.message()).into()));
    filters.set_kinds(options([msg!("filter-any")].into_iter().chain(Why::ALL.map(|why| why.message())).collect()));
    filters.set_orders(options(ORDERS.map(order_name).into()));
    clear(app);
}

pub fn clear(app: &App) {
    let filters = app.view::<Filters>();
    filters.set_solvability(0);
    filters.set_levels(show::model(Level::ALL.map(|_| false)));
    filters.set_solutions(SharedString::new());
    filters.set_cards(SharedString::new());
    filters.set_need(0);
    filters.set_kind(0);
    filters.set_order(0);
    filters.set_limit(SharedString::new());
}

/// Sets the filters that leave a bar's hands, and gives the rules that go with them.
pub fn set_for_bar(app: &App, all: &Statistics, chart: Chart, index: usize) -> Option<HouseRules> {
    let (filters, mut house) = (app.view::<Filters>(), house_of(all));
    let need = |needed| NEEDS.iter().position(|&need| need == needed).map(|place| place as i32);
    clear(app);
    match chart {
        Chart::Counts => filters.set_solutions(all.by_solution_count.get(index)?.solutions.to_shared_string()),
        Chart::Targets => house.targets = all.by_target.get(index)?.target.into(),
        Chart::Levels => filters.get_levels().set_row_data(index, true),
        Chart::Cards => filters.set_cards(all.by_card.get(index)?.card.face().into()),
        Chart::Kinds => filters.set_kind(*all.by_why.keys().nth(index)? as i32 + 1),
        Chart::Rules => house.rules = all.by_rule.get(index)?.rules,
        Chart::Merges => filters.set_need(need(Needed::Rewind(*all.rewind.as_ref()?.by_merges.keys().nth(index)?))?),
        Chart::Fractions => filters.set_need(need(Needed::Step(Need::Fraction))?),
    }
    Some(house)
}

impl Question {
    pub fn read(app: &App, house: HouseRules) -> Result<Question, Message> {
        let filters = app.view::<Filters>();
        let needed = show::chosen(&NEEDS, filters.get_need()).unwrap_or(Needed::Anything);
        let (sort, reverse) = show::chosen(&ORDERS, filters.get_order()).unwrap_or_default();
        let solutions = unless_blank(&filters.get_solutions(), counts, msg!("filter-bad-solutions"))?;
        let solvability = match show::chosen(&SOLVABILITIES, filters.get_solvability()).unwrap_or_default() {
            Solvability::Solvable if solutions.as_ref().is_some_and(|counts| counts.contains(&0)) => {
                Solvability::Either
            }
            chosen => chosen,
        };
        let query = Query {
            solvability,
            levels: Level::ALL.into_iter().zip(filters.get_levels().iter()).filter(|it| it.1).map(|it| it.0).collect(),
            solutions,
            needs: if let Needed::Step(need) = needed { Some(need) } else { None },
            kinds: show::chosen(&Why::ALL, filters.get_kind() - 1).into_iter().collect(),
            with: unless_blank(&filters.get_cards(), cards, msg!("filter-bad-cards"))?.unwrap_or_default(),
            sort,
            reverse,
            limit: unless_blank(&filters.get_limit(), |text| text.parse().ok(), msg!("filter-bad-limit"))?,
            ..Query::new(house)
        };
        let merges = if let Needed::Rewind(merges) = needed { Some(merges) } else { None };
        let has_rewind = house.size == Size::Four && house.rules == Rules::CLASSIC;
        if merges.is_some() && !(has_rewind && query.targets.iter().all(|target| target.is_stored())) {
            return Err(msg!("filter-rewind-is-classic"));
        }
        Ok(Question { house, query, merges })
    }

    /// The filters that count, on one line.
    pub fn summary(&self) -> Message {
        let Query { solvability, levels, solutions, needs, kinds, with, sort, reverse, limit, .. } = &self.query;
        let mut parts = Vec::from_iter(self.merges.map(|merges| Needed::Rewind(merges).message()));
        if self.merges.is_some() || *solvability != Solvability::Unsolvable {
            parts.extend(levels.iter().map(Say::message));
        }
        match solvability {
            _ if self.merges.is_some() => {}
            Solvability::Unsolvable => parts.push(msg!("list-unsolvable")),
            Solvability::Solvable | Solvability::Either => {
                parts.extend(solutions.as_ref().map(|counts| match (*counts.start(), *counts.end()) {
                    (count, most) if count == most => msg!("list-solutions", count),
                    (least, most) => msg!("filter-solutions-between", least, most),
                }));
                parts.extend(needs.map(|need| Needed::Step(need).message()));
                parts.extend(kinds.iter().map(Say::message));
                parts.extend(sort.map(|sort| order_name((Some(sort), *reverse))));
            }
        }
        let cards = Vec::from_iter(with.iter().map(|card| card.face())).join(" ");
        parts.extend((!with.is_empty()).then(|| msg!("filter-holding", cards)));
        parts.extend(limit.map(|limit| msg!("filter-limited", limit)));
        if parts.is_empty() { Message::default() } else { show::joined(parts).title() }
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
