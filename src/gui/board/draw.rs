//! A session as the view shows it.

use chrono::{Datelike, NaiveDate};
use slint::{ModelRc, SharedString, ToSharedString};

use super::notes;
use super::session::{Depth, Session};
use crate::game::{
    Board, BoardRound, Days, Discovery, Mode, Move, Outcome, Played, Puzzle, Selection, Slot, Slots, Status, World,
};
use crate::gui::show::{self, model};
use crate::gui::view::{
    BoardKind, BoardPhase, BoardView, CardFace, Content, DayView, Flight, FoundRow, MoveRow, Note, Phrase, SlotView,
    TimelineStep,
};
use crate::math::{Style, Value};
use crate::words::{Message, msg};

/// What each slot of each world shows.
type Faces = Vec<[Content; 4]>;

pub fn kind(puzzle: Puzzle) -> BoardKind {
    match puzzle {
        Puzzle::Classic { .. } => BoardKind::Single,
        Puzzle::Parallel(_) => BoardKind::Parallel,
        Puzzle::Rewind(_) => BoardKind::Rewind,
    }
}

fn protected(puzzle: Puzzle) -> Slots {
    if let Puzzle::Rewind(puzzle) = puzzle { puzzle.protected } else { Slots::default() }
}

/// The table while the first puzzle is on its way.
pub fn empty_table(view: &BoardView, mode: Mode) {
    view.set_kind(match mode {
        Mode::Parallel => BoardKind::Parallel,
        Mode::Rewind => BoardKind::Rewind,
        _ => BoardKind::Single,
    });
    view.set_phase(BoardPhase::Playing);
    view.set_helping(false);
    view.set_target("…".into());
    view.set_id(SharedString::new());
    view.set_puzzle_level(-1);
    view.set_slots(ModelRc::default());
    view.set_shielded(ModelRc::default());
    view.set_timeline(ModelRc::default());
    view.set_moves(ModelRc::default());
    view.set_solutions(ModelRc::default());
    view.set_note(Note::default());
}

/// A new puzzle: its cards slide out from the middle.
pub fn deal(view: &BoardView, new: &Session) {
    let puzzle = new.deal.puzzle;
    view.set_kind(kind(puzzle));
    view.set_id(puzzle.to_shared_string());
    view.set_typed_id(SharedString::new());
    view.set_id_problem(Phrase::default());
    view.set_target(puzzle.target().to_shared_string());
    view.set_puzzle_level(new.deal.level.map_or(-1, show::level_index));
    view.set_shielded(model(Slot::FOUR.map(|slot| protected(puzzle).contains(slot))));
    view.set_rewinds(new.round.position().rewinds_left().get().into());
    view.set_deal(view.get_deal() + 1);
    let faces = faces(new, &new.round).0;
    fly(view, places(new).map(|(world, slot)| Flight { from: 1.5, ..resting(&faces, world, slot) }).collect());
    session(view, new);
}

pub fn session(view: &BoardView, session: &Session) {
    let (round, position) = (&session.round, session.round.position());
    let (faces, past) = faces(session, round);
    let pointed = session.pointed_move();
    view.set_phase(match position.status() {
        Status::Won => BoardPhase::Over,
        _ if session.was_shown => BoardPhase::Showing,
        Status::Lost => BoardPhase::Lost,
        Status::Playing => BoardPhase::Playing,
    });
    view.set_slots(model(places(session).map(|(world, slot)| SlotView {
        content: faces[world.index()][slot.index()].clone(),
        selected: match round.selection() {
            Selection::Merging { first, .. } => first == Some(slot),
            Selection::Swapping { first } => first == Some((world, slot)),
        },
        hinted: match pointed {
            Some((Move::Merge(merge), _)) => slot == merge.left || slot == merge.right,
            Some((Move::Swap(within, one, other), _)) => within == world && (slot == one || slot == other),
            _ => false,
        },
    })));
    view.set_operator(if let Selection::Merging { op: Some(op), .. } = round.selection() { op as i32 } else { -1 });
    view.set_hinted_operator(if let Some((Move::Merge(merge), Depth::Move)) = pointed { merge.op as i32 } else { -1 });
    view.set_swapping(matches!(round.selection(), Selection::Swapping { .. }));
    view.set_swap_hinted(matches!(pointed, Some((Move::Swap(..), _))));
    view.set_can_undo(round.can_undo() && !session.was_shown);
    view.set_rewinds_left(position.rewinds_left().get().into());
    view.set_timeline(model(position.past().iter().zip(past).zip(0..).map(|((board, earlier), step)| {
        let preview = rewound(&earlier, &faces, protected(round.puzzle()));
        TimelineStep {
            values: values(board),
            preview: model(preview.into_iter().flatten()),
            outcome: position
                .after(Move::Rewind(step))
                .map(|after| after.boards()[0].to_shared_string())
                .unwrap_or_default(),
            hinted: matches!(pointed, Some((Move::Rewind(to), _)) if to == step),
        }
    })));
    view.set_moves(model(round.played().iter().map(move_row)));
    view.set_solutions(model(session.collection.iter().map(|(solution, discovery)| FoundRow {
        text: if discovery == Discovery::Hidden {
            SharedString::new()
        } else {
            solution.print(Style::School).to_shared_string()
        },
        by_player: discovery == Discovery::Found,
    })));
    view.set_found(session.collection.count(Discovery::Found) as i32);
    view.set_more_to_find(!session.was_shown && session.collection.count(Discovery::Hidden) > 0);
    view.set_note(notes::about(session));
}

