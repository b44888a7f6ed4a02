//! Which targets of a range four cards make. Beyond the stored targets most hands make few, and one pass over
//! a hand rules out the rest.

use rustc_hash::FxHashMap;

use crate::math::{Cards, HouseRules, Ranks, Target};
use crate::solver::four::HandSolver;

/// For each hand that was asked about, its targets under the classic rules, ascending.
#[derive(Clone, Debug, Default)]
pub struct Reachable(FxHashMap<Cards, Vec<u32>>);

impl Reachable {
    /// `false` only if the cards can't make the target.
    pub fn may_make(&mut self, cards: Ranks, target: Target, house: HouseRules) -> bool {
        const FIRST: u32 = Target::LAST_STORED + 1;
        let is_one_of_many = house.targets.only().is_none() && !house.rules.some;
        let goal = u32::try_from(target.get()).ok().filter(|&goal| goal >= FIRST && is_one_of_many);
        let Some((goal, four)) = goal.zip(house.rules.values_of_cards(cards).four()) else { return true };
        let made = self.0.entry(four).or_insert_with(|| {
            let mut made = Vec::from_iter(HandSolver::default().targets(four, FIRST..=u32::MAX));
            made.sort_unstable();
            made
        });
        made.binary_search(&goal).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rank;
    use crate::solver::is_solvable_under;

    #[test]
    fn it_rules_out_just_the_targets_that_the_solver_cannot_make() {
        let house = HouseRules { targets: "101-9999".parse().unwrap(), ..HouseRules::up_to(Rank::KING) };
        let (mut reachable, mut made) = (Reachable::default(), 0);
        for cards in Cards::all(Rank::KING).step_by(61) {
            for target in house.targets.iter().step_by(13) {
                let is_solvable = is_solvable_under(cards.into(), target, house.rules);
                assert_eq!(reachable.may_make(cards.into(), target, house), is_solvable, "{cards} = {target}");
                made += usize::from(is_solvable);
            }
        }
        assert!(made > 50, "{made}");
    }
}
