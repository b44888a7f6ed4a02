use std::rc::Rc;

use slint::SharedString;

use crate::app::screens::week::{Advice, Input, RatingChart, View, WeekPage};
use crate::gui::show::{self, changed};
use crate::gui::view::{RatingLine, WeekAdvice, WeekFigure, WeekView};
use crate::gui::{App, wording::IntoPhrase};
use math24_core::worksheet::Paper;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<WeekView>();
    screen.on_choose(app.takes(|place| Input::Choose(place as usize)));
    screen.on_turn(app.takes(|earlier| if earlier { Input::Earlier } else { Input::Later }));
    screen.on_paper_chosen(app.takes(|place| Input::Paper(show::chosen(&Paper::ALL, place).unwrap_or(Paper::A4))));
    screen.on_folder_edited(app.takes(|folder: SharedString| Input::TypeFolder(folder.into())));
    screen.on_browse(app.sends(Input::Browse));
    screen.on_save(app.sends(Input::Save));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<WeekView>();
    if let Some(players) = changed(view, drawn, |view| &view.players) {
        screen.set_players(show::model(players.iter().map(show::player)));
    }
    if let Some(page) = changed(view, drawn, |view| &view.page) {
        draw_page(&screen, page);
    }
    screen.set_chosen(show::index(view.chosen));
    screen.set_has_earlier(view.has_earlier);
    screen.set_has_later(view.has_later);
    screen.set_paper(show::place(&Paper::ALL, view.paper));
    screen.set_folder(view.folder.as_str().into());
    screen.set_outcome(show::note(&view.outcome));
    screen.set_url(view.url.as_deref().unwrap_or_default().into());
}

fn draw_page(screen: &WeekView<'_>, page: &WeekPage) {
    screen.set_name(page.name.phrase());
    screen.set_dates(page.dates.phrase());
    screen.set_summary(page.summary.phrase());
    screen.set_before(page.before.phrase());
    let figures = page.figures.iter().map(|it| WeekFigure { value: it.value as i32, meaning: it.meaning.phrase() });
    screen.set_figures(show::model(figures));
    screen.set_legend(page.legend.phrase());
    screen.set_days(show::bars(&page.days));
    screen.set_days_legend(page.days_legend.phrase());
    screen.set_lessons(page.lessons.phrase());
    screen.set_stars(page.stars.phrase());
    screen.set_rating(page.rating.phrase());
    screen.set_chart(page.chart.as_ref().map(rating_line).unwrap_or_default());
    screen.set_advice(page.advice.as_ref().map(advice).unwrap_or_default());
}

fn rating_line(RatingChart { line, week_from, scale, dates: [from, to] }: &RatingChart) -> RatingLine {
    let points = Vec::from_iter(line.iter().map(|[x, y]| format!("{:.0} {:.0}", x * 1000.0, (1.0 - y) * 1000.0)));
    RatingLine {
        line: format!("M{}", points.join("L")).into(),
        week_from: *week_from,
        scale: show::model(scale.map(|rating| rating as i32)),
        from: from.phrase(),
        to: to.phrase(),
    }
}

fn advice(Advice { finding, action, example }: &Advice) -> WeekAdvice {
    WeekAdvice {
        finding: finding.phrase(),
        action: action.phrase(),
        numbers: show::model(example.numbers.iter().map(|&number| number as i32)),
        task: example.task.phrase(),
        idea: example.idea.phrase(),
        answer: example.answer.phrase(),
    }
}
