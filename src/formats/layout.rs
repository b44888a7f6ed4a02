//! Works out from the top of a hand file which lines are titles, and whether a header describes the rest.

use super::FileError;
use super::answer_key::{is_answer, read_answer_key};
use super::cells::{SIGNS, cells};
use super::fields::Record;
use super::input::MAX_LINE_BYTES;
use super::json_record::{read_item, read_record};
use super::lines::{Line, Lines};
use super::plain_line::{is_blank, is_comment, is_object, read_plain_line, resembles_hand};
use super::reading::{Reading, Role, Size};
use super::table::Table;
use super::title::target_of;

/// How many lines may go by without a hand before the rest is read as best we can.
const MAX_TOP_LINES: usize = 50;
const MAX_TITLE_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub struct Layout {
    pub form: Form,
    pub has_hand: bool,
    /// The header isn't Unicode, and no word that we know shows that it was decoded rightly.
    pub may_be_garbled: bool,
    /// With the comments and the header, where those state a target.
    pub titles: Vec<Line>,
}

#[derive(Clone, Default)]
pub enum Form {
    /// Each line stands on its own, as a typed hand or a JSON object.
    #[default]
    Plain,
    /// Each line must be a JSON object.
    Objects,
    /// Each line is an item of a JSON list.
    Items,
    /// Each line has a hand and then its answers.
    AnswerKey,
    Table(Table),
}

impl Form {
    /// The cells of a row or the values of an object, each with its name.
    pub fn named_cells(&self, line: &str) -> Vec<(String, String)> {
        if let Form::Table(table) = self {
            let cells = cells(line, table.delimiter).unwrap_or_default();
            return table.names.iter().cloned().zip(cells.iter().map(String::from)).collect();
        }
        let object = serde_json::from_str::<serde_json::Map<_, _>>(line).unwrap_or_default();
        let filled = object.into_iter().filter(|(_, value)| !value.is_null());
        filled.map(|(name, value)| (name, value.as_str().map_or_else(|| value.to_string(), String::from))).collect()
    }

    pub fn read<'a>(&self, line: &'a str, reading: &Reading) -> Record<'a> {
        match self {
            Form::Table(table) => table.read(line, reading.size),
            Form::Objects | Form::Items if reading.named().next().is_some() => read_record(line, reading),
            Form::Objects | Form::Items => read_item(line, reading),
            Form::AnswerKey => read_answer_key(line, reading).unwrap_or_else(|| read_item(line, reading)),
            Form::Plain => match read_item(line, reading) {
                Record { hand: Err(error), id: None, .. } if !is_object(line) => {
                    read_answered(line, reading).unwrap_or(Err(error).into())
                }
                record => record,
            },
        }
    }
}

fn read_answered(line: &str, reading: &Reading) -> Option<Record<'static>> {
    is_answer(line)
        .then(|| read_answer_key(line, reading))?
        .filter(|record| record.answer.as_deref().is_some_and(is_answer))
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

/// The form in which the first hand was read, and the place of the header that it was read by.
type Found = (Form, Option<usize>);

/// Reads up to the first hand, and leaves in `lines` all that must be answered.
pub fn find_layout(lines: &mut Lines, reading: &Reading) -> Result<Layout, FileError> {
    let (mut top, mut titles, mut found) = (Top::default(), Vec::new(), None);
    let stands_alone = |line: &str| is_object(line) || read_plain_line(line, reading.size).is_ok();
    while found.is_none() && top.lines.len() < MAX_TOP_LINES {
        let Some(mut line) = lines.read()? else { break };
        if is_blank(&line.text) || top.header.as_ref().is_some_and(|(_, table)| table.passes_over(&line.text)) {
            continue;
        }
        let is_row = top.commented_header.as_ref().is_some_and(|table| table.is_row_numbered_with_hash(&line.text));
        if top.header.is_none() && is_comment(&line.text) && !is_row {
            let table = may_be_title(&line).then(|| Table::named(&line.text, reading)).flatten();
            top.commented_header = table.or(top.commented_header);
            titles.extend((states_target(&line) && titles.len() < MAX_TOP_LINES).then(|| line.clone()));
            continue;
        }
        match &top.header {
            Some((_, table)) => join_quoted_lines(table.delimiter, &mut line, lines, |_| false)?,
            None if stands_alone(&line.text) => {}
            None => SIGNS.iter().try_for_each(|&delimiter| {
                join_quoted_lines(delimiter, &mut line, lines, stands_alone).map(|()| lines.unclosed_until = 0)
            })?,
        }
        found = top.read_hand(&line.text, reading);
        top.push(line, found.is_some(), reading);
    }
    let has_hand = found.is_some();
    let (form, header) = found.or(top.header.map(|(at, table)| (Form::Table(table), Some(at)))).unwrap_or_default();
    let missing = match &form {
        Form::Table(table) => reading.missing(table.names.iter().map(String::as_str)),
        // The name of a lone column is a title to us.
        Form::Plain => reading.missing(top.lines.iter().map(|line| line.text.trim_matches(['"', ' ']))),
        Form::Objects | Form::Items | Form::AnswerKey => None,
    };
    if let Some(name) = missing.filter(|_| !top.lines.is_empty()) {
        return Err(FileError::NoColumn(name));
    }
    // With no hand below them, lines are not titles. Nor are they among JSON answers, where each gets its verdict.
    let are_rows_from = match form {
        Form::Objects if reading.size == Size::Answered => 0,
        _ => header.unwrap_or(if has_hand { top.lines.len() - 1 } else { 0 }),
    };
    let is_proof = |name: &String| !name.is_ascii() && Role::of(name) != Role::Other;
    let may_be_garbled = header.is_some_and(|at| top.lines[at].suspect.is_some())
        && matches!(&form, Form::Table(table) if !table.names.iter().any(is_proof));
    let mut rows = Vec::new();
    for (at, line) in top.lines.into_iter().enumerate() {
        if Some(at) == header {
            let has_column = matches!(&form, Form::Table(table) if table.has(Role::Target));
            titles.extend((!has_column && states_target(&line)).then_some(line));
        } else if at >= are_rows_from || !may_be_title(&line) {
            rows.push(line);
        } else {
            titles.push(line);
        }
    }
    titles.sort_by_key(|title| title.number);
    lines.put_back(rows);
    Ok(Layout { form, has_hand, may_be_garbled, titles })
}

