//! What shows of a player or a match in some records.

use std::collections::BTreeSet;

use crate::records::fact::about;
use crate::records::{Erasure, Fact, Facts, MatchReport};
use crate::store::player_db::result_row::{ResultRow, to_json};

#[derive(Default)]
pub(in crate::store::player_db) struct Traces {
    erasures: Vec<Erasure>,
    /// Every name that the erased players have had.
    pub players: BTreeSet<String>,
    /// The names of those who played in the forgotten matches.
    pub guests: BTreeSet<String>,
    /// The IDs of the erased rounds. That of a round in a room is the match's ID and the seat.
    rounds: BTreeSet<String>,
}

pub(super) fn covers(erasure: &Erasure, round: &ResultRow) -> bool {
    match erasure {
        Erasure::Player(ids) => round.owner().is_some_and(|id| ids.contains(&id)),
        Erasure::Match(id) => round.id.rsplit_once('-').is_some_and(|(it, _)| it == id) && round.owner().is_none(),
        Erasure::Class(_) => false,
    }
}

fn report_in(fact: &Fact) -> Option<MatchReport> {
    serde_json::from_str(fact.key.match_id().and(fact.value.as_ref())?).ok()
}

impl Traces {
    pub fn find(erasures: &[Erasure], rounds: &[ResultRow], facts: &Facts) -> Traces {
        let mut traces = Traces { erasures: erasures.to_vec(), ..Traces::default() };
        for round in rounds.iter().filter(|round| erasures.iter().any(|erasure| covers(erasure, round))) {
            let names = if round.owner().is_some() { &mut traces.players } else { &mut traces.guests };
            names.insert(round.player.clone());
            traces.rounds.insert(round.id.clone());
        }
        for fact in facts.iter().filter(|fact| erasures.iter().any(|erasure| erasure.covers_fact(&fact.key))) {
            if matches!(fact.key.player(), Some((_, about::NAME))) {
                traces.players.extend(fact.value.clone());
            }
            let rows = report_in(fact).into_iter().flat_map(|report| report.rounds).flat_map(|round| round.rows);
            traces.guests.extend(rows.map(|row| row.player.to_string()));
        }
        traces
    }

    pub fn has_round(&self, round: &ResultRow) -> bool {
        self.rounds.contains(&round.id)
    }

    /// What stays of a fact. A match that an erased player took part in keeps the others' rows.
    pub fn left_of(&self, fact: &Fact) -> Option<Fact> {
        if self.erasures.iter().any(|erasure| erasure.covers_fact(&fact.key)) {
            return None;
        }
        let Some(mut report) = report_in(fact).filter(|_| !self.players.is_empty()) else { return Some(fact.clone()) };
        let whole = report.clone();
        for round in &mut report.rounds {
            round.rows.retain(|row| !self.rounds.contains(&format!("{}-{}", whole.id, row.seat)));
        }
        let shorter = || Fact { value: Some(to_json(&report)), set_ms: fact.set_ms.saturating_add(1), ..fact.clone() };
        Some(if report == whole { fact.clone() } else { shorter() })
    }

    /// Whether any of the IDs or names is among these bytes, as it is or as JSON spells it.
    pub fn show_in(&self, bytes: &[u8]) -> bool {
        let ids = self.erasures.iter().flat_map(|erasure| match erasure {
            Erasure::Player(ids) => Vec::from_iter(ids.iter().map(|id| &id.0)),
            Erasure::Match(id) => vec![id],
            Erasure::Class(id) => vec![&id.0],
        });
        let shows = |text: &str| memchr::memmem::find(bytes, text.as_bytes()).is_some();
        ids.chain(&self.players).chain(&self.guests).filter(|text| !text.is_empty()).any(|text| {
            let json = to_json(text);
            shows(text) || shows(&json[1..json.len() - 1])
        })
    }
}
