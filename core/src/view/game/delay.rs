//! What a purchase does to the wait for the next upgrade, and for the win.

use athanor_rules::game::{Outlook, Purchase, UpgradeDelay, World};
use athanor_rules::pack::UpgradeIx;
use athanor_rules::say;
use athanor_rules::units::Millis;
use athanor_rules::words::Words;

pub(super) fn of(outlook: &Outlook, purchase: Purchase, words: Words) -> String {
    let world = outlook.world();
    let is_win = |upgrade: UpgradeIx| world.is_restart(Purchase::Upgrade(upgrade));
    let next = outlook.next_upgrade().map(|(next, _)| next);
    let of_next = next
        .filter(|next| purchase != Purchase::Upgrade(*next))
        .and_then(|next| outlook.detour(purchase, next))
        .map(|it| of_next_upgrade(it, words));

    let wins = world
        .upgrades_on_sale()
        .filter(|it| is_win(*it) && world.pack().goal.is_none());
    let win = wins.min_by_key(|it| outlook.wait_for(Purchase::Upgrade(*it)));
    let of_win = win.and_then(|win| match outlook.detour(purchase, win) {
        Some(UpgradeDelay::Later(time)) if next != Some(win) => {
            Some(say!(words, "detail-delays-win", time = words.wait(time)))
        }
        Some(
            UpgradeDelay::Later(_)
            | UpgradeDelay::Sooner(_)
            | UpgradeDelay::Same
            | UpgradeDelay::UpgradeComesFirst,
        ) => None,
        None => spent_for_good(world, purchase, win, words),
    });
    of_next
        .into_iter()
        .chain(of_win)
        .collect::<Vec<_>>()
        .join(" ")
}

fn of_next_upgrade(detour: UpgradeDelay, words: Words) -> String {
    match detour {
        UpgradeDelay::Later(time) => say!(words, "detail-delays-upgrade", time = words.wait(time)),
        UpgradeDelay::Sooner(time) if time >= Millis::seconds(1) => {
            say!(words, "detail-hastens-upgrade", time = words.elapsed(time))
        }
        UpgradeDelay::Sooner(_) | UpgradeDelay::Same => words.text("detail-no-delay").to_owned(),
        UpgradeDelay::UpgradeComesFirst => words.text("detail-upgrade-first").to_owned(),
    }
}

/// What the purchase spends that the win also needs, and that waiting will not bring back.
fn spent_for_good(
    world: &World,
    purchase: Purchase,
    win: UpgradeIx,
    words: Words,
) -> Option<String> {
    let (after, mut spent) = (world.with(purchase), world.price(purchase));
    let needed = after.price(Purchase::Upgrade(win));
    spent.resources.retain(|(it, _)| {
        let is_short = needed
            .resources
            .iter()
            .any(|(own, amount)| own == it && after.stock(*it) < *amount);
        is_short && after.rate(*it).is_zero() && after.stock(*it) < world.stock(*it)
    });
    spent.factories.retain(|(it, _)| {
        needed
            .factories
            .iter()
            .any(|(own, count)| own == it && after.count(*it) < *count)
    });
    let spent = words.goods(world.pack(), &spent);
    (!spent.is_empty()).then(|| say!(words, "detail-spends-what-wins", spent))
}
