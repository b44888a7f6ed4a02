use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{env, fs};

use math24::game::{Mode, Name, NameError, Outcome, Round};
use math24::math::Rank;
use math24::store::player::{Player, Record, Tally};
use tempfile::{TempDir, tempdir};

use crate::deals::round;

fn player(folder: &TempDir) -> Player {
    Player::new(folder.path().join("player.db"))
}

#[test]
fn rounds_come_back_whole_in_pages_newest_first() {
    let folder = tempdir().unwrap();
    let name: Name = "小明'); DROP--".parse().unwrap();
    player(&folder).set_name(&name).unwrap();
    let modes = [Mode::Timed, Mode::Rewind, Mode::Timed];
    let [first, second, third] = modes.map(|mode| player(&folder).record(round(mode, Outcome::Won, 4.25)).unwrap());

    let player = player(&folder);
    assert_eq!(first.player, name);
    assert_eq!(player.history(None, 1..9).unwrap(), [second, first.clone()]);
    assert_eq!(player.history(Some(Mode::Timed), 0..9).unwrap(), [third, first]);
    assert_eq!((player.history_len(None).unwrap(), player.history_len(Some(Mode::Rewind)).unwrap()), (3, 1));
}

#[test]
fn a_ranking_holds_the_finished_runs_of_one_highest_card_shortest_first() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    let [slow, quick] = [90.0, 60.0].map(|time| player.record(round(Mode::SpeedRun, Outcome::Won, time)).unwrap());
    let left = player.record(round(Mode::SpeedRun, Outcome::Abandoned, 5.0)).unwrap();
    let small = player.record(Round { max_card: Rank::TEN, ..round(Mode::SpeedRun, Outcome::Won, 30.0) }).unwrap();
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();

    let places = [&slow, &quick, &left, &small].map(|run| player.place(run).unwrap());
    assert_eq!(places, [Some(2), Some(1), None, Some(1)]);
    assert_eq!(player.ranking(Rank::KING, 10).unwrap(), [quick, slow]);
    assert_eq!(player.ranking(Rank::TEN, 10).unwrap(), [small]);
}

#[test]
fn the_tally_follows_the_name_and_keeps_the_rounds_from_before_it() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    player.keep(Record::new("Bo".parse().unwrap(), round(Mode::Timed, Outcome::Won, 3.0))).unwrap();
    player.set_name(&"Al".parse().unwrap()).unwrap();
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Abandoned] {
        player.record(round(Mode::Timed, outcome, 3.0)).unwrap();
    }
    assert_eq!(player.tally(Mode::Timed).unwrap(), Tally { won: 2, lost: 1 });
    assert_eq!(player.own_history(None).unwrap().len(), 4);
}

#[test]
fn a_name_is_one_short_visible_line() {
    assert_eq!(" Li\n\u{202E}Lei\0 ".parse::<Name>().unwrap().as_str(), "Li Lei");
    assert_eq!("\u{200B} ".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("明".repeat(21).parse::<Name>(), Err(NameError::TooLong));
}

#[test]
fn damage_in_the_middle_costs_only_the_results_that_lay_there() {
    let folder = tempdir().unwrap();
    let before = player(&folder);
    before.set_setting("theme", "dark").unwrap();
    let ids = Vec::from_iter((0..60).map(|_| before.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap().id));
    drop(before);
    let after = player(&folder);
    let mut bytes = fs::read(after.path()).unwrap();
    let row = &ids[30];
    let holds_row = |page: &&mut [u8]| page[0] == 13 && page.windows(row.len()).any(|part| part == row.as_bytes());
    bytes.chunks_mut(4096).find(holds_row).unwrap().fill(0xAA);
    fs::write(after.path(), &bytes).unwrap();

    let history = after.history(None, 0..100).unwrap();
    let set_aside = after.take_set_aside().unwrap();
    assert!((45..60).contains(&history.len()), "{}", history.len());
    assert_eq!(set_aside.rescued, history.len());
    assert_eq!(fs::read(set_aside.kept_as).unwrap(), bytes);
    assert_eq!(after.setting("theme").unwrap().unwrap(), "dark");
}

/// Starts copies of itself, which record rounds at the same time and then wait to be killed.
#[test]
fn rounds_of_several_processes_survive_their_being_killed() {
    const FILE: &str = "MATH24_TEST_RECORD_INTO";
    if let Some(path) = env::var_os(FILE) {
        let player = Player::new(path);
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
    assert_eq!(player(&folder).history(None, 0..100).unwrap().len(), 30);
}
