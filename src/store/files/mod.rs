//! The files that users name, and standard input and output. What is in them is the business of `formats`.

mod load_file;
mod output;
mod paths;
mod source;

pub use load_file::solve_or_mark;
pub use output::Destination;
pub use paths::{free_name, result_beside, typed_path};
pub use source::Source;
