//! Reads a hand as people type it: `8 9 J 5`, `♠8，♥9，J，5`, `[8, 9, 11, 5]`, `3388`, `1 2 3 4 = 10`.

use std::borrow::Cow;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::parse::is_invisible;
use super::{Hand, Rank, Target, TargetError, narrow};
use crate::i18n::{Say, escaped, msg, with_messages};

/// A hand with the target that was written after it, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedHand {
    pub hand: Hand,
    pub target: Option<Target>,
}

/// Checking needs no search, so an answer can be checked against more numbers than a [`Hand`] holds.
pub const MAX_CHECKED: usize = 16;

type Numbers = ArrayVec<u32, MAX_CHECKED>;

/// Like [`TypedHand`], with up to [`MAX_CHECKED`] numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedNumbers {
    pub numbers: Numbers,
    pub target: Option<Target>,
}

with_messages! {
    /// Why a text is not a hand. A variant's text is the start of the word at fault.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[allow(missing_docs)] // The names and their messages say what the variants mean.
    #[error("{}", self.message())]
    pub enum HandTextError {
        Empty => msg!("hand-empty"),
        Size(size: usize) => msg!("hand-size", size),
        NotACard(word: String) => msg!("hand-not-a-card", word = escaped(word)),
        TooLarge(word: String) => msg!("hand-too-large", word = escaped(word)),
        Negative(word: String) => msg!("hand-negative", word = escaped(word)),
        Ambiguous(word: String) => msg!("hand-ambiguous", word = escaped(word)),
        Brackets => msg!("hand-brackets"),
        #[error(transparent)]
        Target(#[from] cause: TargetError) => cause.message(),
        UnwantedTarget => msg!("hand-unwanted-target"),
        CheckedSize(size: usize) => msg!("hand-checked-size", most = MAX_CHECKED, size),
    }
}

const BRACKETS: [(char, char); 4] = [('[', ']'), ('(', ')'), ('{', '}'), ('【', '】')];
/// Enough of a word to find it by, however long the line.
const QUOTED_CHARS: usize = 24;

fn is_suit(c: char) -> bool {
    ('♠'..='♧').contains(&c)
}

/// Quotes count, since a list printed by a program has them: `['8', '9', 'J', '5']`.
fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '"' | '\'' | '、' | '､' | '“' | '”' | '‘' | '’') || c.is_whitespace() || is_suit(c)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn quoted(word: &str) -> String {
    word.chars().take(QUOTED_CHARS).collect()
}

/// The text as it looks: full-width characters narrowed, and the invisible ones that come with pasting dropped.
pub fn as_it_looks(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect()
}

/// The words of a text that has been through [`as_it_looks`].
pub fn hand_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A whole number that a spreadsheet or a program wrote as `8.0` or `1.10e+01`, in plain digits. Any other word stays.
fn without_zero_decimals(word: &str) -> Cow<'_, str> {
    let Some((whole, rest)) = word.split_once('.') else { return word.into() };
    let (decimals, exponent) = match rest.split_once(['e', 'E']) {
        Some((decimals, exponent)) => (decimals, exponent.parse::<u8>().ok().map(usize::from)),
        // Half the world reads `1.000` as a thousand.
        None => (rest, (rest != "000").then_some(0)),
    };
    match exponent {
        Some(places)
            if is_digits(decimals)
                && is_digits(whole.trim_start_matches('-'))
                && decimals.trim_end_matches('0').len() <= places =>
        {
            format!("{whole}{decimals:0<places$.places$}").into()
        }
        _ => word.into(),
    }
}

