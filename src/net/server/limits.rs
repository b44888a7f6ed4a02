//! The server's limits, and the counters that enforce them. `docs/protocol.md` states the defaults.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: usize,
    pub rooms: usize,
    /// In one room, besides the host.
    pub guests: usize,
    pub message_bytes: usize,
    pub messages: Rate,
    /// Wrong room codes, pairing codes and sync tokens from one address.
    pub guesses: Rate,
    pub live_solves: usize,
    /// For a request's head, a first message, or taking a message in.
    pub patience: Duration,
    /// A connection that hasn't even answered a ping for this long is dropped.
    pub silence: Duration,
    /// A room waits this long for a host who dropped out.
    pub host_absence: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            connections: 900,
            rooms: 32,
            guests: 250,
            message_bytes: 8 << 10,
            messages: Rate { burst: 80, every: Duration::from_millis(50) },
            guesses: Rate { burst: 10, every: Duration::from_secs(6) },
            live_solves: 2,
            patience: Duration::from_secs(10),
            silence: Duration::from_secs(30),
            host_absence: Duration::from_secs(600),
        }
    }
}

/// So many at once, and then one more `every` so often.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What is left of a [`Rate`], kept as the moment when it will be whole again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    rate: Rate,
    whole_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Allowance {
        Allowance { rate, whole_at: Instant::now() }
    }

    pub fn is_spent(&self) -> bool {
        self.whole_at + self.rate.every > Instant::now() + self.rate.every * self.rate.burst
    }

    pub fn spend(&mut self) {
        self.whole_at = self.whole_at.max(Instant::now()) + self.rate.every;
    }
}

#[derive(Debug)]
pub(super) struct Guesses {
    rate: Rate,
    by_address: HashMap<IpAddr, Allowance>,
}

impl Guesses {
    pub fn new(rate: Rate) -> Guesses {
        Guesses { rate, by_address: HashMap::new() }
    }

    pub fn are_spent(&self, address: IpAddr) -> bool {
        self.by_address.get(&address).is_some_and(Allowance::is_spent)
    }

    pub fn count_wrong(&mut self, address: IpAddr) {
        let now = Instant::now();
        self.by_address.retain(|_, allowance| allowance.whole_at > now);
        self.by_address.entry(address).or_insert(Allowance::new(self.rate)).spend();
    }
}
