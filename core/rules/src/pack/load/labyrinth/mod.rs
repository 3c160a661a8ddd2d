//! Reading the labyrinth and the sections that belong to it.

pub(super) mod keys;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ids::{Declared, Names};
use super::sections::{Sections, color, label};
use crate::document::{Section, Value};
use crate::labyrinth::{
    self, Ability, Creature, Deed, Feat, Floor, Hardship, Labyrinth, Maze, Mind, Prize, STEP,
    Scores, Side,
};
use crate::pack::{CreatureIx, HardshipIx, Id, Label, LayerIx, Term};
use crate::spell::HIGHEST_LEVEL;
use crate::text;
use crate::town::Gear;
use crate::units::{Amount, Millis};

const MOST_FLOORS: usize = 100;
const MOST_ON_A_FLOOR: usize = 9;
const SPEEDS: RangeInclusive<u64> = 10..=200;
const SECTIONS: [&str; 6] = ["floor", "hero", "monster", "mind", "hardship", "feat"];

struct Reader<'a, 'b> {
    sections: &'b Sections<'a>,
    gear: &'b Gear,
    minds: Vec<Arc<Mind>>,
    monsters: &'b Names<usize>,
    /// Monsters follow the heroes.
    heroes: usize,
}

impl<'a> Sections<'a> {
    pub(super) fn labyrinth(&self, root: &mut Section<'a>, gear: &Arc<Gear>) -> Option<Labyrinth> {
        let Some(value) = root.take("labyrinth") else {
            let stray = SECTIONS
                .into_iter()
                .find(|it| self.document.has(it) && self.document.format() > 1)?;
            self.document.notes().add(
                self.document.locate(&[stray]),
                format!("`{stray}` belongs to a labyrinth, and the pack has none"),
                "add a [labyrinth] section",
            );
            return None;
        };
        let (heroes, monsters) = (
            Declared::<usize>::take(root, "hero", 4),
            Declared::<usize>::take(root, "monster", 50),
        );
        let minds = Declared::<usize>::take(root, "mind", 50)
            .read(|id, table| Arc::new(labyrinth::read_mind(id.as_str(), table)));
        let reader = Reader {
            sections: self,
            gear,
            minds: minds.into(),
            monsters: &monsters.names,
            heroes: heroes.ids().len(),
        };
        for (kind, ids) in [("hero", heroes.ids()), ("monster", monsters.ids())] {
            if ids.is_empty() {
                value.reject_key::<()>(
                    format!("the labyrinth has no {kind}"),
                    format!("add a section such as [{kind}.first], with a `mind`"),
                );
            }
        }
        for (_, id, at) in monsters
            .sections()
            .filter(|(_, id, _)| heroes.names.has(id.as_str()))
        {
            at.reject_key::<()>(
                format!("the id `{id}` is used twice"),
                "heroes and monsters each need an id of their own",
            );
        }
        let creatures = [(&heroes, Side::Heroes), (&monsters, Side::Monsters)].into_iter();
        let creatures: Option<_> = creatures
            .flat_map(|(all, side)| all.read(|id, table| reader.creature(id, side, table)))
            .collect();
        let hardships = Declared::<HardshipIx>::take(root, "hardship", 8)
            .read(|id, table| reader.hardship(id, table));

        let usual = (0..monsters.ids().len())
            .map(|it| reader.monster(it))
            .filter(|it| {
                hardships
                    .iter()
                    .all(|hardship| hardship.monster != Some(*it))
            });
        let usual: Vec<_> = usual.take(MOST_ON_A_FLOOR).collect();
        let entries = root.entries("floor");
        if let Some(extra) = entries.get(MOST_FLOORS) {
            extra.reject::<()>(
                "there are too many floors",
                format!("a pack can have {MOST_FLOORS}; the last one repeats"),
            );
        }
        // What a floor leaves out is as on the one above.
        let mut floors = vec![Floor {
            name: None,
            color: None,
            maze: None,
            size: Default::default(),
            monsters: usual,
            speed: 80,
            fright: 140,
            hunt: 400,
            scatter: 120,
            wake: 60,
            worth: 1,
            level: 1,
        }];
        for (above, entry) in entries.iter().take(MOST_FLOORS).enumerate() {
            floors.push(reader.floor(&mut entry.table(), &floors[above]));
        }
        floors.drain(..usize::from(!entries.is_empty()));
        if floors.iter().any(|it| it.monsters.is_empty()) && !monsters.ids().is_empty() {
            value.reject_key::<()>(
                "a floor has no monster",
                "list at least one in its `monsters`",
            );
        }

        let mut table = value.table();
        let mut term = |key, default: u64| {
            table
                .get(key, |it| self.whole_term(it))
                .unwrap_or(Term::from(default))
        };
        let (lives, health, mana, speed) = (
            term("lives", 3),
            term("health", 1),
            term("mana", 100),
            term("speed", 100),
        );
        Some(Labyrinth {
            lives,
            health,
            speed,
            mana,
            gear: gear.clone(),
            touch: table
                .get("touch", |it| within(it, 1..=1_000_000))
                .unwrap_or(1),
            comes_first: table.get("comes-first", Value::flag).unwrap_or(false),
            pays: self.terms(&mut table, "pays"),
            loss: table.get("loss", percent).unwrap_or(50),
            homunculus_keeps: table.get("homunculus-keeps", percent).unwrap_or(0),
            quicken: table.get("quicken", |it| within(it, 0..=100)).unwrap_or(5),
            scores: scores(table.take("scores").map(|it| it.table())),
            label: self.gated(Id::new("labyrinth")?, &mut table, LayerIx::NEVER_RESET),
            feats: self.feats.read(feat),
            creatures: creatures?,
            minds: reader.minds,
            floors,
            hardships,
        })
    }
}

