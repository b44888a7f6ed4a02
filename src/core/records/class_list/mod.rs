//! A class's list, and what it changes in the class.

#[cfg(not(target_family = "wasm"))]
mod reading;

use super::class::{is_same_number, spelling};
use super::{Class, ClassMember, Name, PupilId};

/// Each pupil's number, which may be empty, and name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList(pub Vec<(String, Name)>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListChange {
    pub pupils: Vec<ClassMember>,
    /// As they were. Their numbers have other names now, and only the teacher can say that these are the same children.
    pub renamed: Vec<ClassMember>,
    pub missing: Vec<ClassMember>,
}

impl ClassList {
    /// A pupil stays who she was if her name does, or else her number. Namesakes whose numbers all change fit nobody.
    pub fn change(&self, class: &Class, mut new_id: impl FnMut() -> PupilId) -> ListChange {
        let mut change = ListChange { missing: class.pupils.clone(), ..ListChange::default() };
        let mut known = vec![None; self.0.len()];
        for (by_number, by_name) in [(true, true), (false, true), (true, false)] {
            let fits = |pupil: &ClassMember, line: usize| {
                let (number, name) = &self.0[line];
                (!by_number || is_same_number(&pupil.number, number))
                    && (!by_name || spelling(pupil.name.as_str()) == spelling(name.as_str()))
            };
            let open = Vec::from_iter((0..known.len()).filter(|&line| known[line].is_none()));
            for &line in &open {
                let places = (0..change.missing.len()).filter(|&place| fits(&change.missing[place], line));
                let [place] = Vec::from_iter(places)[..] else { continue };
                if open.iter().any(|&other| other != line && fits(&change.missing[place], other)) {
                    continue;
                }
                let pupil = change.missing.remove(place);
                known[line] = Some(pupil.id.clone());
                change.renamed.extend((!by_name).then_some(pupil));
            }
        }
        for (((number, name), known), place) in self.0.iter().cloned().zip(known).zip(0..) {
            change.pupils.push(ClassMember { id: known.unwrap_or_else(&mut new_id), number, name, place });
        }
        change
    }
}

impl ListChange {
    /// One whose name is on more lines than could be told apart.
    pub fn unclear_namesake(&self, class: &Class) -> Option<&ClassMember> {
        let new = self.pupils.iter().filter(|pupil| class.pupil(&pupil.id).is_none());
        let new_names = Vec::from_iter(new.map(|pupil| spelling(pupil.name.as_str())));
        self.missing.iter().find(|pupil| new_names.contains(&spelling(pupil.name.as_str())))
    }
}

/// A browser keeps no classes, and need not download their reader.
#[cfg(target_family = "wasm")]
impl ClassList {
    pub fn read(_: &str) -> Result<ClassList, crate::i18n::Message> {
        Err(crate::i18n::Message::default())
    }
}
