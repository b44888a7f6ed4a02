//! What a match tells its teacher: how each player did on each hand. The JSON form is stored, so its keys stay.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use chrono::{DateTime, NaiveDate, TimeZone, Utc};
use serde::{Deserialize, Serialize};

use super::{Fact, Key, Name, OnPaper, Outcome, PupilId, milliseconds};
use crate::puzzle::Puzzle;
use crate::sorting::Arrange;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchReport {
    pub id: String,
    /// Since 1970.
    pub started_ms: i64,
    /// In the order played.
    pub rounds: Vec<RoundReport>,
    /// Marked papers have it. Their rows have no times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paper: Option<OnPaper>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundReport {
    /// From 1.
    pub number: u32,
    pub puzzle: Puzzle,
    pub solution: String,
    /// The first right answer ended it, so it says nothing against the other players.
    pub is_race: bool,
    /// The computer has no row.
    #[serde(default)]
    pub computer_won: bool,
    /// Whoever had not joined yet has none.
    pub rows: Vec<ReportRow>,
}

/// One player and one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportRow {
    /// Tells apart two players who had the same name, one after the other.
    pub seat: u32,
    pub player: Name,
    /// Who of a class it is, where that was known at the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupil: Option<PupilId>,
    /// `Abandoned` if the player was away, never got as far as this hand, or was still at it when the host finished.
    pub outcome: Outcome,
    /// The right one, or else the last wrong one.
    pub answer: String,
    pub wrong_answers: u32,
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    pub points: u32,
    /// The host removed the player, who therefore has no points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// One player's line of the report.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil<'a> {
    pub name: &'a Name,
    /// One for each round.
    pub hands: Vec<Option<&'a ReportRow>>,
}

impl MatchReport {
    /// As it is stored: a report of each round alone, so that a round is saved without rewriting the others.
    pub fn facts(&self, set_ms: i64) -> impl Iterator<Item = Fact> {
        self.rounds.iter().map(move |round| {
            let (id, rounds, paper) = (self.id.clone(), vec![round.clone()], self.paper.clone());
            let alone = MatchReport { id, started_ms: self.started_ms, rounds, paper };
            Fact { key: Key::match_round(&self.id, round.number), value: serde_json::to_string(&alone).ok(), set_ms }
        })
    }

    /// From the facts of one match, with the number of those that can't be read.
    pub fn from_facts(facts: &[&Fact]) -> Option<(MatchReport, usize)> {
        let read = |fact: &&Fact| serde_json::from_str::<MatchReport>(fact.value.as_ref()?).ok();
        let parts = Vec::from_iter(facts.iter().filter_map(read));
        let unreadable = facts.len() - parts.len();
        let mut report = parts.into_iter().reduce(|mut whole, part| {
            whole.rounds.extend(part.rounds);
            whole
        })?;
        report.rounds.arrange_by(|round| round.number);
        Some((report, unreadable))
    }

    pub fn started(&self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.started_ms).unwrap_or_default()
    }

    /// Papers keep the day that they were given, wherever they are read.
    pub fn day(&self, zone: &impl TimeZone) -> NaiveDate {
        self.paper.as_ref().map_or_else(|| self.started().with_timezone(zone).date_naive(), |paper| paper.day)
    }

    /// By name, as in a register: the report is no ranking.
    pub fn pupils(&self) -> Vec<Pupil<'_>> {
        let mut by_seat = BTreeMap::new();
        for (place, round) in self.rounds.iter().enumerate() {
            for row in &round.rows {
                let unplayed = || Pupil { name: &row.player, hands: vec![None; self.rounds.len()] };
                by_seat.entry(row.seat).or_insert_with(unplayed).hands[place] = Some(row);
            }
        }
        let mut pupils = Vec::from_iter(by_seat.into_values());
        pupils.arrange_by(|pupil| register_order(pupil.name));
        pupils
    }

    /// Every row with its round, pupil by pupil.
    pub fn rows(&self) -> impl Iterator<Item = (&RoundReport, &ReportRow)> {
        let hands = self.pupils().into_iter().flat_map(|pupil| self.rounds.iter().zip(pupil.hands));
        hands.filter_map(|(round, row)| Some((round, row?)))
    }

    /// The rounds that were missed, hardest first: by the share who missed, then by wrong answers, then by time.
    pub fn hardest(&self) -> Vec<&RoundReport> {
        let mut rounds = Vec::from_iter(self.rounds.iter().filter(|round| round.missed_by() > 0));
        rounds.sort_by(|a, b| {
            let struggle = |round: &RoundReport| Reverse((round.wrong_answers(), round.median_time()));
            (b.missed_by() * a.tried()).cmp(&(a.missed_by() * b.tried())).then(struggle(a).cmp(&struggle(b)))
        });
        rounds
    }

    /// The puzzles that anyone missed, hardest first and each once.
    pub fn missed(&self) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for round in self.hardest() {
            if !puzzles.contains(&round.puzzle) {
                puzzles.push(round.puzzle);
            }
        }
        puzzles
    }
}

/// Without regard to case, and with `Pupil 2` before `Pupil 10`.
fn register_order(name: &Name) -> Vec<(String, u128)> {
    let letters = Vec::from_iter(name.as_str().to_lowercase().chars());
    let parts = letters.chunk_by(|a, b| !a.is_ascii_digit() || b.is_ascii_digit()).map(|part| {
        let (digits, words): (String, String) = part.iter().partition(|c| c.is_ascii_digit());
        (words, digits.parse().unwrap_or(0))
    });
    parts.collect()
}

impl RoundReport {
    /// How many players had a go at it.
    pub fn tried(&self) -> usize {
        self.rows.iter().filter(|row| row.outcome != Outcome::Abandoned).count()
    }

    pub fn solvers(&self) -> usize {
        self.rows.iter().filter(|row| row.is_solved()).count()
    }

    /// Whether those who lost it missed it. Losing a race only shows that someone else was quicker.
    pub fn shows_misses(&self) -> bool {
        !self.is_race || (self.solvers() == 0 && !self.computer_won)
    }

    fn missed_by(&self) -> usize {
        if self.shows_misses() { self.tried() - self.solvers() } else { 0 }
    }

    pub fn wrong_answers(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.wrong_answers)).sum()
    }

    /// Of the right answers.
    pub fn median_time(&self) -> Option<Duration> {
        let mut times = Vec::from_iter(self.rows.iter().filter_map(ReportRow::time_to_solve));
        times.sort_unstable();
        Some((times[times.len().checked_sub(1)? / 2] + times[times.len() / 2]) / 2)
    }
}

impl ReportRow {
    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// `None` on paper too, where no hand is timed.
    pub fn time_to_solve(&self) -> Option<Duration> {
        Some(self.time).filter(|time| self.is_solved() && !time.is_zero())
    }
}

impl Pupil<'_> {
    pub fn solved(&self) -> usize {
        self.hands.iter().flatten().filter(|row| row.is_solved()).count()
    }

    pub fn wrong_answers(&self) -> u64 {
        self.hands.iter().flatten().map(|row| u64::from(row.wrong_answers)).sum()
    }

    pub fn points(&self) -> u64 {
        self.hands.iter().flatten().map(|row| u64::from(row.points)).sum()
    }
}
