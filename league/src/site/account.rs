//! A player's own account.

use athanor_client::protocol::Credentials;
use axum::response::{Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;

use super::form::{self, Posted};
use super::page::{Page, Visit, date};
use super::{admin, joining};
use crate::download::Download;
use crate::guard::Me;
use crate::passwords::{self, Proven};
use crate::refusal::Result;
use crate::store::{self, accounts, logs};

#[derive(Deserialize)]
pub(crate) struct Change {
    password: String,
    new: String,
}

#[derive(Deserialize)]
pub(crate) struct Farewell {
    password: String,
}

pub(crate) async fn show(page: Visit, me: Me) -> Result<Markup> {
    let (forms, id) = (page.forms().await?, me.id);
    let (used, logins) = page
        .league
        .store
        .read(move |db| Ok((accounts::storage_used(db, id)?, logs::logins(db, Some(id))?)))
        .await?;
    Ok(page.titled("Your account", html! {
        p { bdi { (me.name) } ", " (me.role.name()) " since " (date(me.created)) ". You use " (format!("{:.1}", used as f64 / f64::from(1 << 20))) " of " (page.league.storage >> 20) " MiB." }
        div.actions {
            a.button href={ "/players/" (id) } { "Your runs" }
            a.button href="/account/export" { "Export your data" }
            (forms.form("/logout", html! { button { "Log out" } }))
        }
        div.cards {
            section.card {
                h3 { "Change the password" }
                p.note { "This ends your other logins, the game’s too." }
                (forms.form("/account/password", html! {
                    (form::password("Password", "password", false)) (form::password("New password", "new", true)) button { "Change it" }
                }))
            }
            section.card {
                h3 { "Delete the account" }
                p.note { "Its runs, its vault, its trades and what it has shared go with it, for good. Your saves stay yours, but can no longer trade." }
                (forms.form("/account/delete", html! { (form::password("Password", "password", false)) button.danger { "Delete my account" } }))
            }
        }
        h2 { "Logins" }
        (admin::login_table(&logins))
    }))
}

pub(crate) async fn export(page: Visit, me: Me) -> Result<Response> {
    let download = Download::begin(&page.league, &page.visitor)?;
    let json = page
        .league
        .store
        .read(move |db| Ok(serde_json::to_vec_pretty(&store::export::of(db, me.id)?)?))
        .await?;
    Ok(download.of(
        std::io::Cursor::new(json),
        "application/json",
        "account.json",
    ))
}

async fn prove(page: &Page, me: &Me, password: String) -> Result<Proven> {
    passwords::prove(
        &page.league,
        page.visitor.origin.clone(),
        Credentials {
            name: me.name.clone(),
            password,
        },
    )
    .await
}

pub(crate) async fn change_password(
    page: Visit,
    me: Me,
    Posted(Change { password, new }): Posted<Change>,
) -> Result<Redirect> {
    passwords::check_new(&new)?;
    let proven = prove(&page, &me, password).await?;
    let hash = page
        .league
        .passwords
        .hash_new(&page.visitor.origin, new)
        .await?;
    let proven = Proven {
        hash: hash.clone(),
        ..proven
    };
    page.league
        .store
        .write(move |db| accounts::set_password(db, Some(&me), &me, &hash))
        .await?;
    joining::begin(&page, proven)
        .await
        .map(|()| Redirect::to("/account"))
}

pub(crate) async fn delete(
    page: Visit,
    me: Me,
    Posted(Farewell { password }): Posted<Farewell>,
) -> Result<Redirect> {
    prove(&page, &me, password).await?;
    page.league
        .store
        .write(move |db| accounts::delete(db, &me))
        .await?;
    page.session.flush().await?;
    Ok(Redirect::to("/"))
}
