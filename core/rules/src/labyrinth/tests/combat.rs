//! What each brick and status does. Damage does not vary here, and monsters barely move.

use crate::fixtures::deep_pack;
use crate::game::State;
use crate::labyrinth::{Descent, Hindrance, IncidentKind, Labyrinth, Order, Place, Side, Status};
use crate::pack::Id;
use crate::spell::{Brick, Tenths};

/// The hero is at 1,1. The monsters are at 4,1, at 6,1, and around the corner at 7,2.
const MAZE: &str = "
############
#@  M M   .#
####### ####
#######M####
############";

pub(super) const SPELLS: &str = "
resource.gold = {}
element = { fire = {}, water = {} }
[spells]
names = [['A', 'A', 'A'], ['A', 'A', 'A'], ['A', 'A', 'A']]
damage = 20
cast = '100ms'
spread = '0%'
miss = '0%'
critical = '0%'
recovery = '0%'
";

struct Fight {
    labyrinth: Labyrinth,
    descent: Descent,
}

impl Fight {
    fn new(bricks: &[Brick]) -> Self {
        Self::with(bricks, "", &[])
    }

    /// `monster` adds keys to the monsters' section, and `edits` change the rest.
    fn with(bricks: &[Brick], monster: &str, edits: &[(&str, &str)]) -> Self {
        let rules = Brick::NAMES
            .map(|it| format!("{it} = {{ share = '0%', lasts = '2s' }}\n"))
            .concat();
        let text = format!(
            "{SPELLS}[brick]\n{rules}[labyrinth]\nhealth = 100\ntouch = 100\n[hero.ada]\nmind = 'greedy'
[monster.slug]\nmind = 'still'\nspeed = 10\nhealth = 100\n{monster}
[mind.still]\nstate.main = [{{ do = 'cast' }}, {{ do = 'pursue' }}]
[[floor]]\nspeed = 10\nscatter = '0s'\nwake = '0s'\nmonsters = ['slug', 'slug', 'slug']\nmaze = \'\'\'{MAZE}\'\'\'"
        );
        let state = State::new(
            deep_pack(
                &edits
                    .iter()
                    .fold(text, |text, (from, to)| text.replace(from, to)),
            ),
            0,
        );
        let labyrinth = state.labyrinth().unwrap().clone();
        let mut outfit = state.outfit(&labyrinth);
        outfit.spells = [(
            1,
            labyrinth
                .gear
                .magic
                .as_ref()
                .unwrap()
                .plain(&Id::new("fire").unwrap(), 1, bricks),
        )]
        .into();
        let mut fight = Self {
            descent: Descent::begin(&labyrinth, outfit, [0, 0], Side::Heroes, None),
            labyrinth,
        };
        fight.wait(1);
        fight
    }

    fn wait(&mut self, steps: u64) -> &mut Self {
        (0..steps).for_each(|_| self.descent.step(&self.labyrinth));
        self
    }

    fn cast(&mut self) -> &mut Self {
        assert!(self.descent.obey(&self.labyrinth, Order::Cast(1)));
        self.wait(2)
    }

    /// The hero's first.
    fn health(&self) -> Vec<u64> {
        self.descent.runners.iter().map(|it| it.health).collect()
    }

    fn mana(&self, runner: usize) -> u64 {
        self.descent.runners[runner].fighter.mana.0 / 10
    }

    fn speed(&self, runner: usize) -> u16 {
        self.descent
            .speed(&self.labyrinth, &self.descent.runners[runner])
    }
}

const CASTER: &str = "spells = { element = 'water', cast = '1s' }";

#[test]
fn a_spell_costs_mana_at_once_and_hits_the_nearest_foe_after_its_casting_time() {
    let mut fight = Fight::new(&[]);
    assert!(fight.descent.obey(&fight.labyrinth, Order::Cast(1)));
    assert_eq!(
        (
            fight.mana(0),
            fight.descent.target(0, 1),
            fight.wait(1).health()
        ),
        (80, Err(Hindrance::Busy), vec![100; 4])
    );
    assert_eq!(fight.wait(1).health(), [100, 80, 100, 100]);
}

#[test]
fn it_needs_mana_and_a_foe_within_its_range_along_the_corridors() {
    let short = Fight::with(&[], "", &[("damage = 20", "range = 2.9")]);
    assert_eq!(
        (short.descent.target(0, 1), short.descent.target(0, 2)),
        (Err(Hindrance::NoTarget), Err(Hindrance::NoSpell))
    );
    let mut dear = Fight::with(
        &[],
        "",
        &[
            ("damage = 20", "mana = 60"),
            ("recovery = '0%'", "recovery = '10%'"),
        ],
    );
    assert_eq!(dear.cast().descent.target(0, 1), Err(Hindrance::NoMana));
    assert_eq!(dear.wait(40).descent.target(0, 1), Ok(1));
}

