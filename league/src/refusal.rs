//! Why a request is not carried out.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    /// A phrase with the cause and the remedy.
    pub(crate) cause: String,
    /// In seconds.
    retry_after: Option<u64>,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, cause: impl Into<String>) -> Self {
        Self {
            status,
            cause: cause.into(),
            retry_after: None,
        }
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, cause)
    }

    pub(crate) fn conflict(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, cause)
    }

    pub(crate) fn missing(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, cause)
    }

    pub(crate) fn forbidden(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, cause)
    }

    pub(crate) fn stranger(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, cause)
    }

    pub(crate) fn too_often(what: &str, seconds: u64) -> Self {
        Self {
            retry_after: Some(seconds),
            ..Self::new(
                StatusCode::TOO_MANY_REQUESTS,
                format!("too many {what}; try again in {seconds} s"),
            )
        }
    }

    pub(crate) fn busy(cause: &str) -> Self {
        Self {
            retry_after: Some(1),
            ..Self::new(
                StatusCode::SERVICE_UNAVAILABLE,
                format!("{cause}; try again in a moment"),
            )
        }
    }

    /// With a page in place of its text.
    pub(crate) fn with_page(self, page: maud::Markup) -> Response {
        (
            self.status,
            self.retry_after.map(|it| [(header::RETRY_AFTER, it)]),
            page,
        )
            .into_response()
    }

    /// The cause goes to the host, and not to whoever asked.
    pub(crate) fn broken(cause: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())
    }
}

/// It is plain text, which the guard then dresses as JSON or as a page.
impl IntoResponse for Refusal {
    fn into_response(mut self) -> Response {
        if self.status == StatusCode::INTERNAL_SERVER_ERROR {
            crate::serve::log(&self.cause);
            self.cause = "the league has a fault, which its log describes; try again later, or tell whoever runs it".to_owned();
        }
        (
            self.status,
            self.retry_after.map(|it| [(header::RETRY_AFTER, it)]),
            self.cause,
        )
            .into_response()
    }
}

macro_rules! broken_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::broken(error)
            }
        }
    )*};
}

broken_from!(
    std::io::Error,
    rusqlite::Error,
    serde_json::Error,
    getrandom::Error,
    tokio::task::JoinError,
    tokio::sync::AcquireError,
    tower_sessions::session::Error
);
