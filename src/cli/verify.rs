//! `verify`

use std::io::Write;

use super::terminal::{self, HandsBar};
use super::{Context, Status};
use crate::store::solutions::{self, DatabaseError};

const DIFFERENCES_SHOWN: usize = 50;
const REMEDY: &str = "`math24-gen build-db` builds it anew.";

/// Check the solution database against the brute-force solver, without changing it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  math24-gen verify\n  math24-gen verify --db solutions.db")]
pub struct Args {}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let location = context.location()?;
        let bar = HandsBar::new("Verifying");
        let outcome = solutions::verify(location, &|progress| bar.show(progress));
        drop(bar);
        terminal::print(|out| match outcome {
            Ok(verified) if verified.differences.is_empty() => {
                writeln!(
                    out,
                    "OK: {} puzzles and {} solutions agree with brute force, and {} rewind lines win.",
                    verified.puzzles, verified.solutions, verified.rewind_lines
                )?;
                Ok(Status::Done)
            }
            Ok(verified) => {
                for difference in verified.differences.iter().take(DIFFERENCES_SHOWN) {
                    writeln!(out, "{difference}")?;
                }
                writeln!(
                    out,
                    "Differences in {}: {}. {REMEDY}",
                    location.path().display(),
                    verified.differences.len()
                )?;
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
