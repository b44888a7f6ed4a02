//! The effects that await a reply, and who waits for each.

use std::mem;

use super::{Effect, EffectId, Page, Task};

/// Names what a screen asks for. It has one request under each name at a time, so it never hears a stale reply.
pub type Purpose = &'static str;

struct Request {
    id: EffectId,
    task: Task,
    asked_by: Option<(Page, Purpose)>,
    is_wanted: bool,
    /// A search can't be stopped, so the next waits for it. Quick clicks then pile up no work.
    next: Option<Task>,
}

#[derive(Default)]
pub struct Requests {
    open: Vec<Request>,
    last_id: EffectId,
    effects: Vec<Effect>,
}

impl Requests {
    /// For a task that has no reply.
    pub fn tell(&mut self, task: Task) -> EffectId {
        self.last_id.0 += 1;
        self.effects.push(Effect { id: self.last_id, task });
        self.last_id
    }

    /// Leaves any earlier request as it is.
    pub fn add(&mut self, asked_by: Option<(Page, Purpose)>, task: Task) {
        let id = self.tell(task.clone());
        self.open.push(Request { id, task, asked_by, is_wanted: true, next: None });
    }

    /// Takes the place of the page's earlier request for this purpose.
    pub fn replace(&mut self, page: Page, purpose: Purpose, task: Task) {
        self.cancel(page, purpose);
        let is_running = |it: &&mut Request| it.asked_by == Some((page, purpose)) && matches!(it.task, Task::Work(_));
        match self.open.iter_mut().find(is_running) {
            Some(running) => running.next = Some(task),
            None => self.add(Some((page, purpose)), task),
        }
    }

    /// Cancels all of the page's requests. Its next visit doesn't wait for a slow search of this one.
    pub fn forget(&mut self, page: Page) {
        for (_, purpose) in Vec::from_iter(self.open.iter().filter_map(|it| it.asked_by).filter(|by| by.0 == page)) {
            self.cancel(page, purpose);
        }
        for request in &mut self.open {
            request.asked_by.take_if(|by| by.0 == page);
        }
    }

    pub fn cancel(&mut self, page: Page, purpose: Purpose) {
        for mut request in mem::take(&mut self.open) {
            if request.asked_by == Some((page, purpose)) {
                (request.is_wanted, request.next) = (false, None);
                if !matches!(request.task, Task::Work(_) | Task::Save(_)) {
                    self.tell(Task::Cancel(request.id));
                    continue;
                }
            }
            self.open.push(request);
        }
    }

    pub fn is_waiting(&self, page: Page, purpose: Purpose) -> bool {
        self.open.iter().any(|it| it.asked_by == Some((page, purpose)) && (it.is_wanted || it.next.is_some()))
    }

    /// The page that still wants to hear of this effect.
    pub fn asker(&self, id: EffectId) -> Option<Page> {
        Some(self.open.iter().find(|request| request.id == id && request.is_wanted)?.asked_by?.0)
    }

    /// Gives the effect's task, and its [`Requests::asker`].
    pub fn finish(&mut self, id: EffectId) -> Option<(Task, Option<Page>)> {
        let asker = self.asker(id);
        let request = self.open.remove(self.open.iter().position(|request| request.id == id)?);
        if let Some(next) = request.next {
            self.add(request.asked_by, next);
        }
        Some((request.task, asker))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }
}
