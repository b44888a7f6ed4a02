//! A match, put on the screen.

use slint::ModelRc;

use super::{hands, rules, standings};
use crate::gui::view::{CardFace, Clock, VersusHand, VersusHands, VersusQuestion, VersusStage, VersusView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};
use crate::i18n::{Message, Say, msg};
use crate::math::Target;
use crate::play::versus::{Phase, Played, Seat, Table, View, contender};
use crate::play::{Note, number};

pub fn all(app: &App, view: &contender::View, drawn: Option<&contender::View>) {
    let (screen, before) = (app.view::<VersusView>(), drawn.and_then(|drawn| Some(&drawn.state.as_ref()?.view)));
    let stage = view.state.as_ref().map(|state| state.view.phase);
    screen.set_note(show::told(&note(view)));
    screen.set_alone(view.is_alone);
    screen.set_is_host(view.me.host);
    screen.set_has_seat(view.me.seat.is_some());
    let clock = show::clock(view.clock);
    screen.set_clock(if stage == Some(Phase::Race) { clock } else { Clock { red: false, large: false, ..clock } });
    app.navigation.clock_runs.set(matches!(stage, Some(Phase::Countdown | Phase::Race | Phase::Reveal)));
    let Some(state) = &view.state else {
        screen.set_question(VersusQuestion::None);
        screen.set_answering(false);
        app.view::<VersusHands>().set_shown(false);
        return screen.set_stage(VersusStage::Menu);
    };
    screen.set_removed(state.removed as i32);
    if stage == Some(Phase::Lobby) {
        rules::show(&screen, &state.view, view.is_alone);
        hands::show(app, &state.view);
    }
    if before != Some(&state.view) {
        standings::show(&screen, &state.view, view.me);
        table(&screen, &state.view, before);
        phase(&screen, &state.view, view.me.seat);
    }
}

/// A room that a firewall shuts off looks like any that nobody has joined yet.
fn note(view: &contender::View) -> Note {
    #[cfg(feature = "net")]
    if let Some(room) = view.state.as_ref().map(|state| &state.view)
        && (view.me.host && !view.is_alone && room.phase == Phase::Lobby && view.note == Note::default())
        && room.players.iter().all(|player| player.computer || Some(player.seat) == view.me.seat)
    {
        return Note::plain(crate::net::firewall_advice());
    }
    view.note.clone()
}

fn table(screen: &VersusView<'_>, view: &View, before: Option<&View>) {
    let is_new_step = before.is_none_or(|before| before.step != view.step);
    let ways_found = |view: &View| view.you.map(|you| you.ways);
    if is_new_step || before.map(ways_found) != Some(ways_found(view)) {
        screen.set_answer("".into());
    }
    if is_new_step || before.is_some_and(|before| before.table != view.table) {
        screen.set_cards(view.table.map(cards).unwrap_or_default());
        screen.set_deal(screen.get_deal() + i32::from(view.phase == Phase::Race));
    }
    screen.set_backs(view.rules.house().size.get() as i32);
    screen.set_signs(view.rules.house().rules.ops.allowed().len() as i32);
    screen.set_earned(view.you.map_or(0, |you| you.points as i32));
}

fn cards(Table { cards, suits, rules, .. }: Table) -> ModelRc<CardFace> {
    show::model(cards.iter().zip(suits.iter()).map(|(card, &suit)| show::card_under(rules, card.get(), suit)))
}

