//! A batch's answers so far, ready to print. A long file asks for the same few hands again and again.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::LineError;
use super::hand_file::{Entry, LINES_PER_TASK};
use crate::math::{Hand, Target};
use crate::solver::{Difficulty, Solved, Want};

/// Room for every four-card hand with every stored target. Past it, all is forgotten.
const KEPT_BYTES: usize = 32 << 20;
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

#[derive(Debug)]
pub struct Known {
    /// In minimal brackets, with tabs between them.
    pub(super) solutions: Box<str>,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) source: Box<RawValue>,
}

impl Known {
    fn new(solved: Solved, source: &impl Serialize) -> Known {
        let solutions = Vec::from_iter(solved.solutions.into_iter().map(|expr| expr.to_string())).join("\t").into();
        Known { solutions, difficulty: solved.difficulty, source: to_raw_value(source).unwrap_or_default() }
    }

    /// Easiest first.
    pub fn solutions(&self) -> impl Iterator<Item = &str> {
        self.solutions.split_terminator('\t')
    }

    pub fn is_solvable(&self) -> bool {
        !self.solutions.is_empty()
    }
}

#[derive(Default)]
pub struct KnownAnswers {
    /// Where the answer to each sorted hand is, and what a line with that hand counts for in a wave.
    places: FxHashMap<(Hand, Target), (u32, u32)>,
    answers: Vec<Known>,
    bytes: usize,
}

impl KnownAnswers {
    /// Answers the first entries: at least one, and as many as make a short piece of work.
    pub fn answer_some<'a, S: Serialize + Send>(
        &'a mut self,
        entries: &'a [Entry<'_>],
        (target, want): (Target, Want),
        solve: impl Fn(&[(Hand, Target)], Want) -> Vec<(Solved, S)>,
    ) -> Vec<Outcome<'a>> {
        if self.bytes > KEPT_BYTES {
            *self = KnownAnswers::default();
        }
        let puzzle = |entry: &'a Entry<'_>| {
            let typed = entry.record.hand.as_ref()?;
            Ok((Hand::new(&typed.numbers).expect("a batch reads no larger hands"), typed.target.unwrap_or(target)))
        };
        let key = |entry| puzzle(entry).ok().map(|(hand, target): (Hand, _)| (hand.sorted(), target));
        // In a large table each lookup waits on memory, so they are made in parallel, and only the misses in turn.
        let look_up = |entry| key(entry).and_then(|key| self.places.get(&key).copied());
        let mut places: Vec<_> = entries.par_iter().with_min_len(LINES_PER_TASK).map(look_up).collect();
        let (mut unknown, mut work, mut taken) = (Vec::new(), 0, 0);
        while taken < entries.len() && work < WAVE_BYTES {
            places[taken] = places[taken].or_else(|| {
                let key = key(&entries[taken])?;
                Some(*self.places.entry(key).or_insert_with(|| {
                    unknown.push(key);
                    ((self.answers.len() + unknown.len() - 1) as u32, expected_work(key, want))
                }))
            });
            work += places[taken].map_or(0, |(_, work)| work as usize);
            taken += 1;
        }
        if !unknown.is_empty() {
            let first = self.answers.len();
            self.answers
                .par_extend(solve(&unknown, want).into_par_iter().map(|(solved, source)| Known::new(solved, &source)));
            for (key, known) in unknown.into_iter().zip(&self.answers[first..]) {
                let bytes = ANSWER_BYTES + known.solutions.len();
                self.places.entry(key).and_modify(|(_, work)| *work = bytes as u32);
                self.bytes += bytes;
            }
        }
        let known = |place: Option<(u32, u32)>| &self.answers[place.map_or(0, |(index, _)| index as usize)];
        let outcomes = entries[..taken].par_iter().zip(places).with_min_len(LINES_PER_TASK).map(|(entry, place)| {
            let result = puzzle(entry).map(|(hand, target)| (hand, target, known(place)));
            Outcome { line: entry.line, text: &entry.text, result }
        });
        outcomes.collect()
    }
}

/// What a new hand counts for in a wave. Each further number multiplies both the search and the solutions.
/// So does the target 0, which a zero times any expression at all makes.
fn expected_work((hand, target): (Hand, Target), want: Want) -> u32 {
    match hand.numbers().len() + usize::from(want == Want::All && target.get() == 0) {
        ..=4 => 256,
        5 => 4 << 10,
        6 => 64 << 10,
        _ => 2 << 20,
    }
}
