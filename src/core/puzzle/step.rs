//! The judge of one line of working.

use crate::math::{ArithmeticError, Breach, Rules, State, Step, Value, WrittenStep};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalStep {
    #[error("the line is not one step, such as 2 + 8 = 10 (left: 8 10 14)")]
    Unreadable,
    #[error("{0} is not among the numbers that are left")]
    NotLeft(Value),
    #[error("{0} is used twice, but only one is left")]
    UsedTwice(Value),
    #[error(transparent)]
    Rule(#[from] Breach),
    #[error(transparent)]
    NoValue(#[from] ArithmeticError),
    #[error("it makes {value}, not {stated}")]
    OtherValue { value: Value, stated: Value },
    #[error("what is left is {0}, which is not what the line lists")]
    OtherLeft(State),
}

/// What is left after a line such as `2 + 8 = 10 (left: 8 10 14)`. The line may leave its list out.
pub fn take_step(state: &State, rules: Rules, line: &str) -> Result<State, IllegalStep> {
    let WrittenStep { readings, mut left } = WrittenStep::read(line).ok_or(IllegalStep::Unreadable)?;
    if let Some(values) = &mut left {
        values.sort_unstable();
    }
    let outcomes = readings.into_iter().map(|step| take(state, rules, step, left.as_deref()));
    // A reading whose operands are there is the one that was meant.
    let meant = outcomes.min_by_key(|outcome| (outcome.is_err(), matches!(outcome, Err(IllegalStep::NotLeft(_)))));
    meant.unwrap_or(Err(IllegalStep::Unreadable))
}

fn take(state: &State, rules: Rules, step: Step, listed: Option<&[Value]>) -> Result<State, IllegalStep> {
    let after = state.after(step).map_err(|missing| {
        if state.values().contains(&missing) { IllegalStep::UsedTwice(missing) } else { IllegalStep::NotLeft(missing) }
    })?;
    rules.allow(step.left, step.op, step.right)?;
    let value = step.left.apply(step.op, step.right)?;
    if value != step.result {
        return Err(IllegalStep::OtherValue { value, stated: step.result });
    }
    if listed.is_some_and(|listed| listed != after.values()) {
        return Err(IllegalStep::OtherLeft(after));
    }
    Ok(after)
}
