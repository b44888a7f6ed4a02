//! Load File, on the Solve screen: a file of hands by dialog, typed path or drop.

mod job;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use slint::{ModelRc, ToSharedString};

use super::paths::typed_path;
use super::tasks::Latest;
use super::view::{Lang, LoadFileView, Note, Screen, SolveView, TargetDoubt, Tone};
use super::{App, hand_list, show, solve, wording};
use crate::formats::{Size, TargetChoice, Unread};
use crate::math::Target;
use job::{Done, Job};

struct LoadFile {
    app: Rc<App>,
    /// Set to stop the file that is being solved.
    stop: RefCell<Arc<AtomicBool>>,
    loading: Latest,
    /// The file that was loaded last, which a question is about, and the usual target that it offers.
    asked: RefCell<Option<(PathBuf, Target)>>,
}

pub fn connect(app: &Rc<App>) {
    let (stop, loading, asked) = Default::default();
    let panel = Rc::new(LoadFile { app: Rc::clone(app), stop, loading, asked });
    let view = panel.view();
    view.on_browse(call!(panel.browse()));
    view.on_load(call!(panel.load_typed()));
    view.on_cancel(call!(panel.cancel()));
    view.on_answer(call!(panel.answer(found)));
    app.on_dropped_file(call!(panel.take_dropped(path)));
}

impl LoadFile {
    fn view(&self) -> LoadFileView<'_> {
        self.app.view()
    }

    /// The panel opens too, since a system with no file dialog answers as if the player had cancelled.
    fn browse(self: &Rc<Self>) {
        self.view().set_shown(true);
        let panel = Rc::clone(self);
        self.app.ask(rfd::AsyncFileDialog::pick_file, move |path| panel.load(path));
    }

    fn load_typed(self: &Rc<Self>) {
        match typed_path(&self.view().get_path()) {
            Some(path) => self.load(path),
            None => self.browse(),
        }
    }

    /// Worksheets takes a file for itself.
    fn take_dropped(self: &Rc<Self>, path: PathBuf) {
        if !self.app.is_at(Screen::Worksheets) {
            self.load(path);
        }
    }

    fn cancel(&self) {
        self.stop.borrow().store(true, Ordering::Relaxed);
    }

    fn load(self: &Rc<Self>, path: PathBuf) {
        self.app.open(Screen::Solve);
        self.clear(&path);
        match self.app.view::<SolveView>().get_target().parse::<Target>() {
            Ok(target) => self.start(path, target, None),
            Err(error) => self.view().set_outcome(show::said(Tone::Warning, &error)),
        }
    }

    fn answer(self: &Rc<Self>, found: bool) {
        if let Some((path, target)) = self.asked.take() {
            self.clear(&path);
            self.start(path, target, hand_list::choice(found));
        }
    }

    fn clear(&self, path: &Path) {
        let view = self.view();
        view.set_shown(true);
        view.set_path(path.display().to_shared_string());
        view.set_rows(ModelRc::default());
        view.set_has_more(false);
        view.set_outcome(Note::default());
        view.set_doubt(TargetDoubt::default());
    }

    fn start(self: &Rc<Self>, path: PathBuf, target: Target, choice: Option<TargetChoice>) {
        self.view().set_progress(0.0);
        self.asked.replace(Some((path.clone(), target)));
        self.cancel();
        let (stop, panel) = (Arc::<AtomicBool>::default(), Rc::clone(self));
        self.stop.replace(Arc::clone(&stop));
        let progress = self.app.tasks.mailbox(move |share| panel.view().set_progress(share));
        let rules = solve::own_rules(&self.app);
        // Countdown has six numbers, which no house rules deal.
        let size = if rules.some { Size::Any } else { Size::Exactly(self.app.house().size.get()) };
        let steps = self.app.view::<SolveView>().get_steps() == 1;
        let language = wording::language_at(self.app.view::<Lang>().get_current());
        let job = Job { path, choice, target, rules, size, steps, language, progress, stop };
        self.app.with_library(move |library| job.run(library), self.loading.only(call!(self.show(done))));
    }

    fn show(&self, done: Result<Done, Unread>) {
        let view = self.view();
        view.set_progress(-1.0);
        match done {
            Ok(Done { outcome, rows, has_more }) => {
                view.set_outcome(outcome);
                view.set_has_more(has_more);
                view.set_rows(show::model(rows));
            }
            Err(Unread::Asks(question)) => view.set_doubt(hand_list::doubt(&question)),
            Err(Unread::Failed(error)) => view.set_outcome(show::said(Tone::Warning, &error)),
        }
    }
}
