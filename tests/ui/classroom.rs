//! Versus for a class: the teacher's lobby and projector, and a pupil's screen.

use math24::net::protocol::{Refusal, Wish};
use math24_core::app::RoomRequest;
use math24_core::play::versus::{Action, MatchRules, Phase, Scoring};
use math24_core::solver::Technique;
use slint::platform::Key;

use crate::guest::{Guest, Rig};
use crate::harness::Game;
use crate::versus::{host, join};

/// As a pupil, in a room whose first race has begun.
fn seated(rules: MatchRules, list: &str) -> (Rig, Game, Guest, Guest) {
    let (rig, game) = (Rig::start(), Game::at("Versus"));
    let teacher = Guest::enter(rig.server.local_address(), None, Wish::Open { rules }).unwrap();
    let classmate = Guest::join(rig.server.local_address(), &teacher.welcome.room, "Bo").unwrap();
    game.fill("Your name", "Ann");
    join(&game, &rig, &teacher.welcome.room);
    game.wait_for("Waiting for the host");
    teacher.client.send(RoomRequest::List { text: list.into() });
    teacher.start();
    game.wait_for("Your answer");
    (rig, game, teacher, classmate)
}

#[test]
fn the_projector_shows_forty_names_and_the_code_without_scrolling() {
    let game = Game::at("Versus");
    game.resize(1280, 720);
    let names: [String; 40] = std::array::from_fn(|number| format!("Pupil {number}"));
    let pupils = host(&game, "Present only", names.each_ref().map(String::as_str));
    let code = game.value("Room code");
    let all_are_in_view = |stage: &str| {
        let in_view = game.elements().into_iter().filter(|it| it.absolute_position().y + it.size().height <= 720.0);
        let labels = Vec::from_iter(in_view.filter_map(|element| element.accessible_label()));
        assert_eq!(names.iter().filter(|name| labels.iter().any(|label| label == *name)).count(), 40, "{stage}");
    };
    all_are_in_view("lobby");
    game.click("All alike");
    game.click("Wait for the host");
    pupils[0].state(|state| state.view.rules.wait);
    game.click("Start");
    pupils[..39].iter().for_each(Guest::win);
    game.wait_for("39 of 40 done");
    game.see(&code);
    game.miss("= 24");
    game.miss("Pupil 7");
    game.click("Show names");
    all_are_in_view("race");
    game.click("Show the answer");
    game.wait_for("39 of 40 solved it");
    game.see("found by 39");
    all_are_in_view("reveal");
    game.click("Finish");
    game.click("Yes, finish");
    game.wait_for("39 joint winners!");
    let shown = game.texts();
    let times_shown = |name: &String| shown.iter().filter(|text| *text == name).count();
    assert!(names[..39].iter().all(|name| times_shown(name) > times_shown(&names[39])), "each is on the podium too");
    game.see(&code);
    all_are_in_view("podium");
}

#[test]
fn a_teacher_pauses_removes_reads_the_report_and_is_asked_before_closing() {
    let game = Game::at("Versus");
    let [ann, _bo, rude] = host(&game, "Present only", ["Ann", "Bo", "Rude"]);
    assert_eq!(ann.phase(Phase::Lobby).view.rules.scoring, Scoring::Speed);
    game.click("Start");
    ann.win();
    game.wait_for("1 of 3 done");
    game.click("Pause");
    game.wait_for("Paused");
    game.click("Remove Rude");
    game.click("Yes, remove");
    assert_eq!(rude.end(), Refusal::Removed.into());
    game.wait_for("Let removed players back in (1)");
    game.click("Resume");
    game.wait_for("Make 24");
    game.click("Close the room");
    game.see("What was played is kept");
    game.press(Key::Escape);
    game.click("Show the answer");
    ann.phase(Phase::Reveal);
    game.click("Finish");
    game.click("Yes, finish");
    game.wait_for("Ann wins!");

    game.click("Report");
    game.wait_for("Bo");
    game.miss("Rematch");
    game.fill("Save in", game.home().folder().to_str().unwrap());
    game.click("Worksheet of missed hands");
    game.click("More options");
    game.see("the 1 hand of your list");
    game.click("Back");
    game.see("The hardest hands");
    game.click("Back");
    game.click("Close the room");
    game.click("Yes, close");
    assert_eq!(ann.end(), Refusal::HostLeft.into());
    game.click("Report of the last match");
    game.wait_for("Ann");
}

