//! The queue, the autopilot and the adviser, in words.

use athanor_rules::game::{Buy, Keep, Outlook, Purchase, State, Wait, World};
use athanor_rules::pack::{Automation, Item};
use athanor_rules::say;
use athanor_rules::strategy::{Advice, LONGEST_SAVING, Need, Reason, Step, queue_waits};
use athanor_rules::text::printable;
use athanor_rules::units::{Amount, Millis};
use athanor_rules::words::Words;

use crate::view::dialog::ListRow;
use crate::view::wording;

/// What the queue and the autopilot are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotsView {
    /// On one line: `Queue: Albatros ×10 in 12 s, then 2 more · Autopilot: casual`.
    pub summary: String,
    /// Whether they are paused.
    pub is_paused: bool,
}

impl BotsView {
    pub(super) fn of(state: &State, outlook: &Outlook, words: Words) -> Option<Self> {
        let is_paused = state.pause().is_some();
        let queue = state.queue().next().map(|first| {
            let waits = queue_waits(state.world(), [first].into_iter());
            let wait = waits
                .first()
                .filter(|_| !is_paused)
                .map(|wait| format!(" ({})", wording::status(state.pack(), *wait, words)));
            let first = name(state, first, words) + &wait.unwrap_or_default();
            match state.queue().count() - 1 {
                0 => say!(words, "bots-queue", first),
                more => say!(words, "bots-queue-and-more", first, more),
            }
        });
        let autopilot = state.autopilot().map(|orders| {
            let name = printable(orders.strategy.as_deref().unwrap_or_default());
            match (&queue, orders.restarts) {
                (Some(_), _) => say!(words, "bots-autopilot-after-queue", name),
                (None, true) => say!(words, "bots-autopilot-restarting", name),
                (None, false) => say!(words, "bots-autopilot", name),
            }
        });
        let orders = words
            .some_of(
                state.orders().map(|it| order(state, it, words)).collect(),
                2,
            )
            .map(|orders| say!(words, "bots-orders", orders));
        let orders = starved(state, outlook)
            .filter(|_| !is_paused)
            .map(|name| say!(words, "bots-orders-starve", name))
            .or(orders);
        let parts: Vec<_> = is_paused
            .then(|| words.text("bots-paused").to_owned())
            .into_iter()
            .chain(queue)
            .chain(autopilot)
            .chain(orders)
            .collect();
        (!parts.is_empty()).then(|| Self {
            summary: parts.join(" · "),
            is_paused,
        })
    }
}

/// The next upgrade, if standing orders keep spending what it is waiting for. Its countdown would never end.
fn starved<'a>(state: &'a State, outlook: &Outlook) -> Option<&'a str> {
    let (world, pack) = (state.world(), state.pack());
    state
        .orders()
        .next()
        .filter(|_| state.queue().next().is_none() && world.has_earned(Automation::Queue))?;
    let (upgrade, _) = outlook
        .next_upgrade()
        .filter(|(_, wait)| (Millis::new(1)..=LONGEST_SAVING).contains(wait))?;
    let needed = &pack.costs(Item::Upgrade(upgrade)).resources;
    let spends_it = |order: &Keep| match pack.item(&order.id) {
        Some(item @ Item::Factory(it))
            if world.is_open(item) && world.count(it) < order.count.into() =>
        {
            pack.costs(item)
                .resources
                .iter()
                .any(|(own, _)| needed.iter().any(|(it, _)| it == own))
        }
        _ => false,
    };
    state
        .orders()
        .any(spends_it)
        .then_some(&pack.upgrades[upgrade].label.name)
}

fn name(state: &State, wish: &Buy, words: Words) -> String {
    words.counted(state.pack().name_of(&wish.id), wish.total())
}

fn order(state: &State, order: &Keep, words: Words) -> String {
    words.counted(state.pack().name_of(&order.id), order.count)
}

fn order_status(state: &State, order: &Keep, words: Words) -> String {
    let world = state.world();
    let lacking = state.pack().item(&order.id).filter(|item| match *item {
        Item::Factory(factory) => world.count(factory) < order.count.into(),
        Item::Upgrade(upgrade) => !world.owns(upgrade),
        Item::Action(_) => false,
    });
    match lacking {
        Some(item) if !world.is_open(item) => words.text("bots-held-up").to_owned(),
        Some(Item::Factory(factory)) if world.room(factory).is_zero() => {
            words.text("offer-limit").to_owned()
        }
        Some(item) => wording::status(
            state.pack(),
            Outlook::of(world).wait_for(Purchase::of(item, Amount::ONE)),
            words,
        ),
        None => words.text("bots-order-met").to_owned(),
    }
}

