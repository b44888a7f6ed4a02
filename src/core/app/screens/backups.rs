//! Back up and restore: all the records to a file, and from one. Either goes on while the adult is elsewhere.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Brings, Context, Reply, Task};
use crate::i18n::msg;
use crate::play::{Note, Tone};
use crate::records::Moment;

const WORK: &str = "work";
const DIALOG: &str = "dialog";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Edit { folder: String, file: String },
    PickFolder,
    PickFile,
    BackUp,
    Restore,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// Where a backup goes.
    pub folder: String,
    pub backed_up: Note,
    /// What is restored.
    pub file: String,
    pub restored: Note,
    pub is_busy: bool,
    pub automatic_folder: String,
}

#[derive(Default)]
pub(super) struct Backups {
    view: View,
    is_picking_folder: bool,
}

impl Screen for Backups {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        if self.view.folder.is_empty() {
            self.view.folder = context.options.documents_folder.clone();
        }
        // Yesterday's "Backed up" must not pass for today's.
        if !context.is_waiting(WORK) {
            (self.view.backed_up, self.view.restored) = Default::default();
        }
        if let Brings::File(path) = brings {
            self.view.file = path;
        }
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        let view = &mut self.view;
        match input {
            Input::Edit { folder, file } => (view.folder, view.file) = (folder, file),
            Input::PickFolder | Input::PickFile => {
                self.is_picking_folder = matches!(input, Input::PickFolder);
                context.ask(DIALOG, if self.is_picking_folder { Task::PickFolder } else { Task::PickFile });
            }
            Input::BackUp | Input::Restore if context.is_waiting(WORK) => {}
            Input::BackUp => {
                view.backed_up = Note::plain(msg!("backups-saving"));
                context.ask(WORK, Task::BackUp { path: view.folder.clone() });
            }
            Input::Restore if view.file.trim().is_empty() => view.restored = Note::plain(msg!("backups-choose-first")),
            Input::Restore => {
                view.restored = Note::plain(msg!("backups-restoring"));
                context.ask(WORK, Task::Restore { path: view.file.clone() });
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        let view = &mut self.view;
        match reply {
            Reply::Picked(Some(folder)) if self.is_picking_folder => view.folder = folder,
            Reply::Picked(Some(file)) => view.file = file,
            Reply::BackedUp(Ok((path, holds))) => {
                let detail = msg!("backups-saved-detail", holds, path);
                view.backed_up = Note::new(Tone::Good, msg!("backups-saved"), detail);
            }
            Reply::BackedUp(Err(cause)) => {
                view.backed_up = Note::new(Tone::Bad, msg!("backups-not-saved"), cause.sentence())
            }
            Reply::Restored(outcome) => {
                view.restored = match outcome {
                    Ok(added) => Note::new(Tone::Good, msg!("backups-restored"), added),
                    Err(cause) => Note::new(Tone::Bad, msg!("backups-not-restored"), cause.sentence()),
                };
                context.ask("load", Task::Load(context.records.cursor()));
            }
            _ => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        if self.view.restored.tone == Tone::Good {
            context.records.replace_provisional_player();
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let automatic_folder = context.options.backups_folder.clone();
        View { is_busy: context.is_waiting(WORK), automatic_folder, ..self.view.clone() }
    }
}
