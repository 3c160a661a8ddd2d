//! A state as JSON, for programs.

use athanor_core::game::{Buy, Keep, State};
use athanor_core::labyrinth::{Side, Status};
use athanor_core::log::Head;
use serde::{Serialize, Serializer};

use crate::output::items_json::{ItemsJson, ThingJson};

#[derive(Serialize)]
pub(crate) struct StateJson<'a> {
    game_ms: u64,
    events: u64,
    head: String,
    restarts: u64,
    resources: Ordered<'a, String>,
    rates: Ordered<'a, String>,
    factories: Ordered<'a, u64>,
    upgrades: Vec<&'a str>,
    achievements: Vec<&'a str>,
    luck: Option<String>,
    speed: u64,
    queue: Vec<&'a Buy>,
    autopilot: Option<&'a str>,
    bots_paused: bool,
    owned: Ordered<'a, String>,
    won: bool,
    challenge: Option<&'a str>,
    journal: Vec<&'a str>,
    orders: Vec<&'a Keep>,
    descents: u64,
    descent: Option<DescentJson<'a>>,
    #[serde(flatten)]
    items: ItemsJson,
}

#[derive(Serialize)]
struct DescentJson<'a> {
    floor: u64,
    step: u64,
    score: u64,
    lives: u64,
    map: Vec<String>,
    actors: Vec<ActorJson<'a>>,
    side: Side,
    phase: String,
    haul: u64,
    loot: Vec<ThingJson>,
}

#[derive(Serialize)]
struct ActorJson<'a> {
    id: &'a str,
    side: Side,
    x: u8,
    y: u8,
    frightened: bool,
    health: u64,
    mana: f64,
    casting: bool,
    statuses: Vec<&'static str>,
}

impl<'a> DescentJson<'a> {
    fn of(state: &'a State) -> Option<Self> {
        let (descent, labyrinth) = state.descent().zip(state.labyrinth())?;
        let actors = descent
            .runners
            .iter()
            .filter(|it| it.status != Status::Gone)
            .map(|it| ActorJson {
                id: labyrinth.creatures[it.creature].label.id.as_str(),
                side: it.side,
                x: it.place().x,
                y: it.place().y,
                frightened: it.status == Status::Frightened,
                health: it.health,
                mana: it.fighter.mana.to_f64(),
                casting: it.fighter.casting.is_some(),
                statuses: it
                    .fighter
                    .afflictions
                    .iter()
                    .map(|it| it.brick.name())
                    .collect(),
            });
        Some(Self {
            floor: descent.floor,
            step: descent.step,
            score: descent.score,
            lives: descent.lives,
            map: descent.maze.rows(),
            actors: actors.collect(),
            side: descent.side,
            phase: format!("{:?}", descent.phase).to_lowercase(),
            haul: descent.motes(),
            loot: descent
                .piles
                .iter()
                .map(|it| {
                    ThingJson::of(&it.stack.thing, it.stack.count)
                        .with("x", it.place.x)
                        .with("y", it.place.y)
                })
                .collect(),
        })
    }
}

/// A JSON object that keeps the pack's order.
struct Ordered<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Ordered<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'a> StateJson<'a> {
    pub(crate) fn new(head: &Head, state: &'a State) -> Self {
        Self {
            game_ms: state.time().get(),
            events: head.state().last_event().get(),
            head: head.hash().to_string(),
            restarts: state.restarts(),
            resources: Ordered(
                state
                    .resources()
                    .map(|it| (it.id.as_str(), it.amount.to_string()))
                    .collect(),
            ),
            rates: Ordered(
                state
                    .resources()
                    .map(|it| (it.id.as_str(), it.rate.to_string()))
                    .collect(),
            ),
            factories: Ordered(
                state
                    .factories()
                    .map(|it| (it.id.as_str(), it.count))
                    .collect(),
            ),
            upgrades: state.upgrades().map(|id| id.as_str()).collect(),
            achievements: state.achievements().map(|id| id.as_str()).collect(),
            luck: state.luck().map(|luck| luck.to_string()),
            speed: state.speed(),
            queue: state.queue().collect(),
            autopilot: state.autopilot().and_then(|it| it.strategy.as_deref()),
            bots_paused: state.pause().is_some(),
            owned: Ordered(
                state
                    .factories()
                    .map(|it| (it.id.as_str(), it.owned.to_string()))
                    .collect(),
            ),
            won: state.has_won(),
            challenge: state.challenge().map(|id| id.as_str()),
            journal: state.journal().map(|(id, _)| id.as_str()).collect(),
            orders: state.orders().collect(),
            descents: state.world().records().descents,
            descent: DescentJson::of(state),
            items: ItemsJson::of(state),
        }
    }
}
