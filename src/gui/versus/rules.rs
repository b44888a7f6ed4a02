//! The lobby's options, and the rules that they stand for.

use crate::gui::view::{VersusRule, VersusView};
use crate::play::versus::contender::Change;
use crate::play::versus::{Rules, Skill};
use crate::solver::Level;

const ROUNDS: [u32; 4] = [3, 5, 10, 20];
const LEVELS: [Option<Level>; 5] =
    [Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert), None];
const SECONDS: [u32; 4] = [15, 30, 60, 120];
const COMPUTER: [Option<Skill>; 4] = [Some(Skill::Gentle), Some(Skill::Steady), Some(Skill::Sharp), None];

pub fn change(rule: VersusRule, place: i32) -> Option<Change> {
    let place = usize::try_from(place).ok()?;
    Some(match rule {
        VersusRule::Rounds => Change::Rounds(*ROUNDS.get(place)?),
        VersusRule::Level => Change::Level(*LEVELS.get(place)?),
        VersusRule::Seconds => Change::Seconds(*SECONDS.get(place)?),
        VersusRule::Computer => Change::Computer(*COMPUTER.get(place)?),
    })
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
