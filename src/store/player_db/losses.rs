//! What a rescue tells: what it found, what it took from the latest daily backup, and what is still missing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::daily_backups::DailyBackup;
use super::salvage::Salvage;
use crate::i18n::{Message, Say, msg};
use crate::records::fact::about;
use crate::records::{Facts, Key, Name, PlayerId, Record};

/// The JSON form is stored until it has been told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Losses {
    /// What the damaged file lacked and a backup had.
    pub from_backup: Option<FromBackup>,
    /// How many are gone, by the file's indexes, or else by the gaps in its numbering.
    pub rounds: usize,
    /// Those who had played here, and have no picture or no rules left. Each has the name on their latest round.
    pub players: Vec<Name>,
    /// The matches whose report lacks rounds, or is gone.
    pub reports: usize,
    /// The end of the file is gone or nothing in it can be read, so more may be lost than can be counted.
    pub is_uncounted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FromBackup {
    /// Such as `2027-01-31`.
    pub day: String,
    pub rounds: usize,
    /// Those who got back a name, a picture, rules or settings.
    pub players: usize,
    pub reports: usize,
}

impl Salvage {
    /// Adds what only the backup has, and works out what is in neither.
    pub(super) fn fill_gaps(&mut self, backup: Option<&DailyBackup>) -> Losses {
        let found = BTreeSet::from_iter(self.results.values().map(|round| round.id.clone()));
        let is_uncounted = self.is_cut_off || (found.is_empty() && self.indexed.is_empty() && self.is_blank);
        let last = self.results.keys().next_back().map_or(0, |&seq| usize::try_from(seq).unwrap_or(0));
        let gaps = last.saturating_sub(self.results.len());

        let from_backup = backup.and_then(|backup| self.take_from(backup, &found));
        let all = BTreeSet::from_iter(self.results.values().map(|round| &round.id));
        let mut rounds = self.indexed.iter().filter(|id| !all.contains(id)).count();
        // Erasing leaves gaps too, so they count only if the index is damaged as well.
        if !found.is_subset(&self.indexed) {
            rounds = rounds.max(gaps.saturating_sub(all.len() - found.len()));
        }
        let records = self.results.values().filter_map(|row| Some((row.origin, row.clone().into_round()?)));
        let (records, facts) = (Vec::from_iter(records), &self.facts);
        let players = undescribed_players(&records, facts);
        let reports = if self.is_version_1 { 0 } else { broken_reports(&records, facts) };
        Losses { from_backup, rounds, players, reports, is_uncounted }
    }

    fn take_from(&mut self, backup: &DailyBackup, found: &BTreeSet<String>) -> Option<FromBackup> {
        let rounds = Vec::from_iter(backup.rounds.iter().filter(|round| !found.contains(&round.id)));
        let next = self.results.keys().next_back().map_or(1, |seq| seq.saturating_add(1));
        self.results.extend((next..i64::MAX).zip(rounds.iter().copied().cloned()));
        let facts = Vec::from_iter(backup.facts.iter().filter(|&fact| self.facts.learn(fact.clone())));
        let players = BTreeSet::from_iter(facts.iter().filter_map(|fact| Some(fact.key.player()?.0))).len();
        let reports = BTreeSet::from_iter(facts.iter().filter_map(|fact| fact.key.match_id())).len();
        let taken = FromBackup { day: backup.day.to_string(), rounds: rounds.len(), players, reports };
        (taken.rounds + facts.len() > 0).then_some(taken)
    }
}

fn undescribed_players(records: &[(Option<i64>, Record)], facts: &Facts) -> Vec<Name> {
    let mut names = BTreeMap::<&PlayerId, &Name>::new();
    for (_, record) in records.iter().filter(|(origin, _)| origin.is_none()) {
        names.extend(record.round.player_id.as_ref().map(|id| (id, &record.player)));
    }
    let lacks = |id, what| facts.get(&Key::of(id, what)).is_none();
    let is_undescribed = |id, name: &Name| {
        let is_nameless = lacks(id, about::NAME) && !name.is_nameless();
        lacks(id, about::JOINED) && (is_nameless || lacks(id, about::PICTURE) || lacks(id, about::HOUSE_RULES))
    };
    names.into_iter().filter(|&(id, name)| is_undescribed(id, name)).map(|(_, name)| name.clone()).collect()
}

/// A guest's round tells of how many rounds its match had at least, and so does the highest number in a report.
fn broken_reports(records: &[(Option<i64>, Record)], facts: &Facts) -> usize {
    let mut played = BTreeMap::<&str, usize>::new();
    let of_guests = records.iter().filter(|(_, record)| record.is_guests()).filter_map(|(_, record)| {
        // Rounds of the first release have no seat in their IDs, and never had a report.
        let (id, _) = record.id.split_once('-').filter(|(_, seat)| seat.parse::<u32>().is_ok())?;
        Some((id, record.round.attempts.len()))
    });
    let reported = facts.iter().filter_map(|it| Some((it.key.match_id()?, it.key.0.rsplit('/').next()?.parse().ok()?)));
    for (id, rounds) in of_guests.chain(reported) {
        played.entry(id).and_modify(|most| *most = rounds.max(*most)).or_insert(rounds);
    }
    let lacks_a_round = |id, rounds| (1..=rounds as u32).any(|it| facts.get(&Key::match_round(id, it)).is_none());
    played.into_iter().filter(|&(id, rounds)| lacks_a_round(id, rounds)).count()
}

impl Losses {
    pub(super) fn without_names(self) -> Losses {
        let some = "some players".parse().ok().filter(|_| !self.players.is_empty());
        Losses { players: some.into_iter().collect(), ..self }
    }

    /// A clause for each thing that there is to tell.
    pub(super) fn clauses(&self) -> Vec<Message> {
        let Losses { from_backup, rounds, players, reports, is_uncounted } = self.clone();
        let names = Message::list(players.iter().map(Name::message));
        let lost = [
            (rounds > 0).then(|| msg!("rescue-lost-rounds", rounds)),
            (!players.is_empty()).then(|| msg!("rescue-lost-players", names)),
            (reports > 0).then(|| msg!("rescue-lost-reports", reports)),
            is_uncounted.then(|| msg!("rescue-lost-more")),
        ];
        let mut clauses = Vec::from_iter(lost.into_iter().flatten());
        if clauses.is_empty() {
            clauses.push(if from_backup.is_some() { msg!("rescue-lost-changes") } else { msg!("rescue-lost-nothing") });
        }
        let taken = from_backup.map(|FromBackup { day, rounds, players, reports }| {
            msg!("rescue-from-backup", day, rounds, players, reports)
        });
        taken.into_iter().chain(clauses).collect()
    }
}
