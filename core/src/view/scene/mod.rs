//! The scene: what the player owns, living around the furnace.

mod motion;
#[cfg(test)]
mod tests;

use athanor_rules::game::World;
use athanor_rules::pack::{Art, Color, Icon, Id, Item, Motion, Zone};
use athanor_rules::units::Amount;

pub use self::motion::Sprite;

/// From each count on, so many sprites are shown.
const CROWDS: [(u64, usize); 5] = [(1000, 12), (250, 8), (50, 5), (10, 3), (1, 1)];
/// With more sprites than this, every herd is thinned.
const MOST_SPRITES: usize = 150;
const MOST_HERDS: usize = 48;
const MOST_MOTES: f64 = 8.0;

/// A scene. It changes only with the game: where a sprite is at a moment is asked of its [`Herd`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneView {
    /// The picture that is stretched over it in the light style.
    pub day: Option<Art>,
    /// The same in the dark style.
    pub night: Option<Art>,
    /// The frames of the thing in the middle.
    pub furnace: Vec<Art>,
    /// Frames that are stretched over an area: left, top, width and height, in percent.
    pub grounds: Vec<([u8; 4], Vec<Art>)>,
    /// What is owned, the farthest first.
    pub herds: Vec<Herd>,
    /// How near the win is, in thousandths.
    pub nearness: u16,
}

/// The sprites of one factory or upgrade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Herd {
    /// Its id in the pack.
    pub id: Id,
    /// The first letter of its name, for where there is no picture.
    pub initial: char,
    /// Its pictures, if it has any.
    pub frames: Vec<Art>,
    /// Its colour, or else that of what it makes.
    pub color: Option<Color>,
    /// A sprite's side, in percent of the scene's shorter side.
    pub size: u8,
    /// How many sprites there are.
    pub count: usize,
    /// How many motes are on their way to the flask at any time. It grows with what the herd makes.
    pub motes: usize,
    area: [u8; 4],
    motion: Motion,
    /// Its place among the zone's items, and their number.
    lane: (usize, usize),
}

impl SceneView {
    pub(crate) fn of(world: &World) -> Self {
        Self::new(world, false)
    }

    fn new(world: &World, is_won: bool) -> Self {
        let (pack, scene) = (world.pack(), world.scene());
        let is_listed = |id: &Id| {
            scene
                .zones
                .iter()
                .flat_map(|it| it.items.iter().flatten())
                .any(|it| it == id)
        };
        let unlisted: Vec<_> = pack
            .factories
            .iter()
            .map(|it| &it.label.id)
            .filter(|it| !is_listed(it))
            .collect();
        let (open_zones, mut turn) = (
            scene.zones.iter().filter(|it| it.items.is_none()).count(),
            0,
        );
        let mut herds = Vec::new();
        for zone in &scene.zones {
            let ids: Vec<_> = match &zone.items {
                Some(items) => items.iter().collect(),
                None => unlisted
                    .iter()
                    .copied()
                    .skip(turn)
                    .step_by(open_zones)
                    .collect(),
            };
            turn += usize::from(zone.items.is_none());
            let owned = ids
                .iter()
                .enumerate()
                .filter_map(|(place, id)| Herd::of(world, id, zone, (place, ids.len()), is_won));
            herds.extend(owned.take(MOST_HERDS - herds.len()));
        }
        let sprites = herds
            .iter()
            .map(|it| it.count)
            .sum::<usize>()
            .max(MOST_SPRITES);
        herds
            .iter_mut()
            .for_each(|it| it.count = (it.count * MOST_SPRITES / sprites).max(1));
        Self {
            day: scene.backdrop.as_ref().map(|it| it.art),
            night: scene.night.as_ref().map(|it| it.art),
            furnace: arts(&scene.furnace).collect(),
            grounds: scene
                .zones
                .iter()
                .filter(|it| !it.ground.is_empty())
                .map(|it| (it.area, arts(&it.ground).collect()))
                .collect(),
            herds,
            nearness: (world.nearness_of_win() * 1000.0) as u16,
        }
    }

    /// The scene of a game that has just been won.
    pub(crate) fn finished(world: &World) -> Self {
        Self {
            nearness: 1000,
            ..Self::new(world, true)
        }
    }
}

fn arts(icons: &[Icon]) -> impl Iterator<Item = Art> {
    icons.iter().map(|it| it.art)
}

impl Herd {
    fn of(world: &World, id: &Id, zone: &Zone, lane: (usize, usize), is_won: bool) -> Option<Self> {
        let (pack, item) = (world.pack(), world.pack().item(id)?);
        let (owned, made) = match item {
            Item::Factory(it) => {
                let outputs = world.outputs(it);
                let rates = outputs
                    .iter()
                    .map(|output| (world.contribution(world.count(it), output), output.resource));
                let is_idle = world.shortage(it).is_some_and(|(_, share)| share.is_zero());
                (
                    world.count(it),
                    rates.max().filter(|(rate, _)| !rate.is_zero() && !is_idle),
                )
            }
            // An upgrade that ends the life is never owned, so it shows once it has done that.
            Item::Upgrade(_) if pack.resets(item).is_some() => {
                (u64::from(is_won || world.restarts() > 0).into(), None)
            }
            Item::Upgrade(it) => (u64::from(world.owns(it)).into(), None),
            Item::Action(_) => (Amount::ZERO, None),
        };
        let (label, &(_, count)) = (
            pack.label(item),
            CROWDS.iter().find(|(least, _)| owned >= (*least).into())?,
        );
        let later = pack
            .scene()
            .frames
            .get(id)
            .into_iter()
            .flat_map(|it| arts(it));
        Some(Self {
            id: id.clone(),
            initial: label
                .name
                .chars()
                .flat_map(char::to_uppercase)
                .next()
                .unwrap_or('?'),
            frames: super::game::item::art(pack, item)
                .into_iter()
                .chain(later)
                .collect(),
            color: label
                .color
                .or(made.and_then(|(_, it)| pack.resources[it].label.color))
                .or(pack.color_of(label)),
            // A crowd is drawn smaller, so that it still fits its zone.
            size: (usize::from(zone.size) * (40 - count)).div_ceil(39) as u8,
            count,
            motes: made.map_or(0, |(rate, _)| {
                (1.0 + rate.decades()).min(MOST_MOTES) as usize
            }),
            area: zone.area,
            motion: zone.motion,
            lane,
        })
    }
}
