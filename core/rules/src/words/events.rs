//! Events and commands in words.

use std::collections::BTreeMap;

use super::{Worded, Words};
use crate::formula::Fault;
use crate::game::{
    Challenge, Event, GivenCommand, Goods, MOST_UNATTENDED_MOVES, Purchase, State, Stop, World,
};
use crate::labyrinth::Side;
use crate::pack::{ActionIx, FormulaIx, Id, Pack};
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
            name = words.counted(after.pack().name_of(&wish.id), wish.total())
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
        Event::Sell(_) => say!(
            words,
            "event-sold",
            what = after
                .command_of(event)
                .and_then(GivenCommand::item)
                .map_or(what, |(id, count)| words
                    .counted(after.pack().name_of(id), count))
        ),
        Event::Challenge(Challenge { id: Some(id) }) => say!(
            words,
            "event-entered",
            name = challenge_name(after.pack(), id)
        ),
        Event::Challenge(_) => words.text("event-left-challenge").to_owned(),
        Event::Keep(order) => {
            let name = after.pack().name_of(&order.id);
            match order.count {
                0 => say!(words, "event-order-withdrawn", name),
                count => say!(words, "event-order", what = words.counted(name, count)),
            }
        }
        Event::Descend(it) if it.side == Side::Monsters => {
            words.text("event-descended-as-monsters").to_owned()
        }
        Event::Descend(_) => words.text("event-descended").to_owned(),
        Event::Steps(steps) => words.plural("count-steps", steps.count),
        Event::Deeper(_) => say!(
            words,
            "event-deeper",
            floor = after.descent().map_or(0, |it| it.floor)
        ),
        Event::Surface => words.text("event-surfaced").to_owned(),
        Event::Send(errand) => say!(
            words,
            "event-sent",
            mind = text::excerpt(&errand.mind),
            descents = words.plural("count-descents", errand.descents.len() as u64)
        ),
        Event::Town(it) | Event::Satchel(it) | Event::Talk(it) => match after.command_of(event) {
            Some(GivenCommand::Town(command, about)) => {
                super::dealing(command, about.as_ref(), &after.pack().gear, words)
            }
            _ if matches!(event, Event::Talk(_)) => {
                super::dealing(&it.command, None, &after.pack().gear, words)
            }
            _ => say!(words, "event-satchel", command = it.command.to_string()),
        },
        Event::League(ticket) => say!(
            words,
            "event-league",
            player = text::excerpt(&ticket.player)
        ),
        Event::Deposit(_) => say!(
            words,
            "event-deposit",
            what = after
                .league()
                .and_then(|it| it.pending.as_ref())
                .map(|it| goods(&it.goods, after.pack(), words))
                .unwrap_or_default()
        ),
        Event::Settle(it) if it.accepted => words.text("event-deposit-taken").to_owned(),
        Event::Settle(_) => words.text("event-deposit-refused").to_owned(),
        Event::Withdraw(it) => say!(
            words,
            "event-withdraw",
            what = goods(&it.goods, after.pack(), words)
        ),
        Event::Padding => words.text("event-padding").to_owned(),
    }
}

/// "Aether ×40".
pub fn goods(goods: &Goods, pack: &Pack, words: Words) -> String {
    words.counted(goods.good.name(pack), goods.count)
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
        (GivenCommand::Sell(_), Some((id, count))) => say!(
            words,
            "event-sale-of",
            what = words.counted(pack.name_of(id), count)
        ),
        (GivenCommand::Challenge(Challenge { id: Some(id) }), _) => {
            say!(words, "event-entry-into", name = challenge_name(pack, id))
        }
        (GivenCommand::Town(command, about), _) => say!(
            words,
            "quoted",
            name = super::dealing(command, about.as_ref(), &pack.gear, words)
        ),
        (GivenCommand::Surface, _) => words.text("event-descent").to_owned(),
        (GivenCommand::Send, _) => words.text("event-errand").to_owned(),
        (GivenCommand::Challenge(_), _) => words.text("event-leaving-challenge").to_owned(),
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

pub(super) fn challenge_name<'a>(pack: &'a Pack, id: &'a Id) -> &'a str {
    pack.challenge(id)
        .map_or(id.as_str(), |it| &pack.challenges[it].label.name)
}

/// What using an action so many times from here gives, with the draws that it would make.
pub fn gifts(world: &World, action: ActionIx, count: u64, words: Words) -> String {
    let (mut world, mut sums) = (world.clone(), BTreeMap::<_, Amount>::new());
    for _ in 0..count {
        for (resource, gift) in world
            .next_gifts(action)
            .into_iter()
            .filter(|(_, it)| !it.is_zero())
        {
            sums.entry(resource)
                .and_modify(|sum| *sum = *sum + gift)
                .or_insert(gift);
        }
        world.exchange(Purchase::Use(action));
    }
    words.list(
        sums.into_iter()
            .map(|(it, sum)| format!("{} {}", words.rate(sum), world.pack().noun(it))),
    )
}

/// For the author: each formula that counts as 0 just now, and why.
pub fn faults(world: &World, words: Words) -> Vec<String> {
    let fault = |(formula, fault): (FormulaIx, Fault)| {
        let formula = &world.pack().formulas[formula];
        say!(
            words,
            "fault-in-formula",
            line = formula.line(world.pack()),
            formula = formula.text,
            fault
        )
    };
    world.faults().into_iter().map(fault).collect()
}

impl Worded for Fault {
    fn word(&self, words: Words) -> String {
        words
            .text(match self {
                Self::DividesByZero => "formula-divides-by-zero",
                Self::Undefined => "formula-undefined",
                Self::Negative => "formula-negative",
            })
            .to_owned()
    }
}

pub fn points(bonus: Amount, words: Words) -> String {
    words.exact(bonus * 100.into())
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
