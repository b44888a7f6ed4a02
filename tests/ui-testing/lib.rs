//! What only the tests of the window need: Slint's test back end, and PNG for screenshots.

#![cfg(feature = "gui")]

pub use i_slint_backend_testing::*;
pub use png;
