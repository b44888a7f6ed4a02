//! The spellings of an expression.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use super::{Expr, Op};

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
}

impl Printed<'_> {
    fn steps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(steps) = self.expr.steps() else { return write!(f, "{}", self.expr) };
        for (index, step) in steps.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            if f.alternate() { write!(f, "{step:#}")? } else { write!(f, "{}={}", step.question(), step.result)? }
        }
        Ok(())
    }

    fn operand(&self, f: &mut fmt::Formatter<'_>, operand: &Expr, op: Op, on_right: bool) -> fmt::Result {
        let printed = operand.print(self.style);
        match operand {
            Expr::Operation(inner) if op.brackets(inner.op, on_right) => write!(f, "({printed})"),
            _ => write!(f, "{printed}"),
        }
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
            Style::Minimal | Style::School => {
                self.operand(f, &operation.left, op, false)?;
                if self.style == Style::School {
                    write!(f, " {} ", op.symbol())?;
                } else {
                    f.write_char(op.ascii())?;
                }
                self.operand(f, &operation.right, op, true)
            }
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(Style::Minimal).fmt(f)
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
