//! The question that a teacher would ask next, and its answer. A hint gives them before any move.

use super::{Approach, Card, listed, sentences};
use crate::i18n::{Message, msg};
use crate::math::{Op, Step, Value};
use crate::play::board::sum;
use crate::play::number;
use crate::puzzle::{BoardRound, Merge, Move, Played, Puzzle, Slot, World};
use crate::sorting::Arrange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thought {
    Gap(Gap),
    Goal(Goal),
    /// Two cards are left, and this step wins.
    Sign {
        made: Option<Step>,
        last: Step,
    },
    /// The last step in each world.
    BothEndings {
        endings: [Step; 2],
        is_next: bool,
        swaps: bool,
    },
    /// What to have under the shield at the rewind, and the last step if that takes it.
    Shield {
        value: Value,
        last: Option<Step>,
    },
    EmptyShield,
    RewindNow,
}

/// From the result of `step`, adding and taking away leads to the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub start: Start,
    pub step: Step,
    pub target: Value,
}

/// Why a gap is counted from its step. Any but the player's own is the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Played,
    /// It adds the two biggest cards.
    BigCards,
    Ten,
    Double,
    /// It takes from a card that is above the target.
    TooBig,
    /// A product that goes more than half the way. Its cards are left for the player to find.
    Product,
    Plain,
}

/// The `last` step has one side that is known. The `others` are to make the other side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The player's latest move.
    pub made: Option<Step>,
    pub last: Step,
    pub known: Known,
    pub known_is_left: bool,
    pub others: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Known {
    /// The result of the player's latest move.
    Made,
    Kept(Card),
    /// It is to be made first, of these.
    ToMake(Vec<Card>),
}

impl Thought {
    /// For the moves that win from here.
    pub fn along(round: &BoardRound, moves: &[Move], approach: Approach) -> Option<Thought> {
        let mut ahead = Vec::new();
        let mut before = round.position().clone();
        for &made in moves {
            let after = before.after(made).ok()?;
            ahead.push(Played { before: std::mem::replace(&mut before, after), made });
        }
        match (round.puzzle(), moves.iter().position(|made| matches!(made, Move::Rewind(_)))) {
            (Puzzle::Parallel(_), _) => Some(Thought::BothEndings {
                endings: ahead.last()?.steps().try_into().ok()?,
                is_next: moves.iter().filter(|made| matches!(made, Move::Merge(_))).count() == 1,
                swaps: moves.iter().any(|made| matches!(made, Move::Swap(..))),
            }),
            (_, Some(0)) => Some(Thought::RewindNow),
            (Puzzle::Rewind(puzzle), Some(rewind)) => {
                let [now, then] = [0, rewind].map(|place| ahead[place].before.boards()[0]);
                let changed = puzzle.protected.iter().filter(|&slot| then.get(slot) != now.get(slot));
                let last = ahead.last()?.steps().pop()?;
                Some(changed.filter_map(|slot| then.get(slot)).next().map_or(Thought::EmptyShield, |value| {
                    Thought::Shield { value, last: Some(last).filter(|last| [last.left, last.right].contains(&value)) }
                }))
            }
            _ => {
                let ahead = Option::<Vec<_>>::from_iter(ahead.iter().map(merge_and_step))?;
                let made = round.played().last().and_then(merge_and_step);
                Gap::of(round, made, &ahead, approach)
                    .map(Thought::Gap)
                    .or_else(|| about_last_step(round, made, &ahead))
            }
        }
    }

    pub fn question(&self) -> Message {
        match self {
            Thought::Gap(gap) => gap.question(),
            Thought::Goal(goal) => goal.question(),
            Thought::Sign { made, last, .. } => {
                let (one, other, target) = (number(last.left), number(last.right), number(last.result));
                sentences([stated(*made), msg!("thought-which-sign", one, other, target)])
            }
            Thought::BothEndings { endings, is_next, swaps } => {
                let [one, other] = endings.map(|step| sum(&step));
                let thought =
                    if *is_next { msg!("thought-sign-for-both") } else { msg!("thought-both-endings", one, other) };
                if *swaps { msg!("thought-with-swap", thought) } else { thought }
            }
            Thought::Shield { value, last } => {
                sentences([stated(*last), msg!("thought-shield", value = number(value))])
            }
            Thought::EmptyShield => msg!("thought-empty-shield"),
            Thought::RewindNow => msg!("thought-rewind-now"),
        }
    }

