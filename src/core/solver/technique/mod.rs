//! The ways of thinking that lead to a solution, in the order in which they are taught.

mod method;
mod regroup;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use method::Method;

use crate::i18n::{Message, msg, with_messages};
use crate::math::{Expr, Op, Ops, Rules, Step, Value};

with_messages! {
    /// The examples make 24, but each technique has its like for other targets.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Technique {
        /// `13+13-3+1`
        Adding => msg!("technique-adding"),
        /// `(1+2)*(13-5)`, which is 3 × 8
        TimesTables => msg!("technique-times-tables"),
        /// `2*(13+9-10)`
        Doubling => msg!("technique-doubling"),
        /// `(11+13)*(5-4)`
        SpareCards => msg!("technique-spare-cards"),
        /// `2*9+(13-7)`, which is 18 + 6
        AddLast => msg!("technique-add-last"),
        /// `5*6-(1+5)`, which is 30 − 6
        Overshoot => msg!("technique-overshoot"),
        /// `(13*5+7)/3`
        Dividing => msg!("technique-dividing"),
        /// `8/(3-8/3)`
        Fractions => msg!("technique-fractions"),
    }
}

impl Technique {
    pub const ALL: [Technique; 8] = [
        Technique::Adding,
        Technique::TimesTables,
        Technique::Doubling,
        Technique::SpareCards,
        Technique::AddLast,
        Technique::Overshoot,
        Technique::Dividing,
        Technique::Fractions,
    ];

    /// The technique of a solution, however its last sum or product is bracketed: `3*8+5-5` has spare cards.
    pub fn of(solution: &Expr) -> Technique {
        Method::within(solution).technique
    }

    /// For steps just as they were taken. Each predicate is asked only if those above it have failed.
    pub fn as_written(steps: &[Step]) -> Technique {
        let Some(last) = steps.last() else { return Technique::Adding };
        match last {
            _ if only_adds_and_subtracts(steps) => Technique::Adding,
            _ if passes_a_fraction(steps) => Technique::Fractions,
            _ if passes_a_large_value(steps, last) => Technique::Dividing,
            _ if spends_spare_cards(last) => Technique::SpareCards,
            _ if doubles(last) => Technique::Doubling,
            _ if is_in_the_times_tables(last) => Technique::TimesTables,
            Step { op: Op::Add, .. } => Technique::AddLast,
            Step { op: Op::Sub, .. } => Technique::Overshoot,
            _ => Technique::Dividing,
        }
    }

    /// Whether the rules have the steps that it takes.
    pub fn is_allowed_by(self, rules: Rules) -> bool {
        match self {
            Technique::Adding => true,
            Technique::Fractions => rules.ops == Ops::All && !rules.whole,
            _ => rules.ops != Ops::AddSub,
        }
    }

    /// A stable name, for flags and records.
    pub fn code(self) -> &'static str {
        match self {
            Technique::Adding => "adding",
            Technique::TimesTables => "times-tables",
            Technique::Doubling => "doubling",
            Technique::SpareCards => "spare-cards",
            Technique::AddLast => "add-last",
            Technique::Overshoot => "overshoot",
            Technique::Dividing => "dividing",
            Technique::Fractions => "fractions",
        }
    }

    /// One sentence, which holds for any target.
    pub fn idea(self) -> Message {
        match self {
            Technique::Adding => msg!("technique-adding-idea"),
            Technique::TimesTables => msg!("technique-times-tables-idea"),
            Technique::Doubling => msg!("technique-doubling-idea"),
            Technique::SpareCards => msg!("technique-spare-cards-idea"),
            Technique::AddLast => msg!("technique-add-last-idea"),
            Technique::Overshoot => msg!("technique-overshoot-idea"),
            Technique::Dividing => msg!("technique-dividing-idea"),
            Technique::Fractions => msg!("technique-fractions-idea"),
        }
    }
}

fn only_adds_and_subtracts(steps: &[Step]) -> bool {
    steps.iter().all(|step| step.op.is_additive())
}

fn passes_a_fraction(steps: &[Step]) -> bool {
    steps.iter().any(|step| !step.result.is_whole())
}

/// Above 48 and above twice the target.
fn passes_a_large_value(steps: &[Step], last: &Step) -> bool {
    let size = |step: &Step| step.result.numerator().unsigned_abs();
    steps.iter().any(|step| size(step) > size(last).saturating_mul(2).max(48))
}

/// The target is there already, and the rest makes a 1 or a 0 that leaves it as it is.
fn spends_spare_cards(last: &Step) -> bool {
    let neutral = Value::from(u32::from(!last.op.is_additive()));
    last.right == neutral || (last.left == neutral && matches!(last.op, Op::Add | Op::Mul))
}

fn doubles(last: &Step) -> bool {
    last.op == Op::Mul && [last.left, last.right].contains(&Value::from(2u32))
}

fn is_in_the_times_tables(last: &Step) -> bool {
    last.op == Op::Mul && [last.left, last.right].iter().all(|factor| (3..=13).contains(&factor.numerator()))
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Technique {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Technique, &'static str> {
        Technique::ALL.into_iter().find(|technique| technique.code() == code).ok_or("not the code of a technique")
    }
}
