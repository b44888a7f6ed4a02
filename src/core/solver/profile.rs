//! A hand of four cards in brief: how many solutions it has and how hard it is, for each stored target and tier.

use rustc_hash::FxHashMap;

use super::four::Puzzle;
use super::{Difficulty, Solved, Tier, Why};
use crate::math::{Expr, Ranks, Rules, Target};

/// A puzzle without its solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub solution_count: u32,
    pub needs_fractions: bool,
    pub difficulty: Option<Difficulty>,
}

impl Summary {
    pub fn with(self, solutions: Vec<Expr>) -> Solved {
        Solved { solutions, needs_fractions: self.needs_fractions, difficulty: self.difficulty }
    }
}

impl From<&Solved> for Summary {
    fn from(solved: &Solved) -> Summary {
        let solution_count = solved.solutions.len() as u32;
        Summary { solution_count, needs_fractions: solved.needs_fractions, difficulty: solved.difficulty }
    }
}

impl From<&Puzzle<'_>> for Summary {
    fn from(puzzle: &Puzzle<'_>) -> Summary {
        let solution_count = puzzle.solutions.len() as u32;
        Summary { solution_count, needs_fractions: puzzle.needs_fractions, difficulty: puzzle.difficulty }
    }
}

/// A record for each target from 1: the number of solutions in each tier, a byte each; the [`Why`] under the classic
/// rules, counted from 1; and each tier's hundredths of a second, in two bytes. The database keeps it as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile([[u8; Profile::RECORD_BYTES]; Target::LAST_STORED as usize]);

impl Default for Profile {
    fn default() -> Profile {
        Profile([Default::default(); Target::LAST_STORED as usize])
    }
}

impl Profile {
    pub const RECORD_BYTES: usize = 13;
    pub const WHY_AT: usize = Tier::ALL.len();

    pub fn from_bytes(bytes: &[u8]) -> Option<Profile> {
        let (records, []) = bytes.as_chunks() else { return None };
        records.try_into().ok().map(Profile)
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    /// `target` is from 1 to 100. No stored puzzle has 256 solutions or takes 655 seconds, which `verify` confirms.
    pub fn note(&mut self, target: u32, tier: Tier, summary: Summary) {
        let record = &mut self.0[target as usize - 1];
        record[tier as usize] = summary.solution_count as u8;
        let hundredths = summary.difficulty.map_or(0, Difficulty::hundredths) as u16;
        record[Profile::time_at(tier)..][..2].copy_from_slice(&hundredths.to_le_bytes());
    }

    pub fn note_why(&mut self, target: u32, why: Option<Why>) {
        self.0[target as usize - 1][Profile::WHY_AT] = why.map_or(0, |why| why as u8 + 1);
    }

    fn time_at(tier: Tier) -> usize {
        Profile::WHY_AT + 1 + 2 * tier as usize
    }

    fn record(&self, target: Target) -> Option<&[u8; Profile::RECORD_BYTES]> {
        self.0.get(usize::try_from(target.get() - 1).ok()?)
    }

    /// Bit `n` is set if the hand makes `n`.
    pub fn targets(&self, tier: Tier) -> u128 {
        self.0.iter().zip(1..).fold(0, |made, (record, target)| made | u128::from(record[tier as usize] > 0) << target)
    }

    /// Under the classic rules.
    pub fn why(&self, target: Target) -> Option<Why> {
        Why::ALL.get(usize::from(self.record(target)?[Profile::WHY_AT]).checked_sub(1)?).copied()
    }

    /// `None` for a target that is not stored.
    pub fn summary(&self, target: Target, tier: Tier) -> Option<Summary> {
        let (record, at) = (self.record(target)?, Profile::time_at(tier));
        let (count, hundredths) = (record[tier as usize], u16::from_le_bytes([record[at], record[at + 1]]));
        Some(Summary {
            solution_count: count.into(),
            needs_fractions: count > 0 && tier == Tier::Any && record[Tier::Whole as usize] == 0,
            difficulty: (count > 0).then(|| Difficulty::from_hundredths(hundredths.into())),
        })
    }
}

/// The profiles of all the sorted hands of four cards.
#[derive(Default)]
pub struct Profiles(FxHashMap<Ranks, Box<Profile>>);

impl Profiles {
    pub fn insert(&mut self, cards: Ranks, profile: Profile) {
        self.0.insert(cards.sorted(), Box::new(profile));
    }

    /// The profile of what these cards count, if it speaks for these rules.
    pub fn of(&self, cards: Ranks, rules: Rules) -> Option<&Profile> {
        self.0.get(&rules.values_of_cards(cards).sorted()).filter(|_| !rules.some).map(Box::as_ref)
    }
}
