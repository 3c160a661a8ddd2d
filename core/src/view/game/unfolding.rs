//! What a game shows of what is to come: its stage, the next discovery, and its trees of upgrades.

use athanor_rules::formula::Reading;
use athanor_rules::game::{Outlook, Purchase, Quantity, World};
use athanor_rules::pack::{Art, Item, Pack, TabIx, UpgradeIx};
use athanor_rules::say;
use athanor_rules::text::with_stop;
use athanor_rules::words::Words;

use super::offer::{Offer, Standing};
use super::{TabView, item};
use crate::view::{Control, ListRow, wording};

/// A tree is cut off here, to protect the stack.
const DEEPEST: usize = 100;

/// From here on, a reset is no longer offered in place of the next discovery.
const NEAR: f64 = 0.25;

/// The chapter that a game is in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StageView {
    /// Its name.
    pub name: String,
    /// A line about it.
    pub description: String,
    /// Its picture.
    pub art: Option<Art>,
}

/// The hidden thing that is likely to appear next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DiscoveryView {
    /// What the pack says of it.
    pub hint: String,
    /// What makes it appear: `Needs Moth ×5.` Empty if there are no words for that.
    pub needs: String,
    /// Its picture, to be shown as a silhouette.
    pub art: Option<Art>,
    /// How near it is, from 0 to 1.
    pub progress: f64,
    /// What has to be bought or used for it.
    pub(crate) item: Option<Item>,
}

/// The place of an upgrade in a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// Its picture.
    pub art: Option<Art>,
    /// The position of the row that it hangs from.
    pub parent: Option<usize>,
    /// How many are above it.
    pub depth: usize,
    /// The first of the columns that it spans, and their number. Each leaf has one.
    pub columns: (usize, usize),
    /// Whether it is available.
    pub standing: Standing,
}

impl StageView {
    pub(super) fn of(world: &World) -> Option<Self> {
        world.stage().map(|it| Self {
            name: it.label.name.clone(),
            description: it.label.description.clone(),
            art: it.label.art(),
        })
    }
}

impl DiscoveryView {
    pub(crate) fn of(world: &World, words: Words) -> Option<Self> {
        let (pack, discovery) = (world.pack(), world.next_discovery()?);
        // Nothing else is to be done until a challenge is over.
        if let Some(challenge) = world.challenge().map(|it| &pack.challenges[it]) {
            return Some(Self {
                hint: with_stop(challenge.label.name.clone()),
                needs: say!(
                    words,
                    "challenge-goal",
                    goal = words.condition(pack, &challenge.goal)
                ),
                art: challenge.label.art(),
                progress: world.least_progress(&challenge.goal),
                item: None,
            });
        }
        let condition = world.nearest_condition(&discovery.of)?;
        let progress = world.least_progress(condition);
        Some(Self {
            hint: discovery.hint.clone(),
            needs: words
                .plain_condition(pack, &world.rest_of(condition))
                .map(|when| say!(words, "dialog-needs", when))
                .into_iter()
                .chain(ripe_reset(world, words).filter(|_| progress < NEAR))
                .collect::<Vec<_>>()
                .join(" "),
            item: world.first_lacking(condition),
            art: discovery
                .of
                .art()
                .or_else(|| item::art(pack, pack.item(&discovery.of.id)?)),
            progress,
        })
    }

    /// The hint, and what is needed.
    pub fn in_words(&self) -> String {
        format!("{} {}", self.hint, self.needs)
            .trim_end()
            .to_owned()
    }
}

/// Tells of a reset that would pay as much again as all before it have.
fn ripe_reset(world: &World, words: Words) -> Option<String> {
    let pack = world.pack();
    let resets = pack
        .actions
        .iter_enumerated()
        .filter(|(index, it)| it.resets.is_some() && world.is_open(Item::Action(*index)));
    resets
        .flat_map(|(_, action)| {
            world
                .amounts(&action.gives)
                .into_iter()
                .map(move |it| (action, it))
        })
        .find_map(|(action, (resource, gift))| {
            let earned = world.read(Reading::Earned(resource, None));
            (!earned.is_zero() && gift >= earned).then(|| {
                say!(
                    words,
                    "discovery-ripe-reset",
                    name = action.label.name,
                    resource = pack.noun(resource)
                )
            })
        })
}

