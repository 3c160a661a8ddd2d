//! Checking that rows continue the numbering and the hash chain, which needs no state.

use athanor_rules::units::Seq;

use super::row::{Hash, Row};
use crate::error::{Damage, Fault};

/// What the next row has to follow.
pub(crate) struct Links {
    seq: Seq,
    previous: Hash,
    bytes: Vec<u8>,
}

impl Links {
    pub(crate) fn first() -> Self {
        Self::after(Seq::FIRST, Hash::START)
    }

    pub(super) fn after(seq: Seq, previous: Hash) -> Self {
        Self {
            seq,
            previous,
            bytes: Vec::with_capacity(128),
        }
    }

    pub(crate) fn check(&mut self, row: &Row) -> Result<(), Damage> {
        let (seq, hash) = (self.seq, row.hash_after(self.previous, &mut self.bytes));
        let fault = if row.seq != seq {
            Fault::Numbering { found: row.seq }
        } else if row.hash != hash {
            Fault::Chain {
                expected: hash,
                found: row.hash,
            }
        } else if !row.at.is_in_range() {
            Fault::Date
        } else {
            (self.seq, self.previous) = (seq.plus(row.event.count()), hash);
            return Ok(());
        };
        Err(Damage { seq, fault })
    }
}
