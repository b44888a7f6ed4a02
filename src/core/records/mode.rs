//! The ways to play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};

/// What a speed run adds to the time of a hand whose solution was shown.
pub const SOLUTION_PENALTY: Duration = Duration::from_secs(30);

macro_rules! modes {
    ($($mode:ident $name:literal $title:literal $purpose:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Mode {
            $(#[serde(rename = $name)] $mode,)*
        }

        impl Mode {
            pub const ALL: [Mode; [$($name),*].len()] = [$(Mode::$mode),*];

            /// As it is stored.
            pub fn name(self) -> &'static str {
                match self {
                    $(Mode::$mode => $name,)*
                }
            }

            /// One line on what it is for.
            pub fn purpose(self) -> Message {
                match self {
                    $(Mode::$mode => msg!($purpose),)*
                }
            }
        }

        /// Its title.
        impl Say for Mode {
            fn message(&self) -> Message {
                match self {
                    $(Mode::$mode => msg!($title),)*
                }
            }
        }
    };
}

// In the order of the home screen: the stored name, and the messages for the title and the purpose.
modes! {
    Learn "learn" "title-learn" "home-learn",
    Daily "daily" "title-daily-puzzle" "home-daily",
    Practice "practice" "title-practice" "home-practice",
    Timed "timed" "title-timed" "home-timed",
    SpeedRun "speed-run" "title-speed-run" "home-speed-run",
    Rush "rush" "title-rush" "home-rush",
    Countdown "countdown" "title-countdown" "home-countdown",
    Versus "versus" "title-versus" "home-versus",
    Parallel "parallel" "title-parallel-worlds" "home-parallel",
    Rewind "rewind" "title-time-rewind" "home-rewind",
}
