//! The judge of answers, for every mode and for `check`.

use super::{Incorrect, Invalid, Phrases, Verdict};
use crate::i18n::spellings;
use crate::math::{
    ArithmeticError, Breach, Claims, Equation, Expr, Hand, LeadingMinus, MAX_CHECKED, Op, ParseError, Rules, Target,
    Token, Value, closing_claims, equals_exactly, read_expression, read_workings,
};
use crate::solver;

/// Judges an answer as a person would type it: an expression, steps such as `7-1=6, 6*4=24`, or "No solution".
/// Any right answer counts, and the arithmetic is exact.
///
/// ```
/// use math24::{Hand, Target, check};
///
/// let hand = Hand::new(&[3, 3, 8, 8])?;
/// assert!(check(hand, Target::CLASSIC, "8 ÷ (3 − 8/3)").is_correct());
///
/// let verdict = check(hand, Target::CLASSIC, "8+8+3+3");
/// assert_eq!(verdict.to_string(), "Incorrect.");
/// assert_eq!(verdict.reason().unwrap(), "it makes 22, not 24");
/// # Ok::<(), math24::HandError>(())
/// ```
pub fn check(hand: Hand, target: Target, answer: &str) -> Verdict {
    check_under(hand.numbers(), target, Rules::CLASSIC, answer)
}

/// Like [`check`], under house rules, and for up to [`MAX_CHECKED`] numbers.
pub fn check_under(numbers: &[u32], target: Target, rules: Rules, answer: &str) -> Verdict {
    check_signed(numbers, target, rules, LeadingMinus::Refused, answer)
}

/// Like [`check_under`]. The rule of whole steps forbids what is below 0, and so a leading minus too.
pub fn check_signed(numbers: &[u32], target: Target, rules: Rules, minus: LeadingMinus, answer: &str) -> Verdict {
    if numbers.len() > MAX_CHECKED {
        return Verdict::Invalid(Invalid::TooManyNumbers { most: MAX_CHECKED });
    }
    let minus = if rules.whole { LeadingMinus::Refused } else { minus };
    let judge = Judge { numbers, target, rules, minus };
    let read = read_expression(answer, minus)
        .and_then(|sum| Ok(Equation { sum, claims: closing_claims(answer)?, taken_by: None }));
    let as_expression = match read {
        Ok(equation) => judge.working(&mut [equation]),
        Err(ParseError::TooLong) => return Verdict::Invalid(ParseError::TooLong.into()),
        Err(_) if says_no_solution(answer) => return judge.no_solution(),
        Err(error) => Verdict::Invalid(error.into()),
    };
    let Verdict::Invalid(invalid) = &as_expression else { return as_expression };
    // Steps can be misread as one expression, when a bracket ends a line. Right steps then win over that reading.
    let was_read = !matches!(invalid, Invalid::Unreadable(_));
    judge.steps(answer).filter(|verdict| !was_read || verdict.is_correct()).unwrap_or(as_expression)
}

/// Whether it says so in any usual words, without a reservation and without arithmetic.
pub fn says_no_solution(answer: &str) -> bool {
    let words = Phrases::of(answer);
    let is_sign = |c: char| !c.is_alphabetic() && !matches!(c, '、' | '-') && Op::from_char(c).is_some();
    let subtracts =
        |(before, after): (&str, &str)| before.contains(char::is_numeric) && after.contains(char::is_numeric);
    let has_a_sum = (answer.contains(is_sign) && answer.contains(char::is_numeric))
        || answer.split_once('-').is_some_and(subtracts);
    words.has(spellings!("input-no-solution")) && !words.has(spellings!("input-reservation")) && !has_a_sum
}

struct Judge<'a> {
    numbers: &'a [u32],
    target: Target,
    rules: Rules,
    minus: LeadingMinus,
}

