//! `athanor league install` and `share`

use std::io;
use std::path::PathBuf;

use athanor_client::LeagueError;
use athanor_client::protocol::{Bundle, Kind, LARGEST_UPLOAD, Shared};
use athanor_core::session::{LeagueFiles, Packs};
use athanor_core::text::{printable, printable_path, read_file};
use clap::builder::TypedValueParser;

use super::{Out, client, say};
use crate::failure::Failure;
use crate::output::write_table;

#[derive(clap::Args)]
pub(crate) struct Installing {
    /// From `athanor league library`
    name: String,
    /// Overwrite what is installed under that name
    #[arg(long)]
    replace: bool,
}

#[derive(clap::Args)]
pub(crate) struct Sharing {
    /// What it is
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(["pack", "maze", "mind"]).try_map(|it| serde_json::from_value::<Kind>(it.into())))]
    kind: Kind,
    /// Its file, or a pack's folder or name
    file: PathBuf,
    /// Its name in the library; sharing under one of your own replaces that entry [default: that of the file]
    #[arg(long)]
    name: Option<String>,
}

impl Installing {
    pub(super) fn run(self) -> Result<(), Failure> {
        let bundle = client()?.fetch(&self.name)?;
        let path = LeagueFiles::of_user()?.install(&bundle, &Packs::of_user()?, self.replace)?;
        say(format!(
            "Installed the {} {} as {}",
            bundle.kind.name(),
            bundle.name,
            printable_path(&path)
        ))
    }
}

impl Sharing {
    pub(super) fn run(self) -> Result<(), Failure> {
        let typed = self.name.unwrap_or_else(|| Packs::name_after(&self.file));
        let name = Bundle::name_like(&typed).ok_or_else(|| {
            Failure::unusable(format!(
                "{}; choose one with --name",
                LeagueError::BadName(printable(&typed))
            ))
        })?;
        let bundle = match self.kind {
            Kind::Pack => Bundle::of_pack(name, &Packs::of_user()?.find(&self.file)?.load()?),
            kind => {
                let text = read_file(&self.file, LARGEST_UPLOAD)
                    .map_err(|error| LeagueError::file(&self.file, error))?;
                Bundle {
                    name,
                    kind,
                    text,
                    files: Default::default(),
                }
            }
        };
        say(format!(
            "Shared it. Others get it with `athanor league install {}`.",
            client()?.share(&bundle)?.name
        ))
    }
}

pub(super) fn write_entries(entries: &[Shared], out: &mut Out) -> io::Result<()> {
    let rows = entries.iter().map(|it| {
        vec![
            it.name.clone(),
            it.kind.name().to_owned(),
            it.player.clone(),
            it.about.clone(),
        ]
    });
    write_table(out, &["name", "kind", "by", ""], rows.collect())
}
