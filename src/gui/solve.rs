//! The Solve screen: one hand and all its solutions.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{Model, ModelRc, SharedString, ToSharedString};

use super::tasks::{Latest, Newest};
use super::view::{Bar, CardFace, LoadFileView, Phrase, Screen, SolutionRow, SolveView};
use super::wording::IntoPhrase;
use super::{App, rules, show};
use crate::i18n::{Message, Say, msg};
use crate::math::{
    Expr, Hand, HouseRules, Ranks, Rules, Size, Style, Suit, Target, Targets, TypedHand, as_it_looks, hand_words,
    read_card,
};
use crate::puzzle::Puzzle;
use crate::records::Profile;
use crate::solver::{Solved, Want, Why};
use crate::store::{self, Library};
use crate::study::HandStudy;

/// Six numbers can have thousands of solutions, and each row takes time to lay out.
const PORTION: usize = 25;
const STYLE: &str = "solve-style";
const STEPS: &str = "steps";

struct SolveScreen {
    app: Rc<App>,
    /// The player's, or those of the puzzle that it was opened with.
    rules: Cell<Rules>,
    /// The player's rules when the screen was last open.
    followed: Cell<Option<HouseRules>>,
    /// Who had the screen open last.
    asker: RefCell<Option<Profile>>,
    solutions: RefCell<Vec<Expr>>,
    solving: Latest,
    /// The latest hand over all targets, which a new target doesn't change.
    study: RefCell<Option<(Rules, HandStudy)>>,
    studying: Latest,
    turns: Newest,
}

pub fn connect(app: &Rc<App>) {
    let (rules, followed, asker, solutions, solving, study, studying, turns) = Default::default();
    let screen = Rc::new(SolveScreen {
        app: Rc::clone(app),
        rules,
        followed,
        asker,
        solutions,
        solving,
        study,
        studying,
        turns,
    });
    let view = screen.view();
    view.on_edited(call!(screen.edited()));
    view.on_solve(call!(screen.solve()));
    view.on_some_chosen(call!(screen.choose_some()));
    view.on_steps_chosen(call!(screen.choose_steps()));
    view.on_pick_target(call!(screen.pick_target(target)));
    view.on_play(call!(screen.play()));
    view.on_show_more(call!(screen.show_more()));
    view.on_copy_all(call!(screen.copy_all()));
    app.on_open(Screen::Solve, call!(screen.open()));
}

/// The player's rules, with the one that only this screen has.
pub fn own_rules(app: &App) -> Rules {
    Rules { some: app.view::<SolveView>().get_some() == 1, ..app.house().rules }
}

