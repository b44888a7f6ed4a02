//! The backups that the game makes by itself, and what a rescue takes from them and says.

use std::fs;

use chrono::{Days, NaiveDate};
use math24::store::player_db::{FromBackup, Losses, PlayerDb};
use math24_core::math::{HouseRules, Rank};
use math24_core::records::{Mode, Name, Outcome, Picture, PlayerId, Record, Round};
use tempfile::{TempDir, tempdir};

use crate::class::lesson;
use crate::deals::round;
use crate::folder::copy_release_0_1;
use crate::player_db::{Playing, new_record};
use crate::records::{PAGE, fill, zero_a_page};

fn day(number: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2025, 1, 1).unwrap() + Days::new(number)
}

fn days_kept(file: &PlayerDb) -> Vec<String> {
    let names = fs::read_dir(file.backups_folder()).into_iter().flatten().map(|it| it.unwrap().file_name());
    let mut days = Vec::from_iter(names.map(|name| name.to_str().unwrap()["math24-2025-".len()..][..5].to_owned()));
    days.sort();
    days
}

fn play(file: &PlayerDb) {
    file.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
}

fn ann() -> Name {
    "Ann".parse().unwrap()
}

fn rules() -> HouseRules {
    HouseRules::up_to(Rank::new(9).unwrap())
}

fn home_of_ann() -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    let file = PlayerDb::new(folder.path().join("player.db"));
    file.edit(|records| {
        let id = records.rename(&PlayerId::default(), ann()).unwrap();
        records.set_picture(&id, Picture::Owl);
        records.set_house(rules());
    });
    play(&file);
    (folder, file)
}

fn zero_pages_showing(file: &PlayerDb, text: &str) {
    let mut bytes = fs::read(file.path()).unwrap();
    for page in bytes.chunks_mut(PAGE).filter(|page| page.windows(text.len()).any(|it| it == text.as_bytes())) {
        page.fill(0);
    }
    fs::write(file.path(), bytes).unwrap();
}

fn rescue(file: &PlayerDb) -> (Losses, String) {
    file.history_len().unwrap();
    let set_aside = file.take_set_aside().unwrap();
    (set_aside.losses.clone().unwrap(), set_aside.to_string())
}

#[test]
fn there_is_at_most_one_a_day_and_only_of_something_new() {
    let nothing = tempdir().unwrap();
    PlayerDb::new(nothing.path().join("player.db")).back_up_daily(day(0)).unwrap();
    assert_eq!(fs::read_dir(nothing.path()).unwrap().count(), 0);

    let (_folder, file) = home_of_ann();
    file.back_up_daily(day(0)).unwrap();
    file.edit(|records| records.remember("window", "wide"));
    file.back_up_daily(day(1)).unwrap();
    play(&file);
    file.back_up_daily(day(2)).unwrap();
    play(&file);
    file.back_up_daily(day(2)).unwrap();
    assert_eq!(days_kept(&file), ["01-01", "01-03"]);
    let elsewhere = PlayerDb::new(nothing.path().join("player.db"));
    elsewhere.restore(&file.backups_folder().join("math24-2025-01-03.jsonl")).unwrap();
    assert_eq!(elsewhere.history_len().unwrap(), 2);
}

#[test]
fn the_latest_stay_with_one_a_month_and_the_last_before_a_loss() {
    let (_folder, file) = home_of_ann();
    file.save_report(&lesson("class", 0)).unwrap();
    file.keep_for_guests(&Vec::from_iter((0..50).map(|_| guests_round()))).unwrap();
    file.back_up_daily(day(0)).unwrap();
    fs::remove_file(file.path()).unwrap();
    for week in 1..=21 {
        play(&file);
        file.back_up_daily(day(7 * week)).unwrap();
    }
    assert_eq!(days_kept(&file), ["01-01", "03-05", "04-02", "05-07", "05-14", "05-21", "05-28"]);
}

fn guests_round() -> Record {
    let round = round(Mode::Versus, Outcome::Won, 3.0);
    Record { round: round.clone(), ..new_record(ann(), round) }
}

