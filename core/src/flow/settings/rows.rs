//! The settings that the dialog offers, each with its options.

use athanor_rules::say;
use athanor_rules::text::printable_path;
use athanor_rules::units::Notation;
use athanor_rules::words::Language;

use crate::flow::context::Context;
use crate::input::{Action, Frontend};
use crate::settings::{Change, LABYRINTH_SPEEDS, SoundPath, Theme};
use crate::view::{Button, Control, ListRow};

const REDRAW_RATES: [u64; 6] = [1, 2, 5, 10, 30, 60];
const VOLUMES: [u8; 6] = [0, 20, 40, 60, 80, 100];

pub(super) struct Setting {
    title: &'static str,
    note: &'static str,
    pub(super) options: Vec<(String, Change)>,
    pub(super) chosen: usize,
    control: Control,
}

impl Setting {
    fn new<T: PartialEq + Copy>(
        title: &'static str,
        note: &'static str,
        now: T,
        change: fn(T) -> Change,
        options: &[(T, &str)],
    ) -> Self {
        Self {
            title,
            note,
            control: Control::Plain,
            chosen: options
                .iter()
                .position(|(value, _)| *value == now)
                .unwrap_or(0),
            options: options
                .iter()
                .map(|(value, name)| ((*name).to_owned(), change(*value)))
                .collect(),
        }
    }

    /// For a setting that is a path: which one. Its one option clears it.
    pub(super) fn path(&self) -> Option<SoundPath> {
        if let Change::SoundPath(which, _) = self.options[0].1 {
            Some(which)
        } else {
            None
        }
    }

    fn of_sound(cx: &Context) -> [Self; 4] {
        let (words, now) = (cx.words(), &cx.settings.sound);
        let volume = |title, now: u8, change| {
            let mut steps = [&VOLUMES[..], &[now]].concat();
            steps.sort_unstable();
            steps.dedup();
            let names: Vec<_> = steps.iter().map(|it| format!("{it}%")).collect();
            let options: Vec<_> = steps
                .iter()
                .copied()
                .zip(names.iter().map(String::as_str))
                .collect();
            Self {
                control: Control::Slider,
                ..Self::new(title, "", now, change, &options)
            }
        };
        let path = |title, note, which, now: Option<&std::path::Path>| Self {
            title,
            note,
            options: vec![(
                now.map_or(words.text("settings-built-in").to_owned(), |it| {
                    printable_path(it.file_name().map_or(it, AsRef::as_ref))
                }),
                Change::SoundPath(which, None),
            )],
            chosen: 0,
            control: Control::Buttons(vec![
                Button::plain(words.text("settings-choose"), Action::Activate),
                Button::plain(words.text("settings-default"), Action::Remove),
            ]),
        };
        [
            volume(
                words.text("settings-music"),
                now.music,
                Change::Music as fn(_) -> _,
            ),
            volume(words.text("settings-effects"), now.effects, Change::Effects),
            path(
                words.text("settings-own-music"),
                words.text("settings-own-music-note"),
                SoundPath::Music,
                now.own_music.as_deref(),
            ),
            path(
                words.text("settings-sound-pack"),
                words.text("settings-sound-pack-note"),
                SoundPath::Pack,
                now.sound_pack.as_deref(),
            ),
        ]
    }

    pub(super) fn all(cx: &Context) -> Vec<Self> {
        let (now, words) = (&cx.settings, cx.words());
        let switch = |title, note, now, change| Self {
            control: Control::Switch,
            ..Self::new(
                title,
                note,
                now,
                change,
                &[
                    (true, words.text("settings-on")),
                    (false, words.text("settings-off")),
                ],
            )
        };
        let notations = [
            (Notation::Fours, words.text("settings-fours")),
            (Notation::Threes, words.text("settings-threes")),
            (Notation::Short, words.text("settings-short")),
            (Notation::Scientific, words.text("settings-scientific")),
        ];
        let example = match words.notation() {
            Notation::Fours => words.text("settings-fours-example"),
            Notation::Threes => words.text("settings-threes-example"),
            Notation::Short => words.text("settings-short-example"),
            Notation::Scientific => words.text("settings-scientific-example"),
        };
        let themes = [
            (Theme::System, words.text("settings-system")),
            (Theme::Light, words.text("settings-light")),
            (Theme::Dark, words.text("settings-dark")),
        ];
        let own_rate = now.redraw.filter(|rate| !REDRAW_RATES.contains(rate));
        let names: Vec<_> = REDRAW_RATES
            .into_iter()
            .chain(own_rate)
            .map(|rate| (Some(rate), say!(words, "settings-redraw-rate", rate)))
            .collect();
        let rates: Vec<_> = [(None, words.text("settings-automatic"))]
            .into_iter()
            .chain(names.iter().map(|(rate, name)| (*rate, name.as_str())))
            .collect();
        let mut all = vec![
            Self::new(
                words.text("settings-notation"),
                example,
                words.notation(),
                Change::Notation,
                &notations,
            ),
            Self::new(
                words.text("settings-theme"),
                "",
                now.theme,
                Change::Theme,
                &themes,
            ),
            Self::new(
                words.text("settings-redraw"),
                words.text("settings-redraw-note"),
                now.redraw,
                Change::Redraw,
                &rates,
            ),
            switch(
                words.text("settings-animations"),
                words.text("settings-animations-note"),
                now.animations,
                Change::Animations as fn(_) -> _,
            ),
        ];
        let own_speed = Some(now.labyrinth_speed).filter(|it| !LABYRINTH_SPEEDS.contains(it));
        let names: Vec<_> = LABYRINTH_SPEEDS
            .into_iter()
            .chain(own_speed)
            .map(|it| (it, format!("{it}%")))
            .collect();
        let speeds: Vec<_> = names
            .iter()
            .map(|(speed, name)| (*speed, name.as_str()))
            .collect();
        all.push(Self::new(
            words.text("settings-labyrinth-speed"),
            words.text("settings-labyrinth-speed-note"),
            now.labyrinth_speed,
            Change::LabyrinthSpeed,
            &speeds,
        ));
        // Each is named in itself, for a player who cannot read the one on the screen.
        let languages = [
            (None, words.text("settings-system")),
            (Some(Language::English), "English"),
            (Some(Language::German), "Deutsch"),
            (Some(Language::Japanese), "日本語"),
        ];
        all.push(Self::new(
            words.text("settings-language"),
            words.text("settings-language-note"),
            now.language,
            Change::Language,
            &languages,
        ));
        if now.keys.frontend() == Frontend::Desktop {
            all.push(switch(
                words.text("settings-notifications"),
                words.text("settings-notifications-note"),
                now.notifications,
                Change::Notifications,
            ));
        }
        if cx.has_sound {
            all.extend(Self::of_sound(cx));
        }
        all
    }

    pub(super) fn row(&self) -> ListRow {
        ListRow {
            title: self.title.to_owned(),
            note: self.note.to_owned(),
            status: self.options[self.chosen].0.clone(),
            options: self
                .options
                .iter()
                .filter(|_| self.path().is_none())
                .map(|(name, _)| name.clone())
                .collect(),
            is_faded: false,
            control: self.control.clone(),
        }
    }
}
