//! Moving goods between a save and the vault, exactly once.
//!
//! Goods always leave one side, in a commit, before the other side hears of them. What is on its way can be told from the two
//! sides' records alone, so [`Client::finish_transfers`] completes it after any crash.

use std::path::Path;
use std::sync::Arc;

use athanor_history::session::{Clock, Session, SessionError};
use athanor_history::{Moment, Source};
use athanor_rules::game::{
    Command, Deposit, DescentRefusal, Goods, LeagueCommand, LeagueRefusal, Membership, Pending,
    Receipt, Refusal, Settle,
};
use athanor_rules::say;
use athanor_rules::units::Millis;
use athanor_rules::words::{Worded, Words};

use crate::games::{check_has, packed};
use crate::protocol::{GameRecord, Lot, Point, Portion, Verdict};
use crate::{Client, LeagueError};

const TIME_TO_ARRIVE: Millis = Millis::seconds(60);

/// Goods that have arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transfer {
    name: String,
    count: u64,
    way: Way,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Way {
    /// Into this lot.
    Deposited(Deposit, u64),
    /// With the league's reason.
    Returned(Deposit, LeagueError),
    /// From this lot.
    Withdrawn(u64),
}

/// A league game, open beside any window that is playing it.
struct Game<'a> {
    client: &'a Client,
    save: &'a Path,
    session: Session,
    /// Its address in the league.
    path: String,
    done: Vec<Transfer>,
}

impl Client {
    pub fn vault(&self) -> Result<Vec<Lot>, LeagueError> {
        self.get("/api/vault")
    }

    pub fn finish_transfers(
        &self,
        save: &Path,
        clock: Arc<dyn Clock>,
    ) -> Result<Vec<Transfer>, LeagueError> {
        let mut game = Game::open(self, save, clock)?;
        game.finish().map(|()| game.done)
    }

    /// If the same deposit was cut short, this finishes it and makes no other. `expected` is what the player saw in that place.
    pub fn deposit(
        &self,
        save: &Path,
        deposit: Deposit,
        expected: Option<&Goods>,
        clock: Arc<dyn Clock>,
    ) -> Result<Vec<Transfer>, LeagueError> {
        let mut game = Game::open(self, save, clock)?;
        let is_repeat = game
            .membership()?
            .pending
            .is_some_and(|it| it.deposit == deposit);
        // This also shows that the league is there, before any goods leave.
        game.finish()?;
        if !is_repeat {
            let is_there = |(from, goods): &(_, Goods)| {
                *from == deposit.from && expected.is_some_and(|it| it.good == goods.good)
            };
            if expected.is_some() && !game.session.head().state().tradable().iter().any(is_there) {
                return Err(LeagueError::Moved);
            }
            game.give(LeagueCommand::Deposit(deposit.clone()))?;
            game.settle().map_err(unfinished)?;
        }
        let reason = game.done.iter().rev().find_map(|it| match &it.way {
            Way::Returned(own, reason) if *own == deposit => Some(Some(reason.clone())),
            Way::Deposited(own, _) if *own == deposit => Some(None),
            _ => None,
        });
        reason
            .flatten()
            .map_or(Ok(game.done), |it| Err(LeagueError::Returned(it.into())))
    }

    /// Takes as much of the lot as the game has room for.
    pub fn withdraw(
        &self,
        save: &Path,
        lot: u64,
        clock: Arc<dyn Clock>,
    ) -> Result<Vec<Transfer>, LeagueError> {
        let mut game = Game::open(self, save, clock)?;
        game.finish()?;
        if game.done.iter().all(|it| it.way != Way::Withdrawn(lot)) {
            let portion = game.portion_of(
                self.vault()?
                    .into_iter()
                    .find(|it| it.lot == lot)
                    .ok_or(LeagueError::NoLot(lot))?,
            )?;
            let path = format!("{}/receipts/{}", game.path, game.membership()?.receipts + 1);
            let receipt: Receipt = self
                .send("PUT", &path, &portion)
                .map_err(|it| if it.is_passing() { unfinished(it) } else { it })?;
            game.finish().map_err(unfinished)?;
            if receipt.lot != lot {
                return Err(LeagueError::Overtaken);
            }
        }
        Ok(game.done)
    }
}

fn unfinished(cause: LeagueError) -> LeagueError {
    match cause {
        LeagueError::Unfinished(_) => cause,
        _ => LeagueError::Unfinished(cause.into()),
    }
}

impl<'a> Game<'a> {
    fn open(
        client: &'a Client,
        save: &'a Path,
        clock: Arc<dyn Clock>,
    ) -> Result<Self, LeagueError> {
        let mut session = Session::open(save, clock)?;
        let path = client.game_path(session.head().state())?;
        while session.catch_up()?.is_some() {}
        Ok(Self {
            client,
            save,
            session,
            path,
            done: Vec::new(),
        })
    }

