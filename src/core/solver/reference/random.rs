//! Shuffles numbers and random operators until they happen to be postfix for the target.

use num_rational::Ratio;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::math::{Expr, Hand, Rules, Target, Token};

/// A solution, if one turns up within `tries` shuffles. `None` proves nothing.
pub fn find(hand: Hand, target: Target, rules: Rules, seed: u64, tries: u64) -> Option<Expr> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let goal = Ratio::from_integer(target.get().into());
    let (mut postfix, mut stack) = (Vec::new(), Vec::new());
    (0..tries).find_map(|_| {
        postfix.clear();
        postfix.extend(rules.values_of(hand).numbers().iter().copied().map(Token::Number));
        if rules.some {
            postfix.shuffle(&mut rng);
            postfix.truncate(rng.random_range(1..=postfix.len()));
        }
        let ops = rules.ops.allowed();
        postfix.extend((1..postfix.len()).map(|_| Token::Op(ops[rng.random_range(0..ops.len())])));
        postfix.shuffle(&mut rng);
        super::evaluate(&postfix, rules, &mut stack).filter(|value| *value == goal)?;
        Expr::from_postfix(&postfix)
    })
}
