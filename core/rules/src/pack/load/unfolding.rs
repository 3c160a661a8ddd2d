//! The sections `stage` and `discovery`, and the keys `tree` and `keep-open`.

use super::ids::{Declared, Names};
use super::scene;
use super::sections::Sections;
use crate::document::{Section, Value};
use crate::pack::{Discovery, Icon, LayerIx, Pack, Stage};

const MOST_STAGES: usize = 20;

impl<'a> Sections<'a> {
    pub(super) fn stages(&self, root: &mut Section<'a>, pack: &Pack) -> Vec<Stage> {
        let stages = Declared::<usize>::take(root, "stage", MOST_STAGES).read(|id, table| Stage {
            label: self.gated(id, table, LayerIx::NEVER_RESET),
            tab: table.get("tab", |it| self.tabs.names.named_by(it)),
            music: table.get("music", Value::text).map(Icon::new),
            own_scene: table
                .take("scene")
                .map(|it| scene::setting(it.table(), &pack.items))
                .unwrap_or_default(),
            whole_scene: Default::default(),
        });
        stages.into()
    }

    /// What needs every label and every gate of the pack.
    pub(super) fn unfold(&self, root: &mut Section<'a>, pack: &mut Pack) {
        let are_trees = self
            .tabs
            .read(|_, table| table.get("tree", Value::flag) == Some(true));
        pack.trees = are_trees.keys().filter(|it| are_trees[*it]).collect();
        pack.discoveries = discoveries(root, pack);
        if root.get("keep-open", Value::flag) == Some(true) {
            pack.gates
                .iter_mut()
                .for_each(|it| it.layer = LayerIx::NEVER_RESET);
        }
    }
}

fn discoveries(root: &mut Section<'_>, pack: &Pack) -> Vec<Discovery> {
    let hidden: Vec<_> = pack.labels().filter(|(_, it)| it.gate.is_some()).collect();
    let sections: Vec<_> = hidden
        .iter()
        .map(|(kind, it)| {
            if it.id.as_str() == *kind {
                (*kind).to_owned()
            } else {
                format!("{kind}.{}", it.id)
            }
        })
        .collect();
    let names = Names::<usize>::new(
        "hidden thing",
        sections.iter().map(String::as_str),
        "name a section that has a `requires`, as in factory.ID",
    );
    let discovery = |entry: &Value<'_>| {
        let mut table = entry.table();
        let (of, hint) = (
            table.get("of", |it| names.named_by(it)),
            table.get("hint", Value::text),
        );
        Some(Discovery {
            of: hidden[of?].1.clone(),
            hint: hint?,
        })
    };
    root.entries("discovery")
        .iter()
        .filter_map(discovery)
        .collect()
}
