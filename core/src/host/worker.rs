//! A [`Host`] on a thread of its own, so that no screen waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use athanor_history::LogError;

use super::Host;
use super::protocol::{Addressed, Request, RequestId};

enum Order {
    Handle(RequestId, Request),
    /// Commit, signal that by dropping the sender, and then wait until the receiver is disconnected.
    Pause(Sender<()>, Receiver<()>),
}

pub(crate) struct Worker {
    orders: Sender<Order>,
    replies: Receiver<Addressed>,
    thread: JoinHandle<Result<(), LogError>>,
}

impl Worker {
    /// `wake` is called, on the worker's thread, whenever replies are waiting.
    pub(crate) fn spawn(mut host: Host, wake: impl Fn() + Send + 'static) -> Self {
        host.jobs.has_threads = true;
        let (orders, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let deliver = move |batch: Vec<Addressed>| {
            if !batch.is_empty() && batch.into_iter().all(|reply| outbox.send(reply).is_ok()) {
                wake();
            }
        };
        Self {
            orders,
            replies,
            thread: thread::spawn(move || serve(host, &inbox, deliver)),
        }
    }

    pub(crate) fn send(&self, id: RequestId, request: Request) {
        // If the thread is gone, `receive` says so.
        let _ = self.orders.send(Order::Handle(id, request));
    }

    /// An error means that there is no reply now, or that the thread has panicked.
    pub(crate) fn receive(&self) -> Result<Addressed, TryRecvError> {
        self.replies.try_recv()
    }

    /// Runs `action` while everything is committed and no lock is held.
    pub(crate) fn while_paused<T>(&self, action: impl FnOnce() -> T) -> T {
        let (paused, on_pause) = mpsc::channel();
        let (_resume, on_resume) = mpsc::channel();
        let _ = self.orders.send(Order::Pause(paused, on_resume));
        let _ = on_pause.recv();
        action()
    }

    /// Finishes the requests that were sent, and closes the game.
    pub(crate) fn stop(self) -> Result<(), LogError> {
        drop(self.orders);
        self.thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn serve(
    mut host: Host,
    inbox: &Receiver<Order>,
    deliver: impl Fn(Vec<Addressed>),
) -> Result<(), LogError> {
    loop {
        let order = match host.time_until_pump() {
            Some(rest) => inbox.recv_timeout(rest.into()),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        // One request often leads to the next, which should not wait.
        let is_idle = order.is_err();
        match order {
            Ok(Order::Handle(id, request)) => deliver(host.handle(id, request)),
            Ok(Order::Pause(paused, on_resume)) => {
                // Ticks that cannot be committed now are due again afterwards.
                let _ = host.commit_time();
                drop(paused);
                let _ = on_resume.recv();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return host.finish(),
        }
        deliver(host.pump());
        if is_idle {
            host.maintain();
        }
    }
}
