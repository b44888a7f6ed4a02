use std::rc::Rc;

use crate::gui::show::{self, changed};
use crate::gui::view::{LearnView, LessonPhase, LessonRow, LessonStage};
use crate::gui::{App, cards, wording::IntoPhrase};
use crate::i18n::Say;
use crate::play::TableView;
use crate::play::learn::{CourseRow, Input, OpenCourse, Phase, View};
use crate::puzzle::Lesson;
use crate::records::Course;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<LearnView>();
    screen.on_open(app.takes(|at| Input::Open(show::chosen(&Lesson::ALL, at).map_or(Course::Review, Course::Lesson))));
    screen.on_next(app.sends(Input::Next));
    screen.on_again(app.sends(Input::Again));
    screen.on_watch(app.sends(Input::Watch));
    screen.on_take_hint(app.sends(Input::Hint));
    screen.on_close(app.sends(Input::Close));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<LearnView>();
    let row = |row: &CourseRow| LessonRow {
        name: row.name.phrase(),
        badge: row.badge.into(),
        stars: row.stars.into(),
        under_way: row.is_under_way,
        next: view.next.course == row.course,
    };
    if drawn.is_none_or(|drawn| drawn.lessons != view.lessons || drawn.next != view.next) {
        screen.set_lessons(show::model(view.lessons.iter().map(row)));
    }
    if let Some(stages) = changed(view, drawn, |view| &view.stages) {
        screen.set_stages(show::model(stages.iter().map(|stage| LessonStage {
            name: stage.name.phrase(),
            badge: stage.badge.into(),
            first: stage.lessons.start as i32,
            count: stage.lessons.len() as i32,
            finished: stage.is_finished,
        })));
    }
    screen.set_stage(view.stage as i32);
    screen.set_offer(view.offer.map_or(-1, |lesson| lesson as i32));
    screen.set_review(row(&view.review));
    screen.set_can_review(view.can_review);
    screen.set_stars(view.stars as i32);
    screen.set_all_stars(view.possible_stars as i32);
    screen.set_next_name(view.next.course.message().phrase());
    screen.set_next_under_way(view.next.is_under_way);
    cards::draw(app, table(view), drawn.and_then(table));
    screen.set_note(show::note(&view.note));
    screen.set_phase(match view.open.as_ref().map(|open| open.phase) {
        None => LessonPhase::Path,
        Some(Phase::Example) => LessonPhase::Example,
        Some(Phase::Watched) => LessonPhase::Watched,
        Some(Phase::Playing) => LessonPhase::Playing,
        Some(Phase::Won) => LessonPhase::Won,
        Some(Phase::Over) => LessonPhase::Over,
    });
    if let Some(Some(open)) = changed(view, drawn, |view| &view.open) {
        draw_course(&screen, open);
    }
}

fn table(view: &View) -> Option<&TableView> {
    view.open.as_ref()?.table.as_ref()
}

fn draw_course(screen: &LearnView, open: &OpenCourse) {
    screen.set_name(open.course.message().phrase());
    screen.set_lead(open.lead.phrase());
    screen.set_hands_won(open.hands_won as i32);
    screen.set_hands(open.hands as i32);
    screen.set_can_hint(open.can_hint);
    let Some(ending) = &open.ending else { return };
    screen.set_earned(show::model(ending.stars.iter().map(|&(lesson, stars)| LessonRow {
        name: lesson.message().phrase(),
        stars: stars.into(),
        ..LessonRow::default()
    })));
    screen.set_advice(ending.advice.phrase());
}
