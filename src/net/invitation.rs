//! What a host shows so that others can join.

use std::net::SocketAddr;

use super::interfaces::{Interface, likeliest_first};
use super::{Invitation, QrCode};

pub(super) fn invitation(address: SocketAddr, room: &str) -> Invitation {
    Invitation { address: address.to_string(), qr: qr_code(&format!("http://{address}/?room={room}")) }
}

pub(super) fn qr_code(link: &str) -> QrCode {
    let rows = qrcode::QrCode::new(link).map(|code| {
        let modules = code.to_colors();
        modules.chunks(code.width()).map(|row| row.iter().map(|module| module.select('#', ' ')).collect()).collect()
    });
    QrCode(rows.unwrap_or_default())
}

/// Where others can reach a server bound to `bound`, the likeliest first. It lists interfaces and sends nothing.
pub(super) fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    likeliest_first(&Interface::all_that_are_up()).into_iter().map(|ip| SocketAddr::from((ip, bound.port()))).collect()
}
