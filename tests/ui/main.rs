//! The real window without a display, played by clicks and keys, with a mock clock.

#[path = "../common/folder.rs"]
mod folder;
mod harness;

mod board;
mod language;
mod pictures;
mod practice;
mod records;
mod shell;
mod solve;
mod speed_run;
mod timed;
mod worksheets;
