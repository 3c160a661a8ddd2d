//! The town as lines of text, for those who type their commands.

use athanor_rules::game::State;
use athanor_rules::say;
use athanor_rules::words::Words;

use super::{Area, AreaView, Card, Cell, Content};
use crate::input::Frontend;
use crate::view::GameView;

impl Cell {
    /// All that it shows, for a screen reader.
    pub fn in_words(&self, words: Words) -> String {
        let name = if self.name.is_empty() {
            words.text("town-empty")
        } else {
            &self.name
        };
        let counted = if self.count.is_empty() {
            name.to_owned()
        } else {
            format!("{name} ×{}", self.count)
        };
        [counted, self.note.clone()]
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl Card {
    /// Without its name.
    pub fn in_words(&self, words: Words) -> Vec<String> {
        let rows = self.rows.iter().map(|it| match &it.change {
            Some((change, true)) => say!(
                words,
                "card-row-better",
                name = it.name,
                value = it.value,
                change
            ),
            Some((change, false)) => say!(
                words,
                "card-row-worse",
                name = it.name,
                value = it.value,
                change
            ),
            None => format!("{} {}.", it.name, it.value),
        });
        let all = [self.kind.clone()]
            .into_iter()
            .chain(self.versus.clone())
            .chain(rows)
            .chain(self.lines.clone())
            .chain(self.obstacles.clone());
        all.filter(|it| !it.is_empty()).collect()
    }
}

#[doc(hidden)]
impl GameView {
    fn town_state(&self) -> Option<&State> {
        self.state.as_deref().filter(|it| it.town().is_some())
    }

    /// One area, or every area. Empty slots are left out.
    pub fn town_in_words(&self, only: Option<Area>) -> Vec<String> {
        let (Some(state), words) = (self.town_state(), self.words()) else {
            return Vec::new();
        };
        let lines = |area| {
            let view = AreaView::new(area, state, Frontend::Plain, words);
            let verb = match area {
                Area::Folk => "talk ",
                Area::Shop => "shop buy ",
                Area::Spellbook | Area::Satchel => "",
            };
            let cells = view
                .cells
                .iter()
                .filter(|it| !it.name.is_empty())
                .map(|it| format!("  {verb}{}: {}", it.id, it.in_words(words)));
            let heading = if view.note.is_empty() {
                view.title.clone()
            } else {
                format!("{}: {}", view.title, view.note)
            };
            [heading]
                .into_iter()
                .chain(cells)
                .chain(view.lines.iter().map(|it| format!("  {it}")))
                .collect::<Vec<_>>()
        };
        Area::shown(state)
            .filter(|it| only.is_none_or(|only| only == *it))
            .flat_map(lines)
            .collect()
    }

    /// The card of whatever has that id in one of those areas.
    pub fn card_in_words(&self, areas: &[Area], id: &str) -> Option<Vec<String>> {
        let (state, words) = (self.town_state()?, self.words());
        let cells = |area: &Area| {
            Content::all(*area, state)
                .into_iter()
                .enumerate()
                .map(|(position, it)| (area.at(position), it))
                .collect::<Vec<_>>()
        };
        let (spot, content) = areas
            .iter()
            .flat_map(cells)
            .find(|(spot, it)| it.cell(spot.position, state, words).id == id)?;
        let card = Card::new(&content, spot, state, words);
        Some(
            Some(card.cell.name.clone())
                .filter(|it| !it.is_empty())
                .into_iter()
                .chain(card.in_words(words))
                .collect(),
        )
    }
}
