//! The rules, checked without a log or a clock, and the fixtures that other modules' tests share.

mod bots;
mod classic;
pub(crate) mod generated;
mod laws;
mod limits;
mod rules;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::pack::{Id, Item, Pack};
use crate::units::{Amount, Millis, Seq};

static CLASSIC: LazyLock<Arc<Pack>> = LazyLock::new(|| Arc::new(Pack::classic()));

/// A pack with awkward decimals, low caps and a cheap restart, so that short games reach them all.
pub(crate) const AWKWARD: &str = r#"
format = 1
name = "Awkward"
resource-limit = 500.5
factory-limit = 40
cost-curve = { polynomial = [0.9, 0.1] }
resource.ore = {}
resource.gem = {}
action.dig = { gives = { ore = 3.7 } }
factory.mole = { cost = { ore = 5 }, production = { ore = 0.333333333 } }
factory.drill = { cost = { ore = 7.5 }, production = { ore = 1.7, gem = 0.0700007 } }
upgrade.oil = { cost = { ore = 20 }, type = "production-multiply", amount = 1.111111111 }
upgrade.luck = { cost = { ore = 9 }, type = "production-add", amount = 0.3, resource = "gem" }
upgrade.again = { cost = { ore = 30 }, type = "restart", amount = 0.948717171 }
"#;

pub(crate) fn pack(sections: &str) -> Arc<Pack> {
    let source = format!("format = 1\nname = 'Test'\n{sections}");
    Arc::new(Pack::parse(&source, "test").unwrap_or_else(|error| panic!("{error}")))
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub(crate) fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(0xA7A202),
        failure_persistence: None,
        ..Config::default()
    }
}

/// One step of a random game.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    Wait(Millis),
    Try(Command),
}

impl Step {
    pub(crate) fn line(line: &str) -> Self {
        Self::Try(line.parse().unwrap())
    }
}

/// On [`AWKWARD`].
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

/// A game that remembers every state, as the simplest possible source for undo.
#[derive(Clone)]
pub(crate) struct Game {
    first_pack: Arc<Pack>,
    pub(crate) state: State,
    events: Vec<Event>,
    before: BTreeMap<Seq, State>,
}

/// The pack and the events are what it takes to understand a failure.
impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n{:?}", self.first_pack.source(), self.events)
    }
}

impl Game {
    pub(crate) fn classic() -> Self {
        Self::on(CLASSIC.clone())
    }

    /// Makes 1 air a second and holds none.
    pub(crate) fn with_a_butterfly() -> Self {
        let mut game = Self::classic();
        game.run("use breathe 10");
        game.run("buy butterfly");
        game
    }

    pub(crate) fn awkward() -> Self {
        Self::on(Arc::new(Pack::parse(AWKWARD, "awkward").unwrap()))
    }

    /// On a pack of these sections.
    pub(crate) fn of(sections: &str) -> Self {
        Self::on(pack(sections))
    }

    pub(crate) fn on(pack: Arc<Pack>) -> Self {
        Self {
            state: State::new(pack.clone(), 0),
            first_pack: pack,
            events: Vec::new(),
            before: BTreeMap::new(),
        }
    }

    fn append(&mut self, event: Event) {
        self.before
            .insert(self.state.last_event().next(), self.state.clone());
        let earlier = event.looks_back_to().map(|target| &self.before[&target]);
        self.state.apply(&event, Actor::Player, earlier).unwrap();
        self.events.push(event);
    }

    pub(crate) fn take(&mut self, step: &Step) {
        match step {
            Step::Wait(time) => self.wait(*time),
            Step::Try(command) => {
                if let Ok(event) = self.state.decide(command) {
                    self.append(event);
                }
            }
        }
    }

    pub(crate) fn wait(&mut self, time: Millis) {
        self.append(Away::whole(time));
    }

    pub(crate) fn run(&mut self, line: &str) {
        self.append(self.state.decide(&line.parse().unwrap()).unwrap());
    }

    fn refusal(&self, line: &str) -> String {
        self.state
            .decide(&line.parse().unwrap())
            .unwrap_err()
            .to_string()
    }

    /// Sets every store to `amount`, which no event could.
    pub(crate) fn fill(&mut self, amount: u64) {
        self.state
            .world
            .life
            .stock
            .iter_mut()
            .for_each(|stock| *stock = Amount::whole(amount));
    }

    fn item(&self, id: &str) -> Item {
        self.state.pack().item(&Id::new(id).unwrap()).unwrap()
    }

    fn purchase(&self, id: &str, count: u64) -> Purchase {
        match self.item(id) {
            Item::Factory(factory) => Purchase::Factories(factory, count),
            Item::Upgrade(upgrade) => Purchase::Upgrade(upgrade),
            Item::Action(_) => panic!("{id} is not for sale"),
        }
    }

    fn amount(&self, id: &str) -> String {
        self.state
            .resources()
            .find(|resource| resource.id.as_str() == id)
            .unwrap()
            .amount
            .to_string()
    }

    fn rates(&self) -> Vec<String> {
        let made = self
            .state
            .resources()
            .filter(|resource| !resource.rate.is_zero());
        made.map(|resource| format!("{} {}", resource.rate, resource.id))
            .collect()
    }
}
