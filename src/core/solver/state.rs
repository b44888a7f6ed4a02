//! Whether a state on the way still leads to the target.
//!
//! [`super::search`] has no signs, and they matter here: `-4 6` doesn't make 24. So this works on [`Value`]s. It
//! tabulates what the small groups make, and works backward from the target through the larger ones.

use crate::math::{Op, Rules, State, Target, Value};

/// Some of the values, a bit for each.
type Group = usize;

/// The values are taken as they count, so `rules.faces` changes nothing.
pub fn can_reach(state: &State, target: Target, rules: Rules) -> bool {
    let values = state.values();
    if rules.whole && values.iter().any(|value| !value.is_whole() || value.numerator() < 0) {
        return false;
    }
    let tables = Tables::new(values, rules);
    let everything = (1 << values.len()) - 1;
    (if rules.some { 1 } else { everything }..=everything).any(|group| tables.makes(group, target.into()))
}

struct Tables {
    rules: Rules,
    /// What each group makes, in the order of [`key`]. Empty for groups of more than half the values.
    made: Vec<Vec<Value>>,
}

/// Quicker to compare than the values, which are in lowest terms.
fn key(value: &Value) -> (i128, i128) {
    (value.numerator(), value.denominator())
}

/// Each way to divide a group in two, the smaller part first.
fn splits(group: Group) -> impl Iterator<Item = (Group, Group)> {
    let parts = (1..group).filter(move |part| part & !group == 0).map(move |part| (part, group ^ part));
    parts.filter(|&(part, rest)| (part.count_ones(), part) < (rest.count_ones(), rest))
}

impl Tables {
    fn new(values: &[Value], rules: Rules) -> Tables {
        let mut tables = Tables { rules, made: vec![Vec::new(); 1 << values.len()] };
        for (place, &value) in values.iter().enumerate() {
            tables.made[1 << place].push(value);
        }
        for group in 1..tables.made.len() {
            if (2..=values.len() / 2).contains(&(group.count_ones() as usize)) {
                tables.made[group] = tables.tabulate(group);
            }
        }
        tables
    }

    fn tabulate(&self, group: Group) -> Vec<Value> {
        let mut made = Vec::new();
        for (part, rest) in splits(group) {
            for &one in &self.made[part] {
                for &other in &self.made[rest] {
                    let both_ways = |&op: &Op| [self.step(one, op, other), self.step(other, op, one)];
                    made.extend(Op::ALL.iter().flat_map(both_ways).flatten());
                }
            }
        }
        made.sort_unstable_by_key(key);
        made.dedup_by_key(|value| key(value));
        made
    }

    fn step(&self, left: Value, op: Op, right: Value) -> Option<Value> {
        self.rules.allow(left, op, right).ok().and_then(|()| left.apply(op, right).ok())
    }

    fn makes(&self, group: Group, wanted: Value) -> bool {
        if !self.made[group].is_empty() {
            return self.made[group].binary_search_by_key(&key(&wanted), key).is_ok();
        }
        splits(group).any(|(part, rest)| self.made[part].iter().any(|&known| self.completes(known, rest, wanted)))
    }

    /// Whether `rest` makes a value that gives `wanted` in one step with `known`.
    fn completes(&self, known: Value, rest: Group, wanted: Value) -> bool {
        if known.numerator() == 0 && wanted.numerator() == 0 && self.rules.ops.allows(Op::Mul) {
            return true;
        }
        // Each step, whether `known` is on its left, and what the other operand must then be.
        let needs = [
            (Op::Add, true, wanted.apply(Op::Sub, known)),
            (Op::Sub, true, known.apply(Op::Sub, wanted)),
            (Op::Sub, false, wanted.apply(Op::Add, known)),
            (Op::Mul, true, wanted.apply(Op::Div, known)),
            (Op::Div, true, known.apply(Op::Div, wanted)),
            (Op::Div, false, wanted.apply(Op::Mul, known)),
        ];
        needs.into_iter().any(|(op, known_is_left, needed)| {
            // What overflows is heavier than anything that a state makes.
            let Ok(needed) = needed else { return false };
            let (left, right) = if known_is_left { (known, needed) } else { (needed, known) };
            self.makes(rest, needed) && self.step(left, op, right).is_some()
        })
    }
}
