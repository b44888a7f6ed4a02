//! What one player's rounds add up to.
//!
//! Each round makes a small account, and accounts merge to the same value in any order. So rounds may arrive by sync
//! at any time, and a player's account is the merger of those of all the ways in which their rounds are signed.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use chrono::NaiveDate;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::record::When;
use super::spell::{FirstTry, Spell};
use super::stars::Feats;
use super::{
    Acquaintance, Attempt, Days, Diary, Missed, Mistake, Mode, Outcome, Pace, Ratings, Record, Skill, SolveRate, Stars,
    Track, Trial,
};
use crate::puzzle::{Preset, Puzzle};
use crate::sorting::Arrange;

/// Techniques are judged on this many hands, the latest.
pub const RECENT_HANDS: usize = 1000;
/// The pace is judged on so many attempts, the latest. Earlier ones would leave no trace in it.
const RECENT_TRIALS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

/// The ordinary hands that were played to their end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub played: u32,
    /// Without hints.
    pub solved: u32,
    /// As [`Account::hands_solved`].
    pub classic_hands: u32,
    pub ratings: Ratings,
    /// The latest [`RECENT_HANDS`], for [`super::Mastery::of`].
    pub recent: Vec<(Puzzle, bool)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    tallies: FxHashMap<Mode, Tally>,
    countdown_points: u32,
    played: u32,
    solved: u32,
    /// The latest hands that were played to their end, oldest first, and whether each was solved unaided.
    recent: Vec<(When, Puzzle, bool)>,
    feats: Feats,
    diary: Diary,
    /// Each day's rounds, oldest first.
    daily: BTreeMap<NaiveDate, Vec<(When, Outcome, Vec<Attempt>)>>,
    /// The days whose puzzle was solved on a later one.
    solved_later: BTreeSet<NaiveDate>,
    /// By puzzle, with its cards in order.
    acquaintances: FxHashMap<Puzzle, Acquaintance>,
}

impl Account {
    pub(super) fn of(record: &Record) -> Account {
        let (round, when) = (&record.round, record.when());
        let is_looked_up = round.attempts.iter().any(|hand| hand.looked_up);
        let is_won = round.outcome == Outcome::Won && !is_looked_up;
        let tally = Tally { won: is_won.into(), lost: (round.outcome == Outcome::Lost).into() };
        let mut account = Account { feats: Feats::of(record), ..Account::default() };
        account.diary = Diary::of(record);
        account.tallies.insert(round.mode, tally);
        account.countdown_points = round.countdown_points().unwrap_or_default();
        for (attempt, place) in round.telling_attempts().filter(|attempt| SolveRate::counts(attempt)).zip(0..) {
            account.played += 1;
            account.solved += u32::from(attempt.is_unaided_win());
            account.recent.push((When(when.0, when.1, place), attempt.puzzle, attempt.is_unaided_win()));
        }
        if let (Mode::Daily, Ok(date)) = (round.mode, round.note.parse()) {
            // Looking the answer up is another way of being shown it.
            let outcome = if is_looked_up { Outcome::Lost } else { round.outcome };
            account.daily.insert(date, vec![(when, outcome, round.attempts.clone())]);
        }
        let is_solved = round.attempts.iter().any(|hand| hand.outcome == Outcome::Won && !hand.looked_up);
        account.solved_later.extend(round.past_day().filter(|_| is_solved));
        account.meet(record.acquaintances());
        account
    }

