//! `athanor league trade`

use std::io::{self, Write};

use athanor_client::LeagueError;
use athanor_client::protocol::{Portion, Trade, TradeStatus};

use super::{Listing, Out, client, vault};
use crate::failure::Failure;
use crate::output::{write_json, write_table};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List your trades, the open ones first
    List(Listing),
    /// Open a trade with a player, or show the one that is open
    Open {
        /// The other player's name
        player: String,
        #[command(flatten)]
        listing: Listing,
    },
    /// Show both sides of a trade, and its version
    Show(Numbered),
    /// Lay down some of a lot, which withdraws both agreements
    Offer {
        #[command(flatten)]
        trade: Numbered,
        /// Its number, from `athanor league vault`
        lot: u64,
        /// How many lie on the table afterwards; 0 takes the lot back [default: all]
        count: Option<u64>,
    },
    /// Agree to a trade as you have seen it; the second agreement swaps the goods
    Agree {
        #[command(flatten)]
        trade: Numbered,
        /// As `show` prints it, so that a later change cannot catch you out
        version: u64,
    },
    /// End a trade without a swap
    Cancel(Numbered),
}

#[derive(clap::Args)]
pub(crate) struct Numbered {
    /// The trade's number
    trade: u64,
    #[command(flatten)]
    listing: Listing,
}

impl Command {
    pub(super) fn run(self) -> Result<(), Failure> {
        let client = client()?;
        let (trade, listing) = match self {
            Self::List(listing) => {
                return listing.print(&client.trades()?, "You have no trades.", write_list);
            }
            Self::Open { player, listing } => (client.open_trade(&player)?, listing),
            Self::Show(it) => (client.trade(it.trade)?, it.listing),
            Self::Offer { trade, lot, count } => {
                let all = || {
                    client
                        .vault()?
                        .iter()
                        .find(|it| it.lot == lot)
                        .map(|it| it.goods.count)
                        .ok_or(LeagueError::NoLot(lot))
                };
                (
                    client.offer(
                        trade.trade,
                        Portion {
                            lot,
                            count: count.map_or_else(all, Ok)?,
                        },
                    )?,
                    trade.listing,
                )
            }
            Self::Agree { trade, version } => (client.agree(trade.trade, version)?, trade.listing),
            Self::Cancel(it) => (client.cancel(it.trade)?, it.listing),
        };
        let out = &mut io::stdout().lock();
        Ok(if listing.json {
            write_json(out, &trade)
        } else {
            write_trade(&trade, out)
        }?)
    }
}

fn write_list(trades: &[Trade], out: &mut Out) -> io::Result<()> {
    let rows = trades.iter().map(|it| {
        vec![
            it.trade.to_string(),
            it.theirs.player.clone(),
            it.status.name().to_owned(),
            it.yours.listed(),
            it.theirs.listed(),
        ]
    });
    write_table(
        out,
        &[">trade", "with", "status", "you give", "you get"],
        rows.collect(),
    )
}

fn write_trade(
    Trade {
        trade,
        status,
        version,
        yours,
        theirs,
    }: &Trade,
    out: &mut Out,
) -> io::Result<()> {
    writeln!(
        out,
        "Trade {trade} with {}, version {version}: {}",
        theirs.player,
        status.name()
    )?;
    for (title, side) in [("You give", yours), ("You get", theirs)] {
        writeln!(
            out,
            "\n{title}{}{}",
            if side.lots.is_empty() { " nothing" } else { "" },
            if side.agreed { " (agreed)" } else { "" }
        )?;
        if !side.lots.is_empty() {
            vault::write_lots(&side.lots, out)?;
        }
    }
    if *status == TradeStatus::Open && !yours.agreed && yours.lots.len() + theirs.lots.len() > 0 {
        writeln!(
            out,
            "\nTo agree: athanor league trade agree {trade} {version}"
        )?;
    }
    Ok(())
}
