//! `solve`

use std::io::Write;

use clap::ValueEnum;
use serde_json::json;

use super::choices::{Choices, choices};
use super::rule_args::RuleArgs;
use super::{Context, Status, TextOrJson, agreed_target, solve_board, terminal};
use crate::math::{Expr, Hand, Rules, Style, Target, TypedHand};
use crate::puzzle::Puzzle;
use crate::solver::printer::Printer;
use crate::solver::reference::{brute, random};
use crate::solver::{self, Closest, Solved, Want, Why};
use crate::store::{Answer, Source};

const EXAMPLES: &str = "\
Examples:
  math24-gen solve 8 9 J 5
  math24-gen solve 3388 --steps
  math24-gen solve 2 4 8 10 --all --style full
  math24-gen solve 25 50 75 100 3 6 --target 952 --some --format json
  math24-gen solve 100 75 1 1 2 2 --target 947 --some --whole --closest
  math24-gen solve K Q 6 4 --faces 10 --whole --style steps
  math24-gen solve --puzzle r:7-12-8-10:t95:p2:x1 --steps";

/// Print the easiest solution of a hand, or all the distinct ones
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Two to six numbers from 0 to 1000000, or the cards A T J Q K
    #[arg(required_unless_present = "puzzle", allow_negative_numbers = true)]
    cards: Vec<String>,
    /// Solve the puzzle with this ID, of any mode
    #[arg(long, value_name = "ID", conflicts_with_all = ["cards", "target", "rules"])]
    puzzle: Option<Puzzle>,
    /// The number to make [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<Target>,
    /// Print every distinct solution, easiest first
    #[arg(long)]
    all: bool,
    /// If the target can't be made, print the nearest whole result
    #[arg(long)]
    closest: bool,
    /// Print the steps under each solution
    #[arg(long)]
    steps: bool,
    /// How solutions are written
    #[arg(long, default_value = "minimal", value_parser = choices(STYLES))]
    style: Style,
    /// Which solver answers
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    /// The seed of the random engine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The random engine gives up after this many shuffles
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    tries: u64,
    /// Text, or one line of JSON
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    rules: RuleArgs,
}

