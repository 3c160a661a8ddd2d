//! Reads and writes `settings.toml`. A file with any mistake is not used, and a change edits only its
//! own line.

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use athanor_history::atomic_file;
use athanor_rules::document::Shape::*;
use athanor_rules::document::{Document, Field, Fields, LARGEST_FILE, Report, Value};
use athanor_rules::text::printable_path;
use athanor_rules::units::Notation;
use athanor_rules::words::{Language, Worded, Words};
use athanor_rules::{document, say, text};
use toml_edit::{DocumentMut, Item};

use super::{Change, Settings, SoundPath, Theme};
use crate::input::{CustomKeys, Frontend};
use crate::words::english;

const FORMAT: u64 = 1;
const FASTEST_REDRAW: u64 = 60;
const LANGUAGES: [Option<Language>; 5] = [
    None,
    Some(Language::English),
    Some(Language::German),
    Some(Language::Japanese),
    Some(Language::Pseudo),
];
const LANGUAGE_NAMES: [&str; 5] = [
    "system",
    Language::English.tag(),
    Language::German.tag(),
    Language::Japanese.tag(),
    Language::Pseudo.tag(),
];
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const THEME_NAMES: [&str; 3] = ["system", "light", "dark"];

#[rustfmt::skip]
pub(super) const KEYS: Fields = &[&[
    Field::new("format", Count, "The version of the settings format: 1."),
    Field::new("language", OneOf(&LANGUAGE_NAMES), "The language of the screens."),
    Field::new("notation", OneOf(&Notation::NAMES), "How large numbers are written."),
    Field::new("theme", OneOf(&THEME_NAMES), "Light or dark."),
    Field::new("redraw", Text, "Frames a second, or `auto`."),
    Field::new("animations", Flag, "Whether the scene moves, and a game plays behind the list of saves."),
    Field::new("notifications", Flag, "Whether the desktop tells when something waited for is ready."),
    Field::new("labyrinth-speed", Text, "How fast the labyrinth runs, from 25 to 100 percent."),
    Field::new("board-turns", Text, "How many quarter turns clockwise the labyrinth is shown with, from 0 to 3."),
    Field::new("music", Text, "The music's volume, from 0 to 100."),
    Field::new("effects", Text, "The effects' volume, from 0 to 100."),
    Field::new("own-music", Text, "A WAV, Ogg or MP3 file to play as the music."),
    Field::new("sound-pack", Text, "A folder of sounds to play in place of the game's."),
    Field::new("keys", Table(&[&[
        Field::new("terminal", ById(&List(&Text)), "The keys for each action in the terminal."),
        Field::new("desktop", ById(&List(&Text)), "The keys for each action on the desktop."),
    ]]), "Keys in place of the defaults."),
]];

/// The file, as one frontend sees it.
#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    path: PathBuf,
    frontend: Frontend,
}

/// Why a change was not written.
#[derive(Clone, Debug)]
pub(crate) enum NotKept {
    Unreadable(Report),
    Faulty(PathBuf),
    Clashes(PathBuf),
    /// Holds the operating system's error message.
    Unwritable(PathBuf, String),
}

impl Worded for NotKept {
    fn word(&self, words: Words) -> String {
        let cause = match self {
            Self::Unreadable(report) => report.word(words),
            Self::Faulty(path) => say!(words, "setting-file-faulty", path = printable_path(path)),
            Self::Clashes(path) => say!(words, "setting-clashes", path = printable_path(path)),
            Self::Unwritable(path, error) => say!(
                words,
                "setting-file-unwritable",
                path = printable_path(path),
                error
            ),
        };
        say!(words, "setting-not-kept", cause)
    }
}

