//! The home screen: what waits for this player today.

use std::cell::RefCell;
use std::rc::Rc;

use chrono::{NaiveDate, Utc};

use super::tasks::Latest;
use super::view::{HomeView, Screen, Tile};
use super::wording::IntoPhrase;
use super::{App, show};
use crate::i18n::{Message, Say, msg};
use crate::play::is_under_way;
use crate::play::learn::UpNext;
use crate::records::{CLASSIC_HANDS, Days, Mode, Outcome, Stars};
use crate::store::player::Own;

/// The mode that was opened last, which Continue prefers.
const LAST_MODE: &str = "last-mode";
const RESUMABLE: [Mode; 7] =
    [Mode::Learn, Mode::Daily, Mode::Practice, Mode::SpeedRun, Mode::Rush, Mode::Parallel, Mode::Rewind];

/// What the records say.
#[derive(Default)]
struct News {
    days: Days,
    stars: Stars,
    due: usize,
    solved: u32,
}

struct HomeScreen {
    app: Rc<App>,
    /// As last read, so that nothing jumps while it is read again.
    news: RefCell<News>,
    loading: Latest,
}

pub fn connect(app: &Rc<App>) {
    let screen = Rc::new(HomeScreen { app: Rc::clone(app), news: RefCell::default(), loading: Latest::default() });
    screen.show();
    app.on_open(Screen::Home, call!(screen.open()));
    for mode in RESUMABLE {
        let shared = Rc::clone(app);
        app.on_open(show::screen(mode), move || shared.remember(LAST_MODE, mode.name()));
    }
}

impl HomeScreen {
    fn open(self: &Rc<Self>) {
        self.show();
        let house = self.app.house();
        let read = move |own: &Own<'_>| {
            let due = own.hands_due(house, Utc::now().timestamp_millis())?;
            Ok(News { days: own.days()?, stars: own.stars()?, due, solved: own.hands_solved()? })
        };
        self.app.with_own(read, self.loading.only(call!(self.hear(news))));
    }

    fn hear(&self, news: Option<News>) {
        self.news.replace(news.unwrap_or_default());
        self.show();
    }

    fn show(&self) {
        let (app, view, news) = (&self.app, self.app.view::<HomeView>(), self.news.borrow());
        view.set_solved(news.solved as i32);
        view.set_solvable(CLASSIC_HANDS as i32);
        let under_way = Vec::from_iter(RESUMABLE.into_iter().filter(|&mode| is_under_way(mode, &app.setup(mode))));
        let last = under_way.iter().find(|mode| app.setting(LAST_MODE).as_deref() == Some(mode.name()));
        view.set_under_way(last.or(under_way.first()).map_or(Screen::Home, |&mode| show::screen(mode)));

        let tile = |screen: Screen, line: Message, news: Option<Message>| {
            let goes_on = under_way.iter().any(|&mode| show::screen(mode) == screen).then(|| msg!("home-go-on"));
            Tile { screen, line: line.phrase(), news: news.or(goes_on).unwrap_or_default().phrase(), done: false }
        };
        let today = app.today();
        view.set_daily(show::model([
            tile(Screen::Learn, msg!("home-learn"), lesson_news(news.stars, app.setup(Mode::Learn).unfinished)),
            tile(Screen::Practice, msg!("home-practice"), (news.due > 0).then(|| msg!("home-due", count = news.due))),
            Tile {
                done: news.days.outcome(today) == Some(Outcome::Won),
                ..tile(Screen::Daily, msg!("home-daily"), daily_news(&news.days, today))
            },
        ]));
        view.set_games(show::model(
            [
                (Screen::Timed, msg!("home-timed")),
                (Screen::SpeedRun, msg!("home-speed-run")),
                (Screen::Rush, msg!("home-rush")),
                (Screen::Versus, msg!("home-versus")),
                (Screen::Parallel, msg!("home-parallel")),
                (Screen::Rewind, msg!("home-rewind")),
                (Screen::Solve, msg!("home-solve")),
                (Screen::Progress, msg!("home-progress")),
            ]
            .map(|(screen, line)| tile(screen, line, None)),
        ));
    }
}

fn lesson_news(stars: Stars, unfinished: Option<String>) -> Option<Message> {
    let UpNext { course, is_under_way } = UpNext::of(stars, unfinished.as_deref());
    match stars.total() {
        _ if is_under_way => Some(msg!("home-lesson-under-way", lesson = course.message())),
        0 => None,
        all if all == Stars::possible() => Some(msg!("learn-star-count", stars = all, all)),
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
