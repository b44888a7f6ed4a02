//! The results that the first release can read. One that it can't makes it refuse the whole page, for good.
//!
//! This describes a program that is out in the world, so it never changes, and it borrows nothing from `game`.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

const MODES: [&str; 7] = ["timed", "speed-run", "parallel", "rewind", "practice", "daily", "versus"];
const OUTCOMES: [&str; 3] = ["won", "lost", "abandoned"];
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    finished_ms: i64,
    player: String,
    mode: String,
    outcome: String,
    max_card: u32,
    note: String,
    attempts: Vec<Attempt>,
    /// It knows neither of these, and without them it would rank the round where it doesn't belong.
    #[serde(default, skip_serializing)]
    variant: String,
    #[serde(default, skip_serializing)]
    resumed: bool,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    puzzle: String,
    outcome: String,
    level: Option<String>,
    answer: String,
    solution: String,
    time_ms: u32,
    predicted_seconds: Option<f64>,
    hints: u32,
}

/// The result with only the fields that the first release knows; `None` if that can't read it, or would misread it.
pub(super) fn of(result: &RawValue) -> Option<Box<RawValue>> {
    let record: Record = serde_json::from_str(result.get()).ok()?;
    let is_readable = is_name(&record.player)
        && MODES.contains(&record.mode.as_str())
        && OUTCOMES.contains(&record.outcome.as_str())
        && (1..=13).contains(&record.max_card)
        && !record.attempts.is_empty()
        && record.attempts.iter().all(is_attempt);
    (is_readable && record.variant.is_empty() && !record.resumed).then(|| to_raw_value(&record).ok())?
}

fn is_name(name: &str) -> bool {
    let is_blank = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
    };
    name.chars().count() <= 20 && !name.chars().all(is_blank)
}

fn is_attempt(attempt: &Attempt) -> bool {
    is_puzzle(&attempt.puzzle)
        && OUTCOMES.contains(&attempt.outcome.as_str())
        && attempt.level.as_deref().is_none_or(|level| LEVELS.contains(&level))
        && attempt.predicted_seconds.is_none_or(|seconds| (0.01..1e6).contains(&seconds))
}

/// In the forms in which IDs are printed.
fn is_puzzle(id: &str) -> bool {
    match Vec::from_iter(id.split(':')).as_slice() {
        ["p", first, second, target @ ..] => is_cards(first) && is_cards(second) && is_target(target),
        ["r", cards, target @ .., protected, "x0" | "x1" | "x2"] => {
            is_cards(cards) && is_target(target) && protected.strip_prefix('p').is_some_and(is_slots)
        }
        [hand, target @ ..] => {
            (2..=6).contains(&hand.split('-').count())
                && hand.split('-').all(|number| is_number(number, 0, 1_000_000))
                && is_target(target)
        }
        [] => false,
    }
}

fn is_cards(cards: &str) -> bool {
    cards.split('-').count() == 4 && cards.split('-').all(|card| is_number(card, 1, 13))
}

fn is_target(parts: &[&str]) -> bool {
    match parts {
        [] => true,
        [part] => {
            part.strip_prefix("t-").or(part.strip_prefix('t')).is_some_and(|size| is_number(size, 0, 1_000_000_000))
        }
        _ => false,
    }
}

fn is_slots(list: &str) -> bool {
    list.split(',').all(|slot| matches!(slot, "1" | "2" | "3" | "4") && list.matches(slot).count() == 1)
}

fn is_number(text: &str, least: u32, most: u32) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit()) && text.parse().is_ok_and(|number| (least..=most).contains(&number))
}
