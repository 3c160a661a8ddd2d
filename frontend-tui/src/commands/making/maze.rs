//! `athanor maze`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::labyrinth::{LARGEST_MAZE, Maze, Place, Size, Tile, read_maze};
use athanor_core::text::{printable_path, read_file};
use serde_json::json;

use crate::failure::Failure;
use crate::output::write_json;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print a generated maze
    New {
        /// The same seed and size give the same maze
        #[arg(long, value_name = "N")]
        seed: u64,
        /// Its width and height, each from 9 to 64
        #[arg(long, default_value_t)]
        size: Size,
    },
    /// Report every mistake in a maze
    Check {
        /// The maze's file
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Find the shortest route between two tiles
    Route {
        /// The maze's file
        file: PathBuf,
        /// A column and a row; 0,0 is the top left
        #[arg(value_name = "X,Y")]
        from: Place,
        /// Where the route ends
        #[arg(value_name = "X,Y")]
        to: Place,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::New { seed, size } => {
                Ok(writeln!(io::stdout(), "{}", Maze::generate(seed, size))?)
            }
            Self::Check { file, json } => check(&file, json),
            Self::Route {
                file,
                from,
                to,
                json,
            } => route(&file, from, to, json),
        }
    }
}

fn check(path: &Path, json: bool) -> Result<(), Failure> {
    let (mut out, shown) = (io::stdout().lock(), printable_path(path));
    let source = read_file(path, LARGEST_MAZE).map_err(|error| {
        let message = format!("cannot read the maze {shown}: {error}");
        match error.kind() {
            io::ErrorKind::FileTooLarge => {
                Failure::Refused(format!("{message}; a maze is at most 64 by 64"))
            }
            _ => Failure::Unusable(message),
        }
    })?;
    let parsed = Maze::parse(&source, &shown);
    match &parsed {
        _ if json => write_json(
            &mut out,
            &json!({ "problems": parsed.as_ref().err().map_or(&[][..], Vec::as_slice) }),
        )?,
        Ok(maze) => writeln!(
            out,
            "{shown} has no problems: {}x{}, motes: {}",
            maze.width(),
            maze.height(),
            maze.places_of(Tile::Mote).count()
        )?,
        Err(problems) => problems.iter().try_for_each(|it| writeln!(out, "{it}\n"))?,
    }
    match parsed.map_or_else(|problems| problems.len(), |_| 0) {
        0 => Ok(()),
        1 => Err(Failure::Refused(format!("the maze {shown} has a problem"))),
        count => Err(Failure::Refused(format!(
            "the maze {shown} has {count} problems"
        ))),
    }
}

fn route(path: &Path, from: Place, to: Place, json: bool) -> Result<(), Failure> {
    let maze = read_maze(path, Maze::parse_grid).map_err(Failure::unusable)?;
    if let Some(place) = [from, to]
        .into_iter()
        .find(|it| maze.tile(*it) == Tile::Wall)
    {
        let cause = if maze.contains(place) {
            "is a wall"
        } else {
            "is outside the maze"
        };
        return Err(Failure::Refused(format!(
            "{place} {cause}; give the column and the row of a tile of floor, from 0,0 at the top left"
        )));
    }
    let route = maze.route(from, to).ok_or_else(|| {
        Failure::Refused(format!(
            "no route leads from {from} to {to}; open a wall, or add a warp"
        ))
    })?;
    let mut out = io::stdout().lock();
    if json {
        return Ok(write_json(
            &mut out,
            &json!({ "moves": route.len(), "route": route }),
        )?);
    }
    let tiles: Vec<_> = maze
        .tiles()
        .map(|(place, tile)| {
            if place == from || route.contains(&place) {
                '*'
            } else {
                tile.symbol()
            }
        })
        .collect();
    tiles
        .chunks(maze.width().into())
        .try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))?;
    Ok(writeln!(out, "moves: {}", route.len())?)
}
