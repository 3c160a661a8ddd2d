//! Plays steps as the runner would have: each as long after it becomes possible as it really was.

use super::super::course::{Decision, pass_to, perform};
use super::super::run::Run;
use crate::game::{Buy, Event, Quantity, Restart, State};
use crate::pack::Item;
use crate::strategy::until_possible;
use crate::units::{Amount, Millis};

/// A step of a descent takes about this much work.
const WORK_OF_A_STEP_BELOW: u64 = 100;

#[derive(Clone, Debug)]
pub(super) struct Step<'a> {
    /// Without one, the step only takes its time.
    pub(super) event: Option<Event>,
    pub(super) timing: Timing,
    /// The free actions that were used while waiting, and the game time at which that wait began.
    pub(super) clicks: (&'a [Decision], Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    /// So long after it becomes possible.
    Slack(Millis),
    /// So long after the step before. This is for whatever has no price to wait for.
    Gap(Millis),
}

#[derive(Clone)]
pub(super) struct Player<'a> {
    run: &'a Run,
    pub(super) state: State,
    /// The game time after which nothing more is played.
    deadline: Millis,
    pub(super) work: u64,
}

/// What an event pays for.
pub(super) fn purchase(event: &Event, state: &State) -> Option<(Item, Amount)> {
    let (id, count) = match event {
        Event::Buy(it) => (&it.id, it.total()),
        Event::Use(it) => (&it.id, Amount::ONE),
        Event::Restart(Restart { id }) => (id, Amount::ONE),
        _ => return None,
    };
    Some((state.pack().item(id)?, count))
}

impl<'a> Player<'a> {
    pub(super) fn new(run: &'a Run) -> Self {
        // Whatever time passed before the clock started was no part of any wait.
        let mut state = run.start.clone();
        pass_to(&mut state, run.origin);
        Self {
            run,
            state,
            deadline: Millis::new(u64::MAX),
            work: 0,
        }
    }

    pub(super) fn give_up_at(&mut self, time: Millis) {
        self.deadline = time;
    }

    fn result(&self) -> Option<Millis> {
        self.run.span.result(&self.run.start, &self.state)
    }

    /// The run's clock after the steps or, `to_the_finish`, there. `None` if that is past the deadline.
    pub(super) fn play<'s>(
        &mut self,
        steps: impl Iterator<Item = &'s Step<'s>>,
        to_the_finish: bool,
    ) -> Option<Millis> {
        for step in steps {
            if self.result().is_some() || self.take(step).is_none() {
                return self.result();
            }
        }
        if to_the_finish {
            self.pass_to(self.deadline);
            return self.result();
        }
        self.result().or(Some(self.run.span.clock(&self.state)))
    }

    pub(super) fn take(&mut self, step: &Step<'_>) -> Option<()> {
        let began = self.state.time();
        let (due, clicked) = match step.timing {
            Timing::Gap(gap) => (began + gap, 0),
            Timing::Slack(slack) => self
                .wait_for(step)
                .map(|clicked| (self.state.time() + slack, clicked))?,
        };
        let (clicks, since) = step.clicks;
        for click in &clicks[clicked..] {
            match began + (click.time - since) {
                time if time <= due => self.click(click, time),
                _ => break,
            }
        }
        self.pass_to(due);
        let Some(event) = step.event.as_ref().filter(|_| due <= self.deadline) else {
            return (due <= self.deadline).then_some(());
        };
        // What was possible may have stopped being so. Whatever has no price is then left out.
        if !self.perform(event)
            && purchase(event, &self.state).is_some()
            && !self.is_needless(event)
        {
            self.wait_until_possible(event, self.deadline)
                .then_some(())?;
            self.perform(event).then_some(())?;
        }
        Some(())
    }

    /// Waits and clicks until the step is possible. Returns how many of its clicks that took.
    pub(super) fn wait_for(&mut self, step: &Step<'_>) -> Option<usize> {
        let (began, (clicks, since), event) =
            (self.state.time(), step.clicks, step.event.as_ref()?);
        for (clicked, click) in clicks.iter().enumerate() {
            let time = began + (click.time - since);
            if self.wait_until_possible(event, time.min(self.deadline)) {
                return Some(clicked);
            } else if time > self.deadline {
                return None;
            }
            self.click(click, time);
        }
        self.wait_until_possible(event, self.deadline)
            .then_some(clicks.len())
    }

    fn wait_until_possible(&mut self, event: &Event, latest: Millis) -> bool {
        let Some((item, count)) = purchase(event, &self.state).filter(|_| !self.is_needless(event))
        else {
            return true;
        };
        loop {
            let world = self.state.world();
            self.work += world.step_cost();
            let count = self.that_fit(item, count);
            let wait = until_possible(world, item, Quantity::Large(count));
            if wait == Some(Millis::ZERO) {
                return true;
            }
            let look = wait.into_iter().chain(world.next_boundary()).min();
            let next = look.map(|it| self.state.time() + it.round_up_to(world.pack().tick));
            let is_last = next.is_none_or(|it| it > latest);
            self.pass_to(next.unwrap_or(latest).min(latest));
            if is_last {
                return false;
            }
        }
    }

    /// An alternative that bought more may have left no room for a later purchase.
    fn that_fit(&self, item: Item, count: Amount) -> Amount {
        match item {
            Item::Factory(factory) => count.min(self.state.world().room(factory)).max(Amount::ONE),
            _ => count,
        }
    }

    fn is_needless(&self, event: &Event) -> bool {
        matches!(purchase(event, &self.state), Some((Item::Factory(it), _)) if self.state.world().room(it).is_zero())
    }

    fn click(&mut self, click: &Decision, time: Millis) {
        self.pass_to(time);
        self.perform(&click.event);
    }

    fn perform(&mut self, event: &Event) -> bool {
        let below = match event {
            Event::Steps(steps) => steps.count,
            Event::Send(errand) => errand.steps(),
            _ => 0,
        };
        self.work += 2 * self.state.world().step_cost() + below * WORK_OF_A_STEP_BELOW;
        match (event, purchase(event, &self.state)) {
            (Event::Buy(it), Some((item, count))) => {
                let fitted = Event::Buy(Buy::new(&it.id, self.that_fit(item, count)));
                perform(&mut self.state, &fitted).is_ok()
            }
            _ => perform(&mut self.state, event).is_ok(),
        }
    }

    fn pass_to(&mut self, time: Millis) {
        let world = self.state.world();
        self.work += world.step_cost() * (1 + world.boundaries_within(time - self.state.time()));
        pass_to(&mut self.state, time);
    }
}
