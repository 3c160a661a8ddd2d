//! The keys of a pack's items, spells and town.

use crate::document::Shape::*;
use crate::document::{Field, Shape};
use crate::pack::load::keys::CONDITION;
use crate::spell::Brick;

pub(super) const NAMES: &str =
    r#"[["Strike", "Blast", "Shock"], ["Arrow", "Bolt", "Bolt"], ["Hex", "Bolt", "Trick"]]"#;
const LAYER: Field = Field::new(
    "layer",
    Text,
    "The id of the layer whose reset empties it. By default, none does.",
);

#[rustfmt::skip]
pub(crate) const SATCHEL: &[Field] = &[Field::new("slots", Count, "Up to 120. By default, 24."), LAYER];

#[rustfmt::skip]
pub(crate) const SPELLBOOK: &[Field] = &[
    Field::new("places", Count, "How many spells it has room for, up to 9. By default, 4."),
    Field::new("wisdom", Term, "The hero's, which its spells share. By default, 30."),
    LAYER,
];

#[rustfmt::skip]
pub(crate) const ITEM: &[Field] = &[
    Field::new("stack", Count, "How many fit in a slot. By default, 1."),
    Field::new("value", ById(&Number), "What the shop asks for one."),
    Field::new("heals", Share, "The share of the hero's health that using it up gives back."),
    Field::new("restores", Share, "The same for mana."),
    Field::new("cures", Flag, "Whether using it up ends every status."),
    Field::new("tradable", Flag, "Whether it can go to a league's vault."),
];

#[rustfmt::skip]
pub(crate) const SHOP: &[Field] = &[
    Field::new("restock", Time, "The game time from one stock to the next. By default, 10m."),
    Field::new("pays", Share, "The share of its value that the shop pays for something. By default, 50%."),
];

#[rustfmt::skip]
const RECIPE: &[Field] = &[
    Field::new("element", Text, "Its id. By default, any."),
    Field::new("rarity", Count, "From 1 to 5. By default, it is drawn by the rarities' weights."),
];
const SCROLL: Shape = Table(&[RECIPE, &[Field::new("level", Term, "By default, 1.")]]);

#[rustfmt::skip]
pub(crate) const WARE: &[Field] = &[
    Field::new("item", Text, "The id of the item that it is. By default, its own."),
    Field::new("scroll", SCROLL, "In place of an item: a new scroll in each stock."),
    Field::new("count", Count, "How many one stock has. By default, there is no end to it."),
    Field::new("chance", Share, "How likely a stock is to have it. By default, 100%."),
    Field::new("requires", CONDITION, "It is not sold until this has held."),
];

#[rustfmt::skip]
pub(crate) const FLAG: &[Field] = &[Field::new("errand", Text, "What the town lists for the player to do while the flag is 1."), LAYER];

#[rustfmt::skip]
const PARCEL: &[Field] = &[
    Field::new("resource", ById(&Term), "Amounts of resources."),
    Field::new("item", ById(&Count), "Numbers of items."),
];

#[rustfmt::skip]
const ANSWER: &[Field] = &[
    Field::new("say", Text, "What the player says.").required("\"Farewell.\""),
    Field::new("when", CONDITION, "It is offered only while this holds."),
    Field::new("take", Table(&[PARCEL]), "What the player hands over, even if the chance fails."),
    Field::new("chance", Share, "How likely the rest is to happen."),
    Field::new("give", Table(&[PARCEL, &[Field::new("scroll", SCROLL, "A new scroll.")]]), "What the player gets."),
    Field::new("set", ById(&Term), "The new value of each flag."),
    Field::new("shop", Flag, "Whether it opens the shop."),
    Field::new("go-to", Text, "The id of the next line. Without one, the talk ends."),
    Field::new("or-else", Text, "The id of the next line if the chance fails."),
];

#[rustfmt::skip]
pub(crate) const FOLK: &[Field] = &[
    Field::new("line", ById(&Table(&[&[
        Field::new("say", Text, "What they say.").required("\"Good day.\""),
        Field::new("opens-when", CONDITION, "A talk opens with the first line for which this holds, or else with the very first."),
        Field::new("answer", List(&Table(&[ANSWER])), "Up to 9. Without any, the talk ends."),
    ]])), "Their lines.").required("{ hello = { say = \"Good day.\" } }"),
];

