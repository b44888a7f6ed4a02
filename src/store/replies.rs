//! The store's replies to a game, whichever driver runs it.

use std::ops::Range;

use super::Library;
use crate::app::Reply;
use crate::i18n::Say;
use crate::records::{Change, Cursor, PlayerId};

pub fn load(cursor: Option<Cursor>, library: &Library) -> Reply {
    Reply::Loaded(library.player_db().load(cursor.as_ref()).map(Box::new).map_err(|error| error.message()))
}

pub fn save(change: &Change, library: &Library) -> Reply {
    Reply::Saved(library.player_db().save(change).map_err(|error| error.message()))
}

pub fn history(player: &[PlayerId], places: Range<u32>, library: &Library) -> Reply {
    Reply::History(library.player_db().history(player, places).map_err(|error| error.message()))
}
