//! What is picked up, scored and hauled, and how a life and a floor end.

use super::{Descent, Incident, IncidentKind, Phase, Status};
use crate::labyrinth::{Deed, Haul, Labyrinth, Place, Prize, Side, Tile};
use crate::pack::FeatIx;

/// In steps.
const FRUIT_TIME: u64 = 200;
/// Catches on one elixir stop doubling after so many.
const MOST_DOUBLINGS: u64 = 7;

impl Descent {
    /// The haul so far, in motes.
    pub fn motes(&self) -> u64 {
        if self.has_own_maze() {
            0
        } else {
            self.tally.haul / 100
        }
    }

    /// What surfacing now would bring home. Anywhere but on a cleared floor, that counts as a defeat.
    pub fn haul(&self, labyrinth: &Labyrinth) -> Haul {
        let kept = if self.phase == Phase::Cleared {
            100
        } else {
            100 - labyrinth.loss
        };
        let motes = self.motes().saturating_mul(kept) / 100;
        if !self.counts_for_records() {
            return Haul {
                motes,
                ..Haul::default()
            };
        }
        let feats = self
            .tally
            .feats
            .iter()
            .map(|(it, _)| labyrinth.feats[*it].label.id.clone());
        Haul {
            motes,
            score: self.score,
            floors: self.tally.floors,
            feats: feats.collect(),
            practice: self.tally.practice.clone(),
            loot: Vec::new(),
        }
    }

    /// Those done so far, in order.
    pub fn feats(&self) -> impl Iterator<Item = FeatIx> {
        self.tally.feats.iter().map(|(it, _)| *it)
    }

    /// Only the hero's descents into the pack's own mazes can be compared.
    pub fn counts_for_records(&self) -> bool {
        self.side == Side::Heroes && !self.has_own_maze()
    }

    /// What the hardships make of the score and the haul, in percent.
    pub fn reward(&self, labyrinth: &Labyrinth) -> u64 {
        100 + self
            .hardships
            .iter()
            .map(|it| labyrinth.hardships[*it].reward)
            .sum::<u64>()
    }

    pub(super) fn pick_up(&mut self, labyrinth: &Labyrinth, hero: usize) {
        if hero == 0 && !self.piles.is_empty() {
            self.pick_up_piles(labyrinth);
        }
        let (place, scores) = (self.runners[hero].place(), labyrinth.scores);
        match self.maze.tile(place) {
            Tile::Mote => self.take_mote(labyrinth, place),
            Tile::Elixir => {
                self.maze.set(place, Tile::Floor);
                self.frighten(labyrinth);
                self.gain_for(
                    Side::Heroes,
                    labyrinth,
                    IncidentKind::Elixir,
                    place,
                    scores.elixir,
                );
            }
            _ if self
                .on_floor
                .fruit
                .take_if(|(it, _)| *it == place)
                .is_some() =>
            {
                self.tally.fruit += 1;
                self.gain_for(
                    Side::Heroes,
                    labyrinth,
                    IncidentKind::Fruit,
                    place,
                    scores.fruit * self.floor,
                );
            }
            _ => {}
        }
    }

    fn take_mote(&mut self, labyrinth: &Labyrinth, place: Place) {
        self.maze.set(place, Tile::Floor);
        let on_floor = &mut self.on_floor;
        on_floor.mote_taken_at = self.step;
        on_floor.motes_left = on_floor.motes_left.saturating_sub(1);
        if [1, 2]
            .map(|thirds| on_floor.all_motes * thirds / 3)
            .contains(&on_floor.motes_left)
        {
            let places: Vec<_> = self.maze.places_of(Tile::Fruit).collect();
            on_floor.fruit = self
                .dice
                .pick(&places)
                .map(|it| (it, self.step + FRUIT_TIME));
        }
        if self.side == Side::Heroes {
            self.add_to_haul(labyrinth, 1);
        }
        self.gain_for(
            Side::Heroes,
            labyrinth,
            IncidentKind::Mote,
            place,
            labyrinth.scores.mote,
        );
        if self.motes_left() == 0 {
            self.end_floor(labyrinth, Side::Heroes, place);
        }
    }

