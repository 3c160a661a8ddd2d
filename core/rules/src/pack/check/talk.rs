//! Warnings about the scripts of townsfolk. They assume that every condition can hold.

use super::Check;
use crate::formula::Reading;

impl Check<'_> {
    pub(super) fn talk(&self) {
        let Some(town) = &self.pack.town else { return };
        for folk in &town.folk {
            let id = folk.label.id.as_str();
            for line in folk.unreachable_lines() {
                let message = format!("`{id}` can never say the line `{}`", line.id);
                self.warn(
                    "unreachable",
                    &["folk", id, "line", line.id.as_str()],
                    message,
                    "lead to it with an answer's `go-to`, or give it an `opens-when`",
                );
            }
            if let Some(line) = folk.endless_lines().next() {
                let message = format!(
                    "from the line `{}`, the talk with `{id}` cannot end",
                    line.id
                );
                self.warn(
                    "endless",
                    &["folk", id, "line", line.id.as_str()],
                    message,
                    "add an answer without a `go-to`, or one that leads to a line without answers",
                );
            }
        }
        for (index, flag) in town.flags.iter_enumerated() {
            let (id, is_set) = (
                flag.id.as_str(),
                town.answers()
                    .flat_map(|it| &it.set)
                    .any(|(it, _)| *it == index),
            );
            if !is_set {
                self.warn(
                    "unmade",
                    &["flag", id],
                    format!("no answer sets the flag `{id}`"),
                    "put it in an answer's `set`, or remove it",
                );
            } else if flag.errand.is_none() && !self.is_read(|it| it == Reading::Flag(index)) {
                self.warn(
                    "unneeded",
                    &["flag", id],
                    format!("nothing reads the flag `{id}`"),
                    &format!("read `flag({id})` in a formula, or remove it"),
                );
            }
        }
    }
}
