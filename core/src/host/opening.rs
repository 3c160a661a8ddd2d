//! The requests that open a game or a replay.

use std::path::PathBuf;
use std::sync::Arc;

use athanor_history::session::Session;
use athanor_history::{Log, LogErrorKind, Moment, ReplayCursor, Source, WINDOW_PATIENCE};
use athanor_rules::pack::Pack;
use athanor_rules::race::Category;

use super::{Host, Library, OpenGame, Reply};
use crate::library::{Save, SaveError};

const FIRST_SAVE: &str = "first";

#[derive(Clone, Debug)]
pub(crate) enum OpenRequest {
    /// Opens the latest save, or starts the first.
    Continue,
    Open(Save),
    /// Opens the save that a command-line argument names, or watches it if it is a recording.
    Find(PathBuf),
    Create(String, Arc<Pack>),
    /// Begins a new attempt in run mode.
    Attempt(Arc<Pack>, Category),
    /// Opens a new save of this name, which goes on from a moment of a source.
    Fork(Save, Moment, String),
    /// Continues in a new copy of the open game, whose file has gone or was replaced.
    Rescue,
    /// Opens a save or a recording for the viewer, beside any open game.
    Watch(PathBuf),
}

impl Host {
    pub(super) fn answer_opening(
        &mut self,
        request: OpenRequest,
    ) -> Result<Option<Reply>, SaveError> {
        let saves = &self.library.saves;
        let save = match request {
            OpenRequest::Continue => self.latest_or_first()?,
            OpenRequest::Open(save) => save,
            OpenRequest::Find(name_or_path) => {
                let save = saves.find(&name_or_path)?;
                let log = Log::read_within(save.path(), WINDOW_PATIENCE);
                if log.is_err_and(|error| *error.kind() == LogErrorKind::Recording) {
                    return self.watch(save).map(Some);
                }
                save
            }
            OpenRequest::Create(name, pack) => {
                let save = saves.named(&name)?.vacant()?;
                Session::create(save.path(), &pack, &*self.clock)?;
                save
            }
            OpenRequest::Attempt(pack, category) => self.create_attempt(&pack, category)?,
            OpenRequest::Fork(source, moment, name) => {
                let save = saves.named(&name)?.vacant()?;
                Source::open(source.path())?.fork_to(moment, save.path())?;
                save
            }
            OpenRequest::Rescue => {
                let Some(game) = &mut self.game else {
                    return Ok(None);
                };
                let copy = game.rescue(saves)?;
                if let Some((_, Some(follower))) = &mut self.following
                    && *follower == game.save
                {
                    follower.clone_from(&copy);
                }
                self.game = None;
                copy
            }
            OpenRequest::Watch(name_or_path) => {
                return self.watch(saves.find(&name_or_path)?).map(Some);
            }
        };
        self.open(save).map(Some)
    }

    fn latest_or_first(&self) -> Result<Save, SaveError> {
        let saves = &self.library.saves;
        // A followed pack gets a save of its own, so that it never takes over another game.
        if let Some((follower, _)) = &self.following {
            let save = follower.own_save(saves)?;
            if !save.path().exists() {
                self.create(&save, &Pack::find(follower.path())?)?;
            }
            follower.claim(&save, saves);
            return Ok(save);
        }
        if let Some(latest) = saves.latest()? {
            return Ok(latest);
        }
        let save = saves.named(FIRST_SAVE)?;
        self.create(&save, &Pack::find(self.library.first_pack.as_ref())?)
            .map(|()| save)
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
        let session = match Session::open_for_window(
            save.path(),
            self.clock.clone(),
            self.library.language,
        ) {
            Err(error) if error.kind().is_repairable() => return Ok(Reply::Damaged(save, error)),
            opened => opened?,
        };
        let Library { saves, packs, .. } = &self.library;
        let attempts = saves.attempts_with(&save, session.head().state().pack());
        let (game, opened) = OpenGame::open_window(
            save,
            session,
            &self.frontend,
            self.clock.clone(),
            packs.clone(),
            attempts.clone(),
        )?;
        saves.remember(&game.save);
        if let Some((_, follower)) = &mut self.following {
            follower.get_or_insert_with(|| game.save.clone());
        }
        self.game = Some(game);
        attempts.into_iter().for_each(|it| self.start_standings(it));
        Ok(opened)
    }

    fn watch(&mut self, source: Save) -> Result<Reply, SaveError> {
        // If this fails, the viewer merely lacks the last few ticks.
        let _ = self.commit_time();
        let replay = self
            .replay
            .insert(ReplayCursor::open(source.path(), self.library.language)?);
        let gallery = self
            .library
            .packs
            .gallery_for(replay.end().pack(), replay.gallery());
        let end = Box::new(replay.end().clone());
        self.start_verdict(&source);
        Ok(Reply::Watching(source, end, gallery))
    }
}