impl SolveScreen {
    fn view(&self) -> SolveView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        let (view, house) = (self.view(), self.app.house());
        // What a brother or sister has left here may be today's daily puzzle.
        if self.asker.replace(Some(self.app.profile())).is_some_and(|last| !last.is(&self.app.profile())) {
            view.set_numbers(SharedString::new());
            self.edited();
        }
        let is_new_house = self.followed.replace(Some(house)) != Some(house);
        view.set_steps((self.app.setting(STYLE).as_deref() == Some(STEPS)).into());
        if let Some(Puzzle::Classic { hand, target, rules }) = self.app.take_puzzle() {
            view.set_numbers(hand.to_shared_string());
            view.set_target(target.to_shared_string());
            self.set_rules(rules, Size::new(hand.numbers().len()).unwrap_or(house.size));
            self.edited();
            return self.solve();
        }
        if is_new_house {
            view.set_target(rules::one_target(house.targets).to_shared_string());
        }
        let is_outdated = is_new_house || self.rules.get() != own_rules(&self.app);
        self.set_rules(own_rules(&self.app), house.size);
        if is_outdated {
            self.solve_again();
        }
    }

    /// The cards and the target are typed, so the badge speaks of the other rules alone.
    fn set_rules(&self, rules: Rules, size: Size) {
        let (view, house, played) = (self.view(), self.app.house(), Rules { some: false, ..rules });
        self.rules.set(rules);
        view.set_some(rules.some.into());
        view.set_size(size.get() as i32);
        view.set_example(example(size));
        let named = if (played, size) == (house.rules, house.size) {
            house
        } else {
            HouseRules { rules, size, ..HouseRules::CLASSIC }
        };
        let summary = if rules == Rules::CLASSIC { msg!("rules-all-signs") } else { show::joined(rules.phrases()) };
        self.app.show_badge(rules::name(named), summary);
    }

    fn choose_some(self: &Rc<Self>) {
        let size = Size::new(self.view().get_size() as usize).unwrap_or(Size::Four);
        self.set_rules(Rules { some: self.view().get_some() == 1, ..self.rules.get() }, size);
        self.solve_again();
    }

    fn choose_steps(&self) {
        self.app.remember(STYLE, if self.is_in_steps() { STEPS } else { "line" });
        if self.view().get_solution_count() > 0 {
            self.show_solutions(self.view().get_solutions().row_count());
        }
    }

    fn is_in_steps(&self) -> bool {
        self.view().get_steps() == 1
    }

    /// No result outlives its rules.
    fn solve_again(self: &Rc<Self>) {
        let was_asked = self.view().get_busy() || !self.view().get_result().message.is_empty();
        self.edited();
        if was_asked && !self.app.view::<LoadFileView>().get_shown() {
            self.solve();
        }
    }

    fn pick_target(self: &Rc<Self>, target: i32) {
        // A target that is typed after the cards would overrule the box.
        if let Ok((hand, _)) = self.read() {
            self.view().set_numbers(hand.to_shared_string());
        }
        self.view().set_target(target.to_shared_string());
        self.solve_again();
    }

    fn play(&self) {
        if let Ok((hand, target)) = self.read() {
            let (app, puzzle) = (Rc::clone(&self.app), Puzzle::Classic { hand, target, rules: self.rules.get() });
            self.app.play(puzzle);
            self.app.lead_back(Some(Rc::new(move || app.open_with(Screen::Solve, puzzle))));
        }
    }

    /// The cards follow the typing, and the old result goes.
    fn edited(&self) {
        let view = self.view();
        self.solving.cancel();
        self.studying.cancel();
        view.set_cards(faces(&view.get_numbers(), self.rules.get(), view.get_size() as usize));
        view.set_profile(ModelRc::default());
        view.set_busy(false);
        view.set_problem(Phrase::default());
        view.set_result(Phrase::default());
        view.set_why(Phrase::default());
        view.set_solution_count(0);
        view.set_solutions(ModelRc::default());
    }

    fn solve(self: &Rc<Self>) {
        // Any edit ends being busy, so this would be the same search again.
        if self.view().get_busy() {
            return;
        }
        self.edited();
        self.app.view::<LoadFileView>().set_shown(false);
        let (hand, target) = match self.read() {
            Ok(puzzle) => puzzle,
            Err(problem) => return self.view().set_problem(problem.phrase()),
        };
        self.view().set_target(target.to_shared_string());
        self.view().set_busy(true);
        let rules = self.rules.get();
        let solve = move |library: &Library| {
            let solved = library.solve_under(hand, target, rules, Want::All).solved;
            store::log::solved(&solved);
            solved
        };
        self.app.with_library(solve, self.solving.only(call!(self.show(solved))));
        self.view().set_can_play(!rules.some && Ranks::from_hand(hand).is_some());
        self.study(hand, target, rules);
    }

    fn study(self: &Rc<Self>, hand: Hand, target: Target, rules: Rules) {
        if let Some((_, study)) =
            self.study.borrow().as_ref().filter(|(under, study)| (*under, study.cards) == (rules, hand))
        {
            return self.show_profile(study, target);
        }
        // A hundred searches of six numbers would take too long.
        if hand.numbers().len() < Hand::MAX_SIZE {
            let screen = Rc::clone(self);
            let done = self.studying.only(move |study| {
                screen.show_profile(&study, target);
                screen.study.replace(Some((rules, study)));
            });
            self.app.with_library_in_turn(&self.turns, move |_| HandStudy::of(hand, Targets::STORED, rules), done);
        }
    }

    fn show_profile(&self, study: &HandStudy, picked: Target) {
        let most = study.by_target.iter().map(|made| made.solution_count).max().unwrap_or(1);
        let bar = |target: Target| {
            let count = study.by_target.iter().find(|made| made.target == target).map_or(0, |made| made.solution_count);
            Bar {
                height: count as f32 / most as f32,
                axis: show::label_if(show::is_on_axis(target), target),
                figure: show::label_if(target == picked, count),
                story: msg!("solve-profile-bar", target = target.get(), count).phrase(),
                picked: target == picked,
            }
        };
        self.view().set_profile(show::model(Target::stored().map(bar)));
        self.view().set_reach(msg!("solve-reach", count = study.targets.len()).phrase());
    }

    fn read(&self) -> Result<(Hand, Target), Message> {
        let TypedHand { hand, target } =
            self.view().get_numbers().parse::<TypedHand>().map_err(|error| error.message().sentence())?;
        let target = target.map_or_else(|| self.view().get_target().parse::<Target>(), Ok);
        Ok((hand, target.map_err(|error| error.message().sentence())?))
    }

    fn show(&self, solved: Solved) {
        let view = self.view();
        view.set_busy(false);
        view.set_level(solved.difficulty.map_or(-1, |difficulty| show::level_index(difficulty.level())));
        view.set_why(why(&solved).phrase());
        view.set_solution_count(solved.solutions.len() as i32);
        self.solutions.replace(solved.solutions);
        self.show_solutions(PORTION);
    }

    fn show_more(&self) {
        self.show_solutions(self.view().get_solutions().row_count() + PORTION);
    }

    fn show_solutions(&self, count: usize) {
        let (view, solutions) = (self.view(), self.solutions.borrow());
        view.set_result(match solutions.first() {
            Some(easiest) => {
                Message::plain(easiest.print(if self.is_in_steps() { Style::Steps } else { Style::Full })).phrase()
            }
            None => msg!("no-solution").phrase(),
        });
        let row = |solution: &Expr| SolutionRow { ascii: self.copied(solution).into(), ..show::solution(solution) };
        view.set_solutions(show::model(solutions.iter().take(count).map(row)));
    }

    fn copied(&self, solution: &Expr) -> String {
        solution.print(if self.is_in_steps() { Style::Steps } else { Style::Minimal }).to_string()
    }

    fn copy_all(&self) {
        self.app.copy(&Vec::from_iter(self.solutions.borrow().iter().map(|solution| self.copied(solution))).join("\n"));
    }
}

