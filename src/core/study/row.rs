//! A puzzle with its solutions, as `find` and `export` give it.

use super::Found;

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub found: Found,
    /// ASCII in minimal brackets, easiest first.
    pub solutions: &'a [&'a [u8]],
}

impl Row<'_> {
    /// Empty if there is none.
    pub fn easiest(&self) -> &[u8] {
        self.solutions.first().copied().unwrap_or_default()
    }
}
