//! An answer as text, for the commands that only print it.

use super::{Difficulty, Solved, Want};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spelled<Text = String> {
    /// In minimal brackets, easiest first, with a space between.
    pub text: Text,
    pub difficulty: Option<Difficulty>,
}

impl Spelled {
    pub fn as_deref(&self) -> Spelled<&str> {
        Spelled { text: &self.text, difficulty: self.difficulty }
    }
}

impl<'a> Spelled<&'a str> {
    #[inline]
    pub fn keep(self, want: Want) -> Spelled<&'a str> {
        match want {
            Want::One => Spelled { text: self.solutions().next().unwrap_or_default(), ..self },
            Want::All => self,
        }
    }

    pub fn solutions(self) -> impl Iterator<Item = &'a str> {
        self.text.split_terminator(' ')
    }

    /// The same, and quicker to split.
    pub fn as_bytes(self) -> impl Iterator<Item = &'a [u8]> {
        self.text.as_bytes().split(|&byte| byte == b' ').filter(|solution| !solution.is_empty())
    }

    pub fn is_solvable(self) -> bool {
        !self.text.is_empty()
    }
}

impl From<&Solved> for Spelled {
    fn from(solved: &Solved) -> Spelled {
        let mut text = String::with_capacity(24 * solved.solutions.len());
        for solution in &solved.solutions {
            text.extend((!text.is_empty()).then_some(' '));
            solution.write_infix(&mut text, false).expect("a string takes any text");
        }
        Spelled { text, difficulty: solved.difficulty }
    }
}
