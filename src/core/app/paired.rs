//! A game that runs on the family's computer for a tablet: it takes up where it was.

use super::screens::is_under_way;
use super::{Brings, Command, Context, Device, Game, Page, Route};
use crate::records::Mode;

const LAST_PAGE: &str = "tablet-page";

impl Context {
    pub(super) fn is_paired(&self) -> bool {
        matches!(self.options.device, Device::Paired(_))
    }

    /// Where the tablet was when the computer stopped.
    pub(super) fn last_place(&self) -> Option<Route> {
        let stored = self.records.setting(LAST_PAGE).filter(|_| self.is_paired())?;
        Some(match serde_json::from_str(stored).ok()? {
            page @ Page::Mode(mode) if is_under_way(mode, &self.records, self.now) => page.with(Brings::Continue),
            page => page.into(),
        })
    }
}

impl Game {
    pub(super) fn remember_place(&mut self) {
        if self.context.is_paired() {
            self.context.records.remember(LAST_PAGE, serde_json::json!(self.navigation.shown().0).to_string());
        }
    }

    /// The clock stood still while the tablet was away. A run is ranked by its clock, so it counts as paused.
    pub(super) fn pause_run(&mut self) {
        let (page, frame) = (self.navigation.shown().0, self.navigation.frame(&self.context));
        if frame.clock_runs && matches!(page, Page::Mode(Mode::SpeedRun | Mode::Rush)) {
            self.obey(Command::Open(page));
        }
    }
}