#[test]
fn resistance_lessens_damage_and_weakness_adds_to_it() {
    let left = |monster| Fight::with(&[], monster, &[]).cast().health()[1];
    assert_eq!(
        [
            "resists.fire = '75%'",
            "resists.fire = '100%'",
            "resists.water = '75%'",
            "weak-to.fire = '50%'"
        ]
        .map(left),
        [95, 100, 80, 70]
    );
}

#[test]
fn damage_varies_and_a_cast_can_miss_or_be_critical() {
    let edits = [
        ("spread = '0%'", "spread = '20%'"),
        ("miss = '0%'", "miss = '20%'"),
        ("critical = '0%'", "critical = '20%'"),
        ("touch = 100", "mana = 9999"),
        ("health = 100", "health = 9999"),
    ];
    let (mut fight, mut damages) = (Fight::with(&[], "", &edits), Vec::new());
    for _ in 0..200 {
        let before = fight.health()[1];
        damages.push(before - fight.cast().health()[1]);
    }
    let count = |range: std::ops::RangeInclusive<u64>| {
        damages.iter().filter(|it| range.contains(it)).count()
    };
    assert_eq!(count(0..=0) + count(16..=24) + count(32..=48), 200);
    assert!(
        (25..=55).contains(&count(0..=0))
            && (18..=48).contains(&count(32..=48))
            && count(16..=18) > 0
            && count(23..=24) > 0
    );
}

#[test]
fn a_beaten_monster_goes_home_and_comes_back_but_a_guard_stays_away() {
    for (monster, status) in [("", Status::Running), ("guards = true", Status::Gone)] {
        let mut fight = Fight::with(&[], monster, &[("damage = 20", "damage = 100")]);
        assert_eq!(
            (
                fight.cast().descent.score,
                fight.descent.runners[1].is_in_play()
            ),
            (100, false)
        );
        assert_eq!(fight.wait(210).descent.runners[1].status, status);
    }
}

#[test]
fn no_elixir_frightens_a_guard() {
    for (monster, status) in [("", Status::Frightened), ("guards = true", Status::Running)] {
        let mut fight = Fight::with(&[], monster, &[("#@  M", "#@o M")]);
        fight
            .descent
            .obey(&fight.labyrinth, Order::GoTo(Place { x: 2, y: 1 }));
        assert_eq!(fight.wait(3).descent.runners[1].status, status);
    }
}

#[test]
fn a_monster_casts_by_its_mind_at_the_floors_level_and_can_take_a_life() {
    let mut fight = Fight::with(
        &[],
        CASTER,
        &[("['slug', 'slug', 'slug']", "['slug']\nlevel = 11")],
    );
    assert_eq!(
        (fight.wait(21).health(), fight.descent.lives),
        (vec![50, 250], 3)
    );
    fight.descent.runners[1].fighter.mana = Tenths(1000);
    assert!((0..400).any(|_| fight.wait(1).descent.lives == 2));
}

#[test]
fn splash_hits_around_the_target() {
    assert_eq!(
        Fight::new(&[Brick::Splash]).cast().health(),
        [100, 80, 90, 100]
    );
}

#[test]
fn ground_hits_around_the_tile_where_the_target_stood_and_never_misses_it() {
    assert_eq!(
        Fight::with(&[Brick::Ground], "", &[("miss = '0%'", "miss = '100%'")])
            .cast()
            .health(),
        [100, 80, 90, 100]
    );

    let mut fight = Fight::with(
        &[Brick::Ground],
        "",
        &[("ground = {", "ground = { reach = 0,")],
    );
    fight.descent.obey(&fight.labyrinth, Order::Cast(1));
    (fight.descent.runners[1].from, fight.descent.runners[1].to) =
        (Place { x: 3, y: 1 }, Place { x: 2, y: 1 });
    assert_eq!(fight.wait(2).health(), [100; 4]);
}

#[test]
fn line_hits_all_in_its_way_and_turns_no_corner_behind_the_target() {
    assert_eq!(
        Fight::with(&[Brick::Line], "", &[("line = {", "line = { reach = 9,")])
            .cast()
            .health(),
        [100, 80, 90, 100]
    );
}

