//! Practice: finding every solution of a hand.

use serde::{Deserialize, Serialize};

use super::{BoardAction, BoardRound, Line, Merge, Move, Status};
use crate::math::{Expr, Op, Step};
use crate::solver::{Cores, last_working_step, which_solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Discovery {
    Hidden,
    Found,
    /// The player asked to see it.
    Shown,
}

/// The distinct solutions of a hand, easiest first, and which of them the player has met.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection(Vec<(Expr, Discovery)>);

impl Collection {
    pub fn new(solutions: Vec<Expr>) -> Collection {
        Collection(solutions.into_iter().map(|solution| (solution, Discovery::Hidden)).collect())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Expr, Discovery)> {
        self.0.iter().map(|(solution, discovery)| (solution, *discovery))
    }

    pub fn count(&self, wanted: Discovery) -> usize {
        self.iter().filter(|&(_, discovery)| discovery == wanted).count()
    }

    /// Notes how a solution came to light, and says whether it was new.
    /// From then on it is listed as it was made, so that the list agrees with the table.
    pub fn meet(&mut self, answer: &Expr, how: Discovery) -> bool {
        let solutions = Vec::from_iter(self.iter().map(|(solution, _)| solution.clone()));
        let Some(place) = which_solution(answer, &solutions) else { return false };
        let (listed, discovery) = &mut self.0[place];
        listed.clone_from(answer);
        let is_new = *discovery == Discovery::Hidden;
        if is_new {
            *discovery = how;
        }
        is_new
    }

    /// The merges that lead from here to the easiest solution still hidden: just as it is written while that is
    /// still open, and else by its plainest steps, ending as it does, and from left to right.
    pub fn way_to_hidden(&self, round: &BoardRound) -> Option<Line> {
        let mut ways = Vec::new();
        let mut cores = Cores::default();
        let hidden = self.iter().map(|(solution, how)| cores.of(solution).filter(|_| how == Discovery::Hidden));
        let hidden = Vec::from_iter(hidden);
        // Five cards have too many ways to try them all, so the first merge is that of the solution as it is written.
        let opening = self.iter().find(|&(_, how)| how == Discovery::Hidden)?.0.steps().ok()?.first().copied();
        each_win(round, Line::default(), opening, &mut |won, line| {
            if let Some(answer) = won.expression()
                && let core @ Some(_) = cores.of(&answer)
                && let Some(place) = hidden.iter().position(|&hidden| hidden == core)
            {
                let ends_otherwise = ending(&answer) != ending(&self.0[place].0);
                let steps = Vec::from_iter(won.played().iter().flat_map(|played| played.steps()));
                let differs = (answer != self.0[place].0, self.0[place].0.steps().as_ref() != Ok(&steps));
                let results = steps.iter().map(|step| step.result);
                let awkward = results.filter(|result| !result.is_whole() || result.numerator() < 0).count();
                let is_leftward = |made: &Move| matches!(made, Move::Merge(merge) if merge.left > merge.right);
                ways.push((place, differs, awkward, ends_otherwise, line.moves().filter(is_leftward).count(), line));
            }
        });
        ways.into_iter().min().map(|(.., line)| line)
    }
}

/// The last step that does any work, whichever way round it is.
fn ending(solution: &Expr) -> Option<Step> {
    let step = last_working_step(solution)?;
    Some(Step { left: step.left.min(step.right), right: step.left.max(step.right), ..step })
}

fn each_win(round: &BoardRound, line: Line, opening: Option<Step>, visit: &mut impl FnMut(&BoardRound, Line)) {
    if round.position().status() == Status::Won {
        return visit(round, line);
    }
    let (slots, board) = (round.position().slots(), round.position().boards()[0]);
    let is_worth_trying = |made: Move| match (made, opening) {
        (Move::Merge(merge), Some(step)) if board.count() > 4 => {
            merge.op == step.op && board.pair(merge.left, merge.right) == Ok((step.left, step.right))
        }
        _ => true,
    };
    for (&left, &right) in slots.iter().flat_map(|left| slots.iter().map(move |right| (left, right))) {
        for merge in Op::ALL.map(|op| Move::Merge(Merge { left, op, right })) {
            if is_worth_trying(merge) && round.position().after(merge).is_ok_and(|next| next.best_win().is_some()) {
                let mut next = round.clone();
                if next.act(BoardAction::Play(merge)).is_ok() {
                    each_win(&next, line.then(merge), opening, visit);
                }
            }
        }
    }
}
