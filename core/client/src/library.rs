//! A league's library of packs, mazes and minds.

use std::io;
use std::path::{Component, Path, PathBuf};

use athanor_history::atomic_file;
use athanor_rules::pack::{Gallery, Pack, PackFile};
use athanor_rules::text::excerpt;
use base64::prelude::*;

use crate::protocol::{Bundle, Kind, Shared};
use crate::{Client, LeagueError};

const LONGEST_NAME: usize = 40;

impl Client {
    pub fn library(&self) -> Result<Vec<Shared>, LeagueError> {
        self.get("/api/library")
    }

    /// It replaces the player's own entry of that name.
    pub fn share(&self, bundle: &Bundle) -> Result<Shared, LeagueError> {
        self.upload(
            "POST",
            "/api/library",
            serde_json::to_vec(bundle).map_err(io::Error::from)?,
            "identity",
        )
    }

    pub fn fetch(&self, name: &str) -> Result<Bundle, LeagueError> {
        let name = Bundle::name_like(name).ok_or_else(|| LeagueError::BadName(excerpt(name)))?;
        // It becomes the name of a file, so the league has no say in it.
        self.get_as_it_is(&format!("/api/library/{name}"))
            .map(|it| Bundle { name, ..it })
    }
}

impl Bundle {
    /// With the pictures and sounds that the pack uses.
    pub fn of_pack(name: String, pack: &Pack) -> Self {
        let files = Gallery::beside(pack)
            .files()
            .map(|(path, bytes)| (path.to_owned(), BASE64_STANDARD.encode(bytes)))
            .collect();
        Self {
            name,
            kind: Kind::Pack,
            text: pack.source().to_string(),
            files,
        }
    }

    /// The name that an entry would have, which is safe in a path, an address and a header.
    pub fn name_like(typed: &str) -> Option<String> {
        let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
        let is_plain = name
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'-')
            && !name.starts_with('-');
        (is_plain && (1..=LONGEST_NAME).contains(&name.len())).then_some(name)
    }

    /// Writes a pack and its files into an empty folder, and returns the path of the pack.
    pub fn unpack(&self, folder: &Path) -> io::Result<PathBuf> {
        for (path, encoded) in &self.files {
            if !Path::new(path)
                .components()
                .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
            {
                return Err(io::Error::other(format!(
                    "its file `{}` lies outside its folder",
                    excerpt(path)
                )));
            }
            atomic_file::create(
                &folder.join(path),
                &BASE64_STANDARD.decode(encoded).map_err(io::Error::other)?,
            )?;
        }
        let pack = folder.join(PackFile::NAME);
        atomic_file::create(&pack, self.text.as_bytes()).map(|()| pack)
    }
}
