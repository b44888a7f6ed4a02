//! A batch's answers so far, ready to print. A long file asks for the same few hands again and again.

use rayon::prelude::*;

use super::LineError;
use super::hand_file::{Entry, LINES_PER_TASK};
use super::places::{Key, Places};
use crate::math::{Hand, Target};
use crate::solver::{Spelled, Want};

/// Room for every four-card hand with every stored target. Past it, all is forgotten.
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
    pub result: Result<(Hand, Target, &'a Known), &'a LineError>,
}

/// An answer, and the name of where it came from.
pub type Known = (Spelled, &'static str);

/// Answers several sorted hands at once, in their order.
pub type SolveMany<'a> = dyn Fn(&[(Hand, Target)], Want) -> Vec<Known> + 'a;

#[derive(Default)]
pub struct KnownAnswers {
    places: Places,
    answers: Vec<Known>,
    bytes: usize,
    /// How many of the answers are to a few numbers that the database lacks.
    quick: usize,
}

impl KnownAnswers {
    /// Answers the first entries: at least one, and as many as make a short piece of work.
    pub fn answer_some<'a>(
        &'a mut self,
        entries: &'a [Entry<'_>],
        (target, want): (Target, Want),
        solve: &SolveMany<'_>,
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
        let sorted = |entry| puzzle(entry).ok().map(|(hand, target): (Hand, _)| (hand.sorted(), target));
        // In a large table each lookup waits on memory, so they are made in parallel, and only the misses in turn.
        // A loop that does nothing else waits for several at once.
        let keys: Vec<_> =
            entries.par_iter().with_min_len(LINES_PER_TASK).map(|entry| sorted(entry).map(Key::new)).collect();
        let look_up = |key: &Option<Key>| {
            let place = self.places.get((*key)?)?;
            Some((place, bytes_of(&self.answers[place as usize])))
        };
        let mut places: Vec<_> = keys.par_iter().with_min_len(LINES_PER_TASK).map(look_up).collect();
        let (mut unknown, mut work, mut taken) = (Vec::new(), 0, 0);
        while taken < entries.len() && work < WAVE_BYTES {
            places[taken] = places[taken].or_else(|| {
                let puzzle = sorted(&entries[taken])?;
                let key = keys[taken]?;
                let place = self.places.get_or_add(key, || {
                    self.quick += usize::from(matches!(key, Key::Other(_)) && puzzle.0.numbers().len() <= 4);
                    unknown.push(puzzle);
                    (self.answers.len() + unknown.len() - 1) as u32
                });
                Some((place, expected_work(puzzle, want)))
            });
            work += places[taken].map_or(0, |(_, work)| work);
            taken += 1;
        }
        if !unknown.is_empty() {
            let first = self.answers.len();
            self.answers.append(&mut solve(&unknown, want));
            self.bytes += self.answers[first..].iter().map(bytes_of).sum::<usize>();
        }
        let known = |place: Option<(u32, usize)>| &self.answers[place.map_or(0, |(index, _)| index as usize)];
        let outcomes = entries[..taken].par_iter().zip(places).with_min_len(LINES_PER_TASK).map(|(entry, place)| {
            let result = puzzle(entry).map(|(hand, target)| (hand, target, known(place)));
            Outcome { line: entry.line, text: &entry.text, result }
        });
        outcomes.collect()
    }
}

fn bytes_of((answer, _): &Known) -> usize {
    ANSWER_BYTES + answer.text.len()
}

/// What a new hand counts for in a wave. Each further number multiplies both the search and the solutions.
/// So does the target 0, which a zero times any expression at all makes.
fn expected_work((hand, target): (Hand, Target), want: Want) -> usize {
    match hand.numbers().len() + usize::from(want == Want::All && target.get() == 0) {
        ..=4 => 256,
        5 => 4 << 10,
        6 => 64 << 10,
        _ => 2 << 20,
    }
}
