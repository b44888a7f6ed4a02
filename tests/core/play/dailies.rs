//! Each preset's daily puzzle.

use std::collections::HashSet;

use chrono::NaiveDate;
use math24_core::math::{HouseRules, Rank};
use math24_core::play::board::{Input, Phase, View};
use math24_core::puzzle::{BoardAction, Deal, Live, Preset, Puzzle, daily_cards, daily_puzzle};
use math24_core::records::{DailySecret, Mode, Outcome};
use math24_core::solver::Technique;

use super::{InMode, board_of};

fn year() -> impl Iterator<Item = NaiveDate> {
    NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(365)
}

fn win(daily: &mut InMode<View>) -> View {
    daily.input(Input::Help(false));
    for made in board_of(&daily.view().table.unwrap()).position().best_win().unwrap().line.moves() {
        daily.input(Input::Click(BoardAction::Play(made)));
    }
    assert_eq!(daily.view().phase, Phase::Over);
    daily.view()
}

fn lose(daily: &mut InMode<View>) -> View {
    for input in [Input::Help(false), Input::ShowSolution, Input::Confirm] {
        daily.input(input);
    }
    daily.wait(30.0)
}

/// Players compare notes across releases: if this fails, the change is wrong, not the test.
#[test]
fn no_presets_daily_hands_ever_change() {
    let ids = |preset| Vec::from_iter(year().map(|date| daily_puzzle(preset, date).to_string()));
    let pinned = Preset::ALL.map(ids).map(|ids| format!("{} {}", ids[0], crc32fast::hash(ids.join(" ").as_bytes())));
    assert_eq!(
        pinned,
        [
            "7-10-7:t4:add-sub:whole 319384825",
            "8-10-7:no-div:whole 2275817992",
            "6-6-3-6:whole 3226021161",
            "8-5-1-4 3070109661",
            "9-4-1-1-5 436377557"
        ]
    );
}

#[test]
fn each_daily_fits_its_preset_and_seldom_returns() {
    for preset in Preset::ALL {
        let mut different = HashSet::new();
        for date in year() {
            let puzzle = daily_puzzle(preset, date);
            assert!(puzzle.keeps_to(HouseRules { max_card: Rank::TEN, ..preset.house() }), "{puzzle}");
            assert_eq!(Preset::of_daily(puzzle), preset);
            let Puzzle::Classic { hand, target, rules } = puzzle else { unreachable!() };
            assert!(math24_core::solver::is_solvable_under(hand, target, rules), "{puzzle}");
            assert_eq!(hand.sorted() == daily_cards(date).sorted().into(), preset == Preset::Classic, "{puzzle}");
            assert!(preset != Preset::TimesTables || puzzle.technique() != Some(Technique::Adding), "{puzzle}");
            different.insert((hand.sorted(), target));
        }
        assert!(different.len() > 330, "{preset:?} has {}", different.len());
    }
}

#[test]
fn custom_rules_play_the_daily_of_the_nearest_preset() {
    let mut daily = InMode::<View>::new(Mode::Daily);
    for (house, preset) in [
        ("max10:add-sub", Preset::FirstSums),
        ("size5:no-div", Preset::TimesTables),
        ("size3:t1-30", Preset::TimesTables),
        ("whole", Preset::School),
        ("max10", Preset::Classic),
        ("size5:whole", Preset::FiveCards),
    ] {
        assert_eq!(daily.under(house.parse().unwrap()).table.unwrap().puzzle, daily_puzzle(preset, daily.now.today));
    }
}

#[test]
fn any_daily_keeps_the_streak_and_one_that_is_lost_spoils_no_other() {
    let mut daily = InMode::<View>::new(Mode::Daily);
    assert_eq!(lose(&mut daily).streak.unwrap().days, 0);
    daily.leave_and_return();
    assert_eq!(win(&mut daily).streak.unwrap().days, 0, "its solution was shown");
    daily.under(Preset::FirstSums.house());
    assert_eq!(win(&mut daily).streak.unwrap().days, 1);
    daily.under(Preset::School.house());
    assert_eq!(lose(&mut daily).streak.unwrap().days, 1);
    let outcomes = Vec::from_iter(daily.rounds().iter().map(|round| round.outcome));
    assert_eq!(outcomes, [Outcome::Lost, Outcome::Won, Outcome::Lost]);

    let today = daily.now.today;
    let secret = DailySecret::of(today, &daily.records().account().days()).unwrap();
    for preset in Preset::ALL {
        let (puzzle, is_secret) =
            (daily_puzzle(preset, today), [Preset::TimesTables, Preset::FiveCards].contains(&preset));
        let logged = format!("{} Correct!", Deal::of(&Live, puzzle, 0).unwrap().solutions[0]);
        assert_eq!([secret.covers(puzzle), secret.harmless_start(&logged).is_some()], [is_secret; 2], "{preset:?}");
    }
}

#[test]
fn help_with_any_daily_in_another_mode_gives_no_streak() {
    let today = InMode::<View>::new(Mode::Daily).now.today;
    for preset in Preset::ALL {
        let mut game = InMode::<View>::at(Mode::Practice, &daily_puzzle(preset, today).to_string());
        game.input(Input::Help(false));
        game.input(Input::Hint);
        game.mode = Mode::Daily;
        game.under(preset.house());
        assert_eq!(win(&mut game).streak.unwrap().days, 0, "{preset:?}");
    }
}

#[test]
fn home_sends_nobody_away_from_a_daily_that_is_still_open() {
    use math24_core::app::Page;
    use math24_core::app::screens::home;

    let mut daily = InMode::<View>::new(Mode::Daily);
    lose(&mut daily);
    for (preset, is_over) in [(Preset::Classic, true), (Preset::FirstSums, false)] {
        daily.change_records(|records| records.set_house(preset.house()));
        let tiles = daily.driver.screen::<home::View>().every_day;
        let tile = tiles.iter().find(|tile| tile.page == Page::Mode(Mode::Daily)).unwrap();
        assert_eq!(tile.news.to_string().contains("tomorrow"), is_over, "{preset:?}");
    }
}
