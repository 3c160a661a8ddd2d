//! The database's file: opening it, bringing it up to date, and copying it.

use std::fs::{DirBuilder, OpenOptions};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;
use std::time::Duration;

use athanor_core::text::printable_path;
use ed25519_dalek::SigningKey;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::Queries;
use crate::league::random;
use crate::refusal::{Refusal, Result};

const FILE: &str = "league.sqlite";
/// "AthL"
const APPLICATION_ID: u64 = 0x4174_684c;
/// A database's version is how many of these it has had. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) fn make_folder(folder: &Path) -> Result<()> {
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder)
        .map_err(|error| about(folder, error.into()))
}

/// Makes the league if there is none. Only its owner can read the file, which holds the signing key.
pub(crate) fn open(folder: &Path) -> Result<Connection> {
    make_folder(folder)?;
    let path = folder.join(FILE);
    let open = || -> Result<_> {
        OpenOptions::new()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(&path)?;
        let mut db = Connection::open(&path)?;
        db.busy_timeout(PATIENCE)?;
        db.set_prepared_statement_cache_capacity(128);
        migrate(&mut db, MIGRATIONS)?;
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 33554432")?;
        Ok(db)
    };
    open().map_err(|it| about(&path, it))
}

pub(crate) fn open_to_read(folder: &Path) -> Result<Connection> {
    let path = folder.join(FILE);
    if !path.exists() {
        return Err(Refusal::broken(format!(
            "there is no league in {}; check --data",
            printable_path(folder)
        )));
    }
    let db = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(|it| about(&path, it.into()))?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

fn about(path: &Path, refusal: Refusal) -> Refusal {
    Refusal::broken(format!(
        "cannot use {}: {}",
        printable_path(path),
        refusal.cause
    ))
}

/// All that are due are one transaction, so one that fails leaves the file as it was.
fn migrate(db: &mut Connection, migrations: &[&str]) -> Result<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = db.number("PRAGMA user_version", [])?;
    if db.number("PRAGMA application_id", [])? != APPLICATION_ID
        && db.number("SELECT count(*) FROM sqlite_schema", [])? > 0
    {
        return Err(Refusal::broken(
            "it is the database of another program; choose another --data",
        ));
    }
    let newer = || {
        Refusal::broken(format!(
            "it has version {version}, and this program knows up to {}; update athanor-league",
            migrations.len()
        ))
    };
    for migration in migrations.get(version as usize..).ok_or_else(newer)? {
        db.execute_batch(migration)?;
    }
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", migrations.len())?;
    Ok(db.commit()?)
}

/// It is made when it is first needed, and never changes, since every league game holds its public half.
pub(crate) fn key(db: &Connection) -> Result<SigningKey> {
    match db.one("SELECT signing_key FROM league", [])? {
        Some((bytes,)) => Ok(SigningKey::from_bytes(&bytes)),
        None => db
            .run("INSERT INTO league VALUES (?)", [random::<32>()?])
            .and_then(|_| key(db)),
    }
}

/// The copy is of one moment, and appears whole or not at all.
pub(crate) fn back_up(folder: &Path, file: &Path) -> Result<()> {
    let db = open_to_read(folder)?;
    if file.exists() {
        return Err(Refusal::broken(format!(
            "{} exists, and is never overwritten; choose another name",
            printable_path(file)
        )));
    }
    let copy = || -> Result<_> {
        let draft =
            tempfile::NamedTempFile::new_in(Path::new(".").join(file).parent().unwrap_or(folder))?;
        db.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
        draft.as_file().sync_all()?;
        draft
            .persist_noclobber(file)
            .map(drop)
            .map_err(Refusal::broken)
    };
    copy().map_err(|it| about(file, it))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_later(migration: &str) -> Vec<&str> {
        [MIGRATIONS, &[migration]].concat()
    }

    #[test]
    fn a_later_migration_keeps_the_data_and_runs_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut db = open(folder.path()).unwrap();
        let before = key(&db).unwrap();
        for _ in 0..2 {
            migrate(&mut db, &with_later("ALTER TABLE league ADD motto TEXT")).unwrap();
        }
        assert_eq!(key(&db).unwrap(), before);
        assert!(
            open(folder.path())
                .unwrap_err()
                .cause
                .contains("update athanor-league")
        );
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut db = open(folder.path()).unwrap();
        let before = key(&db).unwrap();
        assert!(
            migrate(
                &mut db,
                &with_later("DELETE FROM league; DROP TABLE nowhere")
            )
            .is_err()
        );
        assert_eq!(key(&open(folder.path()).unwrap()).unwrap(), before);
    }

    #[test]
    fn the_database_of_another_program_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        Connection::open(&path)
            .unwrap()
            .execute_batch("CREATE TABLE recipes (name)")
            .unwrap();
        let before = std::fs::read(&path).unwrap();
        assert!(
            open(folder.path())
                .unwrap_err()
                .cause
                .contains("another program")
        );
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}
