//! Random packs that mix every rule, and random games on them.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Game, Step};
use crate::game::Command;
use crate::pack::Pack;
use crate::units::Millis;

type Text = BoxedStrategy<String>;

/// The numbers that a pack is made of.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    amounts: &'static [&'static str],
    factors: &'static [&'static str],
    limits: &'static [&'static str],
    counts: &'static [&'static str],
}

/// Small and awkward, so that short games reach every cap and boundary.
pub(crate) const SMALL: Scale = Scale {
    amounts: &["0.333333333", "1", "2.5", "7", "19.999999999"],
    factors: &["0", "0.5", "0.99", "1.111111111", "3"],
    limits: &["30", "77.7", "500"],
    counts: &["3", "12", "40"],
};

/// At the edges of what a pack may state.
pub(crate) const EXTREME: Scale = Scale {
    amounts: &["1e-9", "1", "1e9", "999999999999999999.999999999", "1e18"],
    factors: &["0", "1e-9", "1", "1.5", "1e18"],
    limits: &["20", "1e18", "1e18"],
    counts: &["3", "5000", "1e18"],
};

/// Replaces each `%` with a draw from the strategy in its place.
fn fill(template: &'static str, parts: Vec<Text>) -> Text {
    parts
        .prop_map(move |parts| {
            parts.iter().fold(template.to_owned(), |text, part| {
                text.replacen('%', part, 1)
            })
        })
        .boxed()
}

fn one_of(words: &'static [&'static str]) -> Text {
    select(words).prop_map(str::to_owned).boxed()
}

fn maybe(template: &'static str, parts: Vec<Text>) -> Text {
    prop_oneof![3 => Just(String::new()), 2 => fill(template, parts)].boxed()
}

fn resource() -> Text {
    one_of(&["r0", "r1"])
}

fn factory() -> Text {
    one_of(&["f0", "f1", "f2"])
}

fn upgrade() -> Text {
    one_of(&["u0", "u1", "u2", "u3"])
}

fn time() -> Text {
    one_of(&["70ms", "3s", "10s", "1m", "95s"])
}

impl Scale {
    fn bundle(self) -> Text {
        fill("{ % = % }", vec![resource(), one_of(self.amounts)])
    }

    fn condition(self) -> Text {
        prop_oneof![
            fill("{ resource = % }", vec![self.bundle()]),
            fill(
                "{ resource = { % = 28 }, factory = { % = 2 } }",
                vec![resource(), factory()]
            ),
            fill(
                "{ resource = { % = 25 }, upgrade = ['%'] }",
                vec![resource(), upgrade()]
            ),
            Just("{ restarts = 1 }".to_owned()),
        ]
        .boxed()
    }

    fn gate(self) -> Text {
        prop_oneof![4 => Just(String::new()), 1 => fill("requires = %", vec![self.condition()])]
            .boxed()
    }

    fn effect(self) -> Text {
        let scope = || {
            fill(
                "% %",
                vec![
                    maybe(", factory = '%'", vec![factory()]),
                    maybe(", resource = '%'", vec![resource()]),
                ],
            )
        };
        let store = || {
            prop_oneof![
                fill("resource = '%'", vec![resource()]),
                fill("factory = '%'", vec![factory()])
            ]
            .boxed()
        };
        prop_oneof![
            fill(
                "{ type = 'production-add', amount = % % }",
                vec![one_of(self.amounts), scope()]
            ),
            fill(
                "{ type = 'production-multiply', amount = % % }",
                vec![one_of(self.factors), scope()]
            ),
            fill(
                "{ type = 'limit-add', amount = %, % }",
                vec![one_of(self.amounts), store()]
            ),
            fill(
                "{ type = 'limit-multiply', amount = %, % }",
                vec![one_of(self.factors), store()]
            ),
        ]
        .boxed()
    }

    fn resource_keys(self) -> Text {
        fill(
            "limit = %\nstart = %\n%",
            vec![one_of(self.limits), one_of(&["0", "20"]), self.gate()],
        )
    }

