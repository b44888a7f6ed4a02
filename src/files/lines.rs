//! Splits a text into numbered lines, in bounded memory, whatever its encoding and line endings.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::ops::Range;

use encoding_rs::{GB18030, WINDOWS_1252};

use super::FileError;
use super::input::Input;

pub const MAX_LINE_BYTES: usize = 1 << 20;
/// What is kept of a line past the limit, to know it by.
const KEPT_BYTES: usize = 60;
const BLOCK_LINES: usize = 8192;
const BLOCK_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Counted from 1, as an editor shows it.
    pub number: u64,
    pub text: String,
    pub too_long: bool,
}

pub struct Lines {
    input: Input,
    bytes: Vec<u8>,
    put_back: VecDeque<Line>,
    count: u64,
    consumed: u64,
    after_carriage_return: bool,
    ended: bool,
    has_gbk: bool,
    /// No line before this one closes a quote that is open, as a look ahead has found.
    pub unclosed_until: u64,
}

impl Lines {
    pub fn new(input: Input) -> Lines {
        let (bytes, put_back) = Default::default();
        let has_gbk = input.head.split(|byte| b"\r\n".contains(byte)).rev().skip(1).any(proves_gbk);
        Lines {
            has_gbk,
            unclosed_until: 0,
            input,
            bytes,
            put_back,
            count: 0,
            consumed: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut Line) -> Result<bool, FileError> {
        if let Some(next) = self.put_back.pop_front() {
            *line = next;
            return Ok(true);
        }
        if !self.read_bytes().map_err(|cause| self.input.failure(cause))? {
            return Ok(false);
        }
        self.count += 1;
        line.number = self.count;
        line.too_long = self.bytes.len() > MAX_LINE_BYTES;
        line.text.clear();
        if line.too_long {
            line.text.push_str(&String::from_utf8_lossy(&self.bytes[..KEPT_BYTES]));
            line.text.push('…');
        } else {
            let text = if self.bytes.is_ascii() {
                decode(&self.bytes)
            } else {
                self.has_gbk = self.has_gbk || proves_gbk(&self.bytes);
                self.has_gbk.then(|| disguised_gbk(&self.bytes)).flatten().unwrap_or_else(|| decode(&self.bytes))
            };
            // Files that were joined have a byte order mark in the middle, and old ones end in Ctrl-Z.
            line.text.push_str(text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A'));
        }
        Ok(true)
    }

    fn read_bytes(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        while !self.ended {
            let buffer = match self.input.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            self.ended = buffer.is_empty();
            let start = usize::from(std::mem::take(&mut self.after_carriage_return) && buffer.starts_with(b"\n"));
            let rest = &buffer[start..];
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let (content, ending) = rest.split_at(end.unwrap_or(rest.len()));
            let room = MAX_LINE_BYTES + 1 - self.bytes.len();
            self.bytes.extend_from_slice(&content[..content.len().min(room)]);
            self.after_carriage_return = ending == b"\r";
            let taken = start + content.len() + if ending.starts_with(b"\r\n") { 2 } else { ending.len().min(1) };
            self.input.reader.consume(taken);
            self.consumed += taken as u64;
            if end.is_some() {
                return Ok(true);
            }
        }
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
        self.input.size.is_none() && self.put_back.is_empty() && self.input.reader.buffer().is_empty()
    }

    /// How much of the input has been read, from 0 to 1.
    pub fn share_read(&self) -> Option<f64> {
        self.input.size.map(|size| (self.consumed as f64 / size.max(1) as f64).min(1.0))
    }
}

/// UTF-8 if the bytes are that, else GBK, else Western Windows.
///
/// It is decided line by line, because the first byte that tells may come a million lines in.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf8 = str::from_utf8(bytes).ok().map(Cow::Borrowed);
    utf8.or_else(|| as_gbk(bytes)).unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn as_gbk(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // Every common Chinese character is two bytes beyond ASCII, where an accented letter is one.
    let has_pair = bytes.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    has_pair.then(|| GB18030.decode_without_bom_handling_and_without_replacement(bytes))?
}

fn proves_gbk(line: &[u8]) -> bool {
    str::from_utf8(line).is_err() && as_gbk(line).is_some()
}

/// A short name in GBK is often valid UTF-8 too, where it reads as Greek or Hebrew letters.
/// Hanzi and the signs of arithmetic in that reading mean that it really is UTF-8.
fn disguised_gbk(line: &[u8]) -> Option<Cow<'_, str>> {
    let is_odd = |c: char| c.len_utf8() == 2 && !matches!(c, '×' | '÷' | '·');
    str::from_utf8(line).ok().filter(|text| text.contains(is_odd)).and_then(|_| as_gbk(line))
}

/// A bounded run of lines, to be worked on in parallel.
#[derive(Default)]
pub struct Block {
    text: String,
    pub spans: Vec<Span>,
}

pub struct Span {
    pub number: u64,
    pub too_long: bool,
    range: Range<usize>,
}

impl Block {
    pub fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    pub fn push(&mut self, line: &Line) {
        let start = self.text.len();
        self.text.push_str(&line.text);
        self.spans.push(Span { number: line.number, too_long: line.too_long, range: start..self.text.len() });
    }

    pub fn text(&self, span: &Span) -> &str {
        &self.text[span.range.clone()]
    }

    pub fn is_full(&self) -> bool {
        self.spans.len() >= BLOCK_LINES || self.text.len() >= BLOCK_BYTES
    }

    /// Whether to work on the block now, without reading more.
    pub fn is_ready(&self, lines: &Lines) -> bool {
        self.is_full() || !self.spans.is_empty() && lines.may_wait()
    }
}
