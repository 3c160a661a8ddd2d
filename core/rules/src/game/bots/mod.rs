//! The state of the queue and the autopilot. Undo does not affect it, and the code that runs them is in
//! `strategy`.

pub(super) mod event;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::event::{Buy, Event, Restart, is_default};
use super::refusal::Refusal;
use super::{Actor, Queued};
use crate::game::World;
use crate::pack::{Automation, Item};
use crate::units::{Amount, Millis, Seq};
use event::{Autopilot, Keep, Pause};

pub(crate) const LONGEST_QUEUE: usize = 100;
/// The size limit for a strategy's text and for a plan, since every snapshot stores both.
pub const LARGEST_STRATEGY: usize = 64 << 10;
/// The autopilot pauses after this many moves without the player. That limits the work of catching up
/// after an absence.
pub const MOST_UNATTENDED_MOVES: u64 = 50_000;
/// Each planned step counts as this many moves, because planning takes about that long.
const MOVES_PER_PLANNED_STEP: u64 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bots {
    /// Each purchase with the event that queued it.
    pub queue: Vec<(Seq, Buy)>,
    pub autopilot: Option<AutopilotState>,
    pub(crate) pause: Option<Pause>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) orders: Vec<Keep>,
    /// How many commands standing orders and the clicker have given since the player last gave one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) side_moves: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AutopilotState {
    pub(crate) orders: Autopilot,
    pub(crate) memo: Option<Arc<str>>,
    /// How many commands it has given since the memo.
    pub moves: u64,
    /// The game time at which it last gave a command, or was started or resumed.
    pub(crate) busy_at: Millis,
    pub unattended: Unattended,
    /// The game time up to which its clicks have been used up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) clicked_at: Millis,
}

/// What the autopilot has done since the player last gave a command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unattended {
    /// Everything that the autopilot does after one tick counts as one move.
    pub moves: u64,
    last_move: Option<Millis>,
    pub(crate) has_planned: bool,
}

impl AutopilotState {
    fn note(&mut self, event: &Event, actor: Actor, time: Millis) {
        match event {
            Event::Memo(memo) => (self.memo, self.moves) = (Some(memo.state.clone()), 0),
            Event::Resume => self.busy_at = time,
            _ if actor == Actor::Autopilot
                && (event.is_command() || matches!(event, Event::Talk(_))) =>
            {
                (self.busy_at, self.moves) = (time, self.moves.saturating_add(1));
            }
            _ => {}
        }

        if self.orders.clicks > 0 && actor.is_bot() && matches!(event, Event::Use(_)) {
            self.clicked_at = time;
        }
        let unattended = &mut self.unattended;
        if actor == Actor::Autopilot {
            let is_new = unattended.last_move.replace(time) != Some(time);
            let moves = match event {
                Event::Memo(plan) if self.orders.rules.is_none() => {
                    unattended.has_planned = true;
                    MOVES_PER_PLANNED_STEP * plan.state.split(',').count() as u64
                }
                _ => is_new.into(),
            };
            unattended.moves = unattended.moves.saturating_add(moves);
        } else if !actor.is_bot() && event.is_asked_for() {
            *unattended = Unattended::default();
        }
    }
}

impl Bots {
    pub(crate) fn have_work(&self) -> bool {
        !self.queue.is_empty() || self.autopilot.is_some() || !self.orders.is_empty()
    }

    /// Whether the autopilot stands in for the player, as in a simulation.
    pub(crate) fn is_on_trial(&self) -> bool {
        self.autopilot.as_ref().is_some_and(|it| it.orders.trial)
    }

    /// The bot that may act now. The queue goes first, or the autopilot would spend what the queue is
    /// saving.
    pub fn active(&self) -> Option<Actor> {
        let actor = match (self.queue.is_empty(), &self.autopilot) {
            (false, _) => Actor::Queue,
            (true, Some(_)) => Actor::Autopilot,
            (true, None) => Actor::Orders,
        };
        (self.have_work() && self.pause.is_none()).then_some(actor)
    }

