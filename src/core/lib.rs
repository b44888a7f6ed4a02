//! The whole game of Math24, with no file, socket, clock or toolkit, so that it also runs in a browser.
//!
//! Imports run one way: `app`, `play` and `worksheet`, then `records` and `study`, `puzzle`, `solver`, and last `math` and `i18n`.
//! Only what the crate `math24` re-exports is public API.

pub mod app;
pub mod i18n;
pub mod math;
pub mod play;
pub mod puzzle;
pub mod records;
pub mod solver;
mod sorting;
pub mod study;
pub mod worksheet;
