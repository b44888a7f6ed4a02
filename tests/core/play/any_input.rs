//! Anything that a player might do, with a leaning toward what ends a round.

use math24::{Level, Op};
use math24_core::app::lists::TargetChoice;
use math24_core::app::screens::{
    backups, classes, door, history, home, log, mistakes, players, progress, reports, roster, rules, settings, solve,
    statistics, sync, tablets, versus, week, worksheets,
};
use math24_core::app::{Command, Input, Page, ScreenView, Theme};
use math24_core::math::Rank;
use math24_core::play::typing::Key;
use math24_core::play::versus::Seat;
use math24_core::play::{Answering, TableView, board, countdown, learn, run, timed, today};
use math24_core::puzzle::{BoardAction, Lesson, Move, Preset, Puzzle, Slot, World};
use math24_core::records::{Challenge, Course, Mode, Picture};
use math24_core::solver::Technique;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{board_of, solution};
use crate::driver::door_digits;

/// Rules that are quick to deal.
pub const PRESETS: [Preset; 3] = [Preset::Classic, Preset::FirstSums, Preset::School];
const IDS: [&str; 6] =
    ["100-75-1-1-2-2:t947:whole:some", "3-3-8-8", "1-1-1-1", "25-50-3", "p:7-10-7-5:8-12-4-5", "r:7-12-8-10:t95:p2:x1"];

pub fn pick<T: Clone>(options: &[T], rng: &mut ChaCha8Rng) -> T {
    options.choose(rng).unwrap().clone()
}

fn text(rng: &mut ChaCha8Rng) -> String {
    pick(&["", "1+(", "No solution", "24", "Ann", "小明", "3 3 8 8", "-99999999999999999999", "\u{0}\n"], rng).into()
}

fn place(rng: &mut ChaCha8Rng) -> usize {
    pick(&[0, 0, 1, 2, 3, usize::MAX], rng)
}

fn puzzle(rng: &mut ChaCha8Rng) -> Puzzle {
    pick(&IDS, rng).parse().unwrap()
}

fn challenge(rng: &mut ChaCha8Rng) -> Challenge {
    Level::ALL.get(rng.random_range(0..6)).map_or(Challenge::Mine, |&level| Challenge::Fixed(level))
}

fn page(rng: &mut ChaCha8Rng) -> Page {
    use Page::*;
    let for_children = [Home, Today, Mistakes, Solve, Progress, History, Players, Settings, Rules, About, Door, Teams];
    let pages = [
        &for_children[..],
        &[Adults, Week, Roster, Backups, Statistics, Worksheets, Reports, Sync, Tablets, Log, Classes, Marks, Term],
    ]
    .concat();
    if rng.random() { pick(&pages, rng) } else { Mode(pick(&self::Mode::ALL, rng)) }
}

pub fn any_command(rng: &mut ChaCha8Rng) -> Command {
    match rng.random_range(0..16) {
        0 => Command::Visit(page(rng)),
        1 => pick(&[Command::Play(puzzle(rng)), Command::Link(puzzle(rng).fragment()), Command::Link(text(rng))], rng),
        2 => Command::Back,
        3 => Command::Escape,
        4 => Command::Dismiss(place(rng)),
        5 => Command::DropFile(text(rng)),
        6 => Command::TypeName(text(rng)),
        7 => Command::AnswerByMerging(rng.random()),
        8 => Command::Input(timed::Input::GiveUp.into()),
        9 => pick(&[Command::Mute(rng.random()), Command::ReadAloud(rng.random()), Command::Repeat], rng),
        _ => Command::Open(page(rng)),
    }
}

fn click(table: Option<&TableView>, skill: f64, rng: &mut ChaCha8Rng) -> BoardAction {
    if let Some(table) = table.filter(|_| rng.random_bool(skill)) {
        let good_move = board_of(table).position().best_win().and_then(|win| win.line.moves().next());
        return good_move.map_or(BoardAction::Reset, BoardAction::Play);
    }
    match rng.random_range(0..6) {
        0..3 => BoardAction::Card(pick(&[World::First, World::First, World::Second], rng), pick(&Slot::ALL, rng)),
        3 => BoardAction::Op(pick(&Op::ALL, rng)),
        4 => BoardAction::Play(Move::Rewind(rng.random_range(0..4))),
        5 => BoardAction::BackTo(rng.random_range(0..4)),
        _ => pick(&[BoardAction::Swap, BoardAction::Undo, BoardAction::Reset, BoardAction::Deselect], rng),
    }
}

