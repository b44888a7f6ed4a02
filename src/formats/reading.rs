//! What is asked of a file, and what its columns and keys then stand for.

use std::str::FromStr;
use std::sync::LazyLock;

use arrayvec::ArrayString;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::class_answers::PupilColumn;
use super::{Doubt, LineError};
use math24_core::i18n::spellings;
use math24_core::math::{Hand, HandTextError, TypedNumbers, narrow};

pub type ReadHand = Result<TypedNumbers, LineError>;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub size: Size,
    pub keys: Keys,
    pub target: TargetFrom,
    /// Of a workbook. Without it, the first sheet that has a hand is read.
    pub sheet: Option<String>,
    /// Whether it has columns for pupils and their times, whose numbers are then no cards or targets.
    pub has_pupils: bool,
}

/// Where each hand's target is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TargetFrom {
    /// Where the file says. A file is refused if some other number in it looks like the target.
    #[default]
    File,
    /// The user has said that the default target stands for rows that state none.
    Given,
    Key(String),
    LastNumber,
}

impl Doubt {
    /// How to read the file if the number is the target. If it isn't, that is [`TargetFrom::Given`].
    pub fn as_target(&self) -> TargetFrom {
        match self {
            Doubt::Column(name) | Doubt::Key(name) => TargetFrom::Key(name.clone()),
            Doubt::LastNumber => TargetFrom::LastNumber,
        }
    }
}

/// Columns or keys that the user has named. Each takes the place of the names that we know for its role.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// One name, or one for each card with commas between them.
    pub cards: Option<String>,
    pub answer: Option<String>,
}

/// How many numbers a file's hands must have. Without it, a line that lost a card would pass as a smaller hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Exactly(usize),
    /// As many as can be solved.
    Any,
    /// As many as can be solved, and a target after them.
    AnyAndTarget,
    /// As many as can be checked: the file is one of answers.
    Answered,
}

impl Size {
    pub const CARDS: Size = Size::Exactly(4);

    pub(super) fn check(self, read: ReadHand) -> ReadHand {
        let found = match &read {
            Ok(typed) => typed.numbers.len(),
            Err(LineError::Hand(HandTextError::CheckedSize(found))) => *found,
            Err(_) => return read,
        };
        match self {
            Size::Exactly(expected) if found != expected => Err(LineError::WrongSize { expected, found }),
            Size::Any if read.is_err() || found > Hand::MAX_SIZE => Err(HandTextError::Size(found).into()),
            Size::AnyAndTarget if found > Hand::MAX_SIZE + 1 => Err(HandTextError::Size(found - 1).into()),
            _ => read,
        }
    }

    pub(super) fn is_fixed(self) -> bool {
        matches!(self, Size::Exactly(_))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::CARDS
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Size, &'static str> {
        match text.parse() {
            Ok(size @ Hand::MIN_SIZE..=Hand::MAX_SIZE) => Ok(Size::Exactly(size)),
            _ if text == "any" => Ok(Size::Any),
            _ => Err("expected a number from 2 to 6, or \"any\""),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Hand,
    Card,
    Target,
    Answer,
    /// The row's own number, which must never be taken for a card.
    Index,
    Unnamed,
    Other,
}

impl Reading {
    fn keys(&self) -> [(Option<&str>, Role); 3] {
        let target = if let TargetFrom::Key(name) = &self.target { Some(name.as_str()) } else { None };
        [(self.keys.cards.as_deref(), Role::Hand), (target, Role::Target), (self.keys.answer.as_deref(), Role::Answer)]
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &str> {
        self.keys().into_iter().filter_map(|(key, _)| key)
    }

    /// What the user has said that this name stands for.
    pub(super) fn named_role(&self, name: &str) -> Option<Role> {
        let is_name = |key: &str| key.trim().eq_ignore_ascii_case(name.trim());
        let whole = self.keys().into_iter().find(|(key, _)| key.is_some_and(is_name)).map(|(_, role)| role);
        whole.or_else(|| self.keys.cards.as_ref()?.split(',').any(is_name).then_some(Role::Card))
    }

    /// A name that the user gave, and that is not among these.
    pub(super) fn missing<'a>(&self, names: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
        let is_absent = |key: &&str| !names.clone().any(|name| key.trim().eq_ignore_ascii_case(name.trim()));
        self.named().filter(is_absent).find_map(|key| key.split(',').find(is_absent)).map(String::from)
    }

    pub(super) fn role(&self, name: &str) -> Role {
        self.named_role(name).unwrap_or_else(|| match Role::of(name) {
            _ if self.has_pupils && PupilColumn::of(name).is_some() => Role::Index,
            Role::Hand | Role::Card if self.keys.cards.is_some() => Role::Other,
            Role::Target if matches!(self.target, TargetFrom::Key(_)) => Role::Other,
            Role::Answer if self.keys.answer.is_some() || self.size != Size::Answered => Role::Other,
            role => role,
        })
    }
}

static KNOWN_NAMES: LazyLock<FxHashMap<&str, Role>> = LazyLock::new(|| {
    let lists = [
        (spellings!("column-hand"), Role::Hand),
        (spellings!("column-card"), Role::Card),
        (spellings!("column-target"), Role::Target),
        (spellings!("column-answer"), Role::Answer),
        (spellings!("column-index"), Role::Index),
        (&["#"], Role::Index),
    ];
    lists.into_iter().flat_map(|(names, role)| names.iter().map(move |&name| (name, role))).collect()
});

impl Role {
    /// Case, spaces and punctuation don't matter: `Card 1`, `card_1` and `CARD#1` are one name.
    /// Nor does a remark in brackets, as in `Target (1-100)`.
    pub fn of(name: &str) -> Role {
        let known = |name: &str| KNOWN_NAMES.get(name).copied();
        known(name.trim()).unwrap_or_else(|| {
            let mut key = ArrayString::<24>::new();
            let mut letters = name.chars().map(narrow).take_while(|&c| c != '(').filter(|c| c.is_alphanumeric());
            if letters.any(|letter| key.try_push(letter.to_ascii_lowercase()).is_err()) {
                return Role::Other;
            }
            let numbered = || {
                let (before, after) = key.split_once(|c: char| c.is_ascii_digit() || is_numeral(c))?;
                let after = after.strip_prefix(['0', '1', '2']).unwrap_or(after);
                known(&format!("{before}#{after}")).filter(|&role| role == Role::Card)
            };
            if key.is_empty() { Role::Unnamed } else { known(&key).or_else(numbered).unwrap_or(Role::Other) }
        })
    }
}

/// Whether it is a number in words that numbers lists and columns.
pub fn is_numeral(letter: char) -> bool {
    !letter.is_ascii() && spellings!("list-numerals").iter().any(|numeral| numeral.starts_with(letter))
}
