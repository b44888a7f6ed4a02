//! A short cut for the line that files have by the million: `{"cards": [3, 3, 8, 8], "target": 24, "answer": "…"}`.
//!
//! It leaves anything else, and every error, to the general reader in `record`.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::record::Record;
use crate::math::{Hand, Target, TypedHand};

pub fn read_usual_record(line: &str) -> Option<Record<'_>> {
    let mut text = Scanner { line, at: 0 };
    let (mut hand, mut target, mut answer) = (None, None, None);
    text.sign(b'{')?;
    loop {
        text.skip_spaces();
        if hand.is_none() && (text.take("\"cards\":") || text.take("\"nums\":")) {
            hand = Some(text.hand()?);
        } else if target.is_none() && text.take("\"target\":") {
            target = Some(Target::new(text.number()?.into()).ok()?);
        } else if answer.is_none() && text.take("\"answer\":") {
            answer = Some(text.string()?);
        } else {
            return None;
        }
        if text.sign(b',').is_none() {
            break;
        }
    }
    text.sign(b'}')?;
    (text.at == line.len()).then_some(Record { hand: Ok(TypedHand { hand: hand?, target }), answer, id: None })
}

struct Scanner<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a [u8] {
        self.line.as_bytes().get(self.at..).unwrap_or_default()
    }

    fn skip_spaces(&mut self) {
        self.at += self.rest().iter().take_while(|&&byte| byte == b' ').count();
    }

    #[inline]
    fn take(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word.as_bytes());
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn sign(&mut self, sign: u8) -> Option<()> {
        self.skip_spaces();
        (self.rest().first() == Some(&sign)).then(|| self.at += 1)
    }

    /// Up to nine digits. The caller stumbles on whatever else the number has.
    fn number(&mut self) -> Option<u32> {
        self.skip_spaces();
        let digits = self.rest().iter().take(9).take_while(|byte| byte.is_ascii_digit());
        let (count, number) =
            digits.fold((0, 0), |(count, number), digit| (count + 1, number * 10 + u32::from(digit - b'0')));
        let is_json = count == 1 || count > 1 && !self.rest().starts_with(b"0");
        self.at += count;
        is_json.then_some(number)
    }

    fn hand(&mut self) -> Option<Hand> {
        let mut numbers = ArrayVec::<u32, { Hand::MAX_SIZE }>::new();
        self.sign(b'[')?;
        while numbers.is_empty() || self.sign(b',').is_some() {
            numbers.try_push(self.number()?).ok()?;
        }
        self.sign(b']')?;
        Hand::new(&numbers).ok()
    }

    fn string(&mut self) -> Option<Cow<'a, str>> {
        self.sign(b'"')?;
        let start = self.at;
        let length = memchr::memchr2(b'"', b'\\', self.rest())?;
        let (plain, after) = self.line.get(start..)?.split_at(length);
        if after.starts_with('"') {
            self.at += length + 1;
            return plain.bytes().min().is_none_or(|lowest| lowest >= b' ').then_some(plain.into());
        }
        let mut strings = serde_json::Deserializer::from_str(self.line.get(start - 1..)?).into_iter::<String>();
        let unescaped = strings.next()?.ok()?;
        self.at += strings.byte_offset() - 1;
        Some(unescaped.into())
    }
}

#[cfg(test)]
mod tests {
    use super::super::Size;
    use super::super::record::read_any_record;
    use super::read_usual_record;

    #[test]
    fn the_short_cut_agrees_with_the_general_reader_after_any_one_edit() {
        let lines = [
            r#"{"cards": [3, 10, 0, 1000000], "target": 999999999, "answer": "8÷3"}"#,
            r#"{"answer":"a\\times \"b\"\n\u00d7","nums":[1,2,3,4,5,6]}"#,
        ];
        for line in lines {
            assert!(read_usual_record(line).is_some());
            for (at, letter) in line.char_indices() {
                for put in ["", " ", "\t", "0", "1", "-", ".0", "e1", ",", ",7", "\"", "\\", "]", "}", "é"] {
                    for rest in [&line[at..], &line[at + letter.len_utf8()..]] {
                        let edited = format!("{}{put}{rest}", &line[..at]);
                        let Some(quick) = read_usual_record(&edited) else { continue };
                        let general = read_any_record(&edited, Size::Any).expect(&edited);
                        assert_eq!((quick.hand, quick.answer), (general.hand, general.answer), "{edited}");
                    }
                }
            }
        }
    }
}
