//! Statistics: charts of all the hands that some rules deal, and lists of those that pass some filters.

pub mod charts;
pub mod filters;
pub mod list;

use serde::{Deserialize, Serialize};

use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, Job, Page, Reply, Route, Task};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Rank, Size, Targets};
use crate::puzzle::Puzzle;
use crate::records::Moment;
use charts::{Chart, Charts, Counted};
use filters::{Filters, Menus, Search};
use list::HandList;

const CHARTS: &str = "charts";
const LIST: &str = "list";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Edit(Form),
    /// All but their targets count.
    EditRules(HouseRules),
    ChooseHighestCard(Rank),
    ClearFilters,
    OpenBar(Chart, usize),
    /// A hand from the charts.
    Solve(Puzzle),
    PreviousPage,
    NextPage,
    OpenRow(usize),
    Play,
    Print,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub targets: String,
    /// Shows the list in place of the charts.
    pub is_list: bool,
    pub filters: Filters,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub form: Form,
    pub menus: Menus,
    pub house: HouseRules,
    /// The rules in words, or what is wrong with the targets.
    pub rules: Result<Message, Message>,
    pub remark: Message,
    /// With no hands until the first count has ended.
    pub charts: Charts,
    /// The filters in words, or what is wrong with them.
    pub summary: Result<Message, Message>,
    pub is_listing: bool,
    pub list: list::View,
}

#[derive(Default)]
pub(super) struct Statistics {
    form: Form,
    /// The screen's own: to study the game changes nobody's rules.
    house: HouseRules,
    /// The player's rules when the screen was last opened.
    followed: Option<HouseRules>,
    /// What the charts are of, or soon will be.
    charted: Option<HouseRules>,
    /// The old charts stay until the new ones come, so that stepping through the targets doesn't flicker.
    counted: Option<Counted>,
    /// What the list is of, or soon will be.
    listed: Option<Search>,
    list: HandList,
}

impl Screen for Statistics {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    /// It starts from the player's rules, and stays as it was left until those change.
    fn enter(&mut self, _: Brings, context: &mut Context) {
        let house = context.records.house();
        if self.followed.replace(house) != Some(house) {
            (self.house, self.form.targets) = (house, house.targets.to_string());
        }
        self.search(context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Edit(form) => self.form = form,
            Input::EditRules(house) => self.house = HouseRules { targets: self.house.targets, ..house },
            Input::ChooseHighestCard(card) => self.house.max_card = card,
            Input::ClearFilters => self.form.filters = Filters::default(),
            Input::OpenBar(chart, place) => {
                let search = self.counted.as_ref().and_then(|counted| counted.searches.get(&chart)?.get(place));
                if let Some(Search { house, filters }) = search.cloned() {
                    (self.house, self.form) =
                        (house, Form { targets: house.targets.to_string(), is_list: true, filters });
                }
            }
            Input::Solve(puzzle) => context.visit(Page::Solve.with(Brings::Puzzle(puzzle))),
            Input::PreviousPage => self.list.turn_back(),
            Input::NextPage => self.list.turn_forward(),
            Input::OpenRow(row) => visit(self.list.route_to(row), context),
            Input::Play => visit(self.list.route_to_play(), context),
            Input::Print => visit(self.route_to_print(), context),
        }
        self.search(context);
    }

    fn hear(&mut self, reply: Reply, _: &mut Context) {
        match reply {
            Reply::Counted(counted) => self.counted = Some(*counted),
            Reply::Listed(hands) => self.list = HandList::new(hands),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        self.form.is_list = false;
        self.search(context);
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let (is_list, targets) = (self.form.is_list, self.house.targets);
        let is_outdated = !is_list && self.counted.as_ref().is_some_and(|old| Some(old.house) != self.charted);
        let rules = [self.house.message()].into_iter().chain(is_outdated.then(|| msg!("statistics-counting")));
        let is_one_of_many = !is_list && targets.only().is_none();
        let remark = is_one_of_many.then(|| msg!("statistics-charts-for", target = targets.usual().get()));
        View {
            form: self.form.clone(),
            menus: filters::menus(),
            house: self.house,
            rules: self.read_targets().map(|_| Message::joined(rules)).map_err(Message::sentence),
            remark: remark.unwrap_or_default(),
            charts: self.counted.as_ref().map(|counted| counted.charts.clone()).unwrap_or_default(),
            summary: self.wanted().summary().map_err(Message::sentence),
            is_listing: context.is_waiting(LIST),
            list: self.list.view(),
        }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.form.is_list, ..Frame::default() }
    }
}

impl Statistics {
    fn read_targets(&self) -> Result<Targets, Message> {
        let targets = self.form.targets.parse::<Targets>().map_err(|error| error.message())?;
        // A search can't be stopped, so none may take more than a few seconds.
        let most = if self.house.size == Size::Five { 3 } else { 100 };
        if targets.iter().nth(most).is_some() { Err(msg!("statistics-too-many-targets", most)) } else { Ok(targets) }
    }

    fn wanted(&self) -> Search {
        Search { house: self.house, filters: self.form.filters.clone() }
    }

    /// Asks for the charts or the list, unless they are already those of the form.
    fn search(&mut self, context: &mut Context) {
        let Ok(targets) = self.read_targets() else { return };
        self.house.targets = targets;
        let (search, house) = (self.wanted(), HouseRules { targets: targets.usual().into(), ..self.house });
        if !self.form.is_list && self.charted != Some(house) {
            self.charted = Some(house);
            context.ask(CHARTS, Task::Work(Job::Count(house)));
        } else if self.form.is_list && self.listed.as_ref() != Some(&search) && search.query().is_ok() {
            (self.listed, self.list) = (Some(search.clone()), HandList::default());
            context.ask(LIST, Task::Work(Job::List(search)));
        }
    }

    fn route_to_print(&self) -> Option<Route> {
        let (house, hands) = (self.listed.as_ref()?.house, Vec::from_iter(self.list.printable()));
        (!hands.is_empty()).then(|| Page::Worksheets.with(Brings::Hands(house, hands)))
    }
}

fn visit(route: Option<Route>, context: &mut Context) {
    if let Some(route) = route {
        context.visit(route);
    }
}
