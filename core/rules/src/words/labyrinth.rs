//! The labyrinth in words: its refusals, and a board for those who cannot see it.

use super::{Worded, Words};
use crate::game::{DescentRefusal, MOST_SENT, World};
use crate::labyrinth::{
    Ability, Deed, Descent, Direction, Feat, Hardship, Labyrinth, MOST_STEPS, Order, Phase, Place,
    Runner, Status, Tile,
};
use crate::spell::Brick;
use crate::{say, text};

crate::worded_as_displayed!(Place);

pub fn ability(ability: Ability, words: Words) -> &'static str {
    words.text(match ability {
        Ability::Leap => "ability-leap",
        Ability::Break => "ability-break",
        Ability::Slow => "ability-slow",
    })
}

pub fn direction(direction: Direction, words: Words) -> &'static str {
    words.text(match direction {
        Direction::Up => "direction-up",
        Direction::Right => "direction-right",
        Direction::Down => "direction-down",
        Direction::Left => "direction-left",
    })
}

/// What a feat asks: its description, or else its rule.
pub fn feat(feat: &Feat, words: Words) -> String {
    let count = words.count(feat.count);
    match feat.deed {
        _ if !feat.label.description.is_empty() => feat.label.description.clone(),
        Deed::Catches => say!(words, "deed-catches", count),
        Deed::Floors => say!(words, "deed-floors", count),
        Deed::Flawless => say!(words, "deed-flawless", count),
        Deed::Fruit => say!(words, "deed-fruit", count),
        Deed::Score => say!(words, "deed-score", count),
        Deed::Hardships => say!(words, "deed-hardships", count),
    }
}

/// What a hardship does: its description, or else its rules.
pub fn hardship(hardship: &Hardship, labyrinth: &Labyrinth, words: Words) -> String {
    if !hardship.label.description.is_empty() {
        return hardship.label.description.clone();
    }
    let rules = [
        (hardship.speed > 0).then(|| words.text("hardship-speed").to_owned()),
        hardship
            .sight
            .map(|tiles| say!(words, "hardship-sight", tiles)),
        hardship
            .forbids_reversing
            .then(|| words.text("hardship-no-reversing").to_owned()),
        hardship.monster.map(|it| {
            say!(
                words,
                "hardship-monster",
                name = labyrinth.creatures[it].label.name
            )
        }),
    ];
    rules.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What so many motes pay now.
pub fn haul(world: &World, motes: u64, words: Words) -> String {
    let parts = world.pay(motes).into_iter().filter(|(_, it)| !it.is_zero());
    let parts: Vec<_> = parts
        .map(|(it, amount)| format!("{} {}", words.rate(amount), world.pack().noun(it)))
        .collect();
    if parts.is_empty() {
        words.text("haul-nothing").to_owned()
    } else {
        words.list(parts)
    }
}

/// What a status is called.
pub fn status(brick: Brick, words: Words) -> &'static str {
    words.text(match brick {
        Brick::Curse => "status-cursed",
        Brick::Snare => "status-snared",
        Brick::Silence => "status-silenced",
        _ => "status-lingering",
    })
}

/// What is unusual about a runner.
fn condition(runner: &Runner, words: Words) -> Vec<String> {
    let (fighter, health) = (&runner.fighter, runner.health);
    let notes = [
        (health < fighter.full_health)
            .then(|| say!(words, "below-health", health, full = fighter.full_health)),
        fighter
            .casting
            .map(|_| words.text("below-casting").to_owned()),
    ];
    notes
        .into_iter()
        .flatten()
        .chain(
            fighter
                .afflictions
                .iter()
                .map(|it| status(it.brick, words).to_owned()),
        )
        .collect()
}

