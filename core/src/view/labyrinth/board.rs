//! The board as it is on the screen: turned, and without what the dark hides.

use std::sync::Arc;
use std::time::Duration;

use athanor_rules::labyrinth::{
    Descent, Direction, Labyrinth, Place, Runner, STEP, Side, Status, TILE, Tile,
};
use athanor_rules::pack::{Art, Color, Pack};
use athanor_rules::race::Spot;
use athanor_rules::spell::Brick;
use athanor_rules::words::Words;

use super::combat::color_of;
use super::{Loot, Streak, Turns};

/// For the last so many steps of their fright, monsters flicker.
const RECOVERY: u64 = 40;
const PLAIN_WALLS: Color = Color(0x7d, 0x8f, 0xe0);

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub width: u8,
    pub height: u8,
    /// Row by row, each with whether the player can see what is on it.
    pub tiles: Vec<(Tile, bool)>,
    pub color: Color,
    /// The steered one last, so that it is drawn on top.
    pub figures: Vec<Figure>,
    pub fruit: Option<(Place, Option<Art>)>,
    /// The way down, once it is open.
    pub stairs: Option<Place>,
    /// Where a click has sent the player.
    pub route: Vec<Place>,
    pub bursts: Vec<Burst>,
    pub streaks: Vec<Streak>,
    /// The tiles on which a spell lingers, each with whether it hurts the player.
    pub zones: Vec<(Place, Color, bool)>,
    pub loot: Vec<Loot>,
    /// How many tiles far the light reaches, if it is dark.
    pub light: Option<f64>,
    pub is_slowed: bool,
    pub step: u64,
    /// The time from one step to the next.
    pub pace: Duration,
    pack: Arc<Pack>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The same from step to step.
    pub number: usize,
    pub place: Place,
    /// In tiles. The middle of the top left one is 0, 0.
    pub position: (f64, f64),
    pub facing: Direction,
    /// A turn that is waiting for its corner.
    pub wish: Option<Direction>,
    pub look: Look,
    pub is_hero: bool,
    pub is_steered: bool,
    pub is_moving: bool,
    pub symbol: char,
    pub color: Color,
    pub frames: Vec<Art>,
    /// The shares that are left, once it has lost any. Mana is shown only where it matters.
    pub health: Option<f64>,
    pub mana: Option<f64>,
    /// How far it has come with a spell, and that spell's colour.
    pub casting: Option<(f64, Color)>,
    /// Each with its badge.
    pub statuses: Vec<(Brick, Option<Art>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Asleep,
    Frightened,
    /// The other half of the flicker with which a fright or a shield ends.
    Flicker,
    Caught,
    Leaping,
    Lost,
    /// A ghost, which nothing touches.
    Ghost,
}

/// Something that has just happened on a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub place: Place,
    /// In steps.
    pub age: u64,
    pub is_large: bool,
    pub color: Color,
    /// Points, or nothing.
    pub text: String,
}

