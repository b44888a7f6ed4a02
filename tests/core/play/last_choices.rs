//! What a hosted room starts with. The tests stand in for the network.

use math24_core::app::screens::versus::{HandsInput, Input, View};
use math24_core::app::{Action, Reply, RoomEvent, Task};
use math24_core::math::HouseRules;
use math24_core::play::versus::{Match, MatchRules, Member, RoomState};
use math24_core::puzzle::Preset;
use math24_core::records::Mode;

use super::InMode;

/// Opens a room, which answers that it has one pupil and the rules after `change`. Gives the rules asked for.
fn present(game: &mut InMode<View>, change: impl FnOnce(&mut MatchRules)) -> MatchRules {
    game.input(Input::Host { plays: false });
    let opened = game.pending.iter().rev().find_map(|effect| match effect.task {
        Task::Host { rules, .. } => Some((effect.id, rules)),
        _ => None,
    });
    let (room, asked) = opened.unwrap();
    let mut rules = asked;
    change(&mut rules);
    let mut lobby = Match::new(rules, 0).unwrap();
    lobby.join("Ann".parse().unwrap(), game.now.uptime).unwrap();
    let state = RoomState::alone(lobby.view_for(Member { seat: None, host: true }, game.now.uptime));
    game.send(Action::Progress(room, Reply::Room(RoomEvent::State(Box::new(state)))));
    game.settle();
    asked
}

#[test]
fn a_room_starts_with_her_last_choices_and_all_of_her_latest_house_rules() {
    let mut game = InMode::<View>::new(Mode::Versus);
    let school = Preset::School.house();
    game.under(school);
    let first = present(&mut game, |rules| (rules.seconds, rules.wait) = (120, true));
    assert!(first.house() == school && school.rules.whole);
    game.input(Input::Quit);
    assert_eq!(present(&mut game, |_| ()), MatchRules { seconds: 120, wait: true, ..first });
    game.input(Input::Quit);
    game.under(HouseRules::CLASSIC);
    let third = present(&mut game, |_| ());
    assert_eq!((third.house(), third.seconds), (HouseRules::CLASSIC, 120));
}

#[test]
fn start_is_grey_beside_targets_that_cannot_be_read() {
    let mut game = InMode::<View>::new(Mode::Versus);
    present(&mut game, |_| ());
    assert!(game.input(Input::Hands(HandsInput::Open)).scene.unwrap().can_start);
    game.input(Input::Hands(HandsInput::Edit(HouseRules::CLASSIC, "many".into())));
    let view = game.input(Input::Hands(HandsInput::Done));
    assert!(view.hands.unwrap().is_open && !view.scene.unwrap().can_start);
    game.input(Input::Hands(HandsInput::Edit(HouseRules::CLASSIC, "24".into())));
    assert!(game.input(Input::Hands(HandsInput::Done)).scene.unwrap().can_start);
}
