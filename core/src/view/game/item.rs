//! An action, a factory or an upgrade in a list.

use std::sync::Arc;

use athanor_rules::game::{Outlook, Quantity, World};
use athanor_rules::pack::{
    ActionIx, Art, Bundle, Color, Effect, FactoryIx, Id, Item, Pack, Store, Term, UpgradeIx,
};
use athanor_rules::say;
use athanor_rules::units::Amount;
use athanor_rules::words::Words;

use super::cursor::Cursor;
use super::offer::Offer;
use crate::input::{Action, Key, Keymap};
use crate::view::wording;

const WORDS_IN_A_PHRASE: usize = 4;

/// A tab's items. A pack can have thousands, so each is worked out only when it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemList {
    pub(super) items: Vec<Item>,
    pub(super) put_away: usize,
    pub(super) outlook: Arc<Outlook>,
    pub(super) quantity: Quantity,
    pub(super) keymap: Keymap,

    pub(super) words: Words,
}

impl ItemList {
    pub(super) fn new(
        items: Vec<Item>,
        outlook: Arc<Outlook>,
        quantity: Quantity,
        keymap: Keymap,
        words: Words,
    ) -> Self {
        Self {
            items,
            put_away: 0,
            outlook,
            quantity,
            keymap,
            words,
        }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// How many at its start are actions and factories. The rest are upgrades.
    pub fn goods(&self) -> usize {
        self.items
            .iter()
            .take_while(|it| !matches!(it, Item::Upgrade(_)))
            .count()
    }

    /// How many at its end are upgrades that are owned for good, and that a frontend can put away.
    pub fn put_away(&self) -> usize {
        self.put_away
    }

    /// The item at a position.
    pub fn get(&self, position: usize) -> Option<ItemView> {
        let item = self.item(position)?;
        Some(ItemView::new(
            &self.outlook,
            item,
            self.quantity,
            &self.keymap,
            self.words,
        ))
    }

    /// Those of one kind, in order.
    pub fn of_kind(&self, kind: ItemKind) -> impl Iterator<Item = ItemView> {
        let positions =
            (0..self.len()).filter(move |position| ItemKind::of(self.items[*position]) == kind);
        positions.filter_map(|position| self.get(position))
    }

    /// The id, kind and name of each item. This is much cheaper than building their views.
    pub fn outline(&self) -> impl Iterator<Item = (&Id, ItemKind, &str)> {
        self.items.iter().map(|item| {
            let label = self.outlook.world().pack().label(*item);
            (&label.id, ItemKind::of(*item), label.name.as_str())
        })
    }

    pub(super) fn item(&self, position: usize) -> Option<Item> {
        self.items.get(position).copied()
    }
}

/// Something to use or buy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemView {
    /// Its id in the pack.
    pub id: Id,
    /// What it is.
    pub kind: ItemKind,
    /// Its name.
    pub name: String,
    /// Its picture.
    pub art: Option<Art>,
    /// Its own colour, or its tab's.
    pub color: Option<Color>,
    /// The key that uses or buys it from any tab.
    pub key: Option<Key>,
    /// How many of a factory are owned. Empty for anything else.
    pub owned: String,
    /// What it gives, what one of it makes each second, or what it changes.
    pub output: String,
    /// What an upgrade changes, unless its name is a phrase that says so already. Also what an action
    /// with a price gives, and any `summary` that the pack gives.
    pub effect: String,
    /// A note on its other rules: `−1 in 12 s`, `limit 50`, `lasts 5 min`, `ends Shade`.
    pub note: String,
    /// Whether it can have a note, whether or not it has one just now.
    pub has_notes: bool,
    /// Its price and availability, in the quantity that is set.
    pub offer: Offer,
    /// How many parts its price has, whether or not the offer has a price just now.
    pub cost_count: usize,
    /// False for a factory that only grows or is bred.
    pub is_for_sale: bool,
    /// For a factory that can be sold, what [`Input::Sell`](crate::input::Input::Sell) does: `Sell 10`.
    pub sale: Option<String>,
}

