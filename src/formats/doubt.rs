//! Whether a number that the file doesn't call the target looks like it: all the first rows make it, and not by chance.

use super::fields::Record;
use super::reading::Role;
use super::{Doubt, Holds, Notice};
use math24_core::i18n::spellings;
use math24_core::math::{Hand, Rules, Target};
use math24_core::puzzle::Checker;
use math24_core::solver::is_solvable_under;

/// So many different rows are weighed for each place.
const ROWS: usize = 40;
/// The chance that a wrong answer makes just the number that stands beside it.
const STRAY_ANSWER: f64 = 0.01;

struct Row {
    hand: Hand,
    number: Target,
    is_answered: bool,
}

/// The places in the order in which they were met, each with its rows until one can't make its number.
#[derive(Default)]
pub struct Suspects {
    places: Vec<(Doubt, Option<Vec<Row>>)>,
    /// The header may have been decoded wrongly, so that any name in it could have said "target".
    pub may_be_garbled: bool,
}

impl Suspects {
    pub fn add(&mut self, record: &Record<'_>) {
        let Some(typed) = record.hand.as_ref().ok().filter(|typed| typed.target.is_none()) else { return };
        let Some((&last, others)) = typed.numbers.split_last() else { return };
        let named = record.passed_over.iter().filter_map(|(notice, number)| match notice {
            Notice::Column(name, Holds::Targets) => Some((Doubt::Column(name.clone()), &typed.numbers[..], (*number)?)),
            Notice::Key(name, Holds::Targets) => Some((Doubt::Key(name.clone()), &typed.numbers[..], (*number)?)),
            _ => None,
        });
        let last = Target::new(last.into()).map(|last| (Doubt::LastNumber, others, last));
        for (place, numbers, number) in named.chain(last) {
            let at = self.places.iter().position(|(known, _)| *known == place).unwrap_or(self.places.len());
            self.places.extend((at == self.places.len()).then_some((place, Some(Vec::new()))));
            let Ok(hand) = Hand::new(numbers).map(Hand::sorted) else { continue };
            let Some(rows) = &mut self.places[at].1 else { continue };
            if rows.len() == ROWS || rows.iter().any(|row| (row.hand, row.number) == (hand, number)) {
                continue;
            }
            let checker = Checker { rules: Rules::CLASSIC, extract: true, leading_minus: true };
            let is_answered =
                record.answer.as_ref().is_some_and(|text| checker.judge(numbers, number, text).0.is_correct());
            rows.push(Row { hand, number, is_answered });
            if !is_solvable_under(hand, number, Rules::CLASSIC) {
                self.places[at].1 = None;
            }
        }
    }

    /// A place that some row has ruled out stays so.
    pub fn forget_rows(&mut self) {
        self.places.retain(|(_, rows)| rows.is_none());
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.places.iter().find_map(|(place, rows)| {
            let (rows, mut product) = (rows.as_ref()?, 1.0);
            let bar = threshold(place, rows, self.may_be_garbled);
            let is_beyond_chance = |row: &Row| {
                product *= row.chance();
                product < bar
            };
            (bar > 0.0 && rows.iter().any(is_beyond_chance)).then(|| place.clone())
        })
    }
}

/// How unlikely the rows must be. That is also about the largest share of ordinary files that could be asked about.
fn threshold(place: &Doubt, rows: &[Row], may_be_garbled: bool) -> f64 {
    let all_up_to = |most| rows.iter().all(|row| row.number.get() <= most);
    let (Doubt::Column(name) | Doubt::Key(name)) = place else {
        // Playing cards are seldom anything but a hand.
        let are_cards = all_up_to(13) && rows.iter().flat_map(|row| row.hand.numbers()).all(|&card| card <= 13);
        return if are_cards { 1e-7 } else { 0.01 };
    };
    let name = name.rsplit('.').next().unwrap_or(name).to_lowercase();
    let is_telling = Role::of(&name) == Role::Target || spellings!("column-result").contains(&name.as_str());
    match rows {
        _ if rows.iter().all(|row| row.number == Target::CLASSIC) => 0.0,
        _ if may_be_garbled && !name.is_ascii() && !all_up_to(3) => 1.0,
        [_, _, ..] if is_telling && !all_up_to(5) => 1.0,
        // Ranks, scores and seconds are mostly small.
        _ if all_up_to(30) => 1e-3,
        _ => 0.01,
    }
}

impl Row {
    /// How often this hand makes a number nearby, and a hand much like it makes this number.
    fn chance(&self) -> f64 {
        let (numbers, number) = (self.hand.numbers(), i64::from(self.number.get()));
        let nearby = (number - 10..=number + 10).filter(|&other| other != number && (other >= 0 || number < 0));
        let nearby = nearby.filter_map(|other| Some((self.hand, Target::new(other).ok()?)));
        let alike = (0..numbers.len()).flat_map(|at| [-2, -1, 1, 2].map(|step| (at, step))).filter_map(|(at, step)| {
            let mut changed = numbers.to_vec();
            changed[at] = changed[at].checked_add_signed(step)?;
            Some((Hand::new(&changed).ok()?, self.number))
        });
        let solvable: Vec<_> = nearby.chain(alike).map(|(it, to)| is_solvable_under(it, to, Rules::CLASSIC)).collect();
        // The row itself counts as one more that is solvable, so the share is never 0.
        let share = (1 + solvable.iter().filter(|&&is| is).count()) as f64 / (1 + solvable.len()) as f64;
        if self.is_answered { share * STRAY_ANSWER } else { share }
    }
}
