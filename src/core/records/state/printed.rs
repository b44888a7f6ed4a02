//! Keeps the latest printed sets, and lets the older ones go.

use super::Records;
use crate::records::PrintedSet;

const MOST_SETS: usize = 60;
const MOST_HANDS: usize = 12_000;

impl Records {
    /// The new set always stays. However large it is, it leaves half of the room to the earlier ones.
    pub fn keep_printed(&mut self, new: &PrintedSet) {
        let hands = |set: &PrintedSet| set.papers.iter().map(|paper| paper.hands.len()).sum::<usize>();
        let (mut room, mut sets) = (MOST_HANDS - hands(new).min(MOST_HANDS / 2), 1);
        for old in self.printed().iter().filter(|old| old.key() != new.key()) {
            if sets < MOST_SETS && hands(old) <= room {
                (room, sets) = (room - hands(old), sets + 1);
            } else {
                self.set(old.key(), None);
            }
        }
        self.note_printed(new);
    }
}
