//! What an audit tells about a valid history.

use std::collections::BTreeMap;

use athanor_core::game::{Event, State};
use athanor_core::log::{Hash, Head, Mark, Milestone, Milestones, PlaySession, PlaySessions, Row};
use athanor_core::pack::{Id, Pack};
use athanor_core::units::{Millis, Seq};
use serde::Serialize;

use super::descents::{Descents, Finished};
use super::failure::Failure;
use super::marks::{Marked, Marks};

/// Keeps the memory of an audit from growing with the number of commands.
pub(crate) const LONGEST_TRAIL: usize = 4096;

#[derive(Debug, Serialize)]
pub(crate) struct History {
    pub(crate) head: String,
    pub(crate) events: Seq,
    pub(crate) snapshots: u64,
    pub(crate) pack: PackFacts,
    pub(crate) game_ms: Millis,
    pub(crate) played_ms: Millis,
    pub(crate) away_ms: Millis,
    pub(crate) sessions: Vec<PlaySession>,
    /// How long the run took, by which it is ranked.
    pub(crate) won_ms: Option<Millis>,
    pub(crate) lives: Vec<Life>,
    pub(crate) marks: Vec<Marked>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) descents: Vec<Finished>,
    /// What is held at the end, if the pack has a town.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) items: Option<Items>,
    /// The marks up to the first win, which decide whether the run is ranked.
    #[serde(skip)]
    pub(crate) run_marks: Vec<Mark>,
    /// The last command of a run that was won. Its hash names the run, whatever was played after.
    #[serde(skip)]
    pub(crate) run_end: Option<(Seq, Hash)>,
    /// The pack on which the game was first won, if the game has moved to another since.
    #[serde(skip)]
    run_pack: Option<PackFacts>,
    /// The hash at each of its first commands, used to find histories with a common beginning.
    #[serde(skip)]
    pub(crate) trail: Vec<(Seq, Hash)>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct PackFacts {
    pub(crate) name: String,
    pub(crate) fingerprint: String,
    pub(crate) built_in: Option<&'static str>,
    /// Whether a life can end without a win.
    #[serde(skip)]
    pub(crate) has_goal: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Items {
    /// By name, with what is waiting to be collected.
    pub(crate) satchel: BTreeMap<String, u64>,
    pub(crate) spellbook: Vec<String>,
}

impl Items {
    fn of(state: &State) -> Option<Self> {
        let (belongings, mut satchel) = (
            state
                .pack()
                .town
                .as_ref()
                .map(|_| state.world().belongings())?,
            BTreeMap::new(),
        );
        for stack in state
            .satchel()
            .stacks()
            .map(|(_, it)| it)
            .chain(&belongings.waiting)
        {
            *satchel
                .entry(state.pack().gear.name(&stack.thing).to_owned())
                .or_default() += stack.count;
        }
        Some(Self {
            satchel,
            spellbook: belongings
                .spellbook
                .values()
                .map(|it| it.name.clone())
                .collect(),
        })
    }
}

impl PackFacts {
    fn of(pack: &Pack) -> Self {
        Self {
            name: pack.name().to_owned(),
            fingerprint: pack.fingerprint(),
            built_in: pack.built_in_name(),
            has_goal: pack.goal.is_some(),
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Life {
    pub(crate) life: u64,
    /// How long it took, if it has ended.
    pub(crate) time_ms: Option<Millis>,
    pub(crate) splits: Vec<Split>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Split {
    pub(crate) id: Id,
    pub(crate) name: String,
    event: Seq,
    pub(crate) time_ms: Millis,
}

impl History {
    pub(crate) fn run_pack(&self) -> &PackFacts {
        self.run_pack.as_ref().unwrap_or(&self.pack)
    }

    pub(crate) fn mark_list(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().map(|marked| marked.mark)
    }
}

/// Collects a [`History`] row by row.
#[derive(Default)]
pub(super) struct Notes {
    away: Millis,
    sessions: PlaySessions,
    milestones: Milestones,
    marks: Marks,
    descents: Descents,
    /// The state just after the first win.
    win: Option<State>,
    run_end: Option<(Seq, Hash)>,
    trail: Vec<(Seq, Hash)>,
}

impl Notes {
    pub(super) fn take(&mut self, row: &Row, head: &Head) -> Result<(), Box<Failure>> {
        if let Event::Away(away) = &row.event {
            self.away = self.away + away.ms;
        }
        if self.trail.len() < LONGEST_TRAIL && row.event.is_command() {
            self.trail.push((row.seq, row.hash));
        }
        if self.win.is_none() && row.event.is_command() {
            self.run_end = Some((row.seq, row.hash));
        }
        self.milestones.note(row, head.state());
        self.marks.note(row, head);
        self.descents.note(row, head, self.marks.earned())?;
        match head.state().has_won() {
            false => self.win = None,
            true => _ = self.win.get_or_insert_with(|| head.state().clone()),
        }
        Ok(self.sessions.note(row).map_err(|opened| {
            Failure::at(
                row.seq,
                "sessions",
                "the end of a session that is open",
                opened,
            )
        })?)
    }

    pub(super) fn into_history(self, head: &Head, snapshots: u64) -> History {
        let (state, pack) = (head.state(), head.state().pack());
        let lives = lives(&self.milestones.into_standing());
        // A move to format 2 keeps only the last life of a game that was won before it.
        let was_won_under_rules_2 = self
            .win
            .as_ref()
            .is_some_and(|it| it.world().won_in().is_some());
        let first_life = lives
            .first()
            .and_then(|it| it.time_ms)
            .filter(|_| state.has_won());
        History {
            head: head.hash().to_string(),
            events: state.last_event(),
            snapshots,
            pack: PackFacts::of(pack),
            run_marks: head.run_marks().collect(),
            run_end: self.run_end.filter(|_| self.win.is_some()),
            run_pack: self
                .win
                .as_ref()
                .map(State::pack)
                .filter(|it| *it != pack)
                .map(PackFacts::of),
            game_ms: state.time(),
            played_ms: state.time() - self.away,
            away_ms: self.away,
            sessions: self.sessions.into_list(),
            won_ms: self
                .win
                .as_ref()
                .and(state.world().won_in().filter(|_| was_won_under_rules_2))
                .or(first_life),
            lives,
            marks: self.marks.into_list(),
            descents: self.descents.into_list(),
            items: Items::of(state),
            trail: self.trail,
        }
    }
}

fn lives(milestones: &[Milestone]) -> Vec<Life> {
    let life = |milestones: &[Milestone]| {
        let split = |it: &Milestone| Split {
            id: it.id.clone(),
            name: it.name.clone(),
            event: it.seq,
            time_ms: it.split,
        };
        let restart = milestones.last().filter(|last| last.is_restart);
        Life {
            life: milestones[0].life,
            time_ms: restart.map(|it| it.split),
            splits: milestones.iter().map(split).collect(),
        }
    };
    milestones
        .chunk_by(|one, next| one.life == next.life)
        .map(life)
        .collect()
}
