//! Rows of a CSV or TSV file, read by their header.
//!
//! The `csv` crate would forgive a stray quote by swallowing the rows after it, and would lose each row's
//! text as it was written. Here a row that is quoted wrongly is an error of its own.

use super::LineError;
use super::fields::{Fields, Role, Size, read_card_cell};
use super::loose::{is_blank, is_comment};
use crate::math::{Hand, TypedHand, read_target};

/// In order of preference: a header with tabs may well have commas and spaces in its names.
const DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '，', '；', ' '];

/// Why a row's cells can't be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quoting {
    /// The row may go on in the next line.
    Open,
    Broken,
}

/// The cells of a row, without their outer quotes.
struct Cells<'a> {
    rest: Option<&'a str>,
    delimiter: char,
}

fn cells(row: &str, delimiter: char) -> Cells<'_> {
    Cells { rest: Some(if delimiter == ' ' { row.trim() } else { row }), delimiter }
}

/// Splits at the quote that ends a quoted cell; `""` stands for a quote inside it.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some((&text[..at], &text[at + 1..]));
        }
        from = at + 2;
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Result<&'a str, Quoting>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.rest.take()?.trim_start_matches(' ');
        if let Some(quoted) = rest.strip_prefix('"') {
            let Some((cell, after)) = split_at_closing_quote(quoted) else { return Some(Err(Quoting::Open)) };
            let after = after.trim_start_matches(|c| c == ' ' && c != self.delimiter);
            self.rest = after.strip_prefix(self.delimiter);
            return Some(if after.is_empty() || self.rest.is_some() { Ok(cell) } else { Err(Quoting::Broken) });
        }
        // A list in brackets is one cell even where its writer forgot the quotes.
        let is_list =
            |end: &usize| rest[1..*end].bytes().all(|byte| byte.is_ascii_digit() || b", 'ATJQK".contains(&byte));
        let list_end = rest.starts_with('[').then(|| rest.bytes().take(80).position(|byte| byte == b']')).flatten();
        let from = list_end.filter(is_list).unwrap_or(0);
        let end = rest[from..].find(self.delimiter).map_or(rest.len(), |at| from + at);
        self.rest = rest[end..].strip_prefix(self.delimiter);
        Some(Ok(&rest[..end]))
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    header: String,
    delimiter: char,
    roles: Vec<Role>,
}

impl Table {
    fn new(header: &str, delimiter: char) -> Option<Table> {
        // A header may be written as a comment, but `#` alone names the column of row numbers.
        let names = header.strip_prefix("# ").filter(|_| delimiter == ' ').unwrap_or(header);
        let mut roles: Vec<Role> =
            cells(names, delimiter).map(|name| name.map(Role::of).ok()).collect::<Option<_>>()?;
        if roles.iter().filter(|&&role| role == Role::Card).count() < Hand::MIN_SIZE {
            roles.iter_mut().filter(|role| **role == Role::Card).for_each(|role| *role = Role::Other);
        }
        // Only after the cards' columns does a lone `t` stand for the target.
        let ends_in_t =
            cells(names, delimiter).flatten().last().is_some_and(|name| name.trim().eq_ignore_ascii_case("t"));
        if let [.., Role::Card, last] = &mut roles[..]
            && ends_in_t
        {
            *last = Role::Target;
        }
        (roles.len() > 1).then(|| Table { header: header.to_owned(), delimiter, roles })
    }

    /// The table under a line that has some of the names we know.
    pub fn named(header: &str) -> Option<Table> {
        let known = |table: &Table| {
            // Spaces divide a title too, so they count only under names that no title has.
            let counts = table.delimiter != ' ' || table.has(Role::Card) || table.is_spaced_hand_and_target();
            table.roles.iter().filter(|role| counts && !matches!(role, Role::Unnamed | Role::Other)).count()
        };
        let tables = DELIMITERS.iter().rev().filter_map(|&delimiter| Table::new(header, delimiter));
        tables.filter(|table| known(table) > 0).max_by_key(known)
    }

