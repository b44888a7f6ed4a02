//! The earliest technique that solves a puzzle, and a solution that shows it.

use super::Technique;
use super::regroup::{dividing_early, regroupings};
use crate::math::{Expr, Hand, Op, Ops, Rules, Step, Target};
use crate::solver::{Tier, Want, is_solvable_under, search, solve_by_search};

/// Six numbers can have millions of ways. No hand of five cards has this many.
const MOST_WAYS: usize = 5000;

/// A solution, bracketed so that its last step is the one that its technique looks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Method {
    pub technique: Technique,
    pub solution: Expr,
}

/// The lesser is the one to teach.
type Rank = (Technique, u128);

impl Method {
    /// The gentlest solution by the technique that the puzzle needs.
    pub fn of(hand: Hand, target: Target, rules: Rules) -> Option<Method> {
        let mut best: Option<(Rank, Expr)> = None;
        each_way(hand, target, rules, &mut |way| {
            best = best.take().into_iter().chain(best_form(way)).min_by_key(|(rank, _)| *rank);
            true
        });
        best.map(|((technique, _), solution)| Method { technique, solution })
    }

    /// That very solution, bracketed for the earliest technique that it has.
    pub fn within(solution: &Expr) -> Method {
        match best_form(solution) {
            Some(((technique, _), solution)) => Method { technique, solution },
            None => Method { technique: Technique::Dividing, solution: solution.clone() },
        }
    }
}

impl Technique {
    /// The earliest one that solves the puzzle, if any does.
    pub fn needed(hand: Hand, target: Target, rules: Rules) -> Option<Technique> {
        Technique::earliest(hand, target, rules, |found| found <= Technique::TimesTables)
    }

    /// Whether this is the one [needed](Technique::needed). That is settled as soon as an earlier one turns up.
    pub(crate) fn is_needed_for(self, hand: Hand, target: Target, rules: Rules) -> bool {
        // It is the last, so any way in whole numbers settles it.
        if self == Technique::Fractions && is_solvable_under(hand, target, Rules { whole: true, ..rules }) {
            return false;
        }
        let rules = if self == Technique::Adding { Rules { ops: Ops::AddSub, ..rules } } else { rules };
        Technique::earliest(hand, target, rules, |found| found < self || found <= Technique::TimesTables) == Some(self)
    }

    fn earliest(hand: Hand, target: Target, rules: Rules, is_enough: impl Fn(Technique) -> bool) -> Option<Technique> {
        let mut earliest: Option<Technique> = None;
        each_way(hand, target, Rules { ops: Ops::AddSub, ..rules }, &mut |_| {
            earliest = Some(Technique::Adding);
            false
        });
        if earliest.is_none() {
            each_way(hand, target, rules, &mut |way| {
                earliest = earliest.into_iter().chain([Technique::of(way)]).min();
                !earliest.is_some_and(&is_enough)
            });
        }
        earliest
    }
}

/// Until `visit` says `false`.
fn each_way(hand: Hand, target: Target, rules: Rules, visit: &mut dyn FnMut(&Expr) -> bool) {
    if rules.some || (rules.whole && target.get() < 0) {
        solve_by_search(hand, target, rules, Want::All).solutions.iter().all(visit);
        return;
    }
    let mut seen = 0;
    search::each_way(rules.values_of(hand), target, Tier::of(rules), &mut |way| {
        seen += 1;
        visit(&way) && seen < MOST_WAYS
    });
}

/// `None` if it divides by zero.
fn best_form(solution: &Expr) -> Option<(Rank, Expr)> {
    let forms = regroupings(solution)
        .into_iter()
        .chain(dividing_early(solution).iter().flat_map(regroupings).collect::<Vec<_>>());
    let ranked = forms.enumerate().filter_map(|(place, form)| {
        let steps = form.steps().ok()?;
        let is_fair = place == 0 || steps.iter().all(|step| step.result.numerator() >= 0);
        is_fair.then(|| ((Technique::as_written(&steps), effort(&form, &steps)), form))
    });
    ranked.min_by_key(|(rank, _)| *rank)
}

/// Small numbers and early operators are gentler, and so is a last step that takes a card as it lies.
fn effort(form: &Expr, steps: &[Step]) -> u128 {
    let is_card = |expr: &Expr| matches!(expr, Expr::Number(_));
    let keeps_a_card = matches!(form, Expr::Operation(top) if is_card(&top.left) || is_card(&top.right));
    let of_step = |step: &Step| {
        let of_sign = match step.op {
            Op::Add => 0,
            Op::Sub => 4,
            Op::Mul => 10,
            Op::Div => 20,
        };
        step.result.numerator().unsigned_abs().saturating_add(of_sign)
    };
    steps.iter().map(of_step).fold(if keeps_a_card { 0 } else { 12 }, u128::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Cards, Rank};

    #[test]
    fn asking_for_one_technique_agrees_with_finding_the_one_needed() {
        for hand in Cards::all(Rank::KING).step_by(7).map(Hand::from).chain(Hand::new(&[3, 3, 8, 8])) {
            let needed = Technique::needed(hand, Target::CLASSIC, Rules::CLASSIC);
            let asked = Technique::ALL.into_iter().filter(|it| it.is_needed_for(hand, Target::CLASSIC, Rules::CLASSIC));
            assert_eq!(Vec::from_iter(asked), Vec::from_iter(needed), "{hand}");
        }
    }
}
