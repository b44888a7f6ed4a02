use math24_core::play::board::{Input, Phase, View};
use math24_core::puzzle::{BoardAction, Preset};
use math24_core::records::{Mode, Outcome};

use super::{InMode, clicks, missed};
use crate::deals::seconds;

pub fn open(mode: Mode, puzzle: Option<&str>) -> InMode<View> {
    let mut board = puzzle.map_or_else(|| InMode::<View>::new(mode), |id| InMode::at(mode, id));
    board.input(Input::Help(false));
    board
}

pub fn click(board: &mut InMode<View>, keys: &str) -> View {
    for click in clicks(keys) {
        board.input(Input::Click(click));
    }
    board.view()
}

fn cards(view: View) -> String {
    let slots = view.table.unwrap().worlds.remove(0).into_iter().map(|slot| slot.content.face.text);
    Vec::from_iter(slots.map(|text| if text.is_empty() { "_".into() } else { text })).join(" ")
}

/// Today's is 9 6 10 5.
pub const DAILY_WIN: &str = "1*3/4+2";

#[test]
fn a_win_is_not_shown_before_it_is_saved() {
    let mut board = open(Mode::Practice, Some("3-9-2-10"));
    for click in clicks("1+2+3+4") {
        board.send_input(Input::Click(click));
    }
    assert_eq!((board.view().phase, board.view().note.title.is_empty(), board.cheers()), (Phase::Playing, true, 0));
    board.settle();
    assert_eq!(
        (board.view().phase, board.view().note.title.to_string(), board.cheers()),
        (Phase::Over, "Correct! 3 + 9 + 2 + 10 = 24".into(), 1)
    );
}

#[test]
fn a_board_that_is_left_comes_back_with_its_moves_and_without_the_time_away() {
    let mut board = open(Mode::Practice, Some("3-9-2-10"));
    click(&mut board, "1+2+3");
    board.wait(4.0);
    board.leave_and_return();
    assert_eq!((cards(board.view()), board.rounds().len()), ("_ _ 14 10".into(), 0));
    assert_eq!(cards(board.input(Input::Click(BoardAction::Undo))), "_ 12 2 10");
    board.wait(1.0);
    click(&mut board, "2+3+4");
    assert_eq!(
        (board.rounds()[0].outcome, board.rounds()[0].time(), board.rounds()[0].resumed),
        (Outcome::Won, seconds(5.0), true)
    );
    board.leave_and_return();
    assert_ne!(board.view().table.unwrap().puzzle.to_string(), "3-9-2-10");
}

#[test]
fn an_unfinished_game_that_cannot_be_read_counts_as_none() {
    let mut board = open(Mode::Practice, Some("3-9-2-10"));
    click(&mut board, "1+2");
    let kept = board.stored_game().unwrap();
    for damaged in [&kept[..kept.len() / 2], "[]", &kept.replace("1+2", "1+1")] {
        board.with_stored_game(Some(damaged));
        assert!(board.view().table.unwrap().moves.is_empty());
    }
}

#[test]
fn show_solution_on_the_daily_asks_first() {
    let mut board = open(Mode::Daily, None);
    assert!(!board.input(Input::Confirm).is_asking && board.rounds().is_empty());
    for refusal in [Input::Cancel, Input::Hint] {
        assert!(board.input(Input::ShowSolution).is_asking && board.input(Input::ShowSolution).is_asking);
        assert!(!board.input(refusal).is_asking && board.rounds().is_empty());
    }
    board.input(Input::ShowSolution);
    assert_eq!(board.input(Input::Confirm).phase, Phase::Showing);
    assert_eq!((board.wait(10.0).phase, board.rounds()[0].outcome), (Phase::Over, Outcome::Lost));
}

#[test]
fn the_solved_daily_reopens_with_what_was_found_and_is_not_recorded_again() {
    let mut board = open(Mode::Daily, None);
    assert_eq!(click(&mut board, DAILY_WIN).streak.unwrap().days, 1);
    for forgets_the_board in [false, true] {
        let stored = board.stored_game().filter(|_| !forgets_the_board);
        let found =
            board.with_stored_game(stored.as_deref()).solutions.into_iter().flatten().filter(|it| it.is_by_player);
        assert_eq!(found.count(), 1);
        assert_eq!((click(&mut board, DAILY_WIN).phase, board.rounds().len()), (Phase::Over, 1));
    }
}

