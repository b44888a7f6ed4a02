//! A worksheet of the hands that a class missed.

use super::{Hands, Worksheet, WorksheetError};
use crate::i18n::Language;
use crate::puzzle::{Deal, Lookup, Rated};
use crate::records::MatchReport;

impl Worksheet {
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
