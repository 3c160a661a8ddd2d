//! What each event of a league does. Each leaves the state as it was if it is refused.

use std::sync::Arc;

use super::LeagueRefusal::*;
use super::{
    Deposit, Good, Goods, Holding, MOST_TRADED, Membership, Pending, Receipt, Settle, Ticket,
};
use crate::game::{Refusal, State};
use crate::town::Deal;
use crate::units::Seq;

impl State {
    pub(in crate::game) fn join(&mut self, ticket: &Ticket) -> Result<(), Refusal> {
        if self.last_event() != Seq::FIRST
            || !ticket.is_for(&self.pack().fingerprint(), self.seed())
        {
            return Err(BadTicket.into());
        }
        self.league = Some(Arc::new(Membership {
            ticket: ticket.clone(),
            deposits: 0,
            receipts: 0,
            pending: None,
        }));
        Ok(())
    }

    pub(in crate::game) fn deposit(
        &mut self,
        event: Seq,
        deposit: &Deposit,
    ) -> Result<(), Refusal> {
        let league = self.membership()?;
        league.pending.as_ref().map_or(Ok(()), |_| Err(Unsettled))?;
        self.check_above()?;
        let pending = Some(Pending {
            event,
            deposit: deposit.clone(),
            goods: self.give_up(deposit)?,
        });
        self.close_books(Membership {
            deposits: league.deposits + 1,
            pending,
            ..league
        });
        Ok(())
    }

    pub(in crate::game) fn settle(&mut self, settle: &Settle) -> Result<(), Refusal> {
        let mut league = self.membership()?;
        let pending = league
            .pending
            .take()
            .filter(|_| settle.number == league.deposits)
            .ok_or(NothingToSettle)?;
        if !settle.accepted {
            self.take_in(&pending.goods)?;
        }
        self.close_books(league);
        Ok(())
    }

    pub(in crate::game) fn withdraw(&mut self, receipt: &Receipt) -> Result<(), Refusal> {
        let league = self.membership()?;
        if receipt.number != league.receipts + 1 || !league.ticket.covers(receipt) {
            return Err(BadReceipt.into());
        }
        self.take_in(&receipt.goods)?;
        self.close_books(Membership {
            receipts: receipt.number,
            ..league
        });
        Ok(())
    }

    fn membership(&self) -> Result<Membership, Refusal> {
        Ok(self.league().cloned().ok_or(NoLeague)?)
    }

    /// The league has acted on what came before, so undo and redo stop here.
    fn close_books(&mut self, league: Membership) {
        (self.league, self.undoable, self.redoable) = (Some(Arc::new(league)), None, None);
    }

    fn give_up(&mut self, Deposit { count, from }: &Deposit) -> Result<Goods, Refusal> {
        let (pack, mut after, mut deal) = (
            self.pack(),
            self.world().belongings().clone(),
            Deal::default(),
        );
        let goods = match from {
            Holding::Slot(slot) => after.satchel.take(*slot, Some(*count), &pack.gear)?.into(),
            Holding::Resource(id) => Goods {
                count: *count,
                good: Good::Resource(id.clone()),
            },
        };
        goods.check(pack)?;
        if let Good::Resource(id) = &goods.good
            && let Some(resource) = pack.resource(id)
        {
            if self.world().stock(resource) > MOST_TRADED.into() {
                return Err(TooRich(pack.noun(resource)).into());
            }
            deal.pays = vec![(resource, (*count).into())];
        }
        self.check_payment(&deal.pays)?;
        self.world.deal(after, &deal);
        Ok(goods)
    }

    /// Nothing is earned by it, so a trade cannot raise what a reset pays.
    fn take_in(&mut self, goods: &Goods) -> Result<(), Refusal> {
        let (pack, mut after, mut deal) = (
            self.pack(),
            self.world().belongings().clone(),
            Deal::default(),
        );
        self.check_above()?;
        goods.check(pack)?;
        if self.room_for(goods) < goods.count {
            return Err(NoRoom(goods.good.name(pack).to_owned()).into());
        }
        if let Good::Resource(id) = &goods.good {
            deal.proceeds
                .extend(pack.resource(id).map(|it| (it, goods.count.into())));
        }
        after.receive(
            goods.good.thing().map(|it| it.times(goods.count)),
            &pack.gear,
        );
        self.world.deal(after, &deal);
        Ok(())
    }
}
