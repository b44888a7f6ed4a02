//! Players, their rounds, and what those add up to.

mod acquaintance;
mod challenge;
mod daily_secret;
mod days;
mod name;
mod pace;
mod profile;
mod progress;
mod ratings;
mod report;
mod roster;
mod round;
mod stars;

pub use acquaintance::{A_REAL_TRY, Acquaintance, CLASSIC_HANDS, Missed};
pub use challenge::{Challenge, PRACTICE_SECONDS, Skill};
pub use daily_secret::DailySecret;
pub use days::Days;
pub use name::{Name, NameError};
pub use pace::{Pace, Trial};
pub use profile::{Picture, PlayerId, Profile};
pub use progress::{Form, Progress};
pub use ratings::{RatingAt, Ratings};
pub use report::{MatchReport, Pupil, ReportRow, RoundReport};
pub use roster::{NameRefusal, Roster, Signature};
pub use round::{Attempt, Mode, Outcome, Round, milliseconds};
pub use stars::{Course, Stars};
