//! A resource as it is shown.

use crate::game::World;
use crate::pack::{Art, Color, Id, ResourceIx};
use crate::units::notation;

/// A resource.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResourceView {
    /// Its id in the pack.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// Its picture.
    pub art: Option<Art>,
    /// How much is held, rounded down.
    pub amount: String,
    /// The cap. No amount is written longer.
    pub limit: String,
    /// The gain, such as `+12/s`.
    pub rate: String,
    /// How far the gauge is filled, from 0 to 1. The scale is logarithmic, because holdings grow
    /// by orders of magnitude and a linear gauge would stay empty for most of a game.
    pub level: f64,
    /// Whether the cap is reached.
    pub is_full: bool,
    /// Whether any is held or made.
    pub is_active: bool,
}

impl ResourceView {
    pub(super) fn new(world: &World, resource: ResourceIx) -> Self {
        let label = &world.pack().resources[resource].label;
        let (amount, limit, rate) = (
            world.stock(resource),
            world.limit(resource),
            world.rate(resource),
        );
        let is_full = amount >= limit;
        Self {
            id: label.id.clone(),
            name: label.name.clone(),
            color: label.color,
            art: label.art,
            amount: notation::holding(amount),
            limit: notation::holding(limit),
            rate: format!("+{}/s", notation::rate(rate)),
            level: if is_full {
                1.0
            } else {
                amount.to_f64().ln_1p() / limit.to_f64().ln_1p()
            },
            is_full,
            is_active: !amount.is_zero() || !rate.is_zero(),
        }
    }
}
