//! The thought before the move, and the technique after a solution that was shown.

use math24_core::play::board::{Input, Phase, View};
use math24_core::play::{Answering, timed};
use math24_core::puzzle::BoardAction;
use math24_core::records::Mode;

use super::board::{DAILY_WIN, click, open};
use super::{InMode, missed};

fn is_pointed_at(board: &InMode<View>) -> bool {
    let table = board.view().table.unwrap();
    table.hinted_move.is_some() || table.worlds.concat().iter().any(|slot| slot.is_hinted)
}

fn hint(board: &mut InMode<View>) -> String {
    board.input(Input::Hint).note.detail.to_string()
}

fn has_more(board: &InMode<View>) -> bool {
    board.view().note.title.to_string() == "Hint again for more"
}

fn lit(board: &InMode<View>) -> Option<BoardAction> {
    board.view().table.unwrap().lit
}

#[test]
fn the_first_hint_is_a_thought_under_any_rules_and_from_any_position() {
    let cases = [
        ("3-3-8-8", "", "Keep the 8 for last. 8 ÷ what is 24? Make that from 3, 3 and 8."),
        ("3-3-8-8", "3/1", "8 ÷ 3 = 8/3. Keep the 8 for last. 8 ÷ what is 24? Make that from 8/3 and 3."),
        ("3-3-8-8", "3/12-1", "Which sign turns 8 and 1/3 into 24?"),
        ("1-5-5-5", "", "5 × what is 24?"),
        ("1-2-8:no-div", "", "Keep the 8 for last. 8 × what is 24? Make that from A and 2."),
        ("12-12-13-13:t313:no-div", "", "First make 169 from K and K. 169 + what is 313?"),
        ("1-1-1-1-13:t52", "", "Keep the K for last. It counts as 13. 13 × what is 52?"),
        ("p:7-10-7-5:8-12-4-5", "", "Can world 1 end with "),
        ("r:7-12-8-10:t95:p2:x1", "1+2", "The shield holds what you need."),
        ("r:7-12-8-10:t95:p2:x1", "", " under the shield, and then rewind?"),
    ];
    for (id, keys, thought) in cases {
        let mut board = open(Mode::Practice, Some(id));
        click(&mut board, keys);
        let said = hint(&mut board);
        assert!(said.contains(thought) && has_more(&board), "{id} {keys}: {said}");
        assert!(!is_pointed_at(&board));
        for _ in 0..3 {
            hint(&mut board);
        }
        assert!(!has_more(&board), "{id} {keys}");
        assert!(is_pointed_at(&board));
    }
}

#[test]
fn a_solution_that_is_shown_comes_with_its_technique() {
    for (id, technique) in
        [("3-3-8-8", "Fractions: "), ("p:7-10-7-5:8-12-4-5", "World 2: "), ("r:7-12-8-10:t95:p2:x1", ": ")]
    {
        let mut board = open(Mode::Practice, Some(id));
        board.input(Input::ShowSolution);
        let said = board.wait(30.0).note.detail.to_string();
        assert!(said.contains(technique) && said.ends_with("Now try it yourself, or move on."), "{said}");
    }
    let said = InMode::<timed::View>::at(Mode::Timed, "1-5-5-5").input(timed::Input::GiveUp).note.detail.to_string();
    assert!(said.starts_with("Its solution: 5 × (5 − 1 ÷ 5) = 24. Fractions: "), "{said}");
}

#[test]
fn one_thing_is_lit_at_a_time_and_the_lights_win_from_wherever_the_player_is() {
    let starts = [
        ("5-9-7-7", "1+2+3"),
        ("1-5-5-5", "1*"),
        ("p:7-10-7-5:8-12-4-5", ""),
        ("p:7-10-7-5:8-12-4-5", "1*22*3"),
        ("r:7-12-8-10:t95:p2:x1", ""),
        ("r:7-12-8-10:t95:p2:x1", "1*22*33*4"),
    ];
    for (id, keys) in starts {
        let mut board = open(Mode::Practice, Some(id));
        click(&mut board, keys);
        for _ in 0..60 {
            let Some(tap) = lit(&board) else {
                board.input(Input::Hint);
                continue;
            };
            let cards = board.view().table.unwrap().worlds.concat().iter().filter(|slot| slot.is_hinted).count();
            assert_eq!(cards, usize::from(matches!(tap, BoardAction::Card(..))));
            assert!(!board.view().note.detail.to_string().to_lowercase().contains("slot"));
            board.input(Input::Click(tap));
        }
        assert_eq!(board.view().phase, Phase::Over, "{id} {keys}");
    }
}

