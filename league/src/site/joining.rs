//! Registering, logging in and logging out.

use athanor_client::protocol::Credentials;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use tower_sessions::Expiry;

use super::form::{self, NoFields, Posted};
use super::page::{Page, Visit, problem};
use crate::limits;
use crate::passwords::{self, Proven};
use crate::refusal::Result;
use crate::store::logins;

/// Where a session holds the id of its login.
pub(crate) const LOGIN: &str = "login";

pub(crate) async fn login_form(page: Visit) -> Result<Markup> {
    form(&page, false, "", None).await
}

pub(crate) async fn register_form(page: Visit) -> Result<Markup> {
    form(&page, true, "", None).await
}

async fn form(page: &Page, is_new: bool, name: &str, cause: Option<&str>) -> Result<Markup> {
    let (title, action) = if is_new {
        ("Register", "/register")
    } else {
        ("Log in", "/login")
    };
    let fields = html! {
        label { "Name" input name="name" value=(name) required autocomplete="username" autocapitalize="none"; }
        (form::password(if is_new { "Password, of 8 characters or more" } else { "Password" }, "password", is_new))
        button.main { (title) }
    };
    Ok(page.titled(title, html! {
        @if let Some(cause) = cause { (problem(cause)) }
        div.card.narrow { (page.forms().await?.form(action, fields)) }
        p.note {
            @if is_new { "The league asks for no e-mail address, so only whoever runs it can reset a lost password. " a href="/login" { "Log in instead." } }
            @else { "The same account works in the game. " a href="/register" { "Register a new one." } }
        }
    }))
}

pub(crate) async fn log_in(page: Visit, Posted(sent): Posted<Credentials>) -> Result<Response> {
    let proven = passwords::prove(&page.league, page.visitor.origin.clone(), sent.clone()).await;
    enter(&page, proven, false, &sent.name).await
}

pub(crate) async fn register(page: Visit, Posted(sent): Posted<Credentials>) -> Result<Response> {
    let proven = passwords::register(&page.league, page.visitor.origin.clone(), sent.clone()).await;
    enter(&page, proven, true, &sent.name).await
}

async fn enter(page: &Page, proven: Result<Proven>, is_new: bool, name: &str) -> Result<Response> {
    match async { begin(page, proven?).await }.await {
        Ok(()) => Ok(Redirect::to("/vault").into_response()),
        Err(refusal) if refusal.status.is_client_error() => {
            let form = form(page, is_new, name, Some(&refusal.cause)).await?;
            Ok(refusal.with_page(form))
        }
        Err(refusal) => Err(refusal),
    }
}

/// The session gets a new id and a new secret, so that none which was planted before is of any use.
pub(super) async fn begin(page: &Page, proven: Proven) -> Result<()> {
    let login = proven.attempt;
    page.league
        .store
        .write(move |db| logins::begin_for_site(db, &proven))
        .await?;
    page.session.cycle_id().await?;
    page.session.remove_value(form::SECRET).await?;
    page.forms().await?;
    page.session
        .set_expiry(Some(Expiry::OnInactivity(time::Duration::milliseconds(
            limits::SITE_LOGIN.get().cast_signed(),
        ))));
    Ok(page.session.insert(LOGIN, login).await?)
}

pub(crate) async fn log_out(page: Visit, _: Posted<NoFields>) -> Result<Redirect> {
    let login = page.visitor.account.as_ref().map(|(login, _)| *login);
    page.league
        .store
        .write(move |db| logins::end(db, login))
        .await?;
    page.session.flush().await?;
    Ok(Redirect::to("/"))
}