fn may_be_title(line: &Line) -> bool {
    !line.too_long && line.text.len() <= MAX_TITLE_BYTES && !resembles_hand(&line.text)
}

pub fn states_target(line: &Line) -> bool {
    may_be_title(line) && target_of(line).is_some()
}

impl Top {
    fn push(&mut self, line: Line, is_hand: bool, reading: &Reading) {
        if !is_hand
            && may_be_title(&line)
            && let Some(table) = Table::named(&line.text, reading)
            && (table.names_the_hand() || self.header.is_none() && !states_target(&line))
        {
            self.header = Some((self.lines.len(), table));
        }
        self.lines.push(line);
    }

    fn read_hand(&self, line: &str, reading: &Reading) -> Option<Found> {
        let plain = || {
            let is_json = reading.size == Size::Answered && line.trim_start().starts_with('{') || is_object(line);
            let is_strict = reading.size == Size::Answered || reading.named().next().is_some();
            let form = if is_json && is_strict { Form::Objects } else { Form::Plain };
            (is_json || read_item(line, reading).hand.is_ok()).then_some((form, None))
        };
        let key = || read_answered(line, reading).map(|_| (Form::AnswerKey, None));
        if let Some((at, table)) = &self.header {
            let fitted = table.fitted_to(line).map(|table| (Form::Table(table), Some(*at)));
            let is_title = !table.names_the_hand() && !table.has(Role::Target);
            return fitted.or_else(|| table.may_be_title_of(line).then(plain)?).or_else(|| is_title.then(key)?);
        }
        let commented = self.commented_header.as_ref().filter(|table| table.matches(line));
        let headers = self.lines.iter().enumerate().take_while(|(_, line)| may_be_title(line));
        let mut headers = headers.filter(|(_, line)| !states_target(line));
        let unnamed = |(at, it): (_, &Line)| Some((Form::Table(Table::unnamed(&it.text, line, reading)?), Some(at)));
        let commented = commented.and_then(|table| Some((Form::Table(table.fitted_to(line)?), None)));
        commented.or_else(plain).or_else(|| headers.find_map(unnamed)).or_else(key)
    }
}

/// Makes one line of a row that has line breaks inside a quoted cell.
/// A quote that is never closed spoils only its own line.
pub fn join_quoted_lines(
    delimiter: char,
    row: &mut Line,
    lines: &mut Lines,
    stands_alone: impl Fn(&str) -> bool,
) -> Result<(), FileError> {
    const MAX_LINES_IN_ROW: usize = 1000;
    let is_open = row.text.contains('"') && row.number >= lines.unclosed_until && cells(&row.text, delimiter).is_none();
    if row.too_long || !is_open {
        return Ok(());
    }
    let (mut following, mut bytes) = (Vec::new(), row.text.len());
    while following.len() < MAX_LINES_IN_ROW && bytes <= MAX_LINE_BYTES {
        let Some(next) = lines.read()? else { break };
        bytes += next.text.len() + 1;
        let is_apart = next.too_long || stands_alone(&next.text);
        let closes = next.text.contains('"') && cells(&format!("\"{}", next.text), delimiter).is_some();
        following.push(next);
        if is_apart || closes {
            let whole = following.iter().fold(row.text.clone(), |whole, line| whole + "\n" + &line.text);
            // A stray quote is closed by the one that opens a later cell, which then has text after it.
            let is_quoted =
                |cell: &str| !cell.contains('\n') || whole.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if is_apart || !cells(&whole, delimiter).is_some_and(|cells| cells.iter().all(is_quoted)) {
                break;
            }
            row.suspect = row.suspect.take().or(following.into_iter().find_map(|line| line.suspect));
            row.text = whole;
            return Ok(());
        }
    }
    lines.unclosed_until = following.last().map_or(0, |last| last.number);
    lines.put_back(following);
    Ok(())
}
