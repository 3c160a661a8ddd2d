//! One seeded run with items: two windows and visitors, with undos, resets, repacks and crashes. Whatever they do, what is
//! held equals what came in less what went out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use athanor_core::flow::{App, Launch};
use athanor_core::game::{Command, Event, State};
use athanor_core::input::{Action, Frontend, Input, Key};
use athanor_core::items::{Stack, Thing};
use athanor_core::log::{Log, Source};
use athanor_core::pack::Pack;
use athanor_core::session::{ManualClock, Saves, Script, Session};
use athanor_core::units::{Millis, Timestamp};
use athanor_core::view::Screen;
use fastrand::Rng;

/// The one monster of each floor always drops two herbs and a scroll. The trader gives a gem for two herbs.
const PACK: &str = r#"
format = 2
name = "Model"
resource.gold.start = 1e6
layer.life = {}
action.again.resets = "life"
satchel = { slots = 5, layer = "life" }
item = { herb = { stack = 4, value.gold = 5, restores = "10%" }, gem = { stack = 2, value.gold = 50 } }
spells = { names = [["A", "A", "A"], ["A", "A", "A"], ["A", "A", "A"]], value.gold = 9, range = 30, damage = 200 }
element.fire = {}
shop.restock = "5s"
ware = { herb = {}, gem.count = 1, spell.scroll = {} }
folk.ann.line.hello = { say = "?", answer = { say = "!", take.item.herb = 2, give.item.gem = 1, go-to = "hello" } }
labyrinth = { lives = 1, quicken = 100 }
hero.ada.mind = "greedy"
monster.wolf = { mind = "sylph", drops = [{ item = "herb", count = 2 }, { scroll = {} }] }
floor = { size = "9x9", wake = "0s", speed = 30 }
"#;
const TURNS: usize = 150;

/// How many there are of each id.
type Ledger = BTreeMap<String, i64>;

fn line(rng: &mut Rng, state: &State) -> String {
    let [slot, other, count] = [5, 5, 3].map(|it| rng.u8(1..=it));
    let pile = state
        .descent()
        .and_then(|it| it.piles.first())
        .map(|it| format!("go to {}", it.place));
    let anywhere = [
        format!("split {slot} {count}"),
        format!("move {slot} {other}"),
        format!("drop {slot} {count}"),
        format!("apply {slot}"),
        "undo".to_owned(),
    ];
    let here = match state.descent() {
        Some(_) => vec![
            "cast 1".into(),
            "go on 3".into(),
            pile.unwrap_or("cast 1".into()),
            "deeper".into(),
            "surface".into(),
        ],
        None => {
            let plain = [
                "redo",
                "descend",
                "descend",
                "collect",
                "talk ann",
                "say 1",
                "grant scroll fire 1 1",
                "shop buy spell",
                "shop buy gem",
                "unequip 1",
                "send expert",
            ];
            let numbered = [
                format!("equip {slot}"),
                format!("grant item herb {count}"),
                format!("shop buy herb {count}"),
                format!("shop sell {slot}"),
                format!("shop sell {slot} {count}"),
                format!("shop buy back-{count}"),
            ];
            plain
                .map(String::from)
                .into_iter()
                .chain(numbered)
                .collect()
        }
    };
    rng.choice([&anywhere[..], &here, &here].concat())
        .expect("a line")
}

