//! Events and commands in words.

use super::Words;
use crate::game::{Event, GivenCommand, MOST_UNATTENDED_MOVES, State, Stop, World};
use crate::pack::Pack;
use crate::units::Amount;
use crate::{say, text};

/// The text of the command that `event` carried out, undid or redid. `after` is the state after the
/// event.
pub fn subject(event: &Event, after: &State, words: Words) -> String {
    after
        .command_of(event)
        .map(|done| given_command(after.pack(), done, words))
        .unwrap_or_default()
}

/// An event in a few words, given the state after it.
pub fn describe(event: &Event, after: &State, words: Words) -> String {
    let what = subject(event, after, words);
    match event {
        Event::Created(_) => say!(words, "event-created", name = after.pack().name()),
        Event::Tick(ticks) if ticks.late > 0 => say!(
            words,
            "event-late",
            count = words.plural("count-ticks", ticks.count),
            late = ticks.late
        ),
        Event::Tick(ticks) => words.plural("count-ticks", ticks.count),
        Event::Away(away) => say!(words, "event-away", time = words.elapsed(away.ms)),
        Event::Anchor => words.text("event-anchor").to_owned(),
        Event::Use(_) => say!(words, "event-used", what),
        Event::Buy(_) => say!(words, "event-bought", what),
        Event::Restart(_) => format!("{what}!"),
        Event::Grant(_) => say!(words, "event-granted", what),
        Event::Repack(_) => say!(words, "event-repacked", name = after.pack().name()),
        Event::Speed(speed) if speed.factor == 0 => words.text("event-speed-zero").to_owned(),
        Event::Speed(speed) => say!(words, "event-speed", count = words.count(speed.factor)),
        Event::Undo(_) => say!(words, "event-undone", what),
        Event::Redo(_) => say!(words, "event-redone", what),
        Event::Enqueue(wish) => say!(
            words,
            "event-queued",
            name = words.counted(after.pack().name_of(&wish.id), wish.count)
        ),
        Event::Dequeue(_) => words.text("event-dequeued").to_owned(),
        Event::Reorder(it) => say!(words, "event-reordered", place = it.place),
        Event::Autopilot(orders) => match &orders.strategy {
            Some(name) if orders.restarts => say!(
                words,
                "event-autopilot-restarting",
                name = text::printable(name)
            ),
            Some(name) => say!(words, "event-autopilot", name = text::printable(name)),
            None => words.text("event-autopilot-off").to_owned(),
        },
        Event::Memo(memo) if after.autopilot().is_some_and(|it| it.rules.is_some()) => {
            say!(words, "event-memo", memo = text::printable(&memo.state))
        }
        Event::Memo(_) => words.text("event-plan").to_owned(),
        Event::Pause(pause) => match pause.stop() {
            Some(stop) => autopilot_stopped(&stop, words),
            None => words.text("event-paused-bots").to_owned(),
        },
        Event::Resume => words.text("event-resumed-bots").to_owned(),
        Event::Forked => words.text("event-forked").to_owned(),
        Event::Opened(opened) => text::printable(&say!(
            words,
            "event-opened",
            frontend = opened.frontend,
            version = opened.version
        )),
        Event::Closed(_) => words.text("event-closed").to_owned(),
        Event::Padding => words.text("event-padding").to_owned(),
    }
}

pub fn autopilot_stopped(stop: &Stop, words: Words) -> String {
    let reason = match stop {
        Stop::Unattended => say!(
            words,
            "stop-unattended",
            moves = words.count(MOST_UNATTENDED_MOVES)
        ),
        Stop::NoWayToWin => words.text("stop-no-way-to-win").to_owned(),
        Stop::Undecided => words.text("stop-undecided").to_owned(),
        Stop::PlanTooLong => words.text("stop-plan-too-long").to_owned(),
        Stop::Loop(states) => say!(words, "stop-loop", states = states.join(" → ")),
        Stop::Refused => words.text("stop-refused").to_owned(),
        Stop::BadStrategy(problem) => problem.clone(),
    };
    say!(words, "stop", reason = text::printable(&reason))
}

/// "Butterfly ×10".
pub fn given_command(pack: &Pack, command: &GivenCommand, words: Words) -> String {
    match (command, command.item()) {
        (_, Some((id, count))) => words.counted(pack.name_of(id), count),
        (GivenCommand::Grant(grant), _) => match &grant.resource {
            Some(id) => {
                let noun = pack
                    .resource(id)
                    .map_or_else(|| id.to_string(), |it| pack.noun(it));
                say!(
                    words,
                    "event-grant-of",
                    amount = words.exact(grant.amount),
                    noun
                )
            }
            None => say!(
                words,
                "event-grant-of-points",
                points = points(grant.amount, words)
            ),
        },
        _ => words.text("event-change-of-pack").to_owned(),
    }
}

pub fn points(bonus: Amount, words: Words) -> String {
    words.exact(bonus.saturating_mul(Amount::whole(100)))
}

/// "×1.1", or "×1.1, honey ×1.6" where a resource has a bonus of its own.
pub fn bonus(world: &World, words: Words) -> String {
    bonuses(world, true, words)
}

/// Like [`bonus`], but a common factor of 1 can be left out.
pub fn bonuses(world: &World, says_one: bool, words: Words) -> String {
    let (pack, common) = (world.pack(), world.bonus_factor(None));
    let own = pack
        .resources
        .keys()
        .map(|it| (it, world.bonus_factor(Some(it))));
    let own = own
        .filter(|(_, factor)| *factor != common)
        .map(|(it, factor)| format!("{} {}", pack.noun(it), words.factor(factor)));
    let common = (says_one || common != Amount::ONE).then(|| words.factor(common));
    common.into_iter().chain(own).collect::<Vec<_>>().join(", ")
}
