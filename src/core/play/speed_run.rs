//! Speed run: ten hands against a clock that counts up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::display::stopwatch;
use super::run::Race;
use super::{DealRequest, Note, Tone};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::records::{Mode, Round, SOLUTION_PENALTY};
use crate::solver::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpeedRun {}

impl SpeedRun {
    /// Every run has the same mix, so that times compare.
    pub const LEVELS: [Level; 10] = {
        use Level::{Easy, Hard, Medium};
        [Easy, Easy, Easy, Easy, Medium, Medium, Medium, Medium, Hard, Hard]
    };
}

impl Race for SpeedRun {
    const MODE: Mode = Mode::SpeedRun;
    const CHOICES: &[SpeedRun] = &[SpeedRun {}];
    const SOLUTION_COSTS: Option<Duration> = Some(SOLUTION_PENALTY);

    fn next_deal(self, house: HouseRules, dealt: usize) -> Option<DealRequest> {
        (dealt == 0).then(|| DealRequest::Hands { house, levels: SpeedRun::LEVELS.to_vec() })
    }

    fn level(self, dealt: usize) -> Option<Level> {
        SpeedRun::LEVELS.get(dealt).copied()
    }

    fn introduction(self) -> Message {
        msg!("speed-run-rules")
    }

    fn summary(round: &Round) -> Note {
        Note::new(
            Tone::Good,
            msg!("speed-run-finished"),
            msg!("speed-run-ten-hands-in", time = stopwatch(round.time())),
        )
    }
}
