//! Everything that touches the disk for a window, behind requests and replies.

use std::path::PathBuf;
use std::sync::Arc;

use super::clock::Clock;
use super::live::{Outcome, Session};
use super::reel::{Reel, ReelReply, ReelRequest};
use super::saves::{Listing, Save, SaveError, Saves};
use crate::game::{Act, Command, Deed, Refusal, State};
use crate::log::{Log, LogError, LogErrorKind, Moment, Source};
use crate::pack::Pack;
use crate::units::{Millis, Seq};

const FIRST_SAVE: &str = "first";
/// Undoing a command older than this loses enough to ask first.
const OLD_COMMAND: Millis = Millis::seconds(60);
/// How often to look for other windows' commands, however long a tick is.
const LONGEST_REST: Millis = Millis::new(100);

#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// Opens the latest save, or starts the first.
    Continue,
    Open(Save),
    /// Opens the save that a command-line argument names, or watches it if it is a recording.
    Find(PathBuf),
    Create(String),
    Command(Command),
    /// Undoes, unless that should be asked about and is not the command that was `confirmed`.
    Undo {
        confirmed: Option<Seq>,
    },
    /// Closes the game, if one is open, and lists the saves.
    List,
    Rename(Save, String),
    Duplicate(Save, String),
    Delete(Save),
    /// Undoes every command after this event.
    UndoAfter(Seq),
    /// Opens a save or a recording for the viewer, beside any open game.
    Watch(PathBuf),
    Reel(ReelRequest),
    /// Opens a new save of this name, which goes on from a moment of a source.
    Fork(Save, Moment, String),
    /// Writes a recording of a save, up to an event if one is given.
    Export(Save, Option<Seq>, PathBuf),
    Import(PathBuf),
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Opened {
        save: Save,
        state: Box<State>,
        away: Millis,
    },
    /// The open game has changed.
    State(Box<State>),
    /// Why the open game cannot be saved, or `None` once it can again.
    Trouble(Option<LogError>),
    Done(Box<Outcome>),
    Refused(Refusal),
    AskBeforeUndo(Deed),
    /// The saves, and the one that the request made, if any.
    Listed(Vec<Listing>, Option<Save>),
    /// So many commands were undone.
    Undone(u64),
    /// A source is open for the viewer, and this is its state at the end.
    Watching(Save, Box<State>),
    Reel(ReelReply),
    Exported(PathBuf),
    Failed(SaveError),
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<LogError> for Reply {
    fn from(error: LogError) -> Self {
        Self::Failed(error.into())
    }
}

pub(crate) struct Host {
    saves: Saves,
    clock: Arc<dyn Clock>,
    frontend: String,
    session: Option<Session>,
    reel: Option<Reel>,
    reported_state: Option<State>,
    reported_trouble: Option<LogError>,
}

impl Host {
    pub(crate) fn new(saves: Saves, clock: Arc<dyn Clock>, frontend: &str) -> Self {
        let frontend = frontend.to_owned();
        Self {
            saves,
            clock,
            frontend,
            session: None,
            reel: None,
            reported_state: None,
            reported_trouble: None,
        }
    }

