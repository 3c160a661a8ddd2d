//! Every request that a league answers, and the permission that it needs.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::handler::Handler;
use axum::http::{HeaderName, HeaderValue, Method};
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodFilter, MethodRouter, on};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;
use tower_sessions::SessionManagerLayer;
use tower_sessions::cookie::SameSite;

use crate::guard::guard;
use crate::league::League;
use crate::permissions::Permission::{self, *};
use crate::permissions::Role;
use crate::refusal::Refusal;
use crate::{api, limits, site};

/// Charts colour their lines with `style`. Nothing runs a script.
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

struct Route {
    method: Method,
    path: &'static str,
    permission: Permission,
    handler: MethodRouter<Arc<League>>,
}

fn route<T: 'static>(
    method: Method,
    path: &'static str,
    permission: Permission,
    handler: impl Handler<T, Arc<League>>,
) -> Route {
    let filter = MethodFilter::try_from(method.clone()).expect("the table has only common methods");
    Route {
        method,
        path,
        permission,
        handler: on(filter, handler),
    }
}

#[rustfmt::skip]
fn table() -> Vec<Route> {
    const GET: Method = Method::GET;
    const POST: Method = Method::POST;
    const PUT: Method = Method::PUT;
    const DELETE: Method = Method::DELETE;
    vec![
        route(POST,   "/api/accounts",                            Join,        api::accounts::register),
        route(POST,   "/api/login",                               Join,        api::accounts::log_in),
        route(POST,   "/api/logout",                              KeepAccount, api::accounts::log_out),
        route(POST,   "/api/games",                               Play,        api::games::begin),
        route(GET,    "/api/games/{game}",                        Play,        api::games::record),
        route(POST,   "/api/games/{game}/heads",                  Play,        api::games::witness),
        route(POST,   "/api/runs",                                Play,        api::games::submit),
        route(GET,    "/api/boards",                              Read,        api::games::boards),
        route(PUT,    "/api/games/{game}/deposits/{hash}",        Trade,       api::vault::deposit),
        route(DELETE, "/api/games/{game}/deposits/{hash}",        Trade,       api::vault::call_off),
        route(PUT,    "/api/games/{game}/receipts/{number}",      Trade,       api::vault::withdraw),
        route(GET,    "/api/games/{game}/receipts/{number}",      Trade,       api::vault::receipt),
        route(PUT,    "/api/games/{game}/receipts/{number}/used", Trade,       api::vault::note_use),
        route(GET,    "/api/vault",                               Trade,       api::vault::list),
        route(GET,    "/api/trades",                              Trade,       api::trades::list),
        route(POST,   "/api/trades",                              Trade,       api::trades::open),
        route(GET,    "/api/trades/{trade}",                      Trade,       api::trades::show),
        route(POST,   "/api/trades/{trade}/offer",                Trade,       api::trades::offer),
        route(POST,   "/api/trades/{trade}/agree",                Trade,       api::trades::agree),
        route(POST,   "/api/trades/{trade}/cancel",               Trade,       api::trades::cancel),
        route(GET,    "/api/library",                             Read,        api::library::list),
        route(GET,    "/api/library/{name}",                      Read,        api::library::fetch),
        route(POST,   "/api/library",                             Share,       api::library::share),

        route(GET,    "/",                                        Read,        site::boards::all),
        route(GET,    "/style.css",                               Read,        site::page::style),
        route(GET,    "/about",                                   Read,        site::about::show),
        route(GET,    "/boards/{pack}/{category}",                Read,        site::boards::one),
        route(GET,    "/runs/{run}",                              Read,        site::runs::show),
        route(GET,    "/runs/{run}/recording",                    Read,        site::runs::recording),
        route(POST,   "/runs/{run}/delete",                       Play,        site::runs::delete),
        route(POST,   "/runs/{run}/hide",                         Hide,        site::runs::hide),
        route(GET,    "/players",                                 Read,        site::players::all),
        route(GET,    "/players/{player}",                        Read,        site::players::one),
        route(POST,   "/players/{player}/ban",                    Ban,         site::players::ban),
        route(POST,   "/players/{player}/role",                   SetRoles,    site::players::set_role),
        route(GET,    "/library",                                 Read,        site::library::all),
        route(POST,   "/library",                                 Share,       site::library::share.layer(DefaultBodyLimit::max(limits::LARGEST_FORM_UPLOAD))),
        route(GET,    "/library/{name}",                          Read,        site::library::download),
        route(POST,   "/library/{name}/delete",                   Share,       site::library::delete),
        route(POST,   "/library/{name}/hide",                     Hide,        site::library::hide),
        route(GET,    "/vault",                                   Trade,       site::trades::vault),
        route(POST,   "/trades",                                  Trade,       site::trades::open),
        route(GET,    "/trades/{trade}",                          Trade,       site::trades::show),
        route(POST,   "/trades/{trade}/offer",                    Trade,       site::trades::offer),
        route(POST,   "/trades/{trade}/agree",                    Trade,       site::trades::agree),
        route(POST,   "/trades/{trade}/cancel",                   Trade,       site::trades::cancel),
        route(GET,    "/login",                                   Join,        site::joining::login_form),
        route(POST,   "/login",                                   Join,        site::joining::log_in),
        route(GET,    "/register",                                Join,        site::joining::register_form),
        route(POST,   "/register",                                Join,        site::joining::register),
        route(POST,   "/logout",                                  KeepAccount, site::joining::log_out),
        route(GET,    "/account",                                 KeepAccount, site::account::show),
        route(GET,    "/account/export",                          KeepAccount, site::account::export),
        route(POST,   "/account/password",                        KeepAccount, site::account::change_password),
        route(POST,   "/account/delete",                          KeepAccount, site::account::delete),
        route(GET,    "/admin",                                   Hide,        site::admin::moderation),
        route(GET,    "/admin/logins",                            ReadLogs,    site::admin::logins),
        route(GET,    "/admin/usage",                             ReadLogs,    site::admin::usage),
    ]
}

pub(crate) fn router(league: &Arc<League>) -> Router {
    let guarded = |handler: MethodRouter<_>, permission| {
        handler.route_layer(from_fn_with_state((league.clone(), permission), guard))
    };
    let nothing = async || Refusal::missing("there is no such page; check the address");
    let routes = table().into_iter().fold(Router::new(), |router, it| {
        router.route(it.path, guarded(it.handler, it.permission))
    });
    // A proxy is there for TLS, so behind one the cookie never travels unencrypted.
    let sessions = SessionManagerLayer::new(league.store.clone())
        .with_name("league")
        .with_same_site(SameSite::Lax)
        .with_secure(!league.proxies.is_empty());
    let router = routes
        .fallback(nothing.layer(from_fn_with_state((league.clone(), Read), guard)))
        .layer(sessions)
        .layer(DefaultBodyLimit::max(limits::LARGEST_BODY))
        .layer(RequestBodyTimeoutLayer::new(limits::LONGEST_SILENCE));
    let headers = HEADERS.map(|(name, value)| {
        SetResponseHeaderLayer::if_not_present(
            HeaderName::from_static(name),
            HeaderValue::from_static(value),
        )
    });
    headers
        .into_iter()
        .fold(router, Router::layer)
        .with_state(league.clone())
}

pub(crate) fn listing() -> String {
    let line = |it: &Route| {
        format!(
            "{:6} {:42} {}",
            it.method.as_str(),
            it.path,
            it.permission.least_role().map_or("anyone", Role::name)
        )
    };
    table().iter().map(line).collect::<Vec<_>>().join("\n")
}
