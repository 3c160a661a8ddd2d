//! Every key of a pack, with its type and a line of help for editors.

use crate::document::Shape::*;
use crate::document::{Key, Keys, Shape};

const EFFECT_TYPES: &[&str] = &[
    "production-add",
    "production-multiply",
    "limit-add",
    "limit-multiply",
    "restart",
];

const WARNINGS: Shape = List(&OneOf(&[
    "falling-price",
    "free",
    "never-owned",
    "picture",
    "unmade",
    "unneeded",
    "unreachable",
    "unwinnable",
    "useless",
]));
const AMOUNTS: Shape = ById(&Number);
const COUNTS: Shape = ById(&Count);

#[rustfmt::skip]
pub(in crate::pack) const PACK: Keys = &[&[
    Key::new("format", Count, "The version of the pack format: 1.").required("1"),
    Key::new("name", Text, "The game's name.").required("\"My game\""),
    Key::new("description", Text, "A line about the game, shown when choosing one."),
    Key::new("author", Text, "Who made it."),
    Key::new("version", Text, "Its version, in any form."),
    Key::new("tick", Time, "How often the game moves, from 10ms to 10s. It never changes the pace."),
    Key::new("resource-limit", Number, "The cap on each resource that has none of its own."),
    Key::new("factory-limit", Count, "The most of each factory that has no limit of its own."),
    Key::new("cost-curve", CURVE, "How prices grow, for each factory that has no curve of its own."),
    Key::new("offline-limit", Time, "The most that one absence is credited with."),
    Key::new("rest", REST, "Luck, which builds up over time and boosts the minutes of play."),
    Key::new("accept", WARNINGS, "Warnings of `pack check` that are meant, anywhere in the pack."),
    Key::new("tab", ById(&Table(&[LABEL, GATE])), "Pages of things to buy."),
    Key::new("resource", ById(&Table(&[LABEL, PLACE, GATE, RESOURCE])), "What is gathered and spent."),
    Key::new("action", ById(&Table(&[LABEL, PLACE, GATE, ACTION])), "What the player does by hand."),
    Key::new("factory", ById(&Table(&[LABEL, PLACE, GATE, PRICE, FACTORY])), "What is bought in any number, and makes resources."),
    Key::new("upgrade", ById(&Table(&[LABEL, PLACE, GATE, PRICE, EFFECT, UPGRADE])), "What is bought once."),
    Key::new("achievement", ById(&Table(&[LABEL, ACHIEVEMENT])), "What is earned once, and kept over restarts."),
    Key::new("tutorial", List(&Table(&[LESSON])), "The steps that a new game begins with."),
]];

#[rustfmt::skip]
const LABEL: &[Key] = &[
    Key::new("name", Text, "What players see. By default, the id."),
    Key::new("description", Text, "A line about it."),
    Key::new("icon", Text, "An SVG or PNG file in the pack's folder."),
    Key::new("color", Colour, "Its colour, such as #3584e4."),
    Key::new("accept", WARNINGS, "Warnings of `pack check` about it that are meant."),
];

const PLACE: &[Key] = &[Key::new("tab", Text, "The id of the tab that it is on.")];

#[rustfmt::skip]
const GATE: &[Key] = &[
    Key::new("requires", CONDITION, "It is hidden until this holds, and then open for that life."),
];

#[rustfmt::skip]
const PRICE: &[Key] = &[
    Key::new("cost", AMOUNTS, "Its price in resources. For a factory, that of the first."),
    Key::new("cost-factories", COUNTS, "Factories that are given up for each one."),
];

#[rustfmt::skip]
const RESOURCE: &[Key] = &[
    Key::new("limit", Number, "The most that can be held. The excess is lost."),
    Key::new("start", Number, "How much each life begins with."),
];

#[rustfmt::skip]
const ACTION: &[Key] = &[
    Key::new("gives", AMOUNTS, "What one use gives."),
    Key::new("until", CONDITION, "It is disabled while this holds."),
];

#[rustfmt::skip]
const FACTORY: &[Key] = &[
    Key::new("production", AMOUNTS, "What one makes each second."),
    Key::new("cost-curve", CURVE, "How its price grows."),
    Key::new("limit", Count, "The most that can be bought."),
    Key::new("start", Count, "How many each life begins with."),
    Key::new("decay", Table(&[&[
        Key::new("every", Time, "How often some are lost.").required("\"1m\""),
        Key::new("amount", Count, "How many are lost each time. By default, 1."),
    ]]), "They die off, counted from when the count left zero."),
];

#[rustfmt::skip]
const EFFECT: &[Key] = &[
    Key::new("type", OneOf(EFFECT_TYPES), "What it does. An upgrade that only unlocks things has none."),
    Key::new("amount", Number, "What is added, or the factor."),
    Key::new("factory", Text, "The id of the one factory that it is for."),
    Key::new("resource", Text, "The id of the one resource that it is for."),
];

#[rustfmt::skip]
const UPGRADE: &[Key] = &[
    Key::new("effects", List(&Table(&[EFFECT])), "Several effects, in place of one `type`."),
    Key::new("duration", Time, "It ends after this long, and is on sale again."),
    Key::new("excludes", List(&Text), "Upgrades that are lost on buying this, and the other way round."),
    Key::new("cost-changes", List(&Table(&[&[
        Key::new("factor", Number, "What the price is multiplied by.").required("0.99"),
        Key::new("per-factory", Text, "Once for each of this factory that is owned."),
        Key::new("with-upgrade", Text, "Once, while this upgrade is owned."),
    ]])), "How the price in resources depends on the game."),
];

#[rustfmt::skip]
const ACHIEVEMENT: &[Key] = &[
    Key::new("when", CONDITION, "What earns it.").required("{ restarts = 1 }"),
];

#[rustfmt::skip]
const LESSON: &[Key] = &[
    Key::new("say", Text, "What the player is told.").required("\"Buy a Butterfly.\""),
    Key::new("item", Text, "The id of what to use or buy, so that its key can be shown."),
    Key::new("until", CONDITION, "The step ends when this holds."),
    Key::new("until-undo", Flag, "In place of `until`: it ends with an undo."),
];

#[rustfmt::skip]
const CONDITION: Shape = Table(&[&[
    Key::new("resource", AMOUNTS, "At least so much is held."),
    Key::new("factory", COUNTS, "At least so many are owned."),
    Key::new("upgrade", List(&Text), "These upgrades are owned."),
    Key::new("restarts", Count, "At least so many lives have ended."),
]]);

#[rustfmt::skip]
const CURVE: Shape = Table(&[&[
    Key::new("exponential", Number, "Each costs this many times the one before."),
    Key::new("polynomial", List(&Number), "The coefficients of x, x², x³… in what the first x cost, relative to `cost`."),
]]);

#[rustfmt::skip]
const REST: Shape = Table(&[&[
    Key::new("gain", Number, "The luck gained each minute. By default, 1."),
    Key::new("loss", Share, "The share of luck lost in an active minute. By default, 1%."),
    Key::new("base", Number, "The base of the logarithm in the bonus, from 1.5 up. By default, 10."),
]]);
