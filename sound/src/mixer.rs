//! Two channels, music and effects, on a device that may be missing or go away.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::Sender;
use std::time::Duration;

use athanor_core::view::{SoundSettings, Words, say};
use kira::backend::Backend;
use kira::backend::cpal::cpal::traits::HostTrait;
use kira::backend::cpal::cpal::{self, ErrorKind};
use kira::backend::cpal::{CpalBackend, CpalBackendSettings};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::sound::streaming::StreamingSoundHandle;
use kira::sound::{FromFileError, PlaybackState};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use crate::clips::{Clip, LONGEST_EFFECT, LOUDEST};
use crate::director::{Effect, Order};

const FADE: Duration = Duration::from_millis(5);

/// Why something is silent. Those about a file hold its name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Problem {
    NoDevice,
    Missing(String),
    Broken(String),
    TooLong(String),
}

impl Problem {
    pub(crate) fn word(&self, words: Words) -> String {
        match self {
            Self::NoDevice => words.text("sound-no-device").to_owned(),
            Self::Missing(file) => say!(words, "sound-missing", file),
            Self::Broken(file) => say!(words, "sound-broken", file),
            Self::TooLong(file) => say!(
                words,
                "sound-too-long",
                file,
                seconds = LONGEST_EFFECT.as_secs()
            ),
        }
    }
}

pub(crate) struct Mixer<B: Backend> {
    pub(crate) output: Option<Output<B>>,
    settings: SoundSettings,
    of_pack: BTreeMap<&'static str, Clip>,
    /// `None` for an effect that cannot be played.
    effects: BTreeMap<Effect, Option<StaticSoundData>>,
    told: BTreeSet<Problem>,
    report: Sender<Problem>,
}

pub(crate) struct Output<B: Backend> {
    pub(crate) manager: AudioManager<B>,
    music_channel: TrackHandle,
    effect_channel: TrackHandle,
    music: Option<(Clip, StreamingSoundHandle<FromFileError>)>,
    /// One for answers to the player, and one for news.
    voices: [Option<(Effect, StaticSoundHandle)>; 2],
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}

/// Where the mix goes.
pub(crate) trait Device: Backend<Settings: Default> {
    fn settings() -> Option<Self::Settings>;
}

impl Device for CpalBackend {
    /// Left to find the device itself, kira would look for it twice a second, and ALSA would print each failure.
    fn settings() -> Option<CpalBackendSettings> {
        Some(CpalBackendSettings {
            device: Some(cpal::default_host().default_output_device()?),
            ..CpalBackendSettings::default()
        })
    }
}

impl<B: Device> Output<B> {
    fn open(volumes: [Decibels; 2]) -> Option<Self> {
        let mut manager = AudioManager::new(AudioManagerSettings {
            backend_settings: B::settings()?,
            ..AudioManagerSettings::default()
        })
        .ok()?;
        let [music, effects] =
            volumes.map(|it| manager.add_sub_track(TrackBuilder::new().volume(it)).ok());
        Some(Self {
            manager,
            music_channel: music?,
            effect_channel: effects?,
            music: None,
            voices: [None, None],
        })
    }
}

impl<B: Device> Mixer<B> {
    pub(crate) fn new(report: Sender<Problem>) -> Self {
        Self {
            output: None,
            settings: SoundSettings::default(),
            of_pack: BTreeMap::new(),
            effects: BTreeMap::new(),
            told: BTreeSet::new(),
            report,
        }
    }

    pub(crate) fn take(&mut self, order: Order) {
        let done = match order {
            Order::Use(settings, of_pack, music) => {
                (self.settings, self.of_pack) = (settings, of_pack);
                self.effects.clear();
                self.set_up(music)
            }
            Order::Play(effect) => self.play(effect),
            Order::Rest => return self.output = None,
        };
        let music = self.output.as_mut().and_then(|it| it.music.as_mut());
        let broken_off =
            music.and_then(|(clip, it)| it.pop_error().map(|_| Problem::Broken(clip.name())));
        done.err()
            .into_iter()
            .chain(broken_off)
            .for_each(|it| self.tell(it));
    }

