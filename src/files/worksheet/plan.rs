//! Chooses the hands of a class's sheets.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::WorksheetError;
use crate::game::Rated;

const SWAPS_TRIED_PER_SHEET: usize = 500;
/// How many times as long a hand may take as the others in its place. The hardest hands lie far apart, so
/// sheets had better share some of them; a wider spread is tried only if they would otherwise be twins.
const SPREADS: [f64; 3] = [1.15, 1.5, f64::INFINITY];

/// Sheets that all differ, each from its easiest hand to its hardest, with nearly the same predicted time in all.
///
/// The pool is cut into `count` bands of difficulty, and every sheet gets one hand from each band.
pub fn equal_sheets(
    mut pool: Vec<Rated>,
    count: usize,
    copies: usize,
    rng: &mut impl Rng,
) -> Result<Vec<Vec<Rated>>, WorksheetError> {
    let available = pool.len();
    if available < count {
        return Err(WorksheetError::TooFewHands { available });
    }
    pool.sort_unstable();
    let bands =
        Vec::from_iter((0..count).map(|place| &pool[place * available / count..(place + 1) * available / count]));
    let sheets = SPREADS.into_iter().find_map(|spread| {
        let mut sheets = vec![Vec::with_capacity(count); copies];
        for band in &bands {
            let mut dealt = Vec::from_iter(close_together(band, copies, spread, rng).iter().cycle().take(copies));
            dealt.shuffle(rng);
            sheets.iter_mut().zip(dealt).for_each(|(sheet, &hand)| sheet.push(hand));
        }
        even_out(&mut sheets, count, rng);
        (0..copies).all(|sheet| twins(&sheets, sheet) == 0).then_some(sheets)
    });
    sheets.ok_or(WorksheetError::TooFewSheets { available })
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