#[test]
fn yesterdays_half_played_daily_gives_way_to_todays() {
    let mut board = open(Mode::Daily, None);
    click(&mut board, "1+2");
    board.now.today = board.now.today.succ_opt().unwrap();
    board.leave_and_return();
    assert!(board.view().table.unwrap().moves.is_empty());
    assert_eq!((board.rounds()[0].outcome, &*board.rounds()[0].note), (Outcome::Abandoned, "2026-12-25"));
}

#[test]
fn a_hands_only_solution_is_praised_in_one_line_however_it_is_spelt() {
    for keys in ["1*2+3-4", "1*2*3/4"] {
        let note = click(&mut open(Mode::Practice, Some("8-3-10-10")), keys).note;
        assert!(note.title.to_string().starts_with("Correct! ") && note.title.to_string().ends_with(" = 24"));
        assert_eq!(note.detail.to_string(), "A new hand: 1 of 1362");
    }
}

#[test]
fn missed_puzzles_take_turns_with_new_ones_and_fit_the_rules() {
    let mut board = open(Mode::Practice, None);
    let ids = ["3-3-8-8", "1-5-5-5"];
    board.add_rounds(ids.map(|id| missed(id, None, None)));
    board.enter();
    let id = |view: View| view.table.unwrap().puzzle.to_string();
    let met =
        [id(board.view()), id(board.input(Input::Next)), id(board.input(Input::Next)), id(board.input(Input::Next))];
    assert_eq!(met.map(|id| ids.contains(&&*id)), [true, false, true, false]);

    board.under(Preset::FirstSums.house());
    assert_eq!((board.view().missed, cards(board.view()).split(' ').count()), (0, 3));
}

#[test]
fn a_merge_that_the_rules_refuse_changes_nothing_and_says_why() {
    let mut board = open(Mode::Practice, Some("5-8-9:t6:add-sub:whole"));
    let view = click(&mut board, "1-2");
    assert!(view.note.detail.to_string().contains('8'), "{}", view.note.detail);
    assert_eq!(cards(view), "5 8 9");
    assert_eq!(cards(click(&mut board, "2-1")), "3 _ 9", "nothing stays picked");
}

#[test]
fn a_hand_that_is_only_stared_at_counts_for_the_rating() {
    let mut board = open(Mode::Practice, None);
    board.input(Input::Next);
    assert!(board.rounds().is_empty());
    board.wait(45.0);
    board.input(Input::Next);
    let attempt = &board.rounds()[0].attempts[0];
    assert_eq!((attempt.outcome, attempt.time), (Outcome::Abandoned, seconds(45.0)));
    assert!(attempt.predicted_seconds.is_some());
}

#[test]
fn a_hand_that_the_player_chose_is_not_rated() {
    let mut board = open(Mode::Practice, Some("3-9-2-10"));
    click(&mut board, "1+2+3+4");
    assert_eq!((board.rounds()[0].outcome, board.rounds()[0].attempts[0].predicted_seconds), (Outcome::Won, None));
}

#[test]
fn a_hint_that_comes_after_a_move_is_not_given() {
    let mut board = open(Mode::Practice, Some("3-3-8-8"));
    board.send_input(Input::Hint);
    for click in clicks("1+2") {
        board.send_input(Input::Click(click));
    }
    board.settle();
    assert!(board.view().note.title.is_empty());
    assert_eq!(board.input(Input::Hint).note.title.id(), "coach-lost-at");
}

#[test]
fn the_table_shows_fractions_what_is_picked_and_what_a_rewind_would_give() {
    let table = click(&mut open(Mode::Practice, Some("3-3-8-8")), "3/1-").table.unwrap();
    let slots = &table.worlds[0];
    assert_eq!((slots[0].content.fraction.clone(), slots[0].is_selected), (Some(("8".into(), "3".into())), true));
    assert_eq!((table.selected_sign, slots[1].content.face.card.is_some()), (Some(math24::Op::Sub), true));

    let table = click(&mut open(Mode::Rewind, Some("r:7-12-8-10:t95:p2:x1")), "1+2").table.unwrap();
    let preview = Vec::from_iter(table.timeline[0].preview.iter().map(|content| &content.face.text));
    assert_eq!(
        (preview, table.worlds[0][1].is_shielded),
        (["7", "19", "8", "10"].map(String::from).iter().collect(), true)
    );
}