/// The queue, and then the standing orders.
pub(crate) fn queue_rows(state: &State, words: Words) -> Vec<ListRow> {
    let waits = queue_waits(state.world(), state.queue());
    let row = |(position, wish): (usize, &Buy)| {
        let status = match waits.get(position) {
            Some(Wait::For(time)) => say!(words, "bots-due-in", time = words.wait(*time)),
            Some(wait) => wording::status(state.pack(), *wait, words),
            None => words.text("bots-held-up").to_owned(),
        };
        ListRow {
            title: format!("{}. {}", position + 1, name(state, wish, words)),
            status,
            ..ListRow::default()
        }
    };
    let standing = state.orders().map(|it| ListRow {
        title: say!(words, "bots-order", order = order(state, it, words)),
        status: order_status(state, it, words),
        ..ListRow::default()
    });
    state.queue().enumerate().map(row).chain(standing).collect()
}

/// What to do next and why, in a sentence.
pub(crate) fn advice(world: &World, advice: Option<Advice>, words: Words) -> String {
    let Some(Advice { step, wait, reason }) = advice else {
        return words.text("advice-none").to_owned();
    };
    let pack = world.pack();
    let what = match step {
        Some(Step::Use(action, _)) => pack.actions[action].label.name.clone(),
        Some(Step::Buy(it)) => say!(
            words,
            "advice-buy",
            purchase = words.counted(&pack.label(it.item()).name, it.count())
        ),
        Some(Step::Sell(it, count)) => say!(
            words,
            "advice-sell",
            sale = words.counted(&pack.factories[it].label.name, count)
        ),
        Some(Step::Challenge(Some(it))) => say!(
            words,
            "advice-challenge",
            name = pack.challenges[it].label.name
        ),
        Some(Step::Challenge(None)) => words.text("advice-give-up").to_owned(),
        None => words.text("advice-save-up").to_owned(),
    };
    let why = match reason {
        Reason::PaysBack(time) => say!(words, "reason-payback", time = words.wait(time)),
        Reason::Serves(Need::Win) => words.text("reason-win").to_owned(),
        Reason::Serves(Need::Opens(_)) => words.text("reason-unlock").to_owned(),
        Reason::Serves(Need::Makes(resource)) => {
            say!(words, "reason-resource", resource = pack.noun(resource))
        }
        Reason::Serves(Need::Raises(store)) => {
            say!(words, "reason-limit", name = pack.store_label(store).name)
        }
        Reason::Serves(Need::PaysFor(item)) => {
            say!(words, "reason-toward", name = pack.label(item).name)
        }
        Reason::Serves(Need::Cheapens(item)) => {
            say!(words, "reason-discount", name = pack.label(item).name)
        }
        Reason::Serves(Need::StocksUp(resource)) => {
            say!(words, "reason-last-chance", resource = pack.noun(resource))
        }
        Reason::Serves(Need::IsReady) => words.text("reason-ready").to_owned(),
        Reason::Serves(Need::NewLife) => words.text("reason-new-life").to_owned(),
        Reason::Serves(Need::FreesFor(item)) => {
            say!(words, "reason-frees", name = pack.label(item).name)
        }
        Reason::Serves(Need::Descends) => words.text("reason-descent").to_owned(),
        Reason::Serves(Need::RunsErrand) => words.text("reason-errand").to_owned(),
        Reason::Serves(Need::Explores) => words.text("reason-untried").to_owned(),
    };
    match (wait, step) {
        _ if matches!(reason, Reason::Serves(Need::Descends | Need::RunsErrand)) => {
            say!(words, "advice-now", what = words.text("advice-go-out"), why)
        }
        (Millis::ZERO, _) => say!(words, "advice-now", what, why),
        (_, Some(_)) => say!(words, "advice-later", what, why, time = words.wait(wait)),
        (_, None) => say!(
            words,
            "advice-for-a-while",
            what,
            why,
            time = words.wait(wait)
        ),
    }
}
