//! The house rules: what is dealt, and what an answer must keep to.

use std::fmt;
use std::str::FromStr;

use super::rules::write_words;
use super::{Rank, Ranks, Rules, Size, Target, TargetError, serde_as_text};
use crate::i18n::{Message, Say, msg, with_messages};

/// Prints as `classic`, or as what differs from that: `size3:max10:t1-20:add-sub:whole`.
/// The text is kept in settings and rankings, so equal rules always print alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub size: Size,
    pub max_card: Rank,
    pub targets: Targets,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("house rules look like classic or size3:max10:t1-20:add-sub:whole:faces10")]
pub struct HouseRulesError;

impl HouseRules {
    pub const CLASSIC: HouseRules = HouseRules::up_to(Rank::KING);

    /// The classic rules, with no card above this one.
    pub const fn up_to(max_card: Rank) -> HouseRules {
        HouseRules { size: Size::Four, max_card, targets: Targets::CLASSIC, rules: Rules::CLASSIC }
    }

    /// The highest card for the modes that keep the classic rules, where a smaller deck would leave levels empty.
    pub fn classic_deck(self) -> Rank {
        self.max_card.max(Rank::TEN)
    }

    /// Every sorted hand, in ascending order. Five of a kind is among them, though no deck deals it.
    pub fn hands(self) -> Vec<Ranks> {
        Ranks::all(self.size, self.max_card)
    }

    fn with_word(self, word: &str) -> Option<HouseRules> {
        Some(if let Some(size) = word.strip_prefix("size") {
            HouseRules { size: Size::new(size.parse().ok()?)?, ..self }
        } else if let Some(max_card) = word.strip_prefix("max") {
            HouseRules { max_card: Rank::new(max_card.parse().ok()?)?, ..self }
        } else if let Some(targets) = word.strip_prefix('t') {
            HouseRules { targets: targets.parse().ok()?, ..self }
        } else {
            HouseRules { rules: self.rules.with_word(word)?, ..self }
        })
    }
}

/// The rules in force, on one line: `3 cards up to 10 · targets 1 to 20 · + − only`.
impl Say for HouseRules {
    fn message(&self) -> Message {
        let cards = msg!("rules-cards", size = self.size.get(), max_card = self.max_card.face());
        let (first, last) = (self.targets.first.get(), self.targets.last.get());
        let targets = if first == last { msg!("rules-target", first) } else { msg!("rules-targets", first, last) };
        Message::joined([cards, targets].into_iter().chain(self.rules.phrases()))
    }
}

impl Default for HouseRules {
    fn default() -> HouseRules {
        HouseRules::CLASSIC
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dealing = [
            (self.size != Size::Four).then(|| format!("size{}", self.size)),
            (self.max_card != Rank::KING).then(|| format!("max{}", self.max_card)),
            (self.targets != Targets::CLASSIC).then(|| format!("t{}", self.targets)),
        ];
        write_words(f, dealing.into_iter().flatten().chain(self.rules.words().map(String::from)))
    }
}

impl FromStr for HouseRules {
    type Err = HouseRulesError;

    fn from_str(text: &str) -> Result<HouseRules, HouseRulesError> {
        match text {
            "classic" => Ok(HouseRules::CLASSIC),
            _ => text.split(':').try_fold(HouseRules::CLASSIC, HouseRules::with_word).ok_or(HouseRulesError),
        }
    }
}

serde_as_text!(HouseRules);

/// One target, or a range of them: `24` or `1-20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    first: Target,
    last: Target,
}

with_messages! {
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum TargetsError {
        #[error(transparent)]
        Target(#[from] cause: TargetError) => cause.message(),
        Backward => msg!("targets-backward"),
        TooMany => msg!("targets-too-many", most = Targets::MAX_COUNT),
    }
}

impl Targets {
    pub const CLASSIC: Targets = Targets { first: Target::CLASSIC, last: Target::CLASSIC };
    /// Those that the database holds.
    pub const STORED: Targets = Targets::small(1, Target::LAST_STORED as u8);
    pub const MAX_COUNT: usize = 10_000;

    pub fn new(first: Target, last: Target) -> Result<Targets, TargetsError> {
        match usize::try_from(last.get() - first.get()) {
            Ok(..Targets::MAX_COUNT) => Ok(Targets { first, last }),
            Ok(_) => Err(TargetsError::TooMany),
            Err(_) => Err(TargetsError::Backward),
        }
    }

    /// For a screen that takes only one: 24 if that is among them, or else the last.
    pub fn usual(self) -> Target {
        if self.contains(Target::CLASSIC) { Target::CLASSIC } else { self.last }
    }

    /// For constants.
    pub(crate) const fn small(first: u8, last: u8) -> Targets {
        assert!(first <= last);
        Targets { first: Target::small(first), last: Target::small(last) }
    }

    pub fn first(self) -> Target {
        self.first
    }

    pub fn last(self) -> Target {
        self.last
    }

    /// The target, if there is just one.
    pub fn only(self) -> Option<Target> {
        (self.first == self.last).then_some(self.first)
    }

    pub fn contains(self, target: Target) -> bool {
        (self.first..=self.last).contains(&target)
    }

    pub fn iter(self) -> impl Iterator<Item = Target> + Clone {
        self.first.through(self.last)
    }
}

impl From<Target> for Targets {
    fn from(only: Target) -> Targets {
        Targets { first: only, last: only }
    }
}

impl FromStr for Targets {
    type Err = TargetsError;

    fn from_str(text: &str) -> Result<Targets, TargetsError> {
        let text = text.trim();
        // A dash at the very start is a minus sign.
        match text.char_indices().skip(1).find(|&(_, c)| matches!(super::narrow(c), '-' | '−' | '–' | '~')) {
            Some((at, dash)) => Targets::new(text[..at].parse()?, text[at + dash.len_utf8()..].parse()?),
            None => Ok(text.parse::<Target>()?.into()),
        }
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.only() {
            Some(target) => target.fmt(f),
            None => write!(f, "{}-{}", self.first, self.last),
        }
    }
}
