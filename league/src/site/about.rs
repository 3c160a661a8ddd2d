//! How to take part, and what a witnessed run does and does not prove.

use axum::http::{HeaderMap, header};
use maud::{Markup, html};

use super::page::Visit;
use crate::limits;

pub(crate) async fn show(page: Visit, headers: HeaderMap) -> Markup {
    let host = headers
        .get(header::HOST)
        .and_then(|it| it.to_str().ok())
        .unwrap_or("ADDRESS");
    page.titled("About this league", html! { div.prose {
        p { "Athanor is an incremental game whose save is its whole history. This league replays each history that it is sent, ranks the runs, and keeps a vault through which players trade." }
        h2 { "Take part" }
        p { "In the game, open " b { "League" } " from the menu, or press " kbd { "L" } ", and give the address " b { (host) } ". Or in a terminal:" }
        pre { "athanor league register " (host) " NAME\nathanor league new SAVE --pack opus\nathanor play SAVE\nathanor league submit SAVE" }
        h2 #witnessed { "What “witnessed” means" }
        p { "A league game begins with a seed and a time that this league has signed. While it is open, it sends the hash of its history about once a minute. "
            "A minute of play is witnessed if the league saw it within " (limits::LATEST_SIGHTING) ", and a run is witnessed if " (limits::WITNESSED_PERCENT) "% of its minutes of play are, the last among them." }
        p { "So a witnessed run was not made afterwards, rewound to a copy, or played by a false clock. " b { "It does not prove that a person played." } " A program that presses the keys as the game goes on is witnessed too, and so are a few minutes that were tried twice." }
        p { "A run that is not witnessed follows the rules, and nothing more is known. It may have been put together at leisure." }
        h2 { "What the league keeps" }
        p { "Your name, a hash of your password, when your league games were open, and what you send. Runs and what you share are public. "
            "Each login and failed attempt is logged with its address and program, and those two are forgotten after " (limits::ADDRESSES_KEPT.get() / 86_400_000) " days. "
            "On " a href="/account" { "your account’s page" } " you can export all of it, or delete it." }
    } })
}
