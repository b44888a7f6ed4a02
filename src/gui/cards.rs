//! The cards on the table, in every mode that merges them: `Cards` of `ui/components/cards.slint`.

use std::rc::Rc;

use slint::{ModelRc, SharedString, ToSharedString};

use super::App;
use super::show::{self, model};
use super::view::{CardFace, Cards, Content, Flight, SlotView};
use crate::math::{Op, Suit, Value};
use crate::play::board::Depth;
use crate::play::{TableView, number};
use crate::puzzle::{BoardAction, BoardRound, Move, Puzzle, Selection, Slot, Slots, World};

/// What each slot of each world shows.
pub type Faces = Vec<Vec<Content>>;

/// Sends the clicks on the table to the mode that has just opened.
pub fn route(app: &App, click: impl Fn(BoardAction) + 'static) {
    let (view, click) = (app.view::<Cards>(), Rc::new(click));
    let sends = |action| {
        let click = Rc::clone(&click);
        move || click(action)
    };
    view.on_undo(sends(BoardAction::Undo));
    view.on_reset(sends(BoardAction::Reset));
    let on_card = Rc::clone(&click);
    view.on_card(move |world, place| {
        let picked = World::BOTH.get(world as usize).zip(Slot::ALL.get(place as usize));
        picked.into_iter().for_each(|(&world, &slot)| on_card(BoardAction::Card(world, slot)));
    });
    view.on_choose_operator(move |index| {
        Op::ALL.get(index as usize).into_iter().for_each(|&op| click(BoardAction::Op(op)))
    });
}

/// `drawn` is the table as it was drawn last, if this mode has drawn one.
pub fn draw(app: &App, table: Option<&TableView>, drawn: Option<&TableView>) {
    let view = app.view::<Cards>();
    let Some(table) = table else { return clear(&view) };
    if drawn == Some(table) {
        return;
    }
    let (board, position, faces) = (&table.board, table.board.position(), faces(table, &table.board).0);
    match drawn.filter(|drawn| drawn.number == table.number) {
        None => deal(&view, table, &faces),
        Some(drawn) if drawn.board.played() != board.played() => {
            fly(&view, table, flights(table, &drawn.board, &faces))
        }
        Some(_) => {}
    }
    view.set_slots(model(places(table).map(|(world, slot)| SlotView {
        content: faces[world.index()][slot.index()].clone(),
        selected: match board.selection() {
            Selection::Merging { first, .. } => first == Some(slot),
            Selection::Swapping { first } => first == Some((world, slot)),
        },
        hinted: match table.pointed {
            Some((Move::Merge(merge), _)) => slot == merge.left || slot == merge.right,
            Some((Move::Swap(within, one, other), _)) => within == world && (slot == one || slot == other),
            _ => false,
        },
    })));
    view.set_operator(if let Selection::Merging { op: Some(op), .. } = board.selection() { op as i32 } else { -1 });
    view.set_hinted_operator(if let Some((Move::Merge(merge), Depth::Move)) = table.pointed {
        merge.op as i32
    } else {
        -1
    });
    view.set_live(table.is_live);
    view.set_can_merge(table.is_live && position.boards()[0].count() > 1);
    view.set_can_undo(table.is_live && board.can_undo());
    view.set_can_reset(!board.played().is_empty());
}

fn clear(view: &Cards) {
    view.set_target(SharedString::new());
    view.set_dealt(ModelRc::default());
    view.set_slots(ModelRc::default());
    view.set_shielded(ModelRc::default());
    view.set_flights(ModelRc::default());
    view.set_operator(-1);
    view.set_hinted_operator(-1);
    view.set_live(false);
    view.set_can_merge(false);
    view.set_can_undo(false);
    view.set_can_reset(false);
}

/// A new puzzle: its cards slide out from the middle.
fn deal(view: &Cards, table: &TableView, faces: &Faces) {
    let (puzzle, slots) = (table.board.puzzle(), table.board.position().slots());
    view.set_target(number(puzzle.target()).into());
    view.set_places(slots.len() as i32);
    view.set_signs(puzzle.rules().ops.allowed().len() as i32);
    view.set_dealt(model(dealt(table).into_iter().flatten().map(|content| content.face)));
    view.set_shielded(model(slots.iter().map(|&slot| protected(puzzle).contains(slot))));
    view.set_answer(SharedString::new());
    view.set_deal(view.get_deal() + 1);
    let middle = (slots.len() - 1) as f32 / 2.0;
    fly(
        view,
        table,
        places(table).map(|(world, slot)| Flight { from: middle, ..resting(faces, world, slot) }).collect(),
    );
}

