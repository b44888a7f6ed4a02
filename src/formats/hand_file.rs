//! A file of hands or of answers in any of its forms, read a block at a time.

use std::borrow::Cow;

use rayon::prelude::*;

use super::cells::cells;
use super::doubt::Suspects;
use super::fields::Record;
use super::input::{Input, is_office_file};
use super::json_file::{is_whole_json, json_items};
use super::layout::{Form, Layout, find_layout, join_quoted_lines, states_target};
use super::lines::{Line, Lines};
use super::plain_line::{is_blank, is_comment};
use super::reading::{ReadHand, Reading, Size, TargetFrom};
use super::title::take_title;
use super::{FileError, LineError, Notice, workbook};
use math24_core::math::{Hand, HandTextError, Target, TypedNumbers};

/// Lines that one task takes at least; fewer would cost more to hand over than to read.
pub const LINES_PER_TASK: usize = 256;
const BLOCK_LINES: usize = 8192;
const BLOCK_BYTES: usize = 2 << 20;
/// JSON may have new keys on every line.
const MAX_NOTICES: usize = 100;
/// So many lines are looked at for a number that may be the target.
const WEIGHED_LINES: usize = 200;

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
    pub(super) suspect: Option<&'a LineError>,
}

#[derive(Default)]
pub struct HandFile {
    lines: Lines,
    form: Form,
    reading: Reading,
    block: Vec<Line>,
    /// What the last title stated.
    title_target: Option<Result<Target, LineError>>,
    suspects: Suspects,
    weighed: usize,
    /// Complete once the last block's entries have been taken.
    pub notices: Vec<Notice>,
}

impl HandFile {
    pub fn new(input: Input, reading: &Reading) -> Result<HandFile, FileError> {
        let size = match (reading.size, &reading.target) {
            (Size::Exactly(size), TargetFrom::LastNumber) => Size::Exactly(size + 1),
            (Size::Any, TargetFrom::LastNumber) => Size::AnyAndTarget,
            (size, _) => size,
        };
        let reading = &Reading { size, ..reading.clone() };
        if is_office_file(&input.head) {
            return HandFile::of_workbook(input, reading);
        }
        if let Some(sheet) = &reading.sheet {
            return Err(FileError::NoSheet(sheet.clone()));
        }
        if !is_whole_json(&input.head, reading) {
            return Ok(HandFile::of_lines(Lines::new(input), "", reading)?.0);
        }
        let (lines, reading) = (json_items(input, reading)?, reading.clone());
        Ok(HandFile { lines, form: Form::Items, reading, ..HandFile::default() })
    }

    /// Whether its first lines give answers beside their hands.
    pub fn has_answers(input: Input) -> Result<bool, FileError> {
        let reading = Reading { size: Size::Answered, target: TargetFrom::Given, ..Reading::default() };
        let mut file = HandFile::new(input, &reading)?;
        let is_answered = |entry: &Entry<'_>| entry.record.answer.as_ref().is_some_and(|text| !text.trim().is_empty());
        Ok(file.advance()? && file.entries().iter().any(is_answered))
    }

    /// Also says whether the lines start with a hand.
    fn of_lines(mut lines: Lines, sheet: &str, reading: &Reading) -> Result<(HandFile, bool), FileError> {
        let Layout { form, has_hand, may_be_garbled, titles } = find_layout(&mut lines, reading)?;
        let mut file = HandFile { lines, form, reading: reading.clone(), ..HandFile::default() };
        file.suspects.may_be_garbled = may_be_garbled;
        let name = Some(Line { text: sheet.into(), ..Line::default() }).filter(states_target);
        for title in name.iter().chain(&titles) {
            let notice = take_title(title, &mut file.title_target, reading, true);
            file.notices.extend((title.number > 0 || !matches!(notice, Notice::Title { .. })).then_some(notice));
        }
        Ok((file, has_hand))
    }

    /// Reads the first sheet that has a hand, and names the others.
    fn of_workbook(input: Input, reading: &Reading) -> Result<HandFile, FileError> {
        let read =
            |(name, rows): (String, Vec<Line>)| (HandFile::of_lines(Lines::of(rows.into_iter()), &name, reading), name);
        let mut sheets = Vec::from_iter(workbook::sheets(input, reading)?.into_iter().map(read));
        sheets.sort_by_key(|(read, _)| !matches!(read, Ok((_, true))));
        let mut sheets = sheets.into_iter();
        let Some((first, _)) = sheets.next() else { return Ok(HandFile::default()) };
        let (mut file, _) = first?;
        file.notices.extend(sheets.map(|(_, name)| Notice::Sheet(name)));
        Ok(file)
    }

    /// Moves on to the next block of lines, or returns false at the end.
    pub fn advance(&mut self) -> Result<bool, FileError> {
        let most = if self.weighs_each_line_alone() && self.weighed < WEIGHED_LINES { 1 } else { BLOCK_LINES };
        let mut bytes = 0;
        self.block.clear();
        while self.block.len() < most && bytes < BLOCK_BYTES && (self.block.is_empty() || !self.lines.may_wait()) {
            let Some(mut line) = self.lines.read()? else { break };
            if self.is_entry(&mut line)? {
                bytes += line.text.len();
                self.block.push(line);
            }
        }
        Ok(!self.block.is_empty() && self.refuse_doubt().map(|()| true)?)
    }

    /// On a pipe, an answer's verdict must not depend on the answers before it.
    fn weighs_each_line_alone(&self) -> bool {
        self.reading.size == Size::Answered && self.lines.share_read().is_none()
    }

