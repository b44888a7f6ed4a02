//! A whole class in a room, and what its teacher keeps of it.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use math24::net::client::Event;
use math24::net::protocol::{Refusal, Wish};
use math24_core::app::RoomRequest;
use math24_core::play::versus::{Action, MatchRules, Phase, RoomState, Scoring};
use math24_core::records::{MatchReport, Outcome};
use serde_json::{Value, json};

use crate::guest::{Guest, Rig, solution};
use crate::matches::join;
use crate::player_db::Playing;
use crate::wire::{Wire, eventually, get_json, http};

fn for_a_class(rounds: u32) -> MatchRules {
    MatchRules { rounds, seconds: 600, wait: true, ..MatchRules::for_a_class() }
}

fn open(rig: &Rig, rules: MatchRules) -> Guest {
    Guest::enter(rig.server.local_address(), None, Wish::Open { rules }).unwrap()
}

/// Gives the verdict.
fn answer(guest: &Guest, race: &RoomState, text: &str) -> String {
    guest.client.act(Action::Answer { step: race.view.step, text: text.into() });
    guest.until(|event| if let Event::Verdict(judged) = event { Some(judged.verdict) } else { None })
}

fn report(rig: &Rig, state: &RoomState) -> MatchReport {
    rig.library.player_db().report(state.match_id.as_ref().unwrap()).unwrap().unwrap().report
}

#[test]
fn thirty_pupils_of_mixed_ability_all_score_and_each_has_a_record_of_their_own() {
    let rig = Rig::start();
    let host = open(&rig, for_a_class(10));
    let pupils = Vec::from_iter((0..30).map(|number| join(&rig, &host, &format!("Pupil {number}"))));
    let solves = |number: usize, round: usize| round <= number / 3;
    host.start();
    for round in 0..10 {
        for (number, pupil) in pupils.iter().enumerate() {
            let race = pupil.state(|state| state.view.phase == Phase::Race && state.view.played.len() == round);
            (0..number % 3).for_each(|_| assert_eq!(answer(pupil, &race, "1+"), "invalid"));
            assert!(!solves(number, round) || answer(pupil, &race, &solution(&race)) == "correct");
        }
        if round > 0 {
            let race =
                host.state(|state| state.view.phase == Phase::Race && state.view.progress.done == 30 - 3 * round);
            host.client.act(Action::Next { step: race.view.step });
        }
        let reveal = host.skip(Phase::Reveal);
        assert_eq!((reveal.view.played[round].solved, reveal.view.played[round].of), (30 - 3 * round, 30));
        assert_eq!(report(&rig, &reveal).rounds.len(), round + 1, "a round is saved before it is shown");
    }
    let podium = host.phase(Phase::Podium);
    for (number, pupil) in report(&rig, &podium).pupils().iter().enumerate() {
        let score = podium.view.players.iter().find(|player| player.name == *pupil.name).unwrap().score;
        assert_eq!((pupil.solved(), pupil.wrong_answers()), (number / 3 + 1, 10 * (number as u64 % 3)));
        assert!(pupil.points() == u64::from(score) && score as usize >= 500 * pupil.solved());
    }

    let history = || rig.library.player_db().latest(0..99).unwrap();
    let records = eventually(|| Some(history()).filter(|all| all.len() == 30));
    assert_eq!(BTreeSet::from_iter(records.iter().map(|record| &record.round.note)).len(), 10);
    let own_copy = pupils[7].phase(Phase::Podium).result_of(pupils[7].welcome.seat.unwrap()).unwrap();
    assert!(records.iter().any(|it| (Some(&it.id), Some(it.finished_ms), &it.player, &it.round)
        == (own_copy.id.as_ref(), own_copy.finished_ms, &own_copy.player, &own_copy.round)));
}

#[test]
fn a_killed_host_has_kept_every_round_that_was_over() {
    let home = crate::folder::with_database();
    let program = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_math24-gen"));
        command.env("MATH24_HOME", home.path());
        command
    };
    let mut server = program().args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = || line.rsplit(' ').next().unwrap().parse().unwrap();
    let host = Guest::enter(address(), None, Wish::Open { rules: for_a_class(5) }).unwrap();
    let ann = Guest::join(address(), &host.welcome.room, "Ann").unwrap();
    host.start();
    for round in 0..2 {
        let race = ann.state(|state| state.view.phase == Phase::Race && state.view.played.len() == round);
        answer(&ann, &race, &solution(&race));
        host.skip(Phase::Reveal);
    }
    server.kill().unwrap();
    server.wait().unwrap();

    let rows = String::from_utf8(program().args(["report", "--format", "jsonl"]).output().unwrap().stdout).unwrap();
    let rows = rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let kept = Vec::from_iter(rows.map(|row| json!([row["round"], row["player"], row["outcome"]])));
    assert_eq!(kept, [json!([1, "Ann", "won"]), json!([2, "Ann", "won"])]);
}

