use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use math24::store::player_db::PlayerDb;
use math24_core::math::Rank;
use math24_core::records::{
    Attempt, Career, Change, Fact, Key, Mastery, Mode, Name, NameError, Outcome, PlayerId, RECENT_HANDS, RankedRun,
    Ranking, Record, Round, SolveRate, Tally,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::player_db::{Playing, new_record};

fn place(player: &PlayerDb, run: &Record) -> Option<u32> {
    player.loaded().place_of(&run.id).map(|run| run.place)
}

fn best(player: &PlayerDb, ranking: &Ranking, limit: u32) -> Vec<Record> {
    let all = player.latest(0..99).unwrap();
    let whole = |run: RankedRun| all.iter().find(|it| (&it.id, it.round.time()) == (&run.id, run.time)).cloned();
    player.loaded().best(ranking, limit).into_iter().filter_map(whole).collect()
}

fn player(folder: &TempDir) -> PlayerDb {
    PlayerDb::new(folder.path().join("player.db"))
}

#[test]
fn rounds_come_back_whole_in_pages_newest_first() {
    let folder = tempdir().unwrap();
    let name: Name = "小明'); DROP--".parse().unwrap();
    player(&folder).set_name(&name);
    let modes = [Mode::Timed, Mode::Rewind, Mode::Timed];
    let [first, second, third] = modes.map(|mode| player(&folder).record(round(mode, Outcome::Won, 4.25)).unwrap());

    let player = player(&folder);
    assert_eq!(first.player, name);
    assert_eq!(player.latest(1..9).unwrap(), [second, first.clone()]);
    assert_eq!(player.latest(0..9).unwrap()[0], third);
    assert_eq!(player.history_len().unwrap(), 3);
}

#[test]
fn a_ranking_holds_the_finished_runs_of_one_highest_card_shortest_first() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    let [slow, quick] = [90.0, 60.0].map(|time| player.record(round(Mode::SpeedRun, Outcome::Won, time)).unwrap());
    let left = player.record(round(Mode::SpeedRun, Outcome::Abandoned, 5.0)).unwrap();
    let small = player.record(Round { max_card: Rank::TEN, ..round(Mode::SpeedRun, Outcome::Won, 30.0) }).unwrap();
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();

    let places = [&slow, &quick, &left, &small].map(|run| place(&player, run));
    assert_eq!(places, [Some(2), Some(1), None, Some(1)]);
    assert_eq!(best(&player, &Ranking::usual(Mode::SpeedRun, Rank::KING), 10), [quick, slow]);
    assert_eq!(best(&player, &Ranking::usual(Mode::SpeedRun, Rank::TEN), 10), [small]);
}

#[test]
fn the_tally_is_one_players_and_keeps_the_rounds_from_before_the_name() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    player.keep(new_record("Bo".parse().unwrap(), round(Mode::Timed, Outcome::Won, 3.0))).unwrap();
    player.set_name(&"Al".parse().unwrap());
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Abandoned] {
        player.record(round(Mode::Timed, outcome, 3.0)).unwrap();
    }
    assert_eq!(player.loaded().account().tally(Mode::Timed), Tally { won: 2, lost: 1 });
    assert_eq!(player.players_rounds().len(), 4);
}

#[test]
fn a_name_is_one_short_visible_line() {
    assert_eq!(" Li\n\u{202E}Lei\0 ".parse::<Name>().unwrap().as_str(), "Li Lei");
    assert_eq!("\u{200B} ".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("明".repeat(21).parse::<Name>(), Err(NameError::TooLong));
}

#[test]
fn rushes_rank_by_hands_solved_and_each_variant_apart() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    let hand = |outcome| round(Mode::Rush, outcome, 5.0).attempts;
    let rush = |solved| {
        let attempts = [vec![hand(Outcome::Won); solved].concat(), hand(Outcome::Lost)].concat();
        Round::new(Mode::Rush, Outcome::Won, Rank::KING, attempts)
    };
    let rounds = [
        rush(2),
        rush(5),
        rush(2),
        Round { variant: "real-deck".into(), ..rush(1) },
        Round { resumed: true, ..rush(9) },
        Round { outcome: Outcome::Abandoned, ..rush(9) },
        Round { resumed: true, ..round(Mode::SpeedRun, Outcome::Won, 5.0) },
    ];
    let keep =
        |(round, finished_ms)| player.keep(Record { finished_ms, ..new_record(Name::default(), round) }).unwrap();
    let runs = Vec::from_iter(rounds.into_iter().zip(0..).map(keep));

    let places = Vec::from_iter(runs.iter().map(|run| place(&player, run)));
    assert_eq!(places, [Some(2), Some(1), Some(3), Some(1), None, None, None]);
    assert_eq!(best(&player, &Ranking::of(&runs[0].round), 2), [runs[1].clone(), runs[0].clone()]);
    assert_eq!(best(&player, &Ranking::of(&runs[3].round), 9), runs[3..4]);
}

