//! Works out from the top of a hand file which lines are titles, and whether a header describes the rest.

use super::FileError;
use super::fields::Size;
use super::lines::{Line, Lines};
use super::loose::{is_blank, is_comment, read_loose, resembles_hand};
use super::record::is_object;
use super::table::Table;

/// How many lines may go by without a hand before the rest is read as best we can.
const MAX_TOP_LINES: usize = 50;
const MAX_TITLE_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub struct Layout {
    /// None if each line stands on its own.
    pub table: Option<Table>,
    pub passed_over: PassedOver,
}

/// What was not read, and is named so that nobody takes it for read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassedOver {
    /// The lines above the first hand that were taken for titles, by number.
    pub titles: Vec<(u64, String)>,
    /// The names of the columns of numbers in a table that has no column for the target.
    pub columns: Vec<String>,
}

/// The lines read so far, none of which is a readable hand.
#[derive(Default)]
struct Top {
    lines: Vec<Line>,
    /// The best header so far, and its place in `lines`.
    header: Option<(usize, Table)>,
    /// The last comment, if it could be a header.
    commented_header: Option<Table>,
}

/// How the first hand was read.
enum Found {
    Loose,
    Row { header: Option<usize>, table: Table },
}

/// Reads up to the first hand, and leaves in `lines` all that must be answered.
pub fn find_layout(lines: &mut Lines, size: Size) -> Result<Layout, FileError> {
    let mut top = Top::default();
    let mut line = Line::default();
    let mut found = None;
    while found.is_none() && top.lines.len() < MAX_TOP_LINES && lines.read(&mut line)? {
        if is_blank(&line.text) || top.header.as_ref().is_some_and(|(_, table)| table.passes_over(&line.text)) {
            continue;
        }
        if top.lines.is_empty() && line.text.trim() == "{" {
            return Err(FileError::SpreadJson { line: line.number });
        }
        let is_row = top.commented_header.as_ref().is_some_and(|table| table.is_row_numbered_with_hash(&line.text));
        if top.header.is_none() && is_comment(&line.text) && !is_row {
            top.note_comment(&line);
            continue;
        }
        if let Some((_, table)) = &top.header {
            join_quoted_lines(table, &mut line, lines)?;
        }
        found = top.read_hand(&line.text, size);
        top.push(std::mem::take(&mut line), found.is_some());
    }
    let found = found.or_else(|| top.header.take().map(|(at, table)| Found::Row { header: Some(at), table }));
    let (header, table) = match found {
        Some(Found::Row { header, table }) => (header, Some(table)),
        Some(Found::Loose) => (None, None),
        None => {
            // With no hand below them, these are not titles.
            lines.put_back(top.lines);
            return Ok(Layout::default());
        }
    };
    let columns =
        table.iter().zip(top.lines.last()).flat_map(|(table, row)| table.possible_targets(&row.text)).collect();
    let (mut titles, mut rows) = (Vec::new(), Vec::new());
    let last = top.lines.len().saturating_sub(1);
    for (at, line) in top.lines.into_iter().enumerate().filter(|(at, _)| Some(*at) != header) {
        let is_row = at == last || header.is_some_and(|header| at > header) || !may_be_title(&line);
        if is_row { rows.push(line) } else { titles.push((line.number, line.text)) }
    }
    lines.put_back(rows);
    Ok(Layout { table, passed_over: PassedOver { titles, columns } })
}

fn may_be_title(line: &Line) -> bool {
    !line.too_long && line.text.len() <= MAX_TITLE_BYTES && !resembles_hand(&line.text)
}

impl Top {
    fn note_comment(&mut self, line: &Line) {
        let table = may_be_title(line).then(|| Table::named(&line.text)).flatten();
        self.commented_header = table.or(self.commented_header.take());
    }

    fn push(&mut self, line: Line, is_hand: bool) {
        if !is_hand
            && may_be_title(&line)
            && let Some(table) = Table::named(&line.text)
            && (table.names_the_hand() || self.header.is_none())
        {
            self.header = Some((self.lines.len(), table));
        }
        self.lines.push(line);
    }

    fn read_hand(&self, line: &str, size: Size) -> Option<Found> {
        let is_loose = || is_object(line) || read_loose(line, size).is_ok();
        if let Some((at, table)) = &self.header {
            return match table.fitted_to(line, size) {
                Some(table) => Some(Found::Row { header: Some(*at), table }),
                None => (table.may_be_title_of(line) && is_loose()).then_some(Found::Loose),
            };
        }
        let commented = self.commented_header.as_ref().filter(|table| table.matches(line));
        if let Some(table) = commented.and_then(|table| table.fitted_to(line, size)) {
            return Some(Found::Row { header: None, table });
        }
        if is_loose() {
            return Some(Found::Loose);
        }
        let mut headers = self.lines.iter().enumerate().take_while(|(_, line)| may_be_title(line));
        headers.find_map(|(at, header)| {
            Table::unnamed(&header.text, line, size).map(|table| Found::Row { header: Some(at), table })
        })
    }
}

/// Makes one line of a row that has line breaks inside a quoted cell.
/// A quote that is never closed spoils only its own line.
pub fn join_quoted_lines(table: &Table, row: &mut Line, lines: &mut Lines) -> Result<(), FileError> {
    const MAX_LINES_IN_ROW: usize = 1000;
    if row.too_long || row.number < lines.unclosed_until || !table.ends_in_quotes(&row.text) {
        return Ok(());
    }
    let mut following = Vec::new();
    let mut bytes = row.text.len();
    let mut next = Line::default();
    while following.len() < MAX_LINES_IN_ROW && bytes <= super::lines::MAX_LINE_BYTES && lines.read(&mut next)? {
        bytes += next.text.len() + 1;
        let ends_row = if next.too_long { None } else { table.ends_row(&next.text) };
        following.push(std::mem::take(&mut next));
        match ends_row {
            Some(true) => {
                row.text.extend(following.iter().flat_map(|line| [" ", &line.text]));
                return Ok(());
            }
            Some(false) => {}
            None => break,
        }
    }
    lines.unclosed_until = following.last().map_or(0, |last| last.number);
    lines.put_back(following);
    Ok(())
}
