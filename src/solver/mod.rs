//! Finds the distinct solutions of a hand, easiest first.
//!
//! Four cards and a positive target take the tabulated path in [`four`]; any other hand takes [`search`].

pub mod difficulty;
mod distinct;
pub mod four;
mod fraction;
mod hint;
mod negate;
mod order;
pub mod reference;
pub mod search;

pub use difficulty::{Difficulty, Level, Why};
pub use distinct::{Core, Cores, which_solution};
pub use hint::last_working_step;

use crate::math::{Cards, Expr, Hand, Target};

/// Stored answers carry this. Raise it whenever the solutions, their order or their spelling change.
pub const VERSION: u32 = 1;

/// With [`Want::One`], five or six numbers give the easiest of this many ways, which bounds the time.
const WAYS_COMPARED_FOR_ONE: usize = 400;

/// How many solutions to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Want {
    /// The easiest one. For five or six numbers, it is the easiest of the first few hundred ways found.
    One,
    /// Every distinct one.
    All,
}

/// What is known about a hand and a target.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solved {
    /// Distinct solutions, easiest first. Empty when there is none.
    pub solutions: Vec<Expr>,
    /// Whether the hand is solvable, but only through a fraction. With [`Want::One`] and five or six numbers,
    /// this speaks only of the ways that were compared.
    pub needs_fractions: bool,
    /// How hard people find it; known for four cards with a solution and a positive target.
    pub difficulty: Option<Difficulty>,
}

impl Solved {
    /// Whether the target can be made.
    pub fn is_solvable(&self) -> bool {
        !self.solutions.is_empty()
    }

    /// Solutions found earlier or elsewhere, with what else can be told about their puzzle at little cost.
    pub(crate) fn recalled(hand: Hand, target: Target, solutions: Vec<Expr>) -> Solved {
        if hand.numbers().len() <= 4 && !solutions.is_empty() {
            return Solved { solutions, ..solve(hand, target, Want::One) };
        }
        let needs_fractions = !solutions.is_empty() && solutions.iter().all(Expr::uses_fraction);
        Solved { solutions, needs_fractions, difficulty: None }
    }

    pub(crate) fn keep(mut self, want: Want) -> Solved {
        if want == Want::One {
            self.solutions.truncate(1);
        }
        self
    }
}

/// Solves a hand exactly, without a database.
///
/// ```
/// use math24::{Hand, Target, Want, solve};
///
/// let solved = solve(Hand::new(&[3, 3, 8, 8])?, Target::CLASSIC, Want::All);
/// assert_eq!(solved.solutions[0].to_string(), "8/(3-8/3)");
/// assert!(solved.needs_fractions);
/// # Ok::<(), math24::HandError>(())
/// ```
pub fn solve(hand: Hand, target: Target, want: Want) -> Solved {
    match (Cards::from_hand(hand), u32::try_from(target.get())) {
        (Some(cards), Ok(goal @ 1..)) => four::solve(cards, goal).keep(want),
        _ => {
            let limit = match want {
                Want::One if hand.numbers().len() > 4 => WAYS_COMPARED_FOR_ONE,
                _ => usize::MAX,
            };
            order::easiest_first(search::ways(hand, target, limit), target, want)
        }
    }
}

/// Quicker than [`solve`], as it neither orders nor rates what it finds.
pub(crate) fn is_solvable(cards: Cards, target: Target) -> bool {
    match u32::try_from(target.get()) {
        Ok(goal @ 1..) => four::HandSolver::default().list(cards, goal..=goal).next().is_some(),
        _ => solve(cards.into(), target, Want::One).is_solvable(),
    }
}
