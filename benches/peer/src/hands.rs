//! The files of hands that are measured. They are the same in every run.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The 1820 sorted hands of four cards.
pub fn all() -> Vec<[u32; 4]> {
    let triples = (1..=13).flat_map(|a| (a..=13).flat_map(move |b| (b..=13).map(move |c| (a, b, c))));
    triples.flat_map(|(a, b, c)| (c..=13).map(move |d| [a, b, c, d])).collect()
}

pub fn seeded() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(24)
}

/// Endless lines like `1 2 3 4 = 10`, with numbers from 1 to `highest` and targets from 1 to 100.
pub fn random(sizes: &[usize], highest: u32) -> impl Iterator<Item = String> {
    let mut rng = seeded();
    std::iter::repeat_with(move || {
        let size = sizes[rng.random_range(0..sizes.len())];
        let numbers = Vec::from_iter((0..size).map(|_| rng.random_range(1..=highest).to_string()));
        format!("{} = {}\n", numbers.join(" "), rng.random_range(1..=100))
    })
}
