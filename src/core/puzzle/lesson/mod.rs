//! The path of lessons: what each teaches, under which rules, and with which hands.

mod stage;
mod sums;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Deal, Dealer, Lookup, Puzzle, Rated, deal_suits};
use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Hand, HouseRules, Op, Ops, Rank, Ranks, Rules, Size, Step, Target, Targets, Value};
use crate::solver::difficulty::of_sums;
use crate::solver::{Method, Technique};

use crate::sorting::Arrange;
pub use stage::PathStage;
use sums::Pattern;

/// A lesson's hands are drawn from the easiest few of a sample.
const SAMPLE: usize = 40;
const EASIEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    LittleSums,
    CountOn,
    FillTen,
    TenAndMore,
    TenPairs,
    TakeAway,
    AddThenTake,
    TakeFromTen,
    WhichToTake,
    Doubles,
    OverTen,
    TeensTakeAway,
    MakeTen,
    BackOverTen,
    FourCards,
    TwoTens,
    TakeOne,
    TakeTwo,
    UpTo24,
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
    pub const ALL: [Lesson; 28] = [
        Lesson::LittleSums,
        Lesson::CountOn,
        Lesson::FillTen,
        Lesson::TenAndMore,
        Lesson::TenPairs,
        Lesson::TakeAway,
        Lesson::AddThenTake,
        Lesson::TakeFromTen,
        Lesson::WhichToTake,
        Lesson::Doubles,
        Lesson::OverTen,
        Lesson::TeensTakeAway,
        Lesson::MakeTen,
        Lesson::BackOverTen,
        Lesson::FourCards,
        Lesson::TwoTens,
        Lesson::TakeOne,
        Lesson::TakeTwo,
        Lesson::UpTo24,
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
            Lesson::LittleSums => (Technique::Adding, "3+2+1", "1+2"),
            Lesson::CountOn => (Technique::Adding, "6+2+1", "6+2"),
            Lesson::FillTen => (Technique::Adding, "5+3+2", "8+2"),
            Lesson::TenAndMore => (Technique::Adding, "10+4+2", "10+4"),
            Lesson::TenPairs => (Technique::Adding, "7+3+5", "7+3"),
            Lesson::TakeAway => (Technique::Adding, "8-2-1", "8−2"),
            Lesson::AddThenTake => (Technique::Adding, "5+3-1", "8−1"),
            Lesson::TakeFromTen => (Technique::Adding, "6+4-3", "10−3"),
            Lesson::WhichToTake => (Technique::Adding, "6+1-5", "7−?"),
            Lesson::Doubles => (Technique::Adding, "6+6+3", "6+6"),
            Lesson::OverTen => (Technique::Adding, "8+5+1", "8+5"),
            Lesson::TeensTakeAway => (Technique::Adding, "10+7-3", "17−3"),
            Lesson::MakeTen => (Technique::Adding, "7+5-2", "10"),
            Lesson::BackOverTen => (Technique::Adding, "7+6-9", "13−9"),
            Lesson::FourCards => (Technique::Adding, "4+3+2+1", "+++"),
            Lesson::TwoTens => (Technique::Adding, "(7+3)+(6+4)", "20"),
            Lesson::TakeOne => (Technique::Adding, "6+4+3-2", "++−"),
            Lesson::TakeTwo => (Technique::Adding, "8+6-2-1", "+−−"),
            Lesson::UpTo24 => (Technique::Adding, "10+8+4+2", "24"),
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
            Lesson::LittleSums => "little-sums",
            Lesson::CountOn => "count-on",
            Lesson::FillTen => "fill-ten",
            Lesson::TenAndMore => "ten-and-more",
            Lesson::TenPairs => "ten-pairs",
            Lesson::TakeAway => "take-away",
            Lesson::AddThenTake => "add-then-take",
            Lesson::TakeFromTen => "take-from-ten",
            Lesson::WhichToTake => "which-to-take",
            Lesson::Doubles => "doubles",
            Lesson::OverTen => "over-ten",
            Lesson::TeensTakeAway => "teens-take-away",
            Lesson::MakeTen => "make-ten",
            Lesson::BackOverTen => "back-over-ten",
            Lesson::FourCards => "four-cards",
            Lesson::TwoTens => "two-tens",
            Lesson::TakeOne => "take-one",
            Lesson::TakeTwo => "take-two",
            Lesson::UpTo24 => "up-to-24",
            Lesson::FirstProducts => "first-products",
            _ => self.technique().code(),
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.code() == code)
    }

    /// Whether it is for a child who is still learning to add and take away. Other players' paths leave it out.
    pub fn is_first_sums(self) -> bool {
        Pattern::of(self).is_some()
    }

    /// Whether + and − are all that it takes.
    pub fn only_adds(self) -> bool {
        self.technique() == Technique::Adding
    }

    /// The player's own rules don't apply. Until the last lesson, the board refuses fractions and values below 0.
    pub fn house(self) -> HouseRules {
        let ops = match self {
            _ if self.only_adds() => Ops::AddSub,
            Lesson::FirstProducts => Ops::NoDiv,
            _ => Ops::All,
        };
        let targets = match self {
            _ if self.is_first_sums() => Targets::small(1, 24),
            Lesson::MakeTen => Targets::small(10, 10),
            _ => Targets::CLASSIC,
        };
        HouseRules {
            size: if self < Lesson::FourCards || self == Lesson::FirstProducts { Size::Three } else { Size::Four },
            max_card: if self <= Lesson::Doubling { Rank::TEN } else { Rank::KING },
            targets,
            rules: Rules { ops, whole: self != Lesson::Fractions, ..Rules::CLASSIC },
        }
    }

    /// The puzzle that is played for the child to watch, and its solution.
    pub fn example(self) -> Option<(Puzzle, Expr)> {
        let solution: Expr = self.plan().1.parse().ok()?;
        let hand = Hand::new(&solution.numbers()).ok()?;
        let target = Target::new(solution.value().ok()?.numerator().try_into().ok()?).ok()?;
        Some((Puzzle::Classic { hand, target, rules: self.house().rules }, solution))
    }

    /// The solution of one of its hands, with the steps in the order that it teaches: 7 + 3 first, in 5 7 3.
    pub fn way(self, puzzle: Puzzle) -> Option<Expr> {
        let Puzzle::Classic { hand, target, rules } = puzzle else { return None };
        let own = Pattern::of(self).and_then(|it| it.hands().remove(&(Ranks::from_hand(hand)?.sorted(), target)));
        own.or_else(|| Some(Method::of(hand, target, rules)?.solution))
    }

    /// Different hands that show its idea, easiest first. The example isn't among them.
    pub fn deal(self, lookup: &dyn Lookup, count: usize, seed: u64) -> Vec<Deal> {
        let (house, mut rng) = (self.house(), ChaCha8Rng::seed_from_u64(seed));
        let hands = self.choice(lookup, count, seed);
        let mut chosen = Vec::from_iter(hands.sample(&mut rng, count).copied());
        chosen.arrange();
        let lay_out = |mut hand: Rated| {
            hand.cards.shuffle(&mut rng);
            Deal::lay_out(lookup, hand.cards, deal_suits(hand.cards, &mut rng), hand.target, house)
        };
        chosen.into_iter().map(lay_out).collect()
    }

    /// The hands that a deal chooses from.
    fn choice(self, lookup: &dyn Lookup, count: usize, seed: u64) -> Vec<Rated> {
        let example = self.example().and_then(|(_, solution)| Ranks::from_hand(Hand::new(&solution.numbers()).ok()?));
        let is_new = |hand: &Rated| Some(hand.cards) != example.map(Ranks::sorted);
        if let Some(pattern) = Pattern::of(self) {
            let rated = |(cards, target): (Ranks, Target)| {
                Some(Rated { difficulty: of_sums(cards, target.get().unsigned_abs())?, cards, target })
            };
            return pattern.hands().into_keys().filter_map(rated).filter(is_new).collect();
        }
        let house = self.house();
        let mut hands = Dealer::new(house, seed).needing(Some(self.technique())).sample(lookup, None, SAMPLE);
        hands.retain(is_new);
        hands.arrange();
        let (mut hands, others): (Vec<_>, Vec<_>) = hands.into_iter().partition(|hand| {
            Method::of(hand.cards.into(), hand.target, house.rules).is_some_and(|it| self.is_shown_by(&it))
        });
        hands.truncate(EASIEST);
        hands.extend(others.into_iter().take(count.saturating_sub(hands.len())));
        hands
    }

    /// Plain sums have lessons of their own, so these two take something away.
    fn is_shown_by(self, method: &Method) -> bool {
        let takes_away = || method.solution.steps().is_ok_and(|steps| steps.iter().any(|step| step.op == Op::Sub));
        is_typical(method) && (!self.only_adds() || takes_away())
    }

    /// A few short sentences, to be read aloud.
    pub fn idea(self) -> Message {
        match self {
            Lesson::LittleSums => msg!("lesson-little-sums-idea"),
            Lesson::CountOn => msg!("lesson-count-on-idea"),
            Lesson::FillTen => msg!("lesson-fill-ten-idea"),
            Lesson::TenAndMore => msg!("lesson-ten-and-more-idea"),
            Lesson::TenPairs => msg!("lesson-ten-pairs-idea"),
            Lesson::TakeAway => msg!("lesson-take-away-idea"),
            Lesson::AddThenTake => msg!("lesson-add-then-take-idea"),
            Lesson::TakeFromTen => msg!("lesson-take-from-ten-idea"),
            Lesson::WhichToTake => msg!("lesson-which-to-take-idea"),
            Lesson::Doubles => msg!("lesson-doubles-idea"),
            Lesson::OverTen => msg!("lesson-over-ten-idea"),
            Lesson::TeensTakeAway => msg!("lesson-teens-take-away-idea"),
            Lesson::MakeTen => msg!("lesson-make-ten-idea"),
            Lesson::BackOverTen => msg!("lesson-back-over-ten-idea"),
            Lesson::FourCards => msg!("lesson-four-cards-idea"),
            Lesson::TwoTens => msg!("lesson-two-tens-idea"),
            Lesson::TakeOne => msg!("lesson-take-one-idea"),
            Lesson::TakeTwo => msg!("lesson-take-two-idea"),
            Lesson::UpTo24 => msg!("lesson-up-to-24-idea"),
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
            Lesson::LittleSums => msg!("lesson-little-sums"),
            Lesson::CountOn => msg!("lesson-count-on"),
            Lesson::FillTen => msg!("lesson-fill-ten"),
            Lesson::TenAndMore => msg!("lesson-ten-and-more"),
            Lesson::TenPairs => msg!("lesson-ten-pairs"),
            Lesson::TakeAway => msg!("lesson-take-away"),
            Lesson::AddThenTake => msg!("lesson-add-then-take"),
            Lesson::TakeFromTen => msg!("lesson-take-from-ten"),
            Lesson::WhichToTake => msg!("lesson-which-to-take"),
            Lesson::Doubles => msg!("lesson-doubles"),
            Lesson::OverTen => msg!("lesson-over-ten"),
            Lesson::TeensTakeAway => msg!("lesson-teens-take-away"),
            Lesson::MakeTen => msg!("lesson-make-ten"),
            Lesson::BackOverTen => msg!("lesson-back-over-ten"),
            Lesson::FourCards => msg!("lesson-four-cards"),
            Lesson::TwoTens => msg!("lesson-two-tens"),
            Lesson::TakeOne => msg!("lesson-take-one"),
            Lesson::TakeTwo => msg!("lesson-take-two"),
            Lesson::UpTo24 => msg!("lesson-up-to-24"),
            Lesson::FirstProducts => msg!("lesson-first-products"),
            _ => self.technique().message(),
        }
    }
}
