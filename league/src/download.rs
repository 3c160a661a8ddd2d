//! Sending a file. Each is held in memory until it has gone, so only a few go at once.

use std::io::{Cursor, Read};

use axum::body::Body;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};

use crate::guard::Visitor;
use crate::league::{Asker, League};
use crate::places::Place;
use crate::refusal::{Refusal, Result};

const PART: u64 = 64 << 10;

pub(crate) struct Download(Place);

impl Download {
    pub(crate) fn begin(league: &League, visitor: &Visitor) -> Result<Self> {
        league
            .downloads
            .take(Asker::Address(visitor.origin.address))
            .map(Self)
            .ok_or_else(|| Refusal::busy("many files are being sent"))
    }

    /// `name` is never a player's own text: it is a number, or a name that the library has accepted.
    pub(crate) fn of(self, file: impl Read + Send + 'static, kind: &str, name: &str) -> Response {
        let headers = [
            (header::CONTENT_TYPE, kind.to_owned()),
            (
                header::CONTENT_DISPOSITION,
                format!("attachment; filename=\"{name}\""),
            ),
        ];
        (headers, self.body(file)).into_response()
    }

    /// For a page that can be large.
    pub(crate) fn of_page(self, page: maud::Markup) -> Response {
        Html(self.body(Cursor::new(page.into_string()))).into_response()
    }

    fn body(self, mut file: impl Read + Send + 'static) -> Body {
        Body::from_stream(futures_util::stream::iter(std::iter::from_fn(move || {
            let (_place, mut part) = (&self.0, Vec::new());
            file.by_ref()
                .take(PART)
                .read_to_end(&mut part)
                .map(|length| (length > 0).then_some(part))
                .transpose()
        })))
    }
}