    /// Every bot that may act now, in the order in which they are asked.
    pub(crate) fn at_work(&self) -> impl Iterator<Item = Actor> + use<> {
        let clicks = self
            .autopilot
            .as_ref()
            .is_some_and(|it| it.orders.clicks > 0);
        let others = [
            (!self.orders.is_empty()).then_some(Actor::Orders),
            clicks.then_some(Actor::Clicker),
        ];
        let first = self.active();
        first.into_iter().chain(
            others
                .into_iter()
                .flatten()
                .filter(move |it| first.is_some_and(|first| first != *it)),
        )
    }

    pub(super) fn find(&self, entry: Queued) -> Result<(usize, Seq), Refusal> {
        let mut entries = self.queue.iter().map(|(seq, _)| *seq).enumerate();
        let found = entries.find(|(position, seq)| {
            entry == Queued::Event(*seq) || entry == Queued::Place(*position as u64 + 1)
        });
        found.ok_or(Refusal::NotQueued(self.queue.len()))
    }

    /// The bots' state after the event `seq`. Refuses an event that `actor` could not have caused.
    pub(super) fn after(
        &self,
        event: &Event,
        actor: Actor,
        seq: Seq,
        time: Millis,
        world: &World,
    ) -> Result<Self, Refusal> {
        if !self.allow(event, actor) {
            return Err(Refusal::WrongActor(actor));
        }
        if let Some(automation) = automation_for(event, actor) {
            world.check_earned(automation)?;
        }
        let mut bots = self.clone();
        bots.side_moves = match actor {
            Actor::Orders | Actor::Clicker => self.side_moves.saturating_add(1),
            _ if !actor.is_bot() && event.is_asked_for() => 0,
            _ => self.side_moves,
        };
        match event {
            Event::Keep(order) => bots.keep(order, world)?,
            Event::Enqueue(wish) => bots.enqueue(seq, wish, world)?,
            Event::Dequeue(it) => _ = bots.queue.remove(self.find(Queued::Event(it.target))?.0),
            Event::Reorder(it) => {
                let (to, _) = self.find(Queued::Place(it.place))?;
                let entry = bots.queue.remove(self.find(Queued::Event(it.target))?.0);
                bots.queue.insert(to, entry);
            }
            Event::Autopilot(orders) => bots.set_autopilot(orders, time)?,
            Event::Pause(_) | Event::Resume if !self.have_work() => return Err(Refusal::NoBots),
            Event::Pause(pause) => bots.pause = Some(pause.clone()),
            Event::Resume => bots.pause = None,
            Event::Undo(_) => bots.pause = Some(Pause::default()),
            _ if actor == Actor::Queue => _ = bots.queue.remove(0),
            _ => {}
        }

        if let Some(autopilot) = &mut bots.autopilot {
            autopilot.note(event, actor, time);
        }
        bots.pause = bots.pause.clone().filter(|_| bots.have_work());
        Ok(bots)
    }

    fn allow(&self, event: &Event, actor: Actor) -> bool {
        let is_first = |id, count| {
            self.queue
                .first()
                .is_some_and(|(_, wish)| (&wish.id, wish.total()) == (id, count))
        };
        match (actor, event) {
            (Actor::Player, Event::Memo(_)) => false,
            (Actor::Player, Event::Pause(pause)) => pause.reason.is_none(),
            (Actor::Player, _)
            | (
                Actor::Adviser,
                Event::Use(_)
                | Event::Buy(_)
                | Event::Sell(_)
                | Event::Restart(_)
                | Event::Challenge(_),
            ) => true,
            _ if self.active().is_none() => false,
            (Actor::Orders, Event::Buy(it)) => self.orders.iter().any(|order| order.id == it.id),
            (Actor::Clicker, Event::Use(_)) => self
                .autopilot
                .as_ref()
                .is_some_and(|it| it.orders.clicks > 0),
            (Actor::Orders | Actor::Clicker, Event::Pause(pause)) => pause.is_unattended(),
            _ if self.active() != Some(actor) => false,
            (Actor::Queue, Event::Buy(it)) => is_first(&it.id, it.total()),
            (Actor::Queue, Event::Restart(Restart { id })) => is_first(id, Amount::ONE),
            (Actor::Queue, Event::Dequeue(_))
            | (Actor::Autopilot, Event::Use(_) | Event::Buy(_) | Event::Sell(_)) => true,
            (Actor::Autopilot, Event::Restart(_) | Event::Challenge(_)) => {
                self.autopilot.as_ref().is_some_and(|it| it.orders.restarts)
            }
            (Actor::Autopilot, Event::Send(_) | Event::Talk(_)) => self.is_on_trial(),
            (Actor::Autopilot, Event::Town(it)) => self.is_on_trial() && !it.command.is_grant(),
            (Actor::Autopilot, Event::Memo(memo)) => memo.state.len() <= LARGEST_STRATEGY,
            (Actor::Autopilot, Event::Pause(pause)) => pause
                .reason
                .as_ref()
                .is_none_or(|it| it.len() <= LARGEST_STRATEGY),
            _ => false,
        }
    }

