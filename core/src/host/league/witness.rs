//! Having the open game witnessed, once a minute, on a thread that nothing waits for.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use athanor_client::{LeagueError, Transfer};
use athanor_history::session::Clock;
use athanor_rules::units::{Millis, Timestamp};

use crate::host::{Host, Reply, Update};
use crate::library::{LeagueFiles, Save};

const EVERY: Millis = Millis::seconds(60);
/// How long a program that is ending gives its last head.
const LAST_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub(crate) enum Witnessed {
    Head(Result<(), LeagueError>),
    Transfers(Result<Vec<Transfer>, LeagueError>),
}

#[derive(Default)]
pub(in crate::host) struct Witness {
    last: Option<Timestamp>,
    threads: Vec<Receiver<Witnessed>>,
    /// That of the game which was closed last.
    parting: Option<Receiver<Witnessed>>,
}

impl Witness {
    pub(super) fn hurry(&mut self) {
        (self.last, self.threads) = (None, Vec::new());
    }

    /// Sends the head of a game that has been closed, or its last minute would go unwitnessed.
    pub(in crate::host) fn part(&mut self, files: LeagueFiles, save: Save) {
        *self = Self {
            parting: Some(send(files, save, None)),
            ..Self::default()
        };
    }

    pub(in crate::host) fn wait_for_parting(&mut self) {
        self.parting.take().map(|it| it.recv_timeout(LAST_WAIT));
    }
}

/// With a clock, it goes on to finish the transfers that a crash has left, and answers once more.
fn send(files: LeagueFiles, save: Save, clock: Option<Arc<dyn Clock>>) -> Receiver<Witnessed> {
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        let has_transfers = files.client().and_then(|it| it.witness(save.path()));
        let _ = sender.send(Witnessed::Head(has_transfers.clone().map(drop)));
        if let (Ok(true), Some(clock)) = (has_transfers, clock) {
            let _ = sender.send(Witnessed::Transfers(
                files
                    .client()
                    .and_then(|it| it.finish_transfers(save.path(), clock)),
            ));
        }
    });
    answers
}

impl Host {
    pub(in crate::host) fn keep_witnessed(&mut self) -> Vec<Reply> {
        let Some((game, files)) = self
            .game
            .as_ref()
            .filter(|it| it.is_in_a_league())
            .zip(self.library.league.as_ref())
        else {
            return Vec::new();
        };
        let (witness, now, mut news) = (&mut self.witness, self.clock.now(), Vec::new());
        witness.threads.retain(|it| {
            it.try_recv()
                .map(|it| news.push(Reply::Update(Update::Witnessed(it))))
                != Err(TryRecvError::Disconnected)
        });
        if witness
            .last
            .is_none_or(|it| now < it || now.since(it) >= EVERY)
            && game.session.backlog().is_none()
        {
            // A long deposit may still be on its way.
            let clock = witness.threads.is_empty().then(|| self.clock.clone());
            witness
                .threads
                .push(send(files.clone(), game.save.clone(), clock));
            witness.last = Some(now);
        }
        news
    }
}
