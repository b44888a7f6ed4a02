//! The choice of hands for a class. The pages are tried in tests/cli/worksheet.rs.

use std::collections::{HashMap, HashSet};

use math24::files::worksheet::{Paper, Worksheet, WorksheetError};
use math24::math::{Cards, HouseRules, Rank};
use math24::words::Language;
use math24::{Level, Library, Target};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The hands of each sheet.
fn sheets(
    library: &Library,
    max_card: Rank,
    level: Option<Level>,
    count: usize,
    copies: usize,
) -> Result<Vec<Vec<Cards>>, WorksheetError> {
    let (house, paper, language) = (HouseRules::up_to(max_card), Paper::A4, Language::ENGLISH);
    let worksheet = Worksheet { level, count, copies, house, steps: false, paper, language, title: None, seed: 5 };
    let plan = worksheet.plan(library, &mut ChaCha8Rng::seed_from_u64(5))?;
    Ok(plan.iter().map(|sheet| sheet.iter().map(|hand| hand.cards.four().unwrap()).collect()).collect())
}

#[test]
fn a_class_gets_different_sheets_of_equal_difficulty() {
    let folder = crate::folder::with_database();
    let library = Library::in_folder(folder.path());
    let rated: HashMap<_, _> = math24::game::rated_cards(&library, Target::CLASSIC, Rank::KING).into_iter().collect();
    for level in Level::ALL.map(Some).into_iter().chain([None]) {
        let sheets = sheets(&library, Rank::KING, level, 10, 30).unwrap();
        assert_eq!(HashSet::<_>::from_iter(&sheets).len(), 30, "{level:?}");
        for sheet in &sheets {
            assert_eq!(HashSet::<_>::from_iter(sheet).len(), 10);
            assert!(sheet.is_sorted_by_key(|cards| rated[cards]));
            assert!(sheet.iter().all(|cards| level.is_none_or(|level| rated[cards].level() == level)));
        }
        let times = sheets.iter().map(|sheet| sheet.iter().map(|cards| rated[cards].seconds()).sum::<f64>());
        let (least, most) = (times.clone().fold(f64::MAX, f64::min), times.fold(0.0, f64::max));
        assert!(most / least < 1.03, "{level:?}: {least} to {most}");
    }
    let medium = sheets(&library, Rank::KING, Some(Level::Medium), 10, 30).unwrap();
    assert_eq!(HashSet::<_>::from_iter(medium.concat()).len(), 300, "a large pool repeats no hand");
}

#[test]
fn a_pool_that_is_too_small_is_refused() {
    let folder = crate::folder::with_database();
    let library = Library::in_folder(folder.path());
    let Err(WorksheetError::TooFewHands { available }) = sheets(&library, Rank::TEN, Some(Level::Expert), 120, 1)
    else {
        panic!()
    };
    assert!(sheets(&library, Rank::TEN, Some(Level::Expert), available, 1).is_ok());
    assert!(matches!(
        sheets(&library, Rank::TEN, Some(Level::Expert), available, 2),
        Err(WorksheetError::TooFewSheets { .. })
    ));
}
