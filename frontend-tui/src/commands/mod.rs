//! The subcommands, one to a file.

mod do_command;
mod files;
mod generate;
mod league;
mod making;
mod play;
mod replay;
mod runs;
mod status;
mod watch;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::atomic_file;
use athanor_core::log::Source;
use athanor_core::pack::Pack;
use athanor_core::session::{Packs, Save, SaveError, Saves};
use athanor_core::text::printable_path;

use crate::failure::Failure;
use crate::progress::Progress;

pub(crate) const TERMS: &str = "\
SAVE is a name in your folder of saves, or a path if it has a slash or ends in .athanor.
SOURCE is a SAVE or an exported .jsonl recording. PACK is a name from `athanor pack list`, or a path.
Exit status: 0 done, 1 a refused command or a failed audit or check, 2 wrong usage or an unreadable file.";

const GAME_COMMANDS: &str = "\
Game commands:
  use breathe 10          use an action, up to 10 times
  buy butterfly 10        buy a factory or an upgrade; the count defaults to 1
  buy butterfly max       as many as you can pay for
  buy butterfly 25%       as many as a quarter of your holdings pays for
  buy butterfly to 150    up to a total
  undo, redo
  queue albatros 10       buy when affordable; also `unqueue PLACE` and `requeue FROM TO`
  autopilot casual        lazy, casual, best, greedy, a file, or off; `restart` lets it end lives
  bots pause, bots resume
  descend                 into the labyrinth; also `descend as monsters` and `descend maze FILE`
  go left 20              hold a direction for so many steps; also `go to X,Y`
  deeper, surface         go down from a cleared floor; end the descent
  send expert 3           have a homunculus descend, with that mind
  cast 1                  cast that spell at the nearest foe
  talk pedlar, say 1      speak to someone in town, and answer
  shop buy draught 2      also `shop sell SLOT [COUNT]`
  equip 3, unequip 1      from a slot of the satchel; from a place of the spellbook
  split 3 5, move 3 4     also `drop SLOT [COUNT]`, `apply SLOT` and `collect`
  speed 10                for testing a pack, like the next two; 0 pauses
  grant air 5000          a resource, `bonus 0.5`, `item ID COUNT` or `scroll ELEMENT LEVEL RARITY`
  repack FILE             move the game to this version of its pack
  wait 90s, away 8h       scripts only: as if left open, as if closed";

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal
    Play(play::Args),
    /// Create a save
    New(files::new::Args),
    /// List the saves, the latest first
    Saves,
    /// Give one game command, now
    #[command(after_help = GAME_COMMANDS)]
    Do(do_command::Args),
    /// Show the state now, writing nothing
    Status(status::Args),
    /// Run game commands on a simulated clock, and show the final state
    #[command(after_help = GAME_COMMANDS)]
    Script(making::script::Args),
    /// Show the state as recorded, at the end or at a moment
    Replay(replay::Args),
    /// Watch a save or a recording in the replay viewer
    Watch(watch::Args),
    /// List the events
    Log(runs::log::Args),
    /// Verify saves and recordings, and rank the valid runs
    Audit(runs::audit::Args),
    /// Write a save as a JSON Lines recording
    Export(files::export::Args),
    /// Make a save from a recording
    Import(files::import::Args),
    /// Make a save that goes on from a moment of a history
    Fork(files::fork::Args),
    /// Copy the longest valid history of a damaged save into a new one
    Repair(files::repair::Args),
    /// Write charts and splits as HTML, or the series as CSV
    Report(runs::report::Args),
    /// Condense a run into the steps that a person could follow
    Route(runs::route::Args),
    /// Find the five decisions or waits that cost a run the most time
    Coach(runs::coach::Args),
    /// Write attempts, the personal best and the best segments for LiveSplit
    Splits(runs::splits::Args),
    /// Have bots play a pack until it is won, and show how it is balanced
    Simulate(making::simulate::Args),
    /// Make and check mazes, and find routes in them
    #[command(subcommand)]
    Maze(making::maze::Command),
    /// Have minds run the same mazes, and rank them
    Contest(making::contest::Args),
    /// Print generated spells
    Scroll(making::scroll::Args),
    /// List, write, check and install packs
    #[command(subcommand)]
    Pack(making::pack::Command),
    /// Join a league, submit runs to it, and trade
    #[command(subcommand)]
    League(league::Command),
    /// Write shell completions or man pages
    #[command(subcommand)]
    Generate(generate::Command),
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(play::Args::default())
    }
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Play(args) => play::run(args),
            Self::New(args) => files::new::run(args),
            Self::Saves => files::saves::run(),
            Self::Do(args) => do_command::run(args),
            Self::Status(args) => status::run(args),
            Self::Script(args) => making::script::run(args),
            Self::Replay(args) => replay::run(args),
            Self::Watch(args) => watch::run(args),
            Self::Log(args) => runs::log::run(args),
            Self::Audit(args) => runs::audit::run(args),
            Self::Export(args) => files::export::run(args),
            Self::Import(args) => files::import::run(args),
            Self::Fork(args) => files::fork::run(args),
            Self::Simulate(args) => making::simulate::run(args),
            Self::Maze(command) => command.run(),
            Self::Contest(args) => making::contest::run(args),
            Self::Scroll(args) => making::scroll::run(args),
            Self::Pack(command) => command.run(),
            Self::League(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Repair(args) => files::repair::run(args),
            Self::Report(args) => runs::report::run(args),
            Self::Route(args) => runs::route::run(args),
            Self::Coach(args) => runs::coach::run(args),
            Self::Splits(args) => runs::splits::run(args),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct PackChoice {
    /// The name of a built-in or installed pack, or the path of a pack file
    #[arg(long, default_value = "classic")]
    pack: PathBuf,
}

impl PackChoice {
    fn load(&self) -> Result<Pack, Failure> {
        Ok(Packs::of_user()
            .unwrap_or_default()
            .find(&self.pack)?
            .load()?)
    }
}

fn existing_save(name_or_path: &Path) -> Result<Save, SaveError> {
    Saves::of_user()?.find(name_or_path)
}

/// Does some work on a SOURCE, showing progress for as long as it takes.
fn with_source<T>(
    name_or_path: &Path,
    work: impl FnOnce(Source) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let progress = Progress::new();
    work(Source::open(existing_save(name_or_path)?.path())?.reporting(progress.reporter()))
}

/// Writes a file that was made from games, unless one of those is in its place.
fn write_output(
    path: &Path,
    make: impl FnOnce() -> Result<Vec<u8>, Failure>,
) -> Result<(), Failure> {
    let name = printable_path(path);
    if Source::open(path).is_ok() {
        return Err(Failure::unusable(format!(
            "{name} holds a game, and is never overwritten; choose another name"
        )));
    }
    atomic_file::replace(path, &make()?)
        .map_err(|error| Failure::unusable(format!("cannot write {name}: {error}")))?;
    Ok(writeln!(io::stdout(), "Wrote {name}")?)
}

fn new_save(name_or_path: &Path) -> Result<Save, SaveError> {
    Saves::of_user()?.vacant(name_or_path)
}
