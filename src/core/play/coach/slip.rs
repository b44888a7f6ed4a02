//! The usual slips in a typed answer. One is named only if mending it wins.

use std::ops::Range;

use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Op, Style};
use crate::play::number;
use crate::puzzle::Deal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It lacks brackets round a step with the sign `inner`, which goes into one with `outer`.
    Brackets { meant: Expr, inner: Op, outer: Op },
    /// A subtraction or a division is the wrong way round. What was `meant` is an expression or a line of steps.
    Turned { meant: String, op: Op },
}

impl Slip {
    /// For an answer that doesn't win.
    pub fn in_answer(answer: &str, deal: &Deal) -> Option<Slip> {
        let wins = |text: &str| deal.check(text).is_correct();
        let Some(typed) = answer.parse::<Expr>().ok().filter(|typed| typed.numbers().len() == deal.cards.len()) else {
            let (meant, op) = turned_in_steps(answer).find(|(meant, _)| wins(meant))?;
            return Some(Slip::Turned { meant, op });
        };
        let turned = turnings(&typed).into_iter().find(|(meant, _)| wins(&meant.to_string()));
        let turned = turned.map(|(meant, op)| Slip::Turned { meant: meant.print(Style::School).to_string(), op });
        let (numbers, ops, had) = (typed.numbers(), signs(&typed), brackets(&typed, 0));
        let bracketed = bracketings(&numbers, &ops).into_iter().filter_map(|meant| {
            let has = brackets(&meant, 0);
            let keeps_hers = had.iter().all(|(span, ..)| has.iter().any(|(kept, ..)| kept == span));
            let &(_, inner, outer) = has.iter().find(|(span, ..)| had.iter().all(|(old, ..)| old != span))?;
            (keeps_hers && wins(&meant.to_string())).then_some((has.len(), Slip::Brackets { meant, inner, outer }))
        });
        bracketed.min_by_key(|&(count, _)| count).map(|(_, slip)| slip).or(turned)
    }
}

impl Say for Slip {
    fn message(&self) -> Message {
        match self {
            Slip::Brackets { meant, inner, outer } => {
                let meant = meant.print(Style::School).to_string();
                match inner.is_additive() == outer.is_additive() {
                    true => msg!("slip-left-to-right", meant),
                    false => msg!("slip-comes-before", meant, first = outer.symbol(), later = inner.symbol()),
                }
            }
            Slip::Turned { meant, op: Op::Sub } => msg!("slip-subtraction", meant = number(meant)),
            Slip::Turned { meant, .. } => msg!("slip-division", meant = number(meant)),
        }
    }
}

/// From left to right.
fn signs(expr: &Expr) -> Vec<Op> {
    let Expr::Operation(top) = expr else { return Vec::new() };
    [signs(&top.left), vec![top.op], signs(&top.right)].concat()
}

/// The brackets that it needs: which of its numbers each holds, the sign within and the sign outside.
fn brackets(expr: &Expr, start: usize) -> Vec<(Range<usize>, Op, Op)> {
    let Expr::Operation(top) = expr else { return Vec::new() };
    let mut all = Vec::new();
    for (side, start, on_right) in [(&top.left, start, false), (&top.right, start + top.left.numbers().len(), true)] {
        if let Expr::Operation(inner) = side
            && top.op.brackets(inner.op, on_right)
        {
            all.push((start..start + side.numbers().len(), inner.op, top.op));
        }
        all.extend(brackets(side, start));
    }
    all
}

/// Every expression with these numbers and signs, in this order.
fn bracketings(numbers: &[u32], ops: &[Op]) -> Vec<Expr> {
    let mut all = Vec::from_iter(ops.is_empty().then(|| Expr::Number(numbers[0])));
    for (place, &op) in ops.iter().enumerate().rev() {
        for left in bracketings(&numbers[..=place], &ops[..place]) {
            let rights = bracketings(&numbers[place + 1..], &ops[place + 1..]);
            all.extend(rights.into_iter().map(|right| Expr::join(left.clone(), op, right)));
        }
    }
    all
}

/// With one subtraction or division the other way round.
fn turnings(expr: &Expr) -> Vec<(Expr, Op)> {
    let Expr::Operation(top) = expr else { return Vec::new() };
    let join = |left: &Expr, right: &Expr| Expr::join(left.clone(), top.op, right.clone());
    let mut all = Vec::from_iter(turnings(&top.left).into_iter().map(|(left, op)| (join(&left, &top.right), op)));
    all.extend(turnings(&top.right).into_iter().map(|(right, op)| (join(&top.left, &right), op)));
    all.extend(matches!(top.op, Op::Sub | Op::Div).then(|| (join(&top.right, &top.left), top.op)));
    all
}

/// The same for steps such as `3-9=6, 6*4=24`, where the numbers beside a sign change places.
fn turned_in_steps(answer: &str) -> impl Iterator<Item = (String, Op)> {
    let is_of_number = |c: char| c.is_alphanumeric() && Op::from_char(c).is_none();
    answer.char_indices().filter_map(move |(at, sign)| {
        let op = Op::from_char(sign).filter(|op| matches!(op, Op::Sub | Op::Div))?;
        let (before, after) = (answer[..at].trim_end(), answer[at + sign.len_utf8()..].trim_start());
        let (head, tail) = (before.trim_end_matches(is_of_number), after.trim_start_matches(is_of_number));
        let (left, right) = (&before[head.len()..], &after[..after.len() - tail.len()]);
        Some((format!("{head}{right}{}{left}{tail}", &answer[before.len()..answer.len() - after.len()]), op))
    })
}
