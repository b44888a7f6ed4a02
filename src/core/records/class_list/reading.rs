//! A list as a teacher pastes or keeps it. A line that might be something else than one pupil is refused.

use super::ClassList;
use crate::i18n::{Language, Message, Say, msg};
use crate::math::narrow;
use crate::records::Name;
use crate::records::class::{is_same_number, spelling};

const SEPARATORS: [char; 4] = [',', '，', ';', '；'];
/// The headings are among so many of the first rows.
const TOP_ROWS: usize = 5;
/// More than this, with spaces among them, are several names.
const MOST_HANZI_WITH_SPACES: usize = 4;

struct Row {
    line: u32,
    cells: Vec<String>,
}

/// A line, its number and its name, as they are written.
type Entry<'a> = (u32, &'a str, &'a str);

impl ClassList {
    pub fn read(text: &str) -> Result<ClassList, Message> {
        let mut rows = rows(text)?;
        let has_names = |row: &Row| !columns(&row.cells, msg!("classes-name-headings")).is_empty();
        let entries = match rows.iter().take(TOP_ROWS).position(has_names) {
            // Whatever stands above is a title.
            Some(top) => under_headings(&rows[top], &rows[top + 1..]),
            None => without_headings(&mut rows)?,
        };
        let mut pupils = Vec::<(String, Name)>::new();
        for (line, number, name) in entries {
            let is_remark = name.contains(['、', '：']) || name.contains(": ");
            let name = name.parse::<Name>().map_err(|why| msg!("classes-bad-name", line, why = why.message()))?;
            let is_number = number.is_empty() || number.chars().any(|c| narrow(c).is_ascii_alphanumeric());
            if is_remark || !is_number || name.as_str().chars().all(is_digit) {
                return Err(msg!("classes-not-one-pupil", line));
            }
            if pupils.first().is_some_and(|(first, _)| first.is_empty() != number.is_empty()) {
                return Err(msg!("classes-some-numbered", line));
            }
            let is_twice = |(other_number, other): &(String, Name)| match number {
                "" => spelling(other.as_str()) == spelling(name.as_str()),
                _ => is_same_number(other_number, number),
            };
            if pupils.iter().any(is_twice) {
                return Err(msg!("classes-twice", line));
            }
            pupils.push((number.into(), name));
        }
        if pupils.is_empty() { Err(msg!("classes-empty-list")) } else { Ok(ClassList(pupils)) }
    }
}

/// Those that aren't blank. Typed lines and pasted ones may be mixed, so each has its own separator.
fn rows(text: &str) -> Result<Vec<Row>, Message> {
    let first = text.lines().find(|line| line.contains('\t') || line.contains(SEPARATORS));
    let prefers_tabs = first.is_some_and(|line| line.contains('\t'));
    let mut tabbed = String::new();
    for line in text.lines() {
        let has_tabs = line.contains('\t') && (prefers_tabs || !line.contains(SEPARATORS));
        let separators: &[char] = if has_tabs { &['\t'] } else { &SEPARATORS };
        tabbed.extend(line.split(separators).map(|cell| cell.trim().replace('\t', " ") + "\t"));
        tabbed.push('\n');
    }
    let reader =
        csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).flexible(true).from_reader(tabbed.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records().flatten() {
        let line = record.position().map_or(0, |position| position.line() as u32);
        // Every line ends with an empty cell, unless a quotation has run on to the end.
        if record.iter().next_back() != Some("") {
            return Err(msg!("classes-open-quote", line));
        }
        let tidy = |cell: &str| cell.replace(SEPARATORS, " ").trim_start_matches('\'').trim().to_owned();
        let row = Row { line, cells: record.iter().map(tidy).collect() };
        rows.extend(Some(row).filter(|row| !row.filled().is_empty()));
    }
    Ok(rows)
}

impl Row {
    fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    fn words(&self) -> Vec<&str> {
        self.cells.iter().flat_map(|cell| cell.split_whitespace()).collect()
    }

    /// It names the class, or has headings with only spaces between them.
    fn is_title(&self) -> bool {
        let (words, text) = (self.words(), spelling(&self.cells.concat()));
        let has = |wanted| !columns(&words, wanted).is_empty();
        // In a title's words, # is any digit. A pupil's number before the surname Ban is no class.
        let text = text.replace(is_digit, "#");
        let after_number = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let is_there = |word: &String| match word.is_ascii() {
            true => words.iter().any(|it| spelling(it) == *word),
            false => after_number.contains(word.as_str()) || text.ends_with(word.as_str()),
        };
        in_any_language(msg!("classes-title-words")).iter().any(is_there)
            || has(msg!("classes-name-headings"))
                && (has(msg!("classes-number-headings")) || has(msg!("classes-sexes")))
    }
}

