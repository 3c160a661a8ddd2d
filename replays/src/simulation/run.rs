//! One strategy's game, and what it shows about the pack.

use athanor_core::game::{Autopilot, Buy, Command, Event, Restart, State};
use athanor_core::pack::{Id, Pack};
use athanor_core::session::{Script, SessionError};
use athanor_core::strategy;
use athanor_core::units::{Amount, Millis};
use serde::Serialize;

use super::novelties::{Novelties, Novelty, Stretch};

const LONGEST_WAITS: usize = 5;
/// Past these limits a strategy is unlikely to win, so stop instead of keeping the author waiting.
const MOST_MOVES: u64 = 50_000;
const MOST_CLICK_EVENTS: u64 = 200_000;
const MOST_FRUITLESS_ROUNDS: u64 = 50;
/// Each move evaluates every factory and upgrade, so a large pack is allowed fewer moves.
const MOST_WARES_WEIGHED: u64 = 4_000_000;

#[derive(Serialize)]
pub(super) struct Run {
    pub(super) strategy: String,
    pub(super) won: bool,
    /// The run's time at the win, or at the last command.
    pub(super) time_ms: Millis,
    pub(super) commands: u64,
    pub(super) stuck: Option<String>,
    pub(super) first_bought: Vec<First>,
    pub(super) longest_waits: Vec<Wait>,
    pub(super) lost: Vec<Lost>,
    pub(super) never_bought: Vec<Named>,
    head: String,
    pub(super) clicks: u64,
    novelties: Vec<Novelty>,
    pub(super) longest_stretches: Vec<Stretch>,
    #[serde(skip)]
    pub(super) script: Script,
}

#[derive(Clone, Serialize)]
pub(super) struct Named {
    id: Id,
    pub(super) name: String,
}

#[derive(Serialize)]
pub(super) struct First {
    #[serde(flatten)]
    pub(super) item: Named,
    pub(super) time_ms: Millis,
}

#[derive(Serialize)]
pub(super) struct Wait {
    pub(super) from_ms: Millis,
    /// The wait until it was affordable. Any further delay comes from the strategy, not from the pack.
    pub(super) wait_ms: Millis,
    pub(super) before: Named,
    pub(super) resource: Named,
}

#[derive(Serialize)]
pub(super) struct Lost {
    #[serde(flatten)]
    pub(super) resource: Named,
    pub(super) amount: Amount,
}

impl Named {
    fn new(id: &Id, name: &str) -> Self {
        Self {
            id: id.clone(),
            name: name.to_owned(),
        }
    }
}

impl Run {
    pub(super) fn play(
        pack: &Pack,
        orders: &Autopilot,
        longest: Option<Millis>,
    ) -> Result<Self, SessionError> {
        let mut run = Self {
            strategy: orders.strategy.as_deref().unwrap_or_default().to_owned(),
            won: false,
            time_ms: Millis::ZERO,
            commands: 0,
            stuck: None,
            first_bought: Vec::new(),
            longest_waits: Vec::new(),
            lost: Vec::new(),
            never_bought: pack
                .wares()
                .map(|(id, name)| Named::new(id, name))
                .collect(),
            head: String::new(),
            clicks: orders.clicks,
            novelties: Vec::new(),
            longest_stretches: Vec::new(),
            script: Script::new(pack)?,
        };
        run.script.hand_over(orders.clone())?;
        let (mut novelties, mut start) = (Novelties::default(), None);
        run.stuck = run
            .play_to_the_end(&mut novelties, &mut start, longest)?
            .map(|cause| format!("{cause}. {}", strategy::obstacle_to_winning(run.state())));
        // Turn the autopilot off, or it would keep playing when the save is opened.
        run.script
            .command(&Command::Autopilot(Autopilot::default()))?;

        run.time_ms = run.state().world().won_in().unwrap_or(run.time_ms);
        // A bot's wait for its last move can run past the limit.
        if let Some(longest) = longest.filter(|it| run.stuck.is_none() && run.time_ms > *it) {
            run.stuck = Some(format!("it has won, but not within {longest}"));
        }
        run.won = run.stuck.is_none();
        (run.novelties, run.longest_stretches) =
            novelties.into_run(start.unwrap_or_default(), run.time_ms);
        run.head = run.script.session().head().hash().to_string();
        let lost = run
            .state()
            .resources()
            .filter(|it| it.lost > Amount::default());
        run.lost = lost
            .map(|it| Lost {
                resource: Named::new(it.id, it.name),
                amount: it.lost,
            })
            .collect();
        Ok(run)
    }

