//! Today: a sitting of about five minutes.

mod plan;
mod standing;

pub use standing::Standing;
