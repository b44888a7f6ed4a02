//! A screen's deals. The one that it expects to want next is made beforehand, so that nobody waits for it.
//!
//! That changes no hand: a deal made ahead is used only for the very same request, and one that is dropped leaves its
//! seed to the next.

use super::{Context, Job, Task};
use crate::i18n::Message;
use crate::play::{DealRequest, Dealt};

const DEAL: &str = "deal";
const AHEAD: &str = "deal-ahead";

#[derive(Default)]
pub(super) struct Deals {
    ahead: Option<Ahead>,
    is_awaited: bool,
}

struct Ahead {
    request: DealRequest,
    seed: u64,
    /// `None` while it is on its way.
    dealt: Option<Result<Dealt, Message>>,
}

impl Deals {
    /// Whether the screen waits for a deal that it has asked for.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    /// Takes the place of any earlier request. Gives the deal if it is ready, and else [`Deals::hear`] will.
    pub fn ask(&mut self, request: DealRequest, context: &mut Context) -> Option<Result<Dealt, Message>> {
        let seed = context.next_deal_seed();
        context.deal_seed = None;
        let ahead = self.ahead.take().filter(|ahead| ahead.is_for(&request, seed));
        if ahead.is_none() {
            context.cancel(AHEAD);
            context.ask(DEAL, Task::Work(Job::Deal { request, seed }));
        }
        let dealt = ahead.and_then(|ahead| ahead.dealt);
        self.is_awaited = dealt.is_none();
        dealt
    }

    pub fn cancel(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_awaited) {
            context.cancel(DEAL);
            context.cancel(AHEAD);
        }
    }

    /// Drops what was dealt ahead for any other request.
    pub fn expect(&mut self, request: Option<DealRequest>, context: &mut Context) {
        let Some(request) = request.filter(|_| !self.is_awaited) else { return };
        let seed = context.next_deal_seed();
        if !self.ahead.as_ref().is_some_and(|ahead| ahead.is_for(&request, seed)) {
            context.ask(AHEAD, Task::Work(Job::Deal { request: request.clone(), seed }));
            self.ahead = Some(Ahead { request, seed, dealt: None });
        }
    }

    /// Gives the deal back if the screen waits for it, and else keeps it.
    pub fn hear(&mut self, dealt: Result<Dealt, Message>) -> Option<Result<Dealt, Message>> {
        let Some(ahead) = &mut self.ahead else { return std::mem::take(&mut self.is_awaited).then_some(dealt) };
        ahead.dealt = Some(dealt);
        None
    }
}

impl Ahead {
    fn is_for(&self, request: &DealRequest, seed: u64) -> bool {
        self.request == *request && self.seed == seed
    }
}

impl Context {
    fn next_deal_seed(&mut self) -> u64 {
        let seed = self.deal_seed.unwrap_or_else(|| self.seed());
        *self.deal_seed.insert(seed)
    }
}