fn open_trees(world: &World) -> impl Iterator<Item = TabIx> {
    world
        .pack()
        .trees
        .iter()
        .copied()
        .filter(|it| world.shows(&world.pack().tabs[*it]))
}

/// The first tree stands for all, since one dialog shows them.
pub(super) fn way_to_trees(world: &World) -> Option<TabView> {
    let (pack, label) = (world.pack(), &world.pack().tabs[open_trees(world).next()?]);
    let is_ready = |it: UpgradeIx| {
        pack.is_in_a_tree(Item::Upgrade(it))
            && !world.is_switch(it)
            && world.affords(&world.price(Purchase::Upgrade(it)))
    };
    Some(TabView {
        name: label.name.clone(),
        color: label.color,
        art: label.art(),
        has_ready_upgrade: world.upgrades_on_sale().any(is_ready),
    })
}

/// The upgrades of every open tree, each after its parent.
pub(crate) fn tree(world: &World) -> Vec<(UpgradeIx, Node)> {
    let (pack, mut nodes, mut column) = (world.pack(), Vec::new(), 0);
    for tab in open_trees(world) {
        let roots = pack.upgrades.keys().filter(|it| {
            pack.upgrades[*it].label.tab == Some(tab) && pack.parent_of(*it).is_none()
        });
        column = roots.fold(column, |column, root| {
            grow(pack, &mut nodes, root, None, column)
        });
    }
    nodes
}

/// Adds an upgrade and all below it, and returns the next free column.
fn grow(
    pack: &Pack,
    nodes: &mut Vec<(UpgradeIx, Node)>,
    upgrade: UpgradeIx,
    parent: Option<usize>,
    first: usize,
) -> usize {
    let (position, depth) = (nodes.len(), parent.map_or(0, |it| nodes[it].1.depth + 1));
    nodes.push((
        upgrade,
        Node {
            art: item::art(pack, Item::Upgrade(upgrade)),
            parent,
            depth,
            columns: (first, 1),
            standing: Standing::OutOfReach,
        },
    ));
    let children = pack
        .upgrades
        .keys()
        .filter(|it| depth < DEEPEST && pack.parent_of(*it) == Some(upgrade));
    let next = children
        .fold(first, |column, child| {
            grow(pack, nodes, child, Some(position), column)
        })
        .max(first + 1);
    nodes[position].1.columns.1 = next - first;
    next
}

/// Hidden upgrades are shown too, so that a player can plan.
pub(crate) fn tree_row(world: &World, upgrade: UpgradeIx, node: &Node, words: Words) -> ListRow {
    let (pack, item) = (world.pack(), Item::Upgrade(upgrade));
    let (label, offer) = (
        pack.label(item),
        Offer::new(&Outlook::of(world), item, Quantity::Count(1), words),
    );
    let hiding = label
        .gate
        .filter(|_| !world.shows(label))
        .map(|it| &pack.gates[it].condition);
    let standing = match offer.standing {
        Standing::Ready | Standing::Saving | Standing::OutOfReach if hiding.is_some() => {
            Standing::OutOfReach
        }
        Standing::OutOfReach => Standing::Saving,
        standing => standing,
    };
    let note = [
        with_stop(wording::upgrade(world, upgrade, words)),
        label.description.clone(),
        super::rules::of(world, item, words),
        hiding
            .map(|it| say!(words, "dialog-needs", when = words.condition(pack, it)))
            .unwrap_or_default(),
    ];
    ListRow {
        title: label.name.clone(),
        note: note
            .into_iter()
            .filter(|it| it.len() > 1)
            .collect::<Vec<_>>()
            .join(" "),
        status: if offer.costs.is_empty() {
            offer.status
        } else {
            offer.price()
        },
        is_faded: !matches!(standing, Standing::Ready | Standing::Owned),
        control: Control::Node(Node {
            standing,
            ..node.clone()
        }),
        ..ListRow::default()
    }
}
