//! Puzzle IDs, read and printed.

use math24::{HandError, TargetError};
use math24_core::puzzle::{IdError, Puzzle};
use proptest::prelude::*;

use crate::seeded;

#[test]
fn an_id_prints_as_it_was_read() {
    for id in [
        "3-9-2-10",
        "3-9-2-10:t36",
        "25-50-75-100-3-6:t-952",
        "p:7-10-7-5:8-12-4-5",
        "p:7-10-7-5:8-12-4-5:t36",
        "r:7-12-8-10:t95:p2:x1",
        "r:7-12-8-10:t24:p2,3:x2",
    ] {
        assert_eq!(id.parse::<Puzzle>().unwrap().to_string(), id);
    }
}

#[test]
fn an_id_may_be_typed_loosely() {
    for (typed, id) in [
        (" 3-9-2-T:t24\n", "3-9-2-10"),
        ("Ｒ：7-Q-8-10：T95：P3，2：X1", "r:7-12-8-10:t95:p2,3:x1"),
        ("r:a-a-a-a:p1:x2", "r:1-1-1-1:t24:p1:x2"),
    ] {
        assert_eq!(typed.parse::<Puzzle>().unwrap().to_string(), id);
    }
}

#[test]
fn a_malformed_id_is_refused_with_its_cause() {
    for (id, error) in [
        ("", IdError::Form),
        ("3 9 2 10", IdError::Form),
        ("3-9--10", IdError::Form),
        ("3-9-2-+10", IdError::Form),
        ("3-9-2-10:36", IdError::Form),
        ("3-9-2-10:t36:t37", IdError::Form),
        ("p:7-10-7-5", IdError::Form),
        ("r:7-12-8-10:t95", IdError::Form),
        ("r:7-12-8-10:t95:p2", IdError::Form),
        ("1-2-3-4-5-6-7", IdError::Hand(HandError::Size(7))),
        ("3-9-2-10:t2.5", IdError::Target(TargetError::NotWhole)),
        ("p:7-10-7:8-12-4-5", IdError::Cards),
        ("r:7-14-8-10:t95:p2:x1", IdError::Cards),
        ("r:7-12-8-10:t95:p:x1", IdError::Protected),
        ("r:7-12-8-10:t95:p5:x1", IdError::Protected),
        ("r:7-12-8-10:t95:p2,2:x1", IdError::Protected),
        ("r:7-12-8-10:t95:p2:x3", IdError::Rewinds),
    ] {
        assert_eq!(id.parse::<Puzzle>(), Err(error), "{id}");
    }
}

proptest! {
    #![proptest_config(seeded::config(2000))]

    #[test]
    fn whatever_is_read_survives_printing(id in "(p:|r:)?([0-9q]{1,2}[-:]){3,7}[1-9](:t-?[0-9]{0,11})?(:p[0-5,]{1,3}:x[0-3])?") {
        if let Ok(puzzle) = id.parse::<Puzzle>() {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn an_id_carries_its_rules() {
    for (typed, id) in
        [("3-9-2:T14:Whole:add-sub", "3-9-2:t14:add-sub:whole"), ("k-9-2-1:some:faces1", "13-9-2-1:faces1:some")]
    {
        assert_eq!(typed.parse::<Puzzle>().unwrap().to_string(), id);
    }
    for id in ["3-9-2:whole:whole", "3-9-2:add-sub:no-div", "3-9-2:faces5", "3-9-2:whole:t14"] {
        assert_eq!(id.parse::<Puzzle>(), Err(IdError::Rules), "{id}");
    }
    assert!("p:7-10-7-5:8-12-4-5:whole".parse::<Puzzle>().is_err());
}
