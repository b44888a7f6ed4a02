//! Shuffles numbers and random operators until they happen to be postfix for the target.

use num_rational::Ratio;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::math::{Expr, Hand, Op, Target, Token};

/// A solution, if one turns up within `tries` shuffles. `None` proves nothing.
pub fn find(hand: Hand, target: Target, seed: u64, tries: u64) -> Option<Expr> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let goal = Ratio::from_integer(target.get().into());
    let (mut postfix, mut stack) = (Vec::new(), Vec::new());
    (0..tries).find_map(|_| {
        postfix.clear();
        postfix.extend(hand.numbers().iter().copied().map(Token::Number));
        postfix.extend((1..hand.numbers().len()).map(|_| Token::Op(Op::ALL[rng.random_range(0..Op::ALL.len())])));
        postfix.shuffle(&mut rng);
        super::evaluate(&postfix, &mut stack).filter(|value| *value == goal)?;
        Expr::from_postfix(&postfix).ok()
    })
}
