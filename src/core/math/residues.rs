//! Decides whether an expression equals a target when its values on the way are too large for a [`super::Value`].
//!
//! Left unreduced, a fraction of sixteen numbers up to 1,000,000 has parts below 2^320, so its numerator minus the target
//! times its denominator is below 2^351. That is 0 exactly if coprime moduli with a larger product all divide it.

use std::array::from_fn;

use super::{Expr, Op, Target};

/// They are coprime because their exponents are, and their product is near 2^353.
const MODULI: [i128; 6] = [(1 << 63) - 1, (1 << 62) - 1, (1 << 61) - 1, (1 << 59) - 1, (1 << 55) - 1, (1 << 53) - 1];

type Residues = [i128; MODULI.len()];

/// The expression has at most [`super::MAX_CHECKED`] numbers.
pub fn equals_exactly(expr: &Expr, target: Target) -> bool {
    fraction(expr).is_some_and(|(above, below)| {
        (0..MODULI.len()).all(|at| (above[at] - i128::from(target.get()) * below[at]) % MODULI[at] == 0)
    })
}

/// The numerator and the denominator; `None` if it divides by zero.
fn fraction(expr: &Expr) -> Option<(Residues, Residues)> {
    let operation = match expr {
        Expr::Number(number) => return Some((from_fn(|_| (*number).into()), from_fn(|_| 1))),
        Expr::Operation(operation) => operation,
    };
    let ((a, b), (c, d)) = (fraction(&operation.left)?, fraction(&operation.right)?);
    let times = |one: Residues, other: Residues| -> Residues { from_fn(|at| one[at] * other[at] % MODULI[at]) };
    let sum = |sign: i128| from_fn(|at| (a[at] * d[at] + sign * c[at] * b[at]) % MODULI[at]);
    match operation.op {
        Op::Add => Some((sum(1), times(b, d))),
        Op::Sub => Some((sum(-1), times(b, d))),
        Op::Mul => Some((times(a, c), times(b, d))),
        Op::Div => (c != Residues::default()).then(|| (times(a, d), times(b, c))),
    }
}
