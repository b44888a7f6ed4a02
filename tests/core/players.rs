//! Several players in one file.

use std::fs;

use chrono::NaiveDate;
use math24::store::player_db::PlayerDb;
use math24::{Target, Want};
use math24_core::puzzle::{Preset, daily_cards};
use math24_core::records::{
    Change, DailySecret, Days, Mode, Name, NameRefusal, Outcome, Picture, PlayerId, Profile, Reach,
};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::first_release::open;
use crate::player_db::Playing;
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
fn add(file: &PlayerDb, text: &str) -> PlayerId {
    file.edit(|records| {
        let id = records.add_player(name(text), records.roster().rarest_picture()).unwrap();
        records.choose(&id);
    });
    file.loaded().playing().id.clone()
}

fn named(file: &PlayerDb, text: &str) -> PlayerId {
    file.loaded().roster().named(&name(text)).next().unwrap().id.clone()
}

fn play(file: &PlayerDb, rounds: usize) {
    for _ in 0..rounds {
        file.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    }
}

/// Each listed player, with the number of their rounds.
fn counts(file: &PlayerDb) -> String {
    let records = file.loaded();
    let count = |it: &Profile| {
        assert_eq!(file.rounds_of(&records.clone().seen_by(&it.id)).len(), it.rounds as usize);
        format!("{} {}", it.label(), it.rounds)
    };
    Vec::from_iter(records.roster().listed().map(count)).join(", ")
}

/// All that `from` has of players and their rounds.
fn send(from: &PlayerDb, to: &PlayerDb) {
    let shared = from.load(None).unwrap().facts.into_iter().filter(|fact| fact.key.reach() == Reach::Sync);
    for change in from.latest(0..u32::MAX).unwrap().into_iter().map(Change::Round).chain(shared.map(Change::Fact)) {
        to.save(&change).unwrap();
    }
}

#[test]
fn each_name_that_played_in_the_first_release_becomes_a_player() {
    let (_folder, file) = open(FIRST_RELEASE);
    // Ann has ten rounds, three as "ann", and three from elsewhere. The ten nameless ones go to the name in use.
    // The last two played on another machine, and the three guests are nobody.
    let mut all = Vec::from_iter(counts(&file).split(", ").map(String::from));
    all[2..].sort();
    assert_eq!(all, ["小明 20", "Ann 16", "Player 3", "Teacher 3"]);
    assert_eq!(file.loaded().playing().id, named(&file, "小明"));
    assert_eq!(file.loaded().seen_by(&named(&file, "小明")).house().max_card.get(), 10);
    let ann = file.loaded().seen_by(&named(&file, "ANN"));
    assert_eq!((ann.house().max_card.get(), ann.is_newcomer()), (13, false));
    let (_other, copy) = open(FIRST_RELEASE);
    assert_eq!(copy.loaded().roster(), file.loaded().roster());
}

#[test]
fn renaming_loses_nothing_even_if_another_takes_the_old_name() {
    let (_folder, file) = open(FIRST_RELEASE);
    file.edit(|records| records.choose(&named(&file, "Ann")));
    play(&file, 1);
    file.set_name(&name("Annie"));
    play(&file, 1);
    add(&file, "Ann");
    play(&file, 1);
    assert!(counts(&file).starts_with("小明 20, Annie 18, Ann 1, "));
}

#[test]
fn a_name_that_is_taken_is_refused_and_a_removed_player_comes_back_whole() {
    let (_folder, file) = new_file();
    let elise = add(&file, "Élise");
    play(&file, 2);
    let mut records = file.loaded();
    assert_eq!(records.add_player(name("éLISE"), Picture::Fox), Err(NameRefusal::Taken(name("Élise"))));
    assert_eq!(records.add_player(Name::default(), Picture::Fox), Err(NameRefusal::Nameless));
    assert_eq!(records.rename(&elise, name("ÉLISE")), Ok(elise.clone()));

    file.edit(|records| records.set_removed(&elise, true));
    assert_eq!(counts(&file), "Player 0");
    assert_eq!(file.loaded().add_player(name("élise"), Picture::Fox), Err(NameRefusal::Removed(name("Élise"))));
    file.edit(|records| records.set_removed(&elise, false));
    assert_eq!(counts(&file), "Élise 2");
}

