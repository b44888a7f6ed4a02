//! Prints answers by the million. They hold no text of a user's, so nothing in them needs quotes or escapes.

use std::fmt::{self, Write};

use crate::math::{Hand, Target, each_spelled_step, write_number};
use crate::solver::Difficulty;

#[derive(Default)]
pub struct Printer {
    pub bytes: Vec<u8>,
}

impl Write for Printer {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes.extend_from_slice(text.as_bytes());
        Ok(())
    }

    #[inline(always)]
    fn write_char(&mut self, letter: char) -> fmt::Result {
        if letter.is_ascii() {
            self.bytes.push(letter as u8);
            return Ok(());
        }
        self.write_str(letter.encode_utf8(&mut [0; 4]))
    }
}

impl Printer {
    pub fn with_capacity(bytes: usize) -> Printer {
        Printer { bytes: Vec::with_capacity(bytes) }
    }

    #[inline(always)]
    fn written(&mut self, write: impl FnOnce(&mut Printer) -> fmt::Result) -> &mut Printer {
        write(self).expect("memory takes any text");
        self
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Printer {
        self.written(|out| out.write_str(text))
    }

    #[inline(always)]
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Printer {
        self.written(|out| write_number(out, number.into()))
    }

    #[inline(always)]
    pub fn flag(&mut self, holds: bool) -> &mut Printer {
        if holds { self.text("true") } else { self.text("false") }
    }

    #[inline(always)]
    pub fn hand(&mut self, hand: Hand, between: &str) -> &mut Printer {
        let (first, rest) = hand.numbers().split_first().expect("a hand has numbers");
        rest.iter().fold(self.number(*first), |out, &number| out.text(between).number(number))
    }

    pub fn target(&mut self, target: Target) -> &mut Printer {
        if target.get() < 0 { self.text("-") } else { self }.number(target.get().unsigned_abs())
    }

    /// Solutions that spaces set apart, with something else between them.
    #[inline(always)]
    pub fn solutions(&mut self, mut solutions: &[u8], between: &str) -> &mut Printer {
        while let Some(space) = solutions.iter().position(|&byte| byte == b' ') {
            self.bytes.extend_from_slice(&solutions[..space]);
            self.text(between);
            solutions = &solutions[space + 1..];
        }
        self.bytes.extend_from_slice(solutions);
        self
    }

    /// The steps of a solution, each between `before` and `after`, and with `between` from one to the next.
    #[inline(always)]
    pub fn steps(&mut self, solution: &[u8], [before, between, after]: [&str; 3]) -> &mut Printer {
        let start = self.bytes.len();
        each_spelled_step(solution, |step| {
            if self.bytes.len() > start {
                self.text(between);
            }
            self.text(before).written(|out| step.write(out, step.op.ascii())).text(after);
        });
        self
    }

    /// As a float prints, with `if_whole` after a whole number.
    #[inline(always)]
    pub fn seconds(&mut self, difficulty: Difficulty, if_whole: &str) -> &mut Printer {
        let hundredths = difficulty.hundredths();
        self.number(hundredths / 100);
        match (hundredths / 10 % 10, hundredths % 10) {
            (0, 0) => self.text(if_whole),
            (tenths, 0) => self.text(".").number(tenths),
            (tenths, last) => self.text(".").number(tenths).number(last),
        }
    }

    /// Opens an object.
    pub fn json_puzzle(&mut self, hand: Hand, target: Target) -> &mut Printer {
        self.text("{\"cards\":[").hand(hand, ",").text("],\"target\":").target(target)
    }

    pub fn json_solutions(&mut self, solutions: &[u8]) -> &mut Printer {
        match solutions {
            [] => self.text("\"solutions\":[]"),
            _ => self.text("\"solutions\":[\"").solutions(solutions, "\",\"").text("\"]"),
        }
    }

    pub fn json_rating(&mut self, difficulty: Option<Difficulty>) -> &mut Printer {
        let Some(difficulty) = difficulty else { return self.text(",\"seconds\":null,\"level\":null") };
        self.text(",\"seconds\":").seconds(difficulty, ".0");
        self.text(",\"level\":\"").text(difficulty.level().name()).text("\"");
        if difficulty.is_extrapolated() { self.text(",\"extrapolated\":true") } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_are_printed_as_json_and_display_print_them() {
        for difficulty in (0..70_000).map(Difficulty::from_hundredths) {
            let printed = |if_whole| Printer::default().seconds(difficulty, if_whole).bytes.clone();
            assert_eq!(printed(".0"), serde_json::to_vec(&difficulty.seconds()).unwrap());
            assert_eq!(printed(""), difficulty.seconds().to_string().into_bytes());
        }
    }
}
