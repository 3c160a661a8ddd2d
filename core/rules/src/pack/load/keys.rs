//! Every key of a pack, with its type and a line of help for editors.

use super::labyrinth::keys as maze;
use super::town::keys as town;
use crate::document::Shape::*;
use crate::document::{Field, Fields, Shape};
use crate::units::Notation;

const EFFECT_TYPES: &[&str] = &[
    "production-add",
    "production-multiply",
    "limit-add",
    "limit-multiply",
    "restart",
];

const WARNINGS: Shape = List(&OneOf(&[
    "endless",
    "falling-price",
    "formula",
    "free",
    "never-owned",
    "picture",
    "sound",
    "translation",
    "unmade",
    "unneeded",
    "unreachable",
    "unwinnable",
    "useless",
]));
const AMOUNTS: Shape = ById(&Number);
const TERMS: Shape = ById(&Term);
const COUNTS: Shape = ById(&Count);

#[rustfmt::skip]
pub(crate) const PACK: Fields = &[&[
    Field::new("format", Count, "The version of the pack format: 1, or 2 for formulas and more.").required("2"),
    Field::new("name", Text, "The game's name.").required("\"My game\""),
    Field::new("description", Text, "A line about the game, shown when choosing one."),
    Field::new("author", Text, "Who made it."),
    Field::new("version", Text, "Its version, in any form."),
    Field::new("tick", Time, "How often the game moves, from 10ms to 10s. It never changes the pace."),
    Field::new("resource-limit", Number, "The cap on each resource that has none of its own."),
    Field::new("factory-limit", Count, "The most of each factory that has no limit of its own."),
    Field::new("cost-curve", CURVE, "How prices grow, for each factory that has no curve of its own."),
    Field::new("offline-limit", Time, "The most that one absence is credited with."),
    Field::new("rest", REST, "Luck, which builds up over time and boosts the minutes of play."),
    Field::new("accept", WARNINGS, "Warnings of `pack check` that are meant, anywhere in the pack."),
    Field::new("goal", CONDITION, "What wins the game. By default, the first reset or restart.").since(2),
    Field::new("notation", OneOf(&Notation::NAMES), "How large numbers are written, unless the player has chosen.").since(2),
    Field::new("automation", Table(&[AUTOMATION]), "Help that has to be earned, and is then kept.").since(2),
    Field::new("keep-open", Flag, "Whether what a `requires` has opened stays open over resets.").since(2),
    Field::new("stage", ById(&Table(&[LABEL, GATE, STAGE])), "The game's chapters, in order. The last that is open gives the scene and the music.").since(2),
    Field::new("discovery", List(&Table(&[DISCOVERY])), "Hidden things, in the order in which their silhouettes are shown.").since(2),
    Field::new("layer", ById(&Table(&[LABEL])), "What is reset together, the lowest first.").since(2),
    Field::new("value", ById(&Table(&[VALUE])), "Formulas that others read as value(ID).").since(2),
    Field::new("challenge", ById(&Table(&[LABEL, GATE, CHALLENGE])), "A life with other rules, and a goal of its own.").since(2),
    Field::new("story", ById(&Table(&[STORY])), "Lines that go into the journal, once.").since(2),
    Field::new("labyrinth", Table(&[LABEL, GATE, maze::LABYRINTH]), "A maze chase, whose motes pay resources.").since(2),
    Field::new("floor", List(&Table(&[maze::FLOOR])), "The labyrinth's floors, from the top. The last one repeats, and gets faster.").since(2),
    Field::new("hero", ById(&Table(&[LABEL, GATE, maze::CREATURE, town::FIGHTER])), "Who runs the labyrinth: first the player, and then any companions.").since(2),
    Field::new("monster", ById(&Table(&[LABEL, maze::CREATURE, maze::MONSTER, town::FIGHTER, town::FOE])), "Who gives chase.").since(2),
    Field::new("mind", ById(&Table(&[crate::labyrinth::STATES])), "Minds of the pack's own, for heroes and monsters.").since(2),
    Field::new("hardship", ById(&Table(&[LABEL, maze::HARDSHIP])), "What the player can make harder between floors, for a reward.").since(2),
    Field::new("feat", ById(&Table(&[LABEL, maze::FEAT])), "What is done in one descent, and earns something.").since(2),
    Field::new("town", Table(&[LABEL, GATE]), "Where the townsfolk and the shop are. Its icon is a wide banner.").since(2),
    Field::new("satchel", Table(&[town::SATCHEL]), "Where items are carried.").since(2),
    Field::new("item", ById(&Table(&[LABEL, town::ITEM])), "What goes into the satchel.").since(2),
    Field::new("spells", Table(&[town::SPELLS]), "How scrolls are made, and how spells hit.").since(2),
    Field::new("element", ById(&Table(&[LABEL])), "What spells are made of. Its icon is that of its scrolls.").since(2),
    Field::new("brick", Table(&[town::BRICKS]), "What a rarer spell can do besides.").since(2),
    Field::new("rarity", List(&Table(&[town::RARITY])), "The five rarities, from the most common.").since(2),
    Field::new("spellbook", Table(&[town::SPELLBOOK]), "The spells that the hero can cast.").since(2),
    Field::new("shop", Table(&[town::SHOP]), "How the town's shop trades.").since(2),
    Field::new("ware", ById(&Table(&[town::WARE])), "What the shop sells. By default, every item with a value.").since(2),
    Field::new("folk", ById(&Table(&[LABEL, GATE, town::FOLK])), "Who can be talked to.").since(2),
    Field::new("flag", ById(&Table(&[town::FLAG])), "Numbers that answers set, and formulas read.").since(2),
    Field::new("tab", ById(&Table(&[LABEL, GATE, TAB])), "Pages of things to buy."),
    Field::new("resource", ById(&Table(&[LABEL, PLACE, GATE, RESOURCE])), "What is gathered and spent."),
    Field::new("action", ById(&Table(&[LABEL, SUMMARY, PLACE, GATE, ACTION])), "What the player does by hand."),
    Field::new("factory", ById(&Table(&[LABEL, SUMMARY, PLACE, GATE, PRICE, FACTORY])), "What is bought in any number, and makes resources."),
    Field::new("upgrade", ById(&Table(&[LABEL, SUMMARY, PLACE, GATE, PRICE, EFFECT, UPGRADE])), "What is bought once."),
    Field::new("achievement", ById(&Table(&[LABEL, ACHIEVEMENT])), "What is earned once, and kept over restarts."),
    Field::new("tutorial", List(&Table(&[LESSON])), "The steps that a new game begins with."),
    Field::new("scene", Table(&[SCENE, SPRITES]), "What is drawn around the things that a player owns."),
    Field::new("sound", Table(&[SOUNDS]), "WAV, Ogg or MP3 files in the pack's folder, in place of the built-in sounds."),
]];

