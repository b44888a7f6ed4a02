//! Known hands and rounds for the tests of the rules.

use std::time::Duration;

use math24_core::math::{Cards, HouseRules, Rank, Suit, Target};
use math24_core::puzzle::Deal;
use math24_core::records::{Mode, Outcome, Round};
use math24_core::solver::Difficulty;

pub fn seconds(count: f64) -> Duration {
    Duration::from_secs_f64(count)
}

/// The deal whose cards are the numbers of `solution`.
pub fn deal(solution: &str, hundredths: u32) -> Deal {
    let solution: math24::Expr = solution.parse().unwrap();
    Deal {
        cards: Cards::from_numbers(solution.numbers().try_into().unwrap()).unwrap().into(),
        suits: Suit::ALL.into(),
        target: Target::CLASSIC,
        house: HouseRules::CLASSIC,
        difficulty: Some(Difficulty::from_hundredths(hundredths)),
        solutions: vec![solution],
    }
}

pub fn round(mode: Mode, outcome: Outcome, time: f64) -> Round {
    Round::single(mode, Rank::KING, deal("3+9+2+10", 450).attempt(outcome, "10+2+3+9", seconds(time), 0))
}
