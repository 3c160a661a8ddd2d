//! The layout of the game screen.

use athanor_core::view::{GameView, ItemKind, Tone};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Scroll, cells, padded, split_bottom, take_right, take_top};
use super::theme::{FADED, PLAIN, STRONG};
use super::{detail, footer, items, resources, tabs};

/// From this width on, the details stand beside the list instead of under it.
const WIDE: u16 = 120;
/// From this height on, there is room for headings and blank lines.
const TALL: u16 = 28;
const SHORTEST_TITLE: u16 = 9;
const FEWEST_DETAIL_ROWS: u16 = 4;
const MOST_DETAIL_ROWS: u16 = 10;

pub(super) fn paint(canvas: &mut Canvas<'_>, area: Rect, game: &GameView, scroll: &mut Scroll) {
    let is_tall = area.height >= TALL;
    let (rest, goal) = split_bottom(area, 1);
    let (rest, bots) = split_bottom(rest, game.bots.is_some().into());
    let mut rest = footer::lesson(canvas, rest, game);
    title(
        canvas,
        padded(take_top(&mut rest, 1 + u16::from(is_tall))),
        game,
    );
    let used = resources::paint(canvas, padded(rest), &game.resources);
    take_top(&mut rest, used);
    situation(canvas, &mut rest, game);
    take_top(&mut rest, is_tall.into());
    tabs::paint(canvas, take_top(&mut rest, 1), game);

    if area.width >= WIDE {
        let (mut list, rule) = split_bottom(rest, 1);
        canvas.rule(rule);
        detail::beside(
            canvas,
            take_right(&mut list, (area.width / 3).min(64)),
            game,
        );
        items::paint(canvas, list, game, scroll, true);
    } else {
        let (list, details) = split_bottom(
            rest,
            detail_rows(game, rest.height.saturating_sub(is_tall.into())),
        );
        items::paint(canvas, list, game, scroll, is_tall);
        detail::below(canvas, details, game);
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

/// The rows left for the details, after the list has enough for a whole tab. On the tab with
/// everything, upgrades are not counted.
fn detail_rows(game: &GameView, room: u16) -> u16 {
    let wanted = game
        .items
        .outline()
        .filter(|(_, kind, _)| game.tab > 0 || *kind != ItemKind::Upgrade)
        .count();
    room.saturating_sub(cells(wanted))
        .clamp(FEWEST_DETAIL_ROWS, MOST_DETAIL_ROWS)
        .min(room / 2)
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
