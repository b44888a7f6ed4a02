//! Worksheets, Reports and the log, with the test in the place of the disk.

use math24_core::app::documents::{Document, SavedDocument};
use math24_core::app::lists::{List, ListSource};
use math24_core::app::screens::log::{self, Entry, LogPage, Severity};
use math24_core::app::screens::reports::{self, FoundReport};
use math24_core::app::screens::worksheets::{self, Input};
use math24_core::app::{Command, Page, Reply, Task};
use math24_core::i18n::{Language, msg};
use math24_core::math::HouseRules;
use math24_core::puzzle::{Live, daily_cards};
use math24_core::records::MatchReport;
use math24_core::worksheet::{Hands, Pages};
use math24_formats::{DocumentFile, HandList};

use crate::class::lesson;
use crate::driver::Driver;

/// Answers the latest task that awaits a reply, and gives it.
fn reply(game: &mut Driver, reply: Reply) -> Task {
    let last = game.pending.len() - 1;
    let task = game.pending[last].task.clone();
    game.finish(last, reply);
    task
}

fn being_saved(game: &Driver) -> Document {
    let Some(Task::SaveDocument(document)) = game.pending.last().map(|it| it.task.clone()) else { panic!() };
    *document
}

#[test]
fn only_a_file_that_was_just_picked_in_the_dialog_is_replaced() {
    let mut game = Driver::new();
    game.open(Page::Worksheets);
    game.input(Input::Browse);
    reply(&mut game, Reply::Picked(Some("week.pdf".into())));
    for expected in [true, false] {
        game.input(Input::Make);
        game.input(Input::Make);
        let saves = game.pending.iter().filter(|it| matches!(it.task, Task::SaveDocument(_)));
        assert_eq!(saves.count(), 1, "a double click saves once");
        let Document::Worksheet { worksheet, path, may_replace } = being_saved(&game) else { panic!() };
        assert_eq!((path.as_str(), may_replace), ("week.pdf", expected));
        let printed = Some((worksheet, Pages { sheets: 1, key: 1, ..Pages::default() }));
        reply(&mut game, Reply::DocumentSaved(Ok(Box::new(SavedDocument { path, url: String::new(), printed }))));
    }
}

#[test]
fn the_hands_of_a_worksheets_key_count_as_looked_up() {
    let mut game = Driver::new();
    game.open(Page::Worksheets);
    game.input(Input::Make);
    let file = math24_formats::DocumentFile::of(&being_saved(&game), &chrono::Utc, &*crate::driver::LIBRARY).unwrap();
    let hands = file.printed.as_ref().unwrap().1.hands.clone();
    let saved = SavedDocument { path: String::new(), url: String::new(), printed: file.printed };
    reply(&mut game, Reply::DocumentSaved(Ok(Box::new(saved))));
    game.settle();
    assert!(!hands.is_empty() && hands.iter().all(|&hand| game.records().is_looked_up(hand, game.now.unix_ms)));
}

#[test]
fn what_is_saved_and_kept_for_marking_is_what_the_preview_showed() {
    let mut game = Driver::new();
    game.open(Page::Worksheets);
    let form = game.screen::<worksheets::View>().form;
    game.input(Input::Edit(Box::new(worksheets::Form { is_contest: true, copies: "45".into(), ..form })));
    let mut shown = None;
    while let Some(place) = game.pending.iter().position(|it| matches!(it.task, Task::Preview(..))) {
        let Task::Preview(sheet, page) = game.pending[place].task.clone() else { panic!() };
        let preview = math24_formats::worksheet::preview(&sheet, page, &*crate::driver::LIBRARY).unwrap();
        shown = Some((*sheet, preview.pages.clone()));
        game.finish(place, Reply::Preview(Ok(Box::new(preview))));
    }
    assert_eq!(game.screen::<worksheets::View>().preview.pages, 2);
    game.input(Input::Make);
    let printed = DocumentFile::of(&being_saved(&game), &chrono::Utc, &*crate::driver::LIBRARY).unwrap().printed;
    assert_eq!(printed, shown);
    let saved = SavedDocument { path: String::new(), url: String::new(), printed };
    reply(&mut game, Reply::DocumentSaved(Ok(Box::new(saved))));
    game.settle();
    let papers = game.records().printed().remove(0).papers;
    assert_eq!(Vec::from_iter(papers.iter().map(|paper| paper.hands.len())), [20]);
    assert_eq!(papers, shown.unwrap().1.papers);
}

