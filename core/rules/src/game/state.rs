//! The state of a game: a fold over its events, and nothing else.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Actor;
use super::bots::Bots;
use super::bots::event::{Autopilot, Keep, Pause};
use super::descent::Underway;
use super::event::{Away, Buy, Challenge, Event, Grant, Restart, Use};
use crate::game::World;
use crate::pack::{Color, Id, Pack, ResourceIx};
use crate::units::{Amount, Millis, Seq};

/// A game at one moment. Only [`State::apply`] changes it.
///
/// Undo needs two pointers and no stacks, because the earlier state that an undo restores holds the
/// previous pointers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) world: World,
    /// The event that holds the text of the world's pack.
    pub(super) pack_event: Seq,
    pub(super) record: Record,
    pub(super) bots: Bots,
    pub(super) underway: Option<Arc<Underway>>,
    pub(super) talk: Option<super::Talk>,
    pub(super) league: Option<Arc<super::Membership>>,
    /// The latest command that has not been undone.
    pub(super) undoable: Option<UndoEntry>,
    /// The latest undo that has not been redone, and the command that it took back.
    pub(super) redoable: Option<(Seq, UndoEntry)>,
}

/// The part of the state that undo does not affect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) last_event: Seq,
    pub(super) time: Millis,
    pub(super) late_ticks: u64,
    pub(super) speed: u64,
    pub(super) seed: u32,
}

/// A command that undo can take back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoEntry {
    pub seq: Seq,
    pub time: Millis,
    pub command: GivenCommand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GivenCommand {
    Use(Use),
    Buy(Buy),
    Restart(Restart),
    Grant(Grant),
    Repack,
    Sell(Buy),
    Challenge(Challenge),
    Surface,
    Send,
    /// With what it was about.
    Town(super::TownCommand, Option<crate::town::Stack>),
}

impl GivenCommand {
    /// What was used or bought, and how many.
    pub fn item(&self) -> Option<(&Id, Amount)> {
        match self {
            Self::Use(Use { id, count }) => Some((id, (*count).into())),
            Self::Buy(it) | Self::Sell(it) => Some((&it.id, it.total())),
            Self::Restart(Restart { id }) => Some((id, Amount::ONE)),
            Self::Grant(_)
            | Self::Repack
            | Self::Challenge(_)
            | Self::Surface
            | Self::Send
            | Self::Town(..) => None,
        }
    }
}

/// One resource in a [`State`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ResourceState<'a> {
    /// Its id in the pack.
    pub id: &'a Id,
    /// Its name in the pack.
    pub name: &'a str,
    /// Its colour in the pack.
    pub color: Option<Color>,
    /// How much is held.
    pub amount: Amount,
    /// The net gain each second. It is negative for a store that converters are emptying.
    pub rate: Amount,
    /// How much did not fit under the cap, over all lives.
    pub lost: Amount,
}

/// One kind of factory in a [`State`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FactoryState<'a> {
    /// Its id in the pack.
    pub id: &'a Id,
    /// Its name in the pack.
    pub name: &'a str,
    /// Its colour in the pack, or its tab's.
    pub color: Option<Color>,
    /// How many are owned.
    pub count: u64,
    /// The same exactly. Under rules 2 it can be fractional, or too large for `count`.
    pub owned: Amount,
}

impl State {
    /// The state after the event that creates a game.
    #[doc(hidden)]
    pub fn new(pack: Arc<Pack>, seed: u32) -> Self {
        let record = Record {
            last_event: Seq::FIRST,
            time: Millis::ZERO,
            late_ticks: 0,
            speed: 1,
            seed,
        };
        Self {
            world: World::new(pack, seed),
            pack_event: Seq::FIRST,
            record,
            bots: Bots::default(),
            underway: None,
            talk: None,
            league: None,
            undoable: None,
            redoable: None,
        }
    }

    /// The pack that is being played.
    pub fn pack(&self) -> &Pack {
        self.world().pack()
    }

    /// The number of the latest event, which is also how many there are.
    pub fn last_event(&self) -> Seq {
        self.record.last_event
    }

    /// Game time since the game was created.
    pub fn time(&self) -> Millis {
        self.record.time
    }

    /// What a tick's length is multiplied by. 0 is a pause.
    pub fn speed(&self) -> u64 {
        self.record.speed
    }

    /// How many lives have ended.
    pub fn restarts(&self) -> u64 {
        self.world().restarts()
    }

    /// How long this life has taken. It is timed from its first command, or from its start if it gained
    /// anything before that command.
    pub fn life_time(&self) -> Millis {
        self.world().life_time()
    }

    /// How long the last life took, if one has ended.
    pub fn last_life_time(&self) -> Option<Millis> {
        self.world().last_life_time()
    }

    /// Whether the pack's goal has been reached or, without one, a life has ended.
    pub fn has_won(&self) -> bool {
        self.world.wins() > 0
    }

    /// The lines of the story so far, each with its id, in the order in which they were told.
    pub fn journal(&self) -> impl Iterator<Item = (&Id, &str)> {
        self.world
            .journal()
            .iter()
            .map(|it| &self.pack().stories[*it])
            .map(|it| (&it.id, it.say.as_str()))
    }

