//! `athanor saves`

use std::io::{self, Write};

use athanor_core::session::{Clock, Saves, SystemClock};
use athanor_core::text::printable_path;
use athanor_core::view::SaveView;

use crate::failure::Failure;
use crate::output::write_table;

pub(crate) fn run() -> Result<(), Failure> {
    let saves = Saves::of_user()?;
    let listings = saves.list()?;
    if listings.is_empty() {
        let folder = printable_path(saves.folder());
        return Ok(writeln!(
            io::stderr(),
            "There are no saves in {folder} yet. `athanor` starts one."
        )?);
    }
    let views = listings
        .iter()
        .map(|listing| SaveView::new(listing, SystemClock.now()));
    let rows = views.map(|save| vec![save.name, save.summary]).collect();
    Ok(write_table(&mut io::stdout(), &["save", "game"], rows)?)
}
