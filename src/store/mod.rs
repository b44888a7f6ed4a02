//! What is kept on disk.

pub mod disk;
pub mod files;
mod home;
mod library;
pub mod log;
pub mod log_page;
mod lookup;
pub mod memo;
pub mod player_db;
pub mod solutions;

pub use home::Home;
pub use library::{Answer, Event, Library, Source};
