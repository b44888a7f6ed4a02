//! How hard a hand is when only + and − are allowed, which is how children start.
//!
//! Nothing here is fitted to times. It ranks what a child finds hard, and the factors put each kind in one level:
//!
//! | | No ten is crossed | A ten is crossed |
//! |---|---|---|
//! | Nothing to take away | Easy: 10+2+4 | Medium: 8+5+4 |
//! | It is plain what to take away | Medium: 5+3−1 | Hard: 9+8−2 |
//! | That must be chosen | Hard: 6+1−5 | Expert: 7+6−9 |

use arrayvec::ArrayVec;

use super::Difficulty;
use crate::math::{Ranks, Size};

/// In seconds: three small cards to add, each further card, and each unit of the cards' total up to 30.
const LEAST: f64 = 4.3;
const PER_CARD: f64 = 0.35;
const PER_UNIT: f64 = 0.03;
const MOST_UNITS: u32 = 30;
/// Factors.
const CROSSING: f64 = 1.52;
const PER_FURTHER_CROSSING: f64 = 0.04;
const TAKING_AWAY: f64 = 1.68;
const CHOOSING: f64 = 3.0;

type Numbers = ArrayVec<u32, 5>;

/// 8 + 5 does, but 7 + 3 and 10 + 4 don't.
pub fn crosses_ten_up(from: u32, added: u32) -> bool {
    from % 10 + added % 10 > 10
}

/// 13 − 5 does, but 13 − 3 and 10 − 4 don't.
pub fn crosses_ten_down(from: u32, taken: u32) -> bool {
    (1..taken % 10).contains(&(from % 10))
}

/// By the easiest choice of cards to take away. `None` if none leaves the target.
pub fn of_sums(cards: Ranks, target: u32) -> Option<Difficulty> {
    let numbers = Numbers::from_iter(cards.sorted().iter().map(|rank| rank.get()));
    let total: u32 = numbers.iter().sum();
    let to_take = total.checked_sub(target).filter(|extra| extra % 2 == 0)? / 2;
    let part =
        |choice: u32| Numbers::from_iter((0..numbers.len()).filter(|at| choice >> at & 1 == 1).map(|at| numbers[at]));
    let choices = (0..1 << numbers.len()).map(|choice| (part(!choice), part(choice)));
    let factors = choices.filter(|(_, taken)| taken.iter().sum::<u32>() == to_take).filter_map(|(added, taken)| {
        let crossing = match fewest_crossings(0, &added, &taken)? {
            0 => 1.0,
            count => CROSSING + PER_FURTHER_CROSSING * f64::from(count - 1),
        };
        Some(for_taking(&added, &taken) * crossing)
    });
    let plain = LEAST + PER_CARD * (numbers.len() - 3) as f64 + PER_UNIT * f64::from(total.min(MOST_UNITS));
    let hundredths = (100.0 * plain * factors.reduce(f64::min)?).round() as u32;
    Some(Difficulty { hundredths, is_extrapolated: cards.size() != Size::Four })
}

/// A child first tries taking away the smallest card, all from the biggest, or a card from its twin. Both are sorted.
fn for_taking(added: &[u32], taken: &[u32]) -> f64 {
    match (added, taken) {
        (_, []) => 1.0,
        ([_], _) => TAKING_AWAY,
        ([smallest, ..], [card]) if card < smallest || added.contains(card) => TAKING_AWAY,
        _ => CHOOSING,
    }
}

/// Keeping a running total, in the best order that never goes below 0.
fn fewest_crossings(total: u32, added: &[u32], taken: &[u32]) -> Option<u32> {
    if added.is_empty() && taken.is_empty() {
        return Some(0);
    }
    let without = |cards: &[u32], at: usize| Numbers::from_iter(cards[..at].iter().chain(&cards[at + 1..]).copied());
    let up = added.iter().enumerate().filter_map(|(at, &card)| {
        Some(u32::from(crosses_ten_up(total, card)) + fewest_crossings(total + card, &without(added, at), taken)?)
    });
    let down = taken.iter().enumerate().filter_map(|(at, &card)| {
        let rest = fewest_crossings(total.checked_sub(card)?, added, &without(taken, at))?;
        Some(u32::from(crosses_ten_down(total, card)) + rest)
    });
    up.chain(down).min()
}
