//! The rules of the board, click by click.

use math24::Op;
use math24_core::puzzle::{
    BoardAction, BoardRefusal, BoardRound, Line, Move, MoveError, Puzzle, Selection, Slot, Status, World,
};
use proptest::prelude::*;
use serde_json::json;

use crate::seeded;

const PARALLEL: &str = "p:7-10-7-5:8-12-4-5";
const REWIND: &str = "r:7-12-8-10:t95:p2:x1";

fn round(id: &str) -> BoardRound {
    BoardRound::new(id.parse().unwrap()).unwrap()
}

/// `1` to `4` are the cards of the first world and `5` to `8` of the second; `s` is Swap, `u` Undo and `r` Reset.
fn click(round: &mut BoardRound, keys: &str) -> Result<(), BoardRefusal> {
    keys.chars().try_for_each(|key| {
        let action = match (key, key.to_digit(10)) {
            (_, Some(digit)) => {
                BoardAction::Card(World::BOTH[(digit as usize - 1) / 4], Slot::ALL[(digit as usize - 1) % 4])
            }
            ('s', _) => BoardAction::Swap,
            ('u', _) => BoardAction::Undo,
            ('r', _) => BoardAction::Reset,
            _ => BoardAction::Op(Op::from_char(key).unwrap()),
        };
        round.act(action).map(drop)
    })
}

fn play(round: &mut BoardRound, moves: &str) -> Result<(), BoardRefusal> {
    moves.split(',').try_for_each(|text| round.act(BoardAction::Play(text.parse().unwrap())).map(drop))
}

fn shown(round: &BoardRound) -> String {
    round.position().boards().iter().map(ToString::to_string).collect::<Vec<_>>().join(" | ")
}

#[test]
fn parallel_worlds_are_won_in_either_click_order_and_from_either_world() {
    for merges in [["1-4", "4*3", "3+2"], ["-14", "*43", "+32"], ["5-8", "*47", "3+6"]] {
        let mut round = round(PARALLEL);
        for (keys, boards) in
            merges.into_iter().zip(["_ 10 7 2 | _ 12 4 3", "_ 10 14 _ | _ 12 12 _", "_ 24 _ _ | _ 24 _ _"])
        {
            assert_eq!(round.position().status(), Status::Playing);
            click(&mut round, keys).unwrap();
            assert_eq!((shown(&round).as_str(), round.selection()), (boards, Selection::NOTHING));
        }
        assert_eq!((round.position().status(), round.moves_text().as_str()), (Status::Won, "1-4,4*3,3+2"));
        assert_eq!(click(&mut round, "u"), Err(BoardRefusal::AlreadyWon));
    }
}

#[test]
fn a_second_number_without_an_operator_is_selected_instead() {
    let mut round = round("1-3-4-6");
    click(&mut round, "132/3").unwrap();
    assert_eq!(shown(&round), "1 _ 3/4 6");
    click(&mut round, "44+-13").unwrap();
    assert_eq!(shown(&round), "_ _ 1/4 6");
    click(&mut round, "4/3").unwrap();
    assert_eq!(round.expression().unwrap().to_string(), "6/(1-3/4)");
}

#[test]
fn on_an_ordinary_hand_the_result_stays_selected() {
    // Clicking the result once more, before or after the sign, does no harm.
    for keys in ["1-2*3*4", "1-22*33*4", "-12*23*34"] {
        let mut round = round("6-4-12-1");
        click(&mut round, keys).unwrap();
        assert_eq!(round.position().status(), Status::Won, "{keys}");
    }
    let mut round = round("6-4-12-1");
    click(&mut round, "1-23*4").unwrap();
    assert_eq!(shown(&round), "_ 2 _ 12");
    click(&mut round, "44").unwrap();
    assert_eq!(round.selection(), Selection::NOTHING);
}

#[test]
fn a_card_chosen_before_swap_is_kept() {
    let mut round = round(PARALLEL);
    click(&mut round, "5s7").unwrap();
    assert_eq!(shown(&round), "7 10 7 5 | 4 12 8 5");
}