pub(crate) fn play(seed: u64) {
    let (mut rng, folder) = (Rng::with_seed(seed), tempfile::tempdir().expect("a folder"));
    let (save, clock) = (
        folder.path().join("game.athanor"),
        ManualClock::new(Timestamp::from_unix_ms(1_800_000_000_000)),
    );
    let mut script =
        Script::seeded(&Pack::parse(PACK, "model").expect("a pack"), seed as u32).expect("a game");
    for line in ["grant scroll fire 1 1", "equip 1"] {
        script
            .command(&line.parse().expect("a command"))
            .expect("a spell");
    }
    script.session().copy_to(&save).expect("a save");

    let mut windows = Vec::<App>::new();
    for _ in 0..TURNS {
        match (rng.u8(0..100), rng.choice(0..windows.len())) {
            (0..10, _) if windows.len() < 2 => {
                let launch = Launch::new(Frontend::Terminal, Saves::in_folder(folder.path()));
                windows.push(
                    launch
                        .with_save(&save)
                        .with_clock(Arc::new(clock.clone()))
                        .inline(),
                );
            }
            // A crash commits nothing.
            (10..14, Some(window)) => drop(windows.remove(window)),
            (14..50, Some(window)) => press(&mut windows[window], &mut rng),
            _ => {
                let mut session =
                    Session::open(&save, Arc::new(clock.clone())).expect("the save opens");
                let command = match rng.u8(0..40) {
                    0 => "use again".parse().expect("a command"),
                    1 => Command::Repack(
                        Pack::parse(
                            &PACK
                                .replace("slots = 5", &format!("slots = {}", rng.u8(2..=5)))
                                .replace("stack = 4", &format!("stack = {}", rng.u8(2..=4))),
                            "model",
                        )
                        .expect("a pack")
                        .into(),
                    ),
                    _ => line(&mut rng, session.head().state())
                        .parse()
                        .expect("a command"),
                };
                let _ = session.command(&command);
            }
        }
        for _ in 0..rng.u8(0..6) {
            clock.advance(Millis::new(if windows.is_empty() { 5000 } else { 50 }));
            windows.iter_mut().for_each(|it| {
                it.pump();
                it.view();
            });
        }
    }
    check(&save);
}

fn press(window: &mut App, rng: &mut Rng) {
    window.ask_before_marks(false);
    let keys = match window.view() {
        view if view.dialog.is_some() => "\n\n\n\x1b",
        view if matches!(view.screen, Screen::Town(_)) => "\t\n\n\njjllhkvvxsdcurm",
        view if matches!(view.screen, Screen::Labyrinth(_)) => "\n\n11ewasdt",
        _ => return window.input(Action::Town),
    };
    for _ in 0..4 {
        window.input(Input::Key(
            match rng.choice(keys.chars().collect::<Vec<_>>()) {
                Some('\n') => Key::Enter,
                Some('\t') => Key::Tab,
                Some(letter)
                    if letter.is_ascii_alphanumeric()
                        && !matches!(window.view().screen, Screen::Game(_)) =>
                {
                    Key::Char(letter)
                }
                _ => Key::Escape,
            },
        ));
    }
}

fn id_of(thing: &Thing) -> &str {
    if let Thing::Item(id) = thing {
        id.as_str()
    } else {
        "scroll"
    }
}

fn add(ledger: &mut Ledger, id: &str, count: i64) {
    *ledger.entry(id.to_owned()).or_default() += count;
    ledger.retain(|_, it| *it != 0);
}

fn add_all<'a>(ledger: &mut Ledger, stacks: impl IntoIterator<Item = &'a Stack>, sign: i64) {
    stacks
        .into_iter()
        .for_each(|it| add(ledger, id_of(&it.thing), sign * it.count as i64));
}

/// What the events say has come in and gone out: in the world, and in the descent under way.
#[derive(Default)]
struct Books {
    above: Ledger,
    below: Ledger,
    has_dropped: bool,
}

impl Books {
    fn enter(&mut self, event: &Event, before: &State, after: &State) {
        let piles = before
            .descent()
            .into_iter()
            .flat_map(|it| &it.piles)
            .map(|it| &it.stack);
        match event {
            Event::Town(it) | Event::Satchel(it) => {
                self.enter_command(&it.command.to_string(), before)
            }
            Event::Steps(steps) => {
                let (mut descent, labyrinth) = (
                    before.descent().expect("a descent").clone(),
                    before.labyrinth().expect("a labyrinth"),
                );
                for step in 0..steps.count {
                    for order in steps.moves.at(step) {
                        let is_used_up = descent.obey(labyrinth, order)
                            && order.to_string().starts_with("apply");
                        add(&mut self.below, "herb", -i64::from(is_used_up));
                    }
                    descent.step(labyrinth);
                    let is_beaten = descent
                        .incidents
                        .iter()
                        .any(|it| ["Catch", "Beaten"].contains(&&*format!("{:?}", it.kind)));
                    if is_beaten
                        && descent.counts_for_records()
                        && !std::mem::replace(&mut self.has_dropped, true)
                    {
                        [("herb", 2), ("scroll", 1)]
                            .into_iter()
                            .for_each(|(id, count)| add(&mut self.below, id, count));
                    }
                }
            }
            Event::Deeper(_) | Event::Surface => {
                add_all(&mut self.below, piles, -1);
                self.has_dropped = false;
                if *event == Event::Surface {
                    std::mem::take(&mut self.below)
                        .iter()
                        .for_each(|(id, count)| add(&mut self.above, id, *count));
                }
            }
            Event::Restart(_) => {
                let belongings = before.world().belongings();
                add_all(
                    &mut self.above,
                    belongings
                        .satchel
                        .stacks()
                        .map(|(_, it)| it)
                        .chain(&belongings.waiting),
                    -1,
                );
                self.below.clear();
                add_all(&mut self.below, piles, 1);
            }
            Event::Send(errand) => {
                let away = after.world().records().away;
                let hauls = away.iter().rev().take(errand.descents.len());
                add_all(&mut self.above, hauls.flat_map(|(_, it)| &it.loot), 1);
            }
            _ => {}
        }
    }

