//! The book of mistakes.

use math24_core::app::documents::{Document, SavedDocument};
use math24_core::app::screens::mistakes::{Input, View};
use math24_core::app::{Command, Page, Reply, Task};
use math24_core::i18n::Language;
use math24_core::play::board;
use math24_core::puzzle::{Puzzle, daily_cards};
use math24_core::worksheet::Worksheet;
use math24_formats::DocumentFile;

use super::missed;
use super::today::{next_day, win};
use crate::driver::{Driver, LIBRARY};

fn book_of(ids: impl IntoIterator<Item = impl AsRef<str>>) -> Driver {
    let mut game = Driver::new();
    game.add_rounds(ids.into_iter().map(|id| missed(id.as_ref(), None, None)));
    game.open(Page::Mistakes);
    game
}

fn print(game: &mut Driver) -> Document {
    game.input(Input::Print);
    game.input(Input::Print);
    let [effect] = &game.pending[..] else { panic!("a double click saves once") };
    let Task::SaveDocument(document) = effect.task.clone() else { panic!() };
    *document
}

#[test]
fn a_hand_leaves_the_book_once_it_is_solved_alone_on_four_days() {
    let mut game = book_of(["1-2-3-4", "25-50-3"]);
    assert_eq!(game.screen::<View>().summary.to_string(), "1 hand to learn, 1 ready now");
    for (wins, returns) in [(1, "Back in a day"), (2, "Back in 3 days"), (3, "Back in 7 days"), (4, "")] {
        game.input(Input::Drill(0));
        win(&mut game, 5.0);
        game.command(Command::Back);
        let rows = game.screen::<View>().rows;
        let expected = (wins < 4).then(|| (wins, returns.to_owned(), false));
        assert_eq!(rows.first().map(|row| (row.wins, row.returns.to_string(), row.is_due)), expected);
        next_day(&mut game);
    }
    game.input(Input::DrillAll);
    game.input(Input::Print);
    assert!(game.view().page == Page::Mistakes && game.pending.is_empty());
}

#[test]
fn a_new_mistake_is_ready_after_ten_minutes() {
    let mut game = Driver::new();
    game.command(Command::Play("3-3-8-8".parse().unwrap()));
    game.input(board::Input::ShowSolution);
    game.open(Page::Mistakes);
    assert_eq!(game.screen::<View>().rows[0].returns.to_string(), "Back in 10 minutes");
    assert!(game.game.deadline(game.now).is_some());
    game.wait(600.0);
    assert_eq!(game.screen::<View>().rows[0].returns.to_string(), "Ready now");
}

#[test]
fn all_are_drilled_in_turn_whatever_their_rules() {
    let ids = ["1-2-3-4", "7-5-2:t10:add-sub:whole", "p:7-10-7-5:8-12-4-5"];
    let mut game = book_of(ids);
    let tasks = Vec::from_iter(game.screen::<View>().rows.iter().map(|row| row.task.to_string()));
    assert_eq!(tasks, ["Make 24 with + − × ÷", "Make 10 with + −", "Parallel worlds: make 24"]);
    game.input(Input::DrillAll);
    for id in ids {
        assert_eq!(game.screen::<board::View>().table.unwrap().puzzle.to_string(), id);
        game.input(board::Input::Next);
    }
}

#[test]
fn each_set_of_rules_is_printed_with_its_own_key_which_counts_as_looked_up() {
    let daily = Puzzle::classic(daily_cards(Driver::new().now.today), math24::Target::CLASSIC).to_string();
    let mut game = book_of(["1-2-3-4", "7-5-2:t10:add-sub:whole", "3-3-8-8", "p:7-10-7-5:8-12-4-5", &daily]);
    let document = print(&mut game);
    let Document::Mistakes { puzzles, .. } = &document else { panic!() };
    let sheets = Worksheet::of_mistakes(puzzles, Language::ENGLISH, 0, &*LIBRARY);
    let rules = Vec::from_iter(sheets.iter().map(|sheet| (sheet.house.rules, sheet.count)));
    assert_eq!(rules, [(puzzles[0].rules(), 2), (puzzles[1].rules(), 1)]);

    let DocumentFile { name, printed, .. } = DocumentFile::of(&document, &chrono::Utc, &*LIBRARY).unwrap();
    assert_eq!(name, "math24-mistakes-2026-12-25.pdf");
    game.finish(0, Reply::DocumentSaved(Ok(Box::new(SavedDocument { path: name, url: String::new(), printed }))));
    game.settle();
    assert_eq!(game.screen::<View>().outcome.title.to_string(), "3 hands, with the answers from page 3");
    assert!(puzzles.iter().all(|&hand| game.records().is_looked_up(hand, game.now.unix_ms)));
}

#[test]
fn five_hundred_mistakes_are_paged_and_all_printed() {
    let hands = (1..=10)
        .flat_map(|a| (a..=10).flat_map(move |b| (b..=10).flat_map(move |c| (c..=10).map(move |d| [a, b, c, d]))));
    let mut game = book_of(hands.take(500).map(|[a, b, c, d]| format!("{a}-{b}-{c}-{d}:t{}:add-sub", a + b + c + d)));
    let mut seen = std::collections::HashSet::new();
    for _ in 0..50 {
        seen.extend(game.screen::<View>().rows.iter().map(|row| row.puzzle));
        game.input(Input::NextPage);
    }
    assert_eq!((seen.len(), game.screen::<View>().page), (500, 42));
    let file = DocumentFile::of(&print(&mut game), &chrono::Utc, &*LIBRARY).unwrap();
    assert_eq!(file.printed.unwrap().1.hands.len(), 500);
}
