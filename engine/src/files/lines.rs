//! Splits a text into numbered lines, in bounded memory, whatever its encoding and line endings.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, UTF_8};

use super::FileError;
use super::input::Input;

pub const MAX_LINE_BYTES: usize = 1 << 20;
/// What is kept of a line past the limit, to know it by.
const KEPT_BYTES: usize = 60;
/// The encoding is settled once the detector has seen this much.
const SAMPLE_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Counted from 1, as an editor shows it.
    pub number: u64,
    pub text: String,
    pub too_long: bool,
}

#[derive(Default)]
pub struct Lines {
    /// None at the end.
    input: Option<Input>,
    decoder: Decoder,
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
        Lines { decoder: Decoder::after(&input.head), input: Some(input), ..Lines::default() }
    }

    pub fn of(lines: Vec<Line>) -> Lines {
        Lines { count: lines.len() as u64, put_back: lines.into(), ..Lines::default() }
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut Line) -> Result<bool, FileError> {
        if let Some(next) = self.put_back.pop_front() {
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
        if line.too_long {
            line.text.push_str(&String::from_utf8_lossy(&self.bytes[..KEPT_BYTES]));
            line.text.push('…');
        } else {
            let text = self.decoder.decode(&self.bytes);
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
            None => Some(1.0 - self.put_back.len() as f64 / self.count.max(1) as f64),
        }
    }
}

/// Works line by line, because the first byte that isn't UTF-8 may come a million lines in.
#[derive(Default)]
pub struct Decoder {
    /// It is given the first lines that are not UTF-8.
    detector: Option<Box<EncodingDetector>>,
    sampled: usize,
    has_wide_characters: bool,
    encoding: Option<&'static Encoding>,
}

impl Decoder {
    /// A decoder that has seen the whole lines at the start of a text.
    pub fn after(head: &[u8]) -> Decoder {
        let mut decoder = Decoder::default();
        head.rsplit(|byte| b"\r\n".contains(byte)).skip(1).for_each(|line| drop(decoder.decode(line)));
        decoder
    }

    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        // A short Chinese name is often valid UTF-8 too, where it reads as Greek or Hebrew letters.
        let is_odd = |c: char| c.len_utf8() == 2 && !matches!(c, '×' | '÷' | '·');
        match str::from_utf8(bytes) {
            Ok(text) if !self.has_wide_characters || !text.contains(is_odd) => return text.into(),
            Err(_) if self.sampled < SAMPLE_BYTES => {
                self.detect(&bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(20)..])
            }
            _ => {}
        }
        self.encoding.unwrap_or(UTF_8).decode_without_bom_handling(bytes).0
    }

    fn detect(&mut self, bytes: &[u8]) {
        let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
        let detector = self.detector.get_or_insert_with(|| EncodingDetector::new(Iso2022JpDetection::Deny).into());
        detector.feed(sample, false);
        if sample.len() == bytes.len() {
            detector.feed(b"\n", false);
        }
        self.sampled += sample.len();
        self.has_wide_characters |= sample.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
        // A hand file has so few words that the detector needs to be told where to expect them from.
        let country: &[u8] = if self.has_wide_characters { b"cn" } else { b"fr" };
        let is_big5 = detector.guess(None, Utf8Detection::Deny) == BIG5;
        self.encoding = Some(if is_big5 { BIG5 } else { detector.guess(Some(country), Utf8Detection::Deny) });
    }
}
