//! Where a league is.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use athanor_rules::text::excerpt;
use serde::{Deserialize, Serialize};
use ureq::http::Uri;

use crate::LeagueError;

/// An HTTPS address, or an HTTP address on this computer. It does not end in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl Address {
    pub(crate) fn is_loopback(&self) -> bool {
        self.0.parse().is_ok_and(|it| is_loopback(&it))
    }
}

fn is_loopback(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default();
    host.eq_ignore_ascii_case("localhost")
        || host
            .trim_matches(['[', ']'])
            .parse()
            .is_ok_and(|it: IpAddr| it.is_loopback())
}

/// Without a scheme, it is HTTP on this computer and HTTPS anywhere else.
impl FromStr for Address {
    type Err = LeagueError;

    fn from_str(text: &str) -> Result<Self, LeagueError> {
        let (text, bad) = (text.trim(), || LeagueError::BadAddress(excerpt(text)));
        let (scheme, rest) = text
            .split_once("://")
            .map_or((None, text), |(scheme, rest)| {
                (Some(scheme.to_lowercase()), rest)
            });
        let uri: Uri = format!("https://{rest}").parse().map_err(|_| bad())?;
        if rest.contains(['@', '?', '#']) || uri.host().is_none_or(str::is_empty) {
            return Err(bad());
        }
        let scheme = match (scheme.as_deref(), is_loopback(&uri)) {
            (Some("http") | None, true) => "http",
            (Some("https") | None, _) => "https",
            (Some("http"), false) => return Err(LeagueError::PlainHttp(excerpt(text))),
            _ => return Err(bad()),
        };
        Ok(Self(format!("{scheme}://{}", rest.trim_end_matches('/'))))
    }
}

impl TryFrom<String> for Address {
    type Error = LeagueError;

    fn try_from(text: String) -> Result<Self, LeagueError> {
        text.parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, read) in [
            (" league.example/ ", "https://league.example"),
            (
                "HTTPS://league.example:8443/",
                "https://league.example:8443",
            ),
            ("localhost:7780", "http://localhost:7780"),
            ("http://127.0.0.1:7780/", "http://127.0.0.1:7780"),
            ("http://[::1]:7780", "http://[::1]:7780"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), read);
        }
    }

    #[test]
    fn plain_http_goes_only_to_loopback() {
        for typed in [
            "http://league.example",
            "http://192.0.2.1",
            "http://localhost.league.example",
            "http://127.0.0.1.league.example",
        ] {
            assert!(
                matches!(typed.parse::<Address>(), Err(LeagueError::PlainHttp(_))),
                "{typed}"
            );
        }
        for typed in [
            "",
            "ftp://league.example",
            "http://localhost@league.example",
            "two words",
        ] {
            assert!(
                matches!(typed.parse::<Address>(), Err(LeagueError::BadAddress(_))),
                "{typed}"
            );
        }
    }
}
