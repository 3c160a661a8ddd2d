//! Formulas: numbers in a pack that depend on the game, such as `= ceil(15 * 1.15 ^ n)`.

mod evaluate;
mod parse;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use self::evaluate::Fault;
pub(crate) use self::evaluate::{Evaluator, Readings};
pub(crate) use self::parse::{Ids, Parsed, parse};
use crate::pack::{
    AchievementIx, ChallengeIx, ElementIx, FactoryIx, FeatIx, FlagIx, LayerIx, Pack, ResourceIx,
    SatchelItemIx, UpgradeIx, ValueIx,
};
use crate::units::Wide;

/// A formula, with where it stands in its pack.
#[derive(Debug)]
pub struct Formula {
    /// As it was written, without the `=`.
    pub text: String,
    pub(crate) expr: Expr,
    /// Each thing that it names, with its place in the pack's text.
    pub(crate) inputs: Vec<(Input, Range<usize>)>,
    pub(crate) span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Number(Wide),
    Input(Input),
    Unary(Function, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
}

/// Something outside a formula that it depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Input {
    N,
    Reading(Reading),
    Stepped(Stepped),
    Value(ValueIx),
}

/// A number that the game keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    Owned(FactoryIx),
    Bought(FactoryIx),
    Upgrade(UpgradeIx),
    Achievement(AchievementIx),
    Held(ResourceIx),
    Rate(ResourceIx),
    /// Since that layer, or else the resource's own, was last reset.
    Earned(ResourceIx, Option<LayerIx>),
    Resets(LayerIx),
    Achievements,
    In(ChallengeIx),
    Done(ChallengeIx),
    Descents,
    /// The most floors cleared in one descent.
    Deepest,
    /// The best of one descent.
    Score,
    Feat(FeatIx),
    Flag(FlagIx),
    /// In the satchel, as it was before any descent that is under way.
    Carried(SatchelItemIx),
    Skill(ElementIx),
}

/// A reading that is rounded down to a power of a ratio, and so changes only now and then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stepped {
    pub(crate) reading: Reading,
    pub(crate) ratio: Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Negate,
    Not,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Cbrt,
    Log10,
    Ln,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Less,
    AtMost,
    More,
    AtLeast,
    Equal,
    Unequal,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

impl Formula {
    /// Its line in the pack's text, from 1.
    pub fn line(&self, pack: &Pack) -> usize {
        pack.source()[..self.span.start].matches('\n').count() + 1
    }
}

impl Expr {
    /// If it only asks for readings to be at least so large, each with its least.
    pub(crate) fn thresholds(&self) -> Option<Vec<(Reading, Wide)>> {
        match (self, self.parts()) {
            (Self::Input(input), _) => Some(vec![(input.reading()?, Wide::ONE)]),
            (Self::Binary(Operator::AtLeast, _), [Self::Input(input), Self::Number(least)]) => {
                Some(vec![(input.reading()?, *least)])
            }
            (Self::Binary(Operator::And, _), [left, right]) => {
                Some([left.thresholds()?, right.thresholds()?].concat())
            }
            _ => None,
        }
    }

    pub(crate) fn parts(&self) -> &[Expr] {
        match self {
            Self::Number(_) | Self::Input(_) => &[],
            Self::Unary(_, operand) => std::slice::from_ref(operand),
            Self::Binary(_, operands) => &operands[..],
            Self::If(operands) => &operands[..],
        }
    }
}

impl Input {
    pub(crate) fn reading(self) -> Option<Reading> {
        match self {
            Self::Reading(reading) | Self::Stepped(Stepped { reading, .. }) => Some(reading),
            Self::N | Self::Value(_) => None,
        }
    }
}

impl Reading {
    pub(crate) fn resource(self) -> Option<ResourceIx> {
        match self {
            Self::Held(resource) | Self::Rate(resource) | Self::Earned(resource, _) => {
                Some(resource)
            }
            _ => None,
        }
    }
}
