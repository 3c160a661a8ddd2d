//! Generated mazes, routes, and reading.

use std::collections::{HashMap, VecDeque};

use super::at;
use crate::labyrinth::{Maze, Size};

type Grid = Vec<Vec<u8>>;

fn grid(maze: &Maze) -> Grid {
    maze.rows().into_iter().map(String::into_bytes).collect()
}

/// Written from the maze's text alone, so that it shares nothing with the routes.
fn neighbours(grid: &Grid, (x, y): (usize, usize)) -> Vec<(usize, usize)> {
    let sides = [
        (x + 1, y),
        (x.wrapping_sub(1), y),
        (x, y + 1),
        (x, y.wrapping_sub(1)),
    ];
    let mut all: Vec<_> = sides
        .into_iter()
        .filter(|(x, y)| {
            grid.get(*y)
                .and_then(|it| it.get(*x))
                .is_some_and(|it| *it != b'#')
        })
        .collect();
    if grid[y][x].is_ascii_digit() {
        all.extend(open_tiles(grid).filter(|it| *it != (x, y) && grid[it.1][it.0] == grid[y][x]));
    }
    all
}

fn open_tiles(grid: &Grid) -> impl Iterator<Item = (usize, usize)> {
    (0..grid.len())
        .flat_map(|y| (0..grid[0].len()).map(move |x| (x, y)))
        .filter(|(x, y)| grid[*y][*x] != b'#')
}

fn breadth_first(grid: &Grid, start: (usize, usize)) -> HashMap<(usize, usize), usize> {
    let (mut found, mut waiting) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(tile) = waiting.pop_front() {
        for next in neighbours(grid, tile) {
            if !found.contains_key(&next) {
                found.insert(next, found[&tile] + 1);
                waiting.push_back(next);
            }
        }
    }
    found
}

fn assert_valid(seed: u64, size: Size) {
    let maze = Maze::generate(seed, size);
    let (grid, context) = (grid(&maze), || {
        format!("seed {seed}, size {size}: {maze:?}")
    });
    assert_eq!(
        format!("{}x{}", maze.width(), maze.height()),
        size.to_string()
    );
    assert_eq!(
        Maze::parse(&maze.to_string(), "").as_ref().ok(),
        Some(&maze),
        "{}",
        context()
    );
    let (open, right): (Vec<_>, _) = (open_tiles(&grid).collect(), grid[0].len() - 1);
    assert_eq!(
        breadth_first(&grid, open[0]).len(),
        open.len(),
        "not connected; {}",
        context()
    );
    for (x, y) in open {
        // With an even width, the one start cannot be in the middle.
        let is_start = right % 2 == 1 && [grid[y][x], grid[y][right - x]].contains(&b'@');
        assert!(
            grid[y][x] == grid[y][right - x] || (is_start && grid[y][right - x] != b'#'),
            "not mirrored; {}",
            context()
        );
        assert!(
            neighbours(&grid, (x, y)).len() >= 2,
            "a dead end; {}",
            context()
        );
        assert!(
            x == right || [grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]].contains(&b'#'),
            "an open square; {}",
            context()
        );
    }
}

#[test]
fn ten_thousand_generated_mazes_are_mirrored_and_connected_with_no_dead_end_or_open_square() {
    (0..10_000).for_each(|seed| assert_valid(seed, Size::default()));
}

#[test]
fn every_width_and_height_gives_a_valid_maze() {
    for side in 9..=64 {
        for size in [
            format!("{side}x9"),
            format!("9x{side}"),
            format!("{side}x{}", 73 - side),
        ] {
            (0..3).for_each(|seed| assert_valid(seed, size.parse().unwrap()));
        }
    }
}

#[test]
fn every_route_is_as_short_as_a_breadth_first_search_finds() {
    let odd = [
        "#######\n#@.1#.#\n#.###.#\n2.M#1.2\n#######",
        "@..#.\n.3.#3\n..M##\n##.11",
    ]
    .map(|it| Maze::parse_grid(it, "").unwrap());
    for maze in (0..12)
        .map(|seed| Maze::generate(seed, Size::default()))
        .chain(odd)
    {
        let (grid, place) = (grid(&maze), |(x, y): (usize, usize)| at(x as u8, y as u8));
        for start in open_tiles(&grid).step_by(3) {
            let found = breadth_first(&grid, start);
            for end in open_tiles(&grid) {
                let route = maze.route(place(start), place(end)).unwrap();
                assert_eq!(
                    (route.len(), route.last().copied().unwrap_or(place(start))),
                    (found[&end], place(end))
                );
                assert!(route.windows(2).all(|it| {
                    neighbours(&grid, (it[0].x.into(), it[0].y.into()))
                        .contains(&(it[1].x.into(), it[1].y.into()))
                }));
            }
        }
    }
}

fn problems(text: &str) -> Vec<String> {
    Maze::parse(text, "maze")
        .unwrap_err()
        .iter()
        .map(|it| format!("{}:{} {}", it.line, it.column, it.message))
        .collect()
}

#[test]
fn each_mistake_in_a_maze_has_its_line_and_column() {
    assert_eq!(
        problems("#####\n#@xM#\n#.\t.#\n###\n#####"),
        [
            "2:3 `x` is not a tile",
            "3:3 a tab is not a tile",
            "4:3 this row is not 5 tiles long, as the others are"
        ]
    );
    assert_eq!(
        problems("\n#######\n#@1@#.#\n#M.##.#\n#######"),
        [
            "3:3 warp 1 has only one end",
            "3:4 the maze has a start already",
            "3:6 this `.` cannot be reached from the start"
        ]
    );
    assert_eq!(
        problems("# #"),
        [
            "1:1 the maze has no start",
            "1:1 the maze has no lair",
            "1:1 the maze has no mote"
        ]
    );
    assert_eq!(problems("@M.2 2 2"), ["1:8 warp 2 has more than two ends"]);
    assert_eq!(
        problems(&".".repeat(65)),
        ["1:65 the maze is larger than 64 by 64"]
    );
    assert_eq!(
        problems(&"#\n".repeat(65)),
        ["65:1 the maze is larger than 64 by 64"]
    );
    assert_eq!(problems(" \n"), ["1:1 there is no maze"]);
}

#[test]
fn indentation_blank_lines_and_spaces_after_a_row_do_not_count() {
    let clean = Maze::parse("######\n#@ .M#\n######", "");
    assert!(clean.is_ok());
    assert_eq!(
        Maze::parse("\n\n    ######  \n    #@\u{a0}.M#\t\n    ######\n\n", ""),
        clean
    );
}
