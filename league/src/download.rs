//! Sending a file. Each is held in memory until it has gone, so only a few go at once.

use std::io::Read;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio::sync::OwnedSemaphorePermit;

use crate::league::League;
use crate::refusal::{Refusal, Result};

const PART: u64 = 64 << 10;

pub(crate) struct Download(OwnedSemaphorePermit);

impl Download {
    pub(crate) fn begin(league: &League) -> Result<Self> {
        league
            .downloads
            .clone()
            .try_acquire_owned()
            .map(Self)
            .map_err(|_| Refusal::busy("many files are being sent"))
    }

    /// `name` is never a player's own text: it is a number, or a name that the library has accepted.
    pub(crate) fn of(
        self,
        mut file: impl Read + Send + 'static,
        kind: &str,
        name: &str,
    ) -> Response {
        let parts = std::iter::from_fn(move || {
            let (_place, mut part) = (&self.0, Vec::new());
            file.by_ref()
                .take(PART)
                .read_to_end(&mut part)
                .map(|length| (length > 0).then_some(part))
                .transpose()
        });
        let headers = [
            (header::CONTENT_TYPE, kind.to_owned()),
            (
                header::CONTENT_DISPOSITION,
                format!("attachment; filename=\"{name}\""),
            ),
        ];
        (
            headers,
            Body::from_stream(futures_util::stream::iter(parts)),
        )
            .into_response()
    }
}
