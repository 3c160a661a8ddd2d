//! Warnings about packs that load, but probably do not do what the author meant.

mod reach;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;

use self::reach::{Obstacle, Reach};
use super::curve::Curve;
use super::{
    Cause, Condition, Effect, Item, Label, Pack, Price, Problem, ResourceIx, builtin, from_disk,
};
use crate::document;
use crate::document::{Document, Note};
use crate::game::Version;
use crate::units::Amount;

pub(super) fn problems(source: &str, origin: &str, folder: Option<&Path>) -> Vec<Problem> {
    let checked = document::load(source, origin, |document| {
        let pack = Version::LATEST.read_pack(source, document)?;
        let check = Check {
            reach: Reach::of(&pack),
            pack: &pack,
            document,
        };
        check.resources();
        check.reachability();
        check.factories();
        check.upgrades();
        check.idle_things();
        check.idle_unlocks();
        check.pictures(folder);
        Some(())
    });
    checked.err().unwrap_or_default()
}

impl Pack {
    /// The items that a player can never have, even in the best case.
    pub(crate) fn out_of_reach(&self) -> Vec<Item> {
        let reach = Reach::of(self);
        let is_out =
            |item: &Item| !reach.can_see(*item) || reach.obstacle_to_buying(*item).is_some();
        self.items().filter(is_out).collect()
    }
}

struct Check<'a> {
    pack: &'a Pack,
    document: &'a Document<'a>,
    reach: Reach<'a>,
}

