//! The cards of any mode, as they lie.

use serde::Serialize;

use super::board::{sum, told};
use super::coach::{DeadEnd, Depth, next_tap};
use super::{CardFace, number};
use crate::i18n::Message;
use crate::math::{Op, Suit, Suits, Value};
use crate::puzzle::{BoardAction, BoardRound, Move, Played, Puzzle, Selection, Slot, Slots, World};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableView {
    /// Counts the deals, so that a look can tell a new one of the same cards.
    pub number: usize,
    pub puzzle: Puzzle,
    pub target: String,
    pub signs: Vec<Op>,
    /// World after world.
    pub dealt: Vec<CardFace>,
    pub worlds: Vec<Vec<SlotView>>,
    pub selected_sign: Option<Op>,
    pub is_swapping: bool,
    /// Once a hint tells a whole move.
    pub hinted_move: Option<Move>,
    /// What lights up to be tapped next: a part of that move, or the way back from a dead end.
    pub lit: Option<BoardAction>,
    /// Whether it takes clicks.
    pub is_live: bool,
    pub can_merge: bool,
    pub can_undo: bool,
    pub can_reset: bool,
    pub rewinds: u8,
    pub rewinds_left: u8,
    pub timeline: Vec<TimelineStep>,
    pub moves: Vec<MoveRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SlotView {
    pub content: Content,
    pub is_selected: bool,
    pub is_hinted: bool,
    /// A rewind leaves it as it is.
    pub is_shielded: bool,
}

/// The default is an empty slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Content {
    pub face: CardFace,
    /// Its numerator and denominator.
    pub fraction: Option<(String, String)>,
}

/// An earlier board of Time rewind.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TimelineStep {
    pub values: Vec<String>,
    /// What a rewind to it would give, as cards and as text.
    pub preview: Vec<Content>,
    pub outcome: String,
    pub is_hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveRow {
    pub made: Move,
    /// A merge has its arithmetic for each world; any other move is told in words.
    pub sums: Vec<String>,
    pub words: Message,
}

impl TableView {
    /// `hint` is the move that a hint points at, and how much of it is told.
    pub fn new(
        number: usize,
        board: &BoardRound,
        suits: &[Suits],
        is_live: bool,
        hint: Option<(Move, Depth)>,
    ) -> TableView {
        let (puzzle, position) = (board.puzzle(), board.position());
        let (shielded, rewinds) = match puzzle {
            Puzzle::Rewind(puzzle) => (puzzle.protected, puzzle.rewinds.get()),
            _ => (Slots::default(), 0),
        };
        let dealt = dealt_faces(puzzle, suits);
        let (worlds, past) = contents(&dealt, board.played(), shielded);
        let hinted_move = hint.filter(|&(_, depth)| depth == Depth::Move).map(|(made, _)| made);
        let lit = hinted_move.map(|made| next_tap(board, made));
        let slot_view = |world: World, slot: Slot, content: &Content| SlotView {
            content: content.clone(),
            is_selected: match board.selection() {
                Selection::Merging { first, .. } => first == Some(slot),
                Selection::Swapping { first } => first == Some((world, slot)),
            },
            is_hinted: match hint {
                Some((Move::Merge(merge), Depth::Cards)) => slot == merge.left || slot == merge.right,
                _ => lit == Some(BoardAction::Card(world, slot)),
            },
            is_shielded: shielded.contains(slot),
        };
        let world_view = |(contents, world): (&Vec<Content>, World)| {
            contents.iter().zip(Slot::ALL).map(|(content, slot)| slot_view(world, slot, content)).collect()
        };
        let timeline = position.past().iter().zip(past).zip(0..).map(|((values, earlier), step)| TimelineStep {
            values: Slot::FOUR.map(|slot| values.get(slot).map(super::number).unwrap_or_default()).into(),
            preview: rewound(&earlier, &worlds[0], shielded),
            outcome: position.after(Move::Rewind(step)).map(|after| after.boards()[0].to_string()).unwrap_or_default(),
            is_hinted: hinted_move == Some(Move::Rewind(step)),
        });
        TableView {
            number,
            puzzle,
            target: super::number(puzzle.target()),
            signs: puzzle.rules().ops.allowed().to_vec(),
            dealt: dealt.concat(),
            worlds: worlds.iter().zip(World::BOTH).map(world_view).collect(),
            selected_sign: if let Selection::Merging { op, .. } = board.selection() { op } else { None },
            is_swapping: matches!(board.selection(), Selection::Swapping { .. }),
            hinted_move,
            lit,
            is_live,
            can_merge: is_live && position.boards()[0].count() > 1,
            can_undo: is_live && board.can_undo(),
            can_reset: !board.played().is_empty(),
            rewinds,
            rewinds_left: position.rewinds_left().get(),
            timeline: timeline.collect(),
            moves: board.played().iter().map(move_row).collect(),
        }
    }

