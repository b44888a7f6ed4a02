//! The nearest that a hand gets to a target, from one pass over all that it makes.

use serde::{Deserialize, Serialize};

use super::negate::negated;
use super::{Tier, WAYS_COMPARED_FOR_ONE, Want, order, search, sizes_used, ways_of_size};
use crate::math::{Expr, Hand, Rules, Target};

/// A whole result, and how far it is from the target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closest {
    /// How to make it.
    pub solution: Expr,
    /// What that comes to.
    pub value: i64,
    /// 0 if it is the target.
    pub distance: u64,
}

/// The whole result that is nearest the target. Of equally near ones, it is that with the fewest numbers, and then the lower.
pub fn closest(hand: Hand, target: Target, rules: Rules) -> Closest {
    let (numbers, goal) = (rules.values_of(hand).sorted(), i64::from(target.get()));
    // No result is further off than the sum of all the numbers, which the first pass will meet.
    let sum = numbers.numbers().iter().map(|&number| u64::from(number)).sum::<u64>();
    let mut best = (goal.unsigned_abs() + sum + 1, 0, 0);
    let mut found = Expr::Number(0);
    search::each_value(numbers, Tier::of(rules), sizes_used(hand, rules), &mut |size, value, way| {
        let (above, below) = (value.numerator as u128, value.denominator as u128);
        let (centre, reach) = (u128::from(goal.unsigned_abs()), u128::from(best.0));
        // Multiplying spares nearly every division.
        let is_near = above <= below.saturating_mul(centre + reach)
            && above >= below.saturating_mul(centre.saturating_sub(reach));
        let Some(whole) = is_near.then(|| value.to_whole()).flatten() else { return true };
        for value in [whole as i64, -whole as i64] {
            let merit = (value.abs_diff(goal), size, value);
            if merit < best
                && let Some(way) = if value < 0 { negated(&way()).filter(|_| !rules.whole) } else { Some(way()) }
            {
                (best, found) = (merit, way);
            }
        }
        best.0 > 0
    });
    let (distance, size, value) = best;
    let easiest = Target::new(value).ok().and_then(|made| {
        let ways = ways_of_size(hand, made, rules, size, WAYS_COMPARED_FOR_ONE);
        order::easiest_first(ways, hand, made, Want::One).solutions.pop()
    });
    Closest { solution: easiest.unwrap_or(found), value, distance }
}
