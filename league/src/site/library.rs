//! The library of packs, mazes and minds.

use std::collections::BTreeMap;

use athanor_client::protocol::Bundle;
use athanor_core::text;
use axum::extract::multipart::{MultipartError, MultipartRejection};
use axum::extract::{Multipart, Path, Request};
use axum::http::StatusCode;
use axum::response::{Redirect, Response};
use maud::{Markup, html};

use super::form::{Hiding, NoFields, Posted, SECRET};
use super::page::Visit;
use crate::download::Download;
use crate::guard::Me;
use crate::league::State;
use crate::permissions::Permission;
use crate::refusal::{Refusal, Result};
use crate::store::library;
use crate::{api, limits};

pub(crate) async fn all(page: Visit) -> Result<Markup> {
    let (visitor, forms) = (page.visitor.clone(), page.forms_if_logged_in().await?);
    let entries = page
        .league
        .store
        .read(move |db| library::list(db, &visitor))
        .await?;
    Ok(page.titled("Library", html! {
        p.note { "Packs, mazes and minds that players have shared. Each was checked on upload. Install one under League → Library in the game, or with " code { "athanor league install NAME" } "." }
        @if entries.is_empty() { p { "Nothing has been shared yet." } }
        div.cards { @for entry in &entries {
            @let (it, address) = (&entry.shared, format!("/library/{}", entry.shared.name));
            section.card {
                h3 { (it.name) " " span.tag { (it.kind.name()) } @if entry.is_hidden { " " span.tag { "hidden" } } }
                p { bdi { (it.about) } }
                p.note { "Shared by " a href={ "/players/" (entry.owner) } { bdi { (it.player) } } }
                div.actions {
                    a.button href=(address) { "Download its text" }
                    @if let Some(forms) = &forms {
                        @if page.visitor.may(Permission::Hide) { (forms.hiding(&address, entry.is_hidden)) }
                        @if page.visitor.id() == Some(entry.owner) { (forms.deleting(&address)) }
                    }
                }
            }
        } }
        @if let Some(forms) = &forms {
            h2 { "Share something" }
            p.note { "For a pack with pictures or sounds, use " code { "athanor league share pack FOLDER" } "." }
            div.card.narrow { form method="post" action="/library" enctype="multipart/form-data" {
                (forms.secret())
                label { "Name, of small letters, digits and hyphens" input name="name" required maxlength="40"; }
                label { "Kind" select name="kind" { option { "pack" } option { "maze" } option { "mind" } } }
                label { "File" input type="file" name="file" required; }
                button.main { "Share" }
            } }
        }
    }))
}

pub(crate) async fn share(
    league: State,
    page: Visit,
    me: Me,
    form: std::result::Result<Multipart, MultipartRejection>,
) -> Result<Redirect> {
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::new(
            error.status(),
            format!(
                "this form takes {} MiB at most; use `athanor league share`",
                limits::LARGEST_FORM_UPLOAD >> 20
            ),
        ),
        _ => Refusal::invalid("the form did not arrive whole; send it again"),
    };
    let (mut form, mut fields) = (form.ok(), BTreeMap::new());
    while let Some(form) = &mut form
        && let Some(field) = form.next_field().await.map_err(unreadable)?
    {
        let name = field.name().unwrap_or_default().to_owned();
        let text = text::read(
            &field.bytes().await.map_err(unreadable)?[..],
            limits::LARGEST_FORM_UPLOAD as u64,
        );
        fields.insert(
            name,
            text.map_err(|error| Refusal::invalid(format!("the file cannot be read: {error}")))?,
        );
    }
    let mut field = |name| fields.remove(name).unwrap_or_default();
    page.check_secret(&field(SECRET)).await?;
    let bundle =
        serde_json::json!({ "name": field("name"), "kind": field("kind"), "text": field("file") });
    let mut request = Request::new(bundle.to_string().into());
    request.extensions_mut().insert(page.visitor.clone());
    api::library::share(league, me, request)
        .await
        .map(|_| Redirect::to("/library"))
}

pub(crate) async fn download(page: Visit, Path(name): Path<String>) -> Result<Response> {
    let (download, visitor) = (
        Download::begin(&page.league, &page.visitor)?,
        page.visitor.clone(),
    );
    let bundle: Bundle = page
        .league
        .store
        .read(move |db| {
            Ok(serde_json::from_str(&library::bundle(
                db, &visitor, &name,
            )?)?)
        })
        .await?;
    let file = format!("{}.{}", bundle.name, bundle.kind.extension());
    Ok(download.of(
        std::io::Cursor::new(bundle.text),
        "text/plain; charset=utf-8",
        &file,
    ))
}

pub(crate) async fn hide(
    page: Visit,
    me: Me,
    Path(name): Path<String>,
    Posted(Hiding { hidden }): Posted<Hiding>,
) -> Result<Redirect> {
    page.league
        .store
        .write(move |db| library::hide(db, &me, &name, hidden))
        .await
        .map(|()| Redirect::to("/library"))
}

pub(crate) async fn delete(
    page: Visit,
    me: Me,
    Path(name): Path<String>,
    _: Posted<NoFields>,
) -> Result<Redirect> {
    page.league
        .store
        .write(move |db| library::delete(db, me.id, &name))
        .await
        .map(|()| Redirect::to("/library"))
}
