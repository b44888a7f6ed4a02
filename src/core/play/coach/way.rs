//! Which of the ways that win an ordinary hand to lead the player along.
//!
//! Ways are ranked with the moves already made as their beginning, so a player who follows one is never led off it.

use std::cmp::Reverse;

use crate::math::{Expr, Op, Rules, State, Step, Target, Value};
use crate::puzzle::{Board, BoardAction, BoardRound, Collection, Discovery, Lesson, Merge, Move, Played, Slot, Status};
use crate::solver::{Cores, Method, Technique, can_reach, last_working_step};
use crate::sorting::Arrange;

/// How to think of cards that only need adding and taking away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Approach {
    #[default]
    BigCardsFirst,
    /// Begin with a pair that makes 10.
    TenFirst,
    DoubleFirst,
    /// Keep a card for the end, and ask what the others must make.
    CardAside,
}

impl Approach {
    pub fn of(lesson: Lesson) -> Approach {
        match lesson {
            Lesson::TenPairs | Lesson::TakeFromTen | Lesson::TwoTens => Approach::TenFirst,
            Lesson::Doubles => Approach::DoubleFirst,
            Lesson::MakeTen => Approach::CardAside,
            _ => Approach::BigCardsFirst,
        }
    }
}

/// The moves that win from here.
#[derive(Clone, Debug)]
pub struct Way {
    pub moves: Vec<Move>,
    /// These are of all the moves since the deal.
    answer: Expr,
    merges: Vec<Merge>,
    steps: Vec<Step>,
}

impl Way {
    /// To the easiest solution that the player hasn't met, or failing that to one that she has, with whether it is new.
    pub fn to_collect(round: &BoardRound, collection: &Collection) -> Option<(Way, bool)> {
        let mut solutions =
            Vec::from_iter(collection.iter().map(|(solution, how)| (solution, how != Discovery::Hidden)));
        solutions.arrange_by(|&(_, is_met)| is_met);
        let ways = all_ways(round, solutions.first()?.0);
        let mut cores = Cores::default();
        let listed = Vec::from_iter(solutions.iter().map(|(solution, _)| cores.of(solution)));
        let ranked = Vec::from_iter(ways.into_iter().map(|way| {
            let core = cores.of(&way.answer);
            let place = listed.iter().position(|&listed| listed == core).unwrap_or(listed.len());
            let is_met = solutions.get(place).is_some_and(|&(_, is_met)| is_met);
            ((is_met, way.is_awkward(), place > 0, !way.carries_on(), place), way)
        }));
        let best @ (is_met, .., place) = ranked.iter().map(|&(rank, _)| rank).min()?;
        let method = solutions.get(place).map(|(solution, _)| Method::within(solution));
        let ways = ranked.into_iter().filter(|&(rank, _)| rank == best).map(|(_, way)| way);
        let way = ways.min_by_key(|way| way.rank(method.as_ref()))?;
        Some((way, !is_met))
    }

    /// By the lesson's own steps or technique while that is still open, and else by any.
    pub fn in_lesson(round: &BoardRound, lesson: Lesson) -> Option<Way> {
        let method = Method { technique: lesson.technique(), solution: lesson.way(round.puzzle())? };
        let taught = method.solution.steps().ok().filter(|_| lesson.is_first_sums()).unwrap_or_default();
        all_ways(round, &method.solution).into_iter().min_by_key(|way| {
            let left_out = taught.iter().filter(|&&step| !has_step(&way.steps, step)).count();
            let out_of_turn =
                taught.iter().zip(&way.steps).filter(|&(&step, &taken)| !has_step(&[taken], step)).count();
            (way.is_awkward(), left_out, out_of_turn, way.rank(Some(&method)))
        })
    }

    fn ahead(&self) -> &[Step] {
        &self.steps[self.steps.len() - self.moves.len()..]
    }

    fn is_awkward(&self) -> bool {
        self.ahead().iter().any(|step| !step.result.is_whole() || step.result.numerator() < 0)
    }

    /// Whether what the player has just made goes into the next move, or waits as it is for the last.
    fn carries_on(&self) -> bool {
        let (played, ahead) = self.merges.split_at(self.merges.len() - self.moves.len());
        let taken_at = played.last().and_then(|made| ahead.iter().position(|merge| takes(merge, made.right)));
        taken_at.is_none_or(|place| place == 0 || place + 1 == ahead.len())
    }

    /// The least is how a teacher would go: by the method, one result into the next, and the big numbers first.
    fn rank(&self, method: Option<&Method>) -> impl Ord + use<> {
        let (steps, technique) = (&self.steps, Technique::as_written(&self.steps));
        let target = steps.last().map(|last| last.result);
        let only_adds = technique == Technique::Adding;
        let pairs = || self.merges.iter().zip(&self.merges[1..]);
        let fresh_starts = pairs().filter(|(made, next)| !takes(next, made.right)).count();
        let turns = pairs().filter(|(made, next)| next.left != made.right).count();
        // Adding to a total that is too much already, or taking from one that is too little.
        let is_on_total = |at: usize| at.checked_sub(1).is_none_or(|it| self.merges[at].left == self.merges[it].right);
        let adjusting = (0..steps.len()).rev().take_while(|&at| steps[at].op.is_additive());
        let goes_astray = |&at: &usize| is_on_total(at) && (steps[at].op == Op::Add) == (Some(steps[at].left) > target);
        let astray = adjusting.filter(goes_astray).count();
        let ends_otherwise = method.is_some_and(|it| ending(&it.solution) != ending(&self.answer));
        let effort: u128 = steps.iter().map(|step| step.result.numerator().unsigned_abs()).sum();
        let is_other_technique = method.is_some_and(|it| it.technique != technique);
        let (order, first) = match only_adds {
            true => ([fresh_starts, turns, astray, 0], Vec::from_iter(steps.iter().map(|it| (it.left, it.right)))),
            false => {
                // Unless it is a sum, a method's last step says more than the order of the others.
                let leaves_method = ends_otherwise && steps.last().is_some_and(|last| !last.op.is_additive());
                let order = [leaves_method.into(), astray, fresh_starts, ends_otherwise.into()];
                (order, Vec::from_iter(steps.iter().map(|it| (it.result, it.left))))
            }
        };
        (is_other_technique, technique, order, (!only_adds).then_some(effort), Reverse(first), turns)
    }
}

