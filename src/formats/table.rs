//! Rows of a CSV or TSV file, read by their header.

use csv::StringRecord;

use super::cells::{DELIMITERS, SIGNS, cells};
use super::fields::{Fields, Record, read_card_cell};
use super::listed::read_hand;
use super::plain_line::{is_blank, is_comment};
use super::reading::{Reading, Role, Size, TargetFrom};
use super::{LineError, Notice};
use math24_core::math::Hand;

#[derive(Clone, Debug)]
pub struct Table {
    header: String,
    pub delimiter: char,
    /// A column without a name has its number.
    pub names: Vec<String>,
    roles: Vec<Role>,
    size: Size,
}

fn forget_cards(roles: &mut [Role]) {
    for role in roles.iter_mut().filter(|role| **role == Role::Card) {
        *role = Role::Other;
    }
}

impl Table {
    fn new(header: &str, delimiter: char, reading: &Reading) -> Option<Table> {
        // A header may be written as a comment, but `#` alone names the column of row numbers.
        let names = header.strip_prefix("# ").filter(|_| delimiter == ' ').unwrap_or(header);
        let written = cells(names, delimiter)?;
        let (mut names, mut roles) = (Vec::new(), Vec::new());
        for (written, place) in written.iter().map(str::trim).zip(1..) {
            let name = if written.is_empty() { format!("#{place}") } else { written.into() };
            roles.push(reading.named_role(&name).unwrap_or_else(|| reading.role(written)));
            names.push(name);
        }
        if roles.iter().filter(|&&role| role == Role::Card).count() < Hand::MIN_SIZE {
            forget_cards(&mut roles);
        }
        // Only after the cards' columns does a lone `t` stand for the target.
        let ends_in_t = matches!(names.last()?.as_str(), "t" | "T") && !matches!(reading.target, TargetFrom::Key(_));
        if ends_in_t && let [.., Role::Card, last @ Role::Other] = &mut roles[..] {
            *last = Role::Target;
        }
        let (header, size) = (header.to_owned(), reading.size);
        (roles.len() > 1).then_some(Table { header, delimiter, names, roles, size })
    }

    /// The table under a line that has some of the names we know.
    pub fn named(header: &str, reading: &Reading) -> Option<Table> {
        let known = |table: &Table| {
            // Spaces divide a title too, so they count only under names that no title has.
            let counts = table.delimiter != ' ' || table.has(Role::Card) || table.is_spaced_hand_and_target();
            table.roles.iter().filter(|role| counts && !matches!(role, Role::Unnamed | Role::Other)).count()
        };
        let tables = DELIMITERS.iter().rev().filter_map(|&delimiter| Table::new(header, delimiter, reading));
        tables.filter(|table| known(table) > 0).max_by_key(known)
    }

