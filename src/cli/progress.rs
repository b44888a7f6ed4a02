//! `progress`

use std::io::{self, Write};

use serde::Serialize;

use super::{Context, Status, TextOrJson, chart};
use crate::records::{CLASSIC_HANDS, Career, Mastery, Name, RatingAt, Records, SolveRate};
use crate::solver::Technique;

const EXAMPLES: &str = "\
Examples:
  math24-gen progress
  math24-gen progress --player Mei --format json";
const CHART_POINTS: usize = 10;

/// Show a player's rating, and how each technique goes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Whose, by name or ID [default: whoever played last in the window]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Text with a chart, or one line of JSON
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Summary {
    player: Name,
    hands: u32,
    pace: Option<f64>,
    rating: Option<u32>,
    played: u32,
    solved: u32,
    classic_hands: u32,
    due: usize,
    chart: Vec<RatingAt>,
    techniques: Vec<TechniqueRow>,
}

#[derive(Serialize)]
struct TechniqueRow {
    technique: Technique,
    played: usize,
    solved: usize,
    weak: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let summary = Summary::of(&context.records(self.player.as_deref())?);
        self.format.print(&summary, |out| summary.write(out))?;
        Ok(Status::Done)
    }
}

impl Summary {
    fn of(records: &Records) -> Summary {
        let Career { played, solved, classic_hands, ratings, recent } = records.account().career();
        let recent = Mastery::of(&recent);
        let row = |(technique, SolveRate { played, solved })| TechniqueRow {
            technique,
            played,
            solved,
            weak: recent.weak_spot() == Some(technique),
        };
        let pace = ratings.pace();
        Summary {
            player: records.playing().name.clone(),
            hands: pace.hands(),
            pace: pace.multiple().map(|pace| (pace * 1000.0).round() / 1000.0),
            rating: pace.rating(),
            played,
            solved,
            classic_hands,
            due: records.hands_due(chrono::Utc::now().timestamp_millis()),
            chart: ratings.chart(CHART_POINTS),
            techniques: recent.techniques().map(row).collect(),
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Summary { hands, played, solved, classic_hands, due, .. } = self;
        writeln!(out, "Player         {}", self.player.as_str())?;
        match self.rating.zip(self.pace) {
            Some((rating, pace)) => {
                writeln!(out, "Rating         {rating}")?;
                writeln!(out, "Pace           {pace:.1} times the predicted time")?;
            }
            None => writeln!(out, "Rating         none yet")?,
        }
        writeln!(out, "Hands rated    {hands}")?;
        writeln!(out, "Hands played   {played}, and {solved} solved without hints")?;
        writeln!(out, "Hands for 24   {classic_hands} of {CLASSIC_HANDS} solved")?;
        writeln!(out, "Hands due      {due}")?;
        chart::bars(out, "Rating, by hands rated", self.chart.iter().map(|at| (at.hands, at.rating as usize)))?;
        writeln!(out, "\nSolved without hints, of the latest hands")?;
        self.techniques.iter().try_for_each(|&TechniqueRow { technique, played, solved, weak }| {
            writeln!(out, "  {technique:12}  {solved:2} of {played:2}{}", if weak { "  weak spot" } else { "" })
        })
    }
}
