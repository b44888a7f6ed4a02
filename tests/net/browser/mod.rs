//! The page in a real browser.

mod board;
mod downloads;
mod entering;
mod hosting;
mod leaving;
mod lists;
mod names;
mod paired;
mod pupils;
mod racing;
mod reports;
pub mod steps;
