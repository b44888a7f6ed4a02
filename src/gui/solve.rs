//! The Solve screen: one hand and all its solutions.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{Model, ModelRc, ToSharedString};

use super::tasks::Latest;
use super::view::{CardFace, LoadFileView, Phrase, Screen, SolveView};
use super::{App, show};
use crate::game::Puzzle;
use crate::math::{Expr, Hand, Style, Suit, Target, TypedHand, as_it_looks, hand_words, read_card};
use crate::solver::{Solved, Want, Why};
use crate::store::{self, Library};
use crate::words::{Message, Say, msg};

/// Six numbers can have thousands of solutions, and each row takes time to lay out.
const PORTION: usize = 25;

struct SolveScreen {
    app: Rc<App>,
    solutions: RefCell<Vec<Expr>>,
    solving: Latest,
}

pub fn connect(app: &Rc<App>) {
    let screen =
        Rc::new(SolveScreen { app: Rc::clone(app), solutions: RefCell::default(), solving: Latest::default() });
    let view = screen.view();
    view.on_edited(call!(screen.edited()));
    view.on_solve(call!(screen.solve()));
    view.on_show_more(call!(screen.show_more()));
    view.on_copy_all(call!(screen.copy_all()));
    app.on_open(Screen::Solve, call!(screen.open()));
}

impl SolveScreen {
    fn view(&self) -> SolveView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        if let Some(Puzzle::Classic { hand, target, .. }) = self.app.take_puzzle() {
            self.view().set_numbers(hand.to_shared_string());
            self.view().set_target(target.to_shared_string());
            self.edited();
            self.solve();
        }
    }

    /// The cards follow the typing, and the old result goes.
    fn edited(&self) {
        let view = self.view();
        self.solving.cancel();
        view.set_cards(faces(&view.get_numbers()));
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
            Err(problem) => return self.view().set_problem(problem.into()),
        };
        self.view().set_target(target.to_shared_string());
        self.view().set_busy(true);
        let solve = move |library: &Library| {
            let solved = library.solve(hand, target, Want::All).solved;
            store::log::solved(&solved);
            solved
        };
        self.app.with_library(solve, self.solving.only(call!(self.show(solved))));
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
        view.set_result(match solved.solutions.first() {
            Some(easiest) => Message::plain(easiest.print(Style::Full)).into(),
            None => msg!("no-solution").into(),
        });
        view.set_level(solved.difficulty.map_or(-1, |difficulty| show::level_index(difficulty.level())));
        view.set_why(why(&solved).into());
        view.set_solution_count(solved.solutions.len() as i32);
        self.solutions.replace(solved.solutions);
        self.show_more();
    }

    fn show_more(&self) {
        let shown = self.view().get_solutions().row_count() + PORTION;
        self.view().set_solutions(show::solutions(self.solutions.borrow().iter().take(shown)));
    }

    fn copy_all(&self) {
        self.app.copy(&Vec::from_iter(self.solutions.borrow().iter().map(Expr::to_string)).join("\n"));
    }
}

fn why(solved: &Solved) -> Message {
    match (Why::of(solved), solved.difficulty) {
        (Some(why), Some(difficulty)) => {
            let (why, seconds) = (why.message().sentence(), difficulty.seconds());
            msg!("solve-why", why, seconds = format!("{seconds:.0}"))
        }
        _ if solved.needs_fractions => Why::NeedsFraction.message().sentence(),
        _ => Message::default(),
    }
}

/// The numbers typed so far, with empty frames up to four.
fn faces(typed: &str) -> ModelRc<CardFace> {
    let hand = typed.parse::<TypedHand>().map(|typed| typed.hand);
    let partial =
        || hand_words(&as_it_looks(typed)).map_while(|word| read_card(word).ok()).take(Hand::MAX_SIZE).collect();
    let numbers: Vec<u32> = hand.map_or_else(|_| partial(), |hand| hand.numbers().to_vec());
    let mut faces =
        Vec::from_iter(numbers.iter().zip(Suit::ALL.iter().cycle()).map(|(&number, &suit)| show::card(number, suit)));
    if !faces.is_empty() {
        faces.resize(faces.len().max(4), CardFace::default());
    }
    show::model(faces)
}