#[test]
fn only_the_latest_printed_sets_are_kept_and_a_huge_one_spares_the_small() {
    use math24_core::records::{PrintedPaper, PrintedSet, Records};
    let (hand, rules) = ("3 3 8 8".parse().unwrap(), HouseRules::CLASSIC.rules);
    let puzzle = math24_core::puzzle::Puzzle::Classic { hand, target: math24_core::math::Target::CLASSIC, rules };
    let mut records = Records::default();
    for number in 0..72 {
        let papers = vec![PrintedPaper { level: None, hands: vec![puzzle; if number < 70 { 20 } else { 24_000 }] }];
        records.keep_printed(&PrintedSet { number, title: String::new(), printed_ms: number as i64, papers });
    }
    let kept = Vec::from_iter(records.printed().iter().map(|set| set.number));
    assert_eq!(kept, Vec::from_iter([71].into_iter().chain((11..70).rev())));
}

#[test]
fn a_file_that_is_still_being_read_is_what_gets_printed() {
    let mut game = Driver::new();
    game.open(Page::Worksheets);
    game.command(Command::DropFile("list.txt".into()));
    game.input(Input::Make);
    let text = "3 3 8 8\n1 2 3 4\n";
    let hands = HandList::typed(text, HouseRules::CLASSIC, &Live).unwrap().hands;
    let asked = reply(&mut game, Reply::List(Ok(List { hands: hands.clone(), text: text.into(), ..List::default() })));
    assert!(matches!(asked, Task::ReadList { source: ListSource::File(_), .. }));
    let Document::Worksheet { worksheet, .. } = being_saved(&game) else { panic!() };
    assert_eq!((worksheet.count, worksheet.hands), (2, Hands::Listed(hands)));
    assert_eq!(game.screen::<worksheets::View>().form.list, text);
}

#[test]
fn a_report_that_the_disk_has_refused_is_shown_and_can_be_saved_elsewhere() {
    let (mut game, report) = (Driver::new(), lesson("a", 0));
    game.open(Page::Reports);
    let found = FoundReport { report: report.clone(), damaged_rounds: 0, unsaved_rounds: 3 };
    reply(&mut game, Reply::Report(Ok(Some(found))));
    let shown = game.screen::<reports::View>().shown.unwrap();
    assert_eq!((shown.warning.detail, shown.pupils.len()), (msg!("report-not-saved"), 4));
    game.input(reports::Input::TypeFolder("stick".into()));
    game.input(reports::Input::SaveTable);
    let Document::ReportTable { report: saved, folder } = being_saved(&game) else { panic!() };
    assert_eq!((saved, folder.as_str()), (report, "stick"));
}

#[test]
fn the_files_of_a_match_are_named_after_its_start_where_the_teacher_is() {
    // Noon on 25 December 2026 in Greenwich.
    let report = MatchReport { started_ms: 1_798_200_000_000, ..lesson("a", 0) };
    let beijing = chrono::FixedOffset::east_opt(8 * 3600).unwrap();
    let [table, sheet] = [
        Document::ReportTable { report: report.clone(), folder: String::new() },
        Document::MissedHands { report, language: Language::ENGLISH, folder: String::new() },
    ]
    .map(|document| DocumentFile::of(&document, &beijing, &Live).unwrap());
    assert_eq!([table.name, sheet.name], ["math24-report-2026-12-25-2000.csv", "math24-missed-2026-12-25-2000.pdf"]);
    assert_eq!(sheet.printed.unwrap().0.count, 2);
}

#[test]
fn the_log_hides_the_answer_to_the_day_s_puzzle() {
    let mut game = Driver::new();
    let solved = math24::solve(daily_cards(game.now.today).into(), math24::Target::CLASSIC, math24::Want::One);
    let entry = |message| Entry { time: String::new(), severity: Severity::Info, message };
    let entries = [format!("Solved: {}", solved.solutions[0]), "Started".into()].map(entry).into();
    game.open(Page::Log);
    reply(
        &mut game,
        Reply::Log { page: Ok(LogPage { entries, older: None }), path: String::new(), write_failure: None },
    );
    let shown = game.screen::<log::View>().entries.into_iter().map(|entry| entry.message);
    assert_eq!(Vec::from_iter(shown), [format!("Solved: [{}]", msg!("players-daily-secret")), "Started".into()]);
}
