//! Which of the targets 1 to 100 a deal can make, in one pass and without a solution being written.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::math::{Fraction, Op, Ranks, Rules, Target};

/// It keeps what each group of cards makes, so it gets quicker as it meets more hands.
pub struct Reach {
    rules: Rules,
    values: FxHashMap<Vec<u32>, Rc<[Fraction<i64>]>>,
}

impl Reach {
    pub fn new(rules: Rules) -> Reach {
        Reach { rules, values: FxHashMap::default() }
    }

    /// Bit `n` is set if the cards make `n`.
    pub fn targets(&mut self, cards: Ranks) -> u128 {
        let numbers = Vec::from_iter(self.rules.values_of_cards(cards).sorted().iter().map(|rank| rank.get()));
        let (everything, mut made) = ((1 << numbers.len()) - 1, 0u128);
        for choice in if self.rules.some { 1 } else { everything }..=everything {
            self.each_value(&chosen(&numbers, choice), |value| {
                let (above, below) = (value.numerator as u32, value.denominator as u32);
                if above <= below * Target::LAST_STORED && above.is_multiple_of(below) {
                    made |= 1 << (above / below);
                }
            });
        }
        made & !1
    }

    fn values(&mut self, numbers: Vec<u32>) -> Rc<[Fraction<i64>]> {
        if let Some(known) = self.values.get(&numbers) {
            return Rc::clone(known);
        }
        let (mut values, must_be_whole) = (FxHashSet::default(), self.rules.whole);
        self.each_value(&numbers, |value| {
            values.extend((!must_be_whole || value.to_whole().is_some()).then_some(value))
        });
        Rc::clone(self.values.entry(numbers).or_insert(values.into_iter().collect()))
    }

    /// Visits what the last step can give, with repeats.
    fn each_value(&mut self, numbers: &[u32], mut visit: impl FnMut(Fraction<i64>)) {
        if let &[card] = numbers {
            visit(Fraction::whole(card.into()));
        }
        let cuts = (1..(1 << numbers.len()) - 1).map(|side| (chosen(numbers, side), chosen(numbers, !side)));
        for (left, right) in FxHashSet::from_iter(cuts) {
            let is_mirror = left > right;
            let (lefts, rights) = (self.values(left), self.values(right));
            for &op in self.rules.ops.allowed().iter().filter(|op| !is_mirror || matches!(op, Op::Sub | Op::Div)) {
                for left in lefts.iter() {
                    for value in rights.iter().filter_map(|&right| left.step(op, right)) {
                        visit(value);
                    }
                }
            }
        }
    }
}

fn chosen(numbers: &[u32], choice: u32) -> Vec<u32> {
    (0..numbers.len()).filter(|place| choice >> place & 1 == 1).map(|place| numbers[place]).collect()
}
