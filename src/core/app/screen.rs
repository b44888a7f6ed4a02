//! What a page must do to be part of the game.

use std::time::Duration;

use super::{Badge, Brings, Context, Input, Reply, ScreenView};
use crate::i18n::Message;
use crate::play::today::Strip;
use crate::records::Moment;

pub trait Screen: Send + 'static {
    /// What its player can do.
    type Input: TryFrom<Input>;
    /// All that it shows, as plain data.
    type View: Into<ScreenView>;
    /// Whether it is as it was left when the same player comes back. It then goes on hearing replies while away.
    const REMEMBERS: bool = false;

    /// Each time that it is opened.
    fn enter(&mut self, _brings: Brings, _context: &mut Context) {}

    fn act(&mut self, input: Self::Input, context: &mut Context);

    /// What came of its own requests.
    fn hear(&mut self, _reply: Reply, _context: &mut Context) {}

    /// Another program has added to the records, or a load that this screen asked for has ended.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Only while [`Frame::has_back`] is set.
    fn back(&mut self, _context: &mut Context) {}

    fn tick(&mut self, _context: &mut Context) {}

    fn deadline(&self, _now: Moment) -> Option<Duration> {
        None
    }

    /// The player goes elsewhere, or closes the game.
    fn leave(&mut self, _context: &mut Context) {}

    fn view(&self, context: &Context, now: Moment) -> Self::View;

    fn frame(&self, _context: &Context) -> Frame {
        Frame::default()
    }
}

/// What a screen asks of the game around it.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Follows the page's title.
    pub subject: Option<Message>,
    /// The rules to show in the header.
    pub badge: Option<Badge>,
    /// How far a sitting has got, in place of the title.
    pub strip: Option<Strip>,
    /// Back closes something within the screen.
    pub has_back: bool,
    /// A stray key or a dropped file must not take the player away.
    pub clock_runs: bool,
    /// Why the screen can't be left at all just now.
    pub hold: Option<Message>,
}

/// A [`Screen`] of any kind.
pub trait AnyScreen: Send {
    fn remembers(&self) -> bool;
    fn happen(&mut self, event: Event, context: &mut Context);
    fn deadline(&self, now: Moment) -> Option<Duration>;
    fn view(&self, context: &Context, now: Moment) -> ScreenView;
    fn frame(&self, context: &Context) -> Frame;
}

pub enum Event {
    Enter(Brings),
    Input(Input),
    Reply(Reply),
    Refresh,
    Back,
    Tick,
    Leave,
}

impl<S: Screen> AnyScreen for S {
    fn remembers(&self) -> bool {
        S::REMEMBERS
    }

    fn happen(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Enter(brings) => self.enter(brings, context),
            Event::Input(input) => {
                if let Ok(input) = input.try_into() {
                    self.act(input, context);
                }
            }
            Event::Reply(reply) => self.hear(reply, context),
            Event::Refresh => self.refresh(context),
            Event::Back => self.back(context),
            Event::Tick => self.tick(context),
            Event::Leave => self.leave(context),
        }
    }

    fn deadline(&self, now: Moment) -> Option<Duration> {
        Screen::deadline(self, now)
    }

    fn view(&self, context: &Context, now: Moment) -> ScreenView {
        Screen::view(self, context, now).into()
    }

    fn frame(&self, context: &Context) -> Frame {
        Screen::frame(self, context)
    }
}
