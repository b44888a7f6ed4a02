//! Worksheets of the hands that a class or a player missed.

use super::{Hands, Worksheet, WorksheetError};
use crate::i18n::{Language, msg};
use crate::math::HouseRules;
use crate::puzzle::{Deal, Lookup, Puzzle, Rated};
use crate::records::MatchReport;

impl Worksheet {
    /// A sheet states its rules once, so each set of rules gets its own. The hands keep their order.
    pub fn of_mistakes(puzzles: &[Puzzle], language: Language, seed: u64, lookup: &dyn Lookup) -> Vec<Worksheet> {
        let mut groups: Vec<(HouseRules, Vec<Rated>)> = Vec::new();
        for Deal { cards, target, house, difficulty, .. } in puzzles.iter().filter_map(|&it| Deal::of(lookup, it, 0)) {
            let Some(hand) = difficulty.map(|difficulty| Rated { difficulty, cards, target }) else { continue };
            let has_room = |(known, hands): &&mut (HouseRules, Vec<Rated>)| {
                (known.rules, known.size) == (house.rules, house.size) && hands.len() < Worksheet::MAX_COUNT
            };
            match groups.iter_mut().find(has_room) {
                Some((_, hands)) => hands.push(hand),
                None => groups.push((house, vec![hand])),
            }
        }
        let title = Some(msg!("title-mistakes").text(language));
        // The footer's number tells which key is whose.
        let sheet = |((house, hands), seed): ((HouseRules, Vec<Rated>), u64)| {
            let (count, seed) = (hands.len(), Worksheet::short_seed(seed));
            let sheet = Worksheet::new(Hands::Listed(hands), count, house, language, seed);
            Worksheet { shows_level: false, title: title.clone(), ..sheet }
        };
        groups.into_iter().zip(seed..).map(sheet).collect()
    }

    /// One sheet for all, from the easiest hand to the one that the class found hardest.
    pub fn of_missed_hands(
        report: &MatchReport,
        language: Language,
        lookup: &dyn Lookup,
    ) -> Result<Worksheet, WorksheetError> {
        let deals = Vec::from_iter(report.missed().into_iter().filter_map(|puzzle| Deal::of(lookup, puzzle, 0)));
        let house = deals.first().ok_or(WorksheetError::NothingMissed)?.house;
        let mut hands: Vec<Rated> = Vec::new();
        for Deal { cards, target, difficulty, .. } in deals.into_iter().take(Worksheet::MAX_COUNT) {
            if !hands.iter().any(|hand| (hand.cards.sorted(), hand.target) == (cards.sorted(), target)) {
                hands.extend(difficulty.map(|difficulty| Rated { difficulty, cards, target }));
            }
        }
        hands.reverse();
        let (count, seed) = (hands.len(), Worksheet::short_seed(report.started_ms.unsigned_abs()));
        Ok(Worksheet { shows_level: false, ..Worksheet::new(Hands::Listed(hands), count, house, language, seed) })
    }
}
