//! Players, for adults: renaming, joining and parting, removing, bringing back and erasing.

use serde::{Deserialize, Serialize};

use super::name_box::typed_name;
use crate::app::screen::{Frame, Screen};
use crate::app::{Context, PlayerFace, Question};
use crate::i18n::{Message, Say, msg};
use crate::play::{Note, Tone};
use crate::records::{Erasure, Moment, Name, PlayerId, Profile, Records, Roster};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Open(PlayerId),
    /// These four are for the player who is open.
    Name(String),
    Rename,
    Part,
    Remove,
    BringBack(PlayerId),
    /// Shows a question, which `Confirm` answers.
    Ask(Step),
    Confirm,
}

/// What is only done after a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Join { other: PlayerId, into: PlayerId },
    Erase(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub listed: Vec<Row>,
    pub removed: Vec<Row>,
    /// For each listed player who has the name of an earlier one.
    pub namesakes: Vec<Namesake>,
    pub opened: Option<Opened>,
    pub question: Option<Question>,
    /// What came of the last step.
    pub outcome: Note,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Row {
    pub id: PlayerId,
    pub face: PlayerFace,
    pub rounds: u32,
    /// Since 1970. The look gives it in local time.
    pub last_played_ms: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Namesake {
    pub other: PlayerId,
    pub into: PlayerId,
    pub advice: Message,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Opened {
    pub player: Row,
    pub name: String,
    /// The listed players whom this one could be joined to.
    pub others: Vec<Row>,
    pub can_part: bool,
    pub can_remove: bool,
}

#[derive(Default)]
pub(super) struct RosterScreen {
    /// With the name as it is typed.
    opened: Option<(PlayerId, String)>,
    asked: Option<Step>,
    outcome: Note,
}

impl RosterScreen {
    /// Gives what to say, once the list is to be shown again.
    fn take(&mut self, input: Input, records: &mut Records) -> Result<Option<Message>, Message> {
        let opened = self.opened.as_ref().and_then(|(id, _)| find(records.roster(), id, false)).cloned();
        match (input, opened, &mut self.opened) {
            (Input::Open(id), ..) => {
                let typed = |name: &Name| if name.is_nameless() { String::new() } else { name.to_string() };
                self.opened = find(records.roster(), &id, false).map(|profile| (id, typed(&profile.name)));
            }
            (Input::Name(typed), _, Some((_, name))) => *name = typed,
            (Input::Rename, Some(profile), Some((_, typed))) => {
                let name = Some(typed_name(typed)?).filter(|name| !name.is_nameless());
                let name = name.ok_or_else(|| msg!("roster-name-needed"))?;
                records.rename(&profile.id, name.clone()).map_err(|refusal| refusal.message())?;
                return Ok(Some(msg!("roster-renamed", former = profile.label(), name = name.message())));
            }
            (Input::Part, Some(profile), _) if profile.ids.len() > 1 => {
                records.part(&profile.id);
                return Ok(Some(msg!("roster-parted")));
            }
            (Input::Remove, Some(profile), _) if !profile.id.is_provisional() => {
                records.set_removed(&profile.id, true);
                return Ok(Some(msg!("roster-was-removed", name = profile.label())));
            }
            (Input::BringBack(id), ..) => {
                let Some(name) = find(records.roster(), &id, true).map(Profile::label) else { return Ok(None) };
                records.set_removed(&id, false);
                return Ok(Some(msg!("roster-is-back", name)));
            }
            (Input::Ask(step), ..) => self.asked = step.question(records.roster()).map(|_| step),
            (Input::Confirm, ..) => return Ok(self.asked.take().and_then(|step| step.take(records))),
            _ => {}
        }
        Ok(None)
    }
}

impl Screen for RosterScreen {
    type Input = Input;
    type View = View;

    fn act(&mut self, input: Input, context: &mut Context) {
        self.outcome = match self.take(input, &mut context.records) {
            Ok(Some(done)) => {
                (self.opened, self.asked) = (None, None);
                Note::new(Tone::Good, Message::default(), done)
            }
            Ok(None) => Note::default(),
            Err(problem) => Note::new(Tone::Warning, Message::default(), problem),
        };
    }

    fn back(&mut self, _: &mut Context) {
        self.outcome = Note::default();
        if self.asked.take().is_none() {
            self.opened = None;
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let roster = context.records.roster();
        // Nothing is stored yet of a provisional player, so there is nothing to join or to remove.
        let stored = || roster.listed().filter(|profile| !profile.id.is_provisional());
        let opened = |(id, name): &(PlayerId, String)| {
            let profile = find(roster, id, false)?;
            let can_remove = !id.is_provisional();
            let others = stored().filter(|other| can_remove && other.id != *id);
            Some(Opened {
                player: row(profile),
                name: name.clone(),
                others: others.map(row).collect(),
                can_remove,
                can_part: profile.ids.len() > 1,
            })
        };
        let namesake = |other: &Profile| {
            let first = stored().find(|it| it.name.is_like(&other.name)).filter(|it| it.id != other.id)?;
            let advice = msg!("roster-namesakes", first = first.label(), other = other.label());
            Some(Namesake { other: other.id.clone(), into: first.id.clone(), advice })
        };
        View {
            listed: roster.listed().map(row).collect(),
            removed: roster.all().filter(|profile| profile.is_removed).map(row).collect(),
            namesakes: stored().filter_map(namesake).collect(),
            opened: self.opened.as_ref().and_then(opened),
            question: self.asked.as_ref().and_then(|step| step.question(roster)),
            outcome: self.outcome.clone(),
        }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.opened.is_some() || self.asked.is_some(), ..Frame::default() }
    }
}

impl Step {
    /// `None` if it can't be taken, as when a sync has changed the players meanwhile.
    fn question(&self, roster: &Roster) -> Option<Question> {
        Some(match self {
            Step::Join { other, into } => {
                let into = find(roster, into, false).filter(|into| into.id != *other)?.label();
                let other = find(roster, other, false)?.label();
                let title = msg!("roster-join-question", other, into = into.clone());
                Question { title, detail: msg!("roster-join-detail", into), yes: msg!("roster-join-yes") }
            }
            Step::Erase(id) => {
                let profile = find(roster, id, true)?;
                let title = msg!("roster-erase-question", name = profile.label());
                Question {
                    title,
                    detail: msg!("roster-erase-detail", count = profile.rounds),
                    yes: msg!("roster-erase-yes"),
                }
            }
        })
    }

    /// Says what was done.
    fn take(self, records: &mut Records) -> Option<Message> {
        self.question(records.roster())?;
        Some(match self {
            Step::Join { other, into } => {
                records.join(&other, &into);
                msg!("roster-joined", name = records.roster().of(&into)?.label())
            }
            Step::Erase(id) => {
                let profile = records.roster().of(&id)?.clone();
                records.erase(Erasure::Player(profile.ids.clone()));
                msg!("roster-erased", name = profile.label())
            }
        })
    }
}

fn find<'a>(roster: &'a Roster, id: &PlayerId, is_removed: bool) -> Option<&'a Profile> {
    roster.of(id).filter(|profile| profile.id == *id && profile.is_removed == is_removed)
}

fn row(profile: &Profile) -> Row {
    Row { id: profile.id.clone(), face: profile.into(), rounds: profile.rounds, last_played_ms: profile.last_played_ms }
}
