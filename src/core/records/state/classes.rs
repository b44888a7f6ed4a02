//! Changing a teacher's classes, and the sets that she has printed.

use super::Records;
use crate::records::class::{part, spelling};
use crate::records::{Change, Class, ClassId, ClassMember, Fact, Key, ListChange, MarkedPapers, PrintedSet, PupilId};

impl Records {
    pub fn classes(&self) -> Vec<Class> {
        Class::all_in(&self.facts)
    }

    pub fn class(&self, id: &ClassId) -> Option<Class> {
        self.classes().into_iter().find(|class| class.id == *id)
    }

    /// It makes the class, if there is none with this ID.
    pub fn name_class(&mut self, id: &ClassId, name: &str) {
        self.set(id.key(part::NAME), Some(name.into()));
    }

    pub fn begin_term(&mut self, id: &ClassId) {
        self.set(id.key(part::TERM_BEGAN), Some(self.now_ms.to_string()));
    }

    pub fn set_pupil(&mut self, id: &ClassId, pupil: &ClassMember) {
        self.set(id.key(&format!("{}{}", part::PUPIL, pupil.id.0)), serde_json::to_string(pupil).ok());
    }

    /// It removes nobody. A renamed pupil keeps what she played under her old name.
    pub fn change_list(&mut self, id: &ClassId, change: &ListChange) {
        for pupil in &change.pupils {
            self.set_pupil(id, pupil);
        }
        for before in &change.renamed {
            self.join_spelling(id, before.name.as_str(), Some(&before.id));
        }
    }

    /// The reports of her matches stay as they are.
    pub fn remove_pupil(&mut self, id: &ClassId, pupil: &PupilId) {
        self.set(id.key(&format!("{}{}", part::PUPIL, pupil.0)), None);
    }

    /// `None` parts them again.
    pub fn join_spelling(&mut self, id: &ClassId, text: &str, pupil: Option<&PupilId>) {
        self.set(id.key(&format!("{}{}", part::SPELLING, spelling(text))), pupil.map(|pupil| pupil.0.clone()));
    }

    pub fn add_sitting(&mut self, id: &ClassId, report: &str) {
        self.set(id.key(&format!("{}{report}", part::SITTING)), Some("yes".into()));
    }

    /// They are one fact, so a crash leaves no paper half marked. Like any report, they are not held in memory.
    pub fn keep_marks(&mut self, id: &ClassId, papers: &mut MarkedPapers) {
        let (report, set_ms) = papers.revised(self.now_ms);
        let has_papers = report.rounds.iter().any(|round| !round.rows.is_empty());
        let value = serde_json::to_string(&report).ok().filter(|_| has_papers);
        if has_papers {
            self.add_sitting(id, &report.id)
        } else {
            self.remove_sitting(id, &report.id)
        }
        self.changes.push(Change::Fact(Fact { key: Key::match_round(&report.id, 1), value, set_ms }));
    }

    /// Its report stays.
    pub fn remove_sitting(&mut self, id: &ClassId, report: &str) {
        self.set(id.key(&format!("{}{report}", part::SITTING)), None);
    }

    /// The latest first.
    pub fn printed(&self) -> Vec<PrintedSet> {
        PrintedSet::all_in(&self.facts)
    }

    pub fn note_printed(&mut self, set: &PrintedSet) {
        self.set(set.key(), serde_json::to_string(set).ok());
    }
}
