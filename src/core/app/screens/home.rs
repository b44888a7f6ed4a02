//! Home: what waits for this player today.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::mode::is_under_way;
use crate::app::screen::Screen;
use crate::app::{Brings, Context, Page, Tile};
use crate::i18n::{Message, Say, msg};
use crate::math::HouseRules;
use crate::play::learn::UpNext;
use crate::puzzle::Preset;
use crate::records::{CLASSIC_HANDS, Days, Mode, Moment, Outcome, Records, Stars};

/// The mode that was opened last, which Continue prefers.
pub(super) const LAST_MODE: &str = "last-mode";
const QUESTION_SKIPPED: &str = "first-question-skipped";
/// A child comes back to these each day.
const EVERY_DAY: [Mode; 3] = [Mode::Learn, Mode::Practice, Mode::Daily];
/// The rules that a newcomer is offered.
pub const STARTING_RULES: [Preset; 3] = [Preset::FirstSums, Preset::TimesTables, Preset::Classic];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// The big button.
    Play,
    /// Answers the newcomer's question, or skips it.
    StartWith(Option<Preset>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// What the player's rules ask for, in a sentence.
    pub task: Message,
    pub play: Message,
    pub asks_where_to_start: bool,
    pub hands_solved: u32,
    pub hands: u32,
    pub every_day: Vec<Tile>,
    pub games: Vec<Tile>,
}

#[derive(Default)]
pub(super) struct Home {
    view: View,
    under_way: Option<Mode>,
}

impl Screen for Home {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.refresh(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        let (records, now) = (&context.records, context.now);
        let under_way = Vec::from_iter(Mode::ALL.into_iter().filter(|&mode| is_under_way(mode, records, now)));
        let last = under_way.iter().find(|mode| records.setting(LAST_MODE) == Some(mode.name()));
        self.under_way = last.or(under_way.first()).copied();

        let mode_tile = |mode: Mode| Tile {
            news: news(mode, records, now)
                .or(under_way.contains(&mode).then(|| msg!("home-go-on")))
                .unwrap_or_default(),
            is_done: mode == Mode::Daily && records.account().days().outcome(now.today) == Some(Outcome::Won),
            ..Tile::new(Page::Mode(mode), mode.purpose())
        };
        let games = Mode::ALL.into_iter().filter(|mode| !EVERY_DAY.contains(mode)).map(mode_tile);
        let others = [Tile::new(Page::Solve, msg!("home-solve")), Tile::new(Page::Progress, msg!("home-progress"))];
        self.view = View {
            task: task(records.house()),
            play: self.under_way.map_or_else(|| msg!("play"), |mode| msg!("home-continue", game = &mode)),
            asks_where_to_start: records.is_newcomer() && records.setting(QUESTION_SKIPPED).is_none(),
            hands_solved: records.account().hands_solved(),
            hands: CLASSIC_HANDS,
            every_day: EVERY_DAY.map(mode_tile).into(),
            games: games.chain(others).collect(),
        };
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Play => match self.under_way {
                Some(mode) => context.open(Page::Mode(mode).with(Brings::Continue)),
                None => context.open(Page::Mode(Mode::Practice)),
            },
            Input::StartWith(preset) => {
                match preset {
                    Some(preset) => context.records.set_house(preset.house()),
                    None => context.records.remember(QUESTION_SKIPPED, "yes"),
                }
                self.refresh(context);
            }
        }
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        self.view.clone()
    }
}

fn task(house: HouseRules) -> Message {
    let signs = Vec::from_iter(house.rules.ops.allowed().iter().map(|op| op.symbol().to_string())).join(" ");
    let size = house.size.get();
    match house.targets.only() {
        Some(target) => msg!("rules-task", size, signs, target = target.get()),
        None => msg!("rules-task-any", size, signs),
    }
}

fn news(mode: Mode, records: &Records, now: Moment) -> Option<Message> {
    match mode {
        Mode::Learn => lesson_news(records.stars(), records.unfinished(mode)),
        Mode::Practice => {
            Some(records.hands_due(now.unix_ms)).filter(|&count| count > 0).map(|count| msg!("home-due", count))
        }
        Mode::Daily => daily_news(&records.account().days(), now.today),
        _ => None,
    }
}

fn lesson_news(stars: Stars, unfinished: Option<&str>) -> Option<Message> {
    let UpNext { course, is_under_way } = UpNext::of(stars, unfinished);
    match stars.total() {
        _ if is_under_way => Some(msg!("home-lesson-under-way", lesson = course.message())),
        0 => None,
        all if all == stars.possible() => Some(msg!("learn-star-count", stars = all, all)),
        _ => Some(msg!("home-lesson-next", lesson = course.message())),
    }
}

fn daily_news(days: &Days, today: NaiveDate) -> Option<Message> {
    match (days.outcome(today), days.streak(today)) {
        (Some(Outcome::Won), count) => Some(msg!("home-daily-solved", count)),
        (Some(_), _) => Some(msg!("home-daily-seen")),
        (None, 0) => None,
        (None, count) => Some(msg!("home-daily-waits", count)),
    }
}
