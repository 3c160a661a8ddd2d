//! Several real windows and visitors on one real save, under random commands, crashes, clock jumps
//! and failed writes, against a simple model. A seed reproduces a run: `ATHANOR_SEEDS=17..18`.

mod model;
mod run;

use rayon::prelude::*;

const QUICK_SEEDS: &str = "0..60";

#[test]
fn whatever_happens_the_audit_passes_and_the_state_is_the_models() {
    let seeds = std::env::var("ATHANOR_SEEDS").unwrap_or(QUICK_SEEDS.to_owned());
    let (first, end) = seeds
        .split_once("..")
        .expect("ATHANOR_SEEDS is a range like 0..60");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    assert!(!seeds.is_empty());

    let failed = seeds
        .into_par_iter()
        .find_first(|seed| std::panic::catch_unwind(|| run::Run::play(*seed)).is_err());
    if let Some(seed) = failed {
        panic!("to see this failure alone: tests/soak {seed}..{}", seed + 1);
    }
}
