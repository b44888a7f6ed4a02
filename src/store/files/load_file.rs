//! Load File, on the Solve screen: a file with answers is marked, and any other is solved.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::{Destination, Source, free_name, result_beside, typed_path};
use crate::app::lists::Unread;
use crate::app::screens::solve::file::{FileRequest, FileResults, FileRow};
use crate::formats::{
    Batch, FileError, Format, HandFile, Mark, Marking, Marks, Notice, Outcome, Progress, Reading, Size, SolveMany,
    Summary, TargetFrom, Watcher, read_as_chosen, visible,
};
use crate::i18n::{Message, msg};
use crate::math::{Expr, Style, Target};
use crate::play::{Note, Tone, display};
use crate::puzzle::{Lookup, Puzzle, Verdict};
use crate::solver::Want;

const ROWS_SHOWN: usize = 100;

/// Saves the results beside the file. `report` hears the share that is done; after a `Break`, nothing is saved.
pub fn solve_or_mark(
    request: &FileRequest,
    answers: (&dyn Lookup, &SolveMany<'_>),
    report: &dyn Fn(f32) -> ControlFlow<()>,
) -> Result<FileResults, Unread> {
    let path = typed_path(&request.path);
    read_as_chosen(request.choice, Some(request.target), |from| {
        let loading = Loading {
            request,
            path: &path,
            source: Source::File(path.clone()),
            report,
            rows: Vec::new(),
            solved: Vec::new(),
        };
        if HandFile::has_answers(loading.source.open()?)? { loading.mark(from) } else { loading.solve(from, answers) }
    })
}

struct Loading<'a> {
    request: &'a FileRequest,
    path: &'a Path,
    source: Source,
    report: &'a dyn Fn(f32) -> ControlFlow<()>,
    rows: Vec<FileRow>,
    solved: Vec<Puzzle>,
}

