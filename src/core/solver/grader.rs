//! Rates many hands for one target, without writing their solutions.

use super::difficulty::Ease;
use super::four::HandSolver;
use super::{Difficulty, Tier};
use crate::math::{Ranks, Rules, Target};

pub struct Grader {
    rules: Rules,
    /// `None` for a target below 1, which has no difficulty.
    goal: Option<(u32, Ease)>,
    /// [`Ease`] rates four cards too, but now and then rounds to another hundredth than the solver does.
    four: Option<Box<HandSolver>>,
}

impl Grader {
    pub fn new(target: Target, rules: Rules) -> Grader {
        let goal = u32::try_from(target.get()).ok().filter(|&goal| goal > 0 && !rules.some);
        Grader { rules, goal: goal.map(|goal| (goal, Ease::new(goal, Tier::of(rules)))), four: None }
    }

    /// The same as [`super::solve_under`] gives.
    pub fn difficulty(&mut self, cards: Ranks) -> Option<Difficulty> {
        let (goal, ease) = self.goal.as_mut()?;
        let values = self.rules.values_of_cards(cards);
        match values.four() {
            Some(four) => self.four.get_or_insert_default().rate(four, *goal, Tier::of(self.rules)),
            None => ease.difficulty(values),
        }
    }
}
