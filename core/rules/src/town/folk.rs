//! Townsfolk, and the scripts of their talk.

use std::collections::BTreeSet;

use crate::pack::{Condition, FlagIx, Id, Label, LayerIx, Term, Terms};
use crate::spell::Recipe;

#[derive(Clone, Debug)]
pub struct Folk {
    pub label: Label,
    /// There is at least one. A talk opens with the first, unless another's `opens_when` holds.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub id: Id,
    pub say: String,
    pub(crate) opens_when: Option<Condition>,
    /// Without any, the talk ends here.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub say: String,
    pub(crate) when: Option<Condition>,
    /// It is taken even if the chance fails.
    pub take: Parcel,
    /// In percent.
    pub chance: Option<u64>,
    pub give: Parcel,
    pub(crate) set: Vec<(FlagIx, Term)>,
    pub opens_shop: bool,
    /// The next line's position, and the one after a failed chance. Without one, the talk ends.
    pub(crate) go_to: Option<usize>,
    pub(crate) or_else: Option<usize>,
}

/// What changes hands.
#[derive(Clone, Debug, Default)]
pub struct Parcel {
    pub resources: Terms,
    pub items: Vec<(Id, u64)>,
    /// With its level.
    pub scroll: Option<(Recipe, Term)>,
}

/// A number that answers set and formulas read.
#[derive(Clone, Debug)]
pub struct Flag {
    pub id: Id,
    /// What the town lists for the player to do while the flag is 1.
    pub errand: Option<String>,
    pub(crate) layer: LayerIx,
}

impl Parcel {
    fn is_empty(&self) -> bool {
        self.resources.is_empty() && self.items.is_empty() && self.scroll.is_none()
    }
}

impl Answer {
    /// Whether it does more than lead on, and so is a command that undo takes back.
    pub(crate) fn changes_anything(&self) -> bool {
        !(self.take.is_empty()
            && self.give.is_empty()
            && self.set.is_empty()
            && self.chance.is_none())
    }

    /// `None` stands for the end of the talk.
    fn next_lines(&self) -> impl Iterator<Item = Option<usize>> {
        [self.go_to]
            .into_iter()
            .chain(self.chance.map(|_| self.or_else))
    }
}

impl Folk {
    fn next_lines(&self, line: usize) -> impl Iterator<Item = Option<usize>> {
        let answers = &self.lines[line].answers;
        answers
            .iter()
            .flat_map(Answer::next_lines)
            .chain(answers.is_empty().then_some(None))
    }

    /// The lines that can follow these, with themselves.
    fn reached_from(
        &self,
        lines: impl IntoIterator<Item = Option<usize>>,
    ) -> BTreeSet<Option<usize>> {
        let (mut waiting, mut reached) = (Vec::from_iter(lines), BTreeSet::new());
        while let Some(line) = waiting.pop() {
            if reached.insert(line) {
                waiting.extend(line.into_iter().flat_map(|it| self.next_lines(it)));
            }
        }
        reached
    }

    /// Those that no talk comes to, even if every condition can hold.
    pub(crate) fn unreachable_lines(&self) -> impl Iterator<Item = &Line> {
        let openings =
            (0..self.lines.len()).filter(|it| *it == 0 || self.lines[*it].opens_when.is_some());
        let reached = self.reached_from(openings.map(Some));
        (0..)
            .zip(&self.lines)
            .filter(move |(at, _)| !reached.contains(&Some(*at)))
            .map(|(_, it)| it)
    }

    /// Those from which no answers lead to an end.
    pub(crate) fn endless_lines(&self) -> impl Iterator<Item = &Line> {
        (0..)
            .zip(&self.lines)
            .filter(|(at, _)| !self.reached_from([Some(*at)]).contains(&None))
            .map(|(_, it)| it)
    }
}
