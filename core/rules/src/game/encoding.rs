//! An event as a log holds it: a kind, and fields in canonical JSON. The bytes of a released
//! kind never change.

use serde::{Deserialize, Serialize};

use crate::game::{Buy, Steps};
pub(crate) use crate::game::{Event, Stop, Ticks};
use crate::pack::Id;
use crate::text::excerpt;
use crate::units::Millis;

/// The JSON around `ms`, in a run of ticks of which none was late.
const ON_TIME: (&str, &str) = (r#"{"ms":"#, "}");

/// The JSON around the `count` and the `id` of a buy. No id has a character that JSON would escape.
const BUY: [&str; 3] = [r#"{"count":"#, r#","id":""#, r#""}"#];

impl Event {
    /// The name of every kind of event.
    pub const KINDS: &[&str] = &[
        "created",
        "tick",
        "away",
        "anchor",
        "use",
        "buy",
        "restart",
        "grant",
        "repack",
        "speed",
        "undo",
        "redo",
        "enqueue",
        "dequeue",
        "reorder",
        "autopilot",
        "memo",
        "pause",
        "resume",
        "forked",
        "opened",
        "closed",
        "padding",
        "sell",
        "challenge",
        "keep",
        "descend",
        "steps",
        "deeper",
        "surface",
        "send",
        "town",
        "satchel",
        "talk",
        "league",
        "deposit",
        "settle",
        "withdraw",
    ];

    /// The event's name in a log.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Created(_) => "created",
            Self::Tick(_) => "tick",
            Self::Away(_) => "away",
            Self::Anchor => "anchor",
            Self::Use(_) => "use",
            Self::Buy(_) => "buy",
            Self::Restart(_) => "restart",
            Self::Grant(_) => "grant",
            Self::Repack(_) => "repack",
            Self::Speed(_) => "speed",
            Self::Undo(_) => "undo",
            Self::Redo(_) => "redo",
            Self::Enqueue(_) => "enqueue",
            Self::Dequeue(_) => "dequeue",
            Self::Reorder(_) => "reorder",
            Self::Autopilot(_) => "autopilot",
            Self::Memo(_) => "memo",
            Self::Pause(_) => "pause",
            Self::Resume => "resume",
            Self::Forked => "forked",
            Self::Opened(_) => "opened",
            Self::Closed(_) => "closed",
            Self::Padding => "padding",
            Self::Sell(_) => "sell",
            Self::Challenge(_) => "challenge",
            Self::Keep(_) => "keep",
            Self::Descend(_) => "descend",
            Self::Steps(_) => "steps",
            Self::Deeper(_) => "deeper",
            Self::Surface => "surface",
            Self::Send(_) => "send",
            Self::Town(_) => "town",
            Self::Satchel(_) => "satchel",
            Self::Talk(_) => "talk",
            Self::League(_) => "league",
            Self::Deposit(_) => "deposit",
            Self::Settle(_) => "settle",
            Self::Withdraw(_) => "withdraw",
        }
    }

    /// The fields as canonical JSON: keys in order, no spaces, and defaults left out.
    #[doc(hidden)]
    pub fn data(&self) -> String {
        serde_json::to_string(self).expect("events hold only strings and numbers")
    }

    /// [`Self::data`] in pieces. Nearly every row is a run of ticks on time or a buy, and those need no allocation.
    #[doc(hidden)]
    pub fn write_data(&self, mut write: impl FnMut(&str)) {
        match self {
            Self::Tick(Ticks { late: 0, ms, .. }) => {
                [ON_TIME.0, itoa::Buffer::new().format(ms.get()), ON_TIME.1]
                    .into_iter()
                    .for_each(write)
            }
            Self::Buy(Buy {
                count,
                id,
                large: None,
            }) => [
                BUY[0],
                itoa::Buffer::new().format(*count),
                BUY[1],
                id.as_str(),
                BUY[2],
            ]
            .into_iter()
            .for_each(write),
            _ => write(&self.data()),
        }
    }

    /// The inverse of [`Self::kind`], [`Self::count`] and [`Self::data`].
    #[doc(hidden)]
    pub fn decode(kind: &str, count: u64, data: &str) -> Result<Self, DecodeError> {
        use serde_json::from_str;

        let event = match kind {
            "tick" if let Some(ms) = length_on_time(data) => {
                Ok(Self::Tick(Ticks { count, late: 0, ms }))
            }
            "tick" => from_str(data).map(|ticks| Self::Tick(Ticks { count, ..ticks })),
            "created" => from_str(data).map(Self::Created),
            "away" => from_str(data).map(Self::Away),
            "anchor" => from_str(data).map(|NoFields {}| Self::Anchor),
            "use" => from_str(data).map(Self::Use),
            "buy" if let Some(buy) = plain_buy(data) => Ok(Self::Buy(buy)),
            "buy" => from_str(data).map(Self::Buy),
            "restart" => from_str(data).map(Self::Restart),
            "grant" => from_str(data).map(Self::Grant),
            "repack" => from_str(data).map(Self::Repack),
            "speed" => from_str(data).map(Self::Speed),
            "undo" => from_str(data).map(Self::Undo),
            "redo" => from_str(data).map(Self::Redo),
            "enqueue" => from_str(data).map(Self::Enqueue),
            "dequeue" => from_str(data).map(Self::Dequeue),
            "reorder" => from_str(data).map(Self::Reorder),
            "autopilot" => from_str(data).map(Self::Autopilot),
            "memo" => from_str(data).map(Self::Memo),
            "pause" => from_str(data).map(Self::Pause),
            "resume" => from_str(data).map(|NoFields {}| Self::Resume),
            "forked" => from_str(data).map(|NoFields {}| Self::Forked),
            "opened" => from_str(data).map(Self::Opened),
            "closed" => from_str(data).map(Self::Closed),
            "padding" => from_str(data).map(|NoFields {}| Self::Padding),
            "sell" => from_str(data).map(Self::Sell),
            "challenge" => from_str(data).map(Self::Challenge),
            "keep" => from_str(data).map(Self::Keep),
            "descend" => from_str(data).map(Self::Descend),
            "steps" => from_str(data).map(|steps| Self::Steps(Steps { count, ..steps })),
            "deeper" => from_str(data).map(Self::Deeper),
            "surface" => from_str(data).map(|NoFields {}| Self::Surface),
            "send" => from_str(data).map(Self::Send),
            "town" => from_str(data).map(Self::Town),
            "satchel" => from_str(data).map(Self::Satchel),
            "talk" => from_str(data).map(Self::Talk),
            "league" => from_str(data).map(Self::League),
            "deposit" => from_str(data).map(Self::Deposit),
            "settle" => from_str(data).map(Self::Settle),
            "withdraw" => from_str(data).map(Self::Withdraw),
            unknown => return Err(DecodeError::UnknownKind(excerpt(unknown))),
        };
        let event = event.map_err(|error| DecodeError::Malformed(excerpt(&error.to_string())))?;
        if count == 0 || count != event.count() {
            return Err(DecodeError::Malformed(format!(
                "a `{kind}` row cannot count {count} events"
            )));
        }
        Ok(event)
    }
}

