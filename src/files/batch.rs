//! Solves a file of hands, for `batch` and for the window's Load File.

use std::ops::ControlFlow;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;

use super::fields::Size;
use super::hand_file::{Entry, HandFile, LINES_PER_TASK};
use super::known::KnownAnswers;
use super::layout::PassedOver;
use super::report::Format;
use super::{Destination, FileError, LineError, Source};
use crate::math::{Hand, Target};
use crate::solver::{Solved, Want};

#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// For hands that give none.
    pub target: Target,
    pub size: Size,
    pub want: Want,
    pub format: Format,
}

/// What became of one line.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    pub line: u64,
    /// As it was written.
    pub text: &'a str,
    pub result: Result<Answered<'a>, &'a LineError>,
}

#[derive(Clone, Copy, Debug)]
pub struct Answered<'a> {
    pub hand: Hand,
    pub target: Target,
    pub(super) solution: Option<&'a str>,
    pub(super) ending: &'a [u8],
}

impl Answered<'_> {
    /// The easiest solution in minimal brackets, if there is one.
    pub fn solution(&self) -> Option<&str> {
        self.solution
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// Lines answered so far.
    pub lines: u64,
    /// From 0 to 1; none for a pipe, whose length is unknown.
    pub share: Option<f64>,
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
    pub passed_over: PassedOver,
    /// None if the results went to standard output.
    pub saved: Option<PathBuf>,
}

impl Batch {
    /// `solve` answers several sorted hands at once, in their order, each with where its answer came from.
    pub fn run<S: Serialize + Send>(
        &self,
        source: &Source,
        destination: &Destination,
        solve: impl Fn(&[(Hand, Target)], Want) -> Vec<(Solved, S)>,
        watcher: &mut impl Watcher,
    ) -> Result<Summary, FileError> {
        let mut file = HandFile::new(source.open()?, self.size)?;
        let mut output = destination.open_apart_from(source)?;
        let mut known = KnownAnswers::new(*self);
        let mut summary = Summary { passed_over: std::mem::take(&mut file.passed_over), ..Summary::default() };
        let mut share_before = 0.0;
        if self.format == Format::Csv {
            output.write(destination.csv_mark())?;
        }
        output.write(self.format.header().as_bytes())?;
        while file.advance()? {
            let entries = file.entries();
            let mut done = 0;
            while done < entries.len() {
                let outcomes = known.answer_some(&entries[done..], &solve);
                let tasks = outcomes.par_chunks(LINES_PER_TASK);
                for printed in tasks.map(|outcomes| self.format.print(outcomes)).collect::<Vec<_>>() {
                    output.write_printed(printed)?;
                }
                for outcome in &outcomes {
                    summary.count(outcome);
                    watcher.line(outcome);
                }
                done += outcomes.len();
                let of_block = done as f64 / entries.len() as f64;
                let share = file.share_read().map(|after| share_before + (after - share_before) * of_block);
                if watcher.progress(Progress { lines: summary.readable + summary.unreadable, share }).is_break() {
                    return Err(FileError::Cancelled);
                }
            }
            share_before = file.share_read().unwrap_or(0.0);
        }
        output.write(self.format.footer(&summary).as_bytes())?;
        summary.saved = output.finish()?;
        Ok(summary)
    }

    /// The hand as it was written, with its own target or the batch's.
    pub(super) fn puzzle<'a>(&self, entry: &'a Entry<'_>) -> Result<(Hand, Target), &'a LineError> {
        entry.hand.as_ref().map(|typed| (typed.hand, typed.target.unwrap_or(self.target)))
    }
}

impl Summary {
    fn count(&mut self, outcome: &Outcome<'_>) {
        match outcome.result {
            Ok(answered) => {
                self.readable += 1;
                self.solvable += u64::from(answered.solution().is_some());
            }
            Err(_) => self.unreadable += 1,
        }
    }
}