    pub(super) fn at_dead_end(self, dead_end: Option<&DeadEnd>) -> TableView {
        TableView { lit: dead_end.map(DeadEnd::way_back).or(self.lit), ..self }
    }
}

/// What each slot of each world shows, in any suit.
pub(super) fn faces(board: &BoardRound) -> Vec<Vec<CardFace>> {
    let shielded = if let Puzzle::Rewind(puzzle) = board.puzzle() { puzzle.protected } else { Slots::default() };
    let (worlds, _) = contents(&dealt_faces(board.puzzle(), &[]), board.played(), shielded);
    worlds.into_iter().map(|world| world.into_iter().map(|content| content.face).collect()).collect()
}

fn dealt_faces(puzzle: Puzzle, suits: &[Suits]) -> Vec<Vec<CardFace>> {
    let worlds = match puzzle {
        Puzzle::Classic { hand, .. } if puzzle.is_countdown() => {
            return vec![hand.numbers().iter().map(|&tile| result(tile.into()).face).collect()];
        }
        Puzzle::Classic { hand, .. } => vec![hand.numbers().to_vec()],
        Puzzle::Parallel(puzzle) => puzzle.worlds.iter().map(|cards| cards.numbers().to_vec()).collect(),
        Puzzle::Rewind(puzzle) => vec![puzzle.cards.numbers().to_vec()],
    };
    let faces = |(world, numbers): (usize, Vec<u32>)| {
        let suit = |place| suits.get(world).and_then(|suits| suits.get(place).copied()).unwrap_or(Suit::ALL[0]);
        numbers.into_iter().enumerate().map(|(place, it)| CardFace::new(it, suit(place), puzzle.rules())).collect()
    };
    worlds.into_iter().enumerate().map(faces).collect()
}

/// Of each world now, and of the first at each earlier step. The rules know only values, but a dealt card keeps its
/// face until it merges.
fn contents(dealt: &[Vec<CardFace>], played: &[Played], shielded: Slots) -> (Vec<Vec<Content>>, Vec<Vec<Content>>) {
    let card = |face: &CardFace| Content { face: face.clone(), fraction: None };
    let mut worlds = Vec::from_iter(dealt.iter().map(|faces| Vec::from_iter(faces.iter().map(card))));
    let mut past = Vec::new();
    for played in played {
        match played.made {
            Move::Merge(merge) => {
                past.push(worlds[0].clone());
                for (world, step) in worlds.iter_mut().zip(played.steps()) {
                    world[merge.left.index()] = Content::default();
                    world[merge.right.index()] = result(step.result);
                }
            }
            Move::Swap(world, one, other) => worlds[world.index()].swap(one.index(), other.index()),
            Move::Rewind(step) => {
                worlds[0] = rewound(&past[usize::from(step)], &worlds[0], shielded);
                past.truncate(step.into());
            }
        }
    }
    (worlds, past)
}

fn rewound(earlier: &[Content], now: &[Content], shielded: Slots) -> Vec<Content> {
    Slot::FOUR.map(|slot| if shielded.contains(slot) { now } else { earlier }[slot.index()].clone()).into()
}

fn result(value: Value) -> Content {
    let fraction = (!value.is_whole()).then(|| (number(value.numerator()), value.denominator().to_string()));
    Content { face: CardFace { text: number(value), card: None }, fraction }
}

fn move_row(played: &Played) -> MoveRow {
    let words = if matches!(played.made, Move::Merge(_)) { Message::default() } else { told(played) };
    MoveRow { made: played.made, sums: played.steps().iter().map(sum).collect(), words }
}
