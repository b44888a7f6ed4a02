//! Reads an expression as people type it.

use std::str::{Chars, FromStr};

use super::working::read_value;
use super::{Equation, Expr, Hand, LeadingMinus, Op, Rank, Signed, Value};
use crate::i18n::{Say, escaped, msg, with_messages};

pub const MAX_ANSWER_CHARS: usize = 1000;
pub const MAX_BRACKET_DEPTH: usize = 100;

with_messages! {
    /// Why a text is not an expression. `at` counts characters from 1.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[allow(missing_docs)] // The names and their messages say what the variants mean.
    #[error("{}", self.message())]
    pub enum ParseError {
        Empty => msg!("answer-empty"),
        TooLong => msg!("answer-too-long", most = MAX_ANSWER_CHARS),
        TooDeep => msg!("answer-too-deep", most = MAX_BRACKET_DEPTH),
        Unexpected { found: char, at: usize } => msg!("answer-unexpected", found = escaped(found), at),
        Word { word: String, at: usize } => msg!("answer-word", word = escaped(word), at),
        ForbiddenOperator { sign: String, at: usize } => msg!("answer-forbidden-operator", sign = escaped(sign), at),
        Decimal { at: usize } => msg!("answer-decimal", at),
        LeadingZero { at: usize } => msg!("answer-leading-zero", at),
        TooLarge { at: usize } => msg!("answer-too-large", at),
        LeadingMinus { at: usize } => msg!("answer-leading-minus", at),
        MissingNumber { at: usize } => msg!("answer-missing-number", at),
        MissingOperator { at: usize } => msg!("answer-missing-operator", at),
        Unclosed { at: usize } => msg!("answer-unclosed", at),
        Unopened { at: usize } => msg!("answer-unopened", at),
        Mismatched { opened: usize, at: usize } => msg!("answer-mismatched", opened, at),
        AmbiguousDivision { at: usize } => msg!("answer-ambiguous-division", at),
        AfterEquals { at: usize } => msg!("answer-after-equals", at),
    }
}

/// The ASCII twin of a full-width character; any other is unchanged.
#[inline]
pub fn narrow(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match typed {
        '！'..='～' => char::from((u32::from(typed) - FULL_WIDTH_OFFSET) as u8),
        '\u{3000}' => ' ',
        _ => typed,
    }
}

/// Marks of direction, joining and style, which come along when text is pasted.
pub(super) fn is_invisible(typed: char) -> bool {
    matches!(
        typed,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}'
    )
}

pub(super) fn is_blank(typed: char) -> bool {
    typed.is_whitespace() || is_invisible(typed)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lexeme {
    Number(u32),
    /// The result of this earlier step, in an answer in steps.
    Result(u16),
    Op(Op),
    /// Holds the bracket that would close it.
    Open(char),
    Close(char),
    End,
}

#[derive(Clone)]
struct Lexer<'a> {
    rest: Chars<'a>,
    taken: usize,
}

