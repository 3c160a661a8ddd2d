//! The town's rules, on a pack that is small enough to follow by eye.

mod folk;
mod satchel;
mod shop;

use crate::fixtures::{Game, deep_pack};
use crate::town::Thing;

const ITEMS: &str = "
resource.gold = { start = 100, limit = 10_000 }
item.herb = { stack = 20, value.gold = 5 }
item.stone = {}
spells = { names = [['A', 'A', 'A'], ['A', 'A', 'A'], ['A', 'A', 'A']], value.gold = 30 }
element.fire = {}
";

/// With four slots, unless `more` says otherwise.
fn town(more: &str) -> Game {
    let satchel = if more.contains("satchel") {
        ""
    } else {
        "satchel.slots = 4"
    };
    Game::on(deep_pack(&format!("{ITEMS}{satchel}\n{more}")))
}

impl Game {
    /// Runs commands that are separated by semicolons, and says what the satchel then holds.
    pub(crate) fn holds(&mut self, lines: &str) -> String {
        lines.split_terminator(';').for_each(|line| self.run(line));
        let stacks = self
            .state
            .satchel()
            .stacks()
            .map(|(slot, it)| match &it.thing {
                Thing::Item(id) => format!("{slot}:{}{id}", it.count),
                Thing::Scroll(_) => format!("{slot}:scroll"),
            });
        stacks.collect::<Vec<_>>().join(" ")
    }

    fn money(&self) -> String {
        self.state.resources().next().unwrap().amount.to_string()
    }
}
