//! Who is playing: a child picks a player, adds one, or changes her own picture. The rest is in [`super::roster`].

use serde::{Deserialize, Serialize};

use super::name_box::typed_name;
use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, PlayerFace, Route};
use crate::i18n::{Message, Say};
use crate::records::{Moment, Picture};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// A place among [`View::players`].
    Pick(usize),
    Add,
    /// Whoever is playing.
    Edit,
    /// The rest are for the player who is being added or edited.
    Name(String),
    Picture(Picture),
    Save,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub players: Vec<PlayerFace>,
    pub playing: Option<usize>,
    pub editor: Option<Editor>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Editor {
    pub is_new: bool,
    /// `None` for a player who has a name, which only an adult changes.
    pub name: Option<String>,
    pub picture: Picture,
    pub problem: Message,
}

#[derive(Default)]
pub(super) struct Players {
    editor: Option<Editor>,
    /// What the game was started with.
    brings: Brings,
}

impl Players {
    fn go_on(&self, context: &mut Context) {
        match self.brings {
            Brings::Puzzle(puzzle) => context.open(Route::against_the_clock(puzzle)),
            Brings::Link(puzzle) => context.open(Route::of_link(puzzle, context)),
            _ => context.go_back(),
        }
    }
}

impl Screen for Players {
    type Input = Input;
    type View = View;

    fn enter(&mut self, brings: Brings, _: &mut Context) {
        self.brings = brings;
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match (input, &mut self.editor) {
            (Input::Pick(place), None) => {
                let picked = context.records.roster().listed().nth(place).map(|profile| profile.id.clone());
                if let Some(id) = picked {
                    // Whoever stays keeps the language that the game was started in.
                    if id != context.records.playing().id {
                        context.switch_to(&id);
                    }
                    self.go_on(context);
                }
            }
            (Input::Add, None) => {
                let picture = context.records.roster().rarest_picture();
                self.editor = Some(Editor { is_new: true, name: Some(String::new()), picture, ..Editor::default() });
            }
            (Input::Edit, None) => {
                let playing = context.records.playing();
                let name = playing.name.is_nameless().then(String::new);
                self.editor = Some(Editor { name, picture: playing.picture, ..Editor::default() });
            }
            (Input::Name(typed), Some(Editor { name: Some(name), problem, .. })) => {
                (*name, *problem) = (typed, Message::default());
            }
            (Input::Picture(picture), Some(editor)) => editor.picture = picture,
            (Input::Save, Some(editor)) => match save(editor, context) {
                Ok(()) if editor.is_new => self.go_on(context),
                Ok(()) => self.editor = None,
                Err(problem) => editor.problem = problem,
            },
            _ => {}
        }
    }

    fn back(&mut self, _: &mut Context) {
        self.editor = None;
    }

    fn view(&self, Context { records, .. }: &Context, _: Moment) -> View {
        View {
            players: records.roster().listed().map(PlayerFace::from).collect(),
            playing: records.roster().listed().position(|profile| profile.id == records.playing().id),
            editor: self.editor.clone(),
        }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.editor.is_some(), ..Frame::default() }
    }
}

fn save(editor: &Editor, context: &mut Context) -> Result<(), Message> {
    let (name, records) = (typed_name(editor.name.as_deref().unwrap_or_default())?, &mut context.records);
    if editor.is_new {
        let id = records.add_player(name, editor.picture).map_err(|refusal| refusal.message())?;
        context.switch_to(&id);
        return Ok(());
    }
    let mut id = records.playing().id.clone();
    if records.playing().name.is_nameless() && !name.is_nameless() {
        id = records.rename(&id, name).map_err(|refusal| refusal.message())?;
    }
    records.set_picture(&id, editor.picture);
    Ok(())
}
