//! A match as it is put on the screen.

use std::time::Duration;

use serde::Serialize;

use super::{Choice, Contender, PlayerRow, PodiumStep, choices, standings};
use crate::i18n::{Message, Say, msg};
use crate::math::Target;
use crate::play::typing::DraftView;
use crate::play::versus::{DealtHand, MatchView, Member, MyHand, Phase, Played, Seat};
use crate::play::{CardFace, TableView, TimeLeft, display, number};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scene {
    pub phase: Phase,
    pub me: Member,
    /// Against the computer, with no room.
    pub is_alone: bool,
    pub is_self_paced: bool,
    pub is_paused: bool,
    pub waits_for_host: bool,
    pub can_start: bool,
    pub asks_before_closing: bool,
    /// How many guests are kept out.
    pub removed: usize,
    /// In the lobby.
    pub choices: Vec<Choice>,
    pub players: Vec<PlayerRow>,
    pub podium: Vec<PodiumStep>,

    pub clock: TimeLeft,
    /// Only a race's clock turns red.
    pub clock_warns: bool,
    /// Beside the clock: which hand it is, and one's own points or how many are done.
    pub round: Message,
    pub standing: Message,
    /// It changes when the cards are to be laid out anew.
    pub step: u32,
    /// While there are none, `backs` cards lie face down.
    pub cards: Vec<CardFace>,
    pub backs: usize,
    /// The line under the cards.
    pub task: Message,
    pub takes_answers: bool,
    /// While it takes answers: the cards as this player has merged them, and what she has typed.
    pub table: Option<TableView>,
    pub draft: DraftView,
    /// How many of + − × ÷ may be used.
    pub signs: usize,
    /// On this hand. The answer box is emptied with each new way, and with each step.
    pub ways_found: usize,
    pub points_earned: u32,
    /// Of the whole class, from 0 to 1, and in words.
    pub progress: f32,
    pub tally: Message,
    /// How the round or the match went.
    pub headline: Message,
    /// In a reveal, the hand's; on the podium, one for each hand.
    pub solutions: Vec<Solution>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solution {
    pub equation: String,
    /// Who found it, or how many did.
    pub remark: Message,
}

impl Scene {
    pub(super) fn of(contender: &Contender, now: Duration) -> Option<Scene> {
        let (state, me) = (contender.shown()?, contender.me);
        let (view, house, progress) = (&state.view, state.view.rules.house(), state.view.progress);
        let (headline, solutions) = match (view.phase, view.played.last()) {
            // These two are seen only by whoever has no hand in a self-paced race.
            (Phase::Race, _) if view.you.is_some() => (msg!("class-all-done"), Vec::new()),
            (Phase::Race, _) => (msg!("class-has-solved", count = progress.solved), Vec::new()),
            (Phase::Reveal, Some(played)) => (round_headline(view, played, me.seat), ways(view, played)),
            (Phase::Podium, _) => {
                (standings::headline(view, me.seat), view.played.iter().map(|played| solution(view, played)).collect())
            }
            _ => Default::default(),
        };
        let tally = msg!("class-done-of", done = progress.done, players = progress.players);
        let people = || view.players.iter().filter(|player| !player.computer);
        Some(Scene {
            phase: view.phase,
            me,
            is_alone: contender.is_alone(),
            is_self_paced: view.rules.self_paced,
            is_paused: view.paused,
            waits_for_host: view.waiting,
            can_start: people().next().is_some(),
            asks_before_closing: view.phase != Phase::Lobby || people().any(|player| Some(player.seat) != me.seat),
            removed: state.removed,
            choices: if view.phase == Phase::Lobby { choices::offered(view, contender.is_alone()) } else { Vec::new() },
            players: standings::rows(view, me),
            podium: standings::podium(view),
            clock: TimeLeft::new(contender.time_left(now), view.phase.length(view.rules).unwrap_or_default()),
            clock_warns: view.phase == Phase::Race,
            round: match me.seat {
                None if view.rules.self_paced => msg!("class-hand-count", count = view.rules.rounds),
                _ => msg!("versus-round", round = view.round(), rounds = view.rules.rounds),
            },
            standing: match (me.seat.and_then(|seat| view.standing(seat)), view.you) {
                (_, Some(you)) if view.rules.self_paced => msg!("class-you-solved", count = you.hands_solved),
                (Some(player), _) => msg!("versus-points", points = player.score),
                _ if view.phase == Phase::Race && !view.rules.is_race() && !view.rules.self_paced => tally.clone(),
                _ => msg!("versus-players", count = progress.players),
            },
            step: view.step,
            cards: view.table.map(cards).unwrap_or_default(),
            backs: house.size.get(),
            task: task(view, me.seat),
            takes_answers: view.phase == Phase::Race && me.seat.is_some() && view.table.is_some(),
            table: contender.hand().map(MyHand::table),
            draft: contender.hand().map(MyHand::draft).unwrap_or_default(),
            signs: house.rules.ops.allowed().len(),
            ways_found: view.you.map_or(0, |you| you.ways),
            points_earned: view.you.map_or(0, |you| you.points),
            progress: progress.solved as f32 / progress.of.max(1) as f32,
            tally,
            headline,
            solutions,
        })
    }
}

fn cards(DealtHand { cards, suits, rules, .. }: DealtHand) -> Vec<CardFace> {
    cards.iter().zip(suits.iter()).map(|(card, &suit)| CardFace::new(card.get(), suit, rules)).collect()
}

/// A player needs none for the usual game.
fn task(view: &MatchView, me: Option<Seat>) -> Message {
    match (view.phase, view.table) {
        _ if view.paused => msg!("class-paused"),
        (Phase::Countdown, _) => msg!("versus-get-ready"),
        (Phase::Race, Some(DealtHand { target, rules, .. }))
            if me.is_none() || view.rules.house.is_some() || target != Target::CLASSIC =>
        {
            Message::joined([msg!("make-target", target = target.get())].into_iter().chain(rules.phrases()))
        }
        _ => Message::default(),
    }
}

fn equation(answer: &str, played: &Played) -> String {
    format!("{} = {}", display::expression(answer), number(played.target))
}

fn ways(view: &MatchView, played: &Played) -> Vec<Solution> {
    if view.rules.is_race() || played.ways.is_empty() {
        return vec![Solution { remark: Message::default(), ..solution(view, played) }];
    }
    let found = played.ways.iter().map(|way| Solution {
        equation: equation(&way.answer, played),
        remark: msg!("class-found-by", count = way.count),
    });
    found.collect()
}

fn solution(view: &MatchView, played: &Played) -> Solution {
    let answer = played.winner.as_ref().map_or(&played.solution, |win| &win.answer);
    let remark = if view.rules.is_race() { winner(played) } else { solved_by(played) };
    Solution { equation: equation(answer, played), remark }
}

fn winner(played: &Played) -> Message {
    played.winner.as_ref().map_or_else(|| msg!("versus-nobody"), |win| standings::name(win.seat, &win.name))
}

fn solved_by(played: &Played) -> Message {
    msg!("class-solved-by", solved = played.solved, of = played.of)
}

fn round_headline(view: &MatchView, played: &Played, me: Option<Seat>) -> Message {
    let seconds = format!("{:.1}", played.time.as_secs_f64());
    match &played.winner {
        None => {
            Message::joined([msg!("versus-nobody-got-it")].into_iter().chain(played.technique.map(|it| it.message())))
        }
        Some(_) if !view.rules.is_race() => {
            let earned = played.yours.as_ref().map(|yours| msg!("class-you-earn", points = yours.points));
            let ways = (played.way_count > 1).then(|| msg!("class-ways", count = played.way_count));
            Message::joined(earned.into_iter().chain([solved_by(played)]).chain(ways))
        }
        Some(win) if Some(win.seat) == me => msg!("versus-you-take-round", seconds),
        Some(_) => msg!("versus-takes-round", name = winner(played), seconds),
    }
}
