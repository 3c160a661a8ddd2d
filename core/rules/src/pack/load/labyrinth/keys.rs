//! The keys of a pack's labyrinth.

use crate::document::Field;
use crate::document::Shape::{
    ById, Colour, Count, Flag, List, OneOf, Share, Table, Term, Text, Time,
};

#[rustfmt::skip]
pub(in crate::pack::load) const LABYRINTH: &[Field] = &[
    Field::new("pays", ById(&Term), "What one mote of a haul pays."),
    Field::new("comes-first", Flag, "Whether the game opens on the labyrinth."),
    Field::new("lives", Term, "How many the hero begins a descent with. By default, 3."),
    Field::new("health", Term, "The hero's, in each life. By default, 1."),
    Field::new("touch", Count, "The health that a touch costs. By default, 1."),
    Field::new("mana", Term, "The hero's. By default, 100."),
    Field::new("speed", Term, "The hero's, up to 200. At 100, the default, a tile takes three steps."),
    Field::new("loss", Share, "The share of the haul that a defeat costs. By default, 50%."),
    Field::new("homunculus-keeps", Share, "The share of its motes and skill that a homunculus keeps for itself. By default, none."),
    Field::new("quicken", Count, "What each floor beyond the last adds to the monsters' speed. By default, 5."),
    Field::new("scores", Table(&[&[
        Field::new("mote", Count, "By default, 10."),
        Field::new("elixir", Count, "By default, 40."),
        Field::new("catch", Count, "The first catch on an elixir. Each next one doubles it. By default, 150."),
        Field::new("beat", Count, "Beating a monster with a spell. By default, 100."),
        Field::new("fruit", Count, "Times the floor's number. By default, 250."),
        Field::new("floor", Count, "Clearing it, times its number. By default, 500."),
    ]]), "The points for each thing."),
];

#[rustfmt::skip]
pub(in crate::pack::load) const FLOOR: &[Field] = &[
    Field::new("name", Text, "What players see."),
    Field::new("color", Colour, "The colour of its walls."),
    Field::new("maze", Text, "Its maze. By default, each descent gets a new one."),
    Field::new("size", Text, "The size of a generated maze. By default, 27x21."),
    Field::new("monsters", List(&Text), "Their ids. By default, all that no hardship brings."),
    Field::new("speed", Count, "The monsters', up to 200. By default, 80."),
    Field::new("fright", Time, "How long an elixir lasts. By default, 7s."),
    Field::new("hunt", Time, "How long the monsters hunt at a time. By default, 20s."),
    Field::new("scatter", Time, "How long they scatter before each hunt. By default, 6s."),
    Field::new("wake", Time, "The time between one monster's waking and the next's. By default, 3s."),
    Field::new("level", Count, "That of its monsters, their spells and their scrolls. By default, 1."),
    Field::new("worth", Count, "What each mote adds to the haul. By default, 1."),
];

#[rustfmt::skip]
pub(in crate::pack::load) const CREATURE: &[Field] = &[
    Field::new("mind", Text, "A built-in mind, or one of the pack's.").required("\"careful\""),
    Field::new("speed", Count, "In percent of its side's. By default, 100."),
    Field::new("symbol", Text, "The letter or sign that a terminal shows. By default, its initial."),
];

pub(in crate::pack::load) const MONSTER: &[Field] = &[Field::new(
    "drifts",
    Flag,
    "Whether it passes through walls.",
)];

#[rustfmt::skip]
pub(in crate::pack::load) const HARDSHIP: &[Field] = &[
    Field::new("reward", Share, "What it adds to the score and the haul.").required("\"25%\""),
    Field::new("speed", Count, "What it adds to the foes' speed."),
    Field::new("sight", Count, "It is dark beyond so many tiles."),
    Field::new("no-reversing", Flag, "The player cannot turn back, except in a dead end."),
    Field::new("monster", Text, "The id of a monster that joins the others."),
];

#[rustfmt::skip]
pub(in crate::pack::load) const FEAT: &[Field] = &[
    Field::new("deed", OneOf(&["catches", "floors", "flawless", "fruit", "score", "hardships"]), "What is counted.").required("\"catches\""),
    Field::new("count", Count, "How many it takes. By default, 1."),
    Field::new("earns", OneOf(&["elixir", "life", "leap", "break", "slow"]), "An elixir on the next floor, a life, or an ability for good."),
];

#[rustfmt::skip]
pub(in crate::pack::load) const BOARD: &[Field] = &[
    Field::new("wall", List(&Text), "A texture of two tiles by two, which takes on the floor's colour."),
    Field::new("floor", List(&Text), "A texture of two tiles by two."),
    Field::new("mote", List(&Text), "Its frames."),
    Field::new("elixir", List(&Text), "Its frames."),
    Field::new("fruit", List(&Text), "One picture for each floor, in turn."),
    Field::new("warp", List(&Text), "Its frames."),
    Field::new("lair", List(&Text), "Its frames."),
    Field::new("stairs", List(&Text), "The frames of the way down."),
    Field::new("hero", List(&Text), "The frames of a hero who has no icon."),
    Field::new("lost", List(&Text), "The frames of the hero losing a life."),
    Field::new("frightened", List(&Text), "The frames of a monster that flees."),
    Field::new("loot", List(&Text), "What lies on the floor, if it has no icon."),
    Field::new("lingering", List(&Text), "The badge of that status."),
    Field::new("curse", List(&Text), "The badge of that status."),
    Field::new("snare", List(&Text), "The badge of that status."),
    Field::new("silence", List(&Text), "The badge of that status."),
    Field::new("caught", List(&Text), "The frames of a monster on its way back to the lair."),
];
