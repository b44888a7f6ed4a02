//! What `batch` and `check --file` share: the flags that say where things are in a file, and its notices.

use super::terminal;
use crate::files::{Keys, Notice};
use crate::words::Say;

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
    /// The column or key of the answer, which only check judges
    #[arg(long, value_name = "KEY")]
    answer_key: Option<String>,
    /// The sheet of a workbook [default: the first that has a hand]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
}

impl FileArgs {
    pub fn keys(&self) -> Keys {
        Keys { cards: self.cards_key.clone(), target: self.target_key.clone(), answer: self.answer_key.clone() }
    }
}

pub fn tell(notices: &[Notice]) {
    let (titles, others): (Vec<_>, Vec<_>) = notices.iter().partition(|notice| matches!(notice, Notice::Title { .. }));
    titles.into_iter().take(NAMED_TITLES).chain(others).for_each(|notice| terminal::notice(notice.message()));
}