#[test]
fn closing_the_room_keeps_what_was_played() {
    let rig = Rig::start();
    let host = open(&rig, for_a_class(5));
    let [ann, _bo] = ["Ann", "Bo"].map(|name| join(&rig, &host, name));
    host.start();
    let race = ann.phase(Phase::Race);
    answer(&ann, &race, &solution(&race));
    host.client.leave();
    let podium = ann.phase(Phase::Podium);
    assert!(podium.host_present, "nobody is told to wait for the host");
    assert_eq!(ann.end(), Refusal::HostLeft.into());
    let outcomes = Vec::from_iter(report(&rig, &podium).rows().map(|(_, row)| row.outcome));
    assert_eq!(outcomes, [Outcome::Won, Outcome::Abandoned]);
    assert!(report(&rig, &podium).hardest().is_empty());
    eventually(|| (rig.library.player_db().latest(0..9).unwrap().len() == 2).then_some(()));
}

#[test]
fn a_removed_pupil_stays_out_until_the_host_relents() {
    let rig = Rig::start();
    let (host, address) = (open(&rig, for_a_class(1)), rig.server.local_address());
    let [_ann, rude] = ["Ann", "Rude"].map(|name| join(&rig, &host, name));
    host.start();
    host.client.act(Action::Finish);
    host.client.act(Action::Remove { seat: rude.welcome.seat.unwrap() });
    assert_eq!(rude.end(), Refusal::Removed.into());
    let (room, token) = (host.welcome.room.clone(), Some(rude.welcome.token));
    assert_eq!(Guest::join(address.clone(), &room, "RUDE").unwrap_err(), Refusal::Removed.into());
    let disguised = Guest::enter(address, Some("Angel"), Wish::Join { room, token });
    assert_eq!(disguised.unwrap_err(), Refusal::Removed.into());

    host.state(|state| state.removed == 1);
    host.client.send(RoomRequest::Readmit);
    host.state(|state| state.removed == 0);
    join(&rig, &host, "Rude");
}

#[test]
fn her_own_list_is_played_at_own_pace_and_shown_to_no_guest() {
    let rig = Rig::start();
    let rules =
        MatchRules { self_paced: true, scoring: Scoring::Accuracy, house: "size3".parse().ok(), ..for_a_class(9) };
    let host = open(&rig, rules);
    let ann = join(&rig, &host, "Ann");
    let refusal = || host.until(|event| if let Event::BadHands(why) = event { Some(why.to_string()) } else { None });
    host.client.send(RoomRequest::List { text: "2 3 4\n1 1 1".into() });
    assert!(refusal().contains("line 2"));
    host.client.send(RoomRequest::List { text: "Monday\n2 3 4\n7 5 2 = 10".into() });
    let list = host.state(|state| state.view.list.is_some()).view.list.unwrap();
    assert_eq!(Vec::from_iter(list.hands.iter().map(ToString::to_string)), ["2-3-4", "7-5-2:t10"]);
    host.client.act(Action::Configure { rules: MatchRules { house: "size3:add-sub".parse().ok(), ..rules } });
    assert!(refusal().contains("line 2"), "2, 3 and 4 add up to no 24");

    host.start();
    let first = ann.phase(Phase::Race);
    assert_eq!((first.view.rules.rounds, first.view.list.as_ref().map(|list| list.hands.len())), (2, Some(0)));
    assert_eq!(get_json(&rig, "/api/solve?cards=2+5+7&target=10").0, 409);
    ann.client.act(Action::Skip { step: first.view.step });
    for (hand, text) in [(2, "7+5-2"), (1, "2*3*4")] {
        assert_eq!(answer(&ann, &ann.state(|state| state.view.round() == hand), text), "correct");
    }
    assert_eq!(host.phase(Phase::Podium).view.players[0].score, 2000);
}

