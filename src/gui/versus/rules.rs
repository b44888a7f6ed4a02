//! The lobby's options, and the rules that they stand for.

use super::show_in_place;
use crate::gui::show::{chosen, place};
use crate::gui::view::{VersusChoice, VersusRule, VersusView};
use crate::play::versus::contender::Change;
use crate::play::versus::{Scoring, Skill, View};
use crate::puzzle::Preset;
use crate::solver::{Level, Technique};

const SCORING: [Scoring; 3] = [Scoring::First, Scoring::Speed, Scoring::Accuracy];
const ROUNDS: [u32; 4] = [3, 5, 10, 20];
const LEVELS: [Option<Level>; 5] =
    [Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Expert), None];
const SECONDS: [u32; 4] = [15, 30, 60, 120];
const SECONDS_IN_ALL: [u32; 5] = [180, 300, 600, 900, 1800];
const COMPUTER: [Option<Skill>; 4] = [Some(Skill::Gentle), Some(Skill::Steady), Some(Skill::Sharp), None];

pub fn change(rule: VersusRule, place: i32) -> Option<Change> {
    Some(match rule {
        VersusRule::Scoring => Change::Scoring(chosen(&SCORING, place)?),
        VersusRule::Pace => Change::OwnPace(place == 1),
        VersusRule::Rounds => Change::Rounds(chosen(&ROUNDS, place)?),
        VersusRule::Level => Change::Level(chosen(&LEVELS, place)?),
        VersusRule::Seconds => Change::Seconds(chosen(&SECONDS, place)?),
        VersusRule::Minutes => Change::Seconds(chosen(&SECONDS_IN_ALL, place)?),
        VersusRule::Wait => Change::Wait(place == 1),
        VersusRule::Computer => Change::Computer(chosen(&COMPUTER, place)?),
        VersusRule::House => Change::House(Some(chosen(&Preset::ALL, place)?.house())),
        VersusRule::Technique => Change::Technique(chosen(&Technique::ALL, place - 1)),
    })
}

/// Only the rules that make a difference are offered.
pub fn show(screen: &VersusView<'_>, view: &View, is_alone: bool) {
    let (rules, is_dealt) = (view.rules, view.list.is_none());
    let choices = [
        (VersusRule::Scoring, place(&SCORING, rules.scoring), !is_alone),
        (VersusRule::Pace, rules.own_pace.into(), !is_alone),
        (VersusRule::Rounds, place(&ROUNDS, rules.rounds), is_dealt),
        (VersusRule::Level, place(&LEVELS, rules.level), is_dealt && rules.technique.is_none()),
        (VersusRule::Seconds, place(&SECONDS, rules.seconds), !rules.own_pace),
        (VersusRule::Minutes, place(&SECONDS_IN_ALL, rules.seconds), rules.own_pace),
        (VersusRule::Wait, rules.wait.into(), !is_alone && !rules.own_pace),
        (VersusRule::Computer, place(&COMPUTER, rules.computer), !rules.own_pace),
    ];
    let offered = choices.into_iter().filter(|&(.., applies)| applies);
    let offered = offered.map(|(rule, place, _)| VersusChoice { rule, place });
    screen.set_choices(show_in_place(screen.get_choices(), offered.collect()));
}
