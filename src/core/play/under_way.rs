//! Which games wait to be taken up again.

use super::Setup;
use super::board::Board;
use super::learn::Learn;
use super::run::Run;
use super::rush::Rush;
use super::speed_run::SpeedRun;
use crate::records::{Challenge, Mode, Moment, Records};

/// Whether opening the mode would go on with a game that the player has begun.
pub fn is_under_way(mode: Mode, records: &Records, now: Moment) -> bool {
    let (puzzle, playlist, settings) = Default::default();
    let unfinished = records.unfinished(mode).map(String::from);
    let setup = &Setup { house: records.house(), today: now.today, puzzle, playlist, settings, unfinished };
    match mode {
        Mode::Practice | Mode::Daily | Mode::Parallel | Mode::Rewind => Board::is_under_way(mode, setup),
        Mode::SpeedRun => Run::<SpeedRun>::is_under_way(setup),
        Mode::Rush => Run::<Rush>::is_under_way(setup),
        Mode::Learn => Learn::is_under_way(setup),
        // Leaving ends these.
        Mode::Timed | Mode::Versus => false,
    }
}

/// How many missed puzzles Practice would bring back now, under the player's rules and the level chosen there.
pub fn hands_due(records: &Records, now: Moment) -> usize {
    let chosen = records.setting(super::board::PRACTICE_LEVEL).map(String::from);
    let (challenge, pace) = (Challenge::in_practice(chosen.as_ref()), records.account().skill().pace);
    let due = records.account().due(now.unix_ms);
    due.into_iter().filter(|&missed| challenge.takes_back(missed, records.house(), pace)).count()
}