    /// The table under a line of unknown names, if this row shows where the hand is.
    pub fn unnamed(header: &str, row: &str, size: Size) -> Option<Table> {
        let tables = DELIMITERS.iter().filter(|&&sign| sign != ' ').filter_map(|&sign| Table::new(header, sign));
        let mut tables =
            tables.filter(|table| table.matches(row) && table.roles.iter().skip(1).any(|&role| role != Role::Unnamed));
        tables.find_map(|table| table.with_hand_found_in(row, size))
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Two columns lined up with spaces, which also set the cards apart.
    fn is_spaced_hand_and_target(&self) -> bool {
        self.delimiter == ' ' && self.roles == [Role::Hand, Role::Target]
    }

    /// The unknown columns that may be meant as the target, since none is and this row has a number in them.
    pub fn possible_targets(&self, row: &str) -> Vec<String> {
        let columns = cells(&self.header, self.delimiter).flatten().zip(cells(row, self.delimiter).flatten());
        let unread = columns.zip(&self.roles).filter(|&(_, &role)| role == Role::Other && !self.has(Role::Target));
        unread
            .filter(|((name, cell), _)| Role::of(name) == Role::Other && read_target(cell).is_ok())
            .map(|((name, _), _)| name.trim().to_owned())
            .collect()
    }

    pub fn names_the_hand(&self) -> bool {
        self.has(Role::Hand) || self.has(Role::Card)
    }

    /// Whether the row has a cell for each column, and no more.
    pub fn matches(&self, row: &str) -> bool {
        cells(row, self.delimiter).count() == self.roles.len()
    }

    /// Whether the supposed header could be a mere title above this line.
    pub fn may_be_title_of(&self, row: &str) -> bool {
        let has_numbers_beside_cards = self.has(Role::Target) || self.has(Role::Index);
        !row.contains(self.delimiter) || !has_numbers_beside_cards && !self.has(Role::Card) && !self.matches(row)
    }

    /// This table, or one that reads the row by finding the cells that the header doesn't name.
    pub fn fitted_to(&self, row: &str, size: Size) -> Option<Table> {
        if self.read(row, size).is_ok() { Some(self.clone()) } else { self.with_hand_found_in(row, size) }
    }

    /// Looks for one cell with a whole hand, or else for one run of cells with a card each.
    fn with_hand_found_in(&self, row: &str, size: Size) -> Option<Table> {
        let is_free = |role: Role| match role {
            // "Cards" may be a merged cell above four columns.
            Role::Hand | Role::Unnamed => self.has(Role::Hand),
            Role::Other => !self.names_the_hand(),
            Role::Card | Role::Target | Role::Index => false,
        };
        let guess = |(cell, &role): (Result<&str, Quoting>, &Role)| match cell {
            Ok(cell) if is_free(role) && matches!(read_card_cell(cell), Ok(Some(_))) => Role::Card,
            Ok(cell) if is_free(role) && cell.parse::<TypedHand>().is_ok() => Role::Hand,
            _ if role == Role::Target => role,
            _ => Role::Other,
        };
        let mut roles: Vec<Role> = cells(row, self.delimiter).zip(&self.roles).map(guess).collect();
        roles.extend(
            self.roles.iter().skip(roles.len()).map(|&role| if role == Role::Target { role } else { Role::Other }),
        );
        let hands = roles.iter().filter(|&&role| role == Role::Hand).count();
        let card_runs = roles.chunk_by(Role::eq).filter(|run| run[0] == Role::Card).count();
        if hands == 1 {
            roles.iter_mut().filter(|role| **role == Role::Card).for_each(|role| *role = Role::Other);
        } else if hands > 1 || card_runs != 1 || size == Size::Any {
            // With no size to go by, any column of numbers would pass for one more card.
            return None;
        }
        Some(Table { roles, ..self.clone() }).filter(|table| table.read(row, size).is_ok())
    }

    pub fn read(&self, row: &str, size: Size) -> Result<TypedHand, LineError> {
        if !self.names_the_hand() {
            return Err(LineError::UnnamedColumns);
        }
        let (mut fields, mut found) = (Fields::new(size), 0);
        if self.is_spaced_hand_and_target() {
            let (hand, target) = row.trim().rsplit_once(char::is_whitespace).unwrap_or((row, ""));
            fields.add_text(Role::Hand, hand.trim_end().trim_end_matches('='));
            fields.add_text(Role::Target, target);
            return fields.finish();
        }
        for (index, cell) in cells(row, self.delimiter).enumerate() {
            let cell = cell.or(Err(LineError::Quotes))?;
            found += 1;
            match self.roles.get(index) {
                Some(&role) => fields.add_text(role, cell),
                // Cells may have slipped sideways, and then the columns mean nothing.
                None if !cell.trim().is_empty()
                    && (self.has(Role::Card) || self.has(Role::Target) || read_card_cell(cell).is_ok()) =>
                {
                    let found = cells(row, self.delimiter).count();
                    return Err(LineError::CellCount { expected: self.roles.len(), found });
                }
                None => {}
            }
        }
        // A row that has lost a card would have its target taken for one.
        if self.roles.get(found..).is_some_and(|missing| missing.contains(&Role::Target)) && self.has(Role::Card) {
            return Err(LineError::CellCount { expected: self.roles.len(), found });
        }
        fields.finish().map_err(|error| if error == LineError::NoHand { LineError::EmptyCell } else { error })
    }

    /// Whether a line holds no row: it is blank, a comment, the rule of a Markdown table or the header again.
    pub fn passes_over(&self, line: &str) -> bool {
        let is_rule = self.delimiter == '|' && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '));
        is_blank(line) || is_rule || line == self.header || is_comment(line) && !self.is_row_numbered_with_hash(line)
    }

    pub fn is_row_numbered_with_hash(&self, line: &str) -> bool {
        matches!(line.as_bytes(), [b'#', b'0'..=b'9', ..])
            && !matches!(self.roles.first(), Some(Role::Hand | Role::Card))
            && self.matches(line)
    }

    /// Whether the line ends inside a quoted cell, as a cell with a line break does.
    pub fn ends_in_quotes(&self, line: &str) -> bool {
        line.contains('"') && cells(line, self.delimiter).last() == Some(Err(Quoting::Open))
    }

    /// Reads a line as the continuation of a quoted cell: whether it ends the row, or none if it can't be one.
    pub fn ends_row(&self, line: &str) -> Option<bool> {
        match cells(&format!("\"{line}"), self.delimiter).last()? {
            Ok(_) => Some(true),
            Err(Quoting::Open) => Some(false),
            Err(Quoting::Broken) => None,
        }
    }
}