const STYLES: Choices<Style> = &[
    (Style::Minimal, "minimal", "9+5*(11-8)"),
    (Style::Full, "full", "(9+(5*(11-8)))"),
    (Style::Postfix, "postfix", "9 5 11 8 - * +"),
    (Style::Steps, "steps", "11-8=3, 5*3=15, 9+15=24"),
];

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Engine {
    /// The database, or else the fast solver
    #[default]
    Fast,
    /// Try every expression (slow for six numbers, and in an order of its own)
    Brute,
    /// Shuffle until a solution turns up; giving up proves nothing
    Random,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let rules = self.puzzle.map_or(self.rules.rules(), Puzzle::rules);
        let (hand, target) = match self.puzzle {
            None => {
                if let [word] = self.cards.as_slice()
                    && let (Ok(id), Err(_)) = (word.parse::<Puzzle>(), word.parse::<TypedHand>())
                {
                    anyhow::bail!("{id} is a puzzle's ID; write --puzzle before it");
                }
                let TypedHand { hand, target } = self.cards.join(" ").parse()?;
                (hand, agreed_target(target, self.target)?)
            }
            Some(Puzzle::Classic { hand, target, .. }) => (hand, target),
            Some(puzzle) => {
                let is_plain =
                    !self.all && !self.closest && self.engine == Engine::Fast && matches!(self.style, Style::Minimal);
                anyhow::ensure!(is_plain, "--closest, --all, --style and --engine are for classic puzzles only");
                return solve_board::run(context, puzzle, self.steps, self.format);
            }
        };
        let answer = self.answer(context, hand, target, rules)?;
        let solved = &answer.solved;
        let gave_up = self.engine == Engine::Random && !solved.is_solvable();
        if gave_up {
            log::info!("The random solver gave up on {hand} = {target}");
        } else {
            log::info!("{}", solved.log_entry());
        }

        let closest = (self.closest && !solved.is_solvable()).then(|| solver::closest(hand, target, rules));
        let written: Vec<String> = solved.solutions.iter().map(|expr| expr.print(self.style).to_string()).collect();
        let steps: Option<Vec<Vec<String>>> =
            self.steps.then(|| solved.solutions.iter().map(step_lines).collect()).transpose()?;
        terminal::print(|out| {
            if self.format == TextOrJson::Json {
                let (mut keys, mut answer) = (Printer::default(), answer.json(hand, target));
                answer.solvable.take_if(|_| gave_up);
                // The JSON of `deal` has these two besides.
                if let Some(id) = self.puzzle {
                    keys.text(&format!(r#""id":{},"solution":{},"#, json!(id), json!(written.first())));
                }
                keys.json_answer(answer, written.iter().map(String::as_bytes));
                if let Some(Closest { solution, value, distance }) = &closest {
                    let text = json!(solution.print(self.style).to_string());
                    keys.text(&format!(r#","closest":{{"solution":{text},"value":{value},"distance":{distance}"#));
                    if self.steps {
                        keys.text(&format!(r#","steps":{}"#, json!(step_lines(solution)?)));
                    }
                    keys.text("}");
                }
                if let Some(steps) = steps {
                    keys.text(&format!(r#","steps":{}"#, json!(steps)));
                }
                writeln!(out, "{{{}}}", String::from_utf8_lossy(&keys.bytes))?;
            } else if gave_up {
                writeln!(out, "A solution was not found in {} tries; there may still be one.", self.tries)?;
            } else if written.is_empty() {
                writeln!(out, "No solution.")?;
                if let Some(Closest { solution, value, distance }) = &closest {
                    writeln!(out, "Closest: {value} ({distance} away): {}", solution.print(self.style))?;
                    step_lines(solution)?
                        .iter()
                        .filter(|_| self.steps)
                        .try_for_each(|step| writeln!(out, "  {step}"))?;
                }
            } else {
                let mut steps = steps.into_iter().flatten();
                for solution in &written {
                    writeln!(out, "{solution}")?;
                    steps.next().iter().flatten().try_for_each(|step| writeln!(out, "  {step}"))?;
                }
            }
            Ok(())
        })?;
        if self.format == TextOrJson::Text
            && let Some(difficulty) = solved.difficulty
            && let Some(why) = self.why(hand, target, rules, solved)
        {
            let (level, seconds) = (difficulty.level(), difficulty.shown_seconds());
            let remark = if difficulty.is_extrapolated() { ", extrapolated from four cards" } else { "" };
            terminal::notice(format_args!("Level: {level} (about {seconds:.1} s{remark}): {why}"));
        }
        Ok(Status::done_if(solved.is_solvable()))
    }

    /// The reason is read from the easiest solution, which a reference engine need not have found.
    fn why(&self, hand: Hand, target: Target, rules: Rules, solved: &Solved) -> Option<Why> {
        if self.engine == Engine::Fast {
            Why::of(solved)
        } else {
            Why::of(&solver::solve_under(hand, target, rules, Want::One))
        }
    }

    fn answer(&self, context: &Context, hand: Hand, target: Target, rules: Rules) -> anyhow::Result<Answer> {
        let want = if self.all { Want::All } else { Want::One };
        let solutions = match self.engine {
            Engine::Fast => return Ok(context.library()?.solve_under(hand, target, rules, want)),
            Engine::Brute => brute::solve(hand, target, rules, want).solutions,
            Engine::Random if self.closest => {
                anyhow::bail!("the random engine proves nothing, so it can't take --closest")
            }
            Engine::Random if self.all => anyhow::bail!("the random engine finds one solution, so it can't take --all"),
            Engine::Random => Vec::from_iter(random::find(hand, target, rules, self.seed, self.tries)),
        };
        Ok(Answer { solved: solver::recalled(hand, target, rules, solutions), source: Source::Live })
    }
}

fn step_lines(solution: &Expr) -> anyhow::Result<Vec<String>> {
    Ok(solution.steps()?.iter().map(ToString::to_string).collect())
}
