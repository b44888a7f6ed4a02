//! One stable sort for every kind of list. The standard one is compiled anew for each use, and a browser downloads each.

use std::cmp::Ordering;

pub trait Arrange<T> {
    /// As `sort`.
    fn arrange(&mut self)
    where
        T: Ord + Clone,
    {
        self.arrange_by(T::clone);
    }

    /// As `sort_by_key`.
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let mut sources = order(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        for place in 0..self.len() {
            // What belongs here may have been swapped away from an earlier place.
            let mut source = sources[place];
            while source < place {
                source = sources[source];
            }
            sources[place] = source;
            self.swap(place, source);
        }
    }
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::Arrange;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(24);
        for length in 0..200 {
            let mut ours = Vec::from_iter((0..length).map(|place| (rng.random_range(0..9), place)));
            let mut standard = ours.clone();
            ours.arrange_by(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
