use math24_core::app::screens::history;
use math24_core::app::{Command, Page};
use math24_core::play::Tone;
use math24_core::play::countdown::{Input, View};
use math24_core::puzzle::{BoardAction, LargeTiles, Puzzle, countdown_points};
use math24_core::records::{Mode, Outcome};

use super::{InMode, board_of};

const CAN_BE_MADE: &str = "100-25-8-3-1-1:t803:whole:some";
/// These make at most 81.
const CANNOT: &str = "1-1-2-2-3-3:t101:whole:some";

fn at(id: &str) -> InMode<View> {
    InMode::at(Mode::Countdown, id)
}

fn merge(game: &mut InMode<View>, moves: &str) -> View {
    moves.split(',').map(|made| game.input(Input::Click(BoardAction::Play(made.parse().unwrap())))).last().unwrap()
}

fn said(view: &View) -> String {
    format!("{} {}", view.note.title, view.note.detail).trim().into()
}

#[test]
fn the_points_are_those_of_television() {
    assert_eq!([0, 1, 5, 6, 10, 11].map(countdown_points), [10, 7, 7, 5, 5, 0]);
}

#[test]
fn the_target_ends_the_round_with_tiles_left_over() {
    let mut game = at(CAN_BE_MADE);
    assert!(game.view().table.unwrap().dealt.iter().all(|tile| tile.card.is_none()));
    assert_eq!(said(&game.view()), "Pick a tile, a sign and another tile.");
    let view = merge(&mut game, "1*3,3+4");
    assert_eq!(said(&view), "10 points Exactly! 100 × 8 + 3 = 803");
    assert_eq!((view.is_playing, view.points, view.perfect, view.best, game.cheers()), (false, 10, 1, None, 1));
    let [round] = game.rounds().try_into().unwrap();
    assert_eq!((round.mode, round.outcome, round.note.as_str()), (Mode::Countdown, Outcome::Won, "10"));
    let view = game.leave_and_return();
    assert_eq!((view.points, view.perfect), (10, 1));
}

#[test]
fn stopping_scores_the_nearest_result_even_if_it_was_undone_and_shows_the_best() {
    let mut game = at(CAN_BE_MADE);
    assert_eq!(said(&merge(&mut game, "1*3")), "Nearest so far: 800, which is 3 away and worth 7 points.");
    game.input(Input::Click(BoardAction::Reset));
    assert_eq!(merge(&mut game, "5+6").nearest, 800);
    game.input(Input::Stop);
    let view = game.input(Input::Stop);
    assert_eq!(
        (said(&view).as_str(), view.points, view.perfect),
        ("7 points You made 100 × 8 = 800. That's 3 away.", 7, 0)
    );
    assert_eq!(view.best.unwrap().title.to_string(), "A way to make 803");
    assert!(view.table.unwrap().moves.is_empty());
    assert_eq!(game.rounds().len(), 1);
}

#[test]
fn a_result_that_cannot_be_bettered_is_perfect_but_does_not_end_the_round() {
    let mut game = at(CANNOT);
    let view = game.input(Input::Stop);
    assert_eq!(said(&view), "No points You made 3. That's 98 away.");
    assert_eq!(view.best.unwrap().title.to_string(), "101 can't be made. The closest is 81");
    game.open(Page::History);
    assert!(game.screen::<history::View>().rounds[0].hands[0].lines[1].to_string().starts_with("Closest possible: "));

    let mut game = at(CANNOT);
    assert!(merge(&mut game, "1+3,2+4,3*4,4*5,5*6").is_playing);
    let view = game.input(Input::Stop);
    assert!(said(&view).ends_with("= 81. That's 20 away, and nobody can get nearer!"));
    assert_eq!((view.perfect, view.best), (1, None));
}

#[test]
fn fractions_and_negatives_are_refused() {
    let mut game = at(CAN_BE_MADE);
    assert!(said(&merge(&mut game, "3/4")).contains("doesn't come out even"));
    assert!(said(&merge(&mut game, "6-1")).contains("goes below 0"));
    assert!(game.view().table.unwrap().moves.is_empty());
}

