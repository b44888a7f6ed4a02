//! A file of hands or of answers in any of its forms, read a block at a time.

use std::borrow::Cow;

use rayon::prelude::*;

use super::fields::Record;
use super::input::{Input, is_office_file};
use super::json_array::{JsonArray, starts_array};
use super::layout::{Form, Layout, find_layout, join_quoted_lines};
use super::lines::{Line, Lines};
use super::loose::{is_blank, is_comment, read_loose};
use super::reading::{Reading, Size, TargetFrom};
use super::record::{is_object, read_record};
use super::{FileError, LineError, Notice, workbook};

/// Lines that one task takes at least; fewer would cost more to hand over than to read.
pub const LINES_PER_TASK: usize = 256;
const BLOCK_LINES: usize = 8192;
const BLOCK_BYTES: usize = 2 << 20;
/// JSON may have new keys on every line.
const MAX_NOTICES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// Lines answered so far.
    pub lines: u64,
    /// From 0 to 1; none for a pipe, whose length is unknown.
    pub share: Option<f64>,
}

/// A line that should hold a hand.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    pub line: u64,
    /// As it was written, but on one line.
    pub text: Cow<'a, str>,
    pub record: Record<'a>,
}

pub struct HandFile {
    /// Where there is an array, there are no lines.
    array: Option<JsonArray>,
    lines: Lines,
    form: Form,
    reading: Reading,
    block: Vec<Line>,
    /// Complete once the last block's entries have been taken.
    pub notices: Vec<Notice>,
}

impl HandFile {
    pub fn new(input: Input, reading: &Reading) -> Result<HandFile, FileError> {
        if is_office_file(&input.head) {
            return HandFile::of_workbook(input, reading);
        }
        if let Some(sheet) = &reading.sheet {
            return Err(FileError::NoSheet(sheet.clone()));
        }
        if !starts_array(&input.head) {
            return Ok(HandFile::of_lines(Lines::new(input), reading)?.0);
        }
        let needs_keys = reading.size == Size::Answered || reading.named().next().is_some();
        let (array, form) = (Some(JsonArray::new(input)?), if needs_keys { Form::Objects } else { Form::Loose });
        Ok(HandFile { array, form, ..HandFile::of_lines(Lines::default(), reading)?.0 })
    }

    /// Whether its first lines give answers beside their hands.
    pub fn has_answers(input: Input) -> Result<bool, FileError> {
        let reading = Reading { size: Size::Answered, target: TargetFrom::Given, ..Reading::default() };
        let mut file = HandFile::new(input, &reading)?;
        let is_answered = |entry: &Entry<'_>| entry.record.answer.as_ref().is_some_and(|text| !text.trim().is_empty());
        Ok(file.advance()? && file.entries().iter().any(is_answered))
    }

    /// Also says whether the lines start with a hand.
    fn of_lines(mut lines: Lines, reading: &Reading) -> Result<(HandFile, bool), FileError> {
        let Layout { form, has_hand, titles } = find_layout(&mut lines, reading)?;
        let reading = reading.clone();
        Ok((HandFile { array: None, lines, form, reading, block: Vec::new(), notices: titles }, has_hand))
    }

    /// Reads the first sheet that has a hand, and names the others.
    fn of_workbook(input: Input, reading: &Reading) -> Result<HandFile, FileError> {
        let sheets = workbook::sheets(input, reading.sheet.as_deref())?.into_iter();
        let mut sheets =
            Vec::from_iter(sheets.map(|(name, rows)| (name, HandFile::of_lines(Lines::of(rows), reading))));
        sheets.sort_by_key(|(_, read)| !matches!(read, Ok((_, true))));
        let mut sheets = sheets.into_iter();
        let (mut file, _) =
            sheets.next().map_or_else(|| HandFile::of_lines(Lines::default(), reading), |(_, read)| read)?;
        file.notices.extend(sheets.map(|(name, _)| Notice::Sheet(name)));
        Ok(file)
    }

    /// Moves on to the next block of lines, or returns false at the end.
    pub fn advance(&mut self) -> Result<bool, FileError> {
        let (mut count, mut bytes) = (0, 0);
        let mut block = std::mem::take(&mut self.block);
        while count < BLOCK_LINES && bytes < BLOCK_BYTES && (count == 0 || !self.lines.may_wait()) {
            // The lines of the last block lend their room, but no more than a usual line needs.
            block.resize_with(block.len().max(count + 1), Line::default);
            let line = &mut block[count];
            line.text.clear();
            line.text.shrink_to(256);
            let is_read = if let Some(array) = &mut self.array { array.read(line) } else { self.lines.read(line) };
            if !is_read? {
                break;
            }
            if self.array.is_some() || self.is_entry(line)? {
                (count, bytes) = (count + 1, bytes + line.text.len());
            }
        }
        block.truncate(count);
        self.block = block;
        Ok(count > 0)
    }

    /// Whether the line must be answered. A row is made whole first.
    fn is_entry(&mut self, line: &mut Line) -> Result<bool, FileError> {
        match &self.form {
            _ if line.too_long => {}
            Form::Table(table) if table.passes_over(&line.text) => return Ok(false),
            Form::Table(table) => join_quoted_lines(table.delimiter, line, &mut self.lines, |_| false)?,
            _ if is_blank(&line.text) || is_comment(&line.text) => return Ok(false),
            Form::Objects => return Ok(true),
            Form::Loose => {}
        }
        // Programming contests end their input with a 0.
        if !line.text.trim_start().strip_prefix('0').is_some_and(is_blank) {
            return Ok(true);
        }
        let mut next = Line::default();
        while self.lines.read(&mut next)? {
            if !is_blank(&next.text) && !is_comment(&next.text) {
                self.lines.put_back(vec![next]);
                return Ok(true);
            }
        }
        self.notices.push(Notice::EndMark { line: line.number });
        Ok(false)
    }

    /// The current block's hands, in order.
    pub fn entries(&mut self) -> Vec<Entry<'_>> {
        let HandFile { block, form, reading, notices, .. } = self;
        let entries = block.par_iter().with_min_len(LINES_PER_TASK).map(|Line { number, text, too_long }| {
            let record = match &*form {
                _ if *too_long => Err(LineError::TooLong).into(),
                Form::Table(table) => table.read(text),
                Form::Loose if !is_object(text) => read_loose(text, reading.size).into(),
                Form::Loose | Form::Objects => read_record(text, reading),
            };
            let text = if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() };
            Entry { line: *number, text, record }
        });
        let entries: Vec<Entry<'_>> = entries.collect();
        for notice in entries.iter().flat_map(|entry| &entry.record.passed_over) {
            if notices.len() < MAX_NOTICES && !notices.contains(notice) {
                notices.push(notice.clone());
            }
        }
        entries
    }

    pub(super) fn is_table(&self) -> bool {
        matches!(self.form, Form::Table(_))
    }

    /// How much of the input lies before the next block, from 0 to 1.
    pub fn share_read(&self) -> Option<f64> {
        self.array.as_ref().map_or_else(|| self.lines.share_read(), |array| Some(array.share_read()))
    }
}