impl Loading<'_> {
    fn solve(mut self, from: TargetFrom, answers: (&dyn Lookup, &SolveMany<'_>)) -> Result<FileResults, FileError> {
        let (FileRequest { target, house, .. }, path) = (self.request, self.path);
        let size = match from {
            // Countdown has six numbers, which no house rules deal.
            _ if house.rules.some => Size::Any,
            // Without its last number, a hand need not be as large as the rules deal.
            TargetFrom::LastNumber => Size::Exactly(self.usual_size_before_last()?.unwrap_or(house.size.get())),
            _ => Size::Exactly(house.size.get()),
        };
        let reading = Reading { size, target: from, ..Reading::default() };
        let batch = Batch { target: *target, reading, rules: house.rules, want: Want::One, format: Format::Result };
        let (input, saved) = (self.source.open()?, result_beside(path));
        let destination = Destination::File(saved.clone());
        destination.refuse_to_replace(&self.source)?;
        let Summary { solvable, readable, unreadable, notices } =
            destination.fill(|output| batch.run(input, output, answers, &mut self))?;
        let outcome = outcome(msg!("load-file-solvable-hands", solvable, readable), unreadable, saved);
        let log_entry = format!("Solved the file {}: {solvable}/{readable}", path.display());
        Ok(self.results(outcome, log_entry, &notices, readable + unreadable))
    }

    /// That of most hands, so that a line which lost a card is still found out.
    fn usual_size_before_last(&self) -> Result<Option<usize>, FileError> {
        let reading = Reading { size: Size::Any, target: TargetFrom::LastNumber, ..Reading::default() };
        let mut file = HandFile::new(self.source.open()?, &reading)?;
        file.advance()?;
        let hands = file.entries().into_iter().filter_map(|entry| entry.record.hand.ok());
        let mut sizes = Vec::from_iter(hands.map(|hand| hand.numbers.len()));
        sizes.sort_unstable();
        Ok(sizes.get(sizes.len() / 2).copied())
    }

    fn mark(mut self, target_from: TargetFrom) -> Result<FileResults, FileError> {
        let (&FileRequest { target, house, language, .. }, path, report) = (self.request, self.path, self.report);
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push("_marks.csv");
        // The teacher may have added to the last marks.
        let saved = free_name(&path.with_file_name(name), "csv");
        let marking = Marking { target, target_from, rules: house.rules, language };
        let (input, destination) = (self.source.open()?, Destination::File(saved.clone()));
        let Marks { right, answers, unmarked, notices } =
            destination.fill(|output| marking.run(input, output, |text, mark| self.add_mark(text, mark), report))?;
        let outcome = outcome(msg!("load-file-right-answers", right, answers), unmarked, saved);
        let log_entry = format!("Marked the file {}: {right}/{answers}", path.display());
        Ok(self.results(outcome, log_entry, &notices, answers + unmarked))
    }

    fn add_mark(&mut self, text: &str, mark: &Mark) {
        let tone = match mark {
            Mark::Judged(Verdict::Correct(_)) => Tone::Good,
            Mark::Judged(_) | Mark::Blank => Tone::Bad,
            Mark::Unmarked(_) => Tone::Warning,
        };
        if self.has_room(tone == Tone::Warning) {
            let result = mark.why().map_or(mark.name(), |why| msg!("load-file-mark-because", mark = mark.name(), why));
            self.rows.push(FileRow { tone: Some(tone), line: visible(text), result });
        }
    }

    /// An unreadable line is shown even after the first screenful, as nobody would look for it in the saved file.
    fn has_room(&self, is_unreadable: bool) -> bool {
        self.rows.len() < if is_unreadable { 2 * ROWS_SHOWN } else { ROWS_SHOWN }
    }

    fn written(&self, solution: &str, target: Target) -> String {
        match solution.parse::<Expr>() {
            Ok(solution) if self.request.is_in_steps => format!("{:#}", solution.print(Style::Steps)),
            _ if target == Target::CLASSIC => display::expression(solution),
            // The Target box may hold what was left there by another hand.
            _ => format!("{} = {target}", display::expression(solution)),
        }
    }

    fn results(self, outcome: Note, log_entry: String, notices: &[Notice], lines: u64) -> FileResults {
        let has_more = lines > self.rows.len() as u64;
        let row = |(line, result)| FileRow { tone: Some(Tone::Info), line, result };
        let rows = notices.iter().map(Notice::on_screen).map(row).chain(self.rows).collect();
        FileResults { outcome, rows, solved: self.solved, has_more, log_entry }
    }
}

/// Never green: a tick beside a count would read as full marks.
fn outcome(title: Message, unreadable: u64, saved: PathBuf) -> Note {
    match unreadable {
        0 => Note::new(Tone::Info, title, msg!("saved-as", path = &saved)),
        _ => Note::new(Tone::Warning, title, msg!("load-file-unreadable-lines", unreadable, path = &saved)),
    }
}

impl Watcher for Loading<'_> {
    fn line(&mut self, outcome: &Outcome<'_>) {
        if !self.has_room(outcome.result.is_err()) {
            return;
        }
        let result = match outcome.result.map(|(_, target, (answer, _))| (answer.solutions().next(), target)) {
            Ok((Some(found), target)) => msg!("load-file-solvable", solution = self.written(found, target)),
            Ok((None, Target::CLASSIC)) => msg!("no-solution"),
            Ok((None, target)) => msg!("load-file-no-solution-for", target = target.get()),
            Err(error) => msg!("load-file-bad-line", line = outcome.line, error = error.on_screen()),
        };
        if let Ok((hand, target, _)) = outcome.result {
            self.solved.push(Puzzle::Classic { hand, target, rules: self.request.house.rules });
        }
        let tone = outcome.result.is_err().then_some(Tone::Warning);
        self.rows.push(FileRow { tone, line: visible(outcome.text), result });
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        (self.report)(progress.share.unwrap_or(0.0) as f32)
    }
}