impl Judge<'_> {
    fn no_solution(&self) -> Verdict {
        let target = match self.minus {
            LeadingMinus::Allowed => Target::new(self.target.get().abs().into()).unwrap_or(self.target),
            LeadingMinus::Refused => self.target,
        };
        let is_solvable = match (self.numbers, Hand::new(self.numbers)) {
            (_, Ok(hand)) => solver::is_solvable_under(hand, target, self.rules),
            (&[only], _) => Value::from(self.rules.value_of(only)) == target.into(),
            _ => return Verdict::Invalid(Invalid::TooManyToSearch),
        };
        if is_solvable { Verdict::Incorrect(Incorrect::HasSolution) } else { Verdict::rightly_no_solution() }
    }

    /// `None` unless the answer shows working. Of several workings, each must be right.
    fn steps(&self, answer: &str) -> Option<Verdict> {
        match read_workings(answer, self.minus)? {
            Ok(mut workings) => {
                let verdicts = workings.iter_mut().map(|working| self.working(working));
                verdicts.reduce(|first, next| if first.is_correct() && !next.is_correct() { next } else { first })
            }
            Err(error) => Some(Verdict::Invalid(error.into())),
        }
    }

    /// A lone expression is a working of one step.
    fn working(&self, steps: &mut [Equation]) -> Verdict {
        if self.rules.faces.worth().is_some() {
            for step in steps.iter_mut() {
                step.sum.expr.change_numbers(&|number| self.rules.value_of(number));
            }
        }
        if let Err(invalid) = self.match_cards(steps).and_then(|()| self.keep_to_rules(steps)) {
            return Verdict::Invalid(invalid);
        }
        let wrong_list = self.wrong_list(steps);
        for step in steps.iter_mut() {
            step.sum.write_sign_out();
        }
        match self.work_out(steps).and(wrong_list.map_or(Ok(()), Err)) {
            Ok(()) => steps.last_mut().map_or(Verdict::Invalid(ParseError::Empty.into()), |last| {
                Verdict::Correct(std::mem::replace(&mut last.sum.expr, Expr::Number(0)))
            }),
            Err(incorrect) => Verdict::Incorrect(incorrect),
        }
    }

    fn work_out(&self, steps: &[Equation]) -> Result<(), Incorrect> {
        for (equation, step) in steps.iter().zip(1..) {
            let value = match equation.sum.expr.value() {
                // More than six large numbers can overflow on the way. Whether those steps are whole stays unknown.
                Err(ArithmeticError::TooLarge)
                    if !self.rules.whole && equals_exactly(&equation.sum.expr, self.target) =>
                {
                    self.target.into()
                }
                value => value?,
            };
            let Claims { links, stated, .. } = &equation.claims;
            let slip = stated.filter(|&stated| stated != value);
            if let Some(stated) = slip.filter(|_| steps.len() > 1) {
                return Err(Incorrect::WrongStep { step, value, stated });
            }
            if step == steps.len() && !(value.is_whole() && value.numerator() == self.target.get().into()) {
                return Err(Incorrect::OtherValue { value, target: self.target });
            }
            if let Some((written, stated)) = links.iter().find(|(_, stated)| *stated != value).cloned() {
                return Err(Incorrect::WrongLink { value, written, stated });
            }
            if let Some(stated) = slip {
                return Err(Incorrect::WrongResult { value, stated });
            }
        }
        Ok(())
    }

    /// The first step whose list of what is left is wrong.
    fn wrong_list(&self, steps: &[Equation]) -> Option<Incorrect> {
        steps.iter().enumerate().find_map(|(index, equation)| {
            let mut listed = equation.claims.left.clone()?;
            let mut cards = Vec::from_iter(self.numbers.iter().map(|&card| Value::from(self.rules.value_of(card))));
            let mut results = Vec::new();
            for open in steps[..=index].iter().filter(|step| step.taken_by.is_none_or(|taker| taker > index)) {
                for number in open.sum.expr.numbers() {
                    remove(&mut cards, number.into());
                }
                results.extend(open.claims.stated);
            }
            let has_results = results.iter().all(|&result| remove(&mut listed, result));
            // A list may show a picture card as itself, whatever it counts.
            let counted = |value: Value| match u32::try_from(value.numerator()) {
                Ok(card) if value.is_whole() => self.rules.value_of(card).into(),
                _ => value,
            };
            let mut listed = Vec::from_iter(listed.into_iter().map(counted));
            if has_results && cards.iter().all(|&card| remove(&mut listed, card)) && listed.is_empty() {
                return None;
            }
            cards.append(&mut results);
            cards.sort_unstable();
            Some(Incorrect::WrongLeft { step: index + 1, left: cards })
        })
    }

    fn keep_to_rules(&self, steps: &[Equation]) -> Result<(), Invalid> {
        if self.rules.allows_every_step() {
            return Ok(());
        }
        let mut breach = None;
        for step in steps {
            // A sign counts even where a division by zero stops the arithmetic before it.
            step.sum.expr.each_token(&mut |token| match token {
                Token::Op(op) if !self.rules.ops.allows(op) => breach = breach.or(Some(Breach::Sign(op))),
                _ => {}
            });
        }
        for step in steps {
            let value = step
                .sum
                .expr
                .work_out(&mut |made| breach = breach.or(self.rules.allow(made.left, made.op, made.right).err()));
            // After a slip, the later steps are not what the player worked with.
            if step.claims.stated.is_some_and(|stated| value != Ok(stated)) {
                break;
            }
        }
        breach.map_or(Ok(()), |breach| Err(Invalid::Rule(breach)))
    }

    fn match_cards(&self, steps: &[Equation]) -> Result<(), Invalid> {
        let cards = || self.numbers.iter().map(|&number| self.rules.value_of(number));
        let ends = || steps.iter().zip(1..).filter(|(step, _)| step.taken_by.is_none());
        let mut taken = [false; MAX_CHECKED];
        let mut stray = None;
        for (end, _) in ends() {
            end.sum.expr.each_token(&mut |token| {
                let Token::Number(number) = token else { return };
                match cards().zip(&mut taken).find(|(card, taken)| *card == number && !**taken) {
                    Some((_, taken)) => *taken = true,
                    None => stray = stray.or(Some(number)),
                }
            });
        }
        if let Some(number) = stray {
            let used = ends().flat_map(|(end, _)| end.sum.expr.numbers()).filter(|&other| other == number).count();
            let source =
                steps.iter().position(|step| step.taken_by.is_some() && step.claims.stated == Some(number.into()));
            return Err(match (cards().filter(|&card| card == number).count(), source) {
                (_, Some(index)) => Invalid::RepeatedResult { step: index + 1 },
                (0, _) if number > 13 && is_glued(number, self.numbers, 0) => Invalid::Glued { number },
                (0, _) => Invalid::NotInHand { number },
                (held, _) => Invalid::Repeated { number, used, held },
            });
        }
        if self.rules.some {
            return Ok(());
        }
        let numbers: Vec<u32> = cards().zip(taken).filter(|(_, taken)| !taken).map(|(card, _)| card).collect();
        if !numbers.is_empty() {
            return Err(Invalid::Unused { numbers });
        }
        ends().find(|&(_, step)| step < steps.len()).map_or(Ok(()), |(_, step)| Err(Invalid::UnusedResult { step }))
    }
}

/// Takes one `value` out, and tells whether there was one.
fn remove(values: &mut Vec<Value>, value: Value) -> bool {
    values.iter().position(|&other| other == value).map(|at| values.swap_remove(at)).is_some()
}

/// Whether `number` is some cards written side by side. `taken` has a bit for each card used so far.
fn is_glued(number: u32, cards: &[u32], taken: u16) -> bool {
    let is_free = |index: &usize| taken & 1 << index == 0;
    // Of equal cards only the first is tried, or sixteen aces would be tried in every order.
    let is_first = |&index: &usize| !(0..index).filter(is_free).any(|before| cards[before] == cards[index]);
    (0..cards.len()).filter(is_free).filter(is_first).any(|index| {
        let card = cards[index];
        let shift = 10u32.saturating_pow(card.checked_ilog10().unwrap_or(0) + 1);
        number == card || number % shift == card && is_glued(number / shift, cards, taken | 1 << index)
    })
}
