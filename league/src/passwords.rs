//! Making accounts and proving who one is, for the API and the site alike.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Argon2, Params};
use athanor_client::protocol::Credentials;
use tokio::sync::Mutex;

use crate::league::{Asker, League};
use crate::limits;
use crate::places::{Place, Places};
use crate::refusal::{Refusal, Result};
use crate::store::accounts::{self, Account};
use crate::store::logins::{self, Origin};

const LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;

/// Hashes one password at a time, since each takes a core and 46 MiB.
pub(crate) struct Passwords {
    waiting: Places,
    turn: std::sync::Arc<Mutex<()>>,
    /// It is checked for a name that has no account, so that the answer takes as long.
    decoy: String,
}

/// Someone whose password was right.
pub(crate) struct Proven {
    pub(crate) account: Account,
    /// The log's entry, which counts as a failure until it is made a login.
    pub(crate) attempt: u64,
    /// That of the password. It is no proof any more if the account has another by now.
    pub(crate) hash: String,
}

impl Passwords {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self {
            waiting: Places::new(limits::PASSWORDS_AT_ONCE),
            turn: Default::default(),
            decoy: hash(&hex::encode(crate::league::random::<16>()?))?,
        })
    }

    fn place(&self, origin: &Origin) -> Result<Place> {
        self.waiting
            .take(Asker::Address(origin.address))
            .ok_or(Refusal::too_often("logins at once", 1))
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.turn.clone().lock_owned().await;
        tokio::task::spawn_blocking(move || (work(), turn).0).await?
    }

    pub(crate) async fn hash_new(&self, origin: &Origin, password: String) -> Result<String> {
        let _place = self.place(origin)?;
        self.in_turn(move || hash(&password)).await
    }
}

pub(crate) fn check_new(password: &str) -> Result<&str> {
    let cause = format!(
        "a password has {} to {} characters; choose another",
        LENGTHS.start(),
        LENGTHS.end()
    );
    LENGTHS
        .contains(&password.chars().count())
        .then_some(password)
        .ok_or(Refusal::invalid(cause))
}

/// Argon2id, with the first of the costs that OWASP recommends.
pub(crate) fn hash(password: &str) -> Result<String> {
    let argon2 = Argon2::from(Params::new(46 << 10, 1, 1, None).map_err(Refusal::broken)?);
    Ok(argon2
        .hash_password(password.as_bytes())
        .map_err(Refusal::broken)?
        .to_string())
}

pub(crate) async fn register(
    league: &League,
    origin: Origin,
    Credentials { name, password }: Credentials,
) -> Result<Proven> {
    let name = accounts::check_name(&name)?.to_owned();
    check_new(&password)?;
    league.new_accounts.count(Asker::Address(origin.address))?;
    let hash = league.passwords.hash_new(&origin, password).await?;
    league
        .store
        .write(move |db| {
            Ok(Proven {
                account: accounts::create(db, &name, &hash)?,
                attempt: logins::note_attempt(db, &name, &origin)?,
                hash,
            })
        })
        .await
}

pub(crate) async fn prove(
    league: &League,
    origin: Origin,
    Credentials { name, password }: Credentials,
) -> Result<Proven> {
    let _place = league.passwords.place(&origin)?;
    // The attempt is logged before the password is looked at, so that guesses made side by side are delayed too.
    let (attempt, known) = league
        .store
        .write_lightly(move |db| {
            logins::check_delay(db, &name, &origin)?;
            Ok((
                logins::note_attempt(db, &name, &origin)?,
                accounts::with_password(db, &name)?,
            ))
        })
        .await?;
    let hash = known
        .as_ref()
        .map_or(&league.passwords.decoy, |(_, hash)| hash)
        .clone();
    let is_right = league
        .passwords
        .in_turn(move || {
            Ok(Argon2::default()
                .verify_password(
                    password.as_bytes(),
                    &PasswordHash::new(&hash).map_err(Refusal::broken)?,
                )
                .is_ok())
        })
        .await?;
    let (account, hash) = known.filter(|_| is_right).ok_or(Refusal::stranger(
        "the name or the password is wrong; check both",
    ))?;
    Ok(Proven {
        account,
        attempt,
        hash,
    })
}
