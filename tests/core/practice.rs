//! The daily puzzle, its streak, and finding every solution.

use std::collections::HashSet;

use chrono::NaiveDate;
use math24_core::puzzle::{Preset, daily_cards};
use math24_core::records::{Days, Outcome};

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// Players compare notes across releases: if this fails, the change is wrong, not the test.
#[test]
fn the_daily_hands_never_change() {
    let pinned = ["2025-01-01", "2026-12-25", "2028-02-29", "2100-06-15"].map(|day| daily_cards(date(day)).to_string());
    assert_eq!(pinned, ["5 9 5 3", "9 6 10 5", "9 5 10 6", "3 3 6 9"]);
    let month: Vec<_> = date("2027-01-01").iter_days().take(31).map(daily_cards).collect();
    assert_eq!(month.iter().map(|cards| cards.sorted()).collect::<HashSet<_>>().len(), 31);
    let cards: Vec<u8> = month.iter().flat_map(|cards| cards.numbers()).map(|card| card as u8).collect();
    assert_eq!(crc32fast::hash(&cards), 4212197329);
}

#[test]
fn a_streak_counts_days_solved_in_a_row() {
    use Outcome::{Abandoned, Lost, Won};
    let history = [
        ("2026-12-20", Won),
        ("2026-12-21", Won),
        ("2026-12-22", Won),
        ("2026-12-23", Lost),
        ("2026-12-23", Won),
        ("2026-12-31", Abandoned),
        ("2026-12-31", Won),
        ("2027-01-01", Won),
        ("2027-01-01", Lost),
    ];
    let days = Days::from_iter(history.map(|(day, outcome)| (date(day), Preset::Classic, outcome)));
    let streaks =
        ["2026-12-22", "2026-12-23", "2027-01-01", "2027-01-02", "2027-01-03"].map(|day| days.streak(date(day)));
    assert_eq!((streaks, days.best_streak()), ([3, 0, 2, 2, 0], 3));
}

#[test]
fn every_solution_of_five_cards_can_be_led_to() {
    use math24_core::play::coach::Way;
    use math24_core::puzzle::{BoardAction, BoardRound, Collection, Deal, Discovery, Live};

    let deal = Deal::of(&Live, "13-7-9-2-3:whole".parse().unwrap(), 0).unwrap();
    let mut collection = Collection::new(deal.solutions.clone());
    for _ in &deal.solutions {
        let mut round = BoardRound::new(deal.puzzle()).unwrap();
        for made in Way::to_collect(&round, &collection).unwrap().0.moves {
            round.act(BoardAction::Play(made)).unwrap();
        }
        assert!(collection.meet(&round.expression().unwrap(), Discovery::Shown));
    }
    assert!(deal.solutions.len() > 5 && collection.count(Discovery::Hidden) == 0);
}
