//! What the screens read and what a save costs, in a file of 100,000 rounds of one player.
//!
//!     cargo bench --bench records [-- FOLDER]     # the file is left in FOLDER, if one is given

use std::path::PathBuf;
use std::time::{Duration, Instant};

use chrono::DateTime;
use math24::store::player_db::{PlayerDb, PlayerError};
use math24::{Target, Want, solve};
use math24_core::app::screens::week::{Child, WeekPage};
use math24_core::i18n::Language;
use math24_core::math::{Cards, Rank};
use math24_core::puzzle::{ParallelPuzzle, Puzzle};
use math24_core::records::{Attempt, Change, Mode, Outcome, PlayerId, Ranking, Record, Records, Round, Week};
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
                looked_up: false,
            }
        };
        let count = if matches!(mode, Mode::SpeedRun | Mode::Rush | Mode::Versus) { 10 } else { 1 };
        let attempts = Vec::from_iter((0..count).map(attempt));
        let finished = DateTime::from_timestamp(1_400_000_000 + hour * 3600, 0).unwrap();
        let note = if mode == Mode::Daily { finished.date_naive().to_string() } else { String::new() };
        let round = Round {
            note,
            player_id: Some(PlayerId("ann".into())),
            ..Round::new(mode, attempts[0].outcome, Rank::KING, attempts)
        };
        let id = uuid::Uuid::new_v4().to_string();
        Record { id, finished_ms: finished.timestamp_millis(), player: "Ann".parse().unwrap(), round }
    })
}

fn time<T>(what: &str, runs: usize, mut work: impl FnMut() -> T) {
    let mut times = Vec::new();
    for _ in 0..runs {
        let started = Instant::now();
        let _made = std::hint::black_box(work());
        times.push(started.elapsed());
    }
    times.sort();
    println!("{what:32} median {:8.1?}  least {:8.1?}", times[runs / 2], times[0]);
}

fn main() -> Result<(), PlayerError> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::args().skip(1).find(|word| !word.starts_with('-')).map(PathBuf::from);
    let path = &folder.unwrap_or_else(|| scratch.path().into()).join("player.db");
    // Each run opens the file afresh, as a game that has just started does.
    let (file, mut rounds) = (|| PlayerDb::new(path), records());
    if !file().exists() {
        file().keep_for_guests(&Vec::from_iter(rounds.by_ref().take(ROUNDS)))?;
    }
    time("first load, making the snapshot", 1, || file().load(None).unwrap());
    time("load", 9, || Records::from(file().load(None).unwrap()));

    let mut records = file().records()?;
    let (account, rush) = (records.account().clone(), Ranking::usual(Mode::Rush, Rank::KING));
    let last = records.best(&rush, u32::MAX).pop().unwrap();
    time("load what is new", 9, || records.take_in(file().load(records.cursor().as_ref()).unwrap()));
    time("pace", 9, || account.skill());
    time("hands due", 9, || records.hands_due(i64::MAX));
    time("hands solved", 9, || account.hands_solved());
    time("daily puzzles", 9, || account.days());
    time("progress", 9, || math24_core::records::Mastery::of(&account.career().recent));
    time("a child's week", 9, || {
        let (player, week) = (records.playing(), Week { last: "2025-06-01".parse().unwrap() });
        let account = records.account_of(player);
        (WeekPage::of(&Child::new(player, &account, &records), week, Language::ENGLISH), account.career())
    });
    time("first page of history", 9, || file().history(&records.playing().ids, 0..21).unwrap());
    time("100th page of history", 9, || file().history(&records.playing().ids, 1980..2001).unwrap());
    time("ranking, with the last place", 9, || (records.best(&rush, 10), records.place_of(&last.id)));
    time("count a round", 9, || records.add(rounds.next().unwrap()));
    let mut save = || file().save(&Change::Round(rounds.next().unwrap())).unwrap();
    time("save", 9, &mut save);

    let other = rusqlite::Connection::open(path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    // Closing a file that has something waiting is slow, so this one stays open.
    let file = file();
    time("save, while locked", 9, || file.save(&Change::Round(rounds.next().unwrap())).unwrap());
    time("load, while locked", 3, || Records::from(file.load(None).unwrap()));
    Ok(())
}
