//! The figures and charts of the Statistics screen, and the list that each bar opens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::filters::{Filters, Needed, Search};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Ranks, Target};
use crate::play::Bar;
use crate::puzzle::{Lookup, Puzzle};
use crate::solver::Level;
use crate::study::{CardShare, HandsWithCount, Need, RewindStatistics, Statistics, TargetCount};

const FRACTION_HANDS_SHOWN: usize = 20;
/// With more bars than this, their figures would overlap in a narrow window.
const BARS_WITH_FIGURES: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Chart {
    Counts,
    Targets,
    Levels,
    Cards,
    Kinds,
    Rules,
    Merges,
    /// It has one bar: all the hands that need a fraction.
    Fractions,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Charts {
    pub hands: usize,
    pub solvable: usize,
    /// Of all hands, and of all deals from a real deck.
    pub share: String,
    pub chance: String,
    pub solutions: u32,
    pub by_count: Vec<Bar>,
    pub by_target: Vec<Bar>,
    pub by_card: Vec<Bar>,
    pub levels: Vec<ShareRow>,
    pub kinds: Vec<ShareRow>,
    pub by_rule: Vec<ShareRow>,
    pub most_solutions: Vec<HandChip>,
    pub most_targets: Vec<HandChip>,
    pub fraction_count: usize,
    pub fractions: Vec<HandChip>,
    pub rewind: RewindFigures,
}

/// A bar on its side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShareRow {
    pub name: Message,
    pub about: Message,
    pub hands: usize,
    /// From 0 to 1.
    pub share: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandChip {
    pub puzzle: Puzzle,
    pub text: String,
}

/// The default is for rules that Time rewind doesn't have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RewindFigures {
    pub unsolvable: usize,
    pub rescued: usize,
    pub share: String,
    pub rescued_for_target: Option<usize>,
    pub puzzles: usize,
    pub by_merges: Vec<Bar>,
}

/// The hands of some rules, counted for one target.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Counted {
    pub(super) house: HouseRules,
    pub(super) charts: Charts,
    /// For each bar, the search that lists just the hands that it counts.
    pub(super) searches: BTreeMap<Chart, Vec<Search>>,
}

impl Counted {
    pub fn of(house: HouseRules, lookup: &dyn Lookup) -> Counted {
        let all = Statistics::of(lookup, house, house.targets.first());
        Counted { house, charts: charts(&all), searches: searches(&all, house) }
    }
}

fn searches(all: &Statistics, house: HouseRules) -> BTreeMap<Chart, Vec<Search>> {
    let (any, filtered) = (Filters::default, |filters| Search { house, filters });
    let under = |house| Search { house, filters: any() };
    let counts = all.by_solution_count.iter().map(|it| Filters { solutions: it.solutions.to_string(), ..any() });
    let levels = Level::ALL.map(|level| Filters { levels: vec![level], ..any() });
    let cards = all.by_card.iter().map(|it| Filters { cards: it.card.face().into(), ..any() });
    let kinds = all.by_why.keys().map(|&why| Filters { kind: why as usize + 1, ..any() });
    let merges = all.rewind.iter().flat_map(|rewind| rewind.by_merges.keys());
    let targets = all.by_target.iter().map(|it| HouseRules { targets: it.target.into(), ..house });
    BTreeMap::from([
        (Chart::Counts, counts.map(filtered).collect()),
        (Chart::Targets, targets.map(under).collect()),
        (Chart::Levels, levels.map(filtered).into()),
        (Chart::Cards, cards.map(filtered).collect()),
        (Chart::Kinds, kinds.map(filtered).collect()),
        (Chart::Rules, all.by_rule.iter().map(|it| under(HouseRules { rules: it.rules, ..house })).collect()),
        (Chart::Merges, merges.map(|&merges| filtered(Filters::needing(Needed::Rewind(merges)))).collect()),
        (Chart::Fractions, vec![filtered(Filters::needing(Needed::Step(Need::Fraction)))]),
    ])
}

