//! Tests of the built `math24-gen`.

#[path = "../common/deals.rs"]
mod deals;
#[path = "../common/folder.rs"]
mod folder;
mod program;

mod check;
mod database;
mod deal;
mod faults;
mod history;
mod solve;
mod stats;
