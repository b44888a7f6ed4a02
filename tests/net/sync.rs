use std::time::Duration;

use math24::net::Address;
use math24::net::server::{Limits, Rate};
use math24::net::sync::{MAX_BODY_BYTES, Report, SyncError, sync};
use math24::store::player_db::{PAGE_ROWS, PlayerDb};
use math24::{Hand, Library, Source, Target, Want};
use math24_core::math::Rank;
use math24_core::records::{Mode, Name, Outcome, RankedRun, Ranking, Record};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::guest::Rig;
use crate::player_db::Playing;
use crate::player_db::new_record;
use crate::wire::{Relay, http};

pub const TOKEN: &str = "our secret 口令";
pub const AUTHORIZATION: &str = "Authorization: Bearer our%20secret%20%E5%8F%A3%E4%BB%A4\r\n";

pub fn server() -> Rig {
    let rig = Rig::start();
    rig.server.set_sync_token(TOKEN.parse().ok());
    rig
}

pub struct Machine {
    pub library: Library,
    _folder: TempDir,
}

impl Machine {
    pub fn with(name: &str, runs: usize) -> Machine {
        let folder = tempdir().unwrap();
        let machine = Machine { library: Library::in_folder(folder.path()), _folder: folder };
        play(machine.library.player_db(), name, runs);
        machine
    }

    pub fn try_sync(&self, address: &Address, token: &str) -> Result<Report, SyncError> {
        sync(self.library.player_db(), address, &token.parse().unwrap(), drop)
    }

    pub fn sync(&self, rig: &Rig) -> Report {
        self.try_sync(&rig.server.local_address(), TOKEN).unwrap()
    }
}

fn play(player: &PlayerDb, name: &str, runs: usize) {
    let run = |index| new_record(name.parse().unwrap(), round(Mode::SpeedRun, Outcome::Won, 60.0 + (index % 7) as f64));
    player.keep_for_guests(&Vec::from_iter((0..runs).map(run))).unwrap();
}

fn ranking(library: &Library) -> Vec<RankedRun> {
    library.player_db().loaded().best(&Ranking::usual(Mode::SpeedRun, Rank::KING), u32::MAX)
}

#[test]
fn three_files_converge_in_any_order_and_then_nothing_travels() {
    for order in [[0, 1, 0], [1, 0, 1]] {
        let (rig, machines) = (server(), [Machine::with("Ann", PAGE_ROWS + 20), Machine::with("小波", 3)]);
        play(rig.library.player_db(), "Teacher", 2);
        let travelled: usize = order.map(|index| machines[index].sync(&rig).travelled).iter().sum();

        let shared = ranking(&rig.library);
        assert_eq!(shared.len(), PAGE_ROWS + 25);
        assert_eq!(travelled, 2 * shared.len(), "each result reaches the two files that lack it, once");
        for machine in &machines {
            assert_eq!(machine.sync(&rig), Report::default());
            assert_eq!(ranking(&machine.library), shared);
        }
    }
}

#[test]
fn a_sync_that_breaks_off_loses_and_doubles_nothing() {
    let (rig, machine) = (server(), Machine::with("Ann", 5));
    play(rig.library.player_db(), "Teacher", 2 * PAGE_ROWS + 1);
    let page_bytes =
        (serde_json::to_string(&rig.library.player_db().latest(0..1).unwrap()[0]).unwrap().len() * PAGE_ROWS) as u64;
    let broken = |bytes| machine.try_sync(&Relay::to(rig.server.bound(), bytes).address, TOKEN).unwrap_err();
    broken(page_bytes * 3 / 2);
    assert_eq!(ranking(&machine.library).len(), 5 + PAGE_ROWS);
    assert_eq!(machine.sync(&rig).travelled, PAGE_ROWS + 1 + 5);

    // Now the server stores a page, but its receipt is lost.
    play(machine.library.player_db(), "Ann", 2);
    let lost_receipt = (100..).step_by(50).find(|&bytes| {
        broken(bytes);
        ranking(&rig.library).len() > 2 * PAGE_ROWS + 6
    });
    assert!(lost_receipt.is_some());
    machine.sync(&rig);
    assert_eq!(ranking(&rig.library).len(), 2 * PAGE_ROWS + 8);
    assert_eq!(ranking(&machine.library), ranking(&rig.library));
}

