use math24::Level;
use math24_core::app::screens::home;
use math24_core::play::run::{Input, Stage, View};
use math24_core::play::speed_run::SpeedRun;
use math24_core::play::{Answering, DealRequest};
use math24_core::puzzle::Preset;
use math24_core::records::{Mode, Outcome};

use super::{InMode, solution};
use crate::deals::seconds;

fn started(mode: Mode, choice: usize) -> InMode<View> {
    let mut run = InMode::<View>::new(mode);
    run.input(Input::Choose(choice));
    run.input(Input::Start);
    run
}

fn typed(text: &str) -> Input {
    Input::Answer(Answering::Typed(text.into()))
}

/// Takes this long over the hand.
fn solve(run: &mut InMode<View>, time: f64) -> View {
    let table = run.wait(time).table;
    run.input(solution(&table).map_or(Input::NoSolution, |text| typed(&text)))
}

#[test]
fn ten_hands_come_in_rising_order_and_each_gets_its_split() {
    let mut run = started(Mode::SpeedRun, 0);
    for hand in 0..10 {
        assert_eq!(run.input(typed("24")).solved, hand);
        solve(&mut run, 3.0);
    }
    run.input(Input::GiveUp);
    assert_eq!((run.wait(19.0).elapsed, run.view().stage), ("0:30.0".into(), Stage::Over));
    let [round] = run.rounds().try_into().unwrap();
    assert_eq!((round.outcome, round.time(), round.resumed), (Outcome::Won, seconds(30.0), false));
    assert_eq!(Vec::from_iter(round.attempts.iter().map(|split| split.level.unwrap())), SpeedRun::LEVELS);
    assert!(round.attempts.is_sorted_by_key(|split| split.predicted_seconds));
}

#[test]
fn the_first_hint_is_free_and_the_second_costs_30_seconds_once() {
    let mut run = InMode::<View>::new(Mode::SpeedRun);
    run.stock = Box::new(|_| DealRequest::Hand("3-3-8-8".parse().unwrap()));
    run.enter();
    run.input(Input::Start);
    run.wait(5.0);
    let mut hint = || Some(run.input(Input::Hint)).map(|view| (view.hint.to_string(), view.elapsed)).unwrap();
    assert_eq!(hint(), ("8 ÷ (1/3) = 24. So make 1/3 from 3, 3 and 8.".into(), "0:05".into()));
    for _ in 0..2 {
        assert_eq!(hint(), ("Solution: 8 ÷ (3 − 8 ÷ 3) · Fractions".into(), "0:35".into()));
    }
    assert!(solve(&mut run, 0.0).hint.is_empty());
    assert_eq!((run.rounds()[0].attempts[0].time, run.rounds()[0].attempts[0].hints), (seconds(35.0), 2));
}

#[test]
fn an_abandoned_run_keeps_the_hands_played() {
    let mut run = started(Mode::SpeedRun, 0);
    solve(&mut run, 2.0);
    run.wait(8.0);
    run.input(Input::GiveUp);
    let round = &run.rounds()[0];
    assert_eq!((round.outcome, round.time()), (Outcome::Abandoned, seconds(10.0)));
    assert_eq!(Vec::from_iter(round.attempts.iter().map(|split| split.outcome)), [Outcome::Won, Outcome::Abandoned]);
    assert_eq!(run.stored_game(), None);
}

#[test]
fn a_run_that_is_left_waits_with_its_cards_hidden_and_is_marked_as_resumed() {
    let mut run = started(Mode::SpeedRun, 0);
    solve(&mut run, 2.0);
    let before = run.wait(3.0);
    run.leave_and_return();
    let paused = run.wait(60.0);
    assert_eq!((paused.stage, paused.table, paused.solved, paused.elapsed), (Stage::Paused, None, 1, "0:05".into()));
    assert!(run.rounds().is_empty());
    assert_eq!(run.input(Input::Start).table, before.table);
    for _ in 1..10 {
        solve(&mut run, 1.0);
    }
    assert_eq!((run.rounds()[0].time(), run.rounds()[0].resumed), (seconds(14.0), true));
}

