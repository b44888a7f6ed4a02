//! The server and its clients, over real sockets on loopback.

#[path = "../common/deals.rs"]
mod deals;
#[path = "../common/folder.rs"]
mod folder;
#[path = "../common/guest.rs"]
mod guest;
#[path = "../common/paired.rs"]
mod paired;
#[path = "../common/player_db.rs"]
mod player_db;
#[path = "../common/roll.rs"]
mod roll;
#[path = "../common/webdriver.rs"]
mod webdriver;
mod wire;

mod boards;
mod browser;
mod class;
mod crowd;
mod entrance;
mod guards;
mod keeping;
mod lists;
mod matches;
mod names;
mod page;
mod releases;
mod sync;
mod tablets;
