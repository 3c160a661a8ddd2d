//! Everything that touches the disk for a window, behind requests and replies.

use std::path::Path;
use std::sync::Arc;

use super::clock::Clock;
use super::follow::Follower;
use super::live::{Session, SessionError};
use super::packs::{self, Packs};
use super::protocol::{Presentation, Reply, Request};
use super::reel::Reel;
use super::saves::{Save, SaveError, Saves};
use super::survey::Survey;
use crate::game::{Act, Command, CommandError, Deed, State};
use crate::log::{
    self, Hash, Head, LONGEST_DELAY, Log, LogError, LogErrorKind, Moment, Source, WINDOW_PATIENCE,
};
use crate::pack::Pack;
use crate::strategy;
use crate::units::{Millis, Timestamp};

const FIRST_SAVE: &str = "first";
/// Undoing a command older than this loses enough to ask first.
const OLD_COMMAND: Millis = Millis::seconds(60);
/// How often to look for other windows' commands, however long a tick is.
const LONGEST_REST: Millis = Millis::new(100);
/// A tick that is noticed a moment sooner than the last must not miss its frame.
const FRAME_SLACK: Millis = Millis::new(50);

pub(crate) struct Host {
    saves: Saves,
    packs: Packs,
    /// The pack file to follow, and the save that follows it.
    following: Option<(Follower, Option<Save>)>,
    clock: Arc<dyn Clock>,
    frontend: String,
    session: Option<Session>,
    open: Option<Save>,
    /// Where the open game was left, until the player has been told what happened since.
    left: Option<Head>,
    reel: Option<Reel>,
    survey: Survey,
    presentation: Presentation,
    /// The head and the clock when a state was last reported.
    reported_at: Option<(Hash, Timestamp)>,
    reported_state: Option<State>,
    reported_backlog: Option<f64>,
    reported_trouble: Option<LogError>,
}

impl Host {
    pub(crate) fn new(
        saves: Saves,
        packs: Packs,
        followed: Option<&Path>,
        clock: Arc<dyn Clock>,
        frontend: &str,
    ) -> Self {
        let frontend = frontend.to_owned();
        Self {
            saves,
            packs,
            following: followed.map(|path| (Follower::new(path), None)),
            clock,
            frontend,
            session: None,
            open: None,
            left: None,
            reel: None,
            survey: Survey::default(),
            presentation: Presentation::default(),
            reported_at: None,
            reported_state: None,
            reported_backlog: None,
            reported_trouble: None,
        }
    }

