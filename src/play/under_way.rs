//! Which games wait to be taken up again.

use super::Setup;
use super::board::Board;
use crate::game::Mode;

/// Whether opening the mode would go on with a game that the player has begun.
pub fn is_under_way(mode: Mode, setup: &Setup) -> bool {
    match mode {
        Mode::Practice | Mode::Daily | Mode::Parallel | Mode::Rewind => Board::is_under_way(mode, setup),
        // Leaving ends these.
        Mode::Timed | Mode::Versus => false,
        _ => setup.unfinished.is_some(),
    }
}
