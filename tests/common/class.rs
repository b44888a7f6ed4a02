//! The report of a made-up lesson.

use std::time::Duration;

use math24_core::records::{MatchReport, Outcome, ReportRow, RoundReport};

pub const NAMES: [&str; 4] = ["王小明", "pupil 10", "=1+1", "Pupil 2"];

/// Each mark is a player's: `+` solved, `!` solved after a wrong answer, `x` two wrong answers, `-` never got to it.
pub fn round(number: u32, puzzle: &str, solution: &str, marks: &str) -> RoundReport {
    let rows = marks.chars().zip(1..).map(|(mark, seat)| {
        let (outcome, answer, wrong_answers, points) = match mark {
            '+' => (Outcome::Won, solution, 0, 900),
            '!' => (Outcome::Won, solution, 1, 600),
            'x' => (Outcome::Lost, "-3/5", 2, 0),
            _ => (Outcome::Abandoned, "", 0, 0),
        };
        let name = NAMES.get(seat as usize - 1).map_or_else(|| format!("Child {seat}"), |&name| name.into());
        let (player, time) = (name.parse().unwrap(), Duration::from_millis(u64::from(1000 * number + 500 * seat)));
        ReportRow {
            seat,
            player,
            pupil: None,
            removed: false,
            outcome,
            answer: answer.into(),
            wrong_answers,
            time,
            points,
        }
    });
    let (puzzle, solution) = (puzzle.parse().unwrap(), solution.into());
    RoundReport { number, puzzle, solution, is_race: false, computer_won: false, rows: rows.collect() }
}

/// The last player joined after the first round.
pub fn lesson(id: &str, started_ms: i64) -> MatchReport {
    let rounds = vec![
        round(1, "1-2-3-4", "1*2*3*4", "++!"),
        round(2, "4-6-3-3", "4*6+3-3", "+x!+"),
        round(3, "3-3-8-8", "8/(3-8/3)", "!xx-"),
    ];
    MatchReport { id: id.into(), started_ms, rounds, paper: None }
}

/// A race that 王小明 won, pupil 10 was too slow in and was removed from, and =1+1 was away from.
#[allow(dead_code, reason = "not every program of tests reads a race")]
pub fn race(id: &str) -> MatchReport {
    let mut round = RoundReport { is_race: true, ..round(1, "1-2-3-4", "1*2*3*4", "+x-") };
    round.rows[1].removed = true;
    MatchReport { id: id.into(), started_ms: 0, rounds: vec![round], paper: None }
}
