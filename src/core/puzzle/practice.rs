//! Practice: finding every solution of a hand.

use serde::{Deserialize, Serialize};

use super::{BoardAction, BoardRound, Line, Merge, Move, Status};
use crate::math::{Expr, Op, ParseError, Step};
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
#[serde(into = "Vec<(String, Discovery)>", try_from = "Vec<(String, Discovery)>")]
pub struct Collection {
    solutions: Vec<Expr>,
    discoveries: Vec<Discovery>,
}

impl From<Collection> for Vec<(String, Discovery)> {
    fn from(collection: Collection) -> Self {
        collection.iter().map(|(solution, discovery)| (solution.to_string(), discovery)).collect()
    }
}

impl TryFrom<Vec<(String, Discovery)>> for Collection {
    type Error = ParseError;

    fn try_from(stored: Vec<(String, Discovery)>) -> Result<Collection, ParseError> {
        let solutions = stored.iter().map(|(text, _)| text.parse()).collect::<Result<_, _>>()?;
        Ok(Collection { solutions, discoveries: stored.into_iter().map(|(_, discovery)| discovery).collect() })
    }
}

impl Collection {
    pub fn new(solutions: Vec<Expr>) -> Collection {
        Collection { discoveries: vec![Discovery::Hidden; solutions.len()], solutions }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Expr, Discovery)> {
        self.solutions.iter().zip(self.discoveries.iter().copied())
    }

    pub fn count(&self, wanted: Discovery) -> usize {
        self.discoveries.iter().filter(|&&discovery| discovery == wanted).count()
    }

    /// Notes how a solution came to light, and says whether it was new.
    pub fn meet(&mut self, answer: &Expr, how: Discovery) -> bool {
        let hidden = self.hidden_place(answer);
        hidden.inspect(|&place| self.discoveries[place] = how).is_some()
    }

    fn hidden_place(&self, answer: &Expr) -> Option<usize> {
        which_solution(answer, &self.solutions).filter(|&place| self.discoveries[place] == Discovery::Hidden)
    }

    /// The merges that lead from here to the easiest solution still hidden, by its plainest steps,
    /// ending as that solution does, and from left to right where that makes no difference.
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
                let ends_otherwise = ending(&answer) != ending(&self.solutions[place]);
                let results = won.played().iter().flat_map(|played| played.steps()).map(|step| step.result);
                let awkward = results.filter(|result| !result.is_whole() || result.numerator() < 0).count();
                let is_leftward = |made: &Move| matches!(made, Move::Merge(merge) if merge.left > merge.right);
                ways.push((place, awkward, ends_otherwise, line.moves().filter(is_leftward).count(), line));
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
