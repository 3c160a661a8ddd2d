//! Phrases that more than one screen uses.

use std::fmt;

use crate::game::{Act, Event, Grant, MOST_UNATTENDED_MOVES, Pause, State, Wait, World};
use crate::pack::{Effect, GateIx, Item, Pack, ResourceIx, Scope, Store, UpgradeIx};
use crate::session::Outcome;
use crate::strategy::queue_waits;
use crate::text;
use crate::units::{Amount, notation};

/// The text with no-break spaces inside and after its numbers, for wrapping.
pub fn unbroken(text: &str) -> String {
    with_spaces_after_digits(text, |_| "\u{a0}")
}

/// The text with its numbers in one piece, or a screen reader would take `6 0000` for two.
pub fn spoken(text: &str) -> String {
    let is_group = |word: &str| word.bytes().take_while(u8::is_ascii_digit).count() == 4;
    with_spaces_after_digits(text, |next| if is_group(next) { "" } else { " " })
}

fn with_spaces_after_digits(text: &str, before: impl Fn(&str) -> &'static str) -> String {
    let mut joined = String::with_capacity(text.len());
    for (position, word) in text.split(' ').enumerate() {
        if position > 0 {
            let follows_digit = joined.ends_with(|c: char| c.is_ascii_digit());
            joined.push_str(if follows_digit { before(word) } else { " " });
        }
        joined.push_str(word);
    }
    joined
}

pub(super) fn noun(pack: &Pack, resource: ResourceIx) -> String {
    pack.resources[resource].label.noun()
}

/// "12 air", "3 water"…
pub(super) fn amounts<'a>(
    pack: &'a Pack,
    bundle: &'a [(ResourceIx, Amount)],
    write: fn(Amount) -> String,
) -> impl Iterator<Item = String> + 'a {
    bundle
        .iter()
        .map(move |(resource, amount)| format!("{} {}", write(*amount), noun(pack, *resource)))
}

pub(crate) fn life(state: &State) -> String {
    format!(
        "Life {}",
        notation::count(state.restarts().saturating_add(1))
    )
}

/// "Butterfly ×10".
pub(crate) fn act(pack: &Pack, act: &Act) -> String {
    match (act, act.item()) {
        (_, Some((id, count))) => notation::counted(pack.name_of(id), count),
        (Act::Grant(grant), _) => match &grant.resource {
            Some(id) => {
                let noun = pack
                    .resource(id)
                    .map_or_else(|| id.to_string(), |it| noun(pack, it));
                format!("the grant of {} {noun}", notation::exact(grant.amount))
            }
            None => format!("the grant of {} points of bonus", points(grant.amount)),
        },
        _ => "the change of pack".to_owned(),
    }
}

fn points(bonus: Amount) -> String {
    notation::exact(bonus.saturating_mul(Amount::whole(100)))
}

/// "×1.1", or "×1.1, honey ×1.6" where a resource has a bonus of its own.
pub(crate) fn bonus(world: &World) -> String {
    let (pack, common) = (world.pack(), world.bonus_factor(None));
    let own = pack
        .resources
        .keys()
        .map(|it| (it, world.bonus_factor(Some(it))))
        .filter(|(_, factor)| *factor != common);
    let own = own.map(|(resource, factor)| {
        format!(", {} {}", noun(pack, resource), notation::factor(factor))
    });
    std::iter::once(notation::factor(common))
        .chain(own)
        .collect()
}

pub(super) fn brief_bonus(world: &World) -> Option<String> {
    Some(bonus(world))
        .filter(|bonus| bonus != "×1")
        .map(|bonus| format!("bonus {}", bonus.trim_start_matches("×1, ")))
}

pub(super) fn luck(world: &World) -> Option<String> {
    let (luck, rest) = world.luck().zip(world.pack().rest)?;
    let (points, bonus) = (
        notation::holding(luck.points()),
        notation::factor(luck.bonus(rest)),
    );
    Some(match luck.active_for() {
        Some(left) => format!("luck {points}: {bonus} for {}", notation::brief_wait(left)),
        None => format!("luck {points}: {bonus} if you play"),
    })
}

pub(super) fn speed(factor: u64) -> Option<String> {
    match factor {
        0 => Some("paused".to_owned()),
        1 => None,
        _ => Some(format!("speed ×{}", notation::count(factor))),
    }
}

