//! Weighs all the ways to regroup a solution of up to five cards, and writes it in the most appealing.
//!
//! The search gives each sum and product in one order alone. Here every set of its terms or factors is weighed once,
//! from the small sets up. These are the ways that `four` has in its tables.

use arrayvec::ArrayVec;

use super::appeal::{Appeal, Operand, WayAppeal, is_turned};
use super::difficulty::{Term, WayStep};
use crate::math::{Expr, Fraction, Op, Token, read_spelling};

const MOST_CARDS: usize = 5;

/// All the ways to one value from some of the cards.
#[derive(Clone, Copy)]
struct Ways {
    value: Fraction<i128>,
    term: Term,
    shares: u64,
    best: WayAppeal,
    /// Where the best is in [`Arranger::nodes`].
    node: usize,
}

#[derive(Clone, Copy)]
enum Node {
    Card(u32),
    Step(usize, Op, usize),
}

/// The terms of a sum or the factors of a product, and whether each is taken away.
type Parts = ArrayVec<(Ways, bool), MOST_CARDS>;

/// Takes one solution after another, reusing its memory.
#[derive(Default)]
pub struct Arranger {
    nodes: Vec<Node>,
    /// By set of parts: the ways to what they come to, and to its opposite.
    sets: Vec<[Option<Ways>; 2]>,
    cards: u8,
}

impl Arranger {
    /// The solution's appeal, and whether it can keep to whole numbers. `None` if it can't do without a negative step.
    pub fn weigh(&mut self, solution: &Expr) -> Option<(Appeal, bool)> {
        self.all_ways(solution).map(|ways| (Appeal::new(ways.shares, ways.best), ways.best.is_whole))
    }

    /// With the steps that its text has, so that it is the same when it is read back.
    pub fn rewrite(&mut self, solution: &Expr) -> Option<Expr> {
        let best = self.all_ways(solution)?.node;
        read_spelling(self.write(best).0.to_string().as_bytes())
    }

    fn all_ways(&mut self, solution: &Expr) -> Option<Ways> {
        self.nodes.clear();
        self.cards = 0;
        solution.each_token(&mut |token| self.cards += u8::from(matches!(token, Token::Number(_))));
        self.ways(solution)
    }

    fn ways(&mut self, expr: &Expr) -> Option<Ways> {
        match *expr {
            Expr::Number(card) => {
                let (value, node) = (Fraction::whole(card.into()), self.note(Node::Card(card)));
                Some(Ways { value, term: Term::card(card), shares: 1, best: WayAppeal::OF_A_CARD, node })
            }
            Expr::Operation(ref top) => {
                let signs = if top.op.is_additive() { [Op::Add, Op::Sub] } else { [Op::Mul, Op::Div] };
                let mut parts = Parts::new();
                self.flatten(expr, signs, false, &mut parts)?;
                self.regroup(&parts, signs)
            }
        }
    }

    fn flatten(&mut self, expr: &Expr, signs: [Op; 2], is_taken_away: bool, parts: &mut Parts) -> Option<()> {
        match expr {
            Expr::Operation(link) if signs.contains(&link.op) => {
                self.flatten(&link.left, signs, is_taken_away, parts)?;
                self.flatten(&link.right, signs, is_taken_away != (link.op == signs[1]), parts)
            }
            _ => parts.try_push((self.ways(expr)?, is_taken_away)).ok(),
        }
    }

    fn regroup(&mut self, parts: &Parts, [join, take_away]: [Op; 2]) -> Option<Ways> {
        let all = (1usize << parts.len()) - 1;
        self.sets.clear();
        self.sets.resize(all + 1, [None; 2]);
        for (place, &(ways, is_taken_away)) in parts.iter().enumerate() {
            self.sets[1 << place][usize::from(is_taken_away)] = Some(ways);
        }
        for set in 1..=all {
            for one in (1..set).filter(|one| one & !set == 0) {
                for side in 0..if set == all { 1 } else { 2 } {
                    let (Some(left), other) = (self.sets[one][side], self.sets[set ^ one]) else { continue };
                    let joined = other[side].filter(|_| one < set ^ one);
                    // A 0 is its own opposite, and to take it away is no other way than to add it.
                    let taken = other[1 - side].filter(|right| !(right.value.is_zero() && other[side].is_some()));
                    for (op, right) in [(join, joined), (take_away, taken)] {
                        if let Some(found) = right.and_then(|right| self.step(left, op, right)) {
                            let known = &mut self.sets[set][side];
                            *known = Some(known.map_or(found, |known| known.with(found)));
                        }
                    }
                }
            }
        }
        self.sets[all][0]
    }

    fn step(&mut self, left: Ways, op: Op, right: Ways) -> Option<Ways> {
        let value = left.value.step(op, right.value)?;
        // Five cards come to less than 2^20, above and below the line.
        let (above, below) = (value.numerator as u32, value.denominator as u32);
        let cards = left.term.cards + right.term.cards;
        let term = Term { size: above / below, is_whole: above.is_multiple_of(below), cards };
        let is_last = cards == self.cards;
        let appeal = WayAppeal::of(WayStep { left: left.term, op, right: right.term, result: term, is_last });
        Some(Ways {
            value,
            term,
            shares: left.shares * right.shares * appeal.share(),
            best: left.best.and(right.best).and(appeal),
            node: self.note(Node::Step(left.node, op, right.node)),
        })
    }

    fn note(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn write(&self, node: usize) -> (Expr, Operand) {
        match self.nodes[node] {
            Node::Card(card) => (Expr::Number(card), Operand { cards: 1, last_op: Op::Add }),
            Node::Step(left, op, right) => {
                let (left, right) = (self.write(left), self.write(right));
                let (left, right) = if is_turned(left.1, op, right.1) { (right, left) } else { (left, right) };
                (Expr::join(left.0, op, right.0), Operand { cards: left.1.cards + right.1.cards, last_op: op })
            }
        }
    }
}

impl Ways {
    fn with(self, other: Ways) -> Ways {
        Ways { shares: self.shares + other.shares, ..if other.best > self.best { other } else { self } }
    }
}
