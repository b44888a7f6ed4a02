//! A class's list as a teacher pastes or keeps it, and what it changes in the class.

use super::class::spelling;
use super::{Class, ClassMember, Name, PupilId};
use crate::i18n::{Language, Message, Say, msg};
use crate::math::narrow;

/// Each pupil's number, which may be empty, and name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList(pub Vec<(String, Name)>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListChange {
    pub pupils: Vec<ClassMember>,
    /// As they were. Their numbers have other names now.
    pub renamed: Vec<ClassMember>,
    pub missing: Vec<ClassMember>,
}

struct Columns {
    name: usize,
    number: Option<usize>,
}

fn cells(line: &str) -> Vec<&str> {
    let cells = line.split(|c| matches!(narrow(c), '\t' | ',' | ';'));
    cells.map(|cell| cell.trim().trim_matches('"').trim_start_matches('\'').trim()).collect()
}

/// The first of the cells that is one of these words, of which the best come first.
fn column(cells: &[&str], words: Message) -> Option<usize> {
    let words = Language::ALL.map(|language| words.text(language)).join("|");
    words.split('|').find_map(|word| cells.iter().position(|cell| spelling(cell) == spelling(word)))
}

fn has_digit(text: &str) -> bool {
    text.chars().any(|c| narrow(c).is_ascii_digit())
}

/// `7 Ann`, `7.Ann` or `Ann 7`
fn parts(cell: &str) -> (&str, &str) {
    let is_digit = |c| narrow(c).is_ascii_digit();
    let is_gap = |c: char| !c.is_alphanumeric();
    match (cell.split_once(char::is_whitespace), cell.rsplit_once(char::is_whitespace)) {
        (Some((first, name)), _) if has_digit(first) && first.is_ascii() => (first.trim_matches(is_gap), name),
        (_, Some((name, last))) if last.chars().all(is_digit) => (last, name),
        _ => {
            let name = cell.trim_start_matches(is_digit);
            (&cell[..cell.len() - name.len()], name.trim_start_matches(is_gap))
        }
    }
}

/// `None` if more than one cell might be the name.
fn number_and_name<'a>(cells: &[&'a str], columns: Option<&Columns>) -> Option<(&'a str, &'a str)> {
    if let Some(&Columns { name, number }) = columns {
        let at = |place| cells.get(place).copied().unwrap_or_default();
        return Some((number.map_or("", at), at(name)));
    }
    match Vec::from_iter(cells.iter().copied().filter(|cell| !cell.is_empty()))[..] {
        [only] => Some(parts(only)),
        [number, name] if has_digit(number) => Some((number, name)),
        [name, number] if has_digit(number) => Some((number, name)),
        _ => None,
    }
}

impl ClassList {
    /// Whatever stands above a line of headings is a title.
    pub fn read(text: &str) -> Result<ClassList, Message> {
        let lines = text.lines().map(cells).zip(1_u32..).filter(|(cells, _)| cells.iter().any(|it| !it.is_empty()));
        let lines = Vec::from_iter(lines);
        let headings = lines.iter().zip(1..).take(5).find_map(|((cells, _), after)| {
            let name = column(cells, msg!("classes-name-headings"))?;
            Some((Columns { name, number: column(cells, msg!("classes-number-headings")) }, after))
        });
        let (columns, first) = headings.map_or((None, 0), |(columns, after)| (Some(columns), after));
        let mut pupils = Vec::<(String, Name)>::new();
        for &(ref cells, line) in &lines[first..] {
            let (number, name) = number_and_name(cells, columns.as_ref()).ok_or(msg!("classes-which-name", line))?;
            let name = name.parse::<Name>().map_err(|why| msg!("classes-bad-name", line, why = why.message()))?;
            if pupils.first().is_some_and(|(first, _)| first.is_empty() != number.is_empty()) {
                return Err(msg!("classes-some-numbered", line));
            }
            let is_twice = |(other_number, other): &(String, Name)| match number {
                "" => spelling(other.as_str()) == spelling(name.as_str()),
                _ => other_number == number,
            };
            if pupils.iter().any(is_twice) {
                return Err(msg!("classes-twice", line));
            }
            pupils.push((number.into(), name));
        }
        if pupils.is_empty() { Err(msg!("classes-empty-list")) } else { Ok(ClassList(pupils)) }
    }

    /// A pupil stays who she was if her name does, or else her number.
    pub fn change(&self, class: &Class, mut new_id: impl FnMut() -> PupilId) -> ListChange {
        let mut change = ListChange { missing: class.pupils.clone(), ..ListChange::default() };
        let mut known = vec![None; self.0.len()];
        for (by_number, by_name) in [(true, true), (false, true), (true, false)] {
            for ((number, name), known) in self.0.iter().zip(&mut known).filter(|(_, known)| known.is_none()) {
                let is_her = |pupil: &ClassMember| {
                    (!by_number || (pupil.number == *number && !number.is_empty()))
                        && (!by_name || spelling(pupil.name.as_str()) == spelling(name.as_str()))
                };
                let Some(place) = change.missing.iter().position(is_her) else { continue };
                let pupil = change.missing.remove(place);
                *known = Some(pupil.id.clone());
                change.renamed.extend((!by_name).then_some(pupil));
            }
        }
        for (((number, name), known), place) in self.0.iter().cloned().zip(known).zip(0..) {
            change.pupils.push(ClassMember { id: known.unwrap_or_else(&mut new_id), number, name, place });
        }
        change
    }
}
