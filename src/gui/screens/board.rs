use std::rc::Rc;

use slint::{SharedString, ToSharedString};

use crate::gui::show::{self, changed, model};
use crate::gui::view::{self, BoardKind, BoardPhase, BoardView, DayView, FoundRow, MoveRow, TimelineStep};
use crate::gui::{App, cards, wording::IntoPhrase};
use crate::play::TableView;
use crate::play::board::{Calendar, DayMark, FoundSolution, Input, Kind, Phase, View};
use crate::puzzle::{BoardAction, Move};
use crate::records::Outcome;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<BoardView>();
    screen.on_swap(app.sends(Input::Click(BoardAction::Swap)));
    screen.on_rewind(app.takes(|step| Input::Click(BoardAction::Play(Move::Rewind(step as u8)))));
    screen.on_cancel(app.sends(Input::Cancel));
    screen.on_hint(app.sends(Input::Hint));
    screen.on_show_solution(app.sends(Input::ShowSolution));
    screen.on_confirm(app.sends(Input::Confirm));
    screen.on_next(app.sends(Input::Next));
    screen.on_level_chosen(app.takes(|place| Input::Level(show::challenge_at(place))));
    screen.on_take_gentler(app.sends(Input::TakeGentler));
    screen.on_help(app.takes(Input::Help));
    screen.on_open_id(app.takes(|id: SharedString| Input::OpenId(id.into())));
    screen.on_open_calendar(app.sends(Input::Calendar(true)));
    screen.on_turn_month(app.takes(|earlier| if earlier { Input::EarlierMonth } else { Input::LaterMonth }));
    screen.on_play_day(app.takes(|date: SharedString| date.parse().map_or(Input::Calendar(false), Input::Day)));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let (screen, table_drawn) = (app.global::<BoardView>(), drawn.and_then(|drawn| drawn.table.as_ref()));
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
    screen.set_level(show::challenge(view.level));
    screen.set_gentler(show::preset(view.gentler));
    screen.set_puzzle_level(show::level(view.dealt_level));
    screen.set_helping(view.is_helping);
    screen.set_asking(view.is_asking);
    screen.set_can_cancel(view.can_cancel);
    screen.set_note(show::note(&view.note));
    screen.set_id_problem(view.id_problem.phrase());
    screen.set_place(view.heading.phrase());
    screen.set_missed(view.missed as i32);
    screen.set_found(view.found as i32);
    screen.set_more_to_find(view.has_more_to_find);
    if let Some(solutions) = changed(view, drawn, |view| &view.solutions) {
        let row = |found: &FoundSolution| FoundRow { text: found.text.as_str().into(), by_player: found.is_by_player };
        screen.set_solutions(model(solutions.iter().map(|found| found.as_ref().map(row).unwrap_or_default())));
    }
    if let Some(Some(streak)) = changed(view, drawn, |view| &view.streak) {
        screen.set_date(streak.today.phrase());
        screen.set_back_to(streak.back_to.map(|today| today.to_shared_string()).unwrap_or_default());
        screen.set_outlook(streak.outlook.phrase());
        screen.set_streak(streak.days as i32);
        screen.set_best_streak(streak.best as i32);
        screen.set_week(model(streak.week.iter().map(|&(day, outcome)| DayView {
            number: day as i32,
            won: outcome == Some(Outcome::Won),
            lost: outcome == Some(Outcome::Lost),
        })));
    }
    screen.set_picking(view.calendar.is_some());
    if let Some(Some(calendar)) = changed(view, drawn, |view| &view.calendar) {
        draw_calendar(&screen, calendar);
    }
    if view.table.as_ref().is_some_and(|table| table_drawn.is_none_or(|drawn| drawn.number != table.number)) {
        screen.set_sharing(false);
        screen.set_typed_id(SharedString::new());
    }
    match changed(view, drawn, |view| &view.table) {
        Some(Some(table)) => draw_table(&screen, table),
        Some(None) => {
            screen.set_id(SharedString::new());
            screen.set_timeline(model([]));
            screen.set_moves(model([]));
        }
        None => {}
    }
}

fn draw_calendar(screen: &BoardView, calendar: &Calendar) {
    screen.set_month(calendar.title.phrase());
    screen.set_weekdays(model(calendar.weekdays.iter().map(|weekday| weekday.phrase())));
    screen.set_blanks(calendar.blanks as i32);
    screen.set_has_earlier(calendar.has_earlier);
    screen.set_has_later(calendar.has_later);
    screen.set_day_note(show::note(&calendar.note));
    screen.set_days(model(calendar.days.iter().map(|day| view::CalendarDay {
        date: day.date.to_shared_string(),
        mark: match day.mark {
            DayMark::Unsolved => view::DayMark::Unsolved,
            DayMark::Solved => view::DayMark::Solved,
            DayMark::SolvedLater => view::DayMark::SolvedLater,
            DayMark::Future => view::DayMark::Future,
        },
        today: day.is_today,
        label: day.label.phrase(),
    })));
}

fn draw_table(screen: &BoardView, table: &TableView) {
    screen.set_id(table.puzzle.to_shared_string());
    screen.set_swapping(table.is_swapping);
    screen.set_swap_hinted(table.lit == Some(BoardAction::Swap));
    screen.set_rewinds(table.rewinds.into());
    screen.set_rewinds_left(table.rewinds_left.into());
    let rows = table.moves.iter();
    screen.set_moves(model(
        rows.map(|row| MoveRow { sums: model(row.sums.iter().map(Into::into)), words: row.words.phrase() }),
    ));
    screen.set_timeline(model(table.timeline.iter().map(|step| TimelineStep {
        values: model(step.values.iter().map(Into::into)),
        preview: model(step.preview.iter().map(cards::content)),
        outcome: step.outcome.as_str().into(),
        hinted: step.is_hinted,
    })));
}
