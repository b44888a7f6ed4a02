//! Play on a tablet: pairs a device with one player, and ends a pairing.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Context, Invitation, PlayerFace, Reply, Task, firewall_advice};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::{Moment, Pairing, PlayerId};

const CODE: &str = "code";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// Makes a code for the player at this place.
    Pair(usize),
    OtherAddress,
    /// By the pairing's ID.
    End(String),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub players: Vec<PlayerFace>,
    /// Until a device has used it.
    pub offer: Option<Offer>,
    pub note: Note,
    pub advice: Message,
    pub devices: Vec<PairedDevice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    /// A place among the players.
    pub player: usize,
    /// Its address is the whole link.
    pub invitation: Invitation,
    pub has_other_address: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PairedDevice {
    pub id: String,
    pub player: PlayerFace,
    pub since_ms: i64,
    pub is_connected: bool,
}

/// What the driver makes for a new pairing. It is listening by then.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewCode {
    pub id: String,
    pub port: u16,
    /// The likeliest first.
    pub invitations: Vec<Invitation>,
}

/// How things stand with the driver's server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    /// The IDs of pairings.
    pub connected: Vec<String>,
    /// Why it can't listen, if it can't.
    pub problem: Option<Message>,
}

#[derive(Default)]
pub(super) struct Tablets {
    player: PlayerId,
    code: Option<NewCode>,
    note: Note,
}

impl Screen for Tablets {
    type Input = Input;
    type View = View;

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Pair(place) => {
                let Some(player) = context.records.roster().listed().nth(place) else { return };
                (self.player, self.note) = (player.id.clone(), Note::default());
                // The adult has thought better of the code that is shown.
                if let Some(unused) = self.code.take() {
                    context.records.end_pairing(&unused.id);
                }
                context.ask(CODE, Task::MakeCode { port: context.records.pairings().first().map(|it| it.port) });
            }
            Input::OtherAddress => {
                if let Some(code) = self.code.as_mut().filter(|code| !code.invitations.is_empty()) {
                    code.invitations.rotate_left(1);
                }
            }
            Input::End(id) => {
                context.records.end_pairing(&id);
                self.note = Note::default();
                self.code.take_if(|code| code.id == id);
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Code(Ok(code)) => {
                context.records.pair(&self.player, &code.id, code.port);
                self.code = Some(code);
            }
            Reply::Code(Err(cause)) => self.note = Note::warning(&cause),
            _ => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        if self.code.take_if(|code| context.tablets.connected.contains(&code.id)).is_some() {
            self.note = Note::new(Tone::Good, msg!("tablets-paired"), msg!("tablets-paired-detail"));
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let (roster, pairings) = (context.records.roster(), context.records.pairings());
        let offer = |code: &NewCode| {
            let player = &pairings.iter().find(|pairing| pairing.id == code.id)?.player;
            Some(Offer {
                player: roster.listed().position(|profile| profile.has(player))?,
                invitation: code.invitations.first()?.clone(),
                has_other_address: code.invitations.len() > 1,
            })
        };
        let device = |Pairing { id, player, since_ms, .. }: &Pairing| {
            let (player, is_connected) = (roster.of(player)?.into(), context.tablets.connected.contains(id));
            Some(PairedDevice { id: id.clone(), player, since_ms: *since_ms, is_connected })
        };
        View {
            players: roster.listed().map(PlayerFace::from).collect(),
            offer: self.code.as_ref().and_then(offer),
            note: context.tablets.problem.as_ref().map_or_else(|| self.note.clone(), Note::warning),
            advice: firewall_advice(),
            devices: pairings.iter().rev().filter_map(device).collect(),
        }
    }
}
