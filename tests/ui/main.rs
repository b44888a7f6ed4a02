//! The real window without a display, played by clicks and keys, with a mock clock.

#[path = "../common/class.rs"]
mod class;
#[cfg(feature = "net")]
#[path = "../common/deals.rs"]
mod deals;
#[path = "../common/family.rs"]
mod family;
#[path = "../common/folder.rs"]
mod folder;
#[cfg(feature = "net")]
#[path = "../common/guest.rs"]
mod guest;
mod harness;
#[cfg(feature = "net")]
#[path = "../common/paired.rs"]
mod paired;
#[path = "../common/player_db.rs"]
mod player_db;
#[cfg(feature = "net")]
#[path = "../common/roll.rs"]
mod roll;
#[path = "../common/sources.rs"]
mod sources;

mod adults;
mod board;
mod classes;
#[cfg(feature = "net")]
mod classroom;
mod countdown;
mod home;
mod language;
mod learn;
mod lists;
mod marks;
mod my_level;
#[cfg(feature = "net")]
mod names;
mod pictures;
mod players;
mod practice;
mod progress;
mod records;
mod release_0_1;
mod repainting;
mod report;
mod rules;
mod shell;
mod solve;
mod speed_run;
mod statistics;
#[cfg(feature = "net")]
mod sync;
#[cfg(feature = "net")]
mod tablets;
mod teams;
mod timed;
mod today;
#[cfg(feature = "net")]
mod versus;
mod week;
mod worksheets;