    /// The table under a line of unknown names, if this row shows where the hand is.
    pub fn unnamed(header: &str, row: &str, reading: &Reading) -> Option<Table> {
        let fits = |table: &Table| table.matches(row) && table.roles[1..].iter().any(|&role| role != Role::Unnamed);
        SIGNS.iter().find_map(|&sign| Table::new(header, sign, reading).filter(fits)?.with_hand_found_in(row))
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Two columns lined up with spaces, which also set the cards apart.
    fn is_spaced_hand_and_target(&self) -> bool {
        self.delimiter == ' ' && self.roles == [Role::Hand, Role::Target]
    }

    pub fn names_the_hand(&self) -> bool {
        self.has(Role::Hand) || self.has(Role::Card)
    }

    /// Whether the row has a cell for each column, and no more.
    pub fn matches(&self, row: &str) -> bool {
        cells(row, self.delimiter).is_some_and(|cells| cells.len() == self.roles.len())
    }

    /// Whether the supposed header could be a mere title above this line.
    pub fn may_be_title_of(&self, row: &str) -> bool {
        let has_numbers_beside_cards = self.has(Role::Target) || self.has(Role::Index);
        !row.contains(self.delimiter) || !has_numbers_beside_cards && !self.has(Role::Card) && !self.matches(row)
    }

    /// This table, or one that reads the row by finding the cells that the header doesn't name.
    pub fn fitted_to(&self, row: &str) -> Option<Table> {
        if self.read(row, self.size).hand.is_ok() { Some(self.clone()) } else { self.with_hand_found_in(row) }
    }

    /// Looks for one cell with a whole hand, or else for one run of cells with a card each.
    fn with_hand_found_in(&self, row: &str) -> Option<Table> {
        let cells = cells(row, self.delimiter)?;
        let mut cells = cells.iter();
        let guess = |&role: &Role| {
            let is_free = match role {
                // "Cards" may be a merged cell above four columns.
                Role::Hand | Role::Unnamed => self.has(Role::Hand),
                _ => role == Role::Other && !self.names_the_hand(),
            };
            match cells.next() {
                Some(cell) if is_free && matches!(read_card_cell(cell), Ok(Some(_))) => Role::Card,
                Some(cell) if is_free && self.size.check(read_hand(cell)).is_ok() => Role::Hand,
                _ if matches!(role, Role::Hand | Role::Card) => Role::Other,
                _ => role,
            }
        };
        let mut roles: Vec<Role> = self.roles.iter().map(guess).collect();
        let hands = roles.iter().filter(|&&role| role == Role::Hand).count();
        let card_runs = roles.chunk_by(Role::eq).filter(|run| run[0] == Role::Card).count();
        if hands == 1 {
            forget_cards(&mut roles);
        } else if hands > 1 || card_runs != 1 || !self.size.is_fixed() {
            // With no size to go by, any column of numbers would pass for one more card.
            return None;
        }
        Some(Table { roles, ..self.clone() }).filter(|table| table.read(row, self.size).hand.is_ok())
    }

    pub fn read(&self, row: &str, size: Size) -> Record<'static> {
        let cells = match self.cells_of(row) {
            Ok(cells) => cells,
            Err(error) => return Err(error).into(),
        };
        let (mut fields, mut answers, mut id) = (Fields::new(size), Vec::new(), None);
        for (at, cell) in cells.iter().enumerate() {
            let name = self.names.get(at).map_or("…", String::as_str);
            match self.roles.get(at).copied().unwrap_or(Role::Other) {
                // People start a sum in a spreadsheet with `=`.
                Role::Answer => answers.push(cell.strip_prefix('=').unwrap_or(cell).to_owned().into()),
                Role::Index if name.eq_ignore_ascii_case("id") => id = serde_json::value::to_raw_value(cell).ok(),
                // Programs number the rows in a first column without a name.
                Role::Unnamed if at == 0 => {}
                role => fields.add_text(name, role, cell),
            }
        }
        let record = fields.finish(Notice::Column);
        let hand = record.hand.map_err(|error| if error == LineError::NoHand { LineError::EmptyCell } else { error });
        Record { hand, answer: answers.pop().filter(|_| answers.is_empty()), id, ..record }
    }

    /// The row's cells. An answer that it leaves out at its end is empty.
    fn cells_of(&self, row: &str) -> Result<StringRecord, LineError> {
        if !self.names_the_hand() {
            return Err(LineError::UnnamedColumns);
        }
        if self.is_spaced_hand_and_target() {
            let (hand, target) = row.trim().rsplit_once(char::is_whitespace).unwrap_or((row, ""));
            return Ok(vec![hand, target].into());
        }
        let mut cells = cells(row, self.delimiter).ok_or(LineError::Quotes)?;
        let (expected, found) = (self.roles.len(), cells.len());
        // Cells may have slipped sideways, and then the columns mean nothing.
        let is_strict = [Role::Card, Role::Target, Role::Answer].into_iter().any(|role| self.has(role));
        let has_slipped = |cell: &str| !cell.trim().is_empty() && (is_strict || read_card_cell(cell).is_ok());
        // A row that has lost a card would have its target taken for one.
        let lacks_target = self.roles.iter().skip(found).any(|&role| role == Role::Target) && self.has(Role::Card);
        if lacks_target || cells.iter().skip(expected).any(has_slipped) {
            return Err(LineError::CellCount { expected, found });
        }
        if let Some(answer) = self.roles.iter().position(|&role| role == Role::Answer) {
            cells.extend((found..=answer).map(|_| ""));
        }
        Ok(cells)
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
}
