use std::fs;

use math24::store::memo::{MEMO_BYTES, Memo, Remembered};
use math24::{Hand, Target};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

fn memo(folder: &TempDir) -> Memo {
    Memo::beside(&folder.path().join("player.db"))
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
    memo(&folder).remember(&[(hand(&[20, 1, 3]), Target::CLASSIC, entry.clone())], 1).unwrap();

    let reopened = memo(&folder);
    assert_eq!(reopened.recall(&[(hand(&[3, 20, 1]), Target::CLASSIC)], 1).unwrap()[0], Some(entry));
    assert_eq!(reopened.recall(&[(hand(&[3, 20, 1]), Target::CLASSIC)], 2).unwrap()[0], None);
    assert_eq!(reopened.recall(&[(hand(&[3, 20, 1]), Target::new(25).unwrap())], 1).unwrap()[0], None);
}

#[test]
fn a_complete_list_is_not_replaced_by_a_part_of_it() {
    let folder = tempdir().unwrap();
    let (memo, cards, four) = (memo(&folder), hand(&[2, 2]), Target::new(4).unwrap());
    let all = found(&["2+2", "2*2"], true);
    for entry in [&found(&["2+2"], false), &all, &found(&["2+2"], false)] {
        memo.remember(&[(cards, four, entry.clone())], 1).unwrap();
    }
    assert_eq!(memo.recall(&[(cards, four)], 1).unwrap()[0], Some(all));
}

#[test]
fn a_damaged_entry_is_a_miss_and_never_no_solution() {
    let folder = tempdir().unwrap();
    let memo = memo(&folder);
    for damage in ["solutions = ''", "solutions = '(20-4)'", "solutions = '(('", "checksum = -1"] {
        memo.remember(&[(hand(&[20, 4]), Target::CLASSIC, found(&["20+4"], true))], 1).unwrap();
        Connection::open(memo.path()).unwrap().execute(&format!("UPDATE memo SET {damage}"), []).unwrap();
        assert_eq!(memo.recall(&[(hand(&[20, 4]), Target::CLASSIC)], 1).unwrap()[0], None, "{damage}");
    }
}

#[test]
fn the_memo_forgets_its_oldest_entries_to_stay_within_its_size() {
    let folder = tempdir().unwrap();
    let memo = memo(&folder);
    let long = found(&["1000000+1000000+1000000"; 10_000], true);
    for number in 0..60 {
        memo.remember(&[(hand(&[number, 1]), Target::CLASSIC, long.clone())], 1).unwrap();
    }
    assert_eq!(memo.recall(&[(hand(&[0, 1]), Target::CLASSIC)], 1).unwrap()[0], None);
    assert_eq!(memo.recall(&[(hand(&[59, 1]), Target::CLASSIC)], 1).unwrap()[0], Some(long));
    assert!(fs::metadata(memo.path()).unwrap().len() < MEMO_BYTES as u64 * 5 / 4);
}

#[test]
fn many_writers_can_create_the_file_at_once() {
    let folder = &tempdir().unwrap();
    let none = &found(&[], true);
    std::thread::scope(|scope| {
        for number in 0..8 {
            scope.spawn(move || {
                memo(folder).remember(&[(hand(&[number, 1]), Target::CLASSIC, none.clone())], 1).unwrap()
            });
        }
    });
    for number in 0..8 {
        assert!(memo(folder).recall(&[(hand(&[number, 1]), Target::CLASSIC)], 1).unwrap()[0].is_some());
    }
}

#[test]
fn a_damaged_or_outdated_file_is_made_again() {
    let harms: [fn(&std::path::Path); 5] = [
        |path| fs::write(path, "not a database ".repeat(500)).unwrap(),
        |path| fs::write(path, [&fs::read(path).unwrap()[..4096], &[7; 12288]].concat()).unwrap(),
        |path| fs::File::options().write(true).open(path).unwrap().set_len(5000).unwrap(),
        |path| Connection::open(path).unwrap().execute_batch("PRAGMA user_version = 99").unwrap(),
        |path| Connection::open(path).unwrap().execute_batch("DROP TABLE memo").unwrap(),
    ];
    for harm in harms {
        let folder = tempdir().unwrap();
        let (memo, (cards, target), entry) = (memo(&folder), (hand(&[20, 4]), Target::CLASSIC), found(&["20+4"], true));
        memo.remember(&[(cards, target, entry.clone())], 1).unwrap();
        harm(memo.path());
        assert_eq!(memo.recall(&[(cards, target)], 1).unwrap(), [None]);
        memo.remember(&[(cards, target, entry.clone())], 1).unwrap();
        assert_eq!(memo.recall(&[(cards, target)], 1).unwrap(), [Some(entry)]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
