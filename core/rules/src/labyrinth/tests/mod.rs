//! The labyrinth's rules, on small mazes that can be followed by eye.

mod balance;
mod combat;
mod in_the_log;
mod loot;
mod mazes;
mod minds;
mod running;

use super::{Descent, Place, Runner};
use crate::fixtures::{Game, deep_pack};

/// A loop with a junction on each long side, and the lair in a far corner.
const RING: &str = "
###########
#@........#
#.###.###.#
#.###.###.#
#........M#
###########";

/// With a monster that barely moves, unless `more` says otherwise.
fn game_in(maze: &str, floor: &str, more: &str) -> Game {
    let monster = if more.contains("monster.") {
        ""
    } else {
        "monster.slug = { mind = 'salamander', speed = 10 }"
    };
    Game::on(deep_pack(&format!(
        "resource.gold = {{}}\nlabyrinth.pays.gold = 2\nhero.ada.mind = 'greedy'\n{monster}\n{more}\n[[floor]]\nscatter = '0s'\n{floor}\nmaze = \'\'\'{maze}\'\'\'"
    )))
}

fn below(maze: &str, floor: &str, more: &str) -> Game {
    let mut game = game_in(maze, floor, more);
    game.run("descend");
    game
}

fn at(x: u8, y: u8) -> Place {
    Place { x, y }
}

impl Game {
    fn descent(&self) -> &Descent {
        self.state.descent().unwrap()
    }

    fn runner(&self, position: usize) -> &Runner {
        &self.descent().runners[position]
    }

    /// Runs commands that are separated by semicolons, and says where the steered runner then is.
    fn steer(&mut self, lines: &str) -> Place {
        lines.split(';').for_each(|line| self.run(line));
        self.state
            .descent()
            .map_or(at(0, 0), |it| it.runners[it.steered].place())
    }

    fn gold(&self) -> u64 {
        self.state.resources().next().unwrap().amount.units()
    }
}
