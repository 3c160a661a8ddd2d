//! A condition that is typed in a script. Unlike one in a pack, it may read anything.

use super::load::{Names, keys};
use super::{Condition, Pack};
use crate::document::{self, Section};
use crate::formula::{self, Evaluator, Ids, Parsed, Reading};
use crate::game::World;
use crate::text::printable;
use crate::units::Millis;

pub struct TypedCondition {
    holdings: Condition,
    /// With its text.
    formula: Option<(Parsed, String)>,
}

impl TypedCondition {
    /// Reads a formula, or a table as in a pack's `requires`. The error names the mistake and a remedy.
    pub fn parse(text: &str, pack: &Pack) -> Result<Self, String> {
        let (holdings, formula) = match text.starts_with('{') {
            true => table(text, pack)?,
            false => (Condition::default(), Some(text.to_owned())),
        };
        let parse = |text: String| match formula::parse(&text, pack) {
            Ok(parsed) => Ok((parsed, text)),
            Err(it) => {
                let column = text[..it.span.start].chars().count() + 1;
                Err(printable(&format!(
                    "at character {column} of the formula, {}; {}",
                    it.message, it.hint
                )))
            }
        };
        Ok(Self {
            holdings,
            formula: formula.map(parse).transpose()?,
        })
    }

    pub fn holds(&self, world: &World) -> bool {
        let evaluator = Evaluator::new(world.pack(), world);
        world.meets(&self.holdings)
            && self
                .formula
                .as_ref()
                .is_none_or(|(it, _)| evaluator.holds(&it.expr))
    }

    /// Each thing that it reads, as "held(air) = 12".
    pub fn readings(&self, world: &World) -> Vec<String> {
        let (pack, holdings) = (world.pack(), &self.holdings);
        let resources = holdings
            .resources
            .iter()
            .map(|(it, _)| (&pack.resources[*it].label, Reading::Held(*it)));
        let factories = holdings
            .factories
            .iter()
            .map(|(it, _)| (&pack.factories[*it].label, Reading::Owned(*it)));
        let upgrades = holdings
            .upgrades
            .iter()
            .map(|it| (&pack.upgrades[*it].label, Reading::Upgrade(*it)));
        let named = resources
            .chain(factories)
            .chain(upgrades)
            .map(|(label, it)| (label.id.as_str(), world.read(it)));
        let restarts = (holdings.restarts > 0).then(|| ("restarts", world.restarts().into()));
        let evaluator = Evaluator::new(pack, world);
        let inputs = self.formula.iter().flat_map(|(parsed, text)| {
            parsed.inputs.iter().map(|(input, span)| {
                (
                    &text[span.clone()],
                    evaluator
                        .expr(&formula::Expr::Input(*input), 0.into())
                        .into(),
                )
            })
        });
        named
            .chain(restarts)
            .chain(inputs)
            .map(|(name, value)| format!("{name} = {value}"))
            .collect()
    }

    /// The first of the next `most` ticks after which it holds, if no command is given.
    ///
    /// It looks at every boundary. Between two of them it takes ever longer strides, since each reading
    /// then moves one way only.
    pub fn first_tick(&self, world: &World, tick: Millis, most: u64) -> Option<u64> {
        let (mut world, mut passed) = (world.clone(), 0);
        while passed < most {
            let holds_after = |ticks: u64| {
                let mut later = world.clone();
                later.advance(tick.times(ticks));
                self.holds(&later)
            };
            let to_boundary = world
                .next_boundary()
                .map_or(most, |it| it.round_up_to(tick).count_of(tick));
            let end = to_boundary.min(most - passed);
            let strides = (0..u64::BITS)
                .map(|power| 1 << power)
                .take_while(|it| *it < end);
            if let Some(mut high) = strides
                .chain([end - 1, end])
                .find(|it| *it > 0 && holds_after(*it))
            {
                let mut low = high / 2;
                while low + 1 < high {
                    let middle = low.midpoint(high);
                    *if holds_after(middle) {
                        &mut high
                    } else {
                        &mut low
                    } = middle;
                }
                return Some(passed + high);
            }
            world.advance(tick.times(end));
            passed += end;
        }
        None
    }
}

fn table(text: &str, pack: &Pack) -> Result<(Condition, Option<String>), String> {
    let read = document::load(&format!("format = 2\ncondition = {text}"), "", |document| {
        let mut table = document
            .root(keys::TYPED_CONDITION, 2)?
            .take("condition")?
            .table();
        let formula = table.get("formula", |it| it.str().map(str::to_owned));
        Some((holdings(&mut table, pack), formula))
    });
    read.map_err(|problems| {
        problems
            .iter()
            .take(1)
            .map(|it| format!("{}; {}", it.message, it.hint))
            .collect()
    })
}

fn holdings(table: &mut Section<'_>, pack: &Pack) -> Condition {
    fn names<Ix: From<usize> + Ord + Copy>(kind: &'static str, pack: &Pack) -> Names<Ix> {
        Names::new(
            kind,
            pack.of_kind(kind).into_iter(),
            "name one that the pack has",
        )
    }
    Condition {
        resources: names("resource", pack).keyed(&table.entries("resource"), |it| it.wide_amount()),
        factories: names("factory", pack).keyed(&table.entries("factory"), |it| it.wide_amount()),
        upgrades: names("upgrade", pack).listed(&table.entries("upgrade")),
        restarts: table.get("restarts", |it| it.count()).unwrap_or(0),
        formula: None,
    }
}
