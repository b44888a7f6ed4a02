//! Splits a text into numbered lines, in bounded memory, whatever its encoding and line endings.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_8};

use super::input::{Input, MAX_LINE_BYTES, detect_encoding};
use super::{FileError, LineError};

/// What is kept of a line past the limit, to know it by.
const KEPT_BYTES: usize = 60;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Counted from 1, as an editor shows it.
    pub number: u64,
    pub text: String,
    pub too_long: bool,
    /// What may have spoiled the text on its way here. It is named if the line can't be read.
    pub suspect: Option<LineError>,
}

#[derive(Default)]
pub struct Lines {
    /// None at the end.
    input: Option<Input>,
    encoding: Option<&'static Encoding>,
    /// In place of an input: a sheet's rows, or a JSON list's items.
    ready: Option<Box<dyn Iterator<Item = Line>>>,
    bytes: Vec<u8>,
    put_back: VecDeque<Line>,
    count: u64,
    consumed: u64,
    after_carriage_return: bool,
    /// No line before this one closes a quote that is open, as a look ahead has found.
    pub unclosed_until: u64,
}

impl Lines {
    pub fn new(input: Input) -> Lines {
        Lines { encoding: input.encoding, input: Some(input), ..Lines::default() }
    }

    pub fn of(lines: impl Iterator<Item = Line> + 'static) -> Lines {
        Lines { count: lines.size_hint().0 as u64, ready: Some(Box::new(lines)), ..Lines::default() }
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut Line) -> Result<bool, FileError> {
        if let Some(next) = self.put_back.pop_front().or_else(|| self.ready.as_mut()?.next()) {
            *line = next;
            return Ok(true);
        }
        if !self.read_bytes()? {
            return Ok(false);
        }
        self.count += 1;
        line.number = self.count;
        line.too_long = self.bytes.len() > MAX_LINE_BYTES;
        line.text.clear();
        line.suspect = None;
        if line.too_long {
            line.text.push_str(&String::from_utf8_lossy(&self.bytes[..KEPT_BYTES]));
            line.text.push('…');
        } else {
            if self.encoding.is_none() && !self.bytes.is_ascii() {
                let ahead = self.input.as_ref().map_or(&[][..], |input| input.reader.buffer());
                self.encoding = Some(detect_encoding(&[&self.bytes[..], b"\n", ahead].concat()));
            }
            let encoding = self.encoding.unwrap_or(UTF_8);
            let (text, is_malformed) = encoding.decode_without_bom_handling(&self.bytes);
            if is_malformed || encoding != UTF_8 && !text.is_ascii() {
                line.suspect = Some(LineError::Encoding(encoding.name()));
            }
            // Files that were joined have a byte order mark in the middle, and old ones end in Ctrl-Z.
            line.text.push_str(text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A'));
        }
        Ok(true)
    }

    fn read_bytes(&mut self) -> Result<bool, FileError> {
        self.bytes.clear();
        while let Some(input) = &mut self.input {
            let buffer = match input.reader.fill_buf() {
                Ok([]) => break,
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(input.failure(error)),
            };
            let start = usize::from(std::mem::take(&mut self.after_carriage_return) && buffer.starts_with(b"\n"));
            let rest = &buffer[start..];
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let (content, ending) = rest.split_at(end.unwrap_or(rest.len()));
            let room = MAX_LINE_BYTES + 1 - self.bytes.len();
            self.bytes.extend_from_slice(&content[..content.len().min(room)]);
            self.after_carriage_return = ending == b"\r";
            let taken = start + content.len() + if ending.starts_with(b"\r\n") { 2 } else { ending.len().min(1) };
            input.reader.consume(taken);
            self.consumed += taken as u64;
            if end.is_some() {
                return Ok(true);
            }
        }
        self.input = None;
        Ok(!self.bytes.is_empty())
    }

    /// Makes these the next lines to be read.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        for line in lines.into_iter().rev() {
            self.put_back.push_front(line);
        }
    }

    /// Whether the next line may have to be waited for, as on a pipe.
    pub fn may_wait(&self) -> bool {
        let is_drained = |input: &Input| input.size.is_none() && input.reader.buffer().is_empty();
        self.put_back.is_empty() && self.input.as_ref().is_some_and(is_drained)
    }

    /// How much of the input has been read, from 0 to 1.
    pub fn share_read(&self) -> Option<f64> {
        match &self.input {
            Some(input) => input.size.map(|size| (self.consumed as f64 / size.max(1) as f64).min(1.0)),
            None => {
                Some(1.0 - self.ready.as_ref().map_or(0, |left| left.size_hint().0) as f64 / self.count.max(1) as f64)
            }
        }
    }
}