#[rustfmt::skip]
pub(crate) const SPELLS: &[Field] = &[
    Field::new("names", List(&List(&Text)), "Base names: a row for good, normal and bad damage, each by good, normal and bad range.").required(NAMES),
    Field::new("damage", Number, "Of a normal spell of level 1. By default, 30."),
    Field::new("range", Number, "In tiles, along the corridors. By default, 6."),
    Field::new("cast", Time, "The casting time. By default, 500ms."),
    Field::new("mana", Number, "What a cast costs. By default, 20."),
    Field::new("wisdom", Number, "What it takes up in the spellbook. By default, 10."),
    Field::new("value", ById(&Count), "What the shop asks for it, in one resource."),
    Field::new("growth", Share, "What each level adds to damage, mana and wisdom, and to monsters. By default, 15%."),
    Field::new("spread", Share, "How far damage varies, up and down. By default, 20%."),
    Field::new("miss", Share, "How likely a cast is to miss. By default, 8%."),
    Field::new("critical", Share, "How likely a hit is to do double damage. By default, 10%."),
    Field::new("recovery", Share, "The share of its mana that a caster gets back each second. By default, 5%."),
    Field::new("tradable", Flag, "Whether scrolls can go to a league's vault."),
    Field::new("practice", Count, "The casts from skill 1 to 2. Each next level takes so many more. By default, 10."),
];

#[rustfmt::skip]
const BRICK: Shape = Table(&[&[
    Field::new("name", Text, "Its adjective or, for an area, the noun that replaces the base name."),
    Field::new("weight", Count, "How likely it is to be drawn. By default, 3 for an area and 15 for the others."),
    Field::new("share", Share, "What it adds to casting time, mana and wisdom. By default, 15%."),
    Field::new("strength", Share, "How much it does. By default, 50%."),
    Field::new("reach", Count, "For an area, in tiles. By default, 3."),
    Field::new("lasts", Time, "For a status. By default, 3s."),
    Field::new("foes", Count, "How many a chain hits. By default, 3."),
]]);

#[rustfmt::skip]
pub(crate) const BRICKS: &[Field] = &[
    Field::new("splash", BRICK, "Hits around the target."),
    Field::new("ground", BRICK, "Hits around the tile where the target stood, and never misses it."),
    Field::new("line", BRICK, "Hits all on the way to the target, and straight on behind it."),
    Field::new("chain", BRICK, "Hits several foes, each near the last."),
    Field::new("vampiric", BRICK, "Heals the caster."),
    Field::new("ethereal", BRICK, "Drains mana in place of health."),
    Field::new("lingering", BRICK, "Does damage over time. With an area, it stays on the ground."),
    Field::new("curse", BRICK, "The foe does less damage, and takes more."),
    Field::new("snare", BRICK, "The foe is slower."),
    Field::new("silence", BRICK, "The foe cannot cast."),
];

#[rustfmt::skip]
pub(crate) const RARITY: &[Field] = &[
    Field::new("name", Text, "What players see."),
    Field::new("color", Colour, "The colour of its scrolls."),
    Field::new("weight", Count, "How likely it is to be drawn. By default, a third of the one before."),
];

#[rustfmt::skip]
pub(crate) const FIGHTER: &[Field] = &[
    Field::new("resists", ById(&Share), "The share of each element's damage that it does not take."),
    Field::new("weak-to", ById(&Share), "What it takes more of each element's damage."),
    Field::new("spells", List(&Table(&[&[
        Field::new("element", Text, "Its id.").required("\"fire\""),
        Field::new("bricks", List(&OneOf(&Brick::NAMES)), "Its bricks."),
        Field::new("power", Count, "Its damage, in percent of a normal spell's. By default, 100."),
        Field::new("cast", Time, "Its casting time, in which a foe can run out of range."),
    ]])), "What its mind can cast, at the floor's level."),
];

#[rustfmt::skip]
pub(crate) const FOE: &[Field] = &[
    Field::new("health", Count, "At level 1. By default, 50."),
    Field::new("mana", Count, "At level 1. By default, 50."),
    Field::new("guards", Flag, "No elixir frightens it, and once beaten it stays away."),
    Field::new("drops", List(&Table(&[&[
        Field::new("item", Text, "The id of an item."),
        Field::new("scroll", Table(&[RECIPE]), "In place of an item: a scroll of the floor's level."),
        Field::new("count", Count, "By default, 1."),
        Field::new("chance", Share, "Of each roll. By default, 100%."),
    ]])), "What it leaves the first time that it is beaten or caught on a floor."),
];