/// The moves that spell this very solution, on the cards as they were dealt.
pub fn as_written(solution: &Expr, dealt: &BoardRound) -> Option<Vec<Move>> {
    fn make(expr: &Expr, cards: &mut Vec<(Slot, Value)>, moves: &mut Vec<Move>) -> Option<Slot> {
        match expr {
            Expr::Number(number) => Some(cards.remove(cards.iter().position(|card| card.1 == Value::from(*number))?).0),
            Expr::Operation(top) => {
                let (left, right) = (make(&top.left, cards, moves)?, make(&top.right, cards, moves)?);
                moves.push(Move::Merge(Merge { left, op: top.op, right }));
                Some(right)
            }
        }
    }
    let mut moves = Vec::new();
    make(solution, &mut dealt.position().boards()[0].filled().collect(), &mut moves)?;
    let end = moves.iter().try_fold(dealt.position().clone(), |position, &made| position.after(made));
    (end.ok()?.status() == Status::Won).then_some(moves)
}

/// Whichever way round it is.
fn has_step(steps: &[Step], step: Step) -> bool {
    steps.contains(&step) || steps.contains(&Step { left: step.right, right: step.left, ..step })
}

fn takes(merge: &Merge, slot: Slot) -> bool {
    merge.left == slot || merge.right == slot
}

/// The last step that does any work, whichever way round it is.
fn ending(solution: &Expr) -> Option<Step> {
    let step = last_working_step(solution)?;
    Some(Step { left: step.left.min(step.right), right: step.left.max(step.right), ..step })
}

/// Five cards have too many ways to try them all, so there only those that begin like `model` are.
fn all_ways(round: &BoardRound, model: &Expr) -> Vec<Way> {
    let (position, model) = (round.position(), model.steps().unwrap_or_default());
    let board = position.boards()[0];
    let only_adds = model.iter().all(|step| step.op.is_additive());
    let is_worth_trying = |step: Step, cards: usize| match board.count() {
        ..=4 => true,
        _ if only_adds => step.op.is_additive(),
        _ => cards <= 4 || has_step(&model, step),
    };
    let mut search =
        Search { rules: position.rules(), target: position.target(), is_worth_trying: &is_worth_trying, wins: vec![] };
    let latest = round.played().last().and_then(merge_of).map(|merge| merge.right);
    search.go_on(board, latest, &mut Vec::new());
    let as_way = |moves: Vec<Move>| {
        let mut won = round.clone();
        moves.iter().try_for_each(|&made| won.act(BoardAction::Play(made)).map(drop)).ok()?;
        let merges = won.played().iter().filter_map(merge_of).collect();
        Some(Way {
            moves,
            answer: won.expression()?,
            merges,
            steps: won.played().iter().flat_map(Played::steps).collect(),
        })
    };
    search.wins.into_iter().filter_map(as_way).collect()
}

fn merge_of(played: &Played) -> Option<Merge> {
    if let Move::Merge(merge) = played.made { Some(merge) } else { None }
}

struct Search<'a> {
    rules: Rules,
    target: Target,
    /// Takes a step, and how many cards lie before it.
    is_worth_trying: &'a dyn Fn(Step, usize) -> bool,
    wins: Vec<Vec<Move>>,
}

impl Search<'_> {
    /// A sum or a product is tried one way round: from the `latest` result, or else from the larger card.
    fn go_on(&mut self, board: Board, latest: Option<Slot>, line: &mut Vec<Move>) {
        let mut cards = Vec::from_iter(board.filled());
        if !State::new(cards.iter().map(|&(_, value)| value).collect())
            .is_ok_and(|state| can_reach(&state, self.target, self.rules))
        {
            return;
        }
        if cards.len() == 1 {
            return self.wins.push(line.clone());
        }
        cards.arrange_by(|&(slot, value)| (Some(slot) != latest, Reverse(value)));
        let mut tried = Vec::new();
        for (one, &(left, first)) in cards.iter().enumerate() {
            for (other, &(right, second)) in cards.iter().enumerate().filter(|&(other, _)| other != one) {
                for op in Op::ALL.into_iter().filter(|op| one < other || matches!(op, Op::Sub | Op::Div)) {
                    let merge = Merge { left, op, right };
                    let (Ok(result), Ok(next)) = (first.apply(op, second), board.merged(merge)) else { continue };
                    let step = Step { left: first, op, right: second, result };
                    let kind = (step, latest == Some(left), latest == Some(right));
                    if self.rules.allow(first, op, second).is_ok()
                        && (self.is_worth_trying)(step, cards.len())
                        && !tried.contains(&kind)
                    {
                        tried.push(kind);
                        line.push(Move::Merge(merge));
                        self.go_on(next, Some(right), line);
                        line.pop();
                    }
                }
            }
        }
    }
}
