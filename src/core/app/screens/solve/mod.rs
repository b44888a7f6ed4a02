//! Solve: one hand and all its solutions.

pub mod file;
pub mod solutions;

use serde::{Deserialize, Serialize};

use super::statistics::charts::target_bar;
use crate::app::screen::{Frame, Screen};
use crate::app::{Badge, Brings, Context, Job, Reply, Route, Task};
use crate::i18n::{Message, Say, msg};
use crate::math::{
    Hand, HouseRules, Rank, Ranks, Rules, Size, Suit, Target, TypedHand, as_it_looks, hand_words, read_card,
};
use crate::play::typing;
use crate::play::{Bar, CardFace, SolutionRow};
use crate::puzzle::Puzzle;
use crate::records::Moment;
use crate::solver::Level;
use file::{FilePanel, FileRequest};
use solutions::Solutions;

/// Six numbers can have thousands of solutions, and each row takes time to lay out.
const PORTION: usize = 25;
const STYLE: &str = "solve-style";
const STEPS: &str = "steps";
const SOLUTIONS: &str = "solutions";
const PROFILE: &str = "profile";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Edit {
        numbers: String,
        target: String,
    },
    AddCard(Rank),
    /// Takes the last number away.
    Erase,
    Solve,
    /// Whether numbers may be left out.
    UseSome(bool),
    WriteInSteps(bool),
    /// A bar of the profile.
    PickTarget(i32),
    Play,
    ShowMore,
    CopyAll,
    File(file::Input),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub numbers: String,
    pub target: String,
    /// How many cards the rules deal, and such a hand.
    pub size: usize,
    pub example: &'static str,
    pub uses_some: bool,
    pub is_in_steps: bool,
    pub cards: Vec<CardFace>,
    pub is_busy: bool,
    pub problem: Message,
    pub result: Message,
    pub level: Option<Level>,
    pub why: Message,
    pub solution_count: usize,
    /// A long list comes in portions.
    pub solutions: Vec<SolutionRow>,
    pub can_play: bool,
    /// The hand's solutions for each target from 1 to 100, and how many of those it makes.
    pub profile: Vec<Bar>,
    pub reach: Message,
    pub file: file::View,
}

#[derive(Default)]
pub(super) struct Solve {
    numbers: String,
    target: String,
    /// The player's, or those of the puzzle that was brought.
    rules: Rules,
    size: Size,
    /// The player's rules when the screen was last opened.
    followed: Option<HouseRules>,
    problem: Message,
    /// What is solved, or soon will be.
    asked: Option<Puzzle>,
    solutions: Option<Solutions>,
    rows_shown: usize,
    /// What `counts` are for. A new target doesn't change them.
    profiled: Option<(Hand, Rules)>,
    counts: Vec<usize>,
    file: FilePanel,
}

