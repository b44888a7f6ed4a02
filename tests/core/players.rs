//! Several players in one file.

use std::fs;

use chrono::NaiveDate;
use math24::store::player::{Page, Player, Position, Reader, Record, new_player_id};
use math24::{Target, Want};
use math24_core::puzzle::daily_cards;
use math24_core::records::{DailySecret, Days, Mode, Name, NameRefusal, Outcome, Picture, Profile};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::first_release::open;
use crate::records::{FIRST_RELEASE, PAGE};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn new_file() -> (TempDir, Player) {
    let folder = tempdir().unwrap();
    let file = Player::new(folder.path().join("player.db"));
    (folder, file)
}

/// Adds a player, who then is playing.
fn add(file: &Player, text: &str) -> Profile {
    let profile = file.roster().unwrap().admit(new_player_id(), name(text)).unwrap();
    file.choose(&profile).unwrap();
    profile
}

fn named(file: &Player, text: &str) -> Profile {
    file.everyone().unwrap().named(&name(text)).unwrap().clone()
}

fn play(file: &Player, rounds: usize) {
    (0..rounds).for_each(|_| _ = file.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap());
}

/// Each listed player, with the number of their rounds.
fn counts(file: &Player) -> String {
    let count = |it: &Profile| format!("{} {}", it.name, file.own_of(it.clone()).history(None).unwrap().len());
    Vec::from_iter(file.roster().unwrap().listed().map(count)).join(", ")
}

fn send(from: &Player, to: &Player) {
    let (news, _) = from.exchange(&Position::default(), &Page::default(), Reader::CarriesAll).unwrap().unwrap();
    to.exchange(&Position::default(), &news.page, Reader::CarriesAll).unwrap();
}

#[test]
fn each_name_that_played_in_the_first_release_becomes_a_player() {
    let (_folder, file) = open(FIRST_RELEASE);
    // Ann has ten rounds, three as "ann", and three from elsewhere. The ten nameless ones go to the name in use.
    assert_eq!(counts(&file), "小明 20, Ann 16");
    assert_eq!(file.chosen().unwrap(), named(&file, "小明"));
    assert_eq!(file.setting(&named(&file, "小明").key("max-card")).unwrap().unwrap(), "10");
    assert_eq!(file.setting(&named(&file, "ANN").key("max-card")).unwrap(), None);
    assert_eq!(file.own_of(named(&file, "teacher")).history(None).unwrap().len(), 3);
    assert_eq!(Player::new(file.path()).roster().unwrap(), file.roster().unwrap());

    let ann = named(&file, "Ann");
    add(&file, "Cy");
    assert_eq!((counts(&file), named(&file, "Ann")), ("小明 20, Ann 16, Cy 0".into(), ann));
}

#[test]
fn renaming_loses_nothing_even_if_another_takes_the_old_name() {
    let (_folder, file) = open(FIRST_RELEASE);
    file.choose(&named(&file, "Ann")).unwrap();
    play(&file, 1);
    file.set_name(&name("Annie")).unwrap();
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
    let roster = file.roster().unwrap();
    assert_ne!(elise.picture, Picture::default());
    assert_eq!(roster.admit(new_player_id(), name("éLISE")), Err(NameRefusal::Taken(name("Élise"))));
    assert_eq!(roster.renamed(&elise, Name::default()), Err(NameRefusal::Nameless));
    assert_eq!(roster.renamed(&elise, name("ÉLISE")).unwrap().id, elise.id);

    file.put_profile(&elise.removed()).unwrap();
    assert_eq!(counts(&file), "Player 0");
    add(&file, "élise");
    assert_eq!(counts(&file), "Player 0, élise 2");
}

#[test]
fn a_player_has_the_same_rounds_on_both_sides_of_a_sync() {
    let ((_here, home), (_there, school)) = (new_file(), new_file());
    play(&school, 1);
    school.set_name(&name("ann")).unwrap();
    play(&school, 2);
    school.set_name(&name("Ann Lee")).unwrap();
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
    let file = Player::new(path);
    assert_eq!((counts(&file), file.chosen().unwrap()), ("Player 1, Bo 3".into(), bo));
    assert!(file.take_set_aside().is_some());
}

#[test]
fn players_whose_settings_are_lost_are_known_by_their_rounds() {
    let (_folder, file) = new_file();
    let bo = add(&file, "Bo");
    play(&file, 2);
    file.keep(Record::new(name("bo"), round(Mode::Timed, Outcome::Won, 3.0))).unwrap();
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