/// A wait in a word or three.
pub(crate) fn status(pack: &Pack, wait: Wait) -> String {
    match wait {
        Wait::NONE => "ready".to_owned(),
        Wait::For(time) => format!("in {}", notation::brief_wait(time)),
        Wait::Over(time) => format!("over {}", notation::roughly(time)),
        Wait::RunsOut => "runs out".to_owned(),
        Wait::NoIncome(resource) => format!("need {}", noun(pack, resource)),
        Wait::Lacks(factory) => format!("need {}", pack.factories[factory].label.name),
        Wait::BeyondStorage(_) => "too dear".to_owned(),
    }
}

/// The names of the upgrades in sight that exclude this one, and are owned or not.
pub(super) fn rivals(
    world: &World,
    upgrade: UpgradeIx,
    are_owned: bool,
) -> impl Iterator<Item = String> {
    let rivals = world.pack().upgrades[upgrade].excludes.iter();
    let rivals = rivals
        .filter(move |it| world.owns(**it) == are_owned && world.is_open(Item::Upgrade(**it)));
    rivals.map(|it| world.pack().upgrades[*it].label.name.clone())
}

pub(super) fn effect(pack: &Pack, effect: &Effect) -> String {
    let maker = |scope: &Scope| {
        scope
            .factory
            .map(|factory| pack.factories[factory].label.name.as_str())
    };
    let made = |scope: &Scope| scope.resource.map(|resource| noun(pack, resource));
    let stored = |store: &Store| &pack.store_label(*store).name;
    match effect {
        Effect::ProductionAdd { amount, scope } => {
            let (maker, amount) = (maker(scope).unwrap_or("factory"), notation::exact(*amount));
            let made = made(scope).unwrap_or_else(|| "of all it makes".to_owned());
            format!("+{amount} {made}/s per {maker}")
        }
        Effect::ProductionMultiply { factor, scope } => {
            let made = made(scope).unwrap_or_else(|| "production".to_owned());
            format!(
                "{} {made} {}",
                maker(scope).unwrap_or("All"),
                notation::factor(*factor)
            )
        }
        Effect::LimitAdd { amount, store } => {
            format!("{} limit +{}", stored(store), notation::exact(*amount))
        }
        Effect::LimitMultiply { factor, store } => {
            format!("{} limit {}", stored(store), notation::factor(*factor))
        }
        Effect::Restart { bonus, resource } => {
            let own = resource
                .map(|it| format!(" for {}", noun(pack, it)))
                .unwrap_or_default();
            format!("{} points more bonus{own}", points(*bonus))
        }
    }
}

fn effects(pack: &Pack, effects: &[Effect]) -> String {
    let is_restart = |effect: &&Effect| matches!(effect, Effect::Restart { .. });
    match text::list(
        effects
            .iter()
            .filter(is_restart)
            .map(|one| effect(pack, one)),
    ) {
        none if none.is_empty() => text::list(effects.iter().map(|one| effect(pack, one))),
        bonuses => format!("Win, and begin again with {bonuses}"),
    }
}

pub(super) fn autopilot_stopped(pause: &Pause) -> String {
    let reason = match pause.is_unattended() {
        true => format!(
            "it has made {} moves without you, and goes on when you resume it",
            notation::count(MOST_UNATTENDED_MOVES)
        ),
        false => text::printable(pause.reason.as_deref().unwrap_or_default()),
    };
    format!("The autopilot stopped: {reason}")
}

/// What an upgrade changes, or for one with no effect, what it unlocks.
pub(super) fn upgrade(pack: &Pack, upgrade: UpgradeIx) -> String {
    let needs_it = |gate: GateIx| pack.gates[gate].upgrades.contains(&upgrade);
    match &pack.upgrades[upgrade].effects[..] {
        [] => {
            let opened = pack
                .labels()
                .filter(|(_, it)| it.gate.is_some_and(needs_it));
            let names = some_of(opened.map(|(_, it)| it.name.clone()).collect(), 4);
            names
                .map(|names| format!("Unlocks {names}"))
                .unwrap_or_default()
        }
        all => effects(pack, all),
    }
}