    /// The number that the question asks for, with its reason.
    pub fn answer(&self) -> Message {
        match self {
            Thought::Gap(gap) => gap.answer(),
            Thought::Goal(goal) => goal.answer(),
            _ => self.question(),
        }
    }

    /// Whether the question spells out the next move's sum.
    pub fn tells_next_sum(&self) -> bool {
        matches!(self, Thought::Gap(gap) if !matches!(gap.start, Start::Played | Start::Product))
    }
}

fn merge_and_step(played: &Played) -> Option<(Merge, Step)> {
    let Move::Merge(merge) = played.made else { return None };
    Some((merge, played.steps().pop()?))
}

fn stated(step: Option<Step>) -> Message {
    step.map(|step| Message::plain(sum(&step)).sentence()).unwrap_or_default()
}

/// Whether the moves only add to what is in this slot, and take from it.
fn only_adjusts(mut slot: Slot, moves: &[(Merge, Step)]) -> bool {
    moves.iter().all(|(merge, _)| {
        let is_taken_away = merge.right == slot && merge.op == Op::Sub;
        slot = if merge.left == slot { merge.right } else { slot };
        merge.op.is_additive() && !is_taken_away
    })
}

impl Gap {
    fn of(round: &BoardRound, made: Option<(Merge, Step)>, ahead: &[(Merge, Step)], approach: Approach) -> Option<Gap> {
        let target = Value::from(round.position().target());
        let is_countable = |step: Step| step.result.is_whole() && step.result.numerator() >= 0;
        let is_close = |step: Step| step.result.numerator() * 2 > target.numerator();
        if let Some((merge, step)) = made {
            let gap = Gap { start: Start::Played, step, target };
            let is_total = step.op.is_additive() || is_close(step) || ahead.len() == 1;
            return (is_total && is_countable(step) && only_adjusts(merge.right, ahead)).then_some(gap);
        }
        let (&(merge, step), rest) = ahead.split_first()?;
        let mut others =
            round.position().boards()[0].filled().filter(|&(slot, _)| slot != merge.left && slot != merge.right);
        let start = match step.op {
            _ if rest.is_empty() || !is_countable(step) || !only_adjusts(merge.right, rest) => return None,
            Op::Mul if is_close(step) => Start::Product,
            Op::Mul | Op::Div => return None,
            _ if approach == Approach::CardAside => return None,
            Op::Add if approach == Approach::TenFirst && step.result == Value::from(10u32) => Start::Ten,
            Op::Add if approach == Approach::DoubleFirst && step.left == step.right => Start::Double,
            Op::Add if others.all(|(_, value)| value <= step.left.min(step.right)) => Start::BigCards,
            Op::Sub if step.left > target => Start::TooBig,
            Op::Add | Op::Sub => Start::Plain,
        };
        Some(Gap { start, step, target })
    }

    /// The step that closes it.
    pub fn closing(&self) -> Step {
        let (left, result) = (self.step.result, self.target);
        let op = if left <= result { Op::Add } else { Op::Sub };
        let right = left.max(result).apply(Op::Sub, left.min(result)).unwrap_or(result);
        Step { left, op, right, result }
    }

    fn question(&self) -> Message {
        let (sum, have, target) = (sum(&self.step), number(self.step.result), number(self.target));
        let side = self.step.result.cmp(&self.target);
        let start = match self.start {
            Start::Played => stated(Some(self.step)),
            Start::BigCards => msg!("thought-big-cards", sum),
            Start::Ten => msg!("thought-ten-first", sum),
            Start::Double => msg!("thought-double-first", sum),
            Start::TooBig => msg!("thought-too-big", card = number(self.step.left), target = target.clone(), sum),
            Start::Plain => msg!("thought-start-with", sum),
            Start::Product if side.is_lt() => msg!("thought-get-close", have),
            Start::Product if side.is_gt() => msg!("thought-go-over", have),
            Start::Product => return msg!("thought-two-make-it", target),
        };
        let ask = match side {
            std::cmp::Ordering::Less => msg!("thought-how-many-more", target),
            std::cmp::Ordering::Equal => msg!("thought-there-already", target),
            std::cmp::Ordering::Greater => msg!("thought-how-many-less", target),
        };
        sentences([start, ask])
    }

