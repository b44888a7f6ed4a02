//! The Rules screen, and the badge that keeps the rules in force in view.

use std::cell::Cell;
use std::rc::Rc;

use slint::{ToSharedString, format};

use super::tasks::{Latest, Newest};
use super::view::{Phrase, RuleChoices, RulesInForce, RulesTile, RulesView, Screen, Shell};
use super::wording::IntoPhrase;
use super::{App, show};
use crate::i18n::{Message, Say, msg};
use crate::math::{Faces, HouseRules, Ops, Rank, Rules, Size, Style, Suit, Target, Targets, TargetsError};
use crate::puzzle::{Dealer, Preset, Puzzle};
use crate::store::Library;

struct RulesScreen {
    app: Rc<App>,
    /// The screen that asked for a change.
    origin: Cell<Screen>,
    trial: Latest,
    turns: Newest,
}

pub fn connect(app: &Rc<App>) {
    let (origin, trial, turns) = (Cell::new(Screen::Home), Latest::default(), Newest::default());
    let screen = Rc::new(RulesScreen { app: Rc::clone(app), origin, trial, turns });
    let custom = RulesTile {
        name: msg!("rules-custom").phrase(),
        about: msg!("rules-about-custom").phrase(),
        ..RulesTile::default()
    };
    screen.view().set_tiles(show::model(Preset::ALL.map(tile).into_iter().chain([custom])));
    screen.view().on_choose(call!(screen.choose(index)));
    app.view::<RulesInForce>().on_change(call!(screen.visit()));
    app.on_open(Screen::Rules, call!(screen.open()));
}

impl RulesScreen {
    fn view(&self) -> RulesView<'_> {
        self.app.view()
    }

    fn visit(&self) {
        if !self.app.is_against_the_clock() {
            self.origin.set(self.app.view::<Shell>().get_screen());
            self.app.open(Screen::Rules);
        }
    }

    fn open(self: &Rc<Self>) {
        let (view, house) = (self.view(), self.app.house());
        self.app.lead_back_to(self.origin.get());
        self.app.view::<RuleChoices>().on_edited(call!(self.edited()));
        show_choices(&self.app, house);
        view.set_customising(false);
        view.set_ranged(house.targets.only().is_none().into());
        view.set_first_target(house.targets.first().to_shared_string());
        view.set_last_target(house.targets.last().to_shared_string());
        view.set_problem(Phrase::default());
        self.try_out(house);
    }

    fn choose(&self, index: i32) {
        let Some(preset) = Preset::ALL.get(index as usize) else { return self.view().set_customising(true) };
        self.app.set_house(preset.house());
        self.app.open(self.origin.get());
    }

    /// A target that can't be read leaves the last one in force.
    fn edited(self: &Rc<Self>) {
        let targets = self.targets();
        let house = read_choices(&self.app, targets.clone().unwrap_or(self.app.house().targets));
        self.app.set_house(house);
        self.try_out(house);
        if let Err(error) = targets {
            self.trial.cancel();
            self.view().set_problem(error.message().sentence().phrase());
        }
    }

    fn targets(&self) -> Result<Targets, TargetsError> {
        let view = self.view();
        let first: Target = view.get_first_target().parse()?;
        if view.get_ranged() == 1 { Targets::new(first, view.get_last_target().parse()?) } else { Ok(first.into()) }
    }

    /// Deals a hand, to learn whether the rules leave any.
    fn try_out(self: &Rc<Self>, house: HouseRules) {
        let preset = Preset::of(house);
        self.view().set_current(preset.map_or(Preset::ALL.len(), |preset| preset as usize) as i32);
        let deal = move |library: &Library| match preset {
            Some(_) => Message::default(),
            None => {
                Dealer::new(house, 0).deal(library, None).err().map(|it| it.message().sentence()).unwrap_or_default()
            }
        };
        let screen = Rc::clone(self);
        let done = self.trial.only(move |problem: Message| screen.view().set_problem(problem.phrase()));
        self.app.with_library_in_turn(&self.turns, deal, done);
    }
}

fn tile(preset: Preset) -> RulesTile {
    let (puzzle, solution) = preset.example();
    let numbers = if let Puzzle::Classic { hand, .. } = puzzle { hand.numbers().to_vec() } else { Vec::new() };
    let about = match preset {
        Preset::FirstSums => msg!("rules-about-first-sums"),
        Preset::TimesTables => msg!("rules-about-times-tables"),
        Preset::School => msg!("rules-about-school"),
        Preset::Classic => msg!("rules-about-classic"),
        Preset::FiveCards => msg!("rules-about-five-cards"),
    };
    RulesTile {
        name: preset.message().phrase(),
        about: about.phrase(),
        cards: show::model(
            numbers.into_iter().zip(Suit::ALL.into_iter().cycle()).map(|(it, suit)| show::card(it, suit)),
        ),
        example: format!("{} = {}", solution.print(Style::School), puzzle.target()),
    }
}

/// Sets the form of `ui/components/rules.slint`.
pub fn show_choices(app: &App, house: HouseRules) {
    let choices = app.view::<RuleChoices>();
    choices.set_size(show::place(&Size::ALL, house.size));
    choices.set_highest(house.max_card.get() as i32 - 1);
    choices.set_signs(house.rules.ops as i32);
    choices.set_whole(house.rules.whole.into());
    choices.set_faces(house.rules.faces as i32);
}

pub fn read_choices(app: &App, targets: Targets) -> HouseRules {
    let choices = app.view::<RuleChoices>();
    let rules = Rules {
        ops: show::chosen(&Ops::ALL, choices.get_signs()).unwrap_or_default(),
        whole: choices.get_whole() == 1,
        faces: show::chosen(&Faces::ALL, choices.get_faces()).unwrap_or_default(),
        some: false,
    };
    let size = show::chosen(&Size::ALL, choices.get_size()).unwrap_or(Size::Four);
    HouseRules { size, max_card: Rank::new(choices.get_highest() as u32 + 1).unwrap_or(Rank::KING), targets, rules }
}

/// Where one target is needed: 24 if the rules can deal that, or else their highest.
pub fn one_target(targets: Targets) -> Target {
    if targets.contains(Target::CLASSIC) { Target::CLASSIC } else { targets.last() }
}

pub fn name(house: HouseRules) -> Message {
    Preset::of(house).map_or_else(|| msg!("rules-custom"), |preset| preset.message())
}

/// The sentence that tells a newcomer what to do.
pub fn task(house: HouseRules) -> Message {
    let signs = Vec::from_iter(house.rules.ops.allowed().iter().map(|op| op.symbol().to_string())).join(" ");
    let size = house.size.get();
    match house.targets.only() {
        Some(target) => msg!("rules-task", size, signs, target = target.get()),
        None => msg!("rules-task-any", size, signs),
    }
}

impl App {
    /// Puts the badge in the header, until the screen is left.
    pub(super) fn show_rules(&self, house: HouseRules) {
        self.show_badge(name(house), house.message());
    }

    pub(super) fn show_badge(&self, name: Message, summary: Message) {
        let badge = self.view::<RulesInForce>();
        badge.set_name(name.phrase());
        badge.set_summary(summary.phrase());
    }
}
