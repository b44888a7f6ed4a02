//! What is kept on disk.

mod backing_up;
pub mod disk;
pub mod files;
mod home;
mod library;
pub mod log;
pub mod log_page;
mod lookup;
pub mod memo;
pub mod player_db;
pub mod replies;
pub mod solutions;

pub use backing_up::{back_up_today, keep_backing_up};
pub use home::Home;
pub use library::{Answer, Event, Library, Source};