#[test]
fn progress_counts_every_hand_and_judges_the_latest() {
    let folder = tempdir().unwrap();
    let (player, name) = (player(&folder), "Al".parse::<Name>().unwrap());
    let record = |finished_ms| {
        let outcome = if finished_ms < 1500 { Outcome::Lost } else { Outcome::Won };
        Record { finished_ms, ..new_record(name.clone(), round(Mode::Timed, outcome, 5.0)) }
    };
    player.keep_for_guests(&Vec::from_iter((0..1500 + RECENT_HANDS as i64).map(record))).unwrap();
    let Career { played, solved, recent, .. } = player.loaded().account().career();
    assert_eq!((played as usize, solved as usize), (1500 + RECENT_HANDS, RECENT_HANDS));
    assert_eq!(Mastery::of(&recent).techniques().next().unwrap().1, SolveRate { played: 10, solved: 10 });
}

fn any_record() -> impl Strategy<Value = (Record, bool)> {
    let outcome = || select(&[Outcome::Won, Outcome::Lost, Outcome::Abandoned]);
    let puzzle = select(&["3-9-2-10", "10-2-9-3", "3-9-2-10:t36", "1-5-5-5", "p:7-10-7-5:8-12-4-5"]);
    let attempt = (puzzle, outcome(), select(&[2.0, 40.0]), 0..3u32).prop_map(|(id, outcome, time, hints)| Attempt {
        puzzle: id.parse().unwrap(),
        hints,
        ..round(Mode::Timed, outcome, time).attempts.remove(0)
    });
    let mode = select(&[Mode::Timed, Mode::SpeedRun, Mode::Daily, Mode::Versus]);
    let who = (select(&["Player", "Al", "Bo"]), any::<bool>(), 0..6i64);
    (who, mode, outcome(), 1..4, vec(attempt, 1..4)).prop_map(
        |((name, here, finished_ms), mode, outcome, day, hands)| {
            let round = Round { note: format!("2026-12-0{day}"), ..Round::new(mode, outcome, Rank::KING, hands) };
            (Record { finished_ms, ..new_record(name.parse().unwrap(), round) }, here)
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded::config(30))]

    #[test]
    fn the_quick_reads_agree_with_going_through_every_round(arrivals in vec(any_record(), 0..25)) {
        let folder = tempdir().unwrap();
        let player = player(&folder);
        for (record, here) in &arrivals {
            if *here { player.keep(record.clone()).map(drop) } else { player.keep_for_guests(std::slice::from_ref(record)) }.unwrap();
        }
        let [al, nameless] = ["id of Al", "id of Player"].map(|id| PlayerId(id.into()));
        for id in [&al, &nameless] {
            let key = Key::of(id, "since");
            player.save(&Change::Fact(Fact { key, value: Some("0".into()), set_ms: 0 })).unwrap();
        }
        player.edit(|records| {
            records.join(&nameless, &al);
            records.choose(&al);
        });
        let is_own = |(record, _): &(Record, bool)| record.player.as_str() != "Bo";
        let mut own = Vec::from_iter(arrivals.into_iter().filter(is_own).map(|(record, _)| record));
        own.sort_by_key(|record| (record.finished_ms, crc32fast::hash(record.id.as_bytes())));
        let rounds = || own.iter().map(|record| &record.round);

        let (career, attempts) = (player.loaded().account().career(), || rounds().flat_map(Round::telling_attempts));
        let ended = attempts().filter(|it| it.outcome != Outcome::Abandoned && matches!(it.puzzle, math24_core::puzzle::Puzzle::Classic { .. }));
        let hands = Vec::from_iter(ended.map(|it| (it.puzzle, it.outcome == Outcome::Won && it.hints == 0)));
        prop_assert_eq!((career.played as usize, career.solved as usize), (hands.len(), hands.iter().filter(|it| it.1).count()));
        prop_assert_eq!(career.recent, hands);
        let date = "2026-12-02".parse().unwrap();
        own.retain(|record| record.round.mode == Mode::Daily && record.round.note == "2026-12-02");
        let decided = own.iter().map(|record| record.round.outcome).find(|&outcome| outcome != Outcome::Abandoned);
        prop_assert_eq!(player.loaded().account().days().outcome(date), decided);
        prop_assert_eq!(player.loaded().account().daily_attempts(date), Vec::from_iter(own.into_iter().flat_map(|it| it.round.attempts)));
    }
}

/// Starts copies of itself, which record rounds at the same time and then wait to be killed.
#[test]
fn rounds_of_several_processes_survive_their_being_killed() {
    const FILE: &str = "MATH24_TEST_RECORD_INTO";
    if let Some(path) = env::var_os(FILE) {
        let player = PlayerDb::new(path);
        for _ in 0..10 {
            player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
        }
        println!("recorded");
        std::io::stdin().read_line(&mut String::new()).unwrap();
        return;
    }
    let folder = tempdir().unwrap();
    let games = [(); 3].map(|()| {
        Command::new(env::current_exe().unwrap())
            .args(["rounds_of_several_processes", "--nocapture"])
            .env(FILE, player(&folder).path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    });
    for mut game in games {
        assert!(BufReader::new(game.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().ends_with("recorded")));
        game.kill().unwrap();
        game.wait().unwrap();
    }
    assert_eq!(player(&folder).latest(0..100).unwrap().len(), 30);
}
