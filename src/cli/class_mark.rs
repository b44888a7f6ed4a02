//! `class mark`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use chrono::{Local, NaiveDate};

use super::file_args::{FileArgs, with_flags};
use super::rule_args::RuleArgs;
use super::{Context, Status, class, terminal};
use crate::formats::{CheckFile, Size};
use crate::math::Target;
use crate::puzzle::Checker;
use crate::records::{MarkedPapers, Moment, Placing};
use crate::store::files::Source;
use crate::store::log::one_line;

#[derive(clap::Args)]
pub struct Args {
    name: String,
    /// A table or workbook with the columns Name or Number, Hand, Answer, and perhaps Time; - is standard input
    file: PathBuf,
    /// The day of the paper [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<NaiveDate>,
    /// The number to make, for lines that give none [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<Target>,
    #[command(flatten)]
    names: FileArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let mut records = context.records(None)?;
        let classes = records.classes();
        let class = class::named(&classes, &self.name)
            .with_context(|| format!("no class is called {:?}; make it with `class add`", self.name))?;
        let checker = Checker { rules: self.rules.rules(), extract: false, leading_minus: false };
        let reading = self.names.reading(Size::Answered, self.target);
        let check = CheckFile { target: self.target.unwrap_or_default(), checker, reading };
        let answers = check.for_class(Source::named(&self.file).open()?, class).map_err(with_flags)?;
        answers.remarks.iter().for_each(terminal::notice);
        answers.left_out.iter().for_each(|line| terminal::notice(format_args!("Not marked: {line}")));
        ensure!(!answers.papers.is_empty(), "no row of the file can be marked");

        let now = Local::now();
        let now = Moment { unix_ms: now.timestamp_millis(), today: now.date_naive(), ..Moment::default() };
        let day = self.date.unwrap_or(now.today);
        let id = class.id.id_of_answers(day);
        let earlier = context.player_db.report(&id)?.and_then(|saved| MarkedPapers::stored(saved.report));
        let mut papers = earlier.unwrap_or_else(|| MarkedPapers::new(id, day, now));
        for paper in &answers.papers {
            papers.take_in(class, paper);
        }
        records.set_time(now.unix_ms);
        records.keep_marks(&class.id, &mut papers);
        for change in records.take_changes() {
            context.player_db.save(&change)?;
        }
        if !class.is_in_term(papers.report()) {
            terminal::notice("These papers are from before this term began, so they show only among all terms.");
        }
        terminal::print(|out| {
            for Placing { place, number, name, solved, hands, time, .. } in papers.ranking(class) {
                let (score, time) =
                    (format!("{solved}/{hands}"), time.map(|time| time.to_string()).unwrap_or_default());
                writeln!(out, "{place:>3}  {score:>5}  {time:>5}  {}", one_line(format!("{number} {name}").trim()))?;
            }
            Ok(())
        })?;
        Ok(if answers.left_out.is_empty() { Status::Done } else { Status::Failed })
    }
}
