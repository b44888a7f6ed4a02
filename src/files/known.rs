//! A batch's answers so far, ready to print. A long file asks for the same few hands again and again.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::batch::{Answered, Batch, Outcome};
use super::hand_file::{Entry, LINES_PER_TASK};
use crate::math::{Hand, Target};
use crate::solver::{Solved, Want};

/// Room for every four-card hand with every stored target. Past it, all is forgotten.
const KEPT_BYTES: usize = 48 << 20;
/// What an answer takes besides its text.
const ANSWER_BYTES: usize = 128;
/// Bounds the text printed at once, and the time between two reports of progress.
const WAVE_BYTES: usize = 4 << 20;

struct Known {
    solution: Option<Box<str>>,
    /// The end of the output line, which is the same however the hand was written.
    ending: Box<[u8]>,
}

#[derive(Clone, Copy)]
struct Place {
    index: u32,
    /// What a line with this hand counts for in a wave.
    work: u32,
}

pub struct KnownAnswers {
    batch: Batch,
    places: FxHashMap<(Hand, Target), Place>,
    answers: Vec<Known>,
    bytes: usize,
}

impl KnownAnswers {
    pub fn new(batch: Batch) -> KnownAnswers {
        KnownAnswers { batch, places: FxHashMap::default(), answers: Vec::new(), bytes: 0 }
    }

    /// Answers the first entries: at least one, and as many as make a short piece of work.
    pub fn answer_some<'a, S: Serialize + Send>(
        &'a mut self,
        entries: &'a [Entry<'_>],
        solve: impl Fn(&[(Hand, Target)], Want) -> Vec<(Solved, S)>,
    ) -> Vec<Outcome<'a>> {
        if self.bytes > KEPT_BYTES {
            *self = KnownAnswers::new(self.batch);
        }
        let Batch { format, want, .. } = self.batch;
        let key = |entry| self.batch.puzzle(entry).ok().map(|(hand, target)| (hand.sorted(), target));
        // In a large table each lookup waits on memory, so they are made in parallel, and only the misses in turn.
        let look_up = |entry| key(entry).and_then(|key| self.places.get(&key).copied());
        let mut places: Vec<_> = entries.par_iter().with_min_len(LINES_PER_TASK).map(look_up).collect();
        let (mut unknown, mut work, mut taken) = (Vec::new(), 0, 0);
        for (entry, place) in entries.iter().zip(&mut places) {
            if place.is_none() {
                *place = key(entry).map(|key| {
                    *self.places.entry(key).or_insert_with(|| {
                        unknown.push(key);
                        Place { index: (self.answers.len() + unknown.len() - 1) as u32, work: expected_work(key.0) }
                    })
                });
            }
            work += place.map_or(0, |place| place.work as usize);
            taken += 1;
            if work >= WAVE_BYTES {
                break;
            }
        }
        if !unknown.is_empty() {
            let learned: Vec<Known> = solve(&unknown, want)
                .into_par_iter()
                .map(|(solved, source)| Known {
                    solution: solved.solutions.first().map(|expr| expr.to_string().into()),
                    ending: format.ending(&solved, &source, want).into(),
                })
                .collect();
            self.bytes += learned.iter().map(|known| ANSWER_BYTES + known.ending.len()).sum::<usize>();
            for (key, known) in unknown.iter().zip(&learned) {
                self.places.entry(*key).and_modify(|place| place.work = known.ending.len() as u32);
            }
            self.answers.extend(learned);
        }
        let answered = |hand, target, place: Option<Place>| {
            let known = &self.answers[place.map_or(0, |place| place.index as usize)];
            Answered { hand, target, solution: known.solution.as_deref(), ending: &known.ending }
        };
        let outcomes =
            entries[..taken].par_iter().zip(places).with_min_len(LINES_PER_TASK).map(|(entry, place)| Outcome {
                line: entry.line,
                text: entry.text,
                result: self.batch.puzzle(entry).map(|(hand, target)| answered(hand, target, place)),
            });
        outcomes.collect()
    }
}

/// What a new hand counts for in a wave. Each further number multiplies both the search and the solutions.
fn expected_work(hand: Hand) -> u32 {
    match hand.numbers().len() {
        ..=4 => 256,
        5 => 4 << 10,
        _ => 64 << 10,
    }
}