    fn answer(&self) -> Message {
        let closing = self.closing();
        let (have, gap) = (number(closing.left), number(closing.right));
        let so = match (self.start, closing.op) {
            (Start::Played, _) if closing.left == closing.result => msg!("thought-rest-make-nothing"),
            (_, _) if closing.left == closing.result => msg!("thought-make-then-nothing", have),
            (Start::Played, Op::Add) => msg!("thought-need-more", gap),
            (Start::Played, _) => msg!("thought-need-less", gap),
            (_, Op::Add) => msg!("thought-make-then-add", have, gap),
            _ => msg!("thought-make-then-take", have, gap),
        };
        sentences([stated(Some(closing)), so])
    }
}

fn about_last_step(round: &BoardRound, made: Option<(Merge, Step)>, ahead: &[(Merge, Step)]) -> Option<Thought> {
    let (&(merge, last), earlier) = ahead.split_last()?;
    let mut groups = Slot::ALL.map(|slot| Vec::from_iter(Card::at(round, World::First, slot)));
    for (merge, _) in earlier {
        let cards = std::mem::take(&mut groups[merge.left.index()]);
        groups[merge.right.index()].extend(cards);
    }
    let [left, right] = [merge.left, merge.right].map(|slot| std::mem::take(&mut groups[slot.index()]));
    let (latest, made) = (made.map(|(merge, _)| merge.right), made.map(|(_, step)| step));
    let known_is_left = match (&left[..], &right[..]) {
        ([_], [_]) => return Some(Thought::Sign { made, last }),
        ([_], _) => true,
        (_, [_]) => false,
        _ => left.iter().any(|card| card.slot == earlier[0].0.left),
    };
    let (known, others) = if known_is_left { (left, right) } else { (right, left) };
    let known = match known[..] {
        [card] if Some(card.slot) == latest => Known::Made,
        [card] => Known::Kept(card),
        _ => Known::ToMake(known),
    };
    // A sum or a product reads best from the number that is known.
    let turns = !known_is_left && matches!(last.op, Op::Add | Op::Mul);
    let last = if turns { Step { left: last.right, right: last.left, ..last } } else { last };
    Some(Thought::Goal(Goal { made, last, known, known_is_left: known_is_left || turns, others }))
}

impl Goal {
    /// What the known side comes to, and what the others are to make.
    pub fn sides(&self) -> (Value, Value) {
        if self.known_is_left { (self.last.left, self.last.right) } else { (self.last.right, self.last.left) }
    }

    fn question(&self) -> Message {
        let (have, sign, target) = (number(self.sides().0), self.last.op.symbol(), number(self.last.result));
        let lead = match &self.known {
            Known::Made => Message::default(),
            Known::Kept(card) if card.name() == have => msg!("thought-keep", card = card.name()),
            Known::Kept(card) => msg!("thought-keep-face", card = card.name(), value = have.clone()),
            Known::ToMake(cards) => msg!("thought-make-first", have = have.clone(), cards = names(cards)),
        };
        let (cards, one) = (names(&self.others), Value::from(1u32));
        let spare = match self.last {
            Step { op: Op::Mul, left, right, .. } if left == one || right == one => msg!("thought-times-one"),
            Step { op: Op::Div, right, .. } if right == one => msg!("thought-divided-by-one"),
            _ => {
                let ask = match self.known_is_left {
                    true => msg!("thought-what-after", have, sign, target),
                    false => msg!("thought-what-before", have, sign, target),
                };
                return sentences([stated(self.made), lead, ask, msg!("thought-make-that", cards)]);
            }
        };
        sentences([stated(self.made), lead, spare, msg!("thought-can-make", cards, need = number(self.sides().1))])
    }

    fn answer(&self) -> Message {
        let (have, need) = (number(self.sides().0), number(self.sides().1));
        let so = match &self.known {
            Known::ToMake(first) => {
                msg!("thought-make-both", have, first = names(first), need, cards = names(&self.others))
            }
            _ => msg!("thought-so-make", need, cards = names(&self.others)),
        };
        sentences([stated(Some(self.last)), so])
    }
}

/// As they lie, from left to right.
fn names(cards: &[Card]) -> Message {
    let mut cards = cards.to_vec();
    cards.arrange_by(|card| card.slot.index());
    listed(cards.iter().map(Card::name).collect())
}