#[rustfmt::skip]
const LABEL: &[Field] = &[
    Field::new("name", Text, "What players see. By default, the id."),
    Field::new("description", Text, "A line about it."),
    Field::new("icon", Text, "An SVG or PNG file in the pack's folder."),
    Field::new("color", Colour, "Its colour, such as #3584e4."),
    Field::new("accept", WARNINGS, "Warnings of `pack check` about it that are meant."),
];

const PLACE: &[Field] = &[Field::new("tab", Text, "The id of the tab that it is on.")];

#[rustfmt::skip]
const SUMMARY: &[Field] = &[
    Field::new("summary", Text, "What it does, for the shop. By default, that is worked out.").since(2),
];

#[rustfmt::skip]
const TAB: &[Field] = &[
    Field::new("tree", Flag, "Whether its upgrades are shown as a tree, each below the one that it requires.").since(2),
];

#[rustfmt::skip]
const STAGE: &[Field] = &[
    Field::new("scene", Table(&[SCENE]), "What differs from the pack's scene."),
    Field::new("tab", Text, "The id of the tab that the shop turns to."),
    Field::new("music", Text, "A WAV, Ogg or MP3 file in the pack's folder, in place of the pack's music."),
];

#[rustfmt::skip]
const DISCOVERY: &[Field] = &[
    Field::new("of", Text, "The section of something that has a `requires`, such as factory.moth or town.").required("\"factory.ID\""),
    Field::new("hint", Text, "What is said beside its silhouette.").required("\"Something stirs.\""),
];

