//! The screen that Practice, Daily puzzle, Parallel worlds and Time rewind share.

use std::rc::Rc;

use chrono::Datelike;
use slint::{ModelRc, SharedString, ToSharedString};

use super::driver::{Driver, changed};
use super::show::{self, model};
use super::view::{BoardKind, BoardPhase, BoardView, DayView, FoundRow, MoveRow, Phrase, Screen, TimelineStep};
use super::wording::IntoPhrase;
use super::{App, cards, challenge};
use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Style};
use crate::play::board::{Board, Input, Kind, Phase, Streak, View, sum, told};
use crate::play::{TableView, number};
use crate::puzzle::{BoardAction, Discovery, Move, Played, Puzzle, Selection, Slot};
use crate::records::{Mode, Outcome};

pub fn connect(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.view::<BoardView>().on_open_id(move |id| match id.parse::<Puzzle>() {
        Ok(puzzle) => shared.play(puzzle),
        Err(error) => shared.view::<BoardView>().set_id_problem(error.message().sentence().phrase()),
    });
    app.view::<BoardView>().on_take_gentler(challenge::takes_offer(app, Screen::Practice));
    for mode in [Mode::Daily, Mode::Parallel, Mode::Practice, Mode::Rewind] {
        let shared = Rc::clone(app);
        app.on_open(show::screen(mode), move || open(&shared, mode));
    }
}

fn open(app: &Rc<App>, mode: Mode) {
    let board = app.technique.take().into_iter().fold(Board::new(mode, &app.setup(mode)), Board::needing);
    let (screen, driver) = (app.view::<BoardView>(), Driver::enter(app, board, draw));
    screen.on_swap(driver.sends(Input::Click(BoardAction::Swap)));
    screen.on_rewind(driver.takes(|step| Input::Click(BoardAction::Play(Move::Rewind(step as u8)))));
    screen.on_cancel(driver.sends(Input::Cancel));
    screen.on_hint(driver.sends(Input::Hint));
    screen.on_show_solution(driver.sends(Input::ShowSolution));
    screen.on_confirm(driver.sends(Input::Confirm));
    screen.on_next(driver.sends(Input::Next));
    screen.on_level_chosen(driver.takes(|index| Input::Level(challenge::at(index))));
    screen.on_help(driver.takes(Input::Help));
    cards::route(app, driver.takes(Input::Click));
}

fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let (screen, table_drawn) = (app.view::<BoardView>(), drawn.and_then(|drawn| drawn.table.as_ref()));
    cards::draw(app, view.table.as_ref(), table_drawn);
    screen.set_kind(match view.kind {
        Kind::Single => BoardKind::Single,
        Kind::Parallel => BoardKind::Parallel,
        Kind::Rewind => BoardKind::Rewind,
    });
    screen.set_phase(match view.phase {
        Phase::Playing => BoardPhase::Playing,
        Phase::Stuck => BoardPhase::Lost,
        Phase::Showing => BoardPhase::Showing,
        Phase::Over => BoardPhase::Over,
    });
    screen.set_level(challenge::index(view.level));
    screen.set_gentler(challenge::offer(app, view.gentler));
    screen.set_puzzle_level(view.dealt_level.map_or(-1, show::level_index));
    screen.set_helping(view.is_helping);
    screen.set_asking(view.is_asking);
    screen.set_can_cancel(view.can_cancel);
    screen.set_note(show::told(&view.note));
    let place = view.place.map(|(place, count)| msg!("board-place-in-list", place, count));
    screen.set_place(place.or(view.technique.map(|technique| technique.message())).unwrap_or_default().phrase());
    if app.is_at(Screen::Practice) {
        changed(view, drawn, |view| &view.house).into_iter().for_each(|&house| app.show_rules(house));
    }
    screen.set_missed(view.missed as i32);
    screen.set_found(view.solutions.iter().flatten().filter(|(_, how)| *how == Discovery::Found).count() as i32);
    screen.set_more_to_find(view.has_more_to_find);
    if let Some(solutions) = changed(view, drawn, |view| &view.solutions) {
        screen.set_solutions(model(solutions.iter().map(found_row)));
    }
    changed(view, drawn, |view| &view.streak).into_iter().flatten().for_each(|streak| draw_streak(&screen, streak));
    match changed(view, drawn, |view| &view.table) {
        Some(Some(table)) => draw_table(&screen, table, table_drawn.is_none_or(|drawn| drawn.number != table.number)),
        Some(None) => {
            screen.set_id(SharedString::new());
            screen.set_timeline(ModelRc::default());
            screen.set_moves(ModelRc::default());
        }
        None => {}
    }
}

fn draw_table(screen: &BoardView, table: &TableView, is_new: bool) {
    let (board, position, puzzle) = (&table.board, table.board.position(), table.board.puzzle());
    if is_new {
        screen.set_id(puzzle.to_shared_string());
        screen.set_sharing(false);
        screen.set_typed_id(SharedString::new());
        screen.set_id_problem(Phrase::default());
        screen.set_rewinds(if let Puzzle::Rewind(puzzle) = puzzle { puzzle.rewinds.get().into() } else { 0 });
    }
    screen.set_swapping(matches!(board.selection(), Selection::Swapping { .. }));
    screen.set_swap_hinted(matches!(table.pointed, Some((Move::Swap(..), _))));
    screen.set_rewinds_left(position.rewinds_left().get().into());
    screen.set_moves(model(board.played().iter().map(move_row)));
    let (faces, past) = cards::faces(table, board);
    screen.set_timeline(model(position.past().iter().zip(past).zip(0..).map(|((values, earlier), step)| {
        TimelineStep {
            values: model(Slot::FOUR.map(|slot| values.get(slot).map(number).unwrap_or_default().into())),
            preview: model(cards::rewound(&earlier, &faces, cards::protected(puzzle))),
            outcome: position
                .after(Move::Rewind(step))
                .map(|after| after.boards()[0].to_shared_string())
                .unwrap_or_default(),
            hinted: matches!(table.pointed, Some((Move::Rewind(to), _)) if to == step),
        }
    })));
}

fn found_row(solution: &Option<(Expr, Discovery)>) -> FoundRow {
    let row = |(solution, how): &(Expr, Discovery)| FoundRow {
        text: solution.print(Style::School).to_shared_string(),
        by_player: *how == Discovery::Found,
    };
    solution.as_ref().map(row).unwrap_or_default()
}

fn move_row(played: &Played) -> MoveRow {
    let words = if matches!(played.made, Move::Merge(_)) { Message::default() } else { told(played) };
    MoveRow { sums: model(played.steps().iter().map(|step| sum(step).into())), words: words.phrase() }
}

fn draw_streak(screen: &BoardView, streak: &Streak) {
    if let Some((today, _)) = streak.week.last() {
        let (weekday, day, month, year) =
            (today.weekday().number_from_monday(), today.day(), today.month(), today.year());
        screen.set_date(msg!("long-date", weekday, day, month, year).phrase());
    }
    screen.set_streak(streak.days as i32);
    screen.set_best_streak(streak.best as i32);
    screen.set_week(model(streak.week.iter().map(|&(date, outcome)| DayView {
        number: date.day() as i32,
        won: outcome == Some(Outcome::Won),
        lost: outcome == Some(Outcome::Lost),
    })));
}
