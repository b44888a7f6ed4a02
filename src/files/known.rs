//! A batch's answers so far, ready to print. A long file asks for the same few hands again and again.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::batch::{Answered, Batch, Outcome};
use super::hand_file::Entry;
use crate::math::{Hand, Target};
use crate::solver::{Solved, Want};

/// Room for every four-card hand with every stored target. Past it, all is forgotten.
const KEPT_BYTES: usize = 48 << 20;
/// What an answer takes besides its text.
const ANSWER_BYTES: usize = 128;
/// Bounds the text printed at once, and the time between two reports of progress.
const WAVE_BYTES: usize = 4 << 20;

#[derive(Debug, Default)]
pub struct Known {
    pub solution: Option<Box<str>>,
    /// The end of the output line, which is the same however the hand was written.
    pub ending: Box<[u8]>,
}

pub struct KnownAnswers {
    batch: Batch,
    places: FxHashMap<(Hand, Target), u32>,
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
        let (mut places, mut unknown, mut work) = (Vec::with_capacity(entries.len()), Vec::new(), 0);
        for entry in entries {
            let place = self.batch.puzzle(entry).map(|(hand, target)| {
                let key = (hand.sorted(), target);
                let place = *self.places.entry(key).or_insert_with(|| {
                    unknown.push(key);
                    (self.answers.len() + unknown.len() - 1) as u32
                }) as usize;
                work += self.answers.get(place).map_or_else(|| expected_work(hand), |known| known.ending.len());
                (hand, target, place)
            });
            places.push(place);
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
            self.answers.extend(learned);
        }
        let answers = &self.answers;
        let outcomes = entries.iter().zip(places).map(|(entry, place)| Outcome {
            line: entry.line,
            text: entry.text,
            result: place.map(|(hand, target, place)| Answered { hand, target, known: &answers[place] }),
        });
        outcomes.collect()
    }
}

/// What a new hand counts for in a wave. Each further number multiplies both the search and the solutions.
fn expected_work(hand: Hand) -> usize {
    match hand.numbers().len() {
        ..=4 => 256,
        5 => 4 << 10,
        _ => 64 << 10,
    }
}