fn phase(screen: &VersusView<'_>, view: &View, me: Option<Seat>) {
    let (stage, headline) = match (view.phase, view.played.last()) {
        (Phase::Lobby, _) => (VersusStage::Lobby, Message::default()),
        (Phase::Countdown, _) => (VersusStage::Countdown, Message::default()),
        (Phase::Race, _) => (VersusStage::Race, race_headline(view)),
        (Phase::Reveal, played) => {
            screen.set_ways(show::model(played.into_iter().flat_map(|played| ways(view, played))));
            (VersusStage::Reveal, played.map(|played| round_headline(view, played, me)).unwrap_or_default())
        }
        (Phase::Podium, _) => {
            screen.set_hands(show::model(view.played.iter().map(|played| hand(view, played))));
            (VersusStage::Podium, standings::headline(view, me))
        }
    };
    let progress = view.progress;
    let done = msg!("class-done-of", done = progress.done, players = progress.players);
    let standing = match (me.and_then(|seat| view.standing(seat)), view.you) {
        (_, Some(you)) if view.rules.own_pace => msg!("class-you-solved", count = you.hands_solved),
        (Some(player), _) => msg!("versus-points", points = player.score),
        (None, _) if view.phase == Phase::Race && !view.rules.is_race() && !view.rules.own_pace => done.clone(),
        (None, _) => msg!("versus-players", count = progress.players),
    };
    let round = match me {
        None if view.rules.own_pace => msg!("class-hand-count", count = view.rules.rounds),
        _ => msg!("versus-round", round = view.round(), rounds = view.rules.rounds),
    };
    screen.set_headline(headline.phrase());
    screen.set_round(round.phrase());
    screen.set_standing(standing.phrase());
    screen.set_task(task(view, me).phrase());
    screen.set_tally(done.phrase());
    screen.set_progress(progress.solved as f32 / progress.of.max(1) as f32);
    screen.set_own_pace(view.rules.own_pace);
    screen.set_paused(view.paused);
    screen.set_waiting(view.waiting);
    screen.set_answering(view.phase == Phase::Race && me.is_some() && view.table.is_some());
    screen.set_stage(stage);
}

/// The line under the cards. A player needs none for the usual game.
fn task(view: &View, me: Option<Seat>) -> Message {
    match (view.phase, view.table) {
        _ if view.paused => msg!("class-paused"),
        (Phase::Countdown, _) => msg!("versus-get-ready"),
        (Phase::Race, Some(Table { target, rules, .. }))
            if me.is_none() || view.rules.house.is_some() || target != Target::CLASSIC =>
        {
            show::joined([msg!("make-target", target = target.get())].into_iter().chain(rules.phrases()))
        }
        _ => Message::default(),
    }
}

/// For whoever has no hand in a race at own pace.
fn race_headline(view: &View) -> Message {
    match view.you {
        Some(_) => msg!("class-all-done"),
        None => msg!("class-has-solved", count = view.progress.solved),
    }
}

fn equation(text: &str, played: &Played) -> slint::SharedString {
    slint::format!("{} = {}", show::expression(text), number(played.target))
}

fn ways(view: &View, played: &Played) -> Vec<VersusHand> {
    if view.rules.is_race() || played.ways.is_empty() {
        return vec![VersusHand { remark: Default::default(), ..hand(view, played) }];
    }
    let found = played.ways.iter().map(|way| VersusHand {
        expression: equation(&way.answer, played),
        remark: msg!("class-found-by", count = way.count).phrase(),
    });
    found.collect()
}

fn hand(view: &View, played: &Played) -> VersusHand {
    let text = played.winner.as_ref().map_or(&played.solution, |win| &win.answer);
    let remark = if view.rules.is_race() { winner(played) } else { solved_by(played) };
    VersusHand { expression: equation(text, played), remark: remark.phrase() }
}

fn winner(played: &Played) -> Message {
    played.winner.as_ref().map_or_else(|| msg!("versus-nobody"), |win| standings::name(win.seat, &win.name))
}

fn solved_by(played: &Played) -> Message {
    msg!("class-solved-by", solved = played.solved, of = played.of)
}

fn round_headline(view: &View, played: &Played, me: Option<Seat>) -> Message {
    let seconds = format!("{:.1}", played.time.as_secs_f64());
    match &played.winner {
        None => show::joined([msg!("versus-nobody-got-it")].into_iter().chain(played.technique.map(|it| it.message()))),
        Some(_) if !view.rules.is_race() => {
            let earned = played.yours.as_ref().map(|yours| msg!("class-you-earn", points = yours.points));
            let ways = (played.way_count > 1).then(|| msg!("class-ways", count = played.way_count));
            show::joined(earned.into_iter().chain([solved_by(played)]).chain(ways))
        }
        Some(win) if Some(win.seat) == me => msg!("versus-you-take-round", seconds),
        Some(_) => msg!("versus-takes-round", name = winner(played), seconds),
    }
}
