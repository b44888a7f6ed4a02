//! A player's name, fit for a ranking, a log line and a classmate's screen.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};

const NAMELESS: &str = "Player";

/// One line of 1 to 20 characters. Until the player picks a name, it is `Player`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NameError {
    Empty,
    TooLong,
}

impl Say for NameError {
    fn message(&self) -> Message {
        match self {
            NameError::Empty => msg!("name-empty"),
            NameError::TooLong => msg!("name-too-long", most = Name::MAX_CHARS),
        }
    }
}

impl Name {
    pub const MAX_CHARS: usize = 20;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether they differ in capitals at most.
    pub fn is_like(&self, other: &Name) -> bool {
        self.folded().eq(other.folded())
    }

    pub fn is_nameless(&self) -> bool {
        self.0 == NAMELESS
    }

    pub fn folded(&self) -> impl Iterator<Item = char> {
        self.0.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
    }
}

/// As a screen shows it.
impl Say for Name {
    fn message(&self) -> Message {
        if self.is_nameless() { msg!("player") } else { Message::plain(self) }
    }
}

impl Default for Name {
    fn default() -> Name {
        Name(NAMELESS.into())
    }
}

/// Characters that show nothing, or turn the text around them backwards.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

impl FromStr for Name {
    type Err = NameError;

    /// Drops invisible characters and needless spaces.
    fn from_str(typed: &str) -> Result<Name, NameError> {
        let visible: String = typed.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).collect();
        let name = Vec::from_iter(visible.split_whitespace()).join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Name::MAX_CHARS => Ok(Name(name)),
            _ => Err(NameError::TooLong),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(typed: String) -> Result<Name, NameError> {
        typed.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
