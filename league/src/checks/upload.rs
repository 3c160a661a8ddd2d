//! Auditing an uploaded recording, and holding it against what the league knows of its game.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use athanor_client::protocol::LARGEST_RECORDING;
use athanor_core::game::Event;
use athanor_core::log::{Mark, Row};
use athanor_core::text::printable_path;
use athanor_core::units::Timestamp;
use athanor_replays::Submission;
use axum::http::StatusCode;
use flate2::read::GzDecoder;
use rusqlite::Connection;

use super::witness::Witness;
use super::{Job, UPLOAD};
use crate::limits;
use crate::refusal::{Refusal, Result};
use crate::store::games::{self, Game};
use crate::store::{self, accounts};

/// A recording that has passed its audit.
pub(super) struct Audited {
    pub(super) path: PathBuf,
    pub(super) submission: Submission,
    /// If it is a game of this league. It is then the sender's own.
    pub(super) game: Option<(Game, Witness)>,
}

pub(super) fn audit(
    db: &Connection,
    job: &Job,
    folder: &Path,
    mut watch: impl FnMut(&Row),
) -> Result<Audited> {
    let (path, key) = (
        unpack(job, folder)?,
        store::key(db)?.verifying_key().to_bytes(),
    );
    let (mut game, mut latest) = (Ok(None), Timestamp::from_unix_ms(0));
    let submission = Submission::audit(&path, |row, head| {
        // The reducer has checked the signature, so a ticket with our key is one that we issued.
        if let Event::League(ticket) = &row.event
            && ticket.key == key
        {
            game = load(db, job, &ticket.game_id(), ticket.at);
        }
        if let Ok(Some((_, witness))) = &mut game {
            witness.note(row, head);
        }
        latest = latest.max(row.at);
        watch(row);
    });
    let submission = submission.map_err(|cause| {
        Refusal::invalid(format!(
            "the upload is no valid recording: {}",
            cause.replace(&printable_path(&path), "the file")
        ))
    })?;
    let game = game?;
    if let Some((_, witness)) = &game {
        let (allowed, is_sped_up) = (
            job.arrived + limits::CLOCK_SLACK,
            submission.marks().contains(&Mark::Speed),
        );
        if latest > allowed
            || (!is_sped_up && submission.head().state().time() > allowed.since(witness.began))
        {
            return Err(Refusal::invalid(format!(
                "this game has run for longer than the league has known it, which is {}; its clock was set forward",
                job.arrived.since(witness.began)
            )));
        }
    }
    Ok(Audited {
        path,
        submission,
        game,
    })
}

fn load(
    db: &Connection,
    job: &Job,
    ticket: &str,
    began: Timestamp,
) -> Result<Option<(Game, Witness)>> {
    match games::find(db, ticket)? {
        Some(game) if game.account != job.account => Err(Refusal::forbidden(format!(
            "this is a league game of {}; only they can send it",
            accounts::get(db, game.account)?.name
        ))),
        Some(game) => Ok(Some(Witness::new(
            began,
            game.heads(db, job.began)?,
            game.traded(),
            job.arrived,
        ))
        .map(|it| (game, it))),
        None => Ok(None),
    }
}

fn unpack(job: &Job, folder: &Path) -> Result<PathBuf> {
    let (upload, path) = (
        File::open(folder.join(UPLOAD))?,
        folder.join("recording.jsonl"),
    );
    let unpacked: Box<dyn Read> = if job.is_packed {
        Box::new(GzDecoder::new(upload))
    } else {
        Box::new(upload)
    };
    let (mut text, mut file) = (
        BufReader::new(unpacked.take(LARGEST_RECORDING + 1)),
        File::create(&path)?,
    );
    let broken = |error: io::Error| match error.raw_os_error() {
        Some(_) => error.into(),
        None => Refusal::invalid(format!(
            "the upload is no whole gzip file ({error}); send it again"
        )),
    };
    // SQLite is never given a stranger's file.
    if text.fill_buf().map_err(broken)?.starts_with(b"SQLite") {
        return Err(Refusal::invalid(
            "the upload is a save; send it with `athanor league submit`, or export it as a recording",
        ));
    }
    match io::copy(&mut text, &mut file).map_err(broken)? {
        ..=LARGEST_RECORDING => Ok(path),
        _ => Err(Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!(
                "a recording has {} MiB at most once it is unpacked, and this is larger",
                LARGEST_RECORDING >> 20
            ),
        )),
    }
}
