//! Chooses the hands of a class's sheets.
//!
//! The pool is sorted by predicted time and cut into as many bands as a sheet has hands. Every sheet takes one hand
//! from each band, so it runs from easy to hard. Sheets then exchange hands until their total times agree.

use std::cmp::Ordering;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::WorksheetError;
use super::arrange::{Arranged, arrange};
use crate::puzzle::Rated;

const SWAPS_TRIED_PER_SHEET: usize = 500;
/// How many times as long a hand may take as the others in its place. The hardest hands lie far apart, so
/// sheets had better share some of them; a wider spread is tried only if they would otherwise be too alike.
const SPREADS: [f64; 3] = [1.15, 1.5, f64::INFINITY];

/// Sheets that all differ, in which no hand lies as on another unless the pool leaves no way round it.
pub fn from_pool(
    pool: Vec<Rated>,
    count: usize,
    copies: usize,
    rng: &mut impl Rng,
) -> Result<Arranged, WorksheetError> {
    let available = pool.len();
    if available < count {
        return Err(WorksheetError::TooFewHands { available });
    }
    best_of(pool, count, copies, false, rng).ok_or(WorksheetError::TooFewSheets { available })
}

/// The teacher has chosen these hands, so two sheets may have the same ones.
pub fn from_list(list: &[Rated], count: usize, copies: usize, rng: &mut impl Rng) -> Result<Arranged, WorksheetError> {
    let short = WorksheetError::ShortList { available: list.len() };
    match list.len().cmp(&count) {
        Ordering::Less => Err(short),
        Ordering::Equal => Ok(arrange(&in_turns(list, copies, rng), rng)),
        Ordering::Greater => best_of(list.to_vec(), count, copies, true, rng).ok_or(short),
    }
}

/// The first sheet is the list as it was written. On the others, each hand goes round all the places in turn.
fn in_turns(list: &[Rated], copies: usize, rng: &mut impl Rng) -> Vec<Vec<Rated>> {
    let mut ring = Vec::from_iter(0..list.len());
    ring.shuffle(rng);
    let sheet = |turn: usize| {
        let mut sheet = list.to_vec();
        for (&place, &hand) in ring.iter().zip(ring.iter().cycle().skip(turn)) {
            sheet[place] = list[hand];
            if turn > 0 {
                sheet[place].cards.shuffle(rng);
            }
        }
        sheet
    };
    (0..copies).map(sheet).collect()
}

/// With the narrowest spread that needs no repeat, or else with the fewest repeats.
fn best_of(
    mut pool: Vec<Rated>,
    count: usize,
    copies: usize,
    allows_twins: bool,
    rng: &mut impl Rng,
) -> Option<Arranged> {
    pool.sort_unstable();
    let mut tries = Vec::new();
    for spread in SPREADS {
        let mut sheets = equal_sheets(&pool, count, copies, spread, rng);
        if allows_twins || (0..copies).all(|sheet| twins(&sheets, sheet) == 0) {
            for hand in sheets.iter_mut().flatten() {
                hand.cards.shuffle(rng);
            }
            match arrange(&sheets, rng) {
                arranged if arranged.repeats == 0 => return Some(arranged),
                arranged => tries.push(arranged),
            }
        }
    }
    tries.into_iter().min_by_key(|arranged| arranged.repeats)
}

/// Sheets that each run from their easiest hand to their hardest, with nearly the same predicted time in all.
///
/// The sorted pool is cut into `count` bands of difficulty, and every sheet gets one hand from each band.
fn equal_sheets(pool: &[Rated], count: usize, copies: usize, spread: f64, rng: &mut impl Rng) -> Vec<Vec<Rated>> {
    let mut sheets = vec![Vec::with_capacity(count); copies];
    for place in 0..count {
        let band = &pool[place * pool.len() / count..(place + 1) * pool.len() / count];
        let mut dealt = Vec::from_iter(close_together(band, copies, spread, rng).iter().cycle().take(copies));
        dealt.shuffle(rng);
        for (sheet, &hand) in sheets.iter_mut().zip(dealt) {
            sheet.push(hand);
        }
    }
    even_out(&mut sheets, count, rng);
    sheets
}

/// A run of neighbours in the band: one for each copy, as far as there are that many within the spread.
fn close_together<'a>(band: &'a [Rated], copies: usize, spread: f64, rng: &mut impl Rng) -> &'a [Rated] {
    let length = copies.min(band.len());
    let run = &band[rng.random_range(0..=band.len() - length)..][..length];
    &run[..run.partition_point(|hand| hand.difficulty.seconds() <= run[0].difficulty.seconds() * spread)]
}

/// Lets two sheets exchange a hand whenever that makes them less alike, or closer in time.
fn even_out(sheets: &mut [Vec<Rated>], count: usize, rng: &mut impl Rng) {
    let time = |sheet: &[Rated]| sheet.iter().map(|hand| hand.difficulty.seconds()).sum::<f64>();
    for _ in 0..SWAPS_TRIED_PER_SHEET * sheets.len() {
        let [a, b] = [(); 2].map(|()| rng.random_range(0..sheets.len()));
        let place = rng.random_range(0..count);
        let fault =
            |sheets: &[Vec<Rated>]| (twins(sheets, a) + twins(sheets, b), (time(&sheets[a]) - time(&sheets[b])).abs());
        let exchange =
            |sheets: &mut [Vec<Rated>]| (sheets[a][place], sheets[b][place]) = (sheets[b][place], sheets[a][place]);
        let before = fault(sheets);
        exchange(sheets);
        if fault(sheets) > before {
            exchange(sheets);
        }
    }
}

/// How many other sheets have the very same hands.
fn twins(sheets: &[Vec<Rated>], sheet: usize) -> usize {
    sheets.iter().filter(|other| **other == sheets[sheet]).count() - 1
}