#[test]
fn only_the_host_gets_the_report() {
    let rig = Rig::start();
    let host = open(&rig, for_a_class(1));
    let ann = join(&rig, &host, "小波");
    let path = |who: &Guest| format!("/api/report?room={}&token={}", host.welcome.room, who.welcome.token);
    assert_eq!(get_json(&rig, &path(&host)).0, 404);
    host.start();
    host.skip(Phase::Race);
    host.phase(Phase::Reveal);
    assert_eq!(get_json(&rig, &path(&ann)).0, 403);
    let (_, report) = get_json(&rig, &path(&host));
    assert_eq!((&report["rows"][0]["player"], &report["hardest"][0]["tried"]), (&json!("小波"), &json!(1)));
    let (_, head, csv) = http(&rig, &format!("GET {}&format=csv", path(&host)), "", "");
    assert!(head.contains("attachment") && csv.starts_with("\u{FEFF}match,player,") && csv.contains("小波"));
    let (status, head, _) = http(&rig, &format!("HEAD {}&format=worksheet", path(&host)), "", "");
    assert!(status == 200 && head.contains("application/pdf"));

    let ask_for_link = |who| get_json(&rig, &format!("{}&format=csv&link=true", path(who)));
    assert_eq!(ask_for_link(&ann).0, 403);
    let [replaced, link] = [(); 2].map(|()| ask_for_link(&host).1["link"].as_str().unwrap().to_owned());
    assert!(!link.contains(&host.welcome.token));
    for _ in 0..2 {
        assert_eq!(http(&rig, &format!("GET {link}"), "", "").2, csv);
    }
    assert_eq!(http(&rig, &format!("GET {replaced}"), "", "").0, 404);
}

#[test]
fn a_client_written_from_the_protocol_page_plays_a_match() {
    let rig = Rig::start();
    let rules = json!({ "own_pace": true, "scoring": "accuracy", "house": "size3" });
    let mut host = Wire::hello(&rig, json!({ "type": "open", "version": 1, "edition": 2, "rules": rules }));
    let room = host.next("welcome")["room"].clone();
    assert_eq!(host.next("state")["players"], json!([]));
    let mut ann = Wire::hello(&rig, json!({ "type": "join", "version": 1, "edition": 2, "room": room, "name": "Ann" }));
    assert_eq!(ann.next("welcome")["version"], 1);
    let mut phase = |name: &str| std::iter::repeat_with(|| ann.next("state")).find(|it| it["phase"] == name).unwrap();
    host.send(json!({ "type": "list", "text": "7 5 2 = 10" }));
    host.send(json!({ "type": "start" }));
    host.send(json!({ "type": "next", "step": phase("countdown")["step"] }));
    let race = phase("race");
    assert_eq!((&race["table"]["target"], &race["rules"]["own_pace"]), (&json!(10), &json!(true)));
    ann.send(json!({ "type": "answer", "step": race["step"], "text": "7+5-2" }));
    assert_eq!(ann.next("verdict")["verdict"], "correct");
    let podium = std::iter::repeat_with(|| ann.next("state")).find(|state| state["phase"] == "podium").unwrap();
    assert_eq!((&podium["players"][0]["name"], &podium["players"][0]["score"]), (&json!("Ann"), &json!(1000)));
    assert_eq!((&podium["over"], &podium["played"][0]["yours"]["answer"]), (&json!(true), &json!("7+5-2")));
}

#[test]
fn a_rematch_that_is_ended_at_once_leaves_the_report_within_reach() {
    let rig = Rig::start();
    let host = open(&rig, for_a_class(1));
    let _ann = join(&rig, &host, "Ann");
    host.start();
    host.skip(Phase::Race);
    host.skip(Phase::Reveal);
    host.phase(Phase::Podium);
    host.start();
    host.phase(Phase::Race);
    let path = format!("/api/report?room={}&token={}", host.welcome.room, host.welcome.token);
    assert_eq!(get_json(&rig, &path).1["rows"][0]["player"], "Ann");
}

