use std::rc::Rc;

use crate::app::documents::TermFile;
use crate::app::screens::term::{Cell, Input, View};
use crate::gui::show::{self, changed};
use crate::gui::view::{TermCell, TermMatch, TermView};
use crate::gui::{App, wording::IntoPhrase};
use math24_core::worksheet::Paper;

const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<TermView>();
    let at = |input: fn(usize) -> Input| app.takes(move |place: i32| input(place as usize));
    screen.on_sort(at(Input::Sort));
    screen.on_ask_who(at(Input::AskWho));
    screen.on_join(at(Input::Join));
    screen.on_part(at(Input::Part));
    screen.on_toggle_match(at(Input::ToggleMatch));
    screen.on_choose_terms(at(|place| Input::AllTerms(place == 1)));
    screen.on_choose_paper(at(|place| Input::Paper(PAPERS[place.min(1)])));
    screen.on_turn(app.takes(|older| if older { Input::Older } else { Input::Newer }));
    screen.on_toggle_matches(app.sends(Input::ToggleMatches));
    screen.on_folder_edited(app.reads(|app| Input::TypeFolder(app.global::<TermView>().get_folder().into())));
    screen.on_browse(app.sends(Input::Browse));
    screen.on_save_workbook(app.sends(Input::Save(TermFile::Workbook)));
    screen.on_save_parents(app.sends(Input::Save(TermFile::Parents)));
    screen.on_save_missed(app.sends(Input::Save(TermFile::MissedHands)));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<TermView>();
    let phrases = |messages: &Vec<_>| show::model(messages.iter().map(crate::i18n::Message::phrase));
    if let Some(columns) = changed(view, drawn, |view| &view.columns) {
        screen.set_columns(phrases(columns));
    }
    if let Some(rows) = changed(view, drawn, |view| &view.rows) {
        let cell = |cell: &Cell| TermCell { text: cell.text.phrase(), tone: show::tone(cell.tone) };
        screen.set_rows(show::model(rows.iter().map(|row| show::model(row.iter().map(cell)))));
    }
    if let Some(strangers) = changed(view, drawn, |view| &view.strangers) {
        screen.set_strangers(phrases(strangers));
    }
    if let Some(pupils) = changed(view, drawn, |view| &view.pupils) {
        screen.set_pupils(phrases(pupils));
    }
    if let Some(joined) = changed(view, drawn, |view| &view.joined) {
        screen.set_joined(phrases(joined));
    }
    if let Some(matches) = changed(view, drawn, |view| &view.matches) {
        screen.set_listing(matches.is_some());
        screen.set_matches(show::model(matches.iter().flatten().map(|(listed, added)| TermMatch {
            date: show::local_time(listed.started_ms, "%Y-%m-%d %H:%M"),
            about: listed.about.phrase(),
            added: *added,
        })));
    }
    screen.set_heading(view.heading.phrase());
    screen.set_remark(view.remark.phrase());
    screen.set_terms(view.has_all_terms.into());
    screen.set_sorted_by(show::index(view.sorted_by));
    screen.set_reversed(view.is_reversed);
    screen.set_has_older(view.has_older);
    screen.set_has_newer(view.has_newer);
    screen.set_asked(show::index(view.asked));
    screen.set_has_missed(view.has_missed);
    screen.set_paper(show::place(&PAPERS, view.paper));
    screen.set_folder(view.folder.as_str().into());
    screen.set_outcome(show::note(&view.outcome));
    screen.set_url(view.url.as_deref().unwrap_or_default().into());
}