    /// Each problem is told once.
    fn tell(&mut self, problem: Problem) {
        if self.told.insert(problem.clone()) {
            let _ = self.report.send(problem);
        }
    }

    fn find(&self, name: &str) -> Option<Clip> {
        Clip::find(name, &self.settings, self.of_pack.get(name))
    }

    fn set_up(&mut self, music: &str) -> Result<(), Problem> {
        let percents = [self.settings.music, self.settings.effects];
        if percents == [0, 0] {
            self.output = None;
            return Ok(());
        } else if let Some(folder) = self.settings.sound_pack.as_ref().filter(|it| !it.is_dir()) {
            self.tell(Problem::Missing(folder.display().to_string()));
        }
        let volumes = percents.map(|it| decibels(f32::from(it) / 100.0));
        let wanted = self.find(music).filter(|_| self.settings.music > 0);
        self.output = self.output.take().or_else(|| Output::open(volumes));
        let output = self.output.as_mut().ok_or(Problem::NoDevice)?;
        output
            .music_channel
            .set_volume(volumes[0], Tween::default());
        output
            .effect_channel
            .set_volume(volumes[1], Tween::default());

        if let Some((_, mut old)) = output
            .music
            .take_if(|(clip, _)| Some(&*clip) != wanted.as_ref())
        {
            old.stop(Tween::default());
        }
        if let Some(clip) = wanted.filter(|_| output.music.is_none()) {
            // Other music cannot be measured before it plays, so it is taken to be as loud as can be.
            let volume = decibels(if matches!(clip, Clip::BuiltIn(_)) {
                1.0
            } else {
                LOUDEST
            });
            let playing = output
                .music_channel
                .play(clip.stream()?.loop_region(..).volume(volume));
            output.music = Some((
                clip.clone(),
                playing.map_err(|_| Problem::Broken(clip.name()))?,
            ));
        }
        Ok(())
    }

    /// An answer cuts off the last answer. News cuts off lesser news, and gives way to greater.
    fn play(&mut self, effect: Effect) -> Result<(), Problem> {
        if self.output.is_some() && !self.effects.contains_key(&effect) {
            let decoded = self.find(effect.name()).map(|it| it.decode()).transpose();
            self.effects.insert(effect, decoded.clone().ok().flatten());
            decoded?;
        }
        let (Some(output), Some(Some(sound))) = (&mut self.output, self.effects.get(&effect))
        else {
            return Ok(());
        };
        let mut sound = sound.clone();
        let voice = &mut output.voices[usize::from(effect.is_news())];
        if let Some((old, handle)) = voice {
            if effect.is_news() && *old > effect && handle.state() == PlaybackState::Playing {
                return Ok(());
            }
            if handle.state() != PlaybackState::Stopped {
                // The new one waits until the old one has faded, or the two together could clip.
                handle.stop(Tween {
                    duration: FADE,
                    ..Tween::default()
                });
                sound = sound.start_time(2 * FADE);
            }
        }
        *voice = output
            .effect_channel
            .play(sound)
            .ok()
            .map(|it| (effect, it));
        Ok(())
    }
}

impl Mixer<CpalBackend> {
    /// A device that has gone is tried again when a setting changes, or the window comes back.
    pub(crate) fn check_device(&mut self) {
        let Some(output) = &mut self.output else {
            return;
        };
        let mut errors = std::iter::from_fn(|| output.manager.backend_mut().pop_error());
        if errors.any(|it| {
            matches!(
                it.kind(),
                ErrorKind::DeviceNotAvailable
                    | ErrorKind::BackendError
                    | ErrorKind::StreamInvalidated
            )
        }) {
            self.output = None;
            self.tell(Problem::NoDevice);
        }
    }
}
