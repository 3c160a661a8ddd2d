//! What every request passes: who is asking, how often, and whether they may.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use athanor_client::protocol::Refused;
use athanor_core::text::printable;
use axum::Json;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tower_sessions::Session;

use crate::league::{Asker, League};
use crate::permissions::Permission;
use crate::refusal::{Refusal, Result};
use crate::site::page::Page;
use crate::store::accounts::Account;
use crate::store::logins::{self, Origin, Proof};
use crate::{limits, site};

const LONGEST_AGENT: usize = 200;

/// Whoever has made a request.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub(crate) origin: Origin,
    /// With the id of the login.
    pub(crate) account: Option<(u64, Account)>,
}

/// The account of a request whose permission needs one.
pub(crate) type Me = axum::Extension<Account>;

impl Visitor {
    pub(crate) fn may(&self, permission: Permission) -> bool {
        permission.least_role() <= self.account.as_ref().map(|(_, it)| it.role)
    }

    pub(crate) fn id(&self) -> Option<u64> {
        self.account.as_ref().map(|(_, it)| it.id)
    }
}

/// The API knows only tokens, and the site only cookies. So no other site can make a browser use the API.
pub(crate) async fn guard(
    State((league, permission)): State<(Arc<League>, Permission)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    session: Session,
    mut request: Request,
    next: Next,
) -> Response {
    let (headers, is_api) = (request.headers(), request.uri().path().starts_with("/api/"));
    let agent = printable(text_of(headers, header::USER_AGENT))
        .chars()
        .take(LONGEST_AGENT)
        .collect();
    let token = text_of(headers, header::AUTHORIZATION)
        .strip_prefix("Bearer ")
        .map(str::to_owned);
    let mut visitor = Visitor {
        origin: Origin {
            address: address(peer.ip(), headers, &league.proxies),
            agent,
            token: token.clone(),
        },
        account: None,
    };
    let proof = match is_api {
        true => token.map(Proof::Token),
        false => session
            .get(site::joining::LOGIN)
            .await
            .ok()
            .flatten()
            .map(Proof::Session),
    };
    let admitted = admit(&league, permission, proof, &mut visitor).await;
    let page = Page {
        league,
        visitor,
        session,
    };
    let response = match admitted {
        Ok(()) => {
            page.visitor
                .account
                .iter()
                .for_each(|(_, it)| _ = request.extensions_mut().insert(it.clone()));
            request.extensions_mut().insert(page.visitor.clone());
            request.extensions_mut().insert(page.clone());
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    dressed(response, (!is_api).then_some(&page)).await
}

async fn admit(
    league: &League,
    permission: Permission,
    proof: Option<Proof>,
    visitor: &mut Visitor,
) -> Result<()> {
    let found = match proof {
        Some(proof) => {
            league
                .store
                .write_lightly(move |db| logins::find(db, &proof))
                .await
        }
        None => Err(Refusal::stranger("this needs an account; log in first")),
    };
    visitor.account = found.as_ref().ok().cloned();
    league.requests.count(
        visitor
            .id()
            .map_or(Asker::Address(visitor.origin.address), Asker::Account),
    )?;
    match permission.least_role() {
        Some(role) if !visitor.may(permission) => found.and(Err(Refusal::forbidden(format!(
            "only the role {} may do that",
            role.name()
        )))),
        _ => Ok(()),
    }
}

fn text_of(headers: &HeaderMap, name: header::HeaderName) -> &str {
    headers
        .get(name)
        .and_then(|it| it.to_str().ok())
        .unwrap_or_default()
}

/// Each proxy appends the address that it saw, so the list is believed from its end for as long as it names our proxies.
fn address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lists = headers
        .get_all("x-forwarded-for")
        .iter()
        .map(|it| it.to_str().unwrap_or_default());
    let mut forwarded = lists
        .flat_map(|it| it.split(','))
        .rev()
        .map_while(|it| it.trim().parse::<IpAddr>().ok());
    let mut address = peer.to_canonical();
    while proxies.contains(&address)
        && let Some(earlier) = forwarded.next()
    {
        address = earlier.to_canonical();
    }
    match address {
        // One household has a whole /64.
        IpAddr::V6(it) if !it.is_loopback() => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
        _ => address,
    }
}

/// Refusals, ours and axum's, are plain text. They become a page, or else JSON.
async fn dressed(response: Response, page: Option<&Page>) -> Response {
    let status = response.status();
    if status < StatusCode::BAD_REQUEST
        || !text_of(response.headers(), header::CONTENT_TYPE).starts_with("text/plain")
    {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let text = axum::body::to_bytes(body, usize::MAX)
        .await
        .unwrap_or_default();
    let error = match String::from_utf8_lossy(&text) {
        cause if cause.contains("length limit") => format!(
            "the request is over the limit of {} KiB; send less",
            limits::LARGEST_BODY >> 10
        ),
        cause => cause.into_owned(),
    };
    parts.headers.remove(header::CONTENT_TYPE);
    parts.headers.remove(header::CONTENT_LENGTH);
    match page {
        Some(page) => (parts, page.refusal(status, &error)).into_response(),
        None => (parts, Json(Refused { error })).into_response(),
    }
}
