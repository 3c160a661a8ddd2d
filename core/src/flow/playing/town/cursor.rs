//! The selection in town. Each area remembers its own, and an arrow at an edge leads to the next area.

use athanor_rules::game::State;

use crate::input::{Action, Frontend};
use crate::view::{Area, Spot, TownContent};

pub(super) struct Cursor {
    area: Area,
    positions: [usize; 4],
}

impl Cursor {
    /// With nothing to look through, the townsfolk come first.
    pub(super) fn start(state: &State) -> Self {
        Self {
            area: if state.satchel().stacks().next().is_some() {
                Area::Satchel
            } else {
                Area::Folk
            },
            positions: [0; 4],
        }
    }

    pub(super) fn spot(&self, state: &State) -> Spot {
        self.area
            .at(self.positions[self.area as usize])
            .settled(state)
    }

    pub(super) fn select(&mut self, spot: Spot) {
        (self.area, self.positions[spot.area as usize]) = (spot.area, spot.position);
    }

    pub(super) fn step(&mut self, action: Action, state: &State, frontend: Frontend) {
        let Spot { area, position } = self.spot(state);
        let cells = TownContent::all(area, state).len();
        let columns = area.columns(cells, frontend).max(1);
        let (within, is_forward) = match action {
            Action::Up => (position.checked_sub(columns), false),
            Action::Down => (Some(position + columns), true),
            Action::Left => ((position % columns > 0).then(|| position - 1), false),
            Action::Right => (
                (position % columns + 1 < columns).then_some(position + 1),
                true,
            ),
            Action::PreviousTab | Action::NextTab => (None, action == Action::NextTab),
            _ => return,
        };
        let areas: Vec<_> = Area::shown(state).collect();
        let at = areas.iter().position(|it| *it == area).unwrap_or(0);
        let next = match action {
            // A terminal shows one area at a time, side by side like tabs.
            Action::Up | Action::Down if frontend == Frontend::Terminal => None,
            Action::PreviousTab | Action::NextTab => Some(
                (at + if is_forward {
                    1
                } else {
                    areas.len().max(1) - 1
                }) % areas.len().max(1),
            ),
            _ => at.checked_add_signed(if is_forward { 1 } else { -1 }),
        };
        match within.filter(|it| *it < cells) {
            Some(position) => self.select(area.at(position)),
            None => self.area = next.and_then(|it| areas.get(it).copied()).unwrap_or(area),
        }
    }
}
