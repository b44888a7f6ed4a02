//! The work of Load File, off the window's thread: a file with answers is marked, and any other is solved.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::formats::{
    Batch, Destination, FileError, Format, HandFile, Mark, MarkWatcher, Marking, Marks, Notice, Outcome, Progress,
    Reading, Size, Source, Summary, TargetChoice, TargetFrom, Unread, Watcher, read_as_chosen, visible,
};
use crate::gui::paths::free_name;
use crate::gui::tasks::Mailbox;
use crate::gui::view::{FileRow, Note, Tone};
use crate::gui::wording::IntoPhrase;
use crate::gui::{platform, show};
use crate::i18n::{Language, Message, msg};
use crate::math::{Expr, Rules, Style, Target};
use crate::puzzle::Verdict;
use crate::solver::Want;
use crate::store::Library;

const LINES_SHOWN: usize = 100;

pub struct Job {
    pub path: PathBuf,
    pub choice: Option<TargetChoice>,
    /// For hands that give none.
    pub target: Target,
    pub rules: Rules,
    pub size: Size,
    pub steps: bool,
    pub language: Language,
    pub progress: Mailbox<f32>,
    pub stop: Arc<AtomicBool>,
}

pub struct Done {
    pub outcome: Note,
    pub rows: Vec<FileRow>,
    pub has_more: bool,
}

impl Job {
    pub fn run(&self, library: &Library) -> Result<Done, Unread> {
        let done = read_as_chosen(self.choice, Some(self.target), |from| {
            if HandFile::has_answers(self.source().open()?)? { self.mark(from) } else { self.solve(from, library) }
        });
        platform::return_freed_memory();
        if let Err(Unread::Failed(error)) = &done {
            log::warn!("The file was not solved: {error}");
        }
        done
    }

    fn source(&self) -> Source {
        Source::File(self.path.clone())
    }

    fn solve(&self, from: TargetFrom, library: &Library) -> Result<Done, FileError> {
        // Without its last number, a hand need not be as large as the rules deal.
        let size = if from == TargetFrom::LastNumber { self.size_before_last()? } else { self.size };
        let reading = Reading { size, target: from, ..Reading::default() };
        let batch = Batch { target: self.target, reading, rules: self.rules, want: Want::One, format: Format::Result };
        let solve = |hands: &[_], rules, want| library.solve_many(hands, rules, want);
        let mut follower = Follower { job: self, rows: Vec::new() };
        let Summary { solvable, readable, unreadable, notices, saved } =
            batch.run(&self.source(), &Destination::beside(&self.path), (library, &solve), &mut follower)?;
        log::info!("Solved the file {}: {solvable}/{readable}", self.path.display());
        let title = msg!("load-file-solvable-hands", solvable, readable);
        Ok(follower.done(outcome(title, unreadable, saved.unwrap_or_default()), &notices, readable + unreadable))
    }

    /// That of most hands, so that a line which lost a card is still found out.
    fn size_before_last(&self) -> Result<Size, FileError> {
        let reading = Reading { size: Size::Any, target: TargetFrom::LastNumber, ..Reading::default() };
        let mut file = HandFile::new(self.source().open()?, &reading)?;
        file.advance()?;
        let hands = file.entries().into_iter().filter_map(|entry| entry.record.hand.ok());
        let mut sizes = Vec::from_iter(hands.map(|hand| hand.numbers.len()));
        sizes.sort_unstable();
        Ok(sizes.get(sizes.len() / 2).filter(|_| !self.rules.some).map_or(self.size, |&size| Size::Exactly(size)))
    }

