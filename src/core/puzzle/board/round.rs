//! A round on the board: clicks become moves.

use serde::{Deserialize, Serialize};

use super::{BoardRefusal, Merge, Move, Position, Slot, Status, World};
use crate::math::{Breach, Expr, Op, Step, joined};
use crate::puzzle::Puzzle;

/// A click or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardAction {
    Card(World, Slot),
    Op(Op),
    /// Starts choosing two cards to swap, or stops doing so.
    Swap,
    /// A whole move at once: a click on the timeline, or a move of a solution being shown.
    Play(Move),
    Deselect,
    Undo,
    /// Keeps only so many of the moves, as Reset and playing them again would.
    BackTo(u8),
    Reset,
}

/// The part of a move that has been clicked so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Merging { first: Option<Slot>, op: Option<Op> },
    Swapping { first: Option<(World, Slot)> },
}

impl Selection {
    pub const NOTHING: Selection = Selection::Merging { first: None, op: None };
}

/// A move that was made, with the position that it was made in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub before: Position,
    pub made: Move,
}

impl Played {
    /// The arithmetic of a merge, in each world.
    pub fn steps(&self) -> Vec<Step> {
        let Move::Merge(merge) = self.made else { return Vec::new() };
        let in_each_world = self.before.boards().iter().filter_map(|board| {
            let (left, right) = board.pair(merge.left, merge.right).ok()?;
            Some(Step { left, op: merge.op, right, result: left.apply(merge.op, right).ok()? })
        });
        in_each_world.collect()
    }
}

/// As JSON it is the puzzle, the moves and the selection. Reading it plays them again, so nonsense is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct BoardRound {
    puzzle: Puzzle,
    played: Vec<Played>,
    position: Position,
    selection: Selection,
    /// The world of the card that is selected.
    world: World,
    /// The selected card is the result of the last merge, and has not been clicked.
    is_carried: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    puzzle: Puzzle,
    moves: Vec<Move>,
    card: Option<(World, Slot)>,
    sign: Option<char>,
    swapping: bool,
    carried: bool,
}

impl From<BoardRound> for Stored {
    fn from(round: BoardRound) -> Stored {
        let (card, op, swapping) = match round.selection {
            Selection::Merging { first, op } => (first.map(|slot| (round.world, slot)), op, false),
            Selection::Swapping { first } => (first, None, true),
        };
        let moves = round.played.iter().map(|played| played.made).collect();
        Stored { puzzle: round.puzzle, moves, card, sign: op.map(Op::ascii), swapping, carried: round.is_carried }
    }
}

impl TryFrom<Stored> for BoardRound {
    type Error = String;

    fn try_from(stored: Stored) -> Result<BoardRound, String> {
        let mut round = BoardRound::new(stored.puzzle).ok_or("this puzzle has no board")?;
        let op = stored.sign.map(|sign| Op::from_char(sign).ok_or("the sign is one of + - * /")).transpose()?;
        let clicks = [
            stored.swapping.then_some(BoardAction::Swap),
            stored.card.map(|(world, slot)| BoardAction::Card(world, slot)),
            op.map(BoardAction::Op),
        ];
        for made in stored.moves {
            round.act(BoardAction::Play(made)).map_err(|refusal| format!("{made}: {refusal}"))?;
        }
        round.select(Selection::NOTHING);
        for click in clicks.into_iter().flatten() {
            round.act(click).map_err(|refusal| refusal.to_string())?;
        }
        round.is_carried = stored.carried && stored.card.is_some();
        Ok(round)
    }
}

impl BoardRound {
    /// A round of any puzzle that has a [`Position`].
    pub fn new(puzzle: Puzzle) -> Option<BoardRound> {
        Some(BoardRound {
            puzzle,
            played: Vec::new(),
            position: Position::dealt(puzzle)?,
            selection: Selection::NOTHING,
            world: World::First,
            is_carried: false,
        })
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    /// The moves since the deal or the last Reset.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn can_undo(&self) -> bool {
        !self.played.is_empty() && !matches!(self.puzzle, Puzzle::Rewind(_))
    }

