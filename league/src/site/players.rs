//! The players, and what moderators and admins do about one.

use athanor_rules::text::capitalised;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use serde::Deserialize;

use super::form::Posted;
use super::page::{Visit, date, player, table};
use crate::guard::Me;
use crate::permissions::{Permission, Role};
use crate::refusal::Result;
use crate::store::{accounts, runs};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Search {
    name: String,
    page: u32,
}

#[derive(Deserialize)]
pub(crate) struct Ban {
    /// Without one, the ban is lifted.
    reason: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct NewRole {
    role: Role,
}

pub(crate) async fn all(page: Visit, Query(search): Query<Search>) -> Result<Markup> {
    let wanted = search.clone();
    let accounts = page
        .league
        .store
        .read(move |db| accounts::list(db, wanted.name.trim(), wanted.page))
        .await?;
    Ok(page.titled("Players", html! {
        form.inline action="/players" { input type="search" name="name" value=(search.name) aria-label="A part of the name" placeholder="A part of the name"; button { "Find" } }
        (table(&["Player", "Role", "Joined"], "Nobody was found.", accounts.iter().map(|it| html! {
            td.name { (player(it)) } td { (it.role.name()) } td.short { (date(it.created)) }
        })))
        @if accounts.len() as u64 == accounts::PAGE {
            form action="/players" { input type="hidden" name="name" value=(search.name); button name="page" value=(search.page.saturating_add(1)) { "More" } }
        }
    }))
}

pub(crate) async fn one(page: Visit, Path(id): Path<u64>) -> Result<Markup> {
    let (visitor, forms) = (
        page.visitor.clone(),
        page.forms_if_logged_in()
            .await?
            .filter(|_| page.visitor.id() != Some(id)),
    );
    let (account, runs) = page
        .league
        .store
        .read(move |db| Ok((accounts::get(db, id)?, runs::of_player(db, &visitor, id)?)))
        .await?;
    let may_ban = page.visitor.may(Permission::Ban);
    Ok(page.titled(&account.name, html! {
        p { (capitalised(account.role.name())) ", here since " (date(account.created)) "." }
        @if let Some(reason) = &account.ban { p.problem { "This account is banned." @if may_ban { " The reason: " bdi { (reason) } } } }
        @if let Some(forms) = &forms { div.actions {
            @if account.ban.is_none() { (forms.form("/trades", html! { button name="player" value=(account.name) { "Trade" } })) }
            @if may_ban && page.visitor.account.as_ref().is_some_and(|(_, me)| me.role > account.role) {
                (forms.form(&format!("/players/{id}/ban"), html! {
                    @if account.ban.is_some() { button { "Lift the ban" } }
                    @else { input name="reason" required aria-label="The reason for a ban" placeholder="The reason"; button.danger { "Ban" } }
                }))
            }
            @if page.visitor.may(Permission::SetRoles) {
                (forms.form(&format!("/players/{id}/role"), html! {
                    select name="role" aria-label="Role" { @for role in Role::ALL { option selected[role == account.role] { (role.name()) } } }
                    button { "Set the role" }
                }))
            }
        } }
        h2 { "Runs" }
        (super::runs::list(&runs, false))
    }))
}

pub(crate) async fn ban(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    Posted(Ban { reason }): Posted<Ban>,
) -> Result<Redirect> {
    page.league
        .store
        .write(move |db| accounts::ban(db, &me, &accounts::get(db, id)?, reason.as_deref()))
        .await?;
    Ok(Redirect::to(&format!("/players/{id}")))
}

pub(crate) async fn set_role(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    Posted(NewRole { role }): Posted<NewRole>,
) -> Result<Redirect> {
    page.league
        .store
        .write(move |db| accounts::set_role(db, Some(&me), &accounts::get(db, id)?, role))
        .await?;
    Ok(Redirect::to(&format!("/players/{id}")))
}