#[test]
fn a_merge_that_breaks_a_house_rule_is_refused_with_its_reason() {
    let refusal = |id, keys| click(&mut round(id), keys).unwrap_err().to_string();
    assert_eq!(refusal("5-8-3:t6:add-sub:whole", "1*"), "× is not allowed in this game");
    assert_eq!(refusal("5-8-3:t6:whole", "1-2"), "5 − 8 goes below 0; take the smaller number from the larger");
    assert_eq!(refusal("5-8-3:t6:whole", "2/3"), "8 ÷ 3 doesn't come out even, and this game has whole numbers only");
    assert!(play(&mut round("5-8-3:no-div"), "2/3").is_err());
    assert!(BoardRound::new("5-8-3:some".parse().unwrap()).is_none());
}

#[test]
fn a_refused_merge_leaves_nothing_selected() {
    for (id, keys) in [("3-7-6:whole", "1-2"), ("3-7-6:whole", "/21"), ("3-7-6:add-sub", "1+*"), ("5-5-6-4", "1-23/2")]
    {
        let mut round = round(id);
        assert!(click(&mut round, keys).is_err(), "{id} {keys}");
        assert_eq!(round.selection(), Selection::NOTHING, "{id} {keys}");
    }
}

#[test]
fn three_and_five_cards_are_won_within_their_rules() {
    for id in ["5-8-3:t6:add-sub:whole", "13-7-9-2-3", "k-q-j-2-4:no-div:whole:faces10", "1-1-1-10:t10:no-div"] {
        let mut round = round(id);
        let line = round.position().best_win().unwrap().line;
        play(&mut round, &line.to_string()).unwrap();
        assert_eq!(round.position().status(), Status::Won, "{id}");
    }
    assert_eq!(shown(&round("k-2-q:faces10")), "10 2 10");
    assert_eq!(round("3-3-8-8:whole").position().best_win(), None);
}

#[test]
fn a_stored_round_that_makes_no_sense_is_refused() {
    let mut round = round("1-3-4-6");
    click(&mut round, "1+2*").unwrap();
    let moves = ["1+2", "1+3", "1+5", "rewind 9", "swap 1 3 4"].map(|second| ("moves", json!(["1+2", second])));
    let others =
        [("puzzle", json!("1-2")), ("card", json!(["first", 1])), ("sign", json!("^")), ("swapping", json!(true))];
    for (key, value) in moves.into_iter().chain(others) {
        let mut stored = json!(round);
        stored[key] = value;
        assert!(serde_json::from_value::<BoardRound>(stored.clone()).is_err(), "{stored}");
    }
}

#[test]
fn dividing_by_zero_in_one_world_changes_neither() {
    let mut round = round("p:7-10-7-5:8-12-4-5");
    click(&mut round, "1-3").unwrap();
    let before = round.clone();
    assert_eq!(click(&mut round, "2/3"), Err(BoardRefusal::DivisionByZero));
    assert_eq!(click(&mut round, "1"), Err(BoardRefusal::EmptySlot(Slot::ALL[0])));
    assert_eq!(round, before);
}

#[test]
fn a_swap_changes_one_world_and_can_be_undone() {
    let mut round = round(PARALLEL);
    click(&mut round, "s257").unwrap();
    assert_eq!((shown(&round).as_str(), round.moves_text().as_str()), ("7 10 7 5 | 4 12 8 5", "swap 2 1 3"));
    click(&mut round, "1+2s23").unwrap();
    assert_eq!(shown(&round), "_ 7 17 5 | _ 16 8 5");
    click(&mut round, "2+33+4").unwrap();
    assert_eq!(round.position().status(), Status::Lost);
    click(&mut round, "uuu").unwrap();
    assert_eq!(shown(&round), "_ 17 7 5 | _ 16 8 5");
    click(&mut round, "r").unwrap();
    assert_eq!(round, self::round(PARALLEL));
}

#[test]
fn a_rewind_keeps_the_protected_slot() {
    let mut round = round(REWIND);
    for (made, board) in [("1+2", "_ 19 8 10"), ("rewind 0", "7 19 8 10"), ("4-3", "7 19 2 _"), ("1-3", "_ 19 5 _")] {
        play(&mut round, made).unwrap();
        assert_eq!(shown(&round), board);
    }
    assert_eq!(play(&mut round, "rewind 1"), Err(BoardRefusal::NoRewindLeft));
    assert_eq!(click(&mut round, "u"), Err(BoardRefusal::NoUndo));
    assert_eq!(click(&mut round, "s"), Err(BoardRefusal::NoSwap));
    play(&mut round, "2*3").unwrap();
    assert_eq!(round.position().status(), Status::Won);
    click(&mut round, "r").unwrap();
    assert_eq!(round, self::round(REWIND));
}

