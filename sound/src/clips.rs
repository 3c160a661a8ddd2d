//! Finding and decoding sounds.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use athanor_core::view::SoundSettings;
use include_dir::{Dir, include_dir};
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::StreamingSoundData;

use crate::mixer::Problem;

pub(crate) const MUSIC: &str = "music";
/// The music of the labyrinth.
pub(crate) const CHASE: &str = "chase";
pub(crate) const TOWN: &str = "town";
pub(crate) const LONGEST_EFFECT: Duration = Duration::from_secs(10);
/// Two effects and the music sound at once at most, so with this peak for each the mix never clips.
pub(crate) const LOUDEST: f32 = 0.28;
const ENDINGS: [&str; 3] = ["ogg", "wav", "mp3"];

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

#[derive(Clone, PartialEq)]
pub(crate) enum Clip {
    BuiltIn(&'static [u8]),
    OfPack(String, Arc<[u8]>),
    File(PathBuf),
}

impl Clip {
    pub(crate) fn of_pack(file: &str, bytes: &[u8]) -> Self {
        Self::OfPack(file.to_owned(), bytes.into())
    }

    /// The player's choice comes first, and then the pack's.
    pub(crate) fn find(
        name: &str,
        settings: &SoundSettings,
        of_pack: Option<&Self>,
    ) -> Option<Self> {
        let own = settings
            .own_music
            .clone()
            .filter(|_| [MUSIC, CHASE, TOWN].contains(&name));
        let in_folder = |folder: &Path| {
            ENDINGS
                .map(|it| folder.join(name).with_extension(it))
                .into_iter()
                .find(|it| it.exists())
        };
        let chosen = own
            .or_else(|| in_folder(settings.sound_pack.as_ref()?))
            .map(Self::File);
        let built_in = || {
            Some(Self::BuiltIn(
                BUILT_IN.get_file(format!("{name}.ogg"))?.contents(),
            ))
        };
        chosen.or(of_pack.cloned()).or_else(built_in)
    }

    /// For music, which is decoded as it plays, and so can have any length.
    pub(crate) fn stream(&self) -> Result<StreamingSoundData<FromFileError>, Problem> {
        match self {
            Self::BuiltIn(bytes) => StreamingSoundData::from_cursor(Cursor::new(*bytes)),
            Self::OfPack(_, bytes) => StreamingSoundData::from_cursor(Cursor::new(bytes.clone())),
            Self::File(path) if !path.is_file() => return Err(Problem::Missing(self.name())),
            Self::File(path) => StreamingSoundData::from_file(path),
        }
        .map_err(|_| Problem::Broken(self.name()))
    }

    /// For an effect. One that is louder than [`LOUDEST`] is turned down.
    pub(crate) fn decode(&self) -> Result<StaticSoundData, Problem> {
        if self.stream()?.duration() > LONGEST_EFFECT {
            return Err(Problem::TooLong(self.name()));
        }
        let decoded = match self {
            Self::BuiltIn(bytes) => StaticSoundData::from_cursor(Cursor::new(*bytes)),
            Self::OfPack(_, bytes) => StaticSoundData::from_cursor(Cursor::new(bytes.clone())),
            Self::File(path) => StaticSoundData::from_file(path),
        };
        let sound = decoded.map_err(|_| Problem::Broken(self.name()))?;
        let peak = sound.frames.iter().fold(LOUDEST, |peak, it| {
            peak.max(it.left.abs()).max(it.right.abs())
        });
        Ok(StaticSoundData {
            frames: sound
                .frames
                .iter()
                .map(|it| *it * (LOUDEST / peak))
                .collect(),
            ..sound
        })
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::BuiltIn(_) => String::new(),
            Self::OfPack(file, _) => file.clone(),
            Self::File(path) => path.display().to_string(),
        }
    }
}
