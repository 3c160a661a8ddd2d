//! What each of the labyrinth's events does. Each leaves the state as it was if it is refused.

use std::sync::Arc;

use super::DescentRefusal::{self, *};
use super::{Deeper, Descend, Errand, LatestRow, MOST_SENT, Steps, Underway};
use crate::game::{Refusal, State};
use crate::labyrinth::{
    Descent, Labyrinth, Leg, MOST_STEPS, Maze, Moves, Outfit, Phase, Pilot, Prize, STEP, Side,
};
use crate::pack::{Automation, HardshipIx, Id, Term};

const MOST_LIVES: u64 = 99;
/// A second, so that the times of the rows show how a descent was played.
const MOST_IN_REAL_TIME: u64 = 20;
/// In percent.
const SLOWEST: u8 = 25;

impl State {
    /// The hero as the economy has made it.
    #[doc(hidden)]
    pub fn outfit(&self, labyrinth: &Labyrinth) -> Outfit {
        let (world, records) = (self.world(), self.world().records());
        let value = |term: Term, most| world.value(term).units().clamp(1, most);
        let heroes = labyrinth.creatures.iter_enumerated().filter(|(index, it)| {
            it.side == Side::Heroes && (usize::from(*index) == 0 || world.shows(&it.label))
        });
        let prizes = labyrinth
            .feats
            .iter()
            .filter(|it| records.feats.contains(&it.label.id))
            .filter_map(|it| it.earns);
        Outfit {
            lives: value(labyrinth.lives, MOST_LIVES),
            health: value(labyrinth.health, MOST_LIVES),
            speed: value(labyrinth.speed, 200),
            heroes: heroes.map(|(index, _)| index).collect(),
            abilities: prizes
                .filter_map(|it| {
                    if let Prize::Ability(ability) = it {
                        Some(ability)
                    } else {
                        None
                    }
                })
                .collect(),
        }
    }

    /// The descent that would begin after `skipped` others.
    #[doc(hidden)]
    pub fn next_descent(
        &self,
        skipped: u64,
        side: Side,
        maze: Option<Maze>,
    ) -> Result<Descent, Refusal> {
        let labyrinth = self.open_labyrinth()?;
        let number = self.world().records().next_number().saturating_add(skipped);
        Ok(Descent::begin(
            labyrinth,
            self.outfit(labyrinth),
            [self.seed().into(), number],
            side,
            maze,
        ))
    }

    pub(super) fn open_labyrinth(&self) -> Result<&Labyrinth, Refusal> {
        let labyrinth = self.pack().labyrinth.as_ref().ok_or(NoLabyrinth)?;
        match labyrinth.label.gate.filter(|_| self.labyrinth().is_none()) {
            Some(gate) => Err(Refusal::hidden(
                self.world(),
                &labyrinth.label,
                &self.pack().gates[gate].condition,
            )),
            None => Ok(labyrinth),
        }
    }

    pub(super) fn below(&self) -> Result<(&Labyrinth, &Descent), Refusal> {
        Ok((self.open_labyrinth()?, self.descent().ok_or(NotBelow)?))
    }

    pub(in crate::game) fn check_above(&self) -> Result<(), Refusal> {
        self.underway.as_ref().map_or(Ok(()), |_| Err(Below.into()))
    }