impl Lexer<'_> {
    fn peek(&self) -> Option<char> {
        self.rest.clone().next().map(narrow)
    }

    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let next = self.peek().filter(|&next| wanted(next))?;
        self.rest.next();
        self.taken += 1;
        Some(next)
    }

    /// The next lexeme and its position.
    #[inline]
    fn next(&mut self) -> Result<(Lexeme, usize), ParseError> {
        // Plain ASCII signs and numbers up to 99 are nearly all that a file of answers holds.
        let text = self.rest.as_str();
        let digit = |byte: &u8| u32::from(byte - b'0');
        let (lexeme, length) = match text.as_bytes() {
            [b'(', ..] => (Lexeme::Open(')'), 1),
            [b')', ..] => (Lexeme::Close(')'), 1),
            [b'+', ..] => (Lexeme::Op(Op::Add), 1),
            [b'-', ..] => (Lexeme::Op(Op::Sub), 1),
            [b'*', b' '..=b'(' | b'0'..=b'9', ..] => (Lexeme::Op(Op::Mul), 1),
            [b'/', b' '..=b'(' | b'0'..=b'9', ..] => (Lexeme::Op(Op::Div), 1),
            [ones @ b'0'..=b'9', b' '..=b'/', ..] => (Lexeme::Number(digit(ones)), 1),
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', b' '..=b'/', ..] => {
                (Lexeme::Number(digit(tens) * 10 + digit(ones)), 2)
            }
            _ => return self.next_of_any_kind(),
        };
        self.rest = text[length..].chars();
        self.taken += length;
        Ok((lexeme, self.taken + 1 - length))
    }

    fn next_of_any_kind(&mut self) -> Result<(Lexeme, usize), ParseError> {
        while self.take_if(is_blank).is_some() {}
        let at = self.taken + 1;
        let Some(first) = self.take_if(|_| true) else {
            return Ok((Lexeme::End, at));
        };
        let forbidden = |sign: String| Err(ParseError::ForbiddenOperator { sign, at });
        let lexeme = match first {
            '0'..='9' => self.number(first, at)?,
            '(' => Lexeme::Open(')'),
            '[' => Lexeme::Open(']'),
            '{' => Lexeme::Open('}'),
            '【' => Lexeme::Open('】'),
            ')' | ']' | '}' | '】' => Lexeme::Close(first),
            '=' => self.after_equals(at)?,
            '.' if self.peek().is_some_and(|c| c.is_ascii_digit()) => return Err(ParseError::Decimal { at }),
            '^' | '!' | '%' | '√' | '²' | '³' => return forbidden(first.into()),
            '*' | '/' if self.peek() == Some(first) => return forbidden(String::from_iter([first; 2])),
            _ => match Op::from_char(first) {
                Some(op) => Lexeme::Op(op),
                None if first.is_ascii_alphabetic() => self.letter(first, at)?,
                None => return Err(ParseError::Unexpected { found: first, at }),
            },
        };
        Ok((lexeme, at))
    }

    fn number(&mut self, first: char, at: usize) -> Result<Lexeme, ParseError> {
        let digit = |c: char| u32::from(c) - u32::from('0');
        let mut number = digit(first);
        while let Some(next) = self.take_if(|c| c.is_ascii_digit()) {
            if number == 0 {
                return Err(ParseError::LeadingZero { at });
            }
            number = number * 10 + digit(next);
            if number > Hand::MAX_NUMBER {
                return Err(ParseError::TooLarge { at });
            }
        }
        Ok(Lexeme::Number(number))
    }

    fn letter(&mut self, first: char, at: usize) -> Result<Lexeme, ParseError> {
        // An x is a times sign, so `KxQ` is no word.
        let continues_word = |c: char| c.is_ascii_alphabetic() && Op::from_char(c).is_none();
        if let Some(rank) = Rank::from_letter(first)
            && !self.peek().is_some_and(continues_word)
        {
            return Ok(Lexeme::Number(rank.get()));
        }
        let mut word = String::from(first);
        word.extend(std::iter::from_fn(|| self.take_if(|c| c.is_ascii_alphabetic())));
        Err(ParseError::Word { word, at })
    }

    /// Passes over what the player says the value is: nothing, `24`, `-3`, `24.5` or `49/2`.
    fn after_equals(&mut self, at: usize) -> Result<Lexeme, ParseError> {
        let claim: String = self.rest.by_ref().map(narrow).collect();
        let claim = claim.trim_matches(is_blank);
        let unsigned = claim.strip_prefix(['-', '−', '–']).unwrap_or(claim);
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        if claim.is_empty() || unsigned.splitn(2, ['.', '/']).all(is_digits) {
            Ok(Lexeme::End)
        } else {
            Err(ParseError::AfterEquals { at })
        }
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    current: Lexeme,
    at: usize,
    after_bracket: bool,
    /// The steps above this one, in an answer in steps.
    earlier: &'a mut [Equation],
    minus: LeadingMinus,
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<(), ParseError> {
        self.after_bracket = matches!(self.current, Lexeme::Close(_));
        (self.current, self.at) = match self.take_result() {
            Some(result) => result,
            None => self.lexer.next()?,
        };
        Ok(())
    }

    /// An earlier result goes before cards that are written alike: the cards can still do whatever it could.
    #[inline]
    fn take_result(&mut self) -> Option<(Lexeme, usize)> {
        if self.earlier.is_empty() {
            return None;
        }
        while self.lexer.take_if(is_blank).is_some() {}
        let (text, is_first) = (self.lexer.rest.as_str(), self.current == Lexeme::End);
        let may_be_negative = is_first || matches!(self.current, Lexeme::Op(_) | Lexeme::Open(_));
        let (lexeme, rest) = read_value(text).find_map(|(value, rest)| {
            let written = &text[..text.len() - rest.len()];
            let is_signed = written.starts_with(|c| Op::from_char(c).is_some());
            // `8/2` is a division even if a step gave 4, and so is `8/3` where it is all of a step.
            let is_division = written.contains(|c| Op::from_char(c) == Some(Op::Div))
                && (!is_in_lowest_terms(written, value) || is_first && rest.chars().all(is_blank));
            if is_division || is_signed && (!may_be_negative || value.numerator() == 0) {
                return None;
            }
            let gives_it = |step: &Equation| step.claims.stated == Some(value);
            if let Some(step) = self.earlier.iter().rposition(|step| step.taken_by.is_none() && gives_it(step)) {
                self.earlier[step].taken_by = Some(self.earlier.len());
                return Some((Lexeme::Result(step as u16), rest));
            }
            // Where the result `2.0` went in the place of a card 2, that card goes in its place.
            let card = u32::try_from(value.numerator()).ok().filter(|_| value.is_whole())?;
            (written.contains(['.', '．']) && self.earlier.iter().any(gives_it)).then_some((Lexeme::Number(card), rest))
        })?;
        let at = self.lexer.taken + 1;
        self.lexer.taken += text[..text.len() - rest.len()].chars().count();
        self.lexer.rest = rest.chars();
        Some((lexeme, at))
    }

    fn sum(&mut self, depth: usize) -> Result<Signed, ParseError> {
        let mut sum = self.product(depth)?;
        while let Lexeme::Op(op @ (Op::Add | Op::Sub)) = self.current {
            self.advance()?;
            sum = sum.join(op, self.product(depth)?);
        }
        Ok(sum)
    }

    fn product(&mut self, depth: usize) -> Result<Signed, ParseError> {
        let mut product = self.operand(depth)?;
        let mut op = Op::Mul;
        loop {
            let at = self.at;
            match self.current {
                Lexeme::Op(written @ (Op::Mul | Op::Div)) => {
                    op = written;
                    self.advance()?;
                }
                Lexeme::Number(_) | Lexeme::Result(_) if !self.after_bracket => {
                    return Err(ParseError::MissingOperator { at });
                }
                Lexeme::Number(_) | Lexeme::Result(_) | Lexeme::Open(_) if op == Op::Div => {
                    return Err(ParseError::AmbiguousDivision { at });
                }
                // A bracket on either side implies multiplication.
                Lexeme::Number(_) | Lexeme::Result(_) | Lexeme::Open(_) => {}
                _ => return Ok(product),
            }
            product = product.join(op, self.operand(depth)?);
        }
    }

    fn operand(&mut self, depth: usize) -> Result<Signed, ParseError> {
        let opened = self.at;
        let operand = match self.current {
            Lexeme::Number(number) => Signed { expr: Expr::Number(number), is_negated: false },
            Lexeme::Result(step) => self.earlier[usize::from(step)].sum.clone(),
            Lexeme::Open(_) if depth == MAX_BRACKET_DEPTH => return Err(ParseError::TooDeep),
            Lexeme::Open(closer) => {
                self.advance()?;
                let inside = self.sum(depth + 1)?;
                match self.current {
                    Lexeme::Close(found) if found == closer => inside,
                    Lexeme::Close(_) => return Err(ParseError::Mismatched { opened, at: self.at }),
                    _ => return Err(ParseError::Unclosed { at: opened }),
                }
            }
            Lexeme::Op(Op::Sub) if self.minus == LeadingMinus::Allowed => {
                self.advance()?;
                if matches!(self.current, Lexeme::Op(_)) {
                    return Err(ParseError::MissingNumber { at: self.at });
                }
                return self.operand(depth).map(Signed::negated);
            }
            Lexeme::Op(Op::Sub) => return Err(ParseError::LeadingMinus { at: self.at }),
            _ => return Err(ParseError::MissingNumber { at: self.at }),
        };
        self.advance()?;
        Ok(operand)
    }
}

