//! Reads an expression as people type it.

use std::str::{Chars, FromStr};

use super::{Expr, Hand, Op, Rank};

pub const MAX_ANSWER_CHARS: usize = 1000;
pub const MAX_BRACKET_DEPTH: usize = 100;

/// Why a text is not an expression. `at` counts characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // Each message says what its variant means.
pub enum ParseError {
    #[error("the answer is empty")]
    Empty,
    #[error("the answer is longer than {MAX_ANSWER_CHARS} characters")]
    TooLong,
    #[error("brackets go more than {MAX_BRACKET_DEPTH} deep")]
    TooDeep,
    #[error("{found:?} at position {at} is not a card, a bracket or one of + - * /")]
    Unexpected { found: char, at: usize },
    #[error("{word:?} at position {at} is not a card; words and functions are not allowed")]
    Word { word: String, at: usize },
    #[error("{sign:?} at position {at} is not allowed; use only + - * /")]
    ForbiddenOperator { sign: String, at: usize },
    #[error("decimals are not allowed (position {at})")]
    Decimal { at: usize },
    #[error("the number at position {at} starts with a 0")]
    LeadingZero { at: usize },
    #[error("the number at position {at} is larger than any card")]
    TooLarge { at: usize },
    #[error("the minus sign at position {at} has no number before it; a card can't be made negative")]
    LeadingMinus { at: usize },
    #[error("a number is missing at position {at}")]
    MissingNumber { at: usize },
    #[error("an operator is missing at position {at}")]
    MissingOperator { at: usize },
    #[error("the bracket at position {at} is never closed")]
    Unclosed { at: usize },
    #[error("the bracket at position {at} closes nothing")]
    Unopened { at: usize },
    #[error("the bracket at position {opened} is closed by another kind at position {at}")]
    Mismatched { opened: usize, at: usize },
    #[error(
        "a multiplication implied after a division (position {at}) can be read in two ways; write the * or add brackets"
    )]
    AmbiguousDivision { at: usize },
    #[error("only a number may follow the = at position {at}")]
    AfterEquals { at: usize },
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

fn is_blank(typed: char) -> bool {
    typed.is_whitespace() || is_invisible(typed)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lexeme {
    Number(u32),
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
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<(), ParseError> {
        self.after_bracket = matches!(self.current, Lexeme::Close(_));
        (self.current, self.at) = self.lexer.next()?;
        Ok(())
    }

    fn sum(&mut self, depth: usize) -> Result<Expr, ParseError> {
        let mut sum = self.product(depth)?;
        while let Lexeme::Op(op @ (Op::Add | Op::Sub)) = self.current {
            self.advance()?;
            sum = Expr::join(sum, op, self.product(depth)?);
        }
        Ok(sum)
    }

    fn product(&mut self, depth: usize) -> Result<Expr, ParseError> {
        let mut product = self.operand(depth)?;
        let mut op = Op::Mul;
        loop {
            let at = self.at;
            match self.current {
                Lexeme::Op(written @ (Op::Mul | Op::Div)) => {
                    op = written;
                    self.advance()?;
                }
                Lexeme::Number(_) if !self.after_bracket => return Err(ParseError::MissingOperator { at }),
                Lexeme::Number(_) | Lexeme::Open(_) if op == Op::Div => {
                    return Err(ParseError::AmbiguousDivision { at });
                }
                // A bracket on either side implies multiplication.
                Lexeme::Number(_) | Lexeme::Open(_) => {}
                _ => return Ok(product),
            }
            product = Expr::join(product, op, self.operand(depth)?);
        }
    }

    fn operand(&mut self, depth: usize) -> Result<Expr, ParseError> {
        let opened = self.at;
        let operand = match self.current {
            Lexeme::Number(number) => Expr::Number(number),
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
        if text.len() > MAX_ANSWER_CHARS && text.chars().nth(MAX_ANSWER_CHARS).is_some() {
            return Err(ParseError::TooLong);
        }
        if text.chars().all(is_blank) {
            return Err(ParseError::Empty);
        }
        let mut lexer = Lexer { rest: text.chars(), taken: 0 };
        let (current, at) = lexer.next()?;
        let mut parser = Parser { lexer, current, at, after_bracket: false };
        let expr = parser.sum(0)?;
        match parser.current {
            Lexeme::End => Ok(expr),
            _ => Err(ParseError::Unopened { at: parser.at }),
        }
    }
}