    /// Gives the move that the action completed, if it did. A refused action moves no card.
    pub fn act(&mut self, action: BoardAction) -> Result<Option<Move>, BoardRefusal> {
        use Selection::{Merging, Swapping};
        if self.position.status() == Status::Won && action != BoardAction::Reset {
            return Err(BoardRefusal::AlreadyWon);
        }
        let selection = match (action, self.selection) {
            (BoardAction::Card(world, slot), _) => return self.pick(world, slot),
            (BoardAction::Play(made), _) => return self.play(made),
            (BoardAction::Op(op), _) if !self.puzzle.rules().ops.allows(op) => {
                self.select(Selection::NOTHING);
                return Err(BoardRefusal::Rule(Breach::Sign(op)));
            }
            (BoardAction::Op(op), Merging { first, .. }) => {
                self.selection = Merging { first, op: Some(op) };
                return Ok(None);
            }
            (BoardAction::Op(op), Swapping { .. }) => Merging { first: None, op: Some(op) },
            (BoardAction::Swap, _) if !matches!(self.puzzle, Puzzle::Parallel(_)) => return Err(BoardRefusal::NoSwap),
            (BoardAction::Swap, Merging { first, .. }) => Swapping { first: first.map(|slot| (self.world, slot)) },
            (BoardAction::Swap | BoardAction::Deselect, _) => Selection::NOTHING,
            (BoardAction::Undo, _) if !self.can_undo() => return Err(BoardRefusal::NoUndo),
            (BoardAction::Undo, _) => self.keep_moves(self.played.len() - 1),
            (BoardAction::BackTo(count), _) if usize::from(count) >= self.played.len() => {
                return Err(BoardRefusal::NoUndo);
            }
            (BoardAction::BackTo(count), _) => self.keep_moves(count.into()),
            (BoardAction::Reset, _) => self.keep_moves(0),
        };
        self.select(selection);
        Ok(None)
    }

    fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.world = World::First;
        self.is_carried = false;
    }

    fn pick(&mut self, world: World, slot: Slot) -> Result<Option<Move>, BoardRefusal> {
        use Selection::{Merging, Swapping};
        let board = self.position.boards().get(world.index());
        board.and_then(|board| board.get(slot)).ok_or(BoardRefusal::EmptySlot(slot))?;
        self.select(match self.selection {
            // Whoever clicks the result out of habit means to use it, not to put it down.
            Merging { first, op } if first == Some(slot) && !self.is_carried => Merging { first: None, op },
            Merging { first: Some(left), op: Some(op) } if left != slot => {
                // Even if it is refused: a child who is told to start from the other card must be able to pick it.
                self.select(Selection::NOTHING);
                return self.play(Move::Merge(Merge { left, op, right: slot }));
            }
            Merging { op, .. } => Merging { first: Some(slot), op },
            Swapping { first } if first == Some((world, slot)) => Swapping { first: None },
            Swapping { first: Some((same, one)) } if same == world => return self.play(Move::Swap(world, one, slot)),
            Swapping { .. } => Swapping { first: Some((world, slot)) },
        });
        if matches!(self.selection, Merging { first: Some(_), .. }) {
            self.world = world;
        }
        Ok(None)
    }

    fn play(&mut self, made: Move) -> Result<Option<Move>, BoardRefusal> {
        let next = self.position.after(made)?;
        self.played.push(Played { before: std::mem::replace(&mut self.position, next), made });
        self.select(Selection::NOTHING);
        // On an ordinary hand the result stays selected, so that a sum can be carried on.
        if let (Puzzle::Classic { .. }, Move::Merge(merge), Status::Playing) =
            (self.puzzle, made, self.position.status())
        {
            (self.selection, self.is_carried) = (Selection::Merging { first: Some(merge.right), op: None }, true);
        }
        Ok(Some(made))
    }

    fn keep_moves(&mut self, count: usize) -> Selection {
        if let Some(first_dropped) = self.played.drain(count..).next() {
            self.position = first_dropped.before;
        }
        Selection::NOTHING
    }

    /// The moves as text: `1+2,rewind 0,4-3`.
    pub fn moves_text(&self) -> String {
        joined(self.played.iter().map(|played| played.made), ",")
    }

    /// What the merges of a classic puzzle amount to, once one slot is left.
    pub fn expression(&self) -> Option<Expr> {
        let [only] = self.expressions()?.try_into().ok()?;
        Some(only)
    }

    /// How each filled slot of a classic puzzle was made.
    pub fn expressions(&self) -> Option<Vec<Expr>> {
        let Puzzle::Classic { hand, rules, .. } = self.puzzle else { return None };
        let mut slots: Vec<_> =
            hand.numbers().iter().map(|&number| Some(Expr::Number(rules.value_of(number)))).collect();
        for played in &self.played {
            let Move::Merge(Merge { left, op, right }) = played.made else { return None };
            slots[right.index()] = Some(Expr::join(slots[left.index()].take()?, op, slots[right.index()].take()?));
        }
        Some(slots.into_iter().flatten().collect())
    }
}