#[test]
fn chain_hits_several_foes_each_near_the_last() {
    let health = |keys| {
        Fight::with(&[Brick::Chain], "", &[("chain = {", keys)])
            .cast()
            .health()
    };
    assert_eq!(
        [
            "chain = { reach = 4,",
            "chain = { reach = 4, foes = 2,",
            "chain = { reach = 1,"
        ]
        .map(health),
        [[100, 80, 90, 90], [100, 80, 90, 100], [100, 80, 100, 100]]
    );
}

#[test]
fn vampiric_heals_the_caster_up_to_full_health() {
    let mut fight = Fight::new(&[Brick::Vampiric]);
    fight.descent.runners[0].health = 85;
    assert_eq!(
        (fight.cast().health()[0], fight.cast().health()[0]),
        (95, 100)
    );
}

#[test]
fn ethereal_drains_mana_in_place_of_health_and_beats_a_monster_that_has_none_left() {
    let mut fight = Fight::new(&[Brick::Ethereal]);
    assert_eq!(
        (fight.cast().health(), fight.mana(1), fight.mana(0)),
        (vec![100; 4], 30, 90)
    );
    assert!(!fight.cast().cast().descent.runners[1].is_in_play());
}

#[test]
fn lingering_does_more_damage_over_time_and_then_ends() {
    let mut fight = Fight::with(
        &[Brick::Lingering],
        "",
        &[("lingering = {", "lingering = { strength = '100%',")],
    );
    assert_eq!(
        [
            fight.cast().health()[1],
            fight.wait(20).health()[1],
            fight.wait(20).health()[1],
            fight.wait(40).health()[1]
        ],
        [80, 70, 60, 60]
    );
    assert!(fight.descent.zones.is_empty());
}

#[test]
fn lingering_with_an_area_stays_on_the_ground_hurts_who_enters_and_turns_monsters_back() {
    let edits = [
        ("splash = {", "splash = { reach = 1,"),
        ("speed = 10\nhealth", "speed = 100\nhealth"),
        ("['slug', 'slug', 'slug']", "['slug', 'slug']"),
    ];
    let mut fight = Fight::with(&[Brick::Splash, Brick::Lingering], "", &edits);
    fight.cast();
    assert!(
        fight
            .descent
            .is_denied(Side::Monsters, Place { x: 5, y: 1 })
            && !fight.descent.is_denied(Side::Heroes, Place { x: 5, y: 1 })
    );
    assert!((0..25).all(|_| fight.wait(1).descent.runners[2].place().x > 5));
    (fight.descent.runners[2].from, fight.descent.runners[2].to) =
        (Place { x: 5, y: 1 }, Place { x: 4, y: 1 });
    assert!(fight.wait(10).health()[2] < 100);
    assert!(fight.wait(10).descent.zones.is_empty());
}

#[test]
fn a_curse_makes_a_foe_take_more_and_do_less_even_by_its_touch() {
    let mut fight = Fight::with(
        &[Brick::Curse],
        CASTER,
        &[("['slug', 'slug', 'slug']", "['slug']")],
    );
    assert_eq!(fight.cast().cast().wait(20).health(), [90, 50]);
    fight
        .descent
        .obey(&fight.labyrinth, Order::GoTo(Place { x: 4, y: 1 }));
    assert_eq!((fight.wait(12).health()[0], fight.descent.lives), (40, 3));
}

#[test]
fn a_snare_slows_a_foe_until_it_ends() {
    let mut fight = Fight::with(
        &[Brick::Snare],
        "",
        &[("speed = 10\nhealth", "speed = 100\nhealth")],
    );
    assert_eq!(
        [
            fight.speed(1),
            fight.cast().speed(1),
            fight.speed(2),
            fight.wait(41).speed(1)
        ],
        [10, 5, 10, 10]
    );
}

#[test]
fn silence_breaks_off_a_spell_and_stops_the_next() {
    let mut fight = Fight::with(
        &[Brick::Silence],
        CASTER,
        &[("['slug', 'slug', 'slug']", "['slug']")],
    );
    assert!(fight.descent.runners[1].fighter.casting.is_some());
    assert_eq!(
        (
            fight.cast().wait(30).health()[0],
            fight.descent.target(1, 1)
        ),
        (100, Err(Hindrance::Silenced))
    );
    assert_eq!(fight.wait(15).descent.target(1, 1), Ok(0));
}

#[test]
fn every_brick_leaves_a_flash_and_an_incident_of_its_own() {
    for brick in Brick::ALL {
        let mut fight = Fight::new(&[brick]);
        assert_eq!(fight.cast().descent.flashes[0].bricks, [brick]);
        assert!(
            fight
                .descent
                .incidents
                .iter()
                .any(|it| it.kind == IncidentKind::Brick(brick))
        );
    }
}
