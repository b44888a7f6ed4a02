//! A batch's answers so far, ready to print. A long file asks for the same few hands again and again.

use std::cell::OnceCell;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::LineError;
use super::hand_file::{Entry, LINES_PER_TASK};
use math24_core::math::{Cards, Hand, Rules, Target};
use math24_core::puzzle::Lookup;
use math24_core::solver::{Spelled, StoredAnswers, StoredPuzzle, Want};

/// Room for every four-card hand with a hundred targets. Past it, all is forgotten.
const KEPT_BYTES: usize = 32 << 20;
/// A few numbers are solved about as quickly as they are found in a large table, and seldom come twice.
const KEPT_QUICK: usize = 4096;
/// What an answer takes besides its solutions, when kept and when printed.
const ANSWER_BYTES: usize = 160;
/// Bounds what is solved and printed at once, and the time between two reports of progress.
const WAVE_BYTES: usize = 4 << 20;

/// What became of one line.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    pub line: u64,
    /// As it was written.
    pub text: &'a str,
    pub id: Option<&'a RawValue>,
    pub result: Result<(Hand, Target, Sourced<Spelled<&'a str>>), &'a LineError>,
}

/// With the name of where it came from.
pub type Sourced<T> = (T, &'static str);

/// Answers several sorted hands that are not stored, in their order.
pub type SolveMany<'a> = dyn Fn(&[(Hand, Target)], Rules, Want) -> Vec<Sourced<Spelled>> + 'a;

#[derive(Clone, Copy)]
enum Place {
    Stored(StoredPuzzle),
    Kept(u32),
}

#[derive(Default)]
pub struct KnownAnswers {
    /// Read when a line first needs them.
    stored: OnceCell<Option<StoredAnswers>>,
    places: FxHashMap<[u32; 5], u32>,
    answers: Vec<Sourced<Spelled>>,
    bytes: usize,
    /// How many of the answers are to a few numbers that aren't all cards.
    quick: usize,
}

impl KnownAnswers {
    /// Answers the first entries: at least one, and as many as make a short piece of work.
    pub fn answer_some<'a>(
        &'a mut self,
        entries: &'a [Entry<'_>],
        (target, rules, want): (Target, Rules, Want),
        (lookup, solve): (&dyn Lookup, &SolveMany<'_>),
    ) -> Vec<Outcome<'a>> {
        if self.bytes > KEPT_BYTES || self.quick > KEPT_QUICK.max(self.answers.len() / 2) {
            self.places.clear();
            self.answers.clear();
            (self.bytes, self.quick) = (0, 0);
        }
        let puzzle = |entry: &'a Entry<'_>| {
            let typed = entry.record.hand.as_ref()?;
            Ok((Hand::new(&typed.numbers).expect("a batch reads no larger hands"), typed.target.unwrap_or(target)))
        };
        let as_stored = |(hand, target)| StoredPuzzle::under(hand, target, rules);
        let needs_stored = entries.iter().any(|entry| puzzle(entry).is_ok_and(|puzzle| as_stored(puzzle).is_some()));
        let stored = needs_stored.then(|| self.stored.get_or_init(|| lookup.stored_answers()).as_ref()).flatten();

        // In a large table each lookup waits on memory, so they are made in parallel, and only the misses in turn.
        let look_up = |entry| {
            let (hand, target) = puzzle(entry).ok()?;
            if let Some(puzzle) = stored.and_then(|_| as_stored((hand, target))) {
                return Some((Place::Stored(puzzle), ANSWER_BYTES));
            }
            let place = *self.places.get(&key(hand.sorted(), target))?;
            Some((Place::Kept(place), bytes_of(&self.answers[place as usize])))
        };
        let mut places: Vec<_> = entries.par_iter().with_min_len(LINES_PER_TASK).map(look_up).collect();
        let (mut unknown, mut work, mut taken) = (Vec::new(), 0, 0);
        while taken < entries.len() && work < WAVE_BYTES {
            places[taken] = places[taken].or_else(|| {
                let (hand, target) = puzzle(&entries[taken]).map(|(hand, target)| (hand.sorted(), target)).ok()?;
                let place = self.places.entry(key(hand, target)).or_insert_with(|| {
                    self.quick += usize::from(hand.numbers().len() <= 4 && Cards::from_hand(hand).is_none());
                    unknown.push((hand, target));
                    (self.answers.len() + unknown.len() - 1) as u32
                });
                Some((Place::Kept(*place), expected_work(hand, target, want)))
            });
            work += places[taken].map_or(0, |(_, work)| work);
            taken += 1;
        }
        if !unknown.is_empty() {
            let first = self.answers.len();
            self.answers.append(&mut solve(&unknown, rules, want));
            self.bytes += self.answers[first..].iter().map(bytes_of).sum::<usize>();
        }

        let kept = &self.answers;
        let known = |place| match (place, stored) {
            (Some((Place::Stored(puzzle), _)), Some(stored)) => (stored.get(puzzle).keep(want), "database"),
            (Some((Place::Kept(place), _)), _) => (kept[place as usize].0.as_deref(), kept[place as usize].1),
            _ => unreachable!("every hand that was taken has a place"),
        };
        let outcomes = entries[..taken].par_iter().zip(places).with_min_len(LINES_PER_TASK).map(|(entry, place)| {
            let result = puzzle(entry).map(|(hand, target)| (hand, target, known(place)));
            Outcome { line: entry.line, text: &entry.text, id: entry.record.id.as_deref(), result }
        });
        outcomes.collect()
    }
}

/// For a sorted hand. The table's lookups wait on memory, so its keys are as small as can be.
fn key(hand: Hand, target: Target) -> [u32; 5] {
    const NUMBER_BITS: u32 = Hand::MAX_NUMBER.ilog2() + 1;
    let bits = hand.numbers().iter().fold(1, |bits, &number| bits << NUMBER_BITS | u128::from(number));
    let [a, b, c, d] = [0, 32, 64, 96].map(|shift| (bits >> shift) as u32);
    [a, b, c, d, target.get().cast_unsigned()]
}

fn bytes_of((answer, _): &Sourced<Spelled>) -> usize {
    ANSWER_BYTES + answer.text.len()
}

/// What a new hand counts for in a wave. Each further number multiplies both the search and the solutions.
/// So does the target 0, which a zero times any expression at all makes.
fn expected_work(hand: Hand, target: Target, want: Want) -> usize {
    match hand.numbers().len() + usize::from(want == Want::All && target.get() == 0) {
        ..=4 => 256,
        5 => 4 << 10,
        6 => 64 << 10,
        _ => 2 << 20,
    }
}
