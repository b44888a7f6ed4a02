//! What kind of hand a puzzle is, which is the reason given for its level.

use std::fmt;

use serde::Serialize;

use super::{Feature, WayStep};
use crate::i18n::{Say, msg, with_messages};
use crate::math::{Expr, Op};
use crate::solver::Solved;

with_messages! {
    /// What stands out in a puzzle's easiest solution. Where several apply, the first one listed is given.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Why {
        /// No solution keeps to whole numbers: `8/(3-8/3)`.
        NeedsFraction => msg!("why-needs-fraction"),
        /// A value on the way is above 48 and above twice the target: `(13*5+7)/3`.
        LargeValues => msg!("why-large-values"),
        /// Only `+`: `3+9+2+10`.
        JustAdding => msg!("why-just-adding"),
        /// Some cards are got rid of as a 0 or a 1: `3*8+5-5`.
        CardsCancel => msg!("why-cards-cancel"),
        /// Only `+` and `-`: `13+13-3+1`.
        AddingAndSubtracting => msg!("why-adding-and-subtracting"),
        /// The last step multiplies, and a factor takes three cards and both kinds of operator: `(2*5-7)*8`.
        HiddenFactor => msg!("why-hidden-factor"),
        /// The last step is in the times table, which runs to 12, or is such a fact times ten: `(1+2)*(13-5)`.
        FamiliarProduct => msg!("why-familiar-product"),
        /// The last step is a product beyond the times table: `(9+8)*(7-2)` for 85.
        UnfamiliarProduct => msg!("why-unfamiliar-product"),
        /// The last step divides: `6*8/(9-7)`.
        EndsInDivision => msg!("why-ends-in-division"),
        /// The last step adds or subtracts, after a product or a quotient: `5*(11-8)+9`.
        AdjustedProduct => msg!("why-adjusted-product"),
    }
}

impl Why {
    pub const ALL: [Why; 10] = [
        Why::NeedsFraction,
        Why::LargeValues,
        Why::JustAdding,
        Why::CardsCancel,
        Why::AddingAndSubtracting,
        Why::HiddenFactor,
        Why::FamiliarProduct,
        Why::UnfamiliarProduct,
        Why::EndsInDivision,
        Why::AdjustedProduct,
    ];

    /// The kind of a puzzle, or `None` if it has no solution.
    pub fn of(solved: &Solved) -> Option<Why> {
        Why::of_easiest(solved.solutions.first()?)
    }

    /// The kind of the puzzle whose easiest solution this is. That has a fraction only if every solution does.
    pub fn of_easiest(solution: &Expr) -> Option<Why> {
        // A step that only spends an ace changes nothing, so it does not decide the kind.
        let matters = |step: &WayStep| step.neutral_one().is_none_or(|one| one.cards > 1);
        let mut steps = Vec::new();
        WayStep::each_of(solution, &mut |step, _| steps.extend(Some(step).filter(matters)))?;
        Some(Why::of_steps(&steps))
    }

    fn of_steps(steps: &[WayStep]) -> Why {
        let Some((&last, earlier)) = steps.split_last() else { return Why::CardsCancel };
        match last.op {
            _ if steps.iter().any(|step| step.has_fraction()) => Why::NeedsFraction,
            _ if earlier.iter().any(|&step| overshoots(step, last)) => Why::LargeValues,
            _ if steps.iter().all(|step| step.op == Op::Add) => Why::JustAdding,
            _ if steps.iter().any(|&step| cancels(step)) => Why::CardsCancel,
            _ if steps.iter().all(|step| step.op.is_additive()) => Why::AddingAndSubtracting,
            Op::Mul if hides_a_factor(earlier, last) => Why::HiddenFactor,
            Op::Mul if in_times_table(last) => Why::FamiliarProduct,
            Op::Mul => Why::UnfamiliarProduct,
            Op::Div => Why::EndsInDivision,
            Op::Add | Op::Sub => Why::AdjustedProduct,
        }
    }

    /// A stable name, for scripts and as a key for translations.
    pub fn name(self) -> &'static str {
        match self {
            Why::NeedsFraction => "needs_fraction",
            Why::LargeValues => "large_values",
            Why::JustAdding => "just_adding",
            Why::CardsCancel => "cards_cancel",
            Why::AddingAndSubtracting => "adding_and_subtracting",
            Why::HiddenFactor => "hidden_factor",
            Why::FamiliarProduct => "familiar_product",
            Why::UnfamiliarProduct => "unfamiliar_product",
            Why::EndsInDivision => "ends_in_division",
            Why::AdjustedProduct => "adjusted_product",
        }
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message().to_string())
    }
}

fn overshoots(step: WayStep, last: WayStep) -> bool {
    step.result.size > last.result.size.saturating_mul(2).max(48)
}

fn cancels(step: WayStep) -> bool {
    matches!(step.shortcut(), Some(Feature::Zero | Feature::ByOne))
}

fn hides_a_factor(earlier: &[WayStep], last: WayStep) -> bool {
    let uses =
        |additive: bool| earlier.iter().any(|step| step.op.is_additive() == additive && step.shortcut().is_none());
    last.left.cards.max(last.right.cards) >= 3 && uses(true) && uses(false)
}

fn in_times_table(product: WayStep) -> bool {
    product.larger_factor() <= 12
}
