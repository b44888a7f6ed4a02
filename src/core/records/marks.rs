//! A class's marked papers. They are stored as a match, with a round for each hand and a row for each pupil who had it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::class::spelling;
use super::{
    Class, ClassId, ClassMember, MatchReport, Moment, Name, Outcome, PaperTime, PrintedSet, PupilId, ReportRow,
    RoundReport,
};
use crate::puzzle::Puzzle;
use crate::solver::{self, Level, Want};
use crate::sorting::Arrange;

/// What a report of papers has, and one of a room lacks. The JSON form is stored, so its keys stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnPaper {
    pub day: NaiveDate,
    /// The different papers of a printed set. A file of answers has none.
    pub sheets: Vec<Sheet>,
    /// By seat.
    pub times: BTreeMap<u32, PaperTime>,
    /// Since 1970. A correction must outrank what it corrects, even if the clock has been put back.
    pub revised_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub level: Option<Level>,
    /// Their places among the rounds.
    pub hands: Range<usize>,
}

/// One pupil's answers, as a file gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnsweredPaper {
    /// With none, the name decides whose it is once it has been joined to a pupil.
    pub pupil: Option<PupilId>,
    pub name: Name,
    pub time: Option<PaperTime>,
    pub answers: Vec<JudgedAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedAnswer {
    pub puzzle: Puzzle,
    pub answer: String,
    pub is_right: bool,
}

/// A line of the ranking.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    /// From 1, within its level. Equal papers share one.
    pub place: usize,
    pub level: Option<Level>,
    pub number: String,
    pub name: Name,
    pub solved: usize,
    pub hands: usize,
    pub time: Option<PaperTime>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedPapers {
    report: MatchReport,
    paper: OnPaper,
}

impl ClassId {
    pub fn id_of_set(&self, set: &PrintedSet) -> String {
        format!("{}{}", self.start_of_ids("set"), set.name())
    }

    /// The files of one day make one sitting, so that a corrected file counts no hand twice.
    pub fn id_of_answers(&self, day: NaiveDate) -> String {
        format!("{}{day}", self.start_of_ids("answers"))
    }

    /// The reverse of [`ClassId::id_of_answers`].
    pub fn day_of_answers(&self, id: &str) -> Option<NaiveDate> {
        id.strip_prefix(&self.start_of_ids("answers"))?.parse().ok()
    }

    fn start_of_ids(&self, kind: &str) -> String {
        format!("{kind}-{:08x}-", crc32fast::hash(self.0.as_bytes()))
    }
}

impl MarkedPapers {
    pub fn new(id: String, day: NaiveDate, now: Moment) -> MarkedPapers {
        let report = MatchReport { id, started_ms: now.unix_ms, rounds: Vec::new(), paper: None };
        let paper = OnPaper { day: now.today, sheets: Vec::new(), times: BTreeMap::new(), revised_ms: 0 };
        let mut papers = MarkedPapers { report, paper };
        papers.move_to(day);
        papers
    }

    pub fn of_set(class: &ClassId, set: &PrintedSet, now: Moment) -> MarkedPapers {
        let mut papers = MarkedPapers::new(class.id_of_set(set), now.today, now);
        for printed in &set.papers {
            let first = papers.report.rounds.len();
            for &puzzle in &printed.hands {
                papers.add_hand(puzzle);
            }
            papers.paper.sheets.push(Sheet { level: printed.level, hands: first..papers.report.rounds.len() });
        }
        papers
    }

    /// `None` for the report of a room.
    pub fn stored(mut report: MatchReport) -> Option<MarkedPapers> {
        Some(MarkedPapers { paper: report.paper.take()?, report })
    }

    /// As it is to be stored now, with the time that its fact must carry.
    pub fn revised(&mut self, now_ms: i64) -> (MatchReport, i64) {
        self.paper.revised_ms = now_ms.max(self.paper.revised_ms + 1);
        (MatchReport { paper: Some(self.paper.clone()), ..self.report.clone() }, self.paper.revised_ms)
    }

    pub fn report(&self) -> &MatchReport {
        &self.report
    }

    pub fn day(&self) -> NaiveDate {
        self.paper.day
    }

    pub fn move_to(&mut self, day: NaiveDate) {
        self.report.started_ms += (day - self.paper.day).num_milliseconds();
        self.paper.day = day;
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.paper.sheets
    }

    /// The seat of each pupil who has a paper, in the order of the class's list.
    pub fn seats(&self, class: &Class) -> Vec<Option<u32>> {
        let rows = self.first_rows().into_values();
        let seats = BTreeMap::from_iter(rows.filter_map(|row| Some((&class.pupil_of(row)?.id, row.seat))));
        class.pupils.iter().map(|pupil| seats.get(&pupil.id).copied()).collect()
    }

    /// The places of this seat's hands, each with whether it is right.
    pub fn marks(&self, seat: u32) -> Vec<(usize, bool)> {
        let mark = |round: &RoundReport| round.rows.iter().find(|row| row.seat == seat).map(ReportRow::is_solved);
        self.report.rounds.iter().enumerate().filter_map(|(hand, round)| Some((hand, mark(round)?))).collect()
    }

    pub fn sheet_of(&self, seat: u32) -> Option<usize> {
        let (first, _) = *self.marks(seat).first()?;
        self.sheets().iter().position(|sheet| sheet.hands.contains(&first))
    }

