//! The Learn screen: the path, and a lesson on the table.

use std::rc::Rc;

use super::driver::{Driver, changed};
use super::view::{LearnView, LessonPhase, LessonRow, MainWindow, Screen, Shell};
use super::wording::IntoPhrase;
use super::{App, cards, show};
use crate::i18n::Say;
use crate::play::TableView;
use crate::play::learn::{Input, Learn, Phase, Sitting, View};
use crate::puzzle::Lesson;
use crate::records::{Course, Mode, Stars};

pub fn connect(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.on_open(Screen::Learn, move || open(&shared));
}

fn open(app: &Rc<App>) {
    let (screen, driver) = (app.view::<LearnView>(), Driver::enter(app, Learn::new(&app.setup(Mode::Learn)), draw));
    screen.on_open(
        driver.takes(|place| Input::Open(show::chosen(&Lesson::ALL, place).map_or(Course::Review, Course::Lesson))),
    );
    screen.on_next(driver.sends(Input::Next));
    screen.on_again(driver.sends(Input::Again));
    screen.on_watch(driver.sends(Input::Watch));
    screen.on_take_hint(driver.sends(Input::Hint));
    screen.on_close(driver.sends(Input::Close));
    cards::route(app, driver.takes(Input::Click));
}

fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.view::<LearnView>();
    if drawn.is_none_or(|drawn| (drawn.stars, drawn.next, &drawn.under_way) != (view.stars, view.next, &view.under_way))
    {
        draw_path(&screen, view);
    }
    cards::draw(app, table(view), drawn.and_then(table));
    screen.set_note(show::told(&view.note));
    screen.set_phase(view.sitting.as_ref().map_or(LessonPhase::Path, |sitting| phase(sitting.phase)));
    changed(view, drawn, |view| &view.sitting).into_iter().flatten().for_each(|sitting| draw_sitting(&screen, sitting));
    if view.sitting.is_some() != app.view::<Shell>().get_has_back() {
        let screen = <LearnView as slint::Global<'_, MainWindow>>::as_weak(&screen);
        let close = move || screen.upgrade().into_iter().for_each(|screen| screen.invoke_close());
        app.lead_back(view.sitting.is_some().then(|| Rc::new(close) as _));
    }
}

fn table(view: &View) -> Option<&TableView> {
    view.sitting.as_ref()?.table.as_ref()
}

fn phase(phase: Phase) -> LessonPhase {
    match phase {
        Phase::Example => LessonPhase::Example,
        Phase::Watched => LessonPhase::Watched,
        Phase::Playing => LessonPhase::Playing,
        Phase::Won => LessonPhase::Won,
        Phase::Over => LessonPhase::Over,
    }
}

fn draw_path(screen: &LearnView, view: &View) {
    let stars = view.stars.unwrap_or_default();
    let row = |course: Course, badge: &str, stars: u8| LessonRow {
        name: course.message().phrase(),
        badge: badge.into(),
        stars: stars.into(),
        under_way: view.under_way.contains(&course),
        next: view.next.course == course,
    };
    screen.set_ready(view.stars.is_some());
    screen.set_lessons(show::model(Lesson::ALL.map(|it| row(Course::Lesson(it), it.badge(), stars.of(it)))));
    screen.set_review(row(Course::Review, "?", 0));
    screen.set_can_review(view.can_review);
    screen.set_stars(stars.total() as i32);
    screen.set_all_stars(Stars::possible() as i32);
    screen.set_next_name(view.next.course.message().phrase());
    screen.set_next_under_way(view.next.is_under_way);
}

fn draw_sitting(screen: &LearnView, sitting: &Sitting) {
    screen.set_name(sitting.course.message().phrase());
    screen.set_lead(sitting.lead.clone().phrase());
    screen.set_hands_won(sitting.hands_won as i32);
    screen.set_hands(sitting.hands as i32);
    screen.set_can_hint(sitting.can_hint);
    let Some(ending) = &sitting.ending else { return };
    let row = |&(lesson, stars): &(Lesson, u8)| LessonRow {
        name: lesson.message().phrase(),
        stars: stars.into(),
        ..LessonRow::default()
    };
    screen.set_earned(show::model(ending.stars.iter().map(row)));
    screen.set_advice(ending.advice.clone().phrase());
}
