//! Sending a homunculus. It is played out once to find its inputs, and then applied as any log's would be.

use super::DescentRefusal::*;
use super::apply::{check_cleared, run};
use super::{Errand, MOST_SENT, MindChoice};
use crate::game::{Refusal, State};
use crate::labyrinth::{Descent, Labyrinth, Leg, Pilot, STEP, Side};
use crate::pack::Automation;
use crate::spell::Origin;
use crate::town::Satchel;

impl State {
    fn check_errand(&self, count: u64) -> Result<&Labyrinth, Refusal> {
        let labyrinth = self.open_labyrinth()?;
        self.check_above()?;
        if !self.bots().is_on_trial() {
            self.world().check_earned(Automation::Homunculus)?;
        }
        let room = MOST_SENT.saturating_sub(self.world().records().away.len() as u64);
        (1..=room)
            .contains(&count)
            .then_some(labyrinth)
            .ok_or(Busy(room).into())
    }

    /// A homunculus has a sack as large as the satchel. All that it has not been able to hand over is still in it.
    pub(super) fn sack(&self) -> Satchel {
        let (mut sack, away) = (Satchel::default(), self.world().records().away);
        let held = self
            .world()
            .belongings()
            .waiting
            .iter()
            .chain(away.iter().flat_map(|(_, it)| &it.loot));
        held.for_each(|it| _ = sack.stow(it.clone(), &self.pack().gear));
        sack
    }

    /// Has `play` make each of so many descents, one after the other.
    fn make_errands(
        &self,
        count: u64,
        mut play: impl FnMut(usize, &mut Descent) -> Result<(), Refusal>,
    ) -> Result<Vec<Descent>, Refusal> {
        let mut descents = Vec::<Descent>::new();
        for skipped in 0..count {
            let mut descent = self.next_descent(skipped, Side::Heroes, None)?;
            (descent.satchel, descent.next_scroll) = descents.last().map_or_else(
                || (self.sack(), Origin::of(self.last_event().next())),
                |it| (it.satchel.clone(), it.next_scroll),
            );
            // Luck is for the player's own minutes.
            (descent.outfit.satchel, descent.outfit.luck) = (descent.satchel.clone(), 100);
            play(skipped as usize, &mut descent)?;
            descents.push(descent);
        }
        Ok(descents)
    }

    /// It goes deeper for as long as it has a life to spare, or has lost none.
    pub(super) fn errand(&self, choice: &MindChoice, count: u64) -> Result<Errand, Refusal> {
        let labyrinth = self.check_errand(count)?;
        let (mind, mut descents) = (choice.find(labyrinth)?, Vec::new());
        self.make_errands(count, |_, descent| {
            descents.push(
                Pilot::new(&mind, labyrinth, descent)
                    .play(descent, |it| it.lives >= it.outfit.lives.min(2)),
            );
            Ok(())
        })?;
        Ok(Errand {
            descents,
            mind: mind.name.clone(),
        })
    }

    pub(in crate::game) fn send(&mut self, errand: &Errand) -> Result<(), Refusal> {
        let labyrinth = self.check_errand(errand.descents.len() as u64)?;
        let descents = self.make_errands(errand.descents.len() as u64, |position, descent| {
            let trip = Some(&errand.descents[position])
                .filter(|it| (1..=Pilot::DEEPEST).contains(&it.len()))
                .ok_or(BadSteps)?;
            for (floor, Leg { moves, steps }) in trip.iter().enumerate() {
                if floor > 0 {
                    check_cleared(descent)?;
                    descent.go_deeper(labyrinth, None);
                }
                run(descent, labyrinth, moves, *steps)?;
            }
            // What is in its sack is not its own to use up.
            descent
                .outfit
                .satchel
                .beyond(&descent.satchel)
                .is_empty()
                .then_some(())
                .ok_or(BadSteps.into())
        })?;
        let haul = |it: &Descent| {
            it.haul(labyrinth)
                .of_homunculus(it.satchel.beyond(&it.outfit.satchel), labyrinth)
        };
        for (haul, time) in descents
            .iter()
            .map(|it| (haul(it), STEP.times(it.step)))
            .collect::<Vec<_>>()
        {
            self.world.bring_home(haul, Some(time));
        }

        Ok(())
    }
}