impl Screen for Solve {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        self.note_what_is_shown(context);
        let house = context.records.house();
        let is_new_house = self.followed.replace(house) != Some(house);
        if let Brings::Puzzle(Puzzle::Classic { hand, target, rules }) = brings {
            (self.numbers, self.target) = (hand.to_string(), target.to_string());
            (self.rules, self.size) = (rules, Size::new(hand.numbers().len()).unwrap_or(house.size));
            return self.solve(context);
        }
        if is_new_house {
            self.target = house.targets.usual().to_string();
        }
        let rules = Rules { some: self.rules.some, ..house.rules };
        let is_outdated = is_new_house || self.rules != rules;
        (self.rules, self.size) = (rules, house.size);
        if is_outdated {
            self.solve_again(context);
        }
        if let Brings::File(path) = brings {
            self.load(path, context);
        }
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Edit { numbers, target } => {
                (self.numbers, self.target) = (numbers, target);
                self.clear_result(context);
            }
            Input::AddCard(card) => {
                // A solved hand gives way to a new one.
                let before = if self.solutions.is_some() { "" } else { self.numbers.trim_end() };
                self.numbers = format!("{before} {}", card.face()).trim_start().into();
                self.clear_result(context);
            }
            Input::Erase => {
                self.numbers = typing::erase(&self.numbers).to_owned();
                self.clear_result(context);
            }
            Input::Solve if context.is_waiting(SOLUTIONS) => {}
            Input::Solve => self.solve(context),
            Input::UseSome(some) => {
                self.rules.some = some;
                self.solve_again(context);
            }
            Input::WriteInSteps(in_steps) => context.records.remember(STYLE, if in_steps { STEPS } else { "line" }),
            Input::PickTarget(target) => {
                // A target that is typed after the cards would overrule the box.
                if let Ok((hand, _)) = self.read() {
                    self.numbers = hand.to_string();
                }
                self.target = target.to_string();
                self.solve_again(context);
            }
            Input::Play => {
                if let Some(puzzle) = self.playable() {
                    context.look_aside_at(Route::to_board(puzzle));
                }
            }
            Input::ShowMore => self.rows_shown += PORTION,
            Input::CopyAll => {
                if let Some(solutions) = &self.solutions {
                    let lines = Vec::from_iter(solutions.rows(is_in_steps(context)).map(|row| row.copied));
                    context.tell(Task::Copy(lines.join("\n")));
                }
            }
            Input::File(_) if !context.options.device.has_files() => {}
            Input::File(file::Input::EditPath(path)) => self.file.view.path = path,
            Input::File(file::Input::Load) if !self.file.view.path.trim().is_empty() => {
                self.load(self.file.view.path.clone(), context);
            }
            Input::File(file::Input::Load | file::Input::Browse) => self.file.browse(context),
            Input::File(file::Input::Stop) => self.file.stop(context),
            Input::File(file::Input::Answer(choice)) => self.file.answer(choice, context),
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Solutions(solutions) => {
                context.tell(Task::Log(solutions.log_entry.clone()));
                (self.solutions, self.rows_shown) = (Some(solutions), PORTION);
            }
            Reply::CountsByTarget(counts) => self.counts = counts,
            Reply::Picked(Some(path)) => self.load(path, context),
            Reply::FileProgress(_) | Reply::FileSolved(_) => self.file.hear(reply, context),
            _ => {}
        }
        self.note_what_is_shown(context);
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let (found, is_in_steps) = (self.solutions.as_ref(), is_in_steps(context));
        View {
            numbers: self.numbers.clone(),
            target: self.target.clone(),
            size: self.size.get(),
            example: match self.size {
                Size::Three => "7 5 2",
                Size::Four => "8 9 J 5",
                Size::Five => "K 7 9 2 3",
            },
            uses_some: self.rules.some,
            is_in_steps,
            cards: self.cards(),
            is_busy: context.is_waiting(SOLUTIONS),
            problem: self.problem.clone(),
            result: found.map(|found| found.result(is_in_steps)).unwrap_or_default(),
            level: found.and_then(|found| found.level),
            why: found.map(|found| found.why.clone()).unwrap_or_default(),
            solution_count: found.map_or(0, |found| found.all.len()),
            solutions: found.iter().flat_map(|found| found.rows(is_in_steps)).take(self.rows_shown).collect(),
            can_play: self.playable().is_some(),
            profile: self.asked.map(|puzzle| self.profile(puzzle.target())).unwrap_or_default(),
            reach: msg!("solve-reach", count = self.counts.iter().filter(|&&count| count > 0).count()),
            file: self.file.view.clone(),
        }
    }

    /// The cards and the target are typed, so the badge speaks of the other rules alone.
    fn frame(&self, context: &Context) -> Frame {
        let (house, Solve { rules, size, .. }) = (context.records.house(), self);
        let is_house = (Rules { some: false, ..*rules }, *size) == (house.rules, house.size);
        let named = if is_house { house } else { HouseRules { rules: *rules, size: *size, ..HouseRules::CLASSIC } };
        let summary = if *rules == Rules::CLASSIC { msg!("rules-all-signs") } else { Message::joined(rules.phrases()) };
        Frame { badge: Some(Badge { summary, ..named.into() }), ..Frame::default() }
    }
}