    fn enter_command(&mut self, command: &str, before: &State) {
        let number = |word: &str| word.parse::<i64>().expect("a number");
        let stack = |slot| before.satchel().get(number(slot) as u64).expect("a stack");
        let (is_below, ledger) = (before.descent().is_some(), &mut self.above);
        match command.split(' ').collect::<Vec<_>>()[..] {
            ["apply", slot] => add(&mut self.below, id_of(&stack(slot).thing), -1),
            _ if is_below => {}
            ["grant", "item", id, count] => add(ledger, id, number(count)),
            ["grant", "scroll", ..] => add(ledger, "scroll", 1),
            ["shop", "buy", ware, count] => {
                let offers = before.town().expect("a town").shop.offers(before);
                add(
                    ledger,
                    id_of(
                        &offers
                            .iter()
                            .find(|it| it.id.as_str() == ware)
                            .expect("a ware")
                            .thing,
                    ),
                    number(count),
                );
            }
            ["shop", "sell", slot] | ["drop", slot] => add_all(ledger, [stack(slot)], -1),
            ["shop", "sell", slot, count] | ["drop", slot, count] => {
                add(ledger, id_of(&stack(slot).thing), -number(count))
            }
            ["say", _] => [("herb", -2), ("gem", 1)]
                .into_iter()
                .for_each(|(id, count)| add(ledger, id, count)),
            _ => {}
        }
    }

    fn check(&self, state: &State) {
        let (world, mut above, mut below) = (state.world(), Ledger::new(), Ledger::new());
        let held: Vec<_> = world
            .belongings()
            .stacks()
            .chain(world.records().away.into_iter().flat_map(|(_, it)| it.loot))
            .collect();
        add_all(&mut above, &held, 1);
        if let Some(descent) = state.descent() {
            add_all(
                &mut below,
                descent
                    .satchel
                    .stacks()
                    .map(|(_, it)| it)
                    .chain(descent.piles.iter().map(|it| &it.stack)),
                1,
            );
            add_all(
                &mut below,
                descent.outfit.satchel.stacks().map(|(_, it)| it),
                -1,
            );
        }
        assert_eq!(
            (&above, &below),
            (&self.above, &self.below),
            "at {}",
            state.last_event()
        );
        let origins: BTreeSet<_> = held
            .iter()
            .filter_map(|it| Some(it.thing.scroll()?.origin))
            .collect();
        assert_eq!(
            origins.len() as i64,
            above.get("scroll").copied().unwrap_or(0),
            "a scroll is held twice"
        );
        assert!(
            state
                .satchel()
                .stacks()
                .all(|(slot, it)| (1..=state.pack().gear.slots).contains(&slot)
                    && (1..=state.pack().gear.stack(&it.thing)).contains(&it.count))
        );
    }
}

fn check(save: &Path) {
    let source = Source::open(save).expect("the save opens");
    let mut walk = source.walk(None).expect("a first row");
    let (mut books, mut before, mut earlier) = (
        Books::default(),
        walk.head().state().clone(),
        BTreeMap::new(),
    );
    while let Some(row) = walk.next_row().expect("a valid row") {
        earlier.insert(row.seq, books.above.clone());
        books.enter(&row.event, &before, walk.head().state());
        if let Some(target) = row.event.looks_back_to() {
            books.above = earlier[&target].clone();
        }
        before = walk.head().state().clone();
        books.check(&before);
    }
    // Loading starts from a snapshot.
    assert_eq!(
        Log::read(save)
            .and_then(|it| it.head())
            .expect("the save opens")
            .state(),
        &before
    );
}
