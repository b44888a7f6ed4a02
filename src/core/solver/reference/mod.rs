//! Two slow and obvious solvers to check the fast one against. They share no search code with it.

pub mod brute;
pub mod random;

use num_rational::Ratio;

use crate::math::{Op, Ops, Rules, Token};

/// The value of a well-formed postfix sequence, unless it divides by zero or breaks a rule.
pub fn evaluate(postfix: &[Token], rules: Rules, stack: &mut Vec<Ratio<i128>>) -> Option<Ratio<i128>> {
    stack.clear();
    for &token in postfix {
        let value = match token {
            Token::Number(number) => Ratio::from_integer(number.into()),
            Token::Op(op) => {
                let (right, left) = (stack.pop()?, stack.pop()?);
                match op {
                    Op::Mul if rules.ops == Ops::AddSub => return None,
                    Op::Div if rules.ops != Ops::All => return None,
                    Op::Add => left + right,
                    Op::Sub => left - right,
                    Op::Mul => left * right,
                    Op::Div if *right.numer() == 0 => return None,
                    Op::Div => left / right,
                }
            }
        };
        if rules.whole && !(value.is_integer() && *value.numer() >= 0) {
            return None;
        }
        stack.push(value);
    }
    stack.pop().filter(|_| stack.is_empty())
}