fn charts(all: &Statistics) -> Charts {
    let (hands, rated) = (all.hands, all.by_level.values().sum());
    let level_row = |(&level, &count): (&Level, &usize)| {
        let time = predicted_time(level);
        let about = if all.extrapolated { msg!("statistics-extrapolated", time) } else { time };
        ShareRow { about, ..share_row(level.message(), count, rated) }
    };
    let by_rule = all.by_rule.iter().map(|it| share_row(Message::joined(it.rules.phrases()), it.solvable, hands));
    let by_target = all.by_target.iter().map(|&TargetCount { target, solvable }| Bar {
        story: msg!("statistics-target-bar", solvable, hands, target = target.get()),
        ..target_bar(target, solvable, hands, all.target)
    });
    let chip = |cards: Ranks, count: Option<u32>| HandChip {
        puzzle: Puzzle::Classic { hand: cards.into(), target: all.target, rules: all.rules },
        text: count.map_or_else(|| cards.to_string(), |count| format!("{cards}  ({count})")),
    };
    Charts {
        hands,
        solvable: all.solvable,
        share: percent(all.solvable_share),
        chance: percent(all.deal_probability),
        solutions: all.solutions,
        by_count: count_bars(&all.by_solution_count),
        by_target: by_target.collect(),
        by_card: all.by_card.iter().map(card_bar).collect(),
        levels: all.by_level.iter().filter(|_| rated > 0).map(level_row).collect(),
        kinds: all.by_why.iter().map(|(why, &count)| share_row(why.message(), count, rated)).collect(),
        by_rule: by_rule.collect(),
        most_solutions: all.most_solutions.iter().map(|hand| chip(hand.cards, Some(hand.solutions))).collect(),
        most_targets: all.most_targets.iter().map(|hand| chip(hand.cards, Some(hand.targets))).collect(),
        fraction_count: all.needs_fractions,
        fractions: all.fraction_hands.iter().take(FRACTION_HANDS_SHOWN).map(|&cards| chip(cards, None)).collect(),
        rewind: all.rewind.as_ref().map(rewind_figures).unwrap_or_default(),
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

fn label_if(is_shown: bool, label: impl ToString) -> String {
    if is_shown { label.to_string() } else { String::new() }
}

fn share_row(name: Message, hands: usize, all: usize) -> ShareRow {
    ShareRow { name: name.title(), about: Message::default(), hands, share: share(hands, all) }
}

/// For a chart of the targets from 1 to 100.
pub(in crate::app) fn target_bar(target: Target, count: usize, most: usize, picked: Target) -> Bar {
    Bar {
        height: share(count, most),
        axis: label_if(target.get() == 1 || target.get() % 10 == 0, target),
        figure: label_if(target == picked, count),
        is_picked: target == picked,
        ..Bar::default()
    }
}

fn card_bar(&CardShare { card, hands, solvable, deal_probability }: &CardShare) -> Bar {
    Bar {
        height: deal_probability as f32,
        axis: card.face().into(),
        figure: format!("{:.0}", 100.0 * deal_probability),
        story: msg!("statistics-card-bar", card = card.face(), solvable, hands, chance = percent(deal_probability)),
        is_picked: false,
    }
}

fn predicted_time(level: Level) -> Message {
    match level {
        Level::Easy => msg!("statistics-easy-time"),
        Level::Medium => msg!("statistics-medium-time"),
        Level::Hard => msg!("statistics-hard-time"),
        Level::Expert => msg!("statistics-expert-time"),
    }
}

fn count_bars(counts: &[HandsWithCount]) -> Vec<Bar> {
    let most = counts.iter().map(|count| count.hands).max().unwrap_or(0);
    let is_roomy = counts.len() <= BARS_WITH_FIGURES;
    // Five cards can have hundreds of solutions.
    let stride = 5 * counts.len().div_ceil(50) as u32;
    let bar = |&HandsWithCount { solutions, hands }| Bar {
        height: share(hands, most),
        axis: label_if(is_roomy || solutions == 1 || solutions % stride == 0, solutions),
        figure: label_if(is_roomy || hands == most, hands),
        story: msg!("statistics-solutions-bar", solutions, hands),
        is_picked: false,
    };
    counts.iter().map(bar).collect()
}

fn rewind_figures(rewind: &RewindStatistics) -> RewindFigures {
    let &RewindStatistics { unsolvable, rescued, rescued_for_target, puzzles, ref by_merges, .. } = rewind;
    let most = by_merges.values().copied().max().unwrap_or(0);
    let bar = |(merges, &puzzles): (&usize, &usize)| Bar {
        height: share(puzzles, most),
        axis: merges.to_string(),
        figure: puzzles.to_string(),
        story: msg!("statistics-merges-bar", merges, puzzles),
        is_picked: false,
    };
    let (share, by_merges) = (percent(share(rescued, unsolvable).into()), by_merges.iter().map(bar).collect());
    RewindFigures { unsolvable, rescued, share, rescued_for_target, puzzles, by_merges }
}
