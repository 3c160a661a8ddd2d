//! `athanor pack`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::atomic_file;
use athanor_core::pack::{Pack, Problem};
use athanor_core::session::{PackListing, Packs};
use athanor_core::text::printable_path;
use serde::Serialize;

use crate::failure::Failure;
use crate::output::write_table;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the built-in and the installed packs
    List,
    /// Write a small game with comments, to make your own from
    New {
        /// The file to create, such as my-game.toml
        file: PathBuf,
    },
    /// Copy a pack, with its pictures, sounds and translations, into your folder of packs
    Install {
        /// The pack's file, or a folder with a pack.toml
        path: PathBuf,
        /// The name to install it under [default: that of its file or folder]
        #[arg(long)]
        name: Option<String>,
        /// Replace an installed pack of that name; saves keep the version that they have
        #[arg(long)]
        replace: bool,
    },
    /// Report every mistake in a pack
    Check {
        /// The name of a pack, or the path of its file or folder
        pack: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the JSON Schema of pack files, for completion in editors
    Schema {
        /// That of strategy files instead
        #[arg(long)]
        strategy: bool,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::List => list(),
            Self::New { file } => new(&file),
            Self::Install {
                path,
                name,
                replace,
            } => install(&path, name.as_deref(), replace),
            Self::Check { pack, json } => check(&pack, json),
            Self::Schema { strategy } => Ok(writeln!(
                io::stdout(),
                "{}",
                if strategy {
                    athanor_core::strategy::schema()
                } else {
                    Pack::schema()
                }
            )?),
        }
    }
}

fn list() -> Result<(), Failure> {
    let row = |PackListing {
                   name, path, pack, ..
               }| {
        let (title, about) = match pack {
            Ok(pack) => (pack.name().to_owned(), pack.about()),
            Err(_) => (
                String::new(),
                "does not load; `athanor pack check` says why".to_owned(),
            ),
        };
        vec![
            name,
            title,
            if path.is_some() {
                "installed"
            } else {
                "built in"
            }
            .to_owned(),
            about,
        ]
    };
    let rows = Packs::of_user()?.list().into_iter().map(row).collect();
    Ok(write_table(
        &mut io::stdout(),
        &["pack", "game", "from", "about"],
        rows,
    )?)
}

fn new(path: &Path) -> Result<(), Failure> {
    let shown = printable_path(path);
    atomic_file::create(path, Pack::TEMPLATE.as_bytes()).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists if path.symlink_metadata().is_ok() => {
            Failure::unusable(format!("{shown} already exists; choose another name"))
        }
        _ => Failure::unusable(format!(
            "cannot write {shown}: {error}; check the folder and the free space"
        )),
    })?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {shown}. Play it while you edit it: athanor play --follow-pack {shown}"
    )?)
}

fn install(path: &Path, name: Option<&str>, replace: bool) -> Result<(), Failure> {
    let packs = Packs::of_user()?;
    let installed = packs.install(path, name, replace)?;
    let (name, place) = (installed.name, installed.path.unwrap_or_default());
    writeln!(
        io::stdout(),
        "Installed {} as `{name}`, in {}",
        installed.pack?.name(),
        printable_path(&place)
    )?;
    if !packs.find(path)?.check().is_empty() {
        writeln!(
            io::stderr(),
            "It has warnings: see `athanor pack check {}`",
            printable_path(path)
        )?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Checked<'a> {
    /// The name and the fingerprint are there if it loads.
    name: Option<&'a str>,
    fingerprint: Option<String>,
    problems: &'a [Problem],
}

fn check(name_or_path: &Path, json: bool) -> Result<(), Failure> {
    let file = Packs::of_user().unwrap_or_default().find(name_or_path)?;
    let (pack, problems) = (file.load().ok(), file.check());
    let (mut out, shown) = (io::stdout().lock(), printable_path(name_or_path));
    if json {
        let checked = Checked {
            name: pack.as_ref().map(Pack::name),
            fingerprint: pack.as_ref().map(Pack::fingerprint),
            problems: &problems,
        };
        crate::output::write_json(&mut out, &checked)?;
    } else if let Some(pack) = pack.as_ref().filter(|_| problems.is_empty()) {
        writeln!(
            out,
            "{shown} has no problems: {}, fingerprint {}",
            pack.name(),
            pack.fingerprint()
        )?;
    } else {
        problems
            .iter()
            .try_for_each(|problem| writeln!(out, "{problem}\n"))?;
    }

    let verdict = if pack.is_some() {
        "but can be played"
    } else {
        "and does not load"
    };
    match problems.len() {
        0 => Ok(()),
        1 => Err(Failure::Refused(format!(
            "the pack {shown} has a problem, {verdict}"
        ))),
        count => Err(Failure::Refused(format!(
            "the pack {shown} has {count} problems, {verdict}"
        ))),
    }
}
