//! Paired tablets, whose games run in the server.

use std::sync::Arc;
use std::time::Duration;

use math24::net::server::{Config, Limits, Rate, Server};
use math24_core::app::{Command, Page};
use math24_core::play::versus::MatchRules;
use math24_core::records::{Erasure, Mode, Outcome, PlayerId, Records};
use serde_json::json;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, http::header::ORIGIN};

use crate::guest::Rig;
use crate::paired::{Paired, code_of, has_table, pair};
use crate::player_db::{Obstacle, Playing};
use crate::wire::{Wire, dial, eventually, http};

fn paired(rig: &Rig, name: &str) -> (PlayerId, String) {
    pair(&rig.server, rig.library.player_db(), name)
}

/// Stops the server, does something, and listens on the same port again as a window would.
pub fn restart(mut rig: Rig, meanwhile: impl FnOnce()) -> Rig {
    let config = Config { bind: rig.server.bound(), anyone_opens_rooms: false, limits: Limits::default() };
    drop(rig.server);
    meanwhile();
    rig.server = eventually(|| Server::start(rig.library.clone(), config.clone()).ok());
    rig
}

#[test]
fn each_tablets_round_is_in_its_own_players_records_by_the_time_it_shows_as_over() {
    let rig = Rig::start();
    let [(ann, link), (bo, other_link)] = ["Ann", "Bo"].map(|name| paired(&rig, name));
    let [mut tablet, other] = [&link, &other_link].map(|link| Paired::open(link).unwrap());
    assert_eq!(tablet.view["language"], "zh-Hans");
    assert!(other.view["player"].to_string().contains("Bo"));
    assert_eq!(rig.server.connected_tablets().len(), 2);
    tablet.win_easy_hand();
    let rounds_of = |player| rig.library.player_db().history(&[player], 0..9).unwrap();
    assert_eq!(Vec::from_iter(rounds_of(ann).iter().map(|record| record.round.outcome)), [Outcome::Won]);
    assert_eq!(rounds_of(bo), []);
    drop((tablet, other));
    eventually(|| rig.server.connected_tablets().is_empty().then_some(()));
}

#[test]
fn a_game_goes_on_after_a_sleep_and_after_a_restart() {
    let rig = Rig::start();
    let (_, link) = paired(&rig, "Ann");
    let mut tablet = Paired::open(&link).unwrap();
    tablet.open_easy_hand();
    tablet.multiply([0, 1], "Playing");
    let left = tablet.board()["table"].clone();
    drop(tablet);
    assert_eq!(Paired::open(&link).unwrap().board()["table"], left);

    let rig = restart(rig, || assert!(Paired::open(&link).is_err()));
    let mut tablet = Paired::open(&link).unwrap();
    tablet.command_until(Command::Repeat, has_table);
    assert_eq!(tablet.board()["table"]["moves"], left["moves"]);
    tablet.multiply([1, 2], "Playing");
    tablet.multiply([2, 3], "Over");
    assert_eq!(rig.library.player_db().history_len().unwrap(), 1);
}

#[test]
fn the_latest_screen_with_a_code_takes_the_game_over() {
    let rig = Rig::start();
    let (_, link) = paired(&rig, "Ann");
    let mut first = Paired::open(&link).unwrap();
    first.command(Command::Open(Page::Progress));
    let mut second = Paired::open(&link).unwrap();
    assert_eq!(first.farewell(), "elsewhere");
    assert_eq!(second.view["page"], "progress");
    drop(first);
    second.win_easy_hand();
    assert_eq!(rig.server.connected_tablets().len(), 1);
}

#[test]
fn ending_removing_and_erasing_each_cut_the_line_for_good() {
    let ways: [fn(&mut Records, &PlayerId); 4] = [
        |records, _| records.end_pairing(&records.pairings()[0].id.clone()),
        |records, player| records.set_removed(player, true),
        |records, player| [true, false].into_iter().for_each(|is_removed| records.set_removed(player, is_removed)),
        |records, player| records.erase(Erasure::Player(vec![player.clone()])),
    ];
    for end in ways {
        let rig = Rig::start();
        let (player, link) = paired(&rig, "Ann");
        let mut tablet = Paired::open(&link).unwrap();
        rig.library.player_db().edit(|records| {
            records.set_time(chrono::Utc::now().timestamp_millis());
            end(records, &player);
        });
        rig.server.reload_tablets();
        assert_eq!(tablet.farewell(), "not_paired");
        assert_eq!(Paired::open(&link).err().unwrap(), "not_paired");
    }
}