/// What an [`ItemView`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemKind {
    /// It is used.
    Action,
    /// It is bought in any number.
    Factory,
    /// It is bought once.
    Upgrade,
}

impl ItemKind {
    fn of(item: Item) -> Self {
        match item {
            Item::Action(_) => Self::Action,
            Item::Factory(_) => Self::Factory,
            Item::Upgrade(_) => Self::Upgrade,
        }
    }
}

impl ItemView {
    fn new(
        outlook: &Outlook,
        item: Item,
        quantity: Quantity,
        keymap: &Keymap,
        words: Words,
    ) -> Self {
        let (world, pack) = (outlook.world(), outlook.world().pack());

        let label = pack.label(item);
        let mut view = Self {
            id: label.id.clone(),
            kind: ItemKind::of(item),
            name: label.name.clone(),
            art: art(pack, item),
            color: pack.color_of(label),
            key: None,
            owned: String::new(),
            output: String::new(),
            effect: String::new(),
            note: String::new(),
            has_notes: false,
            offer: Offer::new(outlook, item, quantity, words),
            cost_count: 0,
            sale: None,
            is_for_sale: true,
        };
        match item {
            Item::Action(action) => {
                view.key = keymap
                    .key(Action::UseAction)
                    .filter(|_| world.first_action() == Some(action));
                let kind = &pack.actions[action];
                view.output = action_output(world, action, words);
                view.note = kind
                    .cooldown
                    .map(|time| say!(words, "item-cooldown", time))
                    .unwrap_or_default();
                view.has_notes = kind.cooldown.is_some();
                view.cost_count = kind.cost.resources.len();
                if view.cost_count > 0 {
                    view.effect = view.output.clone();
                }
            }
            Item::Factory(factory) => {
                let kind = &pack.factories[factory];
                view.key = keymap.key(Action::BuyFactory(factory.into()));
                view.owned = words.holding(world.count(factory));
                let [made, _] = flows_of_one(world, factory, words);
                view.output = made.join(", ");
                view.is_for_sale = kind.is_for_sale;
                view.sale = sale(world, factory, quantity, words);
                view.note = factory_note(world, factory, words);
                view.has_notes = kind.decay.or(kind.growth).is_some()
                    || !kind.consumes.is_empty()
                    || pack.is_worker(factory)
                    || pack.is_bred(factory)
                    || pack.is_limit_notable(Store::Factory(factory));
                view.cost_count =
                    kind.cost.resources.len() + kind.cost.factories.len() + kind.occupies.len();
            }
            Item::Upgrade(upgrade) => {
                let kind = &pack.upgrades[upgrade];
                view.output = wording::upgrade(world, upgrade, words);
                if view.name.split_whitespace().count() < WORDS_IN_A_PHRASE {
                    view.effect = view.output.clone();
                }
                view.note = upgrade_note(world, upgrade, words);
                view.has_notes = kind.duration.is_some() || !kind.excludes.is_empty();
                view.cost_count = kind.cost.resources.len() + kind.cost.factories.len();
            }
        }
        if let Some(summary) = &label.summary {
            view.effect.clone_from(summary);
            view.output = if view.kind == ItemKind::Factory {
                String::new()
            } else {
                summary.clone()
            };
        }
        view
    }
}

