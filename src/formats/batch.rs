//! Solves a file of hands, for `batch` and for the window's Load File.

use std::io::Write;
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::hand_file::{HandFile, LINES_PER_TASK, Progress};
use super::known::{KnownAnswers, Outcome, SolveMany};
use super::report::{CSV_HEADER, Format};
use super::{Csv, FileError, Input, Notice, Reading};
use math24_core::math::{Rules, Target};
use math24_core::puzzle::Lookup;
use math24_core::solver::Want;

#[derive(Clone, Debug)]
pub struct Batch {
    /// For hands that give none.
    pub target: Target,
    pub reading: Reading,
    pub rules: Rules,
    pub want: Want,
    pub format: Format,
}

/// Follows a batch, on the thread that runs it.
pub trait Watcher {
    /// Gets every hand and every unreadable line, in order.
    fn line(&mut self, outcome: &Outcome<'_>);

    /// Called several times a second. `Break` cancels the batch, and no file is written.
    fn progress(&mut self, progress: Progress) -> ControlFlow<()>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub solvable: u64,
    pub readable: u64,
    pub unreadable: u64,
    pub notices: Vec<Notice>,
}

impl Batch {
    /// What the lookup has not stored is solved by the function beside it.
    pub fn run(
        &self,
        input: Input,
        output: &mut dyn Write,
        answers: (&dyn Lookup, &SolveMany<'_>),
        watcher: &mut dyn Watcher,
    ) -> Result<Summary, FileError> {
        let mut file = HandFile::new(input, &self.reading)?;
        // A target in doubt shows in the first block, before anything is written.
        let mut has_block = file.advance()?;
        let (mut known, mut summary, mut share_before) = (KnownAnswers::default(), Summary::default(), 0.0);
        if self.format == Format::Csv {
            output.write_all(&Csv::with_header(CSV_HEADER).into_bytes())?;
        }
        while has_block {
            let (share_after, entries, mut done) = (file.share_read(), file.entries(), 0);
            while done < entries.len() {
                let outcomes = known.answer_some(&entries[done..], (self.target, self.rules, self.want), answers);
                let tasks = outcomes.par_chunks(LINES_PER_TASK);
                for printed in tasks.map(|outcomes| self.format.print(outcomes, self.want)).collect::<Vec<_>>() {
                    output.write_all(&printed?)?;
                }
                for outcome in &outcomes {
                    summary.solvable += u64::from(outcome.result.is_ok_and(|(.., (answer, _))| answer.is_solvable()));
                    summary.readable += u64::from(outcome.result.is_ok());
                    summary.unreadable += u64::from(outcome.result.is_err());
                    watcher.line(outcome);
                }
                done += outcomes.len();
                let of_block = done as f64 / entries.len() as f64;
                let share = share_after.map(|after| share_before + (after - share_before) * of_block);
                if watcher.progress(Progress { lines: summary.readable + summary.unreadable, share }).is_break() {
                    return Err(FileError::Cancelled);
                }
            }
            share_before = share_after.unwrap_or(0.0);
            drop(entries);
            has_block = file.advance()?;
        }
        if self.format == Format::Result {
            output.write_all(format!("{}/{}\n", summary.solvable, summary.readable).as_bytes())?;
        }
        Ok(Summary { notices: file.notices, ..summary })
    }
}
