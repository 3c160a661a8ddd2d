//! What each request does.

use std::sync::Arc;

use super::{Host, OpenGame};
use crate::game::{Command, CommandError};
use crate::log::{self, Log, LogErrorKind, Moment, Source, WINDOW_PATIENCE};
use crate::pack::Pack;
use crate::session::reel::Reel;
use crate::session::{Reply, Request, Save, SaveError, Session, line};
use crate::strategy;

const FIRST_SAVE: &str = "first";

impl Host {
    pub(super) fn answer(&mut self, request: Request) -> Result<Option<Reply>, SaveError> {
        let (presentation, game) = (self.presentation, self.game.as_mut());
        let is_behind = game
            .as_ref()
            .is_some_and(|it| it.session.backlog().is_some());
        let reply = match request {
            Request::Command(_)
            | Request::Press(..)
            | Request::Undo { .. }
            | Request::UndoAfter(_)
                if is_behind =>
            {
                return Err(SaveError::catching_up());
            }
            Request::Interrupt => {
                game.map_or(Ok(()), |it| it.session.interrupt())?;
                return Ok(None);
            }
            Request::Command(command) => {
                return Ok(game.map(|it| it.command(&command, presentation)));
            }
            Request::Press(command, actor) => {
                return Ok(game.map(|it| it.press(&command, actor, presentation)));
            }
            Request::Undo {
                confirmed,
                guards_rank,
            } => return Ok(game.map(|it| it.undo(confirmed, guards_rank, presentation))),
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
                let count = game.map(|it| it.session.undo_after(last)).transpose()?;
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
                return Ok(game
                    .map(|it| it.survey(from))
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
            Request::ReadCommand(line) => {
                Reply::Command(line::read(&line, &[], presentation.notation))
            }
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
                let Some(game) = game else { return Ok(None) };
                let copy = game.rescue(&self.saves)?;
                let follows = self.following.as_mut().and_then(|(_, save)| save.as_mut());
                follows
                    .into_iter()
                    .filter(|it| **it == game.save)
                    .for_each(|it| it.clone_from(&copy));
                self.game = None;
                self.open(copy)?
            }
        };
        Ok(Some(reply))
    }

    fn latest_or_first(&self) -> Result<Save, SaveError> {
        // A followed pack gets a save of its own, so that it never takes over another game.
        if let Some((follower, _)) = &self.following {
            let save = follower.own_save(&self.saves)?;
            if !save.path().exists() {
                self.create(&save, &Pack::find(follower.path())?)?;
            }
            follower.claim(&save, &self.saves);
            return Ok(save);
        }
        if let Some(latest) = self.saves.latest()? {
            return Ok(latest);
        }
        let save = self.saves.named(FIRST_SAVE)?;
        self.create(&save, &Pack::classic()).map(|()| save)
    }

    fn create(&self, save: &Save, pack: &Pack) -> Result<(), SaveError> {
        match Session::create(save.path(), pack, &*self.clock) {
            // If it exists, another window has just made it.
            Err(error) if *error.kind() != LogErrorKind::Exists => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn open(&mut self, save: Save) -> Result<Reply, SaveError> {
        self.leave();
        let session = match Session::open_for_window(save.path(), self.clock.clone()) {
            Err(error) if error.kind().is_repairable() => return Ok(Reply::Damaged(save, error)),
            opened => opened?,
        };
        let (game, opened) = OpenGame::attend(
            save,
            session,
            &self.frontend,
            self.clock.clone(),
            self.packs.clone(),
        )?;
        self.saves.remember(&game.save);
        if let Some((_, follower)) = &mut self.following {
            follower.get_or_insert_with(|| game.save.clone());
        }
        self.game = Some(game);
        Ok(opened)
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
