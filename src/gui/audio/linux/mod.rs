//! Sound and speech on Linux, through services that the build needs nothing of.

mod pulse;
mod speech_dispatcher;

pub use pulse::play;
pub use speech_dispatcher::Voice;
