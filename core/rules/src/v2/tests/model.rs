//! Chains and converters against models that know nothing of bases and boundaries: small steps, in floats.

use proptest::prelude::*;

use super::game;
use crate::fixtures::seeded;
use crate::units::Millis;

/// The count, what one consumes of each of four resources, and what it makes of one more.
type Converter = (u32, Vec<f64>, f64);

fn tenths(most: u32) -> impl Strategy<Value = f64> {
    (0..most).prop_map(|it| f64::from(it) / 10.0)
}

/// Converter `k` makes resource `k + 1`, and may consume any before that.
fn convert(
    stores: &mut [f64],
    limits: &[f64],
    inflow: &[f64],
    converters: &[Converter],
    step: f64,
) {
    stores
        .iter_mut()
        .zip(inflow)
        .for_each(|(held, rate)| *held += rate * step);
    for (k, (count, inputs, output)) in converters.iter().enumerate() {
        let full = f64::from(*count) * step;
        let shares = (0..=k)
            .filter(|it| inputs[*it] * full > 0.0)
            .map(|it| stores[it] / (inputs[it] * full));
        let run = full * shares.fold(1.0, f64::min);
        (0..=k).for_each(|it| stores[it] -= inputs[it] * run);
        stores[k + 1] += output * run;
    }
    stores
        .iter_mut()
        .zip(limits)
        .for_each(|(held, limit)| *held = held.min(*limit));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn converters_match_small_steps(
        mut stores in prop::collection::vec(tenths(200), 4),
        limits in prop::collection::vec(prop::sample::select(vec![20.0, 35.0, 1e9]), 4),
        inflow in prop::collection::vec(tenths(20), 4),
        converters in prop::collection::vec((0..4u32, prop::collection::vec(tenths(15), 4), tenths(20)), 3),
        seconds in 1..40u32,
    ) {
        let mut pack = String::from("factory.source.start = 1\n");
        for it in 0..4 {
            pack += &format!("resource.r{it} = {{ start = {}, limit = {} }}\nfactory.source.production.r{it} = {}\n", stores[it], limits[it], inflow[it]);
        }
        for (k, (count, inputs, output)) in converters.iter().enumerate() {
            pack += &format!("factory.c{k}.start = {count}\nfactory.c{k}.production.r{} = {output}\n", k + 1);
            pack.extend((0..=k).map(|it| format!("factory.c{k}.consumes.r{it} = {}\n", inputs[it])));
        }
        let mut game = game(&pack);
        game.wait(Millis::seconds(seconds.into()));
        (0..seconds * 500).for_each(|_| convert(&mut stores, &limits, &inflow, &converters, 0.002));
        for (found, expected) in game.state.resources().zip(stores) {
            prop_assert!((found.amount.to_f64() - expected).abs() < 0.05, "{} {} {expected}", found.id, found.amount);
        }
    }

    #[test]
    fn chains_match_small_steps(tiers in prop::collection::vec((0..5u32, tenths(30)), 1..6), seconds in 1..12u32) {
        let mut pack = String::from("resource.r = {}\n");
        for (k, (count, rate)) in tiers.iter().enumerate() {
            let output = k.checked_sub(1).map_or("production.r".to_owned(), |below| format!("breeds.t{below}"));
            pack += &format!("factory.t{k}.start = {count}\nfactory.t{k}.{output} = {rate}\n");
        }
        let mut game = game(&pack);
        game.wait(Millis::seconds(seconds.into()));
        // The resource, and then each tier. From the top down, each gains by the mean of the one above.
        let mut amounts: Vec<f64> = [0.0].into_iter().chain(tiers.iter().map(|it| it.0.into())).collect();
        for _ in 0..seconds * 1000 {
            let mut gain = 0.0;
            for (k, (_, rate)) in tiers.iter().enumerate().rev() {
                gain = (amounts[k + 1] - gain / 2.0) * rate / 1000.0;
                amounts[k] += gain;
            }
        }
        let found = game.state.resources().map(|it| it.amount).chain(game.state.factories().map(|it| it.owned));
        for (found, expected) in found.zip(amounts) {
            prop_assert!((found.to_f64() - expected).abs() <= expected * 1e-4, "{found} {expected}");
        }
    }
}
