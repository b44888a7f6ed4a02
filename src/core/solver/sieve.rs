//! The ways of three or four numbers, just as the search finds them, in a tenth of its time.
//!
//! The search has the same ways to try for all hands in which the same numbers are equal, so they are listed once.
//! With the target as a fifth number, each says `(a ∘ b) ∘ c = d ∘ e`, for one of 15 orders of the five and one of six
//! *links* at each `∘`. The 15 are worked out side by side modulo 2^16. What is true is true there too, so no way is
//! missed; the few that pass are then worked out exactly.

use std::sync::OnceLock;

use super::{Tier, search};
use crate::math::{Expr, Fraction, Hand, Op};

const LANES: usize = 16;
/// After the places of the numbers come the target, and a zero that a hand of three adds in place of a fourth.
const TARGET: u32 = 4;
const ZERO: u32 = 5;

/// For a sorted hand. `None` unless it is three or four numbers, and neither they nor the target are 0: a zero
/// makes the search try its ways in another order.
pub fn ways(hand: Hand, goal: u32, tier: Tier) -> Option<impl Iterator<Item = Expr>> {
    static SIEVES: [OnceLock<Sieve>; 16] = [const { OnceLock::new() }; 16];
    let numbers = hand.numbers();
    if !matches!(numbers.len(), 3 | 4) || numbers[0] == 0 || goal == 0 {
        return None;
    }
    let pattern = numbers.windows(2).fold(1, |pattern, pair| pattern << 1 | usize::from(pair[0] == pair[1]));
    let sieve = SIEVES[pattern].get_or_init(|| Sieve::new(hand));
    let mut values = [0, 0, 0, 0, goal, 0];
    values[..numbers.len()].copy_from_slice(numbers);
    let is_way =
        move |way: &&Expr| value(way, &values, tier).is_some_and(|value| value.equals(Fraction::whole(goal.into())));
    let ways = sieve.sift(values).into_iter().map(|way| &sieve.ways[usize::from(way)]).filter(is_way);
    Some(ways.map(move |way| filled(way, &values)))
}

/// `None` if a step is negative, divides by zero or is beyond the tier.
fn value(way: &Expr, values: &[u32], tier: Tier) -> Option<Fraction<i128>> {
    match way {
        Expr::Number(place) => Some(Fraction::whole(values[*place as usize].into())),
        Expr::Operation(step) => {
            let result = value(&step.left, values, tier)?.step(step.op, value(&step.right, values, tier)?)?;
            tier.allows(step.op, result).then_some(result)
        }
    }
}

fn filled(way: &Expr, values: &[u32]) -> Expr {
    let mut filled = way.clone();
    filled.change_numbers(&|place| values[place as usize]);
    filled
}

struct Sieve {
    /// In the order of the search. Their numbers are places in the hand: of equal numbers, the first.
    ways: Vec<Expr>,
    /// For each lane, the places of `a` to `e`.
    orders: Vec<[u32; 5]>,
    /// By rising links.
    cells: Vec<Cell>,
}

/// The ways that have the same three links.
struct Cell {
    links: [Link; 3],
    has_way: [bool; LANES],
    ways: [u16; LANES],
}

impl Sieve {
    fn new(hand: Hand) -> Sieve {
        let numbers = hand.numbers();
        let places =
            Vec::from_iter(numbers.iter().map(|number| numbers.partition_point(|other| other < number) as u32));
        let ways = search::every_way(Hand::new(&places).expect("there is a place for each number"));
        let (mut orders, mut cells) = (Vec::new(), Vec::<Cell>::new());
        for (way, id) in ways.iter().zip(0..) {
            let (order, links) = equation(way);
            let lane = orders.iter().position(|&known| known == order).unwrap_or(orders.len());
            orders.extend((lane == orders.len()).then_some(order));
            // With equal numbers, two ways can have the same equation. The second takes a cell of its own.
            let at = cells.partition_point(|cell| (cell.links, !cell.has_way[lane]) < (links, true));
            if cells.get(at).is_none_or(|cell| cell.links != links || cell.has_way[lane]) {
                cells.insert(at, Cell { links, has_way: [false; LANES], ways: [0; LANES] });
            }
            (cells[at].has_way[lane], cells[at].ways[lane]) = (true, id);
        }
        Sieve { ways, orders, cells }
    }

    /// The ways that hold modulo 2^16, in their order.
    fn sift(&self, values: [u32; 6]) -> Vec<u16> {
        let mut numbers = [Residues { above: [0; LANES], below: [1; LANES] }; 5];
        for (lane, order) in self.orders.iter().enumerate() {
            for (number, &place) in numbers.iter_mut().zip(order) {
                number.above[lane % LANES] = values[place as usize] as u16;
            }
        }
        let [a, b, c, d, e] = &numbers;
        let (pairs, rights) = (a.links(b), d.links(e));
        let mut passed = Vec::new();
        for cells in self.cells.chunk_by(|one, next| one.links[0] == next.links[0]) {
            let lefts = pairs[cells[0].links[0] as usize].links(c);
            for cell in cells {
                let equal = lefts[cell.links[1] as usize].equal(&rights[cell.links[2] as usize]);
                let passes = |lane: usize| equal[lane] & cell.has_way[lane];
                if (0..LANES).fold(false, |any, lane| any | passes(lane)) {
                    passed.extend((0..LANES).filter(|&lane| passes(lane)).map(|lane| cell.ways[lane]));
                }
            }
        }
        passed.sort_unstable();
        passed
    }
}

