//! A class to open a room for.

use math24::store::player_db::PlayerDb;
use math24_core::records::{Class, ClassId, ClassMember, PupilId};

use crate::player_db::Playing;

/// Its ID is its name. Its pupils are numbered from `01`, and each one's ID is that number.
pub fn store_class(player_db: &PlayerDb, name: &str, pupils: &[&str]) -> Class {
    let id = ClassId(name.into());
    player_db.edit(|records| {
        records.name_class(&id, name);
        for (pupil, place) in pupils.iter().zip(0..) {
            let (number, name) = (format!("{:02}", place + 1), pupil.parse().unwrap());
            records.set_pupil(&id, &ClassMember { id: PupilId(number.clone()), number, name, place });
        }
    });
    player_db.loaded().class(&id).unwrap()
}
