//! Shortest routes, warps included. The distances to a place are searched for once, when first needed.

use std::sync::OnceLock;

use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::Bfs;

use super::{Direction, Maze, Place, Tile};

const UNREACHABLE: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct Routes {
    /// A node for each tile, walls too, so that both have the same index.
    graph: UnGraph<(), (), u16>,
    warps: Vec<[Place; 2]>,
    distances: Vec<OnceLock<Box<[u16]>>>,
}

/// How many moves each tile is from one place.
#[derive(Clone, Copy)]
pub(crate) struct Distances<'a> {
    maze: &'a Maze,
    moves: &'a [u16],
}

impl Routes {
    pub(super) fn of(maze: &Maze) -> Self {
        let ends = |digit| {
            maze.places_of(Tile::Warp(digit))
                .collect::<Vec<_>>()
                .try_into()
                .ok()
        };
        let warps: Vec<[Place; 2]> = (1..=9).filter_map(ends).collect();

        let mut graph = UnGraph::with_capacity(maze.tiles.len(), maze.tiles.len());
        maze.tiles.iter().for_each(|_| _ = graph.add_node(()));
        let open = maze.tiles().filter(|(_, tile)| *tile != Tile::Wall);
        let passages = open
            .flat_map(|(place, _)| {
                [Direction::Right, Direction::Down].map(|it| Some([place, maze.beside(place, it)?]))
            })
            .flatten();
        for ends in passages.chain(warps.iter().copied()) {
            let [one, other] = ends.map(|it| NodeIndex::new(maze.index(it)));
            graph.add_edge(one, other, ());
        }
        Self {
            graph,
            warps,
            distances: vec![OnceLock::new(); maze.tiles.len()],
        }
    }

    fn search(&self, start: usize) -> Box<[u16]> {
        let mut moves = vec![UNREACHABLE; self.graph.node_count()];
        moves[start] = 0;
        let mut search = Bfs::new(&self.graph, NodeIndex::new(start));
        let mut waiting = 0;
        while let Some(node) = search.next(&self.graph) {
            // Those that were already waiting stay at the front of the queue. The rest are new.
            for found in search.stack.range(waiting..) {
                moves[found.index()] = moves[node.index()] + 1;
            }
            waiting = search.stack.len().saturating_sub(1);
        }
        moves.into()
    }
}

impl Distances<'_> {
    pub(crate) fn to(self, place: Place) -> Option<u16> {
        self.moves
            .get(self.maze.index(place))
            .copied()
            .filter(|it| *it != UNREACHABLE && place.x < self.maze.width)
    }
}

impl Maze {
    /// The other end of the warp at a place.
    pub fn twin(&self, place: Place) -> Option<Place> {
        self.routes
            .warps
            .iter()
            .find_map(|ends| Some(ends[1 - ends.iter().position(|it| *it == place)?]))
    }

    pub(crate) fn distances(&self, from: Place) -> Distances<'_> {
        let (index, routes) = (self.index(from), &self.routes);
        let known = routes
            .distances
            .get(index)
            .filter(|_| self.tile(from) != Tile::Wall);
        Distances {
            maze: self,
            moves: known.map_or(&[], |it| it.get_or_init(|| routes.search(index))),
        }
    }

    /// The length of the shortest route, if there is one.
    pub fn moves(&self, from: Place, to: Place) -> Option<u16> {
        self.distances(to).to(from)
    }

    /// Every place of a shortest route, after `from`.
    pub fn route(&self, from: Place, to: Place) -> Option<Vec<Place>> {
        let distances = self.distances(to);
        distances.to(from)?;
        let nearer = |place: &Place| {
            self.exits(*place)
                .find(|it| distances.to(*it) < distances.to(*place))
        };
        Some(std::iter::successors(nearer(&from), nearer).collect())
    }

    /// Whether two places share a row or a column, with no wall between them.
    pub(crate) fn is_in_sight(&self, from: Place, to: Place) -> bool {
        let sees = |direction| {
            std::iter::successors(Some(from), |it| self.beside(*it, direction)).any(|it| it == to)
        };
        (from.x == to.x || from.y == to.y) && Direction::ALL.into_iter().any(sees)
    }
}