    fn membership(&self) -> Result<Membership, LeagueError> {
        Ok(self
            .session
            .head()
            .state()
            .league()
            .cloned()
            .ok_or(Refusal::from(LeagueRefusal::NoLeague))?)
    }

    fn finish(&mut self) -> Result<(), LeagueError> {
        self.settle().map_err(unfinished)?;
        let record: GameRecord = self.client.get(&self.path)?;
        self.session.catch_up()?;
        // The league would let a copy trade, if it has all that was traded. But the original then never could again.
        check_has(
            self.session.log(),
            record.traded.iter().chain(&record.witnessed),
        )?;
        for number in self.membership()?.receipts + 1..=record.receipts {
            let receipt: Receipt = self
                .client
                .get(&format!("{}/receipts/{number}", self.path))?;
            self.give_once(LeagueCommand::Withdraw(receipt.clone()), |it| {
                it.receipts >= number
            })?;
            self.note(&receipt.goods, Way::Withdrawn(receipt.lot));
        }
        if record.used < record.receipts {
            // From now on the league gives the receipt to no copy. If this is lost, the next call says it again.
            let _: Result<(), _> = self.client.send(
                "PUT",
                &format!("{}/receipts/{}/used", self.path, record.receipts),
                &Point::of(self.session.head()),
            );
        }
        Ok(())
    }

    /// Gets the league's answer to the deposit that waits for one, if any.
    fn settle(&mut self) -> Result<(), LeagueError> {
        let Membership {
            pending:
                Some(Pending {
                    event,
                    deposit,
                    goods,
                }),
            deposits: number,
            ..
        } = self.membership()?
        else {
            return Ok(());
        };
        let (recording, head) = packed(&Source::open(self.save)?, Some(Moment::Event(event)))?;
        let path = format!("{}/deposits/{}", self.path, head.hash());
        let (Verdict { lot }, reason) = match self.client.upload("PUT", &path, recording, "gzip") {
            Ok(verdict) => (verdict, LeagueError::RefusedBefore),
            // An upload that is too slow, or that breaks its check, would do so every time.
            Err(error)
                if error.is_passing() && !matches!(error, LeagueError::Refused(408 | 500, _)) =>
            {
                return Err(error);
            }
            // Another try may still be on its way, so the goods come back only once the league has ruled it out for good.
            Err(error) => (self.client.send("DELETE", &path, &())?, error),
        };
        self.give_once(
            LeagueCommand::Settle(Settle {
                accepted: lot.is_some(),
                number,
            }),
            |it| it.pending.is_none() || it.deposits > number,
        )?;
        self.note(
            &goods,
            match lot {
                Some(lot) => Way::Deposited(deposit, lot),
                None => Way::Returned(deposit, reason),
            },
        );
        Ok(())
    }

    fn portion_of(
        &self,
        Lot {
            lot,
            name,
            pack,
            fingerprint,
            goods,
            ..
        }: Lot,
    ) -> Result<Portion, LeagueError> {
        let state = self.session.state();
        // The store must still have room when the receipt comes.
        match state.after(TIME_TO_ARRIVE).room_for(&goods) {
            _ if fingerprint != state.pack().fingerprint() => Err(LeagueError::OtherPack(pack)),
            _ if state.descent().is_some() => Err(Refusal::from(DescentRefusal::Below).into()),
            0 => Err(Refusal::from(LeagueRefusal::NoRoom(name)).into()),
            count => Ok(Portion { lot, count }),
        }
    }

    fn give(&mut self, command: LeagueCommand) -> Result<(), SessionError> {
        self.session
            .command(&Command::League(command.into()))
            .map(drop)
    }

    /// It is no failure if another window has just done the same.
    fn give_once(
        &mut self,
        command: LeagueCommand,
        is_done: impl Fn(&Membership) -> bool,
    ) -> Result<(), LeagueError> {
        let Err(error) = self.give(command) else {
            return Ok(());
        };
        self.session.catch_up()?;
        if is_done(&self.membership()?) {
            Ok(())
        } else {
            Err(unfinished(error.into()))
        }
    }

    fn note(&mut self, goods: &Goods, way: Way) {
        let name = goods
            .good
            .name(self.session.head().state().pack())
            .to_owned();
        self.done.push(Transfer {
            name,
            count: goods.count,
            way,
        });
    }
}

impl Worded for Transfer {
    fn word(&self, words: Words) -> String {
        let what = words.counted(&self.name, self.count);
        match self.way {
            Way::Deposited(_, lot) => say!(words, "league-deposited", what, lot),
            Way::Returned(..) => say!(words, "league-came-back", what),
            Way::Withdrawn(_) => say!(words, "league-withdrew", what),
        }
    }
}