impl FromStr for Expr {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Expr, ParseError> {
        read_expression(text, LeadingMinus::Refused).map(|signed| signed.expr)
    }
}

pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_ANSWER_CHARS && text.chars().nth(MAX_ANSWER_CHARS).is_some()
}

pub fn read_expression(text: &str, minus: LeadingMinus) -> Result<Signed, ParseError> {
    if is_too_long(text) {
        return Err(ParseError::TooLong);
    }
    if text.chars().all(is_blank) {
        return Err(ParseError::Empty);
    }
    read_step(text, 0, &mut [], minus)
}

/// Reads an expression that comes after `offset` characters, and marks the results of `earlier` that it takes.
pub(super) fn read_step(
    text: &str,
    offset: usize,
    earlier: &mut [Equation],
    minus: LeadingMinus,
) -> Result<Signed, ParseError> {
    let lexer = Lexer { rest: text.chars(), taken: offset };
    let mut parser = Parser { lexer, current: Lexeme::End, at: 0, after_bracket: false, earlier, minus };
    parser.advance()?;
    let expr = parser.sum(0)?;
    match parser.current {
        Lexeme::End => Ok(expr),
        _ => Err(ParseError::Unopened { at: parser.at }),
    }
}

/// Whether `written` is the fraction `value` as it prints, and not a division that comes to the same.
fn is_in_lowest_terms(written: &str, value: Value) -> bool {
    let above = read_value(written).last();
    !value.is_whole() && above.is_some_and(|(above, _)| above.numerator() == value.numerator())
}
