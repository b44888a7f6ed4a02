//! A list of hands that is typed or loaded, for the screens that take one. The driver does the reading.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::puzzle::Rated;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListSource {
    Typed(String),
    /// A path as it was typed, picked or dropped.
    File(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// Those that can be played, as they were written.
    pub hands: Vec<Rated>,
    /// The same hands for a text box, one a line. It raises no question about the target.
    pub text: String,
    /// How many lines can't be used.
    pub left_out: usize,
    /// What was passed over, and why each line is left out.
    pub remarks: Vec<Message>,
}

/// Why nothing was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unread {
    Asks(Box<TargetQuestion>),
    Failed(Message),
}

/// About numbers that look like targets, with the words of a button for each [`TargetChoice`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetQuestion {
    pub question: Message,
    pub found: Message,
    pub usual: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TargetChoice {
    /// The numbers are the targets.
    Found,
    Usual,
}

/// All that a screen says about a list. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ListReport {
    pub note: Note,
    pub remarks: Vec<Message>,
    pub question: Option<TargetQuestion>,
}

impl ListReport {
    pub fn of(read: &Result<List, Unread>) -> ListReport {
        let list = match read {
            Ok(list) => list,
            Err(Unread::Asks(asked)) => return ListReport { question: Some((**asked).clone()), ..Default::default() },
            Err(Unread::Failed(cause)) => return ListReport { note: Note::warning(cause), ..Default::default() },
        };
        let usable = msg!("worksheets-usable-hands", count = list.hands.len());
        let note = match list.left_out {
            0 if list.hands.is_empty() => Note::default(),
            0 => Note::new(Tone::Good, Message::default(), usable),
            count => Note::new(Tone::Warning, usable, msg!("worksheets-left-out", count)),
        };
        ListReport { note, remarks: list.remarks.clone(), question: None }
    }
}
