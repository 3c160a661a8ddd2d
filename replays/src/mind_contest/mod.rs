//! A contest of minds: each plays the same descents, to the last life.

mod spellbook;

use std::sync::Arc;

use athanor_core::game::{Refusal, State, Steps};
use athanor_core::labyrinth::{Descent, DescentCommand, Mind, MindChoice, Phase, Pilot, Side};
use athanor_core::session::{Script, SessionError};
use athanor_rules::game::DescentRefusal;
use athanor_rules::labyrinth::Trip;
use rayon::prelude::*;
use serde::Serialize;

pub use self::spellbook::Spellbook;

/// Its JSON is the output of `athanor contest`.
#[derive(Serialize)]
#[allow(missing_docs, reason = "it is hidden")]
pub struct MindContest {
    pub mazes: u64,
    pub seed: u32,
    /// The best first.
    pub ranking: Vec<Standing>,
    pub steps: u64,
}

#[derive(Serialize)]
pub struct Standing {
    pub mind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spellbook: Option<String>,
    /// The mean, like `floors`.
    pub score: f64,
    pub best: u64,
    /// The share of first floors.
    pub cleared: f64,
    pub floors: f64,
    #[serde(skip)]
    first_trip: Trip,
}

/// What is the same for all who compete.
#[allow(missing_docs, reason = "it is hidden")]
pub struct Terms<'a> {
    /// Any of these take the place of the monsters' minds, in turn.
    pub monsters: &'a [MindChoice],
    /// Each hero competes with each. Without any, it has the state's own.
    pub spellbooks: &'a [Spellbook],
    pub mazes: u64,
    pub seed: u32,
    /// Where each descent begins.
    pub floor: u64,
}

/// What one mind has made of some descents.
#[derive(Default)]
struct Sums {
    score: u64,
    best: u64,
    cleared: u64,
    floors: u64,
    steps: u64,
    first_trip: Option<Trip>,
}

#[allow(missing_docs, reason = "it is hidden")]
impl MindContest {
    /// `state` gives the labyrinth and the hero.
    pub fn new(
        state: &State,
        heroes: &[MindChoice],
        Terms {
            monsters,
            spellbooks,
            mazes,
            seed,
            floor,
        }: Terms<'_>,
    ) -> Result<Self, Refusal> {
        let mut labyrinth = state
            .pack()
            .labyrinth
            .clone()
            .ok_or(DescentRefusal::NoLabyrinth)?;
        let find = |choices: &[MindChoice]| {
            choices
                .iter()
                .map(|it| it.find(&labyrinth))
                .collect::<Result<Vec<Arc<Mind>>, _>>()
        };
        let (heroes, monsters) = (find(heroes)?, find(monsters)?);
        for (creature, mind) in labyrinth
            .creatures
            .iter_mut()
            .filter(|it| it.side == Side::Monsters)
            .zip(monsters.iter().cycle())
        {
            creature.mind = mind.clone();
        }

        let outfit = state.outfit(&labyrinth);
        let books = if spellbooks.is_empty() {
            vec![None]
        } else {
            spellbooks.iter().copied().map(Some).collect()
        };
        let entrants: Vec<_> = heroes
            .iter()
            .flat_map(|mind| books.iter().map(move |book| (mind, *book)))
            .collect();
        let play = |&(mind, book): &(&Arc<Mind>, Option<Spellbook>), number| {
            let mut outfit = outfit.clone();
            book.inspect(|it| it.fit_out(&mut outfit, &labyrinth, floor, [seed.into(), number]));
            let mut descent = Descent::begin(
                &labyrinth,
                outfit,
                [seed.into(), number],
                Side::Heroes,
                None,
            );
            (1..floor).for_each(|_| descent.go_deeper(&labyrinth, None));
            let trip = Pilot::new(mind, &labyrinth, &descent).play(&mut descent, |_| true);
            let floors = descent.floor + u64::from(descent.phase == Phase::Cleared) - floor;
            Sums {
                score: descent.score,
                best: descent.score,
                cleared: floors.min(1),
                floors,
                steps: descent.step,
                first_trip: (number == 0).then_some(trip),
            }
        };
        let sums: Vec<_> = entrants
            .par_iter()
            .map(|entrant| {
                (0..mazes)
                    .into_par_iter()
                    .map(|it| play(entrant, it))
                    .reduce(Sums::default, Sums::plus)
            })
            .collect();

        let (steps, mean) = (sums.iter().map(|it| it.steps).sum(), |sum| {
            sum as f64 / mazes as f64
        });
        let standing = |((mind, book), sums): (&(&Arc<Mind>, Option<Spellbook>), Sums)| Standing {
            spellbook: book.map(|it| it.to_string()),
            mind: mind.name.clone(),
            score: mean(sums.score),
            best: sums.best,
            cleared: mean(sums.cleared),
            floors: mean(sums.floors),
            first_trip: sums.first_trip.unwrap_or_default(),
        };
        let mut ranking: Vec<_> = entrants.iter().zip(sums).map(standing).collect();
        ranking.sort_by(|one, other| other.score.total_cmp(&one.score));
        Ok(Self {
            mazes,
            seed,
            ranking,
            steps,
        })
    }

    /// Plays the winner's first descent in `script`, which has to be a new game with the contest's seed.
    pub fn record_first(&self, script: &mut Script) -> Result<(), SessionError> {
        let legs = self.ranking.iter().take(1).flat_map(|it| &it.first_trip);
        for (floor, leg) in legs.enumerate() {
            script.command(
                &if floor == 0 {
                    DescentCommand::descend(Side::Heroes, None)
                } else {
                    DescentCommand::Deeper(None)
                }
                .into(),
            )?;
            let mut steps = Steps::default();
            (steps.count, steps.moves, steps.turn) = (leg.steps, leg.moves.clone(), true);
            script.command(&DescentCommand::Steer(steps).into())?;
        }
        script.command(&DescentCommand::Surface.into()).map(drop)
    }
}

impl Sums {
    fn plus(self, other: Self) -> Self {
        Self {
            score: self.score.saturating_add(other.score),
            best: self.best.max(other.best),
            cleared: self.cleared + other.cleared,
            floors: self.floors + other.floors,
            steps: self.steps + other.steps,
            first_trip: self.first_trip.or(other.first_trip),
        }
    }
}
