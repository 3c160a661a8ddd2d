//! Reading a mind, from a file of its own or from a section of a pack.

use std::collections::BTreeSet;

use super::{Bearing, Goods, Mind, Move, Post, Rule, Target, Then, When};
use crate::document::Shape::{ById, Count, Flag, List, OneOf, Share, Table, Text, Time};
use crate::document::{self, Field, Fields, Report, Section, Value};
use crate::labyrinth::{Direction, STEP};
use crate::pack::load::Names;
use crate::text;
use crate::units::{Amount, Millis};

const FORMAT: u64 = 1;
const MOST_RULES: usize = 100;
const FARTHEST: u16 = 64;

const TARGETS: [&str; 7] = [
    "nearest",
    "threat",
    "prey",
    "closest-to-team",
    "best-attacker",
    "last-attacker",
    "last-team-attacker",
];
const BEARINGS: [&str; 6] = ["up", "right", "down", "left", "ahead", "behind"];
const VERBS: [&str; 12] = [
    "pursue", "ambush", "stalk", "flee", "guard", "wander", "seek", "cast", "up", "right", "down",
    "left",
];

#[rustfmt::skip]
const KEYS: Fields = &[&[Field::new("format", Count, "The version of the mind format: 1.").required("1")], STATES];

#[rustfmt::skip]
pub(crate) const STATES: &[Field] = &[
    Field::new("description", Text, "What players read when they choose it."),
    Field::new("state", ById(&List(&Table(&[RULE]))), "Each state's rules, in order. It starts in the first state.").required("{ main = [{ do = \"pursue\" }] }"),
];

#[rustfmt::skip]
const RULE: &[Field] = &[
    Field::new("when", Table(&[WHEN]), "What has to hold. By default, nothing."),
    Field::new("target", OneOf(&TARGETS), "The foe that the rule is about. By default, the nearest."),
    Field::new("chance", Share, "How likely it is to fire at each look."),
    Field::new("do", Text, "A move, such as `pursue`, `guard lair` or `seek mote safely`."),
    Field::new("go-to", Text, "The state to change to."),
];

#[rustfmt::skip]
const WHEN: &[Field] = &[
    Field::new("within", Count, "The route to the target has at most so many moves."),
    Field::new("beyond", Count, "The route to the target has more than so many moves."),
    Field::new("in-sight", Flag, "The target is in a straight line, with no wall between."),
    Field::new("wall", List(&OneOf(&BEARINGS)), "There is a wall on each of these sides."),
    Field::new("open", List(&OneOf(&BEARINGS)), "There is no wall on any of these sides."),
    Field::new("frightened", Flag, "It is frightened. Only rules that ask for this are tried then."),
    Field::new("scattering", Flag, "It is time to scatter. Only rules that ask for this are tried then."),
    Field::new("fright-left", Time, "The elixir lasts at least so much longer."),
    Field::new("health-below", Count, "It has less health than this."),
    Field::new("armed", Flag, "It has the mana for one of its spells, and is not silenced."),
    Field::new("since-mote", Time, "No mote has been picked up for at least so long."),
    Field::new("after", Time, "It has been in this state for at least so long."),
];

impl Mind {
    /// `origin` is what the problems call its file.
    pub fn parse(name: &str, source: &str, origin: &str) -> Result<Self, Report> {
        let loaded = document::load(source, origin, |document| {
            Some(read(name, &mut document.root(KEYS, FORMAT)?))
        });
        loaded.map_err(|problems| Report::of("mind", origin, problems))
    }
}

pub(crate) fn read(name: &str, table: &mut Section<'_>) -> Mind {
    let states = table.get("state", |value| match value.entries()? {
        none if none.is_empty() => value.reject(
            "there is no state",
            "add a rule under a header like [[state.main]]",
        ),
        states => Some(states),
    });
    let states = states.unwrap_or_default();
    let names = Names::new(
        "state",
        states.iter().map(|it| it.key),
        "give it a rule under a header of its own",
    );
    let entries: Vec<_> = states
        .iter()
        .map(|it| it.entries().unwrap_or_default())
        .collect();
    if let Some(extra) = entries
        .iter()
        .flatten()
        .nth(MOST_RULES)
        .or(states.get(MOST_RULES))
    {
        extra.reject_key::<()>(
            "the mind has too many rules",
            format!("it can have {MOST_RULES}"),
        );
    }
    let rules = |entries: &Vec<Value<'_>>| {
        entries
            .iter()
            .filter_map(|it| rule(it.table(), &names))
            .collect()
    };
    Mind {
        name: name.to_owned(),
        description: table.get("description", Value::text).unwrap_or_default(),
        states: entries.iter().map(rules).collect(),
    }
}