/// Sends the cards on their way from where they lay `before` the latest move, Undo or Reset.
pub fn take_off(view: &BoardView, session: &Session, before: &BoardRound) {
    let (old, new) = (faces(session, before).0, faces(session, &session.round).0);
    let slide = |faces: &Faces, world: World, from: Slot, to: Slot| Flight {
        to: to.index() as i32,
        ..resting(faces, world, from)
    };
    let worlds = World::BOTH.into_iter().take(session.dealt.len());
    let changed =
        places(session).filter(|(world, slot)| old[world.index()][slot.index()] != new[world.index()][slot.index()]);
    let flights = match session.round.played().get(before.played().len()).map(|played| played.made) {
        Some(Move::Merge(merge)) => worlds
            .flat_map(|world| [resting(&old, world, merge.right), slide(&old, world, merge.left, merge.right)])
            .collect(),
        Some(Move::Swap(world, one, other)) => vec![slide(&old, world, one, other), slide(&old, world, other, one)],
        Some(Move::Rewind(_)) => {
            changed.map(|(world, slot)| Flight { drop: 1.0, ..resting(&new, world, slot) }).collect()
        }
        None => changed.map(|(world, slot)| Flight { drop: -0.15, ..resting(&new, world, slot) }).collect(),
    };
    fly(view, flights);
}

fn fly(view: &BoardView, flights: Vec<Flight>) {
    let is_awaited = |index: i32| flights.iter().any(|flight| flight.world * 4 + flight.to == index);
    view.set_awaited(model((0..8).map(is_awaited)));
    view.set_flights(model(flights));
    view.set_takeoff(view.get_takeoff() + 1);
}

fn resting(faces: &Faces, world: World, slot: Slot) -> Flight {
    let content = faces[world.index()][slot.index()].clone();
    Flight { content, world: world.index() as i32, from: slot.index() as f32, to: slot.index() as i32, drop: 0.0 }
}

fn places(session: &Session) -> impl Iterator<Item = (World, Slot)> + use<> {
    World::BOTH.into_iter().take(session.dealt.len()).flat_map(|world| Slot::FOUR.map(|slot| (world, slot)))
}

/// The faces now and at each earlier step. The rules know only values, but a dealt card keeps its face until it merges.
fn faces(session: &Session, round: &BoardRound) -> (Faces, Vec<Faces>) {
    let card = |number, suit| Content { face: show::card(number, suit), ..Content::default() };
    let dealt =
        session.dealt.iter().map(|(cards, suits)| std::array::from_fn(|slot| card(cards.numbers()[slot], suits[slot])));
    let (mut now, mut past): (Faces, Vec<Faces>) = (dealt.collect(), Vec::new());
    for played in round.played() {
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
                now = rewound(&past[usize::from(step)], &now, protected(round.puzzle()));
                past.truncate(step.into());
            }
        }
    }
    (now, past)
}

fn rewound(earlier: &Faces, now: &Faces, protected: Slots) -> Faces {
    let pick = |slot: Slot| if protected.contains(slot) { &now[0] } else { &earlier[0] }[slot.index()].clone();
    vec![Slot::FOUR.map(pick)]
}

fn result(value: Value) -> Content {
    let face = CardFace { text: notes::number(value).into(), ..CardFace::default() };
    if value.is_whole() {
        return Content { face, ..Content::default() };
    }
    Content { face, over: notes::number(value.numerator()).into(), under: value.denominator().to_shared_string() }
}

fn values(board: &Board) -> ModelRc<SharedString> {
    model(Slot::FOUR.map(|slot| board.get(slot).map(notes::number).unwrap_or_default().into()))
}

fn move_row(played: &Played) -> MoveRow {
    let words = match played.made {
        Move::Merge(_) => Message::default(),
        _ => notes::told(played),
    };
    MoveRow { sums: model(played.steps().iter().map(|step| notes::sum(step).into())), words: words.into() }
}

pub fn days(view: &BoardView, days: &Days, today: NaiveDate) {
    let (weekday, day, month, year) = (today.weekday().number_from_monday(), today.day(), today.month(), today.year());
    view.set_date(msg!("long-date", weekday, day, month, year).into());
    view.set_streak(days.streak(today) as i32);
    view.set_best_streak(days.best_streak() as i32);
    let week = (0..7).rev().filter_map(|back| today.checked_sub_days(chrono::Days::new(back)));
    view.set_week(model(week.map(|date| DayView {
        number: date.day() as i32,
        won: days.outcome(date) == Some(Outcome::Won),
        lost: days.outcome(date) == Some(Outcome::Lost),
    })));
}