#[test]
fn a_dead_end_names_the_move_that_lost_and_one_tap_goes_back_there() {
    let mut board = open(Mode::Practice, Some("5-9-7-7"));
    click(&mut board, "1+2+3");
    assert_eq!(lit(&board), None);
    let note = board.input(Input::Hint).note;
    assert_eq!(note.title.to_string(), "After 5 + 9, there is no way to 24");
    let rest = "The cards 14, 7 and 7 can make 14, 15 or 28, but not 24. Go back and try another way.";
    assert_eq!(note.detail.to_string(), rest);
    let note = click(&mut board, "+4").note;
    assert_eq!(note.title.to_string(), "That makes 28, not 24");
    assert_eq!(note.detail.to_string(), format!("After 5 + 9, there is no way to 24. {rest}"));
    let way_back = lit(&board).unwrap();
    assert!(board.input(Input::Click(way_back)).table.unwrap().moves.is_empty());
}

#[test]
fn a_wrong_last_step_is_taken_back_alone_and_costs_no_hint() {
    let mut board = open(Mode::Practice, Some("3-9-2-10"));
    assert!(click(&mut board, "1+2+3-4").note.detail.to_string().contains("Only the last step, 14 − 10, went wrong"));
    assert_eq!(lit(&board), Some(BoardAction::BackTo(2)));
    board.input(Input::Click(BoardAction::BackTo(2)));
    click(&mut board, "3+4");
    assert!(board.rounds()[0].attempts[0].is_unaided_win());
}

#[test]
fn a_typed_slip_is_explained_against_the_clock() {
    let mut timed = InMode::<timed::View>::at(Mode::Timed, "9-3-4-1");
    let note = timed.input(timed::Input::Answer(Answering::Typed("9-3*4*1".into()))).note;
    assert_eq!(note.title.to_string(), "Incorrect.");
    assert!(note.detail.to_string().starts_with("It makes -3, not 24. Did you mean (9 − 3) × 4 × 1?"), "{note:?}");
}

#[test]
fn a_win_shows_what_it_earned_and_nothing_else() {
    let mut board = open(Mode::Daily, None);
    let earned = click(&mut board, DAILY_WIN).note.detail.to_string();
    assert!(earned.contains("Streak: 1 day") && earned.contains("A new hand: 1 of 1362"), "{earned}");
    board.input(Input::Click(BoardAction::Reset));
    assert_eq!(click(&mut board, DAILY_WIN).note.detail.to_string(), "You have met this solution before");

    for hints in [0, 1] {
        let mut board = open(Mode::Practice, None);
        board.add_rounds([missed("3-9-2-10", None, None)]);
        board.enter();
        for _ in 0..hints {
            board.input(Input::Hint);
        }
        let earned = click(&mut board, "1+2+3+4").note.detail.to_string();
        assert_eq!((earned.contains("A mistake mended"), earned.contains("Streak")), (hints == 0, false), "{earned}");
    }
}

#[test]
fn the_points_that_a_win_shows_are_those_that_the_rating_gained() {
    let (mut board, mut gains) = (open(Mode::Practice, None), 0);
    let rating = |board: &InMode<View>| board.records().account().skill().pace.rating();
    for _ in 0..12 {
        let before = rating(&board);
        for made in super::board_of(&board.wait(2.0).table.unwrap()).position().best_win().unwrap().line.moves() {
            board.input(Input::Click(BoardAction::Play(made)));
        }
        let gain =
            before.zip(rating(&board)).filter(|(before, after)| after > before).map(|(before, after)| after - before);
        let said = board.view().note.detail.to_string();
        assert_eq!(said.split(" · ").find_map(|part| part.strip_prefix("Rating +")?.parse().ok()), gain);
        gains += usize::from(gain.is_some());
        board.input(Input::Next);
    }
    assert!(gains > 0);
}