impl Board {
    /// With `losing`, the hero is that far into losing a life.
    pub(super) fn new(
        pack: &Arc<Pack>,
        labyrinth: &Labyrinth,
        descent: &Descent,
        losing: Option<f64>,
        turns: Turns,
        words: Words,
    ) -> Self {
        let (maze, me) = (&descent.maze, &descent.runners[descent.steered]);
        let ((width, height), shown) = (turns.size(maze), |place| turns.place(maze, place));
        let is_seen = |place| descent.can_see(labyrinth, place);
        let mut tiles = vec![(Tile::Wall, false); usize::from(width) * usize::from(height)];
        for (place, tile) in maze.tiles() {
            tiles[usize::from(shown(place).y) * usize::from(width) + usize::from(shown(place).x)] =
                (tile, is_seen(place));
        }
        let bursts = descent
            .incidents
            .iter()
            .filter(|it| losing.is_none() && is_seen(it.place))
            .filter_map(|it| Burst::of(it, shown(it.place), descent.step, words));
        let mut board = Self {
            width,
            height,
            tiles,
            color: labyrinth.floor(descent.floor).color.unwrap_or(PLAIN_WALLS),
            figures: Vec::new(),
            fruit: None,
            stairs: maze
                .places_of(Tile::Lair)
                .next()
                .filter(|_| descent.phase == athanor_rules::labyrinth::Phase::Cleared)
                .map(shown),
            route: me
                .destination()
                .and_then(|it| maze.route(me.place(), it))
                .into_iter()
                .flatten()
                .map(shown)
                .collect(),
            bursts: bursts.collect(),
            streaks: Vec::new(),
            zones: Vec::new(),
            loot: Vec::new(),
            light: descent
                .sight(labyrinth)
                .filter(|_| descent.fright_left() == 0)
                .map(|it| it as f64 + 0.5),
            is_slowed: descent.is_slowed(),
            step: descent.step,
            pace: STEP.into(),
            pack: pack.clone(),
        };
        board.add_combat(descent, labyrinth, |it| is_seen(it).then(|| shown(it)));
        let fruits = board.frames("fruit");
        board.fruit = descent.fruit().map(|it| {
            (
                shown(it),
                fruits
                    .get((descent.floor as usize).saturating_sub(1) % fruits.len().max(1))
                    .copied(),
            )
        });
        let is_shown = |it: &Runner| {
            it.side == descent.side
                || (is_seen(it.place()) && board.stairs.is_none() && it.status != Status::Gone)
        };
        let runners = descent
            .runners
            .iter()
            .enumerate()
            .filter(|(_, it)| is_shown(it));
        let mut figures: Vec<_> = runners
            .map(|(number, _)| {
                board.figure(
                    labyrinth,
                    descent,
                    number,
                    losing.filter(|_| number == 0),
                    turns,
                )
            })
            .collect();
        figures.sort_by_key(|it| (it.look != Look::Asleep, it.is_steered));
        Self { figures, ..board }
    }

    fn figure(
        &self,
        labyrinth: &Labyrinth,
        descent: &Descent,
        number: usize,
        losing: Option<f64>,
        turns: Turns,
    ) -> Figure {
        let (runner, maze) = (&descent.runners[number], &descent.maze);
        let (creature, flickers) = (
            &labyrinth.creatures[runner.creature],
            descent.step / 4 % 2 == 1,
        );
        let look = match runner.status {
            _ if losing.is_some() => Look::Lost,
            _ if runner.is_leaping() => Look::Leaping,
            Status::Asleep(_) => Look::Asleep,
            Status::Frightened if flickers && descent.fright_left() < RECOVERY => Look::Flicker,
            Status::Shielded(_) if flickers => Look::Flicker,
            Status::Frightened => Look::Frightened,
            Status::Caught | Status::Gone => Look::Caught,
            Status::Running | Status::Shielded(_) => Look::Plain,
        };
        let more = self
            .pack
            .scene()
            .frames
            .get(&creature.label.id)
            .into_iter()
            .flatten()
            .map(|it| it.art);
        let frames = match (look, creature.label.art()) {
            (Look::Lost, _) => {
                let frames = self.frames("lost");
                let at = (losing.unwrap_or(0.0) * 1.3 * frames.len() as f64) as usize;
                frames
                    .get(at)
                    .or(frames.last())
                    .copied()
                    .into_iter()
                    .collect()
            }
            (Look::Frightened, _) => self.frames("frightened"),
            (Look::Caught, _) => self.frames("caught"),
            (_, None) if runner.side == Side::Heroes => self.frames("hero"),
            (_, icon) => icon.into_iter().chain(more).collect(),
        };
        let (x, y) = runner.position();
        let (is_steered, fighter) = (number == descent.steered, &runner.fighter);
        let share = |part: u64, whole: u64| {
            (part < whole && losing.is_none()).then(|| part as f64 / whole as f64)
        };
        let casting = fighter.casting.and_then(|it| {
            Some((
                share(
                    descent.step.saturating_sub(it.since),
                    it.until.saturating_sub(it.since),
                )?,
                color_of(&fighter.spell(it.place)?.element, labyrinth),
            ))
        });
        Figure {
            number,
            look,
            frames,
            is_steered,
            place: turns.place(maze, runner.place()),
            position: turns.point(
                maze,
                (
                    f64::from(x) / f64::from(TILE),
                    f64::from(y) / f64::from(TILE),
                ),
            ),
            facing: turns.direction(runner.facing),
            wish: runner
                .wish()
                .filter(|it| is_steered && *it != runner.facing)
                .map(|it| turns.direction(it)),
            is_hero: runner.side == Side::Heroes,
            is_moving: !runner.is_standing(),
            health: share(runner.health, fighter.full_health),
            mana: share(fighter.mana.0, fighter.full_mana.0),
            casting,
            statuses: fighter
                .afflictions
                .iter()
                .map(|it| (it.brick, self.frames(it.brick.name()).first().copied()))
                .collect(),
            symbol: creature.symbol,
            color: creature
                .label
                .color
                .unwrap_or(if runner.side == Side::Heroes {
                    Color(0xf2, 0xc1, 0x4e)
                } else {
                    Color(0xff, 0x5a, 0x3c)
                }),
        }
    }

