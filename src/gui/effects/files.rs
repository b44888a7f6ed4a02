//! The system's file dialogs, and files of hands.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::lists::{ListSource, TargetChoice};
use crate::app::screens::marks::AnswersRequest;
use crate::app::screens::solve::file::FileRequest;
use crate::app::{EffectId, Reply};
use crate::formats::{CheckFile, FileError, HandList, Input, Reading, plain_text, read_as_chosen};
use crate::gui::App;
use crate::i18n::Say;
use crate::math::HouseRules;
use crate::puzzle::Checker;
use crate::store::Library;
use crate::store::files::{Source, solve_or_mark, typed_path};

pub(super) fn text(path: &str) -> Reply {
    Reply::Text(Source::File(typed_path(path)).open().and_then(plain_text).map_err(|error| error.message()))
}

pub(super) fn answers(request: &AnswersRequest) -> Reply {
    let checker = Checker { rules: request.house.rules, extract: false, leading_minus: false };
    Reply::Answers(read_as_chosen(request.choice, Some(request.target()), |from| {
        let check =
            CheckFile { target: request.target(), checker, reading: Reading { target: from, ..Reading::default() } };
        check.for_class(Source::File(typed_path(&request.path)).open()?, &request.class)
    }))
}

impl App {
    pub(super) fn pick<Dialog: Future<Output = Option<FileHandle>>>(
        self: &Rc<App>,
        id: EffectId,
        open: impl FnOnce(AsyncFileDialog) -> Dialog + 'static,
    ) {
        let app = Rc::clone(self);
        let asked = slint::spawn_local(async move {
            let picked = open(AsyncFileDialog::new()).await;
            app.finish(id, Reply::Picked(picked.map(|file| file.path().display().to_string())));
        });
        if let Err(error) = asked {
            log::warn!("There is no file dialog: {error}");
            self.finish(id, Reply::Picked(None));
        }
    }

    /// A list is read again after each key, so the readings take turns, and one that is cancelled is skipped.
    pub(super) fn read_list(
        self: &Rc<App>,
        id: EffectId,
        source: ListSource,
        house: HouseRules,
        choice: Option<TargetChoice>,
    ) {
        static TURN: Mutex<()> = Mutex::new(());
        let is_cancelled = self.cancellation_of(id);
        self.spawn(id, move |library| {
            let _turn = TURN.lock();
            let open = || match &source {
                _ if is_cancelled() => Err(FileError::Cancelled),
                ListSource::Typed(text) => Input::of_bytes(text.as_str().into()),
                ListSource::File(path) => Source::File(typed_path(path)).open(),
            };
            Reply::List(HandList::for_screen(open, house, choice, library))
        });
    }

    pub(super) fn solve_file(self: &Rc<App>, id: EffectId, request: FileRequest) {
        let (is_cancelled, progress) = (self.cancellation_of(id), self.progress_of(id));
        self.spawn(id, move |library: &Library| {
            let report = |share| {
                progress.send(Reply::FileProgress(share));
                if is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let solve = |hands: &[_], rules, want| library.solve_many(hands, rules, want);
            Reply::FileSolved(solve_or_mark(&request, (library, &solve), &report).map(Box::new))
        });
    }

    /// Tells any thread whether the effect has been cancelled.
    fn cancellation_of(&self, id: EffectId) -> impl Fn() -> bool + Send + use<> {
        let guard = Arc::new(());
        let watcher = Arc::downgrade(&guard);
        self.keep_running(id, guard);
        move || watcher.strong_count() == 0
    }
}
