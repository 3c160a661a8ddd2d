//! Everything that a notice can say.

use std::path::PathBuf;

use athanor_client::{LeagueError, Transfer};
use athanor_history::session::Outcome;
use athanor_history::{MOST_IN_A_SECOND, Mark};
use athanor_rules::game::{Event, Refusal, State, Stop, TownCommand};
use athanor_rules::labyrinth::{Feat, IncidentKind};
use athanor_rules::pack::{Automation, Id, Label};
use athanor_rules::race::Category;
use athanor_rules::say;
use athanor_rules::strategy::Advice;
use athanor_rules::text::with_stop;
use athanor_rules::text::{printable, printable_path, sentence};
use athanor_rules::units::Millis;
use athanor_rules::words::{Worded, Words, autopilot_stopped};

use super::{Cue, CueKind};
use crate::input::{Action, Key};
use crate::library::SaveError;
use crate::view::game::{bots, lesson};
use crate::view::{Tone, prize};

const MOST_NAMED: usize = 4;

pub(crate) enum Happening {
    Done(Box<Outcome>),
    /// This many commands were undone.
    Undone(u64),
    Refused(Refusal),
    TooFast,
    Locked(Category, Mark),
    NoGhost,
    NotInRunMode,
    NoUpgradeInReach,
    NothingToQueue,
    Failed(SaveError),
    Unlocked(Vec<Label>),
    Achieved(Vec<Label>),
    RanOut(Vec<Label>),
    /// The autopilot has won a life.
    Won {
        life: u64,
        time: Millis,
    },
    /// The pack's goal, in this time.
    ReachedGoal(Millis),
    Completed(Vec<Label>),
    Earned(Automation),
    KeyOfHelper(Key),
    /// New lines in the journal, with their ids.
    Story(Vec<(Id, String)>),
    /// A sentence for each formula without a proper result.
    Faults(Vec<String>),
    NothingToKeep,
    Stopped(Stop),
    /// Why a sound cannot be played.
    Silent(String),
    Unranked(Vec<Mark>),
    /// The player is back after an absence of this length.
    Returned(Millis),
    /// The game goes on in the save of this name.
    Rescued(String),
    Exported(PathBuf),
    /// Advice, with the key that carries it out.
    Advice(Box<State>, Option<Advice>, Option<Key>),
    Hint(Box<State>),
    /// The tutorial has ended. Holds the key that gives a hint.
    TutorialOver(Option<Key>),
    Descended,
    StillSaving,
    /// On the labyrinth's board, which shows it. It has a cue, and no words.
    Incident(IncidentKind),
    Feat(Box<Feat>),
    /// The homunculus has brought so many motes, and these things. With whether some found no room.
    Hauled(u64, Vec<String>, bool),
    /// With its name.
    Found(String),
    NoRoom,
    /// An answer has been given. It has a screen of its own.
    Spoken,
    /// What an answer has brought, as a sentence.
    Gained(String),
    /// What a league has done, in sentences.
    League(Vec<String>),
    Transferred(Vec<Transfer>),
    NotWitnessed(LeagueError),
}

impl Happening {
    pub(crate) fn cue(&self, number: u64) -> Cue {
        let ids = |labels: &[Label]| labels.iter().map(|it| it.id.clone()).collect();
        let (kind, ids) = match self {
            Self::Done(outcome) => cue_of(outcome),
            Self::Undone(_) => (CueKind::Undone, Vec::new()),
            Self::Descended => (CueKind::Descended, Vec::new()),
            Self::Incident(IncidentKind::Brick(brick)) => {
                (CueKind::Brick, Vec::from_iter(Id::new(brick.name())))
            }
            Self::Found(_) | Self::Gained(_) | Self::Transferred(_) => (CueKind::Found, Vec::new()),
            Self::Spoken => (CueKind::Spoken, Vec::new()),
            Self::Incident(kind) => (cue_of_incident(*kind), Vec::new()),
            Self::Feat(feat) => (CueKind::Achieved, vec![feat.label.id.clone()]),
            Self::Hauled(..) => (CueKind::Unlocked, Vec::new()),
            Self::Refused(_)
            | Self::TooFast
            | Self::Locked(..)
            | Self::NoGhost
            | Self::NotInRunMode
            | Self::StillSaving
            | Self::NoRoom
            | Self::NoUpgradeInReach
            | Self::NothingToQueue
            | Self::NothingToKeep
            | Self::Failed(_) => (CueKind::Refused, Vec::new()),
            Self::Unlocked(labels) => (CueKind::Unlocked, ids(labels)),
            Self::Achieved(labels) => (CueKind::Achieved, ids(labels)),
            Self::RanOut(labels) => (CueKind::RanOut, ids(labels)),
            Self::Won { .. } | Self::ReachedGoal(_) => (CueKind::Won, Vec::new()),
            Self::Completed(labels) => (CueKind::Achieved, ids(labels)),
            Self::Earned(_) => (CueKind::Unlocked, Vec::new()),
            Self::Story(lines) => (
                CueKind::Story,
                lines.iter().map(|(id, _)| id.clone()).collect(),
            ),
            Self::Stopped(_)
            | Self::Faults(_)
            | Self::League(_)
            | Self::NotWitnessed(_)
            | Self::KeyOfHelper(_)
            | Self::Silent(_)
            | Self::Unranked(_)
            | Self::Returned(_)
            | Self::Rescued(_)
            | Self::Exported(_)
            | Self::Advice(..)
            | Self::Hint(_)
            | Self::TutorialOver(_) => (CueKind::Told, Vec::new()),
        };
        Cue { number, kind, ids }
    }

