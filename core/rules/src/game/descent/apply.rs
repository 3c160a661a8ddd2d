//! What each of the labyrinth's events does. Each leaves the state as it was if it is refused.

use std::sync::Arc;

use super::DescentRefusal::{self, *};
use super::{Deeper, Descend, LatestRow, Steps, Underway};
use crate::game::{Refusal, State, TownCommand};
use crate::labyrinth::{Descent, Labyrinth, MOST_STEPS, Maze, Moves, Outfit, Phase, Prize, Side};
use crate::pack::{HardshipIx, Id, Term};
use crate::spell::{Origin, Tenths};
use crate::town::Deal;

const MOST_LIVES: u64 = 99;
const MOST_HEALTH: u64 = 1_000_000;
/// A second, so that the times of the rows show how a descent was played.
const MOST_IN_REAL_TIME: u64 = 20;
/// In percent.
const SLOWEST: u8 = 25;

impl State {
    /// The hero as the economy has made it.
    #[doc(hidden)]
    pub fn outfit(&self, labyrinth: &Labyrinth) -> Outfit {
        let (world, records) = (self.world(), self.world().records());
        let value = |term: Term, most| world.value(term).units().clamp(1, most);
        let heroes = labyrinth.creatures.iter_enumerated().filter(|(index, it)| {
            it.side == Side::Heroes && (usize::from(*index) == 0 || world.shows(&it.label))
        });
        let prizes = labyrinth
            .feats
            .iter()
            .filter(|it| records.feats.contains(&it.label.id))
            .filter_map(|it| it.earns);
        let belongings = world.belongings();
        // A reset can take wisdom away. The last spells then sleep until it is back.
        let spells = belongings
            .spellbook
            .iter()
            .scan(self.wisdom().0, |left, (place, it)| {
                *left = left.checked_sub(it.spell.wisdom.0)?;
                Some((*place, it.spell.clone()))
            });
        let luck = world
            .luck()
            .zip(self.pack().rest)
            .map_or(100, |(luck, rest)| (luck.bonus(rest) * 100.into()).units());
        Outfit {
            emptied: belongings.emptied,
            mana: Tenths::whole(value(labyrinth.mana, MOST_HEALTH)),
            spells: spells.collect(),
            luck,
            satchel: belongings.satchel.clone(),
            lives: value(labyrinth.lives, MOST_LIVES),
            health: value(labyrinth.health, MOST_HEALTH),
            speed: value(labyrinth.speed, 200),
            heroes: heroes.map(|(index, _)| index).collect(),
            abilities: prizes
                .filter_map(|it| {
                    if let Prize::Ability(ability) = it {
                        Some(ability)
                    } else {
                        None
                    }
                })
                .collect(),
        }
    }

    /// The descent that would begin after `skipped` others.
    #[doc(hidden)]
    pub fn next_descent(
        &self,
        skipped: u64,
        side: Side,
        maze: Option<Maze>,
    ) -> Result<Descent, Refusal> {
        let labyrinth = self.open_labyrinth()?;
        let number = self.world().records().next_number().saturating_add(skipped);
        Ok(Descent::begin(
            labyrinth,
            self.outfit(labyrinth),
            [self.seed().into(), number],
            side,
            maze,
        ))
    }

    pub(super) fn open_labyrinth(&self) -> Result<&Labyrinth, Refusal> {
        let labyrinth = self.pack().labyrinth.as_ref().ok_or(NoLabyrinth)?;
        self.labyrinth().map_or_else(
            || self.check_shown(&labyrinth.label).map(|()| labyrinth),
            Ok,
        )
    }

    pub(super) fn below(&self) -> Result<(&Labyrinth, &Descent), Refusal> {
        Ok((self.open_labyrinth()?, self.descent().ok_or(NotBelow)?))
    }

    pub(in crate::game) fn check_above(&self) -> Result<(), Refusal> {
        self.underway.as_ref().map_or(Ok(()), |_| Err(Below.into()))
    }