    fn factory_keys(self, other: &'static [&'static str]) -> Text {
        let curve = prop_oneof![
            fill("exponential = %", vec![one_of(self.factors)]),
            fill("polynomial = [0.9, %]", vec![one_of(self.factors)])
        ];
        fill(
            "cost = %\nproduction = %\nlimit = %\n%\n%\n%\n%\n%",
            vec![
                self.bundle(),
                self.bundle(),
                one_of(self.counts),
                maybe("start = 3", vec![]),
                maybe("cost-curve = { % }", vec![curve.boxed()]),
                maybe(
                    "decay = { every = '%', amount = % }",
                    vec![
                        time(),
                        prop_oneof![one_of(&["1", "2"]), one_of(self.counts)].boxed(),
                    ],
                ),
                maybe("cost-factories = { % = 1 }", vec![one_of(other)]),
                self.gate(),
            ],
        )
    }

    fn upgrade_keys(self) -> Text {
        let changes = vec![
            one_of(self.factors),
            factory(),
            one_of(self.factors),
            upgrade(),
        ];
        fill(
            "cost = %\neffects = [%, %]\n%\n%\n%\n%\n%",
            vec![
                self.bundle(),
                self.effect(),
                self.effect(),
                maybe("duration = '%'", vec![time()]),
                maybe("excludes = ['%']", vec![upgrade()]),
                maybe("cost-factories = { % = 2 }", vec![factory()]),
                maybe(
                    "cost-changes = [{ factor = %, per-factory = '%' }, { factor = %, with-upgrade = '%' }]",
                    changes,
                ),
                self.gate(),
            ],
        )
    }

    pub(crate) fn packs(self) -> impl Strategy<Value = Arc<Pack>> {
        let template = "format = 1\nname = 'Generated'\ntick = '%'\n%\n%\n[tab.t]\n%\n\
            [resource.r0]\n%\n[resource.r1]\n%\n[action.a]\ngives = { r0 = 3.7, r1 = 2 }\n%\n\
            [factory.f0]\n%\n[factory.f1]\n%\n[factory.f2]\ntab = 't'\n%\n\
            [upgrade.u0]\n%\n[upgrade.u1]\n%\n[upgrade.u2]\n%\n[upgrade.u3]\n%\n\
            [upgrade.again]\ncost = { r0 = 18 }\ntype = 'restart'\namount = %\n%\n\
            [achievement.x]\nwhen = %\n[achievement.y]\nwhen = %";
        let mut parts = vec![
            one_of(&["100ms", "100ms", "70ms", "2s"]),
            maybe("offline-limit = '%'", vec![one_of(&["0s", "5m"])]),
            maybe(
                "rest = { gain = %, loss = 0.07, base = % }",
                vec![one_of(self.amounts), one_of(&["2", "3.3", "10"])],
            ),
            self.gate(),
            self.resource_keys(),
            self.resource_keys(),
            maybe("until = %", vec![self.condition()]),
            self.factory_keys(&["f1"]),
            self.factory_keys(&["f0"]),
            self.factory_keys(&["f0", "f1"]),
        ];
        parts.extend([(); 4].map(|()| self.upgrade_keys()));
        parts.extend([
            one_of(self.amounts),
            maybe("resource = '%'", vec![resource()]),
            self.condition(),
            self.condition(),
        ]);
        // The only mistake that can be drawn is a decay that would take too many steps.
        fill(template, parts).prop_filter_map("in range", |source| match Pack::parse(&source, "") {
            Err(error) if error.to_string().contains("steps to die out") => None,
            pack => Some(Arc::new(pack.unwrap())),
        })
    }

    pub(crate) fn steps(self) -> impl Strategy<Value = Vec<Step>> {
        let line = |text: Text| text.prop_map(|line| Step::line(&line));
        let step = prop_oneof![
            6 => spans().prop_map(Step::Wait),
            4 => line(one_of(&["use a", "use a 10"])),
            6 => line(fill("buy % %", vec![factory(), one_of(&["1", "3", "max"])])),
            6 => line(fill("buy %", vec![upgrade()])),
            2 => line(fill("grant % %", vec![one_of(&["r0", "r1", "bonus"]), one_of(self.amounts)])),
            5 => line(one_of(&["undo", "undo", "undo", "redo", "redo", "buy again"])),
        ];
        (
            prop::collection::vec(step, 0..50),
            prop::option::weighted(0.3, (self.packs(), any::<prop::sample::Index>())),
        )
            .prop_map(|(mut steps, repack)| {
                if let Some((pack, place)) = repack {
                    steps.insert(
                        place.index(steps.len() + 1),
                        Step::Try(Command::Repack(pack)),
                    );
                }
                steps
            })
    }

    pub(crate) fn games(self) -> impl Strategy<Value = Game> {
        (self.packs(), self.steps()).prop_map(|(pack, steps)| {
            let mut game = Game::on(pack);
            steps.iter().for_each(|step| game.take(step));
            game
        })
    }
}

/// Round ones land exactly on boundaries.
pub(crate) fn spans() -> impl Strategy<Value = Millis> {
    prop_oneof![
        0..4000u64,
        (0..120u64).prop_map(|seconds| seconds * 1000),
        0..400_000u64
    ]
    .prop_map(Millis::new)
}