#[test]
fn a_server_restored_from_a_backup_gets_back_what_it_lost() {
    let (rig, machine) = (server(), Machine::with("Ann", 3));
    play(rig.library.player_db(), "Teacher", 2);
    machine.sync(&rig);
    let file = rusqlite::Connection::open(rig.library.player_db().path()).unwrap();
    file.execute("DELETE FROM results WHERE seq > 1", []).unwrap();
    play(rig.library.player_db(), "Bo", 6);

    machine.sync(&rig);
    assert_eq!(ranking(&rig.library).len(), 11);
    assert_eq!(ranking(&machine.library), ranking(&rig.library));
}

#[test]
fn a_client_whose_row_numbers_were_used_again_skips_no_round() {
    let (rig, machine) = (server(), Machine::with("Ann", 3));
    machine.sync(&rig);
    let file = rusqlite::Connection::open(machine.library.player_db().path()).unwrap();
    file.execute("DELETE FROM results WHERE seq > 1", []).unwrap();
    play(machine.library.player_db(), "Bo", 4);
    assert_eq!(machine.sync(&rig).sent.results, 4);
}

#[test]
fn a_memo_that_was_made_again_is_read_from_its_start() {
    let (rig, machine) = (server(), Machine::with("Ann", 0));
    for numbers in [[20, 2, 2], [21, 1, 2]] {
        for library in [&rig.library, &machine.library] {
            std::fs::write(library.player_db().path().with_file_name("memo.db"), "damaged").unwrap();
        }
        rig.library.solve(Hand::new(&numbers).unwrap(), Target::CLASSIC, Want::One);
        machine.library.solve(Hand::new(&[numbers[0], 24 - numbers[0]]).unwrap(), Target::CLASSIC, Want::One);
        let report = machine.sync(&rig);
        assert_eq!((report.sent.solutions, report.received.solutions), (1, 1));
        assert_eq!(machine.sync(&rig), Report::default());
    }
}

#[test]
fn a_solution_travels_but_no_claim_of_none_or_of_all() {
    let (rig, folder) = (server(), tempdir().unwrap());
    let library = Library::in_folder(folder.path());
    let [solvable, unsolvable] = [[20, 2, 2], [20, 1, 1]].map(|numbers| Hand::new(&numbers).unwrap());
    for hand in [solvable, unsolvable] {
        library.solve(hand, Target::CLASSIC, Want::All);
    }
    let report = sync(library.player_db(), &rig.server.local_address(), &TOKEN.parse().unwrap(), drop).unwrap();
    assert_eq!(report.sent.solutions, 1);

    let source = |hand, want| rig.library.solve(hand, Target::CLASSIC, want).source;
    assert_eq!(source(solvable, Want::One), Source::Memo);
    assert_eq!([source(solvable, Want::All), source(unsolvable, Want::One)], [Source::Live; 2]);
}

#[test]
fn false_solutions_absurd_results_and_oversized_pages_are_refused() {
    let rig = server();
    let claim = |solution| json!({ "cards": [20, 1, 1], "target": 24, "solution": solution, "complete": true });
    let timeless =
        Record { finished_ms: i64::MAX, ..new_record(Name::default(), round(Mode::Timed, Outcome::Won, 4.0)) };
    let offer =
        json!({ "version": 2, "results": [timeless], "solutions": [claim("20+1+1"), claim("20+4"), claim("")] });
    let post = |body: &str| http(&rig, "POST /api/sync", AUTHORIZATION, body);
    let receipt: Value = serde_json::from_str(&post(&offer.to_string()).2).unwrap();
    assert_eq!(receipt["taken"], json!({ "results": 0, "solutions": 0, "rejected": 4 }));

    assert_eq!(post(&" ".repeat(MAX_BODY_BYTES + 1)).0, 413);
}

#[test]
fn sync_needs_the_token_and_is_off_without_one() {
    let rig = Rig::with(Limits { guesses: Rate { burst: 2, every: Duration::from_secs(3600) }, ..Limits::default() });
    let (machine, address) = (Machine::with("Ann", 1), rig.server.local_address());
    assert!(matches!(machine.try_sync(&address, TOKEN), Err(SyncError::Off)));
    rig.server.set_sync_token(TOKEN.parse().ok());
    assert!(matches!(machine.try_sync(&address, "our secret"), Err(SyncError::WrongToken)));
    assert_eq!(http(&rig, "POST /api/sync", "", "").0, 401);
    assert!(matches!(machine.try_sync(&address, TOKEN), Err(SyncError::TooManyGuesses)));
    assert!(ranking(&rig.library).is_empty());
}
