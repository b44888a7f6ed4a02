//! Playing together on a local network: one server for rooms, the page for phones and sync, and its clients.

pub mod client;
mod interfaces;
mod invitation;
pub mod protocol;
pub mod server;
pub mod sync;

pub use crate::app::{Address, AddressError, DEFAULT_PORT, Invitation, QrCode, firewall_advice};
