//! Work that takes seconds, on threads of its own so that the game goes on meanwhile.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

use super::{Addressed, RaceReply, Reply, RequestId};
use crate::library::SaveError;

/// One job of each kind runs at a time, and a new one takes the place of the old.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Standings,
    Verdict,
    /// The player is waiting for it, and is told how far it has come.
    Asked,
    LeagueLook,
    LeagueTask,
}

#[derive(Default)]
pub(super) struct Jobs {
    /// Without threads, a job is done by the time that it has been started.
    pub(super) has_threads: bool,
    running: BTreeMap<Kind, Job>,
    done: Vec<Addressed>,
}

struct Job {
    request: Option<RequestId>,
    thread: JoinHandle<Reply>,
    percent: Arc<AtomicU8>,
    told: u8,
}

/// Takes the share that is done, and returns whether the result is still wanted.
pub(super) type Progress<'a> = &'a mut dyn FnMut(f64) -> bool;

impl Jobs {
    pub(super) fn start(
        &mut self,
        kind: Kind,
        request: Option<RequestId>,
        work: impl FnOnce(Progress<'_>) -> Result<Reply, SaveError> + Send + 'static,
    ) {
        let percent = Arc::new(AtomicU8::new(0));
        let meter: Weak<_> = Arc::downgrade(&percent);
        let work = move || {
            let mut progress = |share: f64| {
                meter
                    .upgrade()
                    .inspect(|it| it.store((share * 100.0) as u8, Ordering::Relaxed))
                    .is_some()
            };
            work(&mut progress).unwrap_or_else(Reply::Failed)
        };
        match self.has_threads {
            true => {
                _ = self.running.insert(
                    kind,
                    Job {
                        request,
                        thread: thread::spawn(work),
                        percent,
                        told: 0,
                    },
                )
            }
            false => self.done.push((request, work())),
        }
    }

    /// Its thread ends when it next reports progress, or else when it is done. Only a league's task writes to a save, and that is safe to
    /// cut short.
    pub(super) fn stop(&mut self, kind: Kind) {
        self.running.remove(&kind);
    }

    pub(super) fn stop_all(&mut self) {
        self.running.clear();
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub(super) fn news(&mut self) -> Vec<Addressed> {
        for (_, job) in self.running.extract_if(.., |_, it| it.thread.is_finished()) {
            self.done.push((
                job.request,
                job.thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            ));
        }
        if let Some(job) = self.running.get_mut(&Kind::Asked) {
            let percent = job.percent.load(Ordering::Relaxed);
            if std::mem::replace(&mut job.told, percent) != percent {
                self.done
                    .push((None, Reply::Race(RaceReply::Progress(percent))));
            }
        }
        std::mem::take(&mut self.done)
    }
}
