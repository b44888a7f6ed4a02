//! Home: what waits for this player today. A beginner's has only what she can play, and grows with her.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::mode::is_under_way;
use super::rules::example_cards;
use crate::app::screen::Screen;
use crate::app::{Brings, Context, Device, Page, Tile};
use crate::i18n::{Message, Say, msg};
use crate::math::HouseRules;
use crate::play::CardFace;
use crate::play::learn::UpNext;
use crate::play::today::Standing;
use crate::puzzle::Preset;
use crate::records::{Account, CLASSIC_HANDS, Days, Mode, Moment, Outcome, Records, Stars, Tally};

/// The mode that was opened last, which Continue prefers.
pub(super) const LAST_MODE: &str = "last-mode";
/// A child comes back to these each day.
const EVERY_DAY: [Mode; 3] = [Mode::Learn, Mode::Practice, Mode::Daily];
/// The rules that a newcomer is offered.
pub const STARTING_RULES: [Preset; 3] = [Preset::FirstSums, Preset::TimesTables, Preset::Classic];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// The big button.
    Today,
    /// Goes on with the game that was left.
    Continue,
    /// Shows a beginner everything, for this visit.
    More,
    /// Answers the newcomer's question.
    StartWith(Preset),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// While there are any, Home is the newcomer's question and nothing else.
    pub answers: Vec<StartingPoint>,
    /// What the player's rules ask for, in a sentence.
    pub task: Message,
    pub today: BigButton,
    /// Names the game that was left, if one was.
    pub resume: Message,
    pub hands_solved: u32,
    pub hands: u32,
    pub every_day: Vec<Tile>,
    pub games: Vec<Tile>,
    /// Whether History, House rules and some of the games wait for [`Input::More`].
    pub has_more: bool,
}

/// An answer to the newcomer's question. Its cards and signs say it to a child who can't read.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StartingPoint {
    pub preset: Preset,
    pub words: Message,
    pub cards: Vec<CardFace>,
    pub signs: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BigButton {
    pub title: Message,
    pub line: Message,
    pub streak: Message,
    pub is_done: bool,
}

#[derive(Default)]
pub(super) struct Home {
    view: View,
    under_way: Option<Mode>,
    shows_all: bool,
}

impl Screen for Home {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.shows_all = false;
        self.refresh(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        let (records, now) = (&context.records, context.now);
        let under_way = Vec::from_iter(Mode::ALL.into_iter().filter(|&mode| is_under_way(mode, records, now)));
        let last = under_way.iter().find(|mode| records.setting(LAST_MODE) == Some(mode.name()));
        self.under_way = last.or(under_way.first()).copied();
        // Until the records are read, everyone looks new.
        if records.is_new() && records.cursor().is_some() && under_way.is_empty() {
            self.view = View { answers: STARTING_RULES.map(starting_point).into(), has_more: true, ..View::default() };
            return;
        }

        let (account, standing) = (records.account(), Standing::of(records, now));
        let purpose = |mode| match mode {
            Mode::Versus if context.options.device != Device::Window => msg!("home-versus-computer"),
            _ => Mode::purpose(mode),
        };
        let mode_tile = |mode: Mode| Tile {
            news: news(mode, records, now)
                .or(under_way.contains(&mode).then(|| msg!("home-go-on")))
                .unwrap_or_default(),
            is_done: mode == Mode::Daily && account.days().outcome(now.today) == Some(Outcome::Won),
            ..Tile::new(Page::Mode(mode), purpose(mode))
        };
        let modes = Mode::ALL.into_iter().filter(|mode| !EVERY_DAY.contains(mode)).map(mode_tile);
        let others = [Tile::new(Page::Solve, msg!("home-solve")), Tile::new(Page::Progress, msg!("home-progress"))];
        let has_more = records.is_beginner() && !self.shows_all;
        let is_forward = |tile: &Tile| match tile.page {
            Page::Mode(mode) if under_way.contains(&mode) || account.tally(mode) != Tally::default() => true,
            page => has_grown_into(page, account),
        };
        self.view = View {
            answers: Vec::new(),
            task: task(records.house()),
            today: big_button(standing),
            resume: self.under_way.map(|mode| msg!("home-continue", game = &mode)).unwrap_or_default(),
            hands_solved: account.hands_solved(),
            hands: CLASSIC_HANDS,
            every_day: EVERY_DAY.into_iter().map(mode_tile).chain(book_of_mistakes(standing)).collect(),
            games: modes.chain(others).filter(|tile| !has_more || is_forward(tile)).collect(),
            has_more,
        };
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Today => context.open(Page::Today),
            Input::Continue => {
                if let Some(mode) = self.under_way {
                    context.open(Page::Mode(mode).with(Brings::Continue));
                }
            }
            Input::More => {
                self.shows_all = true;
                self.refresh(context);
            }
            Input::StartWith(preset) => {
                context.records.set_house(preset.house());
                self.refresh(context);
            }
        }
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        self.view.clone()
    }
}

