//! What the screens read and what a save costs, in a file of 100,000 rounds of one player.
//!
//!     cargo bench --bench records [-- FOLDER]     # the file is left in FOLDER, if one is given

use std::path::PathBuf;
use std::time::{Duration, Instant};

use chrono::DateTime;
use math24::store::player::{Player, PlayerError, Ranking, Record};
use math24::{Target, Want, solve};
use math24_core::math::{Cards, HouseRules, Rank};
use math24_core::puzzle::{ParallelPuzzle, Puzzle};
use math24_core::records::{Attempt, Mode, Name, Outcome, Round};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 100_000;
const MODES: [Mode; 7] =
    [Mode::Timed, Mode::Practice, Mode::Parallel, Mode::SpeedRun, Mode::Rush, Mode::Daily, Mode::Versus];

/// An hour apart, with the modes in turn. A run or a match has ten hands, and one hand in four is lost.
fn records() -> impl Iterator<Item = Record> {
    let easiest = |cards: Cards| Some((cards, solve(cards.into(), Target::CLASSIC, Want::One).solutions.pop()?));
    let hands = Vec::from_iter(Cards::all(Rank::KING).filter_map(easiest));
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    (0..).zip(MODES.into_iter().cycle()).map(move |(hour, mode)| {
        let attempt = |_| {
            let [(cards, solution), (other, _)] = [(); 2].map(|()| hands.choose(&mut rng).unwrap());
            let parallel = ParallelPuzzle { worlds: [*cards, *other], target: Target::CLASSIC };
            Attempt {
                puzzle: if mode == Mode::Parallel { parallel.into() } else { Puzzle::classic(*cards, Target::CLASSIC) },
                outcome: if rng.random_ratio(1, 4) { Outcome::Lost } else { Outcome::Won },
                level: None,
                answer: solution.to_string(),
                solution: solution.to_string(),
                time: Duration::from_millis(rng.random_range(2_000..30_000)),
                predicted_seconds: Some(8.0),
                hints: 0,
            }
        };
        let count = if matches!(mode, Mode::SpeedRun | Mode::Rush | Mode::Versus) { 10 } else { 1 };
        let attempts = Vec::from_iter((0..count).map(attempt));
        let finished = DateTime::from_timestamp(1_400_000_000 + hour * 3600, 0).unwrap();
        let note = if mode == Mode::Daily { finished.date_naive().to_string() } else { String::new() };
        let round = Round { note, ..Round::new(mode, attempts[0].outcome, Rank::KING, attempts) };
        Record { finished_ms: finished.timestamp_millis(), ..Record::new("Ann".parse::<Name>().unwrap(), round) }
    })
}

fn main() -> Result<(), PlayerError> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::args().skip(1).find(|word| !word.starts_with('-')).map(PathBuf::from);
    let path = &folder.unwrap_or_else(|| scratch.path().into()).join("player.db");
    let (player, mut records) = (Player::new(path), records());
    if !player.exists() {
        player.set_name(&"Ann".parse().unwrap())?;
        player.keep_for_guests(&Vec::from_iter(records.by_ref().take(ROUNDS)))?;
    }
    drop(player);

    // Each run opens the file afresh, as a game that has just started does.
    let mut time = |what: &str, runs: usize, work: &dyn Fn(&Player, &Record) -> Result<(), PlayerError>| {
        let mut times = Vec::new();
        for record in records.by_ref().take(runs) {
            let (player, started) = (Player::new(path), Instant::now());
            work(&player, &record)?;
            times.push(started.elapsed());
        }
        times.sort();
        println!("{what:32} median {:8.1?}  least {:8.1?}", times[runs / 2], times[0]);
        Ok::<(), PlayerError>(())
    };
    let rush = Ranking { mode: Mode::Rush, max_card: Rank::KING, variant: String::new() };
    time("first use, with the digest", 1, &|player, _| player.history_len(None).map(drop))?;
    let last = Player::new(path).best(&rush, u32::MAX)?.pop().unwrap();
    time("pace", 9, &|player, _| player.own().skill().map(drop))?;
    time("hands due", 9, &|player, now| player.own().hands_due(HouseRules::CLASSIC, now.finished_ms).map(drop))?;
    time("hands solved", 9, &|player, _| player.own().hands_solved().map(drop))?;
    time("daily puzzles", 9, &|player, _| player.own().days().map(drop))?;
    time("one day's rounds", 9, &|player, now| player.own().daily_rounds(now.finished().date_naive()).map(drop))?;
    time("progress", 9, &|player, _| player.own().progress().map(drop))?;
    time("tally", 9, &|player, _| player.own().tally(Mode::Timed).map(drop))?;
    time("first page of history", 9, &|player, _| player.history(None, 0..50).map(drop))?;
    time("last page of history", 9, &|player, _| player.history(None, 99_950..100_000).map(drop))?;
    time("ranking, with the last place", 9, &|player, _| player.best(&rush, 10).and(player.place(&last)).map(drop))?;
    time("save", 9, &Player::save)?;

    let other = rusqlite::Connection::open(path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    time("save, while locked", 9, &Player::save)?;
    time("first read after that", 3, &|player, _| player.own().tally(Mode::Timed).map(drop))
}
