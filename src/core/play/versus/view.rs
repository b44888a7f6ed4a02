//! A match as one member may see it: it holds no solution of a hand in play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::played::{rules_text, target_number};
use super::{COMPUTER, COUNTDOWN, MatchRules, Played, REVEAL};
use crate::math::{self, Hand, Ranks, Suits, Target};
use crate::puzzle::{Puzzle, Verdict, check_under};
use crate::records::{Name, milliseconds};

/// The podium has so many places, each for all who share it.
const PODIUM_PLACES: u32 = 3;

/// Up to so many are a family or a few friends, who see each other in the lobby and in a race.
const SMALL_ROOM: usize = 8;
/// In a larger room a guest is sent so many players, and themselves.
const PLAYERS_SENT: usize = 6;

/// Names a player within one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Lobby,
    Countdown,
    Race,
    /// The last of `played` is shown, with the scores.
    Reveal,
    Podium,
}

impl Phase {
    /// How long it lasts, as far as the players know. `None` if it waits for the host.
    pub fn length(self, rules: MatchRules) -> Option<Duration> {
        match self {
            Phase::Countdown => Some(COUNTDOWN),
            Phase::Race => Some(rules.limit()),
            Phase::Reveal if !rules.wait => Some(REVEAL),
            Phase::Reveal | Phase::Lobby | Phase::Podium => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchView {
    pub rules: MatchRules,
    pub phase: Phase,
    /// Rises with each change of phase, and with each hand at own pace. Actions quote it, so that a late one can't
    /// hit the next round.
    pub step: u32,
    /// Until the phase ends by itself.
    #[serde(rename = "left_ms", with = "milliseconds")]
    pub left: Duration,
    /// The hand being solved or revealed.
    pub table: Option<DealtHand>,
    /// Best first. A guest has only a few of them: see [`MatchView::shown_to_guest`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Standing>,
    /// How many are in the match, and how many of them share the lead.
    #[serde(default)]
    pub entrants: usize,
    #[serde(default)]
    pub leaders: usize,
    pub played: Vec<Played>,
    pub(super) over: bool,
    pub paused: bool,
    /// The reveal lasts until the host goes on.
    pub waiting: bool,
    /// `None` for a member with no seat.
    pub you: Option<You>,
    pub progress: ClassProgress,
    pub list: Option<List>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtHand {
    pub cards: Ranks,
    pub suits: Suits,
    #[serde(deserialize_with = "target_number")]
    pub target: Target,
    #[serde(with = "rules_text")]
    pub rules: math::Rules,
}

impl DealtHand {
    pub fn check(self, answer: &str) -> Verdict {
        check_under(Hand::from(self.cards).numbers(), self.target, self.rules, answer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub name: Name,
    /// From the rounds that are over.
    pub score: u32,
    /// From 1. Equal scores share a place.
    pub place: u32,
    pub present: bool,
    pub computer: bool,
    /// The rounds that were over before this player came.
    pub missed: usize,
    /// Of the rounds that are over.
    pub solved: usize,
    /// Has solved the hand that everyone is working on.
    pub done: bool,
    /// Came after the last round.
    pub late: bool,
}

/// How one's own race is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct You {
    /// These three are of the hand on the table.
    pub solved: bool,
    pub points: u32,
    pub ways: usize,
    /// Its number, from 1.
    pub hand: usize,
    pub hands_solved: usize,
    /// The race has nothing left to do.
    pub done: bool,
}

/// How the class as a whole is doing in a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassProgress {
    /// The people who are present (at own pace, also those who are away), and those of them who are done.
    pub players: usize,
    pub done: usize,
    /// The right answers so far, and how many there could be.
    pub solved: usize,
    pub of: usize,
}

/// The host's own hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    pub count: usize,
    /// Empty for a guest.
    pub hands: Vec<Puzzle>,
}

impl Standing {
    pub(super) fn new(seat: Seat, name: Name) -> Standing {
        let computer = seat == COMPUTER;
        Standing {
            seat,
            name,
            score: 0,
            place: 1,
            present: true,
            computer,
            missed: 0,
            solved: 0,
            done: false,
            late: false,
        }
    }

    /// Whether this player wins the match if it ends now. Nobody does without a point.
    pub fn leads(&self) -> bool {
        self.place == 1 && self.score > 0
    }

    pub fn is_on_podium(&self) -> bool {
        self.place <= PODIUM_PLACES && self.score > 0
    }
}

impl MatchView {
    pub fn with_players(self, players: Vec<Standing>) -> MatchView {
        MatchView { players, ..self }
    }

    /// The guest's own standing and a few leaders', with no word of who else is still working.
    pub fn shown_to_guest(&self, standings: &[Standing], me: Option<Seat>) -> Vec<Standing> {
        let is_small = standings.len() <= SMALL_ROOM;
        let is_open = self.phase == Phase::Lobby || (is_small && self.rules.is_race());
        let most = if is_small { SMALL_ROOM } else { PLAYERS_SENT };
        let shown = standings.iter().enumerate().filter_map(|(place, player)| match Some(player.seat) == me {
            true => Some(player.clone()),
            false => {
                (place < most && (is_open || player.is_on_podium())).then(|| Standing { done: false, ..player.clone() })
            }
        });
        shown.collect()
    }

    pub fn standing(&self, seat: Seat) -> Option<&Standing> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Whether no round is left to play.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The number of the round on the table, from 1.
    pub fn round(&self) -> usize {
        match self.you {
            Some(you) if self.phase == Phase::Race => you.hand,
            _ => self.played.len() + usize::from(matches!(self.phase, Phase::Countdown | Phase::Race)),
        }
    }

    /// A player cheers their own win; a presenter, anyone's.
    pub fn is_worth_cheering(&self, me: Option<Seat>) -> bool {
        let cheered = |seat| me.is_none_or(|me| me == seat);
        match (self.phase, self.played.last()) {
            (Phase::Reveal, Some(played)) => {
                played.yours.is_some() || played.winner.as_ref().is_some_and(|win| cheered(win.seat))
            }
            (Phase::Podium, _) => self.players.iter().any(|player| player.leads() && cheered(player.seat)),
            _ => false,
        }
    }
}
