//! The requests that need no open game: saves, packs, settings and other files.

use std::path::PathBuf;
use std::sync::Arc;

use athanor_history::session::{Clock, find_strategy, line, read_maze};
use athanor_history::{Credits, Log, Moment, Repair, Source, repair};
use athanor_rules::game::{Command, CommandError, DescentCommand, Mistake};
use athanor_rules::labyrinth::{Maze, Side};
use athanor_rules::pack::{Gallery, Pack};
use athanor_rules::units::{Notation, Seq};
use athanor_rules::words::Language;

use crate::library::LeagueFiles;
use crate::library::{Listing, PackListing, Packs, Save, SaveError, Saves};
use crate::settings::{Change, NotKept, SettingsFile};

#[derive(Clone, Debug)]
pub(crate) enum LibraryRequest {
    /// Lists the saves. Any open game is closed first.
    List,
    Rename(Save, String),
    Duplicate(Save, String),
    Delete(Save),
    /// Brings back the save that was deleted last.
    Restore,
    /// Copies the valid part of a save into a new one.
    Repair(Save),
    /// Writes a recording of a save, up to an event if one is given.
    Export(Save, Option<Seq>, Credits, PathBuf),
    Import(PathBuf),
    ListPacks,
    LoadPack(PathBuf),
    /// Reads a typed command, with numbers in this notation, and any file that it names.
    ReadCommand(String, Notation),
    /// Reads a strategy file into a command, which may or may not allow restarts.
    ReadStrategy(PathBuf, bool),
    /// Reads a maze's file into the command to descend into it.
    ReadMaze(PathBuf),
    KeepSetting(SettingsFile, Change),
}

#[derive(Clone, Debug)]
pub(crate) enum LibraryReply {
    Listed {
        saves: Vec<Listing>,
        /// The one that the request made, if any.
        made: Option<Save>,
        /// The name of the one that can be restored.
        deleted: Option<String>,
    },
    Repaired(Save, Box<Repair>),
    Exported(PathBuf),
    Packs(Vec<PackListing>),
    Pack(Arc<Pack>),
    Command(Result<Command, CommandError>),
    SettingNotKept(NotKept),
}

pub(crate) struct Library {
    pub(crate) saves: Saves,
    pub(crate) packs: Packs,
    /// The built-in pack of the first save, which is also offered first.
    pub(crate) first_pack: &'static str,
    pub(crate) language: Language,
    /// Without it, nothing is ever sent.
    pub(crate) league: Option<LeagueFiles>,
}

impl Library {
    pub(super) fn answer(
        &self,
        request: LibraryRequest,
        clock: &dyn Clock,
    ) -> Result<Option<LibraryReply>, SaveError> {
        let Self {
            saves,
            packs,
            first_pack,
            ..
        } = self;
        let reply = match request {
            LibraryRequest::List => self.list(None)?,
            LibraryRequest::Rename(save, name) => {
                let target = saves.named(&name)?.vacant()?;
                save.rename(&target)?;
                if saves.last_played() == Some(save) {
                    saves.remember(&target);
                }
                self.list(Some(target))?
            }
            LibraryRequest::Duplicate(save, name) => {
                let target = saves.named(&name)?.vacant()?;
                Log::read(save.path())?.copy_to(target.path())?;
                self.list(Some(target))?
            }
            LibraryRequest::Delete(save) => {
                saves.delete(&save, clock.now())?;
                self.list(None)?
            }
            LibraryRequest::Restore => self.list(saves.restore()?)?,
            LibraryRequest::Repair(save) => {
                let target = saves.vacant_like(&format!("{} repaired", save.name()))?;
                let repair = repair(save.path(), target.path())?;
                LibraryReply::Repaired(target, Box::new(repair))
            }
            LibraryRequest::Export(save, last, credits, path) => {
                Source::open(save.path())?
                    .credited(credits)
                    .export_to(last.map(Moment::Event), &path)?;
                LibraryReply::Exported(std::path::absolute(&path).unwrap_or(path))
            }
            LibraryRequest::Import(path) => {
                let source = Source::open(&path)?;
                let target = saves.vacant_like(&source.name())?;
                source.import_to(target.path())?;
                self.list(Some(target))?
            }
            LibraryRequest::ListPacks => {
                let mut list = packs.list();
                list.sort_by_key(|it| it.name != *first_pack);
                for pack in list.iter_mut().flat_map(|it| &mut it.pack) {
                    *pack = self.translated(pack.clone());
                }
                LibraryReply::Packs(list)
            }
            LibraryRequest::LoadPack(path) => {
                LibraryReply::Pack(self.translated(Arc::new(packs.find(&path)?.load()?)))
            }
            LibraryRequest::ReadCommand(line, notation) => {
                LibraryReply::Command(line::read(&line, &[], notation))
            }
            LibraryRequest::ReadMaze(path) => {
                let maze = read_maze(&path, Maze::parse).map_err(|it| Mistake::File(it).into());
                LibraryReply::Command(
                    maze.map(|it| DescentCommand::descend(Side::Heroes, Some(&it)).into()),
                )
            }
            LibraryRequest::ReadStrategy(path, restarts) => {
                let orders =
                    find_strategy(&path, restarts).map_err(|it| Mistake::File(it.0).into());
                LibraryReply::Command(orders.map(Command::Autopilot))
            }
            LibraryRequest::KeepSetting(file, change) => {
                return Ok(file.keep(&change).err().map(LibraryReply::SettingNotKept));
            }
        };
        Ok(Some(reply))
    }

    fn translated(&self, pack: Arc<Pack>) -> Arc<Pack> {
        // Looking for a translation reads all of a pack's pictures and sounds.
        if self.language == Language::English {
            return pack;
        }
        pack.translated(self.language, &Gallery::beside(&pack))
            .map_or(pack, Arc::new)
    }

    fn list(&self, made: Option<Save>) -> Result<LibraryReply, SaveError> {
        Ok(LibraryReply::Listed {
            saves: self.saves.list_in(self.language)?,
            made,
            deleted: self.saves.last_deleted(),
        })
    }
}
