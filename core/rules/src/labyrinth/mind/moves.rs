//! The way that each move takes. A move that cannot be made has none, and the next rule is tried.

use std::cmp::Reverse;

use super::look::Look;
use super::{Goods, Move, Post};
use crate::dice::Dice;
use crate::labyrinth::{Place, Runner, Tile};

/// What is safe changes with each tile. Turning back counts as so many moves more, or a runner would dither.
const RELUCTANCE: u16 = 4;

impl Look<'_> {
    pub(super) fn way_for(
        &self,
        action: Move,
        target: Option<&Runner>,
        is_safe: bool,
        dice: &mut Dice,
    ) -> Option<Place> {
        let (maze, me) = (&self.descent.maze, self.me);
        let ways = || {
            self.ways
                .iter()
                .copied()
                .filter(|it| !is_safe || self.safety().is_open(*it))
        };
        let behind = me.place().next(me.facing.opposite());
        let moves = |way: Place, goal| {
            if is_safe {
                self.safety()
                    .moves(way, goal)
                    .map(|it| it + if way == behind { RELUCTANCE } else { 0 })
            } else {
                Some(me.moves(maze, way, goal))
            }
        };
        let toward = |goal: Place| {
            ways()
                .filter_map(|it| Some((moves(it, goal)?, it)))
                .min_by_key(|(moves, _)| *moves)
                .map(|(_, way)| way)
        };
        match action {
            Move::Pursue => toward(target?.place()),
            Move::Ambush(tiles) => toward(self.ahead_of(target?, tiles)),
            Move::Stalk(tiles) => {
                let (foe, distance) = (target?, self.moves_to(target?.place()));
                let has_back_turned =
                    me.moves(maze, me.place(), foe.to) > me.moves(maze, me.place(), foe.from);
                match distance > tiles || has_back_turned || foe.is_standing() {
                    true => toward(foe.place()),
                    false => {
                        ways().min_by_key(|it| me.moves(maze, *it, foe.place()).abs_diff(tiles))
                    }
                }
            }
            Move::Flee if is_safe => self
                .ways
                .iter()
                .copied()
                .min_by_key(|it| Reverse(self.safety().room(*it))),
            Move::Flee => {
                let foe = target?.place();
                ways().min_by_key(|it| Reverse(me.moves(maze, *it, foe)))
            }
            Move::Guard(post) => toward(self.post(post)?),
            Move::Wander => {
                let onward: Vec<_> = ways().filter(|it| *it != behind).collect();
                dice.pick(&onward).or_else(|| ways().next())
            }
            Move::Seek(goods) => {
                let goals: Vec<_> = self.all(goods).collect();
                let nearest = |way: Place| {
                    let there = maze.distances(way);
                    let moves = goals.iter().filter_map(|it| {
                        if is_safe {
                            moves(way, *it)
                        } else {
                            there.to(*it).or(me.drifts.then(|| way.span(*it)))
                        }
                    });
                    Some((moves.min()?, way))
                };
                // Without a goal, no safety needs to be worked out.
                goals
                    .first()
                    .and_then(|_| ways().filter_map(nearest).min_by_key(|(moves, _)| *moves))
                    .map(|(_, way)| way)
            }
            Move::Go(direction) => ways().find(|it| *it == me.place().next(direction)),
        }
    }

    /// Where a foe is heading, around corners too. From close by, that is the foe itself.
    fn ahead_of(&self, foe: &Runner, tiles: u16) -> Place {
        let maze = &self.descent.maze;
        let onward = |&(place, facing): &(Place, crate::labyrinth::Direction)| {
            [0, 3, 1]
                .into_iter()
                .map(|it| facing.turned(it))
                .find_map(|it| Some((maze.beside(place, it)?, it)))
        };
        let lead =
            tiles.min(self.moves_to(foe.place()).saturating_sub(2)) * u16::from(!foe.is_standing());
        std::iter::successors(Some((foe.place(), foe.facing)), onward)
            .take(usize::from(lead) + 1)
            .last()
            .map_or(foe.place(), |(place, _)| place)
    }

    fn post(&self, post: Post) -> Option<Place> {
        let maze = &self.descent.maze;
        match post {
            Post::Corner => Some(self.me.corner),
            Post::Start => maze.places_of(Tile::Start).next(),
            Post::Lair => maze.places_of(Tile::Lair).next(),
            Post::Nearest(goods) => {
                let here = maze.distances(self.me.place());
                self.all(goods)
                    .min_by_key(|it| here.to(*it).unwrap_or_else(|| it.span(self.me.place())))
            }
            Post::At(place) => maze.contains(place).then_some(place),
        }
    }

    fn all(&self, goods: Goods) -> impl Iterator<Item = Place> {
        let tile = match goods {
            Goods::Mote => Some(Tile::Mote),
            Goods::Elixir | Goods::Item => Some(Tile::Elixir),
            Goods::Fruit | Goods::Loot => None,
        };
        let fruit = self
            .descent
            .fruit()
            .filter(|_| matches!(goods, Goods::Fruit | Goods::Item));
        let (descent, is_wanted) = (
            self.descent,
            matches!(goods, Goods::Loot | Goods::Item) && self.position == 0,
        );
        let loot = descent.piles.iter().filter(move |it| {
            is_wanted
                && descent
                    .satchel
                    .has_room_for(&it.stack.thing, &self.labyrinth.gear)
        });
        tile.into_iter()
            .flat_map(|it| self.descent.maze.places_of(it))
            .chain(fruit)
            .chain(loot.map(|it| it.place))
    }
}
