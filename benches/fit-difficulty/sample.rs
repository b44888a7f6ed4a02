//! A hand with its measured time, and the features of each of its ways.

use std::io::Read;

use anyhow::{Context, ensure};
use math24_core::math::{Cards, Expr, Op, Value};
use math24_core::solver::difficulty::{Curve, Difficulty, Factors, Feature, FirstLook, WayStep, Weights};

use crate::score::dot;

const TARGET: u32 = 24;

/// An amount of each feature.
pub type Amounts = [f64; Feature::COUNT];

pub struct Sample {
    pub seconds: f64,
    target: u32,
    look: FirstLook,
    ways: Vec<Amounts>,
}

impl Sample {
    /// `None` if the cards don't make the target.
    pub fn new(cards: Cards, target: u32, seconds: f64) -> Option<Sample> {
        let trees = every_tree(&cards.numbers());
        let hits = trees.iter().filter(|(_, value)| *value == Value::from(target));
        let ways: Vec<Amounts> = hits.filter_map(|(expr, _)| amounts(expr, target)).collect();
        (!ways.is_empty()).then(|| Sample { seconds, target, look: FirstLook::new(cards), ways })
    }

    pub fn predict(&self, weights: &Weights) -> Difficulty {
        Curve::new(weights).difficulty(&self.look, self.target, self.ease(weights))
    }

    pub fn log_search_seconds(&self, weights: &Weights) -> f64 {
        Curve::new(weights).search_seconds(&self.look, self.target, self.ease(weights)).ln()
    }

    fn ease(&self, weights: &Weights) -> f64 {
        self.ways.iter().map(|way| (-dot(way, &weights.0)).exp()).sum()
    }

    /// The logarithm of the search time, and its derivative by each weight.
    pub fn linearised(&self, weights: &Weights) -> (f64, Amounts) {
        const NUDGE: f64 = 1e-6;
        let (mut ease, mut used) = (0.0, Amounts::default());
        for way in &self.ways {
            let share = (-dot(way, &weights.0)).exp();
            ease += share;
            used.iter_mut().zip(way).for_each(|(total, amount)| *total += share * amount);
        }
        // The product's own curve is differentiated numerically, so that its formula stands in one place.
        let curve =
            |weights: &Weights, ease: f64| Curve::new(weights).search_seconds(&self.look, self.target, ease).ln();
        let value = curve(weights, ease);
        let slopes = Feature::ALL.map(|feature| {
            let mut nudged = *weights;
            nudged[feature] += NUDGE;
            (curve(&nudged, ease - NUDGE * used[feature as usize]) - value) / NUDGE
        });
        (value, slopes)
    }
}

/// Reads a CSV file of times for 24.
pub fn read(csv: impl Read) -> anyhow::Result<Vec<Sample>> {
    #[derive(serde::Deserialize)]
    struct Row {
        hand: String,
        median_seconds: f64,
    }
    let sample = |row: csv::Result<Row>| {
        let Row { hand, median_seconds } = row?;
        ensure!(median_seconds.is_finite() && median_seconds > 0.0, "the time must be a positive number");
        let numbers: Option<Vec<u32>> = hand.split_whitespace().map(|number| number.parse().ok()).collect();
        let cards = numbers.and_then(|numbers| Cards::from_numbers(numbers.try_into().ok()?));
        let cards = cards.with_context(|| format!("{hand:?} is not four numbers from 1 to 13"))?;
        Sample::new(cards, TARGET, median_seconds).with_context(|| format!("{cards} cannot make {TARGET}"))
    };
    let rows = csv::Reader::from_reader(csv).into_deserialize().zip(2..);
    rows.map(|(row, number)| sample(row).with_context(|| format!("row {number}"))).collect()
}

fn amounts(expr: &Expr, target: u32) -> Option<Amounts> {
    let mut amounts = Amounts::default();
    let mut add = |feature: Feature, amount: f32| amounts[feature as usize] += f64::from(amount);
    WayStep::each_of(expr, &mut |step, _| step.features(Factors::of(target), &mut add))?;
    Some(amounts)
}

/// Every tree without a negative step. Equal cards count apart, and `a+b` is the same tree as `b+a`.
fn every_tree(numbers: &[u32]) -> Vec<(Expr, Value)> {
    if let [number] = *numbers {
        return vec![(Expr::Number(number), number.into())];
    }
    let mut trees = Vec::new();
    for split in 1..1 << (numbers.len() - 1) {
        let [firsts, seconds] = [0, 1].map(|side| {
            let chosen = numbers.iter().enumerate().filter(|(place, _)| split >> place & 1 == side);
            every_tree(&chosen.map(|(_, number)| *number).collect::<Vec<_>>())
        });
        for (first, second) in firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second))) {
            let (high, low) = if first.1 >= second.1 { (first, second) } else { (second, first) };
            for (left, op, right) in Op::ALL.map(|op| (high, op, low)).into_iter().chain([(low, Op::Div, high)]) {
                if let Ok(value) = left.1.apply(op, right.1) {
                    trees.push((Expr::join(left.0.clone(), op, right.0.clone()), value));
                }
            }
        }
    }
    trees
}

#[cfg(test)]
mod tests {
    use math24_core::math::{Rank, Target};
    use math24_core::solver::{Want, solve};

    use super::*;

    #[test]
    fn the_solver_predicts_what_the_plain_sum_over_every_tree_does() {
        let mut compared = 0;
        for (cards, target) in
            Cards::all(Rank::KING).step_by(5).zip([24, 1, 2, 10, 24, 36, 97, 100, 144].iter().cycle())
        {
            let fast = solve(cards.into(), Target::new((*target).into()).unwrap(), Want::One).difficulty;
            let plain = Sample::new(cards, *target, 1.0).map(|sample| sample.predict(Weights::fitted()));
            assert_eq!(fast.is_some(), plain.is_some(), "{cards} = {target}");
            if let (Some(fast), Some(plain)) = (fast, plain) {
                assert!(
                    (fast.seconds() / plain.seconds() - 1.0).abs() < 0.004,
                    "{cards} = {target}: {fast:?} {plain:?}"
                );
                compared += 1;
            }
        }
        assert!(compared > 200);
    }

    #[test]
    fn a_bad_row_is_named_with_its_cause() {
        let error = |row: &str| {
            format!("{:#}", read(format!("hand,median_seconds\n1 2 3 4,5\n{row}").as_bytes()).err().unwrap())
        };
        assert_eq!(error("1 1 1 1,5"), "row 3: 1 1 1 1 cannot make 24");
        assert_eq!(error("1 2 3,5"), "row 3: \"1 2 3\" is not four numbers from 1 to 13");
        assert_eq!(error("1 2 3 4,NaN"), "row 3: the time must be a positive number");
    }
}
