//! All that the game knows of its players, in memory.
//!
//! A change counts here at once, and is queued for the store. Players are stored as settings. Whoever has played here
//! and has no such setting is a player all the same, and is written down when first chosen or changed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem;

use super::{
    Account, Bookmark, Challenge, Change, Cursor, Mode, Name, PlayerId, Profile, RankedRun, Ranking, Record, Roster,
    Signature, Snapshot, Stored, StoredRound,
};
use crate::math::{HouseRules, Rank};

/// The settings that all players share.
const OF_THE_MACHINE: [&str; 5] = ["theme", "window", "sync-address", "sync-token", "sync-host-token"];
const HOUSE_RULES: &str = "house-rules";
/// All that the first release had of the house rules, and of a player.
const MAX_CARD: &str = "max-card";
const NAME: &str = "name";
pub const PRACTICE_LEVEL: &str = "practice-level";
/// Followed by a slot, which is a player's ID or `FIRST`, it holds a profile.
const PROFILE: &str = "player:";
const FIRST: &str = "first";
/// Holds the slot of the player who was chosen last.
const CHOSEN: &str = "chosen-player";

/// Texts by key. What was set here stands, since an answer from the store may be older.
#[derive(Clone, Debug, Default)]
struct Texts {
    values: BTreeMap<String, String>,
    set_here: BTreeSet<String>,
}

impl Texts {
    fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// Says whether anything changed.
    fn set(&mut self, key: &str, value: Option<&str>) -> bool {
        if self.get(key) == value {
            return false;
        }
        self.values.remove(key);
        self.values.extend(value.map(|value| (key.into(), value.into())));
        self.set_here.insert(key.into());
        true
    }

    /// Says whether anything changed.
    fn take_in(&mut self, mut stored: BTreeMap<String, String>) -> bool {
        for key in &self.set_here {
            stored.remove(key);
            stored.extend(self.get(key).map(|value| (key.clone(), value.into())));
        }
        mem::replace(&mut self.values, stored) != self.values
    }
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    identity: String,
    settings: Texts,
    unfinished: Texts,
    changes: Vec<Change>,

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
    /// The places of the signatures that mean whoever is playing.
    signatures: Vec<usize>,
    account: Account,
}

impl From<Stored> for Records {
    fn from(stored: Stored) -> Records {
        let mut records = Records::default();
        records.take_in(stored);
        records
    }
}

