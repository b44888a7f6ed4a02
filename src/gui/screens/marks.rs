use std::rc::Rc;

use crate::app::screens::marks::{Input, MarkingInput, MarkingView, View};
use crate::gui::show::{self, changed};
use crate::gui::view::{MarkedHand, MarkedPupil, MarksPlacing, MarksSitting, MarksView};
use crate::gui::{App, wording::IntoPhrase};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<MarksView>();
    let at = |input: fn(usize) -> MarkingInput| app.takes(move |place: i32| Input::Mark(input(place as usize)));
    let typed =
        |input: fn(String) -> MarkingInput| app.takes(move |text: slint::SharedString| Input::Mark(input(text.into())));
    screen.on_open(app.takes(|place: i32| Input::Open(place as usize)));
    screen.on_print(app.sends(Input::Print));
    screen.on_path_edited(app.reads(|app| Input::EditPath(app.global::<MarksView>().get_path().into())));
    screen.on_browse(app.sends(Input::Browse));
    screen.on_load(app.sends(Input::Load));
    screen.on_answer(app.takes(|found| Input::Answer(show::target_choice(found))));
    screen.on_shift_day(app.takes(|by: i32| Input::ShiftDay(by as i8)));
    screen.on_shift_sheet(app.takes(|by: i32| Input::Mark(MarkingInput::ShiftSheet(by as i8))));
    screen.on_choose_pupil(at(MarkingInput::Pupil));
    screen.on_toggle(at(MarkingInput::Toggle));
    screen.on_find(typed(MarkingInput::Find));
    screen.on_time_edited(typed(MarkingInput::Time));
    screen.on_check(typed(MarkingInput::Check));
    screen.on_all_wrong(app.sends(Input::Mark(MarkingInput::AllWrong)));
    screen.on_confirm(app.sends(Input::Mark(MarkingInput::Confirm)));
    screen.on_copy(app.sends(Input::Mark(MarkingInput::CopyRanking)));
    screen.on_next(app.sends(Input::Mark(MarkingInput::Next)));
    screen.on_absent(app.sends(Input::Mark(MarkingInput::Absent)));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<MarksView>();
    let layout =
        |view: &View| view.marking.as_ref().map(|marking| (marking.hands.is_empty(), marking.question.is_some()));
    if drawn.is_some_and(|drawn| layout(drawn) != layout(view)) {
        app.release_focus();
    }
    if let Some(sittings) = changed(view, drawn, |view| &view.sittings) {
        screen.set_sittings(show::model(sittings.iter().map(|sitting| MarksSitting {
            title: sitting.title.phrase(),
            about: sitting.about.phrase(),
            date: sitting.printed_ms.map(|printed| show::local_time(printed, "%Y-%m-%d")).unwrap_or_default(),
            marked: sitting.has_marks,
        })));
    }
    if let Some(file) = changed(view, drawn, |view| &view.file) {
        screen.set_file(show::list_report(file));
    }
    screen.set_class(view.class.as_str().into());
    screen.set_day(view.day.to_string().into());
    screen.set_is_today(view.is_today);
    screen.set_path(view.path.as_str().into());
    screen.set_judged_by(view.judged_by.phrase());
    screen.set_is_marking(view.marking.is_some());
    if let Some(marking) = &view.marking {
        draw_marking(&screen, marking, drawn.and_then(|drawn| drawn.marking.as_ref()));
    }
}

fn draw_marking(screen: &MarksView<'_>, view: &MarkingView, drawn: Option<&MarkingView>) {
    let pupils =
        view.pupils.iter().map(|it| MarkedPupil { name: it.name.as_str().into(), score: it.score.as_str().into() });
    screen.set_pupils(show::in_place(screen.get_pupils(), pupils.collect()));
    let hands = view.hands.iter().map(|it| MarkedHand { text: it.text.as_str().into(), wrong: it.is_wrong });
    screen.set_hands(show::in_place(screen.get_hands(), hands.collect()));
    if let Some(ranking) = changed(view, drawn, |view| &view.ranking) {
        screen.set_ranking(show::model(ranking.iter().map(|row| MarksPlacing {
            level: row.level.phrase(),
            place: row.place as i32,
            name: row.name.as_str().into(),
            score: row.score.as_str().into(),
            time: row.time.as_str().into(),
        })));
    }
    screen.set_heading(view.title.phrase());
    screen.set_has_own_date(view.has_own_date);
    screen.set_progress(view.progress.phrase());
    screen.set_current(show::index(view.current));
    screen.set_sheet(view.sheet.phrase());
    screen.set_question(show::question(view.question.as_ref()));
    screen.set_time(view.time.as_str().into());
    screen.set_sought(view.sought.as_str().into());
    screen.set_expression(view.expression.as_str().into());
    screen.set_note(show::note(&view.note));
}
