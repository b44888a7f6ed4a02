//! Minus signs before numbers and brackets, which an [`Expr`] has no place for.

use super::{Expr, Op};

/// Whether a minus sign may stand before a number or a bracket, as in `-3+27` and `4*-(2-8)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeadingMinus {
    Refused,
    Allowed,
}

/// An expression with all its leading minus signs moved to the front, where at most one is left.
#[derive(Clone, Debug)]
pub struct Signed {
    pub expr: Expr,
    pub is_negated: bool,
}

impl Signed {
    pub(super) fn negated(self) -> Signed {
        Signed { is_negated: !self.is_negated, ..self }
    }

    #[inline]
    pub(super) fn join(self, op: Op, right: Signed) -> Signed {
        let signs_differ = self.is_negated != right.is_negated;
        let (op, is_negated) = match op {
            Op::Mul | Op::Div => (op, signs_differ),
            Op::Add if signs_differ => (Op::Sub, self.is_negated),
            Op::Sub if signs_differ => (Op::Add, self.is_negated),
            Op::Add | Op::Sub => (op, self.is_negated),
        };
        Signed { expr: Expr::join(self.expr, op, right.expr), is_negated }
    }

    /// Turns `-x` into `0-x`. That 0 is no card, so the cards must have been counted before.
    pub fn write_sign_out(&mut self) {
        if std::mem::take(&mut self.is_negated) {
            let unsigned = std::mem::replace(&mut self.expr, Expr::Number(0));
            self.expr = Expr::join(Expr::Number(0), Op::Sub, unsigned);
        }
    }
}
