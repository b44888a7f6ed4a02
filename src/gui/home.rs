//! The home screen: what waits for this player today.

use std::rc::Rc;

use chrono::NaiveDate;

use super::tasks::Latest;
use super::view::{HomeView, Screen, Tile};
use super::{App, show};
use crate::game::{Days, Mode, Outcome};
use crate::play::is_under_way;
use crate::store::player::Own;
use crate::words::{Message, msg};

/// The mode that was opened last, which Continue prefers.
const LAST_MODE: &str = "last-mode";
const RESUMABLE: [Mode; 6] = [Mode::Daily, Mode::Practice, Mode::SpeedRun, Mode::Rush, Mode::Parallel, Mode::Rewind];

/// What the records say.
#[derive(Default)]
struct News {
    days: Days,
}

struct HomeScreen {
    app: Rc<App>,
    loading: Latest,
}

pub fn connect(app: &Rc<App>) {
    let screen = Rc::new(HomeScreen { app: Rc::clone(app), loading: Latest::default() });
    screen.show(None);
    app.on_open(Screen::Home, call!(screen.open()));
    for mode in RESUMABLE {
        let shared = Rc::clone(app);
        app.on_open(show::screen(mode), move || shared.remember(LAST_MODE, mode.name()));
    }
}

impl HomeScreen {
    fn open(self: &Rc<Self>) {
        self.show(None);
        let read = move |own: &Own<'_>| Ok(News { days: own.days()? });
        self.app.with_own(read, self.loading.only(call!(self.show(news))));
    }

    fn show(&self, news: Option<News>) {
        let (app, view, news) = (&self.app, self.app.view::<HomeView>(), news.unwrap_or_default());
        let under_way = Vec::from_iter(RESUMABLE.into_iter().filter(|&mode| is_under_way(mode, &app.setup(mode))));
        let last = under_way.iter().find(|mode| app.setting(LAST_MODE).as_deref() == Some(mode.name()));
        view.set_under_way(last.or(under_way.first()).map_or(Screen::Home, |&mode| show::screen(mode)));

        let tile = |screen: Screen, line: Message, news: Option<Message>| {
            let goes_on = under_way.iter().any(|&mode| show::screen(mode) == screen).then(|| msg!("home-go-on"));
            Tile { screen, line: line.into(), news: news.or(goes_on).unwrap_or_default().into(), done: false }
        };
        let today = app.today();
        view.set_daily(show::model([
            tile(Screen::Learn, msg!("home-learn"), None),
            tile(Screen::Practice, msg!("home-practice"), None),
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

fn daily_news(days: &Days, today: NaiveDate) -> Option<Message> {
    match (days.outcome(today), days.streak(today)) {
        (Some(Outcome::Won), count) => Some(msg!("home-daily-solved", count)),
        (Some(_), _) => Some(msg!("home-daily-seen")),
        (None, 0) => None,
        (None, count) => Some(msg!("home-daily-waits", count)),
    }
}