/// "a, b and 3 more".
pub(super) fn some_of(mut names: Vec<String>, most: usize) -> Option<String> {
    names.dedup();
    let more = names.split_off(names.len().min(most)).len();
    names.extend((more > 0).then(|| format!("{more} more")));
    (!names.is_empty()).then(|| text::list(names))
}

/// What a command was about, given the state after it.
pub(crate) fn subject(event: &Event, after: &State) -> String {
    after
        .act_of(event)
        .map(|done| act(after.pack(), done))
        .unwrap_or_default()
}

/// An event in a few words, given the state after it.
pub fn describe(event: &Event, after: &State) -> String {
    let what = subject(event, after);
    match event {
        Event::Created(_) => format!("Started a game of {}", after.pack().name()),
        Event::Tick(ticks) if ticks.late > 0 => format!(
            "{}, {} late",
            notation::plural(ticks.count, "tick"),
            ticks.late
        ),
        Event::Tick(ticks) => notation::plural(ticks.count, "tick"),
        Event::Away(away) => format!("Away for {}", notation::elapsed(away.ms)),
        Event::Anchor => "Set to the clock".to_owned(),
        Event::Use(_) => format!("Used {what}"),
        Event::Buy(_) => format!("Bought {what}"),
        Event::Restart(_) => format!("{what}!"),
        Event::Grant(_) => format!("Made {what}"),
        Event::Repack(_) => format!("Took up the pack {} as it is now", after.pack().name()),
        Event::Speed(speed) if speed.factor == 0 => "Paused".to_owned(),
        Event::Speed(speed) => format!("Set the speed to ×{}", notation::count(speed.factor)),
        Event::Undo(_) => format!("Took back {what}"),
        Event::Redo(_) => format!("Put back {what}"),
        Event::Enqueue(wish) => format!(
            "Queued {}",
            notation::counted(after.pack().name_of(&wish.id), wish.count)
        ),
        Event::Dequeue(_) => "Took a purchase out of the queue".to_owned(),
        Event::Reorder(it) => format!("Moved a purchase to place {} in the queue", it.place),
        Event::Autopilot(orders) => match &orders.strategy {
            Some(name) if orders.restarts => format!(
                "Set the autopilot to {}, life after life",
                text::printable(name)
            ),
            Some(name) => format!("Set the autopilot to {}", text::printable(name)),
            None => "Turned the autopilot off".to_owned(),
        },
        Event::Memo(memo) if after.autopilot().is_some_and(|it| it.rules.is_some()) => {
            format!("Went to the state {}", text::printable(&memo.state))
        }
        Event::Memo(_) => "Made a plan".to_owned(),
        Event::Pause(pause) => match &pause.reason {
            Some(_) => autopilot_stopped(pause),
            None => "Paused the bots".to_owned(),
        },
        Event::Resume => "Resumed the bots".to_owned(),
        Event::Forked => "Continued in a new save".to_owned(),
        Event::Opened(opened) => {
            text::printable(&format!("Opened ({} {})", opened.frontend, opened.version))
        }
        Event::Closed(_) => "Closed".to_owned(),
        Event::Padding => "Padding".to_owned(),
    }
}

/// A sentence that says what was done, or what was taken back.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.event, &self.state))?;
        match self.event {
            Event::Restart(_) => {
                let bonus = bonus(self.state.world());
                write!(f, " A new life begins, with production {bonus}.")
            }
            Event::Enqueue(_) => {
                let waits = queue_waits(self.state.world(), self.state.queue());
                match waits.get(self.state.queue().count() - 1) {
                    Some(Wait::For(_) | Wait::Over(_)) => f.write_str("."),
                    _ => f.write_str(", but waiting alone will not buy it."),
                }
            }
            Event::Grant(Grant {
                resource: Some(ref id),
                ..
            }) if self
                .state
                .pack()
                .resource(id)
                .is_some_and(|it| self.state.world().stock(it) >= self.state.world().limit(it)) =>
            {
                f.write_str(", as far as it fits.")
            }
            Event::Repack(_) => write!(f, ".{}", super::repack::harm(&self.before, &self.state)),
            Event::Undo(_) if self.state.pause().is_some() => f.write_str(". The bots are paused."),
            _ => f.write_str("."),
        }
    }
}
