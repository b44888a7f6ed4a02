//! Load File, on the Solve screen: a file of hands by dialog, typed path or drop.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use slint::{ModelRc, SharedString, ToSharedString};

use super::paths::typed_path;
use super::tasks::{Latest, Mailbox};
use super::view::{FileRow, LoadFileView, Note, Screen, SolveView, Tone};
use super::wording::IntoPhrase;
use super::{App, platform, show, solve};
use crate::files::{
    Batch, Destination, FileError, Format, Holds, Notice, Outcome, Progress, Reading, Size, Source, Summary, Watcher,
};
use crate::math::{Expr, Style, Target};
use crate::solver::Want;
use crate::store::Library;
use crate::words::{Message, msg};

const LINES_SHOWN: usize = 100;
const CHARS_SHOWN: usize = 80;

struct LoadFile {
    app: Rc<App>,
    /// Set to stop the file that is being solved.
    stop: RefCell<Arc<AtomicBool>>,
    loading: Latest,
}

pub fn connect(app: &Rc<App>) {
    let panel = Rc::new(LoadFile { app: Rc::clone(app), stop: RefCell::default(), loading: Latest::default() });
    let view = panel.view();
    view.on_browse(call!(panel.browse()));
    view.on_load(call!(panel.load_typed()));
    view.on_cancel(call!(panel.cancel()));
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
        let view = self.view();
        view.set_shown(true);
        view.set_path(path.display().to_shared_string());
        view.set_rows(ModelRc::default());
        view.set_has_more(false);
        let target = match self.app.view::<SolveView>().get_target().parse::<Target>() {
            Ok(target) => target,
            Err(error) => return view.set_outcome(show::said(Tone::Warning, &error)),
        };
        view.set_outcome(Note::default());
        view.set_progress(0.0);

        self.cancel();
        let (stop, panel) = (Arc::<AtomicBool>::default(), Rc::clone(self));
        self.stop.replace(Arc::clone(&stop));
        let progress = self.app.tasks.mailbox(move |share| panel.view().set_progress(share));
        let follower =
            Follower { rows: Vec::new(), steps: self.app.view::<SolveView>().get_steps() == 1, progress, stop };
        let rules = solve::own_rules(&self.app);
        // Countdown has six numbers, which no house rules deal.
        let size = if rules.some { Size::Any } else { Size::Exactly(self.app.house().size.get()) };
        let reading = Reading { size, ..Reading::default() };
        let batch = Batch { target, reading, rules, want: Want::One, format: Format::Result };
        let done = self.loading.only(call!(self.show(outcome)));
        self.app.with_library(move |library| solve_file(library, &path, &batch, follower), done);
    }

    fn show(&self, outcome: Result<(Summary, Vec<FileRow>), FileError>) {
        let view = self.view();
        view.set_progress(-1.0);
        match outcome {
            Ok((summary, rows)) => {
                view.set_outcome(report(&summary));
                view.set_has_more(summary.readable + summary.unreadable > rows.len() as u64);
                view.set_rows(show::model(summary.notices.iter().map(notice_row).take(LINES_SHOWN).chain(rows)));
            }
            Err(error) => view.set_outcome(show::said(Tone::Warning, &error)),
        }
    }
}

fn notice_row(notice: &Notice) -> FileRow {
    let (line, result) = passed_over(notice);
    FileRow { tone: Tone::Info, line, result: result.phrase() }
}

/// What was not read, and why. The window has no flags to name, so it has words of its own.
pub(super) fn passed_over(notice: &Notice) -> (SharedString, Message) {
    let (text, result) = match notice {
        Notice::Title { line, text } => (text.as_str(), msg!("load-file-line-was-taken-title", line)),
        Notice::Target { .. } => ("", crate::words::Say::message(notice)),
        Notice::EndMark { line } => ("0", msg!("load-file-end-mark", line)),
        Notice::Column(name, holds) | Notice::Key(name, holds) => match holds {
            Holds::Targets => (name.as_str(), msg!("load-file-column-was-passed-over")),
            Holds::Hands => (name.as_str(), msg!("load-file-hands-passed-over")),
        },
        Notice::Sheet(name) => (name.as_str(), msg!("load-file-sheet-passed-over")),
    };
    (visible(text), result)
}

fn solve_file(
    library: &Library,
    path: &Path,
    batch: &Batch,
    mut follower: Follower,
) -> Result<(Summary, Vec<FileRow>), FileError> {
    let solve = |hands: &[_], rules, want| library.solve_many(hands, rules, want);
    let outcome = batch.run(&Source::File(path.into()), &Destination::beside(path), (library, &solve), &mut follower);
    platform::return_freed_memory();
    match &outcome {
        Ok(summary) => log::info!("Solved the file {}: {}/{}", path.display(), summary.solvable, summary.readable),
        Err(error) => log::warn!("The file was not solved: {error}"),
    }
    Ok((outcome?, follower.rows))
}

fn report(summary: &Summary) -> Note {
    let Summary { solvable, readable, unreadable, saved, .. } = summary;
    let saved = saved.as_deref().unwrap_or(Path::new("")).display();
    let title = msg!("load-file-hands-make-their-target", solvable, readable);
    if *unreadable == 0 {
        return show::note(Tone::Good, title, msg!("saved-as", path = saved.to_string()));
    }
    let detail = msg!("load-file-unreadable-lines", unreadable, path = saved.to_string());
    show::note(Tone::Warning, title, detail)
}

fn in_steps(solution: &str) -> Message {
    Message::plain(
        solution.parse::<Expr>().map_or_else(|_| solution.into(), |it| format!("{:#}", it.print(Style::Steps))),
    )
}

fn visible(line: &str) -> SharedString {
    String::from_iter(line.chars().take(CHARS_SHOWN).map(|c| if c.is_control() { ' ' } else { c })).into()
}

struct Follower {
    rows: Vec<FileRow>,
    steps: bool,
    progress: Mailbox<f32>,
    stop: Arc<AtomicBool>,
}

impl Watcher for Follower {
    fn line(&mut self, outcome: &Outcome<'_>) {
        if self.rows.len() == LINES_SHOWN {
            return;
        }
        let (tone, result) = match outcome.result.map(|(_, target, (answer, _))| (answer.solutions().next(), target)) {
            Ok((Some(solution), _)) if self.steps => (Tone::Good, in_steps(solution)),
            Ok((Some(solution), Target::CLASSIC)) => (Tone::Good, Message::plain(show::expression(solution))),
            Ok((None, Target::CLASSIC)) => (Tone::Bad, msg!("no-solution")),
            // The Target box may hold what was left there by another hand.
            Ok((Some(solution), target)) => {
                (Tone::Good, Message::plain(format!("{} = {target}", show::expression(solution))))
            }
            Ok((None, target)) => (Tone::Bad, msg!("load-file-no-solution-for", target = target.get())),
            Err(error) => (Tone::Warning, msg!("load-file-bad-line", line = outcome.line, error)),
        };
        self.rows.push(FileRow { tone, line: visible(outcome.text), result: result.phrase() });
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        if self.stop.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        self.progress.send(progress.share.unwrap_or(0.0) as f32);
        ControlFlow::Continue(())
    }
}
