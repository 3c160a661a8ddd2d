//! Parses a file strategy into rules for one pack.

use std::ops::RangeInclusive;

use super::{FileStrategy, Rule, Then, When};
use crate::document::Shape::*;
use crate::document::{Field, Fields, Report, Section, Value};
use crate::game::{Command, MOST_USES, Quantity};
use crate::pack::load::Names;
use crate::pack::{Condition, FactoryIx, Item, Pack, ResourceIx, UpgradeIx};
use crate::strategy::Strategy;
use crate::strategy::advice::MOST_AVOIDED;
use crate::strategy::periodic::{PeriodicBuyer, Visits};
use crate::units::{Millis, Notation};
use crate::{document, text};

const FORMAT: u64 = 1;
const PERIODS: RangeInclusive<Millis> = Millis::new(10)..=Millis::seconds(24 * 3600);
const REMEDY: &str = "use an id from the game's pack";

#[rustfmt::skip]
pub(in crate::strategy) const KEYS: Fields = &[&[
    Field::new("format", Count, "The version of the strategy format: 1.").required("1"),
    Field::new("every", Time, "How often it looks. By default, 1s."),
    Field::new("state", ById(&List(&Table(&[RULE]))), "Each state's rules, in order. It starts in the first state."),
    Field::new("like", OneOf(&PeriodicBuyer::NAMES), "In place of `state`: the built-in strategy that it plays like."),
    Field::new("avoid", List(&Text), "With `like`: upgrades that it never buys."),
    Field::new("visits", Table(&[&[
        Field::new("every", Time, "The time from the start of one visit to the next.").required("\"8h\""),
        Field::new("last", Time, "How long each lasts.").required("\"10m\""),
    ]]), "With `like`: it plays only during these."),
]];

#[rustfmt::skip]
const RULE: &[Field] = &[
    Field::new("when", Table(&[HOLDINGS, WHEN]), "What has to hold. By default, nothing."),
    Field::new("chance", Share, "How likely it is to fire at each look."),
    Field::new("do", Text, "A `use`, `buy` or `sell` command, or `wait` to try no later rule."),
    Field::new("go-to", Text, "The state to change to."),
];

#[rustfmt::skip]
const HOLDINGS: &[Field] = &[
    Field::new("resource", ById(&Number), "Amounts of resources."),
    Field::new("factory", ById(&Count), "Counts of factories."),
];

#[rustfmt::skip]
const WHEN: &[Field] = &[
    Field::new("upgrade", List(&Text), "These upgrades are owned."),
    Field::new("restarts", Count, "At least so many lives have ended."),
    Field::new("fewer-than", Table(&[HOLDINGS]), "Less than each of these is held."),
    Field::new("without", List(&Text), "None of these upgrades is owned."),
    Field::new("affordable", List(&Text), "One of each of these could be bought now."),
];

pub(in crate::strategy) fn parse(
    source: &str,
    origin: &str,
    pack: &Pack,
) -> Result<Box<dyn Strategy>, Report> {
    let read = |mut root: Section<'_>| -> Box<dyn Strategy> {
        let every = root.get("every", |it| it.duration(PERIODS));
        match root.take("like") {
            Some(like) => Box::new(read_like(&like, root, every, pack)),
            None => Box::new(read_states(root, every, pack)),
        }
    };
    document::load(source, origin, |document| {
        document.root(KEYS, FORMAT).map(read)
    })
    .map_err(|problems| Report::of("strategy", origin, problems))
}

fn upgrade_names(pack: &Pack) -> Names<UpgradeIx> {
    Names::new(
        "upgrade",
        pack.upgrades.iter().map(|it| it.label.id.as_str()),
        REMEDY,
    )
}

fn read_like(
    like: &Value<'_>,
    mut root: Section<'_>,
    every: Option<Millis>,
    pack: &Pack,
) -> PeriodicBuyer {
    if let Some(state) = root.take("state") {
        state.reject_key::<()>(
            "a strategy has either `like` or `state`",
            "remove one of them",
        );
    }
    let mut buyer = PeriodicBuyer::ALL[like.position().unwrap_or(0)];
    buyer.every = every.unwrap_or(buyer.every);
    buyer.visits = root.get("visits", |value| {
        let mut table = value.table();
        let [every, last] = ["every", "last"].map(|key| table.get(key, |it| it.duration(PERIODS)));
        Some(Visits {
            every: every?,
            last: last?,
        })
    });
    let avoided = root.entries("avoid");
    if let Some(extra) = avoided.get(MOST_AVOIDED) {
        extra.reject::<()>(
            "`avoid` has too many entries",
            format!("it can have {MOST_AVOIDED}"),
        );
    }
    for (place, upgrade) in buyer
        .preferences
        .avoided
        .iter_mut()
        .zip(upgrade_names(pack).listed(&avoided))
    {
        *place = Some(upgrade);
    }
    buyer
}