    /// The answer to a request, after the state that it led to.
    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        let answer = self
            .answer(request)
            .unwrap_or_else(|error| Some(Reply::Failed(error)));
        self.changed_state().into_iter().chain(answer).collect()
    }

    /// Lets time pass, and reports what changed.
    pub(crate) fn pump(&mut self) -> Vec<Reply> {
        let trouble = self
            .session
            .as_mut()
            .and_then(|session| session.pump().err());
        let news = (trouble != self.reported_trouble).then(|| Reply::Trouble(trouble.clone()));
        self.reported_trouble = trouble;
        self.changed_state().into_iter().chain(news).collect()
    }

    /// How long until [`Self::pump`] is next needed. With no game open, it is not.
    pub(super) fn rest(&self) -> Option<Millis> {
        let until_tick = self.session.as_ref()?.until_next_tick();
        let is_healthy = self.reported_trouble.is_none();
        Some(if is_healthy {
            until_tick.min(LONGEST_REST)
        } else {
            LONGEST_REST
        })
    }

    pub(crate) fn commit_time(&mut self) -> Result<(), LogError> {
        self.session.as_mut().map_or(Ok(()), Session::commit_time)
    }

    pub(crate) fn close(&mut self) -> Result<(), LogError> {
        self.reported_trouble = None;
        self.session.take().map_or(Ok(()), Session::close)
    }

    fn answer(&mut self, request: Request) -> Result<Option<Reply>, SaveError> {
        let reply = match request {
            Request::Command(command) => return Ok(self.command(&command, |_| None)),
            Request::Undo { confirmed } => {
                let unconfirmed =
                    |state: &State| weighty_deed(state).filter(|deed| Some(deed.seq) != confirmed);
                return Ok(self.command(&Command::Undo, |state| {
                    unconfirmed(state).map(Reply::AskBeforeUndo)
                }));
            }
            Request::Continue => self.open(self.latest_or_first()?)?,
            Request::Open(save) => self.open(save)?,
            Request::Find(name_or_path) => {
                let save = self.saves.find(&name_or_path)?;
                match Log::read(save.path()) {
                    Err(error) if *error.kind() == LogErrorKind::Recording => self.watch(save)?,
                    _ => self.open(save)?,
                }
            }
            Request::UndoAfter(last) => {
                let count = self
                    .session
                    .as_mut()
                    .map(|session| session.undo_after(last))
                    .transpose()?;
                return Ok(count.map(Reply::Undone));
            }
            Request::Watch(name_or_path) => self.watch(self.saves.find(&name_or_path)?)?,
            Request::Reel(request) => {
                let reply = self
                    .reel
                    .as_mut()
                    .map(|reel| reel.handle(request))
                    .transpose()?;
                return Ok(reply.map(Reply::Reel));
            }
            Request::Fork(source, moment, name) => {
                let save = self.saves.named(&name)?.vacant()?;
                Source::open(source.path())?.fork_to(moment, save.path())?;
                self.open(save)?
            }
            Request::Export(save, last, path) => {
                // If this fails, the recording merely lacks the last few ticks.
                let _ = self.commit_time();
                Source::open(save.path())?.export_to(last.map(Moment::Event), &path)?;
                Reply::Exported(std::path::absolute(&path).unwrap_or(path))
            }
            Request::Import(path) => {
                let source = Source::open(&path)?;
                let target = self.saves.vacant_like(&source.name())?;
                source.import_to(target.path())?;
                self.list(Some(target))?
            }
            Request::Create(name) => {
                let save = self.saves.named(&name)?.vacant()?;
                Session::create(save.path(), &Pack::classic(), &*self.clock)?;
                self.open(save)?
            }
            Request::List => self.list(None)?,
            Request::Rename(save, name) => {
                let target = self.saves.named(&name)?.vacant()?;
                save.rename(&target)?;
                if self.saves.last_played() == Some(save) {
                    self.saves.remember(&target);
                }
                self.list(Some(target))?
            }
            Request::Duplicate(save, name) => {
                let target = self.saves.named(&name)?.vacant()?;
                Log::read(save.path())?.copy_to(target.path())?;
                self.list(Some(target))?
            }
            Request::Delete(save) => {
                save.delete()?;
                self.list(None)?
            }
        };
        Ok(Some(reply))
    }

    fn command(
        &mut self,
        command: &Command,
        objection: impl FnOnce(&State) -> Option<Reply>,
    ) -> Option<Reply> {
        let guard = |state: &State| objection(state).map_or(Ok(()), Err);
        Some(
            self.session
                .as_mut()?
                .command_if(command, guard)
                .map_or_else(|reply| reply, |outcome| Reply::Done(Box::new(outcome))),
        )
    }

    fn latest_or_first(&self) -> Result<Save, SaveError> {
        if let Some(save) = self.saves.latest()? {
            return Ok(save);
        }
        let save = self.saves.named(FIRST_SAVE)?;
        match Session::create(save.path(), &Pack::classic(), &*self.clock) {
            // If it exists, another window has just made it.
            Err(error) if *error.kind() != LogErrorKind::Exists => Err(error.into()),
            _ => Ok(save),
        }
    }

    fn open(&mut self, save: Save) -> Result<Reply, SaveError> {
        self.leave();
        let mut session = Session::open(save.path(), self.clock.clone())?;
        let left_at = session.head().state().time();
        session.attend(&self.frontend)?;
        self.saves.remember(&save);

        let state = session.state();
        self.session = Some(session);
        self.reported_state = Some(state.clone());
        Ok(Reply::Opened {
            save,
            away: state.time() - left_at,
            state: Box::new(state),
        })
    }

    fn watch(&mut self, source: Save) -> Result<Reply, SaveError> {
        // If this fails, the viewer merely lacks the last few ticks.
        let _ = self.commit_time();
        let reel = self.reel.insert(Reel::open(source.path().to_owned())?);
        Ok(Reply::Watching(source, Box::new(reel.end().clone())))
    }

    fn list(&mut self, made: Option<Save>) -> Result<Reply, SaveError> {
        self.leave();
        Ok(Reply::Listed(self.saves.list()?, made))
    }

    /// A save that cannot be closed must not trap the player in it. Its commands are committed,
    /// and its last ticks are due again when it is next opened.
    fn leave(&mut self) {
        let _ = self.close();
        self.reel = None;
    }

    fn changed_state(&mut self) -> Option<Reply> {
        let state = self.session.as_ref()?.state();
        let has_changed = self.reported_state.as_ref() != Some(&state);
        has_changed.then(|| Reply::State(Box::new(self.reported_state.insert(state).clone())))
    }
}

fn weighty_deed(state: &State) -> Option<Deed> {
    let is_weighty = |deed: &&Deed| {
        matches!(deed.act, Act::Restart(_)) || state.time() - deed.time > OLD_COMMAND
    };
    state.undoable().filter(is_weighty).cloned()
}
