//! Expression trees: their value, their steps and their postfix form.

use std::fmt::{self, Write};

use super::{ArithmeticError, Op, Value};

/// An arithmetic expression over whole numbers.
///
/// ```
/// use math24::{Expr, Style};
///
/// let expr: Expr = "(9 + 5 × (J − 8))".parse()?;
/// assert_eq!(expr.to_string(), "9+5*(11-8)");
/// assert_eq!(expr.print(Style::Postfix).to_string(), "9 5 11 8 - * +");
/// assert_eq!(expr.value()?.to_string(), "24");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    /// One number of the hand.
    Number(u32),
    /// An operator between two expressions.
    Operation(Box<Operation>),
}

/// A branch of an [`Expr`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    /// The left operand.
    pub left: Expr,
    /// The operator.
    pub op: Op,
    /// The right operand.
    pub right: Expr,
}

/// One operation with its operands worked out, printed as `11 - 8 = 3`, or with `×` and `÷` by `{:#}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The left operand.
    pub left: Value,
    /// The operator.
    pub op: Op,
    /// The right operand.
    pub right: Value,
    /// What the operation gives.
    pub result: Value,
}

/// An item of the postfix form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    Op(Op),
}

impl Expr {
    /// The expression `left op right`.
    pub fn join(left: Expr, op: Op, right: Expr) -> Expr {
        Expr::Operation(Box::new(Operation { left, op, right }))
    }

    /// The exact value.
    pub fn value(&self) -> Result<Value, ArithmeticError> {
        self.work_out(&mut |_| ())
    }

    /// The operations in the order that they are carried out.
    pub fn steps(&self) -> Result<Vec<Step>, ArithmeticError> {
        let mut steps = Vec::new();
        self.work_out(&mut |step| steps.push(step))?;
        Ok(steps)
    }

    /// Whether any step gives a fraction.
    pub(crate) fn uses_fraction(&self) -> bool {
        let mut found = false;
        self.work_out(&mut |step| found |= !step.result.is_whole()).is_ok() && found
    }

    pub(crate) fn work_out(&self, on_step: &mut impl FnMut(Step)) -> Result<Value, ArithmeticError> {
        match self {
            Expr::Number(number) => Ok(Value::from(*number)),
            Expr::Operation(operation) => {
                let op = operation.op;
                let left = operation.left.work_out(on_step)?;
                let right = operation.right.work_out(on_step)?;
                let result = left.apply(op, right)?;
                on_step(Step { left, op, right, result });
                Ok(result)
            }
        }
    }

    /// The numbers, from left to right.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        self.each_token(&mut |token| {
            if let Token::Number(number) = token {
                numbers.push(number);
            }
        });
        numbers
    }

    pub(crate) fn change_numbers(&mut self, change: &impl Fn(u32) -> u32) {
        match self {
            Expr::Number(number) => *number = change(*number),
            Expr::Operation(operation) => {
                operation.left.change_numbers(change);
                operation.right.change_numbers(change);
            }
        }
    }

    /// Visits the postfix form.
    pub(crate) fn each_token(&self, visit: &mut impl FnMut(Token)) {
        match self {
            Expr::Number(number) => visit(Token::Number(*number)),
            Expr::Operation(operation) => {
                operation.left.each_token(visit);
                operation.right.each_token(visit);
                visit(Token::Op(operation.op));
            }
        }
    }

    #[doc(hidden)]
    pub fn to_postfix(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.each_token(&mut |token| tokens.push(token));
        tokens
    }

    /// `None` unless the tokens make exactly one expression.
    #[doc(hidden)]
    pub fn from_postfix(tokens: &[Token]) -> Option<Expr> {
        let mut stack = Vec::new();
        for &token in tokens {
            let expr = match token {
                Token::Number(number) => Expr::Number(number),
                Token::Op(op) => {
                    let right = stack.pop()?;
                    Expr::join(stack.pop()?, op, right)
                }
            };
            stack.push(expr);
        }
        stack.pop().filter(|_| stack.is_empty())
    }
}

impl Step {
    /// The operation without its result, as a hint gives it: `72/3` or `8/(1/3)`.
    #[doc(hidden)]
    pub fn question(&self) -> String {
        format!("{}{}{}", Operand(self.left), self.op, Operand(self.right))
    }

    /// The same with the signs of a school book: `72 ÷ 3`.
    pub(crate) fn school_question(&self) -> String {
        format!("{} {} {}", Operand(self.left), self.op.symbol(), Operand(self.right))
    }

    /// What `Display` gives, with this for the operator, but quicker into a string.
    #[inline(always)]
    pub fn write(&self, out: &mut impl Write, sign: char) -> fmt::Result {
        Operand(self.left).write(out)?;
        for c in [' ', sign, ' '] {
            out.write_char(c)?;
        }
        Operand(self.right).write(out)?;
        out.write_str(" = ")?;
        self.result.write(out)
    }
}

/// A value beside an operator, where a fraction or a sign would be misread without brackets.
struct Operand(Value);

impl Operand {
    #[inline(always)]
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        if self.0.is_whole() && self.0.numerator() >= 0 { self.0.write(out) } else { write!(out, "({})", self.0) }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if f.alternate() { self.op.symbol() } else { self.op.ascii() };
        self.write(f, sign)
    }
}
