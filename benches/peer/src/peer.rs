//! The same work done by the `inrust` crate.

use std::hint::black_box;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use inrust::calc24::{Calc24Algo, Expr, Rational, calc24_algo};
use math24::math::{Cards, Rank, TypedHand};

fn search(numbers: &[u32], goal: Rational, mut found: impl FnMut(Expr)) {
    let numbers: Vec<Rational> = numbers.iter().map(|&number| Rational::from(number as i32)).collect();
    calc24_algo(&goal, &numbers, Calc24Algo::DynProg, |expr| {
        found(expr);
        Some(())
    });
}

/// One pass a hand, for a goal that equals every value. Returns how many solutions have a target from 1 to 100.
pub fn census(mut text: Option<&mut Vec<u8>>) -> usize {
    let mut count = 0;
    for cards in Cards::all(Rank::KING) {
        search(&cards.numbers(), Rational::new_raw(0, 0), |expr| {
            let (numerator, denominator) = (*expr.value().numer(), *expr.value().denom());
            if denominator != 0 && numerator % denominator == 0 && (1..=100).contains(&(numerator / denominator)) {
                count += 1;
                match &mut text {
                    Some(text) => writeln!(text, "{expr}").expect("writing to memory"),
                    None => drop(black_box(expr)),
                }
            }
        });
    }
    count
}

/// Prints every solution of each hand of a file.
pub fn batch(path: &str) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in std::fs::read_to_string(path)?.lines() {
        let TypedHand { hand, target } = line.parse()?;
        search(hand.numbers(), Rational::from(target.unwrap_or_default().get()), |expr| {
            writeln!(out, "{expr}").expect("writing to a file");
        });
    }
    Ok(out.flush()?)
}
