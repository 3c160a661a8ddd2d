//! Spells and loot as the board shows them.

use athanor_rules::labyrinth::{Descent, Incident, IncidentKind, Labyrinth, Place, Side};
use athanor_rules::pack::{Art, Color, Id};
use athanor_rules::spell::Brick;
use athanor_rules::words::Words;

use super::{Board, Burst};
use crate::view::town::RARITY_SIGNS;

const GOLD: Color = Color(0xff, 0xd7, 0x5e);
const RED: Color = Color(0xff, 0x5a, 0x4a);
const MANA: Color = Color(0xb4, 0xd4, 0xff);
const WHITE: Color = Color(0xff, 0xff, 0xff);

/// A spell that has just been released.
#[derive(Clone, Debug, PartialEq)]
pub struct Streak {
    /// In steps.
    pub age: u64,
    pub color: Color,
    pub bricks: Vec<Brick>,
    /// From the caster to the last foe.
    pub path: Vec<Place>,
    pub area: Vec<Place>,
}

/// Something on the floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Loot {
    pub place: Place,
    pub art: Option<Art>,
    /// A scroll's rarity.
    pub sign: Option<char>,
    pub color: Color,
}

pub(super) fn color_of(element: &Id, labyrinth: &Labyrinth) -> Color {
    labyrinth
        .gear
        .magic
        .as_ref()
        .and_then(|it| it.element(element)?.color)
        .unwrap_or(WHITE)
}

impl Board {
    /// `shown` gives a place on the screen, unless the dark hides it.
    pub(super) fn add_combat(
        &mut self,
        descent: &Descent,
        labyrinth: &Labyrinth,
        shown: impl Fn(Place) -> Option<Place>,
    ) {
        let (gear, all) = (&labyrinth.gear, |places: &[Place]| {
            places
                .iter()
                .filter_map(|it| shown(*it))
                .collect::<Vec<_>>()
        });
        let streaks = descent.flashes.iter().map(|it| Streak {
            age: descent.step.saturating_sub(it.step),
            color: color_of(&it.element, labyrinth),
            bricks: it.bricks.clone(),
            path: all(&it.path),
            area: all(&it.area),
        });
        self.streaks = streaks.collect();
        self.zones = descent
            .zones
            .iter()
            .flat_map(|zone| {
                all(&zone.tiles).into_iter().map(|it| {
                    (
                        it,
                        color_of(&zone.element, labyrinth),
                        zone.against == descent.side,
                    )
                })
            })
            .collect();
        let sack = self.frames("loot").first().copied();
        let loot = descent.piles.iter().filter_map(|pile| {
            let rarity = pile.stack.thing.scroll().map(|it| it.rarity);
            Some(Loot {
                place: shown(pile.place)?,
                art: gear
                    .label(&pile.stack.thing)
                    .and_then(|it| it.art())
                    .or(sack),
                sign: rarity
                    .and_then(|it| RARITY_SIGNS.get((it as usize).checked_sub(1)?).copied()),
                color: rarity
                    .zip(gear.magic.as_ref())
                    .and_then(|(it, magic)| magic.rarity(it).color)
                    .unwrap_or(GOLD),
            })
        });
        self.loot = loot.collect();
    }
}

impl Burst {
    /// `None` for what is shown in another way. A drain ends in `~`, and a critical hit in `!`.
    pub(super) fn of(incident: &Incident, place: Place, step: u64, words: Words) -> Option<Self> {
        let points = || {
            if incident.points > 0 {
                words.count(incident.points)
            } else {
                String::new()
            }
        };
        let loss =
            |damage, drains| format!("−{}{}", words.count(damage), if drains { "~" } else { "" });
        let (color, is_large, text) = match incident.kind {
            IncidentKind::Cast | IncidentKind::Brick(_) => return None,
            IncidentKind::Mote => (GOLD, false, String::new()),
            IncidentKind::Elixir => (Color(0xff, 0x6a, 0xd5), true, points()),
            IncidentKind::Hurt | IncidentKind::LifeLost => (RED, true, points()),
            IncidentKind::Catch | IncidentKind::Ability(_) => {
                (Color(0x8f, 0xe8, 0xff), true, points())
            }
            IncidentKind::Fruit
            | IncidentKind::Cleared
            | IncidentKind::Feat(_)
            | IncidentKind::Found => (GOLD, true, points()),
            // Its points would hide the damage.
            IncidentKind::Beaten => (WHITE, true, String::new()),
            IncidentKind::Hit {
                damage,
                is_critical,
                drains,
                side,
            } => {
                let color = if drains {
                    MANA
                } else if side == Side::Heroes {
                    RED
                } else if is_critical {
                    GOLD
                } else {
                    WHITE
                };
                (
                    color,
                    is_critical,
                    loss(damage, drains) + if is_critical { "!" } else { "" },
                )
            }
            IncidentKind::Pulse { damage, drains } => (
                if drains {
                    MANA
                } else {
                    Color(0xff, 0xa6, 0x4d)
                },
                false,
                loss(damage, drains),
            ),
            IncidentKind::Miss => (
                Color(0xc8, 0xc4, 0xd8),
                false,
                words.text("board-miss").to_owned(),
            ),
            IncidentKind::NoRoom => (RED, false, words.text("board-full").to_owned()),
            IncidentKind::Applied(0) => (MANA, true, String::new()),
            IncidentKind::Healed(health) | IncidentKind::Applied(health) => (
                Color(0x7c, 0xe8, 0x8c),
                false,
                format!("+{}", words.count(health)),
            ),
        };
        Some(Self {
            place,
            age: step.saturating_sub(incident.step),
            is_large,
            color,
            text,
        })
    }
}
