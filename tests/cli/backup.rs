//! `backup`, `restore` and `players`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use math24_core::records::{Erasure, Mode, Outcome, Picture, PlayerId};
use rusqlite::Connection;

use crate::class::lesson;
use crate::deals::round;
use crate::folder::copy_release_0_1;
use crate::player_db::Playing;
use crate::program::Home;
use crate::records::{FIRST_RELEASE, PAGE, fill};

const NOTHING_NEW: &str = "All of it was here already, so nothing has changed.\n";

fn game_of(home: &Home, id: &PlayerId) -> Option<String> {
    home.player_db().loaded().seen_by(id).unfinished(Mode::Rush).map(String::from)
}

fn keep_game(home: &Home, game: Option<&str>) {
    home.edit(|records| records.keep(Mode::Rush, game.map(String::from)));
}

fn printed(home: &Home) -> [String; 4] {
    ["history", "players", "report --list", "report"].map(|it| home.run(&format!("{it} --format jsonl")).stdout)
}

fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|it| if it.is_dir() { files_under(&it) } else { [(it.clone(), fs::read(it).unwrap())].into() })
        .collect()
}

#[test]
fn an_empty_home_gets_everything_but_tokens_and_a_second_restore_changes_nothing() {
    let (old, new) = (Home::with_database(), Home::with_database());
    let bo = old.add_player("小波", Picture::Frog, 1);
    let ann = old.add_keen_player("Ann");
    keep_game(&old, Some("half a rush"));
    old.edit(|records| {
        records.set_removed(&bo, true);
        for setting in ["sync-token", "sync-host-token", "sync-address", "versus-seat"] {
            records.remember(setting, "a secret");
        }
    });
    old.player_db().save_report(&lesson("class", 0)).unwrap();

    let backup = old.back_up();
    assert!(!backup.contains("a secret") && !backup.contains("machine/"), "{backup}");
    assert_eq!(new.restore(&backup), "Restored what was missing. Players: 2. Rounds: 9. Match reports: 1.\n");
    assert_eq!((new.standings(), printed(&new)), (old.standings(), printed(&old)));
    assert_eq!(game_of(&new, &ann).unwrap(), "half a rush");
    assert_eq!(new.back_up(), backup);

    let before = fs::read(new.path("player.db")).unwrap();
    assert_eq!(new.restore(&backup), NOTHING_NEW);
    assert!(fs::read(new.path("player.db")).unwrap() == before);
}

#[test]
fn an_older_backup_undoes_nothing() {
    let home = Home::empty();
    let (ann, bo) = (home.add_player("Bo", Picture::Cat, 1), home.add_player("Zoe", Picture::Owl, 2));
    keep_game(&home, Some("half a rush"));
    home.edit(|records| records.set_removed(&ann, true));
    let backup = home.back_up();
    keep_game(&home, None);
    home.edit(|records| {
        records.rename(&bo, "Amy".parse().unwrap()).unwrap();
        records.set_removed(&ann, false);
    });
    let before = printed(&home);
    assert_eq!(home.restore(&backup), NOTHING_NEW);
    assert_eq!((printed(&home), game_of(&home, &bo)), (before, None));
}

#[test]
fn a_later_backup_hides_nobody_and_takes_no_game_away() {
    let (here, there) = (Home::empty(), Home::empty());
    let [cy, bo, ann] = ["Cy", "Bo", "Ann"].map(|name| here.add_player(name, Picture::Cat, 1));
    keep_game(&here, Some("half a rush"));
    there.restore(&here.back_up());
    there.play(&ann, vec![round(Mode::Timed, Outcome::Won, 4.0)]);
    there.edit(|records| {
        records.set_removed(&bo, true);
        records.join(&cy, &ann);
    });
    for game in [Some("another rush"), None] {
        keep_game(&there, game);
        here.restore(&there.back_up());
        here.assert_players(&[("Ann", 2), ("Bo", 1), ("Cy", 1)]);
        assert!(!here.run("players").stdout.contains("removed"));
        assert_eq!(game_of(&here, &ann).unwrap(), "half a rush");
    }
}

#[test]
fn an_erased_player_and_a_forgotten_match_come_back() {
    let home = Home::empty();
    home.add_player("Ann", Picture::Owl, 1);
    let bo = home.add_player("Bo", Picture::Cat, 2);
    home.player_db().save_report(&lesson("class", 0)).unwrap();
    let (backup, before) = (home.back_up(), printed(&home));
    home.edit(|records| {
        records.erase(Erasure::Player(vec![bo]));
        records.erase(Erasure::Match("class".into()));
    });
    assert!(!home.back_up().contains("Bo") && !home.back_up().contains("王小明"));
    assert_eq!(home.restore(&backup), "Restored what was missing. Players: 1. Rounds: 2. Match reports: 1.\n");
    assert_eq!(printed(&home), before);
}

