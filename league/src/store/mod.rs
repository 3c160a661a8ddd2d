//! The league's database. Each function here runs inside one transaction, and knows nothing of HTTP but its statuses.

pub(crate) mod accounts;
pub(crate) mod boards;
pub(crate) mod export;
mod file;
pub(crate) mod games;
pub(crate) mod library;
pub(crate) mod logins;
pub(crate) mod logs;
pub(crate) mod packs;
pub(crate) mod runs;
mod sessions;
pub(crate) mod trades;
pub(crate) mod transfers;
pub(crate) mod vault;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};
use tokio::sync::Mutex;

pub(crate) use self::file::{back_up, key, make_folder, open, open_to_read};
use crate::refusal::Result;

/// Pages are read on a connection of their own, so that they never hold up a game.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    writer: Arc<Mutex<Connection>>,
    reader: Arc<Mutex<Connection>>,
    generation: Arc<AtomicU64>,
}

pub(crate) trait Work<T>: FnOnce(&Connection) -> Result<T> + Send + 'static {}

impl<T, F: FnOnce(&Connection) -> Result<T> + Send + 'static> Work<T> for F {}

impl Store {
    pub(crate) fn new(writer: Connection, folder: &Path) -> Result<Self> {
        Ok(Self {
            generation: Arc::default(),
            writer: Mutex::new(writer).into(),
            reader: Mutex::new(open_to_read(folder)?).into(),
        })
    }

    /// It rises with each write that is not a light one.
    pub(crate) fn generation(&self) -> u64 {
        self.generation.load(Ordering::SeqCst)
    }

    pub(crate) async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        let mut db = self.reader.clone().lock_owned().await;
        tokio::task::spawn_blocking(move || work(&*db.transaction()?)).await?
    }

    /// All or nothing, and on the disk by the time that it returns.
    pub(crate) async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.commit(false, work).await
    }

    /// A power cut may lose it. That is the price of not waiting for the disk at each witnessed head.
    pub(crate) async fn write_lightly<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.commit(true, work).await
    }

    async fn commit<T: Send + 'static>(&self, is_light: bool, work: impl Work<T>) -> Result<T> {
        let (mut db, generation) = (
            self.writer.clone().lock_owned().await,
            self.generation.clone(),
        );
        tokio::task::spawn_blocking(move || {
            db.pragma_update(
                None,
                "synchronous",
                if is_light { "NORMAL" } else { "FULL" },
            )?;
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&transaction)?;
            transaction.commit()?;
            generation.fetch_add((!is_light).into(), Ordering::SeqCst);
            Ok(done)
        })
        .await?
    }
}

/// Statements that are prepared once, with rows as tuples.
trait Queries {
    fn one<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Option<T>>;
    fn all<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Vec<T>>;
    /// The first column of the first row, or 0.
    fn number(&self, sql: &str, params: impl Params) -> Result<u64>;
    /// Returns how many rows it changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;
}

impl Queries for Connection {
    fn one<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Option<T>> {
        Ok(self
            .prepare_cached(sql)?
            .query_row(params, |row| row.try_into())
            .optional()?)
    }

    fn all<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Vec<T>> {
        Ok(self
            .prepare_cached(sql)?
            .query_map(params, |row| row.try_into())?
            .collect::<rusqlite::Result<_>>()?)
    }

    fn number(&self, sql: &str, params: impl Params) -> Result<u64> {
        Ok(self
            .one::<(Option<u64>,)>(sql, params)?
            .and_then(|it| it.0)
            .unwrap_or(0))
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.prepare_cached(sql)?.execute(params)?)
    }
}

/// The time, as the database holds it.
fn now() -> i64 {
    crate::league::now().unix_ms()
}

/// A number from a request, as an id. One that SQLite cannot hold becomes one that nothing has.
fn id(number: u64) -> i64 {
    number.try_into().unwrap_or(-1)
}