    fn frighten(&mut self, labyrinth: &Labyrinth) {
        (self.on_floor.fright_left, self.on_floor.catches) = (self.fright(labyrinth), 0);
        self.turn_monsters_back();
        for runner in self.runners.iter_mut().filter(|it| {
            it.side == Side::Monsters
                && it.status == Status::Running
                && !labyrinth.creatures[it.creature].guards
        }) {
            (runner.status, runner.fighter.casting) = (Status::Frightened, None);
        }
    }

    pub(super) fn score_catch(&mut self, labyrinth: &Labyrinth, place: Place) {
        let points = labyrinth.scores.catch << self.on_floor.catches.min(MOST_DOUBLINGS);
        self.on_floor.catches += 1;
        self.gain_for(Side::Heroes, labyrinth, IncidentKind::Catch, place, points);
    }

    pub(super) fn lose_life(&mut self, labyrinth: &Labyrinth, place: Place) {
        self.lives = self.lives.saturating_sub(1);
        // The sooner the monsters catch the hero, the more they score.
        self.gain_for(
            Side::Monsters,
            labyrinth,
            IncidentKind::LifeLost,
            place,
            labyrinth.scores.mote * self.motes_left().min(1 << 12),
        );
        match self.lives {
            0 => self.end_floor(labyrinth, Side::Monsters, place),
            _ => self.line_up(labyrinth),
        }
    }

    fn end_floor(&mut self, labyrinth: &Labyrinth, winner: Side, place: Place) {
        if winner != self.side {
            return self.phase = Phase::Defeated;
        }
        self.phase = Phase::Cleared;
        self.tally.floors += 1;
        self.tally.flawless += u64::from(!self.on_floor.was_touched);
        // The monsters keep what the hero has left.
        self.add_to_haul(labyrinth, self.motes_left());
        self.gain(
            labyrinth,
            IncidentKind::Cleared,
            place,
            labyrinth.scores.floor * self.floor,
        );
    }

    fn add_to_haul(&mut self, labyrinth: &Labyrinth, motes: u64) {
        let worth = labyrinth.floor(self.floor).worth * self.reward(labyrinth);
        self.tally.haul = self.tally.haul.saturating_add(motes.saturating_mul(worth));
    }

    /// The points count only if the player is on that side.
    pub(super) fn gain_for(
        &mut self,
        side: Side,
        labyrinth: &Labyrinth,
        kind: IncidentKind,
        place: Place,
        points: u64,
    ) {
        self.gain(
            labyrinth,
            kind,
            place,
            if side == self.side { points } else { 0 },
        );
    }

    pub(super) fn gain(
        &mut self,
        labyrinth: &Labyrinth,
        kind: IncidentKind,
        place: Place,
        points: u64,
    ) {
        let points = points.saturating_mul(self.reward(labyrinth)) / 100;
        self.score = self.score.saturating_add(points);
        self.incidents.push(Incident {
            step: self.step,
            kind,
            place,
            points,
        });
        if self.counts_for_records() {
            self.check_feats(labyrinth, place);
        }
    }

    /// A feat is done once in a descent, but one of catches once on each floor.
    fn check_feats(&mut self, labyrinth: &Labyrinth, place: Place) {
        for (index, feat) in labyrinth.feats.iter_enumerated() {
            let count = match feat.deed {
                Deed::Catches => self.on_floor.catches,
                Deed::Floors => self.tally.floors,
                Deed::Flawless => self.tally.flawless,
                Deed::Fruit => self.tally.fruit,
                Deed::Score => self.score,
                Deed::Hardships => {
                    self.hardships.len() as u64 * u64::from(self.phase == Phase::Cleared)
                }
            };
            let is_done = || {
                self.tally.feats.iter().any(|(it, floor)| {
                    *it == index && (feat.deed != Deed::Catches || *floor == self.floor)
                })
            };
            if count < feat.count || is_done() {
                continue;
            }
            self.tally.feats.push((index, self.floor));
            match feat.earns {
                Some(Prize::Life) => self.lives += 1,
                // It was earned in an earlier descent, and is no news.
                Some(Prize::Ability(it)) if self.outfit.abilities.contains(&it) => continue,
                Some(Prize::Ability(it)) => self.outfit.abilities.push(it),
                Some(Prize::Elixir) | None => {}
            }
            self.note(IncidentKind::Feat(index), place);
        }
    }
}
