use std::time::Duration;

use math24::net::client::Event;
use math24::net::protocol::{Refusal, Wish};
use math24::net::server::Limits;
use math24_core::play::versus::{Action, ComputerSkill, MatchError, MatchRules, Phase, RoomState};
use math24_core::records::Outcome;

use crate::guest::{Guest, Rig, solution};
use crate::player_db::Playing;
use crate::wire::{Relay, Wire, eventually};

pub fn join(rig: &Rig, host: &Guest, name: &str) -> Guest {
    Guest::join(rig.server.local_address(), &host.welcome.room, name).unwrap()
}

fn scores(state: &RoomState) -> Vec<(&str, u32)> {
    state.view.players.iter().map(|player| (player.name.as_str(), player.score)).collect()
}

/// The verdict on the guest's answer, or why it got none.
fn reply(guest: &Guest) -> Result<String, Refusal> {
    guest.until(|event| match event {
        Event::Verdict(judged) => Some(Ok(judged.verdict)),
        Event::Refused(refusal) => Some(Err(refusal)),
        _ => None,
    })
}

#[test]
fn a_match_runs_from_the_lobby_to_the_podium_and_a_rematch_and_is_recorded() {
    let rig = Rig::start();
    let host = rig.open(3);
    let [ann, bo] = ["Ann", "小波"].map(|name| join(&rig, &host, name));
    host.start();
    for (round, winner) in [&ann, &bo, &ann].into_iter().enumerate() {
        let [race, other] =
            [&ann, &bo].map(|guest| guest.state(|s| s.view.phase == Phase::Race && s.view.played.len() == round));
        assert_eq!(race.view.table, other.view.table);
        winner.client.act(Action::Answer { step: race.view.step, text: "1+".into() });
        assert_eq!(reply(winner).unwrap(), "invalid");
        winner.client.act(Action::Answer { step: race.view.step, text: solution(&race) });
        assert_eq!(reply(winner).unwrap(), "correct");
        let win = host.skip(Phase::Reveal).view.played.pop().unwrap().winner.unwrap();
        assert_eq!((Some(win.seat), win.answer), (winner.welcome.seat, solution(&race)));
    }
    let podium = bo.phase(Phase::Podium);
    assert_eq!(scores(&podium), [("Ann", 2), ("小波", 1)]);

    host.start();
    assert_eq!(scores(&bo.phase(Phase::Race)), [("Ann", 0), ("小波", 0)]);

    let records = eventually(|| Some(rig.library.player_db().latest(0..9).unwrap()).filter(|all| !all.is_empty()));
    let own_copy = podium.result_of(bo.welcome.seat.unwrap()).unwrap();
    let (id, finished_ms) = (own_copy.id.unwrap(), own_copy.finished_ms.unwrap());
    let own_copy = math24_core::records::Record { id, finished_ms, player: own_copy.player, round: own_copy.round };
    assert_eq!((records.len(), own_copy.round.outcome), (2, Outcome::Lost));
    assert!(records.contains(&own_copy), "{own_copy:?} is not among {records:?}");
}

#[test]
fn of_many_correct_answers_at_once_exactly_one_wins() {
    let rig = Rig::start();
    let host = rig.open(1);
    let guests = Vec::from_iter((0..8).map(|number| join(&rig, &host, &format!("Guest {number}"))));
    host.start();
    let race = host.phase(Phase::Race);
    let answer = Action::Answer { step: race.view.step, text: solution(&race) };
    guests.iter().for_each(|guest| guest.client.act(answer.clone()));

    let replies = Vec::from_iter(guests.iter().map(reply));
    assert_eq!(replies.iter().filter(|&reply| *reply == Err(MatchError::TooLate.into())).count(), 7);
    let winner = replies.iter().position(|reply| reply.as_deref() == Ok("correct")).unwrap();
    let reveal = host.phase(Phase::Reveal);
    assert_eq!(Some(reveal.view.players[0].seat), guests[winner].welcome.seat);
    assert_eq!(reveal.view.players.iter().map(|player| player.score).sum::<u32>(), 1);
}

