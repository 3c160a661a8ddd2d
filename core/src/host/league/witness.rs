//! Having the open game witnessed, once a minute, on a thread that nothing waits for.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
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

/// The goods that arrived meanwhile, or why the head was not witnessed.
pub(crate) type Witnessed = Result<Vec<Transfer>, LeagueError>;

#[derive(Default)]
pub(in crate::host) struct Witness {
    last: Option<Timestamp>,
    answer: Option<Receiver<Witnessed>>,
    /// That of the game which was closed last.
    parting: Option<Receiver<Witnessed>>,
}

impl Witness {
    pub(super) fn hurry(&mut self) {
        (self.last, self.answer) = (None, None);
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

/// With a clock, it also finishes the transfers that a crash has left.
fn send(files: LeagueFiles, save: Save, clock: Option<Arc<dyn Clock>>) -> Receiver<Witnessed> {
    let (sender, answer) = mpsc::channel();
    thread::spawn(move || {
        sender.send(files.client().and_then(|client| {
            let has_transfers = client.witness(save.path())?;
            // Whatever cannot be finished now is tried again in a minute.
            Ok(clock
                .filter(|_| has_transfers)
                .and_then(|it| client.finish_transfers(save.path(), it).ok())
                .unwrap_or_default())
        }))
    });
    answer
}

impl Host {
    pub(in crate::host) fn keep_witnessed(&mut self) -> Option<Reply> {
        let (game, files) = self
            .game
            .as_ref()
            .filter(|it| it.is_in_a_league())
            .zip(self.library.league.as_ref())?;
        let (witness, now) = (&mut self.witness, self.clock.now());
        if let Some(answer) = &witness.answer {
            let witnessed = answer.try_recv().ok()?;
            witness.answer = None;
            return Some(Reply::Update(Update::Witnessed(witnessed)));
        }
        if witness
            .last
            .is_none_or(|it| now < it || now.since(it) >= EVERY)
            && game.session.backlog().is_none()
        {
            (witness.last, witness.answer) = (
                Some(now),
                Some(send(
                    files.clone(),
                    game.save.clone(),
                    Some(self.clock.clone()),
                )),
            );
        }
        None
    }
}
