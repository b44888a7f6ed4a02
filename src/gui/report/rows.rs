//! A report as the window shows it.

use std::time::Duration;

use chrono::{DateTime, Local};
use slint::{ModelRc, SharedString, ToSharedString};

use crate::gui::show;
use crate::gui::view::{ListedMatch, Phrase, ReportHand, ReportMark, ReportPupil, Tone};
use crate::gui::wording::IntoPhrase;
use crate::i18n::{Message, msg};
use crate::records::{MatchReport, Outcome, Pupil, ReportRow, RoundReport};

pub fn started(report: &MatchReport) -> DateTime<Local> {
    report.started().with_timezone(&Local)
}

pub fn listed(report: &MatchReport) -> ListedMatch {
    let sizes = [
        msg!("report-pupil-count", count = report.pupils().len()),
        msg!("report-hand-count", count = report.rounds.len()),
    ];
    let date = started(report).format("%Y-%m-%d %H:%M").to_shared_string();
    ListedMatch { id: report.id.as_str().into(), date, about: show::joined(sizes).phrase() }
}

pub fn hand(round: &RoundReport) -> ReportHand {
    let (solvers, tried) = (round.solvers(), round.tried());
    let story = [
        Some(msg!("report-solved-by", solvers, tried)),
        wrong_answers(round.wrong_answers()),
        round.median_time().map(|time| msg!("report-median", seconds = seconds(time))),
    ];
    ReportHand {
        number: round.number as i32,
        cards: show::puzzle(round.puzzle),
        solution: show::expression(&round.solution),
        solvers: solvers as i32,
        tried: tried as i32,
        story: show::joined(story.into_iter().flatten()).phrase(),
    }
}

pub fn pupil(report: &MatchReport, pupil: &Pupil<'_>) -> ReportPupil {
    let mark = |(round, row): (&RoundReport, &Option<&ReportRow>)| {
        let Some(row) = row else { return ReportMark::default() };
        let (tone, seconds) = match row.outcome {
            Outcome::Won => (Tone::Good, seconds(row.time).to_shared_string()),
            Outcome::Lost if round.shows_misses() => (Tone::Bad, SharedString::new()),
            _ => (Tone::Info, SharedString::new()),
        };
        ReportMark { tone, seconds, wrong: row.wrong_answers as i32 }
    };
    ReportPupil {
        name: pupil.name.as_str().into(),
        marks: show::model(report.rounds.iter().zip(&pupil.hands).map(mark)),
        solved: pupil.solved() as i32,
        wrong: pupil.wrong_answers() as i32,
        points: pupil.points() as i32,
    }
}

/// The pupil's totals, and then a line for each hand.
pub fn answers(report: &MatchReport, pupil: &Pupil<'_>) -> ModelRc<Phrase> {
    let totals = vec![
        Some(Message::plain(pupil.name)),
        Some(msg!("report-pupil-solved", solved = pupil.solved(), hands = report.rounds.len())),
        wrong_answers(pupil.wrong_answers()),
        Some(msg!("report-point-count", count = pupil.points())),
    ];
    let lines = report.rounds.iter().zip(&pupil.hands).map(|(round, &row)| {
        let result = match row.map(|row| (row.outcome, row.time)) {
            Some((Outcome::Won, time)) => msg!("report-solved-in", seconds = seconds(time)),
            Some((Outcome::Lost, _)) if round.shows_misses() => msg!("report-not-solved"),
            Some((Outcome::Lost, _)) => msg!("report-beaten"),
            _ => msg!("report-not-played"),
        };
        vec![
            Some(msg!("report-hand", number = round.number)),
            Some(Message::plain(show::puzzle(round.puzzle))),
            Some(result),
            row.and_then(|row| wrong_answers(row.wrong_answers.into())),
            row.filter(|row| !row.answer.is_empty()).map(|row| Message::plain(show::expression(&row.answer))),
        ]
    });
    show::model([totals].into_iter().chain(lines).map(|parts| show::joined(parts.into_iter().flatten()).phrase()))
}

fn wrong_answers(count: u64) -> Option<Message> {
    (count > 0).then(|| msg!("report-wrong-count", count))
}

/// To the nearest, but never 0.
fn seconds(time: Duration) -> u64 {
    (time + Duration::from_millis(500)).as_secs().max(1)
}