    pub(super) fn merge(&mut self, other: Account) {
        for (mode, Tally { won, lost }) in other.tallies {
            let tally = self.tallies.entry(mode).or_default();
            *tally = Tally { won: tally.won + won, lost: tally.lost + lost };
        }
        self.countdown_points += other.countdown_points;
        self.played += other.played;
        self.solved += other.solved;
        for hand in other.recent {
            self.recent.insert(self.recent.partition_point(|earlier| earlier.0 < hand.0), hand);
        }
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_HANDS));
        self.feats.merge(other.feats);
        self.diary.merge(other.diary);
        for (date, rounds) in other.daily {
            let day = self.daily.entry(date).or_default();
            day.extend(rounds);
            day.arrange_by(|&(when, ..)| when);
        }
        self.solved_later.extend(other.solved_later);
        self.meet(other.acquaintances);
    }

    fn meet(&mut self, puzzles: impl IntoIterator<Item = (Puzzle, Acquaintance)>) {
        for (puzzle, acquaintance) in puzzles {
            match self.acquaintances.entry(puzzle) {
                Entry::Occupied(known) => known.into_mut().merge(acquaintance),
                Entry::Vacant(unknown) => _ = unknown.insert(acquaintance),
            }
        }
    }

    pub fn tally(&self, mode: Mode) -> Tally {
        self.tallies.get(&mode).copied().unwrap_or_default()
    }

    pub fn countdown_points(&self) -> u32 {
        self.countdown_points
    }

    pub fn diary(&self) -> &Diary {
        &self.diary
    }

    /// Those of the lessons. For whoever is playing, ask `Records::stars`.
    pub fn stars(&self, track: Track) -> Stars {
        self.feats.stars(track)
    }

    pub(super) fn has_first_sums(&self) -> bool {
        self.feats.has_first_sums()
    }

    /// How each daily puzzle ended.
    pub fn days(&self) -> Days {
        let preset = |hands: &[Attempt]| hands.first().map_or(Preset::Classic, |hand| Preset::of_daily(hand.puzzle));
        let rounds = self.daily.iter().flat_map(|(&date, rounds)| rounds.iter().map(move |round| (date, round)));
        rounds.map(|(date, (_, outcome, hands))| (date, preset(hands), *outcome)).collect()
    }

    pub fn solved_later(&self) -> &BTreeSet<NaiveDate> {
        &self.solved_later
    }

    /// At one day's puzzles, oldest first.
    pub fn daily_attempts(&self, date: NaiveDate) -> Vec<Attempt> {
        self.daily.get(&date).into_iter().flatten().flat_map(|(.., attempts)| attempts).cloned().collect()
    }

    /// The latest attempts that are rated, oldest first.
    pub fn trials(&self) -> Vec<(Puzzle, Trial)> {
        let rated = self.rated();
        rated[rated.len().saturating_sub(RECENT_TRIALS)..]
            .iter()
            .map(|&(puzzle, first)| (puzzle, first.trial))
            .collect()
    }

    /// Every attempt that is rated, oldest first.
    fn rated(&self) -> Vec<(Puzzle, FirstTry)> {
        let mut tries = Vec::from_iter(self.spells().filter_map(|(id, spell)| Some((spell.began, id, spell.first?))));
        tries.sort_unstable_by_key(|&(when, ..)| when);
        let mut follows_glance = false;
        tries.retain(|(.., first)| mem::replace(&mut follows_glance, first.is_glance) || !first.is_glance);
        tries.into_iter().map(|(_, puzzle, first)| (puzzle, first)).collect()
    }

    fn spells(&self) -> impl Iterator<Item = (Puzzle, &Spell)> {
        self.acquaintances.iter().flat_map(|(&puzzle, it)| it.spells().iter().map(move |spell| (puzzle, spell)))
    }

    /// The rating at the end of each of the player's days on which a hand was rated, oldest first.
    pub fn rating_by_day(&self) -> Vec<(NaiveDate, u32)> {
        let (mut pace, mut days) = (Pace::default(), BTreeMap::new());
        for (_, FirstTry { date, trial, .. }) in self.rated() {
            pace = pace.after(trial);
            days.extend(pace.rating().map(|rating| (date, rating)));
        }
        days.into_iter().collect()
    }

    pub fn skill(&self) -> Skill {
        let latest_ms = self.spells().map(|(_, spell)| spell.last_ms).max().unwrap_or_default();
        let met = self.spells().filter(|(_, spell)| spell.first.is_some() && spell.lasts_until(latest_ms));
        let pace = self.trials().into_iter().fold(Pace::default(), |pace, (_, trial)| pace.after(trial));
        Skill { pace, met: met.map(|(puzzle, _)| puzzle).collect() }
    }

    /// Under any rules, in the order in which they return.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::from_iter(self.acquaintances.values().filter_map(Acquaintance::mistake));
        // Another program can have recorded numbers that no board can play.
        mistakes.retain(|mistake| mistake.missed.puzzle.is_cards());
        mistakes.arrange_by(|mistake| (mistake.due_ms, mistake.missed.puzzle.to_string()));
        mistakes
    }

    /// The missed puzzles whose time to return has come, the longest waiting first.
    pub fn due(&self, unix_ms: i64) -> Vec<Missed> {
        self.mistakes().into_iter().filter(|it| it.due_ms <= unix_ms).map(|it| it.missed).collect()
    }

    /// How many of the [`super::CLASSIC_HANDS`] the player has solved.
    pub fn hands_solved(&self) -> u32 {
        let hands = self.acquaintances.iter().filter_map(|(&puzzle, it)| it.solved_classic(puzzle));
        FxHashSet::from_iter(hands).len() as u32
    }

    pub fn career(&self) -> Career {
        Career {
            played: self.played,
            solved: self.solved,
            classic_hands: self.hands_solved(),
            ratings: Ratings::of(self.rated().into_iter().map(|(_, first)| first.trial)),
            recent: self.recent.iter().map(|&(_, puzzle, is_solved)| (puzzle, is_solved)).collect(),
        }
    }
}
