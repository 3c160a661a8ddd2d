//! What a purchase does to the wait for the next upgrade, and for the win.

use crate::game::forecast::Detour;
use crate::game::{Outlook, Purchase, World};
use crate::pack::UpgradeIx;
use crate::units::{Millis, notation};

pub(super) fn of(outlook: &Outlook, purchase: Purchase) -> String {
    let world = outlook.world();
    let is_win = |upgrade: UpgradeIx| world.is_restart(Purchase::Upgrade(upgrade));
    let next = outlook.next_upgrade().map(|(next, _)| next);
    let of_next = next
        .filter(|next| purchase != Purchase::Upgrade(*next))
        .and_then(|next| outlook.detour(purchase, next))
        .map(of_next_upgrade);

    let wins = world.upgrades_on_sale().filter(|it| is_win(*it));
    let win = wins.min_by_key(|it| outlook.wait_for(Purchase::Upgrade(*it)));
    let of_win = win.and_then(|win| match outlook.detour(purchase, win) {
        Some(Detour::Later(time)) if next != Some(win) => {
            Some(format!("Delays the win by {}.", notation::wait(time)))
        }
        Some(Detour::Later(_) | Detour::Sooner(_) | Detour::Same | Detour::UpgradeComesFirst) => {
            None
        }
        None => spent_for_good(world, purchase, win),
    });
    of_next
        .into_iter()
        .chain(of_win)
        .collect::<Vec<_>>()
        .join(" ")
}

fn of_next_upgrade(detour: Detour) -> String {
    match detour {
        Detour::Later(time) => format!("Delays the next upgrade by {}.", notation::wait(time)),
        Detour::Sooner(time) if time >= Millis::seconds(1) => {
            format!(
                "Brings the next upgrade {} closer.",
                notation::elapsed(time)
            )
        }
        Detour::Sooner(_) | Detour::Same => "Does not delay the next upgrade.".to_owned(),
        Detour::UpgradeComesFirst => "The next upgrade comes first.".to_owned(),
    }
}

/// What the purchase takes of the win's price that waiting does not bring back.
fn spent_for_good(world: &World, purchase: Purchase, win: UpgradeIx) -> Option<String> {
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
    let spent = world.pack().describe_price(&spent);
    (!spent.is_empty()).then(|| format!("Spends {spent} that the win needs."))
}
