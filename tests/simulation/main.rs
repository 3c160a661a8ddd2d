//! Several real windows and visitors on one real save, under random commands, crashes, clock jumps
//! and failed writes, against a simple model. A seed reproduces a run: `ATHANOR_SEEDS=17..18`.

mod descents;
mod items;
mod model;
mod run;

use rayon::prelude::*;

const QUICK_SEEDS: &str = "0..60";

#[test]
fn whatever_happens_the_audit_passes_and_the_state_is_the_models() {
    for_each_seed(run::Run::play);
}

#[test]
fn whatever_happens_in_the_labyrinth_the_windows_agree_and_every_haul_is_paid_once() {
    for_each_seed(descents::Run::play);
}

#[test]
fn whatever_happens_to_items_what_is_held_is_what_came_in_less_what_went_out() {
    for_each_seed(items::play);
}

fn for_each_seed(play: fn(u64)) {
    let seeds = std::env::var("ATHANOR_SEEDS").unwrap_or(QUICK_SEEDS.to_owned());
    let (first, end) = seeds
        .split_once("..")
        .expect("ATHANOR_SEEDS is a range like 0..60");
    let seeds = first.parse::<u64>().expect("a number")..end.parse().expect("a number");
    assert!(!seeds.is_empty());

    let failed = seeds
        .into_par_iter()
        .find_first(|seed| std::panic::catch_unwind(|| play(*seed)).is_err());
    if let Some(seed) = failed {
        panic!("to see this failure alone: tests/soak {seed}..{}", seed + 1);
    }
}
