//! The figures and charts of the Statistics screen.

use slint::{ModelRc, ToSharedString};

use crate::gui::show::{self, label_if};
use crate::gui::view::{Bar, HandChip, RewindFigures, ShareRow, StatisticsView};
use crate::gui::wording::IntoPhrase;
use crate::i18n::{Message, Say, msg};
use crate::math::Ranks;
use crate::solver::Level;
use crate::study::{CardShare, HandsWithCount, RewindStatistics, Statistics, TargetCount};

const FRACTION_HANDS_SHOWN: usize = 20;
/// With more bars than this, their figures would overlap in a narrow window.
const BARS_WITH_FIGURES: usize = 13;

pub fn draw(view: &StatisticsView, all: &Statistics) {
    view.set_hands(all.hands as i32);
    view.set_solvable(all.solvable as i32);
    view.set_share(percent(all.solvable_share).into());
    view.set_chance(percent(all.deal_probability).into());
    view.set_solutions(all.solutions as i32);
    view.set_by_count(count_bars(&all.by_solution_count));
    view.set_by_target(target_bars(all));
    view.set_by_card(show::model(all.by_card.iter().map(card_bar)));
    view.set_rewind(all.rewind.as_ref().map(rewind_figures).unwrap_or_default());

    let rated: usize = all.by_level.values().sum();
    let level_row = |(&level, &hands): (&Level, &usize)| {
        let time = predicted_time(level);
        let about = if all.extrapolated { msg!("statistics-extrapolated", time) } else { time };
        ShareRow { about: about.phrase(), ..share_row(level.message(), hands, rated) }
    };
    view.set_levels(show::model(all.by_level.iter().filter(|_| rated > 0).map(level_row)));
    view.set_kinds(show::model(all.by_why.iter().map(|(why, &hands)| share_row(why.message(), hands, rated))));
    let by_rule = all.by_rule.iter().map(|it| share_row(show::joined(it.rules.phrases()), it.solvable, all.hands));
    view.set_by_rule(show::model(by_rule));

    let chip = |cards: Ranks, text| HandChip { hand: cards.to_shared_string(), text };
    let with_count = |cards: Ranks, count: u32| chip(cards, slint::format!("{cards}  ({count})"));
    view.set_richest(show::model(all.most_solutions.iter().map(|hand| with_count(hand.cards, hand.solutions))));
    view.set_widest(show::model(all.most_targets.iter().map(|hand| with_count(hand.cards, hand.targets))));
    view.set_fraction_count(all.needs_fractions as i32);
    let fractions = all.fraction_hands.iter().take(FRACTION_HANDS_SHOWN);
    view.set_fractions(show::model(fractions.map(|&cards| chip(cards, cards.to_shared_string()))));
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn share_row(name: Message, hands: usize, of: usize) -> ShareRow {
    ShareRow {
        name: name.title().phrase(),
        hands: hands as i32,
        share: hands as f32 / of as f32,
        ..ShareRow::default()
    }
}

fn card_bar(&CardShare { card, hands, solvable, deal_probability }: &CardShare) -> Bar {
    Bar {
        height: deal_probability as f32,
        axis: card.face().into(),
        figure: slint::format!("{:.0}", 100.0 * deal_probability),
        story: msg!("statistics-card-bar", card = card.face(), solvable, hands, chance = percent(deal_probability))
            .phrase(),
        ..Bar::default()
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
    // Five cards can have hundreds of solutions.
    let stride = 5 * counts.len().div_ceil(50) as u32;
    show::model(counts.iter().map(|&HandsWithCount { solutions, hands }| Bar {
        height: hands as f32 / most as f32,
        axis: label_if(roomy || solutions == 1 || solutions % stride == 0, solutions),
        figure: label_if(roomy || hands == most, hands),
        story: msg!("statistics-solutions-bar", solutions, hands).phrase(),
        ..Bar::default()
    }))
}

fn target_bars(all: &Statistics) -> ModelRc<Bar> {
    let hands = all.hands;
    show::model(all.by_target.iter().map(|&TargetCount { target, solvable }| Bar {
        height: solvable as f32 / hands as f32,
        axis: label_if(show::is_on_axis(target), target),
        figure: label_if(target == all.target, solvable),
        story: msg!("statistics-target-bar", solvable, hands, target = target.get()).phrase(),
        picked: target == all.target,
    }))
}

fn rewind_figures(rewind: &RewindStatistics) -> RewindFigures {
    let most = rewind.by_merges.values().copied().max().unwrap_or(0).max(1);
    RewindFigures {
        unsolvable: rewind.unsolvable as i32,
        rescued: rewind.rescued as i32,
        share: percent(rewind.rescued as f64 / rewind.unsolvable.max(1) as f64).into(),
        for_target: rewind.rescued_for_target.map_or(-1, |hands| hands as i32),
        puzzles: rewind.puzzles as i32,
        by_merges: show::model(rewind.by_merges.iter().map(|(merges, &puzzles)| Bar {
            height: puzzles as f32 / most as f32,
            axis: merges.to_shared_string(),
            figure: puzzles.to_shared_string(),
            story: msg!("statistics-merges-bar", merges, puzzles).phrase(),
            ..Bar::default()
        })),
    }
}
