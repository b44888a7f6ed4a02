//! Splits a text into numbered lines, in bounded memory, whatever its encoding and line endings.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::UTF_8;

use super::input::{Input, MAX_LINE_BYTES, detect_encoding};
use super::{FileError, LineError};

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
    /// In place of an input: a sheet's rows, or a JSON list's items.
    ready: Option<Box<dyn Iterator<Item = Line>>>,
    put_back: VecDeque<Line>,
    count: u64,
    consumed: u64,
    after_carriage_return: bool,
    /// No line before this one closes a quote that is open, as a look ahead has found.
    pub unclosed_until: u64,
}

impl Lines {
    pub fn new(input: Input) -> Lines {
        Lines { input: Some(input), ..Lines::default() }
    }

    pub fn of(lines: impl Iterator<Item = Line> + 'static) -> Lines {
        Lines { count: lines.size_hint().0 as u64, ready: Some(Box::new(lines)), ..Lines::default() }
    }

    /// None at the end.
    pub fn read(&mut self) -> Result<Option<Line>, FileError> {
        let ready = self.put_back.pop_front().or_else(|| self.ready.as_mut()?.next());
        let (None, Some(input)) = (&ready, &mut self.input) else { return Ok(ready) };
        let mut bytes = Vec::new();
        loop {
            let buffer = match input.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(input.failure(error)),
                Ok(buffer) => buffer,
            };
            let start = usize::from(self.after_carriage_return && buffer.starts_with(b"\n"));
            let end = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map(|length| start + length);
            let (content, ending) = buffer.split_at(end.unwrap_or(buffer.len()));
            bytes.extend_from_slice(&content[start..content.len().min(start + MAX_LINE_BYTES + 1 - bytes.len())]);
            self.after_carriage_return = ending == b"\r";
            let taken = content.len() + if ending.starts_with(b"\r\n") { 2 } else { ending.len().min(1) };
            input.reader.consume(taken);
            self.consumed += taken as u64;
            if end.is_some() || taken == 0 {
                self.count += 1;
                let line = (taken > 0 || !bytes.is_empty()).then(|| decode(self.count, &bytes, input));
                self.input.take_if(|_| taken == 0);
                return Ok(line);
            }
        }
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
        let left = self.ready.as_ref().map_or(0, |left| left.size_hint().0);
        let Some(input) = &self.input else { return Some(1.0 - left as f64 / self.count.max(1) as f64) };
        input.size.map(|size| (self.consumed as f64 / size.max(1) as f64).min(1.0))
    }
}

fn decode(number: u64, bytes: &[u8], input: &mut Input) -> Line {
    if input.encoding.is_none() && !bytes.is_ascii() {
        input.encoding = Some(detect_encoding(&[bytes, b"\n", input.reader.buffer()].concat()));
    }
    let (encoding, too_long) = (input.encoding.unwrap_or(UTF_8), bytes.len() > MAX_LINE_BYTES);
    let (text, is_malformed) = encoding.decode_without_bom_handling(bytes);
    let suspect = (is_malformed || encoding != UTF_8 && !text.is_ascii()).then(|| LineError::Encoding(encoding.name()));
    // Files that were joined have a byte order mark in the middle, and old ones end in Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A');
    Line { number, text: if too_long { format!("{text:.60}…") } else { text.into() }, too_long, suspect }
}
