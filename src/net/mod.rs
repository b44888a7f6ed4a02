//! Playing together on a local network: one server for rooms, the page for phones and sync, and its clients.

mod address;
pub mod client;
mod interfaces;
mod invitation;
pub mod protocol;
pub mod server;
pub mod sync;

pub(crate) use address::DEFAULT_PORT;
pub use address::{Address, AddressError};
pub use invitation::{Invitation, QrCode, firewall_advice};