fn answer(table: &Option<TableView>, rng: &mut ChaCha8Rng) -> Answering {
    match rng.random_range(0..5) {
        4 => Answering::Key(pick(
            &[Key::Text(text(rng)), Key::Card(place(rng)), Key::Sign('('), Key::Erase, Key::Check],
            rng,
        )),
        0 => Answering::Board(click(table.as_ref(), 0.4, rng)),
        1 => Answering::Typed(text(rng)),
        _ => Answering::Typed(solution(table).unwrap_or_default()),
    }
}

/// `None` for a screen that takes none.
pub fn any_input(screen: &ScreenView, rng: &mut ChaCha8Rng) -> Option<Input> {
    Some(match screen {
        ScreenView::Teams(view) => {
            use math24_core::app::screens::teams::{Input::*, Key};
            match rng.random_range(0..10) {
                0 => pick(&[Choose(place(rng), place(rng)), Press(pick(&Key::ALL, rng))], rng),
                1..3 => Team(place(rng)),
                3..7 => Press(pick(&view.keys, rng).key),
                _ => Click(click(view.table.as_ref(), 0.6, rng)),
            }
            .into()
        }
        ScreenView::Countdown(view) => {
            use countdown::Input::*;
            let others =
                [Large(pick(&view.large_offered, rng)), Seconds(rng.random_range(0..7) * 30), Stop, Start, Start];
            if rng.random_bool(0.7) { Click(click(view.table.as_ref(), 0.0, rng)) } else { pick(&others, rng) }.into()
        }
        ScreenView::Timed(view) => {
            use timed::Input::*;
            let others =
                [Level(challenge(rng)), Seconds(rng.random_range(0..7) * 30), TakeGentler, GiveUp, Start, Start, Start];
            if rng.random_bool(0.4) { Answer(answer(&view.table, rng)) } else { pick(&others, rng) }.into()
        }
        ScreenView::Run(view) => {
            use run::Input::*;
            match rng.random_range(0..40) {
                0 => GiveUp,
                1..12 => pick(&[Choose(place(rng)), Hint, Skip, NoSolution], rng),
                12..18 => Start,
                _ => Answer(answer(&view.table, rng)),
            }
            .into()
        }
        ScreenView::Board(view) => {
            use board::Input::*;
            match rng.random_range(0..30) {
                0..2 => pick(&[Level(challenge(rng)), Help(rng.random()), TakeGentler, OpenId(text(rng))], rng),
                2..10 => pick(&[Cancel, Hint, ShowSolution, Confirm, Next], rng),
                10 => {
                    let day = pick(&["2026-12-25", "2026-12-24", "2026-11-01", "2999-01-01", "0001-01-01"], rng);
                    pick(&[Calendar(rng.random()), EarlierMonth, LaterMonth, Day(day.parse().unwrap())], rng)
                }
                _ => Click(click(view.table.as_ref(), 0.4, rng)),
            }
            .into()
        }
        ScreenView::Learn(view) => {
            use learn::Input::*;
            match rng.random_range(0..40) {
                0 => Open(Course::Lesson(pick(&Lesson::ALL, rng))),
                1..5 => pick(&[Open(Course::Review), Close, Again, Watch, Hint], rng),
                5..15 => Next,
                _ => Click(click(view.open.as_ref().and_then(|open| open.table.as_ref()), 0.85, rng)),
            }
            .into()
        }
        ScreenView::Home(_) => {
            use home::Input::*;
            pick(&[Today, Continue, More, StartWith(pick(&PRESETS, rng))], rng).into()
        }
        ScreenView::History(_) => {
            use history::Input::*;
            pick(&[Open(Some(place(rng))), Open(None), Older, Newer], rng).into()
        }
        ScreenView::Today(_) => today::Input::PlayOn.into(),
        ScreenView::Mistakes(_) => {
            use mistakes::Input::*;
            pick(&[Drill(place(rng)), DrillAll, Print, PreviousPage, NextPage], rng).into()
        }
        ScreenView::Week(_) => {
            use week::Input::*;
            pick(&[Choose(place(rng)), Earlier, Later, TypeFolder(text(rng)), Browse, Save], rng).into()
        }
        ScreenView::Players(_) => {
            use players::Input::*;
            let picture = Picture(pick(&self::Picture::ALL, rng));
            pick(&[Pick(place(rng)), Add, Edit, Name(text(rng)), picture, Save], rng).into()
        }
        ScreenView::Door(view) => {
            let right = door::Input::Digit(door_digits(view)[view.typed.len()]);
            if rng.random_bool(0.9) {
                right
            } else {
                pick(&[door::Input::Digit(rng.random()), door::Input::Erase], rng)
            }
            .into()
        }
        ScreenView::Roster(view) => {
            use roster::{Input::*, Step};
            let ids = Vec::from_iter(view.listed.iter().chain(&view.removed).map(|row| row.id.clone()));
            let (id, into) = (pick(&ids, rng), pick(&ids, rng));
            // Erasing would take away rounds that the test counts.
            let join = Ask(Step::Join { other: id.clone(), into });
            pick(&[Open(id.clone()), Name(text(rng)), Rename, Part, Remove, BringBack(id), join, Confirm], rng).into()
        }
        ScreenView::Backups(_) => {
            use backups::Input::*;
            pick(&[Edit { folder: text(rng), file: text(rng) }, PickFolder, PickFile, BackUp, Restore], rng).into()
        }
        ScreenView::Progress(_) => progress::Input::Practise(pick(&Technique::ALL, rng)).into(),
        ScreenView::Rules(view) => {
            use rules::Input::*;
            let targets = rules::TypedTargets { first: text(rng), last: text(rng), is_range: rng.random() };
            pick(&[Choose(pick(&PRESETS, rng)), Customise(rng.random()), Edit(view.house, targets)], rng).into()
        }
        ScreenView::Settings(view) => {
            use settings::Input::*;
            let theme = Theme(pick(&self::Theme::ALL, rng));
            pick(&[Language(None), Language(Some(view.shown_language)), theme], rng).into()
        }
        ScreenView::Solve(_) if rng.random_ratio(1, 4) => {
            use solve::file::Input::*;
            solve::Input::File(pick(&[EditPath(text(rng)), Browse, Load, Stop, Answer(TargetChoice::Found)], rng))
                .into()
        }
        ScreenView::Solve(_) => {
            use solve::Input::*;
            let (edit, target) =
                (Edit { numbers: text(rng), target: text(rng) }, PickTarget(pick(&[0, 24, i32::MIN], rng)));
            let switches = [UseSome(rng.random()), WriteInSteps(rng.random())];
            pick(&[edit, target, AddCard(Rank::TEN), Solve, pick(&switches, rng), Play, ShowMore, CopyAll], rng).into()
        }
        ScreenView::Statistics(view) => {
            use statistics::Input::*;
            let mut form = statistics::Form { targets: text(rng), is_list: rng.random(), ..view.form.clone() };
            (form.filters.need, form.filters.kind, form.filters.order) = (place(rng), place(rng), place(rng));
            (form.filters.solvability, form.filters.cards, form.filters.limit) = (place(rng), text(rng), text(rng));
            let (rules, row) = (EditRules(pick(&PRESETS, rng).house()), OpenRow(place(rng)));
            pick(&[Edit(form), rules, ClearFilters, Solve(puzzle(rng)), PreviousPage, NextPage, row, Play, Print], rng)
                .into()
        }
        ScreenView::Worksheets(view) => {
            use worksheets::{Form, Input::*, Source};
            let source = pick(&[Source::Level, Source::Technique, Source::List], rng);
            let form = Form { source, list: text(rng), count: text(rng), target: text(rng), ..view.form.clone() };
            pick(&[Edit(Box::new(form)), PickList, OtherHands, TurnTo(place(rng)), Browse, Make], rng).into()
        }
        ScreenView::Reports(_) => {
            use reports::Input::*;
            let (choose, open) = (Choose(text(rng)), OpenPupil(Some(place(rng))));
            pick(
                &[
                    ToggleList,
                    Older,
                    Newer,
                    choose,
                    open,
                    Browse,
                    SaveTable,
                    SaveWorksheet,
                    EditWorksheet,
                    Forget,
                    Confirm,
                ],
                rng,
            )
            .into()
        }
        ScreenView::Term(_) => {
            use math24_core::app::screens::term::Input::*;
            let (at, save) = (place(rng), Save(math24_core::app::documents::TermFile::Parents));
            let all = AllTerms(rng.random());
            pick(
                &[Sort(at), Older, Newer, all, AskWho(at), Join(at), Part(at), ToggleMatches, ToggleMatch(at), save],
                rng,
            )
            .into()
        }
        ScreenView::Marks(_) => {
            use math24_core::app::screens::marks::{Input::*, MarkingInput::*};
            let (at, by) = (place(rng), rng.random_range(-1..=1));
            let marking = [
                Pupil(at),
                Find(text(rng)),
                ShiftSheet(by),
                Toggle(at),
                AllWrong,
                Time(text(rng)),
                Next,
                Absent,
                Confirm,
            ];
            let (mark, check) = (Mark(pick(&marking, rng)), Mark(Check(text(rng))));
            pick(&[Open(at), Print, EditPath(text(rng)), Browse, Load, ShiftDay(by), mark, check], rng).into()
        }
        ScreenView::Log(_) => {
            use log::Input::*;
            pick(&[ShowFrom(pick(&log::Severity::ALL, rng)), Older, Newer], rng).into()
        }
        ScreenView::Sync(_) => {
            let edit = sync::Input::Edit { address: address(rng), token: text(rng) };
            pick(&[edit, sync::Input::Sync], rng).into()
        }
        ScreenView::Versus(view) if view.scene.as_ref().is_some_and(|scene| scene.takes_answers) && rng.random() => {
            versus::Input::Work(answer(&view.scene.as_ref()?.table, rng)).into()
        }
        ScreenView::Classes(_) => {
            use classes::Input::*;
            let edit = Edit { name: text(rng), list: if rng.random() { "1 Ann\n2 Bo".into() } else { text(rng) } };
            let (open, term) = (Open(Some(place(rng))), OpenTerm(place(rng)));
            pick(&[open, Open(None), term, OpenMarks(0), edit, LoadFile, Save, NewTerm, Remove, Confirm], rng).into()
        }
        ScreenView::Tablets(_) => {
            use tablets::Input::*;
            pick(&[Pair(place(rng)), OtherAddress, End(text(rng))], rng).into()
        }
        ScreenView::Versus(_) => any_versus_input(rng).into(),
        ScreenView::About(_) | ScreenView::Adults(_) => return None,
    })
}

