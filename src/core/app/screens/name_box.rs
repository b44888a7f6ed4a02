//! The box that names a nameless player, wherever a name is first needed. Only an adult changes a name.
//! A paired tablet has none, since a name that is refused would tell of another player.

use serde::Serialize;

use crate::i18n::{Message, Say};
use crate::records::{Name, NameError, Records};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub is_shown: bool,
    pub text: String,
    pub problem: Message,
}

/// Each key counts at once, so the box stays until the page is left, or a round is played under the name.
#[derive(Default)]
pub struct NameBox {
    /// With how many rounds the player had at the last key.
    typing: Option<(View, u32)>,
}

impl NameBox {
    /// While what is typed can't be had, the player is nameless.
    pub fn take(&mut self, text: String, records: &mut Records) {
        if !self.view(records).is_shown {
            return;
        }
        let id = records.playing().id.clone();
        let named = typed_name(&text).and_then(|name| records.rename(&id, name).map_err(|why| why.message()));
        if named.is_err() {
            records.rename(&id, Name::default()).ok();
        }
        let view = View { is_shown: true, text, problem: named.err().unwrap_or_default() };
        self.typing = Some((view, records.playing().rounds));
    }

    pub fn view(&self, records: &Records) -> View {
        let playing = records.playing();
        match &self.typing {
            Some((view, rounds)) if *rounds == playing.rounds => view.clone(),
            _ => View { is_shown: playing.name.is_nameless() && !records.is_confined(), ..View::default() },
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
