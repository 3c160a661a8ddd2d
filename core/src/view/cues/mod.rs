//! Cues: typed records of what has just happened. A notice puts a cue into words, and a frontend can
//! respond to one with sound or motion.

mod happening;
pub(super) mod news;

use athanor_rules::pack::Id;

pub(crate) use self::happening::Happening;

/// Something that has just happened.
///
/// A view holds the latest few. To handle each only once, remember the highest number that you have
/// handled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cue {
    /// Counts from 1 while the program runs.
    pub number: u64,
    /// What happened.
    pub kind: CueKind,
    /// What in the pack it happened to, if anything.
    pub ids: Vec<Id>,
}

/// What a [`Cue`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CueKind {
    /// The player has used an action.
    Used,
    /// The player has bought a factory or an upgrade.
    Bought,
    /// The player has queued one.
    Queued,
    /// Commands were taken back.
    Undone,
    /// One was put back.
    Redone,
    /// What the player asked for was not done.
    Refused,
    /// Something has become visible.
    Unlocked,
    /// An achievement was earned, or a challenge completed.
    Achieved,
    /// A temporary upgrade has expired.
    RanOut,
    /// The game was won.
    Won,
    /// The player was told something else.
    Told,
    /// The player has sold a factory, or taken workers off a job.
    Sold,
    /// The player has ended a life without winning, by a reset or a challenge.
    Reset,
    /// A line has gone into the journal.
    Story,
    /// A floor of the labyrinth begins.
    Descended,
    /// A mote is picked up.
    Mote,
    /// An elixir is drunk.
    Elixir,
    /// A fruit is picked up.
    Fruit,
    /// A monster is caught.
    Caught,
    /// A hero is touched, and keeps its life.
    Hurt,
    /// The hero uses an ability.
    Ability,
    /// The hero loses a life.
    LifeLost,
    /// A floor is won.
    FloorCleared,
    /// The shop has bought or sold.
    Traded,
    /// A townsperson speaks.
    Spoken,
    /// Loot is picked up.
    Found,
    /// An item is used up.
    Applied,
    /// A spell is begun.
    Cast,
    /// It hits.
    Hit,
    /// It hits for double damage.
    Critical,
    /// It misses.
    Miss,
    /// It beats a monster.
    Beaten,
    /// One of its bricks takes effect. The cue's id is the brick's, such as `snare`.
    Brick,
}
