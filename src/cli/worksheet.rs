//! `worksheet`

use std::path::PathBuf;

use super::choices::{Choices, choices, one_of};
use super::rule_args::HouseArgs;
use super::{Context, Status, file_args, terminal};
use crate::formats::worksheet::pdf;
use crate::formats::{Flaw, HandList};
use crate::i18n::{Language, Say};
use crate::math::{HouseRules, Targets};
use crate::solver::{Level, Technique};
use crate::store::files::{Destination, Source};
use math24_core::worksheet::{Hands, Key, Pages, Paper, Worksheet};

/// So many of the lines that are left out of a list are named.
const NAMED_LINES: usize = 50;

const EXAMPLES: &str = "\
Examples:
  math24-gen worksheet --out week3.pdf --level easy --max-card 10
  math24-gen worksheet --out sums.pdf --preset first-sums --hide-level
  math24-gen worksheet --out tables.pdf --technique times-tables
  math24-gen worksheet --out mine.pdf --hands list.txt
  math24-gen worksheet --out class.pdf --level medium --copies 30 --paper letter
  math24-gen worksheet --out contest.pdf --contest --three-levels
  math24-gen worksheet --out 3b.pdf --lang zh --count 12 --title \"Class 3B\"";

/// Make printable sheets with an answer key, as a PDF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to write; - is standard output
    #[arg(long, value_name = "F.pdf")]
    out: PathBuf,
    /// easy, medium, hard or expert [default: mixed]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// A sheet at each of the three easiest levels that the rules have, in one PDF
    #[arg(long, conflicts_with_all = ["level", "hands"])]
    three_levels: bool,
    /// 20 hands a page in plain numbers, a line for each expression, and boxes for name, number, time and score
    #[arg(long)]
    contest: bool,
    /// Only hands that need this technique; the sheet gives its idea, and the key uses it
    #[arg(long, value_name = "NAME", value_parser = one_of(&Technique::ALL, Technique::code))]
    technique: Option<Technique>,
    /// Your own hands, from any file that `batch` reads; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "technique", "max_card"])]
    hands: Option<PathBuf>,
    /// Hands on each sheet, 1 to 120; up to 12 fit on one page [default: 10, 20 for a contest, or all of --hands]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// How many different sheets of equal difficulty, 1 to 200
    #[arg(long, value_name = "N", default_value_t = 1)]
    copies: usize,
    /// The number to make, or a range to deal it from [default: 24]
    #[arg(long, value_name = "N|A-B", allow_hyphen_values = true)]
    target: Option<Targets>,
    /// The column or key of --hands that holds the target
    #[arg(long, value_name = "KEY", requires = "hands")]
    target_key: Option<String>,
    /// The last number on each line of --hands is its target
    #[arg(long, requires = "hands", conflicts_with = "target_key")]
    target_last: bool,
    /// What the answer key gives [default: full for one sheet, short for several or a contest]
    #[arg(long, value_parser = choices(KEYS))]
    key: Option<Key>,
    /// Write all of a full key in steps, not just each hand's first solution
    #[arg(long)]
    steps: bool,
    /// Leave the level off the pupils' pages
    #[arg(long)]
    hide_level: bool,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = choices(PAPERS))]
    paper: Paper,
    /// The language of the sheets
    #[arg(long, default_value = "en", ignore_case = true, value_parser = crate::cli::language_parser())]
    lang: Language,
    /// A heading in place of "Make 24", of up to 60 Latin or Chinese characters
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The set number at the foot of a page makes the same sheets again, within one release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    house: HouseArgs,
}

const PAPERS: Choices<Paper> = &[(Paper::A4, "a4", ""), (Paper::Letter, "letter", "")];
const KEYS: Choices<Key> = &[
    (Key::Short, "short", "One solution of each hand: in steps, or for a contest as an expression"),
    (Key::Full, "full", "Every distinct solution too; for five cards, the easiest eight"),
];

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let Args {
            level,
            technique,
            copies,
            paper,
            title,
            lang: language,
            contest: is_contest,
            three_levels: has_three_levels,
            ..
        } = self;
        let (house, library) = (self.house.for_dealing(HouseRules::CLASSIC, self.target)?, context.library()?);
        let destination = Destination::named(&self.out);
        let (hands, count, status) = match self.hands.as_deref().map(Source::named) {
            None => (
                Hands::Dealt { level, technique },
                self.count.unwrap_or(Worksheet::usual_count(is_contest)),
                Status::Done,
            ),
            Some(source) => {
                destination.refuse_to_replace(&source)?;
                let target = file_args::target_from(self.target_key, self.target_last, self.target.is_some());
                let list = HandList::read(source.open()?, house, target, &library).map_err(file_args::with_flags)?;
                let (status, length) = (tell_left_out(&list), list.hands.len());
                anyhow::ensure!(
                    self.count.is_some() || length <= Worksheet::MAX_COUNT,
                    "the list has {length} hands, too many for a sheet; say with --count how many each takes"
                );
                (Hands::Listed(list.hands), self.count.unwrap_or(length), status)
            }
        };
        let key =
            match self.key.unwrap_or(if copies > 1 || is_contest || has_three_levels { Key::Short } else { Key::Full })
            {
                Key::Full if self.steps => Key::FullInSteps,
                key => key,
            };
        let (seed, shows_level) =
            (self.seed.unwrap_or_else(|| Worksheet::short_seed(rand::random())), !self.hide_level);
        let worksheet = Worksheet {
            hands,
            count,
            copies,
            has_three_levels,
            is_contest,
            house,
            key,
            shows_level,
            paper,
            language,
            title,
            seed,
        };
        let (bytes, written @ Pages { sheets, key, .. }) = pdf(&worksheet, &library)?;
        destination.save(&bytes)?;
        if let Err(error) = remember(&worksheet, &written, context) {
            terminal::notice(format_args!("warning: the set is not kept for marking: {error}"));
        }
        if let Some(warning) = written.warning() {
            terminal::notice(format_args!("warning: {warning}"));
        }
        let (path, pages, first) = (self.out.display(), sheets + key, sheets + 1);
        terminal::notice(format_args!(
            "Wrote {path}: set {seed}, {pages} pages. The answer key starts on page {first}."
        ));
        Ok(status)
    }
}

/// So that the window can mark it. `--no-db` remembers nothing.
fn remember(worksheet: &Worksheet, pages: &Pages, context: &Context) -> anyhow::Result<()> {
    if context.location().is_ok() {
        let mut records = context.records(None)?;
        worksheet.note_saved(pages, chrono::Utc::now().timestamp_millis(), &mut records);
        for change in records.take_changes() {
            context.player_db.save(&change)?;
        }
    }
    Ok(())
}

/// The sheets are made of the other lines, and the status tells a script that some are missing.
fn tell_left_out(list: &HandList) -> Status {
    file_args::tell(&list.notices);
    for left_out in list.left_out.iter().take(NAMED_LINES) {
        terminal::notice(format_args!("Left out {}", left_out.message()));
    }
    if list.left_out.len() > NAMED_LINES {
        terminal::notice(format_args!("Left out in all: {} lines", list.left_out.len()));
    }
    let is_unsolvable = |flaw: &Flaw| matches!(flaw, Flaw::Unsolvable(..));
    let is_all_read = list.left_out.iter().all(|left_out| is_unsolvable(&left_out.flaw));
    if is_all_read { Status::done_if(list.left_out.is_empty()) } else { Status::Failed }
}
