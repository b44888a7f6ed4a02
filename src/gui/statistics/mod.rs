//! The Statistics screen: charts of all the hands that some rules deal, and lists of those that pass some filters.

mod charts;
mod filters;
mod list;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{SharedString, ToSharedString};

use super::tasks::{Latest, Newest};
use super::view::{Chart, Phrase, RuleChoices, Screen, StatisticsView};
use super::{App, rules, settings};
use crate::gui::wording::{IntoPhrase, message_in};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Size, Targets};
use crate::puzzle::Puzzle;
use crate::store::Library;
use crate::study::Statistics;
use list::HandList;

const CHARTS: i32 = 0;
const LIST: i32 = 1;

struct StatisticsScreen {
    app: Rc<App>,
    list: Rc<HandList>,
    /// Its own: to study the game changes nobody's rules.
    house: Cell<HouseRules>,
    /// The player's rules when the screen was last open.
    followed: Cell<Option<HouseRules>>,
    /// What the charts show, or soon will.
    asked: Cell<Option<HouseRules>>,
    shown: RefCell<Option<Statistics>>,
    counting: Latest,
    turns: Newest,
}

pub fn connect(app: &Rc<App>) {
    let (house, followed, asked, shown, counting, turns) = Default::default();
    let (app, list) = (Rc::clone(app), HandList::connect(app));
    let screen = Rc::new(StatisticsScreen { app, list, house, followed, asked, shown, counting, turns });
    let view = screen.view();
    view.on_edited(call!(screen.refresh()));
    view.on_deck_chosen(call!(screen.choose_deck(deck)));
    view.on_open_bar(call!(screen.open_bar(chart, index)));
    view.on_solve(call!(screen.solve(hand)));
    screen.app.on_open(Screen::Statistics, call!(screen.open()));
}

impl StatisticsScreen {
    fn view(&self) -> StatisticsView<'_> {
        self.app.view()
    }

    /// It starts from the player's rules, and stays as it was left until those change.
    fn open(self: &Rc<Self>) {
        let house = self.app.house();
        if self.followed.replace(Some(house)) != Some(house) {
            self.house.set(house);
            self.view().set_target(house.targets.to_shared_string());
        }
        let screen = Rc::clone(self);
        self.app
            .view::<RuleChoices>()
            .on_edited(move || screen.set_house(rules::read_choices(&screen.app, Targets::CLASSIC)));
        self.set_house(self.house.get());
    }

    fn choose_deck(self: &Rc<Self>, deck: i32) {
        self.set_house(HouseRules { max_card: settings::highest_card(deck), ..self.house.get() });
    }

    fn set_house(self: &Rc<Self>, house: HouseRules) {
        self.house.set(house);
        rules::show_choices(&self.app, house);
        self.view().set_deck(settings::deck_of(house.max_card));
        self.refresh();
    }

    fn read(&self) -> Result<HouseRules, Message> {
        let targets = self.view().get_target().parse::<Targets>().map_err(|error| error.message())?;
        // A search can't be stopped, so none may take more than a few seconds.
        let most = if self.house.get().size == Size::Five { 3 } else { 100 };
        match targets.iter().nth(most) {
            Some(_) => Err(msg!("statistics-too-many-targets", most)),
            None => Ok(HouseRules { targets, ..self.house.get() }),
        }
    }

    fn refresh(self: &Rc<Self>) {
        let view = self.view();
        let is_list = view.get_tab() == LIST;
        self.app.lead_back(is_list.then(|| Rc::new(call!(self.turn_to_charts())) as Rc<dyn Fn()>));
        let house = match self.read() {
            Ok(house) => house,
            Err(problem) => return view.set_problem(problem.sentence().phrase()),
        };
        let target = rules::one_target(house.targets);
        let is_one_of_many = !is_list && house.targets.only().is_none();
        view.set_problem(Phrase::default());
        view.set_rules(house.message().phrase());
        view.set_remark(if is_one_of_many {
            msg!("statistics-charts-for", target = target.get()).phrase()
        } else {
            Default::default()
        });
        if is_list { self.list.show(house) } else { self.count(HouseRules { targets: target.into(), ..house }) }
    }

    fn turn_to_charts(self: &Rc<Self>) {
        self.view().set_tab(CHARTS);
        self.refresh();
    }

    fn count(self: &Rc<Self>, house: HouseRules) {
        if self.asked.replace(Some(house)) != Some(house) {
            let count = move |library: &Library| Statistics::of(library, house, house.targets.first());
            self.app.with_library_in_turn(&self.turns, count, self.counting.only(call!(self.show(all))));
        }
        // Until then the old charts stay, so that stepping through the targets doesn't flicker.
        if self.shown.borrow().as_ref().is_some_and(|shown| house_of(shown) != house) {
            let before = message_in(&self.view().get_rules());
            self.view().set_rules(msg!("rules-joined", before, next = msg!("statistics-counting")).phrase());
        }
    }

    fn show(self: &Rc<Self>, all: Statistics) {
        charts::draw(&self.view(), &all);
        self.shown.replace(Some(all));
        if self.app.is_at(Screen::Statistics) {
            self.refresh();
        }
    }

    /// Lists just the hands that the bar counts.
    fn open_bar(self: &Rc<Self>, chart: Chart, index: i32) {
        let opened = |all: &Statistics| filters::set_for_bar(&self.app, all, chart, usize::try_from(index).ok()?);
        let Some(house) = self.shown.borrow().as_ref().and_then(opened) else { return };
        self.view().set_target(house.targets.to_shared_string());
        self.view().set_tab(LIST);
        self.set_house(house);
    }

    fn solve(&self, hand: SharedString) {
        let puzzle =
            |all: &Statistics| Some(Puzzle::Classic { hand: hand.parse().ok()?, target: all.target, rules: all.rules });
        let Some(puzzle) = self.shown.borrow().as_ref().and_then(puzzle) else { return };
        self.app.open_with(Screen::Solve, puzzle);
        self.app.lead_back_to(Screen::Statistics);
    }
}

fn house_of(all: &Statistics) -> HouseRules {
    let size = Size::new(all.size).unwrap_or(Size::Four);
    HouseRules { size, max_card: all.max_card, targets: all.target.into(), rules: all.rules }
}