    /// Puts a ghost under the other figures, in the hero's likeness.
    pub(crate) fn add_ghost(
        &mut self,
        labyrinth: &Labyrinth,
        descent: &Descent,
        spot: Spot,
        turns: Turns,
    ) {
        let (maze, (x, y)) = (&descent.maze, spot.position);
        let ghost = Figure {
            number: descent.runners.len(),
            place: turns.place(maze, spot.place),
            position: turns.point(
                maze,
                (
                    f64::from(x) / f64::from(TILE),
                    f64::from(y) / f64::from(TILE),
                ),
            ),
            facing: turns.direction(spot.facing),
            wish: None,
            look: Look::Ghost,
            is_steered: false,
            is_moving: true,
            health: None,
            mana: None,
            casting: None,
            statuses: Vec::new(),
            ..self.figure(labyrinth, descent, 0, None, turns)
        };
        self.figures.insert(0, ghost);
    }

    /// The pictures under a key of the pack's `scene.labyrinth`.
    pub fn frames(&self, key: &str) -> Vec<Art> {
        self.pack
            .scene()
            .labyrinth
            .get(key)
            .into_iter()
            .flatten()
            .map(|it| it.art)
            .collect()
    }

    /// With their places.
    pub fn tiles(&self) -> impl Iterator<Item = (Place, Tile, bool)> {
        let rows = (0..).zip(self.tiles.chunks(self.width.into()));
        rows.flat_map(|(y, row)| {
            (0..)
                .zip(row)
                .map(move |(x, (tile, is_seen))| (Place { x, y }, *tile, *is_seen))
        })
    }

    /// The maze as text, with the figures on it.
    pub(super) fn rows(&self) -> Vec<String> {
        let symbol = |(place, tile, is_seen): (Place, Tile, bool)| match (
            self.figures.iter().rfind(|it| it.place == place),
            tile,
        ) {
            (Some(figure), _) if figure.look == Look::Frightened => {
                figure.symbol.to_ascii_lowercase()
            }
            (Some(figure), _) => figure.symbol,
            _ if self.fruit.is_some_and(|(it, _)| it == place) => '%',
            _ if self.loot.iter().any(|it| it.place == place) => '$',
            _ if !is_seen && tile != Tile::Wall => '?',
            (_, Tile::Start | Tile::Fruit) => ' ',
            _ => tile.symbol(),
        };
        self.tiles()
            .map(symbol)
            .collect::<Vec<_>>()
            .chunks(self.width.into())
            .map(String::from_iter)
            .collect()
    }
}
