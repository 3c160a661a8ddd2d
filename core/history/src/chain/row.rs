//! One row of a log, and the canonical encoding that its hash covers.

use std::fmt;
use std::str::FromStr;

use athanor_rules::game::{Actor, DecodeError, Event, make};
use athanor_rules::units::{Millis, Seq, Timestamp};

/// An event with its place in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The event's number, or that of the first tick in a run.
    pub seq: Seq,
    /// When it happened. For ticks and time away, the instant up to which they credit time.
    pub at: Timestamp,
    /// Who caused it.
    pub actor: Actor,
    /// What happened.
    pub event: Event,
    /// The hash of this row and all before it.
    pub hash: Hash,
}

impl Row {
    /// The ticks of a run one by one, each with its number and instant. Any other row has none.
    pub fn ticks(&self, tick: Millis) -> impl Iterator<Item = (Seq, Timestamp, Event)> {
        let run = if let Event::Tick(run) = &self.event {
            Some(run)
        } else {
            None
        };
        run.into_iter().flat_map(move |run| {
            let start = self.at.before(tick.times(run.count));
            (0..run.count).map(move |index| {
                let one = make::ticks(1, u64::from(index < run.late), run.ms);
                (self.seq.plus(index), start + tick.times(index + 1), one)
            })
        })
    }

    /// The row that follows the one with the hash `previous`.
    pub(crate) fn chained(
        previous: Hash,
        seq: Seq,
        at: Timestamp,
        actor: Actor,
        event: Event,
    ) -> Self {
        let mut row = Self {
            seq,
            at,
            actor,
            event,
            hash: previous,
        };
        row.hash = row.hash_after(previous, &mut Vec::with_capacity(128));
        row
    }

    /// `bytes` is room to work in.
    pub(crate) fn hash_after(&self, previous: Hash, bytes: &mut Vec<u8>) -> Hash {
        bytes.clear();
        bytes.extend_from_slice(&previous.0);
        // An audit spends much of its time here, and this is several times as fast as `write!`.
        let mut digits = itoa::Buffer::new();
        let mut line = |text: &str| {
            bytes.extend_from_slice(text.as_bytes());
            bytes.push(b'\n');
        };
        line(digits.format(self.seq.get()));
        line(digits.format(self.event.count()));
        line(digits.format(self.at.unix_ms()));
        line(self.actor.name());
        line(self.event.kind());
        self.event
            .write_data(|piece| bytes.extend_from_slice(piece.as_bytes()));
        Hash(blake3::hash(bytes).into())
    }
}

/// A BLAKE3 hash, written as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hash(pub(crate) [u8; 32]);

impl Hash {
    /// The previous hash of the first row.
    pub(crate) const START: Self = Self([0; 32]);

    pub(crate) fn of(parts: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            hasher.update(part);
        }
        Self(hasher.finalize().into())
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&blake3::Hash::from_bytes(self.0).to_hex())
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hash {
    type Err = DecodeError;

    fn from_str(hex: &str) -> Result<Self, Self::Err> {
        // A screen may wrap a hash, so a pasted one can contain spaces and box-drawing characters.
        let is_layout = |it: char| it.is_whitespace() || ('─'..='╿').contains(&it);
        let hash = match hex.contains(is_layout) {
            true => blake3::Hash::from_hex(hex.replace(is_layout, "")),
            false => blake3::Hash::from_hex(hex),
        };
        let hash = hash.map(|hash| Self(hash.into()));
        hash.map_err(|_| DecodeError::Malformed("a hash has 64 hexadecimal digits".to_owned()))
    }
}
