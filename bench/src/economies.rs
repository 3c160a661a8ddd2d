//! What the rules of format 2 cost.

use std::sync::Arc;

use athanor_core::pack::Pack;
use athanor_core::session::{ManualClock, Script};
use athanor_core::units::Millis;

use crate::Result;
use crate::auditing::audit;
use crate::measure::{against, heading, line, medians, time};
use crate::playing::{DAY, in_the_game, launch};
use crate::saves::{Saves, name};

const CHAIN: &str = include_str!("../../tests/scripts/chain.txt");
const VILLAGE: &str = include_str!("../../tests/scripts/village.txt");
const STEPPED: &str = r#"
    format = 2
    name = "Stepped"
    resource.ore = {}
    factory.mine = { start = 1, production.ore = "= 1 + sqrt(stepped(earned(ore), 1.01))" }
"#;

/// The time to the first frame, after each absence from the game that the script plays.
fn come_back<const N: usize>(
    saves: &Saves,
    script: &Script,
    rounds: usize,
    absences: [Millis; N],
) -> Result<[std::time::Duration; N]> {
    let folder = saves.scratch()?;
    let played = folder.path().join("played.athanor");
    script.session().copy_to(&played)?;
    // A simulated save earns no time until it has been opened once.
    let start = script.session().head().credited();
    in_the_game(launch(&played, &Arc::new(ManualClock::new(start))).inline())?.close()?;
    medians(rounds, absences, |absence| {
        let (_folder, save) = saves.copy(&played)?;
        let clock = Arc::new(ManualClock::new(start));
        clock.advance(*absence);
        let took = time(|| in_the_game(launch(&save, &clock).inline()))?;
        let passed = athanor_core::log::Log::read(&save)?.head()?.state().time();
        (passed >= *absence)
            .then_some(took)
            .ok_or("the absence was not credited".into())
    })
}

pub(crate) fn come_back_to_deep_games(saves: &Saves) -> Result {
    heading("Coming back after 10 years, against after a minute");
    for (what, pack, lines) in [
        ("a chain", Pack::classic(), CHAIN),
        ("converters", Pack::classic(), VILLAGE),
        ("a stepped rate", Pack::parse(STEPPED, "stepped")?, ""),
    ] {
        let mut script = Script::new(&pack)?;
        script.run(lines)?;
        let [minute, decade] =
            come_back(saves, &script, 51, [Millis::seconds(61), DAY.times(3652)])?;
        against(what, decade, minute);
    }
    Ok(())
}

pub(crate) fn audit_against_format_1(saves: &Saves) -> Result {
    heading("Auditing a game in format 2, against the same game in format 1");
    for pair in [&saves.month, &saves.million_commands]
        .into_iter()
        .zip(&saves.in_format_2)
    {
        let [first, second] = medians(5, [pair.0, pair.1], |save| time(|| audit(save)))?;
        against(&name(pair.0), second, first);
    }
    Ok(())
}

pub(crate) fn large_pack(_: &Saves) -> Result {
    heading("An hour away with `casual`, in a pack of 100 factories and 500 upgrades");
    let pack = Pack::parse(include_str!("../../tests/cases/large.toml"), "large")?;
    let [took] = medians(5, [()], |()| {
        let mut script = Script::new(&pack)?;
        time(|| script.run("autopilot casual\naway 1h"))
    })?;
    line("catching up", format_args!("{took:>9.2?}"));
    Ok(())
}
