//! Sync: shares the records with another computer. It goes on while the player is elsewhere.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Address, Brings, Context, Reply, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::Moment;

const ADDRESS: &str = "sync-address";
const TOKEN: &str = "sync-token";
const SYNC: &str = "sync";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Edit { address: String, token: String },
    Sync,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub address: String,
    pub token: String,
    pub is_busy: bool,
    pub note: Note,
}

#[derive(Default)]
pub(super) struct SyncScreen {
    view: View,
    /// The address and the token of the latest sync, which are remembered if it works.
    tried: (String, String),
}

impl Screen for SyncScreen {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        if self.view.address.is_empty() {
            let setting = |key| context.records.setting(key).unwrap_or_default().into();
            (self.view.address, self.view.token) = (setting(ADDRESS), setting(TOKEN));
        }
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Edit { address, token } => (self.view.address, self.view.token) = (address, token),
            Input::Sync if context.is_waiting(SYNC) || !context.options.has_network => {}
            Input::Sync => match self.view.address.parse::<Address>() {
                Ok(address) => {
                    self.tried = (address.to_string(), self.view.token.trim().into());
                    self.view.note = Note::plain(msg!("sync-syncing"));
                    context.ask(SYNC, Task::Sync { address, token: self.tried.1.clone() });
                }
                Err(error) => self.view.note = Note::warning(&error),
            },
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        self.view.note = match reply {
            Reply::Syncing(so_far) => Note::new(Tone::Info, msg!("sync-syncing"), so_far),
            Reply::Synced(Ok(report)) => {
                context.records.remember(ADDRESS, &self.tried.0);
                context.records.remember(TOKEN, &self.tried.1);
                Note::new(Tone::Good, msg!("sync-done"), report)
            }
            Reply::Synced(Err(cause)) => Note::new(Tone::Bad, Message::default(), cause.sentence()),
            _ => return,
        };
        // Even a sync that broke off may have brought rounds.
        if !context.is_waiting(SYNC) {
            context.ask("load", Task::Load(context.records.cursor()));
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        View { is_busy: context.is_waiting(SYNC), ..self.view.clone() }
    }
}
