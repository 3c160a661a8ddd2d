//! The benchmarks behind `docs/performance.md`. `bench/run` builds and runs them.
//!
//! Each target compares two things, so the two are timed in turns, and their medians are compared.

mod auditing;
mod coaching;
mod economies;
mod labyrinth;
mod league;
mod measure;
mod playing;
mod saves;

use std::env;
use std::path::Path;

use self::saves::Saves;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Benchmark = fn(&Saves) -> Result;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("open", playing::open),
    ("return", playing::come_back),
    ("bots", playing::come_back_to_bots),
    ("seek", playing::seek_and_undo),
    ("screens", playing::screens),
    ("commit", playing::commit),
    ("growth", playing::growth),
    ("audit", auditing::against_a_bare_read),
    ("coach", coaching::run),
    ("league", league::run),
    ("deep-return", economies::come_back_to_deep_games),
    ("deep-audit", economies::audit_against_format_1),
    ("large", economies::large_pack),
    ("labyrinth", labyrinth::run),
    ("python", auditing::against_python),
];

fn main() -> Result {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [measure::IN_A_CHILD, work, save] => {
            let work = if *work == "audit" {
                auditing::audit
            } else {
                playing::load
            };
            work(Path::new(save))?;
            println!("{}", measure::memory("VmHWM")?);
            Ok(())
        }
        [folder, names @ ..] => {
            let saves = Saves::in_folder(Path::new(folder))?;
            let mut chosen = BENCHMARKS
                .iter()
                .filter(|(name, _)| names.is_empty() || names.contains(name));
            chosen.try_for_each(|(_, benchmark)| benchmark(&saves))
        }
        [] => Err("name a folder for the saves, or use bench/run".into()),
    }
}
