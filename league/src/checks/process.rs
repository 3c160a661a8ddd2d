//! The server's side of a check: taking the upload, waiting for a turn, and running the process.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use athanor_client::protocol::LARGEST_UPLOAD;
use athanor_core::units::Timestamp;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::{ANSWER, JOB, Job, Task, UPLOAD};
use crate::guard::Visitor;
use crate::league::{Asker, League, now};
use crate::limits;
use crate::places::{Place, Places};
use crate::refusal::{Refusal, Result};
use crate::serve::Options;

const UPLOADS: &str = "uploads";

pub(crate) struct Checks {
    data: PathBuf,
    program: PathBuf,
    time: Duration,
    turns: Semaphore,
    by_address: Places,
    /// One each, so that a game's deposits and submissions are checked in order.
    by_account: Places,
}

/// The answer of a check. Its account can upload again once this is dropped.
pub(crate) struct Checked<T> {
    pub(crate) answer: T,
    pub(crate) arrived: Timestamp,
    folder: TempDir,
    _places: [Place; 2],
}

impl Checks {
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let data = std::path::absolute(&options.data.data)?;
        // Whatever a crash has left.
        let _ = fs::remove_dir_all(data.join(UPLOADS));
        fs::create_dir_all(data.join(UPLOADS))?;
        Ok(Self {
            data,
            program: env::current_exe()?,
            time: Duration::from_secs(options.audit_time.get().into()),
            turns: Semaphore::new(options.audits.get().into()),
            by_address: Places::new(limits::UPLOADS_AT_ONCE),
            by_account: Places::new((usize::MAX, 1)),
        })
    }

    /// If the client goes away, this is dropped, and that ends the process.
    pub(crate) async fn check<T: DeserializeOwned>(
        league: &League,
        account: u64,
        task: Task,
        request: Request,
    ) -> Result<Checked<T>> {
        let (checks, began) = (&league.checks, now());
        let address = request
            .extensions()
            .get::<Visitor>()
            .expect("the guard comes first")
            .origin
            .address;
        let places = [
            checks
                .by_account
                .take(Asker::Account(account))
                .ok_or(Refusal::busy("your last upload is still being checked"))?,
            checks
                .by_address
                .take(Asker::Address(address))
                .ok_or(Refusal::busy("many uploads are being checked"))?,
        ];
        league.uploads.count(Asker::Account(account))?;
        let folder = tempfile::tempdir_in(checks.data.join(UPLOADS))?;
        let is_packed = request
            .headers()
            .get(header::CONTENT_ENCODING)
            .is_some_and(|it| it == "gzip");
        let too_slow = |_| {
            Refusal::new(
                StatusCode::REQUEST_TIMEOUT,
                "the upload took too long; try again on a faster line",
            )
        };
        timeout(limits::LONGEST_UPLOAD, receive(request, &folder))
            .await
            .map_err(too_slow)??;
        let job = Job {
            task,
            data: checks.data.clone(),
            account,
            began,
            arrived: now(),
            is_packed,
            seconds: checks.time.as_secs(),
        };
        tokio::fs::write(folder.path().join(JOB), serde_json::to_vec(&job)?).await?;
        Ok(Checked {
            answer: checks.run(&folder).await?,
            arrived: job.arrived,
            folder,
            _places: places,
        })
    }

    async fn run<T: DeserializeOwned>(&self, folder: &TempDir) -> Result<T> {
        let _turn = self.turns.acquire().await?;
        let mut process = Command::new(&self.program)
            .arg("check")
            .arg(folder.path())
            .env("TMPDIR", folder.path())
            .stdin(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        let status = timeout(self.time, process.wait()).await.ok().transpose()?;
        if status.and_then(|it| it.code()).is_none() {
            return Err(Refusal::invalid(format!(
                "checking it takes more than the limit of {} s and {} MiB; whoever runs the league can allow more time",
                self.time.as_secs(),
                limits::MEMORY_OF_A_CHECK >> 20
            )));
        }
        let answer: std::result::Result<T, (u16, String)> =
            serde_json::from_slice(&tokio::fs::read(folder.path().join(ANSWER)).await?)?;
        answer.map_err(|(status, cause)| {
            Refusal::new(StatusCode::from_u16(status).unwrap_or_default(), cause)
        })
    }
}

async fn receive(request: Request, folder: &TempDir) -> Result<()> {
    let check_size = |bytes| match bytes <= LARGEST_UPLOAD {
        true => Ok(()),
        false => Err(Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!(
                "an upload has {} MiB at most, and this is larger",
                LARGEST_UPLOAD >> 20
            ),
        )),
    };
    check_size(
        request
            .headers()
            .get(header::CONTENT_LENGTH)
            .and_then(|it| it.to_str().ok()?.parse().ok())
            .unwrap_or(0),
    )?;
    let (mut parts, mut bytes) = (request.into_body().into_data_stream(), 0);
    let mut file = tokio::fs::File::create(folder.path().join(UPLOAD)).await?;
    while let Some(part) = parts.next().await {
        let part = part.map_err(|_| {
            Refusal::new(
                StatusCode::REQUEST_TIMEOUT,
                "the upload broke off; try again",
            )
        })?;
        bytes += part.len() as u64;
        check_size(bytes)?;
        file.write_all(&part).await?;
    }
    Ok(file.flush().await?)
}

impl<T> Checked<T> {
    /// One that the check has written.
    pub(crate) async fn file(&self, name: &str) -> Result<Vec<u8>> {
        Ok(tokio::fs::read(self.folder.path().join(name)).await?)
    }
}