fn example(size: Size) -> SharedString {
    match size {
        Size::Three => "7 5 2",
        Size::Four => "8 9 J 5",
        Size::Five => "K 7 9 2 3",
    }
    .into()
}

fn why(solved: &Solved) -> Message {
    match (Why::of(solved), solved.difficulty) {
        (Some(why), Some(difficulty)) => {
            let (why, seconds) = (why.message().sentence(), difficulty.seconds());
            let why = msg!("solve-why", why, seconds = format!("{seconds:.0}"));
            if difficulty.is_extrapolated() { msg!("solve-extrapolated", why) } else { why }
        }
        _ if solved.needs_fractions => Why::NeedsFraction.message().sentence(),
        _ => Message::default(),
    }
}

/// The numbers typed so far, with empty frames up to the size of a hand.
fn faces(typed: &str, rules: Rules, size: usize) -> ModelRc<CardFace> {
    let hand = typed.parse::<TypedHand>().map(|typed| typed.hand);
    let partial =
        || hand_words(&as_it_looks(typed)).map_while(|word| read_card(word).ok()).take(Hand::MAX_SIZE).collect();
    let numbers: Vec<u32> = hand.map_or_else(|_| partial(), |hand| hand.numbers().to_vec());
    let face = |(&number, &suit)| show::card_under(rules, number, suit);
    let mut faces = Vec::from_iter(numbers.iter().zip(Suit::ALL.iter().cycle()).map(face));
    if !faces.is_empty() {
        faces.resize(faces.len().max(size), CardFace::default());
    }
    show::model(faces)
}