impl<'a> Reader<'a, '_> {
    fn monster(&self, position: usize) -> CreatureIx {
        (self.heroes + position).into()
    }

    fn creature(&self, id: Id, side: Side, table: &mut Section<'a>) -> Option<Creature> {
        let label = match side {
            Side::Heroes => self.sections.gated(id, table, LayerIx::LOWEST),
            Side::Monsters => label(id, table),
        };
        let is_monster = side == Side::Monsters;
        let mut number = |key| {
            is_monster
                .then(|| table.get(key, |it| within(it, 1..=1_000_000)))
                .flatten()
                .unwrap_or(50)
        };
        Some(Creature {
            health: number("health"),
            mana: number("mana"),
            guards: is_monster && table.get("guards", Value::flag).unwrap_or(false),
            drops: if is_monster {
                self.sections.drops(table)
            } else {
                Vec::new()
            },
            spells: self.sections.own_spells(table, self.gear.magic.as_ref()),
            resistances: self.sections.resistances(table),
            symbol: table.get("symbol", symbol).unwrap_or_else(|| {
                if side == Side::Heroes {
                    '@'
                } else {
                    initial(&label)
                }
            }),
            speed: table.get("speed", |it| within(it, SPEEDS)).unwrap_or(100),
            drifts: is_monster && table.get("drifts", Value::flag).unwrap_or(false),
            mind: table.get("mind", |it| self.mind(it))?,
            label,
            side,
        })
    }

    fn mind(&self, value: &Value<'_>) -> Option<Arc<Mind>> {
        let name = value.str()?;
        self.minds
            .iter()
            .find(|it| it.name == name)
            .cloned()
            .or_else(|| Mind::built_in(name))
            .or_else(|| {
                let names = self
                    .minds
                    .iter()
                    .map(|it| it.name.as_str())
                    .chain(Mind::names().map(|it| -> &str { it }));
                let known = format!(
                    "write it under [[mind.{}.state.main]], or name one of {}",
                    text::excerpt(name),
                    text::list(Mind::names().map(str::to_owned))
                );
                value.reject(
                    format!("there is no mind `{name}`"),
                    text::suggest(value.nearest(name, names), &known),
                )
            })
    }

    fn hardship(&self, id: Id, table: &mut Section<'a>) -> Hardship {
        Hardship {
            label: label(id, table),
            reward: table.get("reward", percent).unwrap_or(0),
            speed: table.get("speed", |it| within(it, 0..=100)).unwrap_or(0),
            sight: table.get("sight", |it| within(it, 1..=64)),
            forbids_reversing: table.get("no-reversing", Value::flag).unwrap_or(false),
            monster: table
                .get("monster", |it| self.monsters.named_by(it))
                .map(|it| self.monster(it)),
        }
    }

    fn floor(&self, table: &mut Section<'a>, above: &Floor) -> Floor {
        let mut time = |key, least, default| {
            table
                .get(key, |it| it.duration(least..=Millis::seconds(600)))
                .map_or(default, |it| it.count_of(STEP))
        };
        let (fright, scatter) = (
            time("fright", Millis::ZERO, above.fright),
            time("scatter", Millis::ZERO, above.scatter),
        );
        let (hunt, wake) = (
            time("hunt", STEP, above.hunt),
            time("wake", Millis::ZERO, above.wake),
        );
        let monsters = |value: &Value<'a>| match value.entries()? {
            many if many.len() > MOST_ON_A_FLOOR => value.reject(
                "the floor has too many monsters",
                format!("it can have {MOST_ON_A_FLOOR}"),
            ),
            entries => Some(
                self.monsters
                    .listed(&entries)
                    .into_iter()
                    .map(|it| self.monster(it))
                    .collect(),
            ),
        };
        let size = |value: &Value<'a>| {
            value.str()?.parse().map_or_else(
                |hint: String| value.reject("this is not a size", hint),
                Some,
            )
        };
        Floor {
            fright,
            scatter,
            hunt,
            wake,
            name: table.get("name", Value::text),
            level: table
                .get("level", |it| within(it, 1..=HIGHEST_LEVEL))
                .unwrap_or(above.level),
            color: table.get("color", color).or(above.color),
            maze: table.get("maze", |it| self.maze(it)),
            size: table.get("size", size).unwrap_or(above.size),
            monsters: table
                .get("monsters", monsters)
                .unwrap_or_else(|| above.monsters.clone()),
            speed: table
                .get("speed", |it| within(it, SPEEDS))
                .unwrap_or(above.speed),
            worth: table
                .get("worth", |it| within(it, 0..=1_000_000))
                .unwrap_or(above.worth),
        }
    }

    fn maze(&self, value: &Value<'_>) -> Option<Maze> {
        let document = self.sections.document;
        Maze::read(value.str()?, &|span, message, hint| {
            document
                .notes()
                .add(value.locate(document.source(), span), message, hint)
        })
    }
}

