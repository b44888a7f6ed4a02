//! The path of lessons: what each teaches, under which rules, and with which hands.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Deal, Dealer, Lookup, Puzzle, Rated, deal_suits};
use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Hand, HouseRules, Op, Ops, Rank, Ranks, Rules, Size, Step, Target, Value};
use crate::solver::{Method, Technique};

/// A lesson's hands are drawn from the easiest few of a sample.
const SAMPLE: usize = 40;
const EASIEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    MakeTen,
    Adding,
    FirstProducts,
    TimesTables,
    Doubling,
    SpareCards,
    AddLast,
    Overshoot,
    Dividing,
    Fractions,
}

impl Lesson {
    pub const ALL: [Lesson; 10] = [
        Lesson::MakeTen,
        Lesson::Adding,
        Lesson::FirstProducts,
        Lesson::TimesTables,
        Lesson::Doubling,
        Lesson::SpareCards,
        Lesson::AddLast,
        Lesson::Overshoot,
        Lesson::Dividing,
        Lesson::Fractions,
    ];

    /// The technique, the example's solution, and the lesson in a few signs.
    fn plan(self) -> (Technique, &'static str, &'static str) {
        match self {
            Lesson::MakeTen => (Technique::Adding, "7+5-2", "10"),
            Lesson::Adding => (Technique::Adding, "10+9+8-3", "+ −"),
            Lesson::FirstProducts => (Technique::TimesTables, "(1+2)*8", "3×8"),
            Lesson::TimesTables => (Technique::TimesTables, "(2+3+1)*4", "4×6"),
            Lesson::Doubling => (Technique::Doubling, "(9+7-4)*2", "2×12"),
            Lesson::SpareCards => (Technique::SpareCards, "(11+13)*(5-4)", "×1"),
            Lesson::AddLast => (Technique::AddLast, "3*6+(1+5)", "18+6"),
            Lesson::Overshoot => (Technique::Overshoot, "5*6-(1+5)", "30−6"),
            Lesson::Dividing => (Technique::Dividing, "(7*7-1)/2", "48÷2"),
            Lesson::Fractions => (Technique::Fractions, "(5-1/5)*5", "1/5"),
        }
    }

    pub fn technique(self) -> Technique {
        self.plan().0
    }

    pub fn badge(self) -> &'static str {
        self.plan().2
    }

    /// Its name in the records.
    pub fn code(self) -> &'static str {
        match self {
            Lesson::MakeTen => "make-ten",
            Lesson::FirstProducts => "first-products",
            _ => self.technique().code(),
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.code() == code)
    }

    /// The player's own rules don't apply. Until the last lesson, the board refuses fractions and values below 0.
    pub fn house(self) -> HouseRules {
        let ops = match self {
            Lesson::MakeTen | Lesson::Adding => Ops::AddSub,
            Lesson::FirstProducts => Ops::NoDiv,
            _ => Ops::All,
        };
        let target = Target::new(10).ok().filter(|_| self == Lesson::MakeTen).unwrap_or(Target::CLASSIC);
        HouseRules {
            size: if matches!(self, Lesson::MakeTen | Lesson::FirstProducts) { Size::Three } else { Size::Four },
            max_card: if self <= Lesson::Doubling { Rank::TEN } else { Rank::KING },
            targets: target.into(),
            rules: Rules { ops, whole: self != Lesson::Fractions, ..Rules::CLASSIC },
        }
    }

    /// The puzzle that is played for the child to watch, and its solution.
    pub fn example(self) -> Option<(Puzzle, Expr)> {
        let (solution, house): (Expr, _) = (self.plan().1.parse().ok()?, self.house());
        let hand = Hand::new(&solution.numbers()).ok()?;
        Some((Puzzle::Classic { hand, target: house.targets.only()?, rules: house.rules }, solution))
    }

    /// Different hands that need its technique, easiest first. The example isn't among them.
    pub fn deal(self, lookup: &dyn Lookup, count: usize, seed: u64) -> Vec<Deal> {
        let (house, mut rng) = (self.house(), ChaCha8Rng::seed_from_u64(seed));
        let example = self.example().and_then(|(_, solution)| Ranks::from_hand(Hand::new(&solution.numbers()).ok()?));
        let mut hands = Dealer::new(house, seed).needing(Some(self.technique())).sample(lookup, None, SAMPLE);
        hands.retain(|hand| Some(hand.cards) != example.map(Ranks::sorted));
        hands.sort();
        let (mut hands, others): (Vec<_>, Vec<_>) = hands.into_iter().partition(|hand| {
            Method::of(hand.cards.into(), hand.target, house.rules).is_some_and(|it| is_typical(&it))
        });
        hands.truncate(EASIEST);
        hands.extend(others.into_iter().take(count.saturating_sub(hands.len())));
        let mut chosen = Vec::from_iter(hands.sample(&mut rng, count).copied());
        chosen.sort();
        let lay_out = |mut hand: Rated| {
            hand.cards.shuffle(&mut rng);
            Deal::lay_out(lookup, hand.cards, deal_suits(hand.cards, &mut rng), hand.target, house)
        };
        chosen.into_iter().map(lay_out).collect()
    }

    /// Two sentences.
    pub fn idea(self) -> Message {
        match self {
            Lesson::MakeTen => msg!("lesson-make-ten-idea"),
            Lesson::Adding => msg!("lesson-adding-idea"),
            Lesson::FirstProducts => msg!("lesson-first-products-idea"),
            Lesson::TimesTables => msg!("lesson-times-tables-idea"),
            Lesson::Doubling => msg!("lesson-doubling-idea"),
            Lesson::SpareCards => msg!("lesson-spare-cards-idea"),
            Lesson::AddLast => msg!("lesson-add-last-idea"),
            Lesson::Overshoot => msg!("lesson-overshoot-idea"),
            Lesson::Dividing => msg!("lesson-dividing-idea"),
            Lesson::Fractions => msg!("lesson-fractions-idea"),
        }
    }
}

/// Whether it looks like what the lesson describes: `10/10+10+13` ends in a sum, but is nothing like 18 + 6.
fn is_typical(method: &Method) -> bool {
    let Expr::Operation(last) = &method.solution else { return false };
    let is_product = |expr: &Expr| matches!(expr, Expr::Operation(step) if step.op == Op::Mul);
    match method.technique {
        Technique::SpareCards | Technique::Fractions => true,
        _ if has_an_idle_step(&method.solution) => false,
        Technique::AddLast | Technique::Overshoot => is_product(&last.left) || is_product(&last.right),
        Technique::Dividing => last.op == Op::Div,
        _ => true,
    }
}

/// `10+9-9` and `3*8*1*1` are the easiest hands there are, but they teach nothing.
fn has_an_idle_step(solution: &Expr) -> bool {
    let steps = solution.steps().unwrap_or_default();
    let is_done_early = |step: &Step| steps.last().is_some_and(|last| [step.left, step.right].contains(&last.result));
    let changes_nothing = |step: &Step| [Value::from(0u32), step.left, step.right].contains(&step.result);
    steps.iter().any(|step| is_done_early(step) || changes_nothing(step))
}

impl Say for Lesson {
    fn message(&self) -> Message {
        match self {
            Lesson::MakeTen => msg!("lesson-make-ten"),
            Lesson::FirstProducts => msg!("lesson-first-products"),
            _ => self.technique().message(),
        }
    }
}
