//! The fingerprint of a format 2 pack: its text, without what only changes how it looks.

use serde_json::{Value, json};
use toml::de::{DeTable, DeValue};

use crate::labyrinth::Maze;
use crate::units::{Millis, Wide};

/// At the top of the file, or in the section of a thing.
const LOOKS: [&str; 20] = [
    "name",
    "description",
    "author",
    "version",
    "icon",
    "color",
    "accept",
    "notation",
    "tutorial",
    "story",
    "scene",
    "symbol",
    "comes-first",
    "sound",
    "names",
    "errand",
    "stage",
    "discovery",
    "summary",
    "tree",
];
/// Sections that have no id.
const SINGLE: [&str; 6] = [
    "labyrinth",
    "town",
    "satchel",
    "spellbook",
    "shop",
    "spells",
];
const TIMES: [&str; 15] = [
    "tick",
    "offline-limit",
    "every",
    "duration",
    "cooldown",
    "fright",
    "hunt",
    "scatter",
    "wake",
    "after",
    "fright-left",
    "since-mote",
    "cast",
    "lasts",
    "restock",
];

impl crate::pack::Pack {
    /// The things of each kind keep their order, since converters and sums go by it.
    pub(crate) fn economy_under_rules_2(&self) -> Value {
        let root = DeTable::parse(&self.source)
            .map(|it| it.into_inner())
            .unwrap_or_default();
        let sections = |things: &DeTable<'_>| {
            let mut things: Vec<_> = things.iter().collect();
            things.sort_by_key(|(id, _)| id.span().start);
            things
                .into_iter()
                .map(|(id, it)| {
                    json!([
                        id.get_ref(),
                        it.get_ref().as_table().map(|it| entries(it, &LOOKS))
                    ])
                })
                .collect()
        };
        let top = |(key, value): (&str, &DeValue<'_>)| match value.as_table() {
            Some(things)
                if !["goal", "automation", "cost-curve", "rest"].contains(&key)
                    && !SINGLE.contains(&key) =>
            {
                json!([key, Value::Array(sections(things))])
            }
            _ => json!([key, plain(key, value)]),
        };
        sorted(&root, &LOOKS).into_iter().map(top).collect()
    }
}

fn sorted<'a>(table: &'a DeTable<'a>, ignored: &[&str]) -> Vec<(&'a str, &'a DeValue<'a>)> {
    let mut entries: Vec<_> = table
        .iter()
        .map(|(key, value)| (&**key.get_ref(), value.get_ref()))
        .collect();
    entries.retain(|(key, _)| !ignored.contains(key));
    entries.sort_by_key(|(key, _)| *key);
    entries
}

fn entries(table: &DeTable<'_>, ignored: &[&str]) -> Value {
    sorted(table, ignored)
        .into_iter()
        .map(|(key, value)| json!([key, plain(key, value)]))
        .collect()
}

/// Numbers and times are written one way, and formulas without spaces.
fn plain(key: &str, value: &DeValue<'_>) -> Value {
    let text = match value {
        DeValue::Table(table) if SINGLE.contains(&key) || ["floor", "rarity"].contains(&key) => {
            return entries(table, &LOOKS);
        }
        // A mind starts in its first state.
        DeValue::Table(table) if key == "state" => {
            return json!([
                table
                    .keys()
                    .min_by_key(|it| it.span().start)
                    .map(|it| it.get_ref()),
                entries(table, &[])
            ]);
        }
        // The order of lines decides how a talk opens.
        DeValue::Table(lines) if key == "line" => {
            let mut lines: Vec<_> = lines.iter().collect();
            lines.sort_by_key(|(id, _)| id.span().start);
            return lines
                .into_iter()
                .map(|(id, it)| json!([id.get_ref(), plain("answer", it.get_ref())]))
                .collect();
        }
        DeValue::Table(table) if key == "answer" => return entries(table, &["say"]),
        DeValue::Table(table) => return entries(table, &[]),
        DeValue::String(maze) if key == "maze" => return json!(Maze::parse(maze, "").ok()),
        DeValue::Array(list) => return list.iter().map(|it| plain(key, it.get_ref())).collect(),
        DeValue::Boolean(flag) => return json!(flag),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .unwrap_or(0)
            .to_string(),
        DeValue::Float(number) => number.as_str().to_owned(),
        other => other
            .as_str()
            .unwrap_or_default()
            .split_whitespace()
            .collect(),
    };
    let time = Millis::with_units(&text).filter(|_| TIMES.contains(&key));
    time.map(|it| json!(it))
        .or(Wide::parse(&text).ok().map(|it| json!(it)))
        .unwrap_or(json!(text))
}
