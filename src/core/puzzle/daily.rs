//! The daily puzzles, one for each preset.
//!
//! Everyone must get the same hand on a date, in every release. So the choice rests on arithmetic alone:
//! not on the difficulty model, and not on a random generator. Change no hand, order or number in this file.

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};

use super::{Preset, Puzzle};
use crate::math::{Cards, Hand, Rank, Rules, Target};
use crate::solver::{self, Want};
use crate::sorting::Arrange;

/// There are 431 hands, a prime, so each has its day before any returns. A stride in the golden ratio to that
/// keeps similar hands many days apart.
const STRIDE: i64 = 266;

/// The classic one: a hand of cards from 1 to 10 that makes 24 but not at first sight.
pub fn daily_cards(date: NaiveDate) -> Cards {
    let is_obvious = |cards: Cards| {
        let numbers = cards.numbers();
        let has_both = |pair: [u32; 2]| pair.iter().all(|number| numbers.contains(number));
        has_both([3, 8]) || has_both([4, 6]) || numbers.iter().sum::<u32>() == 24
    };
    let is_solvable = |cards: Cards| solver::solve(cards.into(), Target::CLASSIC, Want::One).is_solvable();
    let hands: Vec<Cards> = Cards::all(Rank::TEN).filter(|&cards| !is_obvious(cards) && is_solvable(cards)).collect();
    let day = i64::from(date.num_days_from_ce());
    let mut cards = hands[(day * STRIDE).rem_euclid(hands.len() as i64) as usize];
    for place in 1..4 {
        cards.0.swap(place, (day / place as i64).rem_euclid(place as i64 + 1) as usize);
    }
    cards
}

/// Sorted cards, and their target.
type Task = (Vec<u32>, u32);

static FIRST_SUMS: LazyLock<Vec<Task>> = LazyLock::new(|| {
    // One card is taken away, and not from its twin.
    tasks_of_three(|[a, b, c]| (a + b).checked_sub(c).filter(|&made| made > 0 && c != a && c != b))
});

static TIMES_TABLES: LazyLock<Vec<Task>> = LazyLock::new(|| {
    let forms: [fn([u32; 3]) -> Option<u32>; 4] = [
        |[a, b, c]| Some(a * b + c),
        |[a, b, c]| (a * b).checked_sub(c),
        |[a, b, c]| Some(a * (b + c)).filter(|_| b + c <= 10),
        |[a, b, c]| Some(a * b.checked_sub(c)?),
    ];
    let fits = |[a, b, c]: [u32; 3], made: u32| {
        let adding_will_do = [0, a, b, c].into_iter().any(|taken| a + b + c == made + 2 * taken);
        (10..=40).contains(&made) && a > 1 && b > 1 && !adding_will_do
    };
    let tasks = forms.into_iter().flat_map(|form| tasks_of_three(|cards| form(cards).filter(|&it| fits(cards, it))));
    distinct(tasks.collect())
});

static SCHOOL: LazyLock<Vec<Task>> =
    LazyLock::new(|| sorted_hands(4).into_iter().filter(|it| makes_24_whole(it)).map(|it| (it, 24)).collect());

/// Solvable or not, since solving them all would keep the player waiting.
static FIVE_CARDS: LazyLock<Vec<Task>> = LazyLock::new(|| sorted_hands(5).into_iter().map(|it| (it, 24)).collect());

/// Its cards go up to 10, and but for the classic one it needs no fraction.
pub fn daily_puzzle(preset: Preset, date: NaiveDate) -> Puzzle {
    let day = i64::from(date.num_days_from_ce());
    let found = match preset {
        Preset::Classic => return Puzzle::classic(daily_cards(date), Target::CLASSIC),
        Preset::FirstSums => in_turn(&FIRST_SUMS, day).next(),
        Preset::TimesTables => in_turn(&TIMES_TABLES, day).next(),
        // Or else one day's two puzzles would give each other away.
        Preset::School => in_turn(&SCHOOL, day).find(|task| task.0 != daily_cards(date).sorted().numbers()),
        Preset::FiveCards => in_turn(&FIVE_CARDS, day).find(|task| makes_24_whole(&task.0)),
    };
    let laid_out = found.cloned().and_then(|(mut cards, target)| {
        for place in 1..cards.len() {
            cards.swap(place, (day / place as i64).rem_euclid(place as i64 + 1) as usize);
        }
        Hand::new(&cards).ok().zip(Target::new(target.into()).ok())
    });
    let (hand, target) = laid_out.expect("every preset has many hands");
    Puzzle::Classic { hand, target, rules: preset.house().rules }
}

/// The day's task, and then those that may stand in for it. Each has its day before any returns.
fn in_turn(tasks: &[Task], day: i64) -> impl Iterator<Item = &Task> {
    let count = tasks.len() as i64;
    let shares_a_factor = |stride: i64| (2..=stride).any(|factor| stride % factor == 0 && count % factor == 0);
    let stride = (count * 618 / 1000..count).find(|&stride| !shares_a_factor(stride)).unwrap_or(1);
    tasks.iter().cycle().skip((day * stride).rem_euclid(count) as usize).take(tasks.len())
}

fn tasks_of_three(target_of: impl Fn([u32; 3]) -> Option<u32>) -> Vec<Task> {
    let orders = (0..1000).map(|number| [number / 100 + 1, number / 10 % 10 + 1, number % 10 + 1]);
    let tasks = orders.filter_map(|mut cards| {
        let target = target_of(cards)?;
        cards.sort_unstable();
        Some((cards.to_vec(), target))
    });
    distinct(tasks.collect())
}

/// Those that one deck can deal, of cards up to 10.
fn sorted_hands(size: usize) -> Vec<Vec<u32>> {
    let mut hands = vec![Vec::new()];
    for _ in 0..size {
        let longer =
            |hand: Vec<u32>| (hand.last().copied().unwrap_or(1)..=10).map(move |card| [&hand[..], &[card]].concat());
        hands = hands.into_iter().flat_map(longer).collect();
    }
    hands.retain(|hand| hand.get(4) != hand.first());
    hands
}

fn makes_24_whole(cards: &[u32]) -> bool {
    let rules = Rules { whole: true, ..Rules::CLASSIC };
    Hand::new(cards).is_ok_and(|hand| solver::is_solvable_under(hand, Target::CLASSIC, rules))
}

fn distinct(mut tasks: Vec<Task>) -> Vec<Task> {
    tasks.arrange();
    tasks.dedup();
    tasks
}
