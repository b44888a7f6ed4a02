//! The adults' door: a few digits are written out in words, and whoever types them may pass.
//!
//! It takes reading, not arithmetic, and there is nothing to remember. It keeps out accidents, not a child who means it.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Brings, Context};
use crate::i18n::{Message, msg};
use crate::records::Moment;

/// They all differ, so that hammering one key never works, and a guess does once in 3024.
const DIGITS: usize = 4;
/// Then the door gives way to the page before, which ends a run of random taps.
const MISSES: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Digit(u8),
    Erase,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub words: Vec<Message>,
    pub typed: Vec<u8>,
    /// Whether these words follow a wrong answer.
    pub has_missed: bool,
}

#[derive(Default)]
pub(super) struct Door {
    asked: Vec<u8>,
    typed: Vec<u8>,
    misses: u32,
}

impl Door {
    fn ask(&mut self, context: &mut Context) {
        // The game's seed would repeat the question in each run, and its deals must not depend on the door.
        let mut rng = ChaCha8Rng::seed_from_u64(context.new_id().as_u64_pair().1);
        self.asked = Vec::from_iter(1..=9).sample(&mut rng, DIGITS).copied().collect();
        self.typed.clear();
    }
}

impl Screen for Door {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.ask(context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Digit(digit) => self.typed.push(digit),
            Input::Erase => drop(self.typed.pop()),
        }
        if self.typed == self.asked {
            context.pass_door();
        } else if self.typed.len() == DIGITS {
            self.misses += 1;
            if self.misses < MISSES { self.ask(context) } else { context.go_back() }
        }
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        View {
            words: self.asked.iter().map(|&digit| msg!("door-digit", digit)).collect(),
            typed: self.typed.clone(),
            has_missed: self.misses > 0,
        }
    }
}