    fn mark(&self, target_from: TargetFrom) -> Result<Done, FileError> {
        let marking = Marking { target: self.target, target_from, rules: self.rules, language: self.language };
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push("_marks.csv");
        // The teacher may have added to the last marks.
        let saved = free_name(&self.path.with_file_name(name), "csv");
        let mut follower = Follower { job: self, rows: Vec::new() };
        let Marks { right, answers, unmarked, notices } =
            marking.run(&self.source(), &Destination::File(saved.clone()), &mut follower)?;
        log::info!("Marked the file {}: {right}/{answers}", self.path.display());
        let title = msg!("load-file-right-answers", right, answers);
        Ok(follower.done(outcome(title, unmarked, saved), &notices, answers + unmarked))
    }

    fn report(&self, progress: Progress) -> ControlFlow<()> {
        if self.stop.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        self.progress.send(progress.share.unwrap_or(0.0) as f32);
        ControlFlow::Continue(())
    }

    fn written(&self, solution: &str, target: Target) -> String {
        match solution.parse::<Expr>() {
            Ok(solution) if self.steps => format!("{:#}", solution.print(Style::Steps)),
            _ if target == Target::CLASSIC => show::expression(solution).into(),
            // The Target box may hold what was left there by another hand.
            _ => format!("{} = {target}", show::expression(solution)),
        }
    }
}

/// Never green: a tick beside a count would read as full marks.
fn outcome(title: Message, unreadable: u64, saved: PathBuf) -> Note {
    match unreadable {
        0 => show::note(Tone::Info, title, msg!("saved-as", path = &saved)),
        _ => show::note(Tone::Warning, title, msg!("load-file-unreadable-lines", unreadable, path = &saved)),
    }
}

struct Follower<'a> {
    job: &'a Job,
    rows: Vec<FileRow>,
}

fn row(tone: Option<Tone>, line: &str, result: Message) -> FileRow {
    FileRow {
        plain: tone.is_none(),
        tone: tone.unwrap_or(Tone::Info),
        line: visible(line).into(),
        result: result.phrase(),
    }
}

impl Follower<'_> {
    fn done(self, outcome: Note, notices: &[Notice], lines: u64) -> Done {
        let has_more = lines > self.rows.len() as u64;
        let notices = notices.iter().map(Notice::on_screen).map(|(text, why)| row(Some(Tone::Info), &text, why));
        Done { outcome, rows: notices.chain(self.rows).collect(), has_more }
    }

    /// An unreadable line is shown even after the first screenful, as nobody would look for it in the saved file.
    fn has_room(&self, is_unreadable: bool) -> bool {
        self.rows.len() < if is_unreadable { 2 * LINES_SHOWN } else { LINES_SHOWN }
    }
}

impl Watcher for Follower<'_> {
    fn line(&mut self, outcome: &Outcome<'_>) {
        if !self.has_room(outcome.result.is_err()) {
            return;
        }
        let (tone, result) = match outcome.result.map(|(_, target, (answer, _))| (answer.solutions().next(), target)) {
            Ok((Some(found), target)) => (None, msg!("load-file-solvable", solution = self.job.written(found, target))),
            Ok((None, Target::CLASSIC)) => (None, msg!("no-solution")),
            Ok((None, target)) => (None, msg!("load-file-no-solution-for", target = target.get())),
            Err(error) => {
                (Some(Tone::Warning), msg!("load-file-bad-line", line = outcome.line, error = error.on_screen()))
            }
        };
        self.rows.push(row(tone, outcome.text, result));
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        self.job.report(progress)
    }
}

impl MarkWatcher for Follower<'_> {
    fn row(&mut self, text: &str, mark: &Mark) {
        let tone = match mark {
            Mark::Judged(Verdict::Correct(_)) => Tone::Good,
            Mark::Judged(_) | Mark::Blank => Tone::Bad,
            Mark::Unmarked(_) => Tone::Warning,
        };
        if self.has_room(tone == Tone::Warning) {
            let result = mark.why().map_or(mark.name(), |why| msg!("load-file-mark-because", mark = mark.name(), why));
            self.rows.push(row(Some(tone), text, result));
        }
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        self.job.report(progress)
    }
}
