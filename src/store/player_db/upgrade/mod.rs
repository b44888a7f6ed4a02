//! From version 1 of the file, in which a name could decide whose a round was and two folders held the rest.
//!
//! It all happens in the transaction that migrates the file. The folders are removed only after that, and taking them
//! in twice does no harm, so a kill at any point loses nothing. Its facts are stamped 0, so any later choice stands.

mod owners;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::folder::{files_in, json_files, suffixed};
use super::result_row::ResultRow;
use super::salvage::Salvage;
use super::spool::Spool;
use super::{PlayerError, facts, file};
use crate::math::{HouseRules, Rank};
use crate::records::backup::unfinished_game;
use crate::records::fact::about::{HOUSE_RULES, PICTURE};
use crate::records::{Fact, Key, MatchReport, PlayerId, unfinished_name};
use owners::Players;

pub(super) type Settings = BTreeMap<String, String>;

/// Holds the ID of the player whose settings and unfinished games had no ID in their keys.
const FIRST_PLAYER: &str = "first-player";

/// All that a file holds, as the latest version has it.
#[derive(Default)]
pub(super) struct Contents {
    /// With their `seq`.
    pub results: Vec<(i64, ResultRow)>,
    pub facts: Vec<Fact>,
}

impl Contents {
    pub(super) fn of(file: &Connection) -> rusqlite::Result<Contents> {
        let mut select = file.prepare(&format!("{} ORDER BY seq", ResultRow::SELECT))?;
        let rows = select.query_map([], |row| Ok(row.get("seq").ok().zip(ResultRow::read(row))))?;
        Ok(Contents {
            results: rows.filter_map(Result::transpose).collect::<Result<_, _>>()?,
            facts: facts::all_but_matches(file)?.into_iter().chain(facts::of_matches(file)?).collect(),
        })
    }
}

/// Of a `player.db` of any release and what lies beside it, none of which is changed.
pub(super) fn contents(path: &Path) -> Result<Contents, PlayerError> {
    let copy = file::copy_without_writing(path)?;
    let read = || Spool::read(path).apply(&copy).and_then(|()| Contents::of(&copy));
    read().map_err(PlayerError::database(path))
}

/// Of the rows that were found in a damaged file of version 1.
pub(super) fn salvaged(salvage: &Salvage) -> rusqlite::Result<Contents> {
    let mut file = Connection::open_in_memory()?;
    file.execute_batch(file::MIGRATIONS[0])?;
    file.pragma_update(None, "user_version", 1)?;
    file.pragma_update(None, "application_id", file::APPLICATION_ID)?;
    file.execute("UPDATE identity SET id = coalesce(?, id)", [&salvage.identity])?;
    for (&seq, result) in &salvage.results {
        result.insert_from(&file, seq)?;
    }
    for (key, value) in &salvage.settings {
        file.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", [key, value])?;
    }
    file::migrate(&mut file, None)?;
    let mut contents = Contents::of(&file)?;
    // The upgrade makes up a picture for a player whose own is lost, and that would hide the loss.
    let is_described = |id: &PlayerId| salvage.settings.iter().any(|(_, profile)| profile.contains(&id.0));
    let undescribed = salvage.results.values().filter_map(ResultRow::owner).filter(|id| !is_described(id));
    let made_up = BTreeSet::from_iter(undescribed.map(|id| Key::of(&id, PICTURE)));
    contents.facts.retain(|fact| !made_up.contains(&fact.key));
    Ok(contents)
}

/// A new file that takes the place of a damaged one takes in the old folders before the rescue says who came first.
pub(super) fn hand_games_to_first_player(file: &Connection) -> rusqlite::Result<()> {
    let first = first_player(file)?;
    for game in facts::all_but_matches(file)?.into_iter().filter(|fact| fact.set_ms == 0 && !first.is_provisional()) {
        if let Some((_, mode)) = unfinished_game(&game.key).filter(|(id, _)| id.is_provisional()) {
            facts::learn(file, &Fact { key: Key::of(&first, &unfinished_name(mode)), ..game.clone() })?;
            facts::learn(file, &Fact { value: None, set_ms: 1, ..game })?;
        }
    }
    Ok(())
}

fn first_player(file: &Connection) -> rusqlite::Result<PlayerId> {
    Ok(PlayerId(facts::get(file, &Key::machine(FIRST_PLAYER))?.and_then(|fact| fact.value).unwrap_or_default()))
}

