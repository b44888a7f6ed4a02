//! Which of the targets 1 to 100 a deal can make, in one pass and without a solution being written.

use std::rc::Rc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::Tier;
use super::small::Ratio;
use crate::math::{Op, Ranks, Rules, Target};

/// It keeps what each group of cards makes, so it gets quicker as it meets more hands.
pub struct Reach {
    rules: Rules,
    /// By the cards as hexadecimal digits.
    values: FxHashMap<u32, Rc<[Ratio]>>,
}

impl Reach {
    pub fn new(rules: Rules) -> Reach {
        Reach { rules, values: FxHashMap::default() }
    }

    /// Bit `n` is set if the cards make `n`.
    pub fn targets(&mut self, cards: Ranks) -> u128 {
        let numbers =
            ArrayVec::<u32, 5>::from_iter(self.rules.values_of_cards(cards).sorted().iter().map(|rank| rank.get()));
        let mut made = 0u128;
        let mut note = |value: Ratio| made |= value.whole_up_to(Target::LAST_STORED).map_or(0, |whole| 1 << whole);
        if self.rules.some {
            for choice in 1..(1 << numbers.len()) - 1 {
                self.values(&chosen(&numbers, choice)).iter().for_each(|&value| note(value));
            }
        }
        self.each_last_step(&numbers, |value, _| note(value));
        made & !1
    }

    fn values(&mut self, numbers: &[u32]) -> Rc<[Ratio]> {
        let key = numbers.iter().fold(0, |key, number| key << 4 | number);
        if let Some(known) = self.values.get(&key) {
            return Rc::clone(known);
        }
        let (mut values, must_be_whole) = (Vec::new(), self.rules.whole);
        let mut by_hash = FxHashMap::default();
        match *numbers {
            [card] => values.push(Ratio::whole(card)),
            _ => self.each_last_step(numbers, |value, op| {
                // Where two values share a hash, the second may be listed more than once, which does no harm.
                let is_allowed = !must_be_whole || op != Op::Div || value.term(0).is_whole;
                if is_allowed && !by_hash.insert(value.hash(), value).is_some_and(|same| value.equals(same)) {
                    values.push(value);
                }
            }),
        }
        Rc::clone(self.values.entry(key).or_insert(values.into()))
    }

    #[inline(always)]
    fn each_last_step(&mut self, numbers: &[u32], mut visit: impl FnMut(Ratio, Op)) {
        let tier = Tier::of(self.rules);
        let mut cuts = ArrayVec::<_, 15>::new();
        for side in 1..1 << (numbers.len() - 1) {
            let mut parts = [chosen(numbers, side), chosen(numbers, !side)];
            parts.sort_unstable();
            if cuts.contains(&parts) {
                continue;
            }
            let (ones, others) = (self.values(&parts[0]), self.values(&parts[1]));
            cuts.push(parts);
            for &one in ones.iter() {
                for &other in others.iter() {
                    let mut step =
                        |left: Ratio, op, right| left.apply(op, right).into_iter().for_each(|value| visit(value, op));
                    step(one, Op::Add, other);
                    step(one, Op::Sub, other);
                    step(other, Op::Sub, one);
                    if tier >= Tier::NoDiv {
                        step(one, Op::Mul, other);
                    }
                    if tier >= Tier::Whole {
                        step(one, Op::Div, other);
                        step(other, Op::Div, one);
                    }
                }
            }
        }
    }
}

fn chosen(numbers: &[u32], choice: u32) -> ArrayVec<u32, 4> {
    (0..numbers.len()).filter(|place| choice >> place & 1 == 1).map(|place| numbers[place]).collect()
}
