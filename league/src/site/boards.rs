//! The boards.

use athanor_client::protocol::{Board, Placing};
use axum::extract::Path;
use maud::{Markup, html};

use super::page::{Visit, table};
use crate::refusal::{Refusal, Result};
use crate::store::boards;

const ON_THE_FIRST_PAGE: usize = 10;

pub(crate) async fn all(page: Visit) -> Result<Markup> {
    let boards = page.league.boards().await?;
    Ok(page.titled("Boards", html! {
        p.note { "Every run here was replayed from its first event. Those that are " a href="/about#witnessed" { "witnessed" } " were also seen while they were played." }
        @if boards.is_empty() { div.card.narrow { p { "No run has been submitted yet. Yours could be the first." } p { a.button href="/about" { "How to take part" } } } }
        @for of_pack in boards.chunk_by(|one, next| one.fingerprint == next.fingerprint) {
            h2 { bdi { (of_pack[0].pack) } " " code { (of_pack[0].fingerprint) } }
            div.cards { @for board in of_pack { section {
                h3 { a href=(address(&board.fingerprint, &board.category)) { (board.title) } }
                (places(board, ON_THE_FIRST_PAGE))
                @if board.runs.len() > ON_THE_FIRST_PAGE { a href=(address(&board.fingerprint, &board.category)) { "All " (board.runs.len()) } }
            } } }
        }
    }))
}

pub(crate) async fn one(
    page: Visit,
    Path((pack, category)): Path<(String, String)>,
) -> Result<Markup> {
    let boards = page.league.boards().await?;
    let board = boards
        .iter()
        .find(|it| it.fingerprint == pack && it.category == category)
        .ok_or(Refusal::missing("that board has no runs"))?;
    Ok(page.titled(
        &board.pack,
        html! {
            h2 { (board.title) " " code { (board.fingerprint) } }
            p.note {
                "Each player’s best is here, and their best witnessed one if that is another."
                @if !boards::is_ranked(&category) { " Their marks keep them from being ranked." }
            }
            (places(board, usize::MAX))
        },
    ))
}

pub(super) fn address(fingerprint: &str, category: &str) -> String {
    format!("/boards/{fingerprint}/{category}")
}

fn places(board: &Board, most: usize) -> Markup {
    let is_score = board.runs.iter().any(|it| it.score.is_some());
    let headings = [
        "#",
        "Player",
        if is_score { "Score" } else { "Time" },
        "Witnessed",
    ];
    table(
        &headings,
        "",
        board.runs.iter().take(most).map(|it| {
            html! {
                td { @match it.rank { Some(rank) => (rank), None => "–" } }
                td.name { bdi { (it.player) } div.faint.small { (it.marks.join(", ")) } }
                td.short { a href={ "/runs/" (it.run) } { b { (it.result()) } } }
                td { (witnessed(it)) }

            }
        }),
    )
}

pub(super) fn witnessed(placing: &Placing) -> Markup {
    html! {
        @match placing.witnessed_percent {
            0 => span.tag { "no" },
            percent if placing.witnessed => span.tag.good { "✓ " (percent) "%" },
            percent => span.tag { "only " (percent) "%" },
        }
    }
}