    /// The answer to a request, after the state that it led to.
    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        let answer = self
            .answer(request)
            .unwrap_or_else(|error| Some(Reply::Failed(error)));
        // Only the save that the first request opens follows the pack.
        self.following.take_if(|(_, save)| save.is_none());
        self.changes().into_iter().chain(answer).collect()
    }

    /// Lets time pass, and reports what changed.
    pub(crate) fn pump(&mut self) -> Vec<Reply> {
        // A computer that slept has been away too.
        if self.left.is_none()
            && self
                .reported_at
                .is_some_and(|(_, at)| self.clock.now().since(at) > LONGEST_DELAY)
        {
            self.left = self.session.as_ref().map(|session| session.head().clone());
        }
        let trouble = self
            .session
            .as_mut()
            .and_then(|session| session.pump().err());
        let news = (trouble != self.reported_trouble).then(|| Reply::Trouble(trouble.clone()));
        self.reported_trouble = trouble;
        let edits = self.follow_pack();
        let backlog = self.session.as_ref().and_then(Session::backlog);
        let progress = (std::mem::replace(&mut self.reported_backlog, backlog) != backlog)
            .then_some(Reply::Behind(backlog));
        let left = self
            .left
            .take_if(|_| backlog.is_none() && self.reported_trouble.is_none())
            .zip(self.session.as_ref());
        let returned =
            left.map(|(left, session)| Reply::Returned(Box::new(session.absence(&left))));
        let changes = if self.is_frame_due() {
            self.changes()
        } else {
            Vec::new()
        };
        changes
            .into_iter()
            .chain(news)
            .chain(edits)
            .chain(progress)
            .chain(returned)
            .collect()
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
        (self.open, self.left) = (None, None);
        self.session.take().map_or(Ok(()), Session::close)
    }

    fn answer(&mut self, request: Request) -> Result<Option<Reply>, SaveError> {
        let is_behind = self
            .session
            .as_ref()
            .is_some_and(|it| it.backlog().is_some());
        let reply = match request {
            Request::Command(_) | Request::Undo { .. } | Request::UndoAfter(_) if is_behind => {
                return Err(SaveError::catching_up());
            }
            Request::Interrupt => {
                self.session.as_mut().map_or(Ok(()), Session::interrupt)?;
                return Ok(None);
            }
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
                match Log::read_within(save.path(), WINDOW_PATIENCE) {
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
            Request::Survey(from) => {
                let survey = |it: &Session| self.survey.advance(it.log(), from, it.head().state());
                return Ok(self
                    .session
                    .as_ref()
                    .map(survey)
                    .transpose()?
                    .map(Reply::Survey));
            }
            Request::Present(presentation) => {
                self.presentation = presentation;
                return Ok(None);
            }
            Request::KeepSetting(file, change) => {
                return Ok(file.keep(&change).err().map(Reply::SettingNotKept));
            }
            Request::ListPacks => Reply::Packs(self.packs.list()),
            Request::LoadPack(path) => Reply::Pack(Arc::new(self.packs.find(&path)?.load()?)),
            Request::ReadCommand(line) => Reply::Command(super::read_command(&line)),
            Request::ReadStrategy(path, restarts) => {
                let orders = strategy::find(&path, restarts)
                    .map_err(|error| CommandError(error.to_string()));
                Reply::Command(orders.map(Command::Autopilot))
            }
            Request::Create(name, pack) => {
                let save = self.saves.named(&name)?.vacant()?;
                Session::create(save.path(), &pack, &*self.clock)?;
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
                self.saves.delete(&save, self.clock.now())?;
                self.list(None)?
            }
            Request::Restore => self.list(self.saves.restore()?)?,
            Request::Repair(save) => {
                let target = self
                    .saves
                    .vacant_like(&format!("{} repaired", save.name()))?;
                let repair = log::repair(save.path(), target.path())?;
                Reply::Repaired(target, Box::new(repair))
            }
            Request::Rescue => {
                let Some((session, save)) = self.session.as_ref().zip(self.open.as_ref()) else {
                    return Ok(None);
                };
                let target = self.saves.vacant_like(&save.name())?;
                session.copy_to(target.path())?;
                self.open(target)?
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
        let session = self.session.as_mut()?;
        Some(match session.command_if(command, guard) {
            Ok(outcome) => Reply::Done(Box::new(outcome)),
            Err(Reply::Refused(refusal)) => {
                let reworded = self
                    .presentation
                    .notation
                    .apply(|| session.state().decide(command).err());
                Reply::Refused(reworded.unwrap_or(refusal))
            }
            Err(reply) => reply,
        })
    }

    fn latest_or_first(&self) -> Result<Save, SaveError> {
        // A followed pack gets a save of its own, so that it never takes over the last game.
        let followed = self.following.as_ref().map(|(follower, _)| follower.path());
        let save = self
            .saves
            .named(&followed.map_or(FIRST_SAVE.to_owned(), packs::name_after))?;
        let pack = match followed {
            Some(_) if save.path().exists() => return Ok(save),
            Some(path) => Pack::find(path)?,
            None if let Some(latest) = self.saves.latest()? => return Ok(latest),
            None => Pack::classic(),
        };
        match Session::create(save.path(), &pack, &*self.clock) {
            // If it exists, another window has just made it.
            Err(error) if *error.kind() != LogErrorKind::Exists => Err(error.into()),
            _ => Ok(save),
        }
    }

    fn open(&mut self, save: Save) -> Result<Reply, SaveError> {
        self.leave();
        let mut session = match Session::open_for_window(save.path(), self.clock.clone()) {
            Err(error) if error.kind().is_repairable() => return Ok(Reply::Damaged(save, error)),
            opened => opened?,
        };
        let left = session.head().clone();
        session.attend(&self.frontend)?;
        self.saves.remember(&save);

        if let Some((_, follower)) = &mut self.following {
            follower.get_or_insert_with(|| save.clone());
        }

        let state = session.state();
        let away = match session.backlog() {
            Some(_) => self
                .clock
                .now()
                .since(left.credited())
                .min(left.away_allowance()),
            None => state.time() - left.state().time(),
        };
        let gallery = self.packs.gallery_for(state.pack(), session.gallery());
        self.left = Some(left).filter(|_| away > LONGEST_DELAY);
        self.open = Some(save.clone());
        self.session = Some(session);
        self.reported_state = Some(state.clone());
        Ok(Reply::Opened {
            save,
            away,
            gallery,
            state: Box::new(state),
        })
    }

    fn watch(&mut self, source: Save) -> Result<Reply, SaveError> {
        // If this fails, the viewer merely lacks the last few ticks.
        let _ = self.commit_time();
        let reel = self.reel.insert(Reel::open(source.path())?);
        let gallery = self.packs.gallery_for(reel.end().pack(), reel.gallery());
        Ok(Reply::Watching(
            source,
            Box::new(reel.end().clone()),
            gallery,
        ))
    }

    fn list(&mut self, made: Option<Save>) -> Result<Reply, SaveError> {
        self.leave();
        Ok(Reply::Listed {
            saves: self.saves.list()?,
            made,
            deleted: self.saves.last_deleted(),
        })
    }

    /// A save that cannot be closed must not trap the player in it. Its commands are committed,
    /// and its last ticks are due again when it is next opened.
    fn leave(&mut self) {
        let _ = self.close();
        (self.reel, self.survey) = (None, Survey::default());
    }

    fn follow_pack(&mut self) -> Vec<Reply> {
        let following = self
            .following
            .as_mut()
            .filter(|(_, save)| *save == self.open);
        let (Some((follower, _)), Some(session)) = (following, &mut self.session) else {
            return Vec::new();
        };
        match session
            .backlog()
            .is_none()
            .then(|| follower.edited())
            .flatten()
        {
            None => Vec::new(),
            Some(Err(error)) => vec![Reply::PackTrouble(Some(error))],
            Some(Ok(pack)) => {
                let done = session.command(&Command::Repack(Arc::new(pack)));
                if let Err(SessionError::Log(_)) = done {
                    follower.retry();
                }
                let done = done.ok().map(|outcome| Reply::Done(Box::new(outcome)));
                done.into_iter().chain([Reply::PackTrouble(None)]).collect()
            }
        }
    }

    /// Ticks are counted at their own pace however seldom they are shown, and a command is shown at once.
    fn is_frame_due(&self) -> bool {
        let now = self.clock.now();
        self.reported_at
            .zip(self.session.as_ref())
            .is_none_or(|((hash, at), session)| {
                hash != session.head().hash()
                    || now < at
                    || now.since(at) + FRAME_SLACK >= self.presentation.frame_time
            })
    }

    fn changes(&mut self) -> Vec<Reply> {
        let Some(session) = &self.session else {
            return Vec::new();
        };
        self.reported_at = Some((session.head().hash(), self.clock.now()));
        let state = session.state();
        let Some(before) = self
            .reported_state
            .replace(state.clone())
            .filter(|before| *before != state)
        else {
            return Vec::new();
        };
        let gallery = (before.pack() != state.pack())
            .then(|| Reply::Gallery(self.packs.gallery_for(state.pack(), session.gallery())));
        gallery
            .into_iter()
            .chain([Reply::State(Box::new(state))])
            .collect()
    }
}

fn weighty_deed(state: &State) -> Option<Deed> {
    let is_weighty = |deed: &&Deed| {
        matches!(deed.act, Act::Restart(_)) || state.time() - deed.time > OLD_COMMAND
    };
    state.undoable().filter(is_weighty).cloned()
}
