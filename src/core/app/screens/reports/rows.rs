//! The rows that a report is shown in.

use std::time::Duration;

use serde::Serialize;

use crate::i18n::{Message, msg};
use crate::play::{Tone, display};
use crate::records::{MatchReport, Outcome, Pupil, ReportRow, RoundReport};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ListedMatch {
    pub id: String,
    /// Since 1970. The look gives it in local time.
    pub started_ms: i64,
    pub about: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandRow {
    pub number: u32,
    pub cards: String,
    pub solution: String,
    pub solvers: usize,
    pub tried: usize,
    pub story: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PupilRow {
    pub name: String,
    pub is_removed: bool,
    /// One for each hand.
    pub marks: Vec<Mark>,
    pub solved: usize,
    pub wrong_answers: u64,
    pub points: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mark {
    /// Good if the hand was solved, and bad if it was missed.
    pub tone: Tone,
    /// Of a right answer.
    pub seconds: Option<u64>,
    pub wrong_answers: u32,
    /// Someone else was quicker, which is no miss.
    pub is_beaten: bool,
}

pub fn listed(report: &MatchReport) -> ListedMatch {
    let about = line([
        report.paper.as_ref().map(|_| msg!("marks-on-paper")),
        Some(msg!("report-pupil-count", count = report.pupils().len())),
        Some(msg!("report-hand-count", count = report.rounds.len())),
    ]);
    ListedMatch { id: report.id.clone(), started_ms: report.started_ms, about }
}

pub fn hand(round: &RoundReport) -> HandRow {
    let (solvers, tried) = (round.solvers(), round.tried());
    let story = line([
        Some(msg!("report-solved-by", solvers, tried)),
        wrong_answers(round.wrong_answers()),
        round.median_time().map(|time| msg!("report-median", seconds = seconds(time))),
    ]);
    let (cards, solution) = (display::puzzle(round.puzzle), display::expression(&round.solution));
    HandRow { number: round.number, cards, solution, solvers, tried, story }
}

pub fn pupil(report: &MatchReport, pupil: &Pupil<'_>) -> PupilRow {
    let mark = |(round, row): (&RoundReport, &Option<&ReportRow>)| {
        let Some(row) = row else { return Mark::default() };
        let tone = match row.outcome {
            Outcome::Won => Tone::Good,
            Outcome::Lost if round.shows_misses() => Tone::Bad,
            _ => Tone::Info,
        };
        let is_beaten = row.outcome == Outcome::Lost && !round.shows_misses();
        Mark { tone, seconds: row.time_to_solve().map(seconds), wrong_answers: row.wrong_answers, is_beaten }
    };
    PupilRow {
        name: pupil.name.as_str().into(),
        is_removed: is_removed(pupil),
        marks: report.rounds.iter().zip(&pupil.hands).map(mark).collect(),
        solved: pupil.solved(),
        wrong_answers: pupil.wrong_answers(),
        points: pupil.points(),
    }
}

/// The totals of the pupil at this place, and then a line for each hand.
pub fn answers(report: &MatchReport, place: usize) -> Option<Vec<Message>> {
    let pupil = report.pupils().into_iter().nth(place)?;
    let mut lines = vec![line([
        Some(Message::plain(pupil.name)),
        is_removed(&pupil).then(|| msg!("report-removed")),
        Some(msg!("report-pupil-solved", solved = pupil.solved(), hands = report.rounds.len())),
        wrong_answers(pupil.wrong_answers()),
        Some(msg!("report-point-count", count = pupil.points())),
    ])];
    for (round, row) in report.rounds.iter().zip(pupil.hands) {
        let result = match row.map(|row| (row.outcome, row.time)) {
            Some((Outcome::Won, _)) if report.paper.is_some() => msg!("load-file-right"),
            Some((Outcome::Won, time)) => msg!("report-solved-in", seconds = seconds(time)),
            Some((Outcome::Lost, _)) if round.shows_misses() => msg!("report-not-solved"),
            Some((Outcome::Lost, _)) => msg!("report-beaten"),
            _ => msg!("report-not-played"),
        };
        lines.push(line([
            Some(msg!("report-hand", number = round.number)),
            Some(Message::plain(display::puzzle(round.puzzle))),
            Some(result),
            row.and_then(|row| wrong_answers(row.wrong_answers.into())),
            row.filter(|row| !row.answer.is_empty()).map(|row| Message::plain(display::expression(&row.answer))),
        ]));
    }
    Some(lines)
}

fn is_removed(pupil: &Pupil<'_>) -> bool {
    pupil.hands.iter().flatten().any(|row| row.removed)
}

fn line(parts: impl IntoIterator<Item = Option<Message>>) -> Message {
    Message::joined(parts.into_iter().flatten())
}

fn wrong_answers(count: u64) -> Option<Message> {
    (count > 0).then(|| msg!("report-wrong-count", count))
}

/// To the nearest, but never 0.
fn seconds(time: Duration) -> u64 {
    time.saturating_add(Duration::from_millis(500)).as_secs().max(1)
}
