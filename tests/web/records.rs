//! The records that the browser keeps, and their backups.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use math24_core::records::backup::{Backup, Writer};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::folder::{RELEASE_0_1, copy_release_0_1};
use crate::host::site;
use crate::tablet::{GAME, Tablet};
use crate::webdriver::eventually;

const MAY_FORGET: &str = "This browser may forget your progress";

impl Tablet {
    /// With a script that runs first in each worker, to stand for a browser's fault.
    fn with_faulty_workers(script: &str) -> Tablet {
        let (tablet, file) = (Tablet::unopened("en"), "play/alone/core.js");
        tablet.host.replace(file, Some([script.into(), fs::read(site().join(file)).unwrap()].concat()));
        tablet.visit("");
        tablet
    }

    fn jump_to(&self, page: &str) {
        self.tell_game(json!({ "Open": page }));
        if page == "practice" && self.table().is_object() && self.offers("Let's play") {
            self.press("Let's play");
        }
        if self.view()["page"] == "door" {
            let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
            for shown in self.text(".door ol").split_whitespace() {
                self.press(&(words.iter().position(|word| *word == shown).unwrap() + 1).to_string());
            }
        }
    }

    fn tell_game(&self, command: Value) {
        self.evaluate(&format!("{GAME}.then(({{ game }}) => game.command({command}, null))"));
    }

    fn win_a_round(&self) {
        self.jump_to("practice");
        self.win();
        eventually(|| self.offers("Next").then_some(()));
    }

    /// How many rounds each player has.
    fn rounds_played(&self) -> Vec<u64> {
        self.jump_to("roster");
        let listed = self.view()["screen"]["Roster"]["listed"].take();
        listed.as_array().unwrap().iter().map(|row| row["rounds"].as_u64().unwrap()).collect()
    }

    fn restore(&self, file: &Path, outcome: &str) {
        self.jump_to("backups");
        self.upload("#backup-file", file);
        self.see(outcome);
    }

    fn back_up(&self) -> PathBuf {
        self.jump_to("backups");
        self.press("Back up");
        self.see("Saved as math24-backup-");
        let is_whole = |path: &PathBuf| Backup::read(&fs::read_to_string(path).unwrap_or_default()).is_ok();
        let files = || fs::read_dir(self.downloads()).unwrap().map(|entry| entry.unwrap().path());
        eventually(|| files().filter(|path| path.extension().is_some_and(|it| it == "jsonl")).find(is_whole))
    }

    /// As in the moment before their news arrives.
    fn ignore_other_tabs(&self) {
        let post = "Worker.prototype.postMessage";
        self.evaluate(&format!(
            "((post) => {post} = function (it) {{ post.call(this, it.reload ? {{ ...it, reload: false }} : it) }})({post})"
        ));
    }

    /// Ann is erased for good.
    fn replace_ann_with_bo(&self) {
        self.jump_to("players");
        self.press("New player");
        self.write("Your name", "Bo\u{E007}");
        self.jump_to("roster");
        for name in ["Edit Ann", "Remove from the list", "Erase for good", "Yes, erase for good"] {
            self.press(name);
        }
    }

    fn all_that_is_stored(&self) -> String {
        self.run(include_str!("stored.js"), Value::Null).to_string()
    }

    fn shows(&self, text: &str) -> bool {
        self.text("body").contains(text)
    }
}

/// A computer's data folder.
struct Computer(TempDir);

impl Computer {
    fn of_release_0_1() -> Computer {
        let computer = Computer(tempfile::tempdir().unwrap());
        copy_release_0_1(computer.0.path());
        computer
    }

