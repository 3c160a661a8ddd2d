//! The keys that a player has set in place of the defaults.

use std::collections::HashMap;
use std::sync::Arc;

use athanor_rules::say;
use athanor_rules::text::excerpt;
use athanor_rules::words::{Worded, Words};

use super::action::{Action, Binding, GROUPS, Group};
use super::key::Key;
use super::keymap::{Frontend, Keymap};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CustomKeys {
    frontend: Frontend,
    set: HashMap<Action, Vec<Key>>,
}

/// An action whose keys can be changed.
pub(crate) struct Rebindable {
    pub(crate) action: Action,
    pub(crate) group: &'static str,
    pub(crate) help: &'static str,
    pub(crate) keys: Vec<Key>,
}

/// Why a key cannot be set.
pub(crate) enum BadKey {
    Unknown(String),
    Reserved(Key, Owner),
    /// The key is bound to another action, which has this name.
    Taken(Key, String),
}

pub(crate) enum Owner {
    Quit,
    Terminal,
    Desktop,
}

impl BadKey {
    pub(crate) fn problem_and_remedy(&self, words: Words) -> (String, &'static str) {
        let (problem, remedy) = match self {
            Self::Unknown(name) => (say!(words, "key-unknown", name), "key-unknown-remedy"),
            Self::Reserved(key, Owner::Quit) => {
                (say!(words, "key-of-quit", key), "key-reserved-remedy")
            }
            Self::Reserved(key, Owner::Terminal) => {
                (say!(words, "key-of-terminal", key), "key-reserved-remedy")
            }
            Self::Reserved(key, Owner::Desktop) => {
                (say!(words, "key-of-desktop", key), "key-reserved-remedy")
            }
            Self::Taken(key, action) => (say!(words, "key-taken", key, action), "key-taken-remedy"),
        };
        (problem, words.text(remedy))
    }
}

impl Worded for BadKey {
    fn word(&self, words: Words) -> String {
        let (problem, remedy) = self.problem_and_remedy(words);
        say!(words, "key-refused", problem, remedy)
    }
}

impl CustomKeys {
    pub(crate) fn none(frontend: Frontend) -> Self {
        Self {
            frontend,
            set: HashMap::new(),
        }
    }

    pub(crate) fn frontend(&self) -> Frontend {
        self.frontend
    }

    pub(crate) fn of(&self, action: Action) -> Option<&[Key]> {
        self.set.get(&action).map(Vec::as_slice)
    }

    /// `None` goes back to the defaults.
    pub(crate) fn set(&mut self, action: Action, keys: Option<Vec<Key>>) {
        match keys {
            Some(keys) => self.set.insert(action, keys),
            None => self.set.remove(&action),
        };
    }

    /// The actions whose keys can be changed, once each, in the order of the help.
    pub(crate) fn rebindable(self: &Arc<Self>) -> Vec<Rebindable> {
        let mut all: Vec<Rebindable> = Vec::new();
        for group in GROUPS.iter().filter(|group| !group.is_fixed()) {
            let keymap = Keymap::new(group.scopes[0], self.clone());
            for (Binding { action, help, .. }, keys) in keymap
                .bindings_in(group)
                .filter(|(it, _)| !it.defaults(self.frontend).is_empty())
            {
                let entry = Rebindable {
                    action: *action,
                    group: group.title,
                    help,
                    keys,
                };
                match all.iter_mut().find(|it| it.action == *action) {
                    // For an action on several screens, list the game screen's wording and keys, which
                    // players know best.
                    Some(listed) if group.scopes[0] == super::Scope::Game => *listed = entry,
                    Some(_) => {}
                    None => all.push(entry),
                }
            }
        }
        all
    }

    /// Reads the name of a key for `action`.
    pub(crate) fn read(&self, action: Action, name: &str) -> Result<Key, BadKey> {
        let key = Key::named(name).ok_or_else(|| BadKey::Unknown(excerpt(name)))?;
        if let Some(owner) = self.reserver(action, key) {
            return Err(BadKey::Reserved(key, owner));
        }
        let rivals = self.set.iter().filter(|(other, keys)| {
            **other != action && keys.contains(&key) && are_heard_together(**other, action)
        });
        match rivals.map(|(rival, _)| rival.name()).min() {
            Some(rival) => Err(BadKey::Taken(key, rival)),
            None => Ok(key),
        }
    }

    fn reserver(&self, action: Action, key: Key) -> Option<Owner> {
        match (self.frontend, key) {
            (Frontend::Terminal, Key::Ctrl('c')) => (action != Action::Quit).then_some(Owner::Quit),
            (Frontend::Terminal, Key::Ctrl(letter)) => (!letter.is_ascii_lowercase()
                || "hijmz".contains(letter))
            .then_some(Owner::Terminal),
            (Frontend::Terminal, _) => None,
            (_, Key::Char(' ') | Key::F(10)) => Some(Owner::Desktop),
            (_, Key::Char(_) | Key::Ctrl(_) | Key::F(_) | Key::Escape | Key::Delete) => None,
            (_, Key::Up | Key::Right | Key::Down | Key::Left) if action.direction().is_some() => {
                None
            }
            _ => Some(Owner::Desktop),
        }
    }
}

fn are_heard_together(one: Action, other: Action) -> bool {
    let scopes = |action| {
        let has_it = move |group: &&Group| {
            !group.is_fixed() && group.bindings.iter().any(|it| it.action == action)
        };
        GROUPS.iter().filter(has_it).flat_map(|group| group.scopes)
    };
    scopes(one).any(|scope| scopes(other).any(|it| it == scope))
}
