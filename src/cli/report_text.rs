//! `report` for reading: players by hands, and then the hands.

use std::io::{self, Write};

use chrono::Local;

use crate::records::{MatchReport, Outcome, ReportRow, RoundReport};
use crate::store::log::one_line;

const LEGEND: &str = "Seconds to the right answer; x not solved; - not played; wrong answers in brackets.";

pub fn write_heading(out: &mut impl Write, report: &MatchReport) -> io::Result<()> {
    let started = report.started().with_timezone(&Local).format("%Y-%m-%d %H:%M");
    let (players, rounds) = (report.pupils().len(), report.rounds.len());
    writeln!(out, "{}  {started}  players: {players}  hands: {rounds}", one_line(&report.id))
}

pub fn write(out: &mut impl Write, report: &MatchReport) -> io::Result<()> {
    write_heading(out, report)?;
    writeln!(out)?;
    let numbers = report.rounds.iter().map(|round| round.number.to_string());
    let mut lines = vec![(Vec::from_iter(numbers.chain(["Solved", "Wrong", "Points"].map(String::from))), "Player")];
    for pupil in report.pupils() {
        let totals = [pupil.solved() as u64, pupil.wrong_answers(), pupil.points()].map(|total| total.to_string());
        lines.push((pupil.hands.iter().map(|&row| cell(row)).chain(totals).collect(), pupil.name.as_str()));
    }
    let width = |column: usize| lines.iter().map(|(cells, _)| cells[column].len()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..lines[0].0.len()).map(width));
    // Names come last, since a terminal gives some of their characters two columns.
    for (cells, name) in &lines {
        cells.iter().zip(&widths).try_for_each(|(cell, &width)| write!(out, "{cell:>width$}  "))?;
        writeln!(out, "{}", one_line(name))?;
    }
    writeln!(out, "{LEGEND}")?;
    let hardest = report.hardest();
    write_hands(out, "Missed, hardest first:", hardest.iter().copied())?;
    write_hands(out, "Not missed:", report.rounds.iter().filter(|round| !hardest.contains(round)))
}

fn cell(row: Option<&ReportRow>) -> String {
    let Some(row) = row else { return "-".into() };
    let result = match row.outcome {
        Outcome::Won => format!("{:.1}", row.time.as_secs_f64()),
        Outcome::Lost => "x".into(),
        Outcome::Abandoned => "-".into(),
    };
    if row.wrong_answers == 0 { result } else { format!("{result}({})", row.wrong_answers) }
}

fn write_hands<'a>(out: &mut impl Write, title: &str, rounds: impl Iterator<Item = &'a RoundReport>) -> io::Result<()> {
    for (place, round) in rounds.enumerate() {
        if place == 0 {
            writeln!(out, "\n{title}")?;
        }
        let RoundReport { number, puzzle, solution, .. } = round;
        let (solvers, tried, wrong) = (round.solvers(), round.tried(), round.wrong_answers());
        let median = round.median_time().map_or("-".into(), |time| format!("{:.1} s", time.as_secs_f64()));
        write!(out, "{number:3}. {:12} solved by {solvers:2} of {tried:2}  ", puzzle.to_string())?;
        writeln!(out, "wrong answers: {wrong:2}  median: {median:>7}  {}", one_line(solution))?;
    }
    Ok(())
}