    fn enqueue(&mut self, seq: Seq, wish: &Buy, world: &World) -> Result<(), Refusal> {
        let name = || world.pack().name_of(&wish.id).to_owned();
        // A hidden item may be queued, since an earlier purchase in the queue can reveal it.
        let item = world.known(&wish.id, false)?;
        let is_lasting = match item {
            Item::Upgrade(upgrade) => world.pack().upgrades[upgrade].duration.is_none(),
            _ => false,
        };
        match world.purchase_of(item, wish.checked_total()?) {
            // An owned temporary upgrade may be queued, to be bought again when it expires.
            Err(Refusal::AlreadyOwned(_)) if !is_lasting && wish.count == 1 => {}
            on_sale => _ = on_sale?,
        }
        if is_lasting && self.queue.iter().any(|(_, queued)| queued.id == wish.id) {
            return Err(Refusal::AlreadyQueued(name()));
        } else if self.queue.len() >= LONGEST_QUEUE {
            return Err(Refusal::QueueFull);
        }
        self.queue.push((seq, wish.clone()));
        Ok(())
    }

    fn keep(&mut self, order: &Keep, world: &World) -> Result<(), Refusal> {
        let (name, earlier) = (
            world.pack().name_of(&order.id).to_owned(),
            self.orders.iter().position(|it| it.id == order.id),
        );
        if order.count == 0 {
            self.orders.remove(earlier.ok_or(Refusal::NoOrder(name))?);
            return Ok(());
        }
        match (world.known(&order.id, false)?, earlier) {
            (Item::Factory(it), _) if !world.pack().factories[it].is_for_sale => {
                return Err(Refusal::NotForSale(name));
            }
            (item, _) if matches!(item, Item::Action(_)) || world.pack().resets(item).is_some() => {
                return Err(Refusal::NoOrder(name));
            }
            (Item::Upgrade(_), _) if order.count > 1 => return Err(Refusal::OnlyOne(name)),
            (_, Some(position)) => self.orders[position] = order.clone(),
            _ if self.orders.len() >= LONGEST_QUEUE => return Err(Refusal::QueueFull),
            _ => self.orders.push(order.clone()),
        }
        Ok(())
    }

    fn set_autopilot(&mut self, orders: &Autopilot, time: Millis) -> Result<(), Refusal> {
        let texts = orders.rules.iter().chain(&orders.strategy);
        if texts.into_iter().any(|text| text.len() > LARGEST_STRATEGY) {
            return Err(Refusal::BadStrategy(format!(
                "a strategy has at most {} KiB",
                LARGEST_STRATEGY / 1024
            )));
        }
        self.autopilot = orders.strategy.as_ref().map(|_| AutopilotState {
            orders: orders.clone(),
            memo: None,
            moves: 0,
            busy_at: time,
            clicked_at: if orders.clicks > 0 {
                time
            } else {
                Millis::ZERO
            },
            unattended: Unattended::default(),
        });
        self.pause
            .take_if(|pause| self.autopilot.is_some() || pause.reason.is_some());
        Ok(())
    }
}

/// The kind of help that has to be earned for an event.
fn automation_for(event: &Event, actor: Actor) -> Option<Automation> {
    match event {
        _ if actor == Actor::Adviser => Some(Automation::Adviser),
        Event::Enqueue(_) => Some(Automation::Queue),
        Event::Keep(order) if order.count > 0 => Some(Automation::Orders),
        Event::Autopilot(orders) if orders.strategy.is_some() && !orders.trial => {
            Some(Automation::Autopilot)
        }
        _ => None,
    }
}