    /// Gives her a paper of these hands, all right so far.
    pub fn hand_in(&mut self, pupil: &ClassMember, hands: Range<usize>) -> u32 {
        let seat = self.free_seat();
        for hand in hands {
            self.put_row(hand, blank_row(seat, pupil.name.clone(), Some(pupil.id.clone())), true);
        }
        seat
    }

    pub fn mark(&mut self, seat: u32, hand: usize, is_right: bool) {
        let rows = self.report.rounds.get(hand).map_or(&[][..], |round| &round.rows);
        if let Some(row) = rows.iter().find(|row| row.seat == seat).cloned() {
            self.put_row(hand, row, is_right);
        }
    }

    pub fn take_back(&mut self, seat: u32) {
        for round in &mut self.report.rounds {
            round.rows.retain(|row| row.seat != seat);
        }
        self.set_time(seat, None);
    }

    pub fn time(&self, seat: u32) -> Option<PaperTime> {
        self.paper.times.get(&seat).copied()
    }

    pub fn set_time(&mut self, seat: u32, time: Option<PaperTime>) {
        self.paper.times.remove(&seat);
        self.paper.times.extend(time.map(|time| (seat, time)));
    }

    /// An answer takes the place of that pupil's earlier one to the same hand.
    pub fn take_in(&mut self, class: &Class, answered: &AnsweredPaper) {
        let is_hers = |row: &&ReportRow| match class.pupil_of(row) {
            Some(pupil) => Some(&pupil.id) == answered.pupil.as_ref(),
            None => answered.pupil.is_none() && spelling(row.player.as_str()) == spelling(answered.name.as_str()),
        };
        let seat = self.first_rows().into_values().find(is_hers).map_or_else(|| self.free_seat(), |row| row.seat);
        // A paper may set a hand twice.
        let mut taken = Vec::new();
        for JudgedAnswer { puzzle, answer, is_right } in &answered.answers {
            let is_free = |(hand, round): (usize, &RoundReport)| {
                round.puzzle.in_order() == puzzle.in_order() && !taken.contains(&hand)
            };
            let hand =
                self.report.rounds.iter().enumerate().position(is_free).unwrap_or_else(|| self.add_hand(*puzzle));
            taken.push(hand);
            let row = blank_row(seat, answered.name.clone(), answered.pupil.clone());
            self.put_row(hand, ReportRow { answer: answer.clone(), ..row }, *is_right);
        }
        self.set_time(seat, answered.time.or(self.time(seat)));
    }

    /// Each level apart: by hands solved, and then by time. A paper with no time comes after those with one.
    pub fn ranking(&self, class: &Class) -> Vec<Placing> {
        let placing = |(seat, row): (u32, &ReportRow)| {
            let (marks, pupil) = (self.marks(seat), class.pupil_of(row));
            let placing = Placing {
                place: 1,
                level: self.sheet_of(seat).and_then(|sheet| self.sheets()[sheet].level),
                number: pupil.map(|pupil| pupil.number.clone()).unwrap_or_default(),
                name: pupil.map_or(&row.player, |pupil| &pupil.name).clone(),
                solved: marks.iter().filter(|(_, is_right)| *is_right).count(),
                hands: marks.len(),
                time: self.time(seat),
            };
            (placing, pupil.map_or(u32::MAX, |pupil| pupil.place))
        };
        let merit = |it: &Placing| (it.level, Reverse(it.solved), it.time.is_none(), it.time);
        let mut listed = Vec::from_iter(self.first_rows().into_iter().map(placing));
        listed.arrange_by(|(placing, in_list)| (merit(placing), *in_list));
        let ranking = Vec::from_iter(listed.into_iter().map(|(placing, _)| placing));
        let better =
            |it: &Placing| ranking.iter().filter(|other| other.level == it.level && merit(other) < merit(it)).count();
        ranking.iter().map(|it| Placing { place: better(it) + 1, ..it.clone() }).collect()
    }

    fn first_rows(&self) -> BTreeMap<u32, &ReportRow> {
        self.report.rounds.iter().rev().flat_map(|round| &round.rows).map(|row| (row.seat, row)).collect()
    }

    fn free_seat(&self) -> u32 {
        self.first_rows().last_key_value().map_or(0, |(seat, _)| seat + 1)
    }

    fn add_hand(&mut self, puzzle: Puzzle) -> usize {
        let rounds = &mut self.report.rounds;
        let (number, solution) = (rounds.len() as u32 + 1, String::new());
        rounds.push(RoundReport { number, puzzle, solution, is_race: false, computer_won: false, rows: Vec::new() });
        rounds.len() - 1
    }

    fn put_row(&mut self, hand: usize, row: ReportRow, is_right: bool) {
        let Some(round) = self.report.rounds.get_mut(hand) else { return };
        // Solved only now, since a set may have thousands of hands that nobody in this class had.
        if round.rows.is_empty()
            && let Puzzle::Classic { hand, target, rules } = round.puzzle
        {
            let solved = solver::solve_under(hand, target, rules, Want::One);
            round.solution = solved.solutions.first().map(ToString::to_string).unwrap_or_default();
        }
        let outcome = if is_right { Outcome::Won } else { Outcome::Lost };
        round.rows.retain(|other| other.seat != row.seat);
        round.rows.push(ReportRow { outcome, points: is_right.into(), wrong_answers: (!is_right).into(), ..row });
    }
}

fn blank_row(seat: u32, player: Name, pupil: Option<PupilId>) -> ReportRow {
    let (outcome, answer, time) = (Outcome::Lost, String::new(), Duration::ZERO);
    ReportRow { seat, player, pupil, outcome, answer, wrong_answers: 0, time, points: 0, removed: false }
}
