//! What every command shares: the data folder, the library, and the flags that choose them.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::Context as _;

use super::terminal::{self, Bar};
use crate::records::{PlayerId, Records, Roster};
use crate::store::player_db::PlayerDb;
use crate::store::solutions::Location;
use crate::store::{self, Event, Home, Library};

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct GlobalArgs {
    /// Use this solution database instead of the one in the data folder
    #[arg(long, global = true, value_name = "PATH")]
    db: Option<PathBuf>,
    /// Use the live solver alone, and remember nothing
    #[arg(long, global = true, conflicts_with = "db")]
    no_db: bool,
    /// Work on this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub struct Context {
    home: Home,
    pub player_db: PlayerDb,
    /// `None` with `--no-db`.
    location: Option<Location>,
}

impl Context {
    pub fn new(args: GlobalArgs) -> anyhow::Result<Context> {
        let home = Home::locate();
        store::log::start(&home);
        if let Some(threads) = args.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
        }
        let location = args.db.map_or_else(|| Location::Default(home.solutions_db()), Location::Named);
        Ok(Context { player_db: PlayerDb::new(home.player_db()), home, location: (!args.no_db).then_some(location) })
    }

    /// For the commands that are about the database itself.
    pub fn location(&self) -> anyhow::Result<&Location> {
        self.location.as_ref().context("this command works on the database, so it can't take --no-db")
    }

    /// The records as the player with that name or ID sees them; with neither, as whoever is playing does.
    pub fn records(&self, player: Option<&str>) -> anyhow::Result<Records> {
        let records = self.player_db.records()?;
        let Some(typed) = player else { return Ok(records) };
        let id = find_player(records.roster(), typed)?;
        Ok(records.seen_by(&id))
    }

    /// A library that shows its progress and its notices on standard error.
    pub fn library(&self) -> anyhow::Result<Library> {
        if let Some(named @ Location::Named(_)) = &self.location {
            named.check_replaceable()?;
        }
        let bar = Mutex::new(None);
        Ok(Library::new(&self.home).located(self.location.clone()).on_event(move |event| {
            let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
            match event {
                Event::Building(progress) => {
                    bar.get_or_insert_with(|| Bar::of_hands("Building the database")).show_hands(progress);
                }
                Event::BuildEnded => *bar = None,
                Event::Notice(notice) => terminal::notice(format_args!("warning: {notice}")),
            }
        }))
    }
}

fn find_player(roster: &Roster, typed: &str) -> anyhow::Result<PlayerId> {
    if let Some(player) = roster.of(&PlayerId(typed.trim().into())) {
        return Ok(player.id.clone());
    }
    let named = typed.parse().map(|name| Vec::from_iter(roster.named(&name))).unwrap_or_default();
    match named.as_slice() {
        [only] => Ok(only.id.clone()),
        [] => {
            let names = Vec::from_iter(roster.listed().map(|player| format!("{:?}", player.name.as_str())));
            anyhow::bail!("no player is called {typed:?}; the players are {}", names.join(", "))
        }
        several => {
            let ids = Vec::from_iter(several.iter().map(|it| format!("{} (rounds: {})", it.id.0, it.rounds)));
            anyhow::bail!("several players are called {typed:?}; give --player one of their IDs: {}", ids.join(", "))
        }
    }
}
