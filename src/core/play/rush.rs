//! Rush: as many hands as can be solved before the clock runs out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::Race;
use super::{DealRequest, Note, Tone};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::records::{Attempt, Mode, Outcome, Round};
use crate::solver::Level;

const START: Duration = Duration::from_secs(120);
const FOR_A_SOLVED_HAND: Duration = Duration::from_secs(10);
const FOR_A_SKIPPED_HAND: Duration = Duration::from_secs(20);
/// Each level lasts for this many hands, and the hardest for ever.
const HANDS_OF_A_LEVEL: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rush {
    /// Hands come as they fall, so some have no solution.
    pub real_deck: bool,
}

impl Race for Rush {
    const MODE: Mode = Mode::Rush;
    const CHOICES: &[Rush] = &[Rush { real_deck: false }, Rush { real_deck: true }];
    const SKIPS: bool = true;

    fn next_deal(self, house: HouseRules, dealt: usize) -> Option<DealRequest> {
        Some(match self.level(dealt) {
            None => DealRequest::Fallen { house, count: HANDS_OF_A_LEVEL },
            Some(level) => DealRequest::Hands { house, levels: vec![level; HANDS_OF_A_LEVEL] },
        })
    }

    fn level(self, dealt: usize) -> Option<Level> {
        (!self.real_deck).then(|| Level::ALL.get(dealt / HANDS_OF_A_LEVEL).copied().unwrap_or(Level::Expert))
    }

    fn allowance(behind: &[Attempt]) -> Option<Duration> {
        let count = |outcome| behind.iter().filter(|hand| hand.outcome == outcome).count() as u32;
        Some(
            (START + FOR_A_SOLVED_HAND * count(Outcome::Won)).saturating_sub(FOR_A_SKIPPED_HAND * count(Outcome::Lost)),
        )
    }

    fn deals_unsolvable(self) -> bool {
        self.real_deck
    }

    fn variant(self) -> Option<&'static str> {
        self.real_deck.then_some("real-deck")
    }

    fn name(self) -> Message {
        if self.real_deck { msg!("rush-real-deck") } else { msg!("rush-solvable-hands") }
    }

    fn introduction(self) -> Message {
        let [start, bonus, cost] = [START, FOR_A_SOLVED_HAND, FOR_A_SKIPPED_HAND].map(|time| time.as_secs());
        let clock = msg!("rush-clock", start, bonus, cost);
        if self.real_deck { msg!("rush-real-deck-rules", clock) } else { msg!("rush-rules", clock) }
    }

    fn summary(round: &Round) -> Note {
        let tone = if round.outcome == Outcome::Won { Tone::Good } else { Tone::Info };
        Note::new(tone, msg!("rush-time-up"), msg!("rush-total", solved = round.solved()))
    }
}
