//! What the game is played on, and so which pages it has and what it may ask of its driver.

use serde::{Deserialize, Serialize};

use super::route::Audience;
use super::{Page, Task};
use crate::records::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Device {
    #[default]
    Window,
    /// It runs in a browser, which also keeps the records.
    Browser,
    /// It runs on the family's computer, for a tablet that reaches this one player.
    Paired(PlayerId),
}

impl Device {
    /// As the view gives it.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Device::Window => "window",
            Device::Browser => "browser",
            Device::Paired(_) => "paired",
        }
    }

    /// No move leads to any other page, and no tile offers one.
    pub(super) fn has(&self, page: Page) -> bool {
        let is_for_adults = page.audience() == Audience::Adults;
        match self {
            Device::Window => true,
            Device::Browser => {
                !is_for_adults || matches!(page, Page::Adults | Page::Week | Page::Roster | Page::Backups)
            }
            Device::Paired(_) => !is_for_adults && !matches!(page, Page::Door | Page::Players),
        }
    }

    /// Paths, dialogs and PDFs.
    pub(super) fn has_files(&self) -> bool {
        *self == Device::Window
    }

    /// Its driver is never given any other task.
    pub(super) fn can_do(&self, task: &Task) -> bool {
        use Task::*;
        match task {
            Work(_) | Load(_) | Save(_) | History(..) | Cancel(_) => true,
            Speak(_) | Toast(_) | Copy(_) | Cheer | Play(_) | FillScreen(_) => true,
            Log(_) => *self != Device::Browser,
            BackUp { .. } | Restore { .. } => self.has(Page::Backups),
            _ => *self == Device::Window,
        }
    }
}
