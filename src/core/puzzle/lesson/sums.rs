//! The lessons of first sums. Each is one form of sum, and a rule for the numbers that show its idea.

use std::collections::BTreeMap;

use super::Lesson;
use crate::math::{Expr, Hand, Rank, Ranks, Target};
use crate::solver::difficulty::{crosses_ten_down, crosses_ten_up};

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// With `_` for each card, in the order in which the lesson takes them.
    form: &'static str,
    /// Asked of the cards in that order. With three cards, the fourth is 0.
    shows: fn([u32; 4]) -> bool,
}

impl Pattern {
    /// `None` for a lesson whose hands are any that need its technique.
    pub fn of(lesson: Lesson) -> Option<Pattern> {
        let (form, shows): (_, fn([u32; 4]) -> bool) = match lesson {
            Lesson::LittleSums => ("_+_+_", |[a, b, c, _]| a >= b && b >= c && a <= 4 && a + b + c <= 7),
            Lesson::CountOn => ("_+_+_", |[a, b, c, _]| a >= 4 && b >= c && b <= 3 && (7..=10).contains(&(a + b + c))),
            Lesson::FillTen => ("_+_+_", |[a, b, c, _]| a >= b && b >= c && a + b + c == 10),
            Lesson::TenAndMore => ("_+_+_", |[a, b, c, _]| a == 10 && b >= c && b + c < 10),
            Lesson::TenPairs => ("_+_+_", |[a, b, c, _]| a >= b && a + b == 10 && c < 10),
            Lesson::TakeAway => ("_-_-_", |[a, b, c, _]| a < 10 && b >= c && b <= 3 && a > b + c),
            Lesson::AddThenTake => ("_+_-_", |[a, b, c, _]| a >= b && b > c && a + b < 10),
            Lesson::TakeFromTen => ("_+_-_", |[a, b, c, _]| a >= b && a + b == 10 && c < b),
            Lesson::WhichToTake => ("_+_-_", |[a, b, c, _]| a >= b && c > b && a + b <= 10),
            Lesson::Doubles => ("_+_+_", |[a, b, c, _]| a == b && (6..=9).contains(&a) && c < a && a + b + c <= 20),
            Lesson::OverTen => ("_+_+_", |[a, b, c, _]| {
                a > b && b > c && crosses_ten_up(a, b) && a + c != 10 && a + b + c <= 20 && b + c != 10
            }),
            Lesson::TeensTakeAway => ("_+_-_", |[a, b, c, _]| a == 10 && b < 10 && b > c),
            Lesson::BackOverTen => {
                ("_+_-_", |[a, b, c, _]| a >= b && a < 10 && c > a && a + b > 10 && crosses_ten_down(a + b, c))
            }
            Lesson::FourCards => {
                ("_+_+_+_", |[a, b, c, d]| a >= b && b >= c && c >= d && a <= 5 && a + b + c + d <= 12)
            }
            Lesson::TwoTens => ("(_+_)+(_+_)", |[a, b, c, d]| a >= c && c >= d && a + b == 10 && c + d == 10),
            // A card as big as two others could be swapped for them.
            Lesson::TakeOne => {
                ("_+_+_-_", |[a, b, c, d]| a >= b && b >= c && d < b + c && ![a, b, c].contains(&d) && a + b + c <= 15)
            }
            Lesson::TakeTwo => {
                ("_+_-_-_", |[a, b, c, d]| a >= b && b > c && c >= d && ![a, b].contains(&(c + d)) && a + b <= 15)
            }
            Lesson::UpTo24 => ("_+_+_+_", |[a, b, c, d]| a >= b && b >= c && c >= d && a + b + c + d == 24),
            _ => return None,
        };
        Some(Pattern { form, shows })
    }

    /// Every hand that shows the idea, sorted, with its target and the lesson's way to it.
    pub fn hands(self) -> BTreeMap<(Ranks, Target), Expr> {
        let (size, highest) = (self.form.matches('_').count() as u32, Rank::TEN.get());
        let card = |choice: u32, place: u32| if place < size { choice / highest.pow(place) % highest + 1 } else { 0 };
        let choices = (0..highest.pow(size)).map(|choice| [0, 1, 2, 3].map(|place| card(choice, place)));
        choices.filter(|&cards| (self.shows)(cards)).filter_map(|cards| self.filled_with(cards)).collect()
    }

    /// `None` if the target is on the table before the last step, for a child would stop there.
    fn filled_with(self, cards: [u32; 4]) -> Option<((Ranks, Target), Expr)> {
        let text = cards.iter().fold(self.form.to_owned(), |text, card| text.replacen('_', &card.to_string(), 1));
        let way: Expr = text.parse().ok()?;
        let (steps, made) = (way.steps().ok()?, way.value().ok()?);
        let is_there_early = steps.iter().any(|step| [step.left, step.right].contains(&made));
        let target =
            Target::new(made.numerator().try_into().ok()?).ok().filter(|it| it.get() > 0 && !is_there_early)?;
        Some(((Ranks::from_hand(Hand::new(&way.numbers()).ok()?)?.sorted(), target), way))
    }
}
