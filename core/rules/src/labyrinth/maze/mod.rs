//! A maze: a grid of tiles, and the ways between them.

mod generate;
mod place;
mod read;
mod routes;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::generate::Size;
pub use self::place::{Direction, Place};
pub use self::read::LARGEST_MAZE;
use self::routes::Routes;

const LONGEST_SIDE: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Mote,
    Elixir,
    Start,
    Lair,
    /// Where fruit appears.
    Fruit,
    /// One end of the warp with this digit.
    Warp(u8),
}

/// Outside the grid, everything is wall.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Maze {
    width: u8,
    tiles: Vec<Tile>,
    /// Shared between copies for as long as their walls are the same.
    routes: Arc<Routes>,
}

impl Tile {
    const SYMBOLS: [(char, Self); 7] = [
        ('#', Self::Wall),
        (' ', Self::Floor),
        ('.', Self::Mote),
        ('o', Self::Elixir),
        ('@', Self::Start),
        ('M', Self::Lair),
        ('%', Self::Fruit),
    ];

    fn of(symbol: char) -> Option<Self> {
        match symbol {
            '1'..='9' => Some(Self::Warp(symbol as u8 - b'0')),
            _ => Self::SYMBOLS
                .into_iter()
                .find(|(it, _)| *it == symbol)
                .map(|(_, tile)| tile),
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Warp(digit) => char::from(b'0' + digit),
            _ => Self::SYMBOLS
                .into_iter()
                .find(|(_, it)| *it == self)
                .map_or(' ', |(symbol, _)| symbol),
        }
    }
}

impl Maze {
    fn new(width: u8, tiles: Vec<Tile>) -> Self {
        let mut maze = Self {
            width,
            tiles,
            routes: Arc::default(),
        };
        maze.routes = Arc::new(Routes::of(&maze));
        maze
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        (self.tiles.len() / usize::from(self.width)) as u8
    }

    pub(crate) fn area(&self) -> u64 {
        self.tiles.len() as u64
    }

    pub fn contains(&self, place: Place) -> bool {
        place.x < self.width && self.index(place) < self.tiles.len()
    }

    pub fn tile(&self, place: Place) -> Tile {
        if self.contains(place) {
            self.tiles[self.index(place)]
        } else {
            Tile::Wall
        }
    }

    /// Row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Place, Tile)> {
        let rows = (0..).zip(self.tiles.chunks(self.width.into()));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, tile)| (Place { x, y }, *tile)))
    }

    pub fn places_of(&self, tile: Tile) -> impl Iterator<Item = Place> {
        self.tiles()
            .filter(move |(_, it)| *it == tile)
            .map(|(place, _)| place)
    }

    pub fn rows(&self) -> Vec<String> {
        self.tiles
            .chunks(self.width.into())
            .map(|row| row.iter().map(|it| it.symbol()).collect())
            .collect()
    }

    /// Whether it is in the grid, and not on its rim.
    pub(crate) fn is_inner(&self, Place { x, y }: Place) -> bool {
        (1..self.width - 1).contains(&x) && (1..self.height() - 1).contains(&y)
    }

    /// The next tile that way, unless it is a wall.
    pub fn beside(&self, place: Place, direction: Direction) -> Option<Place> {
        Some(place.next(direction)).filter(|it| self.tile(*it) != Tile::Wall)
    }

    /// Every place that is one move away, a warp's other end last.
    pub fn exits(&self, place: Place) -> impl Iterator<Item = Place> {
        Direction::ALL
            .into_iter()
            .filter_map(move |it| self.beside(place, it))
            .chain(self.twin(place))
    }

    pub(crate) fn set(&mut self, place: Place, tile: Tile) {
        let index = self.index(place);
        if std::mem::replace(&mut self.tiles[index], tile) == Tile::Wall {
            self.routes = Arc::new(Routes::of(self));
        }
    }

    pub(crate) fn index(&self, place: Place) -> usize {
        usize::from(place.y) * usize::from(self.width) + usize::from(place.x)
    }
}

impl From<Maze> for Vec<String> {
    fn from(maze: Maze) -> Self {
        maze.rows()
    }
}

impl TryFrom<Vec<String>> for Maze {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let width = rows.first().map_or(0, String::len);
        let is_grid = [width, rows.len()]
            .iter()
            .all(|it| (1..=LONGEST_SIDE.into()).contains(it))
            && rows.iter().all(|it| it.len() == width);
        let tiles: Option<_> = rows.concat().chars().map(Tile::of).collect();
        Ok(Self::new(
            width as u8,
            tiles.filter(|_| is_grid).ok_or("not a maze")?,
        ))
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.tiles) == (other.width, &other.tiles)
    }
}

impl Eq for Maze {}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
