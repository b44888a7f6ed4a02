//! What `stats` and the Statistics screen report.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::survey::is_solvable;
use super::{Found, Query, RewindStatistics};
use crate::math::{Faces, HouseRules, Rank, Ranks, Rules, Size, Target, read_spelling};
use crate::puzzle::Lookup;
use crate::solver::{Level, Profiles, Reach, Summary, Tier, Why};

/// How many of the hands with most solutions, and with most targets, are listed.
const LISTED: usize = 10;

/// This is also the JSON of `stats`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Statistics {
    pub target: Target,
    pub max_card: Rank,
    pub size: usize,
    #[serde(serialize_with = "as_text")]
    pub rules: Rules,
    pub hands: usize,
    pub solvable: usize,
    pub solvable_share: f64,
    pub solutions: u32,
    pub needs_fractions: usize,
    /// Of the `deals` from a deck with four of each rank in play, those that are solvable.
    pub solvable_deals: u32,
    pub deals: u32,
    pub deal_probability: f64,
    /// From one solution to the most that any hand has.
    pub by_solution_count: Vec<HandsWithCount>,
    pub by_level: BTreeMap<Level, usize>,
    /// The levels are for three or five cards.
    pub extrapolated: bool,
    /// The same hands by the reason for their level; only the reasons that occur.
    pub by_why: BTreeMap<Why, usize>,
    /// From the ace up.
    pub by_card: Vec<CardShare>,
    /// What each house rule alone would leave. Empty unless the rules are classic.
    pub by_rule: Vec<RuleCount>,
    pub fraction_hands: Vec<Ranks>,
    pub most_solutions: Vec<RichHand>,
    /// This and the next are over the targets 1 to 100.
    pub most_targets: Vec<WideHand>,
    pub by_target: Vec<TargetCount>,
    /// For four cards under the classic rules.
    pub rewind: Option<RewindStatistics>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HandsWithCount {
    pub solutions: u32,
    pub hands: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RichHand {
    pub cards: Ranks,
    pub solutions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WideHand {
    pub cards: Ranks,
    pub targets: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TargetCount {
    pub target: Target,
    pub solvable: usize,
}

/// The hands that hold a card at least once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CardShare {
    pub card: Rank,
    pub hands: usize,
    pub solvable: usize,
    /// The chance that a deal with this card in it is solvable.
    pub deal_probability: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RuleCount {
    #[serde(serialize_with = "as_text")]
    pub rules: Rules,
    pub solvable: usize,
}

fn as_text<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(rules)
}

struct Solvable {
    cards: Ranks,
    summary: Summary,
    why: Option<Why>,
}

impl Statistics {
    /// For one target, whatever those of `house` are.
    pub fn of(lookup: &dyn Lookup, house: HouseRules, target: Target) -> Statistics {
        let HouseRules { size, max_card, rules, .. } = house;
        let (hands, query) = (house.hands(), Query::new(HouseRules { targets: target.into(), ..house }));
        let profiles = (size == Size::Four && !rules.some).then(|| lookup.profiles()).flatten();
        let mut solvable = query.survey(&query.hands(), None, |survey, hand| {
            let mut solvable = Vec::new();
            survey.rows(hand, |row| {
                let Found { cards, summary, .. } = row.found;
                let why = summary.difficulty.and_then(|_| Why::of_easiest(&read_spelling(row.easiest())?));
                solvable.push(Solvable { cards, summary, why });
            });
            solvable
        });
        let solvable_hands = Vec::from_iter(solvable.iter().map(|hand| hand.cards));
        let fractions = solvable.iter().filter(|hand| hand.summary.needs_fractions);
        let fraction_hands = Vec::from_iter(fractions.map(|hand| hand.cards));
        let by_rule =
            if rules == Rules::CLASSIC { by_rule(&hands, &solvable_hands, profiles, target) } else { Vec::new() };
        solvable.sort_by_key(|hand| Reverse(hand.summary.solution_count));

        let counts = || solvable.iter().map(|hand| hand.summary.solution_count);
        let levels = || solvable.iter().filter_map(|hand| Some(hand.summary.difficulty?.level()));
        let with_count =
            |solutions| HandsWithCount { solutions, hands: counts().filter(|&count| count == solutions).count() };
        let mut by_why = BTreeMap::new();
        for why in solvable.iter().filter_map(|hand| hand.why) {
            *by_why.entry(why).or_default() += 1;
        }
        let (by_target, most_targets) = over_targets(&hands, profiles, rules);
        let unsolvable = by_target.iter().map(|count| hands.len() - count.solvable).sum();
        let richest = solvable.iter().take(LISTED);
        Statistics {
            target,
            max_card,
            size: size.get(),
            rules,
            hands: hands.len(),
            solvable: solvable.len(),
            solvable_share: solvable.len() as f64 / hands.len() as f64,
            solutions: counts().sum(),
            needs_fractions: fraction_hands.len(),
            solvable_deals: deals(&solvable_hands),
            deals: deals(&hands),
            deal_probability: chance(&solvable_hands, &hands),
            by_solution_count: (1..=counts().max().unwrap_or(0)).map(with_count).collect(),
            by_level: Level::ALL.map(|level| (level, levels().filter(|&found| found == level).count())).into(),
            extrapolated: size != Size::Four,
            by_why,
            by_card: by_card(&hands, &solvable_hands, max_card),
            by_rule,
            fraction_hands,
            most_solutions: richest
                .map(|hand| RichHand { cards: hand.cards, solutions: hand.summary.solution_count })
                .collect(),
            most_targets,
            by_target,
            rewind: (size == Size::Four && rules == Rules::CLASSIC)
                .then(|| RewindStatistics::of(lookup, target, max_card, unsolvable)),
        }
    }
}

fn deals(hands: &[Ranks]) -> u32 {
    hands.iter().map(|cards| cards.deals()).sum()
}

/// Five cards can't be dealt from four aces, and then the chance is 0.
fn chance(solvable: &[Ranks], all: &[Ranks]) -> f64 {
    f64::from(deals(solvable)) / f64::from(deals(all).max(1))
}

fn by_card(hands: &[Ranks], solvable: &[Ranks], max_card: Rank) -> Vec<CardShare> {
    let share = |card: Rank| {
        let [hands, solvable] =
            [hands, solvable].map(|list| Vec::from_iter(list.iter().copied().filter(|cards| cards.contains(&card))));
        CardShare { card, hands: hands.len(), solvable: solvable.len(), deal_probability: chance(&solvable, &hands) }
    };
    (1..=max_card.get()).filter_map(Rank::new).map(share).collect()
}

/// `solvable` is ascending, and under the classic rules.
fn by_rule(hands: &[Ranks], solvable: &[Ranks], profiles: Option<&Profiles>, target: Target) -> Vec<RuleCount> {
    let with_fewer_ways = [Tier::AddSub, Tier::NoDiv, Tier::Whole].map(Tier::rules).map(|rules| RuleCount {
        rules,
        solvable: solvable.par_iter().filter(|&&cards| is_solvable(profiles, cards, target, rules)).count(),
    });
    let with_other_faces = [Faces::Ten, Faces::One].map(|faces| {
        let rules = Rules { faces, ..Rules::CLASSIC };
        let works = |cards: &&Ranks| solvable.binary_search(&rules.values_of_cards(**cards).sorted()).is_ok();
        RuleCount { rules, solvable: hands.iter().filter(works).count() }
    });
    [&with_fewer_ways[..], &with_other_faces].concat()
}

fn over_targets(hands: &[Ranks], profiles: Option<&Profiles>, rules: Rules) -> (Vec<TargetCount>, Vec<WideHand>) {
    let chunks = hands.par_chunks(hands.len().div_ceil(rayon::current_num_threads()));
    let reached: Vec<u128> = chunks
        .flat_map_iter(|hands| {
            let mut reach = Reach::new(rules);
            Vec::from_iter(hands.iter().map(|&cards| match profiles.and_then(|profiles| profiles.of(cards, rules)) {
                Some(profile) => profile.targets(Tier::of(rules)),
                None => reach.targets(cards),
            }))
        })
        .collect();
    let count = |target: Target| reached.iter().filter(|&targets| targets >> target.get() & 1 == 1).count();
    let wide = |(&cards, targets): (&Ranks, &u128)| WideHand { cards, targets: targets.count_ones() };
    let mut widest = Vec::from_iter(hands.iter().zip(&reached).map(wide));
    widest.sort_by_key(|hand| Reverse(hand.targets));
    widest.truncate(LISTED);
    (Target::stored().map(|target| TargetCount { target, solvable: count(target) }).collect(), widest)
}
