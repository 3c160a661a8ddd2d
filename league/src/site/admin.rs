//! The pages of moderators and admins.

use maud::{Markup, html};

use super::page::{Page, Visit, player, table, time};
use crate::permissions::Permission;
use crate::refusal::Result;
use crate::store::logs::{self, LoginEntry, USAGE};
use crate::store::{accounts, runs};

fn framed(page: &Page, title: &str, body: Markup) -> Markup {
    page.titled(title, html! {
        @if page.visitor.may(Permission::ReadLogs) { div.actions {
            a.button href="/admin" { "Moderation" } a.button href="/admin/logins" { "Logins" } a.button href="/admin/usage" { "Usage" }
        } }
        (body)
    })
}

pub(crate) async fn moderation(page: Visit) -> Result<Markup> {
    let (runs, banned, actions) = page
        .league
        .store
        .read(|db| {
            Ok((
                runs::to_moderate(db)?,
                accounts::banned(db)?,
                logs::actions(db)?,
            ))
        })
        .await?;
    Ok(framed(
        &page,
        "Moderation",
        html! {
            p.note { "A run is hidden on its own page, and a pack in the library. Bans and roles are on a player’s page. Times are in UTC." }
            h2 { "New and hidden runs" }
            (super::runs::list(&runs, true))
            h2 { "Bans" }
            (table(&["Player", "Reason"], "Nobody is banned.", banned.iter().map(|it| html! { td.name { (player(it)) } td.name { bdi { (it.ban.as_deref().unwrap_or_default()) } } })))
            h2 { "What was done" }
            (table(&["When", "By", "To", "What"], "Nothing yet.", actions.iter().map(|it| html! {
                td.short { (time(it.at)) }
                td.name { bdi { (it.actor.as_deref().unwrap_or("(the command line, or a deleted account)")) } }
                td.name { bdi { (it.subject.as_deref().unwrap_or("(deleted)")) } }
                td.name { bdi { (it.action) } }
            })))
        },
    ))
}

pub(crate) async fn logins(page: Visit) -> Result<Markup> {
    let logins = page.league.store.read(|db| logs::logins(db, None)).await?;
    Ok(framed(&page, "Logins", login_table(&logins)))
}

pub(super) fn login_table(logins: &[LoginEntry]) -> Markup {
    table(
        &[
            "When (UTC)",
            "Player",
            "Kind",
            "Address",
            "Program",
            "Ended",
        ],
        "None.",
        logins.iter().map(|it| {
            html! {
                td.short { (time(it.at)) }
                td.name { bdi { (it.player.as_deref().unwrap_or("(no such account)")) } }
                td { span.tag.good[it.kind != "failed"] { (it.kind) } }
                td.short { (it.address.as_deref().unwrap_or("forgotten")) }
                td.text.faint { bdi { (it.agent.as_deref().unwrap_or_default()) } }
                td.text { @if let Some((at, ending)) = &it.ended { (time(*at)) ": " (ending) } }
            }
        }),
    )
}

pub(crate) async fn usage(page: Visit) -> Result<Markup> {
    let counts = page.league.store.read(logs::usage).await?;
    let days = counts.chunk_by(|one, next| one.0 == next.0).map(|of_day| html! {
        td.short { (of_day[0].0) }
        @for what in USAGE { td { (of_day.iter().find(|it| it.1 == what).map_or(0, |it| it.2)) } }
    });
    Ok(framed(
        &page,
        "Usage",
        html! {
            p.note { "For each of the last 90 days, in UTC: how many players came, and how many of each other thing were new." }
            (table(&[&["day"], &USAGE[..]].concat(), "Nothing yet.", days))
        },
    ))
}
