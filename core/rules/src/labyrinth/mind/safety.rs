//! Which tiles a runner can reach before any foe does, and how much of that lies along each way.

use super::look::Look;
use crate::labyrinth::{Maze, Place, Runner, Side, Status, TILE, Tile};

/// The lead that a runner needs over a foe, in the units of [`TILE`].
const MARGIN: u64 = 380;
/// A way is open if it is safe for so many moves, or as far as an elixir.
const OPEN_FOR: u16 = 7;

pub(super) struct Safety<'a> {
    maze: &'a Maze,
    is_safe: Vec<bool>,
    ways: Vec<Way>,
}

struct Way {
    first: Place,
    /// How many safe tiles it is a shortest route to.
    tiles: u16,
    depth: u16,
    has_elixir: bool,
}

impl<'a> Safety<'a> {
    pub(super) fn of(look: &Look<'a>) -> Self {
        let (descent, me, tile) = (look.descent, look.me, u64::from(TILE));
        let (maze, speed) = (&descent.maze, u64::from(descent.speed(look.labyrinth, me)));
        // How far this runner gets before a foe can be at each tile. A slower foe is taken to be as
        // fast, or the tiles behind it would seem safe.
        let mut reach = vec![u64::MAX; maze.area() as usize];
        for foe in descent.runners.iter().filter(|it| {
            it.side != me.side && (me.side == Side::Heroes || me.status == Status::Frightened)
        }) {
            let (asleep, harmless) = match foe.status {
                Status::Caught => continue,
                Status::Asleep(until) => (until.saturating_sub(descent.step).min(1 << 20), 0),
                Status::Frightened => (0, descent.fright_left()),
                Status::Running | Status::Shielded(_) => (0, 0),
            };
            let its_speed = u64::from(descent.speed(look.labyrinth, foe)).max(speed);
            let (distances, rest) = (maze.distances(foe.to), rest_of_move(foe));
            for ((place, _), reach) in maze
                .tiles()
                .zip(&mut reach)
                .filter(|((_, it), _)| *it != Tile::Wall)
            {
                let moves = distances
                    .to(place)
                    .filter(|_| !foe.drifts)
                    .unwrap_or_else(|| place.span(foe.to));
                let length = if place == foe.place() {
                    0
                } else {
                    u64::from(moves) * tile + rest
                };
                *reach = (*reach)
                    .min((length * speed / its_speed + asleep * speed).max(harmless * speed));
            }
        }

        let here = maze.distances(me.place());
        let is_safe: Vec<_> = maze
            .tiles()
            .zip(reach)
            .map(|((place, _), reach)| {
                here.to(place)
                    .is_some_and(|it| u64::from(it) * tile + MARGIN < reach)
            })
            .collect();
        let way = |first: &Place| {
            let (mut way, there) = (
                Way {
                    first: *first,
                    tiles: 0,
                    depth: 0,
                    has_elixir: false,
                },
                maze.distances(*first),
            );
            let safe = maze
                .tiles()
                .zip(&is_safe)
                .filter(|(_, it)| **it && is_safe[maze.index(*first)]);
            for ((place, tile), _) in
                safe.filter(|((place, _), _)| there.to(*place) < here.to(*place))
            {
                (way.tiles, way.depth) =
                    (way.tiles + 1, way.depth.max(here.to(place).unwrap_or(0)));
                way.has_elixir |= tile == Tile::Elixir && me.side == Side::Heroes;
            }
            way
        };
        Self {
            maze,
            ways: look.ways.iter().map(way).collect(),
            is_safe,
        }
    }

    pub(super) fn is_safe(&self, place: Place) -> bool {
        self.is_safe[self.maze.index(place)]
    }

    /// Where no way is safe for that long, as in a small maze, the deepest ones are open.
    pub(super) fn is_open(&self, first: Place) -> bool {
        let enough = self
            .ways
            .iter()
            .map(|it| it.depth)
            .max()
            .unwrap_or(0)
            .clamp(1, OPEN_FOR);
        self.ways
            .iter()
            .any(|it| it.first == first && (it.depth >= enough || it.has_elixir))
    }

    /// Greater is better.
    pub(super) fn room(&self, first: Place) -> (bool, u16) {
        let way = self.ways.iter().find(|it| it.first == first);
        way.map_or((false, 0), |it| (self.is_open(first), it.tiles + it.depth))
    }
}

fn rest_of_move(runner: &Runner) -> u64 {
    if runner.is_standing() {
        0
    } else {
        (TILE - runner.progress).into()
    }
}