#[test]
fn namesakes_stay_two_until_they_are_joined_and_part_with_their_own_rounds() {
    let ((_here, home), (_there, school)) = (new_file(), new_file());
    let (ours, theirs) = (add(&home, "Ann"), add(&school, "ann"));
    let counts = |file| counts(file).to_lowercase().replace(['1', '2'], "n");
    play(&home, 3);
    play(&school, 4);
    send(&school, &home);
    assert!(["ann (n) 3, ann (n) 4", "ann (n) 4, ann (n) 3"].contains(&counts(&home).as_str()));

    // Each machine joins them the other way round, and plays on.
    home.edit(|records| records.join(&theirs, &ours));
    send(&home, &school);
    school.edit(|records| records.part(&ours));
    school.edit(|records| records.join(&ours, &theirs));
    play(&school, 1);
    send(&school, &home);
    play(&home, 1);
    assert_eq!((counts(&home), home.loaded().account().tally(Mode::Timed).won), ("ann 9".into(), 9));

    home.edit(|records| records.part(&ours));
    let rounds = |id| home.loaded().roster().of(id).unwrap().rounds;
    assert_eq!((rounds(&ours), rounds(&theirs), home.loaded().playing().id.clone()), (4, 5, ours));
}

#[test]
fn joins_that_lead_in_a_circle_make_one_player() {
    let ((_here, home), (_there, school)) = (new_file(), new_file());
    let (ours, theirs) = (add(&home, "Ann"), add(&school, "Ann"));
    send(&school, &home);
    send(&home, &school);
    home.edit(|records| records.join(&theirs, &ours));
    school.edit(|records| records.join(&ours, &theirs));
    home.edit(|records| records.keep(Mode::Rush, Some("game".into())));
    send(&school, &home);
    assert_eq!((counts(&home), home.loaded().unfinished(Mode::Rush)), ("Ann 0".into(), Some("game")));
}

#[test]
fn the_copies_of_an_unplayed_folder_hold_different_people() {
    let ((_here, amys), (_there, bobs)) = (new_file(), new_file());
    amys.edit(|records| records.set_house(Preset::School.house()));
    fs::copy(amys.path(), bobs.path()).unwrap();
    amys.set_name(&name("Amy"));
    play(&bobs, 2);
    bobs.set_name(&name("Bob"));
    send(&bobs, &amys);
    assert!(["Amy 0, Bob 2", "Bob 2, Amy 0"].contains(&counts(&amys).as_str()));
    assert_eq!(amys.loaded().seen_by(&named(&amys, "Bob")).house(), Preset::School.house());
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
    assert_eq!((counts(&file), file.loaded().playing().id.clone()), ("Player 1, Bo 3".into(), bo));
    assert!(file.take_set_aside().is_some());
}

#[test]
fn players_whose_facts_are_lost_are_known_by_their_rounds() {
    let (_folder, file) = new_file();
    let bo = add(&file, "Bo");
    play(&file, 2);
    Connection::open(file.path()).unwrap().execute_batch("DELETE FROM facts").unwrap();
    assert_eq!((counts(&file), named(&file, "Bo")), ("Bo 2".into(), bo));
}

#[test]
fn the_log_keeps_the_secret_of_the_day_and_no_other() {
    let today: NaiveDate = "2026-12-25".parse().unwrap();
    let secret = DailySecret::of(today, &Days::default()).unwrap();
    assert_eq!(DailySecret::of(today, &Days::from_iter(Preset::ALL.map(|it| (today, it, Outcome::Lost)))), None);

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
