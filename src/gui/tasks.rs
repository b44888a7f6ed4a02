//! Slow work runs on other threads, and its results come back to the window's.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;
type Handler = Rc<dyn Fn(Box<dyn Any + Send>)>;
/// A value for the handler with this number, or `None` when its mailbox is dropped.
type Letter = (u64, Option<Box<dyn Any + Send>>);

pub struct Tasks {
    post: mpsc::Sender<Letter>,
    inbox: mpsc::Receiver<Letter>,
    wake: Arc<dyn Fn() + Send + Sync>,
    handlers: RefCell<HashMap<u64, Handler>>,
    last_number: Cell<u64>,
    running: Rc<Cell<usize>>,
    queue: mpsc::Sender<Job>,
}

/// Sends values from any thread to a handler on the window's.
pub struct Mailbox<T> {
    number: u64,
    post: mpsc::Sender<Letter>,
    wake: Arc<dyn Fn() + Send + Sync>,
    values: PhantomData<fn(T)>,
}

impl<T> Mailbox<T> {
    fn post(&self, content: Option<Box<dyn Any + Send>>) {
        if self.post.send((self.number, content)).is_ok() {
            (self.wake)();
        }
    }
}

impl<T: Send + 'static> Mailbox<T> {
    pub fn send(&self, value: T) {
        self.post(Some(Box::new(value)));
    }
}

impl<T> Drop for Mailbox<T> {
    fn drop(&mut self) {
        self.post(None);
    }
}

/// Counts a job as running until its handler is dropped, even if the job panics.
struct Running(Rc<Cell<usize>>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.set(self.0.get() - 1);
    }
}

impl Tasks {
    /// `wake` must make the window's thread call [`Tasks::deliver`].
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Tasks {
        let (post, inbox) = mpsc::channel();
        let (queue, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || jobs.into_iter().for_each(|job| job()));
        let (handlers, last_number, running) = Default::default();
        Tasks { post, inbox, wake: Arc::new(wake), handlers, last_number, running, queue }
    }

    /// For a stream of values, such as progress or a server's messages.
    pub fn mailbox<T: Send + 'static>(&self, handle: impl Fn(T) + 'static) -> Mailbox<T> {
        let number = self.last_number.get() + 1;
        self.last_number.set(number);
        let handler: Handler = Rc::new(move |value| value.downcast().into_iter().for_each(|value| handle(*value)));
        self.handlers.borrow_mut().insert(number, handler);
        Mailbox { number, post: self.post.clone(), wake: Arc::clone(&self.wake), values: PhantomData }
    }

    /// Runs `work` on a thread of its own, then `done` on the window's.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static, done: impl FnOnce(T) + 'static) {
        thread::spawn(self.job(work, done));
    }

    /// Like [`Tasks::spawn`], but after all that was enqueued before, and [`Tasks::flush`] waits for it.
    pub fn enqueue<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        if let Err(mpsc::SendError(job)) = self.queue.send(self.job(work, done)) {
            thread::spawn(job);
        }
    }

    /// Like [`Tasks::spawn`], but it starts after all that was enqueued before, and holds up nothing that comes later.
    pub fn spawn_after_queue<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let job = self.job(work, done);
        self.enqueue(move || drop(thread::spawn(job)), drop);
    }

    fn job<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static, done: impl FnOnce(T) + 'static) -> Job {
        self.running.set(self.running.get() + 1);
        let pending = Cell::new(Some((done, Running(Rc::clone(&self.running)))));
        let mailbox = self.mailbox(move |value| {
            if let Some((done, _running)) = pending.take() {
                done(value);
            }
        });
        Box::new(move || mailbox.send(work()))
    }

    /// Hands over whatever has arrived.
    pub fn deliver(&self) {
        self.inbox.try_iter().for_each(|letter| self.open(letter));
    }

    fn open(&self, (number, content): Letter) {
        // A handler may start more work, so the table is not borrowed while it runs.
        let handler = self.handlers.borrow().get(&number).cloned();
        match (handler, content) {
            (Some(handler), Some(value)) => handler(value),
            _ => drop(self.handlers.borrow_mut().remove(&number)),
        }
    }

    /// Delivers until no job is running, for tests, which have no event loop.
    pub fn settle(&self) {
        self.deliver();
        while self.running.get() > 0
            && let Ok(letter) = self.inbox.recv()
        {
            self.open(letter);
        }
    }

    /// Waits for all that is enqueued, or for `patience` at most.
    pub fn flush(&self, patience: Duration) {
        let (reached, end) = mpsc::channel::<()>();
        if self.queue.send(Box::new(move || drop(reached))).is_ok() {
            let _ = end.recv_timeout(patience);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_slow_read_follows_the_earlier_saves_and_holds_up_no_later_one() {
        let (tasks, story) = (Tasks::new(|| ()), Arc::new(Mutex::new(Vec::new())));
        let teller = || {
            let story = Arc::clone(&story);
            move |event| story.lock().unwrap().push(event)
        };
        let (has_begun, beginning) = mpsc::channel();
        let (has_saved, saving) = mpsc::channel();
        let (first_save, read, second_save) = (teller(), teller(), teller());
        tasks.enqueue(move || first_save("saved"), drop);
        let slow_read = move || {
            read("read begins");
            has_begun.send(()).unwrap();
            // Only a read that blocks the queue waits this long.
            saving.recv_timeout(Duration::from_secs(60)).unwrap();
            read("read ends");
        };
        tasks.spawn_after_queue(slow_read, drop);
        beginning.recv().unwrap();
        tasks.enqueue(move || second_save("saved again"), move |()| has_saved.send(()).unwrap());
        tasks.settle();
        assert_eq!(*story.lock().unwrap(), ["saved", "read begins", "saved again", "read ends"]);
    }
}
