//! The audit of a history that a stranger has sent, as a league needs it.

#![allow(missing_docs, reason = "it is shared with our own league only")]

use std::path::Path;
use std::sync::Arc;

use athanor_core::log::{Hash, Head, LogError, Mark, Row, Source};
use athanor_core::units::{Millis, Seq};

use crate::audit::{History, Options, examine_with};
use crate::report::{Run, html};

/// A history that has passed its audit.
pub struct Submission(Arc<History>, Head);

/// A win, or a descent.
pub struct Achieved<T> {
    pub result: T,
    /// The name and the fingerprint of its pack.
    pub pack: (String, String),
    pub marks: Vec<Mark>,
    /// It names the result, whatever was played after.
    pub hash: Hash,
    /// Its first and its last event.
    pub events: (Seq, Seq),
}

impl Submission {
    /// The style sheet that [`Self::charts`] need.
    pub const STYLE: &str = html::STYLE;

    /// `watch` sees each row with the head after it, once the row has passed. The error says why the history is not valid.
    pub fn audit(path: &Path, watch: impl FnMut(&Row, &Head)) -> Result<Self, String> {
        examine_with(path, &Options::default(), watch)
            .map(|(history, head)| Self(history.into(), head))
            .map_err(|it| it.to_string())
    }

    pub fn head(&self) -> &Head {
        &self.1
    }

    /// Those of the whole history.
    pub fn marks(&self) -> Vec<Mark> {
        self.0.mark_list().collect()
    }

    pub fn win(&self) -> Option<Achieved<Millis>> {
        let (pack, (event, hash)) = (self.0.run_pack(), self.0.run_end?);
        Some(Achieved {
            result: self.0.won_ms?,
            pack: (pack.name.clone(), pack.fingerprint.clone()),
            marks: self.0.run_marks.clone(),
            hash,
            events: (Seq::FIRST, event),
        })
    }

    /// Each that can be ranked, with its score.
    pub fn descents(&self) -> impl Iterator<Item = Achieved<u64>> {
        self.0
            .descents
            .iter()
            .filter(|it| it.can_be_ranked())
            .map(|it| Achieved {
                result: it.score,
                pack: it.pack.clone(),
                marks: it.marks.clone(),
                hash: it.hash,
                events: (it.event, it.surfaced),
            })
    }

    /// The route, the charts and the tables of a report, in HTML. `source` is what was audited.
    pub fn charts(&self, source: &Source, player: &str) -> Result<String, LogError> {
        Ok(html::details(&[Run::of(source, self.0.clone())?.named(player)]).into_string())
    }
}
