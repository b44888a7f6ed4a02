//! All that the game lets be heard: its sounds, and what is read aloud. A driver only plays and speaks.

mod narrator;
mod script;
mod sounds;
mod speech;

pub use narrator::AudioView;
pub(super) use narrator::{Cause, Narrator};
pub use sounds::{Sound, Tune};
pub use speech::{Speech, in_words};
