//! What `batch` and `check --file` share: the flags that say where things are in a file, and its notices.

use super::terminal;
use crate::formats::{Doubt, FileError, Keys, Notice, Reading, Size, TargetFrom};
use crate::i18n::Say;
use crate::math::Target;

/// A long preface would bury the other notices.
const NAMED_TITLES: usize = 5;

#[derive(clap::Args)]
#[group(id = "names")]
pub struct FileArgs {
    /// The column or key of the hand; metadata.numbers reaches into an object, and a,b,c,d names one for each card
    #[arg(long, value_name = "KEY")]
    cards_key: Option<String>,
    /// The column or key of the target
    #[arg(long, value_name = "KEY")]
    target_key: Option<String>,
    /// The last number of each hand is its target; --size counts the numbers before it
    #[arg(long, conflicts_with = "target_key")]
    target_last: bool,
    /// The column or key of the answer, which only check judges
    #[arg(long, value_name = "KEY")]
    answer_key: Option<String>,
    /// The sheet of a workbook [default: the first that has a hand]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl FileArgs {
    /// `target` is what `--target` gave.
    pub fn reading(self, size: Size, target: Option<Target>) -> Reading {
        let target = target_from(self.target_key, self.target_last, target.is_some());
        Reading {
            size,
            keys: Keys { cards: self.cards_key, answer: self.answer_key },
            target,
            sheet: self.sheet,
            has_pupils: false,
        }
    }
}

pub fn target_from(key: Option<String>, is_last: bool, is_given: bool) -> TargetFrom {
    match key {
        Some(name) => TargetFrom::Key(name),
        None if is_last => TargetFrom::LastNumber,
        None if is_given => TargetFrom::Given,
        None => TargetFrom::File,
    }
}

/// Adds the flags that settle a doubt about the target.
pub fn with_flags(error: FileError) -> anyhow::Error {
    let flag = match &error {
        FileError::TargetInDoubt(Doubt::Column(name) | Doubt::Key(name)) => {
            let is_one_word = name.chars().all(|c| c.is_alphanumeric() || "._".contains(c));
            if is_one_word { format!("--target-key {name}") } else { format!("--target-key {name:?}") }
        }
        FileError::TargetInDoubt(Doubt::LastNumber) => "--target-last (any --size counts the numbers before it)".into(),
        _ => return error.into(),
    };
    anyhow::anyhow!("{error}; if it is, use {flag}; if not, give the target, as in --target 24")
}

pub fn tell(notices: &[Notice]) {
    let (titles, others): (Vec<_>, Vec<_>) = notices.iter().partition(|notice| matches!(notice, Notice::Title { .. }));
    titles.iter().take(NAMED_TITLES).chain(&others).for_each(|notice| terminal::notice(notice.message()));
    if titles.len() > NAMED_TITLES {
        terminal::notice(format_args!("Passed over as titles in all: {} lines", titles.len()));
    }
}
