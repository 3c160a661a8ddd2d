//! From a view to what should be heard.

use std::collections::BTreeMap;

use athanor_core::view::{Cue, CueKind, GameView, Screen, SoundSettings, View};

use crate::clips::{CHASE, Clip, MUSIC, TOWN};

/// Each effect with its name, the least important first.
const EFFECTS: [(&[CueKind], &str); 39] = [
    (&[CueKind::Mote], "mote"),
    (&[CueKind::Used], "used"),
    (&[CueKind::Refused], "refused"),
    (&[CueKind::Sold], "sold"),
    (&[CueKind::Bought, CueKind::Queued], "bought"),
    (&[CueKind::Undone, CueKind::Redone], "undone"),
    (&[CueKind::Traded], "traded"),
    (&[CueKind::Spoken], "spoken"),
    (&[CueKind::Cast], "cast"),
    (&[CueKind::Miss], "miss"),
    (&[CueKind::Hit], "hit"),
    (&[CueKind::Critical], "critical"),
    (&[CueKind::Beaten], "beaten"),
    (&[CueKind::Brick], "splash"),
    (&[CueKind::Brick], "ground"),
    (&[CueKind::Brick], "line"),
    (&[CueKind::Brick], "chain"),
    (&[CueKind::Brick], "vampiric"),
    (&[CueKind::Brick], "ethereal"),
    (&[CueKind::Brick], "lingering"),
    (&[CueKind::Brick], "curse"),
    (&[CueKind::Brick], "snare"),
    (&[CueKind::Brick], "silence"),
    (&[CueKind::Applied], "applied"),
    (&[CueKind::Found], "found"),
    (&[CueKind::Ability], "ability"),
    (&[CueKind::Hurt], "hurt"),
    (&[CueKind::Elixir], "elixir"),
    (&[CueKind::Fruit], "fruit"),
    (&[CueKind::Caught], "caught"),
    (&[CueKind::Descended], "descended"),
    (&[CueKind::RanOut], "ran-out"),
    (&[CueKind::Story], "story"),
    (&[CueKind::Unlocked], "unlocked"),
    (&[CueKind::LifeLost], "life-lost"),
    (&[CueKind::FloorCleared], "floor-cleared"),
    (&[CueKind::Achieved], "achieved"),
    (&[CueKind::Reset], "reset"),
    (&[CueKind::Won], "won"),
];
/// So many of them answer the player. The others are news.
const ANSWERS: usize = 8;

pub(crate) enum Order {
    /// The settings, the pack's own sounds, and the name of the music.
    Use(SoundSettings, BTreeMap<&'static str, Clip>, &'static str),
    Play(Effect),
    Rest,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(crate) struct Effect(usize);

impl Effect {
    fn of(cue: &Cue) -> Option<Self> {
        EFFECTS
            .iter()
            .position(|(kinds, name)| {
                kinds.contains(&cue.kind)
                    && (cue.kind != CueKind::Brick || cue.ids.iter().any(|it| it.as_str() == *name))
            })
            .map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        EFFECTS[self.0].1
    }

    pub(crate) fn is_news(self) -> bool {
        self.0 >= ANSWERS
    }
}

#[derive(Default)]
pub(crate) struct Director {
    last_cue: u64,
    /// `None` while it rests.
    settings: Option<SoundSettings>,
    /// The last game that was on the screen. Its sounds go on behind other screens.
    game: Option<GameView>,
    music: &'static str,
}

impl Director {
    pub(crate) fn orders_for(&mut self, view: &View) -> Vec<Order> {
        let new_game = match &view.screen {
            Screen::Game(game) => Some(&**game),
            Screen::Replay(replay) => Some(&replay.game),
            Screen::Labyrinth(labyrinth) => Some(&labyrinth.game),
            Screen::Town(town) => Some(&town.game),
            _ => None,
        };
        let new_game = new_game.filter(|new| {
            self.game
                .as_ref()
                .is_none_or(|old| !old.has_look_of(new) || old.stage != new.stage)
        });
        let (was_resting, mut orders) = (self.settings.is_none(), Vec::new());
        let music = match &view.screen {
            Screen::Town(town) if town.game.descent().is_none() => TOWN,
            Screen::Labyrinth(_) | Screen::Town(_) => CHASE,
            _ => MUSIC,
        };
        if std::mem::replace(&mut self.music, music) != music
            || new_game.is_some()
            || self.settings.as_ref() != Some(&view.sound)
        {
            self.game = new_game.cloned().or(self.game.take());
            self.settings = Some(view.sound.clone());
            orders.push(Order::Use(view.sound.clone(), self.clips(), music));
        }
        // What happened during a rest is not worth a burst of sounds now.
        let cues = view
            .cues
            .iter()
            .filter(|it| it.number > self.last_cue && !was_resting);
        orders.extend(cues.filter_map(Effect::of).map(Order::Play));
        self.last_cue = view.cues.last().map_or(self.last_cue, |it| it.number);
        orders
    }

    pub(crate) fn rest(&mut self) -> Option<Order> {
        self.settings.take().map(|_| Order::Rest)
    }

    fn clips(&self) -> BTreeMap<&'static str, Clip> {
        let own = |name| {
            let (file, bytes) = self.game.as_ref()?.sound(name)?;
            Some((name, Clip::of_pack(file, bytes)))
        };
        EFFECTS
            .iter()
            .map(|(_, name)| *name)
            .chain([MUSIC, CHASE, TOWN])
            .filter_map(own)
            .collect()
    }
}
