//! What can be chosen while nothing runs: at the gate, in a pause, and at the end of a floor.

use athanor_rules::game::{DescentCommand, MindChoice, State};
use athanor_rules::labyrinth::{Descent, Labyrinth, Mind, Phase, STEP, Side};
use athanor_rules::pack::Automation;
use athanor_rules::race::Trace;
use athanor_rules::say;
use athanor_rules::words::{self, Words};

use super::haunting::Companion;
use crate::view::{MenuEntry, MenuView, homunculus, prize};

const DESCENTS_TO_LEARN: u64 = 3;
const MANY_DESCENTS: u64 = 10;
const MOST_GHOST_FLOORS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Page {
    #[default]
    Main,
    Minds,
    Feats,
    Ghosts,
}

#[derive(Clone)]
pub(super) enum Choice {
    Give(DescentCommand),
    Open(Page),
    Race(Companion),
    Continue,
    OwnMaze,
    NextSpeed,
    TurnBoard,
    Town,
    Leave,
    Nothing,
}

pub(super) struct Menu {
    title: String,
    lines: Vec<String>,
    pub(super) entries: Vec<(Choice, MenuEntry)>,
}

pub(super) struct Menus<'a> {
    pub(super) state: &'a State,
    pub(super) labyrinth: &'a Labyrinth,
    pub(super) speed: u8,
    /// The floors that the ghost ran.
    pub(super) traces: &'a [Trace],
    pub(super) words: Words,
}

fn entry(choice: Choice, label: impl Into<String>, note: impl Into<String>) -> (Choice, MenuEntry) {
    (
        choice,
        MenuEntry {
            label: label.into(),
            note: note.into(),
        },
    )
}

impl Menu {
    pub(super) fn view(self, selected: usize) -> MenuView {
        MenuView {
            title: self.title,
            art: None,
            lines: self.lines,
            selected: selected.min(self.entries.len() - 1),
            entries: self.entries.into_iter().map(|(_, it)| it).collect(),
        }
    }
}

