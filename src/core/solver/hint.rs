//! The step to give as a hint.

use crate::math::{Expr, Op, Step, Value};

/// A solution's last step, passing over those that only add 0 or multiply by 1: `3*8` for `6-6+3*8`.
///
/// The 0 or 1 could as well be spent earlier, so this is still the last step of a way to that solution.
pub fn last_working_step(solution: &Expr) -> Option<Step> {
    let Expr::Operation(top) = solution else { return None };
    let last = solution.steps().ok()?.pop()?;
    let neutral = Value::from(u32::from(!top.op.is_additive()));
    let earlier = match top.op {
        _ if last.right == neutral => last_working_step(&top.left),
        Op::Add | Op::Mul if last.left == neutral => last_working_step(&top.right),
        _ => None,
    };
    earlier.or(Some(last))
}
