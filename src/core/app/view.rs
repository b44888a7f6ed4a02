//! All that the game shows at one moment.

use serde::Serialize;

use super::audio::AudioView;
use super::screens::name_box;
use super::{Game, Page, ScreenView, Theme};
use crate::i18n::{Language, Message, Say, msg};
use crate::math::HouseRules;
use crate::play::Note;
use crate::play::today::Strip;
use crate::puzzle::Preset;
use crate::records::{Moment, Picture, Profile};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// "window", "browser" or "paired".
    pub device: &'static str,
    pub page: Page,
    /// Rises each time that a page is shown anew, so that a look can start it afresh.
    pub visit: u32,
    pub title: Message,
    /// Whether the way out leads to what came before, and not home.
    pub has_back: bool,
    /// Leaving would end a game against the clock.
    pub clock_runs: bool,
    pub badge: Option<Badge>,
    /// How far a sitting has got, in place of the title.
    pub strip: Option<Strip>,
    pub notices: Vec<Note>,
    pub language: Language,
    pub theme: Theme,
    pub player: PlayerFace,
    pub name_box: name_box::View,
    /// Whether hands against a clock are merged or typed.
    pub is_merging: bool,
    pub audio: AudioView,
    pub screen: ScreenView,
}

/// The rules in force on a page.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Badge {
    pub name: Message,
    pub summary: Message,
}

impl From<HouseRules> for Badge {
    fn from(house: HouseRules) -> Badge {
        let name = Preset::of(house).map_or_else(|| msg!("rules-custom"), |preset| preset.message());
        Badge { name, summary: house.message() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayerFace {
    pub name: Message,
    pub picture: Picture,
}

impl From<&Profile> for PlayerFace {
    fn from(profile: &Profile) -> PlayerFace {
        PlayerFace { name: profile.label(), picture: profile.picture }
    }
}

/// A way to a page.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tile {
    pub page: Page,
    pub title: Message,
    /// What the page is for.
    pub purpose: Message,
    /// What waits there, if anything does.
    pub news: Message,
    pub is_done: bool,
}

impl Tile {
    pub(super) fn new(page: Page, purpose: Message) -> Tile {
        Tile { page, title: page.message(), purpose, news: Message::default(), is_done: false }
    }
}

/// Asked in place of a screen, before a step that matters. Back is the answer "no".
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Question {
    pub title: Message,
    /// What will happen.
    pub detail: Message,
    pub yes: Message,
}

impl Game {
    pub fn view(&self, now: Moment) -> View {
        let (context, (page, screen)) = (&self.context, self.navigation.shown());
        let frame = self.navigation.frame(context);
        View {
            device: context.options.device.name(),
            page,
            visit: self.navigation.visit(),
            title: Message::joined([page.message()].into_iter().chain(frame.subject)),
            has_back: frame.has_back,
            clock_runs: frame.clock_runs,
            badge: frame.badge,
            strip: frame.strip,
            notices: context.notices.clone(),
            language: context.language(),
            theme: context.theme(),
            player: context.records.playing().into(),
            name_box: self.name_box.view(&context.records),
            is_merging: context.is_merging(),
            audio: self.narrator.view(context),
            screen: screen.view(context, now),
        }
    }
}
