//! The labyrinth's screen.
#![allow(missing_docs, reason = "it is shared with our own frontends only")]

mod board;
mod combat;
mod turns;

use athanor_rules::game::{State, World};
use athanor_rules::labyrinth::{Ability, Descent, Hindrance, Prize, Side};
use athanor_rules::pack::{Art, Color};
use athanor_rules::say;
use athanor_rules::town::Thing;
use athanor_rules::words::{self, Words};

pub use self::board::{Board, Burst, Figure, Look};
pub use self::combat::{Loot, Streak};
pub(crate) use self::turns::Turns;
use super::GameView;
use crate::input::{Action, Key, Keymap};

#[derive(Clone, Debug, PartialEq)]
pub struct LabyrinthView {
    /// The economy, which goes on meanwhile.
    pub game: GameView,
    pub descent: DescentView,
    /// A line over the board, such as how to start.
    pub banner: Option<String>,
    /// It lies over the board, and takes the keys.
    pub menu: Option<MenuView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DescentView {
    pub board: Board,
    /// The floor's number and name.
    pub title: String,
    /// Each with its name: the score first, and then the lives.
    pub facts: Vec<(String, String)>,
    pub abilities: Vec<AbilityView>,
    /// Those in force, and their reward.
    pub hardships: Option<String>,
    pub legend: Vec<LegendEntry>,
    /// The board in words.
    pub surroundings: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AbilityView {
    pub name: String,
    pub action: Action,
    pub key: Option<Key>,
    pub is_ready: bool,
    /// For a spell: whether a foe is in its range.
    pub is_aimed: bool,
}

/// A monster on this floor.
#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    /// That of its [`Figure`].
    pub number: usize,
    pub name: String,
    pub note: String,
    pub symbol: char,
    pub color: Option<Color>,
    pub art: Option<Art>,
    /// When the player is the monsters: the key that steers it, and whether it is steered.
    pub key: Option<(Key, bool)>,
}

/// [`Input::Choose`](crate::input::Input::Choose) picks the entry at a position.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuView {
    pub title: String,
    /// Of whoever is speaking.
    pub art: Option<Art>,
    pub lines: Vec<String>,
    pub entries: Vec<MenuEntry>,
    pub selected: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuEntry {
    pub label: String,
    pub note: String,
}

impl DescentView {
    /// With `losing`, the board is that earlier one, on which the hero is that far into losing a life.
    pub(crate) fn new(
        state: &State,
        descent: &Descent,
        losing: Option<(&Descent, f64)>,
        turns: Turns,
        keymap: &Keymap,
        words: Words,
    ) -> Option<Self> {
        let labyrinth = state.labyrinth()?;
        let fact = |id, value| (words.text(id).to_owned(), value);
        let hearts = |count: u64| {
            if (1..=6).contains(&count) {
                "♥".repeat(count as usize)
            } else {
                words.count(count)
            }
        };
        let hero = &descent.runners[0].fighter;
        let best = state.world().records().best_score;
        let facts = [
            Some(fact("fact-score", words.count(descent.score))),
            Some(fact(
                if descent.side == Side::Heroes {
                    "fact-lives"
                } else {
                    "fact-hero-lives"
                },
                hearts(descent.lives),
            )),
            (descent.outfit.health > labyrinth.touch
                || descent
                    .runners
                    .iter()
                    .any(|it| it.side == Side::Monsters && !it.fighter.spells.is_empty()))
            .then(|| {
                fact(
                    "fact-health",
                    format!("{}/{}", descent.runners[0].health, descent.outfit.health),
                )
            }),
            (!hero.spells.is_empty()).then(|| {
                fact(
                    "fact-mana",
                    format!("{}/{}", hero.mana.0 / 10, hero.full_mana.0 / 10),
                )
            }),
            Some(fact("fact-motes", words.count(descent.motes_left()))),
            (!descent.has_own_maze()).then(|| fact("fact-haul", words.count(descent.motes()))),
            (best > 0 && descent.counts_for_records())
                .then(|| fact("fact-best", words.count(best))),
        ];
        let owned = Ability::ALL
            .into_iter()
            .zip([Action::Leap, Action::BreakWall, Action::SlowTime])
            .filter(|(it, _)| {
                descent.side == Side::Heroes && descent.outfit.abilities.contains(it)
            });
        let monsters = descent
            .runners
            .iter()
            .enumerate()
            .filter(|(_, it)| it.side == Side::Monsters)
            .enumerate();
        let legend = monsters.map(|(number, (position, runner))| {
            let creature = &labyrinth.creatures[runner.creature];
            LegendEntry {
                number: position,
                name: creature.label.name.clone(),
                note: creature.label.description.clone(),
                symbol: creature.symbol,
                color: creature.label.color,
                art: creature.label.art(),
                key: keymap
                    .key(Action::CastOrSteer(number))
                    .filter(|_| descent.side == Side::Monsters)
                    .map(|it| (it, position == descent.steered)),
            }
        });
        let names = descent
            .hardships
            .iter()
            .map(|it| labyrinth.hardships[*it].label.name.clone());
        Some(Self {
            board: Board::new(
                state.shared_pack(),
                labyrinth,
                losing.map_or(descent, |(it, _)| it),
                losing.map(|(_, it)| it),
                turns,
                words,
            ),
            title: match &labyrinth.floor(descent.floor).name {
                Some(name) if !descent.has_own_maze() => {
                    say!(words, "floor-named", floor = descent.floor, name)
                }
                _ => say!(words, "floor-plain", floor = descent.floor),
            },
            facts: facts.into_iter().flatten().collect(),
            abilities: owned
                .map(|(it, action)| AbilityView {
                    name: words::ability(it, words).to_owned(),
                    action,
                    key: keymap.key(action),
                    is_ready: descent.is_charged(it),
                    is_aimed: false,
                })
                .chain(spells_and_remedy(state, descent, keymap, words))
                .collect(),
            hardships: (!descent.hardships.is_empty()).then(|| {
                say!(
                    words,
                    "fact-hardships",
                    names = words.list(names),
                    reward = descent.reward(labyrinth) - 100
                )
            }),
            legend: legend.collect(),
            surroundings: words::surroundings(descent, labyrinth, words),
        })
    }

