//! Judges a file of answers.

use std::borrow::Cow;
use std::io::{self, Write};

use rayon::prelude::*;
use serde::Serialize;
use serde_json::value::RawValue;

use super::hand_file::{Entry, HandFile, LINES_PER_TASK, Progress};
use super::reading::{Reading, Size};
use super::report::{Broken, write_json_line};
use super::{FileError, Input, LineError, Notice};
use math24_core::math::{Target, narrow};
use math24_core::puzzle::Checker;
use math24_core::puzzle::Verdict;

#[derive(Clone, Debug)]
pub struct CheckFile {
    /// For lines that give none.
    pub target: Target,
    pub checker: Checker,
    /// Its size is not used: a hand may have as many numbers as can be checked.
    pub reading: Reading,
}

/// How many lines had each outcome.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub correct: u64,
    pub incorrect: u64,
    pub invalid: u64,
    pub broken: u64,
    pub notices: Vec<Notice>,
}

impl Tally {
    pub fn answers(&self) -> u64 {
        self.correct + self.incorrect + self.invalid
    }

    fn add(&mut self, other: &Tally) {
        self.correct += other.correct;
        self.incorrect += other.incorrect;
        self.invalid += other.invalid;
        self.broken += other.broken;
    }
}

/// The JSON of `check`, with what tells the line.
#[derive(Serialize)]
struct Judged<'a> {
    #[serde(flatten)]
    verdict: Verdict,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    extracted: Option<&'a str>,
}

impl CheckFile {
    /// Writes one line of JSON for each answer, in order.
    pub fn run(
        &self,
        input: Input,
        output: &mut dyn Write,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Tally, FileError> {
        let reading = Reading { size: Size::Answered, ..self.reading.clone() };
        let mut file = HandFile::new(input, &reading)?;
        let (mut tally, is_table) = (Tally::default(), file.is_table());
        while file.advance()? {
            let judge_all = |entries: &[Entry<'_>]| {
                let (mut out, mut tally) = (Vec::with_capacity(entries.len() * 128), Tally::default());
                let written = entries.iter().try_for_each(|entry| self.judge(entry, is_table, &mut tally, &mut out));
                (written.map(|()| out), tally)
            };
            for (printed, counted) in file.entries().par_chunks(LINES_PER_TASK).map(judge_all).collect::<Vec<_>>() {
                output.write_all(&printed?)?;
                tally.add(&counted);
            }
            on_progress(Progress { lines: tally.answers() + tally.broken, share: file.share_read() });
        }
        Ok(Tally { notices: file.notices, ..tally })
    }

    /// Of several answers in a key, the first that isn't correct decides.
    pub(super) fn verdict<'a>(&self, entry: &'a Entry<'_>) -> Result<(Verdict, Option<Cow<'a, str>>), LineError> {
        let typed = entry.record.hand.as_ref().map_err(LineError::clone)?;
        let judge =
            |reply: &'a str| (reply, self.checker.judge(&typed.numbers, typed.target.unwrap_or(self.target), reply));
        let first = judge(entry.record.answer.as_deref().ok_or(LineError::NoAnswer)?);
        let mut others = entry.record.other_answers.iter().map(|reply| judge(reply));
        let wrong = others.find(|(_, (verdict, _))| !verdict.is_correct()).filter(|_| first.1.0.is_correct());
        let (reply, judged) = wrong.unwrap_or(first);
        let is_strange = |c: char| !narrow(c).is_ascii() && !matches!(c, '×' | '÷');
        match (&judged.0, entry.suspect) {
            (Verdict::Invalid(_), Some(error @ LineError::Encoding(_))) if reply.contains(is_strange) => {
                Err(error.clone())
            }
            (Verdict::Invalid(_), Some(error @ LineError::Formula(_))) if reply.contains(char::is_alphabetic) => {
                Err(error.clone())
            }
            _ => Ok(judged),
        }
    }

    fn judge(&self, entry: &Entry<'_>, is_table: bool, tally: &mut Tally, out: &mut Vec<u8>) -> io::Result<()> {
        // A row comes back whole, since a teacher knows it by the pupil's name.
        let (line, id, text) = (entry.line, entry.record.id.as_deref(), is_table.then_some(&*entry.text));
        let (verdict, extracted) = match self.verdict(entry) {
            Ok(judged) => judged,
            Err(error) => {
                tally.broken += 1;
                return write_json_line(out, &Broken { line, error: error.to_string(), text, id });
            }
        };
        match verdict {
            Verdict::Correct(_) => tally.correct += 1,
            Verdict::Incorrect(_) => tally.incorrect += 1,
            Verdict::Invalid(_) => tally.invalid += 1,
        }
        write_json_line(out, &Judged { verdict, line, id, text, extracted: extracted.as_deref() })
    }
}