    /// The action that follows naturally, with the id of its label.
    pub(crate) fn follow_up(&self) -> Option<(Action, &'static str)> {
        match (self, self.cue(0).kind) {
            (Self::Refused(Refusal::Unaffordable { .. }), _) => {
                Some((Action::Enqueue, "notice-button-queue"))
            }
            (
                Self::Advice(
                    _,
                    Some(Advice {
                        step: Some(_),
                        wait: Millis::ZERO,
                        ..
                    }),
                    _,
                ),
                _,
            ) => Some((Action::TakeAdvice, "notice-button-advice")),
            (Self::Achieved(_), _) => Some((Action::Achievements, "notice-button-show")),
            (_, CueKind::Undone) => Some((Action::Redo, "notice-button-redo")),
            _ => None,
        }
    }

    pub(crate) fn tone(&self) -> Tone {
        match self.cue(0).kind {
            // What chance has brought is news.
            CueKind::Used
                if let Self::Done(outcome) = self
                    && (outcome.has_drawn() || outcome.has_left_some()) =>
            {
                Tone::News
            }
            CueKind::Used | CueKind::Traded | CueKind::Bought | CueKind::Sold | CueKind::Queued => {
                Tone::Routine
            }
            CueKind::Refused => Tone::Problem,
            _ => Tone::News,
        }
    }
}

