//! Finds rows in a damaged file by looking at every page, and knows them by their shape. SQLite reaches a row only
//! through the header, the schema and the pages above it, so one bad byte there would hide them all.
//!
//! The format is that of <https://sqlite.org/fileformat2.html>.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use rusqlite::types::Value::{self, Integer, Null, Text};
use serde::de::IgnoredAny;

use super::file::APPLICATION_ID;
use super::folder::{suffixed, unless_missing};
use super::result_row::ResultRow;
use super::upgrade::{self, Contents};
use crate::records::{Fact, Facts, Key};

/// What SQLite gives a new file. The header is asked too, but may be the damaged part.
const USUAL_PAGE_BYTES: usize = 4096;
const FILE_HEADER_BYTES: usize = 100;
const INDEX_BRANCH: u8 = 2;
const TABLE_BRANCH: u8 = 5;
const INDEX_LEAF: u8 = 10;

#[derive(Default)]
pub(super) struct Salvage {
    /// By their `seq`.
    pub results: BTreeMap<i64, ResultRow>,
    pub facts: Facts,
    /// The IDs in the index of rounds, which may outlast the rounds themselves.
    pub indexed: BTreeSet<String>,
    /// The file is shorter than its header says.
    pub is_cut_off: bool,
    /// No row of any kind was found.
    pub is_blank: bool,
    /// Reports lay beside such a file, not in it.
    pub is_version_1: bool,
    /// Something was found that only version 2 has.
    has_owners: bool,
    /// These two are read of version 1. Where a key comes twice, the first is the newer.
    pub identity: Option<String>,
    pub settings: Vec<(String, String)>,
}

impl Salvage {
    pub fn of(path: &Path) -> io::Result<Salvage> {
        let (journal, file) = (unless_missing(fs::read(suffixed(path, "-wal")))?, fs::read(path)?);
        let stated = number(&file, 16, 2).map(|size| if size == 1 { 1 << 16 } else { size });
        let other = stated.filter(|&size| size.is_power_of_two() && size >= 512 && size != USUAL_PAGE_BYTES);
        let mut salvage = Salvage::default();
        for size in [USUAL_PAGE_BYTES].into_iter().chain(other) {
            let before = Pages { size, by_number: (1..).zip(file.chunks(size)).collect() };
            let mut after = before.clone();
            after.by_number.extend(committed_pages(&journal, size));
            for &page in after.by_number.keys() {
                salvage.look_at(&after, page);
            }
            // The journal may be the damaged part, so the pages that it replaces count too.
            for page in committed_pages(&journal, size).into_keys() {
                salvage.look_at(&before, page);
            }
        }
        if salvage.results.is_empty() && number(&file, 68, 4) != Some(APPLICATION_ID as usize) {
            // Any two texts look like a setting, also in another program's database.
            (salvage.settings, salvage.facts, salvage.indexed) = Default::default();
        }
        salvage.is_blank =
            salvage.results.is_empty() && salvage.settings.is_empty() && salvage.facts == Facts::default();
        let has_log = !journal.is_empty();
        let stated_bytes = stated.zip(number(&file, 28, 4)).map(|(size, pages)| size.saturating_mul(pages));
        salvage.is_cut_off = !has_log && stated_bytes.is_some_and(|bytes| bytes > file.len());
        // The upgrade joins players by their names, which must never happen to a later file that has lost its facts.
        let is_upgraded = salvage.has_owners || (number(&file, 60, 4) == Some(2) && salvage.settings.is_empty());
        salvage.is_version_1 = salvage.facts == Facts::default() && !is_upgraded;
        if salvage.is_version_1 {
            let Contents { results, facts } = upgrade::salvaged(&salvage).map_err(io::Error::other)?;
            (salvage.results, salvage.facts) = (results.into_iter().collect(), facts.into_iter().collect());
        }
        Ok(salvage)
    }

    fn look_at(&mut self, pages: &Pages<'_>, page: usize) {
        for (rowid, values) in pages.rows(page) {
            match (rowid, values.as_slice()) {
                (None, [Text(key), Text(value)]) => self.settings.push((key.clone(), value.clone())),
                (None, [Text(key), value @ (Text(_) | Null), Integer(set_ms)]) if key.contains('/') => {
                    let value = if let Text(value) = value { Some(value.clone()) } else { None };
                    self.facts.learn(Fact { key: Key(key.clone()), value, set_ms: *set_ms });
                }
                (None, [Text(id), Integer(_)]) => _ = self.indexed.insert(id.clone()),
                // Of the index of owners. Version 1 had a like one of hands, which are shorter or have spaces.
                (None, [Text(id), Integer(_), Integer(_)]) if id.len() == 32 && !id.contains(' ') => {
                    self.has_owners = true
                }
                (Some(1), [Text(id)]) if id.len() == 32 => self.identity = Some(id.clone()),
                (Some(seq), _) if let Some(result) = result(&values) => _ = self.results.entry(seq).or_insert(result),
                _ => {}
            }
        }
    }
}

