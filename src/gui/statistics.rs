//! The Statistics screen.

use std::rc::Rc;

use slint::{ModelRc, SharedString, ToSharedString};

use super::tasks::{Latest, Newest};
use super::view::{Bar, HandChip, LevelRow, Phrase, RewindFigures, Screen, SettingsView, StatisticsView};
use super::{App, settings, show};
use crate::game::Puzzle;
use crate::math::{Hand, HouseRules, Ranks, Target};
use crate::solver::Level;
use crate::study::{HandsWithCount, RewindStatistics, RichHand, Statistics, TargetCount};
use crate::words::{Message, Say, msg};

const FRACTION_HANDS_SHOWN: usize = 48;
/// With more bars than this, their figures would overlap in a narrow window.
const BARS_WITH_FIGURES: usize = 13;

struct StatisticsScreen {
    app: Rc<App>,
    counting: Latest,
    turns: Newest,
}

pub fn connect(app: &Rc<App>) {
    let screen =
        Rc::new(StatisticsScreen { app: Rc::clone(app), counting: Latest::default(), turns: Newest::default() });
    screen.view().on_edited(call!(screen.count()));
    screen.view().on_solve(call!(screen.solve(hand)));
    app.on_open(Screen::Statistics, call!(screen.open()));
}

impl StatisticsScreen {
    fn view(&self) -> StatisticsView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        if self.view().get_hands() == 0 {
            self.view().set_deck(self.app.view::<SettingsView>().get_deck());
            self.count();
        }
    }

    fn count(self: &Rc<Self>) {
        let (shown, max_card) =
            (self.counting.only(call!(self.show(all))), settings::highest_card(self.view().get_deck()));
        match self.view().get_target().parse::<Target>() {
            Ok(target) => {
                let app = Rc::clone(&self.app);
                self.turns.run(move |turn| {
                    app.with_library(
                        move |library| Statistics::of(library, HouseRules::up_to(max_card), target),
                        move |all| {
                            shown(all);
                            drop(turn);
                        },
                    );
                });
            }
            Err(error) => self.view().set_problem(error.message().sentence().into()),
        }
    }

    fn solve(&self, hand: SharedString) {
        if let (Ok(hand), Ok(target)) = (hand.parse::<Hand>(), self.view().get_target().parse()) {
            self.app.open_with(Screen::Solve, Puzzle::classic(hand, target));
        }
    }

    fn show(&self, all: Statistics) {
        let view = self.view();
        view.set_problem(Phrase::default());
        view.set_hands(all.hands as i32);
        view.set_solvable(all.solvable as i32);
        view.set_share(slint::format!("{:.1}%", 100.0 * all.solvable_share));
        view.set_chance(slint::format!("{:.1}%", 100.0 * all.deal_probability));
        view.set_solutions(all.solutions as i32);
        view.set_by_count(count_bars(&all.by_solution_count));
        view.set_by_target(target_bars(&all));
        view.set_rewind(rewind_figures(&all.rewind.clone().unwrap_or_default()));
        let rated: usize = all.by_level.values().sum();
        let level_row = |(&level, &hands): (&Level, &usize)| LevelRow {
            hands: hands as i32,
            share: hands as f32 / rated as f32,
            about: predicted_time(level).into(),
        };
        view.set_levels(show::model(all.by_level.iter().filter(|_| rated > 0).map(level_row)));
        let chip = |cards: Ranks, text| HandChip { hand: cards.to_shared_string(), text };
        let rich = |&RichHand { cards, solutions }| chip(cards, slint::format!("{cards}  ({solutions})"));
        view.set_richest(show::model(all.most_solutions.iter().map(rich)));
        view.set_fraction_count(all.needs_fractions as i32);
        let fractions = all.fraction_hands.iter().take(FRACTION_HANDS_SHOWN);
        view.set_fractions(show::model(fractions.map(|&cards| chip(cards, cards.to_shared_string()))));
    }
}

fn predicted_time(level: Level) -> Message {
    match level {
        Level::Easy => msg!("statistics-easy-time"),
        Level::Medium => msg!("statistics-medium-time"),
        Level::Hard => msg!("statistics-hard-time"),
        Level::Expert => msg!("statistics-expert-time"),
    }
}

fn count_bars(counts: &[HandsWithCount]) -> ModelRc<Bar> {
    let most = counts.iter().map(|count| count.hands).max().unwrap_or(0).max(1);
    let roomy = counts.len() <= BARS_WITH_FIGURES;
    show::model(counts.iter().map(|&HandsWithCount { solutions, hands }| Bar {
        height: hands as f32 / most as f32,
        axis: label_if(roomy || solutions == 1 || solutions % 5 == 0, solutions),
        figure: label_if(roomy || hands == most, hands),
        story: msg!("statistics-solutions-bar", solutions, hands).into(),
        ..Bar::default()
    }))
}

fn target_bars(all: &Statistics) -> ModelRc<Bar> {
    let hands = all.hands;
    show::model(all.by_target.iter().map(|&TargetCount { target, solvable }| Bar {
        height: solvable as f32 / hands as f32,
        axis: label_if(target.get() == 1 || target.get() % 10 == 0, target),
        figure: label_if(target == all.target, solvable),
        story: msg!("statistics-target-bar", solvable, hands, target = target.get()).into(),
        picked: target == all.target,
        ..Bar::default()
    }))
}

fn rewind_figures(rewind: &RewindStatistics) -> RewindFigures {
    let most = rewind.by_merges.values().copied().max().unwrap_or(0).max(1);
    RewindFigures {
        unsolvable: rewind.unsolvable as i32,
        rescued: rewind.rescued as i32,
        share: slint::format!("{:.1}%", 100.0 * rewind.rescued as f64 / rewind.unsolvable.max(1) as f64),
        for_target: rewind.rescued_for_target.map_or(-1, |hands| hands as i32),
        puzzles: rewind.puzzles as i32,
        by_merges: show::model(rewind.by_merges.iter().map(|(merges, &puzzles)| Bar {
            height: puzzles as f32 / most as f32,
            axis: merges.to_shared_string(),
            figure: puzzles.to_shared_string(),
            story: msg!("statistics-merges-bar", merges, puzzles).into(),
            ..Bar::default()
        })),
    }
}

fn label_if(shown: bool, text: impl ToSharedString) -> SharedString {
    if shown { text.to_shared_string() } else { SharedString::new() }
}
