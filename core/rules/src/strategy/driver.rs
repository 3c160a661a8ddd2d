//! Runs the bots over a range of ticks, skipping from one decision to the next.

use std::sync::Arc;

use super::{Move, Strategy, queue, stand_in, standing};
use crate::document::Report;
use crate::game::{Actor, Autopilot, Event, MOST_UNATTENDED_MOVES, Memo, Pause, State, Stop};
use crate::pack::Pack;
use crate::units::Millis;

/// A strategy that changes its state this often in one tick is stuck in a loop.
const MOST_MEMOS_IN_A_TICK: usize = 3;
/// Each planned step counts as this many looks. A look is one call to a strategy.
const LOOKS_PER_PLANNED_STEP: u64 = 20;

/// Runs the bots, and caches the autopilot's strategy. All its fields can be rebuilt from the state.
#[derive(Default)]
pub struct Driver {
    loaded: Option<(Autopilot, Arc<Pack>, Loaded)>,
    /// The latest move, with the state and tick length that it was made for. Plans are too slow to make
    /// twice.
    latest: Option<(State, Millis, Actor, Vec<Event>)>,
}

type Loaded = Result<Box<dyn Strategy>, Report>;

pub enum Search {
    /// A bot acts after this many ticks.
    Acts(u64, Actor, Vec<Event>),
    Quiet,
    /// The budget of looks ran out after this many ticks, in which no bot acted.
    Unfinished(u64),
}

enum Look {
    Acts(Actor, Vec<Event>),
    Waits(Option<Millis>),
}

impl Driver {
    /// Finds the first of `ticks` after which a bot acts. Ticks count from `state`, and each is `step`
    /// long.
    pub fn search(
        &mut self,
        state: &State,
        ticks: std::ops::RangeInclusive<u64>,
        step: Millis,
        looks: &mut u64,
    ) -> Search {
        if state.bots().active().is_none() || step == Millis::ZERO {
            return Search::Quiet;
        }
        // A look evaluates every purchase, and each costs more in a large pack, so the cost is
        // quadratic.
        let items = state.pack().items().count() as u64;
        let weight = 1 + items * items / 2000;
        let (mut tick, mut then) = (*ticks.start(), state.clone());
        while tick <= *ticks.end() {
            if *looks == 0 {
                return Search::Unfinished(tick - 1);
            }
            *looks = looks.saturating_sub(weight);
            let time = state.time() + step.times(tick);
            then = then.after(time - then.time());
            match self.look(&then, step, looks) {
                _ if then.time() < time => break,
                Look::Acts(actor, events) => return Search::Acts(tick, actor, events),
                Look::Waits(Some(until)) => {
                    tick = (until - state.time())
                        .round_up_to(step)
                        .count_of(step)
                        .max(tick + 1)
                }
                Look::Waits(None) => break,
            }
        }
        Search::Quiet
    }

    /// The first bot that has something to do takes the tick.
    fn look(&mut self, state: &State, step: Millis, looks: &mut u64) -> Look {
        if let Some((.., actor, events)) = self
            .latest
            .as_ref()
            .filter(|(then, length, ..)| (then, *length) == (state, step))
        {
            return Look::Acts(*actor, events.clone());
        }
        let mut soonest = None;
        for actor in state.bots().at_work() {
            match self.look_as(state, actor, step, looks) {
                Look::Waits(until) => soonest = soonest.into_iter().chain(until).min(),
                acts => return acts,
            }
        }
        Look::Waits(soonest)
    }

    fn look_as(&mut self, state: &State, actor: Actor, step: Millis, looks: &mut u64) -> Look {
        let (asked, mut events, mut remembering) = (state, Vec::new(), None::<State>);
        loop {
            let state = remembering.as_ref().unwrap_or(state);
            let stop = |reason: Stop| {
                Event::Pause(Pause {
                    reason: Some(reason.encode().into()),
                })
            };
            let last = match self.ask(state, actor, step) {
                Move::LookAt(time) if events.is_empty() => return Look::Waits(Some(time)),
                Move::Idle if events.is_empty() => return Look::Waits(None),
                Move::LookAt(_) | Move::Idle => None,
                Move::Give(command) => Some(
                    state
                        .decide(&command)
                        .unwrap_or_else(|_| stop(Stop::Refused)),
                ),
                Move::Stop(reason) => Some(stop(reason)),
                Move::Remember(_) if events.len() == MOST_MEMOS_IN_A_TICK => {
                    Some(stop(Stop::Undecided))
                }
                Move::Remember(memo) => {
                    let is_plan = state.autopilot().is_some_and(|it| it.rules.is_none());
                    *looks = looks.saturating_sub(if is_plan {
                        LOOKS_PER_PLANNED_STEP * memo.split(',').count() as u64
                    } else {
                        0
                    });
                    let (memo, mut next) =
                        (Event::Memo(Memo { state: memo.into() }), state.clone());
                    if next.apply(&memo, actor, None).is_ok() {
                        events.push(memo);
                        remembering = Some(next);
                        continue;
                    }
                    Some(stop(Stop::PlanTooLong))
                }
            };
            events.extend(last);
            self.latest = Some((asked.clone(), step, actor, events.clone()));
            return Look::Acts(actor, events);
        }
    }

    fn ask(&mut self, state: &State, actor: Actor, step: Millis) -> Move {
        let within_limit = |next| match next {
            Move::Give(_) if state.bots().side_moves >= MOST_UNATTENDED_MOVES => {
                Move::Stop(Stop::Unattended)
            }
            next => next,
        };
        let autopilot = match (actor, &state.bots().autopilot) {
            (Actor::Autopilot | Actor::Clicker, Some(autopilot)) => autopilot,
            (Actor::Orders, _) => return within_limit(standing::orders(state)),
            _ => return queue::look(state),
        };
        if actor == Actor::Autopilot && autopilot.unattended.moves >= MOST_UNATTENDED_MOVES {
            return Move::Stop(Stop::Unattended);
        }
        let pack = state.shared_pack();
        self.loaded
            .take_if(|(orders, loaded_for, _)| *orders != autopilot.orders || loaded_for != pack);
        let (.., strategy) = self.loaded.get_or_insert_with(|| {
            (
                autopilot.orders.clone(),
                pack.clone(),
                super::load(&autopilot.orders, pack),
            )
        });
        match strategy {
            _ if actor == Actor::Clicker => match strategy
                .as_ref()
                .ok()
                .and_then(|it| it.back_at(state.time()))
            {
                Some(time) => Move::LookAt(time),
                None => within_limit(standing::clicker(state)),
            },
            Ok(strategy) => stand_in::beside(&**strategy, state, autopilot, step),
            Err(report) => Move::Stop(Stop::BadStrategy(report.first_problem().to_owned())),
        }
    }
}