impl SettingsFile {
    pub(crate) fn new(path: PathBuf, frontend: Frontend) -> Self {
        Self { path, frontend }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A missing file gives the default settings.
    pub(crate) fn load(&self) -> Result<Settings, Report> {
        self.parse(&self.source()?)
    }

    /// Changes one setting, and leaves the others and the comments as they are on the disk now.
    /// A file with a mistake in it is not touched.
    pub(crate) fn keep(&self, change: &Change) -> Result<(), NotKept> {
        let (source, path) = (self.source().map_err(NotKept::Unreadable)?, || {
            self.path.clone()
        });
        let sound = self
            .parse(&source)
            .ok()
            .and_then(|_| source.parse::<DocumentMut>().ok());
        let mut document = sound.ok_or_else(|| NotKept::Faulty(path()))?;
        self.edit(&mut document, change);

        let edited = document.to_string();
        self.parse(&edited).map_err(|_| NotKept::Clashes(path()))?;
        atomic_file::replace(&self.path, edited.as_bytes())
            .map_err(|error| NotKept::Unwritable(path(), error.to_string()))
    }

    fn source(&self) -> Result<String, Report> {
        match athanor_history::session::read_file(&self.path, LARGEST_FILE) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(format!("format = {FORMAT}\n"))
            }
            read => read.map_err(|error| {
                format!("{} cannot be read: {error}", printable_path(&self.path)).into()
            }),
        }
    }

    fn parse(&self, source: &str) -> Result<Settings, Report> {
        let origin = self.path.to_string_lossy();
        document::load(source, &origin, |document| Some(self.read(document)))
            .map_err(|problems| Report::of("file", &origin, problems))
    }

    fn read<'a>(&self, document: &'a Document<'a>) -> Settings {
        let mut settings = Settings::standard(self.frontend);
        if let Some(mut root) = document.root(KEYS, FORMAT) {
            let changes = [
                root.get("language", |it| chosen(it, LANGUAGE_NAMES, LANGUAGES))
                    .map(Change::Language),
                root.get("notation", |it| chosen(it, Notation::NAMES, Notation::ALL))
                    .map(Change::Notation),
                root.get("theme", |it| chosen(it, THEME_NAMES, THEMES))
                    .map(Change::Theme),
                root.get("redraw", redraw).map(Change::Redraw),
                root.get("animations", Value::flag).map(Change::Animations),
                root.get("notifications", Value::flag)
                    .map(Change::Notifications),
                root.get("labyrinth-speed", |it| {
                    whole(it, 25..=100, "a whole percentage from 25 to 100")
                })
                .map(Change::LabyrinthSpeed),
                root.get("board-turns", |it| whole(it, 0..=3, "0, 1, 2 or 3"))
                    .map(Change::BoardTurns),
                root.get("music", volume).map(Change::Music),
                root.get("effects", volume).map(Change::Effects),
                root.get("own-music", Value::text)
                    .map(|it| Change::SoundPath(SoundPath::Music, Some(self.resolve(&it)))),
                root.get("sound-pack", Value::text)
                    .map(|it| Change::SoundPath(SoundPath::Pack, Some(self.resolve(&it)))),
            ];
            changes
                .into_iter()
                .flatten()
                .for_each(|change| settings.change(change));
            if let Some(mut table) = root.take("keys").map(|it| it.table()) {
                let all = [Frontend::Terminal, Frontend::Desktop]
                    .map(|it| keys(it, &table.entries(it.name())));
                let own = all
                    .into_iter()
                    .find(|keys| keys.frontend() == self.frontend);
                settings.keys = own.map_or(settings.keys, Arc::new);
            }
        }
        settings
    }

    /// A path may start at the home folder, or at the folder of the settings.
    fn resolve(&self, written: &str) -> PathBuf {
        match written.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.path.with_file_name("").join(written),
        }
    }

    fn edit(&self, document: &mut DocumentMut, change: &Change) {
        let root = document.as_item_mut();
        let (entry, mut value): (_, toml_edit::Value) = match change {
            Change::Language(language) => (
                &mut root["language"],
                language.map_or(LANGUAGE_NAMES[0], Language::tag).into(),
            ),
            Change::Notation(notation) => (
                &mut root["notation"],
                Notation::NAMES[*notation as usize].into(),
            ),
            Change::Theme(theme) => (&mut root["theme"], THEME_NAMES[*theme as usize].into()),
            Change::Redraw(rate) => (
                &mut root["redraw"],
                rate.map_or("auto".into(), |it| it.cast_signed().into()),
            ),
            Change::Animations(are_on) => (&mut root["animations"], (*are_on).into()),
            Change::Notifications(are_on) => (&mut root["notifications"], (*are_on).into()),
            Change::LabyrinthSpeed(percent) => {
                (&mut root["labyrinth-speed"], i64::from(*percent).into())
            }
            Change::BoardTurns(turns) => (&mut root["board-turns"], i64::from(*turns).into()),
            Change::Music(percent) => (&mut root["music"], i64::from(*percent).into()),
            Change::Effects(percent) => (&mut root["effects"], i64::from(*percent).into()),
            Change::SoundPath(which, path) => {
                let entry = &mut root[if *which == SoundPath::Music {
                    "own-music"
                } else {
                    "sound-pack"
                }];
                let Some(path) = path else {
                    return *entry = Item::None;
                };
                (entry, path.to_string_lossy().as_ref().into())
            }
            Change::Keys(action, keys) => {
                let entry =
                    &mut section(section(root, "keys"), self.frontend.name())[action.name()];
                let Some(keys) = keys else {
                    return *entry = Item::None;
                };
                (entry, keys.iter().map(|key| key.name()).collect())
            }
        };
        if let Some(old) = entry.as_value() {
            value.decor_mut().clone_from(old.decor());
        }
        *entry = Item::Value(value);
    }
}

