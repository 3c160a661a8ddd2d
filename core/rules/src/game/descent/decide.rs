//! From a command of the labyrinth to its event. A turn and an errand are played out here, to find their steps.

use super::apply::standstill;
use super::{Deeper, DescentCommand, DescentRefusal, MindChoice, Steps};
use crate::game::{Event, Refusal, State};
use crate::labyrinth::{Descent, Labyrinth, MOST_STEPS, Mind, Order, Phase, Status};

impl State {
    pub(in crate::game) fn decide_below(&self, command: &DescentCommand) -> Result<Event, Refusal> {
        Ok(match command {
            DescentCommand::Go(..) | DescentCommand::Surface if self.is_steered() => {
                return Err(DescentRefusal::Steered.into());
            }
            DescentCommand::Descend(event) => Event::Descend(event.clone()),
            DescentCommand::Go(orders, steps) => {
                let (labyrinth, descent) = self.below()?;
                Event::Steps(turn(descent.clone(), labyrinth, orders, *steps)?)
            }
            DescentCommand::Steer(steps) => Event::Steps(steps.clone()),
            DescentCommand::Deeper(hardship) => Event::Deeper(Deeper {
                hardship: hardship.clone(),
            }),
            DescentCommand::Surface => Event::Surface,
            DescentCommand::Send(mind, count) => Event::Send(self.errand(mind, *count)?),
        })
    }
}

impl MindChoice {
    pub fn find(&self, labyrinth: &Labyrinth) -> Result<std::sync::Arc<Mind>, Refusal> {
        let names = || {
            labyrinth
                .minds
                .iter()
                .map(|it| it.name.clone())
                .chain(Mind::names().map(str::to_owned))
                .collect()
        };
        match self {
            Self::Own(mind) => Ok(mind.clone()),
            Self::Named(name) => labyrinth
                .mind(name)
                .ok_or_else(|| DescentRefusal::Mind(name.clone(), names()).into()),
        }
    }
}

/// Without a number of steps, it lasts until the runner stands, or is on the next tile with a choice of ways,
/// or has released its spell.
fn turn(
    mut descent: Descent,
    labyrinth: &Labyrinth,
    orders: &[Order],
    steps: Option<u64>,
) -> Result<Steps, DescentRefusal> {
    let mut turn = Steps {
        turn: true,
        ..Steps::default()
    };
    if !descent.can_move() {
        return Err(standstill(&descent));
    }
    for order in orders {
        match order {
            Order::Use(ability) if !descent.is_charged(*ability) => {
                return Err(DescentRefusal::Uncharged(*ability));
            }
            Order::Cast(place) if let Err(hindrance) = descent.target(descent.steered, *place) => {
                return Err(DescentRefusal::Cast(hindrance));
            }
            _ if descent.obey(labyrinth, *order) && turn.moves.push(0, *order) => {}
            _ => return Err(DescentRefusal::Order(*order)),
        }
    }
    let start = descent.runners[descent.steered].place();
    while turn.count < steps.unwrap_or(MOST_STEPS).min(MOST_STEPS) {
        descent.step(labyrinth);
        turn.count += 1;
        let runner = &descent.runners[descent.steered];
        let has_choice = runner.destination().is_none()
            && runner.place() != start
            && descent.maze.exits(runner.place()).count() > 2;
        let is_over = match orders {
            [Order::Cast(_)] => runner.fighter.casting.is_none(),
            _ => {
                (runner.is_standing() && !matches!(runner.status, Status::Asleep(_))) || has_choice
            }
        };
        if descent.phase != Phase::Running || (steps.is_none() && is_over) {
            break;
        }
    }
    Ok(turn)
}
