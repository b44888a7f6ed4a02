//! The text of `stats`.

use std::io::{self, Write};

use clap::ValueEnum;

use super::chart;
use crate::math::{Rules, Target};
use crate::study::{HandStudy, RewindStatistics, Statistics};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Section {
    /// Hands by level
    Levels,
    /// Hands by the reason for their level
    Reasons,
    /// Hands by number of solutions, and those with most
    Solutions,
    /// The hands that need a fraction
    Fractions,
    /// What each house rule leaves
    Rules,
    /// Which card helps most
    Cards,
    /// The hands that reach most targets
    Reach,
    /// Solvable hands by target
    Targets,
    /// What a rewind adds
    Rewind,
}

/// The sections asked for, or all.
pub fn write(out: &mut impl Write, stats: &Statistics, sections: &[Section]) -> io::Result<()> {
    write_totals(out, stats)?;
    let sections = if sections.is_empty() { Section::value_variants() } else { sections };
    sections.iter().try_for_each(|&section| write_section(out, stats, section))
}

/// Fits a terminal of 24 lines, with the prompt.
pub fn write_brief(out: &mut impl Write, stats: &Statistics) -> io::Result<()> {
    write(out, stats, &[Section::Levels, Section::Rules])?;
    let names = Section::value_variants().iter().filter(|section| ![Section::Levels, Section::Rules].contains(section));
    let names = Vec::from_iter(names.filter_map(|section| Some(section.to_possible_value()?.get_name().to_owned())));
    writeln!(out, "\nMore: --all, or --show {}", names.join(","))
}

fn under(rules: Rules) -> String {
    rules.phrases().map(|phrase| format!(" · {phrase}")).collect()
}

fn write_totals(out: &mut impl Write, stats: &Statistics) -> io::Result<()> {
    let size = if stats.extrapolated { format!("{} ", stats.size) } else { String::new() };
    writeln!(out, "Target {}, {size}cards 1 to {}{}", stats.target, stats.max_card, under(stats.rules))?;
    let Statistics { solvable, hands, solvable_deals, deals, .. } = stats;
    writeln!(out, "  Solvable hands      {solvable} of {hands} ({:.2}%)", 100.0 * stats.solvable_share)?;
    let (deck, chance) = (4 * stats.max_card.get(), 100.0 * stats.deal_probability);
    writeln!(out, "  Solvable deals      {solvable_deals} of {deals} from a deck of {deck} ({chance:.2}%)")?;
    writeln!(out, "  Distinct solutions  {}", stats.solutions)?;
    writeln!(out, "  Need a fraction     {}", stats.needs_fractions)
}

fn write_section(out: &mut impl Write, stats: &Statistics, section: Section) -> io::Result<()> {
    match section {
        Section::Levels => {
            let title =
                if stats.extrapolated { "Hands by level, extrapolated from four cards" } else { "Hands by level" };
            chart::bars(out, title, &stats.by_level)
        }
        Section::Reasons => chart::bars(out, "Hands by the reason for their level", &stats.by_why),
        Section::Solutions => {
            let counts = stats.by_solution_count.iter().map(|row| (row.solutions, row.hands));
            chart::bars(out, "Hands by number of solutions", counts)?;
            let richest = stats.most_solutions.iter().map(|row| (row.cards, row.solutions as usize));
            chart::bars(out, "Hands with most solutions", richest)
        }
        Section::Fractions => {
            if !stats.fraction_hands.is_empty() {
                writeln!(out, "\nHands that need a fraction")?;
            }
            stats.fraction_hands.chunks(if stats.size > 4 { 4 } else { 5 }).try_for_each(|row| {
                let cells =
                    Vec::from_iter(row.iter().map(|cards| format!("{:1$}", cards.to_string(), 3 * stats.size + 1)));
                writeln!(out, "  {}", cells.join(" ").trim_end())
            })
        }
        Section::Rules => {
            let name = |rules: Rules| rules.phrases().map(|phrase| phrase.to_string()).collect::<String>();
            let rows = stats.by_rule.iter().map(|row| (name(row.rules), row.solvable));
            chart::bars(out, "Solvable hands under house rules", rows)
        }
        Section::Cards => {
            let mut cards = stats.by_card.clone();
            cards.sort_by(|one, other| other.deal_probability.total_cmp(&one.deal_probability));
            let chances = cards.iter().map(|row| (row.card.face(), (1000.0 * row.deal_probability).round() as usize));
            chart::bars(out, "Solvable deals among 1000 that hold the card", chances)
        }
        Section::Reach => {
            let widest = stats.most_targets.iter().map(|row| (row.cards, row.targets as usize));
            chart::bars(out, "Hands that reach most of the targets 1 to 100", widest)
        }
        Section::Targets => {
            chart::bars(out, "Solvable hands by target", stats.by_target.iter().map(|row| (row.target, row.solvable)))
        }
        Section::Rewind => stats.rewind.iter().try_for_each(|rewind| write_rewind(out, stats.target, rewind)),
    }
}

