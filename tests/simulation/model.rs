//! The game of [`PACK`] as plainly as it can be written: whole numbers, one tick at a time, and undo
//! by playing everything again. It shares no code with the real one.

use std::collections::VecDeque;

pub(crate) const PACK: &str = r#"
format = 1
name = "Model"
tick = "1s"
resource.ore = { limit = 5000 }
action.dig = { gives.ore = 7 }
factory.mole = { cost.ore = 10, production.ore = 1 }
factory.fly = { cost.ore = 5, production.ore = 2, decay.every = "20s" }
upgrade.tea = { cost.ore = 20, type = "production-multiply", amount = 2, duration = "30s" }
upgrade.end = { cost.ore = 1500, type = "restart", amount = 1 }
"#;

pub(crate) const STRATEGY: &str = r#"
format = 1
every = "5s"
state.main = [{ do = "buy tea" }, { when.fewer-than.factory.mole = 8, do = "buy mole" }]
"#;

const TICK_MS: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UndoEntry {
    Dig,
    Moles(u64),
    Flies(u64),
    Tea,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    Do(UndoEntry),
    Queue(UndoEntry),
    Undo,
    Redo,
    Autopilot(bool),
    Resume,
    Speed(u64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct World {
    pub(crate) ore: u64,
    pub(crate) moles: u64,
    pub(crate) flies: u64,
    pub(crate) restarts: u64,
    pub(crate) tea_left: u64,
    flies_age: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Model {
    pub(crate) world: World,
    pub(crate) seconds: u64,
    pub(crate) is_stopped: bool,
    pub(crate) queue: VecDeque<UndoEntry>,
    credited_ms: i64,
    standing: Vec<(u64, UndoEntry)>,
    undone: Vec<(u64, UndoEntry)>,
    has_autopilot: bool,
    bots_are_paused: bool,
}

impl World {
    fn tick(&mut self) {
        let tea = if self.tea_left > 0 { 2 } else { 1 };
        self.ore = (self.ore + (self.moles + 2 * self.flies) * tea * (1 + self.restarts)).min(5000);
        self.tea_left = self.tea_left.saturating_sub(1);
        if self.flies > 0 {
            self.flies_age = (self.flies_age + 1) % 20;
            self.flies -= u64::from(self.flies_age == 0);
        }
    }

    fn perform(&mut self, entry: UndoEntry) -> bool {
        let price = match entry {
            UndoEntry::Dig => 0,
            UndoEntry::Moles(count) => 10 * count,
            UndoEntry::Flies(count) => 5 * count,
            UndoEntry::Tea if self.tea_left > 0 => return false,
            UndoEntry::Tea => 20,
            UndoEntry::End => 1500,
        };
        let Some(left) = self.ore.checked_sub(price) else {
            return false;
        };
        self.ore = left;
        match entry {
            UndoEntry::Dig => self.ore = (self.ore + 7).min(5000),
            UndoEntry::Moles(count) => self.moles += count,
            UndoEntry::Flies(count) => self.flies += count,
            UndoEntry::Tea => self.tea_left = 30,
            UndoEntry::End => {
                *self = Self {
                    restarts: self.restarts + 1,
                    ..Self::default()
                }
            }
        }
        true
    }
}

impl Model {
    pub(crate) fn new(now_ms: i64) -> Self {
        Self {
            credited_ms: now_ms,
            ..Self::default()
        }
    }

    /// Credits time up to the clock, once, or follows a clock that has gone back.
    pub(crate) fn look_at_the_clock(&mut self, now_ms: i64) {
        if self.credited_ms - now_ms > 1000 {
            self.credited_ms = now_ms;
        }
        while self.credited_ms + TICK_MS <= now_ms {
            self.credited_ms += TICK_MS;
            if !self.is_stopped {
                self.seconds += 1;
                self.world.tick();
                self.let_bots_act();
            }
        }
    }

    /// Returns whether the rules allow it.
    pub(crate) fn obey(&mut self, order: Order) -> bool {
        match order {
            Order::Do(entry) => return self.perform(entry),
            Order::Queue(entry) => self.queue.push_back(entry),
            Order::Undo => {
                let Some(last) = self.standing.pop() else {
                    return false;
                };
                self.undone.push(last);
                self.bots_are_paused = self.bots_have_work();
                self.replay();
            }
            Order::Redo => {
                let Some(last) = self.undone.pop() else {
                    return false;
                };
                self.standing.push(last);
                self.replay();
            }
            Order::Autopilot(is_on) => {
                self.has_autopilot = is_on;
                self.bots_are_paused &= !is_on && self.bots_have_work();
            }
            Order::Resume if !self.bots_have_work() => return false,
            Order::Resume => self.bots_are_paused = false,
            Order::Speed(speed) => self.is_stopped = speed == 0,
        }
        true
    }

    fn bots_have_work(&self) -> bool {
        self.has_autopilot || !self.queue.is_empty()
    }

    fn let_bots_act(&mut self) {
        match self.queue.front().copied() {
            _ if self.bots_are_paused => {}
            Some(first) => _ = self.perform(first).then(|| self.queue.pop_front()),
            None if self.has_autopilot && self.seconds.is_multiple_of(5) => {
                let _ = self.perform(UndoEntry::Tea)
                    || (self.world.moles < 8 && self.perform(UndoEntry::Moles(1)));
            }
            None => {}
        }
    }

    fn perform(&mut self, entry: UndoEntry) -> bool {
        let is_done = self.world.perform(entry);
        if is_done {
            self.standing.push((self.seconds, entry));
            self.undone.clear();
        }
        is_done
    }

    fn replay(&mut self) {
        let (mut world, mut seconds) = (World::default(), 0);
        for (time, entry) in &self.standing {
            (seconds..*time).for_each(|_| world.tick());
            assert!(
                world.perform(*entry),
                "what stands was legal when it was done"
            );
            seconds = *time;
        }
        (seconds..self.seconds).for_each(|_| world.tick());
        self.world = world;
    }
}
