//! Items and the town in words.

use super::{Worded, Words};
use crate::game::{State, TownCommand};
use crate::labyrinth::Hindrance;
use crate::pack::{Bundle, Pack};
use crate::spell::{HIGHEST_LEVEL, Tenths};
use crate::town::{Answer, Gear, Named, Stack, TownRefusal};
use crate::{say, text};

crate::worded_as_displayed!(Tenths);

/// "Herb ×3".
pub fn stack(stack: &Stack, gear: &Gear, words: Words) -> String {
    words.counted(gear.name(&stack.thing), stack.count)
}

/// "2.5 gold". It is exact, since the shop pays a share.
pub fn price(pack: &Pack, resources: Bundle, words: Words) -> String {
    words.list(
        resources
            .into_iter()
            .map(|(it, amount)| format!("{} {}", words.exact(amount), pack.noun(it))),
    )
}

/// What a command did, given what it was about.
pub fn dealing(command: &TownCommand, about: Option<&Stack>, gear: &Gear, words: Words) -> String {
    let what = about.map(|it| stack(it, gear, words)).unwrap_or_default();
    match command {
        TownCommand::Split { .. } => say!(words, "dealing-split", what),
        TownCommand::Move { to, .. } => say!(words, "dealing-move", what, slot = to),
        TownCommand::Drop { .. } => say!(words, "dealing-drop", what),
        TownCommand::Apply(_) => say!(words, "dealing-apply", what),
        TownCommand::Equip { .. } => say!(words, "dealing-equip", what),
        TownCommand::Unequip { .. } => say!(words, "dealing-unequip", what),
        TownCommand::Collect => words.text("dealing-collect").to_owned(),
        TownCommand::Buy { .. } => say!(words, "event-bought", what),
        TownCommand::Sell { .. } => say!(words, "event-sold", what),
        TownCommand::Talk(folk) => say!(words, "dealing-talk", folk),
        TownCommand::Say(number) => say!(words, "dealing-say", number),
        TownCommand::GrantItem { .. } | TownCommand::GrantScroll { .. } => {
            say!(words, "dealing-grant", what)
        }
    }
}

/// What an answer takes, and its chance. What it gives is for the speaker to tell.
pub fn stake(answer: &Answer, state: &State, words: Words) -> String {
    let items = answer.take.items.iter().map(|(id, count)| {
        stack(
            &crate::town::Thing::Item(id.clone()).times(*count),
            &state.pack().gear,
            words,
        )
    });
    let resources = Some(price(
        state.pack(),
        state.world().amounts(&answer.take.resources),
        words,
    ))
    .filter(|it| !it.is_empty());
    let what = Some(words.list(items.chain(resources))).filter(|it| !it.is_empty());
    let parts = what
        .map(|what| say!(words, "answer-takes", what))
        .into_iter();
    parts
        .chain(
            answer
                .chance
                .map(|chance| say!(words, "answer-chance", chance)),
        )
        .collect::<Vec<_>>()
        .join(" ")
}

impl Worded for Hindrance {
    fn word(&self, words: Words) -> String {
        words
            .text(match self {
                Self::NoSpell => "refused-no-spell",
                Self::Busy => "refused-casting",
                Self::Silenced => "refused-silenced",
                Self::NoMana => "refused-no-mana",
                Self::NoTarget => "refused-no-target",
            })
            .to_owned()
    }
}

impl Worded for TownRefusal {
    fn word(&self, words: Words) -> String {
        let plain = |id| words.text(id).to_owned();
        match self {
            Self::NoTown => plain("refused-no-town"),
            Self::OnlyInTown => plain("refused-only-in-town"),
            Self::OnlyBelow => plain("refused-apply-in-town"),
            Self::NoHero => plain("refused-no-hero"),
            Self::NoWayBack => plain("refused-no-way-back"),
            Self::WrongKind => plain("refused-wrong-dealing"),
            Self::Unknown(kind, id, known) => {
                let names = words.some_of(known.iter().map(ToString::to_string).collect(), 12);
                let listed = names.map_or(plain("refused-none-known"), |names| {
                    say!(words, "refused-known", names)
                });
                let hint = words.suggest(
                    text::nearest(id.as_str(), known.iter().map(|it| it.as_str())),
                    &listed,
                );
                match kind {
                    Named::Item => say!(words, "refused-unknown-item", id, hint),
                    Named::Element => say!(words, "refused-unknown-element", id, hint),
                    Named::Ware => say!(words, "refused-unknown-ware", id, hint),
                    Named::Folk => say!(words, "refused-unknown-folk", id, hint),
                }
            }
            Self::NoSlot { slot, slots } => say!(words, "refused-no-slot", slot, slots),
            Self::EmptySlot(slot) => say!(words, "refused-empty-slot", slot),
            Self::TooFew { slot, held } => say!(words, "refused-too-few-in-slot", slot, held),
            Self::SplitsAll { slot, held } => say!(words, "refused-splits-all", slot, held),
            Self::SameSlot => plain("refused-same-slot"),
            Self::FullStack(slot) => say!(words, "refused-full-stack", slot),
            Self::NoFreeSlot => plain("refused-no-free-slot"),
            Self::NoRoom { name, fit: 0 } => say!(words, "refused-satchel-full", name),
            Self::NoRoom { name, fit } => say!(
                words,
                "refused-satchel-nearly-full",
                what = words.counted(name, *fit)
            ),
            Self::NothingWaits => plain("refused-nothing-waits"),
            Self::Unusable(name) => say!(words, "refused-unusable", name),
            Self::Unneeded(name) => say!(words, "refused-unneeded", name),
            Self::NoScroll(name) => say!(words, "refused-no-scroll", name),
            Self::NoPlace(places) => say!(words, "refused-no-place", places),
            Self::FullSpellbook => plain("refused-full-spellbook"),
            Self::EmptyPlace(place) => say!(words, "refused-empty-place", place),
            Self::Skill {
                element,
                needed,
                skill,
            } => say!(words, "refused-skill", element, needed, skill),
            Self::Wisdom { needed, free } => say!(words, "refused-wisdom", needed, free),
            Self::BadScroll => say!(words, "refused-bad-scroll", highest = HIGHEST_LEVEL),
            Self::SoldOut { name, left: 0 } => say!(words, "refused-sold-out", name),
            Self::SoldOut { name, left } => {
                say!(words, "refused-few-left", what = words.counted(name, *left))
            }
            Self::Worthless(name) => say!(words, "refused-worthless", name),
            Self::Lacks { name, needed, held } => say!(
                words,
                "refused-lacks",
                name,
                needed = words.price(*needed),
                held = words.holding(*held)
            ),
            Self::FullStore(name) => say!(words, "refused-full-store", name),
            Self::NoTalk => plain("refused-no-talk"),
            Self::NoAnswer(count) => say!(words, "refused-no-answer", count),
            Self::WouldLose(names) => say!(
                words,
                "refused-would-lose",
                names = words.some_of(names.clone(), 12).unwrap_or_default()
            ),
        }
    }
}
