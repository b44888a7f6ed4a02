//! Writing a backup of all that was saved.

use std::io::{self, BufWriter, Write};

use super::result_row::ResultRow;
use super::{PlayerDb, PlayerError, facts};
use crate::records::Facts;
use crate::records::backup::{Counts, Writer};

/// So many are read and then the file is let go, well within the time that a save waits.
const ROUNDS_AT_ONCE: usize = 2000;

/// What one look at the file gives.
enum Part {
    /// Some rounds, and the `seq` of the last.
    Rounds(Vec<ResultRow>, i64),
    /// The last rounds, with those that wait, and the facts as they stood then.
    Rest(Vec<ResultRow>, Facts),
}

impl PlayerDb {
    /// The file is free while `out` is written to, so no save waits for it.
    pub fn back_up(&self, out: impl Write) -> Result<Counts, PlayerError> {
        let failed = |cause| PlayerError::Backup { cause };
        let mut writer = Writer::begin(BufWriter::with_capacity(1 << 16, out)).map_err(failed)?;
        let mut after = i64::MIN;
        loop {
            match self.part_after(after)? {
                Part::Rounds(rows, last) => {
                    add_rounds(&mut writer, &rows).map_err(failed)?;
                    after = last;
                }
                Part::Rest(rows, facts) => {
                    return add_rounds(&mut writer, &rows).and_then(|()| writer.finish(&facts)).map_err(failed);
                }
            }
        }
    }

    fn part_after(&self, seq: i64) -> Result<Part, PlayerError> {
        if !self.exists() {
            return Ok(Part::Rest(Vec::new(), Facts::default()));
        }
        let sql = format!("{} WHERE seq > ? ORDER BY seq LIMIT {ROUNDS_AT_ONCE}", ResultRow::SELECT);
        self.read(|file, mut saved| {
            let mut select = file.prepare(&sql)?;
            let rows = select.query_map([seq], |row| Ok((row.get::<_, i64>("seq")?, ResultRow::read(row))))?;
            let (numbers, rows): (Vec<i64>, Vec<_>) = rows.collect::<Result<_, _>>()?;
            let rows = rows.into_iter().flatten();
            if let Some(&last) = numbers.get(ROUNDS_AT_ONCE - 1) {
                return Ok(Part::Rounds(rows.collect(), last));
            }
            saved.facts.extend(facts::of_matches(file)?);
            Ok(Part::Rest(rows.chain(saved.waiting).collect(), saved.facts))
        })
    }
}

fn add_rounds(writer: &mut Writer<impl Write>, rows: &[ResultRow]) -> io::Result<()> {
    for row in rows {
        match row.to_wire() {
            Some(round) => writer.add_round(&round)?,
            None => log::warn!("Round {:?} is damaged, and is left out of the backup", row.id),
        }
    }
    Ok(())
}
