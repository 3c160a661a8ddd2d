//! The card about one thing, which compares it with what is in the spellbook.

use std::sync::Arc;

use athanor_rules::game::State;
use athanor_rules::labyrinth::STEP;
use athanor_rules::say;
use athanor_rules::spell::{Attribute, Brick, BrickRule, Magic, Scroll, Tenths};
use athanor_rules::town::{SatchelItem, Thing};
use athanor_rules::words::{self, Words};

use super::{Area, Cell, Content, Spot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub cell: Cell,
    /// A scroll's rarity and level, or why the card is empty.
    pub kind: String,
    pub rows: Vec<CardRow>,
    /// Names the spell that the rows are compared with.
    pub versus: Option<String>,
    pub lines: Vec<String>,
    /// What keeps a scroll out of the spellbook.
    pub obstacles: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardRow {
    pub name: String,
    pub value: String,
    /// The difference, and whether that is for the better.
    pub change: Option<(String, bool)>,
}

pub(super) fn grade(scroll: &Scroll, magic: &Magic, words: Words) -> String {
    let rarity = Some(magic.rarity(scroll.rarity).name.clone()).filter(|it| !it.is_empty());
    say!(
        words,
        "card-grade",
        rarity = rarity.unwrap_or_else(|| say!(words, "card-rarity", number = scroll.rarity)),
        level = scroll.spell.level
    )
}

impl Card {
    pub(crate) fn new(content: &Content, spot: Spot, state: &State, words: Words) -> Self {
        let (pack, mut card) = (
            state.pack(),
            Self {
                cell: content.cell(spot.position, state, words),
                ..Self::default()
            },
        );
        match (content, content.thing()) {
            (Content::Folk(label), _) => card.lines.push(label.description.clone()),
            (_, Some(Thing::Scroll(scroll))) => {
                _ = card.describe_scroll(scroll, spot.area == Area::Spellbook, state, words)
            }
            (_, Some(Thing::Item(id))) => {
                _ = pack
                    .gear
                    .item(id)
                    .map(|it| card.describe_item(it, state, words))
            }
            (_, None) => {
                card.kind = words
                    .text(if spot.area == Area::Spellbook {
                        "card-empty-place"
                    } else {
                        "card-empty-slot"
                    })
                    .to_owned()
            }
        }
        let price = |bundle| Some(words::price(pack, bundle, words)).filter(|it| !it.is_empty());
        card.lines.extend(match content {
            Content::Offer(_, each) => {
                price(each.clone()).map(|price| say!(words, "detail-costs", price))
            }
            Content::Stack(stack) => state
                .town()
                .and_then(|it| price(it.shop.proceeds(stack, &pack.gear)))
                .map(|price| {
                    if stack.count > 1 {
                        say!(
                            words,
                            "card-all-sell-for",
                            price,
                            count = words.count(stack.count)
                        )
                    } else {
                        say!(words, "card-sells-for", price)
                    }
                }),
            Content::Nothing | Content::Folk(_) => None,
        });
        card.lines.retain(|it| !it.is_empty());
        card
    }

    fn describe_item(&mut self, item: &SatchelItem, state: &State, words: Words) {
        self.kind = if item.stack > 1 {
            say!(words, "card-stack", count = words.count(item.stack))
        } else {
            String::new()
        };
        let outfit = state.labyrinth().map(|it| state.outfit(it));
        let casts = outfit
            .zip(state.world().belongings().spellbook.values().next())
            .filter(|_| item.restores > 0);
        let facts = [
            Some(item.label.description.clone()),
            (item.heals > 0).then(|| say!(words, "card-heals", share = item.heals)),
            (item.restores > 0).then(|| say!(words, "card-restores", share = item.restores)),
            casts.map(|(outfit, it)| {
                say!(
                    words,
                    "card-casts",
                    what = words.counted(
                        &it.name,
                        outfit.mana.0 * item.restores / 100 / it.spell.mana.0.max(1)
                    )
                )
            }),
            item.cures.then(|| words.text("card-cures").to_owned()),
        ];
        self.lines.extend(facts.into_iter().flatten());
    }

    /// It is compared with the most valuable other spell of its element, or else of any.
    fn describe_scroll(
        &mut self,
        scroll: &Arc<Scroll>,
        is_equipped: bool,
        state: &State,
        words: Words,
    ) -> Option<()> {
        let (gear, belongings, spell) = (
            &state.pack().gear,
            state.world().belongings(),
            &scroll.spell,
        );
        let (magic, others) = (
            gear.magic.as_ref()?,
            belongings.spellbook.values().filter(|it| *it != scroll),
        );
        let rival = others.max_by_key(|it| (it.spell.element == spell.element, it.value));
        self.kind = grade(scroll, magic, words);
        self.versus = rival.map(|it| say!(words, "card-versus", name = it.name));
        self.rows = Attribute::ALL
            .map(|it| {
                row(
                    it,
                    spell.attribute(it),
                    rival.map(|rival| rival.spell.attribute(it)),
                    words,
                )
            })
            .into();
        self.lines.extend(
            spell
                .bricks
                .iter()
                .filter_map(|it| magic.brick(*it))
                .map(|it| brick(it, spell.area().is_some(), words)),
        );

        let (element, (skill, casts)) = (
            &magic.element(&spell.element)?.name,
            belongings.skill(&spell.element, gear),
        );
        let free = Tenths(state.wisdom().0.saturating_sub(belongings.wisdom_used().0));
        if is_equipped {
            self.lines
                .push(say!(words, "card-practice", element, skill, casts));
        } else {
            self.obstacles.extend((skill < spell.level).then(|| {
                say!(
                    words,
                    "card-needs-skill",
                    element,
                    level = spell.level,
                    skill
                )
            }));
            self.obstacles
                .extend((free < spell.wisdom).then(|| say!(words, "card-needs-wisdom", free)));
        }
        Some(())
    }
}

fn row(attribute: Attribute, own: u64, rival: Option<u64>, words: Words) -> CardRow {
    let shown = |number: u64| match attribute {
        Attribute::CastMs => say!(
            words,
            "card-seconds",
            seconds = format!("{:.2}", number as f64 / 1000.0)
        ),
        _ => format!("{:.1}", Tenths(number).to_f64()),
    };
    let change = |rival: u64| {
        (
            format!(
                "{}{}",
                if own > rival { '+' } else { '−' },
                shown(own.abs_diff(rival))
            ),
            (own > rival) != attribute.is_cost(),
        )
    };
    CardRow {
        name: words
            .text(
                [
                    "card-damage",
                    "card-range",
                    "card-cast",
                    "card-mana",
                    "card-wisdom",
                ][attribute as usize],
            )
            .to_owned(),
        value: shown(own),
        change: rival
            .filter(|it| shown(own.abs_diff(*it)) != shown(0))
            .map(change),
    }
}

fn brick(rule: &BrickRule, has_area: bool, words: Words) -> String {
    let (
        BrickRule {
            strength,
            reach,
            foes,
            ..
        },
        time,
    ) = (rule, STEP.times(rule.lasts));
    match rule.brick {
        Brick::Splash => say!(words, "card-splash", reach, strength),
        Brick::Ground => say!(words, "card-ground", reach, strength),
        Brick::Line => say!(words, "card-line", reach, strength),
        Brick::Chain => say!(words, "card-chain", foes, reach, strength),
        Brick::Vampiric => say!(words, "card-vampiric", strength),
        Brick::Ethereal => say!(words, "card-ethereal", strength),
        Brick::Lingering if has_area => say!(words, "card-lingering-area", strength, time),
        Brick::Lingering => say!(words, "card-lingering", strength, time),
        Brick::Curse => say!(words, "card-curse", strength, time),
        Brick::Snare => say!(words, "card-snare", strength, time),
        Brick::Silence => say!(words, "card-silence", time),
    }
}
