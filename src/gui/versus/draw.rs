//! A match and its invitation, put on the screen.

use std::time::Duration;

use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

use super::rules;
use crate::game::versus::{COMPUTER, COUNTDOWN, Phase, Played, REVEAL, Seat, View};
use crate::game::{Name, Urgency, whole_seconds_left};
use crate::gui::show;
use crate::gui::view::{VersusHand, VersusPlayer, VersusStage, VersusView};
use crate::net::QrCode;
use crate::words::{Message, msg};

/// Scanners need this many light modules round a QR code.
const QR_MARGIN: usize = 4;

/// What stays the same for a whole phase.
pub fn phase(screen: &VersusView<'_>, view: &View, me: Option<Seat>) {
    let (stage, length) = match view.phase {
        Phase::Lobby => (VersusStage::Lobby, Duration::ZERO),
        Phase::Countdown => (VersusStage::Countdown, COUNTDOWN),
        Phase::Race => (VersusStage::Race, view.rules.limit()),
        Phase::Reveal => (VersusStage::Reveal, REVEAL),
        Phase::Podium => (VersusStage::Podium, Duration::ZERO),
    };
    rules::show(screen, view.rules);
    screen.set_limit(length.as_secs().max(1) as i32);
    screen.set_round(view.round() as i32);
    screen.set_rounds(view.rules.rounds as i32);
    screen.set_cards(view.table.map(|table| show::cards(table.cards, table.suits)).unwrap_or_default());
    screen.set_answer("".into());
    match (view.phase, view.played.last()) {
        (Phase::Race, _) => screen.set_deal(screen.get_deal() + 1),
        (Phase::Reveal, Some(played)) => {
            screen.set_headline(round_headline(played, me).into());
            screen.set_expression(slint::format!("{} = 24", hand(played).expression));
        }
        (Phase::Podium, _) => {
            screen.set_headline(match_headline(view, me).into());
            screen.set_hands(show::model(view.played.iter().map(hand)));
        }
        _ => {}
    }
    screen.set_stage(stage);
}

pub fn players(screen: &VersusView<'_>, view: &View, me: Option<Seat>) {
    screen.set_players(show::model(view.players.iter().map(|player| VersusPlayer {
        seat: player.seat.0 as i32,
        name: name(player.seat, &player.name).into(),
        score: player.score as i32,
        place: player.place as i32,
        me: Some(player.seat) == me,
        away: !player.present,
        removable: screen.get_is_host() && Some(player.seat) != me && !player.computer,
    })));
    // In a crowd, no one among those without a point has a better claim to a step.
    let scorers = view.players.iter().filter(|player| player.score > 0).count();
    screen.set_steps(if scorers > 0 && view.players.len() <= 3 { view.players.len() } else { scorers.min(3) } as i32);
    screen.set_points(me.and_then(|seat| view.standing(seat)).map_or(0, |player| player.score as i32));
    screen.set_can_start(view.players.iter().any(|player| !player.computer));
}

pub fn clock(screen: &VersusView<'_>, phase: Phase, left: Duration) {
    let seconds = whole_seconds_left(left);
    let urgency = if phase == Phase::Race { Urgency::at(seconds) } else { Urgency::Calm };
    screen.set_seconds(seconds as i32);
    screen.set_red(urgency >= Urgency::Red);
    screen.set_large(urgency == Urgency::RedAndLarge);
}

/// A player cheers their own win; a presenter, anyone's.
pub fn is_worth_cheering(view: &View, me: Option<Seat>) -> bool {
    let cheered = |seat| me.is_none_or(|me| me == seat);
    match view.phase {
        Phase::Reveal => {
            view.played.last().and_then(|played| played.winner.as_ref()).is_some_and(|win| cheered(win.seat))
        }
        Phase::Podium => view.players.iter().any(|player| player.leads() && cheered(player.seat)),
        _ => false,
    }
}

fn name(seat: Seat, name: &Name) -> Message {
    if seat == COMPUTER { msg!("computer") } else { show::name(name) }
}

fn winner(played: &Played) -> Message {
    played.winner.as_ref().map_or_else(|| msg!("versus-nobody"), |win| name(win.seat, &win.name))
}

fn hand(played: &Played) -> VersusHand {
    let text = played.winner.as_ref().map_or(&played.solution, |win| &win.answer);
    VersusHand { expression: show::expression(text), winner: winner(played).into() }
}

fn round_headline(played: &Played, me: Option<Seat>) -> Message {
    let seconds = played.time.as_secs_f64();
    match &played.winner {
        None => msg!("versus-nobody-got-it"),
        Some(win) if Some(win.seat) == me => {
            msg!("versus-you-take-round", seconds = format!("{seconds:.1}"))
        }
        Some(_) => msg!("versus-takes-round", name = winner(played), seconds = format!("{seconds:.1}")),
    }
}

fn match_headline(view: &View, me: Option<Seat>) -> Message {
    match Vec::from_iter(view.players.iter().filter(|player| player.leads())).as_slice() {
        [] => msg!("versus-no-winner"),
        [winner] if Some(winner.seat) == me => msg!("you-win"),
        [winner] => msg!("versus-wins", name = name(winner.seat, &winner.name)),
        _ => msg!("versus-draw"),
    }
}

pub fn qr_image(QrCode(rows): &QrCode) -> Image {
    let side = rows.len() + 2 * QR_MARGIN;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(side as u32, side as u32);
    for (index, pixel) in pixels.make_mut_slice().iter_mut().enumerate() {
        let [y, x] = [index / side, index % side].map(|place| place.wrapping_sub(QR_MARGIN));
        let shade = if rows.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#') { 0 } else { 255 };
        *pixel = Rgb8Pixel::new(shade, shade, shade);
    }
    Image::from_rgb8(pixels)
}
