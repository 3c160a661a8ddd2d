//! Printing a state, as tables for people or as JSON for programs.

pub(crate) mod items_json;
mod state_json;

use std::io::{self, Write};

use athanor_core::game::State;
use athanor_core::log::Head;
use athanor_core::view::{GameView, ItemKind, Offer};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use self::state_json::StateJson;

#[derive(clap::Args)]
pub(crate) struct Format {
    /// Print JSON, with amounts as exact decimal strings
    #[arg(long)]
    json: bool,
}

impl Format {
    /// `state` is that of `head`, or what has become of it since.
    pub(crate) fn print(&self, name: &str, head: &Head, state: &State) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            write_json(&mut out, &StateJson::new(head, state))
        } else {
            let game = GameView::of(name, state);
            write_heading(&mut out, &game)?;
            writeln!(
                out,
                "game time {}, up to event {}",
                state.time(),
                head.state().last_event()
            )?;
            write_tables(&mut out, &game)?;
            let town = Some(game.town_in_words(None).join("\n")).filter(|it| !it.is_empty());
            town.iter()
                .chain(&game.descent_in_words())
                .try_for_each(|it| writeln!(out, "\n{it}"))
        }
    }
}

pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

pub(crate) fn write_heading(out: &mut impl Write, game: &GameView) -> io::Result<()> {
    let heading = [
        Some(&game.save),
        Some(&game.pack),
        Some(&game.life),
        game.bonus.as_ref(),
        game.luck.as_ref(),
        game.speed.as_ref(),
        game.late_ticks.as_ref(),
    ];
    writeln!(
        out,
        "{}",
        heading
            .into_iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
            .join(" · ")
    )
}

fn write_tables(out: &mut impl Write, game: &GameView) -> io::Result<()> {
    game.situation
        .iter()
        .try_for_each(|it| writeln!(out, "{it}"))?;
    if let Some(bots) = &game.bots {
        writeln!(out, "{}", bots.summary)?;
    }

    let resources = game.resources.iter().map(|it| {
        vec![
            it.id.to_string(),
            it.amount.clone(),
            it.rate.clone(),
            if it.is_limit_notable {
                format!("limit {}", it.limit)
            } else {
                String::new()
            },
            it.running_out.clone().unwrap_or_default(),
        ]
    });
    write_section(
        out,
        &["resource", ">held", ">rate", "", ""],
        resources.collect(),
    )?;

    let of_kind = |kind| game.items.of_kind(kind);
    let actions = of_kind(ItemKind::Action).map(|it| {
        let is_plain = it.cost_count == 0 && !it.has_notes;
        let terms = if is_plain {
            String::new()
        } else {
            it.offer.summary()
        };
        vec![it.id.to_string(), it.output, terms]
    });
    write_section(out, &["action", "gives", ""], actions.collect())?;

    let factories = of_kind(ItemKind::Factory).map(|it| {
        vec![
            it.id.to_string(),
            it.owned.clone(),
            it.offer.status.clone(),
            price(&it.offer),
            it.note,
        ]
    });
    write_section(
        out,
        &["factory", ">owned", "next", "price", ""],
        factories.collect(),
    )?;

    let upgrades = of_kind(ItemKind::Upgrade).map(|it| {
        vec![
            it.id.to_string(),
            it.offer.status.clone(),
            price(&it.offer),
            it.note,
        ]
    });
    write_section(out, &["upgrade", "status", "price", ""], upgrades.collect())?;
    let challenges = game
        .challenges
        .iter()
        .map(|it| vec![it.id.to_string(), it.status.clone(), it.about.clone()]);
    write_section(out, &["challenge", "status", ""], challenges.collect())
}

fn write_section(
    out: &mut impl Write,
    headings: &[&str],
    rows: Vec<Vec<String>>,
) -> io::Result<()> {
    if !rows.is_empty() {
        writeln!(out)?;
        write_table(out, headings, rows)?;
    }
    Ok(())
}

/// A heading that starts with `>` aligns its column to the right.
pub(crate) fn write_table(
    out: &mut impl Write,
    headings: &[&str],
    mut rows: Vec<Vec<String>>,
) -> io::Result<()> {
    rows.insert(
        0,
        headings
            .iter()
            .map(|heading| heading.trim_start_matches('>').to_uppercase())
            .collect(),
    );
    let widest = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..headings.len()).map(widest).collect();

    for row in &rows {
        let cells = row
            .iter()
            .zip(&widths)
            .zip(headings)
            .map(|((cell, width), heading)| {
                let padding = " ".repeat(width - cell.width());
                if heading.starts_with('>') {
                    padding + cell
                } else {
                    format!("{cell}{padding}")
                }
            });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

/// Every part is a number and then a name, which programs that read the table rely on.
fn price(offer: &Offer) -> String {
    let parts: Vec<_> = offer
        .costs
        .iter()
        .map(|it| format!("{} {}", it.amount, it.name))
        .collect();
    parts.join(", ")
}