    /// Goes by the lines that have come, and waits for none.
    fn refuse_doubt(&mut self) -> Result<(), FileError> {
        let is_stated = self.title_target.as_ref().is_some_and(|title_target| *title_target != Ok(Target::CLASSIC));
        if self.reading.target != TargetFrom::File || is_stated || self.weighed >= WEIGHED_LINES {
            return Ok(());
        }
        if self.weighs_each_line_alone() {
            self.suspects.forget_rows();
        }
        for line in self.block.iter().take(WEIGHED_LINES - self.weighed) {
            let mut record = self.form.read(&line.text, &self.reading);
            if let Err(LineError::WrongSize { expected, found }) = record.hand
                && found == expected + 1
            {
                record = self.form.read(&line.text, &Reading { size: Size::Exactly(found), ..self.reading.clone() });
            }
            self.suspects.add(&record);
        }
        self.weighed += self.block.len();
        self.suspects.doubt().map_or(Ok(()), |doubt| Err(FileError::TargetInDoubt(doubt)))
    }

    /// Whether the line must be answered. A row is made whole first.
    fn is_entry(&mut self, line: &mut Line) -> Result<bool, FileError> {
        match &self.form {
            Form::Items => return Ok(true),
            _ if line.too_long || is_comment(&line.text) && states_target(line) => return Ok(true),
            Form::Table(table) if table.passes_over(&line.text) => return Ok(false),
            Form::Table(table) => join_quoted_lines(table.delimiter, line, &mut self.lines, |_| false)?,
            _ if is_blank(&line.text) || is_comment(&line.text) => return Ok(false),
            Form::Objects => return Ok(true),
            Form::Plain | Form::AnswerKey => {}
        }
        // Programming contests end their input with a 0.
        if !line.text.trim_start().strip_prefix('0').is_some_and(is_blank) {
            return Ok(true);
        }
        while let Some(next) = self.lines.read()? {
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
        let HandFile { block, form, reading, notices, title_target, .. } = self;
        let entries = block.par_iter().with_min_len(LINES_PER_TASK).map(|line| read_entry(line, form, reading));
        let (mut entries, mut lines, mut follows_title) = (entries.collect::<Vec<_>>(), block.iter(), false);
        let mut note = |notice: &Notice| {
            if notices.len() < MAX_NOTICES && !notices.contains(notice) {
                notices.push(notice.clone());
            }
        };
        entries.retain_mut(|Entry { record, .. }| {
            let title = lines.next().filter(|line| record.hand.is_err() && is_title_below(line, form));
            match (title, &mut record.hand, &*title_target) {
                (Some(title), ..) => note(&take_title(title, title_target, reading, follows_title)),
                (_, Ok(TypedNumbers { target: target @ None, .. }), Some(Ok(stated))) => *target = Some(*stated),
                (_, Ok(TypedNumbers { target: None, .. }), Some(Err(error))) => record.hand = Err(error.clone()),
                _ => {}
            }
            for (notice, _) in record.passed_over.iter().filter(|_| title.is_none()) {
                note(notice);
            }
            follows_title = title.is_some();
            title.is_none()
        });
        entries
    }

    pub(super) fn form(&self) -> &Form {
        &self.form
    }

    pub(super) fn is_table(&self) -> bool {
        matches!(self.form, Form::Table(_) | Form::AnswerKey)
    }

    /// How much of the input lies before the next block, from 0 to 1.
    pub fn share_read(&self) -> Option<f64> {
        self.lines.share_read()
    }
}

fn read_entry<'a>(line: &'a Line, form: &Form, reading: &Reading) -> Entry<'a> {
    let Line { number, text, too_long, suspect } = line;
    let mut record = if *too_long { Err(LineError::TooLong).into() } else { form.read(text, reading) };
    match (&record.hand, suspect) {
        (Ok(typed), _) if reading.target == TargetFrom::LastNumber => record.hand = with_last_as_target(typed.clone()),
        (Err(LineError::Hand(HandTextError::NotACard(word))), _)
            if word.is_ascii() && !word.starts_with(['=', '?']) => {}
        (Err(LineError::Hand(_) | LineError::Target(_)), Some(suspect)) => record.hand = Err(suspect.clone()),
        _ => {}
    }
    let text = if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() };
    Entry { line: *number, text, record, suspect: suspect.as_ref() }
}

fn with_last_as_target(TypedNumbers { mut numbers, target }: TypedNumbers) -> ReadHand {
    let last = Target::new(numbers.pop().unwrap_or_default().into())?;
    match target {
        _ if numbers.len() < Hand::MIN_SIZE => Err(HandTextError::Size(numbers.len()).into()),
        Some(other) if other != last => Err(LineError::TwoTargets(last, other)),
        _ => Ok(TypedNumbers { numbers, target: Some(last) }),
    }
}

/// Among the rows of a table, a title fills no more than the two cells of `Target,36`.
fn is_title_below(line: &Line, form: &Form) -> bool {
    let is_row = |delimiter| {
        let cells = cells(&line.text, delimiter).unwrap_or_default();
        let mut filled = cells.iter().filter(|cell| !cell.trim().is_empty()).skip(1);
        delimiter != ' ' && filled.any(|cell| cell.trim().parse::<i64>().is_err())
    };
    states_target(line) && (is_comment(&line.text) || !matches!(form, Form::Table(table) if is_row(table.delimiter)))
}