fn result(values: &[Value]) -> Option<ResultRow> {
    let [Null, Text(id), Integer(finished_ms), Text(player), Text(round), _, _, _, _, origin] = values else {
        return None;
    };
    serde_json::from_str::<IgnoredAny>(round).ok()?;
    let origin = if let Integer(origin) = *origin { Some(origin) } else { None };
    Some(ResultRow { id: id.clone(), finished_ms: *finished_ms, player: player.clone(), round: round.clone(), origin })
}

/// The latest version of each page in a write-ahead log, up to its last commit.
fn committed_pages(journal: &[u8], size: usize) -> BTreeMap<usize, &[u8]> {
    let Some((header, frames)) = journal.split_at_checked(32) else { return BTreeMap::new() };
    // Frames with another salt are left over from before the log started again.
    let mut frames = Vec::from_iter(frames.chunks_exact(24 + size).filter(|frame| frame[8..16] == header[16..24]));
    frames.truncate(frames.iter().rposition(|frame| frame[4..8] != [0; 4]).map_or(0, |last| last + 1));
    frames.into_iter().filter_map(|frame| Some((number(frame, 0, 4)?, &frame[24..]))).collect()
}

#[derive(Clone)]
struct Pages<'a> {
    size: usize,
    by_number: BTreeMap<usize, &'a [u8]>,
}

impl Pages<'_> {
    /// The rows that can be read on a page, with their rowids if they are a table's.
    fn rows(&self, page: usize) -> Vec<(Option<i64>, Vec<Value>)> {
        let bytes = self.by_number.get(&page).copied().unwrap_or_default();
        let header = bytes.get(if page == 1 { FILE_HEADER_BYTES } else { 0 }..).unwrap_or_default();
        // A page of no known kind may be a table's leaf whose first byte is damaged.
        let (is_table, header_bytes, child_bytes) = match header.first() {
            None | Some(&TABLE_BRANCH) => return Vec::new(),
            Some(&INDEX_BRANCH) => (false, 12, 4),
            Some(&INDEX_LEAF) => (false, 8, 0),
            Some(_) => (true, 8, 0),
        };
        let cells = 0..number(header, 3, 2).unwrap_or(0);
        let starts = cells.map_while(|cell| number(header, header_bytes + 2 * cell, 2));
        starts.filter_map(|start| self.row(bytes.get(start + child_bytes..)?, is_table)).collect()
    }

    fn row(&self, mut cell: &[u8], is_table: bool) -> Option<(Option<i64>, Vec<Value>)> {
        let length = usize::try_from(varint(&mut cell)?).ok()?;
        let rowid = if is_table { Some(varint(&mut cell)?) } else { None };
        let on_page = self.bytes_on_page(length, is_table);
        let mut payload = cell.get(..on_page)?.to_vec();
        let (mut next, mut pages_left) = (number(cell, on_page, 4), self.by_number.len());
        while payload.len() < length {
            // Damage can lead the chain in a circle.
            pages_left = pages_left.checked_sub(1)?;
            let overflow = self.by_number.get(&next?)?;
            payload.extend(overflow.get(4..)?.iter().take(length - payload.len()));
            next = number(overflow, 0, 4);
        }
        Some((rowid, values(&payload)?))
    }

    /// How much of a row lies on its own page. The rest is in a chain of others.
    fn bytes_on_page(&self, length: usize, is_table: bool) -> usize {
        let share = |of_255: usize| (self.size - 12) * of_255 / 255 - 23;
        let (least, most) = (share(32), if is_table { self.size - 35 } else { share(64) });
        if length <= most {
            return length;
        }
        Some(least + (length - least) % (self.size - 4)).filter(|&bytes| bytes <= most).unwrap_or(least)
    }
}

/// The columns of a row, if they are all of the kinds that the file has.
fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let mut rest = payload;
    let header_bytes = usize::try_from(varint(&mut rest)?).ok()?;
    let (mut kinds, mut body) = (payload.get(payload.len() - rest.len()..header_bytes)?, &payload[header_bytes..]);
    let mut values = Vec::new();
    while !kinds.is_empty() {
        values.push(match usize::try_from(varint(&mut kinds)?).ok()? {
            0 => Null,
            kind @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?;
                let sign = i64::from(bytes[0].cast_signed() >> 7);
                Integer(bytes.iter().fold(sign, |number, &byte| number << 8 | i64::from(byte)))
            }
            kind @ 8..=9 => Integer(kind as i64 - 8),
            kind @ 13.. if kind % 2 == 1 => Text(str::from_utf8(body.split_off(..(kind - 13) / 2)?).ok()?.into()),
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

fn varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | i64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | i64::from(*bytes.split_off_first()?))
}

/// Big-endian.
pub(super) fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..at + length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
