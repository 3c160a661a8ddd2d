//! Looking up keys and actions in the table.

use std::mem::discriminant;
use std::sync::Arc;

use super::action::{Action, Binding, GROUPS, Group, Scope};
use super::custom::CustomKeys;
use super::key::Key;

/// The kind of frontend, which sets the default keys and is recorded with each play session.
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keymap {
    scope: Scope,
    custom: Arc<CustomKeys>,
}

impl Keymap {
    pub(crate) fn new(scope: Scope, custom: Arc<CustomKeys>) -> Self {
        Self { scope, custom }
    }

    pub(crate) fn standard(frontend: Frontend, scope: Scope) -> Self {
        Self::new(scope, Arc::new(CustomKeys::none(frontend)))
    }

    pub(crate) fn frontend(&self) -> Frontend {
        self.custom.frontend()
    }

    /// The action for a key. An unbound Cyrillic letter falls back to the Latin letter on the same key.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.own_action(key)
            .or_else(|| self.own_action(key.on_latin_layout()?))
    }

    /// A key that the player has set wins over a default.
    fn own_action(&self, key: Key) -> Option<Action> {
        if (key, self.frontend()) == (Key::Ctrl('c'), Frontend::Terminal) {
            return Some(Action::Quit);
        }
        let claims = self.groups().flat_map(|group| {
            group.bindings.iter().filter_map(move |binding| {
                let position = self
                    .wanted(group, binding)
                    .iter()
                    .position(|it| *it == key)?;
                let yields = !group.is_fixed() && self.custom.of(binding.action).is_none();
                Some((yields, binding.action, position))
            })
        });
        claims
            .min_by_key(|(yields, ..)| *yields)
            .map(|(_, action, position)| action.at(position))
    }

    /// The first key for an action.
    pub(crate) fn key(&self, action: Action) -> Option<Key> {
        let keys = self.groups().flat_map(|group| {
            let bindings = group
                .bindings
                .iter()
                .filter(move |it| discriminant(&it.action) == discriminant(&action));
            bindings.flat_map(|binding| self.wanted(group, binding))
        });
        keys.copied().find(|key| self.action(*key) == Some(action))
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &'static Group> {
        GROUPS
            .iter()
            .filter(|group| group.scopes.contains(&self.scope))
    }

    /// The actions of a group, each with the keys that currently trigger it.
    pub(crate) fn bindings_in(
        &self,
        group: &'static Group,
    ) -> impl Iterator<Item = (&'static Binding, Vec<Key>)> {
        group.bindings.iter().map(|binding| {
            let leads_there = |key: &Key| {
                self.action(*key)
                    .is_some_and(|it| discriminant(&it) == discriminant(&binding.action))
            };
            (
                binding,
                self.wanted(group, binding)
                    .iter()
                    .copied()
                    .filter(leads_there)
                    .collect(),
            )
        })
    }

    fn wanted(&self, group: &Group, binding: &Binding) -> &[Key] {
        let custom = self.custom.of(binding.action).filter(|_| !group.is_fixed());
        custom.unwrap_or(binding.defaults(self.frontend()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_means_two_things_at_once_and_each_has_a_name() {
        for frontend in [Frontend::Terminal, Frontend::Desktop] {
            for (group, scope) in GROUPS
                .iter()
                .flat_map(|group| group.scopes.iter().map(move |scope| (group, *scope)))
            {
                for (binding, keys) in Keymap::standard(frontend, scope).bindings_in(group) {
                    assert_eq!(
                        keys,
                        binding.defaults(frontend),
                        "{scope:?} in {frontend:?}"
                    );
                    for key in keys {
                        assert_eq!(Key::named(&key.name()), Some(key));
                        assert_eq!(Key::named(&key.to_string()), Some(key));
                    }
                }
            }
        }
    }
}
