//! The 24 game: make a target from a few numbers with `+ - * /`, exactly.

// These modules serve the two programs and the tests. Only the names re-exported below are public API.
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod game;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod store;

pub use game::{Incorrect, Invalid, Verdict, check};
pub use math::{
    ArithmeticError, Expr, Hand, HandError, HandTextError, Op, Operation, ParseError, Printed, Step, Style, Target,
    TargetError, Value,
};
pub use solver::{Difficulty, Level, Solved, Want, solve};
pub use store::{Answer, Library, Source};
