//! The cards on the table, in every mode that merges them: `Cards` of `ui/components/cards.slint`.

use std::rc::Rc;

use slint::{Model, ModelRc, SharedString};

use super::App;
use super::show::{self, model};
use super::view::{CardFace, Cards, Content, Flight, Look, Shell, SlotView, Typing};
use crate::app::Input;
use crate::app::screens::teams;
use crate::math::{Op, Rank, Suit};
use crate::play::{self, Answering, TableView, board, countdown, learn, run, table_view, timed, typing};
use crate::puzzle::{BoardAction, Move, Slot, World};

pub fn connect(app: &Rc<App>) {
    let cards = app.global::<Cards>();
    let this = Rc::clone(app);
    cards.on_undo(move || click(&this, Some(BoardAction::Undo)));
    let this = Rc::clone(app);
    cards.on_go_back(move |moves| click(&this, u8::try_from(moves).ok().map(BoardAction::BackTo)));
    let this = Rc::clone(app);
    cards.on_reset(move || click(&this, Some(BoardAction::Reset)));
    let this = Rc::clone(app);
    cards.on_choose_operator(move |place| click(&this, show::chosen(&Op::ALL, place).map(BoardAction::Op)));
    let this = Rc::clone(app);
    cards.on_card(move |world, place| {
        let picked = show::chosen(&World::BOTH, world).zip(show::chosen(&Slot::ALL, place));
        click(&this, picked.map(|(world, slot)| BoardAction::Card(world, slot)));
    });
    let this = Rc::clone(app);
    cards.on_submit(move |text| answer(&this, Answering::Typed(text.into())));

    let keys = app.global::<Typing>();
    keys.on_add_card(|answer, value| typing::add_card(&answer, &value).into());
    keys.on_erase(|answer| typing::erase(&answer).into());
    keys.on_uses(|answer, cards, place| typing::uses(&answer, &Vec::from_iter(cards.iter().map(face)), place as usize));
}

fn click(app: &Rc<App>, action: Option<BoardAction>) {
    if let Some(action) = action {
        answer(app, Answering::Board(action));
        app.allow_quick_click();
    }
}

/// The modes share one table, so its input is for whichever of them is shown.
fn answer(app: &Rc<App>, answering: Answering) {
    app.input(match (app.global::<Shell>().get_look(), answering) {
        (Look::Board, Answering::Board(action)) => Input::Board(board::Input::Click(action)),
        (Look::Countdown, Answering::Board(action)) => Input::Countdown(countdown::Input::Click(action)),
        (Look::Learn, Answering::Board(action)) => Input::Learn(learn::Input::Click(action)),
        (Look::Teams, Answering::Board(action)) => Input::Teams(teams::Input::Click(action)),
        (Look::Run, answering) => Input::Run(run::Input::Answer(answering)),
        (_, answering) => Input::Timed(timed::Input::Answer(answering)),
    });
}

fn face(card: CardFace) -> play::CardFace {
    play::CardFace {
        text: card.text.into(),
        card: Rank::new(card.rank as u32).zip(show::chosen(&Suit::ALL, card.suit)),
    }
}

/// `drawn` is the table as it was drawn last, if this visit has drawn one.
pub fn draw(app: &App, table: Option<&TableView>, drawn: Option<&TableView>) {
    let cards = app.global::<Cards>();
    let Some(table) = table else { return clear(&cards) };
    match drawn.filter(|drawn| drawn.number == table.number) {
        Some(drawn) if drawn == table => return,
        Some(drawn) if drawn.moves != table.moves => fly(&cards, table, flights(drawn, table)),
        Some(_) => {}
        None => deal(&cards, table),
    }
    cards.set_slots(model(table.worlds.iter().flatten().map(|slot| SlotView {
        content: content(&slot.content),
        selected: slot.is_selected,
        hinted: slot.is_hinted,
    })));
    cards.set_operator(table.selected_sign.map_or(-1, |sign| sign as i32));
    cards.set_hinted_operator(if let Some(BoardAction::Op(sign)) = table.lit { sign as i32 } else { -1 });
    cards.set_way_back(if let Some(BoardAction::BackTo(moves)) = table.lit { moves.into() } else { -1 });
    cards.set_live(table.is_live);
    cards.set_can_merge(table.can_merge);
    cards.set_can_undo(table.can_undo);
    cards.set_can_reset(table.can_reset);
}

pub fn content(content: &table_view::Content) -> Content {
    let (over, under) = content.fraction.clone().unwrap_or_default();
    Content { face: show::card(&content.face), over: over.into(), under: under.into() }
}

fn clear(cards: &Cards) {
    cards.set_target(SharedString::new());
    cards.set_dealt(ModelRc::default());
    cards.set_slots(ModelRc::default());
    cards.set_shielded(ModelRc::default());
    cards.set_flights(ModelRc::default());
    cards.set_operator(-1);
    cards.set_hinted_operator(-1);
    cards.set_way_back(-1);
    cards.set_live(false);
    cards.set_can_merge(false);
    cards.set_can_undo(false);
    cards.set_can_reset(false);
}

/// A new puzzle: its cards slide out from the middle.
fn deal(cards: &Cards, table: &TableView) {
    let slots = &table.worlds[0];
    cards.set_target(table.target.as_str().into());
    cards.set_places(slots.len() as i32);
    cards.set_signs(table.signs.len() as i32);
    cards.set_dealt(model(table.dealt.iter().map(show::card)));
    cards.set_shielded(model(slots.iter().map(|slot| slot.is_shielded)));
    cards.set_answer(SharedString::new());
    cards.set_deal(cards.get_deal() + 1);
    let from = (slots.len() - 1) as f32 / 2.0;
    fly(cards, table, places(table).map(|(world, slot)| Flight { from, ..resting(table, world, slot) }).collect());
}

/// The cards' ways from where they lay `before` the latest move, Undo or Reset.
fn flights(before: &TableView, table: &TableView) -> Vec<Flight> {
    let slide = |world, from: Slot, to: Slot| Flight { to: to.index() as i32, ..resting(before, world, from.index()) };
    let dropped = |drop| {
        let changed =
            places(table).filter(|&(world, at)| before.worlds[world][at].content != table.worlds[world][at].content);
        changed.map(|(world, slot)| Flight { drop, ..resting(table, world, slot) }).collect()
    };
    match table.moves.get(before.moves.len()).map(|row| row.made) {
        Some(Move::Merge(merge)) => (0..table.worlds.len())
            .flat_map(|world| [resting(before, world, merge.right.index()), slide(world, merge.left, merge.right)])
            .collect(),
        Some(Move::Swap(world, one, other)) => vec![slide(world.index(), one, other), slide(world.index(), other, one)],
        Some(Move::Rewind(_)) => dropped(1.0),
        None => dropped(-0.15),
    }
}

fn fly(cards: &Cards, table: &TableView, flights: Vec<Flight>) {
    let is_awaited = |place| flights.iter().any(|flight| (flight.world as usize, flight.to as usize) == place);
    cards.set_awaited(model(places(table).map(is_awaited)));
    cards.set_flights(model(flights));
    cards.set_takeoff(cards.get_takeoff() + 1);
}

fn resting(table: &TableView, world: usize, slot: usize) -> Flight {
    let content = content(&table.worlds[world][slot].content);
    Flight { content, world: world as i32, from: slot as f32, to: slot as i32, drop: 0.0 }
}

/// Each slot of each world.
fn places(table: &TableView) -> impl Iterator<Item = (usize, usize)> {
    table.worlds.iter().enumerate().flat_map(|(world, slots)| (0..slots.len()).map(move |slot| (world, slot)))
}
