//! Carries out what the game asks for. Nothing here waits on the window's thread.

mod backups;
mod documents;
mod files;
#[cfg(feature = "net")]
mod listening;
#[cfg(feature = "net")]
mod network;
mod reading;

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use slint::ComponentHandle;

use super::App;
use super::tasks::Mailbox;
use super::view::Shell;
use super::wording::IntoPhrase;
use crate::app::{Action, Effect, EffectId, Reply, Task};
use crate::i18n::msg;
use crate::play::Note;
use crate::store::{Library, replies};

#[cfg(feature = "net")]
pub use listening::Listening;

/// For each effect that can be stopped, a value that stops it when it is dropped.
#[derive(Default)]
pub struct Running(RefCell<HashMap<EffectId, Box<dyn Any>>>);

impl App {
    pub(super) fn carry_out(self: &Rc<App>, Effect { id, task }: Effect) {
        match task {
            Task::Work(job) => {
                let worker = Arc::clone(&self.worker);
                self.spawn(id, move |library| worker.run(library, job));
            }
            // The first frame waits a moment for the queue, and so for the first load.
            Task::Load(None) => self.in_order(id, |library| replies::load(None, library)),
            Task::Load(cursor) => self.after_saves(id, |library| replies::load(cursor, library)),
            Task::Save(change) => self.in_order(id, move |library| replies::save(&change, library)),
            Task::History(player, places) => {
                self.after_saves(id, move |library| replies::history(&player, places, library))
            }
            Task::PickFile => self.pick(id, rfd::AsyncFileDialog::pick_file),
            Task::PickFolder => self.pick(id, rfd::AsyncFileDialog::pick_folder),
            Task::PickSavePath { name } => self.pick(id, move |dialog| {
                let extension = name.rsplit('.').next().unwrap_or_default();
                dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(&name).save_file()
            }),
            Task::Preview(worksheet, page) => {
                self.spawn(id, move |library| documents::preview(&worksheet, page, library))
            }
            Task::ReadText { path } => self.spawn(id, move |_| files::text(&path)),
            Task::ReadAnswers(request) => self.spawn(id, move |_| files::answers(&request)),
            Task::ReadList { source, house, choice } => self.read_list(id, source, house, choice),
            Task::SolveFile(request) => self.solve_file(id, request),
            Task::SaveDocument(document) => {
                let folder = self.options.documents_folder();
                self.spawn(id, move |library| {
                    Reply::DocumentSaved(documents::save(&document, &folder, library).map(Box::new))
                });
            }
            Task::Reports(places) => self.after_saves(id, |library| reading::reports(places, library)),
            Task::Report(wanted) => self.after_saves(id, |library| reading::report(wanted, library)),
            Task::Term { class, has_all_terms } => {
                self.after_saves(id, move |library| reading::term(&class, has_all_terms, library))
            }
            Task::BackUp { path } => {
                let (folder, today) = (self.options.documents_folder(), (self.options.clock)().today);
                self.in_order(id, move |library| Reply::BackedUp(backups::back_up(&path, &folder, today, library)));
            }
            Task::Restore { path } => {
                self.in_order(id, move |library| Reply::Restored(backups::restore(&path, library)))
            }
            Task::ReadLog(request) => {
                let path = self.options.home.app_log();
                self.after_saves(id, move |_| reading::log(request, &path));
            }
            #[cfg(feature = "net")]
            Task::Host { rules, name, class } => self.host(id, rules, name, class),
            #[cfg(feature = "net")]
            Task::Join { address, code, name, token } => self.join(id, address, code, &name, token),
            #[cfg(feature = "net")]
            Task::Send(request) => self.send(request),
            #[cfg(feature = "net")]
            Task::AllowSync(token) => self.allow_sync(token),
            #[cfg(feature = "net")]
            Task::Sync { address, token } => self.sync(id, address, &token),
            #[cfg(feature = "net")]
            Task::MakeCode { port } => self.make_code(id, port),
            #[cfg(not(feature = "net"))]
            Task::MakeCode { .. } => {}
            #[cfg(not(feature = "net"))]
            Task::Host { .. } | Task::Join { .. } | Task::Send(_) | Task::AllowSync(_) | Task::Sync { .. } => {}
            Task::FillScreen(fills) => self.ui.window().set_fullscreen(fills),
            Task::Cancel(id) => self.stop(id),
            Task::Log(entry) => self.tasks.enqueue(move || log::info!("{entry}"), drop),
            Task::Toast(message) => self.global::<Shell>().set_toast(message.phrase()),
            Task::Copy(text) => self.copy(&text),
            Task::Play(sound) => self.audio.play(sound),
            Task::Speak(speech) => {
                let app = Rc::clone(self);
                let ended = self.tasks.mailbox(move |had_voice| app.finish(id, Reply::Spoken { had_voice }));
                self.keep_running(id, self.audio.speak(speech, move |had_voice| ended.send(had_voice)));
            }
            Task::Cheer => self.ui.set_celebrating(true),
        }
    }

