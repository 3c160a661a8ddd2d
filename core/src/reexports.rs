//! The stable API of the two lower crates. Once released, nothing here can be removed.

/// Writing files so that each appears complete or not at all.
pub mod atomic_file {
    pub use athanor_history::atomic_file::{create, replace};
}

/// Commands, events and the one reducer.
pub mod game {
    pub use athanor_rules::game::{
        Actor, Autopilot, Away, Buy, Challenge, Closed, Command, CommandError, Created, Dealing,
        DecodeError, Deeper, Descend, Errand, Event, FactoryState, Grant, Keep, Memo, Opened,
        Pause, Quantity, Queued, Refusal, Reorder, Repack, ResourceState, Restart, Speed, State,
        Steps, Target, Ticks, Use,
    };
    #[doc(hidden)]
    pub use athanor_rules::game::{Deposit, Holding, Receipt, Settle, Ticket};
}

/// Mazes and minds, for our own frontends.
#[doc(hidden)]
pub mod labyrinth {
    pub use athanor_history::session::{find_mind, read_maze};
    pub use athanor_rules::document::Report;
    pub use athanor_rules::game::{DescentCommand, MindChoice};
    pub use athanor_rules::labyrinth::{
        Descent, Direction, LARGEST_MAZE, Labyrinth, Maze, Mind, Order, Phase, Pilot, Place, STEP,
        Side, Size, Status, Tile,
    };
}

/// Items and spells, for our own frontends.
#[doc(hidden)]
pub mod items {
    pub use athanor_rules::spell::{Brick, Origin, Scroll, TradeOff};
    pub use athanor_rules::town::{Stack, Thing};
    pub use athanor_rules::words::status;
}

/// The log: rows of events in a hash chain, kept in SQLite or a recording, and the fold over them.
pub mod log {
    pub use athanor_history::{
        Damage, Fault, Hash, Head, Log, LogError, LogErrorKind, Mark, Milestone, Milestones,
        Mismatch, Moment, MomentError, PlaySession, PlaySessions, Repair, Row, SnapshotCheck,
        Source, Timeline, UnknownMark, Walk, repair,
    };

    /// The earlier name of [`PlaySession`].
    pub type Sitting = PlaySession;
    /// The earlier name of [`PlaySessions`].
    pub type Sittings = PlaySessions;
}

/// Packs: a game's whole economy, read from one TOML file.
pub mod pack {
    #[doc(hidden)]
    pub use athanor_rules::pack::builtin::FOR_NEW_PLAYERS;
    pub use athanor_rules::pack::{Art, Color, Gallery, Id, Pack, PackError, PackFile, Problem};
}

/// Runs, splits and the coach, for our own frontends.
#[doc(hidden)]
pub mod race {
    pub use athanor_history::{Credits, Pace, RecordedRun, livesplit};
    pub use athanor_rules::race::{
        Attempt, Bests, Category, Difference, Finding, Run, Which, coach, route,
    };
    pub use athanor_rules::words::{finding, route_step};
}

/// Playing a log by a clock, and the user's saves and packs.
pub mod session {
    pub use athanor_history::session::{
        Clock, ManualClock, Outcome, Script, ScriptError, Session, SessionError, SystemClock,
        read_command,
    };

    #[doc(hidden)]
    pub use crate::library::LeagueFiles;
    pub use crate::library::{Listing, PackListing, Packs, Save, SaveError, Saves};
}

/// Bots: the purchase queue, the autopilot's strategies, and the adviser.
pub mod strategy {
    pub use athanor_history::session::find_strategy as find;
    pub use athanor_rules::strategy::{
        BUILT_IN, StrategyError, bottleneck, obstacle_to_winning, schema,
    };
}

/// Text that comes from people: decoding their files, and showing it safely.
pub mod text {
    pub use athanor_history::session::read_file;
    pub use athanor_rules::text::{NotText, decoder, line, printable, printable_path, read};
}

/// Amounts, times and event numbers.
pub mod units {
    pub use athanor_rules::units::{Amount, DurationError, Millis, Seq, Timestamp};
}