impl Records {
    /// Says whether it brought anything new. It never undoes or doubles a change that was made here meanwhile.
    pub fn take_in(&mut self, stored: Stored) -> bool {
        let Stored { identity, snapshot, in_snapshot, from, rounds, to, settings, unfinished } = stored;
        if snapshot.is_none() && from.rounds < self.in_snapshot {
            // A later answer has overtaken this one.
            return false;
        }
        let mut has_news = snapshot.is_some() | self.settings.take_in(settings) | self.unfinished.take_in(unfinished);
        has_news |= mem::replace(&mut self.identity, identity) != self.identity;
        // Who plays in another window is no matter to this one.
        self.settings.set_here.insert(CHOSEN.into());

        if let Some(snapshot) = snapshot {
            (self.everyone, self.in_snapshot) = (snapshot, from.rounds);
            (self.counted, self.signatures, self.account) = Default::default();
            self.added.retain(|record| !in_snapshot.contains(&record.id));
            for record in self.added.clone() {
                self.count(&record, true);
            }
        }
        for StoredRound { record, played_here } in rounds {
            has_news |= self.count(&record, played_here);
            self.added.retain(|added| added.id != record.id);
        }
        self.read_to = Some(to);
        self.find_players();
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

    /// A round that was played here.
    pub fn add(&mut self, record: Record) {
        if self.count(&record, true) {
            self.find_players();
            self.added.push(record.clone());
            self.changes.push(Change::Round(record));
        }
    }

    /// Says whether the round is new.
    fn count(&mut self, record: &Record, played_here: bool) -> bool {
        let is_new = self.counted.insert(record.id.clone());
        if is_new && self.signatures.contains(&self.everyone.add(record, played_here)) {
            self.account.merge(Account::of(record));
        }
        is_new
    }

    /// Works out who the players are, who is playing, and which rounds are theirs.
    fn find_players(&mut self) {
        let read = |(key, json): (&String, &String)| {
            Some((key.strip_prefix(PROFILE)?.to_owned(), serde_json::from_str::<Profile>(json).ok()?))
        };
        let mut written = BTreeMap::from_iter(self.settings.values.iter().filter_map(read));
        let first = written.entry(FIRST.into()).or_insert_with(|| {
            let name = self.settings.get(NAME).and_then(|name| name.parse().ok()).unwrap_or_default();
            Profile::first(self.implied_id(&name), name)
        });
        let first = first.clone();
        let playing = self.settings.get(CHOSEN).and_then(|slot| written.get(slot)).cloned().unwrap_or(first);

        self.roster = written.into_values().collect();
        let all = &self.everyone.signatures;
        for signature in all.iter().filter(|signature| signature.played_here) {
            if self.roster.signer(signature, all).is_none() {
                let id = signature.id.clone().unwrap_or_else(|| self.implied_id(&signature.name));
                self.roster.infer(id, signature.name.clone());
            }
        }
        self.look_as(playing);
    }

    fn look_as(&mut self, profile: Profile) {
        self.playing = profile;
        let Snapshot { signatures: all, accounts, .. } = &self.everyone;
        let theirs = Vec::from_iter((0..all.len()).filter(|&place| self.is_playing(&all[place])));
        if theirs != self.signatures {
            let mut theirs_in_turn = theirs.iter().filter_map(|&place| accounts.get(place)).cloned();
            self.account = theirs_in_turn.next().unwrap_or_default();
            for account in theirs_in_turn {
                self.account.merge(account);
            }
            self.signatures = theirs;
        }
    }

    /// Whether rounds that are signed so belong to whoever is playing.
    pub fn is_playing(&self, signature: &Signature) -> bool {
        self.roster.signer(signature, &self.everyone.signatures).is_some_and(|signer| signer.is(&self.playing))
    }

    /// The same for every program that reads this store. With no store there is none.
    fn implied_id(&self, name: &Name) -> PlayerId {
        if self.identity.is_empty() && name.is_nameless() {
            return PlayerId::default();
        }
        let checksum = crc32fast::hash(String::from_iter(name.folded()).as_bytes());
        PlayerId(format!("{:.24}{checksum:08x}", self.identity))
    }

    pub fn playing(&self) -> &Profile {
        &self.playing
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The players of this machine, and then one for each other name on a round.
    pub fn everyone(&self) -> Roster {
        let mut everyone = self.roster.clone();
        for Signature { name, .. } in &self.everyone.signatures {
            if !name.is_nameless() && everyone.named(name).is_none() {
                everyone.put(everyone.newcomer(PlayerId(format!("visitor:{name}")), name.clone()));
            }
        }
        everyone
    }

    /// For looking at the records of one of [`Records::everyone`]. Nothing is stored of this.
    pub fn seen_by(mut self, profile: Profile) -> Records {
        self.roster.put(profile.clone());
        self.look_as(profile);
        self
    }

    /// Adds a player, or replaces what was known of them.
    pub fn put_profile(&mut self, profile: Profile) {
        let json = serde_json::to_string(&profile).expect("a profile is plain data");
        self.set(format!("{PROFILE}{}", slot(&profile)), json);
        self.find_players();
    }

    pub fn choose(&mut self, profile: Profile) {
        let slot = slot(&profile).to_owned();
        self.put_profile(profile);
        self.set(CHOSEN.into(), slot);
        self.find_players();
    }

    /// The player's own value, or the machine's for the few settings that all share.
    pub fn setting(&self, key: &str) -> Option<&str> {
        self.settings.get(&self.stored_key(key))
    }

    pub fn remember(&mut self, key: impl AsRef<str>, value: impl Into<String>) {
        self.set(self.stored_key(key.as_ref()), value.into());
    }

    fn stored_key(&self, key: &str) -> String {
        if OF_THE_MACHINE.contains(&key) { key.into() } else { self.playing.key(key) }
    }

    fn set(&mut self, key: String, value: String) {
        if self.settings.set(&key, Some(&value)) {
            self.changes.push(Change::Setting { key, value });
        }
    }

    /// The game that the player put away before its end.
    pub fn unfinished(&self, mode: Mode) -> Option<&str> {
        self.unfinished.get(&self.playing.key(mode.name()))
    }

    pub fn keep(&mut self, mode: Mode, game: Option<String>) {
        let key = self.playing.key(mode.name());
        if self.unfinished.set(&key, game.as_deref()) {
            self.changes.push(Change::Unfinished { key, game });
        }
    }

    pub fn house(&self) -> HouseRules {
        let older = || self.setting(MAX_CARD)?.parse().ok().and_then(Rank::new).map(HouseRules::up_to);
        self.setting(HOUSE_RULES).and_then(|text| text.parse().ok()).or_else(older).unwrap_or(HouseRules::CLASSIC)
    }

    pub fn set_house(&mut self, house: HouseRules) {
        self.remember(HOUSE_RULES, house.to_string());
    }

    /// Has chosen no rules, and never played here before rounds had a player's ID.
    pub fn is_newcomer(&self) -> bool {
        let mut theirs = self.signatures.iter().map(|&place| &self.everyone.signatures[place]);
        self.setting(HOUSE_RULES).or(self.setting(MAX_CARD)).is_none()
            && !theirs.any(|signature| signature.played_here && signature.id.is_none())
    }

    /// Of whoever is playing.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// How many missed puzzles Practice would bring back now, under the player's rules and level.
    pub fn hands_due(&self, unix_ms: i64) -> usize {
        let challenge = self.setting(PRACTICE_LEVEL).and_then(|name| name.parse().ok()).unwrap_or(Challenge::Mine);
        let (house, pace) = (self.house(), self.account.skill().pace);
        self.account.due(unix_ms).into_iter().filter(|&missed| challenge.takes_back(missed, house, pace)).count()
    }

    /// The first places of a ranking: the shortest speed runs, or the rushes with most hands solved.
    pub fn best(&self, ranking: &Ranking, limit: u32) -> Vec<RankedRun> {
        self.everyone.rankings.best(ranking, limit as usize)
    }

    /// `None` if that round isn't ranked.
    pub fn place_of(&self, record_id: &str) -> Option<RankedRun> {
        self.everyone.rankings.place_of(record_id)
    }
}

fn slot(profile: &Profile) -> &str {
    if profile.is_first() { FIRST } else { &profile.id.0 }
}
