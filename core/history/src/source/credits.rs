//! Who made a recording, and where to see them do it.

use athanor_rules::text::printable;
use athanor_rules::words::{Worded, Words};
use athanor_rules::{display_in, say};
use serde::Serialize;

const LONGEST_NAME: usize = 60;
const LONGEST_LINK: usize = 500;

/// These stand outside the hash chain: they are a claim, which no audit checks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Credits {
    #[serde(skip_serializing_if = "Option::is_none")]
    runner: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    video: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CreditsError {
    Runner,
    Video,
}

display_in!(crate::words::english() => CreditsError);

impl Worded for CreditsError {
    fn word(&self, words: Words) -> String {
        match self {
            Self::Runner => say!(words, "credits-runner", most = LONGEST_NAME),
            Self::Video => say!(words, "credits-video", most = LONGEST_LINK),
        }
    }
}

impl Credits {
    pub fn new(runner: Option<&str>, video: Option<&str>) -> Result<Self, CreditsError> {
        Ok(Self {
            runner: runner.map(name).transpose()?,
            video: video.map(link).transpose()?,
        })
    }

    /// What cannot be used is left out, since it says nothing about the game.
    pub(super) fn of_opening(opening: &serde_json::Value) -> Self {
        Self {
            runner: opening["runner"].as_str().and_then(|it| name(it).ok()),
            video: opening["video"].as_str().and_then(|it| link(it).ok()),
        }
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self {
            runner: self.runner.or(other.runner),
            video: self.video.or(other.video),
        }
    }

    pub fn runner(&self) -> Option<&str> {
        self.runner.as_deref()
    }

    /// Always an HTTP or HTTPS address.
    pub fn video(&self) -> Option<&str> {
        self.video.as_deref()
    }
}

fn name(text: &str) -> Result<String, CreditsError> {
    let name = text.trim();
    let is_fit = (1..=LONGEST_NAME).contains(&name.chars().count()) && printable(name) == name;
    is_fit.then(|| name.to_owned()).ok_or(CreditsError::Runner)
}

fn link(text: &str) -> Result<String, CreditsError> {
    let link = text.trim();
    let is_web = link.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"]
            .iter()
            .any(|it| scheme.eq_ignore_ascii_case(it))
            && !rest.is_empty()
    });
    let is_plain = link.chars().count() <= LONGEST_LINK
        && !link.contains(char::is_whitespace)
        && printable(link) == link;
    (is_web && is_plain)
        .then(|| link.to_owned())
        .ok_or(CreditsError::Video)
}