/// What `x ∘ y` stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Plus,
    Minus,
    TakenFrom,
    Times,
    Over,
    Into,
}

impl Link {
    fn new(op: Op, y_is_left: bool) -> Link {
        match (op, y_is_left) {
            (Op::Add, _) => Link::Plus,
            (Op::Sub, false) => Link::Minus,
            (Op::Sub, true) => Link::TakenFrom,
            (Op::Mul, _) => Link::Times,
            (Op::Div, false) => Link::Over,
            (Op::Div, true) => Link::Into,
        }
    }

    /// From `x ∘ y = z`, the link for which `z ∘ y = x`.
    fn undone(self) -> Link {
        [Link::Minus, Link::Plus, Link::TakenFrom, Link::Over, Link::Times, Link::Into][self as usize]
    }

    /// The link that gives the same with `x` and `y` exchanged.
    fn mirrored(self) -> Link {
        [Link::Plus, Link::TakenFrom, Link::Minus, Link::Times, Link::Into, Link::Over][self as usize]
    }
}

/// That a way makes the target, as the places of `a` to `e` and the links of `(a ∘ b) ∘ c = d ∘ e`.
fn equation(way: &Expr) -> ([u32; 5], [Link; 3]) {
    let (rest, last, operand) = split(way);
    match (split(rest), operand) {
        ((&Expr::Number(a), first, &Expr::Number(b)), &Expr::Number(e)) => {
            ([a, b, ZERO, TARGET, e], [first, Link::Plus, last.undone()])
        }
        ((pair, second, &Expr::Number(c)), &Expr::Number(e)) => {
            let (a, first, b) = split_pair(pair);
            ([a, b, c, TARGET, e], [first, second, last.undone()])
        }
        _ => {
            let ((a, first, b), (d, third, e)) = (split_pair(operand), split_pair(rest));
            ([a, b, TARGET, d, e], [first, last.undone().mirrored(), third])
        }
    }
}

/// An operation as `x ∘ y`, where `x` holds more numbers, or else later ones.
fn split(expr: &Expr) -> (&Expr, Link, &Expr) {
    fn weight(expr: &Expr) -> u32 {
        match expr {
            Expr::Number(place) => 1 << 16 | 1 << (3 * place),
            Expr::Operation(step) => weight(&step.left) + weight(&step.right),
        }
    }
    let Expr::Operation(step) = expr else { unreachable!("only operations are split") };
    let y_is_left = weight(&step.left) < weight(&step.right);
    let (x, y) = if y_is_left { (&step.right, &step.left) } else { (&step.left, &step.right) };
    (x, Link::new(step.op, y_is_left), y)
}

fn split_pair(pair: &Expr) -> (u32, Link, u32) {
    let (&Expr::Number(x), link, &Expr::Number(y)) = split(pair) else { unreachable!("a pair is two numbers") };
    (x, link, y)
}

/// A fraction in each lane, never reduced, with both its parts modulo 2^16.
#[derive(Clone, Copy)]
struct Residues {
    above: [u16; LANES],
    below: [u16; LANES],
}

#[inline(always)]
fn lanes<T>(one: [u16; LANES], other: [u16; LANES], work: impl Fn(u16, u16) -> T) -> [T; LANES] {
    std::array::from_fn(|lane| work(one[lane], other[lane]))
}

impl Residues {
    /// In the order of [`Link`].
    #[inline(always)]
    fn links(&self, other: &Residues) -> [Residues; 6] {
        let times = |one, other| lanes(one, other, u16::wrapping_mul);
        let (x, y) = (times(self.above, other.below), times(other.above, self.below));
        let below = times(self.below, other.below);
        [
            Residues { above: lanes(x, y, u16::wrapping_add), below },
            Residues { above: lanes(x, y, u16::wrapping_sub), below },
            Residues { above: lanes(y, x, u16::wrapping_sub), below },
            Residues { above: times(self.above, other.above), below },
            Residues { above: x, below: y },
            Residues { above: y, below: x },
        ]
    }

    #[inline(always)]
    fn equal(&self, other: &Residues) -> [bool; LANES] {
        let times = |one, other| lanes(one, other, u16::wrapping_mul);
        lanes(times(self.above, other.below), times(other.above, self.below), |one, other| one == other)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn it_finds_what_the_search_finds_in_the_same_order() {
        let (mut rng, mut found) = (ChaCha8Rng::seed_from_u64(24), 0);
        for round in 0..6000 {
            // Multiples of 256 make products that are 0 modulo 2^16.
            let (top, unit) = [(3, 1), (13, 1), (100, 1), (8, 256), (1_000_000, 1)][round % 5];
            let numbers = Vec::from_iter((0..rng.random_range(3..=4)).map(|_| unit * rng.random_range(1..=top)));
            let hand = Hand::new(&numbers).unwrap().sorted();
            let goal = if rng.random() { unit * rng.random_range(1..=30) } else { numbers.iter().sum() };
            let tier = Tier::ALL[rng.random_range(0..8usize).min(3)];
            let mut searched = Vec::new();
            search::search(hand, goal, tier, &mut |way| {
                searched.push(way);
                true
            });
            found += searched.len();
            assert_eq!(ways(hand, goal, tier).map(Vec::from_iter), Some(searched), "{hand} = {goal}, {tier:?}");
        }
        assert!(found > 5000);
    }
}
