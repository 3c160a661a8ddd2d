//! What a command has done to the player's items, in words.

use athanor_rules::game::{Event, TownCommand};
use athanor_rules::labyrinth::{IncidentKind, Side};
use athanor_rules::say;
use athanor_rules::town::Stack;
use athanor_rules::words::{self, Words};

use crate::session::Outcome;

impl Outcome {
    fn list(&self, stacks: &[Stack], words: Words) -> Option<String> {
        words.some_of(
            stacks
                .iter()
                .map(|it| words::stack(it, &self.state.pack().gear, words))
                .collect(),
            6,
        )
    }

    fn left_behind(&self) -> Option<&Stack> {
        let (Event::Town(dealing) | Event::Satchel(dealing)) = &self.event else {
            return None;
        };
        let (TownCommand::Move { from, to }, satchel) = (&dealing.command, self.state.satchel())
        else {
            return None;
        };
        satchel.get(*from).filter(|it| {
            satchel
                .get(*to)
                .is_some_and(|there| there.thing == it.thing)
        })
    }

    /// Whether two stacks were combined, and not all of the first did fit.
    #[doc(hidden)]
    pub fn has_left_some(&self) -> bool {
        self.left_behind().is_some()
    }

    /// What has come into the satchel and the stores, and any new errand.
    #[doc(hidden)]
    pub fn word_gains(&self, words: Words) -> Option<String> {
        let (before, after) = (self.before.world(), self.state.world());
        let resources = after
            .pack()
            .resources
            .keys()
            .map(|it| (it, after.stock(it).saturating_sub(before.stock(it))));
        let resources = Some(words::price(
            after.pack(),
            resources.filter(|(_, it)| !it.is_zero()).collect(),
            words,
        ))
        .filter(|it| !it.is_empty());
        let things = self.list(&self.state.satchel().beyond(self.before.satchel()), words);
        let gains = words
            .some_of(things.into_iter().chain(resources).collect(), 2)
            .map(|what| say!(words, "outcome-got", what));
        let flags = after
            .pack()
            .town
            .iter()
            .flat_map(|it| &it.flags)
            .filter(|it| {
                after.belongings().flag(&it.id) == 1 && before.belongings().flag(&it.id) != 1
            });
        let errands = flags
            .filter_map(|it| it.errand.as_ref())
            .map(|errand| say!(words, "outcome-errand", errand));
        gains
            .into_iter()
            .chain(errands)
            .reduce(|all, it| format!("{all} {it}"))
    }

    pub(crate) fn word_waiting(&self, words: Words) -> Option<String> {
        self.list(&self.state.world().belongings().waiting, words)
            .map(|what| say!(words, "outcome-waiting", what))
    }

    pub(crate) fn word_dealing(&self, done: String, words: Words) -> String {
        let (Event::Town(dealing) | Event::Satchel(dealing) | Event::Talk(dealing)) = &self.event
        else {
            return done;
        };
        let gear = &self.state.pack().gear;
        let below = self
            .before
            .descent()
            .zip(self.before.labyrinth())
            .and_then(|(it, labyrinth)| it.clone().rummage(labyrinth, &dealing.command).ok());
        let done = Some(say!(
            words,
            "outcome",
            done = below.map_or(done, |it| words::dealing(
                &dealing.command,
                Some(&it),
                gear,
                words
            ))
        ));
        let parts = match dealing.command {
            TownCommand::Talk(_) | TownCommand::Say(_) => {
                [self.word_gains(words), Some(self.word_speech(words))]
            }
            TownCommand::Sell { .. } => [done, self.word_gains(words)],
            TownCommand::Collect => [self.word_gains(words), self.word_waiting(words)],
            TownCommand::Move { from, .. } => [
                done,
                self.left_behind().map(|it| {
                    say!(
                        words,
                        "outcome-stays",
                        what = words::stack(it, gear, words),
                        slot = from
                    )
                }),
            ],
            _ => [done, None],
        };
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn word_speech(&self, words: Words) -> String {
        let state = &self.state;
        let line = state.speech().map(|(folk, line)| {
            say!(
                words,
                "outcome-speech",
                name = folk.label.name,
                line = line.say
            )
        });
        let answers = (1_u64..).zip(state.answers()).map(|(number, it)| {
            say!(
                words,
                "outcome-answer",
                number,
                text = format!("{} {}", it.say, words::stake(it, state, words)).trim_end()
            )
        });
        let shop = state
            .talk()
            .filter(|it| it.opens_shop)
            .map(|_| words.text("outcome-shop").to_owned());
        let parts: Vec<_> = line.into_iter().chain(answers).chain(shop).collect();
        if parts.is_empty() {
            words.text("outcome-talk-over").to_owned()
        } else {
            parts.join(" ")
        }
    }

    /// What a turn has brought about, beyond what the board now shows.
    pub(crate) fn word_fight(&self, words: Words) -> Vec<String> {
        let (Some(before), Some(labyrinth), Event::Steps(steps)) =
            (self.before.descent(), self.before.labyrinth(), &self.event)
        else {
            return Vec::new();
        };
        let (mut descent, mut parts) = (before.clone(), Vec::new());
        // A descent keeps only the incidents of its last second.
        for step in (0..steps.count).take_while(|_| labyrinth.gear.slots > 0) {
            descent.take_step(labyrinth, steps.moves.at(step));
            parts.extend(
                descent
                    .incidents
                    .iter()
                    .filter(|it| it.step == descent.step)
                    .filter_map(|it| {
                        Some(match it.kind {
                            IncidentKind::Hit {
                                damage,
                                side: Side::Heroes,
                                ..
                            } => say!(words, "outcome-hero-hit", damage),
                            IncidentKind::Hit {
                                damage,
                                is_critical: true,
                                ..
                            } => say!(words, "outcome-critical", damage),
                            IncidentKind::Hit { damage, .. } => say!(words, "outcome-hit", damage),
                            IncidentKind::Miss => words.text("outcome-miss").to_owned(),
                            IncidentKind::Beaten => words.text("outcome-beaten").to_owned(),
                            IncidentKind::NoRoom => words.text("outcome-no-room").to_owned(),
                            _ => return None,
                        })
                    }),
            );
        }
        parts.dedup();
        parts.extend(
            self.list(&descent.satchel.beyond(&before.satchel), words)
                .map(|what| say!(words, "outcome-got", what)),
        );
        parts
    }
}
