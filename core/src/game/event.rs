//! What can happen in a game. Events record what was done, never the balances that result.
//!
//! Each event's fields are declared in alphabetical order, which makes their JSON canonical.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bot_event::{Autopilot, Memo, Pause, Reorder};
use crate::pack::Id;
use crate::text::excerpt;
use crate::units::{Amount, Millis, Seq};

/// The JSON around `ms`, in a run of ticks of which none was late.
const ON_TIME: (&str, &str) = (r#"{"ms":"#, "}");

/// One thing that happened, or a run of ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Event {
    /// The first event of every log.
    Created(Created),
    /// Time passed while the game was open.
    Tick(Ticks),
    /// Time passed while the game was closed or asleep.
    Away(Away),
    /// The instant up to which time counts as credited moved, and nothing was credited.
    #[serde(serialize_with = "no_fields")]
    Anchor,
    /// An action was used.
    Use(Use),
    /// Factories or an upgrade were bought.
    Buy(Buy),
    /// An upgrade was bought that ends the life.
    Restart(Restart),
    /// Something was given for nothing, to test a pack.
    Grant(Grant),
    /// The game was moved to another pack.
    Repack(Repack),
    /// The game time that a tick credits was changed.
    Speed(Speed),
    /// The command that is the target was taken back.
    Undo(Target),
    /// The undo that is the target was taken back.
    Redo(Target),
    /// A purchase was added to the end of the queue.
    Enqueue(Buy),
    /// The purchase that the target queued was taken out of the queue.
    Dequeue(Target),
    /// A purchase was moved within the queue.
    Reorder(Reorder),
    /// The autopilot was given a strategy, or turned off.
    Autopilot(Autopilot),
    /// The autopilot's strategy changed its state.
    Memo(Memo),
    /// The queue and the autopilot were paused.
    Pause(Pause),
    /// They were set going again.
    #[serde(serialize_with = "no_fields")]
    Resume,
    /// The history so far was copied from another log, to be continued in this one.
    #[serde(serialize_with = "no_fields")]
    Forked,
    /// A frontend opened the save.
    Opened(Opened),
    /// A frontend closed the save cleanly.
    Closed(Closed),
}

/// The fields of [`Event::Created`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Created {
    /// The pack's full text, so that the save does not depend on the pack's file.
    pub pack: Arc<str>,
    /// The version of the rules by which the pack is read and played.
    pub rules: u32,
    /// The source of all chance in this game.
    pub seed: u32,
    /// Whether the game began on a simulated clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub simulated: bool,
}

/// The fields of [`Event::Tick`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ticks {
    /// How many ticks share the row. Each has its own event number.
    #[serde(skip)]
    pub count: u64,
    /// How many of them were caught up after a late timer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: u64,
    /// The game time that each tick credits.
    pub ms: Millis,
}

/// The fields of [`Event::Away`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Away {
    /// The game time credited for the gap, or for this part of it.
    pub ms: Millis,
    /// Whether the gap goes on in a later row, after what the bots did at this point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unfinished: bool,
}

impl Away {
    pub(crate) fn whole(ms: Millis) -> Event {
        Event::Away(Self {
            ms,
            unfinished: false,
        })
    }
}

/// The fields of [`Event::Use`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Use {
    /// How many times, from 1 to 10.
    pub count: u64,
    /// The action.
    pub id: Id,
}

/// The fields of [`Event::Buy`] and [`Event::Enqueue`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Buy {
    /// How many: the number that "max" or a share came to.
    pub count: u64,
    /// The factory or upgrade.
    pub id: Id,
}

/// The fields of [`Event::Restart`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Restart {
    /// The upgrade.
    pub id: Id,
}

/// The fields of [`Event::Grant`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grant {
    /// How much.
    pub amount: Amount,
    /// Of which resource. Without one, it is added to the production bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resource: Option<Id>,
}

/// The fields of [`Event::Repack`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Repack {
    /// The new pack's full text.
    pub pack: Arc<str>,
}

/// The fields of [`Event::Speed`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Speed {
    /// What a tick's length is multiplied by. 0 pauses the game.
    pub factor: u64,
}

/// The fields of [`Event::Undo`], [`Event::Redo`] and [`Event::Dequeue`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Target {
    /// The event that is taken back.
    pub target: Seq,
}

/// The fields of [`Event::Opened`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Opened {
    /// Which frontend, such as `terminal`.
    pub frontend: String,
    /// The version of Athanor.
    pub version: String,
}

/// The fields of [`Event::Closed`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Closed {
    /// The event that began this session. Sessions can overlap.
    pub opened: Seq,
}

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
        }
    }

    /// How many event numbers it takes: 1, except for a run of ticks.
    pub fn count(&self) -> u64 {
        match self {
            Self::Tick(ticks) => ticks.count,
            _ => 1,
        }
    }

    /// Whether it is a command that undo can take back, or an undo or a redo.
    pub fn is_command(&self) -> bool {
        matches!(
            self,
            Self::Use(_)
                | Self::Buy(_)
                | Self::Restart(_)
                | Self::Grant(_)
                | Self::Repack(_)
                | Self::Undo(_)
                | Self::Redo(_)
        )
    }

    /// The game time that it credits.
    pub fn game_time(&self) -> Millis {
        match self {
            Self::Tick(ticks) => ticks.ms.times(ticks.count),
            Self::Away(away) => away.ms,
            _ => Millis::ZERO,
        }
    }

    /// For an undo or a redo: [`State::apply`](super::State::apply) needs the state as it was
    /// just before this event.
    pub fn looks_back_to(&self) -> Option<Seq> {
        match self {
            Self::Undo(event) | Self::Redo(event) => Some(event.target),
            _ => None,
        }
    }

    /// The fields as canonical JSON: keys in order, no spaces, and defaults left out.
    pub(crate) fn data(&self) -> String {
        serde_json::to_string(self).expect("events hold only strings and numbers")
    }

    /// [`Self::data`] in pieces. Nearly every row is a run of ticks on time, which needs no allocation.
    pub(crate) fn write_data(&self, mut write: impl FnMut(&str)) {
        match self {
            Self::Tick(Ticks { late: 0, ms, .. }) => {
                [ON_TIME.0, itoa::Buffer::new().format(ms.get()), ON_TIME.1]
                    .into_iter()
                    .for_each(write)
            }
            _ => write(&self.data()),
        }
    }

    /// The inverse of [`Self::kind`], [`Self::count`] and [`Self::data`].
    pub(crate) fn decode(kind: &str, count: u64, data: &str) -> Result<Self, DecodeError> {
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

/// A short cut for what [`Event::write_data`] writes for such a run.
fn length_on_time(data: &str) -> Option<Millis> {
    let digits = data.strip_prefix(ON_TIME.0)?.strip_suffix(ON_TIME.1)?;
    digits
        .parse()
        .ok()
        .filter(|_| digits.starts_with(|first| matches!(first, '1'..='9')))
        .map(Millis::new)
}

/// Why stored text is not an event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The kind is not one that this version knows.
    #[error("its kind `{0}` is unknown to this version of Athanor")]
    UnknownKind(String),
    /// The fields do not fit the kind.
    #[error("it is malformed: {0}")]
    Malformed(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NoFields {}

fn no_fields<S: serde::Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    NoFields {}.serialize(serializer)
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_round_trips_with_its_keys_in_order() {
        let rows = [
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
            ("anchor", "{}"),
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
