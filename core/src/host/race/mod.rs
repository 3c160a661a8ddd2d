//! The requests that read whole histories for a runner: ghosts, routes, the coach and verdicts.

mod standings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use athanor_history::session::Script;
use athanor_history::{LogError, Mark, Source, atomic_file, livesplit};
use athanor_rules::game::{Autopilot, State};
use athanor_rules::race::{Finding, Ghost, RouteStep, Run, Span, Trace, Which, coach, route};
use athanor_rules::words::Language;

pub(super) use self::standings::Remembered;
pub(crate) use self::standings::{Past, Standings};
use super::jobs::{Kind, Progress};
use super::{Host, LibraryReply, Reply, RequestId};
use crate::library::{Attempts, Save, SaveError, SaveProblem, Saves};

/// Gives the marks of the run in a file, or why its history is not valid.
pub(crate) type Audit = fn(&Path) -> Result<Vec<Mark>, String>;

#[derive(Clone, Debug)]
pub(crate) enum RaceRequest {
    Coach(Save, Which),
    Route(Save, Which),
    /// A ghost for the open game.
    Ghost(GhostChoice),
    ExportSplits(Attempts, PathBuf),
    /// Gives up whichever of the others is under way.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GhostChoice {
    /// In this attempt.
    PersonalBest(Save),
    BestLife,
    /// A built-in strategy.
    Bot(&'static str),
    /// The name or the path of a save or a recording.
    Source(PathBuf),
}

#[derive(Clone, Debug)]
pub(crate) enum RaceReply {
    /// In percent.
    Progress(u8),
    Findings(Arc<Run>, Vec<Finding>),
    Route(Arc<Run>, Vec<RouteStep>),
    Ghost(Box<Rival>),
    Verdict(Verdict),
}

/// Of the source that is being watched.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// Those of its run, or why it is not valid.
    pub(crate) marks: Result<Vec<Mark>, String>,
    pub(crate) runner: Option<String>,
}

/// A ghost, and who it is.
#[derive(Clone, Debug)]
pub(crate) struct Rival {
    pub(crate) choice: GhostChoice,
    /// Its runner, its file or its strategy.
    pub(crate) name: String,
    pub(crate) ghost: Ghost,
    pub(crate) traces: Arc<[Trace]>,
}

impl Host {
    pub(super) fn answer_race(&mut self, id: RequestId, request: RaceRequest) {
        // If this fails, the last few ticks are merely not looked at.
        let _ = self.commit_time();
        let game = self
            .game
            .as_ref()
            .map(|it| (it.save.clone(), it.session.state()));
        let (saves, language) = (self.library.saves.clone(), self.library.language);
        match request {
            RaceRequest::Stop => self.jobs.stop(Kind::Asked),
            RaceRequest::Coach(source, which) => {
                self.jobs.start(Kind::Asked, Some(id), move |progress| {
                    let run = read(&source, which, language)?;
                    let findings = coach(&run, progress);
                    Ok(Reply::Race(RaceReply::Findings(run, findings)))
                })
            }
            RaceRequest::Route(source, which) => {
                self.jobs.start(Kind::Asked, Some(id), move |_| {
                    let run = read(&source, which, language)?;
                    let steps = route(&run);
                    Ok(Reply::Race(RaceReply::Route(run, steps)))
                })
            }
            RaceRequest::Ghost(choice) => {
                let Some((save, state)) = game else { return };
                self.game.iter_mut().for_each(|it| it.follow_splits());
                self.jobs.start(Kind::Asked, Some(id), move |progress| {
                    Ok(Reply::Race(RaceReply::Ghost(Box::new(Rival::new(
                        choice, &saves, &save, &state, language, progress,
                    )?))))
                });
            }
            RaceRequest::ExportSplits(attempts, path) => {
                self.jobs.start(Kind::Asked, Some(id), move |_| {
                    export_splits(&attempts, path)
                })
            }
        }
    }

    pub(super) fn start_verdict(&mut self, source: &Save) {
        let (Some(audit), source) = (self.audit, source.clone()) else {
            return;
        };
        self.jobs.start(Kind::Verdict, None, move |_| {
            let runner = Source::open(source.path())
                .ok()
                .and_then(|it| it.credits().runner().map(str::to_owned));
            Ok(Reply::Race(RaceReply::Verdict(Verdict {
                marks: audit(source.path()),
                runner,
            })))
        });
    }
}

impl Rival {
    /// `state` is that of the game in `own`, which it is to run beside.
    fn new(
        choice: GhostChoice,
        saves: &Saves,
        own: &Save,
        state: &State,
        language: Language,
        progress: Progress<'_>,
    ) -> Result<Self, SaveError> {
        let (name, run) = match &choice {
            GhostChoice::PersonalBest(save) => (save.name(), read(save, Which::First, language)?),
            GhostChoice::BestLife => (own.name(), read(own, Which::BestLife, language)?),
            GhostChoice::Bot(name) => {
                let run = Script::run_of_bot(state.pack(), Autopilot::built_in(name), progress);
                (
                    (*name).to_owned(),
                    Arc::new(run.map_err(|it| SaveProblem::NoGhost(it.to_string()))?),
                )
            }
            GhostChoice::Source(path) => {
                let source = Source::open(saves.find(path)?.path())?;
                (
                    source
                        .credits()
                        .runner()
                        .map_or(source.name(), str::to_owned),
                    Arc::new(source.run_in(Which::First, language)?.run),
                )
            }
        };
        let pack = run.start().pack();
        if pack.fingerprint() != state.pack().fingerprint() {
            return Err(SaveProblem::OtherEconomy(name, pack.name().to_owned()).into());
        }
        // Catching up is done here, where nobody waits for it.
        let (traces, span) = (
            run.traces().into(),
            if run.span == Span::Life {
                Span::Life
            } else {
                Span::of(state)
            },
        );
        let mut ghost = Ghost::new(run);
        ghost.at(span.clock(state));
        Ok(Self {
            choice,
            name,
            ghost,
            traces,
        })
    }
}

fn read(source: &Save, which: Which, language: Language) -> Result<Arc<Run>, LogError> {
    Ok(Arc::new(
        Source::open(source.path())?.run_in(which, language)?.run,
    ))
}

/// An attempt that cannot be read, or has left its category, is no part of the standings either.
fn export_splits(attempts: &Attempts, path: PathBuf) -> Result<Reply, SaveError> {
    let runs = attempts
        .list()
        .into_iter()
        .filter_map(|it| Source::open(it.path()).ok()?.run(Which::First).ok());
    let runs: Vec<_> = runs
        .filter(|it| it.dates.is_some() && it.category().is_some_and(|it| it <= attempts.category))
        .collect();
    let file = livesplit(&runs, crate::words::english())
        .map_err(|it| SaveProblem::NoSplits(it.to_string()))?;
    atomic_file::create(&path, &file).map_err(|it| LogError::new(&path, it))?;
    Ok(Reply::Library(LibraryReply::Exported(
        std::path::absolute(&path).unwrap_or(path),
    )))
}
