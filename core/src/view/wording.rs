//! Phrases that more than one screen uses.

use athanor_rules::game::{Event, State, Wait, World};
use athanor_rules::pack::{
    Effect, GateIx, Item, LayerIx, OutputFilter, Pack, ResourceIx, Store, Terms, UpgradeIx,
};
use athanor_rules::say;
use athanor_rules::units::Amount;
use athanor_rules::units::Millis;
use athanor_rules::words::Words;
pub(crate) use athanor_rules::words::{bonus, given_command, points, subject};

/// An event in a few English words, given the state after it.
pub fn describe(event: &Event, after: &State) -> String {
    athanor_rules::words::describe(event, after, crate::words::english())
}

/// The text with no-break spaces inside and after its numbers, for wrapping.
pub fn unbroken(text: &str) -> String {
    with_spaces_after_digits(text, |_| "\u{a0}")
}

/// Removes the spaces inside numbers, or a screen reader would read `6 0000` as two numbers.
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

/// "12 air", "3 water"…
pub(super) fn amounts<'a>(
    pack: &'a Pack,
    bundle: &'a [(ResourceIx, Amount)],
    write: fn(Words, Amount) -> String,
    words: Words,
) -> impl Iterator<Item = String> + 'a {
    bundle.iter().map(move |(resource, amount)| {
        format!("{} {}", write(words, *amount), pack.noun(*resource))
    })
}

pub(crate) fn life(state: &State, words: Words) -> String {
    say!(
        words,
        "game-life",
        count = words.count(state.restarts().saturating_add(1))
    )
}

pub(super) fn brief_bonus(world: &World, words: Words) -> Option<String> {
    let bonuses = athanor_rules::words::bonuses(world, false, words);
    (!bonuses.is_empty()).then(|| say!(words, "game-bonus", bonuses))
}

pub(super) fn luck(world: &World, words: Words) -> Option<String> {
    let (luck, rest) = world.luck().zip(world.pack().rest)?;
    let (points, bonus) = (words.holding(luck.points()), words.factor(luck.bonus(rest)));
    Some(match luck.active_for() {
        Some(left) => say!(
            words,
            "game-luck",
            points,
            bonus,
            time = words.brief_wait(left)
        ),
        None => say!(words, "game-luck-waiting", points, bonus),
    })
}

pub(super) fn speed(factor: u64, words: Words) -> Option<String> {
    match factor {
        0 => Some(words.text("game-paused").to_owned()),
        1 => None,
        _ => Some(say!(words, "game-speed", count = words.count(factor))),
    }
}

const FAR_OFF: Millis = Millis::seconds(12 * 60 * 60);

/// A wait in a word or three.
pub(crate) fn status(pack: &Pack, wait: Wait, words: Words) -> String {
    match wait {
        Wait::NONE => words.text("status-ready").to_owned(),
        // In a game that unfolds, the next few purchases change the rates beyond recognition.
        Wait::For(time) | Wait::Over(time) if time > FAR_OFF && pack.unfolds() => {
            words.text("status-far-off").to_owned()
        }
        Wait::For(time) => say!(words, "status-in", time = words.brief_wait(time)),
        Wait::Over(time) => say!(words, "status-over", time = words.roughly(time)),
        Wait::RunsOut => words.text("status-runs-out").to_owned(),
        Wait::NoIncome(resource) => say!(
            words,
            "status-need-resource",
            resource = pack.noun(resource)
        ),
        Wait::Lacks(factory) => say!(
            words,
            "status-need-limit",
            name = pack.factories[factory].label.name
        ),
        Wait::BeyondStorage(_) => words.text("status-too-dear").to_owned(),
    }
}

/// The names of the visible upgrades that exclude this one. `are_owned` selects the owned or the
/// unowned ones.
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

pub(super) fn effect(pack: &Pack, effect: &Effect, words: Words) -> String {
    let maker = |scope: &OutputFilter| {
        scope
            .factory
            .map(|factory| pack.factories[factory].label.name.as_str())
    };
    let made = |scope: &OutputFilter| scope.resource.map(|resource| pack.noun(resource));
    let stored = |store: &Store| &pack.store_label(*store).name;
    match effect {
        Effect::ProductionAdd { amount, scope } => {
            let amount = words.exact(*amount);
            match (made(scope), maker(scope)) {
                (Some(resource), Some(factory)) => {
                    say!(words, "effect-add-to-factory", amount, resource, factory)
                }
                (Some(resource), None) => say!(words, "effect-add-to-all", amount, resource),
                (None, Some(factory)) => {
                    say!(words, "effect-add-outputs-to-factory", amount, factory)
                }
                (None, None) => say!(words, "effect-add-outputs-to-all", amount),
            }
        }
        Effect::ProductionMultiply { factor, scope } => {
            let factor = words.factor(*factor);
            match (made(scope), maker(scope)) {
                (Some(resource), Some(factory)) => format!("{factory} {resource} {factor}"),
                (Some(resource), None) => say!(words, "effect-multiply-resource", resource, factor),
                (None, Some(factory)) => say!(words, "effect-multiply-factory", factory, factor),
                (None, None) => say!(words, "effect-multiply-all", factor),
            }
        }
        Effect::LimitAdd { amount, store } => {
            say!(
                words,
                "effect-add-limit",
                stored = stored(store),
                amount = words.exact(*amount)
            )
        }
        Effect::LimitMultiply { factor, store } => {
            say!(
                words,
                "effect-multiply-limit",
                stored = stored(store),
                factor = words.factor(*factor)
            )
        }
        Effect::Restart { bonus, resource } => {
            let points = points(*bonus, words);
            match resource.map(|it| pack.noun(it)) {
                Some(resource) => say!(words, "effect-bonus-for", points, resource),
                None => say!(words, "effect-bonus", points),
            }
        }
    }
}

