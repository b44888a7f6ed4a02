//! Practice and the daily puzzle.

use math24::store::player_db::PlayerDb;
use math24_core::puzzle::daily_cards;
use math24_core::records::{Mode, Outcome};

use crate::harness::{Game, TODAY};
use crate::player_db::Playing;

fn practise(id: &str) -> Game {
    let game = Game::at("Practice");
    game.click("Let's play");
    game.open_id(id);
    game
}

#[test]
fn it_knows_which_solution_was_found_and_hints_at_the_others() {
    let game = practise("1-3-3-12");
    game.see("Solutions found: 0 of 3");
    game.type_text("2/3+1*4");
    game.see("A star for solution 1 of 3");
    game.click("Find another");
    game.type_text("3/2+1*4");
    game.see("You have met this solution before");
    for _ in 0..2 {
        game.click("Find another");
        game.follow_the_lights("Show solution");
    }
    game.see("You found all 3 solutions!");
    let [record] = game.records().try_into().unwrap();
    assert_eq!((record.round.mode, &*record.round.attempts[0].answer), (Mode::Practice, "(3/3+1)*12"));
}

#[test]
fn hints_come_in_steps_and_undo_takes_a_merge_back() {
    let game = practise("3-3-8-8");
    for step in ["8 ÷ what is 24?", "8 ÷ (1/3) = 24. So make 1/3", "Put 3 and 8 together.", "8 ÷ 3 = 8/3."] {
        game.miss(step);
        game.click("Hint");
        game.see(step);
    }
    game.click_each("1-3");
    assert_eq!(game.board(), "_ 3 −5 8");
    game.click("Undo");
    assert_eq!(game.board(), "3 3 8 8");
}

#[test]
fn a_hint_aims_at_the_easiest_ending_in_any_order_of_the_cards() {
    let game = practise("8-10-3-10");
    for id in ["10-3-10-8", "3-10-10-8", "10-8-3-10", "10-10-8-3"] {
        game.click("Hint");
        game.see("Two cards make 24 by themselves.");
        game.open_id(id);
    }
}

#[test]
fn the_daily_puzzle_is_that_of_its_date_and_lengthens_the_streak() {
    let game = Game::at("Daily puzzle");
    game.click("Let's play");
    game.see("Streak: 0 days");
    let dealt = game.board();
    game.follow_the_lights("Show solution");
    game.see("Streak: 1 day");
    let mut round = game.records().remove(0).round;
    assert_eq!(round.note, TODAY.to_string());
    assert_eq!((round.mode, round.outcome, dealt), (Mode::Daily, Outcome::Won, daily_cards(TODAY).to_string()));

    round.note = TODAY.pred_opt().unwrap().to_string();
    PlayerDb::new(game.home().player_db()).record(round).unwrap();
    let game = game.restart();
    game.click("Daily puzzle");
    game.see("Streak: 2 days");
}

#[test]
fn a_past_day_is_picked_from_the_calendar_and_shows_there_as_solved_later() {
    let (game, day) = (Game::at("Daily puzzle"), TODAY.pred_opt().unwrap());
    let date = day.format("%A, %-d %B %Y").to_string();
    game.click("Let's play");
    game.click("Past days");
    game.click(&date);
    assert_eq!(game.board(), daily_cards(day).to_string());
    game.follow_the_lights("Show solution");
    game.see("Streak: 0 days");
    game.click("Today's puzzle");
    assert_eq!(game.board(), daily_cards(TODAY).to_string());
    game.click("Past days");
    game.see(&format!("{date}: solved later"));
}

#[test]
fn a_half_played_board_and_the_level_are_still_there_after_home_and_after_a_restart() {
    let game = Game::at("Practice");
    game.click("Let's play");
    game.click("Hard");
    game.type_text("1+2");
    let board = game.board();
    game.click("Home");
    game.click("Practice");
    assert_eq!(game.board(), board);
    let game = game.restart();
    game.click("Practice");
    assert_eq!((game.board(), game.find("Hard").accessible_checked()), (board, Some(true)));
    assert!(game.records().is_empty());
}

#[test]
fn the_daily_asks_before_it_shows_its_solution_and_reopens_with_what_was_found() {
    let game = Game::at("Daily puzzle");
    game.click("Let's play");
    let button = game.find("Show solution");
    (0..2).for_each(|_| game.click_on(&button));
    game.see("Show today's solution?");
    game.click("Keep trying");
    game.miss("Show today's solution?");
    assert!(game.records().is_empty());
    game.follow_the_lights("Show solution");
    let game = game.restart();
    game.click("Daily puzzle");
    game.see("Solutions found: 1 of");
}

#[test]
fn the_board_fills_the_window_and_needs_no_scrolling() {
    let game = practise("1-3-3-12");
    game.click("Hint");
    for (width, height) in [(1000, 700), (1366, 768)] {
        game.resize(width, height);
        let lowest = game.elements().iter().map(|it| it.absolute_position().y + it.size().height).fold(0.0, f32::max);
        assert!((height as f32 * 0.92..=height as f32).contains(&lowest), "it ends at {lowest} of {height}");
    }
}
