//! A server's address, as people type or paste it.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use http::uri::Authority;
use serde::{Deserialize, Serialize};

use crate::i18n::{Say, msg, with_messages};
use crate::math::narrow;

pub const DEFAULT_PORT: u16 = 2424;

/// `192.168.1.5`, `study-pc:8000` or a whole link such as `http://192.168.1.5:2424/?room=123456`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    host_and_port: String,
    /// The room that a link names.
    pub room: Option<String>,
}

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum AddressError {
        Form => msg!("address-form", port = DEFAULT_PORT),
        Scheme => msg!("address-scheme"),
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Address, AddressError> {
        let text: String = typed.trim().chars().map(|c| if c == '。' { '.' } else { narrow(c) }).collect();
        let rest = match text.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => rest,
            Some(_) => return Err(AddressError::Scheme),
            None => &text,
        };
        let (written, tail) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let authority: Authority = written.parse().map_err(|_| AddressError::Form)?;
        let host = authority.host();
        let port = match written.strip_prefix(host).filter(|_| !host.is_empty()) {
            Some("") => Some(DEFAULT_PORT),
            Some(_) => authority.port_u16(),
            None => None,
        };
        let room = tail.split_once("room=").map(|(_, code)| code.chars().take_while(char::is_ascii_digit).collect());
        Ok(Address { host_and_port: format!("{host}:{}", port.ok_or(AddressError::Form)?), room })
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Address {
        Address { host_and_port: socket.to_string(), room: None }
    }
}

/// `host:port`
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.host_and_port.fmt(f)
    }
}
