//! A match's report as a table: a row for each player and hand.

use serde::Serialize;

use super::csv::EXCEL_MARK;
use super::{Cell, Csv};
use math24_core::puzzle::Puzzle;
use math24_core::records::{MatchReport, Name, Outcome};

const COLUMNS: &str = "match,player,round,puzzle,outcome,answer,wrong_answers,time_ms,points,removed,beaten";

#[derive(Serialize)]
pub struct ReportLine<'a> {
    r#match: &'a str,
    player: &'a Name,
    round: u32,
    puzzle: Puzzle,
    outcome: Outcome,
    answer: &'a str,
    wrong_answers: u32,
    time_ms: u128,
    points: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    removed: bool,
    /// Lost only because someone else was quicker.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    beaten: bool,
}

pub fn report_lines(report: &MatchReport) -> impl Iterator<Item = ReportLine<'_>> {
    report.rows().map(|(round, row)| ReportLine {
        r#match: &report.id,
        player: &row.player,
        round: round.number,
        puzzle: round.puzzle,
        outcome: row.outcome,
        answer: &row.answer,
        wrong_answers: row.wrong_answers,
        time_ms: row.time.as_millis(),
        points: row.points,
        removed: row.removed,
        beaten: row.outcome == Outcome::Lost && !round.shows_misses(),
    })
}

/// As a file that Excel opens, whatever script the names are in.
pub fn report_csv(report: &MatchReport) -> Vec<u8> {
    [EXCEL_MARK, &unmarked_report_csv(report)].concat()
}

pub fn unmarked_report_csv(report: &MatchReport) -> Vec<u8> {
    let mut table = Csv::with_header(COLUMNS);
    for line in report_lines(report) {
        table.row([
            Cell::Text(line.r#match),
            Cell::Text(line.player.as_str()),
            Cell::Value(&line.round),
            Cell::Text(&line.puzzle.to_string()),
            Cell::Value(&line.outcome.name()),
            Cell::Text(line.answer),
            Cell::Value(&line.wrong_answers),
            Cell::Value(&line.time_ms),
            Cell::Value(&line.points),
            Cell::Value(&line.removed),
            Cell::Value(&line.beaten),
        ]);
    }
    table.into_bytes()
}
