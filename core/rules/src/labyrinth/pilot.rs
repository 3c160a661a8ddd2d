//! A mind in the player's seat. It gives orders as a player would, so a log needs only those.

use super::mind::Memory;
use super::{Descent, Labyrinth, Leg, MOST_STEPS, Mind, Order, Phase};
use crate::dice::Dice;

pub struct Pilot<'a> {
    mind: &'a Mind,
    labyrinth: &'a Labyrinth,
    memory: Memory,
    dice: Dice,
}

/// A whole descent: the orders for each floor.
pub type Trip = Vec<Leg>;

impl<'a> Pilot<'a> {
    /// No trip goes deeper, so that each ends even in a labyrinth that cannot be lost.
    pub const DEEPEST: usize = 30;

    pub fn new(mind: &'a Mind, labyrinth: &'a Labyrinth, descent: &Descent) -> Self {
        Self {
            mind,
            labyrinth,
            memory: Memory::default(),
            dice: descent.dice_for("pilot"),
        }
    }

    /// What to do before the next step, unless that is what is being done.
    pub fn orders(&mut self, descent: &Descent) -> impl Iterator<Item = Order> + use<> {
        if descent.phase == Phase::Ready {
            self.memory = Memory::default();
        }
        let orders = self.mind.orders(
            descent,
            self.labyrinth,
            descent.steered,
            &mut self.memory,
            &mut self.dice,
        );
        let wish = descent.runners[descent.steered].wish().map(Order::Turn);
        orders
            .into_iter()
            .flatten()
            .filter(move |it| Some(*it) != wish)
    }

    /// Plays until the floor ends, or gives up after [`MOST_STEPS`].
    pub fn play_floor(&mut self, descent: &mut Descent) -> Leg {
        let mut leg = Leg::default();
        while descent.can_move() && leg.steps < MOST_STEPS {
            for order in self
                .orders(descent)
                .filter(|it| descent.obey(self.labyrinth, *it))
            {
                leg.moves.push(leg.steps, order);
            }
            descent.step(self.labyrinth);
            leg.steps += 1;
        }
        leg
    }

    /// Goes deeper for as long as `dares` says so.
    pub fn play(&mut self, descent: &mut Descent, dares: impl Fn(&Descent) -> bool) -> Trip {
        let mut trip = vec![self.play_floor(descent)];
        while descent.phase == Phase::Cleared && trip.len() < Self::DEEPEST && dares(descent) {
            descent.go_deeper(self.labyrinth, None);
            trip.push(self.play_floor(descent));
        }
        trip
    }
}
