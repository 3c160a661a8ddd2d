//! The queue, the autopilot and the adviser, in words.

use super::dialog::ListRow;
use super::wording::{self, noun};
use crate::game::{Buy, State, Wait, World};
use crate::strategy::{Advice, Need, Reason, Step, queue_waits};
use crate::text::printable;
use crate::units::{Millis, notation};

/// What the queue and the autopilot are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotsView {
    /// On one line: `Queue: Albatros ×10 in 12 s, then 2 more · Autopilot: casual`.
    pub summary: String,
    /// Whether they stand still.
    pub is_paused: bool,
}

impl BotsView {
    pub(super) fn of(state: &State) -> Option<Self> {
        let is_paused = state.pause().is_some();
        let queue = state.queue().next().map(|first| {
            let waits = queue_waits(state.world(), [first].into_iter());
            let wait = waits
                .first()
                .filter(|_| !is_paused)
                .map(|wait| format!(" ({})", wording::status(state.pack(), *wait)));
            let more = Some(state.queue().count() - 1)
                .filter(|more| *more > 0)
                .map(|more| format!(", then {more} more"));
            format!(
                "Queue: {}{}{}",
                name(state, first),
                wait.unwrap_or_default(),
                more.unwrap_or_default()
            )
        });
        let autopilot = state.autopilot().map(|orders| {
            let name = printable(orders.strategy.as_deref().unwrap_or_default());
            let lives = if orders.restarts {
                ", life after life"
            } else {
                ""
            };
            format!(
                "Autopilot: {name}{}",
                if queue.is_some() {
                    ", after the queue"
                } else {
                    lives
                }
            )
        });
        let parts: Vec<_> = is_paused
            .then(|| "Paused".to_owned())
            .into_iter()
            .chain(queue)
            .chain(autopilot)
            .collect();
        (!parts.is_empty()).then(|| Self {
            summary: parts.join(" · "),
            is_paused,
        })
    }
}

fn name(state: &State, wish: &Buy) -> String {
    notation::counted(state.pack().name_of(&wish.id), wish.count)
}

pub(crate) fn queue_rows(state: &State) -> Vec<ListRow> {
    let waits = queue_waits(state.world(), state.queue());
    let row = |(position, wish): (usize, &Buy)| {
        let status = match waits.get(position) {
            Some(Wait::For(time)) => format!("in {}", notation::wait(*time)),
            Some(wait) => wording::status(state.pack(), *wait),
            None => "held up".to_owned(),
        };
        ListRow {
            title: format!("{}. {}", position + 1, name(state, wish)),
            status,
            ..ListRow::default()
        }
    };
    state.queue().enumerate().map(row).collect()
}

/// What to do next and why, in a sentence.
pub(crate) fn advice(world: &World, advice: Option<Advice>) -> String {
    let Some(Advice { step, wait, reason }) = advice else {
        return "Nothing that is in reach would help.".to_owned();
    };
    let pack = world.pack();
    let what = match step {
        Some(Step::Use(action, _)) => pack.actions[action].label.name.clone(),
        Some(step) => format!(
            "Buy {}",
            notation::counted(&pack.label(step.item()).name, step.count())
        ),
        None => "Buy nothing".to_owned(),
    };
    let when = match (wait, step) {
        (Millis::ZERO, _) => " now".to_owned(),
        (_, Some(_)) => format!(" in {}", notation::wait(wait)),
        (_, None) => format!(" for {}", notation::wait(wait)),
    };
    let why = match reason {
        Reason::PaysBack(time) => format!("it pays back soonest, in {}", notation::wait(time)),
        Reason::Serves(Need::Win) => "it wins the game".to_owned(),
        Reason::Serves(Need::Opens(_)) => "it opens something new".to_owned(),
        Reason::Serves(Need::Makes(resource)) => {
            format!("you need {}, and it brings some", noun(pack, resource))
        }
        Reason::Serves(Need::Raises(store)) => format!(
            "you need a higher limit for {}",
            pack.store_label(store).name
        ),
        Reason::Serves(Need::PaysFor(item)) => format!("it goes toward {}", pack.label(item).name),
        Reason::Serves(Need::Cheapens(item)) => {
            format!("it makes {} cheaper", pack.label(item).name)
        }
        Reason::Serves(Need::StocksUp(resource)) => format!(
            "you will need {}, and soon cannot get more",
            noun(pack, resource)
        ),
        Reason::Serves(Need::Explores) => {
            "it is the nearest thing that you have not tried".to_owned()
        }
    };
    format!("{what}{when}: {why}.")
}
