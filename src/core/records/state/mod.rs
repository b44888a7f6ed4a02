//! All that the game knows of its players, in memory. A change counts here at once, and is queued for the store.

mod classes;
mod pairing;
mod players;
mod printed;

use std::collections::HashSet;
use std::mem;

use super::fact::about::HOUSE_RULES;
use super::{
    Account, Bookmark, Challenge, Change, Cursor, Fact, Facts, Key, Mode, PlayerId, Profile, RankedRun, Ranking,
    Record, Roster, Snapshot, Stars, Stored, Track,
};
use crate::math::{HouseRules, Ops};
use crate::puzzle::Preset;

pub use pairing::Pairing;

pub const PRACTICE_LEVEL: &str = "practice-level";
const SITTING: &str = "today";
const PAST_DAILY: &str = "past-daily";

#[derive(Clone, Debug, Default)]
pub struct Records {
    facts: Facts,
    changes: Vec<Change>,
    /// What a fact that is set now is stamped with.
    now_ms: i64,
    /// Makes the ID of the next player.
    entropy: [u8; 32],
    /// The ID that rounds are signed with. Who plays in another window is no matter to this one.
    chosen: PlayerId,
    /// The ID that the provisional player got.
    settled: Option<PlayerId>,
    /// See [`Records::keep_to`].
    is_confined: bool,

    everyone: Snapshot,
    /// How many rounds the store's snapshot had, and the IDs of those that were counted since.
    in_snapshot: i64,
    counted: HashSet<String>,
    /// Played here, and not yet read back.
    added: Vec<Record>,
    read_to: Option<Bookmark>,

    // These follow from the above.
    roster: Roster,
    playing: Profile,
    account: Account,
    pairings: Vec<Pairing>,
}

/// For reading. Records that may gain a player start from [`Records::new`].
impl From<Stored> for Records {
    fn from(stored: Stored) -> Records {
        let mut records = Records::default();
        records.take_in(stored);
        records
    }
}

impl Records {
    /// The entropy must differ in every run.
    pub fn new(entropy: [u8; 32]) -> Records {
        let mut records = Records { entropy, ..Records::default() };
        records.find_players();
        records
    }

    pub fn set_time(&mut self, unix_ms: i64) {
        self.now_ms = unix_ms;
    }

    /// Says whether it brought anything new. It never undoes or doubles a change that was made here meanwhile.
    pub fn take_in(&mut self, stored: Stored) -> bool {
        let Stored { snapshot, in_snapshot, from, rounds, to, facts } = stored;
        if snapshot.is_none() && from.rounds < self.in_snapshot {
            // A later answer has overtaken this one.
            return false;
        }
        let mut has_news = snapshot.is_some();
        for fact in facts {
            has_news |= self.facts.learn(fact);
        }
        if let Some(snapshot) = snapshot {
            (self.everyone, self.in_snapshot) = (snapshot, from.rounds);
            (self.counted, self.playing, self.account) = Default::default();
            self.added.retain(|record| !in_snapshot.contains(&record.id));
            for record in self.added.clone() {
                self.count(&record);
            }
        }
        for record in rounds {
            has_news |= self.count(&record);
            self.added.retain(|added| added.id != record.id);
        }
        let is_first_load = self.read_to.replace(to).is_none();
        self.find_players();
        // Someone may have begun to play in another window. Players who only came by sync wait to be picked.
        if self.chosen.is_provisional() && (is_first_load || self.last_player().is_some()) {
            self.go_on_with_last_player();
        }
        has_news
    }

    /// `None` until something was taken in or added.
    pub fn cursor(&self) -> Option<Cursor> {
        let added = Vec::from_iter(self.added.iter().map(|record| record.id.clone()));
        (self.read_to.is_some() || !added.is_empty())
            .then(|| Cursor { read_to: self.read_to.clone().unwrap_or_default(), added })
    }