/// The number that one word stands for.
pub fn read_card(word: &str) -> Result<u32, HandTextError> {
    if let [letter] = word.as_bytes()
        && let Some(rank) = Rank::from_letter(char::from(*letter))
    {
        return Ok(rank.get());
    }
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Ok(u32::from(digit - b'0'));
    }
    let digits = &*without_zero_decimals(word);
    if !is_digits(digits) {
        return Err(if digits.strip_prefix(['-', '−', '–']).is_some_and(is_digits) {
            HandTextError::Negative(quoted(word))
        } else if digits.strip_suffix(".000").is_some_and(is_digits) {
            HandTextError::Ambiguous(quoted(word))
        } else {
            HandTextError::NotACard(quoted(word))
        });
    }
    // `08` is a padded 8, but `00` and `050` are the tail of a number that a comma has cut in two.
    if digits.starts_with('0') && (digits.len() > 2 || digits == "00") {
        return Err(HandTextError::Ambiguous(quoted(word)));
    }
    let number = digits.parse().ok().filter(|&number| number <= Hand::MAX_NUMBER);
    number.ok_or_else(|| HandTextError::TooLarge(quoted(word)))
}

/// A target, also as a spreadsheet writes it: `24.0`.
pub fn read_target(text: &str) -> Result<Target, TargetError> {
    if let Ok(number) = text.parse() {
        return Target::new(number);
    }
    let text = as_it_looks(text);
    let text = without_zero_decimals(text.trim());
    text.parse().map_or_else(|_| text.parse(), Target::new)
}

/// Splits `cards = N`, `cards -> N`, `cards => N` or `cards → N`.
fn split_target(text: &str) -> (&str, Option<&str>) {
    let Some(at) = text.find(['=', '>', '→']) else { return (text, None) };
    let (cards, rest) = text.split_at(at);
    match (cards.strip_suffix('-'), rest.strip_prefix('>')) {
        (Some(cards), Some(target)) => (cards, Some(target)),
        _ => match ["=>", "=", "→"].iter().find_map(|arrow| rest.strip_prefix(arrow)) {
            Some(target) => (cards, Some(target)),
            None => (text, None),
        },
    }
}

fn without_brackets(text: &str) -> Result<&str, HandTextError> {
    let text = text.trim_matches(is_separator);
    for (open, close) in BRACKETS {
        match (text.strip_prefix(open), text.ends_with(close)) {
            (Some(rest), _) if rest.contains(close) => return Ok(rest.strip_suffix(close).unwrap_or(text)),
            (Some(_), _) => return Err(HandTextError::Brackets),
            (None, true) if !text.contains(open) => return Err(HandTextError::Brackets),
            (None, _) => {}
        }
    }
    Ok(text)
}

/// Finds a `1,500` among numbers that spaces or semicolons set apart: it may be one number or two.
fn comma_inside_number(cards: &str) -> Option<&str> {
    if !cards.contains(',') {
        return None;
    }
    let is_grouped = |piece: &&str| {
        piece.split_once(',').is_some_and(|(head, tail)| {
            is_digits(head) && head.len() <= 3 && tail.split(',').all(|group| is_digits(group) && group.len() == 3)
        })
    };
    let pieces = cards.split(|c| c != ',' && is_separator(c)).map(|piece| piece.trim_matches(','));
    let mut pieces = pieces.filter(|piece| !piece.is_empty());
    pieces.clone().nth(1).and_then(|_| pieces.find(is_grouped))
}

/// A word on its own: four cards written together, or else no hand.
fn read_lone_word(word: &str) -> Result<Numbers, HandTextError> {
    let card = |c: char| c.to_digit(10).or_else(|| Rank::from_letter(c).map(Rank::get));
    match word.chars().map(card).collect::<Option<Vec<u32>>>() {
        Some(cards) if cards.len() == 4 && !cards.contains(&0) => Ok(Numbers::from_iter(cards)),
        Some(cards) if (4..=8).contains(&cards.len()) => Err(HandTextError::Ambiguous(quoted(word))),
        _ => read_card(word).and(Err(HandTextError::Size(1))),
    }
}

