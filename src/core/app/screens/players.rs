//! Players: picking, adding and editing.

use serde::{Deserialize, Serialize};

use super::name_box::typed_name;
use crate::app::screen::{Frame, Screen};
use crate::app::{Context, PlayerFace};
use crate::i18n::{Message, Say};
use crate::records::{Moment, Picture, Profile};

/// Each number is a place among [`View::players`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Pick(usize),
    Add,
    Edit(usize),
    /// The rest are for the player who is being added or edited.
    Name(String),
    Picture(Picture),
    Save,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub players: Vec<PlayerFace>,
    pub playing: Option<usize>,
    pub editor: Option<Editor>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Editor {
    pub name: String,
    pub picture: Picture,
    pub problem: Message,
    pub can_remove: bool,
}

#[derive(Default)]
pub(super) struct Players {
    /// With the player, unless one is being added.
    editing: Option<(Editor, Option<Profile>)>,
}

impl Screen for Players {
    type Input = Input;
    type View = View;

    fn act(&mut self, input: Input, context: &mut Context) {
        let listed = |place| context.records.roster().listed().nth(place).cloned();
        match (input, &mut self.editing) {
            (Input::Pick(place), None) => {
                if let Some(profile) = listed(place) {
                    context.switch_to(&profile.id);
                    context.go_back();
                }
            }
            (Input::Add, None) => {
                let picture = context.records.roster().rarest_picture();
                self.editing = Some((Editor { picture, ..Editor::default() }, None));
            }
            (Input::Edit(place), None) => self.editing = listed(place).map(|it| (editor(&it, context), Some(it))),
            (Input::Name(name), Some((editor, _))) => (editor.name, editor.problem) = (name, Message::default()),
            (Input::Picture(picture), Some((editor, _))) => editor.picture = picture,
            (Input::Save, Some((editor, edited))) => match save(editor, edited.as_ref(), context) {
                Ok(()) => self.editing = None,
                Err(problem) => editor.problem = problem,
            },
            (Input::Remove, Some((editor, Some(profile)))) if editor.can_remove => {
                context.records.set_removed(&profile.id, true);
                self.editing = None;
            }
            _ => {}
        }
    }

    fn back(&mut self, _: &mut Context) {
        self.editing = None;
    }

    fn view(&self, Context { records, .. }: &Context, _: Moment) -> View {
        View {
            players: records.roster().listed().map(PlayerFace::from).collect(),
            playing: records.roster().listed().position(|profile| profile == records.playing()),
            editor: self.editing.as_ref().map(|(editor, _)| editor.clone()),
        }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.editing.is_some(), ..Frame::default() }
    }
}

fn editor(profile: &Profile, context: &Context) -> Editor {
    let is_named = !profile.name.is_nameless();
    Editor {
        name: if is_named { profile.name.to_string() } else { String::new() },
        picture: profile.picture,
        problem: Message::default(),
        // A player is brought back by name.
        can_remove: is_named && profile != context.records.playing(),
    }
}

fn save(editor: &Editor, edited: Option<&Profile>, context: &mut Context) -> Result<(), Message> {
    let name = typed_name(&editor.name)?;
    if let Some(profile) = edited {
        let id = context.records.rename(&profile.id, name).map_err(|refusal| refusal.message())?;
        context.records.set_picture(&id, editor.picture);
    } else {
        let id = context.records.add_player(name, editor.picture).map_err(|refusal| refusal.message())?;
        context.switch_to(&id);
        context.go_back();
    }
    Ok(())
}
