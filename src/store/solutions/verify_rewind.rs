//! Replays every line of the Rewind table under the game's own rules.

use super::{Database, Difference, Fault, Verified};
use crate::math::{Cards, Target};
use crate::puzzle::{CensusRow, Line, Position};

#[derive(Debug, thiserror::Error)]
pub enum RewindFault {
    #[error("the rewind row or its line is missing, or does not match its checksum")]
    Altered,
    #[error("{0:?} does not win")]
    Loses(String),
    #[error("{moves:?} does not have {merges} merges")]
    Merges { moves: String, merges: i64 },
    #[error("the hand needs no rewind")]
    Needless,
}

/// `is_solvable` is what brute force says of this sorted hand.
pub fn verify_rewind(
    database: &Database,
    hand: Cards,
    is_solvable: impl Fn(Target) -> bool,
    verified: &mut Verified,
) -> rusqlite::Result<()> {
    let mut view = database.connection.prepare_cached(include_str!("sql/public_rewind_puzzles.sql"))?;
    let [a, b, c, d] = hand.numbers();
    for place in (0..4).filter(|&place| place == 0 || hand.0[place] != hand.0[place - 1]) {
        let mut cards = hand;
        cards.0[..=place].rotate_right(1);
        let protected = cards.0[0];
        let mut report = |target, fault| {
            verified.differences.push(Difference { cards: hand, target, fault: Fault::Rewind(protected, fault) });
        };
        // The view can't be asked about a row that isn't JSON.
        let Ok(wins) = database.rewind_wins(cards) else {
            report(None, RewindFault::Altered);
            continue;
        };
        let rows = view.query_map([a, b, c, d, protected.get()], |row| row.try_into())?;
        let rows: Vec<(i32, i64, String)> = rows.collect::<Result<_, _>>()?;
        for (target, line_id) in wins {
            let Some((_, merges, moves)) = rows.iter().find(|row| row.0 == target.get()).cloned() else {
                report(Some(target), RewindFault::Altered);
                continue;
            };
            let start = Position::dealt(CensusRow::puzzle(cards, target).into());
            let fault =
                match moves.parse::<Line>().ok().filter(|&line| start.is_some_and(|start| start.is_won_by(line))) {
                    None => RewindFault::Loses(moves),
                    Some(line) if line.merges() as i64 != merges => RewindFault::Merges { moves, merges },
                    Some(_) if is_solvable(target) => RewindFault::Needless,
                    Some(_) if database.rewind_line(line_id).is_err() => RewindFault::Altered,
                    Some(_) => continue,
                };
            report(Some(target), fault);
        }
        verified.rewind_lines += rows.len();
    }
    Ok(())
}