fn in_any_language(words: Message) -> Vec<String> {
    Language::ALL.map(|language| words.text(language)).join("|").split('|').map(spelling).collect()
}

/// Where the best of these words stands. The best come first.
fn columns(cells: &[impl AsRef<str>], words: Message) -> Vec<usize> {
    let places = |word: String| Vec::from_iter((0..cells.len()).filter(|&at| spelling(cells[at].as_ref()) == word));
    in_any_language(words).into_iter().map(places).find(|places| !places.is_empty()).unwrap_or_default()
}

/// A list that is meant for printing has its halves side by side, and its headings again on each page.
fn under_headings<'a>(headings: &Row, rows: &'a [Row]) -> Vec<Entry<'a>> {
    let names = columns(&headings.cells, msg!("classes-name-headings"));
    let numbers = columns(&headings.cells, msg!("classes-number-headings"));
    let mut entries = Vec::new();
    for (half, &name) in names.iter().enumerate() {
        for row in rows.iter().filter(|row| row.filled() != headings.filled()) {
            let at = |place: usize| row.cells.get(place).map_or("", String::as_str);
            let number = numbers.get(half).map_or("", |&place| at(place));
            if half == 0 || !number.is_empty() || !at(name).is_empty() {
                entries.push((row.line, number, at(name)));
            }
        }
    }
    entries
}

fn without_headings(rows: &mut [Row]) -> Result<Vec<Entry<'_>>, Message> {
    let titles = rows.iter().take_while(|row| row.is_title()).count();
    let rows = &mut rows[titles..];
    drop_sexes(rows);
    rows.iter().map(entry).collect()
}

/// Only if every line ends with one, since a Chinese name can end in the character for male.
fn drop_sexes(rows: &mut [Row]) {
    let sexes = in_any_language(msg!("classes-sexes"));
    if !rows.iter().all(|row| row.words().last().is_some_and(|word| sexes.contains(&spelling(word)))) {
        return;
    }
    for last in rows.iter_mut().filter_map(|row| row.cells.iter_mut().rfind(|cell| !cell.is_empty())) {
        last.truncate(last.trim_end_matches(|c: char| !c.is_whitespace()).trim_end().len());
    }
}

fn entry(row: &Row) -> Result<Entry<'_>, Message> {
    let line = row.line;
    match row.filled()[..] {
        [only] => match parts(only) {
            (number, name) if is_one_name(name) => Ok((line, number, name)),
            _ => Err(msg!("classes-not-one-pupil", line)),
        },
        [number, name] if number.contains(is_digit) && !name.chars().all(is_digit) => Ok((line, number, name)),
        [name, number] if number.contains(is_digit) => Ok((line, number, name)),
        _ => Err(msg!("classes-which-name", line)),
    }
}

fn is_digit(c: char) -> bool {
    narrow(c).is_ascii_digit()
}

/// The number and the name of `A7 Ann`, `7.Ann`, `(7)Ann` or `Ann 7`.
fn parts(cell: &str) -> (&str, &str) {
    let is_gap = |c: char| !c.is_alphanumeric();
    let cell = ["- ", "* ", "•"].iter().find_map(|bullet| cell.strip_prefix(bullet)).unwrap_or(cell).trim_start();
    let (first, rest) = cell.split_once(char::is_whitespace).unwrap_or_default();
    let first = first.trim_matches(is_gap);
    if first.is_ascii() && first.rsplit(is_gap).next().is_some_and(|end| end.contains(is_digit)) {
        return (first, rest.trim_start_matches(['.', '、', '-', ':', '：', ' ']));
    }
    let marks = in_any_language(msg!("classes-number-marks")).concat();
    let is_mark = |c| marks.contains(c);
    let bare = cell.trim_start_matches(['(', '（', '[']);
    let (number, name) = bare.split_at(bare.len() - bare.trim_start_matches(is_digit).len());
    match cell.rsplit_once(char::is_whitespace) {
        _ if !number.is_empty() => (number, name.trim_start_matches(is_mark).trim_start_matches(is_gap)),
        Some((name, last)) if last.chars().all(is_digit) => (last, name),
        _ => ("", cell),
    }
}

/// Not several, nor one with other columns, where only spaces stand between them.
fn is_one_name(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace());
    let [before @ .., last] = words.as_slice() else { return true };
    let hanzi = text.chars().filter(|c| ('\u{3400}'..='\u{9FFF}').contains(c)).count();
    let has_number = before.iter().any(|word| word.starts_with(is_digit))
        || last.starts_with(is_digit) && (hanzi > 0 || !last.chars().all(is_digit));
    let chinese_words = words.iter().filter(|word| !word.is_ascii()).count();
    !has_number && (chinese_words < 2 || hanzi <= MOST_HANZI_WITH_SPACES)
}
