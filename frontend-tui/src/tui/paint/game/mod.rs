//! The layout of the game screen.

pub(super) mod detail;
pub(super) mod items;
pub(super) mod race;
pub(super) mod resources;
pub(super) mod scene;
pub(super) mod tabs;

use std::ops::RangeInclusive;

use athanor_core::input::Action;
use athanor_core::view::{GameView, Tone};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Scroll, cells, padded, split_bottom, take_left, take_right, take_top};
use super::footer;
use super::theme::{FADED, PLAIN, STRONG};

/// From this width on, the details stand beside the list instead of under it.
const WIDE: u16 = 120;
/// From this height on, there is room for headings and blank lines.
const TALL: u16 = 28;
const SHORTEST_TITLE: u16 = 9;
const FEWEST_DETAIL_ROWS: u16 = 4;
const MOST_DETAIL_ROWS: u16 = 10;
/// With the rule above them.
const FEWEST_UPGRADE_ROWS: u16 = 4;
const SCENE_ROWS: RangeInclusive<u16> = 9..=13;

/// How far the actions and factories, and the upgrades, are scrolled.
#[derive(Default)]
pub(super) struct Scrolls {
    pub(super) goods: Scroll,
    pub(super) upgrades: Scroll,
}

/// The lists' places depend on the pack and the terminal alone, so that nothing moves under the pointer.
pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    area: Rect,
    game: &GameView,
    scrolls: &mut Scrolls,
    seconds: f64,
) {
    let (is_tall, is_wide) = (area.height >= TALL, area.width >= WIDE);
    let (mut rest, goal) = split_bottom(area, 1);
    title(
        canvas,
        padded(take_top(&mut rest, 1 + u16::from(is_tall))),
        game,
    );
    game.race
        .iter()
        .for_each(|it| race::paint(canvas, &mut rest, it));
    let used = resources::paint(canvas, padded(rest), game);
    take_top(&mut rest, used);
    if game.outline().has_discoveries {
        discovery(canvas, &mut rest, game);
    } else {
        situation(canvas, &mut rest, game);
    }
    take_top(&mut rest, is_tall.into());

    let with_heading = is_tall || is_wide;
    let all_goods = cells(game.outline().goods).saturating_add(with_heading.into());
    let spare = rest
        .height
        .saturating_sub(all_goods)
        .saturating_sub(1 + FEWEST_UPGRADE_ROWS + FEWEST_DETAIL_ROWS);
    if !is_wide && spare >= *SCENE_ROWS.start() {
        scene::paint(
            canvas,
            padded(take_top(&mut rest, spare.min(*SCENE_ROWS.end()))),
            game,
            seconds,
        );
    }
    tabs::paint(canvas, take_top(&mut rest, 1), game);

    let for_details = if is_wide {
        1
    } else {
        FEWEST_DETAIL_ROWS.min(rest.height / 3)
    };
    let for_lists = rest.height.saturating_sub(for_details);
    let goods = all_goods.min(for_lists - fewest_upgrade_rows(game).min(for_lists / 2));
    let for_details = if is_wide {
        1
    } else {
        (for_details + (for_lists - goods).saturating_sub(FEWEST_UPGRADE_ROWS) / 2)
            .min(MOST_DETAIL_ROWS)
    };
    let lists = rest.height.saturating_sub(for_details);

    let (rest, bots) = split_bottom(rest, game.bots.is_some().into());
    let mut rest = footer::lesson(canvas, rest, game);
    if is_wide {
        let (mut lists, rule) = split_bottom(rest, 1);
        canvas.rule(rule);
        let mut side = take_right(&mut lists, (area.width / 3).min(64));
        if side.height >= 2 * SCENE_ROWS.start() {
            let rows = (side.height / 2).min(*SCENE_ROWS.end());
            scene::paint(canvas, padded(take_top(&mut side, rows)), game, seconds);
        }
        detail::beside(canvas, side, game);
        items::paint(canvas, lists, goods, game, scrolls, with_heading);
    } else {
        items::paint(
            canvas,
            take_top(&mut rest, lists),
            goods,
            game,
            scrolls,
            with_heading,
        );
        detail::below(canvas, rest, game);
    }
    footer::bots(canvas, padded(bots), game);
    footer::goal(canvas, padded(goal), game);
    if let Some((heading, problems)) = &game.pack_problems {
        footer::problems(canvas, split_bottom(area, 1).0, heading, problems);
    }
    if let Some(trouble) = &game.trouble {
        footer::notice(canvas, area, trouble, Tone::Problem);
    }
}

/// Where things are discovered one by one, a newcomer needs a row more than an owned upgrade does.
fn fewest_upgrade_rows(game: &GameView) -> u16 {
    let items = &game.items;
    let on_sale = cells(items.len() - items.goods() - items.put_away());
    if game.outline().has_discoveries {
        (1 + on_sale).clamp(2, FEWEST_UPGRADE_ROWS)
    } else {
        FEWEST_UPGRADE_ROWS
    }
}

/// The rows are taken even while they are empty. Where both do not fit, the situation gives way to what is needed.
fn discovery(canvas: &mut Canvas<'_>, area: &mut Rect, game: &GameView) {
    let mut row = padded(take_top(area, 1));
    let (mut own_row, situation) = (padded(take_top(area, 1)), game.situation.join(" · "));
    if let Some(discovery) = &game.discovery {
        canvas.on_click(row, Action::Hint);
        canvas.right(
            take_right(&mut row, 5),
            Span::styled(format!("{}%", (discovery.progress * 100.0) as u8), FADED),
        );
        canvas.line(
            row,
            vec![
                Span::styled("??? ", canvas.theme.accent().bold()),
                Span::raw(&discovery.hint),
            ],
        );
        let needs = Span::styled(format!("    {}", discovery.needs), FADED);
        canvas.put(&mut own_row, needs);
        take_left(&mut own_row, 2);
    }
    canvas.right(own_row, Span::styled(situation, canvas.theme.accent()));
}

/// Takes a row only in a game that has a goal, a challenge or workers.
pub(super) fn situation(canvas: &mut Canvas<'_>, area: &mut Rect, game: &GameView) {
    if !game.situation.is_empty() {
        canvas.line(
            padded(take_top(area, 1)),
            Span::styled(game.situation.join(" · "), canvas.theme.accent()),
        );
    }
}

pub(super) fn title(canvas: &mut Canvas<'_>, mut area: Rect, game: &GameView) {
    let facts = [
        (game.late_ticks.as_ref(), FADED),
        (game.speed.as_ref(), canvas.theme.accent().bold()),
        (game.luck.as_ref(), PLAIN),
        (game.bonus.as_ref(), PLAIN),
        (
            game.stage.as_ref().map(|it| &it.name),
            canvas.theme.accent().bold(),
        ),
        (Some(&game.life), STRONG),
        (Some(&game.life_time), PLAIN),
    ];
    let facts = facts
        .into_iter()
        .filter_map(|(text, style)| Some(Span::styled(text?, style)));
    let facts: Line<'_> = facts
        .flat_map(|fact| [Span::styled(" · ", FADED), fact])
        .skip(1)
        .collect();
    let width = cells(facts.width() + 1).min(area.width.saturating_sub(SHORTEST_TITLE));
    canvas.right(take_right(&mut area, width), facts);

    let name = Span::styled("△ Athanor  ", canvas.theme.accent().bold());
    canvas.line(
        area,
        vec![
            name,
            Span::raw(&game.save),
            Span::styled(format!(" · {}", game.pack), FADED),
        ],
    );
}
