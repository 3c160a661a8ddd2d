//! The shop. Its stock follows from the seed and the game time, so no event restocks it.

use super::{Belongings, Gear, Lot, Stack, Thing};
use crate::dice::Dice;
use crate::game::State;
use crate::pack::{Bundle, Id, Label, Term};
use crate::spell::Origin;
use crate::units::Millis;

/// The id of something to buy back is this and its position, from 1.
pub(crate) const BUY_BACK: &str = "back-";
/// So many sales can be bought back.
const REMEMBERED: usize = 6;

#[derive(Clone, Debug)]
pub struct Shop {
    pub restock: Millis,
    /// The percentage of its value that the shop pays for something. It is below 100.
    pub pays: u64,
    pub wares: Vec<Ware>,
}

#[derive(Clone, Debug)]
pub struct Ware {
    pub label: Label,
    pub(crate) lot: Lot,
    /// Of a scroll.
    pub(crate) level: Term,
    /// In one stock. Without one, there is no end to it.
    pub(crate) count: Option<u64>,
    /// That a stock has it, in percent.
    pub(crate) chance: u64,
}

/// Something on sale now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: Id,
    pub thing: Thing,
    pub left: Option<u64>,
    /// Its position among the player's sales, if it is one.
    pub sale: Option<usize>,
}

impl Shop {
    /// What the shop pays, which is also what it asks to give the same back.
    pub fn proceeds(&self, stack: &Stack, gear: &Gear) -> Bundle {
        gear.value(stack)
            .into_iter()
            .map(|(it, amount)| (it, amount * self.pays.into() / 100.into()))
            .collect()
    }

    pub fn price(&self, offer: &Offer, count: u64, gear: &Gear) -> Bundle {
        let stack = offer.thing.times(count);
        if offer.sale.is_some() {
            self.proceeds(&stack, gear)
        } else {
            gear.value(&stack)
        }
    }

    /// Whether one stock can differ from the last.
    pub fn changes(&self) -> bool {
        self.wares
            .iter()
            .any(|it| it.count.is_some() || it.chance < 100)
    }

    pub fn until_restock(&self, time: Millis) -> Millis {
        self.restock.times(time.count_of(self.restock) + 1) - time
    }

    /// A ware that is sold out stays in the list, so that the others keep their places.
    pub fn offers(&self, state: &State) -> Vec<Offer> {
        let (world, stock) = (state.world(), state.time().count_of(self.restock));
        let Belongings { bought, sold, .. } = world.belongings();
        let wares = (0..).zip(&self.wares).filter_map(|(position, ware)| {
            let seed = [state.seed().into(), stock, position];
            (world.shows(&ware.label) && Dice::new("ware", &seed).passes(ware.chance))
                .then_some(())?;
            let gone = bought
                .1
                .get(&ware.label.id)
                .filter(|_| bought.0 == stock)
                .copied()
                .unwrap_or(0);
            Some(Offer {
                id: ware.label.id.clone(),
                thing: state.pack().gear.make(
                    &ware.lot,
                    world.value(ware.level).units(),
                    &seed,
                    Origin::of(state.last_event().next()),
                )?,
                left: ware.count.map(|it| it.saturating_sub(gone)),
                sale: None,
            })
        });
        let sales = sold.iter().enumerate().filter_map(|(position, it)| {
            Some(Offer {
                id: Id::new(&format!("{BUY_BACK}{}", position + 1))?,
                thing: it.thing.clone(),
                left: Some(it.count),
                sale: Some(position),
            })
        });
        wares.chain(sales).collect()
    }

    /// The offer has to have so many left.
    pub(crate) fn note_purchase(
        &self,
        belongings: &mut Belongings,
        offer: &Offer,
        count: u64,
        time: Millis,
    ) {
        if let Some(position) = offer.sale {
            belongings.sold[position].count -= count;
            return belongings.sold.retain(|it| it.count > 0);
        }
        if belongings.bought.0 != time.count_of(self.restock) {
            belongings.bought = (time.count_of(self.restock), Default::default());
        }
        let bought = belongings.bought.1.entry(offer.id.clone()).or_default();
        *bought = bought.saturating_add(count);
    }

    pub(crate) fn note_sale(&self, belongings: &mut Belongings, stack: Stack) {
        belongings.sold.insert(0, stack);
        belongings.sold.truncate(REMEMBERED);
    }
}