impl Menus<'_> {
    pub(super) fn of(&self, descent: Option<&Descent>, page: Page) -> Menu {
        match (descent, page) {
            (Some(descent), _) => self.below(descent),
            (None, Page::Main) => self.gate(),
            (None, Page::Minds) => self.minds(),
            (None, Page::Ghosts) => self.ghosts(),
            (None, Page::Feats) => self.feats(),
        }
    }

    fn plain(
        &self,
        choice: Choice,
        label: &'static str,
        note: &'static str,
    ) -> (Choice, MenuEntry) {
        entry(choice, self.words.text(label), self.words.text(note))
    }

    fn speed(&self) -> (Choice, MenuEntry) {
        entry(
            Choice::NextSpeed,
            say!(self.words, "menu-speed", speed = self.speed),
            self.words.text("settings-labyrinth-speed-note"),
        )
    }

    fn gate(&self) -> Menu {
        let (world, words) = (self.state.world(), self.words);
        let descend = |side| Choice::Give(DescentCommand::descend(side, None));
        // A game that unfolds keeps the side doors shut until the main one is familiar.
        let is_known = !world.pack().unfolds() || world.records().descents >= DESCENTS_TO_LEARN;
        let entries = [
            Some(entry(
                descend(Side::Heroes),
                words.text("menu-descend"),
                say!(
                    words,
                    "menu-descend-note",
                    pay = words::haul(world, 1, words)
                ),
            )),
            world
                .has_earned(Automation::Homunculus)
                .then(|| self.plain(Choice::Open(Page::Minds), "menu-send", "menu-send-note")),
            self.labyrinth
                .creatures
                .first()
                .filter(|_| world.has_earned(Automation::Homunculus))
                .map(|hero| {
                    entry(
                        Choice::Give(DescentCommand::Send(
                            MindChoice::Own(hero.mind.clone()),
                            MANY_DESCENTS,
                        )),
                        say!(self.words, "menu-send-many", count = MANY_DESCENTS),
                        say!(self.words, "menu-send-many-note", mind = hero.mind.name),
                    )
                }),
            self.state
                .town()
                .map(|_| self.plain(Choice::Town, "menu-town", "menu-town-note")),
            is_known.then(|| {
                self.plain(
                    descend(Side::Monsters),
                    "menu-monsters",
                    "menu-monsters-note",
                )
            }),
            (is_known && !self.labyrinth.feats.is_empty())
                .then(|| self.plain(Choice::Open(Page::Feats), "menu-feats", "menu-feats-note")),
            is_known.then(|| self.plain(Choice::OwnMaze, "menu-own-maze", "menu-own-maze-note")),
            is_known.then(|| {
                self.plain(
                    Choice::Open(Page::Ghosts),
                    "race-ghosts",
                    "menu-ghosts-note",
                )
            }),
            Some(self.speed()),
            Some(self.plain(Choice::Leave, "menu-leave", "menu-leave-note")),
        ];
        let about = Some(self.labyrinth.label.description.clone()).filter(|it| !it.is_empty());
        Menu {
            title: self.labyrinth.label.name.clone(),
            lines: about.into_iter().chain(homunculus(world, words)).collect(),
            entries: entries.into_iter().flatten().collect(),
        }
    }

    fn back(&self) -> (Choice, MenuEntry) {
        entry(Choice::Open(Page::Main), self.words.text("menu-back"), "")
    }

    /// Those that can play the hero.
    fn mind_names(&self) -> Vec<&str> {
        let own = self.labyrinth.minds.iter().map(|it| it.name.as_str());
        let mut names: Vec<_> = own
            .chain(Mind::names().map(|it| -> &str { it }))
            .filter(|it| self.labyrinth.mind(it).is_some_and(|it| it.gathers()))
            .collect();
        names.sort_unstable();
        names.dedup();
        // The hero's own comes first, as the one that the pack recommends.
        names.sort_by_key(|name| {
            self.labyrinth
                .creatures
                .first()
                .is_none_or(|it| it.mind.name != *name)
        });
        names
    }

    fn ghosts(&self) -> Menu {
        let words = self.words;
        let floors =
            self.traces
                .iter()
                .enumerate()
                .take(MOST_GHOST_FLOORS)
                .map(|(position, it)| {
                    let label = say!(
                        words,
                        "menu-ghost-floor",
                        floor = it.floor,
                        time = STEP.times(it.spots.len() as u64 - 1).stopwatch()
                    );
                    entry(
                        Choice::Race(Companion::Floor(position)),
                        label,
                        words.text("menu-ghost-floor-note"),
                    )
                });
        let minds = self.mind_names().into_iter().map(|name| {
            entry(
                Choice::Race(Companion::Mind(name.to_owned())),
                say!(words, "menu-ghost-mind", name),
                say!(
                    words,
                    "menu-ghost-mind-note",
                    about = self
                        .labyrinth
                        .mind(name)
                        .map(|it| it.description.clone())
                        .unwrap_or_default()
                ),
            )
        });
        Menu {
            title: words.text("race-ghosts").to_owned(),
            lines: Vec::new(),
            entries: floors.chain(minds).chain([self.back()]).collect(),
        }
    }

    fn minds(&self) -> Menu {
        let names = self.mind_names();
        let send = |name: &str| {
            entry(
                Choice::Give(DescentCommand::Send(MindChoice::Named(name.to_owned()), 1)),
                say!(self.words, "menu-mind", name),
                self.labyrinth
                    .mind(name)
                    .map(|it| it.description.clone())
                    .unwrap_or_default(),
            )
        };
        let share = Some(self.labyrinth.homunculus_keeps)
            .filter(|it| *it > 0)
            .map(|share| say!(self.words, "menu-homunculus-keeps", share));
        let away = homunculus(self.state.world(), self.words)
            .unwrap_or_else(|| self.words.text("menu-homunculus-here").to_owned());
        Menu {
            title: self.words.text("menu-send").to_owned(),
            lines: [away].into_iter().chain(share).collect(),
            entries: names.into_iter().map(send).chain([self.back()]).collect(),
        }
    }

    fn feats(&self) -> Menu {
        let (done, words) = (self.state.world().records().feats, self.words);
        let feats = self.labyrinth.feats.iter().map(|it| {
            let prize = prize(it.earns, words);
            let label = if done.contains(&it.label.id) {
                say!(words, "menu-feat-done", name = it.label.name)
            } else {
                it.label.name.clone()
            };
            entry(
                Choice::Nothing,
                label,
                format!("{} {prize}", words::feat(it, words)).trim(),
            )
        });
        Menu {
            title: words.text("menu-feats").to_owned(),
            lines: Vec::new(),
            entries: feats.chain([self.back()]).collect(),
        }
    }

    fn below(&self, descent: &Descent) -> Menu {
        let (words, labyrinth) = (self.words, self.labyrinth);
        let pay = words::haul(self.state.world(), descent.haul(labyrinth).motes, words);
        let surface = |note| {
            entry(
                Choice::Give(DescentCommand::Surface),
                if descent.has_own_maze() {
                    words.text("menu-surface-plain").to_owned()
                } else {
                    say!(words, "menu-surface", pay)
                },
                if descent.has_own_maze() {
                    String::new()
                } else {
                    note
                },
            )
        };
        let loss = say!(words, "menu-loss", loss = labyrinth.loss);
        let (title, mut entries): (_, Vec<_>) = match descent.phase {
            Phase::Cleared => {
                let deeper = |hardship| Choice::Give(DescentCommand::Deeper(hardship));
                let hardships = descent
                    .offered(labyrinth)
                    .map(|it| &labyrinth.hardships[it]);
                let hardships = hardships.map(|it| {
                    entry(
                        deeper(Some(it.label.id.clone())),
                        say!(
                            words,
                            "menu-hardship",
                            name = it.label.name,
                            reward = it.reward
                        ),
                        say!(
                            words,
                            "menu-hardship-note",
                            about = words::hardship(it, labyrinth, words)
                        )
                        .trim(),
                    )
                });
                let entries = [entry(
                    deeper(None),
                    words.text("menu-deeper"),
                    if descent.has_own_maze() {
                        String::new()
                    } else {
                        loss
                    },
                )]
                .into_iter()
                .chain(hardships)
                .chain([surface(words.text("menu-surface-note").to_owned())]);
                (
                    say!(words, "menu-cleared", floor = descent.floor),
                    entries.collect(),
                )
            }
            Phase::Defeated => (words.text("menu-defeated").to_owned(), vec![surface(loss)]),
            Phase::Ready | Phase::Running => {
                let entries = vec![
                    entry(Choice::Continue, words.text("menu-continue"), ""),
                    self.speed(),
                    self.plain(Choice::TurnBoard, "menu-turn", "menu-turn-note"),
                    surface(say!(words, "menu-give-up", loss)),
                    self.plain(Choice::Leave, "menu-leave", "menu-leave-paused"),
                ];
                (words.text("menu-paused").to_owned(), entries)
            }
        };
        if descent.side == Side::Heroes
            && descent.phase != Phase::Defeated
            && descent.satchel.stacks().next().is_some()
            && self.state.town().is_some()
        {
            entries.insert(
                entries.len() - if descent.can_move() { 2 } else { 0 },
                self.plain(Choice::Town, "town-satchel", "menu-satchel-note"),
            );
        }
        let is_record = descent.counts_for_records()
            && !descent.can_move()
            && descent.score > self.state.world().records().best_score;
        Menu {
            title,
            lines: is_record
                .then(|| say!(words, "menu-record", score = words.count(descent.score)))
                .into_iter()
                .collect(),
            entries,
        }
    }
}