#[rustfmt::skip]
const GATE: &[Field] = &[
    Field::new("requires", CONDITION, "It is hidden until this holds, and then open for that life."),
    Field::new("layer", Text, "The id of the layer that it is reset with. By default, the lowest, but none for a challenge, a stage, the labyrinth, the town or townsfolk.").since(2),
];

#[rustfmt::skip]
const PRICE: &[Field] = &[
    Field::new("cost", TERMS, "Its price in resources. For a factory, that of the first."),
    Field::new("cost-factories", COUNTS, "Factories that are given up for each one."),
];

#[rustfmt::skip]
const RESOURCE: &[Field] = &[
    Field::new("limit", Term, "The most that can be held. The excess is lost."),
    Field::new("start", Term, "How much each life begins with."),
    Field::new("tradable", Flag, "Whether it can go to a league's vault.").since(2),
];

#[rustfmt::skip]
const ACTION: &[Field] = &[
    Field::new("gives", TERMS, "What one use gives."),
    Field::new("until", CONDITION, "It is disabled while this holds."),
    Field::new("cost", TERMS, "What one use takes.").since(2),
    Field::new("cooldown", Time, "How long until it can be used again.").since(2),
    Field::new("outcomes", List(&Table(&[&[
        Field::new("weight", Count, "How likely it is, against the others. By default, 1."),
        Field::new("gives", TERMS, "What it gives."),
    ]])), "One of these is drawn for each use.").since(2),
    Field::new("resets", Text, "The id of a layer. It and those below it are reset, and `gives` is paid afterwards.").since(2),
];

#[rustfmt::skip]
const FACTORY: &[Field] = &[
    Field::new("production", TERMS, "What one makes each second."),
    Field::new("cost-curve", CURVE, "How its price grows."),
    Field::new("limit", Term, "The most that can be bought."),
    Field::new("start", Term, "How many each life begins with."),
    Field::new("decay", Table(&[&[
        Field::new("every", Time, "How often some are lost.").required("\"1m\""),
        Field::new("amount", Count, "How many are lost each time. By default, 1."),
    ]]), "They die off, counted from when the count left zero."),
    Field::new("growth", Table(&[&[
        Field::new("every", Time, "How often some arrive.").required("\"1m\""),
        Field::new("amount", Count, "How many arrive each time. By default, 1."),
    ]]), "They arrive by themselves, while below the limit.").since(2),
    Field::new("consumes", TERMS, "What one uses up each second. It slows down when that is short.").since(2),
    Field::new("breeds", TERMS, "The factories that one makes each second.").since(2),
    Field::new("occupies", COUNTS, "The free factories that each one needs as workers.").since(2),
    Field::new("refund", Share, "The share of its price that `sell` pays back.").since(2),
    Field::new("for-sale", Flag, "Whether it can be bought. By default, true.").since(2),
];

#[rustfmt::skip]
const EFFECT: &[Field] = &[
    Field::new("type", OneOf(EFFECT_TYPES), "What it does. An upgrade that only unlocks things has none."),
    Field::new("amount", Term, "What is added, or the factor."),
    Field::new("factory", Text, "The id of the one factory that it is for."),
    Field::new("resource", Text, "The id of the one resource that it is for."),
];

