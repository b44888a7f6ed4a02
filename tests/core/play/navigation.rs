//! Going from page to page.

use math24_core::app::screens::{home, rules};
use math24_core::app::{Action, Command, Page, Task};
use math24_core::play::{board, learn, timed};
use math24_core::puzzle::Preset;
use math24_core::records::{Challenge, Mode, Outcome, Record};

use super::board::{click, open};
use super::missed;
use crate::driver::Driver;

#[test]
fn escape_ends_no_game_against_the_clock_but_the_home_button_does() {
    let mut game = Driver::new();
    game.open(Page::Mode(Mode::Timed));
    game.input(timed::Input::Start);
    for stray in [Command::Escape, Command::DropFile("hands.txt".into()), Command::Visit(Page::Rules)] {
        assert_eq!(game.command(stray).page, Page::Mode(Mode::Timed));
        assert!(matches!(game.told.pop(), Some(Task::Toast(_))));
    }
    assert_eq!(game.command(Command::Back).page, Page::Home);
    assert_eq!(game.rounds()[0].outcome, Outcome::Lost);
}

#[test]
fn back_closes_a_lesson_before_it_leaves_learn() {
    let mut game = Driver::new();
    assert!(!game.open(Page::Mode(Mode::Learn)).has_back);
    assert!(game.input(learn::Input::Next).has_back);
    assert_eq!(game.command(Command::Escape).page, Page::Mode(Mode::Learn));
    assert_eq!(game.screen::<learn::View>().open, None);
    assert_eq!(game.command(Command::Escape).page, Page::Home);
}

#[test]
fn the_rules_lead_back_to_the_mode_which_deals_under_them() {
    let mut game = open(Mode::Practice, None);
    game.command(Command::Visit(Page::Rules));
    assert_eq!(game.input(rules::Input::Choose(Preset::FirstSums)).table.unwrap().dealt.len(), 3);
    assert_eq!(Driver::view(&game).badge, Some(Preset::FirstSums.house().into()));
}

#[test]
fn continue_goes_to_the_game_that_was_played_last() {
    let mut game = open(Mode::Practice, Some("3-9-2-10"));
    click(&mut game, "1+2");
    game.open(Page::Mode(Mode::Daily));
    click(&mut game, "1+2");
    for mode in [Mode::Daily, Mode::Practice] {
        game.open(Page::Mode(mode));
        game.restart();
        assert_eq!(game.input(home::Input::Continue).table.unwrap().moves.len(), 1);
        assert_eq!(Driver::view(&game).page, Page::Mode(mode));
    }
}

#[test]
fn a_typed_id_opens_the_board_of_its_mode_or_says_what_is_wrong() {
    let mut game = open(Mode::Practice, None);
    assert!(!game.input(board::Input::OpenId("p:1-2".into())).id_problem.is_empty());
    assert!(game.input(board::Input::OpenId("p:7-10-7-5:8-12-4-5".into())).id_problem.is_empty());
    assert_eq!(Driver::view(&game).page, Page::Mode(Mode::Parallel));
}

#[test]
fn a_deal_for_a_visit_that_has_ended_starts_no_clock() {
    let mut game = Driver::new();
    game.open(Page::Mode(Mode::Timed));
    game.send_input(timed::Input::Level(Challenge::Mine));
    game.send_input(timed::Input::Start);
    game.send(Action::Command(Command::Back));
    game.open(Page::Mode(Mode::Timed));
    assert!(!game.screen::<timed::View>().is_playing);
}

#[test]
fn a_hand_with_no_solution_is_explained_and_not_timed() {
    let mut game = Driver::new();
    game.options.puzzle = Some("1-1-1-1".parse().unwrap());
    game.restart();
    assert_eq!(game.view().page, Page::Solve);
}

#[test]
fn practice_begins_with_what_another_program_has_just_recorded() {
    let mut game = Driver::new();
    let (mut other, round) = (game.records(), missed("3-3-8-8", None, None));
    other.add(Record { id: "elsewhere".into(), finished_ms: 0, player: other.playing().name.clone(), round });
    for change in other.take_changes() {
        game.store.save(&change);
    }
    game.open(Page::Mode(Mode::Practice));
    assert_eq!(game.screen::<board::View>().table.unwrap().puzzle.to_string(), "3-3-8-8");
}

#[test]
fn a_slow_deal_for_a_visit_that_has_ended_holds_up_no_other() {
    let mut game = Driver::new();
    game.open(Page::Mode(Mode::Timed));
    game.send_input(timed::Input::Level(Challenge::Mine));
    game.send_input(timed::Input::Start);
    let slow = game.pending.pop().unwrap();
    assert!(matches!(slow.task, Task::Work(_)));
    game.command(Command::Back);
    game.open(Page::Mode(Mode::Timed));
    game.input(timed::Input::Start);
    assert!(game.screen::<timed::View>().is_playing);
}
