//! What the reader says, as the window and the page put it. They have no flags to name, so they ask instead.

use super::{FileError, Flaw, HandList, Holds, Input, LeftOut, LineError, Notice, TargetFrom};
use math24_core::app::lists::{List, TargetChoice, TargetQuestion, Unread};
use math24_core::i18n::{Message, Say, msg};
use math24_core::math::{Hand, HouseRules, Target};
use math24_core::puzzle::Lookup;

const REMARKS_SHOWN: usize = 20;
/// A column's name must fit on a button.
const NAME_CHARS: usize = 12;
const LINE_CHARS: usize = 80;

impl From<FileError> for Unread {
    fn from(error: FileError) -> Unread {
        Unread::Failed(error.message())
    }
}

/// Reads as the user has chosen, or asks. `usual` is the target of a hand that has none of its own.
pub fn read_as_chosen<T>(
    choice: Option<TargetChoice>,
    usual: Option<Target>,
    mut read: impl FnMut(TargetFrom) -> Result<T, FileError>,
) -> Result<T, Unread> {
    let found = match read(TargetFrom::File) {
        Err(FileError::TargetInDoubt(doubt)) => doubt.as_target(),
        read => return Ok(read?),
    };
    match choice {
        Some(TargetChoice::Found) => Ok(read(found)?),
        Some(TargetChoice::Usual) => Ok(read(TargetFrom::Given)?),
        None => Err(Unread::Asks(Box::new(question(&found, usual)))),
    }
}

fn question(found: &TargetFrom, usual: Option<Target>) -> TargetQuestion {
    let (question, found) = match found {
        TargetFrom::Key(name) => (
            msg!("hand-list-column-in-doubt", name = shortened(name, LINE_CHARS)),
            msg!("hand-list-make-column", name = shortened(name, NAME_CHARS)),
        ),
        _ => (msg!("hand-list-last-in-doubt"), msg!("hand-list-make-last")),
    };
    let usual = match usual {
        Some(target) => msg!("hand-list-make-usual", target = target.get()),
        None => msg!("hand-list-not-targets"),
    };
    TargetQuestion { question, found, usual }
}

/// As much of a user's text as a row can show.
pub fn visible(text: &str) -> String {
    shortened(text, LINE_CHARS)
}

fn shortened(text: &str, most: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start = String::from_iter(letters.by_ref().take(most));
    if letters.next().is_some() { start + "…" } else { start }
}

impl Notice {
    /// What was not read, and why.
    pub fn on_screen(&self) -> (String, Message) {
        let (text, why) = match self {
            Notice::Title { line, text } => (text.as_str(), msg!("load-file-line-was-taken-title", line)),
            Notice::Target { text, target } => (text.as_str(), msg!("load-file-gives-target", target = target.get())),
            Notice::OverruledTarget { text, target } => {
                (text.as_str(), msg!("title-target-unused", target = target.get()))
            }
            Notice::EndMark { line } => ("0", msg!("load-file-end-mark", line)),
            Notice::Column(name, holds) | Notice::Key(name, holds) => match holds {
                Holds::Targets => (name.as_str(), msg!("load-file-column-was-passed-over")),
                Holds::Hands => (name.as_str(), msg!("load-file-hands-passed-over")),
            },
            Notice::Sheet(name) => (name.as_str(), msg!("load-file-sheet-passed-over")),
        };
        (visible(text), why)
    }
}

impl LineError {
    pub fn on_screen(&self) -> Message {
        match self {
            LineError::NoAnswer => msg!("load-file-no-one-answer"),
            LineError::NoHand => msg!("load-file-no-hand"),
            LineError::OtherMode => msg!("load-file-other-mode"),
            other => other.message(),
        }
    }
}

impl LeftOut {
    pub fn on_screen(&self) -> Message {
        match &self.flaw {
            Flaw::Unreadable(cause) => msg!("hand-list-line", line = self.line, flaw = cause.on_screen()),
            _ => self.message(),
        }
    }
}

impl HandList {
    /// `open` is called again if the list must be read a second way.
    pub fn for_screen(
        open: impl Fn() -> Result<Input, FileError>,
        house: HouseRules,
        choice: Option<TargetChoice>,
        lookup: &dyn Lookup,
    ) -> Result<List, Unread> {
        let list = read_as_chosen(choice, house.targets.only(), |from| HandList::read(open()?, house, from, lookup))?;
        let (text, left_out, remarks) = (list.text_after(choice), list.left_out.len(), list.remarks());
        Ok(List { hands: list.hands, text, left_out, remarks })
    }

    /// What was passed over and what is left out. Past a screenful they are counted.
    fn remarks(&self) -> Vec<Message> {
        let passed_over = self.notices.iter().map(Notice::on_screen);
        let passed_over = passed_over.map(|(text, why)| msg!("rules-joined", before = text, next = why));
        let left_out = self.left_out.iter().map(|line| line.on_screen().sentence());
        let mut remarks = Vec::from_iter(passed_over.chain(left_out).take(REMARKS_SHOWN));
        let count = self.notices.len() + self.left_out.len() - remarks.len();
        remarks.extend((count > 0).then(|| msg!("hand-list-more-remarks", count)));
        remarks
    }

    /// One hand a line. Once the user has made a choice, each has its target, so that nobody asks again.
    fn text_after(&self, choice: Option<TargetChoice>) -> String {
        match choice {
            None => self.to_text(),
            Some(_) => {
                self.hands.iter().map(|hand| format!("{} = {}\n", Hand::from(hand.cards), hand.target)).collect()
            }
        }
    }
}