#[rustfmt::skip]
const UPGRADE: &[Field] = &[
    Field::new("effects", List(&Table(&[EFFECT])), "Several effects, in place of one `type`."),
    Field::new("duration", Time, "It ends after this long, and is on sale again."),
    Field::new("excludes", List(&Text), "Upgrades that are lost on buying this, and the other way round."),
    Field::new("cost-changes", List(&Table(&[&[
        Field::new("factor", Number, "What the price is multiplied by.").required("0.99"),
        Field::new("per-factory", Text, "Once for each of this factory that is owned."),
        Field::new("with-upgrade", Text, "Once, while this upgrade is owned."),
    ]])), "How the price in resources depends on the game."),
];

#[rustfmt::skip]
const ACHIEVEMENT: &[Field] = &[
    Field::new("when", CONDITION, "What earns it.").required("{ restarts = 1 }"),
];

#[rustfmt::skip]
const AUTOMATION: &[Field] = &[
    Field::new("queue", CONDITION, "What earns the purchase queue."),
    Field::new("orders", CONDITION, "What earns standing orders. By default, what earns the queue."),
    Field::new("autopilot", CONDITION, "What earns the autopilot."),
    Field::new("adviser", CONDITION, "What earns the adviser."),
    Field::new("homunculus", CONDITION, "What earns sending a homunculus into the labyrinth."),
];

const VALUE: &[Field] = &[Field::new("is", Term, "The formula.").required("\"= 2 * owned(ID)\"")];

#[rustfmt::skip]
const CHALLENGE: &[Field] = &[
    Field::new("resets", Text, "The id of the layer that entering or leaving it resets. By default, the lowest."),
    Field::new("goal", CONDITION, "What completes it.").required("{ resource = { ID = 1000 } }"),
];

#[rustfmt::skip]
const STORY: &[Field] = &[
    Field::new("when", CONDITION, "When it is told. By default, at the start."),
    Field::new("say", Text, "What is told.").required("\"Something stirs.\""),
];

#[rustfmt::skip]
const LESSON: &[Field] = &[
    Field::new("say", Text, "What the player is told.").required("\"Buy a Butterfly.\""),
    Field::new("item", Text, "The id of what to use or buy, so that its key can be shown."),
    Field::new("until", CONDITION, "The step ends when this holds."),
    Field::new("until-undo", Flag, "In place of `until`: it ends with an undo."),
];

#[rustfmt::skip]
pub(super) const CONDITION: Shape = Table(&[&[
    Field::new("resource", AMOUNTS, "At least so much is held."),
    Field::new("factory", COUNTS, "At least so many are owned."),
    Field::new("upgrade", List(&Text), "These upgrades are owned."),
    Field::new("restarts", Count, "At least so many lives have ended."),
    Field::new("formula", Formula, "This formula is not 0.").since(2),
]]);

/// A script's condition is read as a file of its own.
pub(crate) const TYPED_CONDITION: Fields = &[&[
    Field::new("format", Count, ""),
    Field::new("condition", CONDITION, ""),
]];

#[rustfmt::skip]
const CURVE: Shape = Table(&[&[
    Field::new("exponential", Number, "Each costs this many times the one before."),
    Field::new("polynomial", List(&Number), "The coefficients of x, x², x³… in what the first x cost, relative to `cost`."),
]]);

#[rustfmt::skip]
const REST: Shape = Table(&[&[
    Field::new("gain", Number, "The luck gained each minute. By default, 1."),
    Field::new("loss", Share, "The share of luck lost in an active minute. By default, 1%."),
    Field::new("base", Number, "The base of the logarithm in the bonus, from 1.5 up. By default, 10."),
]]);