    fn state(&self) -> &State {
        self.script.session().head().state()
    }

    /// The game time from which the first life is timed.
    fn life_start(&self) -> Millis {
        let state = self.state();
        let first_life = state.last_life_time().unwrap_or(state.life_time());
        state.time() - first_life
    }

    /// Returns why it did not win, if it did not. `start` is set at the first command.
    fn play_to_the_end(
        &mut self,
        novelties: &mut Novelties,
        start: &mut Option<Millis>,
        longest: Option<Millis>,
    ) -> Result<Option<String>, SessionError> {
        let most_moves = MOST_MOVES.min(MOST_WARES_WEIGHED / self.never_bought.len().max(1) as u64);
        let (mut after_last, mut moves, mut clicks, mut fruitless) =
            (self.state().clone(), 0, 0, 0);
        novelties.note(&after_last, &after_last);
        while !self.state().has_won() {
            if let Some(longest) = longest.filter(|it| self.state().time() > *it) {
                return Ok(Some(format!("it has not won within {longest}")));
            } else if moves == most_moves {
                return Ok(Some(format!("it has not won after {most_moves} moves")));
            } else if clicks == MOST_CLICK_EVENTS {
                return Ok(Some(format!(
                    "it has not won after clicking for {}",
                    self.state().time()
                )));
            } else if fruitless == MOST_FRUITLESS_ROUNDS {
                return Ok(Some(format!(
                    "it has given no command for {}",
                    self.state().time() - after_last.time()
                )));
            }
            match self.state().pause() {
                Some(pause) if pause.is_unattended() => {
                    _ = self.script.command(&Command::Resume)?
                }
                Some(pause) => return Ok(pause.reason.as_deref().map(str::to_owned)),
                None => {}
            }
            let before = self.state().clone();
            let Some(events) = self.script.wait_for_bots()? else {
                return Ok(Some("it will never give another command".to_owned()));
            };
            novelties.note(&before, self.state());
            let is_click = self.clicks > 0 && matches!(events[..], [Event::Use(_)]);
            *if is_click { &mut clicks } else { &mut moves } += 1;
            fruitless += u64::from(events.is_empty());
            if let Some(command) = events.iter().find(|event| event.is_command()) {
                let start = *start.get_or_insert_with(|| self.life_start());
                self.note(command, &after_last, start);
                after_last = self.state().clone();
            }
        }
        Ok(None)
    }

    fn note(&mut self, command: &Event, after_last: &State, start: Millis) {
        let now = self.state().time();
        (self.commands, self.time_ms) = (self.commands + 1, now - start);
        let (id, count) = match command {
            Event::Buy(Buy { id, count, .. }) => (id, *count),
            Event::Restart(Restart { id, .. }) => (id, 1),
            _ => return,
        };
        if let Some(position) = self.never_bought.iter().position(|item| item.id == *id) {
            self.first_bought.push(First {
                item: self.never_bought.remove(position),
                time_ms: self.time_ms,
            });
        }

        let item = self
            .first_bought
            .iter()
            .find(|first| first.item.id == *id)
            .filter(|_| now > start);
        let whole = now - after_last.time();
        self.longest_waits
            .extend(item.zip(strategy::bottleneck(after_last, id, count)).map(
                |(first, (resource, short))| Wait {
                    from_ms: after_last.time() - start,
                    wait_ms: short.map_or(whole, |short| short.min(whole)),
                    before: first.item.clone(),
                    resource: Named::new(resource.id, resource.name),
                },
            ));
        self.longest_waits
            .sort_by_key(|wait| std::cmp::Reverse(wait.wait_ms));
        self.longest_waits.truncate(LONGEST_WAITS);
    }
}
