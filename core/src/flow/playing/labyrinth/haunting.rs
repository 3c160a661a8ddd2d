//! The ghost on the board: whose way it runs, and how far along that it is.

use athanor_rules::labyrinth::{Descent, Labyrinth, Side};
use athanor_rules::race::{Spot, Trace};

/// Whom the player has asked to run beside.
#[derive(Clone)]
pub(in crate::flow::playing) enum Companion {
    Mind(String),
    /// The position of one of the ghost's floors.
    Floor(usize),
}

#[derive(Default)]
pub(in crate::flow::playing) struct Haunting {
    /// Without one, the ghost appears wherever it once ran the same maze.
    pub(super) companion: Option<Companion>,
    /// With the step of the descent at which the floor began.
    trace: Option<(Trace, u64)>,
}

impl Haunting {
    pub(super) fn begin_floor(
        &mut self,
        descent: &Descent,
        labyrinth: &Labyrinth,
        traces: &[Trace],
    ) {
        let fits = |it: &&Trace| it.fits(&descent.maze);
        let trace = match &self.companion {
            _ if descent.side != Side::Heroes => None,
            Some(Companion::Mind(name)) => labyrinth
                .mind(name)
                .map(|it| Trace::of_mind(&it, labyrinth, descent)),
            Some(Companion::Floor(position)) => traces.get(*position).filter(fits).cloned(),
            None => traces
                .iter()
                .filter(fits)
                .min_by_key(|it| it.floor.abs_diff(descent.floor))
                .cloned(),
        };
        self.trace = trace.map(|it| (it, descent.step));
    }

    /// It is gone once its floor is over.
    pub(super) fn spot(&self, descent: &Descent) -> Option<Spot> {
        let (trace, start) = self.trace.as_ref()?;
        trace
            .spots
            .get(descent.step.checked_sub(*start)? as usize)
            .copied()
    }
}
