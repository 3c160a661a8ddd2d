//! The player's settings. None of them affects a game.

mod file;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use athanor_rules::units::{Millis, Notation};
use athanor_rules::words::Language;

pub(crate) use self::file::{NotKept, SettingsFile};
use crate::input::{Action, CustomKeys, Frontend, Key};

/// The speeds of the labyrinth that the screens offer, in percent.
pub(crate) const LABYRINTH_SPEEDS: [u8; 4] = [100, 80, 65, 50];
/// After this long without input, the game counts as unattended.
const LEFT_AFTER: Millis = Millis::seconds(60);
const ATTENDED_FRAME: Millis = Millis::new(50);
/// A terminal is redrawn whole for each frame, so between a player's keys it gets fewer.
const SETTLED_AFTER: Millis = Millis::seconds(2);
const SETTLED_FRAME: Millis = Millis::new(200);
const UNATTENDED_FRAME: Millis = Millis::seconds(1);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// With `None`, the system's.
    pub(crate) language: Option<Language>,
    /// With `None`, the pack's own.
    pub(crate) notation: Option<Notation>,
    pub(crate) theme: Theme,
    /// Frames per second. With `None`, the rate drops while the game is unattended.
    pub(crate) redraw: Option<u64>,
    pub(crate) animations: bool,
    pub(crate) notifications: bool,
    pub(crate) sound: SoundSettings,
    /// In percent.
    pub(crate) labyrinth_speed: u8,
    /// Clockwise.
    pub(crate) board_turns: u8,
    pub(crate) keys: Arc<CustomKeys>,
}

/// What a player hears.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoundSettings {
    /// In percent.
    pub music: u8,
    /// In percent.
    pub effects: u8,
    /// A file to play in place of any other music.
    pub own_music: Option<PathBuf>,
    /// A folder of files that are named after the sounds that they replace.
    pub sound_pack: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SoundPath {
    Music,
    Pack,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Whichever the desktop or the terminal has.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Language(Option<Language>),
    Notation(Notation),
    Theme(Theme),
    Redraw(Option<u64>),
    Animations(bool),
    Notifications(bool),
    Music(u8),
    LabyrinthSpeed(u8),
    BoardTurns(u8),
    Effects(u8),
    SoundPath(SoundPath, Option<PathBuf>),
    /// `None` goes back to the defaults.
    Keys(Action, Option<Vec<Key>>),
}

impl Settings {
    pub(crate) fn standard(frontend: Frontend) -> Self {
        Self {
            language: None,
            notation: None,
            theme: Theme::default(),
            redraw: None,
            animations: true,
            notifications: false,
            labyrinth_speed: 100,
            board_turns: 0,
            sound: SoundSettings {
                music: 40,
                effects: 80,
                ..SoundSettings::default()
            },
            keys: Arc::new(CustomKeys::none(frontend)),
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = language,
            Change::Notation(notation) => self.notation = Some(notation),
            Change::Theme(theme) => self.theme = theme,
            Change::Redraw(rate) => self.redraw = rate,
            Change::Animations(are_on) => self.animations = are_on,
            Change::Notifications(are_on) => self.notifications = are_on,
            Change::LabyrinthSpeed(percent) => self.labyrinth_speed = percent,
            Change::BoardTurns(turns) => self.board_turns = turns,
            Change::Music(percent) => self.sound.music = percent,
            Change::Effects(percent) => self.sound.effects = percent,
            Change::SoundPath(SoundPath::Music, path) => self.sound.own_music = path,
            Change::SoundPath(SoundPath::Pack, path) => self.sound.sound_pack = path,
            Change::Keys(action, keys) => Arc::make_mut(&mut self.keys).set(action, keys),
        }
    }

    /// The least time between two frames, when the last input was `idle` ago.
    pub(crate) fn frame_time(&self, idle: Millis) -> Millis {
        match self.redraw {
            Some(rate) => Millis::new(1000 / rate),
            None if (SETTLED_AFTER..LEFT_AFTER).contains(&idle)
                && self.keys.frontend() == Frontend::Terminal =>
            {
                SETTLED_FRAME
            }
            None if idle < LEFT_AFTER => ATTENDED_FRAME,
            None => UNATTENDED_FRAME,
        }
    }
}