/// The cards' ways from where they lay `before` the latest move, Undo or Reset.
fn flights(table: &TableView, before: &BoardRound, new: &Faces) -> Vec<Flight> {
    let old = faces(table, before).0;
    let slide = |world: World, from: Slot, to: Slot| Flight { to: to.index() as i32, ..resting(&old, world, from) };
    let changed =
        places(table).filter(|(world, slot)| old[world.index()][slot.index()] != new[world.index()][slot.index()]);
    match table.board.played().get(before.played().len()).map(|played| played.made) {
        Some(Move::Merge(merge)) => worlds(table)
            .flat_map(|world| [resting(&old, world, merge.right), slide(world, merge.left, merge.right)])
            .collect(),
        Some(Move::Swap(world, one, other)) => vec![slide(world, one, other), slide(world, other, one)],
        Some(Move::Rewind(_)) => {
            changed.map(|(world, slot)| Flight { drop: 1.0, ..resting(new, world, slot) }).collect()
        }
        None => changed.map(|(world, slot)| Flight { drop: -0.15, ..resting(new, world, slot) }).collect(),
    }
}

fn fly(view: &Cards, table: &TableView, flights: Vec<Flight>) {
    let is_awaited = |(world, slot): (World, Slot)| {
        flights.iter().any(|flight| (flight.world as usize, flight.to as usize) == (world.index(), slot.index()))
    };
    view.set_awaited(model(places(table).map(is_awaited)));
    view.set_flights(model(flights));
    view.set_takeoff(view.get_takeoff() + 1);
}

fn resting(faces: &Faces, world: World, slot: Slot) -> Flight {
    let content = faces[world.index()][slot.index()].clone();
    Flight { content, world: world.index() as i32, from: slot.index() as f32, to: slot.index() as i32, drop: 0.0 }
}

fn worlds(table: &TableView) -> impl Iterator<Item = World> + use<> {
    World::BOTH.into_iter().take(table.board.position().boards().len())
}

fn places(table: &TableView) -> impl Iterator<Item = (World, Slot)> + use<> {
    let slots = table.board.position().slots();
    worlds(table).flat_map(move |world| slots.iter().map(move |&slot| (world, slot)))
}

pub fn protected(puzzle: Puzzle) -> Slots {
    if let Puzzle::Rewind(puzzle) = puzzle { puzzle.protected } else { Slots::default() }
}

fn dealt(table: &TableView) -> Faces {
    let puzzle = table.board.puzzle();
    let numbers = match puzzle {
        Puzzle::Classic { hand, .. } => vec![hand.numbers().to_vec()],
        Puzzle::Parallel(puzzle) => puzzle.worlds.iter().map(|cards| cards.numbers().to_vec()).collect(),
        Puzzle::Rewind(puzzle) => vec![puzzle.cards.numbers().to_vec()],
    };
    let card = |world: usize, place: usize, number: u32| {
        let suit = table.suits.get(world).and_then(|suits| suits.get(place)).copied();
        let face = show::card_under(puzzle.rules(), number, suit.unwrap_or(Suit::ALL[0]));
        Content { face, ..Content::default() }
    };
    let world = |(world, numbers): (usize, Vec<u32>)| {
        numbers.into_iter().enumerate().map(|(place, number)| card(world, place, number)).collect()
    };
    numbers.into_iter().enumerate().map(world).collect()
}

/// The faces now and at each earlier step. The rules know only values, but a dealt card keeps its face until it merges.
pub fn faces(table: &TableView, board: &BoardRound) -> (Faces, Vec<Faces>) {
    let (mut now, mut past): (Faces, Vec<Faces>) = (dealt(table), Vec::new());
    for played in board.played() {
        match played.made {
            Move::Merge(merge) => {
                past.push(now.clone());
                for (world, step) in now.iter_mut().zip(played.steps()) {
                    world[merge.left.index()] = Content::default();
                    world[merge.right.index()] = result(step.result);
                }
            }
            Move::Swap(world, one, other) => now[world.index()].swap(one.index(), other.index()),
            Move::Rewind(step) => {
                now = vec![rewound(&past[usize::from(step)], &now, protected(board.puzzle()))];
                past.truncate(step.into());
            }
        }
    }
    (now, past)
}

pub fn rewound(earlier: &Faces, now: &Faces, protected: Slots) -> Vec<Content> {
    let pick = |slot: Slot| if protected.contains(slot) { &now[0] } else { &earlier[0] }[slot.index()].clone();
    Slot::FOUR.map(pick).into()
}

fn result(value: Value) -> Content {
    let face = CardFace { text: number(value).into(), ..CardFace::default() };
    if value.is_whole() {
        return Content { face, ..Content::default() };
    }
    Content { face, over: number(value.numerator()).into(), under: value.denominator().to_shared_string() }
}