#[test]
fn a_pupil_who_rejoins_has_one_score_and_a_removed_one_has_none_in_a_report_that_outlasts_a_rematch() {
    let rig = Rig::start();
    let host = open(&rig, MatchRules { scoring: Scoring::Accuracy, ..for_a_class(2) });
    let [ann, rude] = ["Ann", "Rude"].map(|name| join(&rig, &host, name));
    let solve = |pupil: &Guest| {
        let race = pupil.phase(Phase::Race);
        answer(pupil, &race, &solution(&race));
    };
    host.start();
    solve(&ann);
    solve(&rude);
    ann.phase(Phase::Reveal);
    ann.client.leave();
    host.state(|state| state.view.players.len() == 1);
    let ann = join(&rig, &host, "ann");
    host.client.act(Action::Remove { seat: rude.welcome.seat.unwrap() });
    host.skip(Phase::Reveal);
    solve(&ann);
    let last = host.state(|state| state.view.played.len() == 2);
    host.client.act(Action::Next { step: last.view.step });
    let podium = host.phase(Phase::Podium);
    assert_eq!(podium.view.players[0].score, 2000);
    assert_eq!(Vec::from_iter(report(&rig, &podium).pupils().iter().map(|pupil| pupil.points())), [2000, 0]);

    ann.phase(Phase::Podium);
    host.start();
    solve(&ann);
    let path = format!("/api/report?room={}&token={}", host.welcome.room, host.welcome.token);
    assert_eq!(get_json(&rig, &path).1["matches"].as_array().unwrap().len(), 2);
    assert_eq!(get_json(&rig, &format!("{path}&match={}", podium.match_id.unwrap())).1["removed"], json!(["Rude"]));
    assert_eq!(get_json(&rig, &format!("{path}&match=another")).0, 404);
}

#[test]
fn a_guest_in_a_crowd_gets_their_own_part_and_a_few_leaders() {
    let rig = Rig::start();
    let host = open(&rig, MatchRules { scoring: Scoring::Accuracy, ..for_a_class(1) });
    let pupils = Vec::from_iter((0..30).map(|number| join(&rig, &host, &format!("Pupil {number}"))));
    assert_eq!(pupils[29].state(|state| state.view.entrants == 30).view.players.len(), 7);
    host.start();
    for pupil in &pupils[..20] {
        let race = pupil.phase(Phase::Race);
        assert_eq!(race.view.players.len(), 1);
        answer(pupil, &race, &solution(&race));
    }
    host.client.act(Action::Finish);
    for (pupil, outcome) in [(&pupils[19], Outcome::Won), (&pupils[29], Outcome::Lost)] {
        let podium = pupil.phase(Phase::Podium);
        assert_eq!((podium.view.players.len(), podium.view.leaders), (7, 20));
        assert!(serde_json::to_string(&podium).unwrap().len() < 4000);
        assert_eq!(podium.result_of(pupil.welcome.seat.unwrap()).unwrap().round.outcome, outcome);
    }
}

#[test]
fn a_match_leaves_the_solver_open_to_an_address_with_no_guest() {
    let rig = Rig::start();
    let host = Guest::enter(rig.server.local_address(), Some("Ann"), Wish::Open { rules: for_a_class(1) }).unwrap();
    host.start();
    host.phase(Phase::Race);
    assert_eq!(get_json(&rig, "/api/solve?cards=3+3+8+8").0, 200);
}

#[test]
fn a_pupil_who_leaves_a_match_has_no_solver_until_it_ends() {
    let rig = Rig::start();
    let host = Guest::enter(rig.server.local_address(), Some("Bo"), Wish::Open { rules: for_a_class(1) }).unwrap();
    let ann = join(&rig, &host, "Ann");
    let ask = || get_json(&rig, "/api/solve?cards=3+3+8+8").0;
    host.start();
    ann.phase(Phase::Race);
    ann.client.leave();
    host.state(|state| state.view.players.len() == 1);
    assert_eq!(ask(), 409);
    host.client.act(Action::Finish);
    host.phase(Phase::Podium);
    assert_eq!(ask(), 200);
    host.start();
    host.phase(Phase::Race);
    assert_eq!(ask(), 200, "she has no part in the rematch");
}

#[test]
fn finishing_as_a_round_begins_gives_nobody_a_cross() {
    let rig = Rig::start();
    let host = open(&rig, for_a_class(3));
    let ann = join(&rig, &host, "Ann");
    host.start();
    ann.win();
    host.skip(Phase::Reveal);
    host.phase(Phase::Race);
    host.client.act(Action::Finish);
    let report = report(&rig, &host.phase(Phase::Podium));
    assert_eq!(Vec::from_iter(report.rows().map(|(_, row)| row.outcome)), [Outcome::Won]);
}
