//! Each preset's daily puzzle.

use std::collections::HashSet;
use std::time::Duration;

use chrono::NaiveDate;
use math24_core::app::{Action, Command, Page};
use math24_core::math::{HouseRules, Rank};
use math24_core::play::board::{DayMark, Input, Phase, View};
use math24_core::puzzle::{BoardAction, Deal, Live, Preset, Puzzle, daily_cards, daily_puzzle};
use math24_core::records::{DailySecret, Mode, Outcome};
use math24_core::solver::Technique;

use super::{InMode, board_of};
use crate::driver::Driver;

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

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

#[test]
fn a_past_day_is_solved_later_and_mends_no_streak() {
    let mut daily = InMode::<View>::new(Mode::Daily);
    win(&mut daily);
    daily.now.today = day("2026-12-27");
    daily.leave_and_return();
    win(&mut daily);
    let past = daily.input(Input::Day(day("2026-12-26")));
    assert_eq!(past.table.unwrap().puzzle, daily_puzzle(Preset::Classic, day("2026-12-26")));
    assert_eq!(past.streak.unwrap().back_to, Some(day("2026-12-27")));
    win(&mut daily);

    let streak = daily.leave_and_return().streak.unwrap();
    assert_eq!((streak.days, streak.best, streak.back_to), (1, 1, None));
    let calendar = daily.input(Input::Calendar(true)).calendar.unwrap();
    assert_eq!((calendar.title.to_string().as_str(), calendar.blanks), ("December 2026", 1));
    use DayMark::*;
    let marks = Vec::from_iter(calendar.days[23..28].iter().map(|day| day.mark));
    assert_eq!(marks, [Unsolved, Solved, SolvedLater, Solved, Future]);
    // Every release, at either end of a sync, counts a daily round for the date that its note is.
    let dates = Vec::from_iter(daily.rounds().iter().map(|round| round.note.parse::<NaiveDate>().ok()));
    assert_eq!(dates, [Some(day("2026-12-25")), Some(day("2026-12-27")), None]);
}

#[test]
fn a_past_day_leaves_todays_puzzle_as_it_was() {
    let mut daily = InMode::<View>::new(Mode::Daily);
    let merge = |daily: &mut InMode<View>, keys| {
        super::clicks(keys).for_each(|click| _ = daily.input(Input::Click(click)));
        daily.view().table.unwrap().moves
    };
    let (today, yesterday) = (Input::Day(daily.now.today), Input::Day(day("2026-12-24")));
    let todays_moves = merge(&mut daily, "1+2");
    daily.input(yesterday.clone());
    let past_moves = merge(&mut daily, "3*4");
    assert_eq!(daily.leave_and_return().table.unwrap().moves, todays_moves);
    assert_eq!(daily.input(yesterday).table.unwrap().moves, past_moves);
    assert!(!daily.input(Input::ShowSolution).is_asking);
    daily.wait(30.0);
    assert_eq!(daily.input(today).table.unwrap().moves, todays_moves);
    daily.input(Input::Click(BoardAction::Reset));
    assert_eq!(win(&mut daily).streak.unwrap().days, 1);
}

#[test]
fn the_calendar_gives_no_future_day_and_no_rehearsal_of_today() {
    let mut daily = InMode::<View>::new(Mode::Daily);
    let (today, puzzle) = (daily.now.today, daily.view().table.unwrap().puzzle);
    daily.input(Input::Calendar(true));
    assert!(!daily.input(Input::LaterMonth).calendar.unwrap().has_later);
    assert_eq!(daily.input(Input::EarlierMonth).calendar.unwrap().days.len(), 30);
    assert_eq!(daily.input(Input::Day(day("2026-12-26"))).table.unwrap().puzzle, puzzle);
    let same_hand = daily.input(Input::Day(today - chrono::Days::new(431)));
    assert!(same_hand.calendar.unwrap().note != Default::default() && same_hand.streak.unwrap().back_to.is_none());
    daily.command(Command::Back);
    assert_eq!(daily.view().calendar, None);
}

#[test]
fn a_game_that_was_left_open_wakes_with_the_new_days_puzzle() {
    let mut game = Driver::new();
    game.open(Page::Mode(Mode::Daily));
    let mut wake_after = |minutes: u64| {
        game.pass(Duration::from_secs(minutes * 60));
        game.now.today = "2026-12-26".parse().unwrap();
        game.send(Action::Reload);
        game.settle();
        game.screen::<View>().table.unwrap().puzzle
    };
    let just_past_midnight = wake_after(5);
    assert_ne!(wake_after(480), just_past_midnight);
}
