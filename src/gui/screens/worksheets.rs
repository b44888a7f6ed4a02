use std::rc::Rc;

use crate::app::screens::worksheets::{Form, Input, Papers, Source, View};
use crate::gui::App;
use crate::gui::show::{self, DECKS, changed};
use crate::gui::view::WorksheetsView;
use crate::gui::wording::{IntoPhrase, language_at};
use crate::i18n::Say;
use crate::solver::{Level, Technique};
use math24_core::worksheet::{Key, Paper};

const SOURCES: [Source; 3] = [Source::Level, Source::Technique, Source::List];
const PAPERS: [Papers; 3] = [Papers::Same, Papers::Different, Papers::ThreeLevels];
const KEYS: [Key; 3] = [Key::Short, Key::Full, Key::FullInSteps];

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<WorksheetsView>();
    screen.set_techniques(show::model(Technique::ALL.map(|technique| technique.message().phrase())));
    screen.on_edited(app.reads(|app| Input::Edit(Box::new(read_form(&app.global())))));
    screen.on_load_hands(app.sends(Input::PickList));
    screen.on_answer(app.takes(|found| Input::Answer(show::target_choice(found))));
    screen.on_other_hands(app.sends(Input::OtherHands));
    screen.on_turn_to(app.takes(|page: i32| Input::TurnTo(page.try_into().unwrap_or(0))));
    screen.on_browse(app.sends(Input::Browse));
    screen.on_make(app.sends(Input::Make));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let (screen, form) = (app.global::<WorksheetsView>(), &view.form);
    if let Some(svg) = changed(view, drawn, |view| &view.preview.svg) {
        screen.set_picture(slint::Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default());
    }
    screen.set_page(view.preview.page as i32);
    screen.set_pages(view.preview.pages as i32);
    screen.set_extent(view.preview.extent.phrase());
    screen.set_trouble(show::note(&view.preview.trouble));
    screen.set_contest(form.is_contest.into());
    screen.set_papers(show::place(&PAPERS, form.papers));
    screen.set_source(show::place(&SOURCES, form.source));
    screen.set_level(show::level(form.level) + 1);
    screen.set_technique(show::place(&Technique::ALL, form.technique));
    screen.set_list(form.list.as_str().into());
    screen.set_deck(form.max_card.map_or(-1, |max_card| show::place(&DECKS, max_card)));
    screen.set_count(form.count.as_str().into());
    screen.set_list_count(form.list_count.as_str().into());
    screen.set_copies(form.copies.as_str().into());
    screen.set_target(form.target.as_str().into());
    screen.set_key(show::place(&KEYS, form.key));
    screen.set_hides_level((!form.shows_level).into());
    screen.set_language(form.language.index() as i32);
    screen.set_paper(show::place(&Paper::ALL, form.paper));
    screen.set_heading(form.title.as_str().into());
    screen.set_path(form.path.as_str().into());
    if let Some(report) = changed(view, drawn, |view| &view.list_report) {
        screen.set_list_report(show::list_report(report));
    }
    screen.set_brought(view.brought.clone().unwrap_or_default().phrase());
    screen.set_busy(view.is_busy);
    screen.set_outcome(show::note(&view.outcome));
    screen.set_url(view.url.as_deref().unwrap_or_default().into());
}

fn read_form(screen: &WorksheetsView<'_>) -> Form {
    Form {
        is_contest: screen.get_contest() == 1,
        papers: show::chosen(&PAPERS, screen.get_papers()).unwrap_or(Papers::Same),
        source: show::chosen(&SOURCES, screen.get_source()).unwrap_or(Source::Level),
        level: show::chosen(&Level::ALL, screen.get_level() - 1),
        technique: show::chosen(&Technique::ALL, screen.get_technique()).unwrap_or(Technique::ALL[0]),
        list: screen.get_list().into(),
        max_card: show::chosen(&DECKS, screen.get_deck()),
        count: screen.get_count().into(),
        list_count: screen.get_list_count().into(),
        copies: screen.get_copies().into(),
        target: screen.get_target().into(),
        key: show::chosen(&KEYS, screen.get_key()).unwrap_or(Key::Short),
        shows_level: screen.get_hides_level() == 0,
        language: language_at(screen.get_language()),
        paper: show::chosen(&Paper::ALL, screen.get_paper()).unwrap_or(Paper::A4),
        title: screen.get_heading().into(),
        path: screen.get_path().into(),
    }
}
