//! Prints answers by the million. They hold no text of a user's, so nothing in them needs quotes or escapes.

use std::fmt::{self, Write};

use serde_json::value::RawValue;

use super::Difficulty;
use crate::math::{Hand, Op, Target, each_spelled_step, fold_spelling, write_number};

/// What sets solutions or steps apart.
pub const IN_JSON: [&str; 3] = ["\"", ",", "\""];
pub const IN_CELL: [&str; 3] = ["", "; ", ""];

/// What the JSON of an answer says besides its solutions.
#[derive(Clone, Copy)]
pub struct AnswerJson<'a> {
    pub hand: Hand,
    pub target: Target,
    /// The line of a batch, and the ID that it gives.
    pub line: Option<u64>,
    pub id: Option<&'a RawValue>,
    /// `None` when the random solver gave up.
    pub solvable: Option<bool>,
    pub source: &'static str,
    pub difficulty: Option<Difficulty>,
}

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
        let number = number.into();
        if number >= 100 {
            return self.written(|out| write_number(out, number));
        }
        // Both digits are written and one is cut off, which spares a branch that is often mispredicted.
        let (digits, is_short) = ([b'0' + number as u8 / 10, b'0' + number as u8 % 10], usize::from(number < 10));
        self.bytes.extend_from_slice(&[digits[is_short], digits[1]]);
        self.bytes.truncate(self.bytes.len() - is_short);
        self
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

    #[inline]
    pub fn target(&mut self, target: Target) -> &mut Printer {
        if target.get() < 0 { self.text("-") } else { self }.number(target.get().unsigned_abs())
    }

    /// Each solution between `before` and `after`, and with `between` from one to the next.
    #[inline(always)]
    pub fn solutions<'a>(&mut self, solutions: impl Iterator<Item = &'a [u8]>, around: [&str; 3]) -> &mut Printer {
        let ([before, between, after], start) = (around, self.bytes.len());
        for solution in solutions {
            self.text(before).bytes.extend_from_slice(solution);
            self.text(after).text(between);
        }
        self.bytes.truncate(self.bytes.len().saturating_sub(between.len()).max(start));
        self
    }

    /// The steps of a solution, set apart likewise.
    #[inline(always)]
    pub fn steps(&mut self, solution: &[u8], [before, between, after]: [&str; 3]) -> &mut Printer {
        let start = self.bytes.len();
        // Nearly all solutions stay in small whole numbers, which are worked out and printed sooner than values.
        let plain_step = |left: u32, op: Op, right: u32| {
            let quotient = left.checked_div(right).filter(|quotient| quotient * right == left);
            let results = [left.checked_add(right), left.checked_sub(right), left.checked_mul(right), quotient];
            let result = results[op as usize]?;
            if self.bytes.len() > start {
                self.text(between);
            }
            self.text(before).number(left).bytes.extend_from_slice(&[b' ', op.ascii() as u8, b' ']);
            self.number(right).text(" = ").number(result).text(after);
            Some(result)
        };
        if fold_spelling(solution, |number| number, plain_step).is_some() {
            return self;
        }
        self.bytes.truncate(start);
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

    /// The keys of an answer in `solve`, `batch` and `/api/solve`, without the braces.
    #[inline]
    pub fn json_answer<'a>(
        &mut self,
        answer: AnswerJson<'_>,
        solutions: impl Iterator<Item = &'a [u8]>,
    ) -> &mut Printer {
        self.json_puzzle(answer.hand, answer.target);
        if let Some(line) = answer.line {
            self.text(",\"line\":").number(line);
        }
        if let Some(id) = answer.id {
            self.text(",\"id\":").text(id.get());
        }
        match answer.solvable {
            Some(solvable) => self.text(",\"solvable\":").flag(solvable),
            None => self.text(",\"solvable\":null"),
        };
        self.text(",\"source\":\"")
            .text(answer.source)
            .text("\",")
            .json_solutions(solutions)
            .json_rating(answer.difficulty)
    }

    pub fn json_puzzle(&mut self, hand: Hand, target: Target) -> &mut Printer {
        self.text("\"cards\":[").hand(hand, ",").text("],\"target\":").target(target)
    }

    pub fn json_solutions<'a>(&mut self, solutions: impl Iterator<Item = &'a [u8]>) -> &mut Printer {
        self.text("\"solutions\":[").solutions(solutions, IN_JSON).text("]")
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
    use crate::math::Expr;

    #[test]
    fn numbers_are_printed_as_display_prints_them() {
        for number in 0..1200u32 {
            assert_eq!(Printer::default().number(number).bytes, number.to_string().into_bytes());
        }
    }

    #[test]
    fn steps_are_printed_as_display_prints_them_whatever_their_values() {
        for text in ["9+5*(11-8)", "12/6*0", "8/(3-8/3)", "1+2-7+4", "1000000*1000000/5", "7"] {
            let steps = text.parse::<Expr>().unwrap().steps().unwrap();
            let expected = Vec::from_iter(steps.iter().map(|step| format!("<{step}>"))).join(",");
            let mut out = Printer::default();
            out.text("=").steps(text.as_bytes(), ["<", ",", ">"]);
            assert_eq!(out.bytes, format!("={expected}").into_bytes(), "{text}");
        }
    }

    #[test]
    fn seconds_are_printed_as_json_and_display_print_them() {
        for difficulty in (0..70_000).map(Difficulty::from_hundredths) {
            let printed = |if_whole| Printer::default().seconds(difficulty, if_whole).bytes.clone();
            assert_eq!(printed(".0"), serde_json::to_vec(&difficulty.seconds()).unwrap());
            assert_eq!(printed(""), difficulty.seconds().to_string().into_bytes());
        }
    }
}
