//! Judges a JSON Lines file of answers.

use std::io;

use rayon::prelude::*;
use serde_json::value::RawValue;

use super::extract::extract_answer;
use super::fields::Size;
use super::hand_file::LINES_PER_TASK;
use super::lines::{Block, Line, Lines, Span};
use super::record::read_record;
use super::report::{write_after, write_broken_line};
use super::{Destination, FileError, LineError, Progress, Source};
use crate::game::{Verdict, check};
use crate::math::Target;

#[derive(Clone, Copy, Debug)]
pub struct CheckFile {
    /// For lines that give none.
    pub target: Target,
    /// Whether each answer is first taken out of a model's reply.
    pub extract: bool,
}

/// How many lines had each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub correct: u64,
    pub incorrect: u64,
    pub invalid: u64,
    pub broken: u64,
}

impl Tally {
    pub fn answers(&self) -> u64 {
        self.correct + self.incorrect + self.invalid
    }

    fn add(&mut self, other: Tally) {
        self.correct += other.correct;
        self.incorrect += other.incorrect;
        self.invalid += other.invalid;
        self.broken += other.broken;
    }
}

impl CheckFile {
    /// Writes one line of JSON for each line that isn't blank, in order.
    pub fn run(
        &self,
        source: &Source,
        destination: &Destination,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Tally, FileError> {
        let mut lines = Lines::new(source.open()?);
        let mut output = destination.open_apart_from(source)?;
        let (mut block, mut next, mut tally) = (Block::default(), Block::default(), Tally::default());
        read_block(&mut lines, &mut block)?;
        while !block.spans.is_empty() {
            let (mut judged, share) = (Vec::new(), lines.share_read());
            // A file is read ahead meanwhile. A pipe isn't: its writer may be waiting for these verdicts.
            let read_ahead = rayon::in_place_scope(|scope| {
                let tasks = block.spans.par_chunks(LINES_PER_TASK);
                scope.spawn(|_| judged = tasks.map(|spans| self.judge_all(&block, spans)).collect());
                share.map(|_| read_block(&mut lines, &mut next))
            });
            for (printed, counted) in judged {
                output.write_printed(printed)?;
                tally.add(counted);
            }
            on_progress(Progress { lines: tally.answers() + tally.broken, share });
            read_ahead.unwrap_or_else(|| read_block(&mut lines, &mut next))?;
            std::mem::swap(&mut block, &mut next);
        }
        output.finish().map(|_| tally)
    }

    fn judge_all(&self, block: &Block, spans: &[Span]) -> (io::Result<Vec<u8>>, Tally) {
        let mut out = Vec::with_capacity(spans.len() * 128);
        let mut tally = Tally::default();
        let written = spans.iter().try_for_each(|span| {
            self.judge(span, block.text(span), &mut tally, &mut out).unwrap_or_else(|error| {
                tally.broken += 1;
                let id = read_record(block.text(span), Size::Any).ok().and_then(|record| record.id);
                write_broken_line(&mut out, span.number, &error, None, id)
            })
        });
        (written.map(|()| out), tally)
    }

    fn judge(
        &self,
        span: &Span,
        text: &str,
        tally: &mut Tally,
        out: &mut Vec<u8>,
    ) -> Result<io::Result<()>, LineError> {
        if span.too_long {
            return Err(LineError::TooLong);
        }
        let record = read_record(text, Size::Any)?;
        let typed = record.hand?;
        let reply = record.answer.ok_or(LineError::NoAnswer)?;
        let extracted = self.extract.then(|| extract_answer(&reply));
        let extracted = extracted.as_deref();
        let verdict = check(typed.hand, typed.target.unwrap_or(self.target), extracted.unwrap_or(&reply));
        match verdict {
            Verdict::Correct(_) => tally.correct += 1,
            Verdict::Incorrect(_) => tally.incorrect += 1,
            Verdict::Invalid(_) => tally.invalid += 1,
        }
        let extracted = extracted.map(|text| &text[..text.floor_char_boundary(crate::math::MAX_ANSWER_CHARS)]);
        Ok(write_verdict(out, &verdict, span.number, record.id, extracted))
    }
}

fn read_block(lines: &mut Lines, block: &mut Block) -> Result<(), FileError> {
    let mut line = Line::default();
    block.clear();
    while !block.is_ready(lines) && lines.read(&mut line)? {
        if !line.text.trim_start().is_empty() {
            block.push(&line);
        }
    }
    Ok(())
}

/// The JSON of `check`, with more keys before its closing brace.
fn write_verdict(
    out: &mut Vec<u8>,
    verdict: &Verdict,
    line: u64,
    id: Option<Box<RawValue>>,
    extracted: Option<&str>,
) -> io::Result<()> {
    write_after(out, "", verdict)?;
    out.pop();
    write_after(out, ",\"line\":", &line)?;
    id.iter().try_for_each(|id| write_after(out, ",\"id\":", id))?;
    extracted.iter().try_for_each(|text| write_after(out, ",\"extracted\":", text))?;
    out.extend_from_slice(b"}\n");
    Ok(())
}
