//! The names in a room, and its podium.

use serde::Serialize;

use crate::i18n::{Message, Say, msg};
use crate::play::versus::{COMPUTER, MatchView, Member, Phase, Seat, Standing};
use crate::records::Name;
use crate::sorting::Arrange;

/// With more, the points would single out those who have none.
const LEADERS_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayerRow {
    pub seat: Seat,
    pub name: Message,
    /// `None` where it is not for this member to see.
    pub score: Option<u32>,
    pub is_me: bool,
    pub is_away: bool,
    pub is_removable: bool,
}

/// A place on the podium, with all who share it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PodiumStep {
    pub place: u32,
    pub score: u32,
    pub names: Vec<Message>,
    /// Of the podium's width, from 0 to 1.
    pub share: f32,
}

/// In a class the names keep their places, and only the leaders' points and one's own are shown.
pub fn rows(view: &MatchView, me: Member) -> Vec<PlayerRow> {
    let has_scores = view.phase != Phase::Lobby && (view.rules.is_race() || !view.played.is_empty());
    let few_lead = view.players.iter().filter(|player| player.is_on_podium()).count() <= LEADERS_SHOWN;
    let mut rows = Vec::from_iter(view.players.iter().map(|player| {
        let is_me = Some(player.seat) == me.seat;
        let is_public = view.rules.is_race() || (few_lead && player.is_on_podium()) || is_me;
        PlayerRow {
            seat: player.seat,
            name: name(player.seat, &player.name),
            score: (has_scores && is_public && !player.late).then_some(player.score),
            is_me,
            is_away: !player.present,
            is_removable: me.host && !is_me && !player.computer,
        }
    }));
    if !view.rules.is_race() {
        rows.arrange_by(|row| row.seat);
    }
    rows
}

/// From left to right: second, first, third.
pub fn podium(view: &MatchView) -> Vec<PodiumStep> {
    let placed = Vec::from_iter(view.players.iter().filter(|player| player.is_on_podium()));
    let places = Vec::from_iter(placed.chunk_by(|a, b| a.place == b.place));
    // Each place has room for a few names, however many share another.
    let weight = |tied: &[&Standing]| tied.len() as f32 + 4.0;
    let total: f32 = places.iter().map(|tied| weight(tied)).sum();
    let mut steps = Vec::from_iter(places.into_iter().map(|tied| PodiumStep {
        place: tied[0].place,
        score: tied[0].score,
        names: tied.iter().map(|player| name(player.seat, &player.name)).collect(),
        share: weight(tied) / total,
    }));
    if steps.len() > 1 {
        steps.swap(0, 1);
    }
    steps
}

pub fn name(seat: Seat, name: &Name) -> Message {
    if seat == COMPUTER { msg!("computer") } else { name.message() }
}

pub fn headline(view: &MatchView, me: Option<Seat>) -> Message {
    match Vec::from_iter(view.players.iter().filter(|player| player.leads())).as_slice() {
        [] => msg!("versus-no-winner"),
        [winner] if Some(winner.seat) == me => msg!("you-win"),
        [winner] => msg!("versus-wins", name = name(winner.seat, &winner.name)),
        _ if view.rules.is_race() => msg!("versus-draw"),
        winners => msg!("class-joint-winners", count = winners.len().max(view.leaders)),
    }
}
