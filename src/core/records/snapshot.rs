//! The fold over everyone's rounds.

use serde::{Deserialize, Serialize};

use super::ranking::Rankings;
use super::{Account, Record, Signature};

/// What some rounds add up to. It says nothing of whose they are, so it stays true when players come, go or are
/// renamed. A store may save it, to be spared reading every round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// In the order in which they were first seen.
    pub(super) signatures: Vec<Signature>,
    /// One for each signature.
    pub(super) accounts: Vec<Account>,
    pub(super) rankings: Rankings,
}

impl Snapshot {
    /// A saved snapshot of any other version is made again. Raise the last number when the fold changes.
    pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/3");

    /// Each round is to be added once. Returns the place of its signature.
    pub fn add(&mut self, record: &Record, played_here: bool) -> usize {
        let signature = Signature::of(record, played_here);
        let place = self.signatures.iter().position(|known| *known == signature).unwrap_or_else(|| {
            self.signatures.push(signature);
            self.accounts.push(Account::default());
            self.accounts.len() - 1
        });
        self.accounts[place].merge(Account::of(record));
        self.rankings.add(record);
        place
    }
}
