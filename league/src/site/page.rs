//! What all pages share.

use std::sync::Arc;

use athanor_core::units::Timestamp;
use athanor_replays::Submission;
use athanor_rules::text::sentence;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use maud::{DOCTYPE, Markup, html};
use tower_sessions::Session;

use crate::guard::Visitor;
use crate::league::League;
use crate::permissions::Permission;
use crate::store::accounts::Account;

/// A request for a page.
#[derive(Clone)]
pub(crate) struct Page {
    pub(crate) league: Arc<League>,
    pub(crate) visitor: Visitor,
    pub(crate) session: Session,
}

pub(super) type Visit = axum::Extension<Page>;

impl Page {
    pub(super) fn titled(&self, title: &str, body: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) " · " (self.league.name) }
                    link rel="stylesheet" href="/style.css";
                }
                body {
                    header {
                        a.brand href="/" { span aria-hidden="true" { "△ " } (self.league.name) }
                        nav {
                            a href="/" { "Boards" }
                            a href="/players" { "Players" }
                            a href="/library" { "Library" }
                            @if self.visitor.may(Permission::Trade) { a href="/vault" { "Vault" } }
                            @if self.visitor.may(Permission::Hide) { a href="/admin" { "Admin" } }
                            a href="/about" { "About" }
                            @match &self.visitor.account {
                                Some((_, account)) => a.me href="/account" { bdi { (account.name) } },
                                None => a.me href="/login" { "Log in" },
                            }
                        }
                    }
                    main { h1 { bdi { (title) } } (body) }
                }
            }
        }
    }

    pub(crate) fn refusal(&self, status: StatusCode, cause: &str) -> Markup {
        let is_stranger = status == StatusCode::UNAUTHORIZED && self.visitor.account.is_none();
        let title = match status {
            _ if is_stranger => "Log in first",
            StatusCode::NOT_FOUND => "Not found",
            _ => "That did not work",
        };
        self.titled(title, html! {
            (problem(cause))
            @if is_stranger { p { a.button href="/login" { "Log in" } } }
            @else { p.note { "Nothing was changed. Your browser’s Back button leads to where you were." } }
        })
    }
}

pub(crate) async fn style() -> impl IntoResponse {
    (
        [
            (header::CONTENT_TYPE, "text/css"),
            (header::CACHE_CONTROL, "max-age=3600"),
        ],
        [Submission::STYLE, include_str!("style.css")].concat(),
    )
}

pub(super) fn problem(cause: &str) -> Markup {
    html! { p.problem role="alert" { (sentence(cause)) } }
}

pub(super) fn player(account: &Account) -> Markup {
    html! { a href={ "/players/" (account.id) } { bdi { (account.name) } } }
}

pub(super) fn date(unix_ms: i64) -> String {
    Timestamp::from_unix_ms(unix_ms).formatted("%Y-%m-%d")
}

pub(super) fn time(unix_ms: i64) -> String {
    Timestamp::from_unix_ms(unix_ms).formatted("%Y-%m-%d %H:%M")
}

/// A table, which scrolls by itself if it is too wide. Without rows, it is the sentence `empty`.
pub(super) fn table(
    headings: &[&str],
    empty: &str,
    rows: impl IntoIterator<Item = Markup>,
) -> Markup {
    let rows: Vec<_> = rows.into_iter().collect();
    html! {
        @if rows.is_empty() { p.note { (empty) } } @else {
            div.table.list tabindex="0" { table {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { @for row in rows { tr { (row) } } }
            } }
        }
    }
}
