//! Warnings about packs that load, but probably do not do what the author meant.

mod reach;
mod talk;
#[cfg(test)]
mod tests;
mod useless;

use std::path::Path;

use self::reach::{Obstacle, Reach};
use super::curve::Curve;
use super::{Condition, Effect, Item, Label, Pack, Price, Problem, ResourceIx, builtin, from_disk};
use crate::document;
use crate::document::{Document, Note};
use crate::formula::{Fault, Reading};
use crate::game::{Version, World};
use crate::pack::Term;
use crate::units::Amount;

pub(super) fn problems(source: &str, origin: &str, folder: Option<&Path>) -> Vec<Problem> {
    let checked = document::load(source, origin, |document| {
        let pack = super::load::pack(document, Version::LATEST)?;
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
        check.talk();
        check.formulas();
        check.pictures(folder);
        folder.into_iter().for_each(|it| check.translations(it));
        Some(())
    });
    checked.err().unwrap_or_default()
}

impl Pack {
    /// Those that the shop or the townsfolk give or take.
    fn traded_resources(&self) -> impl Iterator<Item = ResourceIx> {
        let of_items = self
            .gear
            .items
            .iter()
            .flat_map(|it| &it.value)
            .map(|(it, _)| *it);
        let of_talk = self
            .town
            .iter()
            .flat_map(|it| it.answers())
            .flat_map(|it| it.take.resources.iter().chain(&it.give.resources));
        of_items
            .chain(self.gear.magic.iter().filter_map(|it| Some(it.value?.0)))
            .chain(of_talk.map(|(it, _)| *it))
    }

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
            if resource.start == Term::ZERO && !self.is_made(index) {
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
        let mut terms = pack
            .actions
            .iter()
            .flat_map(|it| it.gifts())
            .chain(pack.factories.iter().flat_map(|it| &it.production))
            .chain(pack.labyrinth.iter().flat_map(|it| &it.pays));
        let mut traded = pack.traded_resources();
        terms.any(|(made, _)| *made == resource)
            || traded.any(|it| it == resource)
            || pack
                .upgrades
                .iter()
                .flat_map(|it| &it.effects)
                .any(|it| it.adds() == Some(resource))
    }

    fn is_needed(&self, resource: ResourceIx) -> bool {
        let pack = self.pack;
        let spent = pack
            .items()
            .flat_map(|it| &pack.costs(it).resources)
            .chain(pack.factories.iter().flat_map(|it| &it.consumes));
        let awaited = pack
            .conditions()
            .flat_map(|it| &it.resources)
            .map(|(it, _)| *it);
        spent
            .map(|(it, _)| *it)
            .chain(awaited)
            .chain(pack.traded_resources())
            .any(|it| it == resource)
            || self.is_read(|it| it.resource() == Some(resource))
    }

    fn reachability(&self) {
        let condition = |kind, label: &Label, key, condition: &Condition| {
            let obstacle = self.reach.obstacle_to(condition);
            obstacle.inspect(|obstacle| {
                self.unreachable(&[kind, label.id.as_str(), key], *obstacle, true)
            });
        };
        for (kind, label) in self.pack.labels() {
            label.gate.inspect(|gate| {
                condition(kind, label, "requires", &self.pack.gates[*gate].condition)
            });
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
        for challenge in &self.pack.challenges {
            condition("challenge", &challenge.label, "goal", &challenge.goal);
        }
        if let Some(obstacle) = self
            .pack
            .goal
            .as_ref()
            .and_then(|it| self.reach.obstacle_to(it))
        {
            self.unreachable(&["goal"], obstacle, true);
        }
        if !self.pack.can_be_won() {
            self.warn(
                "unwinnable",
                &["name"],
                "the game cannot be won".to_owned(),
                if self.document.format() > 1 {
                    "add a `goal`, or an action that `resets` a layer"
                } else {
                    "add an upgrade with type = \"restart\""
                },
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
            format!(
                "`{}` can never be reached: {reason}",
                section[section.len().min(2) - 1]
            ),
            hint,
        );
    }

    fn factories(&self) {
        let mut has_warned_of_default = false;
        for (index, factory) in self.pack.factories.iter_enumerated() {
            let (id, start) = (factory.label.id.as_str(), factory.start.fixed());
            let Price {
                resources,
                factories,
            } = reach::least_price_of_next(self.pack, index, start.units());
            if factory.is_for_sale
                && resources.len() == factory.cost.resources.len()
                && !self.document.is_faulty(&["factory", id, "cost"])
                && factories.is_empty()
                && resources.iter().all(|(_, amount)| amount.is_zero())
                && factory.limit.number().is_none_or(|limit| start < limit)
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

    fn is_read(&self, is_it: impl Fn(Reading) -> bool) -> bool {
        self.pack
            .formulas
            .iter()
            .flat_map(|it| &it.inputs)
            .filter_map(|(input, _)| input.reading())
            .any(is_it)
    }

    /// Formulas that have no proper result in a new game.
    fn formulas(&self) {
        let is_valid = |_: &Pack| !self.pack.formulas.is_empty();
        let Some(pack) = Pack::parse(self.pack.source(), "").ok().filter(is_valid) else {
            return;
        };
        if self.document.lists(&["accept"], "formula") {
            return;
        }
        for (formula, fault) in World::new(pack.into(), 0).faults() {
            let (message, hint) = match fault {
                Fault::DividesByZero => (
                    "divides by zero",
                    "keep the divisor above 0, as in `max(1, …)`",
                ),
                Fault::Undefined => (
                    "takes a root, a power or a logarithm that does not exist",
                    "keep the number above 0, as in `log10(1 + …)`",
                ),
                Fault::Negative => ("is negative", "if that is meant, write `max(0, …)`"),
            };
            let (span, message) = (
                self.pack.formulas[formula].span.clone(),
                format!("in a new game this formula {message}, which counts as 0"),
            );
            self.document.notes().push(Note {
                span,
                message,
                hint: hint.to_owned(),
                warning: Some("formula"),
            });
        }
    }

    fn translations(&self, folder: &Path) {
        for (file, trouble) in self.pack.translation_troubles(folder) {
            let hint = "a translation has the pack's sections with only their texts; what cannot be used is shown untranslated";
            self.warn(
                "translation",
                &["name"],
                format!("`{file}` {trouble}"),
                hint,
            );
        }
    }

    fn pictures(&self, folder: Option<&Path>) {
        let read = |read: from_disk::Read, file| {
            folder.map_or(Err("is not built in".to_owned()), |it| read(it, file))
        };
        for (path, icon) in self
            .pack
            .pictures()
            .filter(|(_, it)| builtin::picture(it.art).is_none())
        {
            if let Err(cause) = read(from_disk::picture, &icon.file) {
                let hint = "put a simple SVG or PNG file beside the pack; until then a plain symbol is shown";
                self.warn(
                    "picture",
                    &path,
                    format!("the picture `{}` {cause}", icon.file),
                    hint,
                );
            }
        }
        for (path, sound) in self
            .pack
            .sound_files()
            .filter(|(_, it)| builtin::picture(it.art).is_none())
        {
            if let Err(cause) = read(from_disk::sound, &sound.file) {
                let hint = "put a WAV, Ogg or MP3 file beside the pack; until then the built-in sound is played";
                self.warn(
                    "sound",
                    &path,
                    format!("the sound `{}` {cause}", sound.file),
                    hint,
                );
            }
        }
    }
}
