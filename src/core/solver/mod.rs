//! Finds the distinct solutions of a hand, easiest first: `appeal` says which that is.
//!
//! Four cards and a positive target take the tabulated path in [`four`]; any other hand takes [`search`].

mod appeal;
mod arrange;
mod closest;
pub mod difficulty;
mod distinct;
pub mod four;
mod grader;
mod hint;
mod negate;
mod odds;
mod order;
pub mod printer;
mod profile;
mod reach;
pub mod reference;
pub mod search;
mod sieve;
mod spelled;
mod state;
mod stored;
mod technique;
mod tier;

pub use closest::{Closest, closest};
pub use difficulty::{Difficulty, Level, Why};
pub use distinct::{Core, Cores, which_solution};
pub use grader::Grader;
pub use hint::last_working_step;
pub use odds::Odds;
pub use profile::{Profile, Profiles, Summary};
pub use reach::Reach;
pub use spelled::Spelled;
pub use state::can_reach;
pub use stored::{StoredAnswers, StoredPuzzle};
pub use technique::{Method, Technique};
pub use tier::Tier;

use crate::math::{Cards, Expr, Hand, Ranks, Rules, Target, Value};
use crate::sorting::Arrange;

/// Stored answers carry this. Raise it whenever the solutions, their order or their spelling change.
pub const VERSION: u32 = 2;

/// With [`Want::One`], five or six numbers that aren't a hand of cards give the easiest of this many ways, which
/// bounds the time.
const WAYS_COMPARED_FOR_ONE: usize = 400;

/// How many solutions to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Want {
    /// The easiest one. For six numbers, or five that aren't cards, it is the easiest of the first few hundred ways found.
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
    /// Whether the hand is solvable, but only through a fraction. With [`Want::One`],
    /// this speaks only of the ways that were compared.
    pub needs_fractions: bool,
    /// How hard people find it; known for three to five cards with a solution and a positive target.
    pub difficulty: Option<Difficulty>,
}

impl Solved {
    /// Whether the target can be made.
    pub fn is_solvable(&self) -> bool {
        !self.solutions.is_empty()
    }

    fn rated(self, hand: Hand, target: Target, rules: Rules) -> Solved {
        let cards = Ranks::from_hand(hand).filter(|_| self.is_solvable());
        Solved { difficulty: cards.and_then(|cards| Grader::new(target, rules).difficulty(cards)), ..self }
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
    solve_under(hand, target, Rules::CLASSIC, want)
}

/// The solutions that have an expression within the rules, each written in such a form.
pub fn solve_under(hand: Hand, target: Target, rules: Rules, want: Want) -> Solved {
    let goal = u32::try_from(target.get()).ok().filter(|&goal| goal > 0 && !rules.some);
    match Cards::from_hand(rules.values_of(hand)).zip(goal) {
        Some((cards, goal)) => four::solve(cards, goal, Tier::of(rules), want),
        None => solve_by_search(hand, target, rules, want).rated(hand, target, rules),
    }
}

/// Solutions found earlier or elsewhere, with what else can be told about their puzzle at little cost.
pub fn recalled(hand: Hand, target: Target, rules: Rules, solutions: Vec<Expr>) -> Solved {
    if solutions.is_empty() {
        Solved::default()
    } else if hand.numbers().len() <= 4 {
        Solved { solutions, ..solve_under(hand, target, rules, Want::One) }
    } else {
        let needs_fractions = solutions.iter().all(Expr::uses_fraction);
        Solved { solutions, needs_fractions, difficulty: None }.rated(hand, target, rules)
    }
}

/// Without a difficulty.
pub fn solve_by_search(hand: Hand, target: Target, rules: Rules, want: Want) -> Solved {
    let is_large = hand.numbers().len() > 4 && Ranks::from_hand(hand).is_none();
    let limit = if want == Want::One && is_large { WAYS_COMPARED_FOR_ONE } else { usize::MAX };
    let mut ways = Vec::new();
    for size in sizes_used(hand, rules) {
        ways.extend(ways_of_size(hand, target, rules, size, limit));
        // Fewer numbers come first, so more of them could only spare a fraction.
        if want == Want::One && !ways.iter().all(Expr::uses_fraction) {
            break;
        }
    }
    order::easiest_first(ways, hand, target, want)
}

fn sizes_used(hand: Hand, rules: Rules) -> std::ops::RangeInclusive<usize> {
    let size = hand.numbers().len();
    (if rules.some { 1 } else { size })..=size
}

/// The ways that take `size` of the numbers, at most `limit` for each choice of them.
fn ways_of_size(hand: Hand, target: Target, rules: Rules, size: usize, limit: usize) -> Vec<Expr> {
    let (hand, tier) = (rules.values_of(hand).sorted(), Tier::of(rules));
    let numbers = hand.numbers();
    if rules.whole && target.get() < 0 {
        return Vec::new();
    } else if size == numbers.len() {
        return search::ways(hand, target, tier, limit);
    } else if size == 1 {
        let is_target = |number: &&u32| Value::from(**number) == target.into();
        return Vec::from_iter(numbers.iter().find(is_target).map(|&number| Expr::Number(number)));
    }
    let choices = (0..1u32 << numbers.len()).filter(|choice| choice.count_ones() as usize == size);
    let chosen = |choice: u32| (0..numbers.len()).filter(move |place| choice >> place & 1 == 1).map(|at| numbers[at]);
    let mut parts = Vec::from_iter(choices.filter_map(|choice| Hand::new(&Vec::from_iter(chosen(choice))).ok()));
    parts.arrange();
    parts.dedup();
    parts.into_iter().flat_map(|part| search::ways(part, target, tier, limit)).collect()
}

/// Quicker than [`solve`], as it neither orders nor rates what it finds.
pub(crate) fn is_solvable(cards: Cards, target: Target) -> bool {
    is_solvable_under(cards.into(), target, Rules::CLASSIC)
}

pub fn is_solvable_under(hand: Hand, target: Target, rules: Rules) -> bool {
    sizes_used(hand, rules).any(|size| !ways_of_size(hand, target, rules, size, 1).is_empty())
}