/// Gives each round its owner, and returns the facts that the settings amount to. The file is still at version 1.
pub(super) fn prepare(file: &Connection, path: Option<&Path>) -> rusqlite::Result<Vec<Fact>> {
    let mut settings: Settings = file
        .prepare("SELECT key, value FROM settings")?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    if let Some(path) = path {
        Spool::read(path).apply_to_version_1(file, &mut settings)?;
    }
    drop_derived_tables(file)?;
    let players = Players::give_rounds_owners(file, &settings)?;
    let first = players.first();

    let mut values = BTreeMap::from_iter(players.described());
    values.insert(Key::machine(FIRST_PLAYER), first.0.clone());
    for (key, value) in &settings {
        let (id, name) = split(key, &first);
        match name {
            _ if owners::is_about_players(key) => None,
            _ if name.starts_with("rescued:") || name.starts_with("untold:") => {
                values.insert(Key::machine(name), value.clone())
            }
            // All that the first release had of the house rules.
            "max-card" if let Some(highest) = value.parse().ok().and_then(Rank::new) => {
                let older = !settings.contains_key(&key.replace("max-card", HOUSE_RULES));
                older
                    .then(|| values.insert(Key::of(&id, HOUSE_RULES), HouseRules::up_to(highest).to_string()))
                    .flatten()
            }
            _ => values.insert(Key::of(&id, name), value.clone()),
        };
    }
    Ok(values.into_iter().map(fact).collect())
}

/// They repeat what rounds say, names and all, and nothing would keep them up to date.
fn drop_derived_tables(file: &Connection) -> rusqlite::Result<()> {
    let sql = r#"SELECT coalesce(group_concat(format('DROP %s IF EXISTS "%w"', type, name), ';'), '')
                 FROM sqlite_schema WHERE name GLOB 'digest_*'"#;
    file.execute_batch(&file.query_row(sql, [], |row| row.get::<_, String>(0))?)
}

fn fact((key, value): (Key, String)) -> Fact {
    Fact { key, value: Some(value), set_ms: 0 }
}

/// A key was `of:ID:NAME`, or for the first player the name alone.
fn split<'a>(key: &'a str, first: &PlayerId) -> (PlayerId, &'a str) {
    let of_another = key.strip_prefix("of:").and_then(|rest| rest.split_once(':'));
    of_another.map_or_else(|| (first.clone(), key), |(id, name)| (PlayerId(id.into()), name))
}

/// The files of the `.unfinished` and `.matches` folders that can be read. Others stay where they are.
pub(super) struct OldFolders {
    games: Vec<(PathBuf, (String, String))>,
    rounds: Vec<(PathBuf, MatchReport)>,
}

impl OldFolders {
    pub fn beside(player_db: &Path) -> OldFolders {
        fn read<T: serde::de::DeserializeOwned>(path: PathBuf) -> Option<(PathBuf, T)> {
            serde_json::from_slice(&fs::read(&path).ok()?).ok().map(|value| (path, value))
        }
        let rounds = files_in(&suffixed(player_db, ".matches")).flat_map(|folder| json_files(&folder));
        OldFolders {
            games: json_files(&suffixed(player_db, ".unfinished")).into_iter().filter_map(read).collect(),
            rounds: rounds.filter_map(read).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.rounds.is_empty()
    }

    pub fn take_into(&self, file: &Connection) -> rusqlite::Result<()> {
        let first = first_player(file)?;
        for (_, (key, game)) in &self.games {
            let (id, mode) = split(key, &first);
            facts::learn(file, &fact((Key::of(&id, &unfinished_name(mode)), game.clone())))?;
        }
        for round in self.rounds.iter().flat_map(|(_, report)| report.facts(0)) {
            facts::learn(file, &round)?;
        }
        Ok(())
    }

    /// Whatever can't be removed is taken in again the next time.
    pub fn remove(self) {
        let games = self.games.iter().map(|(path, _)| (path, 1));
        for (path, depth) in games.chain(self.rounds.iter().map(|(path, _)| (path, 2))) {
            fs::remove_file(path).ok();
            for folder in path.ancestors().skip(1).take(depth) {
                fs::remove_dir(folder).ok();
            }
        }
    }
}
