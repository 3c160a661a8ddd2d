//! What all requests share.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use athanor_client::protocol::Board;
use athanor_core::session::{Clock as _, SystemClock};
use athanor_core::units::Timestamp;
use ed25519_dalek::SigningKey;
use governor::clock::Clock as _;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Mutex;

use crate::checks::Checks;
use crate::limits;
use crate::passwords::Passwords;
use crate::places::Places;
use crate::refusal::{Refusal, Result};
use crate::serve::Options;
use crate::store::{self, Store};

pub(crate) type State = axum::extract::State<Arc<League>>;

pub(crate) struct League {
    pub(crate) name: String,
    pub(crate) store: Store,
    pub(crate) key: SigningKey,
    pub(crate) proxies: Vec<IpAddr>,
    /// For one account, in bytes.
    pub(crate) storage: u64,
    pub(crate) checks: Checks,
    pub(crate) passwords: Passwords,
    pub(crate) downloads: Places,
    /// With the store's generation that they are of.
    boards: Mutex<Option<(u64, Arc<[Board]>)>>,
    pub(crate) requests: Rate,
    pub(crate) uploads: Rate,
    pub(crate) new_accounts: Rate,
}

/// Whose requests are counted together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Asker {
    Account(u64),
    Address(IpAddr),
}

pub(crate) struct Rate {
    limiter: DefaultKeyedRateLimiter<Asker>,
    what: &'static str,
}

impl League {
    pub(crate) fn open(options: Options) -> Result<Self> {
        let db = store::open(&options.data.data)?;
        store::packs::note_built_in(&db)?;
        Ok(Self {
            key: store::key(&db)?,
            store: Store::new(db, &options.data.data)?,
            checks: Checks::new(&options)?,
            passwords: Passwords::new()?,
            downloads: Places::new(limits::DOWNLOADS_AT_ONCE),
            boards: Mutex::default(),
            requests: Rate::new("requests", limits::REQUESTS),
            uploads: Rate::new("uploads", limits::UPLOADS),
            new_accounts: Rate::new("new accounts from your address", limits::NEW_ACCOUNTS),
            storage: u64::from(options.storage) << 20,
            proxies: options.proxy,
            name: options.name,
        })
    }

    /// They are ranked anew only after a change.
    pub(crate) async fn boards(&self) -> Result<Arc<[Board]>> {
        let mut known = self.boards.lock().await;
        let generation = self.store.generation();
        match &*known {
            Some((of, boards)) if *of == generation => Ok(boards.clone()),
            _ => Ok(known
                .insert((
                    generation,
                    self.store.read(store::boards::all).await?.into(),
                ))
                .1
                .clone()),
        }
    }

    /// Forgets what has expired.
    pub(crate) async fn tidy(&self) -> Result<()> {
        [&self.requests, &self.uploads, &self.new_accounts]
            .iter()
            .for_each(|it| it.limiter.retain_recent());
        self.store.write(store::logs::tidy).await
    }
}

impl Rate {
    fn new(what: &'static str, (burst, period): (u32, Duration)) -> Self {
        let quota = Quota::with_period(period)
            .zip(NonZeroU32::new(burst))
            .map(|(it, burst)| it.allow_burst(burst));
        Self {
            limiter: RateLimiter::keyed(quota.expect("no limit is zero")),
            what,
        }
    }

    pub(crate) fn count(&self, key: Asker) -> Result<()> {
        self.limiter.check_key(&key).map_err(|it| {
            Refusal::too_often(
                self.what,
                it.wait_time_from(self.limiter.clock().now()).as_secs() + 1,
            )
        })
    }
}

pub(crate) fn now() -> Timestamp {
    SystemClock.now()
}

pub(crate) fn random<const LENGTH: usize>() -> Result<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    Ok(getrandom::fill(&mut bytes).map(|()| bytes)?)
}
