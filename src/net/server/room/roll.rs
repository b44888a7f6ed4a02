//! The class that a room is for: the name that each pupil plays under, and whose rows are whose.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;

use super::{Room, State, lock};
use crate::records::class::spelling;
use crate::records::{Class, ClassMember, MatchReport, Name};
use crate::store::player_db::PlayerDb;

pub(super) struct Roll {
    class: Class,
    /// One for each pupil, in the list's order. No two are spelt alike.
    seat_names: Vec<Name>,
}

/// What a pupil picks her name from. A room for no class has none.
#[derive(Default, Serialize)]
pub(in crate::net::server) struct NameList {
    class: Option<String>,
    names: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: Name,
    number: String,
    taken: bool,
}

impl Roll {
    /// Namesakes are told apart by their numbers, or else by counting.
    fn of(class: Class) -> Roll {
        let spelt = Vec::from_iter(class.pupils.iter().map(|pupil| spelling(pupil.name.as_str())));
        let mut used: HashSet<String> = spelt.iter().cloned().collect();
        let mut seat_names = Vec::new();
        for (pupil, own) in class.pupils.iter().zip(&spelt) {
            let has_namesake = spelt.iter().filter(|other| *other == own).count() > 1;
            let marks = [pupil.number.clone()].into_iter().chain((1..u32::MAX).map(|count| count.to_string()));
            let mut marked = marks.filter_map(|mark| with_mark(&pupil.name, &mark));
            let marked = has_namesake.then(|| marked.find(|name| used.insert(spelling(name.as_str())))).flatten();
            seat_names.push(marked.unwrap_or_else(|| pupil.name.clone()));
        }
        Roll { class, seat_names }
    }

    fn pupils(&self) -> impl Iterator<Item = (&ClassMember, &Name)> {
        self.class.pupils.iter().zip(&self.seat_names)
    }

    fn find(&self, typed: &Name) -> Option<(&ClassMember, &Name)> {
        let spelt = spelling(typed.as_str());
        self.pupils().find(|(_, name)| spelling(name.as_str()) == spelt).or_else(|| {
            let found = self.class.find(typed.as_str())?;
            self.pupils().find(|(pupil, _)| pupil.id == found.id)
        })
    }

    /// Ties the rows to their pupils, and has the next save make the matches sittings of the class.
    pub fn claim(&self, reports: &mut [MatchReport], player_db: &PlayerDb) {
        for report in reports {
            for row in report.rounds.iter_mut().flat_map(|round| &mut round.rows) {
                row.pupil = self.pupils().find(|(_, name)| **name == row.player).map(|(pupil, _)| pupil.id.clone());
            }
            player_db.save_with_next_rounds(self.class.id.sitting(report));
        }
    }
}

/// The name gives way where both don't fit.
fn with_mark(name: &Name, mark: &str) -> Option<Name> {
    let room = Name::MAX_CHARS.checked_sub(mark.chars().count() + 1)?;
    format!("{} {mark}", String::from_iter(name.as_str().chars().take(room))).parse().ok()
}

impl State {
    /// Each guest who holds a seat, present or away: their token and their name.
    pub(super) fn seat_holders(&self) -> impl Iterator<Item = (&String, &Name)> {
        let guests = self.members.iter().filter(|(_, pass)| !pass.has_left && !pass.member.host);
        guests.filter_map(|(token, pass)| Some((token, &self.game.player(pass.member.seat?)?.name)))
    }
}

impl Room {
    pub fn set_class(&self, class: Class) {
        self.roll.get_or_init(|| Arc::new(Roll::of(class)));
    }

    pub fn name_list(&self) -> NameList {
        let Some(roll) = self.roll.get() else { return NameList::default() };
        let state = lock(&self.state);
        let taken: HashSet<&str> = state.seat_holders().map(|(_, name)| name.as_str()).collect();
        let names = roll.pupils().map(|(pupil, name)| Listed {
            name: name.clone(),
            number: pupil.number.clone(),
            taken: taken.contains(name.as_str()),
        });
        NameList { class: Some(roll.class.name.clone()), names: names.collect() }
    }

    /// In a class, a pupil's is the one on the list, and spaces make no other name for a visitor either.
    pub fn seat_name(&self, typed: Name) -> Name {
        let Some(roll) = self.roll.get() else { return typed };
        if let Some((_, name)) = roll.find(&typed) {
            return name.clone();
        }
        let (state, spelt) = (lock(&self.state), spelling(typed.as_str()));
        let mut seated = state.seat_holders().map(|(_, name)| name);
        let seated = seated.find(|name| spelling(name.as_str()) == spelt).cloned();
        seated.unwrap_or(typed)
    }
}
