//! The names in a room, and its podium.

use super::show_in_place;
use crate::gui::show;
use crate::gui::view::{VersusPlayer, VersusStep, VersusView};
use crate::gui::wording::IntoPhrase;
use crate::i18n::{Message, msg};
use crate::play::versus::{COMPUTER, Member, Phase, Seat, View};
use crate::records::Name;

/// With more, the points would single out those who have none.
const LEADERS_SHOWN: usize = 5;

/// In a class the names keep their places, and only the leaders' points and one's own are shown.
pub fn show(screen: &VersusView<'_>, view: &View, Member { seat: me, host }: Member) {
    let mut players = Vec::from_iter(&view.players);
    if !view.rules.is_race() {
        players.sort_by_key(|player| player.seat);
    }
    let has_scores = view.phase != Phase::Lobby && (view.rules.is_race() || !view.played.is_empty());
    let few_lead = view.players.iter().filter(|player| player.is_on_podium()).count() <= LEADERS_SHOWN;
    let rows = players.into_iter().map(|player| {
        let is_me = Some(player.seat) == me;
        let is_public = view.rules.is_race() || (few_lead && player.is_on_podium()) || is_me;
        VersusPlayer {
            seat: player.seat.0 as i32,
            name: name(player.seat, &player.name).phrase(),
            score: show::label_if(has_scores && is_public && !player.late, player.score),
            me: is_me,
            away: !player.present,
            removable: host && !is_me && !player.computer,
        }
    });
    screen.set_players(show_in_place(screen.get_players(), rows.collect()));
    screen.set_steps(show::model(steps(view)));
    screen.set_can_start(view.players.iter().any(|player| !player.computer));
    screen.set_has_guests(
        view.phase != Phase::Lobby || view.players.iter().any(|it| !it.computer && Some(it.seat) != me),
    );
}

/// From left to right: second, first, third.
fn steps(view: &View) -> Vec<VersusStep> {
    let standing = Vec::from_iter(view.players.iter().filter(|player| player.is_on_podium()));
    let places = Vec::from_iter(standing.chunk_by(|a, b| a.place == b.place));
    // Each place has room for a few names, however many share another.
    let weight = |count: usize| count as f32 + 4.0;
    let total: f32 = places.iter().map(|tied| weight(tied.len())).sum();
    let mut steps = Vec::from_iter(places.into_iter().map(|tied| VersusStep {
        place: tied[0].place as i32,
        score: tied[0].score as i32,
        names: show::model(tied.iter().map(|player| name(player.seat, &player.name).phrase())),
        share: weight(tied.len()) / total,
    }));
    if steps.len() > 1 {
        steps.swap(0, 1);
    }
    steps
}

pub fn name(seat: Seat, name: &Name) -> Message {
    if seat == COMPUTER { msg!("computer") } else { show::name(name) }
}

pub fn headline(view: &View, me: Option<Seat>) -> Message {
    match Vec::from_iter(view.players.iter().filter(|player| player.leads())).as_slice() {
        [] => msg!("versus-no-winner"),
        [winner] if Some(winner.seat) == me => msg!("you-win"),
        [winner] => msg!("versus-wins", name = name(winner.seat, &winner.name)),
        _ if view.rules.is_race() => msg!("versus-draw"),
        winners => msg!("class-joint-winners", count = winners.len()),
    }
}
