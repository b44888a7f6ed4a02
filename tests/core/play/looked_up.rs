use std::ops::ControlFlow;
use std::time::Duration;

use math24::store::files::solve_or_mark;
use math24::{Hand, Target};
use math24_core::app::screens::{history, solve};
use math24_core::app::{Command, Page, Reply, Task};
use math24_core::play::board::{Input, View};
use math24_core::records::{Ending, Mode, Outcome};
use math24_core::solver::{self, Spelled};

use super::InMode;
use super::board::{DAILY_WIN, click, open};
use crate::driver::LIBRARY;

fn look_up(board: &mut InMode<View>, numbers: &str) {
    board.open(Page::Solve);
    board.driver.input(solve::Input::Edit { numbers: numbers.into(), target: "24".into() });
    board.driver.input(solve::Input::Solve);
}

fn switch_to_a_newcomer(board: &mut InMode<View>) {
    board.change_records(|records| {
        let newcomer = records.add_player("Bo".parse().unwrap(), records.playing().picture).unwrap();
        records.choose(&newcomer);
    });
}

/// Wins today's puzzle, and gives the streak.
fn streak_after_winning(board: &mut InMode<View>) -> usize {
    board.enter();
    board.input(Input::Help(false));
    let view = click(board, DAILY_WIN);
    assert_eq!(board.rounds().last().unwrap().outcome, Outcome::Won);
    view.streak.unwrap().days
}

#[test]
fn a_daily_that_was_looked_up_gives_no_streak_and_no_rating_also_after_a_restart() {
    let mut board = InMode::<View>::at(Mode::Daily, "1-2-3-4");
    look_up(&mut board, "5 6 9 10");
    board.restart();
    assert_eq!(board.enter().note.title.to_string(), "Looked up lately, so just for practice");
    assert_eq!(board.view().streak.unwrap().outlook.to_string(), "This hand was looked up, so it adds no day.");
    assert_eq!(streak_after_winning(&mut board), 0);
    assert!(board.view().note.detail.to_string().contains("this hand isn't part of a streak"));
    let career = board.records().account().career();
    assert_eq!((career.played, career.solved, career.ratings.pace().rating()), (1, 0, None));
    assert_eq!(board.rounds()[0].hints(), 1);
}

#[test]
fn another_hand_or_a_look_of_yesterday_takes_nothing_away() {
    let mut board = open(Mode::Daily, None);
    look_up(&mut board, "5 6 9 10");
    board.pass(Duration::from_secs(25 * 3600));
    board.restart();
    look_up(&mut board, "5 6 9 9");
    assert_eq!(streak_after_winning(&mut board), 1);
    assert!(!serde_json::to_string(&board.rounds()).unwrap().contains("looked_up"));
}

#[test]
fn putting_a_hand_away_to_look_it_up_is_rated_as_a_hint() {
    let mut board = open(Mode::Daily, None);
    look_up(&mut board, "5 6 9 10");
    streak_after_winning(&mut board);
    assert_eq!(board.records().account().trials()[0].1.ending, Ending::Helped);
}

#[test]
fn being_shown_the_daily_hand_in_practice_is_looking_it_up() {
    let mut board = open(Mode::Daily, None);
    board.command(Command::Play("5-6-9-10".parse().unwrap()));
    board.input(Input::ShowSolution);
    assert_eq!(streak_after_winning(&mut board), 0);
}

#[test]
fn a_hand_in_a_solved_file_is_looked_up() {
    let (folder, mut board) = (tempfile::tempdir().unwrap(), open(Mode::Daily, None));
    let path = folder.path().join("hands.txt");
    std::fs::write(&path, "1 2 3 4\n10 9 6 5\n").unwrap();
    board.open(Page::Solve);
    board.command(Command::DropFile(path.display().to_string()));
    let place = board.pending.iter().position(|effect| matches!(effect.task, Task::SolveFile(_))).unwrap();
    let Task::SolveFile(request) = board.pending[place].task.clone() else { unreachable!() };
    let solve = |hands: &[(Hand, Target)], _, want| {
        Vec::from_iter(hands.iter().map(|&(hand, target)| (Spelled::from(&solver::solve(hand, target, want)), "live")))
    };
    let results = solve_or_mark(&request, (&*LIBRARY, &solve), &|_| ControlFlow::Continue(()));
    board.finish(place, Reply::FileSolved(results.map(Box::new)));
    assert_eq!(streak_after_winning(&mut board), 0);
}

#[test]
fn a_look_by_another_player_of_the_computer_takes_nothing_away() {
    let mut board = open(Mode::Daily, None);
    look_up(&mut board, "5 6 9 10");
    switch_to_a_newcomer(&mut board);
    assert_eq!(streak_after_winning(&mut board), 1);
}

#[test]
fn opening_a_round_in_history_looks_up_its_hand() {
    for opened in [None, Some(0)] {
        let mut board = open(Mode::Daily, None);
        assert_eq!(streak_after_winning(&mut board), 1);
        board.open(Page::History);
        board.driver.input(history::Input::Open(opened));
        let puzzle = board.rounds()[0].attempts[0].puzzle;
        assert_eq!(board.records().is_looked_up(puzzle, board.now.unix_ms), opened.is_some());
    }
}
