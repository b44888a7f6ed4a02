//! The part of Math24 that must be fast: it solves, judges and deals, and reads and writes files of hands.
//!
//! It is a crate of its own so that the rest can be optimised less, which shortens the first build.
//! A generic function is compiled by the crate that calls it, so the ways in take `dyn` arguments.
//! Only what `math24` re-exports is public API.

pub mod disk;
pub mod files;
pub mod game;
pub mod math;
pub mod solver;
pub mod study;
pub mod words;