    pub(super) fn copy(&self, text: &str) {
        self.ui.invoke_copy(text.into());
        self.global::<Shell>().set_toast(msg!("copied").phrase());
    }

    /// On a thread of its own.
    fn spawn(self: &Rc<App>, id: EffectId, work: impl FnOnce(&Library) -> Reply + Send + 'static) {
        let (app, library) = (Rc::clone(self), Arc::clone(&self.library));
        self.tasks.spawn(move || work(&library), move |reply| app.finish(id, reply));
    }

    /// In the queue of saves. Closing the window waits for it.
    fn in_order(self: &Rc<App>, id: EffectId, work: impl FnOnce(&Library) -> Reply + Send + 'static) {
        self.tasks.enqueue(self.with_rescues(work), self.finish_after_rescues(id));
    }

    /// For a read: it sees the earlier saves, and however slow it is, it delays no later one.
    fn after_saves(self: &Rc<App>, id: EffectId, work: impl FnOnce(&Library) -> Reply + Send + 'static) {
        self.tasks.spawn_after_queue(self.with_rescues(work), self.finish_after_rescues(id));
    }

    /// Any use of the records may find their file damaged and rescue it, which the player must be told.
    fn with_rescues<F: FnOnce(&Library) -> Reply>(&self, work: F) -> impl FnOnce() -> (Reply, Vec<Note>) + use<F> {
        let library = Arc::clone(&self.library);
        move || {
            let reply = work(&library);
            let rescues = std::iter::from_fn(|| library.player_db().take_set_aside());
            (reply, rescues.map(|rescue| Note::warning(&rescue)).collect())
        }
    }

    fn finish_after_rescues(self: &Rc<App>, id: EffectId) -> impl FnOnce((Reply, Vec<Note>)) + use<> {
        let app = Rc::clone(self);
        move |(reply, rescues)| {
            for rescue in rescues {
                app.act(Action::Notice(rescue));
            }
            app.finish(id, reply);
        }
    }

    /// Takes the reports of an effect that goes on, from any thread.
    fn progress_of(self: &Rc<App>, id: EffectId) -> Mailbox<Reply> {
        let app = Rc::clone(self);
        self.tasks.mailbox(move |reply| app.act(Action::Progress(id, reply)))
    }

    /// The guard is dropped when the effect ends or is cancelled.
    fn keep_running(&self, id: EffectId, guard: impl Any) {
        self.running.0.borrow_mut().insert(id, Box::new(guard));
    }

    fn stop(&self, id: EffectId) {
        let guard = self.running.0.borrow_mut().remove(&id);
        drop(guard);
    }

    fn finish(self: &Rc<App>, id: EffectId, reply: Reply) {
        self.stop(id);
        self.act(Action::Done(id, reply));
    }
}
