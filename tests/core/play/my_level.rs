use math24::Level;
use math24_core::math::{HouseRules, Rank};
use math24_core::play::board::{self, Board};
use math24_core::play::timed::{self, Timed};
use math24_core::play::{Action, Play};
use math24_core::puzzle::Preset;
use math24_core::records::{Challenge, Missed, Mode, Skill, Trial};
use math24_core::solver::Technique;

use super::Sitting;

fn skill(pace: f64) -> Skill {
    let trial = Trial { predicted: 3.0, seconds: 3.0 * pace, is_solved: true };
    Skill::of(&Vec::from_iter((0..100).map(|hand| (format!("1-2-3-{}", hand % 10 + 1).parse().unwrap(), trial))))
}

fn seated<P: Play>(mut sitting: Sitting<P>, pace: f64) -> Sitting<P> {
    sitting.skill = skill(pace);
    sitting.enter(None)
}

fn practice(pace: f64) -> Sitting<Board> {
    seated(Sitting::new(|setup| Board::new(Mode::Practice, setup)), pace)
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
    board.setup.house = Preset::TimesTables.house();
    board.leave_and_return();
    assert_eq!(board.view().gentler, None, "the new rules get a try first");
}

#[test]
fn a_missed_hand_keeps_to_the_highest_card_and_the_level() {
    let mut board = practice(8.0);
    let missed =
        |id: &str, level, seconds| Missed { puzzle: id.parse().unwrap(), level: Some(level), predicted: Some(seconds) };
    board.missed = vec![
        missed("13-12-1-1", Level::Easy, 6.0),
        missed("3-3-8-8", Level::Expert, 95.0),
        missed("1-2-3-4:t10", Level::Easy, 5.0),
        missed("1-2-3-4", Level::Easy, 5.0),
    ];
    board.setup.house = HouseRules::up_to(Rank::TEN);
    board.leave_and_return();
    assert_eq!((board.view().missed, board.view().table.unwrap().board.puzzle().to_string()), (1, "1-2-3-4".into()));
    assert_eq!(board.input(board::Input::Level(Challenge::Fixed(Level::Expert))).missed, 2);
}

#[test]
fn my_level_in_timed_goes_by_its_seconds_and_makes_its_offer_after_the_round() {
    let mut timed = seated(Sitting::new(Timed::new), 8.0);
    timed.input(timed::Input::Level(Challenge::Mine));
    let view = timed.input(timed::Input::Start);
    assert_eq!((view.dealt_level, view.gentler), (Some(Level::Easy), None));
    assert_eq!(timed.input(timed::Input::GiveUp).gentler, Some(Preset::TimesTables));
    assert_eq!(timed.input(timed::Input::Seconds(180)).gentler, None);
    assert_eq!(timed.input(timed::Input::Start).dealt_level, Some(Level::Hard));
}

#[test]
fn a_start_at_my_level_waits_for_the_records() {
    let mut timed = seated(Sitting::new(Timed::new), 0.5);
    timed.input(timed::Input::Level(Challenge::Mine));
    timed.reopen();
    timed.send(Action::Input(timed::Input::Start));
    timed.settle();
    assert_eq!(timed.view().dealt_level, Some(Level::Expert));
}

#[test]
fn practising_a_technique_keeps_to_its_hands() {
    let mut board = practice(8.0);
    board.missed = vec![Missed { puzzle: "3-9-2-10".parse().unwrap(), level: None, predicted: None }];
    let mut focused = Sitting::new(|setup| Board::new(Mode::Practice, setup).needing(Technique::Overshoot));
    (focused.setup, focused.missed) = (board.setup, board.missed);
    let mut focused = seated(focused, 15.0);
    for _ in 0..4 {
        assert_eq!(focused.view().table.unwrap().board.puzzle().technique(), Some(Technique::Overshoot));
        assert_eq!(focused.input(board::Input::Next).gentler, None);
    }
}
