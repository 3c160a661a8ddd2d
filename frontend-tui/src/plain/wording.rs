//! The view as sentences, since a screen reader would run the columns of a table together.

use athanor_core::view::{
    Content, Dialog, GameView, ItemKind, ItemView, Standing, Table, Words, say,
};

const MOST_ROWS: usize = 40;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn dialog(dialog: &Dialog, words: Words) -> Vec<String> {
    let mut lines = [vec![dialog.title.clone()], dialog.body.clone()].concat();
    match &dialog.content {
        Content::Victory { time, hash, .. } => {
            lines.insert(2.min(lines.len()), time.clone());
            lines.push(hash.clone());
        }
        Content::List { rows, .. } => lines.extend(
            rows.iter()
                .map(|row| join([&row.title, &row.status, &row.note])),
        ),
        Content::Problems(problems) => lines.push(problems.clone()),
        Content::Progress(_) => lines.push(words.text("plain-stop").to_owned()),
        Content::Plain
        | Content::Prompt { .. }
        | Content::Trade(_)
        | Content::Help(_)
        | Content::Details(_) => {
            let next = if super::is_question(dialog) {
                "plain-yes-or-no"
            } else {
                "plain-see-help"
            };
            lines.push(words.text(next).to_owned());
        }
        _ => {}
    }
    lines
}

pub(super) fn table(name: &str, table: &Table) -> Vec<String> {
    let rows = table.rows.iter().take(MOST_ROWS).map(|row| {
        let cells = table
            .headings
            .iter()
            .zip(&row.cells)
            .skip(1)
            .filter(|(_, cell)| !cell.is_empty());
        cells.fold(row.cells[0].clone(), |line, (heading, cell)| {
            format!("{line}, {}: {cell}", heading.to_lowercase())
        })
    });
    [format!("{name}. {}", table.summary)]
        .into_iter()
        .chain(rows)
        .collect()
}

fn join<const N: usize>(parts: [&String; N]) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join(", ")
}

pub(super) fn overview(game: &GameView, all: bool, words: Words) -> Vec<String> {
    let status = [
        game.stage.as_ref().map(|it| &it.name),
        Some(&game.life),
        Some(&game.life_time),
        game.bonus.as_ref(),
        game.luck.as_ref(),
        game.speed.as_ref(),
    ];
    let mut lines = vec![
        status
            .into_iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
            .join(", "),
    ];
    lines.extend(
        game.resources
            .iter()
            .filter(|it| all || it.is_active)
            .map(|it| {
                let amount = if it.is_limit_notable {
                    say!(
                        words,
                        "plain-amount-of-limit",
                        amount = it.amount,
                        limit = it.limit
                    )
                } else {
                    it.amount.clone()
                };
                format!(
                    "{}: {}",
                    it.name,
                    join([
                        &amount,
                        &it.rate,
                        &it.running_out.clone().unwrap_or_default()
                    ])
                )
            }),
    );

    lines.extend(game.race.as_ref().map(|it| it.in_words()));
    lines.extend(game.situation.iter().cloned());
    lines.extend(game.discovery.as_ref().map(|it| it.in_words()));
    let is_worth_saying = |item: &ItemView| match (item.kind, item.offer.standing) {
        _ if all => true,
        (ItemKind::Factory, Standing::OutOfReach) => item.owned != "0",
        (ItemKind::Upgrade, Standing::Saving) => game
            .goal
            .as_ref()
            .is_some_and(|goal| goal.name == item.name),
        (ItemKind::Upgrade, Standing::Owned | Standing::OutOfReach) => false,
        _ => true,
    };
    let items = [ItemKind::Action, ItemKind::Factory, ItemKind::Upgrade]
        .into_iter()
        .flat_map(|kind| game.items.of_kind(kind));
    lines.extend(items.filter(is_worth_saying).map(|it| {
        let (verb, what) = match it.kind {
            ItemKind::Action => ("use", it.output.clone()),
            ItemKind::Factory => ("buy", say!(words, "plain-owned", count = it.owned)),
            _ => ("buy", it.output.clone()),
        };
        let price = Some(it.offer.price())
            .filter(|it| !it.is_empty())
            .map(|price| say!(words, "plain-price", price))
            .unwrap_or_default();
        let verb = if it.is_for_sale { verb } else { "look" };
        format!(
            "{verb} {}: {}",
            it.id,
            join([&what, &price, &it.offer.status, &it.note])
        )
    }));
    lines.extend(
        game.challenges
            .iter()
            .map(|it| format!("challenge {}: {}", it.id, join([&it.status, &it.about]))),
    );
    lines.extend(game.bots.iter().map(|bots| bots.summary.clone()));
    lines
}
