//! What a host shows so that others can join.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::interfaces::{Interface, likeliest_first};
use crate::i18n::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// `host:port`
    pub address: String,
    /// Holds the link to the room at that address.
    pub qr: QrCode,
}

/// Square rows of `#` for dark and a space for light, without the margin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode(pub Vec<String>);

impl Invitation {
    pub fn new(address: SocketAddr, room: &str) -> Invitation {
        let code = qrcode::QrCode::new(format!("http://{address}/?room={room}"));
        let rows = code.map(|code| {
            let modules = code.to_colors();
            modules.chunks(code.width()).map(|row| row.iter().map(|module| module.select('#', ' ')).collect()).collect()
        });
        Invitation { address: address.to_string(), qr: QrCode(rows.unwrap_or_default()) }
    }
}

/// Where others can reach a server bound to `bound`, the likeliest first. It lists interfaces and sends nothing.
pub(super) fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    likeliest_first(&Interface::all_that_are_up()).into_iter().map(|ip| SocketAddr::from((ip, bound.port()))).collect()
}

/// For a host whom nobody reaches. Windows blocks a program whose user is no administrator, whatever they answer it,
/// and the program can neither tell nor mend that.
pub fn firewall_advice() -> Message {
    if cfg!(windows) { msg!("firewall-advice-windows") } else { msg!("firewall-advice") }
}
