//! `report` for reading: players by hands, and then the hands.

use std::io::{self, Write};

use chrono::Local;

use crate::records::{MatchReport, Outcome, ReportRow, RoundReport};
use crate::store::log::one_line;

const LEGEND: &str = "Seconds to the right answer; x not solved; - not played; wrong answers in brackets.";
const RACE_LEGEND: &str = "q someone else was quicker.";

pub fn write_heading(out: &mut impl Write, report: &MatchReport) -> io::Result<()> {
    let started = report.started().with_timezone(&Local).format("%Y-%m-%d %H:%M");
    let (players, rounds) = (report.pupils().len(), report.rounds.len());
    writeln!(out, "{}  {started}  players: {players}  hands: {rounds}", one_line(&report.id))
}

pub fn write(out: &mut impl Write, report: &MatchReport) -> io::Result<()> {
    write_heading(out, report)?;
    writeln!(out)?;
    let numbers = report.rounds.iter().map(|round| round.number.to_string());
    let titles = Vec::from_iter(numbers.chain(["Solved", "Wrong", "Points"].map(String::from)));
    let mut lines = vec![(titles, String::from("Player"))];
    for pupil in report.pupils() {
        let totals = [pupil.solved() as u64, pupil.wrong_answers(), pupil.points()].map(|total| total.to_string());
        let cells = report.rounds.iter().zip(&pupil.hands).map(|(round, &row)| cell(round, row));
        let remark = if pupil.hands.iter().flatten().any(|row| row.removed) { "  (removed)" } else { "" };
        lines.push((cells.chain(totals).collect(), format!("{}{remark}", pupil.name)));
    }
    let width = |column: usize| lines.iter().map(|(cells, _)| cells[column].len()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..lines[0].0.len()).map(width));
    // Names come last, since a terminal gives some of their characters two columns.
    for (cells, name) in &lines {
        cells.iter().zip(&widths).try_for_each(|(cell, &width)| write!(out, "{cell:>width$}  "))?;
        writeln!(out, "{}", one_line(name))?;
    }
    writeln!(out, "{LEGEND}")?;
    if !report.rounds.iter().all(RoundReport::shows_misses) {
        writeln!(out, "{RACE_LEGEND}")?;
    }
    let hardest = report.hardest();
    write_hands(out, "Missed, hardest first:", hardest.iter().copied())?;
    write_hands(out, "Not missed:", report.rounds.iter().filter(|round| !hardest.contains(round)))
}

fn cell(round: &RoundReport, row: Option<&ReportRow>) -> String {
    let Some(row) = row else { return "-".into() };
    let result = match row.outcome {
        Outcome::Won if row.time_to_solve().is_none() => "ok".into(),
        Outcome::Won => format!("{:.1}", row.time.as_secs_f64()),
        Outcome::Lost if round.shows_misses() => "x".into(),
        Outcome::Lost => "q".into(),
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
        let result =
            if round.shows_misses() { format!("solved by {solvers:2} of {tried:2}") } else { "won in a race".into() };
        write!(out, "{number:3}. {:12} {result:18}  ", puzzle.to_string())?;
        writeln!(out, "wrong answers: {wrong:2}  median: {median:>7}  {}", one_line(solution))?;
    }
    Ok(())
}
