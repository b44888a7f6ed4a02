//! The lobby's options, and the rules that they stand for.

use crate::game::versus::{Rules, Skill};
use crate::gui::view::VersusView;
use crate::math::Rank;
use crate::solver::Level;

const ROUNDS: [u32; 4] = [3, 5, 10, 20];
const LEVELS: [Option<Level>; 5] =
    [Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert), None];
const SECONDS: [u32; 4] = [15, 30, 60, 120];
const COMPUTER: [Option<Skill>; 4] = [Some(Skill::Gentle), Some(Skill::Steady), Some(Skill::Sharp), None];

pub fn chosen(view: &VersusView<'_>, max_card: Rank) -> Rules {
    fn at<T: Copy>(options: &[T], index: i32, default: T) -> T {
        options.get(index as usize).copied().unwrap_or(default)
    }
    let default = Rules::default();
    Rules {
        rounds: at(&ROUNDS, view.get_rounds_choice(), default.rounds),
        level: at(&LEVELS, view.get_level_choice(), default.level),
        seconds: at(&SECONDS, view.get_seconds_choice(), default.seconds),
        computer: at(&COMPUTER, view.get_computer_choice(), default.computer),
        max_card,
    }
}

pub fn show(view: &VersusView<'_>, rules: Rules) {
    fn place<T: PartialEq>(options: &[T], value: T) -> i32 {
        options.iter().position(|option| *option == value).map_or(-1, |index| index as i32)
    }
    view.set_rounds_choice(place(&ROUNDS, rules.rounds));
    view.set_level_choice(place(&LEVELS, rules.level));
    view.set_seconds_choice(place(&SECONDS, rules.seconds));
    view.set_computer_choice(place(&COMPUTER, rules.computer));
}
