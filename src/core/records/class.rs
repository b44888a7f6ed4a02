//! A teacher's class: its list of pupils, and which matches and papers are its sittings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Facts, Key, Name, ReportRow};
use crate::math::narrow;
use crate::sorting::Arrange;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ClassId(pub String);

/// It stays when the pupil's name or number is corrected.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PupilId(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// Since 1970. Earlier sittings belong to earlier terms.
    pub term_began_ms: i64,
    /// In the order of the teacher's list.
    pub pupils: Vec<ClassMember>,
    /// Other names that pupils have gone by, as [`spelling`] gives them.
    pub spellings: BTreeMap<String, PupilId>,
    /// The IDs of their reports.
    pub sittings: Vec<String>,
}

/// The JSON form is stored, so its keys stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassMember {
    pub id: PupilId,
    /// As the teacher wrote it, so `007` stays. It may be empty.
    pub number: String,
    pub name: Name,
    /// In her list.
    pub place: u32,
}

/// What the keys of a class's facts end with. The last three have an ID or a spelling after them.
pub(super) mod part {
    pub const NAME: &str = "name";
    pub const TERM_BEGAN: &str = "term-began";
    pub const PUPIL: &str = "pupil/";
    pub const SPELLING: &str = "spelling/";
    pub const SITTING: &str = "sitting/";
}

impl ClassId {
    pub(super) fn key(&self, part: &str) -> Key {
        Key(format!("class/{}/{part}", self.0))
    }

    /// What `Records::add_sitting` states, for a room, which has no `Records`.
    pub fn sitting(&self, report: &super::MatchReport) -> super::Fact {
        let key = self.key(&format!("{}{}", part::SITTING, report.id));
        super::Fact { key, value: Some("yes".into()), set_ms: report.started_ms }
    }
}

impl Key {
    pub fn class(&self) -> Option<(ClassId, &str)> {
        let (id, part) = self.0.strip_prefix("class/")?.split_once('/')?;
        Some((ClassId(id.into()), part))
    }
}

/// Spaces, capitals and full-width letters make no other name.
pub fn spelling(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace()).map(narrow).flat_map(char::to_lowercase).collect()
}

/// A spreadsheet drops the zeros of 007. Having no number is not sharing one.
pub(super) fn is_same_number(one: &str, other: &str) -> bool {
    !one.is_empty()
        && !other.is_empty()
        && spelling(one).trim_start_matches('0') == spelling(other).trim_start_matches('0')
}

impl Class {
    /// By name.
    pub(super) fn all_in(facts: &Facts) -> Vec<Class> {
        let mut classes = BTreeMap::<ClassId, Class>::new();
        for fact in facts.iter() {
            let Some(((id, part), value)) = fact.key.class().zip(fact.value.as_ref()) else { continue };
            let class = classes.entry(id.clone()).or_insert_with(|| Class { id, ..Class::default() });
            if part == part::NAME {
                class.name.clone_from(value);
            } else if part == part::TERM_BEGAN {
                class.term_began_ms = value.parse().unwrap_or(0);
            } else if part.starts_with(part::PUPIL) {
                class.pupils.extend(serde_json::from_str::<ClassMember>(value));
            } else if let Some(spelling) = part.strip_prefix(part::SPELLING) {
                class.spellings.insert(spelling.into(), PupilId(value.clone()));
            } else if let Some(report) = part.strip_prefix(part::SITTING) {
                class.sittings.push(report.into());
            }
        }
        let mut classes = Vec::from_iter(classes.into_values().filter(|class| !class.name.is_empty()));
        classes.iter_mut().for_each(|class| class.pupils.arrange_by(|pupil| pupil.place));
        classes.arrange_by(|class| class.name.clone());
        classes
    }

    pub fn pupil(&self, id: &PupilId) -> Option<&ClassMember> {
        self.pupils.iter().find(|pupil| pupil.id == *id)
    }

    /// By name, joined spelling or number. What fits two pupils finds neither.
    pub fn find(&self, text: &str) -> Option<&ClassMember> {
        let wanted = Some(spelling(text)).filter(|wanted| !wanted.is_empty())?;
        let only = |fits: &dyn Fn(&ClassMember) -> bool| {
            let mut fitting = self.pupils.iter().filter(|pupil| fits(pupil));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        only(&|pupil| spelling(pupil.name.as_str()) == wanted)
            .or_else(|| self.pupil(self.spellings.get(&wanted)?))
            .or_else(|| only(&|pupil| is_same_number(&pupil.number, &wanted)))
    }

    pub fn pupil_of(&self, row: &ReportRow) -> Option<&ClassMember> {
        match &row.pupil {
            Some(id) => self.pupil(id),
            None => self.find(row.player.as_str()),
        }
    }
}