impl Check<'_> {
    /// Adds a warning, unless `name` is in the `accept` list of the pack or of the section that holds
    /// `path`.
    fn warn(&self, name: &'static str, path: &[&str], message: String, hint: &str) {
        let section = path.get(..2).unwrap_or_default();
        let accepts = |place: &[&str]| self.document.lists(&[place, &["accept"]].concat(), name);
        if accepts(&[]) || accepts(section) {
            return;
        }
        let (span, hint) = (self.document.locate(path), hint.to_owned());
        self.document.notes().push(Note {
            span,
            message,
            hint,
            warning: Some(name),
        });
    }

    fn resources(&self) {
        for (index, resource) in self.pack.resources.iter_enumerated() {
            let id = resource.label.id.as_str();
            if resource.start.is_zero() && !self.is_made(index) {
                let hint =
                    "put it in a factory's `production` or an action's `gives`, or remove it";
                self.warn(
                    "unmade",
                    &["resource", id],
                    format!("nothing makes `{id}`"),
                    hint,
                );
            } else if !self.is_needed(index) {
                self.warn(
                    "unneeded",
                    &["resource", id],
                    format!("nothing needs `{id}`"),
                    "put it in a `cost` or a condition, or remove it",
                );
            }
        }
    }

    fn is_made(&self, resource: ResourceIx) -> bool {
        let pack = self.pack;
        let bundles = pack
            .actions
            .iter()
            .map(|it| &it.gives)
            .chain(pack.factories.iter().map(|it| &it.production));
        let adds = |effect: &Effect| matches!(effect, Effect::ProductionAdd { scope, .. } if scope.resource == Some(resource));
        bundles.flatten().any(|(made, _)| *made == resource)
            || pack.upgrades.iter().flat_map(|it| &it.effects).any(adds)
    }

    fn is_needed(&self, resource: ResourceIx) -> bool {
        let pack = self.pack;
        let prices = pack
            .factories
            .iter()
            .map(|it| &it.cost)
            .chain(pack.upgrades.iter().map(|it| &it.cost));
        let conditions = self.conditions();
        let bundles = prices
            .map(|it| &it.resources)
            .chain(conditions.map(|it| &it.resources));
        bundles.flatten().any(|(needed, _)| *needed == resource)
    }

    fn reachability(&self) {
        let condition = |kind, label: &Label, key, condition: &Condition| {
            let obstacle = self.reach.obstacle_to(condition);
            obstacle.inspect(|obstacle| {
                self.unreachable(&[kind, label.id.as_str(), key], *obstacle, true)
            });
        };
        for (kind, label) in self.pack.labels() {
            label
                .gate
                .inspect(|gate| condition(kind, label, "requires", &self.pack.gates[*gate]));
        }
        for achievement in &self.pack.achievements {
            condition("achievement", &achievement.label, "when", &achievement.when);
        }
        for item in self.pack.items().filter(|item| self.reach.can_see(*item)) {
            if let Some(obstacle) = self.reach.obstacle_to_buying(item) {
                self.unreachable(
                    &[item.kind(), self.pack.label(item).id.as_str()],
                    obstacle,
                    false,
                );
            }
        }
        if !self.pack.has_restart() {
            self.warn(
                "unwinnable",
                &["name"],
                "the game cannot be won".to_owned(),
                "add an upgrade with type = \"restart\"",
            );
        }
    }

    fn unreachable(&self, section: &[&str], obstacle: Obstacle, is_condition: bool) {
        let pack = self.pack;
        let key = |in_condition, in_price| if is_condition { in_condition } else { in_price };
        let (keys, reason, hint) = match obstacle {
            Obstacle::Unmade(resource) => {
                let id = pack.resources[resource].label.id.as_str();
                let hint = "give a way to get it first: an action, a `start`, or a factory with another price";
                (
                    [key("resource", "cost"), id],
                    format!("it needs more `{id}` than can be made without it"),
                    hint,
                )
            }
            Obstacle::Limit(resource, limit) => {
                let id = pack.resources[resource].label.id.as_str();
                let hint = "ask for less, or raise the resource's `limit`, perhaps with an upgrade";
                (
                    [key("resource", "cost"), id],
                    format!("it needs more than {limit} `{id}`, the highest limit in reach"),
                    hint,
                )
            }
            Obstacle::Factory(factory, most) => {
                let id = pack.factories[factory].label.id.as_str();
                let hint = "ask for fewer, or see what limits or prices that factory";
                (
                    [key("factory", "cost-factories"), id],
                    format!("at most {most} of `{id}` can be had"),
                    hint,
                )
            }
            Obstacle::Upgrade(upgrade) => {
                let id = pack.upgrades[upgrade].label.id.as_str();
                (
                    ["upgrade", id],
                    format!("`{id}` cannot be had before it"),
                    "require something else, or bring that in reach",
                )
            }
            Obstacle::Switch(one, other) => {
                let [one, other] =
                    [one, other].map(|upgrade| pack.upgrades[upgrade].label.id.as_str());
                (
                    ["upgrade", one],
                    format!("`{one}` and `{other}` exclude each other"),
                    "require only one of them",
                )
            }
            Obstacle::Restarts => (
                ["restarts", ""],
                "no restart is in reach".to_owned(),
                "bring an upgrade with type = \"restart\" in reach",
            ),
            Obstacle::NoRoom => (
                ["limit", ""],
                "its limit stays 0".to_owned(),
                "raise `limit`, perhaps with an upgrade",
            ),
        };
        self.warn(
            "unreachable",
            &[section, &keys].concat(),
            format!("`{}` can never be reached: {reason}", section[1]),
            hint,
        );
    }

    fn factories(&self) {
        let mut has_warned_of_default = false;
        for factory in &self.pack.factories {
            let id = factory.label.id.as_str();
            let Price {
                resources,
                factories,
            } = factory.price(factory.start, 1);
            let is_priced = factory.schedules.len() == factory.cost.resources.len();
            if is_priced
                && !self.document.is_faulty(&["factory", id, "cost"])
                && factories.is_empty()
                && resources.iter().all(|(_, amount)| amount.is_zero())
                && factory.start < factory.limit
            {
                self.warn(
                    "free",
                    &["factory", id, "cost"],
                    format!("`{id}` is free"),
                    "give it a `cost` of at least 1; prices are rounded down",
                );
            }
            if matches!(factory.curve, Curve::Exponential(ratio) if ratio < Amount::ONE) {
                let hint = "use a ratio above 1: 1.15 makes each 15% dearer than the last";
                let own = ["factory", id, "cost-curve", "exponential"];
                if self.document.locate(&own) != self.document.locate(&own[..2]) {
                    self.warn(
                        "falling-price",
                        &own,
                        format!("the price of `{id}` falls with each purchase"),
                        hint,
                    );
                } else if !std::mem::replace(&mut has_warned_of_default, true) {
                    self.warn(
                        "falling-price",
                        &own[2..],
                        "prices fall with each purchase".to_owned(),
                        hint,
                    );
                }
            }
        }
    }

    fn upgrades(&self) {
        for upgrade in self.pack.upgrades.iter().filter(|it| it.is_restart()) {
            let id = upgrade.label.id.as_str();
            let has_others = upgrade
                .effects
                .iter()
                .any(|effect| !matches!(effect, Effect::Restart { .. }));
            let idle = [
                ("duration", upgrade.duration.is_some()),
                ("excludes", !upgrade.excludes.is_empty()),
                ("effects", has_others),
            ];
            for (key, _) in idle.into_iter().filter(|(_, is_given)| *is_given) {
                let message = format!("`{id}` restarts the game, so it is never owned");
                self.warn(
                    "never-owned",
                    &["upgrade", id, key],
                    message,
                    "only its restart bonuses count; remove the rest",
                );
            }
        }
    }

    fn idle_things(&self) {
        let pack = self.pack;
        let mut used = BTreeSet::new();
        let prices = pack
            .factories
            .iter()
            .map(|it| &it.cost)
            .chain(pack.upgrades.iter().map(|it| &it.cost));
        used.extend(
            prices
                .flat_map(|it| &it.factories)
                .chain(self.conditions().flat_map(|it| &it.factories))
                .map(|(it, _)| *it),
        );
        for upgrade in &pack.upgrades {
            used.extend(upgrade.cost_changes.iter().filter_map(|it| {
                if let Cause::PerFactory(it) = it.cause {
                    Some(it)
                } else {
                    None
                }
            }));
            for effect in &upgrade.effects {
                let is_idle =
                    match *effect {
                        Effect::ProductionAdd { amount, scope } => {
                            used.extend(pack.factories.keys().filter(|it| {
                                scope.resource.is_some() && scope.covers_factory(*it)
                            }));
                            amount.is_zero()
                        }
                        Effect::ProductionMultiply { factor, .. }
                        | Effect::LimitMultiply { factor, .. } => {
                            factor == Amount::ONE || factor.is_zero()
                        }
                        Effect::LimitAdd { amount, .. } => amount.is_zero(),
                        Effect::Restart { .. } => false,
                    };
                let path = ["upgrade", upgrade.label.id.as_str(), "amount"];
                if is_idle && upgrade.effects.len() == 1 && !self.document.is_faulty(&path) {
                    self.warn(
                        "useless",
                        &path,
                        format!("`{}` gains nothing", path[1]),
                        "add more than 0, or multiply by more than 1: 2 doubles",
                    );
                }
            }
        }
        for (index, factory) in pack.factories.iter_enumerated() {
            let path = ["factory", factory.label.id.as_str(), "production"];
            let is_too_little = |(_, amount): &(ResourceIx, Amount)| amount.floor_to(6).is_zero();
            if factory.production.iter().all(is_too_little)
                && !used.contains(&index)
                && !self.document.is_faulty(&path)
            {
                self.warn(
                    "useless",
                    &path,
                    format!("`{}` makes nothing, and nothing needs it", path[1]),
                    "give it a `production` of at least 0.000001",
                );
            }
        }
    }

    /// Warns about upgrades that have no effect and that nothing else refers to.
    fn idle_unlocks(&self) {
        let pack = self.pack;
        let untils = pack.actions.iter().filter_map(|it| it.until.as_ref());
        let mut named: BTreeSet<_> = self
            .conditions()
            .chain(untils)
            .flat_map(|it| it.upgrades.clone())
            .collect();
        for upgrade in &pack.upgrades {
            named.extend(&upgrade.excludes);
            named.extend(upgrade.cost_changes.iter().filter_map(|it| match it.cause {
                Cause::WithUpgrade(other) => Some(other),
                Cause::PerFactory(_) => None,
            }));
        }
        for (index, upgrade) in pack.upgrades.iter_enumerated() {
            let path = ["upgrade", upgrade.label.id.as_str()];
            let has =
                |key| self.document.locate(&[path[0], path[1], key]) != self.document.locate(&path);
            let is_bare = upgrade.effects.is_empty() && !has("type") && !has("effects");
            if is_bare && !named.contains(&index) && !self.document.is_faulty(&path) {
                let message = format!("`{}` does nothing, and nothing requires it", path[1]);
                self.warn(
                    "useless",
                    &path,
                    message,
                    "give it a `type` and an `amount`, or name it in a `requires`",
                );
            }
        }
    }

    fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.pack
            .gates
            .iter()
            .chain(self.pack.achievements.iter().map(|it| &it.when))
    }

    fn pictures(&self, folder: Option<&Path>) {
        for (kind, label) in self.pack.labels() {
            let Some(icon) = label
                .icon
                .as_ref()
                .filter(|icon| builtin::picture(icon.art).is_none())
            else {
                continue;
            };
            let read = folder.map_or(Err("is not built in".to_owned()), |folder| {
                from_disk::picture(folder, &icon.file)
            });
            if let Err(cause) = read {
                let hint =
                    "put an SVG or PNG file beside the pack; until then a plain symbol is shown";
                self.warn(
                    "picture",
                    &[kind, label.id.as_str(), "icon"],
                    format!("the picture `{}` {cause}", icon.file),
                    hint,
                );
            }
        }
    }
}
