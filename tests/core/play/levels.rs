//! What the levels mean for a child, and what happens where the rules lack one.

use math24::{Level, Want};
use math24_core::math::{HouseRules, Ops, Rank};
use math24_core::play::versus::MatchRules;
use math24_core::play::{Answering, Dealt, Note, board, run, timed};
use math24_core::puzzle::{Deal, Dealer, Live, Move, Position, Preset, Puzzle, RewindDealer};
use math24_core::records::{Challenge, Mode};
use math24_core::solver::solve_under;

use super::{InMode, board_of};
use crate::driver::LIBRARY;

fn houses() -> impl Iterator<Item = HouseRules> {
    let odd = ["max3", "size3:max3:add-sub:t1-9", "max10:add-sub:t39", "size3:no-div"].map(|it| it.parse().unwrap());
    Preset::ALL.map(Preset::house).into_iter().chain(odd)
}

fn says_it_lacks(note: &Note, level: Level) -> bool {
    note.detail.to_string().contains(&format!("No {level} hand"))
}

#[test]
fn sums_rise_with_choosing_what_to_take_away_and_then_with_crossing_ten() {
    use Level::{Easy, Expert, Hard, Medium};
    let rising = [
        ("10-2-4:t16", Easy),
        ("8-5-4:t17", Medium),
        ("5-3-1:t7", Medium),
        ("9-8-2:t15", Hard),
        ("6-1-5:t2", Hard),
        ("7-6-9:t4", Expert),
    ];
    let four = [("10-8-4-2", Easy), ("9-8-4-3", Medium), ("10-10-5-1", Medium), ("13-13-2-4", Hard)];
    for row in [&rising[..], &four] {
        let rated = Vec::from_iter(row.iter().map(|(id, level)| {
            let deal = Deal::of(&Live, format!("{id}:add-sub:whole").parse().unwrap(), 0).unwrap();
            assert_eq!(deal.level(), Some(*level), "{id}");
            deal.difficulty
        }));
        assert!(rated.is_sorted(), "{rated:?}");
    }
}

#[test]
fn a_sum_has_one_level_whether_it_is_dealt_stored_or_solved_and_plain_ones_are_never_hard() {
    let others = ["add-sub", "size5:max7:add-sub"].map(|it| it.parse().unwrap());
    for house in others.into_iter().chain([Preset::FirstSums.house()]) {
        assert_eq!(house.rules.ops, Ops::AddSub);
        for hand in Dealer::new(house, 0).sample(&*LIBRARY, None, usize::MAX) {
            let solved = solve_under(hand.cards.into(), hand.target, house.rules, Want::One);
            assert_eq!(solved.difficulty, Some(hand.difficulty));
            let is_plain = !solved.solutions[0].to_string().contains('-');
            let level = hand.difficulty.level();
            assert!(if is_plain { level < Level::Hard } else { level > Level::Easy }, "{hand:?}");
        }
    }
    for level in Level::ALL {
        assert!(
            Dealer::new(Preset::FirstSums.house(), 0).sample(&Live, Some(level), usize::MAX).len() >= 30,
            "{level}"
        );
    }
}

#[test]
fn practice_timed_and_versus_deal_no_other_level_in_silence() {
    let mut lacking = 0;
    for (house, level) in houses().flat_map(|house| Level::ALL.map(|level| (house, level))) {
        let mut practice = InMode::<board::View>::new(Mode::Practice);
        practice.under(house);
        let view = practice.input(board::Input::Level(Challenge::Fixed(level)));
        let is_lacking = view.dealt_level != Some(level);
        assert_eq!(says_it_lacks(&view.note, level), is_lacking, "{house} {level}");
        lacking += usize::from(is_lacking);

        let mut timed = InMode::<timed::View>::new(Mode::Timed);
        timed.under(house);
        timed.input(timed::Input::Level(Challenge::Fixed(level)));
        let view = timed.input(timed::Input::Start);
        assert_eq!(says_it_lacks(&view.note, level), view.dealt_level != Some(level), "{house} {level}");

        let rules = MatchRules { house: Some(house), level: Some(level), ..MatchRules::default() };
        match rules.deal_request().fill(&*LIBRARY, &mut None, 0) {
            Ok(Dealt::Hands(hands)) => assert!(hands.iter().all(|hand| hand.level() == Some(level))),
            other => assert!(other.is_err() && is_lacking, "{house} {level}"),
        }
    }
    assert!(lacking >= 5);
}

#[test]
fn a_run_says_once_of_each_level_that_its_rules_lack() {
    for (mode, hands, lacking) in [
        (Mode::SpeedRun, 10, &[(4, Level::Medium), (8, Level::Hard)][..]),
        (Mode::Rush, 20, &[(6, Level::Medium), (12, Level::Hard), (18, Level::Expert)]),
    ] {
        let mut game = InMode::<run::View>::new(mode);
        game.under("size3:max3:add-sub:t8-9".parse().unwrap());
        let (mut view, mut said) = (game.input(run::Input::Start), Vec::new());
        for place in 0..hands {
            said.extend(Level::ALL.into_iter().filter(|&it| says_it_lacks(&view.note, it)).map(|it| (place, it)));
            let deal = Deal::of(&Live, board_of(&view.table.unwrap()).puzzle(), 0).unwrap();
            view = game.input(run::Input::Answer(Answering::Typed(deal.solutions[0].to_string())));
        }
        assert_eq!(said, lacking);
    }
}

#[test]
fn easy_time_rewind_is_won_by_merging_into_the_shield_and_rewinding() {
    for seed in 0..200 {
        let deal = RewindDealer::new(None, Rank::KING, seed).deal(&*LIBRARY, Some(Level::Easy)).unwrap();
        let Puzzle::Rewind(puzzle) = deal.puzzle else { unreachable!() };
        // Hints and the solution follow the dealt line, and off it the best win.
        for line in [deal.line.unwrap(), Position::dealt(deal.puzzle).unwrap().best_win().unwrap().line] {
            let moves = Vec::from_iter(line.moves());
            let [Move::Merge(first), Move::Rewind(0), ..] = moves[..] else { panic!("{} {line}", deal.puzzle) };
            assert!(puzzle.protected.contains(first.right), "{} {line}", deal.puzzle);
        }
    }
}
