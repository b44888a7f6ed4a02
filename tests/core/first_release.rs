//! A `player.db` of the first release opens whole, for ever.

use std::fs;

use math24::store::player::Ranking;
use math24::store::player::{Player, Reader, Record, Tally};
use math24::{Hand, Target};
use math24_core::math::Rank;
use math24_core::records::{Mode, Outcome};
use rusqlite::Connection;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::records::{FIRST_RELEASE, FIRST_RELEASE_HISTORY};

pub fn open(bytes: &[u8]) -> (TempDir, Player) {
    let folder = tempdir().unwrap();
    let player = Player::new(folder.path().join("player.db"));
    fs::write(player.path(), bytes).unwrap();
    (folder, player)
}

#[track_caller]
pub fn assert_whole(player: &Player) {
    let history = player.history(None, 0..100).unwrap();
    assert_eq!(history.len(), 45);
    for (record, printed) in history.iter().rev().zip(FIRST_RELEASE_HISTORY.lines()) {
        let (kept, printed) = (serde_json::to_value(record).unwrap(), serde_json::from_str::<Value>(printed).unwrap());
        for key in ["id", "finished_ms", "player", "mode", "outcome", "max_card", "note", "attempts"] {
            assert_eq!(kept[key], printed[key]);
        }
    }
    assert_eq!(player.chosen().unwrap().name.as_str(), "小明");
    for (key, value) in [("language", "zh"), ("theme", "dark"), ("max-card", "10"), ("sync-token", "our-secret")] {
        assert_eq!(player.setting(key).unwrap().unwrap(), value);
    }
    let recall = |numbers: &[u32]| {
        let entry = player.recall(Hand::new(numbers).unwrap(), Target::CLASSIC, 1).unwrap().unwrap();
        (entry.solutions.len(), entry.complete)
    };
    assert_eq!([recall(&[20, 2, 2]), recall(&[20, 1, 1]), recall(&[30, 6])], [(2, true), (0, true), (1, false)]);
    // Ten under the name and ten from before it. The nameless rounds of a guest and of a server are not theirs.
    assert_eq!(player.own().history(None).unwrap().len(), 20);
}

#[test]
fn it_opens_whole_and_means_what_it_did() {
    let (_folder, player) = open(FIRST_RELEASE);
    assert_whole(&player);
    assert_eq!((player.settings().unwrap().len(), player.take_set_aside()), (6, None));
    assert_eq!(player.own().tally(Mode::Timed).unwrap(), Tally { won: 2, lost: 2 });
    let times = Vec::from_iter(
        player
            .best(&Ranking::usual(Mode::SpeedRun, Rank::KING), 9)
            .unwrap()
            .iter()
            .map(|run| run.round.time().as_millis()),
    );
    assert_eq!(times, [84825, 84825, 84825, 90325, 143715, 162605, 172545]);
    let days = player.own().days().unwrap();
    let outcomes = ["2026-12-01", "2026-12-02", "2026-12-04"].map(|day| days.outcome(day.parse().unwrap()));
    assert_eq!(outcomes, [Some(Outcome::Won), None, Some(Outcome::Won)]);

    assert_eq!(player.identity().unwrap(), "22a51d3cf31d02cf67c91b94536d8c23");
    let link = player.link("979ea0567f3ee2deab778d84d93ba7e4", Reader::FirstRelease).unwrap();
    assert!(player.unsent(&link).unwrap().page.results.is_empty(), "its sync goes on from where it was");
}

#[test]
fn the_first_release_can_still_add_to_it() {
    let (_folder, player) = open(FIRST_RELEASE);
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    assert_eq!(player.own().tally(Mode::Timed).unwrap().won, 3);

    let file = Connection::open(player.path()).unwrap();
    assert_eq!(file.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(1));
    let Record { id, finished_ms, round, .. } =
        Record::new(player.chosen().unwrap().name, round(Mode::Timed, Outcome::Won, 3.0));
    let sql = "INSERT INTO results VALUES (NULL, ?, ?, '小明', ?, 'timed', 'won', 13, 3000, NULL)";
    file.execute(sql, (id, finished_ms, serde_json::to_string(&round).unwrap())).unwrap();
    assert_eq!(player.own().tally(Mode::Timed).unwrap().won, 4);
}

#[test]
fn what_another_release_made_of_the_results_is_made_again() {
    let (_folder, player) = open(FIRST_RELEASE);
    assert_whole(&player);
    let another =
        "DROP VIEW digest_release; CREATE VIEW digest_release AS SELECT '0'; UPDATE digest_rounds SET mode = NULL";
    Connection::open(player.path()).unwrap().execute_batch(another).unwrap();
    assert_whole(&player);
    assert_eq!(player.take_set_aside(), None);
}