/// Where the player stands, and what is near: all that a turn needs to be played by ear.
pub fn surroundings(descent: &Descent, labyrinth: &Labyrinth, words: Words) -> String {
    let (maze, me) = (&descent.maze, &descent.runners[descent.steered]);
    let status = say!(
        words,
        "below-status",
        floor = descent.floor,
        score = words.count(descent.score),
        lives = descent.lives,
        motes = descent.motes_left()
    );
    let here = me.place();
    let way = |next: Place| {
        here.direction_to(next)
            .map_or(words.text("direction-warp"), |it| direction(it, words))
    };
    let lies = |name: &str, place: Place| match maze.route(here, place).as_deref() {
        Some(route @ [next, ..]) => say!(
            words,
            "below-by-route",
            name,
            place,
            moves = words.plural("count-moves", route.len() as u64),
            way = way(*next)
        ),
        _ => say!(words, "below-at", name, place),
    };
    let nearest = |tile, name| {
        maze.places_of(tile)
            .filter(|it| descent.can_see(labyrinth, *it))
            .min_by_key(|it| maze.moves(*it, here))
            .map(|it| lies(words.text(name), it))
    };
    let foes = descent
        .runners
        .iter()
        .filter(|it| it.side != me.side && descent.can_see(labyrinth, it.place()))
        .filter_map(|it| {
            let name = &words.some_of(condition(it, words), 9).map_or(
                labyrinth.creatures[it.creature].label.name.clone(),
                |notes| {
                    say!(
                        words,
                        "below-noted",
                        name = labyrinth.creatures[it.creature].label.name,
                        notes
                    )
                },
            );
            match it.status {
                Status::Asleep(_) | Status::Caught | Status::Gone => None,
                Status::Frightened => Some(lies(&say!(words, "below-fleeing", name), it.place())),
                Status::Running | Status::Shielded(_) => Some(lies(name, it.place())),
            }
        });
    let things = [
        nearest(Tile::Mote, "below-mote"),
        nearest(Tile::Elixir, "below-elixir"),
        descent
            .fruit()
            .map(|it| lies(words.text("below-fruit"), it)),
    ];
    let details: Vec<_> = match descent.phase {
        Phase::Cleared => {
            let offered = descent
                .offered(labyrinth)
                .map(|it| &labyrinth.hardships[it]);
            let offers = offered.map(|it| {
                say!(
                    words,
                    "below-hardship",
                    id = it.label.id,
                    reward = it.reward,
                    about = hardship(it, labyrinth, words)
                )
            });
            [words.text("below-cleared").to_owned()]
                .into_iter()
                .chain(offers)
                .collect()
        }
        Phase::Defeated => vec![words.text("below-defeated").to_owned()],
        Phase::Ready | Phase::Running => {
            let ways = say!(
                words,
                "below-ways",
                place = here,
                ways = words.list(maze.exits(here).map(|it| way(it).to_owned()))
            );
            let loot = descent
                .piles
                .iter()
                .filter(|it| descent.can_see(labyrinth, it.place))
                .map(|it| lies(&super::stack(&it.stack, &labyrinth.gear, words), it.place));
            let mana = (!me.fighter.spells.is_empty())
                .then(|| say!(words, "below-mana", mana = me.fighter.mana.0 / 10));
            let own = words
                .some_of(mana.into_iter().chain(condition(me, words)).collect(), 9)
                .map(|notes| say!(words, "below-own", notes));
            [ways]
                .into_iter()
                .chain(own)
                .chain(foes)
                .chain(things.into_iter().flatten())
                .chain(loot)
                .collect()
        }
    };
    [status]
        .into_iter()
        .chain(details)
        .collect::<Vec<_>>()
        .join(" ")
}

impl Worded for DescentRefusal {
    fn word(&self, words: Words) -> String {
        let plain = |id| words.text(id).to_owned();
        match self {
            Self::NoLabyrinth => plain("refused-no-labyrinth"),
            Self::NotBelow => plain("refused-not-below"),
            Self::Below => plain("refused-below"),
            Self::Steered => plain("refused-steered"),
            Self::Cleared => plain("refused-cleared"),
            Self::Defeated => plain("refused-defeated"),
            Self::NotCleared => plain("refused-not-cleared"),
            Self::Hardship(_, offered) if offered.is_empty() => plain("refused-no-hardship"),
            Self::Hardship(id, offered) => say!(
                words,
                "refused-hardship",
                id,
                offered = words.list(offered.iter().map(ToString::to_string))
            ),
            Self::BadMaze => plain("refused-bad-maze"),
            Self::BadSteps => say!(words, "refused-bad-steps", most = MOST_STEPS),
            Self::Uncharged(it) => say!(words, "refused-uncharged", ability = ability(*it, words)),
            Self::Order(Order::GoTo(place)) => say!(words, "refused-no-route", place),
            Self::Order(Order::Use(_)) => plain("refused-no-wall"),
            Self::Order(Order::Switch(_)) => plain("refused-switch"),
            Self::Cast(hindrance) => hindrance.word(words),
            Self::Order(Order::Turn(_) | Order::Cast(_) | Order::Apply(_)) => {
                plain("refused-caught")
            }
            Self::Mind(name, names) => {
                let known = say!(
                    words,
                    "refused-known-minds",
                    names = words.list(names.iter().cloned())
                );
                say!(
                    words,
                    "refused-mind",
                    name = text::excerpt(name),
                    hint = words.suggest(
                        text::nearest(name, names.iter().map(String::as_str)),
                        &known
                    )
                )
            }
            Self::Busy(room) => say!(words, "refused-busy", most = MOST_SENT, room),
        }
    }
}