#[rustfmt::skip]
const SCENE: &[Field] = &[
    Field::new("backdrop", Text, "A picture that is stretched over the whole scene."),
    Field::new("night", Text, "The backdrop in the dark style."),
    Field::new("furnace", List(&Text), "The frames of the thing to click, in the middle."),
    Field::new("zone", List(&Table(&[&[
        Field::new("area", List(&Count), "Left, top, width and height, in percent of the scene.").required("[0, 60, 40, 40]"),
        Field::new("motion", OneOf(&crate::pack::Motion::NAMES), "How its sprites move. By default they stand."),
        Field::new("size", Count, "A sprite's side, in percent of the scene's shorter side. By default, 10."),
        Field::new("items", List(&Text), "What lives here. By default, a share of the factories that no zone lists."),
        Field::new("ground", List(&Text), "Frames that are stretched over its area."),
    ]])), "The places where things live, the farthest first."),
];

#[rustfmt::skip]
const SPRITES: &[Field] = &[
    Field::new("frames", ById(&List(&Text)), "For an item, a hero or a monster, the frames that follow its icon."),
    Field::new("labyrinth", Table(&[maze::BOARD]), "The pictures of the labyrinth's board.").since(2),
];

#[rustfmt::skip]
pub(super) const SOUNDS: &[Field] = &[
    Field::new("music", Text, "Played in a loop."),
    Field::new("used", Text, "An action is used."),
    Field::new("bought", Text, "Something is bought or queued."),
    Field::new("sold", Text, "A factory is sold."),
    Field::new("refused", Text, "A command is refused."),
    Field::new("undone", Text, "An undo or a redo."),
    Field::new("unlocked", Text, "Something new appears."),
    Field::new("achieved", Text, "An achievement is earned, or a challenge completed."),
    Field::new("ran-out", Text, "An upgrade expires."),
    Field::new("story", Text, "A line goes into the journal."),
    Field::new("reset", Text, "A life ends without a win."),
    Field::new("won", Text, "The game is won."),
    Field::new("chase", Text, "Played in a loop in the labyrinth.").since(2),
    Field::new("descended", Text, "A floor begins.").since(2),
    Field::new("mote", Text, "A mote is picked up.").since(2),
    Field::new("elixir", Text, "An elixir is drunk.").since(2),
    Field::new("fruit", Text, "A fruit is picked up.").since(2),
    Field::new("caught", Text, "A monster is caught.").since(2),
    Field::new("hurt", Text, "A hero is touched.").since(2),
    Field::new("ability", Text, "An ability is used.").since(2),
    Field::new("life-lost", Text, "The hero loses a life.").since(2),
    Field::new("floor-cleared", Text, "A floor is cleared.").since(2),
    Field::new("town", Text, "Played in a loop in the town.").since(2),
    Field::new("traded", Text, "The shop buys or sells.").since(2),
    Field::new("spoken", Text, "A townsperson speaks.").since(2),
    Field::new("found", Text, "Loot is picked up.").since(2),
    Field::new("applied", Text, "An item is used up.").since(2),
    Field::new("cast", Text, "A spell is begun.").since(2),
    Field::new("hit", Text, "It hits.").since(2),
    Field::new("critical", Text, "It hits for double damage.").since(2),
    Field::new("miss", Text, "It misses.").since(2),
    Field::new("beaten", Text, "It beats a monster.").since(2),
    Field::new("splash", Text, "A spell with this brick is released.").since(2),
    Field::new("ground", Text, "A spell with this brick is released.").since(2),
    Field::new("line", Text, "A spell with this brick is released.").since(2),
    Field::new("chain", Text, "A spell with this brick is released.").since(2),
    Field::new("vampiric", Text, "A spell with this brick is released.").since(2),
    Field::new("ethereal", Text, "A spell with this brick is released.").since(2),
    Field::new("lingering", Text, "A spell with this brick is released.").since(2),
    Field::new("curse", Text, "A spell with this brick is released.").since(2),
    Field::new("snare", Text, "A spell with this brick is released.").since(2),
    Field::new("silence", Text, "A spell with this brick is released.").since(2),
];
