//! The thought before the move, and the technique after a solution that was shown.

use math24_core::play::board::{Input, View};
use math24_core::play::timed;
use math24_core::records::Mode;

use super::InMode;
use super::board::{click, open};

fn is_pointed_at(board: &InMode<View>) -> bool {
    let table = board.view().table.unwrap();
    table.hinted_move.is_some() || table.worlds.concat().iter().any(|slot| slot.is_hinted)
}

fn hint(board: &mut InMode<View>) -> String {
    board.input(Input::Hint).note.detail.to_string()
}

#[test]
fn the_first_hint_is_a_thought_under_any_rules_and_from_any_position() {
    let cases = [
        ("3-3-8-8", "", "You have an 8. Can the other three make 1/3?"),
        ("3-3-8-8", "3/1", "You have an 8. Can the other two make 1/3?"),
        ("3-3-8-8", "3/12-1", "Which sign turns 8 and 1/3 into 24?"),
        ("1-2-8:no-div", "", "You have an 8. Can the other two make 3?"),
        ("12-12-13-13:t313:no-div", "", "Can two cards make 144, and the other two 169?"),
        ("1-1-1-1-13:t52", "", "You have a 13. Can the other four make 4?"),
        ("p:7-10-7-5:8-12-4-5", "", "Can world 1 end with "),
        ("r:7-12-8-10:t95:p2:x1", "1+2", "The shield holds what you need."),
        ("r:7-12-8-10:t95:p2:x1", "", " under the shield, and then rewind?"),
    ];
    for (id, keys, thought) in cases {
        let mut board = open(Mode::Practice, Some(id));
        click(&mut board, keys);
        let said = hint(&mut board);
        assert!(said.contains(thought) && said.ends_with("Hint again for more."), "{id} {keys}: {said}");
        assert!(!is_pointed_at(&board));
        assert!((0..3).any(|_| !hint(&mut board).contains("Hint again")), "{id} {keys}");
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
