//! The modes, played with no window.

mod adults;
mod any_actions;
mod any_class;
mod any_input;
mod audio;
mod board;
mod class;
mod coach;
mod countdown;
mod dailies;
mod dealing_ahead;
mod documents;
mod hints;
mod home;
mod in_wasm;
mod last_choices;
mod learn;
mod levels;
mod links;
mod looked_up;
mod marks;
mod mistakes;
mod my_level;
mod navigation;
mod paired;
mod path;
mod runs;
mod study;
mod teams;
mod term;
mod timed;
mod today;
mod typing;
mod versus;
mod versus_screen;

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use math24::Level;
use math24_core::app::{Command, Input, Page, ScreenView};
use math24_core::math::{HouseRules, Rank};
use math24_core::play::TableView;
use math24_core::puzzle::{BoardAction, BoardRound, Deal, Slot, World};
use math24_core::records::{Attempt, Mode, Outcome, Round};

use crate::driver::{Driver, LIBRARY};

/// The game at one mode, whose screen has a view of type `V`.
pub struct InMode<V> {
    driver: Driver,
    mode: Mode,
    view: PhantomData<V>,
}

impl<V> Deref for InMode<V> {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl<V> DerefMut for InMode<V> {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

impl<V: Clone> InMode<V>
where
    for<'a> &'a V: TryFrom<&'a ScreenView>,
{
    pub fn new(mode: Mode) -> InMode<V> {
        let mut game = InMode { driver: Driver::new(), mode, view: PhantomData };
        game.enter();
        game
    }

    /// Timed is started with its puzzle, and a board opens one by its ID.
    pub fn at(mode: Mode, id: &str) -> InMode<V> {
        let (mut driver, puzzle) = (Driver::new(), id.parse().unwrap());
        if mode == Mode::Timed {
            driver.options.puzzle = Some(puzzle);
            driver.restart();
        } else {
            driver.command(Command::Play(puzzle));
        }
        InMode { driver, mode, view: PhantomData }
    }

    pub fn enter(&mut self) -> V {
        self.driver.open(Page::Mode(self.mode));
        self.view()
    }

    /// The game is closed meanwhile.
    pub fn leave_and_return(&mut self) -> V {
        self.close();
        self.pass(Duration::from_secs(1000));
        self.restart();
        self.enter()
    }

    pub fn under(&mut self, house: HouseRules) -> V {
        self.change_records(|records| records.set_house(house));
        self.enter()
    }

    pub fn stored_game(&self) -> Option<String> {
        self.records().unfinished(self.mode).map(String::from)
    }

    pub fn with_stored_game(&mut self, game: Option<&str>) -> V {
        let mode = self.mode;
        self.change_records(|records| records.keep(mode, game.map(String::from)));
        self.enter()
    }

    pub fn input(&mut self, input: impl Into<Input>) -> V {
        self.driver.input(input);
        self.view()
    }

    pub fn wait(&mut self, seconds: f64) -> V {
        self.driver.wait(seconds);
        self.view()
    }

    pub fn view(&self) -> V {
        self.driver.screen::<V>()
    }
}

/// A round of Timed that was lost at once.
pub fn missed(id: &str, level: Option<Level>, predicted_seconds: Option<f64>) -> Round {
    let (puzzle, outcome, (answer, solution, time, hints)) = (id.parse().unwrap(), Outcome::Lost, Default::default());
    Round::single(
        Mode::Timed,
        Rank::KING,
        Attempt { puzzle, outcome, level, answer, solution, time, predicted_seconds, hints, looked_up: false },
    )
}

/// The table's moves, played again.
pub fn board_of(table: &TableView) -> BoardRound {
    let mut board = BoardRound::new(table.puzzle).unwrap();
    for row in &table.moves {
        board.act(BoardAction::Play(row.made)).unwrap();
    }
    board
}

/// The easiest solution of the hand on this table.
pub fn solution(table: &Option<TableView>) -> Option<String> {
    Deal::of(&*LIBRARY, table.as_ref()?.puzzle, 0)?.solution().map(ToString::to_string)
}

/// `1+2` is slot 1, plus, slot 2.
pub fn clicks(keys: &str) -> impl Iterator<Item = BoardAction> {
    keys.chars().map(|key| match Slot::from_digit(key) {
        Some(slot) => BoardAction::Card(World::First, slot),
        None => BoardAction::Op(math24::Op::from_char(key).unwrap()),
    })
}