fn address(rng: &mut ChaCha8Rng) -> String {
    if rng.random() { "127.0.0.1:2424".into() } else { text(rng) }
}

fn any_versus_input(rng: &mut ChaCha8Rng) -> versus::Input {
    use versus::HandsInput::{self, Done, DropList, Load, Open, Type, UseList};
    use versus::Input::*;
    use versus::Rule::*;
    match rng.random_range(0..10) {
        0 => {
            let join = EditJoin { address: address(rng), code: text(rng) };
            pick(
                &[
                    HostClass(place(rng)),
                    Consent(1, rng.random()),
                    join,
                    Join,
                    Host { plays: rng.random() },
                    Quit,
                    ToLobby,
                    Remove(Seat(place(rng) as u32)),
                ],
                rng,
            )
        }
        1 => pick(&[Readmit, OtherAddress, SwitchSync, FillScreen(rng.random()), OpenReport, Pause(rng.random())], rng),
        2 => Choose(pick(&[Scoring, Pace, Rounds, Level, Seconds, Minutes, Wait, Computer], rng), place(rng)),
        3 => {
            let preset = HandsInput::Preset(Some(pick(&PRESETS, rng)));
            Hands(pick(&[Open, Done, preset, Type(text(rng)), UseList, DropList, Load(text(rng))], rng))
        }
        _ => pick(&[PlayComputer, Start, Start, Next, Next, Answer(text(rng)), Skip, Finish], rng),
    }
}
