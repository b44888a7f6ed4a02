//! Tests of the built `math24-gen`.

#[path = "../common/folder.rs"]
mod folder;
mod program;

mod database;
mod faults;
mod solve;
mod stats;
