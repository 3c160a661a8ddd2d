//! Between the maze and the screen, when the board is turned.

use athanor_rules::labyrinth::{Direction, Maze, Place, Tile};

/// Quarter turns clockwise, from 0 to 3.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turns(pub(crate) u8);

impl Turns {
    pub(crate) fn in_maze(self, on_screen: Direction) -> Direction {
        on_screen.turned(4 - self.0)
    }

    pub(super) fn direction(self, in_maze: Direction) -> Direction {
        in_maze.turned(self.0)
    }

    pub(super) fn size(self, maze: &Maze) -> (u8, u8) {
        if self.0.is_multiple_of(2) {
            (maze.width(), maze.height())
        } else {
            (maze.height(), maze.width())
        }
    }

    pub(super) fn point(self, maze: &Maze, (x, y): (f64, f64)) -> (f64, f64) {
        let (right, bottom) = (f64::from(maze.width() - 1), f64::from(maze.height() - 1));
        [
            (x, y),
            (bottom - y, x),
            (right - x, bottom - y),
            (y, right - x),
        ][usize::from(self.0)]
    }

    pub(super) fn place(self, maze: &Maze, place: Place) -> Place {
        let (x, y) = self.point(maze, (place.x.into(), place.y.into()));
        Place {
            x: x as u8,
            y: y as u8,
        }
    }

    /// The floor at a tile of the screen or, for a click that just misses, beside it.
    pub(crate) fn floor_near(self, maze: &Maze, x: u8, y: u8) -> Option<Place> {
        let miss = |place: &Place| {
            let shown = self.place(maze, *place);
            u16::from(shown.x.abs_diff(x)) + u16::from(shown.y.abs_diff(y))
        };
        maze.tiles()
            .filter(|(_, it)| *it != Tile::Wall)
            .map(|(place, _)| place)
            .min_by_key(miss)
            .filter(|it| miss(it) <= 2)
    }
}
