//! A conversation: where it stands, and what an answer does.

use serde::{Deserialize, Serialize};

use super::TownCommand;
use crate::game::{Refusal, State};
use crate::pack::{FolkIx, Id, Pack};
use crate::town::TownRefusal::*;
use crate::town::{Answer, Belongings, Deal, Folk, Line, Lot, Named, Thing};

/// The latest conversation. Nobody has to end one: the next `talk` starts anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    folk: FolkIx,
    /// `None` once an answer has ended it.
    line: Option<usize>,
    pub opens_shop: bool,
}

impl Talk {
    /// Whether its indices are in range, whoever wrote the snapshot.
    pub(in crate::game) fn fits(self, pack: &Pack) -> bool {
        let folk = pack.town.as_ref().and_then(|it| it.folk.get(self.folk));
        folk.is_some_and(|folk| self.line.is_none_or(|it| it < folk.lines.len()))
    }
}

#[doc(hidden)]
impl State {
    pub fn talk(&self) -> Option<Talk> {
        self.talk
    }

    /// Who is speaking, and what they have just said.
    pub fn speech(&self) -> Option<(&Folk, &Line)> {
        let talk = self.talk?;
        let folk =
            Some(&self.town()?.folk[talk.folk]).filter(|it| self.world().shows(&it.label))?;
        Some((folk, &folk.lines[talk.line?]))
    }

    /// Those that can be given now, in the order in which `say` counts them.
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        let all = self
            .speech()
            .into_iter()
            .flat_map(|(_, line)| &line.answers);
        all.filter(|it| it.when.as_ref().is_none_or(|it| self.world().meets(it)))
    }
}

impl State {
    pub(super) fn answer(&self, number: u64) -> Result<&Answer, Refusal> {
        self.open_town()?;
        let found = (1..).zip(self.answers()).find(|(it, _)| *it == number);
        found
            .map(|(_, it)| it)
            .ok_or_else(|| match self.answers().count() {
                0 => NoTalk.into(),
                count => NoAnswer(count).into(),
            })
    }

    pub(in crate::game) fn converse(&mut self, command: &TownCommand) -> Result<(), Refusal> {
        self.check_in_town()?;
        self.talk = Some(match command {
            TownCommand::Talk(id) => self.opening(id)?,
            TownCommand::Say(number) if !self.answer(*number)?.changes_anything() => {
                self.after_answer(self.answer(*number)?, true)?
            }
            _ => return Err(WrongKind.into()),
        });
        Ok(())
    }

    fn opening(&self, id: &Id) -> Result<Talk, Refusal> {
        let (all, world) = (&self.open_town()?.folk, self.world());
        let present = || {
            all.iter()
                .filter(|it| world.shows(&it.label))
                .map(|it| it.label.id.clone())
                .collect()
        };
        let folk = all
            .position(|it| it.label.id == *id)
            .ok_or_else(|| Unknown(Named::Folk, id.clone(), present()))?;
        self.check_shown(&all[folk].label)?;
        let line = all[folk]
            .lines
            .iter()
            .position(|it| it.opens_when.as_ref().is_some_and(|it| world.meets(it)));
        Ok(Talk {
            folk,
            line: line.or(Some(0)),
            opens_shop: false,
        })
    }

    fn after_answer(&self, answer: &Answer, has_passed: bool) -> Result<Talk, Refusal> {
        Ok(Talk {
            line: if has_passed {
                answer.go_to
            } else {
                answer.or_else
            },
            opens_shop: has_passed && answer.opens_shop,
            ..self.talk.ok_or(NoTalk)?
        })
    }

    /// Room for the gifts is needed even if the chance fails, or a refusal would give the draw away.
    pub(super) fn carry_out(
        &self,
        number: u64,
        after: &mut Belongings,
        deal: &mut Deal,
    ) -> Result<Talk, Refusal> {
        let (world, answer) = (
            self.world(),
            Some(self.answer(number)?)
                .filter(|it| it.changes_anything())
                .ok_or(WrongKind)?,
        );
        for (id, count) in &answer.take.items {
            let thing = Thing::Item(id.clone());
            let held = after.satchel.count(&thing);
            if after.satchel.remove(&thing.times(*count)) > 0 {
                return Err(Lacks {
                    name: self.pack().gear.name(&thing).to_owned(),
                    needed: (*count).into(),
                    held: held.into(),
                }
                .into());
            }
        }
        deal.pays = world.amounts(&answer.take.resources);
        let gifts = world.amounts(&answer.give.resources);
        self.check_stores(&gifts, &deal.pays)?;
        let (folk, line) = self.speech().ok_or(NoTalk)?;
        let giver = format!(
            "{} {} {}",
            folk.label.id,
            line.id,
            line.answers
                .iter()
                .position(|it| std::ptr::eq(it, answer))
                .unwrap_or(0)
        );
        let has_passed = answer.chance.is_none_or(|it| {
            after
                .dice(format!("answer {giver}"), self.seed())
                .passes(it)
        });

        let mut lucky = after.clone();
        for (id, count) in &answer.give.items {
            self.hand_over(&Lot::Item(id.clone()), 0, *count, &giver, &mut lucky)?;
        }
        if let Some((recipe, level)) = &answer.give.scroll {
            self.hand_over(
                &Lot::Scroll(recipe.clone()),
                world.value(*level).units(),
                1,
                &giver,
                &mut lucky,
            )?;
        }
        for (flag, term) in &answer.set {
            lucky.flags.insert(
                self.open_town()?.flags[*flag].id.clone(),
                world.value(*term).units(),
            );
        }
        if has_passed {
            (*after, deal.earns) = (lucky, gifts);
        }
        self.after_answer(answer, has_passed)
    }
}