#[test]
fn the_lobby_takes_house_rules_a_technique_and_a_list_typed_or_from_a_file() {
    let game = Game::at("Versus");
    let [ann] = host(&game, "Present only", ["Ann"]);
    game.click("Own pace");
    game.wait_for("Minutes in all");
    game.click("Hands…");
    game.click("Doubles");
    ann.state(|state| state.view.rules.self_paced && state.view.rules.technique == Some(Technique::Doubling));
    game.click("First sums");
    game.wait_for("3 cards up to 10");
    game.fill("One hand a line", "7 5 2 = 10\n1 1 1 = 9");
    game.click("Use this list");
    game.wait_for("1 1 1 can't make 9");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("monday.csv");
    std::fs::write(&file, "cards,target\n7 5 2,10\n9 4 1,6\n").unwrap();
    game.fill("Or a file", file.to_str().unwrap());
    game.click("Open…");
    game.wait_for("Own list of 2");
    game.click("Done");
    game.click("Start");
    let race = ann.phase(Phase::Race);
    ann.client.act(Action::Answer { step: race.view.step, text: "7+5-2".into() });
    game.wait_for("Hands solved by the class: 1");
    assert_eq!(game.value("The progress of the class"), "50%");
}

#[test]
fn the_next_room_has_her_last_choices_and_her_list_and_a_grey_start_says_why() {
    let game = Game::at("Versus");
    let [ann] = host(&game, "Present only", ["Ann"]);
    game.click("Wait for the host");
    ann.state(|state| state.view.rules.wait);
    game.click("Hands…");
    game.fill("One hand a line", "3 3 8 8");
    game.click("Done");
    game.wait_for("Own list of 1");
    game.miss("3 3 8 8");
    game.click("Close the room");
    game.click("Yes, close");
    ann.end();

    host(&game, "Present only", []);
    game.wait_for("You can start once a player has joined");
    let bo = Guest::join(game.value("Address").parse().unwrap(), &game.value("Room code"), "Bo").unwrap();
    assert_eq!(bo.phase(Phase::Lobby).view.rules, MatchRules { wait: true, ..MatchRules::for_a_class() });
    game.click("Hands…");
    assert!(game.value("One hand a line").contains("3 3 8 8"));
}

#[test]
fn a_pupil_who_is_done_looks_for_another_way() {
    let (_rig, game, _teacher, classmate) = seated(MatchRules { wait: true, ..MatchRules::for_a_class() }, "1 2 3 4");
    game.type_text("1*2*3*4\n");
    game.wait_for("Can you find another way");
    game.type_text("(1+2+3)*4\n");
    game.wait_for("Another way!");
    classmate.win();
    game.wait_for("2 of 2 solved it");
    game.see("(1 + 2 + 3) × 4 = 24");
}

#[test]
fn a_pupil_works_through_house_rules_at_their_own_pace() {
    let house = "size3:add-sub".parse().ok();
    let rules = MatchRules { self_paced: true, seconds: 600, house, ..MatchRules::for_a_class() };
    let (_rig, game, teacher, _classmate) = seated(rules, "7 5 2 = 10\n9 4 1 = 6");
    game.see("Make 10");
    assert!(game.all("Times").is_empty() && game.all("Minus").len() == 1);
    game.click("Skip");
    game.wait_for("Make 6");
    game.type_text("9-4+1\n");
    game.wait_for("Make 10");
    game.type_text("7+5-2\n");
    game.wait_for("All done!");
    teacher.client.act(Action::Finish);
    game.wait_for("You win!");
    let [record] = game.records().try_into().unwrap();
    assert_eq!(record.round.attempts[1].puzzle.to_string(), "9-4-1:t6:add-sub");
}

#[test]
fn the_lobby_says_what_to_do_about_a_firewall_until_someone_has_joined() {
    let game = Game::at("Versus");
    host(&game, "Present only", []);
    game.wait_for("If nobody can connect");
    game.see("firewall");
    let _ann = Guest::join(game.value("Address").parse().unwrap(), &game.value("Room code"), "Ann").unwrap();
    game.wait_for("Ann");
    game.miss("firewall");
}

#[test]
fn a_teacher_whose_disk_refuses_is_told_and_still_has_the_report() {
    let game = Game::at("Versus");
    let _obstacle = crate::player_db::Obstacle::to_saving(&game.home().player_db());
    let [ann] = host(&game, "Present only", ["Ann"]);
    game.click("Start");
    ann.win();
    game.wait_for("The results are not saved yet");
    game.click("Close the room");
    game.click("Yes, close");
    game.wait_for("Report of the last match");
    game.see("The results are not saved yet");
    game.click("Report of the last match");
    game.wait_for("This report is not saved yet");
    game.see("Ann");
}
