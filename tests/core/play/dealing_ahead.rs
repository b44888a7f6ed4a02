//! The next hand is dealt before it is asked for. To send an input without settling holds back every reply.

use math24::Level;
use math24_core::app::screens::versus;
use math24_core::app::{Job, Page, ScreenView, Task};
use math24_core::play::{DealRequest, board, learn, run, timed};
use math24_core::puzzle::{BoardAction, Preset, Puzzle};
use math24_core::records::{Challenge, Mode};

use super::{InMode, board_of};
use crate::driver::Driver;

fn deals_on_their_way(game: &Driver) -> Vec<DealRequest> {
    let request = |task| if let Task::Work(Job::Deal { request, .. }) = task { Some(request) } else { None };
    game.pending.iter().filter_map(|effect| request(effect.task.clone())).collect()
}

fn on_board(game: &Driver) -> Puzzle {
    game.screen::<board::View>().table.unwrap().puzzle
}

fn win(game: &mut Driver) {
    let table = game.screen::<board::View>().table.unwrap();
    for made in board_of(&table).position().best_win().unwrap().line.moves() {
        game.input(board::Input::Click(BoardAction::Play(made)));
    }
}

#[test]
fn a_board_has_its_next_puzzle_ready() {
    for mode in [Mode::Practice, Mode::Parallel, Mode::Rewind] {
        let mut game = InMode::<board::View>::new(mode);
        for is_won in [false, true, false] {
            if is_won {
                win(&mut game);
            }
            let before = on_board(&game);
            game.send_input(board::Input::Next);
            assert_ne!(on_board(&game), before);
            game.settle();
        }
    }
}

#[test]
fn a_deal_that_is_still_on_its_way_is_awaited_and_not_made_twice() {
    let mut game = InMode::<board::View>::new(Mode::Rewind);
    game.send_input(board::Input::Next);
    let before = on_board(&game);
    game.send_input(board::Input::Next);
    assert_eq!((on_board(&game), deals_on_their_way(&game).len()), (before, 1));
    game.settle();
    assert_ne!(on_board(&game), before);
}

#[test]
fn a_clock_a_lesson_and_a_match_start_with_no_wait() {
    let mut timed = InMode::<timed::View>::new(Mode::Timed);
    for level in [Challenge::Fixed(Level::Hard), Challenge::Mine, Challenge::Mine] {
        timed.input(timed::Input::Level(level));
        timed.send_input(timed::Input::Start);
        assert!(timed.view().is_playing);
        timed.input(timed::Input::GiveUp);
    }
    for mode in [Mode::SpeedRun, Mode::Rush] {
        let mut game = InMode::<run::View>::new(mode);
        for _ in 0..2 {
            game.send_input(run::Input::Start);
            assert!(game.view().table.is_some());
            game.input(run::Input::GiveUp);
        }
    }
    let mut lessons = InMode::<learn::View>::new(Mode::Learn);
    lessons.send_input(learn::Input::Next);
    assert!(lessons.view().open.is_some());

    let mut game = InMode::<versus::View>::new(Mode::Versus);
    let lobby = game.input(versus::Input::PlayComputer);
    game.send_input(versus::Input::Start);
    assert!(lobby.hands.is_some() && game.view().hands.is_none());
}

#[test]
fn today_has_the_next_hand_ready_once_one_is_won() {
    let mut game = Driver::new();
    game.add_rounds(["3-3-8-8", "1-2-3-4"].map(|id| super::missed(id, Some(Level::Easy), Some(9.0))));
    game.open(Page::Today);
    let mut hands = 0;
    while matches!(game.view().screen, ScreenView::Board(_)) {
        win(&mut game);
        let before = game.view().screen;
        game.send_input(board::Input::Next);
        assert_ne!(game.view().screen, before);
        game.settle();
        hands += 1;
    }
    assert!(hands >= 3, "{hands}");
}

#[test]
fn my_level_is_dealt_for_the_rating_as_the_last_hand_left_it() {
    let mut game = InMode::<board::View>::new(Mode::Practice);
    let asked = std::rc::Rc::new(std::cell::RefCell::new(None));
    let latest = asked.clone();
    game.stock = Box::new(move |request| latest.borrow_mut().insert(request).clone());
    game.input(board::Input::Help(false));
    game.wait(5.0);
    win(&mut game);
    let Some(DealRequest::Suited { skill, .. }) = asked.take() else { panic!("nothing was dealt again") };
    assert_eq!((skill.pace.hands(), &skill), (1, &game.records().account().skill()));
}

#[test]
fn another_level_or_other_rules_drop_what_was_dealt_ahead() {
    let mut game = InMode::<board::View>::new(Mode::Practice);
    for level in [Level::Easy, Level::Hard] {
        assert_eq!(game.input(board::Input::Level(Challenge::Fixed(level))).dealt_level, Some(level));
        assert_eq!(game.input(board::Input::Next).dealt_level, Some(level));
    }
    game.under(Preset::FirstSums.house());
    game.input(board::Input::Next);
    assert!(on_board(&game).keeps_to(Preset::FirstSums.house()));
}

#[test]
fn a_seed_gives_the_same_hands_whatever_was_dealt_ahead_and_dropped() {
    let hands = |detours: &[Level]| {
        let mut game = InMode::<timed::View>::new(Mode::Timed);
        Vec::from_iter((0..3).map(|_| {
            for &level in detours.iter().chain(&[Level::Medium]) {
                game.input(timed::Input::Level(Challenge::Fixed(level)));
            }
            game.input(timed::Input::Start);
            game.input(timed::Input::GiveUp).table.unwrap().puzzle
        }))
    };
    let direct = hands(&[]);
    assert_eq!(direct, hands(&[Level::Hard, Level::Medium, Level::Easy]));
    assert!(direct[0] != direct[1] && direct[1] != direct[2]);
}
