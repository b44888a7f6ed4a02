//! Time in play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::records::milliseconds;

const SECOND: Duration = Duration::from_secs(1);

/// It is stored as stopped: stop it first, to keep the time since it was started.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    #[serde(with = "milliseconds")]
    banked: Duration,
    #[serde(skip)]
    since: Option<Duration>,
}

impl Stopwatch {
    pub fn started(now: Duration) -> Stopwatch {
        Stopwatch { banked: Duration::ZERO, since: Some(now) }
    }

    pub fn start(&mut self, now: Duration) {
        self.since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Stopwatch { banked: self.read(now), since: None };
    }

    pub fn read(self, now: Duration) -> Duration {
        self.banked + self.since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}

/// How long until a clock that counts up from `elapsed` shows another second.
pub(super) fn until_next_second(elapsed: Duration) -> Duration {
    SECOND - Duration::from_nanos(elapsed.subsec_nanos().into())
}

/// A clock that counts down, as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TimeLeft {
    /// 0 only once the time is up.
    pub seconds: u32,
    /// What a full ring stands for.
    pub limit: u32,
    pub urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Urgency {
    Calm,
    Red,
    RedAndLarge,
}

impl TimeLeft {
    pub fn new(left: Duration, limit: Duration) -> TimeLeft {
        let seconds = left.as_secs_f64().ceil() as u32;
        let urgency = match seconds {
            ..=8 => Urgency::RedAndLarge,
            9..=12 => Urgency::Red,
            _ => Urgency::Calm,
        };
        TimeLeft { seconds, limit: limit.as_secs() as u32, urgency }
    }
}
