//! Taking what is erased out of `app.log`, which is otherwise only appended to. It knows people by name alone,
//! so a namesake's entries are told by the rounds that she still has.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::Traces;
use crate::records::Record;
use crate::store::disk::Replacement;
use crate::store::log::one_line;
use crate::store::player_db::folder::unless_missing;

pub(super) fn take_out(app_log: &Path, traces: &Traces, of_namesakes: &[Record]) -> io::Result<()> {
    let spared = BTreeSet::from_iter(of_namesakes.iter().flat_map(Record::log_entries).map(|entry| one_line(&entry)));
    let label = |field: &str, name: &String| one_line(&format!(" {field}={name:?} "));
    let players = Vec::from_iter(traces.players.iter().map(|name| label("player", name)));
    // Earlier releases named the winner of each round in a room.
    let winners = Vec::from_iter(traces.players.iter().chain(&traces.guests).map(|name| label("winner", name)));

    let whole = unless_missing(fs::read(app_log))?;
    let mut kept = Vec::new();
    // A verdict has no name, and belongs to the next round that ends.
    let mut is_in_erased_round = false;
    for line in whole.split_inclusive(|&byte| byte == b'\n').rev() {
        let entry = String::from_utf8_lossy(line);
        let has_any = |labels: &[String]| labels.iter().any(|label| entry.contains(label));
        let is_theirs =
            has_any(&players) && !entry.split_once("] ").is_some_and(|(_, it)| spared.contains(it.trim_end()));
        if entry.contains("] Round over: ") {
            is_in_erased_round = is_theirs;
        }
        if !(is_theirs || has_any(&winners) || (is_in_erased_round && is_verdict(&entry))) {
            kept.push(line);
        }
    }
    kept.reverse();
    let kept = kept.concat();
    if kept.len() == whole.len() {
        return Ok(());
    }
    let draft = Replacement::begin(app_log)?;
    draft.file().write_all(&kept)?;
    // What other programs have added meanwhile.
    draft.file().write_all(fs::read(app_log)?.get(whole.len()..).unwrap_or_default())?;
    draft.finish()
}

fn is_verdict(entry: &str) -> bool {
    [" Correct!", " Incorrect.", " Invalid input."].iter().any(|verdict| entry.contains(verdict))
}
