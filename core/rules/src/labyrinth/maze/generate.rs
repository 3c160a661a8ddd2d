//! Making a maze: a lattice of corridors, from which mirrored pairs are taken away.
//!
//! Corridors are at least two tiles apart, so there is no open square. One is taken away only if
//! every other stays on a loop, so there is no dead end, and no part with a single way in.

use std::fmt;
use std::str::FromStr;

use petgraph::algo::bridges;
use petgraph::graph::{NodeIndex, UnGraph};

use super::{LONGEST_SIDE, Maze, Place, Tile};
use crate::dice::Dice;

const SHORTEST_SIDE: u8 = 9;
/// The percentage of corridors that are tried for removal.
const THINNING: usize = 62;
/// From this many rows of corridors on, there is a second warp.
const ROWS_FOR_TWO_WARPS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Two crossings, each as a column and a row of the lattice.
type Corridor = [(usize, usize); 2];

impl Size {
    pub(crate) fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

impl Default for Size {
    /// It fits a terminal of 80 by 24, at two cells a tile.
    fn default() -> Self {
        Self {
            width: 27,
            height: 21,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|it| (SHORTEST_SIDE..=LONGEST_SIDE).contains(it))
        };
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                Some(Self {
                    width: side(width)?,
                    height: side(height)?,
                })
            });
        size.ok_or_else(|| {
            format!(
                "write a width and a height from {SHORTEST_SIDE} to {LONGEST_SIDE}, as in 27x21"
            )
        })
    }
}

impl Maze {
    /// The same seed and size always give the same maze.
    pub fn generate(seed: u64, Size { width, height }: Size) -> Self {
        let dice = &mut Dice::new("maze", &[seed]);
        // With an odd width, one corridor runs down the middle.
        let mut columns = lines((width - 1) / 2 - (1 - width % 2), dice);
        columns.extend(columns.clone().iter().rev().map(|x| width - 1 - x));
        columns.dedup();
        let rows = lines(height - 2, dice);

        let mut tiles = vec![Tile::Wall; usize::from(width) * usize::from(height)];
        let mut put = |Place { x, y }, tile| {
            tiles[usize::from(y) * usize::from(width) + usize::from(x)] = tile
        };
        let at = |(column, row): (usize, usize)| Place {
            x: columns[column],
            y: rows[row],
        };
        for [start, end] in corridors(columns.len(), rows.len(), dice)
            .into_iter()
            .map(|it| it.map(at))
        {
            (start.y..=end.y)
                .for_each(|y| (start.x..=end.x).for_each(|x| put(Place { x, y }, Tile::Mote)));
        }

        let (right, bottom) = (columns.len() - 1, rows.len() - 1);
        let warp_rows = match rows.len() {
            ROWS_FOR_TWO_WARPS.. => vec![2 + dice.below(bottom / 2 - 2), bottom - 2],
            _ => vec![bottom / 2],
        };
        for (digit, row) in (1..).zip(warp_rows) {
            [0, width - 1]
                .into_iter()
                .for_each(|x| put(Place { x, y: rows[row] }, Tile::Warp(digit)));
        }
        let inset = usize::from(bottom > 3);
        for corner in [
            (0, inset),
            (right, inset),
            (0, bottom - inset),
            (right, bottom - inset),
        ] {
            put(at(corner), Tile::Elixir);
        }
        let lair = (bottom - 1) / 2;
        for middle in [right / 2, right.div_ceil(2)] {
            put(at((middle, lair)), Tile::Lair);
            put(at((middle, lair + 1)), Tile::Fruit);
        }
        put(
            at((right / 2, bottom - usize::from(bottom > 4))),
            Tile::Start,
        );
        Self::new(width, tiles)
    }
}

/// From 1 to `last`, in strides of two or three.
fn lines(last: u8, dice: &mut Dice) -> Vec<u8> {
    let mut lines = vec![1];
    while let Some(left @ 2..) = lines.last().map(|it| last - it) {
        let stride = match left {
            2 | 3 => left,
            4 => 2,
            _ => 2 + u8::from(dice.below(5) < 3),
        };
        lines.push(last - left + stride);
    }
    lines
}

fn corridors(columns: usize, rows: usize, dice: &mut Dice) -> Vec<Corridor> {
    let crossings = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    let all = crossings.flat_map(|(column, row)| {
        [(column + 1, row), (column, row + 1)].map(|end| [(column, row), end])
    });
    let mut kept: Vec<Corridor> = all
        .filter(|[_, (column, row)]| *column < columns && *row < rows)
        .collect();

    let mirrored = |[start, end]: Corridor| {
        [
            (columns - 1 - end.0, start.1),
            (columns - 1 - start.0, end.1),
        ]
    };
    let mut candidates: Vec<_> = kept
        .iter()
        .copied()
        .filter(|it| *it <= mirrored(*it))
        .collect();
    dice.shuffle(&mut candidates);
    candidates.truncate(candidates.len() * THINNING / 100);
    for corridor in candidates {
        let rest: Vec<_> = kept
            .iter()
            .copied()
            .filter(|it| *it != corridor && *it != mirrored(corridor))
            .collect();
        let has_two_ways = |crossing| rest.iter().filter(|it| it.contains(&crossing)).count() >= 2;
        if corridor.into_iter().all(has_two_ways) && is_all_loops(&rest, columns) {
            kept = rest;
        }
    }
    kept
}

fn is_all_loops(corridors: &[Corridor], columns: usize) -> bool {
    let node = |(column, row)| NodeIndex::new(row * columns + column);
    let graph = UnGraph::<(), ()>::from_edges(
        corridors
            .iter()
            .map(|[start, end]| (node(*start), node(*end))),
    );
    petgraph::algo::connected_components(&graph) == 1 && bridges(&graph).next().is_none()
}