#[test]
fn the_hosts_clock_ends_a_round_and_a_late_answer_scores_nothing() {
    let rig = Rig::start();
    let host = rig.open(1);
    let guest = join(&rig, &host, "Ann");
    host.client.act(Action::Configure { rules: MatchRules { rounds: 1, seconds: 1, ..MatchRules::default() } });
    host.start();
    let reveal = guest.phase(Phase::Reveal);
    guest.client.act(Action::Answer { step: reveal.view.step - 1, text: solution(&reveal) });
    assert_eq!(reply(&guest), Err(MatchError::TooLate.into()));
    host.skip(Phase::Reveal);
    assert_eq!(scores(&guest.phase(Phase::Podium)), [("Ann", 0)]);
}

#[test]
fn nothing_sent_during_a_race_holds_a_solution() {
    let rig = Rig::start();
    let host = rig.open(2);
    let mut wire = Wire::join(&rig, &host.welcome.room, "Ann");
    host.start();
    loop {
        let state = wire.next("state");
        assert!(!state.to_string().contains(['+', '-', '*', '/']), "{state}");
        assert_eq!(state["table"].is_null(), state["phase"] != "race");
        if state["phase"] == "race" {
            break;
        }
    }
}

#[test]
fn a_guest_whose_connection_breaks_comes_back_with_their_score() {
    let rig = Rig::start();
    let (host, relay) = (rig.open(2), Relay::to(rig.server.bound(), u64::MAX));
    let guest = Guest::join(relay.address.clone(), &host.welcome.room, "Ann").unwrap();
    host.start();
    guest.win();
    host.skip(Phase::Reveal);

    relay.cut();
    let again = guest.until(|event| if let Event::Joined(welcome) = event { Some(welcome) } else { None });
    assert_eq!(again.seat, guest.welcome.seat);
    guest.win();
    assert_eq!(scores(&guest.phase(Phase::Reveal)), [("Ann", 2)]);
}

#[test]
fn a_seat_belongs_to_its_token_and_not_to_its_name() {
    let rig = Rig::start();
    let (host, address) = (rig.open(2), rig.server.local_address());
    let first = join(&rig, &host, "Ann");
    host.start();
    first.win();
    host.phase(Phase::Reveal);
    let (room, token) = (host.welcome.room.clone(), Some(first.welcome.token.clone()));
    assert_eq!(Guest::join(address.clone(), &room, "ANN").unwrap_err(), Refusal::Match(MatchError::NameTaken).into());

    let second = Guest::enter(address, None, Wish::Join { room, token }).unwrap();
    assert_eq!(first.end(), Refusal::Replaced.into());
    let state = second.state(|_| true);
    assert!(scores(&state) == [("Ann", 1)] && state.view.players[0].present);
    drop(second);
    assert_eq!(scores(&host.state(|state| !state.view.players[0].present)), [("Ann", 1)]);
}

#[test]
fn guests_are_told_when_the_host_leaves_stays_away_or_stops_the_server() {
    let rig = Rig::with(Limits { host_absence: Duration::from_millis(300), ..Limits::default() });
    let [leaving, vanishing, staying] = [(); 3].map(|()| rig.open(1));
    let guests = [&leaving, &vanishing, &staying].map(|host| join(&rig, host, "Ann"));
    leaving.client.leave();
    assert_eq!(guests[0].end(), Refusal::HostLeft.into());
    drop(vanishing);
    guests[1].state(|state| !state.host_present);
    assert_eq!(guests[1].end(), Refusal::HostLeft.into());
    drop(rig);
    assert_eq!(guests[2].end(), Refusal::HostLeft.into());
}

#[test]
fn only_the_host_starts_a_match_or_removes_a_guest() {
    let rig = Rig::start();
    let host = rig.open(1);
    let guest = join(&rig, &host, "Ann");
    guest.client.act(Action::Start);
    assert_eq!(reply(&guest), Err(MatchError::HostOnly.into()));
    host.client.act(Action::Remove { seat: guest.welcome.seat.unwrap() });
    assert_eq!(guest.end(), Refusal::Removed.into());
    host.client.act(Action::Start);
    assert_eq!(reply(&host), Err(MatchError::NoPlayers.into()));
}

#[test]
fn the_computer_takes_a_round_in_a_room_by_the_servers_clock() {
    let rig = Rig::start();
    let rules = MatchRules { rounds: 1, computer: Some(ComputerSkill::Sharp), ..MatchRules::default() };
    let host = Guest::enter(rig.server.local_address(), Some("Ann"), Wish::Open { rules }).unwrap();
    host.start();
    assert_eq!(scores(&host.state(|state| state.view.is_over())), [("Computer", 1), ("Ann", 0)]);
}
