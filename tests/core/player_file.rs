use std::fs;

use math24::store::player_db::{MEMO_BYTES, PlayerDb, PlayerError, Remembered};
use math24::{Hand, Target};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

fn player(folder: &TempDir) -> PlayerDb {
    PlayerDb::new(folder.path().join("player.db"))
}

fn hand(numbers: &[u32]) -> Hand {
    Hand::new(numbers).unwrap()
}

fn found(solutions: &[&str], complete: bool) -> Remembered {
    Remembered { solutions: solutions.iter().map(|text| text.parse().unwrap()).collect(), complete }
}

#[test]
fn the_memo_answers_for_the_same_cards_target_and_solver_only() {
    let folder = tempdir().unwrap();
    let entry = found(&["20+(1+3)"], false);
    player(&folder).remember(&[(hand(&[20, 1, 3]), Target::CLASSIC, entry.clone())], 1).unwrap();

    let reopened = player(&folder);
    assert_eq!(reopened.recall(&[(hand(&[3, 20, 1]), Target::CLASSIC)], 1).unwrap()[0], Some(entry));
    assert_eq!(reopened.recall(&[(hand(&[3, 20, 1]), Target::CLASSIC)], 2).unwrap()[0], None);
    assert_eq!(reopened.recall(&[(hand(&[3, 20, 1]), Target::new(25).unwrap())], 1).unwrap()[0], None);
}

#[test]
fn a_complete_list_is_not_replaced_by_a_part_of_it() {
    let folder = tempdir().unwrap();
    let (player, cards, four) = (player(&folder), hand(&[2, 2]), Target::new(4).unwrap());
    let all = found(&["2+2", "2*2"], true);
    for entry in [&found(&["2+2"], false), &all, &found(&["2+2"], false)] {
        player.remember(&[(cards, four, entry.clone())], 1).unwrap();
    }
    assert_eq!(player.recall(&[(cards, four)], 1).unwrap()[0], Some(all));
}

#[test]
fn a_damaged_entry_is_a_miss_and_never_no_solution() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    for damage in ["solutions = ''", "solutions = '(20-4)'", "solutions = '(('", "checksum = -1"] {
        player.remember(&[(hand(&[20, 4]), Target::CLASSIC, found(&["20+4"], true))], 1).unwrap();
        Connection::open(player.path()).unwrap().execute(&format!("UPDATE memo SET {damage}"), []).unwrap();
        assert_eq!(player.recall(&[(hand(&[20, 4]), Target::CLASSIC)], 1).unwrap()[0], None, "{damage}");
    }
}

#[test]
fn the_memo_forgets_its_oldest_entries_to_stay_within_its_size() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    let long = found(&["1000000+1000000+1000000"; 10_000], true);
    for number in 0..60 {
        player.remember(&[(hand(&[number, 1]), Target::CLASSIC, long.clone())], 1).unwrap();
    }
    assert_eq!(player.recall(&[(hand(&[0, 1]), Target::CLASSIC)], 1).unwrap()[0], None);
    assert_eq!(player.recall(&[(hand(&[59, 1]), Target::CLASSIC)], 1).unwrap()[0], Some(long));
    let path = player.path().to_owned();
    drop(player);
    assert!(fs::metadata(path).unwrap().len() < MEMO_BYTES as u64 * 5 / 4);
}

#[test]
fn a_file_that_is_no_database_is_set_aside_whole() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    let rubbish = "not a database ".repeat(500);
    fs::write(player.path(), &rubbish).unwrap();

    player.remember(&[(hand(&[1, 1]), Target::CLASSIC, found(&[], true))], 1).unwrap();
    assert_eq!(player.recall(&[(hand(&[1, 1]), Target::CLASSIC)], 1).unwrap()[0], Some(found(&[], true)));
    assert_eq!(fs::read_to_string(player.take_set_aside().unwrap().kept_as).unwrap(), rubbish);
    assert_eq!(player.take_set_aside(), None);
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let folder = tempdir().unwrap();
    player(&folder).recall(&[(hand(&[1, 1]), Target::CLASSIC)], 1).unwrap();
    let player = player(&folder);
    Connection::open(player.path()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(player.path()).unwrap();

    let refusal = player.remember(&[(hand(&[1, 1]), Target::CLASSIC, found(&[], true))], 1);
    assert!(matches!(refusal, Err(PlayerError::Newer { .. })), "{refusal:?}");
    assert_eq!(fs::read(player.path()).unwrap(), before);
}

#[test]
fn many_writers_can_create_the_file_at_once() {
    let folder = &tempdir().unwrap();
    let none = &found(&[], true);
    std::thread::scope(|scope| {
        for number in 0..8 {
            scope.spawn(move || {
                player(folder).remember(&[(hand(&[number, 1]), Target::CLASSIC, none.clone())], 1).unwrap()
            });
        }
    });
    for number in 0..8 {
        assert!(player(folder).recall(&[(hand(&[number, 1]), Target::CLASSIC)], 1).unwrap()[0].is_some());
    }
}