impl Solve {
    fn read(&self) -> Result<(Hand, Target), Message> {
        let TypedHand { hand, target } = self.numbers.parse::<TypedHand>().map_err(|error| error.message())?;
        Ok((hand, target.map_or_else(|| self.target.parse::<Target>(), Ok).map_err(|error| error.message())?))
    }

    /// The screen keeps its result, which may be there to read on a later day too.
    fn note_what_is_shown(&self, context: &mut Context) {
        let hand = self.asked.filter(|_| self.solutions.is_some());
        let shown = hand.into_iter().chain(self.file.view.results.solved.iter().copied());
        context.records.look_up(shown, context.now.unix_ms);
    }

    fn clear_result(&mut self, context: &mut Context) {
        context.cancel(SOLUTIONS);
        (self.asked, self.solutions, self.problem) = Default::default();
    }

    fn solve(&mut self, context: &mut Context) {
        self.clear_result(context);
        self.file.view.is_shown = false;
        let (hand, target) = match self.read() {
            Ok(read) => read,
            Err(problem) => return self.problem = problem.sentence(),
        };
        let puzzle = Puzzle::Classic { hand, target, rules: self.rules };
        (self.asked, self.target) = (Some(puzzle), target.to_string());
        context.ask(SOLUTIONS, Task::Work(Job::Solve(puzzle)));
        if self.profiled.replace((hand, self.rules)) != self.profiled {
            self.counts.clear();
            context.cancel(PROFILE);
            // A hundred searches of six numbers would take too long.
            if hand.numbers().len() < Hand::MAX_SIZE {
                context.ask(PROFILE, Task::Work(Job::CountByTarget(puzzle)));
            }
        }
    }

    /// No result outlives its rules.
    fn solve_again(&mut self, context: &mut Context) {
        if self.asked.is_some() && !self.file.view.is_shown { self.solve(context) } else { self.clear_result(context) }
    }

    fn load(&mut self, path: String, context: &mut Context) {
        let house = context.records.house();
        let request = self.target.parse().map(|target| FileRequest {
            path: path.clone(),
            target,
            choice: None,
            house: HouseRules { rules: Rules { some: self.rules.some, ..house.rules }, ..house },
            is_in_steps: is_in_steps(context),
            language: context.language(),
        });
        self.file.load(path, request, context);
    }

    fn playable(&self) -> Option<Puzzle> {
        let is_cards =
            |puzzle: &Puzzle| matches!(puzzle, Puzzle::Classic { hand, .. } if Ranks::from_hand(*hand).is_some());
        self.asked.filter(|puzzle| is_cards(puzzle) && !self.rules.some)
    }

    /// The numbers typed so far, with empty frames up to the size of a hand.
    fn cards(&self) -> Vec<CardFace> {
        let numbers: Vec<u32> = match self.numbers.parse::<TypedHand>() {
            Ok(typed) => typed.hand.numbers().into(),
            Err(_) => hand_words(&as_it_looks(&self.numbers)).map_while(|word| read_card(word).ok()).collect(),
        };
        let card = |(number, suit)| CardFace::new(number, suit, self.rules);
        let mut cards = Vec::from_iter(numbers.into_iter().zip(Suit::ALL.into_iter().cycle()).map(card));
        if !cards.is_empty() {
            cards.resize(cards.len().clamp(self.size.get(), Hand::MAX_SIZE), CardFace::default());
        }
        cards
    }

    fn profile(&self, picked: Target) -> Vec<Bar> {
        let most = self.counts.iter().copied().max().unwrap_or(0);
        let bar = |(target, &count): (Target, &usize)| Bar {
            story: msg!("solve-profile-bar", target = target.get(), count),
            ..target_bar(target, count, most, picked)
        };
        Target::stored().zip(&self.counts).map(bar).collect()
    }
}

fn is_in_steps(context: &Context) -> bool {
    context.records.setting(STYLE) == Some(STEPS)
}