    /// The descent that is under way in a state, with no keys.
    pub(super) fn of(state: &State, words: Words) -> Option<Self> {
        Self::new(
            state,
            state.descent()?,
            None,
            Turns::default(),
            &Keymap::standard(
                crate::input::Frontend::Plain,
                crate::input::Scope::Labyrinth,
            ),
            words,
        )
    }

    pub(super) fn in_words(&self) -> String {
        format!("{}\n{}", self.board.rows().join("\n"), self.surroundings)
    }
}

fn spells_and_remedy(
    state: &State,
    descent: &Descent,
    keymap: &Keymap,
    words: Words,
) -> Vec<AbilityView> {
    let view = |name, action, is_ready| AbilityView {
        name,
        action,
        key: keymap.key(action),
        is_ready,
        is_aimed: matches!(action, Action::CastOrSteer(it) if descent.target(0, it as u64 + 1).is_ok()),
    };
    let (spellbook, gear) = (&state.world().belongings().spellbook, &state.pack().gear);
    let spells = descent.outfit.spells.iter().map(|(place, spell)| {
        let name = spellbook
            .get(place)
            .map_or(spell.element.to_string(), |it| {
                gear.brief_name(&Thing::Scroll(it.clone())).to_owned()
            });
        let name = say!(words, "fact-spell", name, mana = spell.mana.0.div_ceil(10));
        view(
            name,
            Action::CastOrSteer(place.saturating_sub(1) as usize),
            matches!(descent.ready_spell(0, *place), Ok(_) | Err(Hindrance::Busy)),
        )
    });
    let needed = state
        .labyrinth()
        .and_then(|it| descent.first_remedy(it))
        .and_then(|it| descent.satchel.get(it));
    let remedy = needed.or(descent
        .satchel
        .stacks()
        .map(|(_, it)| it)
        .find(|it| gear.usable(&it.thing).is_ok()));
    let remedy = remedy.map(|it| {
        view(
            words::stack(it, gear, words),
            Action::ApplyItem,
            needed.is_some(),
        )
    });
    spells
        .chain(remedy)
        .filter(|_| descent.side == Side::Heroes)
        .collect()
}

/// What the homunculus is doing, if it is below.
pub(crate) fn homunculus(world: &World, words: Words) -> Option<String> {
    let away = world.records().away;
    let (left, _) = away.first()?;
    Some(say!(
        words,
        "homunculus-away",
        descents = words.plural("count-descents", away.len() as u64),
        time = words.elapsed(*left)
    ))
}

/// What a feat earns, as a sentence.
pub(crate) fn prize(prize: Option<Prize>, words: Words) -> String {
    match prize {
        Some(Prize::Elixir) => words.text("prize-elixir").to_owned(),
        Some(Prize::Life) => words.text("prize-life").to_owned(),
        Some(Prize::Ability(it)) => {
            say!(words, "prize-ability", ability = words::ability(it, words))
        }
        None => String::new(),
    }
}
