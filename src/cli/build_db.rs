//! `build-db`

use std::io::Write;

use super::terminal::{self, Bar};
use super::{Context, Status};
use crate::store::solutions;

/// Solve all 1820 hands for the targets 1 to 100 into the solution database
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  math24-gen build-db\n  math24-gen build-db --db solutions.db --threads 1")]
pub struct Args {}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let location = context.location()?;
        let bar = Bar::of_hands("Solving");
        let built = solutions::build(location, &|progress| bar.show_hands(progress))?;
        drop(bar);
        terminal::print(|out| {
            writeln!(out, "Built {} in {:.2} s", location.path().display(), built.took.as_secs_f64())?;
            writeln!(out, "  Hands               {}", built.hands)?;
            writeln!(out, "  Puzzles             {}", built.puzzles)?;
            writeln!(out, "  Solvable            {}", built.solvable)?;
            writeln!(out, "  Distinct solutions  {}", built.solutions)?;
            writeln!(out, "  Need a rewind       {}", built.rewind_puzzles)?;
            writeln!(out, "  Size                {:.1} MB", built.bytes as f64 / 1e6)?;
            Ok(Status::Done)
        })
    }
}
