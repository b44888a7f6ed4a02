//! When two solutions are the same: they have the same *core* (docs/solutions.md gives the rules).

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::math::{Expr, Fraction, Hand, Op};

/// Which of a hand's distinct `solutions` an answer is.
pub fn which_solution(answer: &Expr, solutions: &[Expr]) -> Option<usize> {
    let mut cores = Cores::default();
    let core = cores.of(answer)?;
    solutions.iter().position(|solution| cores.of(solution) == Some(core))
}

/// Names a flattened expression with non-negative steps. Comparable only within one [`Cores`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Core(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Number(u32),
    Sum,
    Product,
}

/// A term or a factor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Part {
    shape: Core,
    /// Subtracted, or divided by.
    taken_away: bool,
}

type Parts = ArrayVec<Part, { Hand::MAX_SIZE }>;

struct Shape {
    kind: Kind,
    parts: Parts,
    value: Fraction<i128>,
    /// In ascending order.
    numbers: ArrayVec<u32, { Hand::MAX_SIZE }>,
    /// Depends on the structure alone; the last resort in ordering cores.
    digest: u64,
    /// What one deletion, anywhere in it, can leave.
    reductions: Vec<Core>,
    core: Core,
}

/// Works out cores, and keeps every shape that it has met, so that each is worked out once.
#[derive(Default)]
pub struct Cores {
    shapes: Vec<Shape>,
    known: FxHashMap<(Kind, Parts), Core>,
}

impl Cores {
    /// The core of an expression's absolute value; `None` if it divides by zero or is beyond a hand's limits.
    pub fn of(&mut self, expr: &Expr) -> Option<Core> {
        // Room for the shapes of a few solutions, which spares growing step by step.
        if self.shapes.is_empty() {
            self.shapes.reserve(24);
            self.known.reserve(24);
        }
        let (shape, _) = self.flatten(expr)?;
        Some(self.shape(shape).core)
    }

    fn shape(&self, id: Core) -> &Shape {
        &self.shapes[id.0 as usize]
    }

    /// The shape of the absolute value, and whether the expression is its negative.
    fn flatten(&mut self, expr: &Expr) -> Option<(Core, bool)> {
        let operation = match expr {
            Expr::Number(number) if *number > Hand::MAX_NUMBER => return None,
            Expr::Number(number) => return Some((self.intern(Kind::Number(*number), Parts::new())?, false)),
            Expr::Operation(operation) => operation,
        };
        let (left, left_negative) = self.flatten(&operation.left)?;
        let (right, right_negative) = self.flatten(&operation.right)?;
        if self.shape(left).numbers.len() + self.shape(right).numbers.len() > Hand::MAX_SIZE {
            return None;
        }
        let right_negative = right_negative != (operation.op == Op::Sub);
        let differ = left_negative != right_negative;
        let (kind, first, second, taken_away, negative) = match operation.op {
            Op::Div if self.shape(right).value.is_zero() => return None,
            Op::Mul | Op::Div => (Kind::Product, left, right, operation.op == Op::Div, differ),
            _ if !differ => (Kind::Sum, left, right, false, left_negative),
            _ => {
                let (plus, minus) = if left_negative { (right, left) } else { (left, right) };
                match self.shape(plus).value.step(Op::Sub, self.shape(minus).value) {
                    Some(_) => (Kind::Sum, plus, minus, true, false),
                    None => (Kind::Sum, minus, plus, true, true),
                }
            }
        };
        let shape = self.merge(kind, [Part { shape: first, taken_away: false }, Part { shape: second, taken_away }])?;
        Some((shape, negative && !self.shape(shape).value.is_zero()))
    }

    /// The sum or product of these parts, with sums merged into a sum and products into a product.
    fn merge(&mut self, kind: Kind, given: impl IntoIterator<Item = Part>) -> Option<Core> {
        let mut parts = Parts::new();
        for part in given {
            let shape = self.shape(part.shape);
            if shape.kind == kind {
                let lift = |inner: &Part| Part { taken_away: inner.taken_away != part.taken_away, ..*inner };
                parts.extend(shape.parts.iter().map(lift));
            } else {
                parts.push(part);
            }
        }
        parts.sort_unstable();
        match parts[..] {
            [only] => Some(only.shape),
            _ => self.intern(kind, parts),
        }
    }

    fn intern(&mut self, kind: Kind, parts: Parts) -> Option<Core> {
        let key = (kind, parts);
        if let Some(&id) = self.known.get(&key) {
            return Some(id);
        }
        let parts = key.1.clone();
        let (value, mut numbers, seed) = match kind {
            Kind::Number(number) => {
                (Fraction::whole(number.into()), ArrayVec::from_iter([number]), u64::from(number) + 2)
            }
            Kind::Sum | Kind::Product => {
                let (kept, taken_away) = self.totals(kind, parts.iter().copied())?;
                let undo = if kind == Kind::Sum { Op::Sub } else { Op::Div };
                let numbers = parts.iter().flat_map(|part| self.shape(part.shape).numbers.iter().copied());
                (kept.step(undo, taken_away)?, numbers.collect(), u64::from(kind == Kind::Sum))
            }
        };
        numbers.sort_unstable();
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(31);
        let digests = parts.iter().map(|part| mix(self.shape(part.shape).digest ^ u64::from(part.taken_away)));
        let digest = mix(digests.fold(seed, u64::wrapping_add));

        let reductions = self.reductions(kind, &parts);
        let id = Core(self.shapes.len() as u32);
        let core = reductions.iter().map(|&smaller| self.shape(smaller).core).min_by_key(|&core| {
            let shape = self.shape(core);
            (shape.numbers.len(), &shape.numbers, shape.digest)
        });
        self.shapes.push(Shape { kind, parts, value, numbers, digest, reductions, core: core.unwrap_or(id) });
        self.known.insert(key, id);
        Some(id)
    }

    /// What the kept parts come to, and what the parts taken away come to.
    fn totals(&self, kind: Kind, parts: impl Iterator<Item = Part>) -> Option<(Fraction<i128>, Fraction<i128>)> {
        let (op, neutral) =
            if kind == Kind::Sum { (Op::Add, Fraction::whole(0)) } else { (Op::Mul, Fraction::whole(1)) };
        let mut totals = [neutral; 2];
        for part in parts {
            let total = &mut totals[usize::from(part.taken_away)];
            *total = total.step(op, self.shape(part.shape).value)?;
        }
        Some(totals.into())
    }

    /// Every result of one deletion. All are followed up, since the order of deletions can matter.
    fn reductions(&mut self, kind: Kind, parts: &Parts) -> Vec<Core> {
        let chosen =
            |set: u32| parts.iter().enumerate().filter(move |(at, _)| set >> at & 1 == 1).map(|(_, part)| *part);
        let mut found = Vec::new();
        for deleted in 1..(1 << parts.len()) - 1 {
            let cancels = self.totals(kind, chosen(deleted)).is_some_and(|(kept, taken_away)| kept.equals(taken_away));
            if cancels && chosen(!deleted).any(|part| !part.taken_away) {
                found.extend(self.merge(kind, chosen(!deleted)));
            }
        }
        for (at, part) in parts.iter().enumerate() {
            for shape in self.shape(part.shape).reductions.clone() {
                found.extend(self.merge(kind, chosen(!(1 << at)).chain([Part { shape, ..*part }])));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