fn read_states(mut root: Section<'_>, every: Option<Millis>, pack: &Pack) -> FileStrategy {
    for value in ["visits", "avoid"]
        .into_iter()
        .filter_map(|key| root.take(key))
    {
        value.reject_key::<()>(
            format!("`{}` goes only with `like`", value.key),
            "remove it, or put like = \"casual\" in place of the states",
        );
    }
    if !root.has("state") {
        root.lacks("state", "{ main = [{ do = \"buy ID\" }] }");
    }
    let states = root.get("state", |value| match value.entries()? {
        none if none.is_empty() => value.reject(
            "there is no state",
            "add a rule under a header like [[state.main]]",
        ),
        states => Some(states),
    });
    let states = states.unwrap_or_default();
    let reader = Reader {
        pack,
        states: Names::new(
            "state",
            states.iter().map(|it| it.key),
            "give it a rule under a header of its own",
        ),
        resources: Names::new(
            "resource",
            pack.resources.iter().map(|it| it.label.id.as_str()),
            REMEDY,
        ),
        factories: Names::new(
            "factory",
            pack.factories.iter().map(|it| it.label.id.as_str()),
            REMEDY,
        ),
        upgrades: upgrade_names(pack),
    };
    let state = |value: &Value<'_>| {
        let rules = value.entries().unwrap_or_default();
        (
            value.key.to_owned(),
            rules
                .iter()
                .filter_map(|rule| reader.rule(rule.table()))
                .collect(),
        )
    };
    FileStrategy {
        every: every.unwrap_or(Millis::seconds(1)),
        states: states.iter().map(state).collect(),
    }
}

struct Reader<'a> {
    pack: &'a Pack,
    states: Names<usize>,
    resources: Names<ResourceIx>,
    factories: Names<FactoryIx>,
    upgrades: Names<UpgradeIx>,
}

impl Reader<'_> {
    fn rule(&self, mut table: Section<'_>) -> Option<Rule> {
        let when = table
            .take("when")
            .map(|it| self.when(it.table()))
            .unwrap_or_default();
        let chance = table.get("chance", Value::share);
        let then = match (table.take("do"), table.take("go-to")) {
            (Some(command), None) => self.command(&command),
            (None, Some(state)) => self.states.named_by(&state).map(Then::GoTo),
            (Some(_), Some(state)) => {
                state.reject_key("a rule has either `do` or `go-to`", "make it two rules")
            }
            (None, None) => {
                table.lacks("do", "\"buy ID\"");
                None
            }
        };
        Some(Rule {
            when,
            chance,
            then: then?,
        })
    }

    fn when(&self, mut table: Section<'_>) -> When {
        let holdings = |table: &mut Section<'_>| {
            (
                self.resources.keyed(&table.entries("resource"), |it| {
                    self.pack.rules.number_in(it)
                }),
                self.factories.keyed(&table.entries("factory"), |it| {
                    crate::pack::load::count(self.pack.rules, it)
                }),
            )
        };
        let (resources, factories) = holdings(&mut table);
        let (resources_below, factories_below) = table
            .take("fewer-than")
            .map(|it| holdings(&mut it.table()))
            .unwrap_or_default();
        When {
            at_least: Condition {
                resources,
                factories,
                upgrades: self.upgrades.listed(&table.entries("upgrade")),
                restarts: table.get("restarts", Value::count).unwrap_or(0),
                formula: None,
            },
            resources_below,
            factories_below,
            without: self.upgrades.listed(&table.entries("without")),
            affordable: table
                .entries("affordable")
                .iter()
                .filter_map(|it| self.item(it.str()?, false, it))
                .collect(),
        }
    }

    fn command(&self, value: &Value<'_>) -> Option<Then> {
        let words = Command::words(value.str()?);
        let forms =
            "write `use ACTION`, `buy ID` or `sell ID` with an optional quantity, or `wait`";
        let command = match words.first().map(String::as_str) {
            Some("wait") if words.len() == 1 => return Some(Then::Wait),
            Some("wait") => {
                return value.reject(
                    "`wait` takes no time here",
                    "it waits for as long as its `when` holds",
                );
            }
            Some("use" | "buy" | "sell") => Command::from_words(&words, &[], Notation::default())
                .map_or_else(
                |error| value.reject("this is not a command", error.to_string()),
                Some,
            )?,
            verb => {
                let nearest = text::nearest(verb.unwrap_or_default(), ["use", "buy", "sell"]);
                return value.reject(
                    "a strategy can only use, buy, sell or wait",
                    text::suggest(nearest, forms),
                );
            }
        };
        let (item, quantity) = match &command {
            Command::Use(_, count) if *count > MOST_USES => {
                return value.reject(
                    "that is too many uses at once",
                    format!("the most is {MOST_USES}"),
                );
            }
            Command::Use(id, _) => (self.item(id.as_str(), true, value)?, Quantity::Count(1)),
            Command::Sell(id, _) => {
                return match self.item(id.as_str(), false, value)? {
                    Item::Factory(it) if self.pack.factories[it].can_be_sold() => {
                        Some(Then::Sell(command, it))
                    }
                    _ => value.reject(
                        format!("`{id}` cannot be sold"),
                        "only a job, or a factory with a `refund`, can",
                    ),
                };
            }
            Command::Buy(id, quantity) => (self.item(id.as_str(), false, value)?, *quantity),
            _ => return None,
        };
        if matches!(
            (item, quantity),
            (Item::Upgrade(_), Quantity::Count(2..) | Quantity::UpTo(2..))
        ) {
            return value.reject("an upgrade is bought once", "leave out the count");
        }
        Some(Then::Give(command, item, quantity))
    }

    fn item(&self, id: &str, is_action: bool, at: &Value<'_>) -> Option<Item> {
        let fitting = || {
            self.pack
                .items()
                .filter(|item| matches!(item, Item::Action(_)) == is_action)
        };
        let id_of = |item| self.pack.label(item).id.as_str();
        fitting().find(|item| id_of(*item) == id).or_else(|| {
            let other_verb = if is_action { "buy" } else { "use" };
            let hint = match self.pack.items().any(|item| id_of(item) == id) {
                true => format!("it takes `{other_verb}`"),
                false => text::suggest(at.nearest(id, fitting().map(id_of)), REMEDY),
            };
            at.reject(
                format!(
                    "there is no `{id}` to {}",
                    if is_action { "use" } else { "buy" }
                ),
                hint,
            )
        })
    }
}