#[test]
fn a_rewind_is_allowed_with_one_slot_left_and_replaces_its_step() {
    let mut round = round("r:7-12-8-10:t95:p2:x2");
    assert_eq!(play(&mut round, "rewind 0"), Err(BoardRefusal::NoSuchStep(0)));
    play(&mut round, "3+4,1+2,4+2").unwrap();
    assert_eq!((shown(&round).as_str(), round.position().status()), ("_ 37 _ _", Status::Playing));
    play(&mut round, "rewind 1").unwrap();
    assert_eq!((shown(&round).as_str(), round.position().past().len()), ("7 37 _ 18", 1));
    play(&mut round, "2-1,rewind 1").unwrap();
    assert_eq!(shown(&round), "7 _ _ 18");
}

#[test]
fn an_emptied_protected_slot_stays_empty() {
    let mut round = round("r:1-2-3-4:t11:p1,2,3:x1");
    play(&mut round, "4+1,1+2,2+3,rewind 2").unwrap();
    assert_eq!((shown(&round).as_str(), round.position().status()), ("_ _ 10 _", Status::Lost));
}

#[test]
fn moves_print_as_they_are_read() {
    let text = "1-4,4*3,2/1,3+2,swap 1 4 2,swap 2 1 3,rewind 0,rewind 2";
    assert_eq!(text.parse::<Line>().unwrap().to_string(), text);
    for bad in ["", "1-7", "0+1", "1^2", "1-4,", "swap 3 1 2", "swap 1 2", "rewind", "rewind -1", "１+２"] {
        assert_eq!(bad.parse::<Line>(), Err(MoveError::Form), "{bad}");
    }
    assert_eq!(["1+2"; 16].join(",").parse::<Line>(), Err(MoveError::TooMany));
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let cards = "([1-9jqk]-){3}[1-4]";
    let ids = format!(
        "{cards}|p:{cards}:{cards}|([1-9jqk]-){{2,4}}[1-4](:no-div)?(:whole)?(:faces10)?|r:{cards}:t[1-9]:p(1|2|3,4|1,2,4|1,2,3,4):x[012]"
    );
    proptest::string::string_regex(&ids).unwrap().prop_map(|id| id.parse().unwrap())
}

fn any_action() -> impl Strategy<Value = BoardAction> {
    prop_oneof![
        24 => (0..2usize, 0..5usize).prop_map(|(world, slot)| BoardAction::Card(World::BOTH[world], Slot::ALL[slot])),
        10 => (0..4usize).prop_map(|op| BoardAction::Op(Op::ALL[op])),
        3 => (0..5u8).prop_map(|step| BoardAction::Play(Move::Rewind(step))),
        2 => prop::sample::select(vec![BoardAction::Swap, BoardAction::Undo, BoardAction::Deselect, BoardAction::Reset]),
    ]
}

proptest! {
    #![proptest_config(seeded::config(300))]

    #[test]
    fn no_clicks_lead_to_an_impossible_board(puzzle in any_puzzle(), actions in prop::collection::vec(any_action(), 150)) {
        let mut round = BoardRound::new(puzzle).unwrap();
        for action in actions {
            let mut before = round.clone();
            if let Err(refusal) = round.act(action) {
                // A merge that is refused lets go of what was picked.
                if matches!(refusal, BoardRefusal::Rule(_) | BoardRefusal::DivisionByZero) && round != before {
                    before.act(BoardAction::Deselect).unwrap();
                }
                prop_assert_eq!(&round, &before);
            }
            let filled = |world: usize| round.position().boards()[world].filled().map(|(slot, _)| slot).collect::<Vec<_>>();
            prop_assert!(!filled(0).is_empty() && filled(0) == filled(round.position().boards().len() - 1));
            if let Selection::Merging { first: Some(slot), .. } | Selection::Swapping { first: Some((_, slot)) } = round.selection() {
                prop_assert!(filled(0).contains(&slot));
            }
            let mut replayed = BoardRound::new(puzzle).unwrap();
            for played in round.played() {
                replayed.act(BoardAction::Play(played.made)).unwrap();
            }
            prop_assert_eq!(replayed.position(), round.position());
            prop_assert_eq!(&serde_json::from_value::<BoardRound>(json!(round)).unwrap(), &round);
        }
    }
}