    fn run(&self, args: &[&str]) -> String {
        let mut program = Command::new(env!("CARGO_BIN_EXE_math24-gen"));
        let output = program.args(args).env("MATH24_HOME", self.0.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn back_up(&self) -> PathBuf {
        self.file("backup.jsonl", self.run(&["backup", "--out", "-"]))
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.0.path().join(name), content).unwrap();
        self.0.path().join(name)
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_round_and_an_unfinished_hand_outlast_the_tab() {
    let tablet = Tablet::start();
    assert!(!tablet.shows(MAY_FORGET));
    tablet.win_a_round();
    assert!(!tablet.shows(MAY_FORGET));
    tablet.press("Home");
    tablet.see(MAY_FORGET);
    tablet.picture("records-may-forget");
    tablet.tap(".notices .info button");

    tablet.jump_to("practice");
    tablet.make(tablet.winning_moves()[0]);
    let left = tablet.table();
    // History is read after all that was to be saved.
    tablet.jump_to("history");
    tablet.see("Solved");
    tablet.replace_tab();
    tablet.visit("");
    tablet.jump_to("practice");
    assert_eq!((&tablet.table()["puzzle"], &tablet.table()["moves"]), (&left["puzzle"], &left["moves"]));
    tablet.win();
    eventually(|| tablet.offers("Next").then_some(()));
    tablet.press("Home");
    assert!(!tablet.shows(MAY_FORGET));
    tablet.reload();
    assert_eq!(tablet.rounds_played(), [2]);
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn two_fresh_tabs_lose_no_round_and_no_player() {
    let tablet = Tablet::start();
    let first = tablet.new_tab();
    tablet.visit("");
    // The second tab makes its player before it hears of the first's.
    tablet.ignore_other_tabs();
    tablet.jump_to("practice");
    tablet.table();
    let second = tablet.switch_to(&first);
    tablet.win_a_round();
    tablet.switch_to(&second);
    tablet.win();
    eventually(|| (tablet.rounds_played() == [1, 1]).then_some(()));

    // The first tab learns of a round without leaving its page.
    tablet.switch_to(&first);
    tablet.jump_to("roster");
    tablet.switch_to(&second);
    tablet.win_a_round();
    tablet.switch_to(&first);
    tablet.see("2 rounds");
    tablet.reload();
    assert_eq!(tablet.rounds_played(), [1, 2]);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_second_tab_cannot_store_an_erased_players_round() {
    let tablet = Tablet::start();
    tablet.tell_game(json!({ "TypeName": "Ann" }));
    tablet.win_a_round();
    let first = tablet.new_tab();
    tablet.visit("");
    tablet.ignore_other_tabs();
    tablet.jump_to("practice");
    let moves = tablet.winning_moves();
    let second = tablet.switch_to(&first);
    assert!(tablet.all_that_is_stored().contains("finished_ms"));
    tablet.replace_ann_with_bo();
    eventually(|| (!tablet.all_that_is_stored().contains("finished_ms")).then_some(()));

    tablet.switch_to(&second);
    assert!(tablet.view()["player"].to_string().contains("Ann"));
    moves.into_iter().for_each(|made| tablet.make(made));
    eventually(|| tablet.offers("Next").then_some(()));
    // History is read after all that was to be saved.
    tablet.jump_to("history");
    tablet.see("No rounds yet");
    let kept = tablet.all_that_is_stored();
    assert!(kept.contains("Bo") && !kept.contains("Ann") && !kept.contains("finished_ms"), "{kept}");
    tablet.reload();
    assert_eq!(tablet.rounds_played(), [0]);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_fresh_device_goes_on_as_the_child_who_is_restored() {
    let old = Tablet::start();
    old.tell_game(json!({ "TypeName": "Ann" }));
    old.win_a_round();
    let saved = old.back_up();

    let fresh = Tablet::start();
    fresh.press("Show me everything");
    fresh.restore(&saved, "Rounds: 1");
    eventually(|| fresh.view()["player"].to_string().contains("Ann").then_some(()));
    assert_eq!(fresh.rounds_played(), [1]);
    fresh.reload();
    fresh.win_a_round();
    assert_eq!(fresh.rounds_played(), [2]);
    fresh.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_computers_backup_comes_back_from_the_browser_whole_and_with_her_new_round() {
    let (tablet, computer) = (Tablet::start(), Computer::of_release_0_1());
    tablet.win_a_round();
    let original = computer.back_up();
    tablet.restore(&original, "Restored what was missing");
    tablet.picture("records-backups");
    tablet.restore(&original, "All of it was here already");

    let saved = tablet.back_up();
    let [before, after] = [&original, &saved].map(|path| fs::read_to_string(path).unwrap());
    let lost = before.lines().filter(|line| !line.starts_with(r#"{"end""#) && !after.lines().any(|it| it == *line));
    assert_eq!(Vec::from_iter(lost), [""; 0]);
    let added = computer.run(&["restore", saved.to_str().unwrap()]);
    assert_eq!(added, "Restored what was missing. Players: 1. Rounds: 1. Match reports: 0.\n");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_file_that_is_no_whole_backup_is_refused_with_its_cause() {
    let (tablet, computer) = (Tablet::start(), Computer::of_release_0_1());
    let whole = fs::read_to_string(computer.back_up()).unwrap();
    tablet.restore(&Path::new(RELEASE_0_1).join("home/player.db"), "open Math24 on the computer, choose Back up");
    tablet.restore(&computer.file("photo.jpg", [0xFF; 9000]), "photo.jpg: it is not a Math24 backup");
    tablet.restore(&computer.file("empty.jsonl", ""), "the file is empty");
    tablet.restore(&computer.file("cut.jsonl", &whole.as_bytes()[..whole.len() / 2]), "its end is missing");
    tablet.restore(&computer.file("edited.jsonl", whole.replacen("won", "lost", 1)), "it was changed");
    assert_eq!(tablet.rounds_played(), [0]);
    let windows = format!("\u{FEFF}{}", whole.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    tablet.restore(&computer.file("notepad.txt", windows), "Restored what was missing");
    tablet.restore(&computer.file("powershell.txt", utf_16), "All of it was here already");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_long_history_adds_up_alike_at_each_start_and_is_erased_for_good() {
    let (tablet, computer) = (Tablet::start(), Computer(tempfile::tempdir().unwrap()));
    tablet.win_a_round();
    let text = fs::read_to_string(tablet.back_up()).unwrap();
    let Backup { rounds, facts } = Backup::read(&text).unwrap();
    let mut round: Value = serde_json::from_str(rounds[0].get()).unwrap();
    let mut bytes = Vec::new();
    let mut writer = Writer::begin(&mut bytes).unwrap();
    for number in 0..500 {
        round["id"] = json!(format!("earlier-{number}"));
        round["finished_ms"] = json!(round["finished_ms"].as_i64().unwrap() - 60_000);
        writer.add_round(&to_raw_value(&round).unwrap()).unwrap();
    }
    writer.finish(&facts).unwrap();
    tablet.restore(&computer.file("long.jsonl", bytes), "Rounds: 500");
    // The first start saves their sum, and the later ones go on from it.
    for count in [501, 502, 503] {
        tablet.reload();
        assert_eq!(tablet.rounds_played(), [count]);
        tablet.win_a_round();
    }

    tablet.tell_game(json!({ "TypeName": "Ann" }));
    tablet.replace_ann_with_bo();
    tablet.jump_to("history");
    tablet.see("No rounds yet");
    let kept = tablet.all_that_is_stored();
    assert!(kept.contains("Bo") && !kept.contains("Ann") && !kept.contains("earlier-"), "{kept}");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_browser_that_keeps_nothing_says_so_and_still_plays_and_backs_up() {
    let tablet = Tablet::with_faulty_workers("Object.defineProperty(self, 'indexedDB', { value: undefined });");
    tablet.see("Nothing is kept");
    tablet.tap(".notices .bad button");
    tablet.win_a_round();
    let saved = tablet.back_up();
    tablet.reload();
    tablet.see("Nothing is kept");
    assert_eq!(tablet.rounds_played(), [0]);
    tablet.restore(&saved, "Rounds: 1");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_dropped_connection_costs_nothing_and_a_full_store_is_told_and_tried_again() {
    let tablet = Tablet::with_faulty_workers(include_str!("failing-store.js"));
    tablet.win_a_round();
    assert!(!tablet.shows("not saved"));
    tablet.evaluate("new BroadcastChannel('is-full').postMessage(true)");
    tablet.win_a_round();
    tablet.see("This round is not saved yet");
    tablet.see("no room left");
    tablet.evaluate("new BroadcastChannel('is-full').postMessage(false)");
    eventually(|| (!tablet.shows("not saved")).then_some(()));
    tablet.reload();
    assert_eq!(tablet.rounds_played(), [2]);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_crashed_game_says_so_and_starts_again_with_its_records() {
    let tablet = Tablet::start();
    tablet.win_a_round();
    tablet.tell_game(json!("what the game can't read"));
    tablet.see("The game had to start again");
    eventually(|| (tablet.view()["page"] == "home").then_some(()));
    tablet.win_a_round();
    assert_eq!(tablet.rounds_played(), [2]);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_sleep_counts_only_against_a_running_clock_whatever_the_browser_counts() {
    let (tablet, clock) = (Tablet::unopened("en"), include_str!("../../ui/web/play/alone/clock.js"));
    for (clock_runs, seconds) in [(false, 8), (true, 608)] {
        for (browser_counts, hears_late) in [(false, false), (false, true), (true, false), (true, true)] {
            let case = json!({ "clock": clock, "clockRuns": clock_runs, "browserCounts": browser_counts, "hearsLate": hears_late });
            assert_eq!(
                tablet.run(include_str!("sleep.js"), case),
                seconds,
                "{clock_runs} {browser_counts} {hears_late}"
            );
        }
    }
}
