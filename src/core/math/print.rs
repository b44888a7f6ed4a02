//! The spellings of an expression.

use std::fmt::{self, Write};

use super::{Expr, Operation, Step, joined, serde_as_text, write_number};

/// How an expression is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Only the brackets that matter: `9+5*(11-8)`.
    #[default]
    Minimal,
    /// Brackets round every operation: `(9+(5*(11-8)))`.
    Full,
    /// Operators after their operands: `9 5 11 8 - * +`.
    Postfix,
    /// Minimal brackets and the signs of a school book: `9 + 5 × (11 − 8)`.
    School,
    /// An equation for each operation, as schools write an answer: `11-8=3, 5*3=15, 9+15=24`.
    /// With `{:#}`, it has spaces and the signs of a school book.
    Steps,
}

/// An expression in a [`Style`], ready to be displayed.
#[derive(Clone, Copy, Debug)]
pub struct Printed<'a> {
    expr: &'a Expr,
    style: Style,
}

impl Expr {
    /// The expression in a spelling. `Display` gives the minimal one.
    pub fn print(&self, style: Style) -> Printed<'_> {
        Printed { expr: self, style }
    }

    /// The minimal spelling or that of a school book. Into a string, this is quicker than `Display`.
    pub(crate) fn write_infix(&self, out: &mut impl Write, school: bool) -> fmt::Result {
        let Operation { left, op, right } = match self {
            Expr::Number(number) => return write_number(out, (*number).into()),
            Expr::Operation(operation) => &**operation,
        };
        for (operand, on_right) in [(left, false), (right, true)] {
            if on_right {
                if school { write!(out, " {} ", op.symbol())? } else { out.write_char(op.ascii())? }
            }
            if matches!(operand, Expr::Operation(inner) if op.brackets(inner.op, on_right)) {
                out.write_char('(')?;
                operand.write_infix(out, school)?;
                out.write_char(')')?;
            } else {
                operand.write_infix(out, school)?;
            }
        }
        Ok(())
    }
}

impl Printed<'_> {
    fn steps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(steps) = self.expr.steps() else { return write!(f, "{}", self.expr) };
        let equation = |step: &Step| {
            if f.alternate() { format!("{step:#}") } else { format!("{}={}", step.question(), step.result) }
        };
        f.write_str(&joined(steps.iter().map(equation), ", "))
    }
}

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operation = match self.expr {
            Expr::Number(number) => return write!(f, "{number}"),
            Expr::Operation(operation) => operation,
        };
        let op = operation.op;
        let left = operation.left.print(self.style);
        let right = operation.right.print(self.style);
        match self.style {
            Style::Full => write!(f, "({left}{op}{right})"),
            Style::Steps => self.steps(f),
            Style::Postfix => write!(f, "{left} {right} {op}"),
            Style::Minimal | Style::School => self.expr.write_infix(f, self.style == Style::School),
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(Style::Minimal).fmt(f)
    }
}

serde_as_text!(Expr);