    pub(in crate::game) fn descend(&mut self, event: &Descend) -> Result<(), Refusal> {
        self.check_above()?;
        let maze = event
            .maze
            .as_ref()
            .map(|it| Maze::parse(it, ""))
            .transpose()
            .map_err(|_| BadMaze)?;
        let mut descent = self.next_descent(0, event.side, maze)?;
        (descent.next_scroll, self.talk) = (Origin::of(self.last_event().next()), None);
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: None,
        }));
        self.world.start_clocks();
        Ok(())
    }

    pub(in crate::game) fn take_steps(&mut self, steps: &Steps) -> Result<(), Refusal> {
        let (labyrinth, descent) = self.below()?;
        if steps.speed.is_some_and(|it| !(SLOWEST..100).contains(&it))
            || (!steps.turn && steps.count > MOST_IN_REAL_TIME)
        {
            return Err(BadSteps.into());
        }
        let mut descent = descent.clone();
        let luck_uses = descent.luck_uses();
        run(&mut descent, labyrinth, &steps.moves, steps.count)?;
        if descent.luck_uses() > luck_uses {
            self.world.use_luck();
        }
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: Some(LatestRow {
                steps: Steps {
                    count: 0,
                    ..steps.clone()
                },
                count: steps.count,
                time: self.time(),
            }),
        }));
        Ok(())
    }

    pub(in crate::game) fn rummage(&mut self, command: &TownCommand) -> Result<(), Refusal> {
        self.open_town()?;
        let (labyrinth, mut descent) = self
            .below()
            .map(|(labyrinth, it)| (labyrinth, it.clone()))?;
        descent.rummage(labyrinth, command)?;
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: None,
        }));
        Ok(())
    }

    pub(in crate::game) fn follow_resets(&mut self) {
        if let Some(underway) = self
            .underway
            .as_mut()
            .filter(|it| it.descent.outfit.emptied != self.world.belongings().emptied)
        {
            Arc::make_mut(underway)
                .descent
                .follow_resets(self.world.belongings().emptied);
        }
    }

    /// No window steers in a copy of a history.
    pub(in crate::game) fn forget_steering(&mut self) {
        if let Some(underway) = &mut self.underway {
            Arc::make_mut(underway).latest = None;
        }
    }

    pub(in crate::game) fn go_deeper(&mut self, event: &Deeper) -> Result<(), Refusal> {
        let (labyrinth, descent) = self.below()?;
        check_cleared(descent)?;
        let id_of = |it: HardshipIx| &labyrinth.hardships[it].label.id;
        let offered = |id: &Id| {
            descent
                .offered(labyrinth)
                .find(|it| id_of(*it) == id)
                .ok_or_else(|| {
                    Hardship(
                        id.clone(),
                        descent
                            .offered(labyrinth)
                            .map(|it| id_of(it).clone())
                            .collect(),
                    )
                })
        };
        let (hardship, mut descent) = (
            event.hardship.as_ref().map(offered).transpose()?,
            descent.clone(),
        );
        descent.go_deeper(labyrinth, hardship);
        self.underway = Some(Arc::new(Underway {
            descent,
            latest: None,
        }));
        Ok(())
    }

    pub(in crate::game) fn surface(&mut self) -> Result<(), Refusal> {
        let (labyrinth, descent) = self.below()?;
        let (haul, mut belongings) = (descent.haul(labyrinth), self.world().belongings().clone());
        belongings.take_back(&descent.outfit.satchel, &descent.satchel, &labyrinth.gear);
        if belongings != *self.world().belongings() {
            self.world.deal(belongings, &Deal::default());
        }
        self.world.bring_home(haul, None);
        self.underway = None;
        Ok(())
    }
}

pub(super) fn run(
    descent: &mut Descent,
    labyrinth: &Labyrinth,
    moves: &Moves,
    count: u64,
) -> Result<(), DescentRefusal> {
    if !(1..=MOST_STEPS).contains(&count) || !moves.fit_in(count) {
        return Err(BadSteps);
    }
    descent
        .run(labyrinth, moves, count)
        .then_some(())
        .ok_or_else(|| standstill(descent))
}

/// Why nothing can move.
pub(super) fn standstill(descent: &Descent) -> DescentRefusal {
    if descent.phase == Phase::Cleared {
        Cleared
    } else {
        Defeated
    }
}

pub(super) fn check_cleared(descent: &Descent) -> Result<(), DescentRefusal> {
    match descent.phase {
        Phase::Cleared => Ok(()),
        Phase::Defeated => Err(Defeated),
        Phase::Ready | Phase::Running => Err(NotCleared),
    }
}