#[test]
fn wrong_codes_are_refused_and_counted() {
    let rig = Rig::with(Limits { guesses: Rate { burst: 3, every: Duration::from_secs(600) }, ..Limits::default() });
    let (_, link) = paired(&rig, "Ann");
    let stored = rig.library.player_db().loaded().pairings()[0].id.clone();
    let attempt = |code: &str| Paired::open(&link.replace(code_of(&link), code)).err().unwrap();
    assert_eq!(["", &stored, &code_of(&link)[1..]].map(attempt), ["not_paired"; 3]);
    assert_eq!(attempt("another"), "too_many_guesses");
}

#[test]
fn a_foreign_page_gets_no_line_and_a_tablet_can_say_only_what_a_player_does() {
    let rig = Rig::start();
    let mut request = format!("ws://{}/play/ws", rig.server.bound()).into_client_request().unwrap();
    request.headers_mut().insert(ORIGIN, "http://elsewhere.test".parse().unwrap());
    assert!(tungstenite::client(request, dial(&rig)).is_err());

    let (_, link) = paired(&rig, "Ann");
    for said in [json!("Close"), json!({ "Done": [1, { "Saved": { "Ok": null } }] }), json!("x".repeat(9000))] {
        let mut tablet = Paired::open(&link).unwrap();
        tablet.send(said);
        assert_eq!(tablet.farewell(), "gone");
    }
}

#[test]
fn the_code_is_in_no_file_and_the_pairing_in_no_backup() {
    let rig = Rig::start();
    let (file, (_, link)) = (rig.library.player_db(), paired(&rig, "Ann"));
    Paired::open(&link).unwrap().win_easy_hand();
    let (folder, id) = (file.path().parent().unwrap().to_owned(), file.loaded().pairings()[0].id.clone());
    let mut backup = Vec::new();
    file.back_up(&mut backup).unwrap();
    let backup = String::from_utf8(backup).unwrap();
    assert!(backup.contains("Ann") && !backup.contains(&id) && !backup.contains("tablet"));
    restart(rig, || {
        assert_eq!(crate::folder::files_showing(&folder, code_of(&link)), [""; 0]);
        assert!(!crate::folder::files_showing(&folder, &id).is_empty());
    });
}

#[test]
fn a_failure_to_save_shows_no_path() {
    let rig = Rig::start();
    let mut tablet = Paired::open(&paired(&rig, "Ann").1).unwrap();
    let _obstacle = Obstacle::to_saving(rig.library.player_db().path());
    tablet.command_until(Command::Open(Page::Mode(Mode::Practice)), |view| view["notices"][0].is_object());
    let shown = tablet.view.to_string();
    assert!(shown.contains("tablet-records-failed") && !shown.contains("player.db"), "{shown}");
}

#[test]
fn a_window_answers_nobody_else_unless_it_hosts_a_room() {
    let mut rig = restart(Rig::start(), || ());
    let mut tablet = Paired::open(&paired(&rig, "Ann").1).unwrap();
    let assert_shut = |rig: &Rig| {
        for request in ["GET /api/solve?cards=3+3+8+8", "POST /api/list", "GET /api/report", "GET /api/download/1"] {
            assert_eq!(http(rig, request, "", "").0, 404, "{request}");
        }
        assert_eq!(http(rig, "GET /api/sync", "Authorization: Bearer secret\r\n", "").0, 403);
        assert_eq!(Wire::hello(rig, json!({ "type": "open", "version": 1 })).next("closed")["error"], "opening_off");
    };
    assert_shut(&rig);

    rig.server.open_room(MatchRules::default(), None).unwrap();
    rig.server.set_sync_token("secret".parse().ok());
    assert_eq!(http(&rig, "GET /api/solve?cards=3+3+8+8", "", "").0, 200);
    let server = Arc::new(rig.server);
    server.clone().stop_hosting()();
    rig.server = Arc::into_inner(server).unwrap();
    assert_shut(&rig);
    tablet.win_easy_hand();
}
