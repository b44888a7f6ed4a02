//! The 24 game: make a target from a few numbers with `+ - * /`, exactly.
//!
//! | To | Use |
//! |---|---|
//! | state a puzzle | [`Hand`], [`Target`] |
//! | solve it | [`solve`], which gives a [`Solved`] with its [`Difficulty`] |
//! | solve it through the solution database | [`Library`] |
//! | judge an answer | [`check`], which gives a [`Verdict`] |
//! | read, evaluate and print an expression | [`Expr`], [`Style`], [`Step`], [`Value`] |
//!
//! ```
//! use math24::{Hand, Target, Want, check, solve};
//!
//! let hand: Hand = "1 5 5 5".parse()?;
//! let solved = solve(hand, Target::CLASSIC, Want::All);
//! assert_eq!(solved.solutions[0].to_string(), "5*(5-1/5)");
//! assert!(check(hand, Target::CLASSIC, "(5 − 1 ÷ 5) × 5").is_correct());
//! # Ok::<(), math24::HandTextError>(())
//! ```
//!
//! With `default-features = false` the crate builds without the window (`gui`) and the server (`net`).

#![warn(missing_docs)]

use math24_core::{app, i18n, math, play, puzzle, records, solver, study};
use math24_formats as formats;

// These modules serve the two programs and the tests. Only the names re-exported below are public API.
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[cfg(feature = "net")]
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod store;

#[doc(inline)]
pub use math::{
    ArithmeticError, Breach, Expr, Hand, HandError, HandTextError, Op, Operation, ParseError, Printed, Step, Style,
    Target, TargetError, Value,
};
#[doc(inline)]
pub use puzzle::{Incorrect, Invalid, Verdict, check};
#[doc(inline)]
pub use solver::{Difficulty, Level, Solved, Want, solve};
pub use store::{Answer, Library, Source};
