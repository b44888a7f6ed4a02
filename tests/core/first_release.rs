//! A `player.db` of the first release opens whole, for ever.

use std::fs;

use math24::store::memo::Memo;
use math24::store::player_db::PlayerDb;
use math24::{Hand, Target};
use math24_core::math::Rank;
use math24_core::records::{Mode, Outcome, Ranking, Tally};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::player_db::Playing;
use crate::records::{FIRST_RELEASE, FIRST_RELEASE_HISTORY};

pub fn open(bytes: &[u8]) -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    let player = PlayerDb::new(folder.path().join("player.db"));
    fs::write(player.path(), bytes).unwrap();
    (folder, player)
}

#[track_caller]
pub fn assert_whole(player: &PlayerDb) {
    let history = player.latest(0..100).unwrap();
    assert_eq!(history.len(), 45);
    for (record, printed) in history.iter().rev().zip(FIRST_RELEASE_HISTORY.lines()) {
        let (kept, printed) = (serde_json::to_value(record).unwrap(), serde_json::from_str::<Value>(printed).unwrap());
        for key in ["id", "finished_ms", "player", "mode", "outcome", "max_card", "note", "attempts"] {
            assert_eq!(kept[key], printed[key]);
        }
    }
    assert_eq!(player.loaded().playing().name.as_str(), "小明");
    for (key, value) in [("language", "zh"), ("theme", "dark"), ("house-rules", "max10"), ("sync-token", "our-secret")]
    {
        assert_eq!(player.loaded().setting(key).unwrap(), value);
    }
    // Ten under the name and ten from before it. The nameless rounds of a guest and of a server are not theirs.
    assert_eq!(player.players_rounds().len(), 20);
}

#[test]
fn it_opens_whole_and_means_what_it_did() {
    let (_folder, player) = open(FIRST_RELEASE);
    assert_whole(&player);
    assert_eq!((player.loaded().setting("taught-board"), player.take_set_aside()), (Some("yes"), None));
    assert_eq!(player.loaded().account().tally(Mode::Timed), Tally { won: 2, lost: 2 });
    let times = Vec::from_iter(
        player.loaded().best(&Ranking::usual(Mode::SpeedRun, Rank::KING), 9).iter().map(|run| run.time.as_millis()),
    );
    assert_eq!(times, [84825, 84825, 84825, 90325, 143715, 162605, 172545]);
    let days = player.loaded().account().days();
    let outcomes = ["2026-12-01", "2026-12-02", "2026-12-04"].map(|day| days.outcome(day.parse().unwrap()));
    assert_eq!(outcomes, [Some(Outcome::Won), None, Some(Outcome::Won)]);

    assert_eq!(player.identity().unwrap(), "22a51d3cf31d02cf67c91b94536d8c23");
    let link = player.link("979ea0567f3ee2deab778d84d93ba7e4").unwrap();
    assert_eq!(player.unsent(&link).unwrap().page.results.len(), 42, "its sync starts again, without three guests");
}

#[test]
fn a_clients_or_a_hosts_own_match_is_told_from_a_guests() {
    let (_folder, player) = open(FIRST_RELEASE);
    let file = rusqlite::Connection::open(player.path()).unwrap();
    let (sent_here, through_a_server) = (0, 7);
    let rounds = [
        ("Cy", "timed", "", sent_here, true),
        ("Cy", "versus", "", sent_here, true),
        ("Cy", "versus", "-1", sent_here, false),
        // The host, and a pupil who has her name.
        ("小明", "versus", "-1", sent_here, true),
        ("小明", "versus", "-2", sent_here, false),
        ("Ann", "versus", "-1", through_a_server, true),
        ("Pupil", "versus", "-2", through_a_server, false),
    ]
    .map(|(name, mode, seat, origin, is_owned)| {
        let id = format!("{}{seat}", uuid::Uuid::new_v4());
        let copy = "INSERT INTO results SELECT NULL, ?, finished_ms, ?, round, mode, outcome, max_card, time_ms, ?
                    FROM results WHERE mode = ? LIMIT 1";
        assert_eq!(file.execute(copy, (&id, name, origin, mode)), Ok(1));
        (id, is_owned)
    });
    drop(file);
    player.erase(&player.unreported_matches().unwrap()).unwrap();
    let left = player.latest(0..100).unwrap();
    assert_eq!(rounds.clone().map(|(id, _)| left.iter().any(|round| round.id == id)), rounds.map(|(_, kept)| kept));
    let rounds_of = |name: &str| player.loaded().roster().named(&name.parse().unwrap()).next().map(|it| it.rounds);
    assert_eq!((rounds_of("Cy"), rounds_of("Pupil")), (Some(2), None));
}

#[test]
fn its_remembered_answers_move_out_and_leave_no_gap() {
    let (_folder, player) = open(FIRST_RELEASE);
    let many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
                INSERT INTO memo SELECT NULL, i, 24, 1, 1, hex(zeroblob(500)), 0, NULL FROM n";
    rusqlite::Connection::open(player.path()).unwrap().execute_batch(many).unwrap();
    assert_whole(&player);
    assert!(fs::metadata(player.path()).unwrap().len() < 2 * FIRST_RELEASE.len() as u64);
    let recall = |numbers: &[u32]| {
        let entry = Memo::beside(player.path())
            .recall(&[(Hand::new(numbers).unwrap(), Target::CLASSIC)], 1)
            .unwrap()
            .remove(0)
            .unwrap();
        (entry.solutions.len(), entry.complete)
    };
    assert_eq!([recall(&[20, 2, 2]), recall(&[20, 1, 1]), recall(&[30, 6])], [(2, true), (0, true), (1, false)]);
}
