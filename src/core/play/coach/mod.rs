//! What a teacher would say at the player's side. Each thing is data first, so that tests can check what it claims.

mod dead_end;
mod earned;
mod hint;
mod slip;
mod tap;
mod thought;
mod way;

pub use dead_end::{DeadEnd, missed_target};
pub use earned::{Earned, Possessions};
pub use hint::{Depth, Hint};
pub use slip::Slip;
pub use tap::next_tap;
pub use thought::{Gap, Goal, Known, Start, Thought};
pub use way::{Approach, Way, as_written};

use super::number;
use super::table_view::faces;
use crate::i18n::{Message, msg};
use crate::math::{Rank, Value};
use crate::puzzle::{BoardRound, Slot, World};

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub slot: Slot,
    pub value: Value,
    /// Until it merges.
    pub rank: Option<Rank>,
}

impl Card {
    fn at(round: &BoardRound, world: World, slot: Slot) -> Option<Card> {
        let value = round.position().boards().get(world.index())?.get(slot)?;
        Some(Card { slot, value, rank: faces(round)[world.index()][slot.index()].card.map(|(rank, _)| rank) })
    }

    /// As it looks: an ace is `A`, not 1.
    fn name(&self) -> String {
        self.rank.map_or_else(|| number(self.value), |rank| rank.face().into())
    }
}

/// One after another, leaving out those that say nothing.
pub(super) fn sentences(all: impl IntoIterator<Item = Message>) -> Message {
    let said = all.into_iter().filter(|sentence| !sentence.is_empty());
    said.reduce(|before, next| msg!("coach-then", before, next)).unwrap_or_default()
}

/// `3, 3 and 8`. The usual list has no "and" in Chinese, and two bare numbers run together when they are heard.
fn listed(mut names: Vec<String>) -> Message {
    let last = names.pop().unwrap_or_default();
    let earlier = names.into_iter().map(Message::plain).reduce(|list, item| msg!("list-middle", list, item));
    earlier.map_or(Message::plain(&last), |list| msg!("coach-and", list, last))
}
