use math24::Level;
use math24_core::app::screens::progress;
use math24_core::app::{Page, ScreenView};
use math24_core::math::{HouseRules, Rank};
use math24_core::play::{board, timed};
use math24_core::puzzle::{Deal, Preset};
use math24_core::records::{Attempt, Challenge, Mode, Outcome, Round};
use math24_core::solver::Technique;

use super::{InMode, missed};
use crate::deals::seconds;
use crate::driver::LIBRARY;

/// The player has solved many hands, each in this multiple of its predicted time.
fn at_pace<V: Clone>(mode: Mode, pace: f64) -> InMode<V>
where
    for<'a> &'a V: TryFrom<&'a ScreenView>,
{
    let won = |(low, high): (u32, u32)| {
        let hand = missed(&format!("{low}-{high}-13-13"), None, Some(3.0)).attempts.remove(0);
        Round::single(Mode::Timed, Rank::KING, Attempt { outcome: Outcome::Won, time: seconds(3.0 * pace), ..hand })
    };
    let mut game = InMode::<V>::new(mode);
    game.add_rounds((1..=13).flat_map(|high| (1..=high).map(move |low| (low, high))).map(won));
    game.with_stored_game(None);
    game
}

fn practice(pace: f64) -> InMode<board::View> {
    at_pace::<board::View>(Mode::Practice, pace)
}

#[test]
fn practice_deals_at_my_level_until_another_is_chosen() {
    let (slow, mut quick) = (practice(8.0).view(), practice(1.0));
    assert_eq!((slow.level, slow.dealt_level, slow.gentler), (Challenge::Mine, Some(Level::Easy), None));
    assert_eq!(quick.view().dealt_level, Some(Level::Expert));
    quick.input(board::Input::Level(Challenge::Fixed(Level::Medium)));
    quick.leave_and_return();
    assert_eq!(quick.input(board::Input::Next).dealt_level, Some(Level::Medium));
}

#[test]
fn practice_offers_gentler_rules_only_at_my_level() {
    let mut board = practice(15.0);
    assert_eq!(board.view().gentler, Some(Preset::TimesTables));
    assert_eq!(board.input(board::Input::Level(Challenge::Fixed(Level::Easy))).gentler, None);
    board.input(board::Input::Level(Challenge::Mine));
    board.input(board::Input::TakeGentler);
    assert_eq!(board.records().house(), Preset::TimesTables.house());
    assert_eq!(board.view().gentler, None, "the new rules get a try first");
}

#[test]
fn a_missed_hand_keeps_to_the_highest_card_and_the_level() {
    let mut board = practice(8.0);
    let missed = |id, level, seconds| missed(id, Some(level), Some(seconds));
    board.add_rounds([
        missed("13-12-1-1", Level::Easy, 6.0),
        missed("3-3-8-8", Level::Expert, 95.0),
        missed("1-2-3-4:t10", Level::Easy, 5.0),
        missed("1-2-3-4", Level::Easy, 5.0),
    ]);
    board.under(HouseRules::up_to(Rank::TEN));
    assert_eq!((board.view().missed, board.view().table.unwrap().puzzle.to_string()), (1, "1-2-3-4".into()));
    assert_eq!(board.input(board::Input::Level(Challenge::Fixed(Level::Expert))).missed, 2);
}

#[test]
fn my_level_in_timed_goes_by_its_seconds_and_makes_its_offer_after_the_round() {
    let mut timed = at_pace::<timed::View>(Mode::Timed, 8.0);
    timed.input(timed::Input::Level(Challenge::Mine));
    let view = timed.input(timed::Input::Start);
    assert_eq!((view.dealt_level, view.gentler), (Some(Level::Easy), None));
    assert_eq!(timed.input(timed::Input::GiveUp).gentler, Some(Preset::TimesTables));
    assert_eq!(timed.input(timed::Input::Seconds(180)).gentler, None);
    assert_eq!(timed.input(timed::Input::Start).dealt_level, Some(Level::Hard));
}

#[test]
fn my_level_in_timed_is_remembered() {
    let mut timed = at_pace::<timed::View>(Mode::Timed, 0.5);
    timed.input(timed::Input::Level(Challenge::Mine));
    timed.leave_and_return();
    assert_eq!(timed.input(timed::Input::Start).dealt_level, Some(Level::Expert));
}

#[test]
fn practising_a_technique_keeps_to_its_hands() {
    let mut focused = practice(15.0);
    focused.add_rounds([missed("3-9-2-10", None, None), missed("1-2-3-4", Some(Level::Easy), None)]);
    focused.open(Page::Progress);
    focused.input(progress::Input::Practise(Technique::Overshoot));
    for _ in 0..4 {
        assert_eq!(focused.view().table.unwrap().puzzle.technique(), Some(Technique::Overshoot));
        assert_eq!(focused.input(board::Input::Next).gentler, None);
    }
}

#[test]
fn giving_up_or_skipping_thirty_hard_hands_makes_my_level_easier() {
    let predicted_at_my_level = |board: &mut InMode<board::View>| {
        let mut predicted = |_| {
            let puzzle = board.input(board::Input::Level(Challenge::Mine)).table.unwrap().puzzle;
            board.input(board::Input::Level(Challenge::Fixed(Level::Hard)));
            Deal::of(&*LIBRARY, puzzle, 0).unwrap().difficulty.unwrap().seconds()
        };
        (0..8).map(&mut predicted).sum::<f64>()
    };
    for inputs in [&[board::Input::ShowSolution, board::Input::Next][..], &[board::Input::Next]] {
        let mut board = practice(4.0);
        board.input(board::Input::Help(false));
        let before = predicted_at_my_level(&mut board);
        for input in inputs.iter().cycle().take(30 * inputs.len()) {
            board.input(input.clone());
        }
        let after = predicted_at_my_level(&mut board);
        assert!(after < before * 0.9, "{inputs:?}: {before} and {after}");
    }
}

#[test]
fn one_quick_skip_costs_nothing_and_one_after_some_thought_is_a_miss() {
    let rated_after = |seconds| {
        let mut board = super::board::open(Mode::Practice, None);
        board.wait(seconds);
        board.input(board::Input::Next);
        board.records().account().trials().len()
    };
    assert_eq!([1.0, 8.0].map(rated_after), [0, 1]);
}

#[test]
fn leaving_timed_at_once_is_not_rated() {
    let rated_after = |seconds| {
        let mut timed = InMode::<timed::View>::new(Mode::Timed);
        timed.input(timed::Input::Start);
        timed.wait(seconds);
        timed.close();
        timed.records().account().trials().len()
    };
    assert_eq!([1.0, 8.0].map(rated_after), [0, 1]);
}
