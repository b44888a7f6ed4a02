//! The library as dealing and the study of hands see it.

use super::Library;
use super::solutions::Database;
use crate::math::{Cards, Hand, Rank, Rules, Target};
use crate::puzzle::{Lookup, RewindTally, TableLine};
use crate::solver::{self, Profiles, Solved, StoredAnswers, Want};

#[doc(hidden)]
impl Lookup for Library {
    /// It leaves the memo alone, which is for what the user asked to have solved.
    fn solved(&self, hand: Hand, target: Target, rules: Rules, want: Want) -> Solved {
        self.stored(hand, target, rules, want).unwrap_or_else(|| solver::solve_under(hand, target, rules, want))
    }

    fn solved_on_request(&self, hand: Hand, target: Target, rules: Rules) -> Solved {
        self.solve_under(hand, target, rules, Want::All).solved
    }

    fn profiles(&self) -> Option<&Profiles> {
        self.profiles.get_or_init(|| self.with_database(Database::profiles)).as_ref()
    }

    fn stored_answers(&self) -> Option<StoredAnswers> {
        self.with_database(Database::answers)
    }

    fn rewind_line(&self, cards: Cards, target: Target) -> Option<TableLine> {
        let stored = |database: &Database| {
            let win = database.rewind_wins(cards)?.into_iter().find(|win| win.0 == target);
            win.map(|(_, line)| database.rewind_line(line)).transpose()
        };
        let stored = target.is_stored().then(|| self.with_database(stored)).flatten();
        stored.unwrap_or_else(|| TableLine::search(cards, target))
    }

    fn rewind_tally(&self, max_card: Rank) -> Option<RewindTally> {
        self.with_database(|database| database.rewind_tally(max_card))
    }
}
