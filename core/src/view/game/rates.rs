//! Where rates come from, and what a purchase would do to them.

use athanor_rules::game::{Output, World};
use athanor_rules::pack::Term;
use athanor_rules::pack::{FactoryIx, ResourceIx};
use athanor_rules::say;
use athanor_rules::units::Amount;
use athanor_rules::words::Words;

/// Each factory that makes the resource, and then each that uses it up.
pub(super) fn of_resource(world: &World, resource: ResourceIx, words: Words) -> Vec<String> {
    let owned = || {
        world
            .pack()
            .factories
            .iter_enumerated()
            .filter(|(it, _)| !world.count(*it).is_zero())
    };
    let sources = owned().filter_map(|(factory, kind)| {
        let outputs = world.outputs(factory);
        Some(source(
            world,
            &kind.label.name,
            factory,
            outputs.iter().find(|it| it.resource == resource)?,
            words,
        ))
    });
    let drains = owned().filter_map(|(factory, kind)| {
        let (_, each) = kind.consumes.iter().find(|(it, _)| *it == resource)?;
        Some(say!(
            words,
            "detail-drain",
            name = kind.label.name,
            total = words.rate(world.value(*each) * running(world, factory))
        ))
    });
    sources.chain(drains).collect()
}

/// The count, less the share that a shortage keeps idle.
fn running(world: &World, factory: FactoryIx) -> Amount {
    world
        .shortage(factory)
        .map_or(world.count(factory), |(_, share)| {
            world.count(factory) * share
        })
}

/// "Air: 5 base × 2 upgrades × 1.1 bonus × 12 owned = 132/s".
pub(super) fn source(
    world: &World,
    name: &str,
    factory: FactoryIx,
    output: &Output,
    words: Words,
) -> String {
    // What a formula gives can have nineteen digits.
    let write = if world.pack().formulas.is_empty() {
        Words::exact
    } else {
        Words::rate
    };
    let is_formula = world.pack().factories[factory]
        .production
        .iter()
        .any(|(it, term)| *it == output.resource && matches!(term, Term::Formula(_)));
    let (base, added) = (write(words, output.base), write(words, output.added));
    let mut terms = vec![match (output.base.is_zero(), output.added.is_zero()) {
        (_, true) => {
            if is_formula {
                say!(words, "detail-base-so-far", base)
            } else {
                say!(words, "detail-base", base)
            }
        }
        (true, false) => say!(words, "detail-added", added),
        (false, false) => say!(words, "detail-base-added", base, added),
    }];
    for (factor, cause) in [
        (output.multiplier, words.text("detail-upgrades")),
        (
            world.bonus_factor(Some(output.resource)),
            words.text("detail-bonus"),
        ),
        (
            world.luck().map_or(Amount::ONE, |luck| luck.factor()),
            words.text("detail-luck"),
        ),
    ] {
        terms.extend((factor != Amount::ONE).then(|| format!("{} ({cause})", words.exact(factor))));
    }

    let share = world.shortage(factory).map(|(_, share)| share);
    terms.extend(share.map(|it| format!("{} ({})", words.rate(it), words.text("detail-shortage"))));
    let (terms, total) = (
        terms.join(" × "),
        words.rate(world.contribution(running(world, factory), output)),
    );
    match world.count(factory) {
        Amount::ZERO => say!(words, "detail-rate-of-none", name, terms),
        owned => say!(
            words,
            "detail-rate",
            name,
            terms,
            total,
            count = words.number(owned)
        ),
    }
}

/// Each rate and limit that would be different afterwards.
pub(super) fn changes(world: &World, after: &World, words: Words) -> Vec<String> {
    let of_rate = |name: &str, read: &dyn Fn(&World) -> Amount| {
        let rates = [world, after].map(read);
        // Where numbers run away, a change in the tenth digit is noise.
        if world.pack().unfolds() && words.rate(rates[0]) == words.rate(rates[1]) {
            return None;
        }
        let [from, to] = told_apart(rates, Words::rate, words)?;
        Some(say!(words, "detail-rate-change", name, from, to))
    };
    let of_limit = |name: &str, read: &dyn Fn(&World) -> Amount, write| {
        let [from, to] = told_apart([world, after].map(read), write, words)?;
        Some(say!(words, "detail-limit-change", name, from, to))
    };
    let resources = world
        .pack()
        .resources
        .iter_enumerated()
        .flat_map(|(it, kind)| {
            [
                of_rate(&kind.label.name, &|world| world.rate(it)),
                of_limit(&kind.label.name, &|world| world.limit(it), Words::holding),
            ]
        });
    let factories = world
        .pack()
        .factories
        .iter_enumerated()
        .flat_map(|(it, kind)| {
            [
                of_rate(&kind.label.name, &|world| world.breeding_rate(it)),
                of_limit(
                    &kind.label.name,
                    &|world| world.factory_limit(it),
                    Words::number,
                ),
            ]
        });
    resources.chain(factories).flatten().collect()
}

fn told_apart(
    values: [Amount; 2],
    write: fn(Words, Amount) -> String,
    words: Words,
) -> Option<[String; 2]> {
    (values[0] != values[1]).then(|| words.told_apart(values, write))
}
