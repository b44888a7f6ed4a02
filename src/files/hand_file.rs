//! A file of hands in any of its forms, read a block at a time.

use rayon::prelude::*;

use super::fields::Size;
use super::input::Input;
use super::json_array::{JsonArray, starts_array};
use super::layout::{Layout, PassedOver, find_layout, join_quoted_lines};
use super::lines::{Block, Line, Lines};
use super::loose::{is_blank, is_comment, read_loose};
use super::table::Table;
use super::{FileError, LineError};
use crate::math::TypedHand;

/// Lines that one task takes at least; fewer would cost more to hand over than to read.
pub(super) const LINES_PER_TASK: usize = 256;

/// A line that should hold a hand.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    pub line: u64,
    /// As it was written.
    pub text: &'a str,
    pub hand: Result<TypedHand, LineError>,
}

enum Items {
    Lines(Lines),
    Array(JsonArray),
}

pub struct HandFile {
    items: Items,
    table: Option<Table>,
    size: Size,
    block: Block,
    pub passed_over: PassedOver,
}

impl HandFile {
    pub fn new(input: Input, size: Size) -> Result<HandFile, FileError> {
        let block = Block::default();
        if starts_array(&input.head) {
            let items = Items::Array(JsonArray::new(input)?);
            return Ok(HandFile { items, table: None, size, block, passed_over: PassedOver::default() });
        }
        let mut lines = Lines::new(input);
        let Layout { table, passed_over } = find_layout(&mut lines, size)?;
        Ok(HandFile { items: Items::Lines(lines), table, size, block, passed_over })
    }

    /// Moves on to the next block of lines, or returns false at the end.
    pub fn advance(&mut self) -> Result<bool, FileError> {
        self.block.clear();
        let mut line = Line::default();
        match &mut self.items {
            Items::Array(array) => {
                while !self.block.is_full() && array.read(&mut line)? {
                    self.block.push(&line);
                }
            }
            Items::Lines(lines) => {
                while !self.block.is_ready(lines) && lines.read(&mut line)? {
                    match &self.table {
                        _ if line.too_long => {}
                        Some(table) if table.passes_over(&line.text) => continue,
                        Some(table) => join_quoted_lines(table, &mut line, lines)?,
                        None if is_blank(&line.text) || is_comment(&line.text) => continue,
                        None => {}
                    }
                    self.block.push(&line);
                }
            }
        }
        Ok(!self.block.spans.is_empty())
    }

    /// The current block's hands, in order.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let HandFile { block, table, size, .. } = self;
        let entries = block.spans.par_iter().with_min_len(LINES_PER_TASK).map(|span| {
            let text = block.text(span);
            let hand = match table {
                _ if span.too_long => Err(LineError::TooLong),
                Some(table) => table.read(text, *size),
                None => read_loose(text, *size),
            };
            Entry { line: span.number, text, hand }
        });
        entries.collect()
    }

    /// How much of the input lies before the next block, from 0 to 1.
    pub fn share_read(&self) -> Option<f64> {
        match &self.items {
            Items::Lines(lines) => lines.share_read(),
            Items::Array(array) => Some(array.share_read()),
        }
    }
}
