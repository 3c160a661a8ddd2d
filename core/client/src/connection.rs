//! One request to a league, and its answer.

use std::io::{self, Read};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use athanor_rules::text::{excerpt, printable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::{Request, Response};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use crate::protocol::{LARGEST_RECORDING, LARGEST_UPLOAD, Refused};
use crate::{Client, LeagueError};

const PATIENCE: Duration = Duration::from_secs(15);
/// For a long history on a slow line, and its wait for the audit.
const UPLOAD_PATIENCE: Duration = Duration::from_secs(600);
/// A league that is busy with audits is asked again so often, once a second.
const TRIES_WHILE_BUSY: usize = 10;
const LONGEST_REASON: usize = 2000;

impl Client {
    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, LeagueError> {
        self.read(self.call("GET", path, Vec::new(), None)?)
    }

    /// For what holds the text of a file.
    pub(crate) fn get_as_it_is<T: DeserializeOwned>(&self, path: &str) -> Result<T, LeagueError> {
        self.read_as_it_is(self.call("GET", path, Vec::new(), Some("identity"))?)
    }

    pub(crate) fn send<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, LeagueError> {
        let body = serde_json::to_vec(body).map_err(io::Error::from)?;
        self.read(self.call(method, path, body, None)?)
    }

    /// Sends something large, which the league takes a while to check.
    pub(crate) fn upload<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        body: Vec<u8>,
        encoding: &str,
    ) -> Result<T, LeagueError> {
        if body.len() as u64 > LARGEST_UPLOAD {
            return Err(LeagueError::TooLarge);
        }
        for _ in 1..TRIES_WHILE_BUSY {
            match self.call(method, path, body.clone(), Some(encoding)) {
                Err(LeagueError::Refused(503, _)) => thread::sleep(Duration::from_secs(1)),
                answer => return self.read(answer?),
            }
        }
        self.read(self.call(method, path, body, Some(encoding))?)
    }

    pub(crate) fn download(&self, path: &str, out: &mut impl io::Write) -> Result<(), LeagueError> {
        let body = self
            .call("GET", path, Vec::new(), Some("identity"))?
            .into_body();
        io::copy(&mut body.into_reader().take(LARGEST_RECORDING), out)
            .map(drop)
            .map_err(|error| self.unreachable(error))
    }

    /// Only what is large has an encoding.
    fn call(
        &self,
        method: &str,
        path: &str,
        body: Vec<u8>,
        encoding: Option<&str>,
    ) -> Result<Response<Body>, LeagueError> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.address));
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        request = match encoding {
            _ if body.is_empty() => request,
            // The league can then refuse before the body is sent.
            Some(encoding) => request
                .header("content-encoding", encoding)
                .header("expect", "100-continue"),
            None => request.header("content-type", "application/json"),
        };
        let agent = self.agent(if encoding.is_some() {
            UPLOAD_PATIENCE
        } else {
            PATIENCE
        });
        let answer = match body.is_empty() {
            true => request.body(()).map(|it| agent.run(it)),
            false => request.body(body).map(|it| agent.run(it)),
        };
        let answer = answer
            .map_err(|error| self.unreachable(error))?
            .map_err(|error| self.unreachable(error))?;
        match answer.status().as_u16() {
            200..300 => Ok(answer),
            status => Err(match self.read(answer) {
                Ok(Refused { .. })
                    if status == 401 && self.token.is_none() && !self.name.is_empty() =>
                {
                    LeagueError::LoggedOut(self.address.clone())
                }
                Ok(Refused { error }) => {
                    LeagueError::Refused(status, error.chars().take(LONGEST_REASON).collect())
                }
                Err(_) if status == 413 => LeagueError::TooLarge,
                Err(_) => LeagueError::NoLeague(self.address.clone(), format!("HTTP {status}")),
            }),
        }
    }

    /// It follows no redirect, which could lead the token to plain HTTP.
    #[expect(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but the other provider adds a large C build to every install"
    )]
    fn agent(&self, patience: Duration) -> Agent {
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        Agent::config_builder()
            .tls_config(tls.build())
            .proxy(ureq::Proxy::try_from_env().filter(|_| !self.address.is_loopback()))
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(PATIENCE))
            .timeout_global(Some(patience))
            .user_agent(concat!("athanor/", env!("CARGO_PKG_VERSION")))
            .build()
            .into()
    }

    /// Whatever a league says may be shown in a terminal, so it is made printable.
    fn read<T: DeserializeOwned>(&self, answer: Response<Body>) -> Result<T, LeagueError> {
        let mut json = self.read_as_it_is(answer)?;
        make_printable(&mut json);
        serde_json::from_value(json).map_err(|error| self.no_league(&error))
    }

    fn no_league(&self, error: &serde_json::Error) -> LeagueError {
        LeagueError::NoLeague(self.address.clone(), excerpt(&error.to_string()))
    }

    fn read_as_it_is<T: DeserializeOwned>(&self, answer: Response<Body>) -> Result<T, LeagueError> {
        let bytes = answer
            .into_body()
            .into_with_config()
            .limit(2 * LARGEST_UPLOAD)
            .read_to_vec()
            .map_err(|error| self.unreachable(error))?;
        serde_json::from_slice(&bytes).map_err(|error| self.no_league(&error))
    }

    fn unreachable(&self, cause: impl ToString) -> LeagueError {
        LeagueError::Unreachable(
            self.address.clone(),
            cause.to_string().trim_start_matches("io: ").to_owned(),
        )
    }
}

fn make_printable(json: &mut Value) {
    match json {
        Value::String(text) => *text = printable(text),
        Value::Array(list) => list.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}
