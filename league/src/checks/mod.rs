//! Whatever a stranger uploads is read in a process of its own, with limits on its time and memory.
//!
//! The two processes share a folder. The server puts the job and the upload there, and the check adds its answer.

mod bundle;
mod deposit;
mod process;
mod run;
mod upload;
mod witness;

use std::fs;
use std::path::{Path, PathBuf};

use athanor_core::units::Timestamp;
use rustix::process::{Resource, Rlimit, setpriority_process, setrlimit};
use serde::{Deserialize, Serialize};

pub(crate) use self::bundle::CheckedBundle;
pub(crate) use self::deposit::CheckedDeposit;
pub(crate) use self::process::Checks;
pub(crate) use self::run::CheckedRun;
use crate::refusal::{Refusal, Result};
use crate::{limits, store};

const JOB: &str = "job.json";
const UPLOAD: &str = "upload";
const ANSWER: &str = "answer.json";
pub(crate) const CHARTS: &str = "charts.gz";
pub(crate) const RECORDING: &str = "recording.gz";
pub(crate) const BUNDLE: &str = "bundle.json";

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    Run,
    /// Of this game, with this head.
    Deposit(String, String),
    Bundle,
}

#[derive(Serialize, Deserialize)]
struct Job {
    task: Task,
    /// The league's own folder.
    data: PathBuf,
    account: u64,
    /// Heads that were witnessed after the upload began are not looked for.
    began: Timestamp,
    arrived: Timestamp,
    is_packed: bool,
    seconds: u64,
}

/// What the process of a check does.
pub(crate) fn run(folder: &Path) -> Result<()> {
    let job: Job = serde_json::from_slice(&fs::read(folder.join(JOB))?)?;
    // The limit on its time also ends it if the server has gone.
    for (resource, most) in [
        (Resource::Cpu, job.seconds + 1),
        (Resource::Data, limits::MEMORY_OF_A_CHECK),
        (Resource::Core, 0),
    ] {
        setrlimit(
            resource,
            Rlimit {
                current: Some(most),
                maximum: Some(most),
            },
        )
        .map_err(Refusal::broken)?;
    }
    setpriority_process(None, 19).map_err(Refusal::broken)?;
    let db = store::open_to_read(&job.data)?;
    match &job.task {
        Task::Run => answer(folder, run::check(&db, &job, folder)),
        Task::Deposit(game, hash) => answer(folder, deposit::check(&db, &job, folder, game, hash)),
        Task::Bundle => answer(folder, bundle::check(folder)),
    }
}

fn answer(folder: &Path, answer: Result<impl Serialize>) -> Result<()> {
    let answer = answer.map_err(|it| (it.status.as_u16(), it.cause));
    Ok(fs::write(
        folder.join(ANSWER),
        serde_json::to_vec(&answer)?,
    )?)
}
