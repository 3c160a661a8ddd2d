//! Where `tower-sessions` keeps the sessions of browsers. Only a hash of each cookie is stored.

use async_trait::async_trait;
use time::OffsetDateTime;
use tower_sessions::session::{Id, Record};
use tower_sessions::{SessionStore, session_store};

use super::{Queries, Store, now};
use crate::refusal::Refusal;

fn hashed(id: &Id) -> [u8; 32] {
    blake3::hash(&id.0.to_le_bytes()).into()
}

fn fault(refusal: Refusal) -> session_store::Error {
    session_store::Error::Backend(refusal.cause)
}

#[async_trait]
impl SessionStore for Store {
    async fn create(&self, record: &mut Record) -> session_store::Result<()> {
        self.save(record).await
    }

    async fn save(&self, record: &Record) -> session_store::Result<()> {
        let Record {
            id,
            data,
            expiry_date,
        } = record.clone();
        self.write_lightly(move |db| {
            db.run(
                "REPLACE INTO sessions VALUES (?, ?, ?)",
                (
                    hashed(&id),
                    serde_json::to_string(&data)?,
                    expiry_date.unix_timestamp() * 1000,
                ),
            )
            .map(drop)
        })
        .await
        .map_err(fault)
    }

    async fn load(&self, &id: &Id) -> session_store::Result<Option<Record>> {
        self.read(move |db| {
            let found = db.one(
                "SELECT data, expires FROM sessions WHERE id = ? AND expires > ?",
                (hashed(&id), now()),
            )?;
            found
                .map(|(data, expires): (String, i64)| {
                    Ok(Record {
                        id,
                        data: serde_json::from_str(&data)?,
                        expiry_date: OffsetDateTime::from_unix_timestamp(expires / 1000)
                            .map_err(Refusal::broken)?,
                    })
                })
                .transpose()
        })
        .await
        .map_err(fault)
    }

    async fn delete(&self, &id: &Id) -> session_store::Result<()> {
        self.write(move |db| {
            db.run("DELETE FROM sessions WHERE id = ?", [hashed(&id)])
                .map(drop)
        })
        .await
        .map_err(fault)
    }
}
