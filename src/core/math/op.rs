//! The four operators.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of `+ - * /`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    /// `+`
    Add,
    /// `-`
    Sub,
    /// `*`
    Mul,
    /// `/`
    Div,
}

impl Op {
    /// Every operator, in the order of a keypad.
    pub const ALL: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

    /// The sign in plain text: `+ - * /`.
    pub const fn ascii(self) -> char {
        match self {
            Op::Add => '+',
            Op::Sub => '-',
            Op::Mul => '*',
            Op::Div => '/',
        }
    }

    /// The sign as a school book prints it: `+ − × ÷`.
    pub const fn symbol(self) -> char {
        match self {
            Op::Add => '+',
            Op::Sub => '−',
            Op::Mul => '×',
            Op::Div => '÷',
        }
    }

    /// The operator that a typed character stands for, in any accepted spelling.
    #[inline]
    pub fn from_char(typed: char) -> Option<Op> {
        match super::narrow(typed) {
            '+' => Some(Op::Add),
            '-' | '−' | '–' => Some(Op::Sub),
            '*' | 'x' | 'X' | '×' | '✕' | '·' | '⋅' => Some(Op::Mul),
            // Chinese input methods put the enumeration comma on the `/` key.
            '/' | '÷' | '、' | '､' => Some(Op::Div),
            _ => None,
        }
    }

    pub(crate) const fn is_additive(self) -> bool {
        matches!(self, Op::Add | Op::Sub)
    }

    /// Whether the operand needs brackets when it is itself the result of `inner`.
    /// On the right, `a+(b-c)` and `a*(b/c)` keep their value without them.
    pub(crate) const fn brackets(self, inner: Op, on_right: bool) -> bool {
        let takes_away = on_right & matches!(self, Op::Sub | Op::Div);
        if inner.is_additive() { takes_away | !self.is_additive() } else { takes_away & !self.is_additive() }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ascii().fmt(f)
    }
}