fn factory_note(world: &World, factory: FactoryIx, words: Words) -> String {
    let (pack, kind) = (world.pack(), &world.pack().factories[factory]);
    let next = world.next_change(factory).map(|it| words.brief_wait(it));
    let decay = kind.decay.map(|decay| match &next {
        Some(time) => say!(
            words,
            "item-next-decay",
            count = words.number(world.count(factory).ceil().min(decay.amount.into())),
            time
        ),
        None => say!(
            words,
            "item-decay",
            count = words.count(decay.amount),
            time = decay.every
        ),
    });
    let bred = Some(world.breeding_rate(factory)).filter(|it| !it.is_zero());
    let [_, used] = flows_of_one(world, factory, words);
    let notes = [
        world.shortage(factory).map(|(it, share)| {
            say!(
                words,
                "item-short",
                resource = pack.noun(it),
                share = (share * 100.into()).units()
            )
        }),
        (!used.is_empty()).then(|| format!("−{}", used.join(", −"))),
        pack.is_worker(factory).then(|| {
            say!(
                words,
                "item-free",
                count = words.holding(world.free(factory))
            )
        }),
        decay,
        kind.growth.zip(next).map(|(growth, time)| {
            say!(
                words,
                "item-next-growth",
                count = words.count(growth.amount),
                time
            )
        }),
        bred.map(|rate| say!(words, "game-rate", amount = words.change(rate))),
        pack.is_limit_notable(Store::Factory(factory)).then(|| {
            say!(
                words,
                "item-limit",
                amount = words.holding(world.factory_limit(factory))
            )
        }),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn upgrade_note(world: &World, upgrade: UpgradeIx, words: Words) -> String {
    let lost = words.list(wording::rivals(world, upgrade, true));
    let lost = (!lost.is_empty()).then(|| say!(words, "item-ends", lost));
    let duration = world.pack().upgrades[upgrade]
        .duration
        .filter(|_| !world.owns(upgrade));
    lost.into_iter()
        .chain(duration.map(|time| say!(words, "item-lasts", time)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// An upgrade with no picture of its own borrows that of the factory or resource that it improves.
pub(in crate::view) fn art(pack: &Pack, item: Item) -> Option<Art> {
    let improved = |effect: &Effect<Term>| match effect.scope() {
        Some(scope) => scope
            .factory
            .map(Store::Factory)
            .or(scope.resource.map(Store::Resource)),
        None => effect.store(),
    };
    pack.label(item).art().or_else(|| {
        let Item::Upgrade(upgrade) = item else {
            return None;
        };
        pack.store_label(pack.upgrades[upgrade].effects.iter().find_map(improved)?)
            .art()
    })
}

/// What one factory makes and breeds each second, with the bonus and luck, and what it uses up.
pub(super) fn flows_of_one(world: &World, factory: FactoryIx, words: Words) -> [Vec<String>; 2] {
    let pack = world.pack();
    let made: Bundle = world
        .outputs(factory)
        .iter()
        .map(|it| (it.resource, world.contribution(Amount::ONE, it)))
        .collect();
    let bred = world
        .breeds(factory)
        .into_iter()
        .map(|(it, rate)| format!("{} {}", words.rate(rate), pack.factories[it].label.name));
    let used = world.amounts(&pack.factories[factory].consumes);
    [
        wording::amounts(pack, &made, Words::rate, words)
            .chain(bred)
            .collect(),
        wording::amounts(pack, &used, Words::rate, words).collect(),
    ]
}

/// "+1 air", "+1 fur or 1 leather", or for a reset, "pays 12 chips".
fn action_output(world: &World, action: ActionIx, words: Words) -> String {
    let kind = &world.pack().actions[action];
    let listed = |gives| {
        let mut gifts = world.amounts(gives);
        // What it only might give some day is not worth a mention.
        if gifts.iter().any(|(_, it)| !it.is_zero()) {
            gifts.retain(|(_, it)| !it.is_zero());
        }
        wording::amounts(world.pack(), &gifts, wording::gift, words)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let chances = kind
        .outcomes
        .iter()
        .map(|it| wording::gifts(world, &it.gives, words));
    let chances = chances.reduce(|one, other| say!(words, "item-either", one, other));
    let gifts: Vec<_> = [listed(&kind.gives)]
        .into_iter()
        .chain(chances)
        .filter(|it| !it.is_empty())
        .collect();
    match kind.resets {
        Some(_) if gifts.is_empty() => words.text("item-resets").to_owned(),
        Some(_) => say!(words, "item-resets-for", gifts = gifts.join(", ")),
        None => format!("+{}", gifts.join(", ")),
    }
}

fn sale(world: &World, factory: FactoryIx, quantity: Quantity, words: Words) -> Option<String> {
    let kind = Some(&world.pack().factories[factory]).filter(|it| it.can_be_sold())?;
    let count = words.holding(Cursor::to_sell(world, factory, quantity));
    Some(if kind.occupies.is_empty() {
        say!(words, "item-sell", count)
    } else {
        say!(words, "item-dismiss", count)
    })
}
