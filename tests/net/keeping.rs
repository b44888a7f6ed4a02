//! What a room has confirmed is kept: through a kill, a disk that refuses, and the closing of the terminal.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use math24::net::Address;
use math24::net::client::Event;
use math24::net::protocol::{Refusal, Wish};
use math24::net::server::Limits;
use math24::store::player_db::PlayerDb;
use math24_core::play::versus::{Action, MatchRules, Phase, RoomState, Scoring};
use math24_core::records::Outcome;

use crate::folder::files_showing;
use crate::guest::{Guest, Rig, solution};
use crate::matches::join;
use crate::player_db::{Obstacle, Playing};
use crate::wire::{eventually, get_json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_math24-gen");

struct Serving {
    process: Child,
    address: Address,
}

impl Serving {
    fn start(mut program: Command, home: &Path) -> Serving {
        program.args(["serve", "--port", "0"]).env("MATH24_HOME", home).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = program.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Serving { process, address: line.rsplit(' ').next().unwrap().parse().unwrap() }
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn rules(scoring: Scoring, self_paced: bool) -> MatchRules {
    MatchRules { rounds: 3, seconds: 600, wait: true, scoring, self_paced, ..MatchRules::default() }
}

/// The host and the pupils of a match that has begun.
fn lesson(address: &Address, rules: MatchRules, pupils: usize) -> (Guest, Vec<Guest>) {
    let host = Guest::enter(address.clone(), None, Wish::Open { rules }).unwrap();
    let join = |number| Guest::join(address.clone(), &host.welcome.room, &format!("Pupil {number}")).unwrap();
    let pupils = (0..pupils).map(join).collect();
    host.start();
    (host, pupils)
}

fn hand(pupil: &Guest, number: usize) -> RoomState {
    pupil.state(|state| state.view.table.is_some() && state.view.round() == number)
}

fn send(pupil: &Guest, race: &RoomState, text: String) {
    pupil.client.act(Action::Answer { step: race.view.step, text });
}

fn verdict(pupil: &Guest) -> String {
    pupil.until(|event| if let Event::Verdict(judged) = event { Some(judged.verdict) } else { None })
}

fn solve(pupil: &Guest, number: usize) {
    let race = hand(pupil, number);
    send(pupil, &race, solution(&race));
    assert_eq!(verdict(pupil), "correct");
}

/// As a later run would read them: each row's round, seat, outcome and wrong answers.
fn on_disk(player_db: &Path) -> Vec<(u32, u32, Outcome, u32)> {
    let Some(saved) = PlayerDb::new(player_db).reports().ok().and_then(|mut all| all.next()) else { return Vec::new() };
    saved.report.rows().map(|(round, row)| (round.number, row.seat, row.outcome, row.wrong_answers)).collect()
}

#[test]
fn a_killed_server_has_kept_every_answer_that_it_confirmed() {
    for (scoring, self_paced, answering) in
        [(Scoring::Accuracy, true, 40), (Scoring::Speed, false, 39), (Scoring::First, false, 1)]
    {
        let home = crate::folder::with_database();
        let server = Serving::start(Command::new(PROGRAM), home.path());
        let (_host, pupils) = lesson(&server.address, rules(scoring, self_paced), 40);
        let (pupils, hands) = (&pupils[..answering], if self_paced { 2 } else { 1 });
        let mut confirmed = BTreeSet::new();
        for number in 1..=hands {
            let races = Vec::from_iter(pupils.iter().map(|pupil| hand(pupil, number)));
            let right = solution(&races[0]);
            pupils.iter().zip(&races).for_each(|(pupil, race)| send(pupil, race, right.clone()));
            for pupil in pupils {
                assert_eq!(verdict(pupil), "correct");
                confirmed.insert((number as u32, pupil.welcome.seat.unwrap().0));
            }
        }
        drop(server);
        let won = on_disk(&home.path().join("player.db")).into_iter().filter(|row| row.2 == Outcome::Won);
        assert_eq!(BTreeSet::from_iter(won.map(|row| (row.0, row.1))), confirmed, "{scoring:?}");
    }
}

#[test]
fn a_wrong_answer_at_own_pace_is_on_the_disk_before_its_verdict() {
    let rig = Rig::start();
    let (_host, pupils) = lesson(&rig.server.local_address(), rules(Scoring::Accuracy, true), 1);
    send(&pupils[0], &hand(&pupils[0], 1), "1+".into());
    assert_eq!(verdict(&pupils[0]), "invalid");
    assert_eq!(on_disk(rig.library.player_db().path()), [(1, 1, Outcome::Abandoned, 1)]);
}

#[test]
fn a_host_who_cannot_save_is_told_and_has_the_report_and_it_is_saved_when_it_can_be() {
    let rig = Rig::start();
    let player_db = rig.library.player_db().path();
    let obstacle = Obstacle::to_saving(player_db);
    let (host, pupils) = lesson(&rig.server.local_address(), rules(Scoring::Speed, false), 1);
    solve(&pupils[0], 1);
    let warning = host.state(|state| state.unsaved.is_some()).unsaved.unwrap().to_string();
    assert!(warning.contains("not saved yet") && !warning.contains("player.db"), "{warning}");
    assert_eq!(pupils[0].phase(Phase::Reveal).unsaved, None);
    let (_, report) = get_json(&rig, &format!("/api/report?room={}&token={}", host.welcome.room, host.welcome.token));
    assert_eq!((&report["rows"][0]["player"], &report["rows"][0]["outcome"]), (&"Pupil 0".into(), &"won".into()));

    drop(obstacle);
    host.state(|state| state.unsaved.is_none());
    assert_eq!(on_disk(player_db), [(1, 1, Outcome::Won, 0)]);
    assert_eq!(rig.library.player_db().unsaved_rounds(None), 0);
}

#[test]
fn a_host_is_told_of_records_that_cannot_be_saved() {
    let rig = Rig::start();
    let player_db = rig.library.player_db().path();
    let obstacle = Obstacle::to_saving(player_db);
    let (host, pupils) =
        lesson(&rig.server.local_address(), MatchRules { rounds: 1, ..rules(Scoring::Speed, false) }, 1);
    solve(&pupils[0], 1);
    host.state(|state| state.unsaved.is_some());
    drop(obstacle);
    host.state(|state| state.unsaved.is_none());
    assert_eq!(PlayerDb::new(player_db).latest(0..9).unwrap().len(), 1);
}

#[test]
fn saving_is_tried_again_after_the_server_has_stopped() {
    let rig = Rig::start();
    let obstacle = Obstacle::to_saving(rig.library.player_db().path());
    let (_host, pupils) = lesson(&rig.server.local_address(), rules(Scoring::Speed, false), 1);
    solve(&pupils[0], 1);
    drop(rig.server);
    assert_eq!(rig.library.player_db().reports().unwrap().count(), 1);
    drop(obstacle);
    eventually(|| (on_disk(rig.library.player_db().path()) == [(1, 1, Outcome::Won, 0)]).then_some(()));
}

#[test]
fn a_running_match_is_played_to_its_end_without_its_host() {
    let rig = Rig::with(Limits { host_absence: Duration::from_secs(1), ..Limits::default() });
    let (host, pupils) = lesson(&rig.server.local_address(), rules(Scoring::Accuracy, true), 1);
    let first = hand(&pupils[0], 1);
    drop(host);
    pupils[0].state(|state| !state.host_present);
    // A room that lost its host later shows that the time allowed is over.
    let other_host = rig.open(1);
    let witness = join(&rig, &other_host, "Witness");
    drop(other_host);
    assert_eq!(witness.end(), Refusal::HostLeft.into());

    send(&pupils[0], &first, solution(&first));
    (2..=3).for_each(|number| solve(&pupils[0], number));
    assert_eq!(pupils[0].phase(Phase::Podium).view.players[0].score, 3000);
    assert_eq!(pupils[0].end(), Refusal::HostLeft.into());
}

#[test]
fn a_match_that_is_forgotten_while_it_is_played_leaves_no_name_and_no_answer() {
    let home = crate::folder::with_database();
    let server = Serving::start(Command::new(PROGRAM), home.path());
    let (host, pupils) = lesson(&server.address, rules(Scoring::Accuracy, true), 1);
    solve(&pupils[0], 1);
    let second = hand(&pupils[0], 2);
    send(&pupils[0], &second, "77+77".into());
    verdict(&pupils[0]);
    assert_eq!(files_showing(home.path(), "Pupil 0").len(), 1);
    let mut forget = Command::new(PROGRAM);
    forget.args(["report", "--forget", second.match_id.as_ref().unwrap()]).env("MATH24_HOME", home.path());
    assert!(forget.output().unwrap().status.success());
    host.client.act(Action::Finish);
    pupils[0].phase(Phase::Podium);
    eventually(|| ["Pupil 0", "77+77"].iter().all(|it| files_showing(home.path(), it).is_empty()).then_some(()));
    assert!(fs::read_to_string(home.path().join("app.log")).unwrap().contains("round 1: mode=versus"));
}

#[test]
fn a_pupil_with_the_hosts_name_gives_her_no_round() {
    let rig = Rig::start();
    let file = rig.library.player_db();
    file.set_name(&"Pupil 0".parse().unwrap());
    let one_round = MatchRules { rounds: 1, ..rules(Scoring::Accuracy, true) };
    let (_host, pupils) = lesson(&rig.server.local_address(), one_round, 1);
    solve(&pupils[0], 1);
    eventually(|| (file.history_len().unwrap() == 1).then_some(()));
    assert_eq!((file.players_rounds(), file.loaded().roster().all().count()), (Vec::new(), 1));
    assert_eq!(file.loaded().playing().rounds, 0);
}

#[test]
fn serve_makes_the_days_backup() {
    let home = crate::folder::with_database();
    crate::folder::copy_release_0_1(home.path());
    let _server = Serving::start(Command::new(PROGRAM), home.path());
    let folder = PlayerDb::new(home.path().join("player.db")).backups_folder();
    let is_backup = |entry: fs::DirEntry| entry.path().extension().is_some_and(|it| it == "jsonl");
    eventually(|| fs::read_dir(&folder).ok()?.flatten().any(is_backup).then_some(()));
    assert_eq!(files_showing(&folder, "小明").len(), 1);
}

#[cfg(target_os = "linux")]
mod signals {
    use std::io::read_to_string;

    use super::*;

    /// Whatever runs the tests may be ignoring signals.
    fn serve(handling: &str, home: &Path) -> Serving {
        let mut program = Command::new("env");
        program.args([handling, PROGRAM]);
        Serving::start(program, home)
    }

    fn signal(server: &Serving, name: &str) {
        let line = format!("kill -{name} {}", server.process.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    #[test]
    fn serve_takes_leave_and_saves_when_its_terminal_closes_or_it_is_told_to_end() {
        for name in ["HUP", "INT", "TERM"] {
            let home = crate::folder::with_database();
            let mut server = serve("--default-signal", home.path());
            let (_host, pupils) = lesson(&server.address, rules(Scoring::Accuracy, true), 1);
            solve(&pupils[0], 1);
            signal(&server, name);
            pupils[0].phase(Phase::Podium);
            assert_eq!(pupils[0].end(), Refusal::HostLeft.into());
            assert!(server.process.wait().unwrap().success(), "{name}");
            let records = PlayerDb::new(home.path().join("player.db")).latest(0..9);
            assert_eq!(records.unwrap().len(), 1, "{name}");
        }
    }

    #[test]
    fn serve_outlasts_its_terminal_under_nohup() {
        let home = crate::folder::with_database();
        let mut server = serve("--ignore-signal=HUP", home.path());
        signal(&server, "HUP");
        let (_host, pupils) = lesson(&server.address, rules(Scoring::Accuracy, true), 1);
        solve(&pupils[0], 1);
        assert_eq!(server.process.try_wait().unwrap(), None);
    }

    #[test]
    fn serve_fails_if_it_ends_with_rounds_unsaved() {
        let home = crate::folder::with_database();
        let _obstacle = Obstacle::to_saving(&home.path().join("player.db"));
        let mut server = serve("--default-signal", home.path());
        let (_host, pupils) = lesson(&server.address, rules(Scoring::Speed, false), 1);
        solve(&pupils[0], 1);
        signal(&server, "TERM");
        assert!(read_to_string(server.process.stderr.take().unwrap()).unwrap().contains("could not be saved"));
        assert!(!server.process.wait().unwrap().success());
    }
}