#[test]
fn the_clock_stops_the_round_at_thirty_seconds_and_a_later_merge_counts_for_nothing() {
    let mut game = at(CAN_BE_MADE);
    merge(&mut game, "1*3");
    assert!(game.wait(29.9).is_playing);
    game.pass(std::time::Duration::from_millis(200));
    assert_eq!(merge(&mut game, "3+4").points, 7);
    assert_eq!(game.rounds()[0].time().as_secs_f64(), 30.0);
}

#[test]
fn the_chosen_number_of_large_tiles_is_dealt_and_remembered() {
    let mut game = InMode::<View>::new(Mode::Countdown);
    for (count, large) in LargeTiles::ALL.into_iter().enumerate() {
        game.input(Input::Large(large));
        let puzzle = game.input(Input::Start).table.unwrap().puzzle;
        let Puzzle::Classic { hand, .. } = puzzle else { panic!() };
        assert!(puzzle.is_countdown());
        assert_eq!(hand.numbers().iter().filter(|&&tile| tile > 10).count(), count);
        game.input(Input::Stop);
    }
    game.input(Input::Seconds(120));
    let view = game.leave_and_return();
    assert_eq!((view.large, view.clock.seconds), (LargeTiles::ALL[4], 120));
}

#[test]
fn the_board_finds_a_win_just_where_the_solver_does() {
    for (id, merges) in [(CAN_BE_MADE, Some(2)), (CANNOT, None)] {
        let board = board_of(&at(id).view().table.unwrap());
        let win = board.position().best_win();
        assert_eq!(win.map(|win| win.merges), merges);
        assert!(win.is_none_or(|win| board.position().is_won_by(win.line)));
    }
}

#[test]
fn only_what_television_could_deal_opens_the_mode() {
    for id in ["100-100-8-3-1-1:t803:whole:some", "100-25-8-3-1-1:t803:some", "100-25-8-3-1-1:t1000:whole:some"] {
        assert_eq!(at(CAN_BE_MADE).command(Command::Play(id.parse().unwrap())).page, Page::Solve);
    }
}

#[test]
fn a_round_is_in_history_and_leaves_the_rating_and_the_mistakes_alone() {
    let mut game = at(CAN_BE_MADE);
    merge(&mut game, "1*3");
    game.input(Input::Stop);
    game.input(Input::Start);
    game.close();
    game.restart();
    game.open(Page::History);
    let [left, stopped] = game.screen::<history::View>().rounds.try_into().unwrap();
    assert_eq!([left.outcome, stopped.outcome].map(|it| it.to_string()), ["Left", "7 points"]);
    assert!(stopped.hands[0].lines[0].to_string().ends_with("100 × 8 = 800"));
    assert_eq!([stopped.tone, stopped.hands[0].tone], [Tone::Good; 2]);
    assert_eq!(stopped.hands[0].replay, CAN_BE_MADE.parse().ok());
    let account = game.records().account().clone();
    assert_eq!((account.career().played, account.trials().len(), account.mistakes().len()), (0, 0, 0));
}

#[test]
fn history_shows_a_sum_of_small_tiles_that_could_be_read_as_a_move() {
    let mut game = at("1-2-3-4-5-6:t500:whole:some");
    merge(&mut game, "6*5");
    game.input(Input::Stop);
    game.open(Page::History);
    assert!(game.screen::<history::View>().rounds[0].hands[0].lines[0].to_string().ends_with("6 × 5 = 30"));
}

#[test]
fn an_answer_copied_from_history_earns_nothing() {
    let mut game = at(CAN_BE_MADE);
    game.input(Input::Stop);
    game.open(Page::History);
    game.driver.input(history::Input::Open(Some(0)));
    game.command(Command::Play(CAN_BE_MADE.parse().unwrap()));
    let view = merge(&mut game, "1*3,3+4");
    assert!(said(&view).contains("just for practice"));
    assert_eq!((view.points, view.perfect), (0, 0));
}
