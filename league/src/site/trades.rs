//! The vault, and trades.

use athanor_client::protocol::{Agreement, Lot, Partner, Portion, Side, Trade, TradeStatus};
use axum::extract::Path;
use axum::response::Redirect;
use maud::{Markup, html};

use super::form::{NoFields, Posted};
use super::page::{Page, Visit, table};
use crate::guard::Me;
use crate::refusal::Result;
use crate::store::{self, Work, trades};

pub(crate) async fn vault(page: Visit, me: Me) -> Result<Markup> {
    let forms = page.forms().await?;
    let (lots, trades) = page
        .league
        .store
        .read(move |db| Ok((store::vault::list(db, me.id)?, trades::list(db, me.id)?)))
        .await?;
    Ok(page.titled("Your vault", html! {
        p.note { "Goods come here from a league game, and go back into one, under League → Vault in the game." }
        @if lots.is_empty() { p { "It is empty." } }
        div.cards { @for lot in &lots { (card(lot, html! {})) } }
        h2 { "Trades" }
        div.actions { (forms.form("/trades", html! { input name="player" required aria-label="A player’s name" placeholder="A player’s name"; button { "Open a trade" } })) }
        (table(&["With", "Status", "You give", "You get"], "You have had none yet.", trades.iter().map(|it| html! {
            td.name { a href={ "/trades/" (it.trade) } { bdi { (it.theirs.player) } } }
            td { span.tag.good[it.status == TradeStatus::Done] { (it.status.name()) } }
            td.name { bdi { (it.yours.listed()) } }
            td.name { bdi { (it.theirs.listed()) } }
        })))
    }))
}

fn card(lot: &Lot, form: Markup) -> Markup {
    html! { section.card.lot {
        h3 { bdi { (lot.name) } " " span.count { "×" (lot.goods.count) } }
        p.note { "Lot " (lot.lot) " · " code { (lot.id) } " · " bdi { (lot.pack) } }
        p { @for line in &lot.card { span.line { bdi { (line) } } " " } }
        (form)
    } }
}

pub(crate) async fn show(page: Visit, me: Me, Path(id): Path<u64>) -> Result<Markup> {
    let forms = page.forms().await?;
    let (trade, lots) = page
        .league
        .store
        .read(move |db| Ok((trades::get(db, me.id, id)?, store::vault::list(db, me.id)?)))
        .await?;
    let is_open = trade.status == TradeStatus::Open;
    let form = |verb: &str, content| {
        if is_open {
            forms.form(&format!("/trades/{id}/{verb}"), content)
        } else {
            html! {}
        }
    };
    let offer = |lot: &Lot, content: Markup| html! { div.actions { (form("offer", html! { input type="hidden" name="lot" value=(lot.lot); (content) })) } };
    let side = |title: &str, side: &Side, is_own: bool| {
        html! { section {
            h2 { (title) " " @if is_open { span.tag.good[side.agreed] { @if side.agreed { "✓ agreed" } @else { "not agreed" } } } }
            @if side.lots.is_empty() { p.note { "Nothing." } }
            @for lot in &side.lots { (card(lot, html! { @if is_own { (offer(lot, html! { button name="count" value="0" { "Take back" } })) } })) }
        } }
    };
    Ok(page.titled(&format!("Trade with {}", trade.theirs.player), html! {
        @if is_open { p.note { "The goods are swapped once both have agreed. Any change withdraws both agreements." } }
        @else { p { "This trade is " span.tag.good[trade.status == TradeStatus::Done] { (trade.status.name()) } "." } }
        div.sides { (side("You give", &trade.yours, true)) (side("You get", &trade.theirs, false)) }
        div.actions {
            @if !trade.yours.agreed { (form("agree", html! { button.main name="version" value=(trade.version) { "Agree" } })) }
            @if is_open { a.button href={ "/trades/" (id) } { "Look again" } } @else { a.button href="/vault" { "Your vault" } }
            (form("cancel", html! { button.danger { "Cancel the trade" } }))
        }
        @if is_open {
            h2 { "Your vault" }
            @if lots.is_empty() { p.note { "It is empty." } }
            div.cards { @for lot in &lots { (card(lot, offer(lot, html! {
                input type="number" name="count" min="1" max=(lot.goods.count) value=(lot.goods.count) required aria-label="How many";
                button { "Lay down" }
            }))) } }
        }
    }))
}

async fn change(page: &Page, work: impl Work<Trade>) -> Result<Redirect> {
    Ok(Redirect::to(&format!(
        "/trades/{}",
        page.league.store.write(work).await?.trade
    )))
}

pub(crate) async fn open(
    page: Visit,
    me: Me,
    Posted(partner): Posted<Partner>,
) -> Result<Redirect> {
    change(&page, move |db| trades::open(db, me.id, &partner.player)).await
}

pub(crate) async fn offer(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    Posted(portion): Posted<Portion>,
) -> Result<Redirect> {
    change(&page, move |db| trades::offer(db, me.id, id, portion)).await
}

pub(crate) async fn agree(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    Posted(agreement): Posted<Agreement>,
) -> Result<Redirect> {
    change(&page, move |db| {
        trades::agree(db, me.id, id, agreement.version)
    })
    .await
}

pub(crate) async fn cancel(
    page: Visit,
    me: Me,
    Path(id): Path<u64>,
    _: Posted<NoFields>,
) -> Result<Redirect> {
    change(&page, move |db| trades::cancel(db, me.id, id)).await
}