fn effects(pack: &Pack, effects: &[Effect], words: Words) -> String {
    let is_restart = |effect: &&Effect| matches!(effect, Effect::Restart { .. });
    match words.list(
        effects
            .iter()
            .filter(is_restart)
            .map(|one| effect(pack, one, words)),
    ) {
        none if none.is_empty() => words.list(effects.iter().map(|one| effect(pack, one, words))),
        bonuses => say!(words, "effect-restart", bonuses),
    }
}

/// What an upgrade changes, or for one with no effect, what it unlocks.
pub(super) fn upgrade(world: &World, upgrade: UpgradeIx, words: Words) -> String {
    let pack = world.pack();
    let needs_it = |gate: GateIx| pack.gates[gate].condition.upgrades.contains(&upgrade);
    match &world.effects(upgrade)[..] {
        _ if let Some(summary) = &pack.upgrades[upgrade].label.summary => summary.clone(),
        [] => {
            let opened = pack
                .labels()
                .filter(|(_, it)| it.gate.is_some_and(needs_it));
            let names = words.some_of(opened.map(|(_, it)| it.name.clone()).collect(), 4);
            names
                .map(|names| say!(words, "effect-unlocks", names))
                .unwrap_or_default()
        }
        all => effects(pack, all, words),
    }
}

/// With all its digits, unless it is large.
pub(super) fn gift(words: Words, amount: Amount) -> String {
    if amount < 10_000.into() {
        words.exact(amount)
    } else {
        words.holding(amount)
    }
}

/// "12 chips", or "nothing".
pub(crate) fn gifts(world: &World, gives: &Terms, words: Words) -> String {
    let mut gifts = world.amounts(gives);
    gifts.retain(|(_, amount)| !amount.is_zero());
    match words.list(amounts(world.pack(), &gifts, gift, words)) {
        none if none.is_empty() => words.text("nothing").to_owned(),
        gifts => gifts,
    }
}

/// What a reset of this layer takes away, and what it leaves.
pub(crate) fn reset(world: &World, layer: LayerIx, words: Words) -> String {
    const MOST_NAMED: usize = 5;
    let pack = world.pack();
    let resources = pack
        .resources
        .iter_enumerated()
        .filter(|(it, _)| !world.stock(*it).is_zero())
        .map(|(_, it)| &it.label);
    let factories = pack
        .factories
        .iter_enumerated()
        .filter(|(it, _)| !world.count(*it).is_zero())
        .map(|(_, it)| &it.label);
    let upgrades = pack
        .upgrades
        .iter_enumerated()
        .filter(|(it, _)| world.owns(*it))
        .map(|(_, it)| &it.label);
    let (lost, kept): (Vec<_>, Vec<_>) = resources
        .chain(factories)
        .chain(upgrades)
        .partition(|it| it.layer <= layer);
    let belongings = world.belongings();
    let carried = |is_lost: bool| {
        pack.town.iter().flat_map(move |town| {
            let all = [
                (
                    "town-satchel",
                    town.satchel_layer,
                    belongings.satchel.stacks().count(),
                ),
                (
                    "town-spellbook",
                    town.spellbook_layer,
                    belongings.spellbook.len(),
                ),
            ];
            all.into_iter()
                .filter(move |(_, own, count)| *count > 0 && (*own <= layer) == is_lost)
                .map(move |(id, ..)| words.text(id).to_owned())
        })
    };
    let [lost, kept] = [(lost, true), (kept, false)].map(|(all, is_lost)| {
        words.some_of(
            carried(is_lost)
                .chain(all.iter().map(|it| it.name.clone()))
                .collect(),
            MOST_NAMED,
        )
    });
    let lost = lost.map_or(words.text("reset-loses-nothing").to_owned(), |lost| {
        say!(words, "reset-loses", lost)
    });
    kept.map_or(lost.clone(), |kept| say!(words, "reset-keeps", lost, kept))
}
