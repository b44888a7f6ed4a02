//! A file that is one JSON array of hands.

use serde::de::IgnoredAny;

use super::FileError;
use super::input::Input;
use super::lines::{Decoder, Line, MAX_LINE_BYTES};
use super::listed::read_hand;

/// Tells an array of hands from a first line such as `[8, 9, 11, 5]`, `["8", "9", "J", "5"]` or `[Week 3]`.
pub fn starts_array(head: &[u8]) -> bool {
    let Some(rest) = head.trim_ascii_start().strip_prefix(b"[") else { return false };
    match rest.trim_ascii_start() {
        [b'[' | b'{' | b']', ..] => true,
        [b'"', text @ ..] => {
            let first = text.split(|&byte| byte == b'"').next().unwrap_or_default();
            first.contains(&b' ') || first.contains(&b',') || read_hand(&Decoder::after(head).decode(first)).is_ok()
        }
        _ => false,
    }
}

/// Gives the items one by one, each with the number of the line where it starts.
pub struct JsonArray {
    text: String,
    at: usize,
    line: u64,
    closed: bool,
}

impl JsonArray {
    pub fn new(mut input: Input) -> Result<JsonArray, FileError> {
        let bytes = input.read_whole()?.ok_or(FileError::ArrayTooLarge)?;
        let text = String::from_utf8(bytes).unwrap_or_else(|error| Decoder::after(&[]).decode(error.as_bytes()).into());
        let mut array = JsonArray { text, at: 0, line: 1, closed: false };
        array.take('[');
        array.closed = array.take(']');
        Ok(array)
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn advance(&mut self, bytes: usize) {
        self.line += self.rest().bytes().take(bytes).filter(|&byte| byte == b'\n').count() as u64;
        self.at += bytes;
    }

    /// Passes over blanks, and then over `sign` if it comes next.
    fn take(&mut self, sign: char) -> bool {
        self.skip_blanks();
        let found = self.rest().starts_with(sign);
        self.advance(usize::from(found));
        found
    }

    fn skip_blanks(&mut self) {
        self.advance(self.rest().len() - self.rest().trim_start().len());
    }

    /// Overwrites `item` with the next one, or returns false at the end.
    pub fn read(&mut self, item: &mut Line) -> Result<bool, FileError> {
        self.skip_blanks();
        let broken = |line| Err(FileError::BrokenArray { line });
        if self.closed {
            return if self.rest().is_empty() { Ok(false) } else { broken(self.line) };
        }
        let mut values = serde_json::Deserializer::from_str(self.rest()).into_iter::<IgnoredAny>();
        let length = match values.next() {
            Some(Ok(_)) => values.byte_offset(),
            Some(Err(error)) => return broken(self.line + error.line().saturating_sub(1) as u64),
            None => return broken(self.line),
        };
        item.number = self.line;
        item.too_long = length > MAX_LINE_BYTES;
        item.text.clear();
        for piece in if item.too_long { "…" } else { &self.rest()[..length] }.lines() {
            item.text.push_str(if item.text.is_empty() { "" } else { " " });
            item.text.push_str(piece.trim());
        }
        self.advance(length);
        self.closed = self.take(']');
        if self.closed || self.take(',') { Ok(true) } else { broken(self.line) }
    }

    pub fn share_read(&self) -> f64 {
        self.at as f64 / self.text.len() as f64
    }
}