#[test]
fn a_rescue_counts_the_rounds_that_it_lost_and_takes_what_it_can_from_the_backup() {
    let folder = tempdir().unwrap();
    let file = PlayerDb::new(folder.path().join("player.db"));
    let earlier = fill(file.path(), 100);
    file.back_up_daily(day(0)).unwrap();
    let later = Vec::from_iter((0..100).map(|_| guests_round()));
    file.keep_for_guests(&later).unwrap();
    let [backed_up, lost] = [earlier, later].map(|all| all.len() - zero_a_page(file.path(), &all).len());

    let (losses, told) = rescue(&file);
    let from_backup = Some(FromBackup { day: "2025-01-01".into(), rounds: backed_up, ..FromBackup::default() });
    assert_eq!(losses, Losses { from_backup, rounds: lost, ..Losses::default() });
    assert_eq!(file.history_len().unwrap() as usize, 200 - lost);
    assert!(told.contains("the backup of 2025-01-01") && told.ends_with(&format!("{lost} rounds are lost")), "{told}");
}

#[test]
fn a_rescue_names_those_whose_picture_and_rules_are_lost_and_joins_no_namesakes() {
    let (_folder, file) = home_of_ann();
    let namesake = Round { player_id: Some(PlayerId("f".repeat(32))), ..round(Mode::Timed, Outcome::Won, 3.0) };
    file.keep_for_guests(&[new_record(ann(), namesake)]).unwrap();
    zero_pages_showing(&file, "/house-rules");
    let (losses, told) = rescue(&file);
    assert_eq!(losses, Losses { players: vec![ann()], ..Losses::default() });
    assert!(told.contains("the picture or the rules of Ann"), "{told}");
    assert_eq!(file.loaded().roster().named(&ann()).count(), 2);
}

#[test]
fn players_rules_and_reports_come_back_from_the_latest_backup_that_is_whole() {
    let (_folder, file) = home_of_ann();
    file.save_report(&lesson("class", 0)).unwrap();
    file.back_up_daily(day(0)).unwrap();
    fs::write(file.backups_folder().join("math24-2025-01-02.jsonl"), "cut off").unwrap();
    fs::write(file.path(), [7; 8192]).unwrap();
    let (losses, told) = rescue(&file);
    assert_eq!(losses.from_backup, Some(FromBackup { day: "2025-01-01".into(), rounds: 1, players: 1, reports: 1 }));
    assert!(told.ends_with("further rounds, players, rules and reports may be lost"), "{told}");
    let records = file.loaded();
    assert_eq!((&records.playing().name, records.playing().picture, records.house()), (&ann(), Picture::Owl, rules()));
    assert_eq!(file.report("class").unwrap().unwrap().report, lesson("class", 0));
}

#[test]
fn a_rescue_tells_of_a_lost_report() {
    let (_folder, file) = home_of_ann();
    file.save_hosted(&[lesson("class", 0)], &[Record { id: "class-1".into(), ..guests_round() }]).unwrap();
    zero_pages_showing(&file, "match/class/1");
    assert_eq!(rescue(&file).0.reports, 1);
}

/// With its log taken in, as it is after a tidy end.
fn released() -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    copy_release_0_1(folder.path());
    let file = PlayerDb::new(folder.path().join("player.db"));
    rusqlite::Connection::open(file.path()).unwrap().execute_batch("VACUUM").unwrap();
    (folder, file)
}

#[test]
fn a_rescue_of_release_0_1_says_that_players_are_lost_only_if_they_are() {
    let (_folder, file) = released();
    zero_pages_showing(&file, "player:first");
    let mut names = rescue(&file).0.players;
    names.sort();
    assert_eq!(names, [ann(), "小明".parse().unwrap()]);

    let (_folder, file) = released();
    zero_pages_showing(&file, "SQLite format 3");
    let (losses, told) = rescue(&file);
    assert!(losses == Losses::default() && told.ends_with("nothing seems to be lost"), "{told}");
    let records = file.loaded();
    let id = records.roster().named(&ann()).next().unwrap().id.clone();
    assert!(records.seen_by(&id).unfinished(Mode::Practice).is_some());
}
