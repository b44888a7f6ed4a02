//! The box that renames whoever is playing, in Settings and wherever a name is first needed.

use serde::Serialize;

use crate::i18n::{Message, Say};
use crate::records::{Name, NameError, Profile, Records};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub text: String,
    pub problem: Message,
    /// Whether they had a name when this page opened.
    pub was_named: bool,
}

/// It starts afresh on each page.
#[derive(Default)]
pub struct NameBox {
    /// With the player as they were before the typing began: half a name is no former name.
    typing: Option<(Profile, View)>,
}

impl NameBox {
    /// While what is typed can't be had, the player has the name that they had before.
    pub fn take(&mut self, text: String, records: &mut Records) {
        let before = self.typing.take().map_or_else(|| records.playing().clone(), |(before, _)| before);
        let id = records.playing().id.clone();
        let renamed = typed_name(&text).and_then(|name| records.rename(&id, name).map_err(|why| why.message()));
        if renamed.is_err() {
            records.rename(&id, before.name.clone()).ok();
        }
        let problem = renamed.err().unwrap_or_default();
        let view = View { text, problem, was_named: !before.name.is_nameless() };
        self.typing = Some((before, view));
    }

    pub fn view(&self, records: &Records) -> View {
        match (&self.typing, &records.playing().name) {
            (Some((_, view)), _) => view.clone(),
            (None, name) if name.is_nameless() => View::default(),
            (None, name) => View { text: name.to_string(), problem: Message::default(), was_named: true },
        }
    }
}

/// Nothing stands for no name, which the roster may refuse.
pub(super) fn typed_name(typed: &str) -> Result<Name, Message> {
    match typed.parse::<Name>() {
        Err(NameError::Empty) => Ok(Name::default()),
        name => name.map_err(|error| error.message().sentence()),
    }
}
