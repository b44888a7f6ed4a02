//! Going from page to page: opening one, leaving it, the way back, the adults' door, and what holds the player.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use super::context::Move;
use super::route::Audience;
use super::screen::{AnyScreen, Event, Frame};
use super::{Brings, Context, Input, Page, Reply, Route, Task, screens};
use crate::i18n::msg;
use crate::puzzle::Puzzle;
use crate::records::{Moment, PlayerId};

/// A page that Back leads to.
struct Step {
    page: Page,
    /// It goes on behind the one that is shown.
    is_running: bool,
}

pub struct Navigation {
    page: Page,
    trail: Vec<Step>,
    /// The one that is shown, those running behind it, and those that remember how they were left.
    screens: HashMap<Page, Box<dyn AnyScreen>>,
    /// Whose the remembered screens are.
    player: PlayerId,
    /// What the adults' door has stopped last.
    behind_door: Option<Route>,
    visit: u32,
}

impl Navigation {
    pub fn new(context: &mut Context) -> Navigation {
        let player = context.records.playing().id.clone();
        let mut navigation = Navigation {
            page: Page::Home,
            trail: Vec::new(),
            screens: HashMap::new(),
            player,
            behind_door: None,
            visit: 0,
        };
        navigation.enter(Page::Home.into(), context);
        navigation
    }

    /// Rises each time that a page is shown anew.
    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn shown(&self) -> (Page, &dyn AnyScreen) {
        (self.page, &*self.screens[&self.page])
    }

    pub fn frame(&self, context: &Context) -> Frame {
        let frame = self.shown().1.frame(context);
        Frame { has_back: frame.has_back || !self.trail.is_empty(), ..frame }
    }

    /// The page that is shown, then those behind it.
    fn running(&self) -> Vec<Page> {
        let behind = self.trail.iter().rev().filter(|step| step.is_running).map(|step| step.page);
        [self.page].into_iter().chain(behind).collect()
    }

    pub fn deadline(&self, now: Moment) -> Option<Duration> {
        self.running().iter().filter_map(|page| self.screens.get(page)?.deadline(now)).min()
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        self.send(self.page, Event::Input(input), context);
    }

    pub fn deliver(&mut self, page: Page, reply: Reply, context: &mut Context) {
        self.send(page, Event::Reply(reply), context);
        self.follow(context);
    }

    pub fn refresh(&mut self, context: &mut Context) {
        self.send(self.page, Event::Refresh, context);
        self.follow(context);
    }

    pub fn tick(&mut self, context: &mut Context) {
        for page in self.running() {
            self.send(page, Event::Tick, context);
        }
        self.follow(context);
    }

    pub fn back(&mut self, context: &mut Context) {
        if self.shown().1.frame(context).has_back {
            self.send(self.page, Event::Back, context);
        } else {
            context.go_back();
        }
    }

    /// Worksheets and Backups take a file for themselves, and from anywhere else it goes to Solve.
    pub fn drop_file(&mut self, path: String, context: &mut Context) {
        match self.page {
            _ if !context.options.device.has_files() => {}
            Page::Worksheets | Page::Backups | Page::Marks => {
                self.send(self.page, Event::Enter(Brings::File(path)), context)
            }
            _ => context.open(Page::Solve.with(Brings::File(path))),
        }
    }

    pub fn open_link(&mut self, puzzle: Puzzle, context: &mut Context) {
        if self.page == Page::Players {
            self.send(self.page, Event::Enter(Brings::Link(puzzle)), context);
        } else if self.may_be_interrupted(context) {
            context.open(Route::of_link(puzzle, context));
        }
    }

    /// If not, the player is told why.
    pub fn may_be_interrupted(&self, context: &mut Context) -> bool {
        let clock_runs = self.frame(context).clock_runs;
        if clock_runs {
            context.tell(Task::Toast(msg!("play-clock-runs")));
        }
        !clock_runs
    }

    pub fn close(&mut self, context: &mut Context) {
        self.leave_all(context);
        self.screens.entry(Page::Home).or_insert_with(|| screens::new(Page::Home, context));
        (self.page, context.page, context.next_move) = (Page::Home, Page::Home, None);
    }

