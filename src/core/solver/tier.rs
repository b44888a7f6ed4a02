//! Which ways to a target the house rules allow.

use crate::math::{Fraction, Op, Ops, Rules};

/// A class of ways, each of which includes those before it.
///
/// The solvers take only steps that are not negative, and without `/` every step is whole. So for a target from 0 up,
/// every choice of signs and of whole numbers comes down to one of these four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    AddSub,
    NoDiv,
    Whole,
    #[default]
    Any,
}

impl Tier {
    pub const ALL: [Tier; 4] = [Tier::AddSub, Tier::NoDiv, Tier::Whole, Tier::Any];

    pub fn of(rules: Rules) -> Tier {
        match rules.ops {
            Ops::AddSub => Tier::AddSub,
            Ops::NoDiv => Tier::NoDiv,
            Ops::All if rules.whole => Tier::Whole,
            Ops::All => Tier::Any,
        }
    }

    /// The plainest rules that come down to this tier.
    pub fn rules(self) -> Rules {
        match self {
            Tier::AddSub => Rules { ops: Ops::AddSub, ..Rules::CLASSIC },
            Tier::NoDiv => Rules { ops: Ops::NoDiv, ..Rules::CLASSIC },
            Tier::Whole => Rules { whole: true, ..Rules::CLASSIC },
            Tier::Any => Rules::CLASSIC,
        }
    }

    /// The first tier that has such a step.
    #[inline(always)]
    pub(super) fn of_step(op: Op, has_fraction: bool) -> Tier {
        const BY_OP: [Tier; 4] = [Tier::AddSub, Tier::AddSub, Tier::NoDiv, Tier::Whole];
        if has_fraction { Tier::Any } else { BY_OP[op as usize] }
    }

    /// Whether it has a step that gives `result` from operands that it has.
    #[inline(always)]
    pub(super) fn allows(self, op: Op, result: Fraction<i128>) -> bool {
        self == Tier::Any || Tier::of_step(op, op == Op::Div && result.to_whole().is_none()) <= self
    }

    pub(super) fn ops(self) -> &'static [Op] {
        self.rules().ops.allowed()
    }
}
