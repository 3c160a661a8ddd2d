//! A pack's pictures and translations, kept in the save so that they travel with it. They are outside the chain.

use athanor_rules::pack::{Gallery, LARGEST_SOUND, Translator};
use athanor_rules::words::Language;
use rusqlite::{Connection, params};

use super::file::Log;
use super::schema;
use crate::chain::head::Head;

const MOST_PICTURES: u32 = 10_000;

impl Log {
    /// Pictures that cannot be read are left out.
    pub(crate) fn gallery(&self) -> Gallery {
        let read = || -> rusqlite::Result<Gallery> {
            let sql = format!(
                "SELECT file, bytes FROM art WHERE length(bytes) <= {LARGEST_SOUND} ORDER BY rowid DESC LIMIT {MOST_PICTURES}"
            );
            let mut statement = self.connection.prepare(&sql)?;
            let files = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
            Ok(Gallery::of(files.map_while(Result::ok)))
        };
        read().unwrap_or_default()
    }

    /// Has every state that it gives show its pack in this language, if there is a translation.
    #[doc(hidden)]
    pub fn in_language(mut self, language: Language) -> Self {
        self.translator = Translator::new(language);
        self.origin.take();
        self
    }

    pub(crate) fn translated(&self, mut head: Head) -> Head {
        self.translator
            .translate(&mut head.state, || self.gallery());
        head
    }

    /// Adds pictures, or replaces those of the same name. If that fails, plain symbols are shown.
    pub(crate) fn keep(&self, gallery: &Gallery) {
        let _ = keep(&self.connection, gallery);
    }
}

fn keep(connection: &Connection, gallery: &Gallery) -> rusqlite::Result<()> {
    if gallery.files().next().is_none() {
        return Ok(());
    }
    schema::create_art(connection)?;
    let mut insert = connection.prepare("INSERT OR REPLACE INTO art VALUES (?, ?)")?;
    gallery
        .files()
        .try_for_each(|(file, bytes)| insert.execute(params![file, bytes]).map(drop))
}
