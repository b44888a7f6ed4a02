use std::rc::Rc;

use slint::ToSharedString;

use crate::app::screens::solve::{Input, View, file};
use crate::gui::show::{self, changed};
use crate::gui::view::{FileRow, LoadFileView, SolveView};
use crate::gui::{App, wording::IntoPhrase};
use crate::math::Rank;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<SolveView>();
    screen.on_edited(app.reads(|app| {
        let screen = app.global::<SolveView>();
        Input::Edit { numbers: screen.get_numbers().into(), target: screen.get_target().into() }
    }));
    screen.on_add_card(app.takes(|rank| Input::AddCard(Rank::new(rank as u32).unwrap_or(Rank::KING))));
    screen.on_solve(app.sends(Input::Solve));
    screen.on_some_chosen(app.takes(Input::UseSome));
    screen.on_steps_chosen(app.takes(Input::WriteInSteps));
    screen.on_pick_target(app.takes(Input::PickTarget));
    screen.on_play(app.sends(Input::Play));
    screen.on_show_more(app.sends(Input::ShowMore));
    screen.on_copy_all(app.sends(Input::CopyAll));

    let panel = app.global::<LoadFileView>();
    panel
        .on_edited(app.reads(|app| Input::File(file::Input::EditPath(app.global::<LoadFileView>().get_path().into()))));
    panel.on_browse(app.sends(Input::File(file::Input::Browse)));
    panel.on_load(app.sends(Input::File(file::Input::Load)));
    panel.on_cancel(app.sends(Input::File(file::Input::Stop)));
    panel.on_answer(app.takes(|found| Input::File(file::Input::Answer(show::target_choice(found)))));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<SolveView>();
    screen.set_numbers(view.numbers.as_str().into());
    screen.set_target(view.target.as_str().into());
    screen.set_size(view.size as i32);
    screen.set_example(view.example.into());
    screen.set_some(view.uses_some.into());
    screen.set_steps(view.is_in_steps.into());
    screen.set_busy(view.is_busy);
    screen.set_problem(view.problem.phrase());
    screen.set_result(view.result.phrase());
    screen.set_level(show::level(view.level));
    screen.set_why(view.why.phrase());
    screen.set_solution_count(view.solution_count as i32);
    screen.set_can_play(view.can_play);
    screen.set_reach(view.reach.phrase());
    if let Some(cards) = changed(view, drawn, |view| &view.cards) {
        screen.set_cards(show::model(cards.iter().map(show::card)));
    }
    if let Some(solutions) = changed(view, drawn, |view| &view.solutions) {
        screen.set_solutions(show::solutions(solutions));
    }
    if let Some(profile) = changed(view, drawn, |view| &view.profile) {
        screen.set_profile(show::bars(profile));
    }

    let panel = app.global::<LoadFileView>();
    panel.set_shown(view.file.is_shown);
    panel.set_path(view.file.path.to_shared_string());
    panel.set_progress(view.file.progress.unwrap_or(-1.0));
    panel.set_doubt(show::target_question(view.file.question.as_ref()));
    if let Some(results) = changed(view, drawn, |view| &view.file.results) {
        panel.set_outcome(show::note(&results.outcome));
        panel.set_has_more(results.has_more);
        panel.set_rows(show::model(results.rows.iter().map(|row| FileRow {
            plain: row.tone.is_none(),
            tone: show::tone(row.tone.unwrap_or_default()),
            line: row.line.as_str().into(),
            result: row.result.phrase(),
        })));
    }
}
