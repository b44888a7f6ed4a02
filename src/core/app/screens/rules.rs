//! House rules: the presets, and Custom.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Brings, Context, Job, Reply, Task};
use crate::i18n::{Message, Say, msg};
use crate::math::{Faces, HouseRules, Ops, Rank, Rules as Signs, Size, Style, Suit, Target, Targets, TargetsError};
use crate::play::CardFace;
use crate::puzzle::{Preset, Puzzle};
use crate::records::Moment;

const TRIAL: &str = "trial";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Choose(Preset),
    /// Shows Custom, or the presets again.
    Customise(bool),
    /// Of the house rules, all but the targets count.
    Edit(HouseRules, TypedTargets),
    /// The same, for a look that knows only its form.
    Fill(Form, TypedTargets),
}

/// Every rule but the targets. Each number is a place among that rule's options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub size: usize,
    pub highest: usize,
    pub signs: usize,
    pub whole: usize,
    pub faces: usize,
}

impl From<HouseRules> for Form {
    fn from(HouseRules { size, max_card, rules, .. }: HouseRules) -> Form {
        Form {
            size: Size::ALL.iter().position(|&other| other == size).unwrap_or_default(),
            highest: max_card.get() as usize - 1,
            signs: rules.ops as usize,
            whole: rules.whole.into(),
            faces: rules.faces as usize,
        }
    }
}

/// The targets are the classic one, and so is a rule whose place has no option.
impl From<Form> for HouseRules {
    fn from(form: Form) -> HouseRules {
        let highest = u8::try_from(form.highest).ok().and_then(|place| Rank::new(u32::from(place) + 1));
        HouseRules {
            size: Size::ALL.get(form.size).copied().unwrap_or(Size::Four),
            max_card: highest.unwrap_or(Rank::KING),
            rules: Signs {
                ops: Ops::ALL.get(form.signs).copied().unwrap_or_default(),
                whole: form.whole == 1,
                faces: Faces::ALL.get(form.faces).copied().unwrap_or_default(),
                some: false,
            },
            ..HouseRules::CLASSIC
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TypedTargets {
    pub first: String,
    pub last: String,
    pub is_range: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub presets: Vec<Tile>,
    /// `None` for custom rules.
    pub preset: Option<Preset>,
    pub is_customising: bool,
    pub house: HouseRules,
    pub form: Form,
    pub targets: TypedTargets,
    pub problem: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tile {
    pub preset: Preset,
    pub name: Message,
    pub about: Message,
    pub cards: Vec<CardFace>,
    pub example: String,
}

#[derive(Default)]
pub(super) struct Rules {
    is_customising: bool,
    targets: TypedTargets,
    problem: Message,
}

impl Screen for Rules {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        let targets = context.records.house().targets;
        let (first, last) = (targets.first().to_string(), targets.last().to_string());
        self.targets = TypedTargets { first, last, is_range: targets.only().is_none() };
        self.try_out(context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Choose(preset) => {
                context.records.set_house(preset.house());
                context.go_back();
            }
            Input::Customise(is_customising) => self.is_customising = is_customising,
            Input::Fill(form, typed) => self.act(Input::Edit(form.into(), typed), context),
            Input::Edit(house, typed) => {
                // A target that can't be read leaves the last one in force.
                let targets = typed.read().unwrap_or(context.records.house().targets);
                context.records.set_house(HouseRules { targets, rules: Signs { some: false, ..house.rules }, ..house });
                self.targets = typed;
                self.try_out(context);
            }
        }
    }

    fn hear(&mut self, reply: Reply, _: &mut Context) {
        if let Reply::RulesTried(problem) = reply {
            self.problem = problem.map(Message::sentence).unwrap_or_default();
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let house = context.records.house();
        View {
            presets: Preset::ALL.map(tile).into(),
            preset: Preset::of(house),
            is_customising: self.is_customising,
            house,
            form: house.into(),
            targets: self.targets.clone(),
            problem: self.targets.read().map_or_else(|error| error.message().sentence(), |_| self.problem.clone()),
        }
    }
}

impl Rules {
    fn try_out(&mut self, context: &mut Context) {
        let house = context.records.house();
        if Preset::of(house).is_some() {
            self.problem = Message::default();
            context.cancel(TRIAL);
        } else {
            context.ask(TRIAL, Task::Work(Job::TryRules(house)));
        }
    }
}

impl TypedTargets {
    fn read(&self) -> Result<Targets, TargetsError> {
        let first: Target = self.first.parse()?;
        if self.is_range { Targets::new(first, self.last.parse()?) } else { Ok(first.into()) }
    }
}

pub(super) fn example_cards(preset: Preset) -> Vec<CardFace> {
    let (puzzle, _) = preset.example();
    let numbers = if let Puzzle::Classic { hand, .. } = puzzle { hand.numbers().to_vec() } else { Vec::new() };
    let card = |(number, suit)| CardFace::new(number, suit, puzzle.rules());
    numbers.into_iter().zip(Suit::ALL.into_iter().cycle()).map(card).collect()
}

fn tile(preset: Preset) -> Tile {
    let (puzzle, solution) = preset.example();
    Tile {
        preset,
        name: preset.message(),
        about: match preset {
            Preset::FirstSums => msg!("rules-about-first-sums"),
            Preset::TimesTables => msg!("rules-about-times-tables"),
            Preset::School => msg!("rules-about-school"),
            Preset::Classic => msg!("rules-about-classic"),
            Preset::FiveCards => msg!("rules-about-five-cards"),
        },
        cards: example_cards(preset),
        example: format!("{} = {}", solution.print(Style::School), puzzle.target()),
    }
}
