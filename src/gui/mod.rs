//! The window. It draws the game's views with the Slint components of `ui`, and carries out its effects.

mod app;
mod audio;
mod cards;
mod double_click;
mod effects;
mod frame;
mod launch;
mod platform;
mod screens;
mod shell;
mod show;
mod tasks;
mod wording;

pub use app::{App, Options};
pub use launch::{main, zoom};
/// What Slint generates from `ui/`.
pub use math24_ui as view;
pub use platform::caret;
