use math24_core::app::Page;
use math24_core::app::screens::teams::{Input, Key, Stage, View};
use math24_core::puzzle::BoardAction;

use super::board_of;
use crate::driver::Driver;

const BY_TURN: usize = 0;
const FIRST: usize = 1;
const STAKE: usize = 2;

/// Of three teams.
fn contest(format: usize) -> Driver {
    let mut game = Driver::new();
    game.open(Page::Teams);
    game.input(Input::Choose(0, 1));
    game.input(Input::Choose(1, format));
    press(&mut game, Key::Start);
    game
}

fn press(game: &mut Driver, key: Key) -> View {
    game.input(Input::Press(key));
    game.screen()
}

fn points(game: &Driver) -> String {
    Vec::from_iter(game.screen::<View>().teams.into_iter().map(|team| team.points)).join(" ")
}

fn merge_to_win(game: &mut Driver) {
    let win = board_of(&game.screen::<View>().table.unwrap()).position().best_win().unwrap();
    for made in win.line.moves() {
        game.input(Input::Click(BoardAction::Play(made)));
    }
}

#[test]
fn a_wrong_answer_costs_the_first_team_and_leaves_the_hand_to_the_others() {
    let mut game = contest(FIRST);
    game.input(Input::Team(0));
    game.wait(5.0);
    assert_eq!(press(&mut game, Key::Wrong).clock.seconds, 60);
    merge_to_win(&mut game);
    game.input(Input::Team(0));
    assert_eq!(points(&game), "−10 0 0");
    game.input(Input::Team(2));
    game.input(Input::Team(1));
    assert_eq!(points(&game), "−10 0 10");
    let ranked = press(&mut game, Key::Standings).teams;
    assert_eq!((ranked[0].name.to_string(), ranked[2].place), ("Team 3".into(), 3));
    game.close();
    assert!(game.rounds().is_empty());
}

#[test]
fn turns_go_round_and_a_miss_costs_nothing() {
    let mut game = contest(BY_TURN);
    merge_to_win(&mut game);
    for key in [Key::Next, Key::Wrong, Key::Next, Key::Right, Key::Next, Key::Right, Key::Right] {
        press(&mut game, key);
    }
    assert_eq!(points(&game), "20 0 10");
}

#[test]
fn a_stake_is_chosen_before_the_cards_show_and_cannot_be_dodged() {
    let mut game = contest(STAKE);
    assert!(game.screen::<View>().table.is_none());
    let table = press(&mut game, Key::Stake30).table;
    assert!(table.is_some());
    assert_eq!(press(&mut game, Key::Next).table, table);
    for key in [Key::Wrong, Key::Next, Key::Stake20, Key::Right] {
        press(&mut game, key);
    }
    assert_eq!(points(&game), "−30 20 0");
}

#[test]
fn the_clock_stops_when_told_and_at_zero_with_the_numbers_showing() {
    let mut game = contest(FIRST);
    game.wait(7.0);
    press(&mut game, Key::StopClock);
    game.wait(100.0);
    assert_eq!(press(&mut game, Key::StartClock).clock.seconds, 53);
    game.wait(100.0);
    let view = game.screen::<View>();
    assert_eq!((view.clock.seconds, view.note.title.to_string()), (0, "Time's up!".into()));
    assert!(view.table.unwrap().worlds[0].iter().all(|slot| slot.content.face.card.is_none()));
    assert!(press(&mut game, Key::Solution).note.detail.to_string().ends_with("= 24"));
}

#[test]
fn a_closed_window_takes_up_where_it_was_and_every_score_can_still_be_undone() {
    let mut game = contest(BY_TURN);
    let first = game.screen::<View>().table;
    for key in [Key::Right, Key::Next, Key::Right, Key::Next] {
        press(&mut game, key);
    }
    game.wait(7.0);
    let before = game.screen::<View>();
    game.restart();
    game.open(Page::Teams);
    let after = game.screen::<View>();
    assert_eq!((after.table, after.teams, after.clock), (before.table, before.teams, before.clock));

    press(&mut game, Key::Standings);
    assert_eq!((press(&mut game, Key::New).stage, points(&game)), (Stage::Options, "0 0 0".into()));
    press(&mut game, Key::Undo);
    assert_eq!(points(&game), "10 10 0");
    press(&mut game, Key::Undo);
    assert_eq!((press(&mut game, Key::Undo).table, points(&game)), (first, "0 0 0".into()));
}
