//! A puzzle of any mode, and its ID.
//!
//! An ID describes its puzzle in full, so it means the same in every release:
//! `3-9-2-10`, `3-9-2-10:t36`, `3-9-2:t14:add-sub:whole`, `p:7-10-7-5:8-12-4-5` and `r:7-12-8-10:t95:p2:x1`.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Slot, Slots};
use crate::i18n::{Say, msg, with_messages};
use crate::math::{Cards, Hand, HandError, Rank, Rules, Target, TargetError, joined, narrow, serde_as_text};
use crate::solver::Technique;

/// What a round asks of the player. It prints as its ID, and parses from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    Classic { hand: Hand, target: Target, rules: Rules },
    Parallel(ParallelPuzzle),
    Rewind(RewindPuzzle),
}

/// Two hands that the same merges must bring to the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParallelPuzzle {
    pub worlds: [Cards; 2],
    pub target: Target,
}

/// A hand whose protected slots keep what they hold through a rewind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RewindPuzzle {
    pub cards: Cards,
    pub target: Target,
    pub protected: Slots,
    pub rewinds: Rewinds,
}

/// How many rewinds a round allows. Each one multiplies the positions by about a thousand;
/// up to two, a complete search takes a few seconds at worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Rewinds(u8);

impl Rewinds {
    pub const NONE: Rewinds = Rewinds(0);
    pub const ONE: Rewinds = Rewinds(1);
    pub const TWO: Rewinds = Rewinds(2);

    pub fn new(count: u8) -> Option<Rewinds> {
        (count <= Rewinds::TWO.0).then_some(Rewinds(count))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn one_fewer(self) -> Option<Rewinds> {
        self.0.checked_sub(1).map(Rewinds)
    }
}

with_messages! {
    /// Why a text is not a puzzle ID.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum IdError {
        Form => msg!("id-form"),
        Cards => msg!("id-cards"),
        #[error(transparent)]
        Hand(#[from] cause: HandError) => cause.message(),
        #[error(transparent)]
        Target(#[from] cause: TargetError) => cause.message(),
        Protected => msg!("id-protected"),
        Rewinds => msg!("id-rewinds"),
        Rules => msg!("id-rules"),
    }
}

impl Puzzle {
    pub fn classic(hand: impl Into<Hand>, target: Target) -> Puzzle {
        Puzzle::Classic { hand: hand.into(), target, rules: Rules::CLASSIC }
    }

    /// Parallel worlds and Time rewind keep the classic rules.
    pub fn rules(self) -> Rules {
        match self {
            Puzzle::Classic { rules, .. } => rules,
            _ => Rules::CLASSIC,
        }
    }

    /// The earliest technique that solves an ordinary hand.
    pub fn technique(self) -> Option<Technique> {
        let Puzzle::Classic { hand, target, rules } = self else { return None };
        Technique::needed(hand, target, rules)
    }

    pub fn target(self) -> Target {
        match self {
            Puzzle::Classic { target, .. } => target,
            Puzzle::Parallel(puzzle) => puzzle.target,
            Puzzle::Rewind(puzzle) => puzzle.target,
        }
    }
}

impl From<ParallelPuzzle> for Puzzle {
    fn from(puzzle: ParallelPuzzle) -> Puzzle {
        Puzzle::Parallel(puzzle)
    }
}

impl From<RewindPuzzle> for Puzzle {
    fn from(puzzle: RewindPuzzle) -> Puzzle {
        Puzzle::Rewind(puzzle)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Puzzle::Classic { hand, .. } => f.write_str(&joined(hand.numbers(), "-"))?,
            Puzzle::Parallel(ParallelPuzzle { worlds: [first, second], .. }) => {
                write!(f, "p:{}:{}", joined(first.numbers(), "-"), joined(second.numbers(), "-"))?;
            }
            Puzzle::Rewind(RewindPuzzle { cards, target, protected, rewinds }) => {
                return write!(f, "r:{}:t{target}:p{protected}:x{}", joined(cards.numbers(), "-"), rewinds.0);
            }
        }
        if self.target() != Target::CLASSIC {
            write!(f, ":t{}", self.target())?;
        }
        self.rules().words().try_for_each(|word| write!(f, ":{word}"))
    }
}

serde_as_text!(Puzzle);

impl FromStr for Puzzle {
    type Err = IdError;

    /// Reads an ID in either case, full-width or not, with `A T J Q K` for their numbers.
    fn from_str(id: &str) -> Result<Puzzle, IdError> {
        let id: String = id.trim().chars().map(|typed| narrow(typed).to_ascii_lowercase()).collect();
        match id.split(':').collect::<Vec<_>>().as_slice() {
            ["p", first, second, rest @ ..] => {
                let worlds = [read_cards(first)?, read_cards(second)?];
                Ok(ParallelPuzzle { worlds, target: read_target(rest)? }.into())
            }
            ["r", cards, target @ .., protected, rewinds] => {
                let (protected, rewinds) = (after('p', protected)?, after('x', rewinds)?);
                Ok(Puzzle::Rewind(RewindPuzzle {
                    cards: read_cards(cards)?,
                    target: read_target(target)?,
                    protected: read_protected(protected).ok_or(IdError::Protected)?,
                    rewinds: read_digits(rewinds).and_then(Rewinds::new).ok_or(IdError::Rewinds)?,
                }))
            }
            [numbers, rest @ ..] if numbers.contains('-') => {
                let hand = Hand::new(&read_numbers(numbers).ok_or(IdError::Form)?)?;
                let is_rule = |part: &&str| part.starts_with(|c: char| c.is_ascii_alphabetic() && c != 't');
                let (target, words) = rest.split_at(rest.iter().position(is_rule).unwrap_or(rest.len()));
                let rules = words.iter().try_fold(Rules::CLASSIC, |rules, word| rules.with_word(word));
                Ok(Puzzle::Classic { hand, target: read_target(target)?, rules: rules.ok_or(IdError::Rules)? })
            }
            _ => Err(IdError::Form),
        }
    }
}

fn after(letter: char, part: &str) -> Result<&str, IdError> {
    part.strip_prefix(letter).ok_or(IdError::Form)
}

/// Unlike `parse`, refuses a sign.
fn read_digits<T: FromStr>(text: &str) -> Option<T> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

fn read_numbers(part: &str) -> Option<Vec<u32>> {
    let read_letter = |word: &str| Rank::from_letter(word.parse().ok()?).map(Rank::get);
    part.split('-').map(|word| read_digits(word).or_else(|| read_letter(word))).collect()
}

fn read_cards(part: &str) -> Result<Cards, IdError> {
    read_numbers(part).and_then(|numbers| Cards::from_numbers(numbers.try_into().ok()?)).ok_or(IdError::Cards)
}

fn read_target(parts: &[&str]) -> Result<Target, IdError> {
    match parts {
        [] => Ok(Target::CLASSIC),
        [part] => Ok(after('t', part)?.parse()?),
        _ => Err(IdError::Form),
    }
}

fn read_protected(list: &str) -> Option<Slots> {
    list.split(',').try_fold(Slots::default(), |slots, word| {
        let slot = Slot::from_digit(word.parse().ok()?).filter(|slot| Slot::FOUR.contains(slot))?;
        (!slots.contains(slot)).then(|| slots.with(slot))
    })
}