    /// The challenge that is under way.
    pub fn challenge(&self) -> Option<&Id> {
        self.world
            .challenge()
            .map(|it| &self.pack().challenges[it].label.id)
    }

    /// The standing orders.
    pub fn orders(&self) -> impl Iterator<Item = &Keep> {
        self.bots.orders.iter()
    }

    /// Every resource, in the pack's order.
    pub fn resources(&self) -> impl Iterator<Item = ResourceState<'_>> {
        self.pack()
            .resources
            .keys()
            .map(|index| self.resource(index))
    }

    #[doc(hidden)]
    pub fn resource(&self, index: ResourceIx) -> ResourceState<'_> {
        let label = &self.pack().resources[index].label;
        ResourceState {
            id: &label.id,
            name: &label.name,
            color: label.color,
            amount: self.world().stock(index),
            rate: self.world().rate(index),
            lost: self.world().lost(index),
        }
    }

    /// Every factory, in the pack's order.
    pub fn factories(&self) -> impl Iterator<Item = FactoryState<'_>> {
        let factories = self.pack().factories.iter_enumerated();
        factories.map(|(index, factory)| FactoryState {
            id: &factory.label.id,
            name: &factory.label.name,
            color: self.pack().color_of(&factory.label),
            count: self.world().count(index).units(),
            owned: self.world().count(index),
        })
    }

    /// The upgrades that are owned, in the pack's order.
    pub fn upgrades(&self) -> impl Iterator<Item = &Id> {
        let upgrades = self.pack().upgrades.iter_enumerated();
        upgrades
            .filter(|(index, _)| self.world().owns(*index))
            .map(|(_, upgrade)| &upgrade.label.id)
    }

    /// The achievements that have been earned, in the pack's order.
    pub fn achievements(&self) -> impl Iterator<Item = &Id> {
        let all = self.pack().achievements.iter_enumerated();
        all.filter(|(index, _)| self.world().has_achieved(*index))
            .map(|(_, it)| &it.label.id)
    }

    /// The purchases in the queue, the next first.
    pub fn queue(&self) -> impl Iterator<Item = &Buy> {
        self.bots.queue.iter().map(|(_, wish)| wish)
    }

    /// The autopilot's settings, if it is on.
    pub fn autopilot(&self) -> Option<&Autopilot> {
        self.bots
            .autopilot
            .as_ref()
            .map(|autopilot| &autopilot.orders)
    }

    /// Why the queue and the autopilot are paused, if they are.
    pub fn pause(&self) -> Option<&Pause> {
        self.bots.pause.as_ref()
    }

    /// The luck points, if the pack uses the rest rule.
    pub fn luck(&self) -> Option<Amount> {
        self.world().luck().map(|luck| luck.points())
    }

    /// The state after `time` has passed with no command.
    #[doc(hidden)]
    pub fn after(&self, time: Millis) -> Self {
        let mut state = self.clone();
        // This fails only when a counter would overflow, and then the state stays as it is.
        let _ = state.apply(&Away::whole(time), Actor::Player, None);
        state
    }

    /// How many of the next `most` ticks it takes for something to hold that then keeps holding.
    #[doc(hidden)]
    pub fn ticks_until(&self, most: u64, holds: impl Fn(&Self) -> bool) -> Option<u64> {
        let holds_after =
            |ticks| holds(&self.after(self.pack().tick.times(self.speed()).times(ticks)));
        let (mut low, mut high) = (0, Some(most).filter(|it| holds_after(*it))?);
        while low < high {
            let middle = u64::midpoint(low, high);
            if holds_after(middle) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        Some(high)
    }

    /// The command that `latest` carried out, undid or redid, if any.
    #[doc(hidden)]
    pub fn command_of(&self, latest: &Event) -> Option<&GivenCommand> {
        let entry = if matches!(latest, Event::Undo(_)) {
            self.redoable()
        } else {
            self.undoable()
        };
        entry
            .filter(|_| latest.is_command())
            .map(|entry| &entry.command)
    }

    #[doc(hidden)]
    pub fn world(&self) -> &World {
        &self.world
    }

    #[doc(hidden)]
    pub fn shared_pack(&self) -> &Arc<Pack> {
        self.world().shared_pack()
    }

    #[doc(hidden)]
    pub fn bots(&self) -> &Bots {
        &self.bots
    }

    #[doc(hidden)]
    pub fn is_repacked(&self) -> bool {
        self.pack_event != Seq::FIRST
    }

    pub(crate) fn seed(&self) -> u32 {
        self.record.seed
    }

    #[doc(hidden)]
    pub fn late_ticks(&self) -> u64 {
        self.record.late_ticks
    }

    #[doc(hidden)]
    pub fn undoable(&self) -> Option<&UndoEntry> {
        self.undoable.as_ref()
    }

    #[doc(hidden)]
    pub fn redoable(&self) -> Option<&UndoEntry> {
        self.redoable.as_ref().map(|(_, entry)| entry)
    }
}
