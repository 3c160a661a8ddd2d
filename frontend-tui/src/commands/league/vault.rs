//! `athanor league deposit` and `withdraw`

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use athanor_client::protocol::Lot;
use athanor_core::game::{Deposit, Holding};
use athanor_core::log::Log;
use athanor_core::pack::Id;
use athanor_core::session::SystemClock;
use athanor_core::text::printable;

use super::{Out, client, say};
use crate::commands::existing_save;
use crate::failure::Failure;
use crate::output::write_table;

#[derive(clap::Args)]
#[command(
    after_help = "A run that trades before its win is marked `traded`, and is not ranked. If this is cut short, repeat it."
)]
pub(crate) struct Depositing {
    /// A league game
    save: PathBuf,
    /// A resource's id, or the number of a slot of the satchel
    what: String,
    /// How many
    count: u64,
}

#[derive(clap::Args)]
pub(crate) struct Withdrawing {
    /// A league game of the lot's pack
    save: PathBuf,
    /// Its number, from `athanor league vault`
    lot: u64,
}

impl Depositing {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (save, what) = (existing_save(&self.save)?, self.what.trim().to_lowercase());
        let head = Log::read(save.path())?.head()?;
        let from = match (
            what.parse(),
            Id::new(&what).filter(|id| head.state().resources().any(|it| it.id == id)),
        ) {
            (Ok(slot), _) => Holding::Slot(slot),
            (_, Some(id)) => Holding::Resource(id),
            _ => {
                return Err(Failure::Refused(format!(
                    "`{}` is neither a resource of this game nor a slot's number; `athanor status` lists both",
                    printable(&what)
                )));
            }
        };
        client()?
            .deposit(
                save.path(),
                Deposit {
                    count: self.count,
                    from,
                },
                None,
                Arc::new(SystemClock),
            )?
            .iter()
            .try_for_each(say)
    }
}

impl Withdrawing {
    pub(super) fn run(self) -> Result<(), Failure> {
        client()?
            .withdraw(
                existing_save(&self.save)?.path(),
                self.lot,
                Arc::new(SystemClock),
            )?
            .iter()
            .try_for_each(say)
    }
}

pub(super) fn write_lots(lots: &[Lot], out: &mut Out) -> io::Result<()> {
    let rows = lots.iter().map(|it| {
        vec![
            it.lot.to_string(),
            it.goods.count.to_string(),
            it.id.clone(),
            it.name.clone(),
            it.pack.clone(),
            it.card.join(" "),
        ]
    });
    write_table(
        out,
        &[">lot", ">count", "id", "name", "pack", ""],
        rows.collect(),
    )
}