    /// Goes where the screens have asked to.
    pub fn follow(&mut self, context: &mut Context) {
        while let Some(next_move) = context.next_move.take() {
            let next_move = match next_move {
                Move::Open(route) | Move::Visit(route) | Move::Aside(route)
                    if !context.options.device.has(route.page) =>
                {
                    continue;
                }
                // A page that runs behind belongs to whoever is playing, so it must end before they change.
                Move::Visit(route)
                    if matches!(route.page, Page::Players | Page::Roster) && self.running().len() > 1 =>
                {
                    Move::Open(route)
                }
                other => other,
            };
            let leaving = match next_move {
                Move::Open(_) => self.running(),
                Move::Visit(_) | Move::Back | Move::ThroughDoor => vec![self.page],
                Move::Aside(_) => Vec::new(),
            };
            match leaving.iter().find_map(|page| self.screens.get(page)?.frame(context).hold) {
                Some(reason) => context.tell(Task::Toast(reason)),
                None => self.go(next_move, context),
            }
        }
    }

    fn go(&mut self, next_move: Move, context: &mut Context) {
        match next_move {
            // A page can't be open twice.
            Move::Visit(route) | Move::Aside(route) if self.running().contains(&route.page) => {}
            Move::Open(route) => {
                self.leave_all(context);
                self.knock(route, context);
            }
            Move::Visit(route) => {
                self.leave(self.page, context);
                self.trail.push(Step { page: self.page, is_running: false });
                self.knock(route, context);
            }
            Move::Aside(route) => {
                self.trail.push(Step { page: self.page, is_running: true });
                self.enter(route, context);
            }
            Move::ThroughDoor => {
                self.leave(self.page, context);
                context.is_door_open = true;
                let route = self.behind_door.take().unwrap_or(Page::Adults.into());
                self.enter(route, context);
            }
            Move::Back => {
                self.leave(self.page, context);
                match self.trail.pop() {
                    Some(Step { page, is_running: true }) => self.show(page, context),
                    step => self.enter(step.map_or(Page::Home, |step| step.page).into(), context),
                }
            }
        }
    }

    /// The adults' door takes the place of a page that is behind it, until it is answered.
    fn knock(&mut self, mut route: Route, context: &mut Context) {
        let is_inside = context.is_door_open || self.page.audience() == Audience::Adults;
        if route.page.audience() == Audience::Adults && !is_inside {
            self.behind_door = Some(mem::replace(&mut route, Page::Door.into()));
        }
        self.enter(route, context);
    }

    fn leave_all(&mut self, context: &mut Context) {
        for page in self.running() {
            self.leave(page, context);
        }
        self.trail.clear();
    }

    fn leave(&mut self, page: Page, context: &mut Context) {
        self.send(page, Event::Leave, context);
        if self.screens.get(&page).is_some_and(|screen| !screen.remembers()) {
            self.forget(page, context);
        }
    }

    fn forget(&mut self, page: Page, context: &mut Context) {
        self.screens.remove(&page);
        context.requests.forget(page);
    }

    fn enter(&mut self, Route { page, brings }: Route, context: &mut Context) {
        self.show(page, context);
        // What a brother or sister has left in Solve may be today's daily puzzle.
        if !context.records.is_playing(&self.player) {
            self.player = context.records.playing().id.clone();
            let behind = &self.running()[1..];
            for left in Vec::from_iter(self.screens.keys().copied().filter(|page| !behind.contains(page))) {
                self.forget(left, context);
            }
        }
        self.screens.entry(page).or_insert_with(|| screens::new(page, context));
        self.send(page, Event::Enter(brings), context);
        // A sync or another program may have added rounds.
        context.requests.add(None, Task::Load(context.records.cursor()));
    }

    fn show(&mut self, page: Page, context: &mut Context) {
        (self.page, context.page) = (page, page);
        self.visit += 1;
        if page.audience() == Audience::Children {
            context.is_door_open = false;
            // Back leads to the adults' page that has dealt this puzzle, and no further in.
            let is_for_adults = |step: &Step| !step.is_running && step.page.audience() == Audience::Adults;
            let last = self.trail.iter().rfind(|step| is_for_adults(step)).map(|step| step.page);
            self.trail.retain(|step| !is_for_adults(step) || Some(step.page) == last);
        }
    }

    fn send(&mut self, page: Page, event: Event, context: &mut Context) {
        let Some(screen) = self.screens.get_mut(&page) else { return };
        context.page = page;
        screen.happen(event, context);
        context.save_changes();
        context.page = self.page;
    }
}
