//! Reading a maze's text, and finding what keeps it from being played.

use std::ops::Range;

use super::{LONGEST_SIDE, Maze, Place, Tile};
use crate::document::{Notes, Problem};
use crate::text::printable;

/// In bytes.
pub const LARGEST_MAZE: u64 = 32 << 10;

const LEGEND: &str = "a maze has # for walls, . for motes, o for elixirs, spaces, @ for the start, M for the lair, % for fruit, and 1 to 9 for warps";

/// A maze's text, with the bytes of each tile.
struct Reader<'a> {
    rows: Vec<Vec<(char, Range<usize>)>>,
    note: &'a dyn Fn(Range<usize>, String, &str),
}

impl Maze {
    /// A maze that can be played. `origin` is what the problems call its file.
    pub fn parse(source: &str, origin: &str) -> Result<Self, Vec<Problem>> {
        Self::parse_with(source, origin, Self::read)
    }

    /// Any grid of tiles, even one that lacks what a game needs.
    pub fn parse_grid(source: &str, origin: &str) -> Result<Self, Vec<Problem>> {
        Self::parse_with(source, origin, |source, note| {
            Reader::new(source, note).grid()
        })
    }

    fn parse_with(
        source: &str,
        origin: &str,
        read: impl Fn(&str, &dyn Fn(Range<usize>, String, &str)) -> Option<Self>,
    ) -> Result<Self, Vec<Problem>> {
        let notes = Notes::default();
        let maze = read(source, &|span, message, hint| {
            notes.add(span, message, hint)
        });
        let problems = notes.problems(source, origin);
        maze.filter(|_| problems.is_empty()).ok_or(problems)
    }

    /// The result can be played only if nothing was noted.
    pub(crate) fn read(source: &str, note: &dyn Fn(Range<usize>, String, &str)) -> Option<Self> {
        let reader = Reader::new(source, note);
        reader.grid().inspect(|maze| reader.check(maze))
    }
}

impl<'a> Reader<'a> {
    /// Blank lines around the maze, an indentation of all its rows, and spaces after a row do not count.
    fn new(source: &str, note: &'a dyn Fn(Range<usize>, String, &str)) -> Self {
        let mut start = 0;
        let lines = source.trim_end().split_inclusive('\n').map(|line| {
            let offset = start;
            start += line.len();
            let symbols = line
                .trim_end()
                .char_indices()
                .map(|(at, it)| (it, offset + at..offset + at + it.len_utf8()));
            // A blank line inside the maze still needs something to point at.
            (symbols.collect::<Vec<_>>(), offset)
        });
        let lines: Vec<_> = lines.skip_while(|(row, _)| row.is_empty()).collect();
        let indents = lines
            .iter()
            .filter_map(|(row, _)| row.iter().position(|(it, _)| !it.is_whitespace()));
        let indent = indents.min().unwrap_or(0);
        let rows = lines
            .into_iter()
            .map(|(mut row, offset)| match row.is_empty() {
                true => vec![(' ', offset..offset)],
                false => row.split_off(indent),
            });
        Self {
            rows: rows.collect(),
            note,
        }
    }

    fn grid(&self) -> Option<Maze> {
        let (note, longest) = (self.note, usize::from(LONGEST_SIDE));
        let beyond = self
            .rows
            .iter()
            .find_map(|row| row.get(longest))
            .or(self.rows.get(longest).map(|row| &row[0]));
        if let Some((_, span)) = beyond {
            note(
                span.clone(),
                format!("the maze is larger than {longest} by {longest}"),
                "make it smaller",
            );
            return None;
        }
        let widths = || self.rows.iter().map(Vec::len);
        let Some(width) = widths()
            .rev()
            .max_by_key(|width| widths().filter(|it| it == width).count())
        else {
            note(
                0..0,
                "there is no maze".to_owned(),
                "`athanor maze new --seed 1` prints one to start from",
            );
            return None;
        };

        let (mut tiles, mut is_grid) = (Vec::new(), true);
        for row in &self.rows {
            let before = tiles.len();
            tiles.extend(
                row.iter()
                    .filter_map(|(symbol, span)| self.tile(*symbol, span)),
            );
            is_grid &= tiles.len() - before == row.len() && row.len() == width;
            if tiles.len() - before == row.len() && row.len() != width {
                let message = format!("this row is not {width} tiles long, as the others are");
                note(
                    row[width.min(row.len() - 1)].1.clone(),
                    message,
                    "make all rows equally long, and end each with a wall or a warp",
                );
            }
        }
        let maze = is_grid.then(|| Maze::new(width as u8, tiles))?;
        self.check_warps(&maze);
        Some(maze)
    }

    fn tile(&self, symbol: char, span: &Range<usize>) -> Option<Tile> {
        // Word processors and web pages put these in place of spaces.
        Tile::of(if symbol == '\u{a0}' { ' ' } else { symbol }).or_else(|| {
            let (name, hint) = match symbol {
                '\t' => ("a tab".to_owned(), "it could stand for any number of tiles; write one space for each tile of floor"),
                'O' | '0' => (format!("`{symbol}`"), "an elixir is a small `o`"),
                'm' => (format!("`{symbol}`"), "the lair is a capital `M`"),
                _ => (format!("`{}`", printable(&symbol.to_string())), LEGEND),
            };
            (self.note)(span.clone(), format!("{name} is not a tile"), hint);
            None
        })
    }

    fn reject(&self, place: Place, message: impl Into<String>, hint: &str) {
        (self.note)(
            self.rows[usize::from(place.y)][usize::from(place.x)]
                .1
                .clone(),
            message.into(),
            hint,
        );
    }

    fn check_warps(&self, maze: &Maze) {
        for digit in 1..=9 {
            match maze.places_of(Tile::Warp(digit)).collect::<Vec<_>>()[..] {
                [end] => self.reject(
                    end,
                    format!("warp {digit} has only one end"),
                    "put the same digit where it leads",
                ),
                [_, _, third, ..] => self.reject(
                    third,
                    format!("warp {digit} has more than two ends"),
                    "give each pair a digit of its own",
                ),
                _ => {}
            }
        }
    }

    fn check(&self, maze: &Maze) {
        let needs = [
            (
                Tile::Start,
                "the maze has no start",
                "put @ where the hero begins",
            ),
            (
                Tile::Lair,
                "the maze has no lair",
                "put M where the monsters begin",
            ),
            (
                Tile::Mote,
                "the maze has no mote",
                "put . on the floor to be cleared",
            ),
        ];
        for (_, message, hint) in needs
            .into_iter()
            .filter(|(tile, ..)| maze.places_of(*tile).next().is_none())
        {
            self.reject(Place::default(), message, hint);
        }
        let mut starts = maze.places_of(Tile::Start);
        let Some(start) = starts.next() else { return };
        starts.for_each(|it| self.reject(it, "the maze has a start already", "keep one @"));

        // One problem for each part that is cut off.
        let mut parts = vec![start];
        for (place, tile) in maze
            .tiles()
            .filter(|(_, it)| !matches!(it, Tile::Wall | Tile::Floor | Tile::Start))
        {
            if parts.iter().all(|it| maze.moves(place, *it).is_none()) {
                self.reject(
                    place,
                    format!("this `{}` cannot be reached from the start", tile.symbol()),
                    "open a wall, join it with a warp, or remove it",
                );
                parts.push(place);
            }
        }
    }
}
