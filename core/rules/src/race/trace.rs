//! Where a ghost ran in the labyrinth.

use super::run::Run;
use crate::game::Event;
use crate::labyrinth::{
    Descent, Direction, Labyrinth, Maze, Mind, Moves, Pilot, Place, Side, Tile,
};

/// No more floors of a run are kept.
const MOST_FLOORS: usize = 200;

/// A floor that was left sooner is not worth racing.
const FEWEST_STEPS: usize = 40;

/// The hero's way through one floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// As the floor began.
    pub maze: Maze,
    pub floor: u64,
    /// Before the first step, and after each.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    /// As [`Runner::position`](crate::labyrinth::Runner::position) gives it.
    pub position: (i32, i32),
    pub facing: Direction,
}

impl Trace {
    fn begin(descent: &Descent) -> Self {
        let mut trace = Self {
            maze: descent.maze.clone(),
            floor: descent.floor,
            spots: Vec::new(),
        };
        trace.note(descent);
        trace
    }

    fn note(&mut self, descent: &Descent) {
        let hero = &descent.runners[0];
        self.spots.push(Spot {
            place: hero.place(),
            position: hero.position(),
            facing: hero.facing,
        });
    }

    fn follow(&mut self, mut descent: Descent, labyrinth: &Labyrinth, moves: &Moves, steps: u64) {
        for step in 0..steps {
            descent.take_step(labyrinth, moves.at(step));
            self.note(&descent);
        }
    }

    /// How a mind would play the floor that is just beginning.
    pub fn of_mind(mind: &Mind, labyrinth: &Labyrinth, descent: &Descent) -> Self {
        let leg = Pilot::new(mind, labyrinth, descent).play_floor(&mut descent.clone());
        let mut trace = Self::begin(descent);
        trace.follow(descent.clone(), labyrinth, &leg.moves, leg.steps);
        trace
    }

    /// Whether it was run between the same walls.
    pub fn fits(&self, maze: &Maze) -> bool {
        let walls = |maze: &Maze| maze.places_of(Tile::Wall).collect::<Vec<_>>();
        walls(&self.maze) == walls(maze)
    }
}

impl Run {
    /// The floors that its hero was steered through.
    pub fn traces(&self) -> Vec<Trace> {
        let (mut state, mut traces) = (self.start.clone(), Vec::<Trace>::new());
        let last = self
            .decisions
            .iter()
            .rposition(|it| matches!(it.event, Event::Steps(_)));
        for decision in &self.decisions[..last.map_or(0, |it| it + 1)] {
            let before = state
                .descent()
                .filter(|it| it.side == Side::Heroes)
                .cloned();
            if decision.replay(&mut state).is_err() || traces.len() > MOST_FLOORS {
                break;
            }
            let now = state.descent().filter(|it| it.side == Side::Heroes);
            match (
                &decision.event,
                state.labyrinth(),
                before,
                traces.last_mut(),
            ) {
                (Event::Descend(_) | Event::Deeper(_), ..) => traces.extend(now.map(Trace::begin)),
                (Event::Steps(steps), Some(labyrinth), Some(before), Some(trace)) => {
                    trace.follow(before, labyrinth, &steps.moves, steps.count)
                }
                _ => {}
            }
        }
        traces.retain(|it| it.spots.len() > FEWEST_STEPS);
        traces
    }
}
