//! One hero or monster on the board, and how it moves from tile to tile.

use serde::{Deserialize, Serialize};

use super::Fighter;
use crate::labyrinth::mind::Memory;
use crate::labyrinth::{Direction, Maze, Place, Side};
use crate::pack::CreatureIx;

/// The length of a move. A speed is how much of it one step covers, so 100 takes three steps.
pub const TILE: u16 = 300;
const HALF: u16 = TILE / 2;
/// At this speed a step neither skips a tile nor jumps over a foe.
pub(super) const FASTEST: u64 = 200;
/// Foes touch when they are nearer than this.
const REACH: i32 = 170;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runner {
    pub creature: CreatureIx,
    pub side: Side,
    pub status: Status,
    pub facing: Direction,
    pub health: u64,
    pub fighter: Fighter,
    pub(in crate::labyrinth) from: Place,
    /// The same as `from` while it stands.
    pub(in crate::labyrinth) to: Place,
    pub(in crate::labyrinth) progress: u16,
    stride: Stride,
    /// The place before `from`.
    came_from: Place,
    pub(super) course: Option<Course>,
    pub(in crate::labyrinth) start: Place,
    /// Where it goes when the monsters scatter.
    pub(in crate::labyrinth) corner: Place,
    pub(in crate::labyrinth) drifts: bool,
    pub(in crate::labyrinth) may_reverse: bool,
    pub(super) memory: Memory,
    /// How often it has caught a foe.
    pub(in crate::labyrinth) hits: u64,
    /// The position among the runners of the foe that last caught it.
    pub(in crate::labyrinth) attacker: Option<usize>,
}