fn write_rewind(out: &mut impl Write, target: Target, rewind: &RewindStatistics) -> io::Result<()> {
    writeln!(out, "\nWhat one rewind adds, with one protected card and targets 1 to 100")?;
    writeln!(out, "  Unsolvable hands and targets  {}", rewind.unsolvable)?;
    writeln!(out, "  Won with a rewind             {}", rewind.rescued)?;
    if let Some(hands) = rewind.rescued_for_target {
        writeln!(out, "  {:28}  {hands}", format!("Of those, for {target}"))?;
    }
    writeln!(out, "  Rewind puzzles                {}", rewind.puzzles)?;
    chart::bars(out, "Rewind puzzles by fewest merges", &rewind.by_merges)?;
    chart::bars(out, "Rewind puzzles by level", &rewind.by_level)
}

pub fn write_hand(out: &mut impl Write, study: &HandStudy, rules: Rules, is_brief: bool) -> io::Result<()> {
    let (made, asked) = (study.targets.len(), study.targets.len() + study.missed.len());
    writeln!(out, "{}{}", study.cards, under(rules))?;
    writeln!(out, "  Targets made        {made} of {asked}")?;
    writeln!(out, "  Distinct solutions  {}", study.solutions)?;
    write_runs(out, "Makes", &study.targets)?;
    write_runs(out, "Can't make", &study.missed)?;
    let mut rows = Vec::from_iter(&study.by_target);
    if rows.is_empty() {
        return Ok(());
    }
    if is_brief {
        rows.sort_by(|one, other| other.seconds.unwrap_or(0.0).total_cmp(&one.seconds.unwrap_or(0.0)));
        rows.truncate(5);
    }
    let level = if rows[0].extrapolated { "Level (extrapolated)" } else { "Level" };
    let width = level.len().max("medium".len());
    writeln!(out, "\n  Target  Solutions  {level:width$}  Easiest")?;
    for row in &rows {
        let level = row.level.map_or("", |level| level.name());
        writeln!(out, "  {:6}  {:9}  {level:width$}  {}", row.target, row.solution_count, row.solution)?;
    }
    if rows.len() < made {
        writeln!(out, "\nMore: --all lists every target")?;
    }
    Ok(())
}

/// As `1-9 12 14-16`, on lines that fit a terminal.
fn write_runs(out: &mut impl Write, title: &str, targets: &[Target]) -> io::Result<()> {
    let runs = Vec::from_iter(targets.chunk_by(|one, next| one.get() + 1 == next.get()).map(|run| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => Vec::from_iter(run.iter().map(Target::to_string)).join(" "),
    }));
    for (line, runs) in runs.chunks(9).enumerate() {
        writeln!(out, "  {:18}  {}", if line == 0 { title } else { "" }, runs.join(" "))?;
    }
    Ok(())
}
