//! `check --file`

use std::path::Path;

use super::Status;
use super::file_args::{tell, with_flags};
use super::terminal::{self, LinesBar};
use crate::formats::{CheckFile, Tally};
use crate::store::files::{Destination, Source};

pub fn run(check: CheckFile, file: &Path, out: Option<&Path>) -> anyhow::Result<Status> {
    let destination = out.map_or(Destination::StandardOutput, Destination::named);
    let bar = LinesBar::new("Checking", &destination);
    let source = Source::named(file);
    let input = source.open()?;
    destination.refuse_to_replace(&source)?;
    let tally =
        destination.fill(|output| check.run(input, output, &mut |progress| bar.show(progress))).map_err(with_flags)?;
    drop(bar);
    let Tally { correct, incorrect, invalid, broken, .. } = tally;
    tell(&tally.notices);
    let percent = 100.0 * correct as f64 / tally.answers().max(1) as f64;
    let summary = format!(
        "Answers: {}; correct: {correct} ({percent:.1}%); incorrect: {incorrect}; invalid: {invalid}; broken lines: {broken}",
        tally.answers()
    );
    log::info!("Checked the file {}. {summary}", file.display());
    terminal::notice(summary);
    Ok(if broken > 0 { Status::Failed } else { Status::Done })
}
