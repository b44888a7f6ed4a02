//! Which games wait to be taken up again.

use super::Setup;
use super::board::Board;
use super::learn::Learn;
use super::run::Run;
use super::rush::Rush;
use super::speed_run::SpeedRun;
use crate::records::Mode;

/// Whether opening the mode would go on with a game that the player has begun.
pub fn is_under_way(mode: Mode, setup: &Setup) -> bool {
    match mode {
        Mode::Practice | Mode::Daily | Mode::Parallel | Mode::Rewind => Board::is_under_way(mode, setup),
        Mode::SpeedRun => Run::<SpeedRun>::is_under_way(setup),
        Mode::Rush => Run::<Rush>::is_under_way(setup),
        Mode::Learn => Learn::is_under_way(setup),
        // Leaving ends these.
        Mode::Timed | Mode::Versus => false,
    }
}