fn section<'a>(parent: &'a mut Item, name: &str) -> &'a mut Item {
    let mut table = toml_edit::Table::new();
    table.set_implicit(true);
    let empty = match parent.is_inline_table() {
        true => toml_edit::value(table.into_inline_table()),
        false => Item::Table(table),
    };
    parent[name].or_insert(empty)
}

fn chosen<T, const N: usize>(value: &Value<'_>, names: [&str; N], choices: [T; N]) -> Option<T> {
    let word = value.word()?;
    names
        .into_iter()
        .zip(choices)
        .find_map(|(name, choice)| (name == word).then_some(choice))
}

fn volume(value: &Value<'_>) -> Option<u8> {
    whole(value, 0..=100, "a whole percentage from 0 to 100")
}

fn whole(value: &Value<'_>, allowed: RangeInclusive<u8>, wanted: &str) -> Option<u8> {
    let number = value
        .text()
        .and_then(|it| it.trim_end_matches('%').trim().parse().ok());
    number
        .filter(|it| allowed.contains(it))
        .or_else(|| value.mistyped(wanted, &allowed.end().min(&60).to_string()))
}

fn redraw(value: &Value<'_>) -> Option<Option<u64>> {
    let text = value.text().unwrap_or_default();
    match text.parse() {
        Ok(rate @ 1..=FASTEST_REDRAW) => Some(Some(rate)),
        _ if text == "auto" => Some(None),
        _ => value.mistyped(
            &format!("\"auto\", or frames a second from 1 to {FASTEST_REDRAW}"),
            "10",
        ),
    }
}

fn keys(frontend: Frontend, entries: &[Value<'_>]) -> CustomKeys {
    let mut custom = CustomKeys::none(frontend);
    let actions: Vec<_> = Arc::new(custom.clone())
        .rebindable()
        .iter()
        .map(|it| (it.action.name(), it.action))
        .collect();
    for entry in entries {
        let Some((_, action)) = actions.iter().find(|(name, _)| name == entry.key) else {
            let nearest = entry.nearest(entry.key, actions.iter().map(|(name, _)| name.as_str()));
            entry.reject_key::<()>(
                format!("unknown action `{}`", entry.key),
                text::suggest(
                    nearest,
                    "the list of keys in the game's settings has their names",
                ),
            );
            continue;
        };
        let read = |value: &Value<'_>| {
            let key = custom.read(*action, &value.text().unwrap_or_default());
            key.map_err(|it| it.problem_and_remedy(english()))
                .map_or_else(|(problem, remedy)| value.reject(problem, remedy), Some)
        };
        let keys = entry.entries().iter().flatten().filter_map(read).collect();
        custom.set(*action, Some(keys));
    }
    custom
}