#[test]
fn a_stored_game_that_cannot_be_read_is_not_offered_to_continue() {
    let mut game = started(Mode::Rush, 0);
    game.restart();
    assert_eq!(game.screen::<home::View>().resume.to_string(), "Continue: Rush");
    game.change_records(|records| {
        for mode in Mode::ALL {
            records.keep(mode, Some(r#"{"of":"a later release"}"#.into()));
        }
    });
    assert_eq!(game.screen::<home::View>().resume.to_string(), "");
}

#[test]
fn a_run_that_release_0_1_stored_goes_on() {
    let hand = |cards| {
        format!(r#"{{"cards":{cards},"suits":["clubs","hearts","clubs","hearts"],"target":24,"house":"classic"}}"#)
    };
    let board = r#"{"puzzle":"3-3-8-8","moves":["3/1"],"card":null,"sign":null,"swapping":false,"carried":false}"#;
    let table = format!(r#"{{"deal":{},"board":{board},"last_answer":""}}"#, hand("[3,3,8,8]"));
    let rest = r#""race":{},"house":"classic","behind":[],"clock":{"banked":7000},"hints":0,"is_resumed":false"#;
    let mut run = InMode::<View>::new(Mode::SpeedRun);
    run.with_stored_game(Some(&format!(r#"{{{rest},"table":{table},"ahead":[{}]}}"#, hand("[1,2,3,4]"))));
    let view = run.input(Input::Start);
    assert_eq!((&*view.elapsed, view.table.unwrap().moves.len()), ("0:07", 1));
    assert!(run.input(Input::Hint).hint.to_string().contains("1/3"));
    solve(&mut run, 1.0);
    assert_eq!(solve(&mut run, 1.0).stage, Stage::Over);
}

#[test]
fn in_rush_a_solved_hand_adds_10_seconds_and_a_skip_costs_20() {
    let left = |view: View| view.countdown.unwrap().seconds;
    let mut run = started(Mode::Rush, 0);
    assert_eq!(left(run.view()), 120);
    assert_eq!(left(solve(&mut run, 4.0)), 126);
    assert_eq!(left(run.input(typed("No solution"))), 126, "every hand can be solved, so it is only a wrong answer");
    run.wait(1.0);
    assert_eq!(left(run.input(Input::Skip)), 105);
    assert_eq!(left(run.input(Input::Skip)), 105, "the second half of a double click");
    assert_eq!((run.wait(104.9).stage, run.wait(0.1).stage), (Stage::Playing, Stage::Over));
    let [round] = run.rounds().try_into().unwrap();
    assert_eq!(
        (round.mode, round.outcome, round.solved(), round.time()),
        (Mode::Rush, Outcome::Won, 1, seconds(110.0))
    );
}

#[test]
fn a_skip_that_costs_more_than_is_left_ends_the_rush() {
    let mut run = started(Mode::Rush, 0);
    run.wait(110.0);
    assert_eq!(run.input(Input::Skip).stage, Stage::Over);
    assert_eq!((run.rounds()[0].outcome, run.rounds()[0].attempts.len(), run.cheers()), (Outcome::Lost, 1, 0));
}

#[test]
fn the_hands_of_a_rush_get_harder_and_never_run_out() {
    let mut run = started(Mode::Rush, 0);
    for _ in 0..40 {
        solve(&mut run, 1.0);
    }
    run.input(Input::GiveUp);
    let levels = Vec::from_iter(run.rounds()[0].attempts.iter().map(|hand| hand.level.unwrap()));
    assert!(levels.is_sorted());
    assert_eq!([0, 5, 6, 12, 18, 39].map(|hand| levels[hand]), [0, 0, 1, 2, 3, 3].map(|level| Level::ALL[level]));
}

#[test]
fn with_a_real_deck_one_hand_in_five_has_no_solution_and_a_wrong_call_costs_as_a_skip() {
    let mut run = started(Mode::Rush, 1);
    let mut unsolvable = 0;
    for _ in 0..200 {
        unsolvable += usize::from(solution(&run.view().table).is_none());
        solve(&mut run, 1.0);
    }
    assert!((25..55).contains(&unsolvable), "{unsolvable}");
    assert_eq!(run.view().solved, 200);
    while solution(&run.view().table).is_none() {
        solve(&mut run, 1.0);
    }
    let (before, after) = (run.wait(1.0), run.input(Input::NoSolution));
    assert_eq!(
        (after.solved, after.countdown.unwrap().seconds + 20),
        (before.solved, before.countdown.unwrap().seconds)
    );
    run.input(Input::GiveUp);
    assert_eq!(run.rounds()[0].variant, "real-deck");
}

#[test]
fn a_run_is_dealt_and_ranked_under_the_house_rules() {
    let mut run = InMode::<View>::new(Mode::SpeedRun);
    run.under(Preset::FirstSums.house());
    run.input(Input::Start);
    for _ in 0..10 {
        solve(&mut run, 1.0);
    }
    let [round] = run.rounds().try_into().unwrap();
    assert_eq!((round.outcome, round.variant), (Outcome::Won, Preset::FirstSums.house().to_string()));
    assert!(round.attempts.iter().all(|hand| hand.answer.matches(['+', '-']).count() == 2), "{:?}", round.attempts);
}

#[test]
fn a_ranking_calls_a_player_by_their_present_name() {
    let mut run = started(Mode::SpeedRun, 0);
    for _ in 0..10 {
        solve(&mut run, 3.0);
    }
    run.change_records(|records| _ = records.rename(&records.playing().id.clone(), "Ann".parse().unwrap()));
    assert_eq!(run.enter().ranking[0].player.to_string(), "Ann");
}