/// How the reason of a `pause` is stored. These phrases must not change, because they are hashed in
/// released logs. They are codes, which players never see directly. Use a single word for a new one.
const STOPS: [(Stop, &str); 5] = [
    (Stop::NoWayToWin, "it finds no way to win from here"),
    (Stop::Undecided, "it keeps changing its mind"),
    (Stop::PlanTooLong, "its plan is too long to keep"),
    (Stop::Unattended, "unattended"),
    (Stop::Refused, "refused"),
];
/// The text before, between and after the state names in a stored `Stop::Loop`.
const LOOP: [&str; 3] = [
    "it loops, going ",
    " → ",
    " without a command; give one of those `go-to` rules a narrower `when`",
];

impl Stop {
    pub(crate) fn encode(&self) -> String {
        match self {
            Self::Loop(states) => [LOOP[0], &states.join(LOOP[1]), LOOP[2]].concat(),
            Self::BadStrategy(problem) => problem.clone(),
            _ => {
                let code = STOPS.into_iter().find(|(stop, _)| stop == self);
                code.expect("every other reason is listed").1.to_owned()
            }
        }
    }

    pub(crate) fn decode(reason: &str) -> Self {
        let states = reason
            .strip_prefix(LOOP[0])
            .and_then(|it| it.strip_suffix(LOOP[2]));
        match (STOPS.into_iter().find(|(_, code)| *code == reason), states) {
            (Some((stop, _)), _) => stop,
            (_, Some(states)) => Self::Loop(states.split(LOOP[1]).map(str::to_owned).collect()),
            _ => Self::BadStrategy(reason.to_owned()),
        }
    }
}

/// A fast path that parses what [`Event::write_data`] writes for a run with no late ticks.
fn length_on_time(data: &str) -> Option<Millis> {
    positive(data.strip_prefix(ON_TIME.0)?.strip_suffix(ON_TIME.1)?).map(Millis::new)
}

/// Reads a buy that is written exactly as we write it.
fn plain_buy(data: &str) -> Option<Buy> {
    let (count, id) = data
        .strip_prefix(BUY[0])?
        .strip_suffix(BUY[2])?
        .split_once(BUY[1])?;
    Some(Buy {
        count: positive(count)?,
        id: Id::new(id)?,
        large: None,
    })
}

/// With no sign and no leading zero, as in JSON.
fn positive(digits: &str) -> Option<u64> {
    digits
        .parse()
        .ok()
        .filter(|_| digits.starts_with(|first| matches!(first, '1'..='9')))
}

