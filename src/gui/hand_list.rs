//! A list of hands that is typed or loaded, for the screens that take one.

use std::path::PathBuf;

use super::show;
use super::view::{ListReport, Note, TargetDoubt, Tone};
use super::wording::IntoPhrase;
use crate::formats::{HandList, Input, Source, TargetChoice, TargetQuestion, Unread, read_as_chosen};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::store::Library;

#[derive(Clone, Debug)]
pub enum Origin {
    Typed(String),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub origin: Origin,
    pub choice: Option<TargetChoice>,
}

impl Listing {
    pub fn of(origin: Origin) -> Listing {
        Listing { origin, choice: None }
    }

    pub fn is_file(&self) -> bool {
        matches!(self.origin, Origin::File(_))
    }

    pub fn read(&self, house: HouseRules, library: &Library) -> Result<HandList, Unread> {
        read_as_chosen(self.choice, house.targets.only(), |target| {
            let input = match &self.origin {
                Origin::Typed(text) => Input::of_bytes(text.as_str().into()),
                Origin::File(path) => Source::File(path.clone()).open(),
            };
            HandList::read(input?, house, target, library)
        })
    }
}

/// For the button of a `TargetQuestion` that was pressed.
pub fn choice(found: bool) -> Option<TargetChoice> {
    Some(if found { TargetChoice::Found } else { TargetChoice::Usual })
}

pub fn doubt(asked: &TargetQuestion) -> TargetDoubt {
    let TargetQuestion { question, found, usual } = asked.clone();
    TargetDoubt { question: question.phrase(), found: found.phrase(), usual: usual.phrase() }
}

pub fn report(read: &Result<HandList, Unread>) -> ListReport {
    let list = match read {
        Ok(list) => list,
        Err(Unread::Asks(question)) => return ListReport { doubt: doubt(question), ..ListReport::default() },
        Err(Unread::Failed(error)) => {
            return ListReport { note: show::said(Tone::Warning, error), ..ListReport::default() };
        }
    };
    let usable = msg!("worksheets-usable-hands", count = list.hands.len());
    let note = match list.left_out.len() {
        0 if list.hands.is_empty() => Note::default(),
        0 => show::note(Tone::Good, Message::default(), usable),
        count => show::note(Tone::Warning, usable, msg!("worksheets-left-out", count)),
    };
    ListReport {
        note,
        remarks: show::model(list.remarks().into_iter().map(IntoPhrase::phrase)),
        ..ListReport::default()
    }
}