    /// What the store is yet to be given, oldest first.
    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.changes)
    }

    /// A round of whoever is playing.
    pub fn add(&mut self, mut record: Record) {
        record.round.player_id = Some(self.settle());
        if self.count(&record) {
            self.find_players();
            self.added.push(record.clone());
            self.changes.push(Change::Round(record));
        }
    }

    /// Says whether the round is new. A guest's isn't noted, since its player's own copy may yet come by sync.
    fn count(&mut self, record: &Record) -> bool {
        let Some(id) = &record.round.player_id else { return false };
        let is_new = self.counted.insert(record.id.clone());
        if is_new {
            self.everyone.add(record);
            if self.playing.has(id) {
                self.account.merge(Account::of(record));
            }
        }
        is_new
    }

    /// The player's own value, or the machine's for the few settings that all share.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.standing_fact(name)?.value.as_deref()
    }

    fn standing_fact(&self, name: &str) -> Option<&Fact> {
        self.fact_of(&self.playing, name)
    }

    /// Joined players share the latest of their values, and at a tie keep this machine's.
    fn fact_of(&self, player: &Profile, name: &str) -> Option<&Fact> {
        let chosen = (player.id == self.playing.id).then_some(&self.chosen);
        let facts = player.ids.iter().chain(chosen).filter_map(|id| self.facts.get(&Key::of(id, name)));
        facts.max_by_key(|fact| fact.set_ms)
    }

    pub fn remember(&mut self, name: impl AsRef<str>, value: impl Into<String>) {
        self.change_setting(name.as_ref(), Some(value.into()));
    }

    fn change_setting(&mut self, name: &str, value: Option<String>) {
        if self.setting(name) != value.as_deref() {
            let after = self.standing_fact(name).map(|fact| fact.set_ms);
            self.state(Key::of(&self.chosen, name), value, after);
        }
    }

    fn set(&mut self, key: Key, value: Option<String>) {
        if self.facts.value(&key) != value.as_deref() {
            let after = self.facts.get(&key).map(|fact| fact.set_ms);
            self.state(key, value, after);
        }
    }

    /// It must outrank the fact that it replaces, even one from a machine whose clock is ahead.
    fn state(&mut self, key: Key, value: Option<String>, after: Option<i64>) {
        if !self.reaches(&key.player().map(|(player, _)| player).unwrap_or_default()) {
            return;
        }
        let fact = Fact { key, value, set_ms: self.now_ms.max(after.unwrap_or(0).saturating_add(1)) };
        self.facts.learn(fact.clone());
        self.changes.push(Change::Fact(fact));
    }

    /// The game that the player put away before its end.
    pub fn unfinished(&self, mode: Mode) -> Option<&str> {
        self.setting(&unfinished_name(mode.name()))
    }

    pub fn keep(&mut self, mode: Mode, game: Option<String>) {
        self.change_setting(&unfinished_name(mode.name()), game);
    }

    /// The sitting of Today that the player left before its end.
    pub fn sitting(&self) -> Option<&str> {
        self.setting(&unfinished_name(SITTING))
    }

    pub fn keep_sitting(&mut self, sitting: Option<String>) {
        self.change_setting(&unfinished_name(SITTING), sitting);
    }

    /// An earlier day's puzzle is kept beside today's.
    pub fn past_daily(&self) -> Option<&str> {
        self.setting(&unfinished_name(PAST_DAILY))
    }

    pub fn keep_past_daily(&mut self, game: Option<String>) {
        self.change_setting(&unfinished_name(PAST_DAILY), game);
    }

    pub fn house(&self) -> HouseRules {
        self.house_of(&self.playing)
    }

    pub fn house_of(&self, player: &Profile) -> HouseRules {
        let text = self.fact_of(player, HOUSE_RULES).and_then(|fact| fact.value.as_deref());
        text.and_then(|text| text.parse().ok()).unwrap_or(HouseRules::CLASSIC)
    }

    pub fn set_house(&mut self, house: HouseRules) {
        self.remember(HOUSE_RULES, house.to_string());
    }

    /// Has chosen no rules.
    pub fn is_newcomer(&self) -> bool {
        self.setting(HOUSE_RULES).is_none()
    }

    /// Has neither chosen rules nor played.
    pub fn is_new(&self) -> bool {
        self.is_newcomer() && self.playing.rounds == 0
    }

    /// Is new, or plays by one of the two gentlest presets.
    pub fn is_beginner(&self) -> bool {
        self.is_new() || matches!(Preset::of(self.house()), Some(Preset::FirstSums | Preset::TimesTables))
    }

    /// Those of whoever is playing, which also say what lesson comes next.
    pub fn stars(&self) -> Stars {
        self.account.stars(self.track_of(&self.playing, &self.account))
    }

    /// A player who has chosen no rules takes the whole path if that is how they began.
    pub fn track_of(&self, player: &Profile, account: &Account) -> Track {
        let has_chosen = self.fact_of(player, HOUSE_RULES).is_some_and(|fact| fact.value.is_some());
        match self.house_of(player).rules.ops {
            Ops::AddSub => Track::Sums,
            _ if !has_chosen && (player.rounds == 0 || account.has_first_sums()) => Track::Whole,
            _ => Track::Tricks,
        }
    }

    /// Of whoever is playing.
    pub fn account(&self) -> &Account {
        &self.account
    }

    pub fn account_of(&self, player: &Profile) -> Account {
        let accounts = player.ids.iter().filter_map(|id| Some(self.everyone.players.get(id)?.account.clone()));
        let merged = accounts.reduce(|mut whole, part| {
            whole.merge(part);
            whole
        });
        merged.unwrap_or_default()
    }

    /// How many missed puzzles Practice would bring back now, under the player's rules and level.
    pub fn hands_due(&self, unix_ms: i64) -> usize {
        let challenge = self.setting(PRACTICE_LEVEL).and_then(|name| name.parse().ok()).unwrap_or(Challenge::Mine);
        let (house, pace) = (self.house(), self.account.skill().pace);
        self.account.due(unix_ms).into_iter().filter(|&missed| challenge.takes_back(missed, house, pace)).count()
    }

    /// The first places of a ranking: the shortest speed runs, or the rushes with most hands solved.
    pub fn best(&self, ranking: &Ranking, limit: u32) -> Vec<RankedRun> {
        self.everyone.rankings.best(ranking, limit as usize, |player| self.reaches(player))
    }

    /// `None` if that round isn't ranked.
    pub fn place_of(&self, record_id: &str) -> Option<RankedRun> {
        self.everyone.rankings.place_of(record_id, |player| self.reaches(player))
    }
}

/// The name of the setting that holds a mode's unfinished game.
pub fn unfinished_name(mode: &str) -> String {
    format!("unfinished-{mode}")
}
