//! The minimal spelling as the solver writes and stores it, for the commands that print a great many.

use std::fmt::{self, Write};

use super::{Expr, Op, Step, Value};

/// Writes a number in a tenth of the time that `write!` takes.
#[inline(always)]
pub fn write_number(out: &mut impl Write, number: u64) -> fmt::Result {
    #[inline(never)]
    fn write_leading(out: &mut impl Write, number: u64) -> fmt::Result {
        write_number(out, number)
    }
    let digit = |number: u64| char::from(b'0' + (number % 10) as u8);
    if number >= 100 {
        write_leading(out, number / 100)?;
    }
    if number >= 10 {
        out.write_char(digit(number / 10))?;
    }
    out.write_char(digit(number))
}

/// Reads a minimal spelling from the numbers up, without a tree. What people type is for `Expr::from_str`.
#[inline(always)]
pub fn fold_spelling<T>(text: &[u8], number: impl Fn(u32) -> T, join: impl FnMut(T, Op, T) -> Option<T>) -> Option<T> {
    let mut reader = Reader { rest: text, number, join };
    reader.sum().filter(|_| reader.rest.is_empty())
}

pub fn read_spelling(text: &[u8]) -> Option<Expr> {
    fold_spelling(text, Expr::Number, |left, op, right| Some(Expr::join(left, op, right)))
}

/// Visits the steps of a minimal spelling in order. `None` if it has no value.
pub fn each_spelled_step(text: &[u8], mut visit: impl FnMut(Step)) -> Option<Value> {
    fold_spelling(text, Value::from, |left, op, right| {
        let result = left.apply(op, right).ok()?;
        visit(Step { left, op, right, result });
        Some(result)
    })
}

struct Reader<'a, Number, Join> {
    rest: &'a [u8],
    number: Number,
    join: Join,
}

impl<T, Number: Fn(u32) -> T, Join: FnMut(T, Op, T) -> Option<T>> Reader<'_, Number, Join> {
    fn sum(&mut self) -> Option<T> {
        let mut sum = self.product()?;
        while let Some(op) = self.sign([Op::Add, Op::Sub]) {
            let term = self.product()?;
            sum = (self.join)(sum, op, term)?;
        }
        Some(sum)
    }

    #[inline(always)]
    fn product(&mut self) -> Option<T> {
        let mut product = self.factor()?;
        while let Some(op) = self.sign([Op::Mul, Op::Div]) {
            let factor = self.factor()?;
            product = (self.join)(product, op, factor)?;
        }
        Some(product)
    }

    #[inline(always)]
    fn factor(&mut self) -> Option<T> {
        let mut number = match self.rest.split_off_first()? {
            b'(' => return self.sum().filter(|_| self.rest.split_off_first() == Some(&b')')),
            &first => char::from(first).to_digit(10)?,
        };
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            (number, self.rest) = (number.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?, rest);
        }
        Some((self.number)(number))
    }

    #[inline(always)]
    fn sign(&mut self, among: [Op; 2]) -> Option<Op> {
        let (&next, rest) = self.rest.split_first()?;
        among.into_iter().find(|op| op.ascii() == char::from(next)).inspect(|_| self.rest = rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_display_writes_them() {
        for number in (0..1200).chain([10_000, 100_005, 1_000_000_000, u64::MAX]) {
            let mut text = String::new();
            write_number(&mut text, number).unwrap();
            assert_eq!(text, number.to_string());
        }
    }

    #[test]
    fn a_spelling_reads_as_the_full_parser_reads_it() {
        for text in ["7", "8/(3-8/3)", "1+2-3+4", "12/6*1000000/5", "(1-5)*(2+3*(4-9))", "2*3+4*5-6/7"] {
            let (expr, mut steps): (Expr, _) = (text.parse().unwrap(), Vec::new());
            assert_eq!(each_spelled_step(text.as_bytes(), |step| steps.push(step)), expr.value().ok());
            assert_eq!(Ok(steps), expr.steps());
            assert_eq!(read_spelling(text.as_bytes()), Some(expr));
        }
        for text in ["", "1+", "(1+2", "1+2)", "1 2", "99999999999"] {
            assert_eq!(read_spelling(text.as_bytes()), None, "{text}");
        }
    }
}
