use std::rc::Rc;

use slint::{SharedString, ToSharedString};

use crate::app::screens::reports::{self, HandRow, Input, MatchView, PupilRow, View};
use crate::gui::show::{self, changed};
use crate::gui::view::{ListedMatch, ReportHand, ReportMark, ReportPupil, ReportView};
use crate::gui::{App, wording::IntoPhrase};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<ReportView>();
    screen.on_toggle_list(app.sends(Input::ToggleList));
    screen.on_turn(app.takes(|older| if older { Input::Older } else { Input::Newer }));
    screen.on_choose(app.takes(|id: SharedString| Input::Choose(id.into())));
    screen.on_open_pupil(app.takes(|place| Input::OpenPupil(usize::try_from(place).ok())));
    screen.on_folder_edited(app.reads(|app| Input::TypeFolder(app.global::<ReportView>().get_folder().into())));
    screen.on_browse(app.sends(Input::Browse));
    screen.on_save_csv(app.sends(Input::SaveTable));
    screen.on_save_worksheet(app.sends(Input::SaveWorksheet));
    screen.on_edit_worksheet(app.sends(Input::EditWorksheet));
    screen.on_forget(app.sends(Input::Forget));
    screen.on_confirm(app.sends(Input::Confirm));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<ReportView>();
    if drawn.is_some_and(|drawn| drawn.question != view.question) {
        app.release_focus();
    }
    if let Some(shown) = changed(view, drawn, |view| &view.shown) {
        let MatchView { heading, warning, hands, hardest, pupils } = shown.clone().unwrap_or_default();
        screen.set_first_hand(0);
        screen.set_shown(listed(&heading));
        screen.set_warning(show::note(&warning));
        screen.set_hands(show::model(hands.iter().map(hand)));
        screen.set_hardest(show::model(hardest.iter().map(hand)));
        screen.set_pupils(show::model(pupils.iter().map(pupil)));
    }
    if let Some(matches) = changed(view, drawn, |view| &view.matches) {
        screen.set_matches(show::model(matches.iter().map(listed)));
    }
    screen.set_loaded(view.is_loaded);
    screen.set_choosing(view.is_listing);
    screen.set_has_newer(view.has_newer);
    screen.set_has_older(view.has_older);
    screen.set_opened(show::index(view.opened));
    screen.set_answers(show::model(view.answers.iter().map(IntoPhrase::phrase)));
    screen.set_folder(view.folder.as_str().into());
    screen.set_outcome(show::note(&view.outcome));
    screen.set_url(view.url.as_deref().unwrap_or_default().into());
    screen.set_saved_worksheet(view.may_edit_worksheet);
    screen.set_may_forget(view.may_forget);
    screen.set_question(show::question(view.question.as_ref()));
}

fn listed(listed: &reports::ListedMatch) -> ListedMatch {
    let date = show::local_time(listed.started_ms, "%Y-%m-%d %H:%M");
    ListedMatch { id: listed.id.as_str().into(), date, about: listed.about.phrase() }
}

fn hand(hand: &HandRow) -> ReportHand {
    ReportHand {
        number: hand.number as i32,
        cards: hand.cards.as_str().into(),
        solution: hand.solution.as_str().into(),
        solvers: hand.solvers as i32,
        tried: hand.tried as i32,
        story: hand.story.phrase(),
    }
}

fn pupil(pupil: &PupilRow) -> ReportPupil {
    ReportPupil {
        name: pupil.name.as_str().into(),
        removed: pupil.is_removed,
        marks: show::model(pupil.marks.iter().map(|mark| ReportMark {
            tone: show::tone(mark.tone),
            seconds: mark.seconds.map(|seconds| seconds.to_shared_string()).unwrap_or_default(),
            wrong: mark.wrong_answers as i32,
            beaten: mark.is_beaten,
        })),
        solved: pupil.solved as i32,
        wrong: pupil.wrong_answers as i32,
        points: pupil.points as i32,
    }
}
