//! `report --class`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde::Serialize;

use super::report::Format;
use super::{Context, Status, terminal};
use crate::app::screens::term::FoundTerm;
use crate::formats::term_workbook;
use crate::i18n::{Language, msg};
use crate::records::term::{Column, PupilTerm, Score, Term};
use crate::records::{Class, Records};
use crate::solver::Technique;
use crate::store::files::Destination;
use crate::store::log::one_line;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Print this class's term instead: its pupils by dates
    #[arg(long, value_name = "NAME", conflicts_with_all = ["id", "list", "forget", "forget_unlisted"])]
    pub class: Option<String>,
    /// Count the class's earlier terms too
    #[arg(long, requires = "class")]
    all_terms: bool,
    /// The language of the term's table [default: the game's]
    #[arg(long, requires = "class", ignore_case = true, value_parser = crate::cli::language_parser())]
    lang: Option<Language>,
}

#[derive(Serialize)]
struct Line<'a> {
    number: &'a str,
    name: &'a str,
    hands: u32,
    solved: u32,
    trend: Option<i64>,
    weakest: Option<Technique>,
    needs_help: bool,
}

impl Args {
    pub(super) fn run(&self, name: &str, format: Format, out: &Path, context: &Context) -> anyhow::Result<Status> {
        let records = context.records(None)?;
        let FoundTerm { term, damaged_rounds } = context.player_db.term(&find(&records, name)?, self.all_terms)?;
        let language = self.lang.unwrap_or_else(|| games_language(&records));
        let mut bytes = Vec::new();
        match format {
            Format::Text => write_table(&mut bytes, &term, language)?,
            Format::Jsonl => term.pupils.iter().try_for_each(|pupil| terminal::json_line(&mut bytes, &line(pupil)))?,
            Format::Xlsx if out == "-" && io::stdout().is_terminal() => {
                anyhow::bail!("a workbook needs a file: add --out term.xlsx")
            }
            Format::Xlsx => bytes = term_workbook(&term, language)?,
            Format::Csv => anyhow::bail!("a term comes as text, jsonl or xlsx; for a spreadsheet, use --format xlsx"),
        }
        Destination::named(out).save(&bytes)?;
        if damaged_rounds > 0 {
            terminal::notice(format_args!("warning: rounds that are damaged are kept, but left out: {damaged_rounds}"));
        }
        if !term.strangers.is_empty() {
            let names = Vec::from_iter(term.strangers.iter().map(|name| format!("{:?}", name.as_str()))).join(", ");
            terminal::notice(format_args!(
                "warning: these names fit no pupil; join them in the window's term: {names}"
            ));
        }
        Ok(Status::Done)
    }
}

fn find(records: &Records, name: &str) -> anyhow::Result<Class> {
    let classes = records.classes();
    if let Some(class) = super::class::named(&classes, name) {
        return Ok(class.clone());
    }
    anyhow::ensure!(!classes.is_empty(), "no class is called {name:?}; `class add` makes one");
    let names = Vec::from_iter(classes.iter().map(|class| format!("{:?}", class.name)));
    anyhow::bail!("no class is called {name:?}; the classes are {}", names.join(", "))
}

fn games_language(records: &Records) -> Language {
    let chosen = records.setting("language").and_then(Language::for_locale);
    #[cfg(feature = "gui")]
    let chosen = chosen.or_else(|| Language::for_locale(&sys_locale::get_locale()?));
    chosen.unwrap_or(Language::ENGLISH)
}

fn line(term: &PupilTerm) -> Line<'_> {
    let Score { hands, solved } = term.total();
    Line {
        number: &term.pupil.number,
        name: term.pupil.name.as_str(),
        hands,
        solved,
        trend: term.trend().map(|trend| trend.change()),
        weakest: term.weakest().map(|(technique, _)| technique),
        needs_help: term.needs_help,
    }
}

fn write_table(out: &mut impl Write, term: &Term, language: Language) -> io::Result<()> {
    writeln!(out, "{}  {}\n", one_line(&term.class), term.dates())?;
    let columns = Vec::from_iter(Column::FIRST.into_iter().chain((0..term.days.len()).map(Column::Day)));
    let mut lines = vec![Vec::from_iter(columns.iter().map(|&column| term.heading(column).text(language)))];
    for pupil in &term.pupils {
        lines.push(columns.iter().map(|&column| one_line(&pupil.cell(column).text(language)).to_string()).collect());
    }
    // A terminal gives two columns to the characters of East Asia.
    let width = |cell: &String| cell.chars().map(|letter| 1 + usize::from(letter >= '\u{2E80}')).sum::<usize>();
    let widest = |column: usize| lines.iter().map(|cells| width(&cells[column])).max().unwrap_or(0);
    let widths = Vec::from_iter((0..columns.len()).map(widest));
    for cells in &lines {
        let padded = cells.iter().zip(&widths).map(|(cell, room)| cell.clone() + &" ".repeat(room + 2 - width(cell)));
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    let footnote = if term.days.is_empty() { msg!("term-no-sittings") } else { msg!("term-rules") };
    writeln!(out, "\n{}", footnote.text(language))
}
