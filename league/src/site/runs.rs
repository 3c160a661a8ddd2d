//! A run, with its charts and its recording.

use std::io::{self, Cursor};

use axum::extract::Path;
use axum::response::{Redirect, Response};
use flate2::read::GzDecoder;
use maud::{Markup, PreEscaped, html};

use super::boards;
use super::form::{Hiding, NoFields, Posted};
use super::page::{Visit, date, player, table};
use crate::download::Download;
use crate::guard::Me;
use crate::permissions::Permission;
use crate::refusal::Result;
use crate::store::boards::title;
use crate::store::runs::{self, Run};

pub(crate) async fn show(page: Visit, Path(id): Path<u64>) -> Result<Response> {
    let download = Download::begin(&page.league, &page.visitor)?;
    let (visitor, forms, address) = (
        page.visitor.clone(),
        page.forms_if_logged_in().await?,
        format!("/runs/{id}"),
    );
    let (run, charts) = page
        .league
        .store
        .read(move |db| {
            let run = runs::shown(db, &visitor, id)?;
            let charts = io::read_to_string(GzDecoder::new(&run.charts(db)?[..]))?;
            Ok((run, charts))
        })
        .await?;
    let results = run.entries.iter().map(|it| {
        html! {
            td { a href=(boards::address(&it.fingerprint, &it.category)) { (title(&it.category)) } div.faint.small { (it.placing.marks.join(", ")) } }
            td.short { b { (it.placing.result()) } }
            td { (boards::witnessed(&it.placing)) }

        }
    });
    Ok(download.of_page(page.titled(&run.pack, html! {
        @if run.is_hidden { p.problem { "A moderator has hidden this run." } }
        p { "Run " (id) ", by " (player(&run.owner)) ", submitted on " (date(run.submitted)) "." }
        (table(&["Board", "Result", "Witnessed"], "It has no win and no finished descent, so it is on no board.", results))
        @if let Some(doubt) = &run.doubt { p.note { "It is not " a href="/about#witnessed" { "witnessed" } ", because " (doubt) "." } }
        p.note { "Marks of the whole history: " (marks(&run.marks)) ". Head hash: " code.wrapped { (run.head) } }
        div.actions {
            a.button.main href={ (address) "/recording" } { "Download the recording" }
            @if let Some(forms) = &forms {
                @if page.visitor.may(Permission::Hide) { (forms.hiding(&address, run.is_hidden)) }
                @if page.visitor.id() == Some(run.owner.id) { (forms.deleting(&address)) }
            }
        }
        p.note { "To race it, choose it under League → Boards in the game. " code { "athanor watch" } " plays the recording, and " code { "athanor audit" } " checks it again." }
        // The check has written them with `maud`.
        (PreEscaped(charts))
    })))
}

fn marks(names: &str) -> String {
    if names.is_empty() {
        "none".to_owned()
    } else {
        names.replace(' ', ", ")
    }
}

pub(super) fn list(runs: &[Run], with_players: bool) -> Markup {
    let headings = ["Run", "Player", "Pack", "Results", "Submitted"]
        .into_iter()
        .filter(|it| with_players || *it != "Player");
    table(&headings.collect::<Vec<_>>(), "No run has been submitted.", runs.iter().map(|run| html! {
        td.short { a href={ "/runs/" (run.id) } { "Run " (run.id) } @if run.is_hidden { " " span.tag { "hidden" } } }
        @if with_players { td.name { (player(&run.owner)) } }
        td.name { bdi { (run.pack) } }
        td { @for it in &run.entries { div { b { (it.placing.result()) } " " @if it.placing.witnessed { span.tag.good { "witnessed" } " " } span.faint { (title(&it.category)) } } } }
        td.short { (date(run.submitted)) }
    }))
}

pub(crate) async fn recording(page: Visit, Path(id): Path<u64>) -> Result<Response> {
    let (download, visitor) = (
        Download::begin(&page.league, &page.visitor)?,
        page.visitor.clone(),
    );
    let packed = page
        .league
        .store
        .read(move |db| runs::shown(db, &visitor, id)?.recording(db))
        .await?;
    Ok(download.of(
        GzDecoder::new(Cursor::new(packed)),
        "application/jsonl",
        &format!("run-{id}.jsonl"),
    ))
}

pub(crate) async fn hide(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    Posted(Hiding { hidden }): Posted<Hiding>,
) -> Result<Redirect> {
    page.league
        .store
        .write(move |db| runs::hide(db, &me, id, hidden))
        .await?;
    Ok(Redirect::to(&format!("/runs/{id}")))
}

pub(crate) async fn delete(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    _: Posted<NoFields>,
) -> Result<Redirect> {
    let account = me.id;
    page.league
        .store
        .write(move |db| runs::delete(db, account, id))
        .await?;
    Ok(Redirect::to(&format!("/players/{account}")))
}
