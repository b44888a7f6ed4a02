//! Adding what a backup or another `player.db` holds, in one transaction.

use std::collections::{BTreeSet, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::result_row::ResultRow;
use super::{PlayerDb, PlayerError, exchange, facts, upgrade};
use crate::i18n::{Say, msg, with_messages};
use crate::records::backup::{Backup, BackupError, Counts, Restored, additions, described_players, unfinished_game};
use crate::records::{Fact, Facts, PlayerId};

const SQLITE: &[u8] = b"SQLite format 3\0";
/// Enough to tell a backup from a film before reading all of it.
const HEAD_BYTES: u64 = 4096;

with_messages! {
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum RestoreError {
        Read { path: PathBuf, cause: io::Error } => msg!("cannot-read", path, cause),
        Unusable { path: PathBuf, cause: BackupError } => msg!("backup-cannot-restore", path, cause),
        /// It is damaged, or another program's.
        Database { path: PathBuf } => msg!("backup-cannot-restore", path, cause = msg!("backup-unsound-database")),
        #[error(transparent)]
        Player(#[from] cause: PlayerError) => cause.message(),
    }
}

impl PlayerDb {
    /// Takes a backup, or a `player.db` of any release or its folder, and leaves that as it is. It only adds.
    pub fn restore(&self, path: &Path) -> Result<Restored, RestoreError> {
        let path = if path.is_dir() { path.join("player.db") } else { path.into() };
        let unreadable = |cause| RestoreError::Read { path: path.clone(), cause };
        let mut file = File::open(&path).map_err(unreadable)?;
        let head = read_head(&mut file).map_err(unreadable)?;
        if !head.starts_with(SQLITE) {
            return self.restore_backup(head.chain(file), &path);
        }
        drop(file);
        let contents = upgrade::contents(&path).map_err(|error| match error {
            PlayerError::Newer { path } => RestoreError::Unusable { path, cause: BackupError::Newer },
            error if error.suggests_damage() => RestoreError::Database { path },
            error => error.into(),
        })?;
        let rounds = contents.results.into_iter().map(|(_, row)| ResultRow { origin: None, ..row });
        self.add(&Vec::from_iter(rounds), &Facts::from_iter(contents.facts))
    }

    /// The name is for its errors.
    pub fn restore_backup(&self, mut input: impl Read, name: &Path) -> Result<Restored, RestoreError> {
        let unreadable = |cause| RestoreError::Read { path: name.into(), cause };
        let unusable = |cause| RestoreError::Unusable { path: name.into(), cause };
        let mut bytes = read_head(&mut input).map_err(unreadable)?;
        if let Err(BackupError::Foreign) = Backup::read(&encoding_rs::UTF_8.decode(&bytes).0) {
            return Err(unusable(BackupError::Foreign));
        }
        input.read_to_end(&mut bytes).map_err(unreadable)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let Backup { rounds, facts } = Backup::read(&text).map_err(unusable)?;
        let rounds = rounds.into_iter().map(|json| ResultRow::from_wire(json, None)).collect::<Option<Vec<_>>>();
        self.add(&rounds.ok_or_else(|| unusable(BackupError::Altered))?, &facts)
    }

    fn add(&self, rounds: &[ResultRow], facts: &Facts) -> Result<Restored, RestoreError> {
        let mut players = described_players(facts);
        players.extend(rounds.iter().filter_map(ResultRow::owner));
        let round_ids = HashSet::from_iter(rounds.iter().map(|round| round.id.as_str()));
        let restored = self.write(|file| {
            let mut here = facts::all_but_matches(file)?;
            here.extend(facts::of_matches(file)?);
            let players_here = players_in(file, &here)?;
            let mut new = Facts::default();
            for fact in additions(facts, &players, &here, &players_here) {
                if !was_finished_since(file, &fact, &round_ids)? {
                    new.learn(fact);
                }
            }
            for fact in new.iter() {
                facts::learn(file, fact)?;
            }
            let mut new_rounds = 0;
            for round in rounds {
                new_rounds += usize::from(round.insert(file)?);
            }
            let has_changed = new_rounds > 0 || new != Facts::default();
            if has_changed {
                exchange::start_over(file)?;
            }
            let added = Counts::of(players.difference(&players_here), new_rounds, &new);
            Ok(Restored { added, has_changed })
        })?;
        log::info!("Restore: {}", restored.message());
        Ok(restored)
    }
}

fn read_head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head).map(|_| head)
}

fn players_in(file: &Connection, facts: &Facts) -> rusqlite::Result<BTreeSet<PlayerId>> {
    let mut players = described_players(facts);
    for owner in file.prepare("SELECT DISTINCT owner FROM results WHERE owner > ''")?.query_map([], |row| row.get(0))? {
        players.insert(PlayerId(owner?));
    }
    Ok(players)
}

/// Whether this is an unfinished game, and the file has a later round of its player and mode that the backup lacks.
/// That round may have come by sync, which says nothing of unfinished games.
fn was_finished_since(file: &Connection, fact: &Fact, in_backup: &HashSet<&str>) -> rusqlite::Result<bool> {
    let Some((player, mode)) = unfinished_game(&fact.key).filter(|_| fact.value.is_some()) else { return Ok(false) };
    let mut later = file.prepare_cached("SELECT id FROM results WHERE owner = ? AND finished_ms > ? AND mode = ?")?;
    for id in later.query_map((&player.0, fact.set_ms, mode), |row| row.get::<_, String>(0))? {
        if !in_backup.contains(id?.as_str()) {
            return Ok(true);
        }
    }
    Ok(false)
}