fn rule(mut table: Section<'_>, states: &Names<usize>) -> Option<Rule> {
    use Target::*;
    let targets = [
        Nearest,
        Threat,
        Prey,
        ClosestToTeam,
        BestAttacker,
        LastAttacker,
        LastTeamAttacker,
    ];
    let target = table
        .get("target", Value::position)
        .map_or(Nearest, |it| targets[it]);
    let when = table
        .take("when")
        .map(|it| when(it.table()))
        .unwrap_or_default();
    let chance = table
        .get("chance", Value::share)
        .map(|it| (it * Amount::from(1_000_000)).units());
    let then = match (table.take("do"), table.take("go-to")) {
        (Some(action), None) => then(&action),
        (None, Some(state)) => states.named_by(&state).map(Then::GoTo),
        (Some(_), Some(state)) => {
            state.reject_key("a rule has either `do` or `go-to`", "make it two rules")
        }
        (None, None) => {
            table.lacks("do", "\"pursue\"");
            None
        }
    };
    Some(Rule {
        when,
        target,
        chance,
        then: then?,
    })
}

fn when(mut table: Section<'_>) -> When {
    let steps = |it: &Value<'_>| {
        Some(
            it.duration(Millis::ZERO..=Millis::seconds(3600))?
                .count_of(STEP),
        )
    };
    let bearings = Direction::ALL
        .map(Bearing::Fixed)
        .into_iter()
        .chain([Bearing::Ahead, Bearing::Behind])
        .collect::<Vec<_>>();
    let mut walls = Vec::new();
    for (key, is_wall) in [("wall", true), ("open", false)] {
        walls.extend(
            table
                .entries(key)
                .iter()
                .filter_map(Value::position)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .map(|it| (bearings[it], is_wall)),
        );
    }
    When {
        within: table.get("within", Value::count),
        beyond: table.get("beyond", Value::count),
        in_sight: table.get("in-sight", Value::flag),
        walls,
        frightened: table.get("frightened", Value::flag),
        scattering: table.get("scattering", Value::flag),
        fright_left: table.get("fright-left", steps),
        health_below: table.get("health-below", Value::count),
        after: table.get("after", steps),
        armed: table.get("armed", Value::flag),
        since_mote: table.get("since-mote", steps),
    }
}

fn then(value: &Value<'_>) -> Option<Then> {
    let written = value.str()?.to_lowercase();
    let mut words: Vec<_> = written.split_whitespace().collect();
    let is_safe = words.pop_if(|it| *it == "safely").is_some();
    let (verb, rest) = words
        .split_first()
        .map_or(("", String::new()), |(verb, rest)| (verb, rest.concat()));
    let tiles = |default| {
        if rest.is_empty() {
            Some(default)
        } else {
            rest.parse().ok().filter(|it| (1..=FARTHEST).contains(it))
        }
    };
    let bare = |action| rest.is_empty().then_some(action);
    let (action, hint) = match verb {
        "cast" => {
            let place = rest.parse().ok().filter(|it| (1..=9).contains(it));
            return (rest.is_empty() || place.is_some())
                .then_some(Then::Cast(place))
                .or_else(|| {
                    value.reject(
                        format!("`{written}` is not a move"),
                        "give the spell's place, from 1 to 9, or nothing for the best",
                    )
                });
        }
        "pursue" => (
            bare(Move::Pursue),
            "it stands alone; choose the foe with `target`",
        ),
        "flee" => (
            bare(Move::Flee),
            "it stands alone; choose the foe with `target`",
        ),
        "wander" => (bare(Move::Wander), "it stands alone"),
        "ambush" => (
            tiles(4).map(Move::Ambush),
            "give how many tiles to aim ahead, from 1 to 64, or nothing",
        ),
        "stalk" => (
            tiles(5).map(Move::Stalk),
            "give how many tiles to keep away, from 1 to 64, or nothing",
        ),
        "guard" => (
            post(&rest).map(Move::Guard),
            "guard a `corner`, the `start`, the `lair`, a `mote`, an `elixir`, the `fruit`, or a place such as 5,3",
        ),
        "seek" => (
            goods(&rest).map(Move::Seek),
            "seek a `mote`, an `elixir`, the `fruit`, `loot` or an `item`",
        ),
        _ if let Some(direction) = Direction::named(verb) => {
            (bare(Move::Go(direction)), "a direction stands alone")
        }
        _ => {
            let known = format!(
                "the moves are {}",
                text::list(VERBS.map(|it| format!("`{it}`")))
            );
            return value.reject(
                format!("unknown move `{verb}`"),
                text::suggest(value.nearest(verb, VERBS), &known),
            );
        }
    };
    let action =
        action.or_else(|| value.reject(format!("`{}` is not a move", words.join(" ")), hint))?;
    Some(if is_safe {
        Then::DoSafely(action)
    } else {
        Then::Do(action)
    })
}

fn goods(word: &str) -> Option<Goods> {
    match word.trim_end_matches('s') {
        "mote" => Some(Goods::Mote),
        "elixir" => Some(Goods::Elixir),
        "fruit" => Some(Goods::Fruit),
        "item" => Some(Goods::Item),
        "loot" => Some(Goods::Loot),
        _ => None,
    }
}

fn post(word: &str) -> Option<Post> {
    match word {
        "corner" => Some(Post::Corner),
        "start" => Some(Post::Start),
        "lair" => Some(Post::Lair),
        _ => goods(word)
            .map(Post::Nearest)
            .or(word.parse().ok().map(Post::At)),
    }
}