/// A number is the step at which it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Running,
    Asleep(u64),
    Frightened,
    /// On its way back to the lair.
    Caught,
    /// It has just been hurt, and cannot be again.
    Shielded(u64),
    /// A guard that has been beaten.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Course {
    Hold(Direction),
    To(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stride {
    Walk,
    Warp,
    Leap,
}

impl Runner {
    pub(super) fn new(creature: CreatureIx, side: Side, start: Place) -> Self {
        Self {
            creature,
            side,
            status: Status::Running,
            facing: Direction::Left,
            health: 1,
            fighter: Fighter::default(),
            from: start,
            to: start,
            progress: 0,
            stride: Stride::Walk,
            came_from: start,
            course: None,
            start,
            corner: start,
            drifts: false,
            may_reverse: true,
            memory: Memory::default(),
            hits: 0,
            attacker: None,
        }
    }

    /// The tile that it is nearest to.
    pub fn place(&self) -> Place {
        if self.progress < HALF {
            self.from
        } else {
            self.to
        }
    }

    /// Its exact place, in which a tile is [`TILE`] wide. A warp leads out of one end, and into the other.
    pub fn position(&self) -> (i32, i32) {
        let (progress, tile, (right, down)) = (
            i32::from(self.progress),
            i32::from(TILE),
            self.facing.offset(),
        );
        let (base, along) = match self.stride {
            Stride::Warp if self.progress >= HALF => (self.to, progress - tile),
            Stride::Leap => (self.from, 2 * progress),
            Stride::Walk | Stride::Warp => (self.from, progress),
        };
        (
            i32::from(base.x) * tile + i32::from(right) * along,
            i32::from(base.y) * tile + i32::from(down) * along,
        )
    }

    pub fn is_standing(&self) -> bool {
        self.from == self.to
    }

    /// Whether it can hit, and be hit.
    pub fn is_in_play(&self) -> bool {
        !matches!(
            self.status,
            Status::Asleep(_) | Status::Caught | Status::Gone
        )
    }

    /// The exact length of the route to another, in the units of [`TILE`].
    pub(super) fn gap(&self, maze: &Maze, other: &Self) -> u64 {
        let ends = |it: &Self| {
            [
                (it.from, it.progress),
                (
                    it.to,
                    if it.is_standing() {
                        0
                    } else {
                        TILE - it.progress
                    },
                ),
            ]
        };
        let routes = ends(self).into_iter().flat_map(|(from, lead)| {
            ends(other).map(|(to, rest)| {
                u64::from(maze.moves(from, to).unwrap_or_else(|| from.span(to))) * u64::from(TILE)
                    + u64::from(lead + rest)
            })
        });
        routes.min().unwrap_or(0)
    }

    pub fn is_leaping(&self) -> bool {
        self.stride == Stride::Leap
    }

    /// The direction that it was last told, even if it has not been able to turn yet.
    pub fn wish(&self) -> Option<Direction> {
        if let Some(Course::Hold(direction)) = self.course {
            Some(direction)
        } else {
            None
        }
    }

    pub fn destination(&self) -> Option<Place> {
        if let Some(Course::To(place)) = self.course {
            Some(place)
        } else {
            None
        }
    }

    pub(super) fn touches(&self, other: &Self) -> bool {
        let ((x, y), (other_x, other_y)) = (self.position(), other.position());
        let gap = match (self.from, self.to) == (other.to, other.from) && !self.is_standing() {
            // Face to face, perhaps at the two ends of a warp.
            true => (i32::from(self.progress + other.progress) - i32::from(TILE)).abs(),
            false => (x - other_x).abs() + (y - other_y).abs(),
        };
        gap < REACH && !self.is_leaping() && !other.is_leaping()
    }

    /// The moves from one place to another, as this runner would take them.
    pub(in crate::labyrinth) fn moves(&self, maze: &Maze, from: Place, to: Place) -> u16 {
        (!self.drifts)
            .then(|| maze.moves(from, to))
            .flatten()
            .unwrap_or_else(|| from.span(to))
    }

    /// Where it may go on from its nearest tile. The way back is among them only if it may reverse, or must.
    pub(in crate::labyrinth) fn ways(&self, maze: &Maze) -> Vec<Place> {
        self.ways_from(
            maze,
            self.place(),
            if self.place() == self.from {
                self.came_from
            } else {
                self.from
            },
        )
    }

    fn ways_from(&self, maze: &Maze, place: Place, behind: Place) -> Vec<Place> {
        // Straight on comes first, so that it wins a tie.
        let directions = [0, 3, 1, 2].map(|it| self.facing.turned(it));
        let mut ways: Vec<_> = directions
            .into_iter()
            .filter_map(|it| self.beside(maze, place, it))
            .chain(maze.twin(place))
            .collect();
        if !self.may_reverse && ways.iter().any(|it| *it != behind) {
            ways.retain(|it| *it != behind);
        }
        ways
    }

    fn beside(&self, maze: &Maze, place: Place, direction: Direction) -> Option<Place> {
        maze.beside(place, direction)
            .or(Some(place.next(direction)).filter(|it| self.drifts && maze.is_inner(*it)))
    }

    pub(super) fn put_at(&mut self, place: Place) {
        (self.from, self.to, self.came_from) = (place, place, place);
        (self.progress, self.stride, self.course) = (0, Stride::Walk, None);
        self.memory = Memory::default();
    }

    /// Takes a new course, and at once reverses or turns if that serves it.
    pub(super) fn steer(&mut self, maze: &Maze, course: Course) {
        self.course = Some(course);
        match course {
            _ if self.is_leaping() => {}
            Course::Hold(direction) if self.is_standing() => self.facing = direction,
            // The far end of a warp can open the way that leads back, and then that is the way on.
            Course::Hold(direction)
                if self.stride == Stride::Warp
                    && self.progress >= HALF
                    && maze.beside(self.to, direction).is_some() => {}
            Course::Hold(direction) if direction == self.facing.opposite() && self.may_reverse => {
                self.reverse()
            }
            // A turn that comes late still counts, for as long as the crossing is the nearest tile.
            Course::Hold(direction)
                if self.progress < HALF && self.ways(maze).contains(&self.from.next(direction)) =>
            {
                (self.to, self.facing, self.stride) =
                    (self.from.next(direction), direction, Stride::Walk);
            }
            Course::To(place)
                if self.may_reverse
                    && self.moves(maze, self.from, place)
                        < self.moves(maze, self.to, place) + u16::from(self.progress < HALF) =>
            {
                self.reverse()
            }
            Course::Hold(_) | Course::To(_) => {}
        }
    }

    /// Turns back where it is, whether or not it may by itself.
    pub(super) fn turn_back(&mut self) {
        self.reverse();
        self.course = Some(Course::Hold(self.facing));
        self.memory.forget_look();
    }

    fn reverse(&mut self) {
        if !self.is_standing() && !self.is_leaping() {
            (self.from, self.to, self.came_from) = (self.to, self.from, self.to);
            (self.progress, self.facing) = (TILE - self.progress, self.facing.opposite());
        }
    }

    /// Over the wall that way, from its nearest tile.
    pub(super) fn leap(&mut self, direction: Direction) {
        let place = self.place();
        (self.from, self.to, self.came_from) =
            (place, place.next(direction).next(direction), place);
        (self.progress, self.facing, self.stride) = (0, direction, Stride::Leap);
        self.course = Some(Course::Hold(direction));
    }

    pub(super) fn advance(&mut self, maze: &Maze, speed: u16) {
        if self.is_standing() {
            self.set_off(maze, false);
        }
        if !self.is_standing() {
            self.progress += speed;
        }
        if let Some(rest) = self.progress.checked_sub(TILE) {
            (self.came_from, self.from) = (self.from, self.to);
            self.set_off(maze, true);
            self.progress = if self.is_standing() { 0 } else { rest };
        }
    }

    /// Chooses the next tile, from the middle of this one.
    fn set_off(&mut self, maze: &Maze, is_arriving: bool) {
        let here = self.from;
        let next = self.course.and_then(|course| {
            let ways = self.ways_from(maze, here, self.came_from);
            let open = |place: Place| Some(place).filter(|it| ways.contains(it));
            match course {
                Course::To(place) => ways
                    .iter()
                    .copied()
                    .filter(|_| here != place)
                    .min_by_key(|it| self.moves(maze, *it, place)),
                Course::Hold(direction) => {
                    // Running against a wall takes a warp, but not straight back.
                    let warp = maze
                        .twin(here)
                        .filter(|it| !(is_arriving && *it == self.came_from));
                    open(here.next(direction))
                        .or(warp.and_then(open))
                        .or(open(here.next(self.facing)).filter(|_| is_arriving))
                }
            }
        });
        (self.to, self.stride) = (next.unwrap_or(here), Stride::Walk);
        match next.map(|it| here.direction_to(it)) {
            None => self.course = None,
            Some(Some(direction)) => self.facing = direction,
            Some(None) => {
                let walls = [0, 1, 3, 2].map(|it| self.facing.turned(it)).into_iter();
                let blocked = |it: &Direction| maze.beside(here, *it).is_none();
                // Away from the corridor, which for a warp in the outer wall is off the board.
                self.facing = walls
                    .filter(blocked)
                    .min_by_key(|it| blocked(&it.opposite()))
                    .unwrap_or(self.facing);
                self.stride = Stride::Warp;
            }
        }
    }

    /// Whether every place is in the maze, whoever wrote the snapshot.
    pub(super) fn fits(&self, maze: &Maze) -> bool {
        self.progress <= TILE
            && [self.from, self.to, self.start, self.corner]
                .iter()
                .all(|it| maze.contains(*it))
    }
}
