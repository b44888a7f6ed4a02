//! A match, put on the screen.

use super::rules;
use crate::game::Name;
use crate::gui::view::{Clock, VersusHand, VersusPlayer, VersusStage, VersusView};
use crate::gui::{App, show};
use crate::play::versus::{COMPUTER, Member, Phase, Played, Seat, View, contender};
use crate::words::{Message, msg};

pub fn all(app: &App, view: &contender::View, drawn: Option<&contender::View>) {
    let (screen, before) = (app.view::<VersusView>(), drawn.and_then(|drawn| Some(&drawn.state.as_ref()?.view)));
    let stage = view.state.as_ref().map(|state| state.view.phase);
    screen.set_note((&view.note).into());
    screen.set_alone(view.is_alone);
    screen.set_is_host(view.me.host);
    screen.set_has_seat(view.me.seat.is_some());
    let clock = Clock::from(view.clock);
    screen.set_clock(if stage == Some(Phase::Race) { clock } else { Clock { red: false, large: false, ..clock } });
    app.clock_runs.set(matches!(stage, Some(Phase::Countdown | Phase::Race | Phase::Reveal)));
    let Some(state) = &view.state else { return screen.set_stage(VersusStage::Menu) };
    if before.is_none_or(|before| before.players != state.view.players) {
        players(&screen, &state.view, view.me);
    }
    if before.is_none_or(|before| before.step != state.view.step) {
        phase(&screen, &state.view, view.me.seat);
    }
}

/// What stays the same for a whole phase.
fn phase(screen: &VersusView<'_>, view: &View, me: Option<Seat>) {
    let stage = match view.phase {
        Phase::Lobby => VersusStage::Lobby,
        Phase::Countdown => VersusStage::Countdown,
        Phase::Race => VersusStage::Race,
        Phase::Reveal => VersusStage::Reveal,
        Phase::Podium => VersusStage::Podium,
    };
    rules::show(screen, view.rules);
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

fn players(screen: &VersusView<'_>, view: &View, Member { seat: me, host }: Member) {
    screen.set_players(show::model(view.players.iter().map(|player| VersusPlayer {
        seat: player.seat.0 as i32,
        name: name(player.seat, &player.name).into(),
        score: player.score as i32,
        place: player.place as i32,
        me: Some(player.seat) == me,
        away: !player.present,
        removable: host && Some(player.seat) != me && !player.computer,
    })));
    // In a crowd, no one among those without a point has a better claim to a step.
    let scorers = view.players.iter().filter(|player| player.score > 0).count();
    screen.set_steps(if scorers > 0 && view.players.len() <= 3 { view.players.len() } else { scorers.min(3) } as i32);
    screen.set_points(me.and_then(|seat| view.standing(seat)).map_or(0, |player| player.score as i32));
    screen.set_can_start(view.players.iter().any(|player| !player.computer));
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
