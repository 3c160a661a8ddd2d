//! The sections `scene` and `sound`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::keys::SOUNDS;
use super::labyrinth::keys::BOARD;
use super::sections::item_named;
use crate::document::{Section, Value};
use crate::pack::{Icon, Id, Items, Motion, Scene, Zone};

const MOST_ZONES: usize = 16;
const MOST_FRAMES: usize = 8;
const DEFAULT_SIZE: u8 = 10;

pub(super) fn scene(value: &Value<'_>, items: &Items, creatures: &[&Id]) -> Scene {
    let mut table = value.table();
    let frames_of = |entry: &Value<'_>| {
        let id = Id::new(entry.key).filter(|it| items.contains_key(it) || creatures.contains(&it));
        let id = id.or_else(|| {
            entry.reject_key(
                format!("there is no `{}` to show", entry.key),
                "name a factory, an upgrade, a hero or a monster",
            )
        })?;
        Some((id, frames(entry)?))
    };
    Scene {
        labyrinth: table
            .take("labyrinth")
            .map(|it| board(&it))
            .unwrap_or_default(),
        frames: table
            .entries("frames")
            .iter()
            .filter_map(frames_of)
            .collect(),
        ..setting(table, items)
    }
}

/// The part of a scene that a stage can have too.
pub(super) fn setting(mut table: Section<'_>, items: &Items) -> Scene {
    let zones = table
        .get("zone", |it| at_most(MOST_ZONES, it))
        .unwrap_or_default();
    Scene {
        backdrop: table.get("backdrop", Value::text).map(Icon::new),
        night: table.get("night", Value::text).map(Icon::new),
        furnace: table.get("furnace", frames).unwrap_or_default(),
        zones: zones.iter().filter_map(|it| zone(it, items)).collect(),
        ..Scene::default()
    }
}

fn board(value: &Value<'_>) -> BTreeMap<&'static str, Vec<Icon>> {
    let mut table = value.table();
    BOARD
        .iter()
        .filter_map(|key| Some((key.name, table.get(key.name, frames)?)))
        .collect()
}

pub(super) fn sounds(value: &Value<'_>) -> BTreeMap<&'static str, Icon> {
    let mut table = value.table();
    let files = SOUNDS
        .iter()
        .filter_map(|key| Some((key.name, table.get(key.name, Value::text)?)));
    files.map(|(name, file)| (name, Icon::new(file))).collect()
}

fn zone(value: &Value<'_>, items: &Items) -> Option<Zone> {
    let mut table = value.table();
    let id = |entry: &Value<'_>| item_named(entry, items).and_then(|_| Id::new(entry.str()?));
    let motion = table.get("motion", Value::position);
    Some(Zone {
        motion: motion.map(|it| Motion::ALL[it]).unwrap_or_default(),
        size: table
            .get("size", |it| percent(it, 1..=40))
            .unwrap_or(DEFAULT_SIZE),
        items: table
            .get("items", Value::entries)
            .map(|all| all.iter().filter_map(id).collect()),
        ground: table.get("ground", frames).unwrap_or_default(),
        area: table.get("area", area)?,
    })
}

fn area(value: &Value<'_>) -> Option<[u8; 4]> {
    let parts: Option<Vec<_>> = value
        .entries()?
        .iter()
        .map(|it| percent(it, 0..=100))
        .collect();
    match parts?[..] {
        [left, top, width, height]
            if width.min(height) > 0 && left + width <= 100 && top + height <= 100 =>
        {
            Some([left, top, width, height])
        }
        _ => value.mistyped(
            "left, top, width and height in percent, inside the scene",
            "[0, 60, 40, 40]",
        ),
    }
}

fn percent(value: &Value<'_>, allowed: RangeInclusive<u8>) -> Option<u8> {
    let number = u8::try_from(value.count()?)
        .ok()
        .filter(|it| allowed.contains(it));
    number.or_else(|| {
        value.mistyped(
            &format!("from {} to {} percent", allowed.start(), allowed.end()),
            "10",
        )
    })
}

fn frames(value: &Value<'_>) -> Option<Vec<Icon>> {
    Some(
        at_most(MOST_FRAMES, value)?
            .iter()
            .filter_map(Value::text)
            .map(Icon::new)
            .collect(),
    )
}

fn at_most<'a>(most: usize, list: &Value<'a>) -> Option<Vec<Value<'a>>> {
    let entries = list.entries()?;
    match entries.get(most) {
        Some(extra) => extra.reject(
            format!("`{}` has too many entries", list.key),
            format!("it can have {most}"),
        ),
        None => Some(entries),
    }
}
