//! The rules, checked without a log or a clock.

mod bots;
mod classic;
mod laws;
mod limits;
mod rules;

use proptest::prelude::*;

use super::*;
use crate::fixtures::*;
use crate::pack::{Id, Item};
use crate::units::{Amount, Millis, Seq};

/// Generates random steps for the [`AWKWARD`] pack.
pub(crate) fn steps() -> impl Strategy<Value = Vec<Step>> {
    let lines = prop::sample::select(vec![
        "use dig",
        "use dig 10",
        "use dig 10",
        "buy mole",
        "buy mole max",
        "buy drill 2",
        "buy drill 25%",
        "buy oil",
        "buy luck",
        "buy again",
        "undo",
        "undo",
        "undo",
        "redo",
        "redo",
    ]);
    let step = prop_oneof![
        2 => (0..30_000u64).prop_map(|ms| Step::Wait(Millis::new(ms))),
        1 => (0..400_000u64).prop_map(|ms| Step::Wait(Millis::new(ms))),
        9 => lines.prop_map(Step::line),
    ];
    prop::collection::vec(step, 0..60)
}

impl Game {
    pub(crate) fn refusal(&self, line: &str) -> String {
        self.state
            .decide(&line.parse().unwrap())
            .unwrap_err()
            .to_string()
    }

    /// Sets every store to `amount`, which no event could.
    pub(crate) fn fill(&mut self, amount: u64) {
        let super::World::V1(world) = &mut self.state.world else {
            panic!("not a format 1 game")
        };
        world
            .life
            .stock
            .iter_mut()
            .for_each(|stock| *stock = Amount::whole(amount));
    }

    pub(crate) fn item(&self, id: &str) -> Item {
        self.state.pack().item(&Id::new(id).unwrap()).unwrap()
    }

    pub(crate) fn purchase(&self, id: &str, count: u64) -> Purchase {
        match self.item(id) {
            Item::Factory(factory) => Purchase::Factories(factory, count.into()),
            Item::Upgrade(upgrade) => Purchase::Upgrade(upgrade),
            Item::Action(_) => panic!("{id} is not for sale"),
        }
    }

    pub(crate) fn amount(&self, id: &str) -> String {
        self.state
            .resources()
            .find(|resource| resource.id.as_str() == id)
            .unwrap()
            .amount
            .to_string()
    }

    pub(crate) fn rates(&self) -> Vec<String> {
        let made = self
            .state
            .resources()
            .filter(|resource| !resource.rate.is_zero());
        made.map(|resource| format!("{} {}", resource.rate, resource.id))
            .collect()
    }
}
