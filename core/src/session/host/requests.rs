//! What each request does.

use std::sync::Arc;

use super::Host;
use crate::game::{Act, Command, CommandError, Deed, State};
use crate::log::{self, LONGEST_DELAY, Log, LogErrorKind, Moment, Source, WINDOW_PATIENCE};
use crate::pack::Pack;
use crate::session::reel::Reel;
use crate::session::{Reply, Request, Save, SaveError, Session, packs, read_command};
use crate::strategy;
use crate::units::Millis;

const FIRST_SAVE: &str = "first";
/// Undoing a command older than this loses enough to ask first.
const OLD_COMMAND: Millis = Millis::seconds(60);

impl Host {
    pub(super) fn answer(&mut self, request: Request) -> Result<Option<Reply>, SaveError> {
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
            Request::ReadCommand(line) => Reply::Command(read_command(&line)),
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
}

fn weighty_deed(state: &State) -> Option<Deed> {
    let is_weighty = |deed: &&Deed| {
        matches!(deed.act, Act::Restart(_)) || state.time() - deed.time > OLD_COMMAND
    };
    state.undoable().filter(is_weighty).cloned()
}
