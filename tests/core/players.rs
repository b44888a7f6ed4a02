//! Several players in one file.

use std::fs;

use chrono::NaiveDate;
use math24::store::player_db::{Page, PlayerDb, Position};
use math24::{Target, Want};
use math24_core::puzzle::daily_cards;
use math24_core::records::{DailySecret, Days, Mode, Name, NameRefusal, Outcome, Picture, PlayerId, Profile};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::first_release::open;
use crate::player_db::{Playing, new_record};
use crate::records::{FIRST_RELEASE, PAGE};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn new_file() -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    let file = PlayerDb::new(folder.path().join("player.db"));
    (folder, file)
}

/// Adds a player, who then is playing.
fn add(file: &PlayerDb, text: &str) -> Profile {
    let profile = file.loaded().roster().admit(PlayerId(format!("id of {text}")), name(text)).unwrap();
    file.edit(|records| records.choose(profile.clone()));
    profile
}

fn named(file: &PlayerDb, text: &str) -> Profile {
    file.loaded().everyone().named(&name(text)).unwrap().clone()
}

fn play(file: &PlayerDb, rounds: usize) {
    for _ in 0..rounds {
        file.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    }
}

/// Each listed player, with the number of their rounds.
fn counts(file: &PlayerDb) -> String {
    let count = |it: &Profile| format!("{} {}", it.name, file.rounds_of(&file.loaded().seen_by(it.clone())).len());
    Vec::from_iter(file.loaded().roster().listed().map(count)).join(", ")
}

fn send(from: &PlayerDb, to: &PlayerDb) {
    let (news, _) = from.exchange(&Position::default(), &Page::default()).unwrap().unwrap();
    to.exchange(&Position::default(), &news.page).unwrap();
}

#[test]
fn each_name_that_played_in_the_first_release_becomes_a_player() {
    let (_folder, file) = open(FIRST_RELEASE);
    // Ann has ten rounds, three as "ann", and three from elsewhere. The ten nameless ones go to the name in use.
    assert_eq!(counts(&file), "小明 20, Ann 16");
    assert_eq!(file.loaded().playing().clone(), named(&file, "小明"));
    assert_eq!(file.loaded().seen_by(named(&file, "小明")).setting("max-card").unwrap(), "10");
    assert_eq!(file.loaded().seen_by(named(&file, "ANN")).setting("max-card"), None);
    assert_eq!(file.rounds_of(&file.loaded().seen_by(named(&file, "teacher"))).len(), 3);
    assert_eq!(PlayerDb::new(file.path()).loaded().roster().clone(), file.loaded().roster().clone());

    let ann = named(&file, "Ann");
    add(&file, "Cy");
    assert_eq!((counts(&file), named(&file, "Ann")), ("小明 20, Ann 16, Cy 0".into(), ann));
}

#[test]
fn renaming_loses_nothing_even_if_another_takes_the_old_name() {
    let (_folder, file) = open(FIRST_RELEASE);
    file.edit(|records| records.choose(named(&file, "Ann")));
    play(&file, 1);
    file.set_name(&name("Annie"));
    play(&file, 1);
    assert_eq!(counts(&file), "小明 20, Annie 18");
    assert_eq!(named(&file, "ann").name, name("Annie"));

    add(&file, "Ann");
    play(&file, 1);
    // Only the three from elsewhere, which have nothing but the name, go with it.
    assert_eq!(counts(&file), "小明 20, Annie 15, Ann 4");
}

#[test]
fn a_name_that_is_taken_is_refused_and_a_removed_player_comes_back_whole() {
    let (_folder, file) = new_file();
    let elise = add(&file, "Élise");
    play(&file, 2);
    let roster = file.loaded().roster().clone();
    assert_ne!(elise.picture, Picture::default());
    assert_eq!(roster.admit(PlayerId::default(), name("éLISE")), Err(NameRefusal::Taken(name("Élise"))));
    assert_eq!(roster.renamed(&elise, Name::default()), Err(NameRefusal::Nameless));
    assert_eq!(roster.renamed(&elise, name("ÉLISE")).unwrap().id, elise.id);

    file.edit(|records| records.put_profile(elise.removed()));
    assert_eq!(counts(&file), "Player 0");
    add(&file, "élise");
    assert_eq!(counts(&file), "Player 0, élise 2");
}

#[test]
fn a_player_has_the_same_rounds_on_both_sides_of_a_sync() {
    let ((_here, home), (_there, school)) = (new_file(), new_file());
    play(&school, 1);
    school.set_name(&name("ann"));
    play(&school, 2);
    school.set_name(&name("Ann Lee"));
    play(&school, 4);
    play(&home, 8);
    add(&home, "Ann");
    play(&home, 16);
    send(&school, &home);
    send(&home, &school);
    assert_eq!((counts(&home), counts(&school)), ("Player 8, Ann 23".into(), "Ann Lee 23".into()));
}

#[test]
fn players_outlast_a_lock_and_a_rescue() {
    let (_folder, file) = new_file();
    play(&file, 1);
    let other = Connection::open(file.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let bo = add(&file, "Bo");
    play(&file, 2);
    assert_eq!(counts(&file), "Player 1, Bo 2");
    drop(other);
    play(&file, 1);

    let path = file.path().to_owned();
    drop(file);
    let mut bytes = fs::read(&path).unwrap();
    bytes[..PAGE].fill(0);
    fs::write(&path, bytes).unwrap();
    let file = PlayerDb::new(path);
    assert_eq!((counts(&file), file.loaded().playing().clone()), ("Player 1, Bo 3".into(), bo));
    assert!(file.take_set_aside().is_some());
}

#[test]
fn players_whose_settings_are_lost_are_known_by_their_rounds() {
    let (_folder, file) = new_file();
    let bo = add(&file, "Bo");
    play(&file, 2);
    file.keep(new_record(name("bo"), round(Mode::Timed, Outcome::Won, 3.0))).unwrap();
    Connection::open(file.path()).unwrap().execute_batch("DELETE FROM settings").unwrap();
    assert_eq!((counts(&file), named(&file, "Bo").id), ("Player 0, Bo 3".into(), bo.id));
}

#[test]
fn the_log_keeps_the_secret_of_the_day_and_no_other() {
    let today: NaiveDate = "2026-12-25".parse().unwrap();
    let secret = DailySecret::of(today, &Days::default()).unwrap();
    assert_eq!(DailySecret::of(today, &Days::from_iter([(today, Outcome::Lost)])), None);

    let cards = daily_cards(today);
    let solution = math24::solve(cards.into(), Target::CLASSIC, Want::One).solutions.remove(0);
    let joined = |sign| cards.numbers().map(|number| number.to_string()).join(sign);
    let start = format!("Round over: mode=daily player=\"a answer=\\\" puzzle=1\" puzzle={}", joined("-"));
    assert_eq!(secret.harmless_start(&format!("{start} answer=\"\" solution=\"{solution}\"")), Some(start.as_str()));
    assert_eq!(secret.harmless_start(&format!("{solution} Correct!")), Some(""));
    assert_eq!(secret.harmless_start(&format!("{} Incorrect.", joined("+"))), Some(""));
    assert_eq!(secret.harmless_start(&format!("Solved: {solution}")), Some("Solved:"));
    for other in ["Solved: No solution.", "13+9+7-5 Correct!", "Hand 1: puzzle=13-9-7-5 answer=\"13+9+7-5\""] {
        assert_eq!(secret.harmless_start(other), None);
    }
}
