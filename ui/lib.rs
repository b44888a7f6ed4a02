//! What Slint generates from `app.slint`.

#![allow(clippy::all)]

slint::include_modules!();
