//! The same work done by the `inrust` crate. Each function is a process of its own, as Math24's commands are.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use inrust::calc24::{Calc24Algo, Expr, Rational, calc24_algo};

use crate::hands;

fn search(numbers: &[u32], goal: Rational, mut found: impl FnMut(Expr)) {
    let numbers: Vec<Rational> = numbers.iter().map(|&number| Rational::from(number as i32)).collect();
    calc24_algo(&goal, &numbers, Calc24Algo::DynProg, |expr| {
        found(expr);
        Some(())
    });
}

fn output() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints every solution for the targets 1 to 100, from one pass a hand for a goal that equals every value.
pub fn census() -> Result<()> {
    let mut out = output();
    for cards in hands::all() {
        search(&cards, Rational::new_raw(0, 0), |expr| {
            let (numerator, denominator) = (*expr.value().numer(), *expr.value().denom());
            if denominator != 0 && numerator % denominator == 0 && (1..=100).contains(&(numerator / denominator)) {
                writeln!(out, "{expr}").expect("writing to a file");
            }
        });
    }
    Ok(out.flush()?)
}

/// For each `1 2 3 4 = 10` of a file, prints a line with every solution.
pub fn batch(path: &str) -> Result<()> {
    let mut out = output();
    for line in std::fs::read_to_string(path)?.lines() {
        let (numbers, target) = line.split_once(" = ").context("a line has no target")?;
        let numbers: Vec<u32> = numbers.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        search(&numbers, Rational::from(target.parse::<i32>()?), |expr| {
            write!(out, "{expr}\t").expect("writing to a file");
        });
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