#[test]
fn a_player_db_of_each_release_is_restored_whole_and_left_as_it_is() {
    let releases: [fn(&Path); 2] = [copy_release_0_1, |it| fs::write(it.join("player.db"), FIRST_RELEASE).unwrap()];
    for release in releases {
        let (old, upgraded, new) = (Home::empty(), Home::with_database(), Home::with_database());
        release(&old.path(""));
        release(&upgraded.path(""));
        let before = files_under(&old.path(""));
        let restore = |home: &Home, name| home.run_args(&["restore", old.path(name).to_str().unwrap()]).stdout;

        assert!(restore(&new, "player.db").starts_with("Restored"));
        assert_eq!((new.standings(), printed(&new)), (upgraded.standings(), printed(&upgraded)));
        assert_eq!(new.back_up(), upgraded.back_up());
        assert_eq!([restore(&new, ""), restore(&upgraded, "player.db")], [NOTHING_NEW; 2]);
        assert!(files_under(&old.path("")) == before);
    }
}

#[test]
fn a_backup_has_what_waits_while_the_file_is_locked_and_what_this_release_cannot_read() {
    let (old, new) = (Home::empty(), Home::empty());
    fill(&old.path("player.db"), 2001);
    let file = Connection::open(old.path("player.db")).unwrap();
    let later = r#"UPDATE results SET round = '{"mode":"chess","moves":[1,
                   18446744073709551616]}' WHERE seq = 1; BEGIN IMMEDIATE"#;
    file.execute_batch(later).unwrap();
    old.add_player("Ann", Picture::Owl, 1);

    let backup = old.back_up();
    assert!(new.restore(&backup).contains("Rounds: 2002."));
    assert!(old.run("backup --out -").stderr.contains("Players: 2. Rounds: 2002."));
    assert!(new.players().contains(&("Ann".into(), 1)));
    assert!(new.back_up() == backup && backup.contains(" 18446744073709551616]"));
}

#[test]
fn a_backup_is_read_as_other_programs_pass_it_on() {
    let old = Home::empty();
    old.add_player("小波", Picture::Frog, 2);
    let backup = old.run("backup --out -").stdout;
    let windows = format!("\u{FEFF}{}\r\n", backup.replace('\n', " \r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for form in [windows.as_bytes(), &utf_16, backup.trim_end().as_bytes()] {
        let new = Home::empty();
        new.write("b", form);
        assert!(
            new.command(&["restore", "-"])
                .stdin(fs::File::open(new.path("b")).unwrap())
                .output()
                .unwrap()
                .status
                .success()
        );
        new.assert_players(&[("小波", 2)]);
    }
}

#[test]
fn a_file_that_is_no_whole_backup_is_refused_with_its_cause() {
    let (old, new) = (Home::empty(), Home::empty());
    old.add_player("Ann", Picture::Owl, 2);
    let backup = old.back_up();
    let lines = Vec::from_iter(backup.split_inclusive('\n'));
    for (content, cause) in [
        (String::new(), "is empty"),
        (old.run("history --format jsonl").stdout, "neither a Math24 backup"),
        (backup.replace(r#""version":1"#, r#""version":2"#), "update Math24"),
        (lines[..lines.len() - 1].concat(), "end is missing"),
        (backup[..backup.len() / 2].into(), "end is missing"),
        (backup.replacen(r#"{"round""#, "\0\0", 1), "line 2 is damaged"),
        (backup.replace(lines[1], ""), "changed or damaged"),
        (backup.replace("4000", "3000"), "changed or damaged"),
        (backup.repeat(2), "changed or damaged"),
    ] {
        new.write("b", content);
        new.run("restore b").assert_refused(cause);
    }
    new.run("restore missing").assert_refused("cannot read missing");

    let sound = fs::read(old.path("player.db")).unwrap();
    new.write("b", &sound[..2 * PAGE]);
    new.run("restore b").assert_refused("damaged player.db");
    Connection::open(new.path("other")).unwrap().execute_batch("CREATE TABLE t (x)").unwrap();
    new.run("restore other").assert_refused("another program's");
    new.write("b", sound);
    Connection::open(new.path("b")).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    new.run("restore b").assert_refused("update Math24");
    assert!(!new.path("player.db").exists());
}

#[test]
fn a_backup_replaces_no_database_and_one_that_fails_replaces_nothing() {
    let home = Home::empty();
    assert_eq!(home.back_up().lines().count(), 2);
    assert!(home.players().is_empty() && !home.path("player.db").exists());
    home.add_player("Ann", Picture::Owl, 1);
    home.run("backup --out player.db").assert_refused("is a database");
    let backup = home.back_up();
    Connection::open(home.path("player.db")).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    home.run("backup --out backup.jsonl").assert_refused("newer release");
    assert_eq!(home.read("backup.jsonl"), backup);
}

#[test]
fn a_player_is_named_by_an_id_where_two_have_one_name() {
    let (home, other) = (Home::empty(), Home::empty());
    let ids = [home.add_player("Ann", Picture::Owl, 1), other.add_player("ann", Picture::Cat, 2)];
    home.restore(&other.back_up());
    for (PlayerId(id), rounds) in ids.iter().zip(1..) {
        home.run("history --player Ann").assert_refused(id);
        home.run("progress --player Ann").assert_refused(id);
        assert_eq!(home.run(&format!("history --player {id}")).stdout.lines().count(), rounds);
    }
    let first = &home.run("players --format jsonl").json_lines()[0];
    let expected = serde_json::json!({
        "id": ids[0], "name": "Ann", "rounds": 1, "removed": false, "picture": "owl", "joined": [],
    });
    assert_eq!(first, &expected);
    assert!(home.run("players").stdout.ends_with("ann (2)\n"));
}
