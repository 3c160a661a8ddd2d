//! Forms. Each carries a secret of its session, which no other site can know.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tower_sessions::Expiry;

use super::page::Page;
use crate::league::random;
use crate::refusal::{Refusal, Result};

pub(super) const SECRET: &str = "csrf";

/// Writes forms for one session.
pub(super) struct Forms(String);

/// The fields of a form that came from one of our pages.
pub(crate) struct Posted<T>(pub(super) T);

#[derive(Deserialize)]
pub(crate) struct NoFields {}

#[derive(Deserialize)]
pub(crate) struct Hiding {
    pub(super) hidden: bool,
}

impl Page {
    /// This gives a visitor a cookie, so only a page that has a form for them calls it.
    pub(super) async fn forms(&self) -> Result<Forms> {
        if let Some(secret) = self.session.get(SECRET).await? {
            return Ok(Forms(secret));
        }
        let secret = hex::encode(random::<16>()?);
        self.session
            .set_expiry(Some(Expiry::OnInactivity(time::Duration::hours(2))));
        self.session.insert(SECRET, &secret).await?;
        Ok(Forms(secret))
    }

    pub(super) async fn forms_if_logged_in(&self) -> Result<Option<Forms>> {
        Ok(if self.visitor.account.is_some() {
            Some(self.forms().await?)
        } else {
            None
        })
    }

    pub(super) async fn check_secret(&self, sent: &str) -> Result<()> {
        // Hashes compare in constant time.
        let is_right = self
            .session
            .get::<String>(SECRET)
            .await?
            .is_some_and(|it| blake3::hash(it.as_bytes()) == blake3::hash(sent.as_bytes()));
        is_right.then_some(()).ok_or(Refusal::forbidden("this form has expired, or came from another site; go back, reload the page and try again"))
    }
}

impl Forms {
    pub(super) fn secret(&self) -> Markup {
        html! { input type="hidden" name=(SECRET) value=(self.0); }
    }

    pub(super) fn form(&self, action: &str, content: Markup) -> Markup {
        html! { form method="post" action=(action) { (self.secret()) (content) } }
    }

    /// `thing` is the address of what is hidden or shown again.
    pub(super) fn hiding(&self, thing: &str, is_hidden: bool) -> Markup {
        self.form(&format!("{thing}/hide"), html! { button name="hidden" value=(!is_hidden) { @if is_hidden { "Show again" } @else { "Hide" } } })
    }

    /// It takes two clicks.
    pub(super) fn deleting(&self, thing: &str) -> Markup {
        html! { details { summary { "Delete" } (self.form(&format!("{thing}/delete"), html! { button.danger { "Delete for good" } })) } }
    }
}

pub(super) fn password(label: &str, name: &str, is_new: bool) -> Markup {
    html! { label { (label) input type="password" name=(name) required minlength=[is_new.then_some(8)] autocomplete=(if is_new { "new-password" } else { "current-password" }); } }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequest<S> for Posted<T> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> std::result::Result<Self, Response> {
        #[derive(Deserialize)]
        struct Secret {
            csrf: String,
        }
        let page = request
            .extensions()
            .get::<Page>()
            .cloned()
            .expect("the guard comes first");
        let body = Bytes::from_request(request, state)
            .await
            .map_err(IntoResponse::into_response)?;
        let sent = serde_urlencoded::from_bytes(&body)
            .map(|it: Secret| it.csrf)
            .unwrap_or_default();
        page.check_secret(&sent)
            .await
            .map_err(IntoResponse::into_response)?;
        let unfit = |error| {
            Refusal::invalid(format!(
                "the form was not filled in as it has to be ({error}); go back and mend it"
            ))
            .into_response()
        };
        serde_urlencoded::from_bytes(&body).map(Self).map_err(unfit)
    }
}
