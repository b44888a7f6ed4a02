//! Tests of the built `math24-gen`.

#[path = "../common/class.rs"]
mod class;
#[path = "../common/deals.rs"]
mod deals;
mod family;
#[path = "../common/folder.rs"]
mod folder;
mod marks;
#[cfg(feature = "net")]
#[path = "../common/paired.rs"]
mod paired;
#[path = "../common/player_db.rs"]
mod player_db;
mod program;
mod progress;
#[path = "../common/records.rs"]
mod records;

mod backup;
mod batch;
mod boards;
mod check;
mod check_file;
mod classes;
mod database;
mod deal;
mod export;
mod faults;
mod file_forms;
mod find;
mod generate;
mod history;
mod house_rules;
mod kills;
mod release_0_1;
mod report;
#[cfg(feature = "net")]
mod serve;
mod solve;
mod stats;
#[cfg(feature = "net")]
mod sync;
mod term;
mod worksheet;