fn read_cards(text: &str, most: usize) -> Result<Numbers, HandTextError> {
    let cards = without_brackets(text)?;
    if let Some(piece) = comma_inside_number(cards) {
        return Err(HandTextError::Ambiguous(quoted(piece)));
    }
    let mut words = hand_words(cards);
    let first = words.next().ok_or(HandTextError::Empty)?;
    let Some(second) = words.next() else { return read_lone_word(first) };
    let (mut numbers, mut count) = (Numbers::new(), 0);
    for word in [first, second].into_iter().chain(words) {
        let number = read_card(word)?;
        numbers.extend((count < most).then_some(number));
        count += 1;
    }
    if count <= most { Ok(numbers) } else { Err(HandTextError::Size(count)) }
}

/// The usual line of a long file, in one pass: `12 7 100 = 24`. `None` for anything less plain.
fn read_plain(text: &str, most: usize) -> Option<TypedNumbers> {
    let (mut typed, mut rest) = (TypedNumbers { numbers: Numbers::new(), target: None }, text.as_bytes());
    let number = |rest: &mut &[u8]| {
        let (digits, after) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        *rest = after.strip_prefix(b" ").unwrap_or(after);
        (matches!(digits, [b'1'..=b'9', ..]) && digits.len() <= 6)
            .then(|| digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
    };
    while !rest.is_empty() && typed.target.is_none() {
        match rest.strip_prefix(b"= ") {
            Some(target) => {
                rest = target;
                typed.target = Some(Target::new(number(&mut rest)?.into()).ok()?);
            }
            None => typed.numbers.try_push(number(&mut rest)?).ok()?,
        }
    }
    (rest.is_empty() && (Hand::MIN_SIZE..=most).contains(&typed.numbers.len())).then_some(typed)
}

fn read_typed(text: &str, most: usize) -> Result<TypedNumbers, HandTextError> {
    if let Some(typed) = read_plain(text, most) {
        return Ok(typed);
    }
    let text = as_it_looks(text);
    let (cards, target) = split_target(&text);
    let numbers = read_cards(cards, most)?;
    let target = target.map(|target| read_target(target.trim_matches(is_separator))).transpose()?;
    Ok(TypedNumbers { numbers, target })
}

impl FromStr for TypedHand {
    type Err = HandTextError;

    fn from_str(text: &str) -> Result<TypedHand, HandTextError> {
        let TypedNumbers { numbers, target } = read_typed(text, Hand::MAX_SIZE)?;
        Ok(TypedHand { hand: Hand::new(&numbers).or(Err(HandTextError::Size(numbers.len())))?, target })
    }
}

impl FromStr for TypedNumbers {
    type Err = HandTextError;

    fn from_str(text: &str) -> Result<TypedNumbers, HandTextError> {
        read_typed(text, MAX_CHECKED).map_err(|error| match error {
            HandTextError::Size(count) => HandTextError::CheckedSize(count),
            _ => error,
        })
    }
}

/// Reads cards as people type them.
///
/// ```
/// let hand: math24::Hand = "♠8, 9, J, ５".parse()?;
/// assert_eq!(hand.numbers(), [8, 9, 11, 5]);
/// # Ok::<(), math24::HandTextError>(())
/// ```
impl FromStr for Hand {
    type Err = HandTextError;

    fn from_str(text: &str) -> Result<Hand, HandTextError> {
        match text.parse()? {
            TypedHand { hand, target: None } => Ok(hand),
            TypedHand { target: Some(_), .. } => Err(HandTextError::UnwantedTarget),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_line_reads_as_it_does_with_a_tab_before_it() {
        let (pieces, mut plain) = (["7", "0", "13 ", "999999 ", " ", "= ", "="], 0);
        for code in 0..pieces.len().pow(6) {
            let line = String::from_iter((0..6).map(|place| pieces[code / pieces.len().pow(place) % pieces.len()]));
            if let Some(typed) = read_plain(&line, 4) {
                assert_eq!(Ok(typed), read_typed(&format!("\t{line}"), 4), "{line}");
                plain += 1;
            }
        }
        assert!(plain > 500);
    }
}
