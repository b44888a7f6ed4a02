//! The time of a tablet's game, which stands still while nothing is heard from the tablet.

use std::time::{Duration, Instant};

use chrono::Local;

use crate::records::Moment;

/// A page sends a beat each second, so it is away if nothing comes for this long.
const GRACE: Duration = Duration::from_secs(3);

pub(super) struct Clock {
    /// What it read when the tablet was last heard.
    banked: Duration,
    heard_at: Instant,
}

impl Clock {
    pub fn start() -> Clock {
        Clock { banked: Duration::ZERO, heard_at: Instant::now() }
    }

    pub fn now(&self) -> Moment {
        let now = Local::now();
        Moment { uptime: self.uptime(), unix_ms: now.timestamp_millis(), today: now.date_naive() }
    }

    fn uptime(&self) -> Duration {
        self.banked + self.heard_at.elapsed().min(GRACE)
    }

    /// Says whether the clock had stopped.
    pub fn hear_tablet(&mut self) -> bool {
        let had_stopped = self.heard_at.elapsed() > GRACE;
        *self = Clock { banked: self.uptime(), heard_at: Instant::now() };
        had_stopped
    }

    /// How long until it reads so much. `None` if it would stop before that.
    pub fn until(&self, deadline: Duration) -> Option<Duration> {
        (deadline <= self.banked + GRACE).then(|| deadline.saturating_sub(self.uptime()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_of_sleep_counts_for_no_more_than_the_grace() {
        let (banked, minute) = (Duration::from_secs(10), Duration::from_secs(60));
        let mut clock = Clock { banked, heard_at: Instant::now() - minute };
        assert_eq!(clock.now().uptime, banked + GRACE);
        assert_eq!([clock.until(banked + GRACE), clock.until(banked + 2 * GRACE)], [Some(Duration::ZERO), None]);
        assert!(clock.hear_tablet());
        assert_eq!(clock.banked, banked + GRACE);
        assert!(clock.until(banked + 2 * GRACE).is_some());
    }
}