fn cue_of_incident(kind: IncidentKind) -> CueKind {
    match kind {
        IncidentKind::Mote => CueKind::Mote,
        IncidentKind::Elixir => CueKind::Elixir,
        IncidentKind::Fruit => CueKind::Fruit,
        IncidentKind::Catch => CueKind::Caught,
        IncidentKind::Hurt => CueKind::Hurt,
        IncidentKind::LifeLost => CueKind::LifeLost,
        IncidentKind::Cleared => CueKind::FloorCleared,
        IncidentKind::Ability(_) => CueKind::Ability,
        IncidentKind::Feat(_) => CueKind::Achieved,
        IncidentKind::Cast => CueKind::Cast,
        IncidentKind::Brick(_) => CueKind::Brick,
        IncidentKind::Miss => CueKind::Miss,
        IncidentKind::Hit {
            is_critical: true, ..
        } => CueKind::Critical,
        IncidentKind::Hit { .. } | IncidentKind::Pulse { .. } => CueKind::Hit,
        IncidentKind::Healed(_) => CueKind::Told,
        IncidentKind::Beaten => CueKind::Beaten,
        IncidentKind::Found => CueKind::Found,
        IncidentKind::NoRoom => CueKind::Refused,
        IncidentKind::Applied(_) => CueKind::Applied,
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn cue_of(Outcome { event, state, .. }: &Outcome) -> (CueKind, Vec<Id>) {
    let kind = match event {
        Event::Use(_) => CueKind::Used,
        Event::Buy(_) => CueKind::Bought,
        Event::Enqueue(wish) => return (CueKind::Queued, vec![wish.id.clone()]),
        Event::Undo(_) => CueKind::Undone,
        Event::Redo(_) => CueKind::Redone,
        Event::Sell(_) => CueKind::Sold,
        Event::Descend(_) | Event::Deeper(_) | Event::Send(_) => CueKind::Descended,
        Event::Surface => CueKind::Unlocked,
        Event::Deposit(_) | Event::Withdraw(_) => CueKind::Traded,
        Event::Town(it) | Event::Satchel(it) | Event::Talk(it) => match it.command {
            TownCommand::Buy { .. } | TownCommand::Sell { .. } => CueKind::Traded,
            TownCommand::Talk(_) | TownCommand::Say(_) => CueKind::Spoken,
            TownCommand::Apply(_) => CueKind::Applied,
            TownCommand::Collect
            | TownCommand::GrantItem { .. }
            | TownCommand::GrantScroll { .. } => CueKind::Found,
            TownCommand::Split { .. }
            | TownCommand::Move { .. }
            | TownCommand::Drop { .. }
            | TownCommand::Equip { .. }
            | TownCommand::Unequip { .. } => CueKind::Used,
        },
        Event::Restart(_) if state.pack().goal.is_none() => CueKind::Won,
        Event::Restart(_) | Event::Challenge(_) => CueKind::Reset,
        Event::Created(_)
        | Event::Tick(_)
        | Event::Away(_)
        | Event::Anchor
        | Event::Grant(_)
        | Event::Repack(_)
        | Event::Speed(_)
        | Event::Dequeue(_)
        | Event::Reorder(_)
        | Event::Autopilot(_)
        | Event::Memo(_)
        | Event::Pause(_)
        | Event::Resume
        | Event::Forked
        | Event::Opened(_)
        | Event::Closed(_)
        | Event::Keep(_)
        | Event::Steps(_)
        | Event::League(_)
        | Event::Settle(_)
        | Event::Padding => CueKind::Told,
        _ => CueKind::Told,
    };
    let item = state.command_of(event).and_then(|it| it.item());
    (kind, item.map(|(id, _)| id.clone()).into_iter().collect())
}

impl Worded for Happening {
    fn word(&self, words: Words) -> String {
        let plain = |id| words.text(id).to_owned();
        let names = |labels: &[Label]| {
            let names = labels.iter().map(|it| it.name.clone()).collect();
            words.some_of(names, MOST_NAMED).unwrap_or_default()
        };
        match self {
            Self::Done(outcome) => outcome.word(words),
            Self::Undone(count) => say!(
                words,
                "notice-undone",
                commands = words.plural("count-commands", *count)
            ),
            Self::Refused(refusal) => sentence(&words.in_full(refusal)),
            Self::Descended | Self::Spoken | Self::Incident(_) => String::new(),
            Self::Found(what) => say!(words, "notice-found", what),
            Self::Gained(sentence) => sentence.clone(),
            Self::NoRoom => plain("outcome-no-room"),
            Self::Feat(feat) => format!(
                "{} {}",
                say!(words, "notice-feat", name = feat.label.name),
                prize(feat.earns, words)
            )
            .trim_end()
            .to_owned(),
            Self::Hauled(motes, loot, has_no_room) => {
                let loot = words
                    .some_of(loot.clone(), MOST_NAMED)
                    .map(|what| say!(words, "notice-found", what));
                [say!(
                    words,
                    "notice-hauled",
                    motes = words.plural("count-motes", *motes)
                )]
                .into_iter()
                .chain(loot)
                .chain(has_no_room.then(|| plain("notice-loot-waits")))
                .collect::<Vec<_>>()
                .join(" ")
            }
            Self::TooFast => say!(words, "notice-too-fast", most = MOST_IN_A_SECOND),
            Self::Locked(category, mark) => say!(words, "notice-locked", category, mark),
            Self::NoGhost => plain("notice-no-ghost"),
            Self::NotInRunMode => plain("notice-not-in-run-mode"),
            Self::StillSaving => plain("notice-still-saving"),
            Self::NoUpgradeInReach => plain("notice-no-upgrade"),
            Self::NothingToQueue => plain("notice-nothing-to-queue"),
            Self::Failed(error) => {
                printable(&say!(words, "notice-failed", error = words.in_full(error)))
            }
            Self::Unlocked(labels) => {
                let new = say!(words, "notice-unlocked", names = names(labels));
                match &labels[..] {
                    [only] if !only.description.is_empty() => format!("{new} {}", only.description),
                    _ => new,
                }
            }
            Self::Achieved(labels) => say!(words, "notice-achieved", names = names(labels)),
            Self::RanOut(labels) => say!(words, "notice-ran-out", names = names(labels)),
            Self::Won { life, time } => say!(words, "notice-won", life = words.count(*life), time),
            Self::ReachedGoal(time) => say!(words, "notice-goal", time),
            Self::Completed(labels) => say!(words, "notice-completed", names = names(labels)),
            Self::Earned(automation) => say!(words, "notice-earned", automation),
            Self::KeyOfHelper(key) => {
                say!(words, "notice-key-of-helper", key = key.in_a_sentence())
            }
            Self::Story(lines) => lines
                .iter()
                .map(|(_, line)| line.as_str())
                .collect::<Vec<_>>()
                .join(" "),
            Self::Silent(cause) => printable(cause),
            Self::Faults(lines) | Self::League(lines) => lines.join(" "),
            Self::Transferred(all) => all
                .iter()
                .map(|it| it.word(words))
                .collect::<Vec<_>>()
                .join(" "),
            Self::NotWitnessed(cause) => say!(words, "league-not-witnessed-because", cause),
            Self::NothingToKeep => plain("notice-nothing-to-keep"),
            Self::Stopped(stop) => with_stop(autopilot_stopped(stop, words)),
            Self::Unranked(marks) => {
                let marks = words.list(marks.iter().map(|name| say!(words, "quoted", name)));
                say!(words, "notice-unranked", marks)
            }
            Self::Returned(away) => say!(words, "notice-returned", time = words.elapsed(*away)),
            Self::Rescued(save) => say!(words, "notice-rescued", save),
            Self::Exported(path) => say!(words, "notice-exported", path = printable_path(path)),
            Self::Advice(state, advice, key) => {
                let advice = bots::advice(state.world(), *advice, words);
                match key {
                    Some(key) => say!(words, "notice-advice", advice, key = key.in_a_sentence()),
                    None => advice,
                }
            }
            Self::Hint(state) => lesson::hint(state.world(), words),
            Self::TutorialOver(Some(key)) => {
                say!(words, "notice-tutorial-over", key = key.in_a_sentence())
            }
            Self::TutorialOver(None) => plain("notice-tutorial-over-no-key"),
        }
    }
}
