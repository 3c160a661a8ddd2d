//! Looking up keys and actions in the table.

use super::action::{Action, Binding, GROUPS, Group, Scope};
use super::key::Key;

/// The kind of frontend, which sets the default keys and is recorded with each session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frontend {
    /// Every key comes to the flows.
    Terminal,
    /// A toolkit handles focus, buttons and text entry.
    Desktop,
    /// Lines are typed, and there are no keys.
    Plain,
}

impl Frontend {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Terminal => "terminal",
            Self::Desktop => "desktop",
            Self::Plain => "plain",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keymap {
    pub(crate) frontend: Frontend,
    pub(crate) scope: Scope,
}

impl Keymap {
    pub(crate) fn action(self, key: Key) -> Option<Action> {
        self.bindings().find_map(|(binding, keys)| {
            let position = keys.iter().position(|bound| *bound == key)?;
            Some(match binding.action {
                Action::BuyFactory(_) => Action::BuyFactory(position),
                action => action,
            })
        })
    }

    /// The first key for an action.
    pub(crate) fn key(self, action: Action) -> Option<Key> {
        let (listed, position) = match action {
            Action::BuyFactory(position) => (Action::BuyFactory(0), position),
            action => (action, 0),
        };
        let (_, keys) = self
            .bindings()
            .find(|(binding, _)| binding.action == listed)?;
        keys.get(position).copied()
    }

    pub(crate) fn groups(self) -> impl Iterator<Item = &'static Group> {
        GROUPS
            .iter()
            .filter(move |group| group.scopes.contains(&self.scope))
    }

    /// The actions of a group that have keys in this frontend.
    pub(crate) fn bindings_in(
        self,
        group: &'static Group,
    ) -> impl Iterator<Item = (&'static Binding, &'static [Key])> {
        let with_keys = move |binding: &'static Binding| match self.frontend {
            Frontend::Terminal => (binding, binding.terminal),
            Frontend::Desktop => (binding, binding.desktop),
            Frontend::Plain => (binding, &[][..]),
        };
        group
            .bindings
            .iter()
            .map(with_keys)
            .filter(|(_, keys)| !keys.is_empty())
    }

    fn bindings(self) -> impl Iterator<Item = (&'static Binding, &'static [Key])> {
        self.groups().flat_map(move |group| self.bindings_in(group))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_key_means_two_things_at_once() {
        for frontend in [Frontend::Terminal, Frontend::Desktop] {
            for scope in [
                Scope::Game,
                Scope::Picker,
                Scope::Viewer,
                Scope::Dialog,
                Scope::Prompt,
            ] {
                let mut seen = HashSet::new();
                for key in (Keymap { frontend, scope })
                    .bindings()
                    .flat_map(|(_, keys)| keys)
                {
                    assert!(seen.insert(key), "{key} in {scope:?} for {frontend:?}");
                }
            }
        }
    }
}
