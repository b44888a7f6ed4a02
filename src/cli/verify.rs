//! `verify`

use std::io::Write;

use super::terminal::{self, Bar};
use super::{Context, Status};
use crate::store::solutions::{self, DatabaseError, Verified};

const DIFFERENCES_SHOWN: usize = 50;
const REMEDY: &str = "`math24-gen build-db` builds it anew.";

/// Check the solution database against the brute-force solver, without changing it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  math24-gen verify\n  math24-gen verify --db solutions.db")]
pub struct Args {}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let location = context.location()?;
        let bar = Bar::of_hands("Verifying");
        let outcome = solutions::verify(location, &|progress| bar.show_hands(progress));
        drop(bar);
        terminal::print(|out| match outcome {
            Ok(Verified { differences, puzzles, solutions, rewind_lines }) if differences.is_empty() => {
                let agreeing = format!("{puzzles} puzzles and {solutions} solutions");
                writeln!(out, "OK: {agreeing} agree with brute force, and {rewind_lines} rewind lines win.")?;
                Ok(Status::Done)
            }
            Ok(Verified { differences, .. }) => {
                for difference in differences.iter().take(DIFFERENCES_SHOWN) {
                    writeln!(out, "{difference}")?;
                }
                writeln!(out, "Differences in {}: {}. {REMEDY}", location.path().display(), differences.len())?;
                Ok(Status::Negative)
            }
            Err(error @ (DatabaseError::Damaged { .. } | DatabaseError::Outdated { .. })) => {
                writeln!(out, "{error}. {REMEDY}")?;
                Ok(Status::Negative)
            }
            Err(error @ DatabaseError::Missing { .. }) => anyhow::bail!("{error}; `math24-gen build-db` builds it"),
            Err(error) => Err(error.into()),
        })
    }
}