/// Why stored text is not an event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The kind is not one that this version knows.
    UnknownKind(String),
    /// The fields do not fit the kind.
    Malformed(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NoFields {}

pub(crate) fn no_fields<S: serde::Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    NoFields {}.serialize(serializer)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCROLL: &str = r#"{"name":"Bolt","origin":{"event":9,"number":1},"rarity":1,"spell":{"bricks":["snare"],"cast_ms":500,"damage":300,"element":"fire","level":1,"mana":200,"range":60,"wisdom":100},"trade_offs":[{"better":"damage","worse":"cast_ms"}],"value":40}"#;

    #[test]
    fn every_kind_round_trips_with_its_keys_in_order() {
        let zeros = |count| "0".repeat(count);
        let ticket = format!(
            r#"{{"at":1,"game":"{}","key":"{}","player":"ada","seed":7,"signature":"{}"}}"#,
            zeros(32),
            zeros(64),
            zeros(128)
        );
        let receipt = format!(
            r#"{{"goods":{{"count":1,"good":{{"scroll":{SCROLL}}}}},"lot":2,"number":3,"signature":"{}"}}"#,
            zeros(128)
        );
        let rows = [
            ("league", &*ticket),
            ("withdraw", &receipt),
            ("deposit", r#"{"count":5,"from":{"slot":2}}"#),
            ("settle", r#"{"accepted":true,"number":1}"#),
            (
                "created",
                r#"{"pack":"é\n","rules":1,"seed":7,"simulated":true}"#,
            ),
            ("tick", r#"{"late":1,"ms":100}"#),
            ("away", r#"{"ms":61000,"unfinished":true}"#),
            ("enqueue", r#"{"count":2,"id":"butterfly"}"#),
            ("dequeue", r#"{"target":2}"#),
            ("reorder", r#"{"place":1,"target":2}"#),
            (
                "autopilot",
                r#"{"restarts":true,"rules":"","strategy":"my.toml"}"#,
            ),
            ("memo", r#"{"state":"late"}"#),
            ("pause", r#"{"reason":"it loops"}"#),
            ("resume", "{}"),
            ("descend", r#"{"maze":"@.M","side":"monsters"}"#),
            (
                "steps",
                r#"{"moves":"0:left 0:leap 0:5,3 0:2 1:cast1 1:apply24","pauses":true,"speed":50,"turn":true}"#,
            ),
            ("deeper", r#"{"hardship":"dark"}"#),
            ("surface", "{}"),
            (
                "send",
                r#"{"descents":[[{"moves":"3:up","steps":9}]],"mind":"expert"}"#,
            ),
            ("town", r#"{"command":"shop buy herb 2"}"#),
            ("satchel", r#"{"command":"drop 3"}"#),
            ("talk", r#"{"command":"say 1"}"#),
            ("anchor", "{}"),
            ("padding", "{}"),
            (
                "sell",
                r#"{"count":1000000000000000000,"id":"drone","large":"1.5e50"}"#,
            ),
            ("challenge", r#"{"id":"fasting"}"#),
            ("keep", r#"{"count":30,"id":"worker"}"#),
            ("forked", "{}"),
            ("use", r#"{"count":10,"id":"breathe"}"#),
            ("buy", r#"{"count":2,"id":"butterfly"}"#),
            ("restart", r#"{"id":"reincarnation"}"#),
            ("grant", r#"{"amount":"0.5","resource":"air"}"#),
            ("repack", r#"{"pack":""}"#),
            ("speed", r#"{"factor":0}"#),
            ("undo", r#"{"target":2}"#),
            ("redo", r#"{"target":3}"#),
            ("opened", r#"{"frontend":"terminal","version":"1.0.0"}"#),
            ("closed", r#"{"opened":2}"#),
        ];
        assert_eq!(rows.len(), Event::KINDS.len());
        for (kind, data) in rows {
            assert!(Event::KINDS.contains(&kind));
            let event = Event::decode(kind, 1, data).unwrap();
            assert_eq!((event.kind(), event.data().as_str()), (kind, data));
            let sorted: serde_json::Value = serde_json::from_str(data).unwrap();
            assert_eq!(sorted.to_string(), data);
        }
    }

    #[test]
    fn the_short_cuts_for_ticks_agree_with_the_parser() {
        for data in [r#"{"ms":100}"#, r#"{"ms":0}"#, r#"{"late":1,"ms":100}"#] {
            let (event, mut written) = (Event::decode("tick", 1, data).unwrap(), String::new());
            event.write_data(|piece| written += piece);
            assert_eq!([event.data(), written], [data, data]);
        }
        assert!(Event::decode("tick", 1, r#"{"ms":+100}"#).is_err());
        assert!(Event::decode("tick", 1, r#"{"ms":0100}"#).is_err());
    }

    #[test]
    fn nothing_can_hide_in_an_event() {
        assert!(Event::decode("away", 1, r#"{"ms":1,"extra":2}"#).is_err());
        assert!(Event::decode("tick", 1, r#"{"ms":1,"count":2}"#).is_err());
        assert!(Event::decode("away", 2, r#"{"ms":1}"#).is_err());
        assert!(Event::decode("tick", 0, r#"{"ms":1}"#).is_err());
    }
}
