//! `math24._native`: turns Python's values into the library's, and back. `python/math24` gives them their names.
//!
//! Nothing here shares state, starts a thread or opens a file.

mod arguments;
mod generate;
mod puzzles;

use math24_core::math::{Expr, Hand, Rules, State, Target};
use math24_core::puzzle::take_step;
use math24_core::puzzle::{self, Checker};
use math24_core::solver::{self, Closest, Difficulty, Want, can_reach, solve_under};
use pyo3::prelude::*;

use arguments::{Object, RuleArguments, flag, refused};

/// A shorter text is judged in less time than it takes to hand the interpreter's lock over.
const LONG_TEXT_BYTES: usize = 16 * 1024;

/// Between them, these replies use every list of phrases.
const EVERY_KIND_OF_WORDING: [&str; 2] = [
    "Hmm, no solution. Yes. It is wrong. The answer is 3+3=6 (left: 6) or 8+8, then\n8*3 squared",
    "{\"answer\": \"3\"}",
];

type Checked = (&'static str, Option<String>, Option<String>, Option<String>);
type Solved = (Vec<u32>, i32, bool, Vec<String>, Option<f64>, Option<&'static str>, bool);
type Nearest = Option<(String, i64, u64)>;
type Stepped = (Option<String>, Option<Vec<(i128, i128)>>, Option<bool>);

#[pyfunction]
fn check(
    cards: &Object,
    answer: &Object,
    target: &Object,
    extract: &Object,
    leading_minus: &Object,
    rules: RuleArguments,
) -> PyResult<Checked> {
    let (extract, leading_minus) = (flag("extract", extract)?, flag("leading_minus", leading_minus)?);
    let checker = Checker { rules: rules.read()?, extract, leading_minus };
    let (numbers, target, text) = (arguments::numbers(cards)?, arguments::target(target)?, arguments::answer(answer)?);
    let judge = || checked(checker, &numbers, target, &text);
    // "No solution" is judged by a search.
    let is_long = text.len() > LONG_TEXT_BYTES || numbers.len() > 4 && text.contains(char::is_alphabetic);
    Ok(if is_long { cards.py().detach(judge) } else { judge() })
}

#[pyfunction]
fn given_answer(reply: &Object) -> PyResult<String> {
    let text = arguments::text(reply)?;
    let pick = || puzzle::given_answer(&text);
    Ok(if text.len() > LONG_TEXT_BYTES { reply.py().detach(pick) } else { pick() })
}

fn checked(checker: Checker, numbers: &[u32], target: Target, text: &str) -> Checked {
    let (verdict, extracted) = checker.judge(numbers, target, text);
    (verdict.name(), verdict.reason(), verdict.value().map(|value| value.to_string()), extracted.map(String::from))
}

#[pyfunction]
fn solve(
    cards: &Object,
    target: &Object,
    all: &Object,
    closest: &Object,
    rules: RuleArguments,
) -> PyResult<(Solved, Nearest)> {
    let (numbers, target, rules) = (arguments::numbers(cards)?, arguments::target(target)?, rules.read()?);
    let hand = Hand::new(&numbers).map_err(|cause| refused("cards", cause))?;
    let want = if flag("all", all)? { Want::All } else { Want::One };
    let wants_closest = flag("closest", closest)?;
    Ok(cards.py().detach(|| {
        let solved = solve_under(hand, target, rules, want);
        let (solutions, rating) = (solved.solutions.iter().map(Expr::to_string).collect(), solved.difficulty);
        let (seconds, level) = (rating.map(Difficulty::seconds), rating.map(|rating| rating.level().name()));
        let is_extrapolated = rating.is_some_and(Difficulty::is_extrapolated);
        let nearest = (wants_closest && !solved.is_solvable()).then(|| solver::closest(hand, target, rules));
        let nearest = nearest.map(|Closest { solution, value, distance }| (solution.to_string(), value, distance));
        ((numbers, target.get(), solved.is_solvable(), solutions, seconds, level, is_extrapolated), nearest)
    }))
}

#[pyfunction]
fn solvable(state: &Object, target: &Object, rules: RuleArguments) -> PyResult<bool> {
    let (target, rules) = (arguments::target(target)?, rules.read()?);
    Ok(reaches(state.py(), &arguments::state(state)?.counted(rules), target, rules))
}

fn reaches(py: Python, state: &State, target: Target, rules: Rules) -> bool {
    let search = || can_reach(state, target, rules);
    if state.values().len() > 4 { py.detach(search) } else { search() }
}

#[pyfunction]
fn check_step(state: &Object, line: &Object, target: &Object, rules: RuleArguments) -> PyResult<Stepped> {
    let (target, rules) = (arguments::target(target)?, rules.read()?);
    Ok(match take_step(&arguments::state(state)?, rules, &arguments::text(line)?) {
        Ok(left) => {
            let parts = left.values().iter().map(|value| (value.numerator(), value.denominator())).collect();
            (None, Some(parts), Some(reaches(state.py(), &left, target, rules)))
        }
        Err(fault) => (Some(fault.to_string()), None, None),
    })
}

/// The library builds its tables at their first use. A process that forked while one of its threads was building
/// one would wait for it for ever, so they are all used here, before any call can let another thread run.
fn build_tables() {
    let checker = Checker { rules: Rules::CLASSIC, extract: true, leading_minus: false };
    for hand in [&[3, 3, 8, 8][..], &[2, 3, 4]].into_iter().flat_map(Hand::new) {
        solve_under(hand, Target::CLASSIC, Rules::CLASSIC, Want::All);
        for reply in EVERY_KIND_OF_WORDING {
            checked(checker, hand.numbers(), Target::CLASSIC, reply);
        }
    }
}

#[pymodule(name = "_native")]
fn native(module: &Bound<PyModule>) -> PyResult<()> {
    build_tables();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<generate::Generation>()?;
    module.add_function(wrap_pyfunction!(check, module)?)?;
    module.add_function(wrap_pyfunction!(check_step, module)?)?;
    module.add_function(wrap_pyfunction!(given_answer, module)?)?;
    module.add_function(wrap_pyfunction!(solvable, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(puzzles::check_filters, module)?)?;
    module.add_function(wrap_pyfunction!(puzzles::page, module)?)
}
