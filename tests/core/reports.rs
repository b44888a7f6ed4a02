//! A match's report, and how it is kept.

use std::fs;
use std::time::Duration;

use math24::store::player_db::PlayerDb;
use math24_core::records::{MatchReport, RoundReport};
use math24_formats::report_csv;

use crate::class::{lesson, round};

fn numbers(rounds: Vec<&RoundReport>) -> Vec<u32> {
    rounds.iter().map(|round| round.number).collect()
}

#[test]
fn pupils_stand_by_name_with_a_place_for_each_hand() {
    let report = lesson("a", 0);
    let lines = Vec::from_iter(report.pupils().into_iter().map(|pupil| {
        (pupil.name.as_str(), pupil.hands[0].is_some(), pupil.solved(), pupil.wrong_answers(), pupil.points())
    }));
    let expected = [
        ("=1+1", true, 2, 4, 1200),
        ("Pupil 2", false, 1, 0, 900),
        ("pupil 10", true, 1, 4, 900),
        ("王小明", true, 3, 1, 2400),
    ];
    assert_eq!(lines, expected);
    assert_eq!(report.rounds[1].median_time(), Some(Duration::from_millis(3500)));
}

#[test]
fn the_hardest_hand_is_the_one_that_the_largest_share_missed() {
    let mut report = lesson("a", 0);
    assert_eq!(numbers(report.hardest()), [3, 2]);
    report.rounds.extend([
        round(4, "1-5-5-5", "5*(5-1/5)", "x---"),
        round(5, "4-6-3-3", "4*6+3-3", "!x!!"),
        round(6, "4-4-7-7", "7*(4-4/7)", "----"),
        RoundReport { is_race: true, ..round(7, "6-6-6-6", "6+6+6+6", "x+xx") },
        RoundReport { is_race: true, ..round(8, "3-3-7-7", "7*(3+3/7)", "xxxx") },
        RoundReport { is_race: true, computer_won: true, ..round(9, "1-2-3-4", "1*2*3*4", "xxxx") },
    ]);
    assert_eq!(numbers(report.hardest()), [8, 4, 3, 5, 2]);
    let missed = Vec::from_iter(report.missed().iter().map(ToString::to_string));
    assert_eq!(missed, ["3-3-7-7", "1-5-5-5", "3-3-8-8", "4-6-3-3"]);
}

#[test]
fn the_csv_opens_in_excel_and_runs_nothing() {
    let csv = String::from_utf8(report_csv(&lesson("a", 0))).unwrap();
    let lines = Vec::from_iter(csv.lines());
    assert_eq!(
        lines[0],
        "\u{FEFF}match,player,round,puzzle,outcome,answer,wrong_answers,time_ms,points,removed,beaten"
    );
    assert_eq!(lines[3], "a,'=1+1,3,3-3-8-8,lost,'-3/5,2,4500,0,false,false");
    assert_eq!(lines[11..], ["a,王小明,3,3-3-8-8,won,8/(3-8/3),1,3500,600,false,false"]);
}

#[test]
fn rounds_are_saved_one_by_one_and_can_be_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let player = PlayerDb::new(folder.path().join("player.db"));
    let mut whole = lesson("../any text", 20);
    whole.rounds.push(round(10, "6-6-6-6", "6+6+6+6", "++++"));
    let only = |round: &RoundReport| MatchReport { rounds: vec![round.clone()], ..whole.clone() };
    player.save_report(&only(&round(2, "4-6-3-3", "4*6+3-3", "----"))).unwrap();
    whole.rounds.iter().for_each(|round| player.save_report(&only(round)).unwrap());
    player.save_report(&lesson("earlier", 3)).unwrap();

    let later_run = PlayerDb::new(player.path());
    assert_eq!(later_run.report("../any text").unwrap().unwrap().report, whole);
    assert_eq!(later_run.report("other").unwrap(), None);
    assert!(later_run.reports().unwrap().map(|saved| saved.report.id).eq(["../any text", "earlier"]));
    assert!(later_run.load(None).unwrap().facts.iter().all(|fact| fact.key.match_id().is_none()));
}

#[test]
fn a_report_outlasts_a_lock_and_a_rescue() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("player.db");
    let lock = rusqlite::Connection::open(&path).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    PlayerDb::new(&path).save_report(&lesson("a", 0)).unwrap();
    drop(lock);

    fs::write(&path, [7; 8192]).unwrap();
    let player = PlayerDb::new(&path);
    player.load(None).unwrap();
    assert!(player.take_set_aside().is_some());
    assert_eq!(player.report("a").unwrap().unwrap().report, lesson("a", 0));
}

#[test]
fn a_page_of_matches_is_counted_from_the_latest() {
    let folder = tempfile::tempdir().unwrap();
    let player = PlayerDb::new(folder.path().join("player.db"));
    let all = [lesson("b", 40), lesson("a/1", 30), lesson("a", 20), lesson("c", 10)];
    player.save_hosted(&all, &[]).unwrap();
    assert_eq!(Vec::from_iter(player.reports_at(1..3).unwrap().into_iter().map(|saved| saved.report)), all[1..3]);
}
