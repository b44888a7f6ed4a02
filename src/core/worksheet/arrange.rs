//! Lays the hands out, so that no two sheets have one in the same place with its cards in the same order.

use std::collections::HashMap;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::math::{Ranks, Target};
use crate::puzzle::Rated;

#[derive(Clone, Debug)]
pub struct Arranged<Hand = Rated> {
    pub sheets: Vec<Vec<Hand>>,
    /// How often a hand had to lie just as on an earlier sheet: `6 6 6 6` has one order, so ten places hold it ten times.
    pub repeats: usize,
}

/// The orders in which each hand has been shown at each place.
#[derive(Default)]
struct Shown(HashMap<(Ranks, Target, usize), Vec<Ranks>>);

/// A hand keeps its place, and the order of its cards, unless an earlier sheet has them.
pub fn arrange(sheets: &[Vec<Rated>], rng: &mut impl Rng) -> Arranged {
    let (mut shown, mut arranged) = (Shown::default(), Arranged { sheets: Vec::new(), repeats: 0 });
    for hands in sheets {
        let mut sheet = shown.place(hands);
        for (place, hand) in sheet.iter_mut().enumerate() {
            let earlier = shown.0.entry((hand.cards.sorted(), hand.target, place)).or_default();
            if earlier.len() == orders(hand.cards) {
                arranged.repeats += 1;
                hand.cards.shuffle(rng);
                continue;
            }
            while earlier.contains(&hand.cards) {
                hand.cards.shuffle(rng);
            }
            earlier.push(hand.cards);
        }
        arranged.sheets.push(sheet);
    }
    arranged
}

/// In how many ways the cards can lie.
fn orders(cards: Ranks) -> usize {
    let factorial = |count: usize| (1..=count).product::<usize>();
    cards.sorted().chunk_by(|a, b| a == b).fold(factorial(cards.len()), |ways, run| ways / factorial(run.len()))
}

impl Shown {
    fn has_room(&self, hand: &Rated, place: usize) -> bool {
        self.0.get(&(hand.cards.sorted(), hand.target, place)).map_or(0, Vec::len) < orders(hand.cards)
    }

    /// The hands, with as many as possible at a place where they have an order left.
    fn place(&self, hands: &[Rated]) -> Vec<Rated> {
        let stays = |place: usize| self.has_room(&hands[place], place);
        let mut holders = Vec::from_iter((0..hands.len()).map(|place| stays(place).then_some(place)));
        let moving = (0..hands.len()).filter(|&hand| !stays(hand));
        let stuck = moving.filter(|&hand| !self.find_place(hands, hand, &mut holders, &mut vec![false; hands.len()]));
        let mut stuck = Vec::from_iter(stuck).into_iter();
        holders.into_iter().filter_map(|holder| holder.or_else(|| stuck.next())).map(|hand| hands[hand]).collect()
    }

    /// Gives a hand the nearest place that is free, or else one whose holder can move on in turn.
    fn find_place(&self, hands: &[Rated], hand: usize, holders: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        let mut places = Vec::from_iter((0..hands.len()).filter(|&place| self.has_room(&hands[hand], place)));
        places.sort_by_key(|&place| (holders[place].is_some(), place.abs_diff(hand)));
        places.into_iter().any(|place| {
            let is_won = !std::mem::replace(&mut tried[place], true)
                && holders[place].is_none_or(|holder| self.find_place(hands, holder, holders, tried));
            if is_won {
                holders[place] = Some(hand);
            }
            is_won
        })
    }
}