fn starting_point(preset: Preset) -> StartingPoint {
    let words = match preset {
        Preset::FirstSums => msg!("players-just-starting"),
        Preset::TimesTables => msg!("players-know-tables"),
        _ => msg!("players-everything"),
    };
    StartingPoint { preset, words, cards: example_cards(preset), signs: signs(preset.house()) }
}

fn big_button(standing: Standing) -> BigButton {
    let line = match standing {
        Standing { is_under_way: true, .. } => msg!("home-go-on"),
        Standing { is_done: true, .. } => msg!("home-today-done"),
        _ => msg!("home-today-start"),
    };
    let streak = standing.suns().unwrap_or_default();
    BigButton { title: Page::Today.message(), line, streak, is_done: standing.is_done && !standing.is_under_way }
}

fn book_of_mistakes(Standing { mistakes, mistakes_due, .. }: Standing) -> Option<Tile> {
    let news = if mistakes_due > 0 { msg!("home-due", count = mistakes_due) } else { Message::default() };
    (mistakes > 0).then(|| Tile { news, ..Tile::new(Page::Mistakes, msg!("home-mistakes")) })
}

/// Clocks come once a beginner has won many hands without one. The two boards never keep to her rules, so they wait.
fn has_grown_into(page: Page, account: &Account) -> bool {
    let wins = |modes: &[Mode]| modes.iter().map(|&mode| account.tally(mode).won).sum::<u32>();
    match page {
        Page::Progress => wins(&Mode::ALL) >= 20,
        Page::Mode(Mode::Timed) => wins(&Mode::ALL) >= 50,
        Page::Mode(Mode::SpeedRun | Mode::Versus) => wins(&[Mode::Timed]) >= 10,
        Page::Mode(Mode::Rush) => wins(&[Mode::SpeedRun]) >= 3,
        _ => false,
    }
}

fn signs(house: HouseRules) -> Vec<String> {
    house.rules.ops.allowed().iter().map(|op| op.symbol().to_string()).collect()
}

fn task(house: HouseRules) -> Message {
    let (size, signs) = (house.size.get(), signs(house).join(" "));
    match house.targets.only() {
        Some(target) => msg!("rules-task", size, signs, target = target.get()),
        None => msg!("rules-task-any", size, signs),
    }
}

fn news(mode: Mode, records: &Records, now: Moment) -> Option<Message> {
    match mode {
        Mode::Learn => lesson_news(records.stars(), records.unfinished(mode)),
        Mode::Daily => daily_news(&records.account().days(), now.today, Preset::nearest(records.house())),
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

fn daily_news(days: &Days, today: NaiveDate, preset: Preset) -> Option<Message> {
    match (days.outcome(today), days.streak(today)) {
        (Some(Outcome::Won), count) => Some(msg!("home-daily-solved", count)),
        (Some(_), _) => days.outcome_of(today, preset).map(|_| msg!("home-daily-seen")),
        (None, 0) => None,
        (None, count) => Some(msg!("home-daily-waits", count)),
    }
}
