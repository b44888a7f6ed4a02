//! The page in a real browser.

mod board;
mod downloads;
mod entering;
mod hosting;
mod lists;
mod pupils;
mod racing;
mod rules;
mod steps;
