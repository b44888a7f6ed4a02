//! Solve, Load File and Statistics.

use math24_core::app::lists::{TargetChoice, TargetQuestion, Unread};
use math24_core::app::screens::solve::{self, file};
use math24_core::app::screens::statistics::{self, charts::Chart};
use math24_core::app::{Action, Command, Page, Reply, Task};
use math24_core::i18n::Message;

use crate::driver::Driver;

fn at(page: Page) -> Driver {
    let mut game = Driver::new();
    game.open(page);
    game
}

fn typed(numbers: &str, target: &str) -> solve::Input {
    solve::Input::Edit { numbers: numbers.into(), target: target.into() }
}

#[test]
fn a_result_is_logged_and_remembered_and_never_stands_beside_another_hand() {
    let mut game = at(Page::Solve);
    game.input(typed("8 9 J 5", "24"));
    game.send_input(solve::Input::Solve);
    game.input(typed("3 3 8 8", "24"));
    let view = game.screen::<solve::View>();
    assert!(view.result.is_empty() && view.profile.is_empty() && !view.is_busy);

    game.input(solve::Input::Solve);
    assert!(matches!(&game.told[..], [Task::Log(entry)] if entry == "Solved: (8/(3-(8/3)))"));
    game.open(Page::Home);
    game.open(Page::Solve);
    let view = game.screen::<solve::View>();
    assert_eq!((view.result.to_string().as_str(), view.profile[23].figure.as_str()), ("(8/(3-(8/3)))", "1"));
}

#[test]
fn a_question_is_answered_for_the_file_and_the_target_that_it_was_about() {
    let mut game = at(Page::Solve);
    game.input(typed("", "36"));
    game.command(Command::DropFile("totals.csv".into()));
    let [question, found, usual] = ["Which?", "Total", "36"].map(Message::plain);
    game.finish(0, Reply::FileSolved(Err(Unread::Asks(Box::new(TargetQuestion { question, found, usual })))));
    game.input(typed("", "10"));
    game.input(solve::Input::File(file::Input::EditPath("other.csv".into())));
    game.input(solve::Input::File(file::Input::Answer(TargetChoice::Usual)));
    let Task::SolveFile(request) = &game.pending[0].task else { panic!("no file is being solved") };
    assert_eq!((request.path.as_str(), request.target.get()), ("totals.csv", 36));
    assert_eq!(request.choice, Some(TargetChoice::Usual));
}

#[test]
fn a_file_shows_its_progress_until_it_is_stopped() {
    let mut game = Driver::new();
    game.command(Command::DropFile("hands.txt".into()));
    let id = game.pending[0].id;
    game.send(Action::Progress(id, Reply::FileProgress(0.5)));
    assert_eq!(game.screen::<solve::View>().file.progress, Some(0.5));

    game.input(solve::Input::File(file::Input::Stop));
    game.send(Action::Progress(id, Reply::FileProgress(0.75)));
    let panel = game.screen::<solve::View>().file;
    assert!(game.pending.is_empty() && panel.progress.is_none());
    assert!(panel.results.outcome.detail.to_string().contains("unfinished results are not saved"));
}

#[test]
fn each_bar_lists_as_many_hands_as_it_counts() {
    let mut game = at(Page::Statistics);
    let charts = game.screen::<statistics::View>().charts;
    for (chart, rows) in [(Chart::Levels, charts.levels), (Chart::Kinds, charts.kinds), (Chart::Rules, charts.by_rule)]
    {
        assert!(!rows.is_empty());
        for (place, row) in rows.iter().enumerate() {
            game.input(statistics::Input::OpenBar(chart, place));
            assert_eq!(game.screen::<statistics::View>().list.count, row.hands, "{}", row.name);
        }
    }
}

#[test]
fn a_row_opens_in_solve_and_back_finds_the_list_at_its_page() {
    let mut game = at(Page::Statistics);
    game.input(statistics::Input::OpenBar(Chart::Counts, 0));
    game.input(statistics::Input::NextPage);
    let list = game.screen::<statistics::View>().list;
    game.input(statistics::Input::OpenRow(2));
    let view = game.screen::<solve::View>();
    assert_eq!((&view.numbers, view.solution_count), (&list.rows[2].text, 1));
    game.command(Command::Back);
    assert_eq!(game.screen::<statistics::View>().list, list);
}