fn feat(id: Id, table: &mut Section<'_>) -> Feat {
    const DEEDS: [Deed; 6] = [
        Deed::Catches,
        Deed::Floors,
        Deed::Flawless,
        Deed::Fruit,
        Deed::Score,
        Deed::Hardships,
    ];
    let prize = |word| match word {
        "elixir" => Some(Prize::Elixir),
        "life" => Some(Prize::Life),
        _ => Ability::named(word).map(Prize::Ability),
    };
    Feat {
        label: label(id, table),
        deed: DEEDS[table.get("deed", Value::position).unwrap_or(0)],
        count: table
            .get("count", |it| within(it, 1..=1_000_000_000))
            .unwrap_or(1),
        earns: table.get("earns", Value::word).and_then(prize),
    }
}

fn scores(mut table: Option<Section<'_>>) -> Scores {
    let mut points = |key, default| {
        table
            .as_mut()
            .and_then(|it| it.get(key, |it| within(it, 0..=1_000_000)))
            .unwrap_or(default)
    };
    Scores {
        mote: points("mote", 10),
        elixir: points("elixir", 40),
        catch: points("catch", 150),
        beat: points("beat", 100),
        fruit: points("fruit", 250),
        floor: points("floor", 500),
    }
}

pub(super) fn within(value: &Value<'_>, allowed: RangeInclusive<u64>) -> Option<u64> {
    let wanted = || format!("from {} to {}", allowed.start(), allowed.end());
    Some(value.count()?)
        .filter(|it| allowed.contains(it))
        .or_else(|| value.mistyped(&wanted(), &allowed.start().max(&3).to_string()))
}

pub(super) fn percent(value: &Value<'_>) -> Option<u64> {
    let percent = value.share()? * Amount::from(100);
    (percent.ceil() == percent)
        .then(|| percent.units())
        .or_else(|| value.mistyped("a whole percentage", "\"25%\""))
}

/// Only ASCII is sure to take one cell in every terminal.
fn symbol(value: &Value<'_>) -> Option<char> {
    value
        .text()?
        .parse()
        .ok()
        .filter(char::is_ascii_graphic)
        .or_else(|| value.mistyped("one ASCII letter or sign", "\"S\""))
}

fn initial(label: &Label) -> char {
    label
        .name
        .chars()
        .chain(label.id.as_str().chars())
        .find(char::is_ascii_alphanumeric)
        .map_or('&', |it| it.to_ascii_uppercase())
}
