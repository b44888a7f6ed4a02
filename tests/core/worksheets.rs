//! The choice of hands for a class. The pages are tried in tests/cli/worksheet.rs.

use std::collections::{BTreeSet, HashMap, HashSet};

use math24::{Level, Library, Target};
use math24_core::i18n::{Language, Say};
use math24_core::math::{Cards, HouseRules, Rank};
use math24_core::puzzle::Live;
use math24_core::records::MatchReport;
use math24_core::worksheet::{Arranged, Hands, Worksheet, WorksheetError};
use math24_formats::HandList;
use math24_formats::worksheet::{PdfError, missed_hands_pdf};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::class::lesson;

fn plan(
    library: &Library,
    hands: Hands,
    house: HouseRules,
    count: usize,
    copies: usize,
) -> Result<Arranged, WorksheetError> {
    let worksheet = Worksheet { copies, ..Worksheet::new(hands, count, house, Language::ENGLISH, 5) };
    worksheet.plan(library, &mut ChaCha8Rng::seed_from_u64(5))
}

/// The sorted hands of each sheet.
fn sheets(
    library: &Library,
    max_card: Rank,
    level: Option<Level>,
    count: usize,
    copies: usize,
) -> Result<Vec<Vec<Cards>>, WorksheetError> {
    let plan =
        plan(library, Hands::Dealt { level, technique: None }, HouseRules::up_to(max_card), count, copies)?.sheets;
    Ok(plan.iter().map(|sheet| sheet.iter().map(|hand| hand.cards.four().unwrap().sorted()).collect()).collect())
}

/// How many hands lie in the same place and order as on an earlier sheet.
fn repeats(arranged: &Arranged) -> usize {
    let laid = Vec::from_iter(arranged.sheets.iter().flat_map(|sheet| sheet.iter().enumerate()));
    laid.len() - HashSet::<_>::from_iter(&laid).len()
}

fn list(text: &str) -> HandList {
    HandList::typed(text, HouseRules::CLASSIC, &Live).unwrap()
}

#[test]
fn a_class_gets_different_sheets_of_equal_difficulty() {
    let folder = crate::folder::with_database();
    let library = Library::in_folder(folder.path());
    let rated: HashMap<_, _> =
        math24_core::puzzle::rated_cards(&library, Target::CLASSIC, Rank::KING).into_iter().collect();
    for level in Level::ALL.map(Some).into_iter().chain([None]) {
        let sheets = sheets(&library, Rank::KING, level, 10, 30).unwrap();
        let sets = HashSet::<_>::from_iter(sheets.iter().map(BTreeSet::from_iter));
        assert_eq!(sets.len(), 30, "{level:?}");
        for sheet in &sheets {
            assert_eq!(HashSet::<_>::from_iter(sheet).len(), 10);
            // Only a hand that another sheet has too may leave its place.
            let is_shared = |cards: &Cards| sheets.iter().filter(|other| other.contains(cards)).count() > 1;
            assert!(sheet.is_sorted_by_key(|cards| rated[cards]) || sheet.iter().any(is_shared), "{level:?}");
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

#[test]
fn no_two_sheets_have_a_hand_in_the_same_place_and_order() {
    let folder = crate::folder::with_database();
    let library = Library::in_folder(folder.path());
    for (house, level) in [
        ("classic", Some(Level::Expert)),
        ("max10", Some(Level::Expert)),
        ("max10", Some(Level::Hard)),
        ("size3", None),
    ] {
        let arranged = plan(&library, Hands::Dealt { level, technique: None }, house.parse().unwrap(), 10, 30).unwrap();
        assert_eq!((repeats(&arranged), arranged.repeats), (0, 0), "{house} {level:?}");
        assert!(arranged.sheets.iter().all(|sheet| sheet.len() == 10));
    }
}

#[test]
fn a_list_is_printed_as_written_and_then_in_other_orders() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::in_folder(folder.path());
    let list = list("8 3 8 3\n5 5 1 5\n1 2 3 4\n2 3 5 7 = 36\nK Q A A\n");
    let copies = |count, copies| plan(&library, Hands::Listed(list.hands.clone()), list.house, count, copies);
    let whole = copies(5, 20).unwrap();
    assert_eq!((&whole.sheets[0], repeats(&whole)), (&list.hands, 0));
    for sheet in &whole.sheets {
        assert_eq!(HashSet::<_>::from_iter(sheet.iter().map(|hand| hand.cards.sorted())).len(), 5);
    }
    // 1 5 5 5 has four orders for each of the five places.
    let too_many = copies(5, 23).unwrap();
    assert_eq!((repeats(&too_many), too_many.repeats), (3, 3));
    assert_eq!(repeats(&copies(4, 12).unwrap()), 0);
    assert!(matches!(copies(6, 1), Err(WorksheetError::ShortList { available: 5 })));
}

#[test]
fn every_line_that_is_left_out_of_a_list_is_named() {
    let list = list("3 3 8 8\n\n1 1 1 1\n1 2 3\n8 8 3 3\n20 2 1 1\n1 2 3 4 = 0\n1 2 3 4 = 10\n");
    let named = Vec::from_iter(list.left_out.iter().map(|left_out| left_out.message().to_string()));
    let expected = [
        "line 3: 1 1 1 1 can't make 24 under these rules",
        "line 4: expected 4 numbers, found 3",
        "line 6: cards go from 1 to 13",
        "line 7: the target must be 1 or more",
    ];
    assert_eq!(named, expected);
    assert_eq!(list.to_text(), "3 3 8 8\n8 8 3 3\n1 2 3 4 = 10\n");

    let sums = HandList::typed("1 2 3\n2 3 4 = 24\n2 3 4 = 9", "size3:t1-20:add-sub".parse().unwrap(), &Live).unwrap();
    assert_eq!((sums.left_out.len(), sums.puzzles()), (2, vec!["2-3-4:t9:add-sub".parse().unwrap()]));
}

#[test]
fn the_hands_missed_make_a_sheet_that_ends_with_the_hardest() {
    let report = lesson("a", 0);
    let Hands::Listed(hands) = Worksheet::of_missed_hands(&report, Language::ENGLISH, &Live).unwrap().hands else {
        panic!()
    };
    assert!(hands.iter().map(|hand| hand.cards.to_string()).eq(["4 6 3 3", "3 3 8 8"]));
    assert!(missed_hands_pdf(&report, Language::ENGLISH, &Live).unwrap().starts_with(b"%PDF"));
    let faultless = MatchReport { rounds: report.rounds[..1].to_vec(), ..report };
    assert!(matches!(
        missed_hands_pdf(&faultless, Language::ENGLISH, &Live),
        Err(PdfError::Worksheet(WorksheetError::NothingMissed))
    ));
}

#[test]
fn a_key_lists_the_solution_that_it_teaches_in_the_same_spelling() {
    for technique in math24_core::solver::Technique::ALL {
        let hands = Hands::Dealt { level: None, technique: Some(technique) };
        let sheet = Worksheet::new(hands, 6, HouseRules::up_to(Rank::KING), Language::ENGLISH, 5);
        for problem in sheet.problems(&Live).unwrap().sheets.into_iter().flatten() {
            assert!(problem.solutions.contains(&problem.model.unwrap()), "{technique}");
        }
    }
}