    pub(in crate::game) fn descend(&mut self, event: &Descend) -> Result<(), Refusal> {
        self.check_above()?;
        let maze = event
            .maze
            .as_ref()
            .map(|it| Maze::parse(it, ""))
            .transpose()
            .map_err(|_| BadMaze)?;
        let descent = self.next_descent(0, event.side, maze)?;
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: None,
        }));
        self.world.start_clocks();
        Ok(())
    }

    pub(in crate::game) fn take_steps(&mut self, steps: &Steps) -> Result<(), Refusal> {
        let (labyrinth, descent) = self.below()?;
        if steps.speed.is_some_and(|it| !(SLOWEST..100).contains(&it))
            || (!steps.turn && steps.count > MOST_IN_REAL_TIME)
        {
            return Err(BadSteps.into());
        }
        let mut descent = descent.clone();
        run(&mut descent, labyrinth, &steps.moves, steps.count)?;
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: Some(LatestRow {
                steps: Steps {
                    count: 0,
                    ..steps.clone()
                },
                count: steps.count,
                time: self.time(),
            }),
        }));
        Ok(())
    }

    /// No window steers in a copy of a history.
    pub(in crate::game) fn forget_steering(&mut self) {
        if let Some(underway) = &mut self.underway {
            Arc::make_mut(underway).latest = None;
        }
    }

    pub(in crate::game) fn go_deeper(&mut self, event: &Deeper) -> Result<(), Refusal> {
        let (labyrinth, descent) = self.below()?;
        check_cleared(descent)?;
        let id_of = |it: HardshipIx| &labyrinth.hardships[it].label.id;
        let offered = |id: &Id| {
            descent
                .offered(labyrinth)
                .find(|it| id_of(*it) == id)
                .ok_or_else(|| {
                    Hardship(
                        id.clone(),
                        descent
                            .offered(labyrinth)
                            .map(|it| id_of(it).clone())
                            .collect(),
                    )
                })
        };
        let (hardship, mut descent) = (
            event.hardship.as_ref().map(offered).transpose()?,
            descent.clone(),
        );
        descent.go_deeper(labyrinth, hardship);
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: None,
        }));
        Ok(())
    }

    pub(in crate::game) fn surface(&mut self) -> Result<(), Refusal> {
        let (labyrinth, descent) = self.below()?;
        let haul = descent.haul(labyrinth);
        self.world.bring_home(haul, None);
        self.underway = None;
        Ok(())
    }

    pub(super) fn check_errand(&self, count: u64) -> Result<&Labyrinth, Refusal> {
        let labyrinth = self.open_labyrinth()?;
        self.check_above()?;
        self.world().check_earned(Automation::Homunculus)?;
        let room = MOST_SENT.saturating_sub(self.world().records().away.len() as u64);
        (1..=room)
            .contains(&count)
            .then_some(labyrinth)
            .ok_or(Busy(room).into())
    }

    pub(in crate::game) fn send(&mut self, errand: &Errand) -> Result<(), Refusal> {
        let labyrinth = self.check_errand(errand.descents.len() as u64)?;
        let mut hauls = Vec::new();
        for (skipped, trip) in (0..).zip(&errand.descents) {
            if !(1..=Pilot::DEEPEST).contains(&trip.len()) {
                return Err(BadSteps.into());
            }
            let mut descent = self.next_descent(skipped, Side::Heroes, None)?;
            for (floor, Leg { moves, steps }) in trip.iter().enumerate() {
                if floor > 0 {
                    check_cleared(&descent)?;
                    descent.go_deeper(labyrinth, None);
                }
                run(&mut descent, labyrinth, moves, *steps)?;
            }
            hauls.push((
                descent.haul(labyrinth).of_homunculus(labyrinth),
                STEP.times(descent.step),
            ));
        }
        hauls
            .into_iter()
            .for_each(|(haul, time)| self.world.bring_home(haul, Some(time)));
        Ok(())
    }
}

fn run(
    descent: &mut Descent,
    labyrinth: &Labyrinth,
    moves: &Moves,
    count: u64,
) -> Result<(), DescentRefusal> {
    if !(1..=MOST_STEPS).contains(&count) || !moves.fit_in(count) {
        return Err(BadSteps);
    }
    descent
        .run(labyrinth, moves, count)
        .then_some(())
        .ok_or_else(|| standstill(descent))
}

/// Why nothing can move.
pub(super) fn standstill(descent: &Descent) -> DescentRefusal {
    if descent.phase == Phase::Cleared {
        Cleared
    } else {
        Defeated
    }
}

fn check_cleared(descent: &Descent) -> Result<(), DescentRefusal> {
    match descent.phase {
        Phase::Cleared => Ok(()),
        Phase::Defeated => Err(Defeated),
        Phase::Ready | Phase::Running => Err(NotCleared),
    }
}
