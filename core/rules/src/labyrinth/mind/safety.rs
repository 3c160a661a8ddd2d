//! How far a runner can get along each way before a foe could stop it.

use std::collections::VecDeque;

use super::look::Look;
use crate::labyrinth::{Maze, Place, Runner, Side, Status, TILE, Tile};

/// The lead that a runner needs over a foe, in the units of [`TILE`].
const MARGIN: u64 = 330;
/// A way is open if it is safe for so many moves, or as far as an elixir.
const OPEN_FOR: u16 = 12;
/// About how many moves it takes a foe that cannot reverse to come back around a block.
const DETOUR: u64 = 8;
const UNSAFE: u16 = u16::MAX;

pub(super) struct Safety<'a> {
    maze: &'a Maze,
    ways: Vec<Way>,
}

struct Way {
    first: Place,
    /// For each tile, the moves to it by safe tiles alone.
    moves: Vec<u16>,
    tiles: u16,
    depth: u16,
    has_elixir: bool,
}

impl<'a> Safety<'a> {
    pub(super) fn of(look: &Look<'a>) -> Self {
        let (maze, reach) = (&look.descent.maze, reach(look));
        Self {
            maze,
            ways: look
                .ways
                .iter()
                .map(|it| Way::explore(maze, look.me, *it, &reach))
                .collect(),
        }
    }

    fn way(&self, first: Place) -> Option<&Way> {
        self.ways.iter().find(|it| it.first == first)
    }

    /// The moves to a goal along a way, if it can be reached safely.
    pub(super) fn moves(&self, first: Place, goal: Place) -> Option<u16> {
        self.way(first)?
            .moves
            .get(self.maze.index(goal))
            .copied()
            .filter(|it| *it != UNSAFE)
    }

    /// Where no way is safe for long, as in a small maze, the deepest ones are open.
    pub(super) fn is_open(&self, first: Place) -> bool {
        let enough = self
            .ways
            .iter()
            .map(|it| it.depth)
            .max()
            .unwrap_or(0)
            .clamp(1, OPEN_FOR);
        self.way(first)
            .is_some_and(|it| it.depth >= enough || it.has_elixir)
    }

    /// Greater is better.
    pub(super) fn room(&self, first: Place) -> (bool, u16) {
        (
            self.is_open(first),
            self.way(first).map_or(0, |it| it.tiles + it.depth),
        )
    }
}

impl Way {
    /// Which tiles are safe depends on when they are reached, so this is no search on a fixed graph.
    fn explore(maze: &Maze, me: &Runner, first: Place, reach: &[u64]) -> Self {
        let mut way = Self {
            first,
            moves: vec![UNSAFE; reach.len()],
            tiles: 0,
            depth: 0,
            has_elixir: false,
        };
        let mut waiting = VecDeque::from([(first, 1)]);
        while let Some((place, moves)) = waiting.pop_front() {
            let index = maze.index(place);
            if way.moves[index] == UNSAFE
                && place != me.place()
                && u64::from(moves) * u64::from(TILE) + MARGIN < reach[index]
            {
                (way.moves[index], way.tiles, way.depth) = (moves, way.tiles + 1, moves);
                way.has_elixir |= maze.tile(place) == Tile::Elixir && me.side == Side::Heroes;
                waiting.extend(maze.exits(place).map(|it| (it, moves + 1)));
            }
        }
        way
    }
}

/// For each tile, how far the runner gets before a foe can be there.
fn reach(look: &Look<'_>) -> Vec<u64> {
    let (descent, me, tile) = (look.descent, look.me, u64::from(TILE));
    let (maze, speed) = (&descent.maze, u64::from(descent.speed(look.labyrinth, me)));
    let mut reach = vec![u64::MAX; maze.area() as usize];
    for foe in descent.runners.iter().filter(|it| {
        it.side != me.side && (me.side == Side::Heroes || me.status == Status::Frightened)
    }) {
        let (asleep, harmless) = match foe.status {
            Status::Caught | Status::Gone => continue,
            Status::Asleep(until) => (until.saturating_sub(descent.step).min(1 << 20), 0),
            Status::Frightened => (0, descent.fright_left()),
            Status::Running | Status::Shielded(_) => (0, 0),
        };
        let its_speed = u64::from(descent.speed(look.labyrinth, foe));
        let (ahead, behind) = (maze.distances(foe.to), maze.distances(foe.from));
        let rest = if foe.is_standing() {
            0
        } else {
            (TILE - foe.progress).into()
        };
        let detour = (DETOUR * tile).min(2 * its_speed * descent.steps_to_reversal(look.labyrinth))
            * u64::from(!foe.may_reverse && !foe.drifts);
        for ((place, _), reach) in maze
            .tiles()
            .zip(&mut reach)
            .filter(|((_, it), _)| *it != Tile::Wall)
        {
            let length = match ahead
                .to(place)
                .zip(behind.to(place))
                .filter(|_| !foe.drifts)
            {
                _ if place == foe.place() => 0,
                Some((ahead, behind)) if behind < ahead => {
                    u64::from(behind) * tile + (tile - rest) + detour
                }
                Some((ahead, _)) => u64::from(ahead) * tile + rest,
                None => u64::from(place.span(foe.place())) * tile,
            };
            *reach =
                (*reach).min((length * speed / its_speed + asleep * speed).max(harmless * speed));
        }
    }
    reach
}
